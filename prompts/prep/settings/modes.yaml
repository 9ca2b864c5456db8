knacks:
  force: {using: physique}
  endure: {using: physique}
  climb: {using: athletics}
  run: {using: athletics}
  dodge: {using: athletics}
  drive: {using: vehicles}
  press: {using: provoke}
  nerve: {using: will}
  charm: {using: rapport}
  lie: {using: deceive}
  sneak: {using: stealth}
  lock: {using: burglary}
  search: {using: notice}
  study: {using: science}
  tech: {using: science}
clock: 7
finale: {accuse: standard, sure: standard, blind: desperate, last: hard}
stock: {bystander: bystander, goon: goon, heavy: agent}
plots: {strange: 4, creature: 3, sabotage: 2}
frame: <The call came during lunch, and the jet was already warm|Head office has marked this one PROBABLY NOTHING, which is never good>.
behind: $heavy has a doctorate, a grudge about it, and several devices that have not been tested.
words:
  backer: [the Perpetual Motion Trust, Department Zero, the Daedalus Club]
  apparatus: [a telluric resonator, a causality pump, a valve-driven aether engine]
  thing: [the Tesla notebook, the bottled lightning, the meteorite core]
  vehicle: [a six-wheeled truck, an armoured ice cream van]
  law: [the local constables, two very tired federal agents]
  goons: [the boiler-suited henchmen, the unpaid interns]
  money: [a fully funded laboratory, a gold bar with a strange stamp]
  when: [Tuesday night, the night of the aurora]
goon: {name: Henchman, role: muscle in a numbered boiler suit, one: a henchman in a numbered boiler suit steps, many: henchmen in numbered boiler suits step}
heavies: [disgraced engineer with a hydraulic arm, mercenary with a doctorate]
notables: [professor emeritus, mayor, grants officer, science reporter, chief engineer, philanthropist, museum trustee, amateur astronomer]
subjects: [seismologist, graduate student, instrument maker, radio astronomer]
creature:
  name: the specimen
  stock: automaton
  spoor: [The footprints are a yard across and slightly magnetic., Everything made of copper has a bite out of it.]
  looks: [It is the size of a delivery van and plainly against several laws of biology., "It unfolds, and goes on unfolding, and sparks crawl over its back."]
air:
  - Your compass is pointing at something other than north.
  - There is a smell of ozone and hot dust.
  - All the hair on your arms stands up, and lies down again.
codas:
  - The expense report runs to nine pages, and comes back with one query, about a sandwich.
  - You get a paper out of it. The second reviewer finds it implausible.
  - On the flight home, the phone rings. Something is wrong with the Moon.
names:
  polar: [Station Halley Six]
  dig: [the Tell Amar dig]
  laboratory: [the Brandt Institute]
  museum: [the Museum of Natural Philosophy]
  tower: [Mount Harlow Observatory]
  works: [the Grand Cascade power station]
  mine: [the old salt mine]
  ship: [the research ship Curiosity]
  school: [the Polytechnic]
  fair: [the World of Tomorrow fair]
  airfield: [the rocket range]
  station: [the funicular terminus]
signature:
  words: robot|machine|science|gadget|invention
  text: A machine like a filing cabinet on legs is stamping about, eating every piece of paper in sight and saying THANK YOU.
  goal: Stop the machine before it digests the evidence
  notes: $heavy left it here to destroy one document. Nobody told it which.
  ways:
    reprogram:
      action: Get its back panel off and rewire it
      phrases: [hack the robot, shut it down, rewire the machine, find the off switch]
      using: tech
      why: It is a sound design, badly soldered
      stakes: It files you.
      success: It stops, says YOU'RE WELCOME, and brings up the last thing it ate, hardly chewed.
      failure: It shuts your head in a drawer, finishes its meal, and bursts into flames with an air of achievement.
    wrestle:
      action: Wrestle it over and pull out the drawer
      phrases: [tackle the machine, punch the robot, tip it over, rip it open]
      using: force
      why: It is top-heavy
      stakes: It falls on you.
      success: It goes over like a wardrobe and lies there, pedalling. The top drawer holds what it came for.
      failure: It goes over, on you, and the shredder runs on to the end.
  passes: The machine eats one last page, says ALL DONE, and falls to pieces.
places:
  polar:
    words: antarctic\w*|arctic|polar|ice (?:station|shelf|cap)|glacier|moon ?base|space station|moon
    text: Six orange huts are bolted to the middle of nothing. The generator coughs. The radio shack has been padlocked,
      in a place with no strangers, and a neat round shaft goes down further than your light.
    details:
      huts: Twelve bunks, and thirteen toothbrushes.
      shaft: A yard wide and perfectly smooth. A rope has been tied off at the top.
      generator: It is making twice the power that the huts could use.
    items: [ice axe, flask of cocoa]
    local: station cook
    back: the deep gallery
    cover: a line of fuel drums
    route: along the guide ropes, half blind
    peril: the radio mast buckles
    depths: The deep gallery was melted, not dug. Its walls are blue, and there are shapes a long way inside them.
    paper:
      action: Get the radio shack's printer working
      phrases: [fix the radio, read the messages, open the radio shack]
      using: tech
      why: Somebody has removed one valve
      success: It shudders, and prints the last thing that it was sent.
      failure: It prints one line of the letter Q, and catches fire.
    trace:
      action: Go down the rope into the shaft
      phrases: [climb down, descend the shaft, see what is on the rope]
      using: climb
      why: The rope is frozen stiff
      success: Forty feet down, a bag has been hung where nobody would look.
      failure: You slide forty feet and are stopped, painfully, by a bag that somebody hung there.
    look:
      action: Read the mess hut whiteboard
      phrases: [check the rota, talk over cocoa, read the board]
      success: With nothing else to do, they have been charting each other's movements.
    complication: The ground rings, once, like a glass.
  dig:
    words: dig|excavation|ruins?|tomb|pyramid|crater|volcano|lost city
    text: String and little flags divide the ground into squares. Work stopped in the middle of a trowel stroke. The finds
      tent is laced shut, and in the deepest trench a slab has been lifted and put back crooked.
    details:
      flags: Red for pottery, blue for bone. There are a great many black ones.
      slab: Four thousand years old, with a fresh boot print going under it.
      finds tent: The labels are in order up to 212. Then they say only WHAT.
    items: [trowel, ball of string]
    local: site foreman
    back: the inner chamber
    cover: a spoil heap
    route: along the planks between the trenches
    peril: the side of the trench slumps in
    depths: The inner chamber has not seen light for forty centuries, apart from the extension lead.
    paper:
      action: Check the finds against the site book
      phrases: [search the tent, read the site book, study the finds]
      using: study
      why: The director's handwriting is the real mystery
      success: One tray holds something about four thousand years too new.
      failure: You are deep in a fascinating potsherd when somebody leaves with a tray.
    trace:
      action: Lift the crooked slab
      phrases: [move the slab, look under the stone, search the trench]
      using: force
      why: It took six people last time
      success: The ancients left a hollow here, and somebody modern has been using it.
      failure: It slips, and you learn a new word from the diggers. The hollow beneath is not empty.
    look:
      action: Take tea with the diggers
      phrases: [talk to the workers, ask around, sit by the fire]
      success: They notice everything that disturbs the ground, including visitors.
    complication: Sand begins to trickle, steadily, upwards.
