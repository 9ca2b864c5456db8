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
    items: [tow strap, road flare]
    people: [bryn, strake]
    arrival: {commands: [/aspect Driving Rain]}
    obstacles:
      save-case:
        action: Climb into the van for the instrument case
        phrases: [I climb into the van, grab the instruments, I go after the orange case, I reach in through the door and get her gear, rescue the equipment]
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
        phrases: [I measure the vibrations, could sound really crack a dam, I analyse the ringing, check the resonance theory, I work out the frequency of the bell]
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
        phrases: [I look over the edge, I shine a light down the dam, look for leaks, I inspect the bottom of the wall, search the downstream face]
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
        phrases: [I size up Strake, is Strake lying, I watch the director's face, read him, what is he hiding]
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
      - {to: cottage, action: Visit the old dam keeper's cottage, phrases: [go to the cottage, find the keeper, see Nesta Pryce]}
      - {to: office, action: Try the company's site office, phrases: [go to the office, look at the company records, head for the cabins]}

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
    items: [storm lantern]
    people: [nesta]
    arrival: {commands: [/aspect Thirty Ticking Clocks]}
    obstacles:
      win-nesta:
        action: Persuade Nesta that she can trust you
        phrases: [I reassure her, I tell her we are not the company, I sit down and make her tea, I ask her gently for the truth, we only want to save the town]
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
        phrases: [I search the cottage, look inside the clocks, is there a second book, I poke around the kitchen, look for hidden papers]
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
        phrases: [I study the chalk marks, graph the tallies, I calculate how fast it is growing, what do the numbers on the door mean, extrapolate the strokes]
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
      - {to: office, action: Go down to the site office, phrases: [go to the office, check the company's files]}
      - {to: barge, action: Row out to the demolition barge, phrases: [go to the barge, take a boat out, head for the church]}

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
    items: [two-way radio, hard hat]
    people: [kovac]
    arrival: {commands: [/aspect Stacks of Cover]}
    obstacles:
      slit-sack:
        action: Cut open one of the sacks
        phrases: [I look in the sacks, check under the tarpaulin, what is on the pallets, I slit a bag open]
        success:
          text: The sack is oddly light. So is the one behind it.
          clues: [sawdust]
      crack-safe:
        action: Slip in the back and open the safe
        phrases: [I crack the safe, break into the cabin, I pick the lock on the back window, get into the safe, burgle the office]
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
        phrases: [I say Strake sent us, I pretend to be an inspector, we need the drawings to sign the form, I lie to Kovac, flash a pass and walk in]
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
        phrases: [I show her the evidence, I tell Kovac the dam is failing, ask her to help us, I appeal to her about the school, convince the security chief]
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
      - {to: cottage, action: Climb to the keeper's cottage, phrases: [go to the cottage, see the old keeper]}
      - {to: barge, action: Row out to the demolition barge, phrases: [go to the barge, take a boat out, head for the church]}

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
    items: [diving lamp, boat hook]
    people: [ossie, col]
    arrival: {commands: [/aspect Pitching Deck]}
    obstacles:
      lift-key:
        action: Sneak past Col and pocket the detonators
        phrases: [I sneak to the drums, steal the detonators, I creep round behind him, quietly disarm the charges]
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
        phrases: [I attack Col, punch the heavy, we rush him, I fight him for the timer]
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
        phrases: [I take the sled, drive the sled down, we ride the scooter to the tower, I steer us down to the church]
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
        phrases: [I dive in, I put on a suit and swim down, follow the line down, we dive to the church]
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
        phrases: [enter the tower, go into the church, go to the belfry]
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
    items: [stick of chalk]
    people: [sexton]
    arrival: {commands: [/aspect Sixty Years of Rust]}
    obstacles:
      mend-knee:
        action: Repair the machine's rusted knee
        phrases: [I fix its knee, repair the machine, I free the joint, get it walking again, oil the leg]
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
        phrases: [I ask it to come with us, you can stop ringing now, I persuade the machine to leave, we need your help at the dam, I relieve it of duty]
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
        phrases: [all safely gathered in, I say the watchword, I repeat what Nesta said, use her father's words]
        needs: [watchword]
        unless: [smash-sexton.tried, take-hand, sexton-comes]
        success:
          text: The lamp dims, then brightens. The Sexton writes IS NESTA WELL, waits for the answer, and walks out along the lake bed towards the dam.
          marks: [sexton-comes]
      take-hand:
        action: Unbolt its right hand between strokes
        phrases: [I take its hand, remove the socket, I steal the key from its arm, unscrew the hand]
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
        phrases: [I attack the machine, smash it, destroy the robot, I fight the Sexton]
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
        phrases: [go to the valve hall, follow the cables, head back to the dam, go to the scour valve]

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
    items: [crowbar]
    people: [strake, finch]
    arrival: {commands: [/aspect Roaring Spray]}
    obstacles:
      blast:
        action: Keep your feet as the charges go off
        phrases: [I brace myself, hold on, I grab a pipe, take cover from the blast]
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
        phrases: [I accuse Strake, I lay out the evidence, we know about the money, make him confess, I tell him he will drown too]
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
        phrases: [I radio Kovac, call security, get Kovac down here, Kovac we need you]
        needs: [turn-kovac]
        unless: [exposed, strake.gone]
        success:
          text: Kovac comes down the stairs with a bin bag of shredded paper and a roll of tape. She uses the tape on Strake, and has plenty left for anyone who objects.
          marks: [exposed, way-clear, finch.gone]
      fight-finch:
        action: Fight your way past Mr Finch
        phrases: [I attack Finch, we rush them, punch the hired man, fight through to the valve]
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
        phrases: [I climb to the gantry, pull the red lever, warn the town, set off the siren, evacuate the valley]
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
        phrases: [let the Sexton open it, I tell the machine to turn the spindle, use its hand on the valve, I talk it through the turns]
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
        phrases: [I fit the key to the spindle, use the hand on the valve, turn the spindle, I put a crowbar through the socket and heave]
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
        phrases: [I turn the wheel, open the valve, we all heave on the wheel, I force it open]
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
        phrases: [I dive for the wheel, open the valve, I turn the wheel under water, I force it open]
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
        phrases: [when did the ringing start, what do you know about the bell, is the bell causing the cracks]
        says: Nine nights ago. Three strokes the first night, and tonight I lost count. Mr Strake says it shakes the dam to bits, like a singer with a wine glass. Only it's quite a big glass.
      bryn-dam:
        ask: Ask Bryn what has changed at the dam
        phrases: [has anything changed, why is the concrete new, why is the lake so high, was there building work]
        says: They made it taller two years ago. More lake, more money. It only filled right up this month, with the rain. Nine days ago, actually. Oh. Oh, that's the same number.
        then: {clues: [lake-raised]}
      bryn-where:
        ask: Ask Bryn who else would know
        phrases: [who should we talk to, where are the records, who looks after the dam]
        says: Mrs Pryce, up at the cottage. Her dad built it. Or there's the site office, but they took my key away when I asked for the drawings.
      bryn-hurt:
        ask: Ask Bryn whether she is hurt
        phrases: [are you all right, are you hurt, what happened to the van]
        says: I'm fine. The road just went sideways. I've had that van for six weeks and I'd only just got the seat right.
        suggest: false
    shrugs: ["Sorry, they don't tell me that sort of thing.", "I could measure it for you, if that would help.", "That wasn't in the induction."]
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
        phrases: [what is the plan, why blow up the bell, what do you want us to sign, what happens at midnight]
        says: A current swings the bell, the bell shakes the dam. At midnight we remove the bell. All I need from you is a signature, and there is a very good hotel.
        lie: true
        unless: [exposed]
      strake-safe:
        ask: Ask Strake whether the dam is sound
        phrases: [is the dam safe, does it leak, are the foundations sound]
        says: It is the driest dam in the country. Four litres a minute. The keeper signs for it daily.
        lie: true
        unless: [exposed]
      strake-town:
        ask: Ask Strake to evacuate the town
        phrases: [why not evacuate, warn the town, lower the lake, drain the reservoir]
        says: Turn four thousand people out of bed, or pour away a year's revenue, because of a noise? Let us not make the situation into an event.
        unless: [exposed]
      strake-why:
        ask: Ask Strake why he did it
        phrases: [why did you do it, where is the money, was it worth it]
        says: It had stood for sixty years. I thought, it is hardly going to notice. I was going to put it all back.
        needs: [exposed]
    shrugs: [That is really a matter for the engineers., I would have to come back to you on that., "Shall we stay with the situation in hand?"]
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
        phrases: [does the dam leak, is the leak book right, is the dam safe, how much water is getting through]
        says: Four litres a minute. It is written in the book, and those are my initials.
        lie: true
        unless: [win-nesta, true-figures, brown-water, sawdust, invoices]
      nesta-ghost:
        ask: Ask Nesta who rings the bell
        phrases: [who is ringing the bell, what is down there, why does the bell ring]
        says: They say in town it is the drowned, wanting their village back. I would not know. I do not swim.
        lie: true
        unless: [nesta-confesses]
      nesta-case:
        ask: Ask Nesta about the suitcase
        phrases: [why is your suitcase packed, are you going somewhere, why are you wearing your coat]
        says: I may visit my sister. She lives on a hill.
        unless: [nesta-confesses]
      nesta-chalk:
        ask: Ask Nesta about the chalk marks
        phrases: [what are the chalk marks, why are you counting, what is on the pantry door]
        says: Strokes of the bell. One for each hair's breadth, my father used to say, and if ever you count sixty, run. It was only a rhyme. Tonight I have counted fifty-one.
        then: {clues: [counted-strokes]}
      nesta-father:
        ask: Ask Nesta about the photograph
        phrases: [who is in the photograph, tell me about your father, who built the dam]
        says: Emrys Pryce. He was a clockmaker before he was an engineer. He drowned the village he was born in, and he never trusted the dam that did it. He spent that last summer up the church tower.
      nesta-confesses:
        ask: Ask Nesta for the real figures
        phrases: [tell us the truth, we know the dam is leaking, the book is false, what are the real numbers, does the dam leak]
        says: Nine hundred litres, and brown. Mr Strake said that the cottage goes with the job, and the job goes with the figure. I was born in that room. So I wrote four. God forgive me, I wrote it very neatly.
        needs_any: [win-nesta, true-figures, brown-water, sawdust, invoices]
        then: {clues: [true-figures], attitudes: {nesta: friendly}}
      nesta-machine:
        ask: Ask Nesta what is really in the tower
        phrases: [who is ringing the bell, what did your father build, what was under the tarpaulin, what is down there]
        says: The Sexton. Father built him to keep watch when the rest of us had got careless. I used to do my sums on his slate. Nine nights he has been calling, and I have sat here.
        needs: [nesta-confesses]
        then: {clues: [fathers-watchman]}
      nesta-words:
        ask: Ask Nesta how to make it listen
        phrases: [how do we stop it, will it obey us, is there a password, how do we talk to it]
        says: He will not leave that rope until he is relieved. Say to him, all safely gathered in. Father said it every night when he locked the workshop.
        needs: [nesta-machine]
        then: {marks: [watchword]}
      nesta-valve:
        ask: Ask Nesta how to lower the lake
        phrases: [how do we lower the water, can the lake be drained, how do we save the dam, is there a valve]
        says: There is the scour valve, at the very bottom. The company sold its motor for scrap. There was a key as well, but Father left that with someone reliable.
        then: {clues: [scour-valve]}
      nesta-strake:
        ask: Ask Nesta about Strake
        phrases: [what do you think of Strake, do you trust the company, has Strake threatened you]
        says: He brings me a hamper at Christmas. He has never once been down the stairs inside his own dam.
        suggest: false
      nesta-village:
        ask: Ask Nesta about the old village
        phrases: [what was the village like, do you remember Capel Isaf, who lived there]
        says: Forty houses, one pub and two opinions. In a dry summer you could see the weathercock. I have not seen it since they raised the water.
        suggest: false
      nesta-clocks:
        ask: Ask Nesta about the clocks
        phrases: [why so many clocks, who made the clocks, nice clocks]
        says: His. Not one has lost a minute. When a thing of my father's makes a noise, there is a reason.
        suggest: false
      nesta-leave:
        ask: Urge Nesta to get to high ground
        phrases: [you should leave, come with us, get to safety]
        says: The keeper goes last. That is not in the book either, but it is so.
        suggest: false
    shrugs: [I keep the dam. I do not keep that., You would have to ask someone younger., I could not say., Mind the clock.]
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
        phrases: [what is being shredded, why is the shredder running, who is destroying papers]
        says: Routine filing. Mr Strake did it himself, for three hours, in his coat.
      kovac-school:
        ask: Ask Kovac about the ring on the map
        phrases: [why is the school circled, do you have family in town, what is the map for]
        says: My boy boards there. Eleven minutes, if the water came. I worked it out. For no reason.
      kovac-works:
        ask: Ask Kovac about the building work
        phrases: [did you see the works, who raised the dam, were there drilling crews]
        says: I logged every lorry. Concrete for the top, plenty. The drilling crew for the bottom came for one day, had their picture taken, and went home.
        then: {clues: [no-drillers]}
      kovac-in:
        ask: Ask Kovac to let you in
        phrases: [can we come in, let us see the files, open the door]
        says: Not without a word from Mr Strake. I watch this door. I cannot also watch the back.
        suggest: false
    shrugs: [Not my department., I do gates., Ask someone in a suit.]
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
        phrases: [what did you see, why won't you dive, what is in the church]
        says: A light in the tower. Thirty years I've been diving, and I've seen some things, but nothing's ever waved before. Not nasty. More like someone at a bus stop.
      ossie-cores:
        ask: Ask Ossie about the rock in his bucket
        phrases: [what are those rocks, where did the cores come from, what is in the bucket]
        says: Test cores, from under the dam. I was told to lose them. Should be solid with grout, those. You could drink tea through that one.
        then: {clues: [dry-cores]}
      ossie-charges:
        ask: Ask Ossie about the charges
        phrases: [how big are the charges, can you stop the timer, is the blast safe]
        says: One drum would do a bell. I said, six, that close to a dam, nobody'll ever know what broke it. And Mr Strake said, just so.
      ossie-way:
        ask: Ask Ossie how to reach the tower
        phrases: [how do we get down, can we borrow your gear, how deep is it]
        says: Take the sled or take the line, and welcome. In at the west door and straight up. Mind the current. Lakes shouldn't have one.
    shrugs: [I only do the wet part., Couldn't tell you. Wouldn't want to., That's above my depth.]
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
    shrugs: [Nobody touches the box., Not paid to chat., Back behind the line.]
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
        phrases: [why are you ringing, what are the cables for, what is wrong, what do you want]
        says: FOOTING 6 MOVES. I RING. PEOPLE COME. THAT WAS THE ARRANGEMENT.
        then: {clues: [gauge-cables]}
      sexton-hand:
        ask: Ask the machine how to save the dam
        phrases: [how do we stop it, what should we do, what is your hand for, how do we open the valve]
        says: LOWER THE WATER. SCOUR VALVE. 40 TURNS. I AM THE KEY.
        then: {clues: [key-hand]}
      sexton-time:
        ask: Ask the machine how long is left
        phrases: [how long do we have, when will the dam fail, how bad is it]
        says: LESS THAN I WOULD LIKE.
      sexton-maker:
        ask: Ask the machine who made it
        phrases: [who built you, how long have you been here, are you lonely]
        says: E. PRYCE. HE SAID IT WOULD BE QUIET WORK. IT WAS.
        suggest: false
    shrugs: [NOT KNOWN., I WAS NOT TOLD., ASK E. PRYCE.]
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
    shrugs: [I am afraid I could not say., Do step back from the valve., That is between you and my client.]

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
