# Memory cases (report set), model-labelled and written apart from the tuning. Never tune on them.
# First document: plant is typed early and sets a fact, probe is typed 200 turns later and needs it,
# and expect is the part of the plant that carries the answer.
# Second document: update is typed in between and changes the fact. stale is the word of the plant that is
# no longer true, and expect is the word of the update that is.
- plant: I roll up the negatives and push them inside the curtain rod in my room.
  probe: Time to get those negatives back out. Where did I put them again?
  expect: curtain rod
- plant: I swear to Father Quill that I'll mend the chapel gutter before Easter.
  probe: I run into the priest, Quill. Didn't I say I'd do some job for him?
  expect: gutter
- plant: '"I lost these two fingers to a bandsaw," I tell the bartender.'
  probe: The kid stares at my hand, so I tell him how it got that way.
  expect: bandsaw
- plant: I patch the leaking radiator hose with a strip of bicycle inner tube.
  probe: The mechanic asks what on earth I fixed that hose with.
  expect: inner tube
- plant: I tell Marguerite that if I'm ever in trouble I'll hang a dishcloth from the balcony.
  probe: Things have gone bad. I put out the distress signal for Marguerite.
  expect: dishcloth
- plant: I pawn my grandfather's cufflinks at Lefkowitz's to raise the bus fare.
  probe: Now that I have cash, I go to buy back what I hocked.
  expect: cufflinks
- plant: I christen our rowboat the Dauntless and paint it on her stern.
  probe: The harbourmaster wants the name of my boat for his log.
  expect: Dauntless
- plant: I admit to Rosalind that I've been terrified of geese since I was four.
  probe: Rosalind teases me about my phobia. What did I tell her it was?
  expect: geese
- plant: I tell the landlady that I'm a travelling beekeeper, so she won't ask about the gear.
  probe: My landlady asks how work is going. What does she think I do?
  expect: beekeeper
- plant: I tell the museum guard that I'm writing a thesis on Etruscan pottery.
  probe: The same guard is on duty at the museum and asks how my studies are coming along.
  expect: Etruscan
- plant: I notice that the blackmailer's typewriter drops every letter q below the line.
  probe: I compare this new note with the blackmail letters. What was the flaw in the typing?
  expect: letter q
- plant: I bet Corporal Haines my wristwatch that the bridge won't last the winter.
  probe: Haines has come to collect on our wager. what did i stake
  expect: wristwatch
- plant: I served three years in the Navy as a signalman, I tell the recruiter.
  probe: The old veteran asks what I did in the service.
  expect: signalman
- plant: I scribble the getaway car's plate on my cuff, KLM 906.
  probe: I read the detective that licence number I took down.
  expect: '906'
- plant: I ask Yolanda to forward all my letters to Schenectady.
  probe: Which town is my mail being sent on to?
  expect: Schenectady
- plant: I break Judge Amory's barometer by accident and blame it on the maid.
  probe: Amory says he knows it was me. What did I smash at his place?
  expect: barometer
- plant: I borrow a stepladder from Mr Okonkwo next door and say I'll have it back soon.
  probe: Okonkwo is on my step looking annoyed. Do I still have something of his?
  expect: stepladder
- plant: My late wife always wore gardenia, I say, and I still can't bear the smell.
  probe: I catch a whiff of the perfume my wife used to wear.
  expect: gardenia
- plant: Dutch and I fall out badly over who gets to keep the accordion.
  probe: I try to patch things up with Dutch. What was our quarrel even about?
  expect: accordion
- plant: I notice that the night watchman, Purvis, always sneaks off for a nap in the boiler room.
  probe: I need to find Purvis, and he's not at his post. Where does he usually skive off to?
  expect: boiler room
- plant: I have a tattoo of a swordfish on my left shoulder, from a bad weekend in Tampa.
  probe: I pull off my shirt so the medic can work, and she sees my ink.
  expect: swordfish
- plant: I leave the sealed confession with a lawyer named Thackeray, to be opened if I die.
  probe: I phone the attorney who's holding my envelope.
  expect: Thackeray
- plant: I teach little Mavis to play cribbage while we wait out the storm.
  probe: Mavis wants a rematch at that game I showed her.
  expect: cribbage
- plant: I doctor the blue flask with ipecac and leave the other one clean.
  probe: He's drinking from the flask I spiked! What did I put in it?
  expect: ipecac
- plant: I tell the radio operator that my call sign will be Kingfisher.
  probe: I get on the air and identify myself.
  expect: Kingfisher
- plant: Bertram confides that he's deaf in his left ear from a quarry blast.
  probe: I want to whisper to Bertram. Which is his bad side?
  expect: left ear
- plant: I pay the ferryman in advance with a jar of honey.
  probe: The ferry guy claims I never paid. I remind him what I gave him.
  expect: honey
- plant: I plant a row of kohlrabi in the plot behind the safe house.
  probe: I go and see if my vegetables have come up.
  expect: kohlrabi
- plant: I stretch a hair across my hotel door and stick it down with toothpaste, to see if anyone goes in.
  probe: Back at the hotel, I check the little telltale I rigged.
  expect: hair
- plant: I order a wreath from the florist and have the card signed from Cornelius.
  probe: The widow asks who sent the flowers. What name did I have them put?
  expect: Cornelius
- plant: I get out of the mayor's dinner by claiming that I have shingles.
  probe: The mayor asks if I'm feeling better. What was I meant to be ill with?
  expect: shingles
- plant: I hobble the horse and leave her behind the cider mill.
  probe: ok where'd I leave my mare
  expect: cider mill
- plant: I give Sister Agathe my word that I won't touch gin until this is over.
  probe: The barman asks what I'm having. Wasn't there something I swore off?
  expect: gin
- plant: I pick Moby Dick as the key for our book cipher and give Leopold a copy.
  probe: A coded letter has come from Leopold. I take down the novel I need to read it.
  expect: Moby Dick
- plant: I win a stuffed walrus at the shooting gallery and give it to Mrs Vandermeer's boy.
  probe: Does the Vandermeer kid still have that prize I won him?
  expect: walrus
- plant: I work out that the freight train slows to a walk at Gannet Curve every night.
  probe: I want to hop the freight. Where was the spot to do it?
  expect: Gannet Curve
- plant: I loosen the third plank of the jetty so that anyone chasing me will go through.
  probe: I run out along the pier, skipping the board I sabotaged.
  expect: third
- plant: My mother taught me Portuguese, and I still speak it pretty well.
  probe: Do I know any foreign languages that might help with these sailors?
  expect: Portuguese
- plant: I catch the pickpocket, a girl called Zuzu, and let her go in return for a favour some day.
  probe: I need a thief. I go looking for the one who owes me.
  expect: Zuzu
- plant: I carry a buckeye in my pocket for luck, and have ever since school.
  probe: I rub my good-luck charm before I open the door.
  expect: buckeye
---
- plant: I vote for Tolliver to lead the strike committee, and he gets it.
  update: After the resignation, we elect Wojcik to lead the strike committee.
  probe: I take my complaint to whoever is running the strike.
  stale: Tolliver
  expect: Wojcik
- plant: I run the cabin's generator on kerosene.
  update: I convert the generator, so now it burns propane.
  probe: The lights are flickering. I go to buy more fuel for the generator.
  stale: kerosene
  expect: propane
- plant: I hire Osgood as my driver.
  update: I fire my driver and take on Mirabel in his place.
  probe: I call for my chauffeur to bring the car round.
  stale: Osgood
  expect: Mirabel
- plant: I wear the signet ring on a bootlace round my neck.
  update: I take the signet ring off my neck and keep it in my tobacco tin from now on.
  probe: I get out the ring to show the countess.
  stale: bootlace
  expect: tobacco tin
- plant: I'm renting a room above the bakery.
  update: I give up my room and rent one over the locksmith's instead.
  probe: I'm beat. I head home to my lodgings.
  stale: bakery
  expect: locksmith
- plant: I book our passage on a steamer to Lisbon.
  update: I exchange the steamer tickets, and now we're sailing to Marseille.
  probe: Remind me where our ship is bound?
  stale: Lisbon
  expect: Marseille
- plant: I tell Prudence that my novel will be called Driftwood.
  update: I tell Prudence I've retitled the novel Low Tide.
  probe: The publisher asks for the title of my book.
  stale: Driftwood
  expect: Low Tide
- plant: I tell the others that my chief suspect is the gardener.
  update: I tell the others I was wrong, and my suspect now is the organist.
  probe: The inspector asks who I think did it.
  stale: gardener
  expect: organist
- plant: I enter the county fair's baking contest with a strudel.
  update: I change my entry in the baking contest to a gingerbread.
  probe: It's judging day at the fair, and I set out what I baked.
  stale: strudel
  expect: gingerbread
- plant: For the masquerade I'll be going as a harlequin.
  update: I change my mind about the masquerade and get a highwayman costume.
  probe: It's the night of the ball. I get dressed up.
  stale: harlequin
  expect: highwayman
- plant: Casimir casts me as the gravedigger in his play.
  update: Casimir reshuffles the play and gives me the part of the apothecary.
  probe: Opening night. I run through my role in the wings.
  stale: gravedigger
  expect: apothecary
- plant: I leave my parrot with Aunt Hortense while I'm away.
  update: My aunt can't stand the noise, so I take the parrot to stay with Barnaby.
  probe: I go round to visit my bird.
  stale: Hortense
  expect: Barnaby
