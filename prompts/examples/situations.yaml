# Scenes, by what they threaten or put in the way.
# Model-written; one example to a line.

dodge: |
  A truck is hurtling toward you
  The sniper squeezes the trigger
  A grenade lands at your feet
  The ceiling is coming down
  He swings an axe at your head
  The turret swivels and opens fire
  A blade springs from the wall
  The gas main explodes
  A crate drops from the crane above you
  The creature lunges, claws out
  Bullets tear through the window
  The catwalk collapses under you
  A drone dives at you, guns blazing
  The thug throws a punch
  A jet of flame shoots down the corridor
  Rocks tumble down the slope at you
  A cable snaps and the load swings at you
  A car jumps the pavement toward you
  The gunman raises his weapon and shoots
  The floor drops away
  A blade whips at your throat
  An arrow hisses out of the trees
  A knife comes spinning at you
  A dart flies from the shadows
  A bottle sails toward your head

fear: |
  A mangled body hangs from the hook, still twitching
  Something shrieks in the dark right behind you
  The room is heaped with rotting corpses
  Your friend is torn apart in front of you
  You have been alone in the black tunnel for days
  The killer whispers what he will do to you
  Maggots pour from its mouth
  A hand grabs your ankle from under the bed
  The monster rises, dripping, and roars
  Blood and entrails cover the walls
  The lights die and the scratching comes closer
  He presses the barrel to your forehead and counts
  A horrible face slams against the glass
  You are buried alive
  The surgeon's victims are stitched together and weeping
  The creature that killed the others looks straight at you
  Something is moving inside the coffin
  A child's voice giggles from the drain
  The corpse opens its eyes
  The dolls all turn their heads
  You hear your partner being eaten in the next room
  A wet shape unfolds from the ceiling
  The walls are hung with skins

madness: |
  The stairs lead back to where they began, upside down
  Your reflection speaks before you do
  Time runs backwards and the rain falls up
  Voices in the static know your thoughts
  The room is larger inside than out, and the angles are wrong
  Your memories belong to somebody else
  The sky opens like an eye
  Everyone in the street says the same word at once
  The symbols crawl and rearrange themselves
  A presence pushes into your mind and gives orders
  The world glitches and repeats
  You see your own corpse, and it waves
  The hypnotist's voice drags at your will
  The thing has a shape that cannot exist
  The walls melt into colours that have no name
  Your dead mother calls from the machine, in tomorrow's voice
  The picture shows a shape with too many sides to exist
  The screen shows a pattern that hurts to understand
  You can hear colours and the floor is thinking
  The same minute happens again and again
  The advert speaks your secret name and space bends round it
  The door opens on the room you are standing in
  The body on the table has your face
  Your double smiles at you from across the room
  The photograph shows you, eighty years ago

poison: |
  Green gas hisses from the vents
  The drink was drugged
  The needle pumps something into your neck
  The bite is already swelling and black
  The air is thick with spores
  The plague ward is full of coughing patients
  It has been two days since your last fix
  The counter screams with radiation
  Toxic sludge soaks through your clothes
  A worm burrows under your skin
  The meat was tainted
  A venomous sting sinks into your arm
  The virus is in your bloodstream
  Chemical fumes burn your lungs
  The sedative is taking hold
  Whatever was on the dart is creeping through your veins
  The toxin is numbing your legs
  A yellow cloud rolls down the tunnel
  Your implant is leaking into your blood
  The cravings are clawing at you
  The water was contaminated

safe: |
  You are at home, and all is quiet
  The door is unlocked
  It is a calm afternoon in the cafe
  You have the key
  Nobody minds, and there is no danger
  You are among friends at the safe house
  The shop is open for business
  It is your own car
  The street is peaceful
  He is happy to tell you
  You were invited, and are expected
  The fight is over and the place is secure
  You are in your hotel room
  It is an ordinary day at headquarters
  The library is open to the public
  You are relaxing between jobs
  The bar is quiet and the barman friendly
  It belongs to you
  The path is flat and well lit
  It is lying on the table, free to take
  Rain patters on your kitchen window
  The market is busy and cheerful
  The night is dark and you are by the campfire
  The waiting room is dull and quiet
  Neon glows over the noodle stand
  It is a sturdy public footbridge

locked: |
  The door is locked and you have no key
  It is padlocked
  The safe is shut and you do not know the combination
  A keypad seals the hatch
  The gate is chained and locked
  The drawer is locked

stuck: |
  It is jammed solid
  The hatch has rusted shut
  It is nailed shut
  Rubble blocks the way
  It weighs as much as a car
  The door is barricaded from the other side
  Something massive is pushing from the other side
  It has been welded in place
  It is pinned under a fallen beam

watched: |
  Guards patrol the corridor and you must not be seen
  A sentry watches the only way in
  The area is off limits and under surveillance
  The creature is asleep across the doorway
  Searchlights sweep the yard
  They are hunting for you, room by room
  The owner is watching it like a hawk

precarious: |
  The only way over is a rotten plank above a long drop
  The ledge is narrow and crumbling
  The ice is thin and cracking
  The bridge sways, with half its boards gone
  The field is mined
  The roof is steep and slick

unwilling: |
  He refuses to talk
  She has been ordered to let nobody in
  He is hostile and wants you gone
  She is too frightened to say anything
  The records are confidential and the clerk is a stickler
  He does not trust you and wants paying

other: |
  A guard stands by the gate
  The wall is twelve feet high
  The engine is dead
  The thief is getting away
  The crowd waits for the show
  The terminal shows a login prompt
  The bomb is ticking
  The river is wide
  The suspect sits across the table
  The office is full of filing cabinets
  Two cars are on your tail
  The inscription is in an old script
  She is bleeding badly
  He is drunk
  The lock is a cheap one
  It is raining hard
  The sample sits on the bench
  The bandits block the road
  You are in a warehouse at night
  The footprints lead into the forest
  The foreman is busy with his clipboard
  It is a long way down
  He is twice your size
  The lab has been wrecked
  You have ten minutes
