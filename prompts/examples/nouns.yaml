# Names of things, by whether they can be gone to, spoken to or picked up.
# Model-written; one example to a line.

place: |
  library
  police station
  docks
  harbour
  bar
  diner
  pub
  cafe
  motel
  hotel
  hospital
  church
  school
  town hall
  market
  night market
  warehouse
  factory
  airport
  train station
  bus depot
  park
  forest
  river
  beach
  cemetery
  farm
  my apartment
  home
  safe house
  newspaper office
  hardware store
  pharmacy
  gas station
  bank
  museum
  university
  morgue
  nightclub
  casino
  noodle shop
  clinic
  old mill
  town
  city centre
  village
  roof
  cellar
  basement
  kitchen
  garage
  engine room
  laboratory
  alley
  sewers
  bridge
  mountains
  caves
  headquarters
  Chicago
  Main Street
  pawn shop
  junkyard
  barracks
  temple
  bowling alley
  laundromat
  radio station
  sheriff's office
  her house
  camp
  hangar

fixture: |
  window
  door
  desk
  table
  counter
  wall
  corner
  chair
  sofa
  bed
  fireplace
  shelf
  cabinet
  car
  truck
  van
  machine
  console
  terminal
  piano
  statue
  fence
  gate
  stairs
  other side
  far end
  edge
  middle of the room
  tree
  lamp post
  safe
  fridge
  sink
  body
  crate
  engine
  generator
  booth
  sleep
  work
  front
  back
  left
  floor
  puddle
  phone box

person: |
  bartender
  waiter
  waitress
  clerk
  janitor
  nurse
  doctor
  policeman
  cop
  guard
  manager
  shopkeeper
  passer-by
  stranger
  old man
  young woman
  kid
  taxi driver
  librarian
  priest
  neighbour
  receptionist
  mechanic
  fisherman
  farmer
  reporter
  local
  worker
  vendor
  owner
  sailor
  engineer
  scientist
  porter
  beggar
  cook
  barman
  sheriff
  witness
  attendant
  fixer
  dealer
  customer
  pharmacist
  teacher
  bystander
  boss
  pilot
  soldier
  cashier

weapon: |
  gun
  pistol
  rifle
  shotgun
  revolver
  machine gun
  rocket launcher
  grenade
  sword
  katana
  dynamite
  bomb
  ammunition
  crossbow
  laser cannon
  flamethrower
  body armour
  explosives
  dagger
  sniper rifle

prize: |
  gold bars
  diamond
  million dollars
  cash
  money
  jewels
  master key
  keycard
  key
  keys
  password
  secret plans
  antidote
  cure
  evidence
  confession
  magic wand
  treasure
  access codes
  badge
  artifact
  jetpack
  wallet
  documents
  passport

gear: |
  rope
  torch
  flashlight
  crowbar
  hammer
  wrench
  map
  radio
  camera
  knife
  fire extinguisher
  first-aid kit
  toolbox
  lantern
  blanket
  notebook
  book
  photograph
  letter
  file
  envelope
  binoculars
  shovel
  thermos
  sandwich
  trophy
  tape
  helmet
  batteries
  phone
  bag
  snapshots
  card
  uniform
  mask

oddment: |
  stone
  rock
  pebble
  stick
  branch
  brick
  handful of dirt
  sand
  leaf
  scrap of paper
  pen
  pencil
  napkin
  newspaper
  leaflet
  empty bottle
  tin can
  piece of string
  nail
  shard of glass
  matchbook
  cup
  paperclip
  piece of wire
  rag
  flower
  chunk of rubble

habit: |
  seat
  look
  breath
  deep breath
  sip
  drink
  nap
  shower
  break
  moment
  photo
  picture
  walk
  step
  taxi
  bus
  train
  stairs
  lift
  cover
  time
  chance
  bow
  notes
  coat
  hat
  jacket
  gloves
  cigarette
  hand
  hug
  smile
  word
  quiet
  watch
  bite
  rest
