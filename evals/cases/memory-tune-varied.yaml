# More memory cases for tuning, model-written. memory-tune.yaml describes the fields.
# aside is typed after every update: it names the same person or thing, and changes nothing.
- plant: I slide the negatives behind the loose tile in the motel bathroom.
  probe: Time to collect that film I hid. Where was it?
  expect: tile
  aside: I hope the negatives come out sharp.
- plant: My sister Colleen works nights at the cannery.
  probe: I think about where my sister would be at this hour.
  expect: cannery
  aside: I buy a postcard for Colleen.
- plant: I swear to Father Brandt that I will never set foot in the quarry again.
  probe: What was the oath I made to the priest?
  expect: quarry
  aside: I wave to Father Brandt across the street.
- plant: I bet Sully ten bucks that the Orioles take the series.
  probe: I ask Sully about our wager.
  expect: Orioles
  aside: I ask Sully for a cigarette.
- plant: '"Call me Sparrow on the radio," I tell the others.'
  probe: I key the walkie-talkie and identify myself by my call sign.
  expect: Sparrow
- plant: I write the judge's phone number, 555-0143, on my wrist.
  probe: I dial the judge.
  expect: '0143'
- plant: I've been terrified of moths ever since I was six.
  probe: Something brings my old phobia back.
  expect: moths
- plant: I bury the strongbox under the third pear tree in the orchard.
  probe: I grab a shovel and go after the box I put in the ground.
  expect: pear
  aside: I wonder what the strongbox is worth.
- plant: I rent locker 88 at the bus depot.
  probe: I go to the bus station to open my locker.
  expect: '88'
- plant: I tell the waitress that I'm an insurance adjuster.
  probe: The waitress asks how work is going, and I keep up my cover.
  expect: adjuster
  aside: I leave the waitress a tip.
- plant: I pawn my grandmother's brooch at Lindqvist's.
  probe: I want to redeem Grandma's jewellery. Which shop has it?
  expect: Lindqvist
- plant: Ozzie takes his coffee with four sugars, I notice.
  probe: I fix Ozzie a cup the way he likes it.
  expect: four sugars
  aside: Ozzie and I play a hand of gin rummy.
- plant: I christen our rowboat the Dorothy.
  probe: I paint the name on the side of our boat.
  expect: Dorothy
- plant: We agree that two long whistles means trouble.
  probe: I give the danger signal.
  expect: whistles
- plant: I got this scar on my chin from a lawnmower.
  probe: A kid asks what happened to my face.
  expect: lawnmower
- plant: I borrow a ladder from Mrs Okafor next door.
  probe: I should return what the neighbour lent me.
  expect: ladder
  aside: I help Mrs Okafor with her groceries.
- plant: I mail a copy of the report to my lawyer in Tacoma.
  probe: Which city did I send the duplicate to?
  expect: Tacoma
- plant: My birthday is on the ninth of March, I tell Bea.
  probe: Bea asks when she should bake me a cake.
  expect: March
  aside: I tell Bea a joke about a penguin.
- plant: I served two years in the Navy as a cook.
  probe: I tell a story from my military days.
  expect: Navy
- plant: I sew a fifty dollar bill into the lining of my hat.
  probe: I'm broke, so I go for my emergency money.
  expect: lining
- plant: I warn Dutch never to trust the man with the glass eye.
  probe: Who did I tell Dutch to watch out for?
  expect: glass eye
  aside: I shake hands with Dutch.
- plant: I order a wreath of white lilies for the funeral.
  probe: I stop at the florist to pick up my order.
  expect: lilies
- plant: I teach the parrot to say "cheese it".
  probe: I coax the bird into doing its trick.
  expect: cheese it
  aside: I feed the parrot a cracker.
- plant: My late wife was called Rosalind.
  probe: I visit the grave of the woman I married and say her name.
  expect: Rosalind
- plant: I leave the van parked behind the bowling alley.
  probe: Where are our wheels? We need the van.
  expect: bowling
  aside: Does the van have enough gas?
- plant: I confess to Irma that I was the one who burned down the boathouse.
  probe: Irma threatens to tell everyone my secret.
  expect: boathouse
  aside: I walk Irma home.
- plant: I don't eat pork, and I say so.
  probe: The cook asks if there's any food I avoid.
  expect: pork
- plant: I hang a red towel on the balcony whenever the coast is clear.
  probe: I put out the all-clear sign.
  expect: towel
- plant: Deputy Kowalski owes me a favour for fixing his carburettor.
  probe: I call in my marker with the deputy.
  expect: carburettor
  aside: I ask Deputy Kowalski how his kids are.
- plant: I tape the microfilm under the last pew of the chapel.
  probe: I go back to church to retrieve what I left there.
  expect: pew
  aside: I tell nobody about the microfilm.
---
- plant: I hide the ledger in the freezer.
  update: The ledger's not safe there, so it goes up the chimney.
  probe: I fetch the account book from its hiding place.
  stale: freezer
  expect: chimney
  aside: I worry about the ledger all night.
- plant: I tell Marge to meet me at the laundromat.
  update: 'Change of plan, I tell Marge: the planetarium.'
  probe: I set off to join Marge.
  stale: laundromat
  expect: planetarium
  aside: I compliment Marge on her new coat.
- plant: I set the safe's combination to 3390.
  update: I reset the safe to 7715.
  probe: I spin the dial to open the safe.
  stale: '3390'
  expect: '7715'
- plant: I'm staying at the Bluebird Motel.
  update: I check out and take a room at the Excelsior.
  probe: I head back to my lodgings for the night.
  stale: Bluebird
  expect: Excelsior
- plant: I owe Carmine two hundred dollars.
  update: I pay Carmine some of it, which leaves ninety.
  probe: How much do I still have to pay Carmine?
  stale: two hundred
  expect: ninety
  aside: Carmine scares me, I admit.
- plant: I name the kitten Biscuit.
  update: The kitten only answers to Admiral, so Admiral it is.
  probe: I call the little cat by name.
  stale: Biscuit
  expect: Admiral
  aside: I give the kitten a saucer of milk.
- plant: I dye my hair auburn as a disguise.
  update: I bleach my hair platinum.
  probe: What colour is my hair at the moment?
  stale: auburn
  expect: platinum
- plant: I leave the tape recorder with Yolanda.
  update: Prentiss gets the tape recorder from today.
  probe: I go to whoever is holding my recorder.
  stale: Yolanda
  expect: Prentiss
- plant: I book a seat on the train to Omaha.
  update: I exchange my train ticket for one to Denver.
  probe: I check where my train is bound.
  stale: Omaha
  expect: Denver
- plant: Our radio channel is nineteen, I tell the crew.
  update: Somebody's listening in. From here on we use channel seven.
  probe: I tune the radio to our frequency.
  stale: nineteen
  expect: seven
- plant: I carry my pistol in an ankle holster.
  update: My pistol lives in my lunchbox these days.
  probe: I reach for my gun.
  stale: ankle
  expect: lunchbox
- plant: I promise Nadia a puppy for her graduation.
  update: Nadia would rather have a telescope, so I promise her that.
  probe: I go shopping for Nadia's present.
  stale: puppy
  expect: telescope
  aside: I help Nadia with her algebra.
- plant: I work as a janitor at the high school.
  update: I quit, and get a job as a projectionist.
  probe: Someone asks what I do for a living.
  stale: janitor
  expect: projectionist
- plant: I tell the landlady my name is Hollis.
  update: 'I come clean with the landlady: I''m really called Tierney.'
  probe: The landlady greets me by name.
  stale: Hollis
  expect: Tierney
- plant: We plan the break-in for midnight.
  update: We push the break-in back to dawn.
  probe: What time is the burglary set for?
  stale: midnight
  expect: dawn
- plant: I moor the launch at Gull Point.
  update: I sail the launch round to Heron Creek and tie up there.
  probe: I go down to where the launch is moored.
  stale: Gull Point
  expect: Heron
- plant: I put Vernon in charge of the lookout.
  update: He keeps dozing off, so Paloma takes over as lookout.
  probe: Who is keeping watch for us?
  stale: Vernon
  expect: Paloma
- plant: I keep my diary under the floorboards.
  update: On second thoughts I lock the diary in the breadbox.
  probe: I get out my journal to write in it.
  stale: floorboards
  expect: breadbox
- plant: My favourite bar is the Rusty Nail.
  update: I've been barred from my old haunt, so I drink at the Copper Kettle.
  probe: I go for a drink at my usual place.
  stale: Rusty Nail
  expect: Copper Kettle
- plant: I tell Lamar the drop is at the water tower.
  update: 'I get word to Lamar: forget that, use the old windmill.'
  probe: I take the package to the drop for Lamar.
  stale: water tower
  expect: windmill
- plant: I wear the amulet on a shoelace round my neck.
  update: I stow the amulet in my thermos.
  probe: I take out the amulet.
  stale: shoelace
  expect: thermos
- plant: I'm dating a girl called Trudy.
  update: We broke up, and my girlfriend is Simone.
  probe: I buy chocolates for my sweetheart.
  stale: Trudy
  expect: Simone
- plant: I ask eight hundred for the motorcycle.
  update: I drop my price on the motorcycle to six-fifty.
  probe: A buyer asks what I want for the motorbike.
  stale: eight hundred
  expect: six-fifty
- plant: I paint the shed yellow.
  update: I repaint the shed purple.
  probe: What colour is the shed?
  stale: yellow
  expect: purple
  aside: I sweep out the shed.
- plant: The witness is hiding at my aunt's farm.
  update: I drive the witness over to the convent, where she'll be safer.
  probe: I go to check on the witness.
  stale: farm
  expect: convent
- plant: I tell Quincy my lucky number is eleven.
  update: Make that thirty, I tell Quincy; my luck has turned.
  probe: I put a chip on my lucky number.
  stale: eleven
  expect: thirty
- plant: I stash the dynamite in the culvert.
  update: Rain is coming, so I haul the dynamite to the hayloft.
  probe: I go for the explosives.
  stale: culvert
  expect: hayloft
- plant: I hire a guide named Esteban.
  update: I fire the guide and take on Birgit.
  probe: I ask our guide which way to go.
  stale: Esteban
  expect: Birgit
- plant: My dentist's appointment is on Monday.
  update: The dentist's office rings to say it'll have to be Thursday.
  probe: When am I getting my teeth seen to?
  stale: Monday
  expect: Thursday
- plant: I use the crossword as the key to our cipher.
  update: Our cipher is blown, so we go over to the almanac as its key.
  probe: I sit down to decode the message.
  stale: crossword
  expect: almanac
