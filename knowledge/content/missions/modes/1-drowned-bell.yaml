game: modes
title: The Drowned Bell
premise: >-
  Sixty years ago the village of Capel Isaf went under the Maen reservoir, church and all. Nine days ago its bell
  began to ring. Each time it rings, the dam has a new crack. Four thousand people sleep in the town below. The water
  company has called in your team of troubleshooting scientists to sign off its cure, which is to blow up the bell at
  midnight.
truth: >-
  The bell is an alarm. The dam's builder, Emrys Pryce, left a water-driven machine called the Sexton in the drowned
  belfry, wired to gauges in the dam's foot, to ring whenever the foundation slips. It is slipping because Leland
  Strake raised the lake four metres and pocketed the money for the grout that should have sealed the rock. Nesta
  Pryce, the builder's daughter, signed false leak figures to keep her cottage. Strake half believes his own story,
  and a blast would explain away any damage. The dam can be saved only by opening the old scour valve, whose key is
  the Sexton's right hand.

scenes:
  crest:
    title: The Top of the Dam
    text: >-
      The bell tolls somewhere under the black water, and you feel it in your teeth. A crack has just run across the
      road. A survey van has slewed through the parapet and hangs there, back wheels spinning over sixty metres of
      rain. Its driver, Bryn Tolley, is out and shouting that her instruments are still inside. Under a golf umbrella,
      the company's director, Leland Strake, holds out a form and a pen. The van slides another inch.
    goal: Learn what the bell is doing to the dam before anyone signs anything.
    notes: >-
      Open fast with the van. Bryn is an ally and Strake wants a signature. Both the keeper's cottage and the site
      office are open from the start.
    details:
      crack: It is two fingers wide and runs from kerb to kerb. Cold air breathes out of it.
      van: A white survey van, see-sawing on the broken parapet. An orange instrument case lies on the passenger seat.
      water: The lake stands almost level with the road. A quarter mile out, a barge's lamp rocks over the church.
      parapet: The top four metres of the dam are new, pale concrete. Everything below is old black stone.
      form: It says that in your expert opinion all damage is due to acoustic resonance. The date is already filled in.
      Bryn: Twenty-three, in a company jacket two sizes too big. She has three pencils and one shoe.
      Strake: Silver hair, a beautiful overcoat and brand-new wellingtons. His smile has been left on, like a porch light.
      town: A string of street lamps down the valley, a long way below the level of the lake. Nearly every window is dark.
      umbrella: It says MAEN WATER, HOLDING BACK THE FUTURE. There is room under it for one.
    items: [tow strap, road flare]
    people: [bryn, strake]
    arrival: {commands: [/aspect Driving Rain]}
    obstacles:
      save-case:
        action: Climb into the van for the instrument case
        phrases: [I climb into the van, grab the instruments, I go after the orange case,
          I reach in through the door and get her gear, rescue the equipment, I crawl in the back and fetch her kit,
          snatch the box off the passenger seat, save her readings before it goes over, hook the case out with the tow strap]
        using: athletics
        target: 3
        why: The van is balanced on one axle
        stakes: The van goes over, and you get out the hard way.
        risk: minor
        success:
          text: You come out of the back doors with the case as the van tips, and it falls for a long time. Bryn tears off the paper trace and stares at it.
          clues: [crack-first]
          attitudes: {bryn: loyal}
        failure:
          text: The van goes. You hit the broken parapet chest first, holding a handle with no case on it.
          ticks: {dam: 1}
      time-bell:
        action: Time the bell against the tremors
        phrases: [I measure the vibrations, could sound really crack a dam, I analyse the ringing, check the resonance theory,
          I work out the frequency of the bell, "see which comes first, the shake or the sound",
          I count the seconds between tremor and toll, calculate how much energy a bell could carry,
          test the company's acoustic explanation]
        using: science
        options: {field: physics}
        target: 3
        why: You have a wristwatch and a puddle to work with
        stakes: The rain spoils your readings, and the night wears on.
        success:
          text: You watch a puddle and count. The puddle shivers, four seconds pass, and only then does the bell speak.
          clues: [too-weak]
        failure:
          text: The rain turns every puddle to static. You lose twenty minutes, and Strake clicks his pen through all of them.
          ticks: {dam: 1}
      scan-foot:
        action: Search the foot of the dam from above
        phrases: [I look over the edge, I shine a light down the dam, look for leaks, I inspect the bottom of the wall,
          search the downstream face, I drop a flare down the dry side, see whether water is getting out at the base,
          lean out and scan the valley floor, check the toe of the dam for seepage]
        using: notice
        target: 4
        why: It is a long way down, and dark
        stakes: You see only rain, and lose time.
        success:
          text: Lightning shows you the bottom of the wall. There is a spring down there that is on nobody's map.
          clues: [brown-water]
        failure:
          text: The floodlights on that side are out. Their fuses have been removed, quite neatly.
          ticks: {dam: 1}
      read-strake:
        action: Work out what is worrying Strake
        phrases: [I size up Strake, is Strake lying, I watch the director's face, read him, what is he hiding,
          I study his body language, see how he reacts when it tolls, does the man with the umbrella seem nervous,
          figure out why he is in such a hurry]
        using: empathy
        target: 3
        against: strake
        why: He has been smiling at shareholders for years
        stakes: He notices, and warns his security chief about you.
        success:
          text: When the bell tolls, everyone looks at the lake. Strake looks at his feet.
          clues: [strake-moved]
        failure:
          text: Strake catches you studying him. He turns away and says a few words into his radio.
          attitudes: {strake: wary, kovac: hostile}
    complications:
      - text: A slab of parapet the size of a door leans out and drops. Down in the town, a dog starts barking.
        ticks: {dam: 1}
      - text: The wind gets under Strake's umbrella and carries it off across the lake.
        commands: ['/compel aspect="Driving Rain" price=time A squall sweeps the road, and you can only cling to the railing until it passes.']
    exits:
      - {to: cottage, action: Visit the old dam keeper's cottage, phrases: [go to the cottage, find the keeper,
        see Nesta Pryce, call on Mrs Pryce, walk up to the old woman's house, go and talk to the builder's daughter,
        head for the house on the hillside]}
      - {to: office, action: Try the company's site office, phrases: [go to the office, look at the company records,
        head for the cabins, go where the paperwork is kept, walk down to the portakabins, visit the works yard,
        make for the company compound]}

  cottage:
    title: The Keeper's Cottage
    text: >-
      The cottage clings to the hillside at the end of the dam. Inside, it is all clocks. Nesta Pryce, eighty years old
      and keeper for fifty of them, sits at the kitchen table in her coat and boots, with a packed suitcase by her chair.
      The official leak book lies open in front of her. A photograph hangs over the stove, and chalk marks cover the
      pantry door. The bell tolls. She counts the strokes under her breath.
    goal: Find out what the keeper knows.
    notes: >-
      Nesta lies that the dam is dry and the bell a ghost. She gives way to kindness, to her hidden notebook, or to
      evidence of the leak. She is ashamed, and no villain.
    details:
      clocks: There are thirty or so, all handmade, all agreeing. One runs on a drip from the tap.
      suitcase: It is small and strapped shut. By the dust on the lid, it has stood ready for about nine days.
      leak book: Every day for two years has the same entry, four litres a minute, with the same initials.
      photograph: A man in shirtsleeves stands on a church roof with a small girl. Behind them is something tall, under a tarpaulin.
      pantry door: Nine rows of chalk strokes, one row for each night. Every row is longer than the last.
      Nesta: Small and straight, with a man's watch on her wrist. She meets your eye, but not for as long as she is used to.
      stove: Black-leaded and barely warm. The kettle on it shivers a little before each peal.
    items: [storm lantern]
    people: [nesta]
    arrival: {commands: [/aspect Thirty Ticking Clocks]}
    obstacles:
      win-nesta:
        action: Persuade Nesta that she can trust you
        phrases: [I reassure her, I tell her we are not the company, I sit down and make her tea,
          I ask her gently for the truth, we only want to save the town, nobody is going to blame you,
          I promise she will not lose her home, I take her hand and speak kindly, put the old woman at her ease]
        using: rapport
        target: 3
        against: nesta
        unless: [nesta-confesses]
        why: She is a frightened witness who badly wants to tell someone
        stakes: She closes up, and you will need proof to move her.
        success:
          text: Nesta looks at you for eleven ticks of thirty clocks. Then she shuts the leak book and pushes it away from her.
          attitudes: {nesta: friendly}
        failure:
          text: She says that the last people who were kind to her had a form as well. She winds a clock that does not need it.
          ticks: {dam: 1}
      find-notebook:
        action: Search the kitchen for her real records
        phrases: [I search the cottage, look inside the clocks, is there a second book, I poke around the kitchen,
          look for hidden papers, I go through the dresser drawers, hunt for where she writes the true readings,
          open up the grandfather clock, rummage about for a private log]
        using: notice
        target: 4
        why: She has had fifty years to find a hiding place
        stakes: She sees you prying, and resents it.
        success:
          text: One long-case clock has a muffled tick. A school exercise book is wedged behind its pendulum.
          clues: [true-figures]
          gain: [keeper's notebook]
        failure:
          text: You open the wrong clock, and a spring leaves it at speed. Nesta watches it roll under the dresser.
          attitudes: {nesta: wary}
          commands: [/compel]
      graph-chalk:
        action: Work out the pattern in the chalk marks
        phrases: [I study the chalk marks, graph the tallies, I calculate how fast it is growing,
          what do the numbers on the door mean, extrapolate the strokes, plot the nine rows as a curve,
          add up the scores on the pantry, predict when the dam will go from her tally, fit a trend to the nightly counts]
        using: science
        options: {field: mathematics}
        why: Nine points are enough for a curve
        stakes: The sums take a long time and tell you little.
        success:
          text: You plot the nine rows on the back of an envelope. The curve goes off the top of the page at about one this morning.
          clues: [counted-strokes]
        failure:
          text: Her sevens look like ones. By the time you have noticed, the kettle has boiled twice.
          ticks: {dam: 1}
    complications:
      - text: The floor shrugs. Every pendulum in the room stops at once, and four seconds later the bell begins.
        ticks: {dam: 1}
      - text: A company guard raps on the window, points to his watch and reminds Mrs Pryce whose cottage this is.
    exits:
      - {to: office, action: Go down to the site office, phrases: [go to the office, check the company's files,
        go where the paperwork is kept, walk down to the portakabins, visit the works yard, make for the company compound]}
      - {to: barge, action: Row out to the demolition barge, phrases: [go to the barge, take a boat out, head for the church,
        get out on the lake, go to where the explosives are, paddle over to the diver]}

  office:
    title: The Site Office
    text: >-
      Three steel cabins stand in a yard full of puddles. Through the window of the last you can see a safe, a plan chest
      and a shredder that is still running. Dunja Kovac, head of security, fills the doorway with a mug in her fist.
      Behind her a wall map shows the town, with a school ringed in biro. Pallets of sacks stand under a tarpaulin by
      the fence. Kovac says that the office is closed.
    goal: Get a look at the company's records.
    notes: >-
      Kovac is honest, and her son boards at the ringed school. Evidence turns her. The sacks are a free clue.
    details:
      safe: A cheap hotel model, bolted to a floor that is made of plywood.
      plan chest: Six shallow drawers. The bottom one is labelled Original Works in a draughtsman's copperplate.
      shredder: It has been fed so much tonight that it smells of hot toast.
      wall map: The town lies along the river like beads on a string. The school is the first bead.
      pallets: The sacks are stacked to face the road, where an inspector would see them from a car.
      Kovac: Broad, cropped and forty, with her boots properly laced. The tea in her mug went cold some time ago.
      cabins: Grey steel, on blocks. The last has a small window at the back.
    items: [two-way radio, hard hat]
    people: [kovac]
    arrival: {commands: [/aspect Stacks of Cover]}
    obstacles:
      slit-sack:
        action: Cut open one of the sacks
        phrases: [I look in the sacks, check under the tarpaulin, what is on the pallets, I slit a bag open,
          see whether the bags hold what the label says, I pull back the tarp and rip one, heft a sack to feel its weight,
          stick my knife in the supplies by the fence, sample the stuff on the pallets]
        success:
          text: The sack is oddly light. So is the one behind it.
          clues: [sawdust]
      crack-safe:
        action: Slip in the back and open the safe
        phrases: [I crack the safe, break into the cabin, I pick the lock on the back window, get into the safe,
          burgle the office, try the factory code on the strongbox, climb in at the rear while she watches the front,
          find what Strake keeps locked away, prise the safe off the plywood floor]
        using: burglary
        target: 3
        why: The safe is poor, but Kovac is three metres away
        stakes: The alarm sounds, and security turns against you.
        success:
          text: The safe still has its factory code. It holds one folder, which Strake could not bring himself to shred.
          clues: [invoices]
          gain: [folder of invoices]
        failure:
          text: The safe shrieks. You leave by the window, and Kovac's torch follows you across the yard.
          attitudes: {kovac: hostile}
          ticks: {dam: 1}
      bluff-plans:
        action: Bluff your way to the plan chest
        phrases: [I say Strake sent us, I pretend to be an inspector, we need the drawings to sign the form, I lie to Kovac,
          flash a pass and walk in, claim that the director wants the blueprints, put on a hard hat and act as if I belong,
          tell her it is a routine audit, con my way in to the original drawings]
        using: deceive
        target: 3
        against: kovac
        why: Kovac is an official who has heard most stories
        stakes: She checks with Strake, which takes time.
        success:
          text: Kovac gives you five minutes. The bottom drawer holds the builder's own drawings, in ink on linen.
          clues: [old-plans]
        failure:
          text: Kovac radios Strake and makes you stand in the rain for the answer. It is no.
          ticks: {dam: 1}
          commands: [/compel]
      turn-kovac:
        action: Show Kovac what you have found
        phrases: [I show her the evidence, I tell Kovac the dam is failing, ask her to help us,
          I appeal to her about the school, convince the security chief, your son is right in the water's path,
          I lay our findings in front of her, win her over to our side, prove to her that Strake is lying]
        using: rapport
        against: kovac
        needs_any: [sawdust, invoices, true-figures, brown-water]
        why: She has been wondering about that shredder all night
        stakes: She stays loyal to the man who pays her.
        success:
          text: Kovac hears you out, then looks at the ring on the map. She says that if it comes to it, her radio might stop working.
          attitudes: {kovac: friendly}
        failure:
          text: Kovac says that she is not an engineer and you are not her employer. Her mug is not quite steady.
    complications:
      - text: The shredder jams and starts to smoke. Kovac lets it.
      - text: All the puddles in the yard tilt the same way, and stay tilted.
        ticks: {dam: 1}
    exits:
      - {to: cottage, action: Climb to the keeper's cottage, phrases: [go to the cottage, see the old keeper,
        call on Mrs Pryce, walk up to the old woman's house, go and talk to the builder's daughter,
        head for the house on the hillside]}
      - {to: barge, action: Row out to the demolition barge, phrases: [go to the barge, take a boat out, head for the church,
        get out on the lake, go to where the explosives are, paddle over to the diver]}

  barge:
    title: The Demolition Barge
    text: >-
      The barge is moored over the church. When the bell tolls, the deck hums and the rain jumps off it. Six oil drums
      of explosive stand along the rail, wired to a timer. Ossie Bream, the diver, sits on an upturned bucket with his
      suit half on and no intention of finishing. A company heavy called Big Col guards the timer. A shot line runs
      over the side and down, beside a rack of diving gear.
    goal: Deal with the charges, and get down to the church.
    notes: >-
      The charges can be stopped by stealth, science or force. If they are not, they go off when the team reaches
      the valve hall. Any attempt at the dive opens the way down.
    details:
      drums: There is enough here to remove a bell, a church and a fair part of the parish.
      timer: A yellow box with a key switch, set for midnight. It has three more wires than it needs.
      shot line: It slants down into the dark, and twitches at each stroke of the bell.
      diving gear: Dry suits, full tanks, and a powered sled with a headlamp.
      bucket: It holds a few long plugs of drilled rock, which Ossie has been using as weights.
      Ossie: A long, sad man with a moustache that is still dripping. He sits with his back to the water.
      Col: As wide as he is tall, in a lifejacket that does not meet. He looks at the timer as others look at television.
    items: [diving lamp, boat hook]
    people: [ossie, col]
    arrival: {commands: [/aspect Pitching Deck]}
    obstacles:
      lift-key:
        action: Sneak past Col and pocket the detonators
        phrases: [I sneak to the drums, steal the detonators, I creep round behind him, quietly disarm the charges,
          pull the blasting caps while the bell covers me, sabotage the bomb behind his back,
          slip by the big man and unhook the wires, defuse the drums without being noticed, tiptoe round and palm the fuses]
        using: stealth
        target: 3
        against: col
        unless: [charges-safe]
        why: The deck is small, but the bell covers any noise
        stakes: Col throws you across the deck.
        risk: minor
        success:
          text: You move only when the bell does. Six strokes later you have six detonators, and Col is guarding a clock.
          marks: [charges-safe]
          gain: [detonators]
        failure:
          text: The barge rolls and delivers you to Col's feet. He returns you to the far rail by air.
      fight-col:
        action: Take the timer from Col by force
        phrases: [I attack Col, punch the heavy, we rush him, I fight him for the timer, shove the big man overboard,
          hit him with the boat hook, tackle the guard and turn the key, knock Col out, wrestle the yellow box away from him]
        fight: [col]
        unless: [charges-safe]
        success:
          text: Col ends up in the rowing boat, drifting towards the shore. You turn the key, and the timer goes dark.
          marks: [charges-safe]
          gain: [detonators]
        failure:
          text: Col snaps the key off in the timer and sits down on it. Whatever you mean to do below, you have until midnight.
          ticks: {dam: 1}
      ride-sled:
        action: Pilot the diving sled down to the church
        phrases: [I take the sled, drive the sled down, we ride the scooter to the tower, I steer us down to the church,
          fire up the underwater scooter, let the machine tow us to the bottom, switch on the headlamp and motor down,
          take the powered rig under, use the sea scooter]
        using: vehicles
        target: 3
        unless: [swim-down.tried]
        why: There is a current where no current should be
        stakes: The sled gets there, but not gently.
        risk: minor
        success:
          text: You fly down a drowned high street, past a pillar box and a pub. All the weed leans one way, towards the foot of the dam.
          clues: [undertow]
        failure:
          text: The current takes the sled and posts it through the roof of the village school. You swim the rest.
          ticks: {dam: 1}
      swim-down:
        action: Swim down the shot line
        phrases: [I dive in, I put on a suit and swim down, follow the line down, we dive to the church,
          pull myself down the rope hand over hand, strap on a tank and go over the side,
          I jump in the lake and kick for the bottom, scuba down to the village, descend under my own power]
        using: athletics
        target: 3
        unless: [ride-sled.tried]
        why: The water is black and four degrees above freezing
        stakes: The current drags you off the line.
        risk: serious
        success:
          text: You go down hand over hand, streaming sideways like a flag. The whole lake is sliding towards the foot of the dam.
          clues: [undertow]
        failure:
          text: The line tears out of your glove. You cross the churchyard at speed, meeting several headstones, and fetch up against the tower.
    complications:
      - text: A slow dimple forms on the lake near the dam, and begins to turn.
        ticks: {dam: 1}
      - text: A wave slops over the rail, and the drums shuffle in their lashings.
        commands: ['/compel aspect="Pitching Deck" A drum breaks loose, and you have to stop it with your shins.']
    exits:
      - to: belfry
        action: Swim up inside the church tower
        phrases: [enter the tower, go into the church, go to the belfry, in at the west door and up,
          make for the light in the steeple, surface under the bell]
        needs_any: [ride-sled.tried, swim-down.tried]

  belfry:
    title: The Drowned Belfry
    text: >-
      Your head breaks into air. The top of the tower has been sealed with riveted copper, and it is dry. A machine
      three metres tall stands under the bell, green with age, hauling the rope. A plate on its chest says THE SEXTON.
      A water wheel turns in its back. Nine cables run from its spine, out through the wall. Its left knee is jammed
      with rust. It stops, turns one lamp of an eye on you, and holds out a slate.
    goal: Learn why it rings, and win its help.
    notes: >-
      The Sexton answers by chalking on its slate. It will leave its post if it is mended and told that the warning
      has been heard, or its hand can be taken. It fights only if attacked.
    details:
      bell: The clapper has worn a bright dent in the bronze, all of it in the last nine days.
      cables: Each has a brass tag, from Footing 1 to Footing 9. Number six is as tight as a fiddle string.
      slate: It has been wiped and rewritten so often that it is hollow. It says IS ANYONE COMING.
      water wheel: It is no bigger than a dinner plate, and made with a clockmaker's care.
      hand: The left is an ordinary iron hand. The right ends in a five-sided socket as wide as a saucepan.
      Sexton: Copper plates over an iron frame, every rivet filed smooth. Low on one leg, a child once scratched a sum.
      knee: A nest of sliding plates, fused into one brown lump by a drip from the roof.
      rope: It has been worn through and spliced many times, very neatly.
    items: [stick of chalk]
    people: [sexton]
    arrival: {commands: [/aspect Sixty Years of Rust]}
    obstacles:
      mend-knee:
        action: Repair the machine's rusted knee
        phrases: [I fix its knee, repair the machine, I free the joint, get it walking again, oil the leg,
          chip the rust out of the hinge, unjam its left leg, get my tools out and service it, work the seized joint loose]
        using: science
        options: {field: engineering}
        target: 4
        unless: [smash-sexton.tried, take-hand]
        why: The joint is a puzzle box, and its maker left no manual
        stakes: The joint frees itself with your hand in it.
        risk: minor
        success:
          text: Three taps, a twist, and a pint of rust falls out. The Sexton bends its knee, looks at it, and bends it again.
        failure:
          text: The joint lets go like a mousetrap. The leg will move now, after a fashion, but it has cost you skin and time.
          ticks: {dam: 1}
      relieve-sexton:
        action: Tell it that the warning has been heard
        phrases: [I ask it to come with us, you can stop ringing now, I persuade the machine to leave,
          we need your help at the dam, I relieve it of duty, "we heard you, your job is done",
          tell it that people have come at last, write YES on its slate, order the watchman to stand down]
        using: rapport
        target: 3
        needs_any: [mend-knee.tried, watchword]
        unless: [smash-sexton.tried, take-hand, sexton-comes]
        why: It has one order, and has never been given another
        stakes: It will not leave the rope.
        success:
          text: The Sexton coils the rope and hangs it on its hook. It writes THANK YOU, steps into the water, and sets off along the lake bed.
          marks: [sexton-comes]
        failure:
          text: It writes NOT UNTIL RELIEVED and takes up the rope again. At this range the bell is like being hit with a wardrobe.
          commands: [/compel]
      say-words:
        action: Give it the words that Nesta taught you
        phrases: [all safely gathered in, I say the watchword, I repeat what Nesta said, use her father's words,
          give it the password, speak the phrase from the workshop, recite what Emrys said every night,
          chalk the old saying on its slate, pass on the keeper's message]
        needs: [watchword]
        unless: [smash-sexton.tried, take-hand, sexton-comes]
        success:
          text: The lamp dims, then brightens. The Sexton writes IS NESTA WELL, waits for the answer, and walks out along the lake bed towards the dam.
          marks: [sexton-comes]
      take-hand:
        action: Unbolt its right hand between strokes
        phrases: [I take its hand, remove the socket, I steal the key from its arm, unscrew the hand,
          undo the bolts at its wrist, detach the five-sided piece, get a spanner on its arm while it pauses,
          make off with the key and leave it ringing, dismantle its right fist]
        using: burglary
        target: 3
        needs: [sexton-hand]
        unless: [smash-sexton.tried, sexton-comes]
        why: The arm is still for two seconds in every five
        stakes: The arm goes up with you on it.
        risk: minor
        success:
          text: Five bolts, five strokes. The hand drops into your arms, and the Sexton goes on ringing with the other.
          marks: [has-key]
          gain: [five-sided key]
        failure:
          text: Your sleeve catches. You ring the bell twice, personally, before the cloth tears.
          ticks: {dam: 1}
      smash-sexton:
        action: Stop the machine by force
        phrases: [I attack the machine, smash it, destroy the robot, I fight the Sexton, batter it with the boat hook,
          wreck the automaton, kick the iron giant over, shoot the thing, beat it until it stops]
        fight: [sexton]
        suggest: false
        unless: [sexton-comes]
        success:
          text: The Sexton folds up at the foot of its rope, and its right hand rolls across the floor. In the silence you can hear the dam, still cracking.
          marks: [has-key]
          gain: [five-sided key]
        failure:
          text: It sets you down by the hatch, quite gently, and goes back to its rope.
          ticks: {dam: 1}
    complications:
      - text: Cable six parts with a crack and whips across the room. Cable five begins to tighten.
        ticks: {dam: 1}
      - text: A rivet pops out of the copper roof. A rod of water as stiff as a poker follows it.
    exits:
      - to: valve-hall
        action: Follow the cables to the foot of the dam
        phrases: [go to the valve hall, follow the cables, head back to the dam, go to the scour valve,
          see where the wires lead, make for the base of the wall, get to the drain]

  valve-hall:
    title: The Valve Hall
    text: >-
      The cables lead through an air lock into the root of the dam. Brown water is spraying from the walls. At the far
      end stands the scour valve, as tall as a house, with a five-sided spindle and a rusty emergency wheel. A gantry
      runs overhead, past the switch for the town's flood siren. Leland Strake is here before you, wet to the thighs,
      with a hired man called Mr Finch. Strake says that nobody is draining his lake.
    goal: Get past Strake, and open the valve before the dam gives way.
    notes: >-
      Any attempt on Strake, Finch or the gantry opens the way to the valve. Trying the valve ends the mission, so let
      the player see the siren first.
    details:
      valve: Its casting says that it will lower the lake a metre an hour. The river bed can just carry that.
      wheel: It was meant for six men, and was last greased before any of you were born.
      siren switch: A red lever in a locked cage. The padlock is new.
      gantry: It is slick, narrow, and fixed to a wall that is moving.
      walls: Little glass strips are cemented across the old cracks. Every one has snapped.
      Strake: The overcoat is ruined. He is still holding the form.
      Finch: A slim man in a dark suit, standing on the one dry step. His hands hang loose and ready.
      spindle: Five-sided steel, as thick as a gatepost. No ordinary spanner would go near it.
    items: [crowbar]
    people: [strake, finch]
    arrival: {commands: [/aspect Roaring Spray]}
    obstacles:
      blast:
        action: Keep your feet as the charges go off
        phrases: [I brace myself, hold on, I grab a pipe, take cover from the blast, hang on to the railing,
          I drop flat and cover my head, wedge myself in a corner, ride out the shock, stay upright]
        using: physique
        target: 3
        sudden: true
        unless: [charges-safe]
        why: It is midnight, and nobody stopped the timer
        stakes: The shock throws you into the ironwork.
        risk: serious
        success:
          text: The lake hits the dam like a fist. You hang on to a pipe while the lights swing. The bell has stopped.
          ticks: {dam: 1}
        failure:
          text: The floor jumps a foot and the wall comes to meet you. When your ears clear, the bell has stopped.
          ticks: {dam: 2}
      break-strake:
        action: Confront Strake with what he has done
        phrases: [I accuse Strake, I lay out the evidence, we know about the money, make him confess,
          I tell him he will drown too, you pocketed the repair fund, wave the proof in his face,
          call him a thief and a fraud, tell him we know the rock was never sealed]
        using: provoke
        against: strake
        needs: [fraud]
        unless: [exposed]
        why: You have the facts, and the water is at his belt
        stakes: He blusters while the water rises.
        success:
          text: Strake says that it was only meant to be a loan. He says it beside an open radio, and then says a good deal more. Nobody stands between you and the valve now.
          marks: [exposed, way-clear]
        failure:
          text: Strake says that you may take it up with his lawyers. A bolt shoots out of the wall, and he dives for the stairs. His hired help has already gone.
          marks: [way-clear, strake.gone, finch.gone]
          ticks: {dam: 1}
      call-kovac:
        action: Call on Kovac to arrest him
        phrases: [I radio Kovac, call security, get Kovac down here, Kovac we need you,
          get on the walkie-talkie to the security chief, have him taken into custody, "Dunja, come and get your boss",
          call in our favour from the site office, send for backup]
        needs: [turn-kovac]
        unless: [exposed, strake.gone]
        success:
          text: Kovac comes down the stairs with a bin bag of shredded paper and a roll of tape. She uses the tape on Strake, and has plenty left for anyone who objects.
          marks: [exposed, way-clear, finch.gone]
      fight-finch:
        action: Fight your way past Mr Finch
        phrases: [I attack Finch, we rush them, punch the hired man, fight through to the valve,
          swing the crowbar at the bodyguard, knock Finch into the water, barge through Strake's man, tackle the thug,
          take the henchman down]
        fight: [finch]
        unless: [way-clear]
        success:
          text: Finch sits down in the water and stays there. Strake discovers an interest in the far wall.
          marks: [way-clear]
        failure:
          text: Finch straightens his cuffs. Then he takes a proper look at the wall, resigns, and leaves by the stairs.
          marks: [way-clear, finch.gone]
          ticks: {dam: 1}
      sound-siren:
        action: Cross the gantry and sound the flood siren
        phrases: [I climb to the gantry, pull the red lever, warn the town, set off the siren, evacuate the valley,
          raise the alarm for the people below, break the cage and throw the switch, get along the catwalk to the klaxon,
          wake everyone in the valley]
        using: athletics
        target: 4
        why: It means climbing wet iron on a moving wall
        stakes: The gantry comes down with you on it.
        risk: serious
        success:
          text: You kick the cage off its hinges and throw the lever. Far below, the town's lights come on street by street. A ladder drops you behind the valve.
          marks: [town-warned, way-clear]
        failure:
          text: The gantry peels off the wall a metre short of the lever. It does at least drop you beside the valve.
          marks: [way-clear]
      sexton-turns:
        action: Guide the Sexton as it opens the valve
        phrases: [let the Sexton open it, I tell the machine to turn the spindle, use its hand on the valve,
          I talk it through the turns, call out the count while it works, direct the automaton to the spindle,
          "tell it to go slowly, forty turns", have our iron friend drain the lake, put the robot to work]
        using: science
        options: {field: engineering}
        needs: [way-clear, sexton-comes]
        why: It has the strength, and needs only to be told how fast
        stakes: Opened too fast, the valve will tear itself apart.
        success:
          text: The Sexton ducks in through the air lock, trailing weed, and fits its hand to the spindle. You call the turns. On the fortieth, the floor begins to thunder.
          marks: [valve-open]
          end: true
        failure:
          text: The spindle shears on the ninth turn. The Sexton wades past you, sets its back against the worst of the wall, and points to the stairs.
          marks: [town-warned]
          end: true
      use-key:
        action: Open the valve with the five-sided key
        phrases: [I fit the key to the spindle, use the hand on the valve, turn the spindle,
          I put a crowbar through the socket and heave, slot the socket on and walk it round,
          crank it open with the part we took, use the iron fist as a spanner, drain the lake with the key,
          open the scour valve]
        using: physique
        target: 3
        needs: [way-clear, has-key]
        why: You have the right tool, without the arm that went with it
        stakes: The valve stays shut.
        success:
          text: The key bites. You walk it round, and round again, until something enormous clears its throat under the floor.
          marks: [valve-open]
          end: true
        failure:
          text: The spindle gives a quarter turn and locks. A block of stone slides out of the wall, and there is only time to run.
          end: true
      haul-wheel:
        action: Force the emergency wheel by hand
        phrases: [I turn the wheel, open the valve, we all heave on the wheel, I force it open,
          throw my weight on the rusty handwheel, stick the crowbar through the spokes, crank it manually,
          drain the lake by brute strength, wrench the backup wheel round]
        using: physique
        target: 5
        needs: [way-clear]
        unless: [sexton-comes, has-key, dam]
        why: It was built for six men and has rusted solid
        stakes: The valve stays shut.
        success:
          text: The wheel screams, sheds a skin of rust, and moves. You do not stop until the roar below drowns the roar around you.
          marks: [valve-open]
          end: true
        failure:
          text: The wheel comes off its shaft. You take the stairs three at a time with the lake behind you.
          end: true
      haul-drowned:
        action: Dive for the emergency wheel and force it
        phrases: [I dive for the wheel, open the valve, I turn the wheel under water, I force it open,
          take a breath and go under to turn it, feel for the spokes in the flood and heave, swim down to the handwheel,
          drain the lake by brute strength, crank it manually while submerged]
        using: physique
        target: 6
        needs: [way-clear, dam]
        unless: [sexton-comes, has-key]
        why: The wheel is rusted solid, and now under water
        stakes: The valve stays shut.
        success:
          text: On your third breath the wheel moves. The flood in the hall turns, and starts to run the other way.
          marks: [valve-open]
          end: true
        failure:
          text: It will not move. You come up with a hand's breadth of air left under the roof, and swim for the stairs.
          end: true
    complications:
      - text: A jet of water as thick as a leg punches out of the wall and takes the door off a locker.
        ticks: {dam: 1}
      - text: The lights fail, and come back red.
        commands: ['/compel aspect="Roaring Spray" The spray hits you full in the face, and you must do the next thing blind.']

people:
  bryn:
    name: Bryn Tolley
    role: junior survey technician
    voice: Quick and breathless, and apologises to objects.
    cover: Six weeks into her first job, and the only person still taking measurements.
    attitude: friendly
    wants: Someone senior to look at her numbers.
    secret: She was told to delete last week's readings, and has not.
    topics:
      bryn-bell:
        ask: Ask Bryn about the bell
        phrases: [when did the ringing start, what do you know about the bell, is the bell causing the cracks,
          "How long has it been tolling?", "Is it getting worse?", "Do you buy the resonance story?",
          "How many strokes tonight?", "Can a noise really break a dam?", "What's that ringing?"]
        says: Nine nights ago. Three strokes the first night, and tonight I lost count. Mr Strake says it shakes the dam to bits, like a singer with a wine glass. Only it's quite a big glass.
      bryn-dam:
        ask: Ask Bryn what has changed at the dam
        phrases: [has anything changed, why is the concrete new, why is the lake so high, was there building work,
          "When was it made taller?", "Is the reservoir always this full?", "What happened nine days ago?",
          "Why is the top a different colour?", "Any recent alterations?", "Why did they raise it?"]
        says: They made it taller two years ago. More lake, more money. It only filled right up this month, with the rain. Nine days ago, actually. Oh. Oh, that's the same number.
        then: {clues: [lake-raised]}
      bryn-where:
        ask: Ask Bryn who else would know
        phrases: [who should we talk to, where are the records, who looks after the dam, "Where should we start?",
          "Who knows this place best?", "Where can we get the drawings?", "Is there a keeper?", "Where would you look?",
          "Who built it?"]
        says: Mrs Pryce, up at the cottage. Her dad built it. Or there's the site office, but they took my key away when I asked for the drawings.
      bryn-hurt:
        ask: Ask Bryn whether she is hurt
        phrases: [are you all right, are you hurt, what happened to the van, "Anything broken?", "Do you need a doctor?",
          "How did you crash?", "Did you hit your head?", "You okay?", "What made you skid?"]
        says: I'm fine. The road just went sideways. I've had that van for six weeks and I'd only just got the seat right.
        suggest: false
      bryn-self:
        ask: Ask Bryn about her job
        phrases: ["Who are you?", "What do you do here?", "How long have you had this job?", "Why are you out so late?",
          "Do you work for the company?"]
        suggest: false
        says: >-
          Bryn Tolley, survey. Junior survey. There was a senior, but he asked something and now he's in Swindon. I come out
          at night because nobody's said not to.
      bryn-strake:
        ask: Ask Bryn about Strake
        phrases: ["What do you think of Strake?", "Do you trust your boss?", "Who's the man with the umbrella?",
          "Does the director listen to you?", "What's he like to work for?"]
        suggest: false
        says: He's very nice. He calls me Brian. When I show him a graph he sort of looks beside it.
      bryn-gear:
        ask: Ask Bryn about her instruments
        phrases: ["What's in the orange case?", "What were you measuring?", "Why do the instruments matter?",
          "What equipment have you got?", "Is the gear worth the risk?"]
        suggest: false
        says: >-
          A seismograph and a microphone, on the one paper roll. It's all of tonight. I haven't even read it yet. It's
          signed out in my name, sorry.
      bryn-sign:
        ask: Ask Bryn whether you should sign
        phrases: ["Should we sign?", "What do you think of the form?", "Would you put your name to it?",
          "Is blowing it up a good idea?", "Do you agree with the plan?"]
        suggest: false
        says: I'm not allowed an opinion until I've passed probation. I'd read it first. I'd read it ever so slowly.
    shrugs: ["Sorry, they don't tell me that sort of thing.", "That wasn't in the induction.",
      I don't know. Sorry. I feel I should., "No idea, I've only been here six weeks.", I haven't got any data on that.]
    moves:
      - text: Bryn lays a pencil across the crack. A minute later it falls in.
  strake:
    name: Leland Strake
    role: director of the water company
    voice: Smooth and tired, and calls every disaster a situation.
    cover: A practical man who wants a signature and a quiet night.
    wants: The blast to take the blame for whatever happens to the dam.
    secret: He kept the money that should have sealed the rock under the dam.
    stats: {stock: mastermind}
    topics:
      strake-plan:
        ask: Ask Strake about his plan
        phrases: [what is the plan, why blow up the bell, what do you want us to sign, what happens at midnight,
          "What's this form?", "Why do you need us?", "What's causing the cracks?", "How will explosives help?",
          "What makes the bell ring?"]
        says: A current swings the bell, the bell shakes the dam. At midnight we remove the bell. All I need from you is a signature, and there is a very good hotel.
        lie: true
        unless: [exposed]
      strake-safe:
        ask: Ask Strake whether the dam is sound
        phrases: [is the dam safe, does it leak, are the foundations sound, "Is it going to hold?",
          "How much water gets through?", "When was it last inspected?", "Should we be worried about that crack?",
          "Any seepage?", "Is there anything wrong with the structure?"]
        says: It is the driest dam in the country. Four litres a minute. The keeper signs for it daily.
        lie: true
        unless: [exposed]
      strake-town:
        ask: Ask Strake to evacuate the town
        phrases: [why not evacuate, warn the town, lower the lake, drain the reservoir, Get those people out of their beds,
          "Shouldn't you sound the siren?", "What about the four thousand below?", "Can't you let some water out?",
          "Do the residents know the danger?"]
        says: Turn four thousand people out of bed, or pour away a year's revenue, because of a noise? Let us not make the situation into an event.
        unless: [exposed]
      strake-why:
        ask: Ask Strake why he did it
        phrases: [why did you do it, where is the money, was it worth it, "What were you thinking?",
          "How could you risk all those lives?", "What did you spend it on?", "Did you think nobody would notice?",
          "Did you mean to pay it back?", "Have you anything to say for yourself?"]
        says: It had stood for sixty years. I thought, it is hardly going to notice. I was going to put it all back.
        needs: [exposed]
      strake-self:
        ask: Ask Strake about himself
        phrases: ["Who are you?", "What's your job?", "Are you an engineer?", "Why are you here in person?",
          "How long have you run the company?"]
        suggest: false
        says: >-
          Leland Strake, managing director, seven years. I came over from biscuits. I like to be present at a situation,
          whatever the hour.
      strake-staff:
        ask: Ask Strake about his staff
        phrases: ["What about Bryn?", "Who is Nesta Pryce?", "Can we talk to the keeper?", "Who is Kovac?",
          "Who else works here?"]
        unless: [exposed]
        suggest: false
        says: >-
          Miss Tolley is very keen, and Mrs Pryce is very old. I would not trouble either. Ms Kovac will tell you that the
          office is closed.
      strake-records:
        ask: Ask Strake for the company's records
        phrases: ["Can we see the records?", "Where are the drawings?", Show us the accounts, "May we use the site office?",
          "Who did the building work?"]
        lie: true
        unless: [exposed]
        suggest: false
        says: They are being digitised. It is a very thorough process, and I am told that one cannot interrupt it.
      strake-refuse:
        ask: Ask Strake what happens if you do not sign
        phrases: ["What if we refuse?", We're not signing that, "Can it wait until morning?", We need more time,
          "What are you paying us?"]
        unless: [exposed]
        suggest: false
        says: Then midnight comes without you, and so does the fee. I should be sorry. I have had your names spelt correctly.
    shrugs: [That is really a matter for the engineers., I would have to come back to you on that.,
      "Shall we stay with the situation in hand?", I do not have that in front of me., I have not been briefed on that.,
      "Candidly, I have no idea."]
    moves:
      - text: Strake checks his watch, and then checks that the way behind him is clear.
  nesta:
    name: Nesta Pryce
    role: keeper of the dam
    voice: Dry, exact and slow, with never a word over.
    cover: An old woman who has seen nothing unusual.
    attitude: wary
    wants: To be made to tell the truth.
    secret: She has signed false leak figures for two years, and knows what rings the bell.
    topics:
      nesta-dry:
        ask: Ask Nesta whether the dam leaks
        phrases: [does the dam leak, is the leak book right, is the dam safe, how much water is getting through,
          "Is any seepage showing?", "Are these your entries?", "Why is it the same number every day?", "Will the wall hold?",
          "What do your measurements say?"]
        says: Four litres a minute. It is written in the book, and those are my initials.
        lie: true
        unless: [win-nesta, true-figures, brown-water, sawdust, invoices]
      nesta-ghost:
        ask: Ask Nesta who rings the bell
        phrases: [who is ringing the bell, what is down there, why does the bell ring, "Is the church haunted?",
          "What's making that tolling?", "What do the locals say it is?", "How can a bell ring under water?",
          "Do you believe in ghosts?", "Is somebody in the tower?"]
        says: They say in town it is the drowned, wanting their village back. I would not know. I do not swim.
        lie: true
        unless: [nesta-confesses]
      nesta-case:
        ask: Ask Nesta about the suitcase
        phrases: [why is your suitcase packed, are you going somewhere, why are you wearing your coat, "Planning a trip?",
          "Why the boots indoors?", "What's the luggage for?", "Expecting to leave in a hurry?",
          "How long has that bag been ready?", "Why are you dressed to go out?"]
        says: I may visit my sister. She lives on a hill.
        unless: [nesta-confesses]
      nesta-chalk:
        ask: Ask Nesta about the chalk marks
        phrases: [what are the chalk marks, why are you counting, what is on the pantry door,
          "What are you keeping a tally of?", "How many strokes tonight?", "Why is each row longer?",
          "What does the number of chimes mean?", "What happens at sixty?", "What are you muttering?"]
        says: Strokes of the bell. One for each hair's breadth, my father used to say, and if ever you count sixty, run. It was only a rhyme. Tonight I have counted fifty-one.
        then: {clues: [counted-strokes]}
      nesta-father:
        ask: Ask Nesta about the photograph
        phrases: [who is in the photograph, tell me about your father, who built the dam, "Who's the man on the roof?",
          "Is that little girl you?", "Who was Emrys Pryce?", "What was your dad like?", "Did he trust his own work?",
          "When was that picture taken?"]
        says: Emrys Pryce. He was a clockmaker before he was an engineer. He drowned the village he was born in, and he never trusted the dam that did it. He spent that last summer up the church tower.
      nesta-confesses:
        ask: Ask Nesta for the real figures
        phrases: [tell us the truth, we know the dam is leaking, the book is false, what are the real numbers,
          does the dam leak, "It isn't four litres, is it?", "Why did you falsify the log?",
          "Did Strake make you write that?", "How bad is the leak really?"]
        says: Nine hundred litres, and brown. Mr Strake said that the cottage goes with the job, and the job goes with the figure. I was born in that room. So I wrote four. God forgive me, I wrote it very neatly.
        needs_any: [win-nesta, true-figures, brown-water, sawdust, invoices]
        then: {clues: [true-figures], attitudes: {nesta: friendly}}
      nesta-machine:
        ask: Ask Nesta what is really in the tower
        phrases: [who is ringing the bell, what did your father build, what was under the tarpaulin, what is down there,
          "It's no ghost, is it?", "What was he making that last summer?", "So what really pulls the rope?",
          "Did he leave something in the church?", "What is the tall thing in the picture?"]
        says: The Sexton. Father built him to keep watch when the rest of us had got careless. I used to do my sums on his slate. Nine nights he has been calling, and I have sat here.
        needs: [nesta-confesses]
        then: {clues: [fathers-watchman]}
      nesta-words:
        ask: Ask Nesta how to make it listen
        phrases: [how do we stop it, will it obey us, is there a password, how do we talk to it, "What do we say to him?",
          "How do we get him to leave the rope?", "Did your father have a command for it?", "How is he relieved?",
          "Will he trust strangers?"]
        says: He will not leave that rope until he is relieved. Say to him, all safely gathered in. Father said it every night when he locked the workshop.
        needs: [nesta-machine]
        then: {marks: [watchword]}
      nesta-valve:
        ask: Ask Nesta how to lower the lake
        phrases: [how do we lower the water, can the lake be drained, how do we save the dam, is there a valve,
          "Is there a way to let the water out?", "Has it got a plughole?", "What should we do?",
          "Where is the key to the sluice?", "How do we take the pressure off?"]
        says: There is the scour valve, at the very bottom. The company sold its motor for scrap. There was a key as well, but Father left that with someone reliable.
        then: {clues: [scour-valve]}
      nesta-strake:
        ask: Ask Nesta about Strake
        phrases: [what do you think of Strake, do you trust the company, has Strake threatened you,
          "What's the director like?", "How do they treat you?", "Does your boss ever visit?",
          "Does he know anything about dams?", "Is Strake honest?", "Do you get on with the management?"]
        says: He brings me a hamper at Christmas. He has never once been down the stairs inside his own dam.
        suggest: false
      nesta-village:
        ask: Ask Nesta about the old village
        phrases: [what was the village like, do you remember Capel Isaf, who lived there, "What's under the lake?",
          "Were you here before the flooding?", "Do you miss the old place?", "Can you ever see the church?",
          "How big was Capel Isaf?", Tell me about the drowned houses]
        says: Forty houses, one pub and two opinions. In a dry summer you could see the weathercock. I have not seen it since they raised the water.
        suggest: false
      nesta-clocks:
        ask: Ask Nesta about the clocks
        phrases: [why so many clocks, who made the clocks, nice clocks, "Do they all keep time?", "Are you a collector?",
          "Doesn't the ticking bother you?", "Are these handmade?", That's a lot of timepieces, "Were these your father's?"]
        says: His. Not one has lost a minute. When a thing of my father's makes a noise, there is a reason.
        suggest: false
      nesta-leave:
        ask: Urge Nesta to get to high ground
        phrases: [you should leave, come with us, get to safety, It isn't safe here, Go to your sister's now,
          Let us take you up the hill, "Why are you still here?", Please evacuate, "Won't you save yourself?"]
        says: The keeper goes last. That is not in the book either, but it is so.
        suggest: false
      nesta-self:
        ask: Ask Nesta about her work
        phrases: ["Who are you?", "What does a keeper do?", "How long have you looked after the dam?", "Do you live alone?",
          Tell me about yourself]
        suggest: false
        says: >-
          Nesta Pryce. Keeper, fifty years. I walk it, I listen to it and I write it down. It is not a thing one retires
          from.
      nesta-well:
        ask: Ask Nesta whether she is all right
        phrases: ["Are you all right?", "Why are you up so late?", You look tired, "Are you frightened?",
          "Can you sleep with that noise?"]
        suggest: false
        says: I have not been to bed for nine nights. At my age it is no great loss.
      nesta-others:
        ask: Ask Nesta about Bryn and Kovac
        phrases: ["Do you know Bryn?", "What about Kovac?", "Who here can we trust?", "Is the security chief honest?",
          "What do you make of the young surveyor?"]
        suggest: false
        says: >-
          The Tolley girl measures things twice. She will not last. Ms Kovac carries my coal in and pretends that it is a
          patrol.
      nesta-blast:
        ask: Ask Nesta about the plan to blow up the bell
        phrases: ["Do you know about the explosives?", "Should they blow it up?", "What happens at midnight?",
          "Will the blast work?", "Should we sign the form?"]
        suggest: false
        says: I was not consulted. I was sent a leaflet. It advises me to keep pets indoors.
    shrugs: [I keep the dam. I do not keep that., You would have to ask someone younger., I could not say.,
      "I do not know, and I will not guess.", That I was never told., "Eighty years, and it has not come up."]
    moves:
      - text: Nesta gets up, adds a stroke to the pantry door, and stands looking at it.
  kovac:
    name: Dunja Kovac
    role: head of site security
    voice: Flat, short and fair.
    cover: She has orders to keep everyone out of the office.
    attitude: wary
    wants: To be sure that her son is safe.
    secret: She has begun to doubt Strake.
    stats: {stock: guard}
    topics:
      kovac-shredder:
        ask: Ask Kovac about the shredder
        phrases: [what is being shredded, why is the shredder running, who is destroying papers,
          "What's that machine chewing up?", "Is someone getting rid of evidence?", "Bit late for paperwork, isn't it?",
          "Which files went in?", "Has Strake been here tonight?", "What's that burning smell?"]
        says: Routine filing. Mr Strake did it himself, for three hours, in his coat.
      kovac-school:
        ask: Ask Kovac about the ring on the map
        phrases: [why is the school circled, do you have family in town, what is the map for, "Have you got kids?",
          "Who drew that circle?", "Someone you love down there?", "How long would a flood take to reach town?",
          "Is your son at that school?", "Where would the water hit first?"]
        says: My boy boards there. Eleven minutes, if the water came. I worked it out. For no reason.
      kovac-works:
        ask: Ask Kovac about the building work
        phrases: [did you see the works, who raised the dam, were there drilling crews, "Were you here during construction?",
          "Did anyone work on the foundations?", "What came through the gate two years ago?", "Who were the contractors?",
          "Do you keep a log of the lorries?", "Was the job done properly?"]
        says: I logged every lorry. Concrete for the top, plenty. The drilling crew for the bottom came for one day, had their picture taken, and went home.
        then: {clues: [no-drillers]}
      kovac-in:
        ask: Ask Kovac to let you in
        phrases: [can we come in, let us see the files, open the door, "May we have a look inside?",
          "Why is the office closed?", "Could you step aside?", "Whose permission do we need?", "Is there another entrance?",
          We'd like five minutes with the records]
        says: Not without a word from Mr Strake. I watch this door. I cannot also watch the back.
        suggest: false
      kovac-self:
        ask: Ask Kovac about herself
        phrases: ["Who are you?", "What's your job?", "How long have you worked here?", "Why are you on duty so late?",
          "What are your orders?"]
        suggest: false
        says: Kovac. Site security, four years. Army before. Tonight I was told to stand here until one. I was not told why one.
      kovac-strake:
        ask: Ask Kovac about Strake
        phrases: ["What do you think of Strake?", "Do you trust your boss?", "Has he been acting strangely?",
          "Is the director honest?", "What's he like to work for?"]
        suggest: false
        says: He pays on time. He has started parking facing uphill. I notice things. I am not asked to add them.
      kovac-sacks:
        ask: Ask Kovac about the sacks
        phrases: ["What's in the sacks?", "What's under the tarpaulin?", "Why are those pallets there?",
          "Can we look at the bags?", "Whose supplies are those?"]
        suggest: false
        says: Left from the works. I am to keep them dry and facing the road. Nobody said to keep people off them.
      kovac-others:
        ask: Ask Kovac about the others on the site
        phrases: ["Do you know Nesta?", "What about Bryn?", "Is Col one of your men?", "Who's out on the barge?",
          "Who should we talk to?"]
        suggest: false
        says: >-
          Mrs Pryce is straight, or was. The survey girl cries in her van and then goes back to work. The big one on the
          barge is not mine.
    shrugs: [Not my department., I do gates., Ask someone in a suit., I do not know., Nobody told me. I would remember.,
      No information.]
    moves:
      - text: Kovac rings a number, listens to it ring out, and puts the phone away.
  ossie:
    name: Ossie Bream
    role: commercial diver
    voice: Gloomy and confiding.
    cover: He was hired to place the charges, and has been down once.
    wants: To be paid without going down again.
    secret: Something in the tower waved to him.
    topics:
      ossie-saw:
        ask: Ask Ossie what he saw down there
        phrases: [what did you see, why won't you dive, what is in the church, "What spooked you?",
          "Is something alive under there?", "Why is your suit half off?", "What happened on your dive?",
          "Did you get a look at the bell?", "Who's ringing it?"]
        says: A light in the tower. Thirty years I've been diving, and I've seen some things, but nothing's ever waved before. Not nasty. More like someone at a bus stop.
      ossie-cores:
        ask: Ask Ossie about the rock in his bucket
        phrases: [what are those rocks, where did the cores come from, what is in the bucket,
          "What are you using for weights?", "Are those drill samples?", "Why is that stone full of holes?",
          "Who told you to get rid of them?", "What's the ground like under the dam?", "What are you sitting on?"]
        says: Test cores, from under the dam. I was told to lose them. Should be solid with grout, those. You could drink tea through that one.
        then: {clues: [dry-cores]}
      ossie-charges:
        ask: Ask Ossie about the charges
        phrases: [how big are the charges, can you stop the timer, is the blast safe, "Why so much explosive?",
          "What's in the oil drums?", "Isn't six a bit many?", "What will the bang do to the dam?", "Who ordered that much?",
          "When does it go off?"]
        says: One drum would do a bell. I said, six, that close to a dam, nobody'll ever know what broke it. And Mr Strake said, just so.
      ossie-way:
        ask: Ask Ossie how to reach the tower
        phrases: [how do we get down, can we borrow your gear, how deep is it, "Which way in to the church?",
          "Any tips for the dive?", "Is the sled working?", "Got a spare suit?", "What's the current like?",
          "Where does the rope lead?"]
        says: Take the sled or take the line, and welcome. In at the west door and straight up. Mind the current. Lakes shouldn't have one.
      ossie-self:
        ask: Ask Ossie about himself
        phrases: ["Who are you?", "Are you the diver?", "Are you all right?", "How long have you been diving?",
          "What's your job here?"]
        suggest: false
        says: >-
          Ossie Bream. Thirty years of locks, docks and sewage outfalls. I'm not all right, since you ask, but I wasn't
          before.
      ossie-col:
        ask: Ask Ossie about Col
        phrases: ["Who's the big man?", "What about Col?", "Is the guard dangerous?", "Can he be reasoned with?",
          "Is he a friend of yours?"]
        suggest: false
        says: >-
          Came with the timer. I've had nine words off him since Monday. He shuts his eyes when the bell goes, mind. Doesn't
          care for it.
      ossie-strake:
        ask: Ask Ossie about Strake
        phrases: ["Who hired you?", "What do you think of Strake?", "What are you being paid?", "Do you trust the company?",
          "Has the director been out here?"]
        suggest: false
        says: Cash, half up front, and no paperwork. I should have known. Nobody's ever been that pleased to see me.
      ossie-come:
        ask: Ask Ossie to dive with you
        phrases: ["Will you come with us?", "Can you guide us down?", "Fancy one more dive?", We could use a professional,
          "Would you go back for more money?"]
        suggest: false
        says: No. I'll hold the line, and I'll say something nice at the inquest.
    shrugs: [I only do the wet part., Couldn't tell you. Wouldn't want to., That's above my depth.,
      No idea. I expect it's bad., Don't know. Nobody tells the diver., "You've lost me, and it's easily done."]
    moves:
      - text: Ossie takes off one flipper, with the air of a man reaching a decision.
  col:
    name: Big Col
    role: company heavy
    voice: Five words at most.
    cover: He stands by the timer.
    attitude: hostile
    wants: Midnight, and his overtime.
    stats: {stock: goon, attack: 4, defend: 2, will: 2, boxes: 3, aspect: Built Like a Bollard}
    topics:
      col-self:
        ask: Ask Col who he is
        phrases: ["Who are you?", "What's your job?", "What are you doing here?", "What are you guarding?",
          "What's your name?"]
        suggest: false
        says: Col. I mind the box.
      col-timer:
        ask: Ask Col about the timer
        phrases: ["When does it go off?", "Can you stop the timer?", "What happens at midnight?", "Will you switch it off?",
          "Can we have the key?"]
        suggest: false
        says: Midnight. Bang. Then home.
      col-boss:
        ask: Ask Col about Strake
        phrases: ["Who do you work for?", "What about Strake?", "Who gave the order?", "Why do this job?",
          "Do you trust your boss?"]
        suggest: false
        says: Pays double after ten.
      col-danger:
        ask: Ask Col whether he knows the risk
        phrases: ["Do you know the dam could break?", "What about the town?", "Aren't you worried?", People could die,
          "Is this safe?"]
        suggest: false
        says: Boss says it's fine.
    shrugs: [Not paid to chat., Dunno., No idea., Nobody said., Don't know. Don't care.]
  sexton:
    name: The Sexton
    role: the machine in the belfry
    voice: It chalks short words on a slate, in capitals.
    cover: It has rung for nine days and nobody has come.
    wants: To be told that the warning has been heard.
    stats: {stock: automaton}
    unless: [sexton-comes]
    topics:
      sexton-why:
        ask: Ask the machine why it rings
        phrases: [why are you ringing, what are the cables for, what is wrong, what do you want,
          "What are you warning us about?", "Are you breaking the dam?", "Is this an alarm?", "What do the wires measure?",
          "What is your purpose?"]
        says: FOOTING 6 MOVES. I RING. PEOPLE COME. THAT WAS THE ARRANGEMENT.
        then: {clues: [gauge-cables]}
      sexton-hand:
        ask: Ask the machine how to save the dam
        phrases: [how do we stop it, what should we do, what is your hand for, how do we open the valve,
          "Can the dam be saved?", "Why is your right arm shaped like that?", "How do we lower the lake?",
          "Where is the key?", "What is the socket for?"]
        says: LOWER THE WATER. SCOUR VALVE. 40 TURNS. I AM THE KEY.
        then: {clues: [key-hand]}
      sexton-time:
        ask: Ask the machine how long is left
        phrases: [how long do we have, when will the dam fail, how bad is it, "Will it hold until morning?",
          "Is there still time?", "How many hours?", "Is it about to burst?", "Do we need to hurry?",
          "How close is the collapse?"]
        says: LESS THAN I WOULD LIKE.
      sexton-maker:
        ask: Ask the machine who made it
        phrases: [who built you, how long have you been here, are you lonely, "Who put you here?",
          "Did you know Emrys Pryce?", "Sixty years on your own?", "Where did you come from?", "What was your maker like?",
          "Have you been bored?"]
        says: E. PRYCE. HE SAID IT WOULD BE QUIET WORK. IT WAS.
        suggest: false
      sexton-self:
        ask: Ask the machine what it is
        phrases: ["Who are you?", "What are you?", "Can you understand me?", "Are you alive?", "Can you speak?"]
        suggest: false
        says: SEXTON. I KEEP WATCH. I ALSO DUST.
      sexton-knee:
        ask: Ask the machine about its knee
        phrases: ["What happened to your leg?", "Are you damaged?", "Can you walk?", "Does it hurt?", "Are you all right?"]
        suggest: false
        says: LEFT KNEE. A DRIP, YEAR 31. I REPORTED IT ON THE SLATE.
      sexton-nesta:
        ask: Ask the machine about Nesta
        phrases: ["Do you remember Nesta?", "Do you know the keeper?", "What about Pryce's daughter?", Nesta sent us,
          "Do you recall the little girl?"]
        suggest: false
        says: SMALL. BAD AT 7 TIMES TABLE. SHE WILL BE BIGGER NOW.
      sexton-barge:
        ask: Ask the machine about the barge overhead
        phrases: ["Did you see the diver?", "Do you know about the explosives?", "Has anyone else been here?",
          "Did you wave at Ossie?", They mean to blow you up]
        suggest: false
        says: A MAN CAME. I WAVED. HE LEFT QUICKLY. WAS IT THE WRONG WAVE.
    shrugs: [NOT KNOWN., I WAS NOT TOLD., ASK E. PRYCE., NO CABLE FOR THAT., I DO NOT KNOW. SORRY.]
    moves:
      - text: The machine wipes its slate, writes PLEASE, and takes up the rope.
  finch:
    name: Mr Finch
    role: hired man
    voice: Soft and courteous.
    cover: He is here to see that nobody touches the valve.
    attitude: hostile
    wants: His fee, and dry shoes.
    stats: {stock: agent, attack: 5, will: 3, boxes: 3}
    topics:
      finch-self:
        ask: Ask Finch who he is
        phrases: ["Who are you?", "What's your job?", "What are you doing here?", "Are you his bodyguard?",
          "What are your orders?"]
        suggest: false
        says: Finch. I am retained to see that things stay as they are. It is usually drier work.
      finch-client:
        ask: Ask Finch about his client
        phrases: ["What is Strake paying you?", "Do you know what he did?", "Why work for him?",
          "Can we make a better offer?", "Do you trust your employer?"]
        suggest: false
        says: Mr Strake has paid until one o'clock. I do not ask clients whether they are right. It would thin the field.
      finch-water:
        ask: Ask Finch about the rising water
        phrases: ["Can't you see the dam is failing?", "Do you want to drown?", "Aren't you worried?",
          "Have you seen the walls?", "What about the town?"]
        suggest: false
        says: I had noticed. I am assured that it is a situation. These were very good shoes.
    shrugs: [I am afraid I could not say., I regret that I have no idea., That was not in my instructions.,
      "I was not told, and did not like to ask."]

clues:
  crack-first: {text: "On Bryn's trace, every crack comes four seconds before the bell, never after it.", supports: [alarm]}
  too-weak: {text: "The bell follows each tremor, and has about enough energy to crack an egg.", supports: [alarm]}
  counted-strokes: {text: "The strokes are a measurement. They count how far something has moved, and it is speeding up.", supports: [alarm]}
  fathers-watchman: {text: "The dam's builder left a mechanical watchman, the Sexton, in the church tower.", supports: [alarm]}
  gauge-cables: {text: "The cables are strain gauges in the dam's foundations. The bell rings when they stretch.", supports: [alarm]}
  lake-raised: {text: The ringing began on the day that the raised lake first filled.}
  strake-moved: {text: "Strake is not afraid of the bell. He is afraid of what he is standing on.", supports: [fraud]}
  brown-water: {text: "Water is boiling up below the dam, brown with the ground that it stands on.", supports: [fraud]}
  true-figures: {text: "The real leak is over two hundred times the official figure, and Strake has been told.", supports: [fraud]}
  sawdust: {text: "The sacks are labelled as grout, for sealing the rock under the dam. They hold sawdust.", supports: [fraud]}
  invoices: {text: Eleven million was paid for grout to a firm whose address is Strake's boathouse., supports: [fraud]}
  no-drillers: {text: "The dam was made taller, but the work to strengthen its foundations was only staged.", supports: [fraud]}
  dry-cores: {text: "The rock under the dam is full of open holes, and the company hid the proof.", supports: [fraud]}
  scour-valve: {text: "A valve at the foot of the dam can lower the lake, but it has no motor and its key is elsewhere.", supports: [remedy]}
  old-plans: {text: "The drawings show a great drain valve with a five-sided spindle. A note says: key kept at church.", supports: [remedy]}
  undertow: {text: "The lake's own weight is driving water under the dam. A few metres less would stop it.", supports: [remedy]}
  key-hand: {text: The machine's right hand is the key to the scour valve., supports: [remedy]}

conclusions:
  alarm: {text: "The bell is not breaking the dam. It is an alarm, and silencing it will cure nothing."}
  fraud: {text: "Strake raised the lake without sealing the rock beneath it, and knows it. The blast is meant to take the blame.", clues: 3}
  remedy: {text: "The dam can be saved by opening the old valve at its foot, and the way to do that lies through the church."}

clocks:
  dam:
    name: The dam gives way
    size: 5
    signs:
      2: A long groan comes up through the ground.
      3: The bell no longer pauses between peals.
      4: The lamps along the top of the dam are no longer in a straight line.
    full:
      text: Something bursts deep in the dam, with a thud that you feel in your knees. The lowest galleries are flooding. It is a matter of minutes now.

endings:
  all-gathered-in:
    title: All Safely Gathered In
    needs: [valve-open, exposed]
    text: >-
      The river runs bank-high all night, and the dam holds. By the weekend the weathercock of Capel Isaf is standing
      in the sun. Strake is explaining his boathouse to the police. Nesta Pryce gives evidence for six hours without a
      note, then goes home and writes the true figure in the book. It is four litres a minute.
  dry-feet:
    title: Dry Feet
    needs: [valve-open]
    text: >-
      The lake drops, the cracks stop, and four thousand people wake to nothing worse than a loud river. Strake tells
      the cameras that his prompt action saved the town, and sends your team a bill for the water. Bryn Tolley has
      kept a copy of everything. She asks whether you know any reporters.
  high-ground:
    title: High Ground
    needs: [town-warned]
    text: >-
      The dam lasts just long enough. At dawn the whole town stands on the hill in blankets, looking at the place where
      it used to live. A teacher calls the register twice, and every name answers. Behind you, streaming mud, the
      streets of Capel Isaf come up into the light.
  the-water:
    title: What the Bell Said
    text: >-
      The dam goes at ten past one. Bryn Tolley has been hammering on doors since midnight on nobody's authority, and
      most of the town is on the hill. Most. The inquiry will take three years, and you will be asked many times about
      the bell. It was a warning, you will say. It could hardly have been louder.

secrets:
  - {words: [Sexton], until: [nesta-machine, fathers-watchman, belfry]}
  - {words: [grout, sawdust], until: [sawdust, invoices, ossie-cores, dry-cores]}
  - {words: [boathouse], until: [invoices, exposed]}
