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
  The trellis is as good as a staircase
  Iron rungs are set into the brick every foot
  It is a garden wall, chest high
  The two balconies are an arm's length apart
  You have a long run-up and a soft landing
  It is a balsa-wood prop
  It is an aluminium stepladder
  A child could carry it
  It is a hollow bedroom door with a privacy catch
  Termites have been at the frame
  It is a diary lock
  Nobody will be back until next week
  The night porter is snoring behind his paper
  A brass band is rehearsing next door
  The lamps are out and there is no moon
  The yard is a maze of stacked barrels
  The cellar is dark and cluttered with furniture
  The station is packed and he is reading as he walks
  He is singing, eyes shut, with the wallet half out
  You pulled her son out of the river last spring
  He is in your debt and glad to repay it
  She has a dozen and would not miss one
  He was about to suggest it himself
  It is her first day and nobody has told her anything
  He barely glances up from his crossword
  You have the lanyard, the clipboard and the van
  The old dear believes whatever she reads
  The lad is sixteen and close to tears
  He jumps at his own shadow
  She has everything to lose and knows your reputation
  They are your own fans and the wine is flowing
  The children have never seen a conjuror
  She has been smiling at you all evening
  He is eighty and uses a stick
  He is weighed down with shopping and wearing slippers
  The shutter has only just begun to creep down
  It trundles toward you at a crawl, horn sounding
  He telegraphs the punch like a drunk
  It floats down like a feather, right beside you
  You have an operating theatre and a trained team
  The ambulance is parked beside you, fully stocked
  It is a graze
  The diagram is printed inside the lid
  It is a kitchen timer and two wires
  The admin is still logged in
  It is a cafe's guest network
  A belt has slipped off, and you have a spare
  You are in your own garage with the radio on
  The drawers are alphabetical
  There is one desk, with one drawer
  Fresh snow shows every step
  The window is open and they are shouting
  He fills the doorway, six feet off, not moving
  You are prone, rested, with no wind
  The motorway is deserted and you have a sports car
  The sea is like a millpond
  It is twenty yards, and you can touch the bottom
  The sky is clear and the tower is talking you down
  The mare is an old riding-school plodder
  The walkway has rails on both sides
  Each letter is just shifted by one
  It was on the front page all week
  You have a pure sample and the best instruments
  His ears go red whenever he fibs
  You have her signature in front of you and all afternoon
  He is a skinny clerk who has never been in a fight
  He has his back to you and his hands full
  You grew up on these streets
  You caught only a whiff, outdoors
  It is a rubber mask in a lit room
  It is a village fete with one volunteer on the gate
  The rope is old washing line, loosely tied
  There is a crowbar to hand and plenty of leverage
  The dog is ancient and knows you
  Conditions are perfect
  It is simple, slow and safe
  He is relaxed, careless and tired
  It is weak, thin, worn and loose
  It is near, short and low
  They are kind, curious and open-minded
  A colleague holds the lamp and passes you tools
  You rehearsed this all week
  The owner is away on holiday
  scramble up the knotted rope in the gym
  hop the little gap between the barges
  sneak by the guard while he is glued to the television
  slip past the napping clerk on thick carpet
  shadow a daydreaming student through the busy fair
  outrun the overweight cook
  race the toddler to the gate
  copy the stamp carefully with the real one beside me
  shove the empty pram aside
  break the cardboard-thin panel
  talk my doting aunt into lending me a fiver
  fool the sleepy, tipsy doorman
  scare the nervous schoolboy
  pick the rusty shed padlock at leisure
  shoot the parked truck from across the street
  catch the balloon drifting past my face
  swim across the quiet canal
  fix the dripping tap with my full toolbox
  search the single neat drawer
  duck the lazy slap
  steer round the cone at walking speed
  lift the purse from the unconscious drunk
  hide in the unlit attic among the trunks
  calm my slightly worried friend
  decode the simple note with the key in hand
  land on the wide runway in sunshine
  It is about two feet across
  It is four feet high
  It is five paces away
  It weighs ten pounds
  There is one of them
  You have three hours
  The fence is rusty, drooping and full of holes
  He is pale, stammering and looking for a way out
  The music is deafening and everyone is dancing
  A thunderstorm drowns every sound
  She left a trail of paint across the floor
  It only needs a new fuse, and you have a box of them
  He is your godfather and adores you
  He takes money from anyone and is deep in debt
  You have just saved their village
  You have just bought the whole bar a round
  He has a heavy limp and a smoker's cough
  He is a pensioner pushing a trolley
  You get a long, loud warning
  It rolls along slowly, far off
  It is only mirror writing
  It is a light wooden plank
  Her every feeling shows on her face
  The corridor is unlit and full of alcoves
  The office is dark and everyone has gone home
  You know most of the code already
  The gate swings on a counterweight
  He is yawning at the end of a long night
  It is a harmless, familiar thing
  You are sober, calm and well prepared
  The target is lit by a street lamp and standing still
  There is a soft haystack below
  The shore is a few strokes away
  The crowd is thick and nobody looks twice at you
  She has asked you for help before and knows you are honest
  The request is small and reasonable
  cross the empty hall while the staff are at lunch
  trace the signature slowly from a good copy
  hit the bottle at arm's length
  open the safe with the combination half known
  climb to the low balcony on a fine day
  look through the one small suitcase
  A passing train drowns out every sound
  Loud machinery covers any noise you make
  Thunder masks your footsteps
  The band is playing loudly enough to cover anything
  You are in a hospital
  You are in a proper surgery
  You are in a workshop
  You are in a quiet laboratory
  The road is empty
  The streets are deserted at this hour
  It is only a mouse
  A moth brushes your face
  It is just a stray cat
  It is about two feet
  It is a metre across
  It weighs twenty pounds
  He owes you his life
  She already half believes it
  He is new and eager to please
  He hates his employer
  She is badly paid and needs the money
  You grew up here
  You have the blueprints
  The carpet is thick
  The mud holds every print
  He has a limp
  She is weighed down with shopping
  It is a consumer model from ten years ago
  Nobody is due back until Monday
  You are wearing the right uniform
  The wind is at your back
  You saw it coming a long way off
  The dose was tiny
  It is written in plain block capitals
  His hands shake and he cannot meet your eye
  Your friends are right beside you
  It is made of wicker
  The other car is a loaded milk float
  It only needs a small adjustment
  He keeps stumbling
  They are driving an old delivery van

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
  The face is polished granite, streaming with meltwater
  Ninety feet of glass rise without a seam
  The mortar comes away in your fingers and the top is out of sight
  Six lanes of traffic separate the two buildings
  You must do it from standing, onto a wet rail
  It is a cast-iron boiler full of water
  It is a marble column with a floor resting on it
  Four men failed to budge it this morning
  It is a ship's bulkhead, dogged from the other side
  Three deadbolts go into concrete
  It is a Swiss time lock with relockers
  The patrol passes every forty seconds
  Two marines face the door, rifles ready
  You could hear a pin drop, and the floor is littered with cans
  It is noon on a salt flat
  The hall is empty, tiled and brightly lit
  There is not so much as a bush for a mile
  The lane is deserted and he stops at every window to look back
  It is in a zipped inner pocket and he is a former pickpocket
  You put her son in prison last spring
  You cheated him last time and he has not forgotten
  It is all she has left of her husband
  He would be shot for agreeing
  She wrote the staff list herself
  He telephones to confirm every visitor
  You are in pyjamas and handcuffs
  The inspector has your file open in front of him
  The sergeant has been tortured by experts and laughed
  He has twenty friends in the room, all armed
  She has nothing left to lose and thinks you are a joke
  It is a funeral, and they blame you
  They are professional magicians, waiting for you to slip
  She is in mourning and loathes your kind
  She runs marathons and is already at the corner
  They are greyhounds, and you are in heels
  The shutter is a foot from the floor and dropping
  It is on you before you hear it, in a tunnel with no verge
  Three of them fire at once from ten feet
  It is greased, spinning, and a room away
  You have a spoon and a bootlace, in a ditch, at night
  The boat is rolling and the only light is a match
  There are five holes and you cannot find them all
  It has mercury switches and a decoy circuit
  The maker has killed three disposal men
  It is air-gapped, and locks for good after one wrong try
  It is the central bank's core, with black ICE
  The block is cracked and the nearest part is a continent away
  You are hanging under it, in flight, in hail
  A flood has pulped the archive and the lights have failed
  There are nine floors and the cleaners have been
  A herd has been driven over the rock since
  They murmur behind double glazing, next to a waterfall
  She is a speck on a galloping horse at dusk
  You are swinging from a rope with blood in your eyes
  You have a milk float, and they have a helicopter
  The tide is ripping through the rocks in the dark
  It is two miles, in January, in boots
  A wing is on fire and the strip is a jungle clearing
  The stallion has never been saddled and smells smoke
  The pipe is a hand wide, oily and shaking
  It is a one-time pad and half the page is missing
  It was struck from every record a century ago
  You have a contaminated smear and a magnifying glass
  He is wearing a mask and speaks through a machine
  The paper is watermarked and the official is drumming his fingers
  He is a prizefighter, and he saw you coming
  She holds the high ground with a longer blade
  You arrived an hour ago and the locals hate outsiders
  You got a lungful in a sealed room
  It is wearing your mother's face and you are alone
  It is a nuclear base on lockdown
  They are steel manacles, fitted by a professional
  You have only your fingertips and one good arm
  The dogs are starved and have your scent
  Everything is against you
  It is complex, fast and lethal
  He is tense, vigilant and sharp
  It is strong, thick, new and tight
  It is far, long and high
  They are bitter, stubborn and fanatical
  Someone is screaming in your ear and shaking your arm
  You have never seen one before
  The owner is in the next room with a shotgun
  scramble up the frayed rope one-handed in a hailstorm
  leap the huge gap between the speeding trains
  sneak by the guard while he sweeps the room with his torch
  slip past two watchful dogs on loose gravel
  shadow a trained agent across an empty car park
  outrun the horsemen with a child on my back
  race the cheetah with a bullet in my leg
  copy the stamp from a vague memory as the officer approaches
  shove the loaded freight wagon uphill
  break the foot-thick blast door
  talk the miser who hates me into giving up his fortune
  fool the head of security who hired everyone here
  scare the decorated commando in front of his squad
  pick the vault lock with a hairpin while the alarm rings
  shoot the swerving biker through smoke from a mile off
  catch the dart flying past in the dark
  swim across the stormy strait with my hands bound
  fix the reactor with chewing gum as it melts down
  search the entire landfill before dawn
  duck the sniper's bullet with no warning
  steer through the pile-up at ninety on black ice
  lift the purse from the alert duchess between her guards
  hide behind a lamp post at midday
  calm the raving gunman whose wife I shot
  decode the alien signal with no reference
  land on the pitching carrier at night with no instruments
  It is about thirty feet across
  It is sixty feet high
  It is half a mile away
  It weighs six hundred pounds
  There are fifteen of them
  You have three seconds
  The fence is new, taut and angled outward
  He is smiling, safe behind bulletproof glass
  The ward is hushed and the matron misses nothing
  Dry leaves cover the ground and the night is still
  She crossed bare rock a week ago
  It has been crushed flat and left in the sea
  He is your rival and wants to see you ruined
  He is a zealot, and his superior is standing beside him
  You have just burned their harvest
  You have just insulted their queen
  He is young, fit and fresh, and you are wading through snow
  He runs like an athlete and knows every alley
  It is right on top of you, and there is nowhere to go
  It comes round the bend at eighty, a yard away
  It is smudged, torn, and in a script nobody reads
  It is a steel joist under tons of brick
  Her face is a surgical blank
  The corridor is straight, white and glaring
  The office is full of people at their desks
  You have no idea of the code and sirens are closing in
  The gate has seized solid
  He has been told to expect someone like you
  It is monstrous, and far beyond anything you have met
  You are drugged, dizzy and bleeding
  Only a sliver of the target shows behind cover
  There are spikes a hundred feet below
  The shore is out of sight
  You are the only stranger in the room and all eyes are on you
  She thinks you murdered her friend
  The request is outrageous and illegal
  cross the hall full of armed police
  dash off the signature unseen with the teller watching
  hit the bottle from a speeding boat in fog
  open the safe blind while the guards break in
  climb to the twentieth floor in sleet with one arm
  look through ten thousand crates in the dark
  It is about fifteen feet
  It is five metres across
  It is twenty feet to the other side
  It is four hundred yards away
  It is market day and the lanes are jammed with stalls
  It is rush hour downtown
  A parade fills the street
  The floor is covered in dry leaves and gravel
  Every board creaks
  It is so quiet you could hear a pin drop
  The thing that killed the others is just outside
  His boss is watching
  She was fooled this way last month
  He knows the real inspector personally
  She would lose her job for it
  He has nothing left to lose
  She is a professional poker player
  It was installed last week
  It was custom built by a paranoid expert
  You have never seen one like it
  The labels are in a script you cannot read
  Someone has already cleaned the place
  The trail is a week old
  You have not slept in two days
  Your fingers are numb
  You are carrying a child
  The sun is in your eyes
  Your back is turned when it comes
  It was a triple dose
  Half the pages are burnt
  You are in a ditch with a penknife
  He is half your age and knows these streets
  It is made of granite
  The other car is a police interceptor
  You are dressed all wrong for the place
  You look like a tramp among the guests
  Nobody is coming to help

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
