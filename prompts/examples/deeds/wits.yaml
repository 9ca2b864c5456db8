# Deeds of skill, learning and attention. Model-written; one example to a line.

search:
  stakes:
    - You find nothing, and the search eats time you needed.
    - Whatever is here stays hidden, and you leave signs of looking.
  opens: [search, scan, eavesdrop, scour, spot, track]
  examples: |
    search the room for clues
    search for a hidden compartment
    look for traps
    check the door for tripwires
    ransack the office
    comb the crime scene
    go through the desk for anything incriminating
    look for a secret door
    frisk the body for anything concealed
    sweep the flat for bugs
    hunt for the missing key
    turn the place over
    dust for fingerprints
    tap the walls for a hollow spot
    sift the ashes for evidence
    examine the floor for tiny traces
    investigate the scene thoroughly
    rummage through the files for his name
    scour the wreckage
    spot the ambush
    scan the crowd for the assassin
    keep watch for anyone creeping up
    listen at the door
    eavesdrop on their conversation
    strain to hear what they whisper
    check whether we are being followed
    look for anything out of place
    peer into the fog for movement
    stake out the warehouse
    observe the guards to learn their routine
    scout the camp
    make out the number plate from here
    read their lips
    follow the tracks
    track the beast through the woods
    pick up his trail
    notice the pickpocket
    spy on the meeting through binoculars
    survey the rooftops for a glint of a scope
    perception check
    find the hidden switch
    reconnoitre the perimeter
    try to spot where the shots came from
    sniff the air for gas
    find our way out of the maze
    keep an eye out for danger
    find a weak point in the fence
    go over the cabin inch by inch
    check the car for a tracker
    feel along the panelling for a catch
    look for signs of a struggle
    scan the ridge for lookouts
    search the body for clues
    put my ear to the wall to catch what they say
    watch the street for anyone watching us
    see if anything has been moved
    look for footprints
    pick through the rubbish for receipts
    keep my eyes peeled for an ambush
    check the corridor for pressure plates
    try to find where the draught comes from
    toss the bedroom for the diary
    look for the sniper
    study the compound from the hill to count the guards
    listen for footsteps behind us
    hunt through the stacks for the missing volume
    spot the odd one out in the crowd
    search the place
    look for hidden cameras
    notice anything unusual
    keep the house under surveillance all night
    go through the dead man's flat for anything the police overlooked
    watch the harbour for the smugglers' signal
    check the bridge for wires
    listen through the vent to the board meeting
    look for a concealed hatch in the hold
    scan the ballroom for concealed weapons
    check the hotel room for listening devices
    keep an eye on the tree line while the others sleep
    is there anything odd about this crime scene?
    try to work out what is wrong with this place
    something feels off, and I try to spot what
    catch the licence number as the van pulls away
    get a glimpse of the driver's face as he passes

hack:
  stakes:
    - The system locks you out and logs the attempt.
    - You trip something, and somewhere an alert goes off.
  opens: [hack, decrypt]
  examples: |
    hack the terminal
    hack in
    break the encryption
    crack the password
    get into their network
    bypass the login
    plant a virus in the server
    take over the security drone remotely
    trace the signal
    reprogram the robot
    slice through the ICE
    pull the deleted files off the drive
    spoof my credentials on the system
    breach the database
    write an exploit
    override the computer
    wipe our records from their servers
    tap the phone line
    jam their radio
    brute-force the access code
    debug the rogue program
    dive into the net and steal the data
    hacked the cameras
    get root on the mainframe
    decrypt the data shard
    jack into the node and lift the personnel files
    punch through the firewall
    get past the lock screen
    loop the security feed from my deck
    hijack the turret's targeting
    sniff the network for credentials
    backdoor the payroll system
    disable the ICE
    scrub the footage
    hack the door controls
    crack the phone
    ping the implant and take control
    recover the corrupted log
    rewrite the android's directives
    crack the corp's personnel database
    take control of the elevator from the maintenance port
    burn through the black ICE
    trace who sent the message through the net
    spoof a maintenance login and pull the door logs

repair:
  stakes:
    - It sparks and dies, worse than you found it.
    - The job goes wrong, and uses up time and parts.
  opens: [repair, jury rig, rewire, build, rig]
  examples: |
    repair the engine
    fix the generator
    get the old transmitter working
    patch the leaking hull
    rewire the fuse box
    build a trap
    rig up a makeshift winch
    cobble together a detector from spare parts
    improvise a smoke bomb
    weld the axle
    mend the broken pump
    sabotage the machine so that it fails later
    modify the rifle
    craft a raft
    invent a gadget
    tinker with the motor until it starts
    restore power to the lift
    construct a shelter
    built a bomb from fertiliser
    make a key from the wax impression
    recalibrate the sensor array
    reverse the polarity
    tamper with the brakes
    splice the cables
    assemble a jammer
    upgrade the armour
    overclock the implant
    unjam the mechanism
    boost the reactor's output
    design a bridge that will hold
    fashion a glider out of tent poles
    forge a blade
    jury-rig a pump from the washing machine
    get the stalled truck going again
    bodge the antenna back together
    fix the blown engine in flight
    knock up a crossbow from scrap
    solder a bypass round the burnt board
    rig a tripwire alarm
    hot-patch the coolant line
    convert the microwave into an emitter
    put the shattered radio back together
    make a bomb out of cleaning supplies
    mend the parachute
    engineer a way to drain the room
    cut the power to the building at the junction box
    build a decoy
    fix the car
    fix the truck
    fix the radio
    fix the boat's motor
    mend the lift
    patch the fuel line with tape and a hose
    build a radio from the wreck's parts
    get the ancient computer running
    rig the engine to give one more burst
    fix the robot's leg
    get the lighthouse lamp turning again

treat:
  stakes:
    - Your care does no good, and precious minutes go.
    - The patient gets worse under your hands.
  examples: |
    stop the bleeding
    perform surgery
    stitch the wound
    set his broken leg
    give her CPR
    dig out the bullet
    diagnose the illness
    treat the burns
    give first aid to the driver
    stabilise the dying man
    find a cure for the fever
    do an autopsy
    work out the cause of death
    judge the right dose
    resuscitate the diver
    operate on him
    patch up the wounded guard
    extract the implant from her skull
    clamp the artery
    splint her arm with a chair leg
    keep him alive until the ambulance comes
    work out what is making them sick
    cut the parasite out of him
    bring the drowned man round
    examine the corpse to learn how he died
    get the bullet out of the sergeant's shoulder
    keep the poisoned girl breathing
    sew up the gash
    tie off the leg and try to get the shrapnel out

study:
  stakes:
    - It makes no sense to you, and time slips by.
    - You reach an answer, and it is the wrong one.
  opens: [analyse, analyze, decipher, decode, calculate, deduce, recall, research, identify, translate,
          synthesise, synthesize]
  examples: |
    analyse the sample
    run tests on the residue
    identify the compound
    calculate the trajectory
    work out how the machine functions
    brew an antitoxin
    mix the chemicals into an acid
    sequence the creature's DNA
    study the readings for an anomaly
    apply physics to predict the collapse
    examine the tissue under the microscope
    do the maths on the orbit
    come up with a theory that explains it
    determine the age of the rock
    measure the radiation to locate its source
    reverse-engineer the alien device
    decipher the code
    solve the puzzle
    crack the cipher
    decode the message
    figure out the riddle
    deduce who did it
    piece the clues together
    recall what I know about this symbol
    do I know anything about this poison?
    remember the layout from the blueprints
    research the family in the archives
    dig through the records for a connection
    audit the accounts for fraud
    identify the uniform
    think back to my history lessons about this temple
    appraise the painting
    find a legal loophole
    navigate by the stars
    cross-reference the manifests
    memorise the list at a glance
    recognise the species
    plan the best route from the schematics
    rack my brain for the legend
    interpret the data
    beat him at chess
    what do I know about this corporation's past?
    make sense of the technical notes
    find the flaw in the equations
    synthesise a cure from the venom
    formulate an antidote
    work out the reactor's failure point
    compute where the meteor will land
    run the blood through the spectrometer
    figure out what the strange gadget is for
    try to remember who wears that crest
    recall the gang's territory and colours
    search my memory for the old treaty
    read the ancient script
    spot the pattern in the transactions
    work out the guard rota from the timesheets
    identify the fungus
    estimate how long the dam will last
    know which mushrooms are safe
    explain the anomaly with quantum theory
    trawl the newspaper morgue for similar cases
    break the substitution code
    devise an experiment to test it
    use my chemistry to neutralise the acid
    date the bones
    understand the alien control panel
    deduce where he went from the timetable
    pore over the contract for the catch
    decode the transmission
    work out the frequency pattern
    work out what the alloy is made of
    calculate how much thrust we need
    remember what the legends say about this idol
    figure out the pattern in the killings
    read the hieroglyphs over the door
    work out how to reverse the mutation
    go through the ledgers to find where the money went
    work out the half-life from the decay readings
    have I heard of this cult before?
    work out which toxin was used
    identify the poison from its smell
    tell what drug he took from the signs
