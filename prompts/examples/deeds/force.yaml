# Deeds of strength and violence. Model-written; one example to a line.

smash:
  risk: minor
  stakes:
    - It is no good, and the impact jars you to the bone.
    - It does not give, and the racket carries a long way.
  opens: [smash, bash, pry, prise, wrench, rip, batter, break down, kick in, kick down, force open, bend]
  examples: |
    kick the door in
    kick down the door
    break it down
    shoulder the door until the bolt gives
    smash the padlock with a brick
    bash the crate open
    ram the gate with a bench
    force the window with a crowbar
    prise the boards off the doorway
    rip the grille out of the wall
    tear the panel off with my bare hands
    punch through the plasterboard
    snap the chain
    bend the railings apart
    lever the hatch open
    wrench the rusted valve round
    batter the barricade to splinters
    take a sledgehammer to the console
    chop through the door with the fire axe
    bust out of the handcuffs by brute strength
    yank the cable out of its housing
    throw my whole weight against the jammed door
    crush the device in my fist
    broke the lock off
    tore the shutter down
    force the lift doors apart
    stomp on the grate until it caves
    barge straight through the fence
    jimmy the boot open with a steel bar
    pull the bars out of the window
    wreck the machine
    shatter the reinforced glass
    burst my ropes
    break down the wall
    hack through the planks with a hatchet
    twist the handle until the lock snaps
    charge the locked door
    rip the turret off its mount
    muscle the seized wheel until it turns
    kick out the windscreen
    lower my shoulder and hit the cellar door at a run
    wedge a pipe behind the bars and pry
    hammer at the hinges with a rock until they shear
    rip the chained gate open
    put my elbow through the car window
    drive the pick into the brickwork
    heave on the stuck hatch until it pops
    bash the control box to pieces
    kick the rusted grate loose
    force my way through the boarded window
    crack the strongbox open with a maul
    tear the fence from its posts
    pull the jammed drawer out by force
    wrench the mask off the statue
    strain against the chains until a link parts
    boot the stall door off its hinges
    peel back the steel plating
    rip the pipe from the ceiling
    knock a hole in the wall
    pry the elevator open with my fingers
    snap the zip ties
    break through the ice with my heel
    swing the extinguisher at the lab window until it breaks
    tear the ticket machine open to get at the coins
    ram the trolley into the locked ward doors
    rip the cybernetic arm off the wreck
    split the barrel with one blow
    force the rusted bolt back with both hands
    put my boot through the panel
    put my shoulder into the gate with a yell
    jam the crowbar in the gap and lean on it
    wedge a bar under the lid and throw my weight on it
    go straight through the flimsy door
    crash through the partition
    with a bellow, drive my heel into the lock
    flex until the ropes snap
    twist the padlock off with a wrench
    lever the crate open with a shovel
    prised the lid off the tomb
    snap the handcuffs

lift:
  risk: minor
  stakes:
    - It will not shift, and something in your back gives instead.
    - It slips from your grip and comes down hard.
  opens: [heave, hoist, haul]
  examples: |
    lift the fallen girder
    heave the boulder aside
    hoist the engine block onto the truck
    drag the safe across the floor
    push the wrecked car out of the way
    haul him up over the ledge
    carry the wounded man out on my shoulders
    hold the door shut against them
    brace the sagging beam with my back
    raise the portcullis by hand
    shove the heavy bookcase in front of the door
    tip the vending machine over
    roll the stone from the entrance
    pull her out of the mud
    deadlift the slab
    shift the rubble off the trapped miner
    lug the generator up six flights
    flip the jeep back on its wheels
    keep the blast door from closing with my arms
    topple the statue
    haul on the rope with all my strength
    put my back into it
    overturn the oak table
    winch the anchor up by hand
    strain to move the steel cabinet
    shove my way through the crowd
    hang on to the rope as it takes his whole weight
    pick up the motorcycle and throw it
    stop the runaway cart with my body
    lift the truck off the child
    hold back the closing jaws of the crusher
    dig through the cave-in
    arm-wrestle the docker
    get under the wagon and push up with my legs
    drag the unconscious guard up the stairs
    wrestle the fridge across the doorway
    hold the gate up while the others crawl under
    throw the fallen tree off the road
    hoist her onto the wall
    haul the net full of scrap aboard
    pull the car out of the ditch with a rope
    bear the weight of the girder
    push the dumpster uphill
    carry both children through the flood
    heave the manhole cover aside
    keep the door barred with my body as they batter it
    heft the anvil
    hold the two cables together against the strain
    manhandle the cannon into place
    lift the car
    lift the tram off the rails
    hold the hatch closed while it pounds on the other side
    hold the gate shut
    try to lift one of the barrels
    lift the full oil drum
    try to pick up the engine
    lift the heavy crate
    push the piano across the landing to block the stairs
    drag the fuel bowser away from the flames
    hold the lift cable so the car doesn't drop
    sling the unconscious sergeant over my shoulder and carry him out
    prop up the mine's roof timber while they escape
    roll the overturned jeep off his leg
    get my fingers under the slab and straighten my legs
    we need that pickup off the bridge, so I put my shoulder to the tailgate and push

wrestle:
  risk: minor
  stakes:
    - They twist free, and you hit the ground hard.
    - They are stronger than they look, and you come off worse.
  opens: [tackle, grapple, wrestle, restrain, overpower, subdue, strangle, choke]
  examples: |
    tackle him to the ground
    grapple the guard
    wrestle the gun out of his hand
    pin her against the wall
    put him in a headlock
    choke the sentry out
    hold him down
    restrain the thrashing patient
    twist his arm behind his back
    throw him over my hip
    break out of its grip
    shove the bouncer aside
    drag him out of the car
    bear-hug the brute
    knock him off his feet
    push him off the roof
    overpower the orderly
    subdue the prisoner
    barge past the doorman
    grab him and slam him on the desk
    disarm the knifeman
    trip him up and sit on him
    strangle the creature
    bring the runner down with a rugby tackle
    wrench the knife from her grip
    get the cyborg in a chokehold
    hold the thrashing creature still
    bundle him into the van
    tear myself loose from the tentacle
    body-slam the enforcer
    force his arm down
    grab the gunman from behind
    judo-throw the attacker
    tackle the messenger
    pin him to the floor
    take the thief down and hold him
    throw my arms round the robot and hold it in place
    pull the two brawlers apart
    pin the informant's wrist to the table
    drag the pilot out of his seat

strike:
  risk: minor
  stakes:
    - The blow goes wide, and the answer does not.
    - You swing, miss, and leave yourself wide open.
  opens: [punch, stab, slash, attack, headbutt, clobber, lunge at, swing at, knock out, club]
  examples: |
    punch him
    hit the guard
    attack
    attack the creature
    fight them
    stab it with my knife
    slash at the thug with my sword
    kick him in the ribs
    knock him out cold
    club the sentry with a pipe
    swing the bat at his knees
    deck the bartender
    uppercut the big one
    elbow her in the throat
    smash a bottle on his skull
    run him through
    cut down the cultist
    parry and riposte
    duel the captain
    beat him up
    start a brawl
    slit his throat
    charge in swinging
    go for it with the machete
    pistol-whip the driver
    knee him in the groin
    drive my blade into its side
    sock him on the jaw
    kill him
    take out the guard with one blow
    roundhouse kick the ninja
    fence with the swordsman
    bring the axe down on the monster
    struck him with the wrench
    slug it out with the android
    thrust my spear at the beast
    sucker-punch the agent
    take on all three of them with my fists
    carve into the ganger with my katana
    finish him off
    slap him hard across the face
    jab the stun baton into his neck
    sweep his legs and follow with a chop
    bite his hand
    behead the zombie
    swing a stool at the nearest sailor
    drive my fist into the mutant's gut
    thrust at his heart with my sabre
    knife the lookout
    whack him with the shovel
    bring my baton down on his wrist
    hack at the vines' master with my cutlass
    clobber the henchman
    smack the android with a wrench
    go toe to toe with the champion
    break his nose with my forehead
    pop my claws and slash at her
    lay into the gang with a chain
    land a haymaker on the gorilla
    cross blades with the assassin
    cold-cock the officer
    brain him with the candlestick
    throw a punch at the sergeant
    kick the gun out of his hand
    fight my way through the guards
    knock the bouncer out
    attack the drone with my monowire
    stomp on the thing's head
    engage the robot in close combat
    break a pool cue across the biker's back
    smash a vase over the burglar's head
    lunge at the guard with my bayonet
    punch the cop
    swing my staff at the monk
    hit him with a chair
    shiv the informer
    slam my elbow into the corpo's visor
    cut at the bandit with my cavalry sword
    box the kangaroo-man's ears
    crack the guard across the jaw with my rifle butt
    drive a knee into the ninja
    swing the fire axe at the mutant
    trade blows with the bosun
    ram my shock glove into the borg's chest
    sweep the leg and drop an elbow on the merc
    smack him with the frying pan
    sink my fist into his gut
    say goodnight and crack him across the jaw
    smile, then drive my knee into his groin
    plant my knuckles in her face
    lay him out with one blow
    bring the pipe down on his skull
    give him a taste of my boot
    snap the blade open and go for him
    pulled a knife and went for the barman
    come at her with the cleaver

shoot:
  stakes:
    - The shot goes wide, and everyone in earshot knows where you are.
    - You miss, and the noise gives you away.
  opens: [shoot, fire at, fire on, open fire, snipe]
  examples: |
    shoot him
    shoot the guard
    fire at the creature
    open up with the machine gun
    take aim and squeeze the trigger
    snipe the lookout from the tower
    put two rounds in its chest
    blast it with the shotgun
    shoot out the tyres
    shoot the lock off
    gun them down
    lay down covering fire
    empty my pistol into it
    return fire
    pick off the driver with my rifle
    draw and fire from the hip
    send a crossbow bolt at the sentry
    nock an arrow and let fly
    shot the drone out of the sky
    zap it with the ray gun
    line up a headshot
    spray the corridor with bullets
    shoot the gun from his hand
    launch a rocket at the tank
    plug him with my revolver
    man the turret and fire on the fighters
    take a shot at the spotlight
    unload my SMG on them
    hit the fuel tank with a bullet from here
    tase him
    kneecap the runner with my handgun
    fire the harpoon at the shark
    double-tap the merc
    put a slug through the drone's camera
    squeeze off a burst at the van
    take the shot
    light them up with the minigun
    aim for the pilot and fire
    blow its head off
    drill the lead rider with my carbine
    shoot the chandelier down on them
    fire my grapple gun at the sentry
    get into a gunfight with the patrol
    pin them down with suppressing fire
    put an arrow through the apple
    blast the tentacle with my laser
    fan the hammer at the outlaws
    cap the snitch
    fire out of the car window at the bikers
    shoot at the helicopter
    rake the boat with gunfire
    one in the heart and one between the eyes
    shoot the engine of their jeep
    shoot the computer
    put a burst into the gunship's rotor
    rest the rifle on the sill and drop the officer
    fire both barrels at the thing in the doorway
    shoot the fuse before it reaches the keg
    let the smartgun rip at the gangers
    wing the driver with my Luger
    two to the chest, one to the head
    lean out of the window and spray the pursuing car
    put two in the guard
    pop up and put a burst into him
    double-tap the nearest one
    line up on the engine block and pull the trigger
    sighted along the barrel and fired

throw:
  stakes:
    - It sails wide and lands with a clatter.
    - The throw falls short, and heads turn.
  examples: |
    throw my knife at him
    hurl a rock at the searchlight
    lob a grenade through the window
    toss the grappling hook onto the roof
    fling a shuriken at the guard
    pitch the bottle at his head
    chuck the bomb over the wall
    threw the spear
    lasso the post
    throw the keys across the chasm to her
    skim a plate at the alarm button
    hit the switch with a thrown coin
    bean the lookout with a brick
    hurl my axe at the rope
    land the smoke bomb in the turret's hatch
    throw a dart at his neck
    sling a stone at the lamp

endure:
  risk: minor
  stakes:
    - Your body gives out before the ordeal does.
    - It is more than you can take, and it leaves you shaking.
  examples: |
    push on through the blizzard
    keep marching without water
    hold my breath until the chamber drains
    grit my teeth and take the beating
    tough out the pain
    stay on my feet despite the wound
    withstand the scorching heat
    survive the night in the freezing cold
    stay conscious under the g-force
    soak up the blow
    stand firm against the flood
    keep going though I am exhausted
    drink the sailor under the table
    walk through the flames
    bear the electric shock
    outlast them in the desert
    cling on in the hurricane
    carry on despite three cracked ribs
    keep swimming in water that is close to freezing
    stay under for three minutes
    take the punch without going down
    hike all night with a full pack
    hold the red-hot lever down
    weather the sandstorm
    survive the vacuum for a few seconds
    hold my breath
    hold my breath as long as I can

intimidate:
  stakes:
    - They do not scare, and now they are against you.
    - They call your bluff, and their face closes like a door.
  opens: [threaten, intimidate, scare, frighten, menace, bully, terrify, browbeat]
  examples: |
    threaten him
    intimidate the clerk
    loom over her and demand answers
    crack my knuckles and ask again
    slam my fist on the table and demand the truth
    tell him to talk or I will break his fingers
    glare at them until they step aside
    "Get out of my way or you'll regret it"
    "Talk, or else"
    "One more step and I fire"
    "Back off. Now."
    "Give me the key or I'll hurt you"
    warn her what happens to people who cross me
    bully the porter into opening up
    put my gun to his head and ask where it is
    frighten the kids off
    menace the shopkeeper
    lean on the informant
    blackmail the councillor
    interrogate the prisoner roughly
    get in his face and snarl
    show him the knife and let him think about it
    shout him down
    browbeat the witness
    make him too afraid to call it in
    roar at the wolves to drive them off
    demand their surrender
    growl that he has five seconds
    stare him down
    haul him up by the lapels and promise him pain
    strong-arm the landlord
    coerce her into signing
    put the fear of God into him
    terrify the gang with my reputation
    "You know what I did to the last man who lied to me?"
    give him my coldest look until he folds
    threaten to burn the place down
    make it clear that refusing would be bad for his health
    rough him up until he talks
    unnerve the gunman by walking straight at him
    tell the clerk I know where his children go to school
    pin him with a stare and tell him to hand it over
    "Open the gate or I'll feed you to it"
    "You have three seconds"
    "Walk away while you still can"
    "Don't make me ask twice," I growl
    rack the shotgun so they get the message
    bellow at the looters to clear off
    tower over him until he backs down
    smash his glass and ask if he wants to be next
    dangle him off the balcony until he gives me a name
    cow the servants into silence
    promise the dealer a slow death unless he pays
    scare the daylights out of the watchman
    let my coat fall open so he sees the holster
    tell them to drop their guns or die
    flex and dare anyone to stop me
    snarl at her to shut up and sit
    put the frighteners on the bookie
    say quietly that accidents happen to people like him
    face down the lynch mob
    yell in the private's face until he cracks
    squeeze his shoulder hard and suggest he reconsider
    spook the guard into running
    calmly describe what I will do to him if he stays quiet
    tell the driver he will be sorry unless he stops
    threaten the scientist
    pick up the pliers and smile at him
    tell the bartender that his licence and his kneecaps are both at risk
    step in close and whisper that he should run
    bang the bars and roar until the prisoner names names
    "Last chance, friend," I say, cocking the hammer
    make the intern fear for his life
    stare at the toll keeper until he lifts the barrier
    kick his chair over and scream at him to name his supplier
    hold the match to his contract and ask again
    toy with the pliers and repeat the question

taunt:
  stakes:
    - They see what you are doing, and it hardens them.
    - The jibe falls flat, and they mark you for later.
  opens: [taunt, goad, mock, insult, provoke]
  examples: |
    taunt him
    goad her into attacking
    insult his mother to make him swing first
    mock the champion until he snaps
    needle the professor so that he blurts it out
    provoke the guard
    bait him into chasing me
    call him a coward in front of his men
    wind her up
    jeer at the monster to draw it off
    get under his skin
    make him angry enough to slip
    heckle the speaker
    pick a quarrel with the sergeant
    rile up the mob
    "Is that the best you can do, you tin can?"
    ridicule his plan to rattle him
    challenge him to a fight
    humiliate her in public
    trash-talk the rival
    dare him to try it
    egg him on
    tell the duke he fights like a dairymaid
    laugh in his face so that he charges
    sneer that her invention is a toy, to make her boast
    hurl insults until the giant comes for me
    push his buttons
    tease the guard until he opens the cell to hit me
    rattle her with a cruel remark
    shame him into a duel
    make the robot furious
    psych out my opponent
    call the mad scientist a second-rate plagiarist
    make chicken noises at the duellist
    remind the colonel of his defeat to make him snap

command:
  stakes:
    - Nobody moves, and your authority drains away.
    - They look at you, then at each other, and do as they please.
  examples: |
    order the soldiers to stand down
    bark an order at the recruits
    rally the panicking crew
    take command of the room
    give a rousing speech
    inspire the villagers to fight
    pull rank on the corporal
    command the crowd to disperse
    overawe the court with my presence
    "Everybody out, now!"
    make them obey by sheer authority
    strike a heroic pose so that they all fall silent
    call on the troops to hold the line
    awe them with a show of power
    shout the mob into silence with a parade-ground voice
    rouse the miners to strike
    stride in and take charge
    tell the constables to follow me, in a voice that expects it
    stiffen the militia's spine with a speech
    announce my name and titles to overawe the guards
