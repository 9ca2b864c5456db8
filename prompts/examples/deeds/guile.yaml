# Deeds of stealth and deceit, and ways with people. Model-written; one example to a line.

sneak:
  stakes:
    - You are seen, and the alarm spreads.
    - A sound gives you away, and someone comes to look.
  opens: [sneak, creep, tiptoe, slink, hide, tail, shadow, slip past]
  examples: |
    sneak past the guard
    sneak in
    creep along the corridor
    slip by unnoticed
    move silently through the warehouse
    crawl under the window so they do not see me
    stay in the shadows and get closer
    steal up behind the sentry
    slink round the back without being seen
    get past the cameras unseen
    snuck into the office
    infiltrate the compound
    pad softly past the sleeping dog
    slip out while nobody is looking
    ghost through the patrols
    keep low and cross the yard between searchlights
    go quietly so as not to wake him
    avoid the watchmen
    sneak aboard the ship
    edge past the creature without a sound
    slip away from the party unobserved
    hide
    hide behind the crates
    hide under the bed until they leave
    blend into the crowd
    keep perfectly still in the dark
    conceal myself in the wardrobe
    lie low in the ditch as the patrol passes
    melt into the shadows
    hid from the searchers
    stow away in the lorry
    lie in ambush
    camouflage myself
    stay out of sight
    tail him
    follow her without being noticed
    shadow the courier across town
    trail the suspect at a distance
    stalk the guard through the trees
    smuggle the pistol past the checkpoint
    hide the body before they come
    skulk along the wall on tiptoe
    press myself into the alcove and let them walk by
    lead the group quietly round the camp
    tiptoe down the hall past the open door
    belly-crawl through the grass toward the tents
    slip behind the guard while he lights his pipe
    get in through the loading dock without anyone spotting me
    duck behind the curtain before she comes in
    hold my breath in the locker as they search
    move from shadow to shadow
    keep out of the drone's sight
    creep up on the camp
    follow the priest home, hanging well back
    vanish into the crowd
    sneak a look at the ledger while he is out
    get by the checkpoint undetected
    make no sound as I cross the gallery
    skirt the firelight
    find a hiding place fast
    stealth my way to the server room
    ease past the dozing receptionist
    quietly climb the creaking stairs so nobody wakes
    lose myself among the pilgrims so the soldiers miss me
    sneaking by the lookouts
    stay hidden
    stick to the ditch so the patrol won't see us
    stay behind the parked cars so nobody notices me
    hide in the back of the truck
    sneak into the laboratory
    keep my head down so the driver does not spot me
    creep up to the computer room
    slide along the wall beneath the camera
    follow the bagman through the metro without him making me
    crouch behind the generator until the patrol has gone
    cross the dormitory without waking anyone
    slip aboard the zeppelin among the cargo
    crawl through the vents above the guards, making no noise
    wait for the searchlight to pass and then scuttle to the next hut
    keep to the hedges so the farmer doesn't spot us
    wait until the guard looks away, then slide past
    edge past her in my stockinged feet
    time my move for when the patrol turns the corner
    ease by the dozing watchman
    blend in with the crowd and keep her in view
    take off my shoes and cross behind him
    stay a block behind so he does not notice

steal:
  stakes:
    - You are caught with your hand where it should not be.
    - They feel the touch, and turn on you.
  opens: [steal, pickpocket, palm, filch]
  examples: |
    pick his pocket
    steal the keys from the guard
    lift her purse
    palm the ring
    swipe the badge without him noticing
    pickpocket the officer
    slip the letter out of his coat
    filch the pass from the desk while she talks
    swap the briefcases unnoticed
    plant the bug on him
    slip the drug into his drink
    use sleight of hand to hide the card
    stole his watch
    shoplift the batteries
    pinch the ledger from under his nose
    cheat at cards
    nick the key while his back is turned
    unhook the pass from her lanyard as we bump
    relieve the banker of his billfold
    secretly pocket the evidence in front of the police
    dip into her handbag for the ticket
    ease the ring off the sleeping man's finger
    lift the pistol from his holster unfelt
    make the chip vanish up my sleeve
    bump into him and take his pass
    slide the folder off the desk while he looks away
    drop the tracker into her pocket
    switch the real gem for the paste one
    rob the till behind the cashier's back
    take the captain's key card while he is distracted
    help myself to her pass while she is on the phone
    lift the doctor's keys as he bends over
    lift the chip from the courier's jacket in the crush
    slide the senator's phone into my sleeve
    take the jailer's keys without waking him
    swipe a scalpel when the nurse turns round
    help myself to the colonel's keys while he's saluting

unlock:
  stakes:
    - The lock beats you, and the scratches will be noticed.
    - It will not open, and the time you spent is gone.
  opens: [pick lock, hotwire, crack safe]
  examples: |
    pick the lock
    pick the padlock with a paperclip
    crack the safe
    work the tumblers
    get the door open with my lockpicks
    slip the latch with a credit card
    feel out the combination
    break into the house quietly
    jiggle a bent wire in the keyhole
    bypass the alarm
    disable the security system
    loop the camera feed
    cut a neat hole in the display case
    hotwire the car
    defeat the keypad
    open the vault with a stethoscope
    burgle the flat
    tease the window catch open
    picked the cell door
    get round the motion sensors
    case the bank for a way in
    rake the pins
    spoof the card reader
    unlock the cuffs with a pin
    disarm the trap on the chest
    break into the locked filing cabinet
    short out the electronic lock
    get out my picks and go to work on the gate
    listen for the clicks as I turn the dial
    open the bank vault
    shim the padlock
    finesse the deadbolt
    get the safe open
    snip the alarm wire on the skylight
    break in through the back without leaving a mark
    slip past the laser alarm by rigging a mirror
    fool the fingerprint scanner
    spring the lock on the briefcase
    study the museum's security for gaps
    loid the office door
    get us through the maglock
    crack the combination
    tickle the lock of the evidence room open
    get past the gallery's pressure alarms
    drill the safe's dial and feel for the gate
    pop the car door with a coat hanger
    break into the embassy's strongroom
    go at the filing cabinet with a nail file
    get the box open with no key
    open the locked drawer without its key

defuse:
  risk: serious
  stakes:
    - It goes off in your hands.
    - Something clicks, and there is no time to get clear.
  opens: [defuse]
  examples: |
    defuse the bomb
    cut the red wire
    disarm the mine
    make the warhead safe
    remove the detonator very gently
    stop the timer on the explosive
    deactivate the booby trap
    unscrew the fuse from the shell
    handle the unstable nitroglycerine
    set the charges to bring down the bridge
    shut down the reactor before it melts
    ease the fuel rod back into its housing
    dismantle the device without setting it off
    rig the door with explosives
    pour the volatile chemical without spilling it
    trace the wires and clip the right one
    keep my hand steady and lift out the trigger
    render the landmine harmless
    disarm the explosives under the car
    vent the core before it goes critical
    stop the bomb
    cut the leads to the dynamite one by one
    freeze the trigger and slide the battery out of the bomb
    unscrew the casing and look for the wire that feeds the detonator

lie:
  stakes:
    - They do not believe a word, and now they are watching you.
    - The story comes apart, and they know you for a liar.
  opens: [lie to, bluff, pretend, deceive, trick, pose as, impersonate, disguise, feign, fool, claim]
  examples: |
    lie to him
    bluff my way in
    deceive the guard
    pretend to be a doctor
    claim that we are inspectors
    tell her I am with the police
    say that the boss sent me
    make up a story about a sick aunt
    pose as a journalist
    pass myself off as the new janitor
    trick him into leaving his post
    con the widow
    fast-talk the receptionist
    feign illness
    play dead
    act innocent
    give a false name
    flash a fake badge
    convince him that I am his cousin
    deny everything with a straight face
    "We're from the health department, we have an appointment"
    "I'm supposed to be here, check your list"
    "It wasn't me, I was at home all night," I fib
    impersonate the general on the phone
    put on a disguise
    dress up as a nurse and walk in like I belong
    spin a yarn about being lost tourists
    mislead the detective
    fool them into thinking that we left
    tell the sentry his captain wants him, which is not true
    lied about where we were
    feed her a cover story
    make him believe the gun is loaded
    bluff that backup is coming
    distract the guard
    create a diversion
    fake a heart attack to draw them off
    throw my voice to lure him away
    tell the doorman we're on the guest list
    tell them I'm the owner's daughter
    mimic her voice
    feint left to wrong-foot him
    persuade the clerk that I work here
    tell the nurse we are his family
    say I'm here to fix the phones
    act drunk so they ignore me
    bluff at poker
    assure him falsely that the area is being evacuated
    invent an alibi
    tell the sentry we are the relief shift
    tell the receptionist I have an appointment, though I don't
    tell the cop I'm a federal agent
    tell him the building is on fire so he'll leave
    tell the guard that I left my pass upstairs
    claim to be the ambassador's niece
    say we're with the caterers
    swear blind that I never touched it
    introduce myself under a false name as a buyer
    act like a lost tourist
    bluff that the place is surrounded
    pretend the box is a bomb
    "Police business, step aside," I bluff
    "The colonel sent us to collect the prisoner"
    "I'm the new doctor, they called me in"
    "We're just here to read the meter"
    sell him a story about a gas leak
    make the guard think he heard his name called
    wear the stolen uniform and stroll through the gate
    disguise myself as an old woman
    have him believe I am on his side
    let her think I already know everything
    fake a limp and ask to be let in
    put on an accent and pose as a diplomat
    keep a straight face and say the bag is mine
    pass off the glass as a diamond
    the guard believes my story
    convince them I'm a priest
    go undercover as a waiter
    make up an excuse for being in here
    cause a scene to draw their eyes from my partner
    feed the interrogator false names
    tell her that her husband sent me, a total lie
    tell the pilot we have clearance when we don't
    lie to the doctor about the wound
    assure the inspector that the crates hold only machine parts
    assure her that I have never heard of him, lying through my teeth
    "Pest control. We had a call about rats," I tell the concierge
    "Delivery for the director, he has to sign in person," I say, holding an empty box
    tell the border guard we're on our honeymoon
    tell the nurse I'm his brother so she'll let me in
    tell the gang I have snipers on the roof
    say I'm from the insurance company
    let on that I'm a buyer from Zurich
    explain that we are the band, and late
    walk up in a stolen lab coat and ask for the keys as if I work there
    insist that the badge is mine
    tell the sentry the general wants him at once
    tell the widow I served with her husband (I didn't)
    put on a hi-vis vest and act like I'm meant to be there
    assure the customs man there's nothing in the boot but laundry

forge:
  stakes:
    - The fake would not fool a child, and it points back to you.
    - The work is botched, and anyone who looks will see it.
  opens: [forge, counterfeit, falsify]
  examples: |
    forge a passport
    fake the paperwork
    counterfeit a ticket
    copy his handwriting
    doctor the photograph
    falsify the records
    make a fake ID
    alter the date on the permit
    forged a letter from the director
    mock up a convincing warrant
    cook the books
    stage the scene to look like an accident
    cover our tracks
    run up a fake press card
    trace the judge's signature onto the order
    print a bogus work order
    age the map so it looks genuine
    plant false evidence
    knock together a believable permit
    put together a fake visa
    type up fake transfer orders
    alter the photo on the licence
    clone a bogus ID chip
    knock up a convincing hall pass

persuade:
  stakes:
    - They refuse, and asking has cooled them toward you.
    - The answer is no, and it will be harder to ask again.
  opens: [persuade, convince, negotiate, bribe, haggle, coax]
  examples: |
    persuade him to help
    convince her to let us in
    talk him into lending us the van
    reason with the sheriff
    plead with the guard to let us go
    appeal to her conscience
    negotiate a truce
    beg him for mercy
    ask the reluctant clerk to bend the rules
    make an honest case for our plan
    talk the gunman down
    calm the hysterical witness
    soothe the frightened child
    coax the story out of her
    win his trust
    talk our way past the gate
    haggle over the price
    bargain for a better deal
    bribe the customs officer
    slip him fifty to look the other way
    offer her a cut if she stays quiet
    get him to change his mind
    urge the mayor to evacuate
    convinced the captain to wait
    gently press the widow to open up
    reassure him that he is safe with us
    broker peace between the gangs
    tell her the whole truth and hope she sides with us
    calm the snarling dog
    "Please, lives depend on it, you have to let us through"
    talk her out of calling the police
    argue my case before the board
    recruit him to our cause
    defuse the argument
    apologise and try to smooth things over
    wheedle a favour out of the quartermaster
    try to get the ferryman to take us across at night
    ask the warden to make an exception
    explain the danger and ask her to close the plant
    talk the boy off the ledge
    get the witness to agree to testify
    offer the guard a hundred to take a walk
    negotiate a higher fee
    be honest with the chief and ask for his backing
    win the council over
    convince the pilot it is worth the risk
    appeal to his sense of duty
    talk the mob out of it
    ask him nicely to break the rules for us
    settle the panicking passengers
    get her to trust me
    sway the jury
    cut a deal with the smuggler
    implore the doctor to come with us
    speak from the heart so that he will help
    grease the official's palm
    try to talk the farmer into hiding us for the night
    ask the chief, sincerely, for one more day
    get the scared clerk to hand over the file by promising protection
    bargain the fixer up to ten thousand
    reason with the robot that its orders are mistaken
    plead with the captain to turn the ship round
    try to get the night nurse to let us see him for five minutes

charm:
  stakes:
    - The charm does not take, and they draw back.
    - They see through the smile.
  opens: [charm, flirt, seduce, flatter, befriend, sweet talk]
  examples: |
    charm the receptionist
    flirt with the guard
    seduce the ambassador
    flatter him shamelessly
    butter up the secretary
    turn on the charm
    give her my most winning smile and ask for a peek
    make friends with the surly cook
    schmooze the investors
    buy him drinks until he likes me
    build a rapport with the prisoner
    compliment her until she softens
    woo the countess
    get on his good side
    cosy up to the foreman
    bat my eyelashes at the cop
    ingratiate myself with the host
    make a good impression on the family
    bond with the old soldier over war stories
    work the room
    put the nervous hostess at her ease with small talk
    sweet-talk the usher into seating us
    lean on the counter and flirt for the room number
    win over the frosty housekeeper
    befriend the guard's lonely clerk
    chat up the pilot to get a ride
    tell her she has lovely eyes and ask for the key
    be so charming that he forgets to check
    warm the old man up with kind words
    dance with the baroness to gain her favour
    pour on the flattery
    make the suspicious landlady like me
    praise the librarian's taste in the hope of a favour
    admire the mechanic's work so she will bend the rules
    flirt with the scientist
    tell the duchess she outshines the chandeliers and ask for a dance and a secret
    share my flask with the watchman to get friendly
    smile and chat until the secretary warms to me
    win the innkeeper over with compliments
    compliment the archivist's brooch and angle for a look at the sealed boxes

read:
  stakes:
    - You misread them, and they notice you staring.
    - Their face gives you nothing.
  examples: |
    see if he is lying
    read her body language
    tell whether he means it
    size him up
    work out what she really wants
    sense his motives
    look for a tell
    gauge the mood of the crowd
    study his face for signs of guilt
    figure out what he is hiding
    is she telling the truth?
    do I believe him?
    judge whether they can be trusted
    pick up on what she is feeling
    find out what he is afraid of by watching his reactions
    see through the act
    spot who at the table is nervous
    understand why the boy is so angry
    profile the killer
    help her work through her grief
    listen for the lie in his voice
    insight check on the mayor
    counsel the shaken pilot
    guess his emotional weak spot
    watch his eyes as he answers to catch a lie
    try to tell if she is holding something back
    get a sense of whether he is about to bolt
    read the room
    work out who is really in charge from how they act
    figure out what makes the general tick
    can I tell if he's bluffing?
    sense whether her grief is real
    look for what is eating at him
    weigh up whether the offer is sincere
    notice how she reacts to the name
    comfort him and find what is really wrong
    watch the minister's hands to see whether he's nervous
    try to sense what the widow isn't saying
    work out whether the guard could be bribed
    gauge how the crew feel about the captain
    try to work out if the offer is a trap from her manner

contacts:
  stakes:
    - Nobody will talk, and word gets round that you were asking.
    - Your people come up empty, and now you owe them.
  opens: [ask around, ask round, call in favour, ring round]
  examples: |
    ask around for rumours
    call in a favour
    put the word out on the street
    hit up my informants
    find a fence through my connections
    phone an old friend at the ministry for the file
    I know a guy who can get us one
    tap my network
    canvass the bars for gossip
    reach out to my underworld contacts
    pull some strings
    track down a dealer through people I know
    see what the grapevine says
    get an introduction through a colleague
    spread a rumour around town
    check with my sources in the police
    work the phones to learn who owns it
    look up a former classmate who owes me
    find someone who sells black-market parts
    gather information in the taverns
    get in touch with my press pals for a lead
    ask around the neighbourhood about the stranger
    ask around the markets for who is buying
    call an old colleague at the lab who might know
    see if any of my old unit can get us in
    put feelers out for a forger
    ring my cousin in customs for a tip
    go round my usual snitches
    get word to the smugglers that I want a meeting
    use my connections to get an invitation
    find out the gossip from the cabbies I know
    know somebody in this town who can hide us
    buy rounds and collect rumours
    lean on my friends in high places
    make some calls to find who sold it
    ring a buddy at the Pentagon to ask about the project
    ask my street friends where the gang hangs out
    see who I know in Cairo
    get my old professor to put me in touch with an expert
    hit the bars and find out who's hiring muscle
    reach out to an old associate for fake papers
    get in touch with my supplier for a weapon
    ask my fixer to find us a safe house
