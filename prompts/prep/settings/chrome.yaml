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
clock: 8
finale: {accuse: easy, sure: easy, blind: standard, last: standard}
stock: {bystander: bystander, goon: ganger, heavy: enforcer}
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
