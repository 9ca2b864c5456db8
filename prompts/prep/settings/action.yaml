knacks:
  force: {using: melee}
  climb: {using: maneuver}
  endure: {using: maneuver}
  run: {using: maneuver}
  dodge: {using: dodge}
  drive: {using: ride}
  press: {using: impress}
  nerve: {using: impress}
  charm: {using: charm}
  lie: {using: charm}
  sneak: {using: recon}
  search: {using: recon, options: {stunt: plain}}
  lock: {using: create}
  tech: {using: create}
  study: {using: know}
clock: 8
finale: {accuse: standard, sure: standard, blind: desperate, last: hard}
stock: {bystander: bystander, goon: thug, heavy: agent}
plots: {heist: 3, escort: 3, theft: 2, sabotage: 2, creature: 0, strange: 0}
frame: <After dark, a long way from home, with no backup|One night, no backup, and nobody who will admit to hiring you>.
behind: $heavy is a professional, has a way out planned, and will not die for the client.
words:
  backer: [the Castellane syndicate, a private army called Greyline, the Ministry's Fourth Section]
  apparatus: [an infrasound cannon, a military jammer]
  thing: [the cipher machine, the Orlov emeralds, the guidance chip]
  vehicle: [a black Mercedes, a florist's van, an armoured Land Rover]
  law: [the police, the harbour gendarmes]
  goons: [the men in leather coats, the boxing club]
  money: [a quarter of a million, a bag of uncut stones]
  when: [Tuesday night, the night of the regatta]
goon: {name: Thug, role: hired muscle in a leather coat, one: a big man in a leather coat steps, many: big men in leather coats step}
heavies: [former paratrooper with beautiful manners, bodyguard with a burn-scarred ear]
notables: [shipping agent, retired colonel, art dealer, customs chief, newspaper owner, banker, honorary consul, lawyer]
subjects: [accountant, cipher clerk, engineer, marine surveyor]
creature:
  name: the beast
  stock: dog
  spoor: [The claw marks start at the height of your chest.]
  looks: [Under the armour and the luminous paint it is all ribs and scars.]
air:
  - Somewhere below, a scooter changes gear.
  - It has just rained, and every light is doubled.
  - A church clock strikes, and another disagrees.
codas:
  - You are on the first train out, in separate carriages.
  - By the time anyone thinks to ask who you were, the rooms have been paid for and the beds stripped.
  - A week later the phone rings. It is another job.
names:
  casino: [the Casino Municipal]
  embassy: [the embassy reception]
  docks: [the Free Port, Pier Fourteen]
  station: [the Central Station]
  hotel: [the Hotel Bristol, the Miramar]
  ship: [the ferry Santa Rita]
  museum: [the Maritime Museum]
  market: [the thieves' market]
  theatre: [the opera house]
  airfield: [the flying club]
  house: [the Villa Serena]
  office: [the Banco Atlântico]
  tower: [the old lighthouse]
signature:
  words: car chase|driving|motorcycle|stunt
  text: Outside, $vehicle pulls away with a briefcase on the back seat. Someone has left a motorcycle with the key in it.
  goal: Get the briefcase
  notes: The driver is taking papers to $heavy. Give them steps, a market and a tram. It ends back here.
  ways:
    ride:
      action: Take the motorcycle and give chase
      phrases: [chase the car, get on the bike, drive after them, run them off the road]
      using: drive
      risk: serious
      why: It can go where they cannot
      stakes: You come off at speed.
      success: Down a flight of steps, through a wedding, and out in front of them. They choose the fountain. You ride back with the briefcase.
      failure: The tram was not part of the plan. You walk back, carrying the handlebars.
    leap:
      action: Cut across the roofs and drop on it
      phrases: [jump onto the car, take the rooftops, leap on the roof, head them off]
      using: climb
      risk: serious
      why: The road doubles back below you
      stakes: You miss.
      success: You land, reach in at the window, and step off at the next corner with the briefcase, like someone leaving a bus.
      failure: You land where it was. An awning takes some of the blame.
  passes: The engine fades among the streets. The motorcycle's owner comes back and looks at you oddly.
places:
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
