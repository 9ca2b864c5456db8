# Deeds of speed, agility and nerve at the controls. Model-written; one example to a line.

run:
  stakes:
    - You are not fast enough, and it leaves you winded and exposed.
    - You stumble at the worst moment and lose the race.
  opens: [chase, sprint, outrun, flee, dash, run after, run for, run away]
  examples: |
    run after him
    chase the thief
    sprint for the exit before it shuts
    outrun the dogs
    run for it
    flee down the alley
    make a break for the fence
    dash across the open yard under fire
    race to the platform before the train pulls out
    bolt before they can grab me
    catch up with the runaway
    give chase over the market stalls
    get to the switch before he does
    escape from the police on foot
    run away from the monster
    pelt down the stairs ahead of the fire
    lose them in the back streets at a run
    beat her to the door
    ran from the guards
    hightail it out of there
    pursue the suspect
    cut him off before he reaches the car
    outpace the collapsing tunnel
    rush to stop the countdown in time
    run him down
    take off at full speed
    scramble out before the roof comes down
    sprint through the crossfire
    dart through the gap before the shutter drops
    keep ahead of the avalanche
    take to my heels
    leg it
    tear down the corridor before the blast doors close
    go after the purse snatcher
    hoof it to the last lifeboat
    sprint to reach the child before the train does
    outsprint the guards to the wall
    make a run for the tree line
    race up the stairs to beat the lift
    book it before the cops arrive
    scarper
    dash for the departing ferry
    keep up with the fleeing spy
    get away from the pack
    chase her across the rooftops
    try to reach the gun first
    run like hell
    hurry across before the bridge lifts
    close the distance before he reloads
    flee the burning lab
    run after the car on foot
    chase the bus down the street
    sprint after the departing van
    catch up with the cyclist on foot
    race the train to the crossing on foot
    run from the motorcycles
    bolt for the subway before the drones lock on
    sprint down the pier to catch the boat
    chase the pickpocket through the bazaar
    run the length of the train before the tunnel
    race the rising water to the ladder
    beat the closing bulkhead
    hare off after the motorcade
    get to the stairwell before the guards do
    try to reach the knife before he can
    race the fire back along the corridor
    race the rising water to the stairs

jump:
  risk: minor
  stakes:
    - You come up short and land badly.
    - Your footing goes, and the ground comes up fast.
  opens: [leap, vault]
  examples: |
    jump the gap
    leap across the chasm
    vault the fence
    hurdle the barrier
    jump onto the moving train
    swing across on the chandelier
    dive through the window
    spring from balcony to balcony
    jump down onto the lorry's roof
    somersault over the laser beams
    slide under the closing door
    parkour across the roofs
    backflip off the wall
    leapt over the pit
    tumble between the guards
    swing over the ravine on a vine
    hop from crate to crate above the acid
    drop from the third floor and roll
    take a running jump at the far ledge
    leap for the helicopter's skid
    zip-line down the cable
    bound over the counter
    wall-run past the hole
    skydive onto the airship
    launch myself across the alley to the fire escape
    vault the turnstile and keep going
    leap from the bridge onto the barge
    clear the trench in one bound
    flip over the guard's head
    jump from the car to the truck
    swing from the crane hook to the deck
    cartwheel through the beams
    jump out of the second-storey window into the awning
    skid beneath the barrier
    make the jump
    jump across to the other train
    hurl myself across to the next wagon
    jump between the two boats
    leap off the moving bus
    jump over the bonnet of the car
    throw myself across the shaft
    spring from the gantry to the hovering skiff
    hurdle the market carts
    swing across the ballroom on a curtain
    dive over the laser fence
    drop from the bridge onto the coal wagon
    throw myself over the gap between the carriages

climb:
  risk: minor
  stakes:
    - A hold gives way, and you fall.
    - You get halfway, slip, and come down the hard way.
  opens: [scale, abseil, rappel]
  examples: |
    climb the wall
    scale the tower
    shin up the drainpipe
    clamber over the barbed wire
    climb down the lift shaft
    abseil from the roof
    free-climb the rock face
    scramble up the scaffolding
    haul myself up the rope
    climb the tree
    get over the high fence
    climb out of the window and up to the next floor
    rappel into the crater
    go hand over hand along the cable
    climbed the side of the building
    work my way up the chimney
    ascend the icy ridge
    climb the rigging in the storm
    shimmy up the pole
    climb onto the giant's back
    climb over the roof
    go up the side of the silo by the rivets
    work up the cliff finding holds as I go
    get onto the roof by the gutter
    lower myself down the well
    scale the chain-link fence
    haul myself up the anchor chain
    spider up the outside of the skyscraper
    climb out of the pit
    descend the crumbling shaft
    clamber up the robot's leg
    climb the mast
    climb onto the roof of the moving truck
    climb up the side of the train
    climb the crane
    work my way up the cooling tower's ladderless side
    go up the ship's side by a trailing line
    scale the monastery wall at night
    climb down the cliff to the nest

balance:
  risk: minor
  stakes:
    - You lose your balance, and there is nothing to catch you.
    - It shifts under you, and down you go.
  examples: |
    edge along the ledge
    walk the tightrope
    balance across the beam
    cross the rotten bridge
    inch over the thin ice
    keep my footing on the pitching deck
    pick my way through the minefield
    squeeze through the narrow duct
    wriggle out of the ropes
    slip my handcuffs
    contort myself between the tripwires
    walk along the top of the speeding train
    crawl across the sagging plank
    step between the pressure plates
    tread slowly across the crumbling floor
    squirm free of the net
    run along the top of the wall
    cross the gorge on the fallen log
    shuffle along the window sill twelve floors up
    stay upright as the floor tilts
    tiptoe along the crane's arm
    thread my body through the laser grid
    work my wrists free of the knots
    cross the rope bridge as it frays
    walk out on the wing of the plane

swim:
  risk: minor
  stakes:
    - The water wins, and throws you back half drowned.
    - The current takes you, and you come up choking.
  opens: [swim]
  examples: |
    swim across the river
    swim against the current
    dive down to the wreck
    swim through the flooded tunnel
    strike out for the shore through the surf
    dive in after the drowning boy
    swam under the hull
    tread water in the storm
    ford the rapids
    swim out to the boat
    swim the moat
    fight the undertow to reach her
    free-dive to the sunken car
    make for the far bank through the flood
    strike out across the flooded quarry

dodge:
  risk: serious
  stakes:
    - You move too late, and it catches you.
    - You are a heartbeat too slow, and it hits.
  opens: [dodge, evade, sidestep, dive out, dive for cover, dive behind]
  examples: |
    dodge
    duck
    dodge the bullet
    dive for cover
    duck under the swinging blade
    roll out of the way
    sidestep the charge
    jump back from the blast
    throw myself flat
    evade the missiles
    leap aside as the crate falls
    avoid the falling debris
    twist away from the claws
    weave between the shots
    get clear before it explodes
    take cover from the gunfire
    flinch away from the spray of acid
    dive behind the pillar as the turret opens up
    spring clear of the trap
    try not to get hit
    drop as the sniper fires
    jump out of the path of the truck
    ducked the punch
    lean back from the knife
    react before the ceiling lands on me
    shield myself from the shrapnel
    scramble away from the grenade
    snatch my foot away from the snapping jaws
    zigzag so that he cannot hit me
    slip the blow
    fling myself sideways from the oncoming train
    the drone opens fire on me
    a car is about to run me over
    the floor gives way under me
    bullets rake the wall and I drop
    yank my arm clear as the gears bite
    pull my head in as the shot cracks past
    throw myself behind the sofa as they open fire
    skip back from the swinging chain
    roll aside before the boot comes down
    evade the swordsman's thrust
    get out from under the falling sign
    dive off the tracks
    duck the thrown bottle
    bob and weave away from his fists
    avoid the dart that shoots from the wall
    leap out of the way of the charging bull
    dive away from the explosion
    twist aside from the laser
    get down!
    move before it hits me
    flatten myself as the blades sweep over
    jink to avoid the arrows
    recoil before the trap snaps shut
    tumble clear of the collapsing scaffold
    dodged every shot
    the shotgun blast misses me
    throw myself under the table as the window blows in
    twist out of the mech's grasp before it closes
    duck as the propeller comes round
    jump clear of the falling chandelier
    roll away from the flamethrower
    sway aside from the thrown knife
    get my head down before the shrapnel arrives
    drop flat as the boom swings over the deck
    a van jumps the kerb and comes right for me
    the pipe bursts and sprays steam at my face
    a tripwire clicks under my boot
    the scaffolding topples toward us
    he hurls a knife at me

catch:
  stakes:
    - Your fingers close on air.
    - You are an instant too late.
  examples: |
    catch the falling glass
    grab her hand before she falls
    snatch the gun off the table before he can
    catch the ledge as I drop
    grab the rope as it whips past
    swipe the detonator out of the air
    slam the button just in time
    catch the baby
    beat him to the draw
    pull the boy out of the road in time
    knock the cup from her hand before she drinks
    caught the key as it fell
    lunge for the phone before it slides off
    stick my foot in the door before it latches
    snatch the bag and go
    kick the grenade away
    intercept the throw
    grab the guttering
    stamp out the fuse before it burns down
    react first
    whip the papers off the fire
    snag the flask before it smashes
    shoot out a hand to stop the vase toppling
    grab his collar as he goes over the edge
    pluck the knife out of the air
    snatch the remote from his hand
    hit the emergency stop before the blade reaches her
    draw faster than he does
    dive to save the falling camera
    seize the reins of the bolting horse
    quickly jam the gears before they turn
    grab the test tube as it rolls off the bench
    catch the professor's wrist as the ledge crumbles
    slap the detonator from his hand before he presses it
    whip the wheel chock in before the truck rolls
    grab the kid's hood before he steps off the platform

drive:
  risk: minor
  stakes:
    - You lose control, and metal meets something solid.
    - It gets away from you, and the ride ends with a crunch.
  opens: [steer, pilot, swerve, gallop]
  examples: |
    drive through the roadblock
    lose the tail in traffic
    chase their car
    ram the van off the road
    take the hairpin at full speed
    swerve round the wreck
    do a handbrake turn
    step on the gas and outrun the cops
    weave the motorcycle between the lorries
    jump the car over the gap
    keep the truck on the icy road
    reverse down the alley at speed
    drift round the corner
    drove like a maniac to shake them
    race him to the bridge in the coupe
    steer the bus with no brakes
    run the checkpoint in the jeep
    pilot the plane through the storm
    make an emergency landing
    fly the helicopter under the bridge
    barrel-roll away from the fighters
    steer the boat through the rapids
    dock the damaged shuttle
    take the submarine through the trench
    bring the crippled airliner down safely
    outmanoeuvre the gunship
    sail through the reef
    wrestle the controls and level out
    gallop after the stagecoach
    stay on the bucking horse
    ride the stallion over the fence
    break in the wild mustang
    urge my camel through the sandstorm
    ski down the glacier ahead of them
    pilot the mech across the ruins
    put the pedal to the metal
    throw the speedboat between the piers
    take the wheel and shake off our pursuers
    fly the drone through the vents
    floor the accelerator and shake the patrol cars
    gun the engine and smash through the barrier
    open the throttle and take the bike down the steps
    pull the plane out of its spin
    put the chopper down on the moving ship
    keep the van on the road with a blown tyre
    sideswipe the limousine
    tail the sedan through rush-hour traffic at speed
    skid the car between two trams
    fly low through the gorge to lose the fighters
    take the hovercraft over the weir
    ride hard to head off the train
    jump my horse across the ravine
    guide the rocket through the asteroid field
    spin the car round and speed away
    pilot the airship between the peaks
    control the runaway carriage
    drive the getaway car
    outfly the interceptor
    hold the yacht steady in the gale
    ride the motorbike up the ramp and over the wall
    crash-land in the field
    hang on to the galloping mare and turn her
    dogfight the ace
    back the tanker out of the fire
    outdrive them on the coast road
    keep the toboggan on the track
    hold the skidding bike upright
    paddle the canoe through the white water
    throw the truck into reverse and get us out under fire
    take the corner on two wheels
    fly the cargo plane beneath their radar
    ride the elephant through the gates
    slalom the snowmobile between the pines
    bring the sub up through the ice
    shake the police cruiser in the back streets
    chase the armoured car on my motorbike
    slam it into reverse and back out through the gunfire
    keep the sled upright down the bobsleigh run

perform:
  stakes:
    - It falls flat, and the room turns cool.
    - Nobody is impressed, and they will remember you for it.
  opens: [impress, dazzle, wow, show off]
  examples: |
    impress him
    impress the crowd with a trick
    show off my juggling
    sing to win the room
    dance so well that everyone stares
    wow them with a card trick
    tell a joke to get them laughing
    play a blistering guitar solo
    dazzle her with my wit
    put on a show
    do a stunt to earn their respect
    improvise a witty toast
    make a grand entrance
    flaunt my skill at pool
    amaze the kids with a magic trick
    take the stage and bring the house down
    win them over with a quick quip
    show the gang what I can do
    perform for the judges
    spin my knife to look cool
    regale the table with a dazzling story
    impress the professor with how much I know
    audition for the band
    win the darts match with a trick shot
    belt out a ballad to win over the bar
    do a backflip to impress the recruiter
    crack wise until the guards are laughing
    show off with a fancy bit of knife work
    strut onto the dance floor and steal the show
    tell a war story to impress the veterans
    improvise a poem for the queen
    wow the boss with a snappy pitch
    hustle the table with a flashy break
    make her laugh with an impression
    impress them with my quick wit
    sing for the truckers to win them round
    do my best impression to amuse the soldiers
    play the piano to impress the scientists
    tap-dance on the bar to win the sailors' applause
    reel off baseball statistics to impress the coach
    do a wheelie to impress the gang
    give the talent scout my best number
    do my Elvis for the bikers, hoping they'll let us stay
