# What makes a deed easy, hard or neither: scenes, and deeds that name their own circumstances.
# Model-written; one example to a line.

easy: |
  The door is flimsy plywood
  The lock is cheap and old
  The wood is rotten and the hinges are loose
  It is already half open
  The latch is a simple hook
  The bolts have nearly rusted through and crumble at a touch
  It is light and has good handles
  The box is small and almost empty
  It is on wheels and the floor is level
  The wall is low, with plenty of handholds
  A sturdy ladder leans against it
  The slope is gentle and dry
  There is a knotted rope to hold
  The gap is barely a stride
  The plank is wide and steady
  The water is calm, warm and shallow
  The current is slow
  The guard is fast asleep
  The sentry is dozing over a magazine
  He is distracted by the ball game on the radio
  She has her back turned and headphones on
  They are all drunk and singing
  Nobody is paying any attention
  The place is deserted
  Loud machinery covers any noise
  Thick carpet muffles every step
  There are deep shadows and plenty of cover
  Fog hides you from the watchers
  The cameras are switched off
  The old watchman is deaf and half blind
  You have all the time in the world
  There is no hurry and nobody about
  You have hours to spare
  You have the proper tools and good light
  The manual lies open beside you
  You have a fully equipped workshop
  The laboratory is modern and well stocked
  The wires are clearly labelled
  The design is a textbook one that you trained on
  You have done this a hundred times
  The password is on a sticky note
  The system is outdated and unpatched
  It still has the factory settings
  She already likes you
  He is an old friend
  She trusts you completely
  He is eager to help
  They are in a generous mood
  It costs him nothing
  She wants the same thing as you
  He is gullible and believes anything
  The clerk is bored and does not care
  He is new on the job and unsure of himself
  Your papers are in order and you wear the right uniform
  They are expecting someone just like you
  He is a coward and already trembling
  The boy is timid and on his own
  You outnumber him five to one
  He is unarmed and cornered
  The crowd adores you
  The audience is friendly and cheerful
  He is slow, fat and out of breath
  She is hobbling on a twisted ankle
  You have a long head start
  The road is straight, dry and empty
  Your car is far faster than theirs
  The weather is clear and still
  It is broad daylight
  The target is large, close and standing still
  It is at point-blank range
  You have a steady rest and a scope
  You see it coming from far away
  It moves slowly and clumsily
  There is plenty of room
  The tracks are fresh in soft mud
  The room is small, tidy and bare
  It is lying in plain sight
  Everything is neatly indexed
  They are talking loudly a few feet away
  The wound is shallow and clean
  The dose is tiny and diluted
  You are wearing a good mask
  The cipher is a child's substitution
  It is common knowledge
  He is a terrible liar and blushes
  He is frail and half your size
  He is tied to a chair
  Your friends are there to help
  The horse is docile and well trained
  The fault is just a loose wire
  It is your home town and you know everyone
  You are rested and fresh
  His coat hangs open on the chair
  The glass is thin and cracked
  A single elderly caretaker is on duty
  The bag is unzipped and unattended
  He has a famously short temper and is easy to bait
  It is only a faint, distant noise
  You were warned and are ready for it
  The runway is long and well lit
  It is a toy, made of tin
  It is held by a bit of string
  He has been hoping that someone would ask
  The fence comes up to your waist
  It is an amateur job, with an hour on the timer
  She is lonely and glad of company
  They have no reason to doubt you
  It is a basic consumer model
  You have a clear original to copy
  It drifts down gently within reach
  climb the low garden fence
  kick in the rotten shed door
  sneak past the sleeping drunk
  pick the cheap lock with my full kit, taking my time
  lift the empty crate
  jump the narrow ditch
  lie to the gullible child
  threaten the terrified little clerk
  shoot the barn door from three paces
  chase the wheezing old man
  swim the still pond
  persuade my best friend to do a small favour
  hack the ancient unsecured terminal
  fix the simple fault with the right spare part
  search the tiny cupboard in good light
  dodge the slow, clumsy swing
  follow the oblivious tourist
  drive along the wide empty highway
  charm the smitten admirer
  break the thin twine
  steal from the dozing passenger
  catch the ball tossed gently to me
  bandage the small cut with a first-aid kit
  cross the broad solid beam
  hide in the dense bushes at night
  impress the easily pleased children

hard: |
  The door is reinforced steel
  The lock is a top-grade security model
  It is solid oak, barred and bolted
  It has been welded shut
  The vault is state of the art
  The chain is as thick as your wrist
  It weighs half a ton
  It is huge, and wedged tight under the rubble
  The wall is sheer, smooth and very high
  The stone is slick with rain and ice
  It is topped with razor wire
  There is an overhang and nothing to grip
  The gap is enormous, with no run-up
  The ledge is inches wide and crumbling
  A gale is blowing
  The river is in flood and freezing
  Huge waves break on the rocks
  The guards are alert and looking for you
  Dogs patrol the grounds
  Floodlights cover every inch and there is no cover
  The floor is creaky and the house is dead silent
  The gravel crunches at every step
  Cameras and motion sensors watch the hall
  He is staring right at you
  The alarm has already been raised
  A dozen soldiers stand watch
  You have only seconds
  The timer shows ten seconds
  They are hammering on the door behind you
  Someone will be back at any moment
  You have no tools but a bent nail
  Your hands are numb and shaking
  It is pitch dark and you work by touch
  Smoke fills the room and stings your eyes
  You are under heavy fire
  The design is unfamiliar and booby-trapped
  The wires are all the same colour
  Half the parts are missing and the rest are burnt
  The encryption is military grade
  An AI actively hunts intruders
  She hates you
  He has sworn never to help you
  She caught you lying once already
  He would lose his job and his pension
  It would put her family in danger
  They are hostile and suspicious
  He is a veteran detective who has heard it all
  She is paranoid and checks everything twice
  He knows the real man personally
  He has strict orders to admit no one
  You are covered in blood and have no papers
  He is incorruptible
  He is a hardened killer who fears nothing
  She has six armed bodyguards
  He is more afraid of his boss than of you
  The crowd is booing and angry
  The critics are jaded and have seen the best
  He is a champion sprinter with a big lead
  You are wounded and limping
  You are carrying a heavy load
  The road is icy, with hairpin bends
  The brakes have failed and a tyre is blown
  The storm is violent and visibility is nil
  The target is tiny, distant and moving fast
  It is eight hundred yards in a crosswind
  He is using a hostage as a shield
  It comes without warning, from behind
  It is blindingly fast
  There is no room to move
  The trail is weeks old and washed out by rain
  The warehouse is vast and in chaos
  It was hidden by an expert
  The records are unsorted, and many are burnt
  They whisper on the far side of a roaring engine room
  The artery is severed and he is fading fast
  The dose is massive and concentrated
  You have no protection at all
  The language has been dead for three thousand years
  Only a handful of scholars have ever heard of it
  She is a trained spy with a perfect poker face
  He is a giant, twice your weight
  He is a master swordsman in full armour
  You are alone and outnumbered
  The animal is wild and terrified
  You are a stranger here and do not speak the language
  You are exhausted and have not slept for days
  It is chained to his wrist
  The glass is bulletproof
  Elite troops guard it day and night
  She keeps a hand on it at all times
  He is icily calm and disciplined
  The building is on fire and coming down
  The deck is pitching wildly
  Both engines are out
  It is the worst thing you have ever seen
  The fence is twelve feet high and electrified
  Your face is on every wanted poster
  You killed his brother
  You have only glimpsed the original once
  Your hands are tied behind your back
  It is already almost out of reach
  climb the sheer glass tower in a storm
  kick in the armoured bank door
  sneak past a dozen alert guards in daylight
  pick the high-security lock in the dark with seconds left
  lift the loaded lorry
  jump the vast gorge with a broken ankle
  lie to the suspicious veteran interrogator
  threaten the crime lord among his gunmen
  shoot the coin at two hundred yards from a moving car
  chase the motorbike on foot
  swim the raging torrent in armour
  persuade my sworn enemy to risk his life
  hack the military mainframe while being traced
  fix the shattered engine with no tools under fire
  search the whole ruined library in two minutes
  dodge the point-blank burst while tied up
  follow the wary spy who is watching for a tail
  drive down the mountain blind with no brakes
  charm the furious judge who despises me
  break the thick steel chain bare-handed
  steal from the watchful captain in full view
  catch the arrow in mid-air one-handed
  operate by candlelight with a penknife
  cross the greasy wire in high wind
  hide in the bare floodlit yard
  impress the sneering experts

usual: |
  climb the wall
  kick in the door
  sneak past the guard
  pick the lock
  lift the crate
  jump the gap
  lie to the clerk
  threaten the man
  shoot the thug
  chase the thief
  swim the river
  persuade her to help
  hack the terminal
  fix the engine
  search the office
  dodge the blow
  follow the suspect
  drive after them
  charm the receptionist
  break the chain
  steal his keys
  catch the bottle
  treat the wound
  cross the beam
  hide behind the boxes
  impress the crowd
  defuse the bomb
  punch him
  attack the creature
  run for the exit
  crack the safe
  forge a pass
  analyse the sample
  resist the poison
  keep my nerve
  tell the officer we are reporters
  force the window open
  listen at the door
  ask around about the ship
  see if she is lying
  tackle the driver
  decode the message
  bribe the doorman
  land the plane
  convince the doctor to let us see the file
  creep down the corridor to the lab
  smash the crate with a crowbar
  You are in an office
  A guard stands at the gate
  There is a door at the end of the hall
  It is evening in the city
  The door is locked
  A man sits behind the desk
  You are at the docks
  The car is parked outside
  A wall runs round the yard
