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
clock: 5
finale: {accuse: hard, sure: hard, blind: desperate, last: desperate}
stock: {bystander: bystander, goon: guard, heavy: commando}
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
