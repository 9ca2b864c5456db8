# Word lists for reading a premise with no model. Each is a regular expression for whole words, in any case.
small: >-
  a|an|the|this|that|these|those|my|our|your|his|her|their|its|some|every|each|all|no|any|one|two|three|four|five|six|
  several|many|and|or|but|so|if|as|when|while|after|before|since|until|because|who|whom|whose|which|what|where|why|how|
  in|on|at|to|of|for|from|with|without|by|near|under|beneath|below|above|over|into|onto|through|across|around|inside|
  outside|aboard|behind|during|between|off|out|up|down|back|is|are|was|were|be|been|being|has|have|had|do|does|did|will|
  would|can|could|must|should|may|might|not|keeps?|kept|goes|go|going|gone|went|gets?|got|found|turns?|turned|starts?|
  started|i|we|you|he|she|it|they|me|us|him|them|there|here|someone|somebody|something|nobody|everyone|everybody|
  everything|nothing|now|then|tonight|today|tomorrow|yesterday|last|again|just|only|also|still|secretly|really|actually|
  wants?|needs?|hires?|hired|asks?|asked|says?|said|make|set|stop|save|help|investigate|discover|learn|meet|track|catch|
  took|take|taken|takes|taking|left|please|unfortunately|meanwhile|suddenly|alive|together|party|team|squad|cell|crew|players|heroes
articles: a|an|the|this|that|my|our|your|his|her|their|its
helping: >-
  is|are|was|were|be|been|being|has|have|had|keeps?|goes|go|going|gone|went|gets?|got|found|turns?|turned|up|starts?|
  started|all|just|\w+ly
not_names: >-
  (?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|july|august|september|october|november|december|
  christmas|halloween|easter|thanksgiving|english|french|german|russians?|soviets?|americans?|chinese|japanese|british|
  nazis?|latin|greek|spanish|italian|arabic|hebrew|morse|roman|egyptian|viking|victorian|ai|gr|gm|tv|ceo|npcs?|pcs?|rads?|free rads?
titles: >-
  dr|mr|mrs|ms|miss|sir|lady|lord|doctor|professor|prof|captain|colonel|major|general|sergeant|lieutenant|commander|
  admiral|sheriff|deputy|detective|inspector|officer|agent|mayor|senator|governor|judge|father|sister|brother|reverend|
  aunt|uncle|grandma|grandpa|nurse|chief|director|ambassador|king|queen|prince|princess|baron|baroness|count|countess|madame|ranger|foreman|coach|warden|chancellor|president
folk: >-
  \w{2,}(?:er|or|ist|ian|man|woman|men|ant|ent|ee|ess|ard|ect|ive|smith)s?|child(?:ren)?|kids?|boys?|girls?|sons?|wife|
  husband|twins?|bab(?:y|ies)|friends?|people|locals|man|woman|men|women|priests?|nuns?|monks?|pilots?|nurses?|spy|spies|
  chefs?|cooks?|clerks?|judges?|heirs?|captains?|sheriffs?|cops?|boss|chief|bride|groom|niece|nephew|aunt|uncle|cousin|
  colleagues?|mechanics?|medics?|stars?|diplomats?|guests?|teens?|idol|tycoon|billionaire|general|colonel|king|queen|
  prince|deputy|contact|ceo|witness|guides?|celebrity|
  \w*mate|poet|author|athlete|diplomat|\w*hand|\w*maid
not_folk: >-
  reactors?|computers?|generators?|transmitters?|freighters?|tankers?|liners?|trawlers?|containers?|shipments?|documents?|
  drives?|archives?|ledgers?|letters?|papers?|water|power|implants?|plants?|elephants?|cards?|towers?|rivers?|silver|
  monsters?|servers?|meteors?|pendants?|mirrors?|dossiers?|helicopters?|bombers?|processors?|sensors?|equipment|trees?
beasts: >-
  monsters?|creatures?|beasts?|demons?|mutants?|werewol(?:f|ves)|vampires?|dinosaurs?|kaiju|robots?|zombies?|aliens?|
  giant|escaped|wol(?:f|ves)|bears?|tigers?|sharks?|serpents?|spiders?|rats|hounds?|dragons?|apes?|crocodiles?|golems?
groups: >-
  corp|corporation|inc|ltd|company|industries|syndicate|gang|cartel|agency|society|order|group|foundation|systems|
  dynamics|biotech|kgb|cia|fbi|stasi|mafia|yakuza|brotherhood|trust
located: in|at|near|on|under|beneath|below|above|inside|outside|aboard|into|through|around|across|from|to|over|off
taking: steals?|stealing|stole|stolen|takes?|took|taken|recover|retrieve|swapped|grab|copy|lift|hijacked
hiring: hires?|hired|asks?|asked|wants?|begs?|needs?|calls?|pays?|sends?
private: >-
  secretly|in secret|really|actually|in truth|in fact|turns out|unknown to|unbeknownst|behind (?:it|this|everything)|
  (?:is|was) behind|the culprit|the twist|twist|(?:is|was) the (?:killer|murderer|traitor|thief|villain|mole|saboteur)|did it|spoiler|
  the truth|(?:is|was) responsible
land: >-
  point|basin|ridge|cove|rock|head|sound|flats|pass|hollow|crossing|junction|landing|beach|coast|sea|ocean|plains?|mesa|
  bend|ford|moor|reach|tarn|isle|north|south|east|west|new|san|los|las|sector|zone|quarter|row|road|avenue|square|mount
not_places: \w*(?:night|time|moment|end|start|centre|center|height|heart|door|bottom|top|edge|surface|worst|request)|dawn|dusk|trial
jobs: >-
  sheriff|mayor|doctor|priest|preacher|senator|governor|judge|curator|butler|landlord|landlady|widow|widower|reporter|
  journalist|detective|professor|scientist|colonel|general|captain|banker|lawyer|fixer|hacker|executive|director|owner|
  manager|foreman|teacher|nurse|coroner|ambassador|smuggler|heiress|tycoon|billionaire|inventor|engineer|politician|bishop
