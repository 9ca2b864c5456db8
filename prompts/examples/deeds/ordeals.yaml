# Things that come at the character, and must be withstood. Model-written; one example to a line.

fear:
  stakes:
    - Your nerve breaks, and for a moment you are no use to anyone.
    - The fear gets in, and it stays.
  examples: |
    keep my nerve
    try not to panic
    fight down my terror
    stand my ground as the monster roars
    hold back a scream
    force myself to look at the mutilated bodies
    try not to vomit at the gore
    master my fear of the dark
    stay calm with a gun in my face
    face the horror without running
    swallow my dread and go on
    keep from freezing in fright
    summon my courage
    bear the loneliness of the cell
    hold it together as my friend dies in front of me
    refuse to be intimidated
    I am not scared
    I am fearless
    not flinch at the threat
    stop my hands shaking at the sight of the corpses
    overcome my phobia of spiders
    cope with the shock
    keep my cool under his threats
    a rotting body falls out of the locker onto me
    something howls right behind me in the dark
    I find the room full of severed heads
    steady my breathing as the thing crawls closer
    resist the urge to flee
    stomach the revolting sight
    brave the screaming darkness
    the jump scare does not bother me
    keep my composure despite the grief
    try not to scream as the corpse sits up
    steel myself as the beast howls in my face
    keep walking though every instinct says run
    hold my ground while it sniffs at me
    look at what is left of him without breaking
    keep my head as the lights go out one by one
    fight the panic of being shut in the coffin
    not lose my nerve at the sight of all that blood
    control my terror as the spiders swarm over me
    stay put while the shells land around me
    bear hearing my sister's screams
    nothing frightens me
    would not be scared by that
    stand up to his menace without quailing
    keep from retching at the stench of the dead
    face the abomination
    get a grip as dread washes over me
    endure the isolation
    make myself lift the sheet and look
    force myself to reach into the dark hole
    make myself go down toward the screaming
    stand still as it looks at me
    keep from bolting as the flayed thing drags itself closer
    hold steady when the severed head speaks
    fight my vertigo and terror on the ledge
    try to stay calm as they describe the torture
    try not to lose it as the rats pour over my legs
    open the trunk and find a mangled corpse
    pull back the sheet and see my brother's ruined face
    stumble on a heap of severed limbs
    walk in on the creature feeding on a man
    turn on the light and the room is full of hanging bodies
    find what is left of the crew
    something cold grabs my ankle in the dark
    watch my squadmate get torn apart
    am buried alive
    hear scratching from inside the coffin
    the lift stalls and the screaming starts
    try not to bolt as the howling gets closer
    wake up nailed inside a coffin
    come to on an autopsy table
    a dead hand seizes my arm
    something slimy wraps round my leg in the dark

madness:
  stakes:
    - It gets into your head, and the world will not sit straight.
    - Your mind slips, and you lose track of what is real.
  examples: |
    hold on to my sanity
    keep my grip on reality
    tell what is real from the hallucination
    try not to go mad
    comprehend the impossible geometry
    shut out the whispering voices in my head
    rationalise what I am seeing
    look into the void and stay sane
    cling to who I am as the memories are rewritten
    see through the illusion
    keep my mind together as time loops
    stare at the thing that should not exist
    the walls are breathing and the angles are wrong
    my reflection moves on its own
    I meet my own double
    read the maddening glyphs
    wrap my head round the paradox
    stay rational as the world glitches
    remind myself that this cannot be real
    endure the alien signal flooding my thoughts
    resist the mind control
    fight off the hypnosis
    throw the telepath out of my head
    refuse to obey the voice
    shake off the compulsion
    resist the temptation
    keep my secrets under interrogation
    not break under torture
    concentrate despite the chaos
    focus my will against the psychic attack
    ignore the siren's song
    stay awake and focused by sheer willpower
    keep my reason amid the swirling visions
    gravity turns sideways and the stars are eyes
    hold on to which thoughts are my own
    keep hold of my name as the signal overwrites it
    work out which of the two worlds is the real one
    keep my mind from cracking as space folds
    refuse to believe the phantom
    look at the fractal god and stay myself
    accept that the dead man is talking without losing it
    stay lucid as the simulation tears
    block out the chanting inside my skull
    not let the visions take me
    my mind is unaffected by the warping
    resist the brainwashing
    cannot be mind controlled
    fight the urge to obey the machine
    hold out against the truth serum by force of will
    keep the psychic out of my memories
    defy the mesmerist
    stick to my resolve despite the offer
    keep concentrating through the pain and noise
    hold on to myself as a thousand voices think my thoughts
    look at the impossible machine without my mind sliding
    resist the alien's hypnotic gaze
    try to stay sane as the city folds in half
    tell myself the second moon isn't there
    push back against the thing riding my thoughts
    see my own dead body get up and speak
    my reflection moves before I do
    meet a copy of myself who knows my thoughts
    the same minute keeps repeating
    learn that I died years ago
    the signal floods my head with other people's memories
    read the file and realise I am the clone
    every passer-by has my mother's face
    the whole crowd speaks with one voice
    the billboards all show my private thoughts
    the radio recites things only I could know
    the words on the page rearrange into my name

poison:
  risk: serious
  stakes:
    - It gets into your blood, and your body starts to fail.
    - It takes hold, and the sickness comes in waves.
  examples: |
    resist the poison
    fight off the infection
    shake off the sedative
    withstand the nerve gas
    try not to succumb to the venom
    sweat out the fever
    stay awake despite the drug
    breathe the toxic fumes and keep going
    survive the radiation
    my body fights the virus
    keep the tainted food down
    I have been poisoned
    the snake bites me
    gas fills the room and I breathe it in
    I am immune to the toxin
    hope my immune system beats the plague
    purge the nanites from my blood
    reject the spores in my lungs
    drink the spiked cocktail and stay upright
    inject the dirty stimulant
    endure the overdose
    wade through the chemical waste
    the tranquilliser will not put me down
    resist the disease
    the larva tries to take root in my gut
    hold out against the cravings
    cough through the tear gas
    swallow the unknown pills
    hold on as the toxin spreads
    fight the shakes from going cold turkey
    stay conscious as the gas thickens
    try to keep the bioweapon from taking hold
    let my liver deal with the poison
    the venom has no effect on me
    resist the knockout drops
    avoid catching the sickness
    my gut battles the bad water
    stave off the radiation sickness
    fight the narcotic haze
    throw off the anaesthetic
    withstand the infection from the bite
    fight the fever from the swamp water
    try to stay sharp after the spiked drink
    my body struggles against the nanovirus
    get through the night without the drug
    resist the scorpion's venom
    my stomach tries to deal with whatever was in that drink
    breathe through my sleeve and try to outlast the fumes
    drink him under the table
    go drink for drink with the docker without passing out
    hold my liquor through a tenth shot of vodka
    someone has spiked my drink
    my body starts rejecting the implant
    a live wire sends current through me
    the airlock vents and I am exposed to vacuum
    the wound has gone septic
    the smoke fills my lungs
    a stun baton jolts me
    the stun dart hits me in the neck
    the heat is killing me
    the cold is seeping into my bones
    I am dying of thirst
    the air is running out
    they inject me with something
    the interrogator doses me with a drug
    the icy wind is freezing me half to death
    frostbite is setting in

brace:
  stakes:
    - You are not ready for it, and it shows.
    - It is too much, too fast.
  examples: |
    brace myself
    resist
    hold on
    try to resist it
    fight it
    try to withstand it
    hold it together
    try to cope
    tough it out
    shake it off
    keep it together
    steel myself
    try to bear it
    react
    push through it
    it does not affect me
    I am fine
    shrug it off
    make my save
    try to stay steady
    ride it out
    endure it
    grit my teeth
    I am unaffected
    try to handle it
