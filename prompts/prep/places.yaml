# Kinds of place. A setting names those that it draws at random, and a premise may ask for any.
# A failed `paper` roll loses its clue; a failed `trace` roll finds it, at a cost.

docks:
  words: docks?|harbou?r|port|pier|wharf|marina|quay|waterfront|warehouse|shipyard|canal|bay|beach
  text: Black water slaps the pilings. Containers stand four high under a crane that nobody has switched off, and its hook
    swings a little. The tally office has one lit window.
  details:
    crane: The cab is empty and the seat is warm.
    water: Oil, rope ends and a drowned umbrella. A ladder goes down into it.
    containers: Most are rusted shut. One path between them has been worn clean.
  items: [boathook, coil of rope]
  local: night tally clerk
  back: the bonded shed
  cover: a stack of pallets
  route: over the moored barges
  peril: a sling parts, and a ton of crates comes down
  depths: The bonded shed is built out over the water, and the tide shows between the boards.
  paper:
    action: Open the tally office strongbox
    phrases: [break into the office, pick the lock, search the tally office]
    using: lock
    why: An old lock, stiff with salt
    success: Under the petty cash is something that was left here for safe keeping.
    failure: The pick snaps. A watchman's dog starts up, and the box is carried off to somewhere safer.
  trace:
    action: Climb down the ladder under the pier
    phrases: [look under the pier, go down the ladder, search by the water]
    using: climb
    why: The rungs are slick with weed
    success: Things that are thrown off this pier land on a ledge, not in the water.
    failure: A rung goes, and so do you. You come up freezing, level with a ledge where things have landed.
  look:
    action: Read the gate log
    phrases: [check the log, see who came and went, look at the gate book]
    success: The gateman writes down everything, including what he overhears.
  complication: A ship's horn goes off, very close, and every gull in the port gets up.

hospital:
  words: hospital|clinic|ward|asylum|sanatorium|morgue|infirmary|nursing home|pharmacy|hospice
  text: The corridor smells of floor polish and oranges. Half the lights are off to save money. A trolley stands abandoned
    by the records hatch, and a call bell is ringing that nobody answers.
  details:
    trolley: The sheet has been folded back. The straps are undone.
    call bell: Room nine. The board says that room nine is empty.
    laundry chute: Big enough for a person, and scuffed as if by one.
  items: [roll of bandage, white coat]
  local: night porter
  back: the old isolation wing
  cover: a row of screens
  route: down four flights and through the laundry
  peril: an oxygen rack tears off the wall
  depths: The old isolation wing was shut years ago. The beds are still made.
  paper:
    action: Talk your way into the records room
    phrases: [ask for the records, pose as a doctor, get the files]
    using: lie
    why: The clerk is alone and behind with everything
    success: One folder is much newer than its label. Somebody has been using it as a letterbox.
    failure: The clerk smiles, shuts the hatch, and can be heard using the shredder.
  trace:
    action: Climb down the laundry chute
    phrases: [search the chute, check the laundry, look in the basement]
    using: climb
    why: It is a tight fit and a long way
    success: Something has snagged on a seam halfway down, where it was never meant to stop.
    failure: You do the last two floors all at once. What you land on is not laundry.
  look:
    action: Listen in at the nurses' station
    phrases: [ask the nurses, listen to the gossip, read the whiteboard]
    success: The night staff know everything, and are too tired to lower their voices.
  complication: The lift arrives, opens on nobody, and waits.

church:
  words: church|chapel|cathedral|temple|monastery|abbey|convent|cemetery|graveyard|shrine|crypt|mission hall
  text: Rain ticks into buckets down the length of the aisle. Someone has lit every candle on the stand and paid for none.
    The vestry door is shut, and the bell rope is swaying.
  details:
    candles: Forty, all lit within the hour, by someone with a lot to ask.
    bell rope: It goes up through a hatch. There is mud on it, higher than you can reach.
    buckets: Nine. One has been moved, and the floor is getting wet.
  items: [box of candles, iron key]
  local: caretaker
  back: the crypt
  cover: the back pews
  route: over the graveyard wall
  peril: the scaffolding in the nave folds up
  depths: The crypt runs back further than the building does. The coffins have been stacked to make room.
  paper:
    action: Get into the vestry cupboard
    phrases: [search the vestry, pick the lock, look in the registers]
    using: lock
    why: It was built to keep out choirboys
    success: People leave things with the church that they would not trust to a bank.
    failure: The door comes off with a boom like the Last Day. Someone slips out by the side with an armful of paper.
  trace:
    action: Climb up to the bell loft
    phrases: [go up the tower, climb the rope, search the belfry]
    using: climb
    why: The ladder is mostly woodworm
    success: Somebody has been using the loft, and thought that nobody else would come up.
    failure: The ladder goes, and you arrive by way of the bell. When your ears clear, you see what was hidden up here.
  look:
    action: Read the prayer requests
    phrases: [look at the notice board, read the visitors' book, check the cards]
    success: People tell a card on a board what they would tell nobody else.
  complication: The bell gives one soft note, by itself.

school:
  words: school|college|university|campus|academy|classroom|gym|orphanage
  text: Chairs are up on the desks, and your steps go on ahead of you down the corridor. One blackboard has been wiped in
    a hurry. The office is locked, and a locker has been dented shut.
  details:
    blackboard: Under the smears are a time, and an arrow.
    locker: No name. The padlock is worth more than the door.
    trophy case: Somebody has been cut out of the same photograph three years running.
  items: [stick of chalk, hockey stick]
  local: janitor
  back: the boiler room
  cover: a bank of lockers
  route: across the gym and out over the flat roof
  peril: the folded bleachers let go of the wall
  depths: The boiler room is hot as a mouth. Generations have written their names on the pipes.
  paper:
    action: Go through the office files
    phrases: [search the office, look in the filing cabinet, read the records]
    using: search
    why: The filing system died with its inventor
    success: The office copier is the only one for miles, and people forget their originals.
    failure: You are still on the letter C when the alarm company rings to ask who you are.
  trace:
    action: Force the dented locker
    phrases: [open the locker, break the padlock, pry it open]
    using: force
    why: It has been kicked shut by an expert
    success: It has been borrowed by somebody long past school age.
    failure: It opens all at once, on your knuckles, with a noise that fills the building.
  look:
    action: Read the staff room notice board
    phrases: [check the staff room, read the notices, look at the messages]
    success: Between the rotas, somebody has been taking telephone messages.
  complication: The bell rings for a lesson, in the middle of the night.

farm:
  words: farm|ranch|barn|orchard|vineyard|dairy|pasture|plantation|cornfield|fields?|silo
  text: The yard light buzzes. Every animal on the place is standing at the far fence, facing away. The farmhouse door is
    on the latch, and fresh tyre marks lead to the grain silo and stop.
  details:
    animals: Fed, watered and unwilling to come any nearer.
    silo: The ladder is bright where hands have been.
    tyre marks: Heavy going in, and light coming out.
  items: [pitchfork, storm lantern]
  local: hired hand
  back: the long barn
  cover: a wall of hay bales
  route: through the standing corn
  peril: the hayloft floor gives way
  depths: The long barn has new locks and blacked-out windows. It has not held hay for some time.
  paper:
    action: Search the farmhouse desk
    phrases: [go through the desk, search the house, look at the accounts]
    using: search
    why: Thirty years of paper, in no order
    success: Somebody has been paying to use this address for their post.
    failure: A shotgun is cocked upstairs, and a voice gives you until ten. You hear the stove door open as you go.
  trace:
    action: Climb into the grain silo
    phrases: [search the silo, go up the ladder, look in the grain]
    using: climb
    why: Grain swallows whatever stands on it
    success: A sack has been hung inside the hatch on a length of twine.
    failure: You go in to the armpits, and get out by the twine on which somebody has hung a sack.
  look:
    action: Look over the kitchen calendar
    phrases: [check the kitchen, read the calendar, see who has called]
    success: Everyone who has come up the lane is written down, with remarks.
  complication: All the animals turn their heads at once, and follow something that you cannot see.

station:
  words: station|train|railway|railroad|subway|metro|depot|express|terminal|tram|rail yard
  text: The last train is standing at the platform with its doors open and nobody aboard. The departure board turns over
    and over. Behind a grille, the left luggage goes back into the dark.
  details:
    departure board: Everything is delayed but one service, which is not on the timetable.
    train: Warm, lit and empty. A cup is still rolling in the aisle.
    tracks: Something pale is lying between the rails, just inside the tunnel.
  items: [signal lamp, timetable]
  local: ticket collector
  back: the engine shed
  cover: a train of luggage carts
  route: through the carriages and along the roof
  peril: a loaded mail cart jumps the platform edge
  depths: The engine shed is all soot and echoes. The rails run in, and end at a pit.
  paper:
    action: Claim a bag from left luggage
    phrases: [bluff the attendant, say I lost my ticket, search the luggage]
    using: lie
    why: One bag has been paid for by the day, in cash
    success: It holds a house brick, for weight, and one envelope.
    failure: The attendant goes to look, and keeps going, with the bag.
  trace:
    action: Fetch what is lying on the tracks
    phrases: [jump down on the tracks, go into the tunnel, grab it from the rails]
    using: run
    why: The rails have begun to sing
    success: You are back on the platform, with it in your hand, when the freight comes through.
    failure: You get it, and spend forty wagons pressed to the tunnel wall, losing buttons.
  look:
    action: Ask at the taxi rank
    phrases: [talk to the drivers, ask who they picked up, ask around]
    success: The drivers remember every fare who did not tip.
  complication: The loudspeaker clears its throat, and reads out a description of you.

laboratory:
  words: lab|labs|laboratory|institute|research (?:station|facility|centre|center)|facility|reactor|accelerator
  text: Everything is white, and humming. An experiment has been left running with nobody to watch it, and a pen is drawing
    a line off the edge of its chart. The cold store has frost on the outside.
  details:
    chart: Flat for weeks. Then, on $when, a mountain.
    cold store: The handle has been wiped clean.
    benches: Six stools, five mugs, and one place cleared down to the wood.
  items: [pair of heavy gloves, sample jar]
  local: night technician
  back: the sub-basement
  cover: a rank of gas cylinders
  route: through the clean rooms, door after door
  peril: a pressure line bursts and brings the ducting down
  depths: The sub-basement is not on the lift buttons. The walls are a yard thick, and scorched.
  paper:
    action: Get into the director's locked files
    phrases: [hack the files, open the records, search the director's office]
    using: tech
    why: The system is newer than the people using it
    success: One item has been filed under a project that does not exist.
    failure: A red lamp comes on, and somewhere a machine begins eating paper.
  trace:
    action: Search the cold store
    phrases: [go into the freezer, look in the cold room, check the samples]
    using: endure
    why: Forty below, and the door swings shut
    success: Behind the samples is a box with no label and no frost on it.
    failure: The door shuts behind you. You have a long time to find the unlabelled box before it opens again.
  look:
    action: Read the sign-in book
    phrases: [check the visitors, look at the log, see who was here]
    success: Scientists write everything down, even who came asking for whom.
  complication: A timer rings on an empty bench. Something in a covered tank turns over.

mine:
  words: mines?|quarry|caves?|cavern|tunnels?|sewers?|pit|shaft|catacombs|bunker
  text: Cold air breathes out of the entrance, smelling of wet stone. The tag board says that nobody is below, but the winding
    gear is warm. A tin hut leans against the spoil heap.
  details:
    tag board: Every tag is on its hook. One hook is new.
    winding gear: Greased this week, after years of rust.
    side passage: Boarded up, with screws instead of nails.
  items: [helmet lamp, pick handle]
  local: pump minder
  back: the lowest gallery
  cover: a line of ore tubs
  route: down the spoil heap in the dark
  peril: a prop cracks, and the roof sits down
  depths: The lowest gallery opens out like a church. Water drips from a roof that your light does not reach.
  paper:
    action: Open the foreman's hut
    phrases: [search the hut, pick the padlock, look at the foreman's papers]
    using: lock
    why: A good padlock on a bad door
    success: It is the only dry place for a mile, and somebody has been keeping papers in it.
    failure: The door falls in and takes the stove with it. The papers burn very well.
  trace:
    action: Squeeze into the boarded side passage
    phrases: [go down the passage, crawl in, pull off the boards]
    using: climb
    why: It is narrow, and not all of it is attached
    success: Twenty feet in, things have been dumped by someone who did not care to go further.
    failure: Part of the roof comes with you. You dig yourself out, and turn up what was dumped here.
  look:
    action: Read the chalk on the shift board
    phrases: [look at the board, read the messages, check the tags]
    success: The crew leave each other messages, and they have been noticing things.
  complication: From a long way down comes a knock, and then two more.

hotel:
  words: hotel|motel|inn|resort|lodge|boarding house|hostel|spa
  text: The lobby has a dry fountain and a carpet that has seen things. Every key is on its hook but one. Upstairs a door
    says DO NOT DISTURB, with four days of trays outside it.
  details:
    keys: Number twelve is out. Its pigeonhole is stuffed with messages.
    trays: All eaten. Whoever it is leaves the crusts, and no tip.
    fountain: Coins, a dead moth and a spent cartridge.
  items: [pass key, book of matches]
  local: desk clerk
  back: the shuttered ballroom
  cover: a luggage trolley
  route: along the balconies
  peril: the lift drops a floor with its gate open
  depths: The ballroom has been shut for years. The chandeliers hang in bags, like hams.
  paper:
    action: Lift the messages for room twelve
    phrases: [take the messages, check the pigeonhole, get behind the desk]
    using: sneak
    why: The desk is never empty for long
    success: Most are about the bill. One is not.
    failure: The bell on the desk rings under your elbow. The messages go into the safe.
  trace:
    action: Get into room twelve by the balcony
    phrases: [search the room, climb the balcony, break into room twelve]
    using: climb
    why: It is one long step, three floors up
    success: The guest has gone, in a hurry, and did not look under the bed.
    failure: The rail comes away and you go in through the glass. From the floor you can see under the bed.
  look:
    action: Leaf through the register
    phrases: [read the guest book, check who is staying, ask about the guests]
    success: The names are all false, but the forwarding addresses are not.
  complication: The switchboard lights up for a room that has no guest.

bar:
  words: bar|pub|tavern|diner|cafe|café|restaurant|club|nightclub|saloon|roadhouse|bakery|kitchen
  text: The talk stops when you come in, and starts again lower. It smells of frying and wet coats. The corner booth is
    being kept empty, and the tabs hang on a spike behind the counter.
  details:
    corner booth: Reserved every night, for someone who sits facing the door.
    tabs: Months of them. People write on whatever is in their pockets.
    regulars: Five, each looking hard at a glass.
  items: [heavy ashtray, bottle]
  local: dishwasher
  back: the cellar
  cover: the end of the counter
  route: through the kitchen and over the yard wall
  peril: the floor gives way over the cellar
  depths: The cellar goes under three buildings. Behind the barrels, a wall has been knocked through.
  paper:
    action: Get a look at the corner booth's tab
    phrases: [ask the bartender, buy a round, look through the tabs]
    using: charm
    why: The owner likes anyone who is buying
    success: The tab was run up on the back of something that should have been kept.
    failure: The owner drops the whole spike in the fryer, looking at you throughout.
  trace:
    action: Pull out the seat of the corner booth
    phrases: [search the booth, look under the seat, check the corner]
    using: force
    why: It is screwed down, and people are watching
    success: The seat is hollow, and has been used as a cupboard.
    failure: It comes up with a shriek, and a regular breaks a chair on you out of loyalty. The seat is hollow.
  look:
    action: Listen to the regulars
    phrases: [eavesdrop, buy a drink and listen, ask around]
    success: It takes one drink for them to forget you, and two to get round to the news.
  complication: The music stops in the middle of a song. Nobody looks up.

museum:
  words: museum|gallery|library|archives?|exhibition|auction house|aquarium|zoo|bookshop
  text: Your steps ring on the marble. Things in glass cases watch you go by, and something enormous hangs from the ceiling
    on wires. One gallery is roped off, with a sign that apologises.
  details:
    cases: Dusty, but for one that has been opened lately.
    hanging exhibit: Forty feet long. There is something in its mouth that is not on the label.
    roped gallery: Dust sheets, and a path through the dust.
  items: [brass stanchion, guidebook]
  local: night attendant
  back: the reserve store
  cover: a row of plinths
  route: through six galleries and down the banisters
  peril: a wire parts, and the great exhibit swings down
  depths: The reserve store holds everything that was too large or too odd to show. It is all under sheets.
  paper:
    action: Work through the curator's index
    phrases: [search the catalogue, look in the archive, read the index cards]
    using: study
    why: It is in three languages and no order
    success: One card leads to a box that nobody would ever ask for, which is why it was chosen.
    failure: An hour goes by. When you find the right box, it has just been signed out.
  trace:
    action: Climb up to the hanging exhibit
    phrases: [look in its mouth, climb the wires, get up to the ceiling]
    using: climb
    why: The wires were not meant for two
    success: It makes a fine hiding place. Nobody ever looks up.
    failure: You bring down the jaw, yourself, and what was hidden in it.
  look:
    action: Read the visitors' book
    phrases: [check the guest book, see who came, ask at the desk]
    success: The same few people keep coming, and not for the exhibits.
  complication: In the next gallery, a recorded voice starts explaining something to nobody.

works:
  words: factory|plant|mill|refinery|foundry|dam|works|power station|cannery|brewery|waterworks|pipeline|bridge|rig|garage
  text: The floor shakes with machinery that you cannot see. Catwalks cross overhead, through steam. The foreman's cabin
    sits up there like a nest, and below it a grating covers the sump.
  details:
    catwalks: One rail has been mended with string.
    sump: Whatever is dropped anywhere in the place ends up here.
    time clock: One card has been punched every night at three.
  items: [long wrench, hard hat]
  local: shift fitter
  back: the turbine hall
  cover: a bank of pipes
  route: along the catwalks
  peril: a gantry shears its bolts
  depths: The turbine hall is as big as a cathedral, and the noise is like a hand on your chest.
  paper:
    action: Slip up to the foreman's cabin
    phrases: [search the cabin, climb to the office, look at the foreman's desk]
    using: sneak
    why: The stairs are in full view
    success: The foreman keeps a drawer of things that might be worth something one day.
    failure: A hooter sounds. The foreman locks the drawer, and takes it home.
  trace:
    action: Lift the grating and drag the sump
    phrases: [search the sump, open the grate, fish in the drain]
    using: force
    why: It weighs as much as you do
    success: Among the lost spanners is something that was dropped on purpose.
    failure: The grating comes down on your fingers. Your other hand has already closed on something.
  look:
    action: Read the wall by the time clock
    phrases: [check the time cards, read the graffiti, look at the notices]
    success: The shift has opinions, and writes them down with names.
  complication: A valve lets go with a scream, and steam fills the place for a count of ten.

fair:
  words: fair|carnival|circus|festival|parade|amusement park|funfair|rodeo|stadium|arena|racetrack|fairground|wedding|concert
  text: Coloured bulbs swing over trodden grass. The big wheel is turning with nobody on it, and the air is burnt sugar
    and diesel. The manager's caravan has its blinds down.
  details:
    big wheel: Car seven goes by with its bar chained shut.
    caravan: Somebody inside is counting, and keeps starting again.
    stalls: The prizes have been here longer than the staff.
  items: [mallet, string of tickets]
  local: ride hand
  back: the hall of mirrors
  cover: the shooting gallery
  route: under the rides and between the tents
  peril: the main tent pole kicks out
  depths: The hall of mirrors has been cleared down the middle. Everything in it happens forty times.
  paper:
    action: Get the manager talking over the books
    phrases: [talk to the manager, knock at the caravan, ask to see the books]
    using: charm
    why: The manager is lonely and owed money
    success: Someone left a paper as security for a loan, and you may as well see it.
    failure: The blind goes up an inch, and down. The caravan drives away.
  trace:
    action: Climb out to car seven
    phrases: [climb the wheel, search the chained car, jump on the ride]
    using: climb
    why: It does not stop for you
    success: It is the one place here that nobody can walk in on, and somebody has used it.
    failure: You go round twice by one arm before you get in. It has been used as a cupboard.
  look:
    action: Have your fortune told
    phrases: [visit the fortune teller, ask the stallholders, ask around]
    success: She does not bother with the cards. She just tells you who has been by.
  complication: The organ starts up by itself, a little flat.

tower:
  words: lighthouse|observatory|tower|radio station|transmitter|antenna|windmill|relay|studio
  text: The wind leans on everything up here. A stair winds up the inside of the wall, and at the top something is turning,
    with a tick. The duty room has a kettle, a log and one chair on its side.
  details:
    stair: A hundred and twelve steps. Something heavy has been bumped up them.
    outside gallery: A rag is caught on the rail, out over the drop.
    kettle: Boiled dry, and switched off afterwards by someone tidy.
  items: [pair of binoculars, oilskin]
  local: relief operator
  back: the room under the foundations
  cover: the generator housing
  route: down the outside ladder
  peril: the upper stair pulls out of the wall
  depths: Under the foundations is a round room, older than what stands on it. The wind comes through as one low note.
  paper:
    action: Make sense of the duty log
    phrases: [read the log, check the records, decode the entries]
    using: study
    why: It is kept in a private shorthand
    success: One entry says where something was put for safety, and it is still there.
    failure: By the time you have the knack of it, you can see that the page you want has been cut out.
  trace:
    action: Edge out along the gallery
    phrases: [go out on the rail, climb to the top, fetch the rag]
    using: climb
    why: The wind comes in shoves
    success: The rag is tied to a cord, and on the end of the cord is a bag.
    failure: The wind takes your feet. You hang by a cord that somebody tied there, with a bag on the end.
  look:
    action: Look out over the country
    phrases: [use the binoculars, look at the view, watch the roads]
    success: From here you can see who has a light on, and who is going where.
  complication: The thing at the top stops turning. Then it starts again, the other way.

ship:
  words: ship|\w*boat|liner|ferry|yacht|freighter|submarine|tanker|trawler|barge|airship|zeppelin|cruise|wreck
  text: The deck tilts, thinks about it, and tilts back. Everything is wet and freshly painted. The purser's office is shuttered,
    and one lifeboat has its cover laced the wrong way.
  details:
    lifeboat: It hangs out over the water, lower than the others.
    paint: There is another name under the name.
    portholes: All dark but one, which has been painted over from inside.
  items: [flare pistol, life jacket]
  local: steward
  back: the forward hold
  cover: a row of ventilators
  route: down ladders and through the galley
  peril: the deck cargo breaks its chains
  depths: The forward hold booms like a drum. Water slides from side to side across the plates.
  paper:
    action: Open the purser's safe
    phrases: [crack the safe, search the purser's office, check the manifest]
    using: lock
    why: The roll of the deck hides the clicks
    success: Among the passports is an envelope to be called for.
    failure: The shutter rattles up. The purser looks at you, and posts an envelope out of the porthole.
  trace:
    action: Swing out to the lifeboat
    phrases: [search the lifeboat, look under the cover, climb the davit]
    using: climb
    why: There is nothing under it but water
    success: Somebody has taken out the biscuits to make room.
    failure: It swings in and crushes you against the rail, and something rolls out from under the cover.
  look:
    action: Sit a while in the crew's mess
    phrases: [talk to the crew, listen to the sailors, ask around]
    success: Nobody aboard has anything to do but watch each other.
  complication: The engines stop. In the silence, someone is running, a deck below.

house:
  words: house|mansion|manor|estate|villa|apartment|flat|home|castle|chateau|cottage|cabin|palace|penthouse|suburb
  text: All the lights are on, and the clocks disagree. The table was laid for a meal that nobody ate. The study is locked,
    and although the night is warm, somebody has had a fire.
  details:
    table: Three places. One chair has been pushed back hard.
    fireplace: Soot has fallen since the fire went out. Something is blocking the flue.
    photographs: The same few faces, standing further apart each year.
  items: [poker, ring of keys]
  local: housekeeper
  back: the wine cellar
  cover: a long sofa
  route: through the conservatory and over the hedges
  peril: the chandelier brings the ceiling with it
  depths: The wine cellar has been emptied of wine. The racks are pushed back, and the floor is newly swept.
  paper:
    action: Let yourself into the study
    phrases: [pick the lock, search the study, go through the desk]
    using: lock
    why: The lock is mostly ornament
    success: The blotter has been turned over. Under it is what somebody was reading.
    failure: The key is in the other side. You hear the window go up, and papers leaving by it.
  trace:
    action: Reach up inside the chimney
    phrases: [search the fireplace, look up the flue, check the ashes]
    using: climb
    why: The ledge is high, and the bricks are hot
    success: There is a ledge, and a bundle on it that was meant to burn.
    failure: You bring down a hundredweight of hot soot, and a bundle that was meant to burn.
  look:
    action: Read the pad by the telephone
    phrases: [check the messages, look at the address book, see who called]
    success: The household's whole week is here, among the doodles.
  complication: Upstairs, a board creaks, and then carefully does not creak again.

office:
  words: office|bank|headquarters|hq|town hall|city hall|courthouse|ministry|corporation|skyscraper|precinct|newspaper|prison|jail|exchange|arcology
  text: Rows of desks go off into the dark, each with its little photograph. A floor polisher has been left running against
    a wall. The corner office has a new lock, and the rubbish has not been taken down.
  details:
    desks: One has been cleared, and its plant is still wet.
    corner office: Frosted glass. The name has been scraped off the door.
    rubbish chute: It is jammed, a floor down, by something that was not paper.
  items: [visitor's badge, letter opener]
  local: night cleaner
  back: the records vault
  cover: a row of filing cabinets
  route: down the fire stairs, a flight at a jump
  peril: the rolling shelves run off their rails
  depths: The records vault is two floors down. The shelves have been wound apart to leave one long aisle.
  paper:
    action: Beat the lock on the corner office
    phrases: [break into the office, bypass the lock, search the boss's desk]
    using: tech
    why: It was fitted in a hurry
    success: The tray marked PENDING has only one thing in it.
    failure: The lock calls someone. By the time you are back from hiding, the desk is bare.
  trace:
    action: Climb down the rubbish chute
    phrases: [search the rubbish, unblock the chute, go through the bins]
    using: climb
    why: It is steep and greasy
    success: Somebody threw this away in a hurry, and it did not go far.
    failure: You clear the blockage with your whole body, and arrive in the basement on top of it.
  look:
    action: Read the receptionist's diary
    phrases: [check the appointments, look at the front desk, see who visited]
    success: Everyone's movements are here, in pencil, with little faces.
  complication: Every telephone on the floor rings once.

woods:
  words: woods?|forest|camp|campsite|swamp|marsh|bayou|jungle|lake|mountains?|park|valley|island|river|desert|canyon|reservoir|trail|hills?
  text: The track gives out at a ranger's hut and a ring of cold ashes. Nothing is singing. Beyond the hut the ground drops
    into a gully, and something has been dragged to the edge.
  details:
    ashes: Somebody burned more than wood, and stirred it afterwards.
    gully: Thirty feet, with water at the bottom and a scrap of colour halfway.
    hut: Shuttered. A tin box is bolted to the wall for permits.
  items: [hatchet, trail map]
  local: warden
  back: the old pump house
  cover: a fallen tree
  route: downhill through the scrub
  peril: the bank slides, and takes a tree with it
  depths: The old pump house is sunk to its windows in creeper. A new cable runs in under the door.
  paper:
    action: Find where the campers hid their papers
    phrases: [search the camp, look around the hut, follow the tracks]
    using: search
    why: The ground is hard and the light is bad
    success: One stone has its mossy side down. Under it is a tin.
    failure: You go round in a wide circle. When you get back, there is a fresh hole where a stone used to be.
  trace:
    action: Climb down into the gully
    phrases: [go down the slope, search the gully, fetch the scrap of colour]
    using: climb
    why: The edge is all loose stones
    success: It was thrown from the top, and a thorn bush caught it.
    failure: You go down faster than you meant to, and fetch up in the same thorn bush that caught it.
  look:
    action: Read the trail register
    phrases: [check the permits, look in the tin box, see who signed in]
    success: Even people who are up to no good sign the book. It is habit.
  complication: A long way off, a branch breaks. Then one breaks much nearer.

theatre:
  words: theatre|theater|opera|cinema|playhouse|film set|movie set|ballet|cabaret|music hall|gala
  text: One bare bulb burns on the stage, in front of a painted forest. Eight hundred seats are tipped up and listening.
    Ropes go up into the dark, and the star's dressing room has been locked from outside.
  details:
    painted forest: From behind, it is a battleship.
    ropes: One has been tied off with a different knot.
    seats: One, in the back row, is down, and warm.
  items: [prop sword, stick of greasepaint]
  local: stage doorkeeper
  back: the room under the stage
  cover: a rack of costumes
  route: over the seats and up through the boxes
  peril: a ton of scenery comes down from the flies
  depths: Under the stage is a forest of posts and pulleys. Light falls through the trapdoors in bars.
  paper:
    action: Get into the locked dressing room
    phrases: [open the dressing room, pick the lock, search backstage]
    using: lock
    why: The lock has been forced by admirers before
    success: Tucked in the mirror, among the telegrams, is something that is not good wishes.
    failure: You open the wrong door, on a cupboard full of cymbals. The right room is bare by the time you reach it.
  trace:
    action: Climb to the fly gallery
    phrases: [go up the ropes, search the rafters, follow the odd rope]
    using: climb
    why: Sixty feet, by an iron ladder
    success: One of the sandbags is not full of sand.
    failure: You come down by rope, burning both hands, and a sandbag bursts beside you. It is not full of sand.
  look:
    action: Read the stage door book
    phrases: [check who signed in, ask at the stage door, look at the call sheet]
    success: Nobody gets past the stage door without leaving a name and some gossip.
  complication: The curtain comes down, slowly, all the way.

airfield:
  words: airfield|airport|airstrip|base|hangar|launch ?(?:site|pad)|spaceport|barracks|checkpoint|border|fort|outpost|aerodrome
  text: The wind sock hangs dead. Blue lamps run away in two lines and meet. There is a control hut on stilts, a fuel truck,
    and a wingless aircraft that the fire crew practise on.
  details:
    control hut: Somebody has left a coat on a chair, to look like somebody.
    wingless aircraft: Burnt black a hundred times. The door has a new hinge.
    fuel truck: Nearly empty, on a night with no flights.
  items: [signal flare, pair of chocks]
  local: ground hand
  back: the far hangar
  cover: the fuel truck
  route: across the apron and under the wings
  peril: a hangar door jumps its track
  depths: The far hangar is open at both ends, and the wind goes through it like a train.
  paper:
    action: Slip up into the control hut
    phrases: [search the tower, read the flight plans, get into the hut]
    using: sneak
    why: The steps are steel, and ring
    success: One item has been kept out of the log, and under the blotter.
    failure: A searchlight pins you to the steps. By the time you have explained, the hut has been tidied.
  trace:
    action: Force the door of the burnt aircraft
    phrases: [search the wreck, open the plane, look inside the fuselage]
    using: force
    why: The heat has warped it shut
    success: Nobody looks inside a thing that is set on fire every week. It was due again tomorrow.
    failure: The door comes off and lays your shin open. Something inside was waiting for tomorrow's fire.
  look:
    action: Read the movements board
    phrases: [check the schedule, look at the board, ask the ground crew]
    success: It is all up there in chalk, for anyone who can read abbreviations.
  complication: The runway lamps go out, and come on again for nobody.

market:
  words: market|bazaar|mall|shop|store|arcade|plaza|souk|supermarket|pawnshop|laundromat|street|alley|slums?
  text: Half the shutters are down and the rest are doing business in whispers. Water drips from the awnings. The pawnbroker's
    cage is lit like an altar, and one stall has been smashed and left.
  details:
    smashed stall: Nothing was taken. The neighbours have not seen it, though they have to step over it.
    awnings: They sag between the roofs. One sags more than rain would explain.
    pawnbroker's cage: Everything has a ticket, including the stool.
  items: [umbrella, crowbar]
  local: stallholder
  back: the cold store behind the stalls
  cover: a heap of crates
  route: through the stalls and over the awnings
  peril: a scaffold full of stock keels over
  depths: The cold store runs back under the street. Hooks hang in rows, and most of them are empty.
  paper:
    action: Haggle with the pawnbroker for information
    phrases: [talk to the pawnbroker, buy information, ask what was pawned]
    using: charm
    why: Everything here is for sale
    success: A coat came in yesterday with something in the pocket. You may read it for the price of the coat.
    failure: The price goes up each time you speak. Then the shutter comes down.
  trace:
    action: Climb up to the sagging awning
    phrases: [search the awning, get on the roof, see what is up there]
    using: climb
    why: It is held up by string and habit
    success: It was tossed up here by someone who was about to be searched.
    failure: The awning splits, and delivers you to the pavement with forty gallons of water and what was thrown there.
  look:
    action: Buy something and ask for the news
    phrases: [ask around, talk to the traders, listen to the gossip]
    success: For the price of a bag of something hot, you get everybody's business.
  complication: A whistle goes, and in ten seconds half the stalls have never existed.

town:
  wide: true
  words: town|village|city|county|district|falls|creek|springs|gulch|heights|neighbou?rhood|colony|settlement
  text: The main street is empty from end to end, and a curtain moves in every house. The post office has its blind down.
    In the square, the drain beside the memorial has backed up into a small black pond.
  details:
    curtains: They stop moving when you look, one after another.
    memorial: The same five surnames, over and over.
    drain: Something has been pushed down it with a stick. The stick is still there.
  items: [bicycle lamp, street map]
  local: postal clerk
  back: the old meeting hall
  cover: the memorial
  route: through back yards and washing lines
  peril: a shop front leans out and falls
  depths: The old meeting hall has its windows boarded. The chairs have been stacked to the ceiling.
  paper:
    action: Ask to see the undelivered post
    phrases: [visit the post office, ask about the mail, look through the letters]
    using: charm
    why: It is against the rules, and very dull here
    success: One envelope has come unstuck, in the steam from a kettle.
    failure: The blind goes up, so that you can see the sign that says CLOSED.
  trace:
    action: Lever up the drain cover
    phrases: [search the drain, lift the grate, fish in the water]
    using: force
    why: It has not been lifted in years
    success: It was meant to wash out to the river, and stuck at the first bend.
    failure: The cover drops on your foot. While you are down there anyway, you see what is blocking the pipe.
  look:
    action: Knock on a few doors
    phrases: [ask the neighbours, ask around, talk to the locals]
    success: Nobody wants to say anything, and each of them says a little of it.
  complication: A door opens down the street, a child is pulled inside, and it shuts.

anywhere:
  words: ''
  text: The way in is standing open, and the lights have been left on. People were busy here until very lately. There is
    a locked cabinet by the entrance, and a service hatch with bright scratches round its screws.
  details:
    entrance: Wedged open with a folded glove.
    cabinet: Steel, and newer than anything near it.
    service hatch: Just wide enough for a person who really wanted to.
  items: [torch, length of cord]
  local: caretaker
  back: the lower level
  cover: a stack of stores
  route: through the service passages
  peril: a rack of stores tears loose
  depths: The lower level is bare, cold and larger than it should be. Someone has run lights down here.
  paper:
    action: Open the steel cabinet
    phrases: [pick the lock, search the cabinet, look for records]
    using: lock
    why: It is a cheap lock on a good cabinet
    success: Most of it is routine. One item has been put in backwards, to be found again quickly.
    failure: The lock jams for good, and a light begins to blink on top.
  trace:
    action: Crawl in through the service hatch
    phrases: [open the hatch, search the crawlway, look behind the panel]
    using: climb
    why: It is tight, dark and full of edges
    success: Ten feet in, somebody has left something to be collected later.
    failure: You leave a good deal of yourself on the edges, and back out with what was hidden there.
  look:
    action: Look over the duty board
    phrases: [read the notices, check the rota, ask around]
    success: Whoever keeps the board likes to know where everybody is.
  complication: The lights go out, one bank after another, and come back in a different order.

drive-in:
  words: drive-in|drive in
  text: Forty-foot faces mouth at an empty lot. The speakers hang on their posts, all whispering the same line. The projection
    booth is over the snack bar, and one car has been here since $when.
  details:
    screen: There is a hole in it, low down, about the size of a door.
    car: Locked, with the windows fogged on the inside.
    speakers: Every so often they click, all together, like a Geiger counter.
  items: [tyre iron, flashlight]
  local: projectionist
  back: the space behind the screen
  cover: a row of parked cars
  route: between the speaker posts
  peril: a panel of the screen peels off its frame
  depths: Behind the screen is a scaffold six storeys high. The picture comes through backwards, over everything.
  paper:
    action: Slip into the projection booth
    phrases: [search the booth, go upstairs, look in the film cans]
    using: sneak
    why: The stairs creak between reels
    success: One film can is too light. Someone has been using it for mail.
    failure: You walk through the beam, forty feet tall. A can goes out of the window to someone below.
  trace:
    action: Pop the trunk of the abandoned car
    phrases: [open the trunk, search the car, break the window]
    using: force
    why: Detroit built it to last
    success: Somebody meant to come back for this.
    failure: The lid springs up under your chin. When the stars clear, you see what was left inside.
  look:
    action: Ask at the snack bar
    phrases: [buy popcorn and ask, talk to the kids, ask around]
    success: The kids who work here see who parks next to whom.
  complication: The film sticks, browns and burns through. In the white glare, something ducks.

shelter:
  words: fallout shelter|shelter|missile silo|civil defen[cs]e
  text: The yellow sign has faded, but the door has been oiled. Inside are two hundred bunks and a wall of crackers, dated
    1962. The warden's desk is locked. An air duct ticks as it cools.
  details:
    bunks: One has been slept in, by someone who broke it.
    crackers: Eleven tins are empty. They were opened without the key.
    air duct: The grille is held on by one screw.
  items: [Geiger counter, tin of crackers]
  local: civil defense warden
  back: the decontamination room
  cover: a wall of water drums
  route: through the bunk rows and up the escape shaft
  peril: six tiers of bunks go over like dominoes
  depths: The decontamination room is tiled to the ceiling. The showers drip, and the drain has been screwed shut.
  paper:
    action: Open the warden's desk
    phrases: [pick the lock, search the desk, read the warden's files]
    using: lock
    why: Government issue, lowest bidder
    success: On top of the plans for the end of the world is something more recent.
    failure: The drawer is wired to the air raid siren. Somebody empties it while you are finding the switch.
  trace:
    action: Crawl up the air duct
    phrases: [search the duct, take off the grille, look in the vent]
    using: climb
    why: It was built for air
    success: Somebody pushed this in as far as an arm would go.
    failure: The fan starts. You come out backwards, bleeding, with what was hidden there.
  look:
    action: Read the shelter's sign-in sheet
    phrases: [check the clipboard, see who has keys, look at the roster]
    success: Nobody has come for a drill in years, which makes the new entries easy to find.
  complication: A counter on the wall, which you took for dead, begins to click.

capsules:
  words: capsule|coffin hotel|hab|block|tenement|stacks?|megablock
  text: Nine hundred sleeping capsules go up into the smog, each with a little blue light. The rent terminal wishes you
    a productive night. High up, one capsule has been taped over, and it is dripping.
  details:
    blue lights: Blue is paid up. They turn red one at a time as you watch.
    rent terminal: It has your faces already, and is working out what you could afford.
    taped capsule: Forty rows up. The tape says CLEANED, and has been slit.
  items: [pry bar, prepaid handset]
  local: block super
  back: the reclamation floor
  cover: a dead vending wall
  route: up the ladders, row over row
  peril: a column of capsules unlatches from the wall
  depths: The reclamation floor is where unpaid capsules go, with their contents. It is warm, and the belts never stop.
  paper:
    action: Crack the rent terminal
    phrases: [hack the terminal, pull the tenant files, jack in]
    using: tech
    why: Its security is nine updates behind
    success: It scans everything that tenants carry in, and keeps a copy to sell.
    failure: It thanks you for your interest, wipes the week, and bills you.
  trace:
    action: Climb to the taped capsule
    phrases: [search the capsule, go up the ladder, open the taped one]
    using: climb
    why: Forty rows, and the rungs are wet
    success: It was rented by the hour, as a place to leave things.
    failure: The capsule ejects you for non-payment. You catch a rung three rows down, still holding what was inside.
  look:
    action: Pay the corridor kids for news
    phrases: [ask the kids, ask around, buy some gossip]
    success: They sell the same news to everyone, but it is good news.
  complication: Nine hundred sleepers turn over at once.

servers:
  words: server|data ?(?:center|centre|farm|haven|vault)|mainframe|network|grid
  text: It is cold enough to see your breath, and something else's. Black racks stand in a foot of coolant, blinking.
    There is one console, with a chair that has straps. The cables overhead have a pulse.
  details:
    racks: Each has a name taped on it. People's names.
    coolant: Clear, sweet-smelling and deeper at one end. Something is lying on the bottom.
    console: The keys for Y, E and S are worn blank.
  items: [data spike, thermal blanket]
  local: rack tender
  back: the core room
  cover: a row of racks
  route: down the hot aisle and through the cable trays
  peril: a rack tears out of the floor
  depths: The core room is a sphere, and every surface is a screen. All of them are showing you, a second from now.
  paper:
    action: Jack into the console
    phrases: [hack the system, search the data, sit in the chair]
    using: tech
    why: Something in there is awake
    success: Somebody scanned one document and deleted it. Nothing here is ever deleted.
    failure: It lets you look for a long time, while it looks at you. Then it shows you an empty folder.
  trace:
    action: Dive for what lies in the coolant
    phrases: [reach into the coolant, wade in, fish it out]
    using: endure
    why: It is four degrees, and not meant for skin
    success: It was dropped here by someone who thought that it would dissolve.
    failure: You swallow some. It is a while before you can look at what you brought up.
  look:
    action: Read the access log on the door
    phrases: [check the log, see who badged in, look at the door panel]
    success: The door is proud of its work, and tells you everything.
  complication: Every fan stops. In the hush, very small, a great many voices are counting.

casino:
  words: casino|poker|gambling|baccarat
  text: Chandeliers, green baize, and no clocks. A fortune changes hands with a sound like knitting. The cashier sits
    behind gold bars, and a mirrored gallery runs round the ceiling, watching.
  details:
    tables: One player is losing steadily, and being handed something with each new stack.
    cashier's cage: Markers go in a red box. So do other things.
    mirrored gallery: One pane is open an inch.
  items: [stack of chips, dinner jacket]
  local: croupier
  back: the counting room
  cover: the roulette table
  route: across the tables and down the terrace
  peril: the great chandelier lets go
  depths: The counting room has no windows and no pockets. Money is stacked along the walls like sandbags.
  paper:
    action: Charm the cashier into opening the red box
    phrases: [talk to the cashier, ask about the markers, flirt at the cage]
    using: charm
    why: Nobody ever asks how the cashier's night is going
    success: Somebody ran out of money and left a document as security.
    failure: The cashier smiles, and presses something with one knee. The box goes down a chute.
  trace:
    action: Get up into the mirrored gallery
    phrases: [climb to the gallery, go behind the mirrors, search upstairs]
    using: climb
    why: The only way is outside, along the cornice
    success: The house keeps what it finds on its guests, on a shelf, with labels.
    failure: You arrive through the skylight. Among the glass is a shelf of things taken from guests.
  look:
    action: Lose a little at the tables and listen
    phrases: [play a hand, gamble and listen, ask the players]
    success: People will say anything in front of someone who is losing.
  complication: A croupier is changed in the middle of a deal. The new one looks only at you.

embassy:
  words: embassy|consulate|summit|reception|ambassador's residence
  text: A string quartet is playing to two hundred people who are all listening to something else. Waiters with thick
    necks carry very small food. The stairs are roped off, and smoke is rising from a chimney in June.
  details:
    waiters: Each has one hand free, and a wire.
    stairs: The attaché's office is the second door. The rope is the least of it.
    chimney: It serves the incinerator in the yard, which is overfull.
  items: [invitation card, champagne bottle]
  local: interpreter
  back: the cipher room
  cover: a bank of flags
  route: through the kitchens and over the garden wall
  peril: the musicians' balcony comes away
  depths: The cipher room hangs inside another room, on springs. With the door shut you can hear your own eyelids.
  paper:
    action: Slip upstairs to the attaché's office
    phrases: [sneak upstairs, search the office, get past the rope]
    using: sneak
    why: The waiters look round every forty seconds
    success: Tomorrow's diplomatic bag is packed, and not yet sealed.
    failure: A waiter offers you a canapé, and the door. Upstairs, a bag is sealed.
  trace:
    action: Rake through the incinerator
    phrases: [search the incinerator, check the yard, pull it from the fire]
    using: endure
    why: It is still alight
    success: It was stuffed too full to burn. The middle is hardly scorched.
    failure: Your cuff catches. You beat it out with the very thing that you were looking for.
  look:
    action: Circulate, and listen
    phrases: [mingle, work the room, talk to the guests]
    success: Everyone here is paid to let things slip.
  complication: The quartet stops, and every waiter touches one ear.

polar:
  words: antarctic\w*|arctic|polar|ice (?:station|shelf|cap)|glacier|moon ?base|space station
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
