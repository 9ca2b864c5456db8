knacks:
  force: {using: strength}
  climb: {using: strength}
  endure: {using: body}
  press: {using: combat}
  nerve: {using: fear}
  run: {using: speed}
  drive: {using: speed}
  sneak: {using: speed}
  lock: {using: speed}
  dodge: {using: reflex}
  charm: {using: intellect}
  lie: {using: intellect}
  search: {using: intellect}
  study: {using: intellect}
  tech: {using: intellect}
  horror: {using: sanity, options: {horror: true}}
clock: 10
finale: {accuse: easy, sure: easy, blind: standard, last: standard}
stock: {bystander: bystander, goon: ganger, heavy: guard}
plots: {strange: 3, heist: 2, vanishing: 2}
frame: New Los Angeles, <in the ninth week of rain|on a night with a smog warning|three days before the rent is due>.
behind: $heavy is leased by the hour, and something else has started to use the implants in between.
words:
  backer: [Halcyon Mutual, the Ouro-Baptiste Combine, Kindred Biologics]
  apparatus: [a wetware choir, a cortical broadcast array, a dream compiler]
  thing: [the ghost drive, the founder's backup, the prototype spine]
  vehicle: [a driverless black van, an unmarked ambulance]
  law: [the contract police, precinct subscription services]
  goons: [the Ninth Street Teeth, the repo crew]
  money: [a year without debt, forty thousand in clean credit]
  when: [Tuesday night, the night of the brownout]
goon: {name: Ganger, role: street muscle with rented eyes, one: a ganger with rented eyes steps, many: gangers with rented eyes step}
heavies: [repossession agent with a secondhand face, security contractor who does not blink]
notables: [clinic owner, debt broker, block councillor, feed celebrity, compliance officer, fixer, street preacher, water baron]
subjects: [implant tuner, claims auditor, memory editor, data courier]
creature:
  name: the stray
  stock: aberration
  spoor: [Every cable in reach has been pulled out and sucked dry., The screens it passed are all still showing one wet eye.]
  looks: ["It is meat and cable in about equal parts, and an advert is still playing under its skin.", "It has been built out of spare limbs, and they have not all agreed to it."]
air:
  - An advert calls you by a name you have not used in years.
  - Warm rain finds its way in, tasting of batteries.
  - A drone hangs overhead, deciding whether you are worth reporting.
codas:
  - Control closes the file, and bills you for the call.
  - That night your implants update themselves. The notes say only THANK YOU.
  - The rain keeps on. The rent is still due.
names:
  capsules: [Restwell Stack Nine, the Honeycomb]
  servers: [the Coldwater data haven]
  hospital: [the Second Chance clinic, Saint Jude's Pay-As-You-Go]
  market: [the Underpass night market]
  bar: [the Dead Pixel, Mama Oyelaran's noodle bar]
  docks: [the San Pedro seawall]
  station: [Union Maglev]
  office: [the ninetieth floor of Meridian Tower]
  works: [the Vernon protein works]
  laboratory: [the Lazarus wet lab]
  church: [the Church of the Last Upload]
  hotel: [the Hotel Anhedonia]
signature:
  words: horror|scary|creepy|nightmare|frighten\w*
  text: A dead courier is sitting against $cover. The implants have not been told. The head turns to you, and the jaw starts trying to deliver its message.
  goal: Get the dead courier's message
  notes: $heavy killed the courier and could not find the off switch. It will hand over what it carries to anyone who holds its hand and listens.
  ways:
    listen:
      action: Take its hand and hear it out
      phrases: [listen to the corpse, accept the delivery, hold its hand, let it speak]
      using: horror
      risk: none
      why: It is using the voice of someone you miss
      stakes: You break away before the end.
      success: It thanks you for your custom. The chest opens like a letterbox, and then, at last, it is only dead.
      failure: It gets to the part about you, and you tear loose. It marks the delivery refused, and burns from the inside.
    cut:
      action: Cut the package out of it
      phrases: [open the body, hack the implants, pull the storage, shut it down]
      using: tech
      why: It keeps trying to help
      stakes: It defends the package.
      success: It holds the flap open for you. Inside is a sealed sleeve, still warm.
      failure: The hands close on your wrists until something gives. Then it burns, package and all.
  passes: The courier announces that nobody was home, stands up, and walks into the traffic.
places:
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
