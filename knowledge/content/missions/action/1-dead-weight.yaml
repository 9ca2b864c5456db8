game: action
title: Dead Weight
premise: >-
  Marit Oyen is the only cargo surveyor in Port Sabel who has never taken a bribe. On Tuesday she inspected the
  freighter Corunna Star, loaded with nine thousand tonnes of copper, and left you one message: call me, it doesn't add
  up. Nobody has seen her since. The police say she left town. The ship sails on tonight's tide.
truth: >-
  Shipowner Lucan Ferris has sold the Corunna Star's copper and refilled her containers with gravel. He means to scuttle
  her over the Sabel Deep with nineteen crew aboard and claim the insurance. Oyen saw that the ship floated too high and
  refused to sign. Her clerk Benno, deep in debt, told Ferris's security chief Gault where to find her and then forged
  her signature. She is shut in the ship's chain locker. Gault has fixed limpet mines inside the hull, and will start
  their timers by radio as he leaves in a fast launch.

scenes:
  survey-office:
    title: Oyen's office
    text: >-
      You smell the smoke on the stairs. Oyen's door hangs by one hinge. Inside, a steel bin full of files is burning
      hard enough to blister the desk. Her clerk, Benno, sits on the floor holding a tea towel to his scalp. A green
      safe stands shut under the tide chart. The window is open, and the fire escape is still ringing: three floors
      down, a man in a yellow raincoat drops into the alley with a briefcase.
    goal: Learn what Oyen found, and pick up a trail.
    notes: >-
      Benno let the courier in and cut his own scalp. He says Oyen signed and went on holiday, and holds to it until he
      is shown the passport or the practice sheet, or is frightened. The courier stops to smoke, so there is time.
    details:
      bin: Survey files, all from this week, soaked in lighter fuel. The ones at the bottom have only begun to brown.
      desk: A mug with three days of mould in it, a brass plumb line, and reading glasses folded on a half-done crossword.
      safe: A pre-war Ostertag with a brass dial. Three numbers are worn brighter than the rest.
      door: The hinge screws lie in a neat row on the floor. Nobody kicked this.
      tide chart: Tonight's high water is ringed in red pencil. Ten past two.
      window: Below, the man in the raincoat has stopped under a lamp to fight with a damp cigarette. The alley runs to the night fish market.
      Benno: A narrow man of fifty in sleeve garters. For someone who has been in a fight, his tie is very straight.
      tea towel: A Present from Port Sabel, with one modest spot of blood.
      fire escape: Wet iron, zigzagging down to the alley. Every step has its own note.
    items: [plumb line, fire extinguisher]
    people: [benno]
    obstacles:
      save-files:
        action: Snatch the files out of the fire
        phrases: [I pull the papers from the burning bin, grab the files before they burn,
          kick the bin over and stamp out the flames, rescue the documents, put out the fire,
          I blast the bin with the extinguisher, smother the blaze with my coat, salvage whatever has not burnt,
          fish her paperwork out of the flames]
        using: maneuver
        difficulty: easy
        why: The bottom of the pile has not caught yet
        stakes: Most of it burns, and so do your fingers.
        risk: minor
        success:
          text: You tip the bin and stamp. Two sheets survive, one in Oyen's square figures and one that is not figures at all.
          clues: [draft-notes, practice-sheet]
        failure:
          text: The fuel flares up your sleeve. You come away with one scorched page, and the rest goes up the wall as ash.
          clues: [draft-notes]
      crack-safe:
        action: Open the green safe
        phrases: [I crack the safe, try the worn numbers on the dial, listen to the tumblers, break into the safe,
          work out the combination, spin the brass dial, get the strongbox open, see what she kept locked away,
          try each order of the three shiny digits]
        using: create
        why: An old lock, and the dial shows its numbers
        stakes: It takes time that you do not have.
        success:
          text: The fourth order of the three numbers turns the handle. There is no money inside, only a biscuit tin of private things.
          clues: [passport]
          gain: [harbour pass]
        failure:
          text: The dial beats you, and in the end you take the back plate off with a chair leg. It is slow and very loud. Inside is a biscuit tin of private things.
          clues: [passport]
          ticks: {tide: 1}
      watch-alley:
        action: Creep down the fire escape and eavesdrop
        phrases: [I sneak down the fire escape, get close enough to hear the man in the raincoat, slip down after him unseen,
          listen in on the man in the alley, creep up on the smoker, climb out of the window quietly and get above him,
          overhear what he says on his phone, tiptoe down the iron stairs, spy on him while he lights up]
        using: recon
        target: 11
        options: {stunt: sneak}
        why: Rain covers the noise, but the iron steps ring
        stakes: He hears you, and will be looking over his shoulder.
        success:
          text: >-
            You stop one landing above his hat. "Got her books," he tells a phone. "No, the clerk held the door for me.
            Fish market, then Berth Nine." You are back upstairs before his cigarette lights.
          marks: [door-held]
        failure:
          text: A rusted step barks under your foot. He glances up, pockets his phone and sets off toward the fish market, walking fast.
          ticks: {tide: 1}
      lean-on-benno:
        action: Make Benno tell you the rest
        phrases: [I intimidate Benno, threaten the clerk, tell Benno I know he is lying, lean on him until he talks,
          stare him down, grab him by the lapels, "talk, or it gets worse for you", loom over the little man,
          put the frighteners on him]
        using: impress
        against: benno
        needs_any: [benno-where, benno-certificate, benno-attack]
        unless: [benno-breaks]
        why: He is already more frightened of someone else
        stakes: He clams up, and only hard evidence will move him.
        success:
          text: Benno lowers the tea towel. The cut under it is shallow and very straight. "Ask me again," he says.
          marks: [benno-cornered]
        failure:
          text: '"I am the victim here," Benno says, and goes on saying it until a neighbour bangs on the pipe.'
          ticks: {tide: 1}
    complications:
      - text: The desk telephone rings twice and stops. Benno flinches at both rings, and then looks at the clock.
      - text: Out on the water a ship's horn tests itself, one long flat note. The harbour is waking up for the tide.
        ticks: {tide: 1}
    exits:
      - to: fish-market
        action: Go after the man in the yellow raincoat
        phrases: [head for the fish market, go down the alley, go after the briefcase, leave by the fire escape,
          chase the thief, follow the yellow coat]
        needs_any: [save-files.tried, crack-safe.tried, watch-alley.tried, benno-attack]
      - to: weighbridge
        action: Retrace Oyen's steps to the weighbridge
        phrases: [go to the weighbridge, see where she went on Tuesday, visit the truck scales, find Hedda,
          drive to the port scales, follow up her last appointment]
        needs_any: [draft-notes, benno-tuesday]

  fish-market:
    title: The night fish market
    text: >-
      Four hundred people are shouting about mackerel under one tin roof. Meltwater runs over your shoes. The yellow
      raincoat bobs along the eel tanks, easy to see and hard to reach, the briefcase knocking at his knee. A porter
      calls him Dario. Past the auction ring the crowd runs out, and a bare iron footbridge crosses the dock to a
      noodle stall. He is heading that way, and he checks every shop mirror that he passes.
    goal: Find out where the briefcase is going.
    notes: >-
      A tail in two checks: the crowd, then the footbridge, where a second hero can take over as a Routine check. Sabine
      Roque, the insurer's investigator, is shadowing the heroes and can be found by a Scan. She is an ally.
    details:
      eel tanks: Green glass, lit from beneath. They make good mirrors for anyone wondering who is behind them.
      auction ring: Buyers bid with their eyebrows. A stranger could vanish in there, or come out owning a tuna.
      footbridge: Forty metres of open ironwork with a lamp at each end. Anyone on it can see everyone on it.
      noodle stall: Six stools and a steamed-up awning. One customer has left a scrap dealer's truck on the kerb.
      briefcase: Brown leather with the initials M. O. One catch is broken, and he holds it shut with a finger.
      Dario: >-
        Thin, thirty and damp, in the one coat in the market that can be seen from anywhere. He walks like a man being
        overcharged.
      mirrors: Every stall has one, angled to double the stock. He uses them like a driver.
    items: [porter's apron, ice hook]
    people: [dario, roque]
    obstacles:
      tail-crowd:
        action: Shadow Dario through the crowd
        phrases: [I follow the man in the raincoat, tail Dario, keep him in sight without being seen, blend in and trail him,
          stay a few stalls behind him, see where he goes, drift after him like a shopper,
          put on the apron and keep pace with him, stick to the yellow coat at a distance]
        using: recon
        against: dario
        options: {stunt: shadow}
        why: Plenty of crowd to hide in
        stakes: He gets a good look at you.
        success:
          text: You keep a crate of ice between you all the way. By the auction ring he makes a call, and has to shout it.
          clues: [launch-booked]
        failure:
          text: His eyes meet yours in the side of an eel tank. He doubles through the gutting room, and it takes ten minutes to find that raincoat again.
          ticks: {tide: 1}
      tail-bridge:
        action: Keep the tail across the open footbridge
        phrases: [follow him over the bridge, take over the tail, shadow him to the noodle stall,
          cross the footbridge behind him, we swap places and keep following, stroll over the ironwork after him,
          see who he is meeting, get a stool near his at the noodle bar, hang back and then cross the dock behind him]
        using: recon
        difficulty: hard
        against: dario
        options: {stunt: shadow}
        needs: [tail-crowd.tried]
        why: No cover at all, though a fresh face would help
        stakes: The meeting breaks up before you hear it.
        success:
          text: You take the stool behind his. A scrap dealer slides him an envelope and a receipt, and Dario, a careful man, reads the receipt aloud.
          clues: [copper-sale]
        failure:
          text: Halfway over, he turns and simply looks. A truck pulls away from the noodle stall. All you get is the docket that blows off its dashboard, stamped Berth Nine.
          ticks: {tide: 1}
      lift-case:
        action: Switch the briefcase in the crush
        phrases: [I steal the briefcase, bump into him and take the case, pick his pocket, swap the case for a fish box,
          lift Oyen's papers, slip the file out past the broken catch, jostle him and swipe the bag,
          relieve him of the attache case, snatch it when he sets it down]
        using: recon
        against: dario
        options: {stunt: plain}
        why: The catch is broken and the aisle is packed
        stakes: He shouts thief, and the porters take his side.
        risk: minor
        success:
          text: He puts the case down to pay for a coffee, and picks up the same case, lighter. Oyen had clipped one document to the front of her file.
          clues: [policy]
        failure:
          text: '"Thief!" A porter hits you with most of a halibut. By the time you are upright, Dario has the case under his coat.'
          ticks: {tide: 1}
      check-behind:
        action: Check whether anyone is following you
        phrases: [I scan the crowd for a tail, look behind us in the glass, are we being followed,
          watch for anyone watching us, look around for other watchers, double back to see who turns with us,
          use the tanks as a mirror, see if we have picked up a shadow, stop short and note who else stops]
        using: recon
        against: roque
        options: {stunt: scan}
        unless: [roque.seen]
        why: The tanks make good mirrors
        stakes: If anyone is there, they choose the moment.
        success:
          text: One shopper has been at three stalls in a row and bought nothing. She sees you see her, shrugs, and comes over with her hands showing.
          marks: [roque.seen]
          attitudes: {roque: friendly}
        failure:
          text: Every face is looking at fish. You waste some minutes on a man who turns out to be a health inspector.
    complications:
      - text: A woman in a grey mackintosh falls into step with you and shows a card, low down. "Sabine Roque, Meridian Marine. You are in the way of my tail."
        marks: [roque.seen]
        unless: [roque.seen]
      - text: The auction bell goes, and the whole market surges one way. The first trawlers are already casting off on the rising water.
        ticks: {tide: 1}
    exits:
      - to: crane
        action: Find a place to overlook Berth Nine
        phrases: [go to Berth Nine, head for the docks, go and look at the ship, climb the old crane,
          get a view of the Corunna Star, find high ground above the quay]
        needs_any: [tail-bridge.tried, lift-case.tried, roque-berth, dario-boss]

  weighbridge:
    title: The port weighbridge
    text: >-
      Every truck that enters the port stops on this steel plate. Tonight there are none. Rain drums on a lit hut, where
      a broad woman in two cardigans is feeding sardines to a cat. Her badge says Hedda. Behind her stands an old ticket
      printer, and a camera stares down from its pole. Across the road a black pickup waits with its lights off and its
      wipers going. One tipper truck is parked behind the fence.
    goal: Find out what Oyen learnt here on Tuesday.
    notes: >-
      Hedda likes Oyen and gives up the weights for the asking. The pickup holds one of Gault's men, there to see who
      comes. The camera shows Oyen being taken.
    details:
      steel plate: Eighteen metres long and honest to twenty kilos. A fine grey dust has turned to paste in its seams.
      ticket printer: It keeps a carbon of everything. This week's roll has been torn off, but not by Hedda, who uses scissors.
      camera: It covers the plate and the bus stop beyond. Its cable runs to a padlocked cabinet behind the hut.
      pickup: Ferris Line is painted on the door. The driver has a flask and a radio, and his window is down an inch.
      tipper truck: Hired by the week from an inland firm. The fence in front of it is three metres of chain link.
      Hedda: Sixty, slow and solid, with a pencil behind each ear. She has moved her chair out of line with the window.
      cat: A grey tom the shape of a bollard. He is sitting on the parcel scales.
      hut: One chair, one heater and one telephone, with thirty years of tide tables on a nail.
    items: [port map, tin of sardines]
    people: [hedda]
    obstacles:
      pull-footage:
        action: Pull Tuesday's footage from the camera
        phrases: [I hack the camera, pick the padlock on the cabinet, check the security video,
          look at the recording from Tuesday, get into the recorder, rewind the CCTV, break into the box behind the hut,
          see what the camera caught at the bus stop, download the surveillance tape]
        using: create
        difficulty: hard
        why: A cheap recorder behind a good padlock
        stakes: The recorder locks itself and calls its owner.
        success:
          text: The padlock gives, and the password is written inside the lid. You wind back to Tuesday dusk and find Oyen at the bus stop.
          clues: [taken]
        failure:
          text: The screen asks for a password three times and then goes red. Across the road, the man in the pickup lifts his radio.
          ticks: {tide: 1}
      creep-pickup:
        action: Sneak up on the pickup and listen
        phrases: [I creep over to the black pickup, eavesdrop on the driver, crawl up beside his window,
          listen to his radio without being seen, sneak across the road, get close enough to hear the watcher,
          crouch by the wheel of the Ferris truck, come up on his blind side,
          find out what the man in the parked car is saying]
        using: recon
        target: 11
        options: {stunt: sneak}
        why: His mirrors are blind with rain
        stakes: He sees you and leaves in a hurry, through you.
        risk: minor
        success:
          text: You crouch by the front wheel with the engine warm on your cheek. His radio is turned up to beat the rain.
          clues: [launch-booked]
        failure:
          text: The door swings open into your ribs. The pickup leaves two black lines across the plate, heading for Berth Nine.
          ticks: {tide: 1}
      climb-tipper:
        action: Climb the fence and search the tipper
        phrases: [I climb the chain link, get over the fence, look in the back of the truck, search the tipper's cab,
          vault into the truck yard, scale the wire to reach the lorry, find out what the dump truck has been hauling,
          go through the glovebox for delivery notes, hop over and check its load]
        using: maneuver
        why: Wet wire, with a barbed top strand
        stakes: The wire keeps some of you.
        risk: minor
        success:
          text: You drop onto the cab roof and go in through the window. The driver keeps his delivery notes behind the sun visor.
          clues: [quarry-notes]
        failure:
          text: The top strand catches your cuff and tips you back the way you came. The cat watches you land.
    complications:
      - text: The hut's telephone rings. Hedda listens, says "Nobody, just the cat," and hangs up. Her hand is not quite steady.
      - text: Two tugs slide past the end of the road with their deck lights on, going early to Berth Nine.
        ticks: {tide: 1}
    exits:
      - to: crane
        action: Find a place to overlook Berth Nine
        phrases: [go to Berth Nine, head for the docks, go and look at the ship, climb the old crane,
          get a view of the Corunna Star, find high ground above the quay]
        needs_any: [weights, pull-footage.tried, creep-pickup.tried, climb-tipper.tried]

  crane:
    title: The dead crane
    text: >-
      The old coal crane has not moved in twenty years. From its cab, through cracked glass, all of Berth Nine lies
      below like a lit stage. The Corunna Star towers over a long shed, containers stacked four high. Guards walk the
      fence. At the gangway a grey-haired man stands perfectly still, and everyone who passes him speeds up. The guards
      call him Gault. The crane's jib reaches out over the wire, and a dusty radio hangs by the seat.
    goal: Learn how the berth is guarded, and what it hides.
    notes: >-
      Surveillance is against Gault as chief of security. A clear insight also shows the launch. Timing the patrols opens
      an easy way through the shed, and the jib skips the shed altogether.
    details:
      ship: Rust streaks, fresh paint on the name only, and washing strung on the stern rail. Somebody aboard has a child's drawing in a porthole.
      shed: Sliding doors at both ends, the far pair opening on the gangway. Something on four legs is pacing inside.
      fence: New razor wire on old posts. The lamps all point outward.
      jib: Thirty metres of wet lattice. Its tip hangs over the ship's top tier of containers, with a drop at the end.
      radio: A dock set, still wired to the mains. The dial is stiff but it lights.
      Gault: A spare man in a plain dark coat. He looks at each thing once, for long enough.
      guards: They go in pairs, in Ferris Line jackets. They watch the road harder than the cargo.
      containers: Rust red and faded blue, four high from bridge to bow. Nobody has bothered much with the lashings.
      gangway: One steep aluminium ramp under a floodlight. Its foot is at the far doors of the shed.
    items: [coil of cable, docker's helmet]
    arrival:
      text: From up here you can see the ship's whole side, down to the water.
      clues: [riding-high]
      ticks: {tide: 1}
    obstacles:
      watch-berth:
        action: Keep the berth under surveillance
        phrases: [I stake out the berth, watch the ship through binoculars, observe the guards for a few hours,
          study their routine, spy on Gault, settle in and time the patrols, note who comes and goes,
          case the dock from up here, look for a gap in their security]
        using: recon
        against: gault
        target: 13
        options: {stunt: surveillance, insight: launch-booked}
        why: Gault runs a tight watch
        stakes: The hours go by for nothing.
        success:
          text: The patrols run on an eleven-minute loop, with a gap at the shed's side door. One errand does not fit the pattern.
          clues: [meal-tray]
          marks: [patrols-timed]
          ticks: {tide: 1}
        failure:
          text: Gault changes the patrols on no pattern that you can find. You learn that he takes no sugar, and the water climbs the quay wall.
          ticks: {tide: 2}
      tune-radio:
        action: Tune the radio to the guards' channel
        phrases: [I fix the old radio, listen in on their frequency, scan the channels, rewire the dock set,
          tap the guards' radios, twiddle the dial until I get voices, get the dusty set working,
          pick up the security chatter, intercept their walkie-talkies]
        using: create
        difficulty: hard
        why: Old valves, and a channel that is not on the dial
        stakes: The set transmits instead.
        success:
          text: You bridge two terminals with a foil wrapper, and a bored voice fills the cab.
          clues: [guest]
        failure:
          text: The set howls, and so does every radio on the berth. Gault turns his head slowly, taking in the high places one by one.
          ticks: {tide: 1}
      read-ship:
        action: Work out her true load from the waterline
        phrases: [I calculate how much she is carrying, read the draft marks, do the sums on the ship's weight,
          estimate the missing cargo, check the load line, figure out her displacement,
          see if she sits low enough for nine thousand tonnes, use the Plimsoll mark to get the tonnage,
          compare her draught with the manifest]
        using: know
        why: The marks are legible, the arithmetic is not
        stakes: The figures will convince nobody.
        success:
          text: You do it twice on the dusty glass, and get the same answer both times.
          clues: [true-load]
        failure:
          text: Salt water, fresh water, ballast, fuel. The sum comes out three different ways, and Oyen would have done it in her head.
      walk-jib:
        action: Run the jib and jump for the ship
        phrases: [I climb out along the jib, cross the crane arm, jump onto the containers, go over the fence by the crane,
          leap down to the deck, crawl to the end of the boom and drop, swing aboard on the cable,
          tightrope along the lattice, board her from above]
        using: maneuver
        difficulty: hard
        suggest: false
        why: Wet steel, high wind and a long drop
        stakes: You come down short, on the shed.
        risk: serious
        success:
          text: The lattice hums under your feet, and then there is only air. You land rolling on a container roof, make a line fast for anyone behind, and find a hatch.
          go: hold
        failure:
          text: A gust takes you off the last rung. The shed's skylight breaks your fall, and a stack of sacks does the rest.
          go: shed
    complications:
      - text: A torch beam climbs the crane's legs, rests on the cab for a slow count of five, and moves on.
      - text: Black smoke coughs from the Corunna Star's funnel. They are warming the engine.
        ticks: {tide: 1}
    exits:
      - to: shed
        action: Climb down and get into the shed
        phrases: [go to the shed, slip under the fence, head for the warehouse, go down to the berth,
          get inside the perimeter, make for the long building]

  shed:
    title: Shed Nine
    text: >-
      A drain takes you under the wire and up behind a row of pallets. The shed is a hundred metres of shadow and diesel.
      One container was left behind, its doors sealed. Beside a glass-walled office, a guard named Kolb is eating a
      sandwich, watched by a very large dog. A forklift stands with its key in. At the far end the doors are open on the
      gangway, and the aisle that leads there is oddly clear.
    goal: Get through the shed and aboard the ship.
    notes: >-
      Gault has rigged a makeshift tripwire in the aisle, which any Scan can find. The dog has the best nose here but
      cannot tell Kolb what it knows. Every way through ends at the gangway.
    details:
      container: Stencilled COPPER CATHODE, 24 TONNES. The customs seal has been cut and glued.
      office: A kettle, a roster, and a wooden crate pushed under the desk with a coat thrown over it.
      forklift: Gas powered, with a pallet of sacks still on the forks. It would stop a bullet, and most doors.
      aisle: Every other part of the floor is littered. This part has been swept.
      pallets: Stacked head high in rows, with just room to move between them sideways.
      Kolb: >-
        A heavy man in a jacket issued to a lighter one. His torch and radio are on the bench, to leave both hands for the
        sandwich.
      dog: Mostly mastiff. Its eyes never leave the sandwich, but its ears go everywhere.
      sandwich: Corned beef, with about five bites to go.
    items: [bolt cutters, crowbar]
    people: [kolb, brutus]
    arrival:
      commands: ["/trap 11 9"]
      ticks: {tide: 1}
    obstacles:
      scan-aisle:
        action: Scan the swept aisle before using it
        phrases: [I check the aisle for traps, look for tripwires, search the floor ahead, why is the aisle so clear,
          look around carefully, sweep my torch low across the concrete, that clean strip looks like a booby trap,
          feel ahead for a wire, test the path before anyone steps on it]
        using: recon
        target: 11
        options: {stunt: scan}
        why: Whatever is there was rigged in a hurry
        stakes: You will find out the other way.
        success:
          text: Fishing line, shin high, tied to a boat flare. It was cut from a reel that lies by the office door, next to the lid of a crate.
          clues: [empty-crate]
        failure:
          text: Concrete, shadows, more concrete. If there is anything in the aisle, it is thinner than the light.
      open-container:
        action: Peel the seal and look in the container
        phrases: [open the container, check the cargo, look at the copper, break the glued seal, see what is inside,
          swing the big steel doors open, find out what they are really shipping, unlatch the box they left behind,
          inspect the load]
        success:
          text: The glued seal comes away in your fingers. You ease one door open a hand's width, and the cargo runs out over your shoes.
          clues: [gravel]
      slip-through:
        action: Sneak the team past Kolb and the dog
        phrases: [we sneak through the shed, creep along behind the pallets, slip past the guard, get to the gangway unseen,
          tiptoe past the dog, keep downwind and stay in the shadows, edge between the stacks while he eats,
          ghost by the watchman, lead everyone quietly to the far doors]
        using: recon
        options: {stunt: group-sneak}
        unless: [patrols-timed, through]
        why: The dog is the one to worry about
        stakes: You will have to run for it, with teeth behind you.
        risk: minor
        success:
          text: Pallet by pallet, downwind of the sandwich. The dog lifts its head once, and then a crust falls. The gangway is ten steps away.
          marks: [through]
        failure:
          text: The dog arrives without a sound and takes a sleeve off. You slam the far doors on it and drop the bar, with Kolb yelling into his radio.
          marks: [through]
          ticks: {tide: 2}
      use-gap:
        action: Sneak through in the gap between patrols
        phrases: [we wait for the gap in the patrols, sneak past when the guard does his round, use the timing we learnt,
          slip through on the eleven minutes, creep to the gangway, go when he takes the dog out,
          move on the schedule we noted, hold until the side door is unwatched, time our crossing to the loop]
        using: recon
        options: {stunt: group-sneak, routine: true}
        needs: [patrols-timed]
        unless: [through]
        why: You know their routine to the minute
        stakes: The dog comes back early.
        success:
          text: On the eleventh minute Kolb sighs, clips on the lead and walks out of the side door. You cross the whole shed upright.
          marks: [through]
        failure:
          text: The dog has no watch. It drags Kolb back early, and you go out of the far doors with barking behind you.
          marks: [through]
          ticks: {tide: 1}
      ram-doors:
        action: Take the forklift and charge the gangway
        phrases: [I drive the forklift, steal the forklift and floor it, ram through with the forklift, smash our way out,
          hop on the forklift, gun the lift truck down the shed, turn the key and barrel through,
          plough past them behind the sacks, commandeer the loader]
        using: ride
        unless: [through]
        why: It steers from the back
        stakes: You arrive without the forklift.
        risk: serious
        success:
          text: You pin the office door shut with a tonne of sacks, with Kolb and the dog diving inside it, and step off at the gangway. His radio is still on the bench.
          marks: [through]
        failure:
          text: The back end swings, a pillar arrives, and you finish the trip through the air. At least you land by the gangway.
          marks: [through]
          ticks: {tide: 2}
      drop-kolb:
        action: Take on Kolb and the dog
        phrases: [I attack the guard, knock Kolb out, fight our way through, jump the guard, shoot the guard,
          club him with the crowbar, choke out the watchman, take down the man and his dog, punch Kolb]
        fight: [kolb, brutus]
        suggest: false
        unless: [through]
        success:
          text: Kolb sleeps under his own coat, and the dog has retired with the sandwich. The coat was hiding a crate.
          clues: [empty-crate]
          marks: [through]
        failure:
          text: Kolb locks you in the tool cage and goes to find Gault. The hinges are on your side, but they take a while.
          marks: [through]
          ticks: {tide: 2}
    complications:
      - text: The dog stands up, nose working. Kolb puts down his sandwich and unhooks his torch.
        commands: ["/sweep kolb"]
        unless: [through, kolb.gone]
      - text: Outside, a winch starts up. They are singling up the mooring lines.
        ticks: {tide: 1}
    exits:
      - to: hold
        action: Board the ship and get below
        phrases: [go up the gangway, get aboard, climb onto the ship, go down into the hold, sneak onto the freighter,
          stow away before she sails]
        needs: [through]

  hold:
    title: Below decks
    text: >-
      The hatch closes over you and the deck begins to tremble. The Corunna Star is leaving. A steel passage runs forward
      between the holds, lit by caged bulbs, to a door with a new padlock. Wet bootprints lead down a ladder to the
      bilge. In the galley doorway a small man in an apron has stopped dead, holding a tray. The name stitched on the
      apron is Ruel. He does not shout.
    goal: Find Oyen, and learn what is planned for this ship.
    notes: >-
      Oyen is behind the padlock. The mines are in the bilge. Ruel knows nothing of the plot and can bring the crew
      over. Gault's man Tench waits in the dark by the ladder, and strikes if the mines are touched before he is found.
    details:
      door: Watertight, right in the bow. The padlock is the only thing on this ship without rust.
      ladder: It goes down into the smell of old oil. The bootprints are deep-treaded, and the crew wear sandals.
      tray: Rice, an egg, and tea in a tin mug. No knife and no fork.
      galley: Nineteen mugs on nineteen hooks, and a calendar with the days to Christmas crossed off.
      bulbs: The one nearest the ladder has been unscrewed half a turn.
      Ruel: Small, neat and fifty, in sandals. The tea on his tray is trembling, and not only from the engine.
      bootprints: Large, and still shining. They go down, and none come back.
    items: [fire axe, hand lamp]
    people: [ruel, oyen, tench]
    arrival:
      text: Under the noise of the engine there is another sound, small and regular.
      clues: [knocking]
    obstacles:
      pick-padlock:
        action: Open the padlocked door
        phrases: [I pick the padlock, cut the lock off, free whoever is knocking, break open the door in the bow, rescue Oyen,
          use the bolt cutters on the shackle, get her out of there, work the lock with a hairpin, let the prisoner out]
        using: create
        difficulty: hard
        unless: [oyen-free]
        why: A very good lock on a bad hasp
        stakes: The lock jams, and only force is left.
        success:
          text: The shackle drops. Marit Oyen sits on a hill of anchor cable with a shoe in her hand, filthy and furious. "You might have called back," she says.
          marks: [oyen-free, oyen.seen]
        failure:
          text: The pick snaps off in the lock. The knocking stops, and then starts again, faster.
          ticks: {tide: 1}
      force-door:
        action: Tear the hasp off the door
        phrases: [I smash the padlock, lever the door open, hit the hasp with the axe, force it, kick the door in,
          wrench the fitting off with the crowbar, batter it until the bolts shear, put my shoulder to the steel,
          chop through the lock]
        using: melee
        needs: [pick-padlock.failed]
        unless: [oyen-free]
        why: The bolts are rusted thin
        stakes: The door holds, and the only key is Gault's.
        risk: minor
        success:
          text: The third blow takes the hasp off, bolts and all. Marit Oyen climbs out over the anchor cable, blinking. "Was that meant to be quiet?"
          marks: [oyen-free, oyen.seen]
        failure:
          text: The steel rings and holds. "Leave it," says Oyen's voice through the door. "Go and stop the ship."
          ticks: {tide: 1}
      search-bilge:
        action: Follow the bootprints down to the bilge
        phrases: [go down the ladder, look in the bilge, see where the prints lead, check the bottom of the ship, climb down,
          track the wet footprints, find out what they were doing below, take the lamp and descend,
          search along the inside of the hull]
        success:
          text: You wade aft through a foot of black water, counting frames. At the thirtieth, a small green light is looking at you.
          clues: [limpets]
      check-dark:
        action: Scan the dark stretch by the ladder
        phrases: [I look into the shadows, check for an ambush, search near the dead bulb,
          screw the bulb back in and look around, listen for anyone hiding, shine the lamp between the pipes,
          make sure nobody is lurking, clear the unlit corner first, find out why that light is off]
        using: recon
        against: tench
        options: {stunt: scan}
        unless: [tench.seen]
        why: One bulb is out, and not by accident
        stakes: Whatever is there keeps the first move.
        success:
          text: Between two pipes is the toe of a deep-treaded boot. You swing the store-room door shut on its owner and spin the wheel. He is still swearing as you walk away.
          marks: [tench.seen, tench.gone]
        failure:
          text: Pipes, shadows and the thud of the engine. Nothing moves.
      disarm:
        action: Disarm the devices on the hull
        phrases: [I defuse the mines, pull the detonators, make the bombs safe, cut the receiver wires,
          disable the explosives, prise the charges off the plating, jam their radio triggers,
          take the covers off and snip the leads, render the things harmless]
        using: create
        difficulty: hard
        needs: [limpets]
        why: Four of them, by touch, under water
        stakes: They stay live, and Gault learns that someone is here.
        success:
          text: Each one has a receiver the size of a matchbox. You line up four matchboxes on a dry ledge, and the green lights go out.
          gain: [handful of receivers]
        failure:
          text: Under the first cover is a second wire, put there for someone like you. You take your hands away. The green light has begun to blink.
          ticks: {tide: 2}
      blade-in-dark:
        action: Meet the attack from the dark
        phrases: [I duck, dodge the knife, throw myself aside, twist away, get out of the way, spin round and block,
          parry the blade, drop flat in the water, jump back]
        using: dodge
        against: tench
        sudden: true
        needs: [disarm.tried]
        unless: [tench.seen]
        why: Water moves behind you
        stakes: Something comes out of the dark, fast.
        risk: serious
        success:
          text: A knife strikes sparks from the plate where your neck was. Its owner follows it head first into a steel frame, and takes no further interest.
          marks: [tench.seen, tench.gone]
        failure:
          text: A knife opens your jacket and the skin under it. The man who holds it is up the ladder before you can turn, running for the bridge.
          marks: [tench.seen, tench.gone]
          ticks: {tide: 1}
      win-crew:
        action: Persuade Ruel to rouse the crew
        phrases: [I tell Ruel what is going on, ask the cook for help, convince him they are all in danger,
          get the crew on our side, warn the sailors, go and wake your shipmates, "they mean to drown you all, help us",
          talk the cook into a mutiny, ask him to gather the men]
        using: charm
        against: ruel
        needs_any: [limpets, meant-to-sink, oyen-free]
        why: He is owed five months' pay and has doubts of his own
        stakes: He is too frightened to do anything.
        success:
          text: Ruel puts down the tray, takes off his apron and folds it. "Nineteen," he says. "I will wake them. Call, and we come."
          marks: [crew-roused]
          attitudes: {ruel: loyal}
        failure:
          text: '"I have three daughters," Ruel says. "I saw nobody." He backs into the galley and turns up the radio.'
    complications:
      - text: The deck tilts and settles into a long, slow roll. You have passed the breakwater.
        ticks: {tide: 1}
      - text: A loudspeaker crackles. "All crew will remain in their cabins for a security drill." Along the passage, bolts slide home from the outside.
    exits:
      - to: bridge
        action: Climb to the bridge and face Gault
        phrases: [go up to the bridge, find Gault, head for the wheelhouse, go and stop the ship,
          take the stairs to the top deck, go after the man in charge]
        needs_any: [pick-padlock.tried, search-bilge.tried]

  bridge:
    title: The bridge
    text: >-
      Six flights up, the wheelhouse is dark but for the radar. The captain is taped to his chair. Gault stands at the
      open wing door in a new lifejacket, a transmitter hanging from his wrist, watching a launch come up astern. One
      guard, Sully, minds the helm. The ship's radio is by the chart table. To port, a buoy clangs on the edge of the
      Widow Sand. After that there is only deep water.
    goal: Stop Gault before he leaves the ship.
    notes: >-
      Each approach ends the mission. Gault is a professional and will not die for Ferris. If the mines were disarmed,
      the ship survives even a failure here.
    details:
      transmitter: A yellow box with one switch under a plastic guard. His thumb rests beside it.
      radar: The coast is a green smear, shrinking. One small bright dot is closing from behind.
      chart table: The Widow Sand has four metres over it, and is soft as porridge. A mile on, the soundings go to nine hundred.
      radio: Switched to the distress channel by habit. The handset is in reach of anyone near the charts.
      captain: Grey with anger above the tape. He looks hard at you, then at the helm, then out to port.
      Gault: Sixty, grey and rested. He has the look of a man waiting for a train that is on time.
      Sully: A big lad the colour of lard. He is holding the wheel mainly for support, and has no lifejacket.
      helm: A steel wheel no bigger than a car's. Nothing locks it but Sully.
      launch: Low, black and unlit, with a rope already hanging from the wing to meet it.
      buoy: A red bell buoy, leaning with the tide. Beyond it the water breaks white.
    items: [flare pistol]
    people: [gault, sully]
    obstacles:
      take-transmitter:
        action: Creep up and cut the transmitter free
        phrases: [I sneak up behind Gault, steal the transmitter, slip round by the bridge wing, cut the strap on his wrist,
          get the detonator without being seen, pickpocket the remote, snip the lanyard while he watches the launch,
          quietly relieve him of the yellow box, palm the trigger from behind]
        using: recon
        against: gault
        difficulty: hard
        options: {stunt: sneak}
        why: He is watching the launch, but he is very good
        stakes: He throws the switch and goes over the side.
        success:
          text: The strap parts like thread. Gault feels the weight go, turns, and sees the yellow box in your hand. He thinks about it, and sits down on the deck.
          marks: [ship-saved]
          end: true
        failure:
          text: Your reflection slides across the radar glass. Gault flips the guard, throws the switch and steps off the wing onto a rope.
          end: true
      ground-her:
        action: Seize the helm and run her onto the sand
        phrases: [I grab the wheel, turn hard to port, steer for the Widow Sand, beach the ship, run her aground,
          shove Sully off the helm and swing her left, put her on the sandbank, aim for the shallows by the buoy,
          strand her where she cannot sink]
        using: ride
        difficulty: hard
        why: Six thousand tonnes, and one chance at the turn
        stakes: She misses the bank.
        success:
          text: You shoulder Sully aside and put the wheel hard over. The Widow Sand takes her with a long, soft groan that throws Gault the length of the bridge. Nothing can send her down in four metres of water.
          marks: [ship-saved]
          end: true
        failure:
          text: She comes round slowly, too slowly, and the buoy slides by on the wrong side. When you look back, the wing is empty and the switch has been thrown.
          end: true
      talk-down:
        action: Tell Gault, on open radio, what you know
        phrases: [I confront Gault with the evidence, key the radio and lay out the fraud, tell him it is over,
          call the coast guard, order him to stand down, broadcast the whole scheme on the distress channel,
          send a mayday naming Ferris, tell him the insurers will never pay now, pick up the handset and expose them]
        using: impress
        difficulty: easy
        against: gault
        needs: [cargo-swapped, meant-to-sink]
        why: You have the whole story, and the coast guard is listening
        stakes: He calls your bluff.
        success:
          text: You hold the key down and give it all, with tonnages. A coast guard voice asks you to spell Ferris. Gault lays the transmitter on the chart table. "Nobody pays out on that," he says.
          marks: [ship-saved]
          end: true
        failure:
          text: Gault hears you out, and shows you the aerial lead in his pocket. Then he throws the switch and takes the rope down.
          end: true
      call-crew:
        action: Call in the crew
        phrases: [I shout for Ruel, sound the alarm for the sailors, let the crew have him, give the signal,
          bring the crew up, "now, Ruel", whistle for the deckhands, open the doors to the sailors,
          yell for the cook and his friends]
        using: impress
        difficulty: easy
        needs: [crew-roused]
        why: They are on the stairs already, with spanners
        stakes: They hang back a moment too long.
        success:
          text: Both doors open. Eighteen people in sandals come in without a word, and Ruel closes a pair of galley tongs on Gault's thumb.
          marks: [ship-saved]
          end: true
        failure:
          text: Sully fires once into the ceiling, and the rush falters on the top step. It is all the time that Gault needs for the switch and the rope.
          end: true
      fight-gault:
        action: Rush Gault and his guard
        phrases: [I attack Gault, shoot him before he can press it, tackle him, fight them, take them both down,
          charge him with the fire axe, fire the flare pistol at him, punch Gault, go for the pair of them]
        fight: [gault, sully]
        success:
          text: Gault slides down the side of the chart table and stays there. You lift the transmitter off his wrist with two fingers, and cut the captain loose.
          marks: [ship-saved]
          end: true
        failure:
          text: Gault straightens his lifejacket. He throws the switch like a man turning off a light, and goes down the rope to the launch.
          end: true
    complications:
      - text: The launch bumps alongside. Gault checks his watch and tests the knot on his rope.
      - text: The buoy's bell draws level and begins to fall behind. The depth sounder is running out of digits.
        ticks: {tide: 1}

people:
  benno:
    name: Benno Szabo
    role: the surveyor's clerk
    voice: Fussy and over-exact, with apologies in the middle of sentences.
    cover: A loyal clerk who was hurt defending the office.
    attitude: wary
    wants: To get through tonight without anyone saying what he did.
    secret: He told Gault where Oyen would be, forged her signature, and let the courier in.
    stats: {stock: bystander, impress: 11, charm: 10, distance: 3}
    topics:
      benno-attack:
        ask: Ask Benno what happened here
        phrases: ["what happened?", "who hit you?", "who was that man?", "are you hurt?", "Who started the fire?",
          "What happened to your head?", "Did you know the intruder?", "What did he take?", "Who broke the door?"]
        says: He kicked the door in, sorry, and struck me with something, and took her case. A yellow coat. I never saw him before. I fought, naturally.
        lie: true
        unless: [benno-breaks]
      benno-where:
        ask: Ask Benno where Oyen is
        phrases: ["where is Oyen?", "when did you last see her?", "where did she go?", "has she been in touch?",
          "Where's your boss?", "Is Marit all right?", "Did she really leave town?", "Why isn't she answering?",
          "When is she coming back?"]
        says: Abroad. Portugal, I believe. She went on Wednesday by the early plane, with a suitcase. She was overdue a holiday, I often said so.
        lie: true
        unless: [benno-breaks]
      benno-certificate:
        ask: Ask Benno about the Corunna Star
        phrases: ["what about the ship?", "did she pass the cargo?", "what didn't add up?", "did she sign the certificate?",
          "Was anything wrong with the copper?", "How did the inspection go?", "Did she approve the freighter?",
          "What was bothering her about the survey?", "Is the paperwork in order?"]
        says: Perfectly routine. She had a small query and then she was satisfied. She signed the certificate on Tuesday night, at that desk. I blotted it myself.
        lie: true
        unless: [benno-breaks]
      benno-tuesday:
        ask: Ask Benno where she went on Tuesday
        phrases: ["what did she do on Tuesday?", "what was in her diary?", "who did she see last?",
          "where was her last appointment?", Walk me through her last day, "What was on her schedule?",
          "Did she have any meetings?", "Who is Hedda?", "Where should we retrace her steps?"]
        says: The ship at Berth Nine in the morning. Then, sorry, the port weighbridge, at five. She wanted a word with Hedda there. I can't think why.
      benno-passport:
        ask: Ask Benno what is in the safe
        phrases: ["what is in the safe?", "do you know the combination?", "what did she keep locked up?",
          "Can you open the safe?", "What's the code?", "Does she keep valuables here?", Give me the numbers for the dial,
          "Anything important in the strongbox?", "Ever looked inside it?"]
        says: Only her own things. Four, nineteen, thirty, if you must, though I have never, sorry, never once looked.
        suggest: false
        unless: [crack-safe.tried]
        then: {clues: [passport], marks: [crack-safe.tried]}
      benno-ferris:
        ask: Ask Benno who owns the ship
        phrases: ["who owns the Corunna Star?", "who is Ferris?", "whose cargo is it?", "Who's the shipowner?",
          "Is Ferris in money trouble?", "Did he ever try to bribe her?", "What do you know about the Ferris Line?",
          "Who stands to profit?", "Did she get on with the owner?"]
        says: Mr Lucan Ferris. He had eleven ships once, and now he has that one. He sends a very handsome hamper at Christmas. She always sends it back.
        suggest: false
      benno-police:
        ask: Ask Benno about calling the police
        phrases: ["have you called the police?", "should we call the cops?", "do you need an ambulance?",
          "Shall I ring for help?", "Have you reported this?", "Why not go to the law?", "Can the harbour police be trusted?",
          "Are the authorities on their way?", Let's get an officer up here]
        says: No! That is, there's no need. The harbour police have their dinner at Mr Ferris's club. It would only be a trouble to everyone.
        suggest: false
      benno-self:
        ask: Ask Benno about himself
        phrases: ["how long have you worked here?", "tell me about yourself", "do you like her?",
          "do you have money trouble?", "Who are you?", "What's your job?", "Is she a good boss?", "Do you gamble?",
          "What do you do at weekends?"]
        says: Fourteen years in March. She taught me to read a hull. I have no complaints, and no interests, apart from the greyhounds, a little, on Saturdays.
        suggest: false
      benno-breaks:
        ask: Tell Benno that his story does not hold
        phrases: ["you're lying", "how did she fly without her passport?", "explain these signatures",
          "you let him in, didn't you?", "tell me the truth", Nobody kicked that door, She never went to Portugal,
          "How much did they pay you?", You sold her out]
        says: I owed forty thousand. Mr Gault bought the debt. He only asked where she'd be at five, he said they would just talk to her. She wouldn't sign, so I, sorry. So I did.
        needs_any: [passport, practice-sheet, door-held, benno-cornered]
        then: {clues: [confession], attitudes: {benno: friendly}}
      benno-gault:
        ask: Ask Benno about Gault
        phrases: ["who is Gault?", "how is the berth guarded?", "how do we get in?", "what are we up against?",
          "Who runs security for Ferris?", Tell me about the man who bought your debt, "Has he got a blind spot?",
          "Where can we watch the ship from?", "How dangerous is he?"]
        says: Mr Ferris's head of security. He notices everything at eye level. But the old coal crane looks right down on Berth Nine, and it isn't on his map.
        needs: [benno-breaks]
      benno-courier:
        ask: Ask Benno about the man in the raincoat
        phrases: ["who was the courier really?", "why did he come?", "who cut your head?", "What's the yellow coat's name?",
          "Where is he headed?", "Did you do that to yourself?", "Who is he meeting?", "So the break-in was staged?",
          "Who is Dario?"]
        says: Dario. He runs their errands. I took the door off for him, and I did my head with the letter knife. He has someone to meet at the fish market.
        needs: [benno-breaks]
        suggest: false
      benno-testify:
        ask: Ask Benno to put it in writing
        phrases: ["will you testify?", "write it all down", "sign a statement", "help us put this right",
          "Would you say that in court?", I want a written confession, "Will you go on the record?", Put that on paper,
          Be our witness]
        says: Yes. In my own name, for a change. Will you tell her that I watered the fern? No. Don't tell her anything.
        needs: [benno-breaks]
        then: {gain: [signed statement]}
      benno-files:
        ask: Ask Benno about the burning files
        phrases: ["Which files are those?", "What's in the bin?", "Why would anyone burn them?", "Are there copies?",
          "What papers were in her case?"]
        suggest: false
        says: Only this week's. Nothing of interest, sorry, I should let them go. One can get a very nasty burn from a file.
      benno-late:
        ask: Ask Benno why he is here so late
        phrases: ["Why are you here at this hour?", "Working late?", "Shouldn't you be at home?",
          "Do you always stay after dark?", "Were you waiting for someone?"]
        lie: true
        unless: [benno-breaks]
        suggest: false
        says: The fern. It has to be watered at, sorry, at night. It's a nocturnal variety.
      benno-marit:
        ask: Ask Benno what Oyen is like
        phrases: ["What is Oyen like?", "Does she have enemies?", "Has she any family?", "Who would want to hurt her?",
          "Is she as honest as they say?"]
        suggest: false
        says: Exact. She once failed a bishop's yacht. No family, no enemies, that is, none but everyone who ships anything.
      benno-tide:
        ask: Ask Benno when the ship sails
        phrases: ["When does the ship sail?", "How long have we got?", "What time is high tide?", "Why is the chart ringed?",
          "When does she leave port?"]
        suggest: false
        says: High water, ten past two. It's on the chart. After that she's, sorry, she's nobody's business.
    shrugs:
      - I only do the filing, sorry.
      - That would be a matter for Ms Oyen.
      - I couldn't say. My head, you understand.
      - I don't know, sorry. I really don't.
      - That never, sorry, never crossed my desk.
      - I wish I could tell you. I've no idea.
    moves:
      - text: Benno edges toward the bin and, thinking himself unwatched, pokes one page deeper into the flames.
        unless: [save-files.tried, benno-breaks]
  dario:
    name: Dario Pell
    role: courier in a yellow raincoat
    voice: Quick, aggrieved and always on the way somewhere.
    cover: Just a man carrying a bag for a friend.
    attitude: wary
    wants: To hand over the case and be paid.
    secret: He collects Ferris's money from the scrap dealer.
    stats: {stock: thug, recon: 11, distance: 12}
    topics:
      dario-case:
        ask: Ask Dario about the briefcase
        phrases: ["whose case is that?", "what's in the briefcase?", "hand it over", That bag isn't yours, "Who is M. O.?",
          "Where did you get that?", "Mind if I look inside?", "What are you carrying?", Those aren't your initials]
        says: It's my aunt's. She's M. O. Mavis. Go away.
        lie: true
        suggest: false
      dario-boss:
        ask: Ask Dario who sent him
        phrases: ["who do you work for?", "who sent you?", "where are you taking it?", "Who's paying you?",
          "Whose errand is this?", "Where can I find your boss?", "Who wants her papers?", "Are you one of Ferris's men?",
          "Who gives the orders?"]
        says: You want to complain, complain at Berth Nine. Ask for Gault. I'd pay to watch.
        suggest: false
        then: {ticks: {tide: 1}}
      dario-oyen:
        ask: Ask Dario about Oyen
        phrases: ["where is Oyen?", "what did you do with her?", "is she alive?", "What happened to the surveyor?",
          "Have you seen Marit?", "Who took her?", "Where are they holding her?", "Did you hurt the woman?",
          "Do you know the owner of that case?"]
        says: I do bags. People are a different department.
        suggest: false
      dario-fire:
        ask: Ask Dario about the fire
        phrases: ["why burn the files?", "did you hit Benno?", "we saw you at the office", "Did you torch her papers?",
          "Why attack the clerk?", You broke into the survey office, You smell of lighter fuel,
          "What were you doing on the fire escape?", "Who let you in?"]
        says: Hit him? He made me a cup of tea.
        suggest: false
      dario-self:
        ask: Ask Dario who he is
        phrases: ["Who are you?", "What's your name?", "What do you do for a living?", "Are you Dario?",
          Tell me about yourself]
        suggest: false
        says: Nobody. I carry things from one place to another place. It's called logistics.
      dario-hurry:
        ask: Ask Dario what he is doing at the market
        phrases: ["What are you doing here?", "What's the hurry?", "Are you meeting someone?",
          "Why do you keep looking behind you?", "Out late, aren't you?"]
        lie: true
        suggest: false
        says: Buying fish. At night, when it's fresh. On my own, I was hoping.
      dario-ship:
        ask: Ask Dario about the Corunna Star
        phrases: ["What do you know about the ship?", "What's the cargo?", "Been aboard the Corunna Star?",
          "When does she sail?", "What about the copper?"]
        suggest: false
        says: Big. Rusty. I don't go on boats. I get sick on that footbridge.
    shrugs: ["Do I look like an information desk?", No idea., "How should I know?", They don't tell me. I'm legs.]
    moves:
      - text: Dario stops dead to tie a shoe that has no laces, and has a long look behind him.
  roque:
    name: Sabine Roque
    role: insurance investigator
    voice: Dry and unhurried. She talks in sums of money.
    cover: She works for Meridian Marine, which insures the ship.
    hidden: true
    wants: Proof good enough to cancel a policy.
    secret: She ignored a call from Oyen on Tuesday.
    stats: {stock: agent, gun: 0, lurk: shadow, distance: 7}
    topics:
      roque-why:
        ask: Ask Roque why she is following Dario
        phrases: ["why are you here?", "who are you?", "what is your interest?", "why were you following us?",
          "Who do you work for?", "What do you want with Dario?", "Is the ship insured?", "Whose side are you on?",
          "What made you suspicious?"]
        says: Because my employers have bet a great deal that a very old ship will reach Rotterdam, and the owner was a little too pleased to take the bet. Read this.
        then: {clues: [policy]}
      roque-berth:
        ask: Ask Roque how to get near the ship
        phrases: ["where is the ship?", "how do we get in?", "have you seen the berth?", "Where is she docked?",
          "Where should we go next?", "Is there somewhere to watch from?", "How tight is security?", "Who is Gault?",
          "What would you do in our place?"]
        says: Berth Nine, behind new wire and a man called Gault. I'd look before I knocked. The old coal crane has a view, if you have the knees.
      roque-needs:
        ask: Ask Roque what proof she needs
        phrases: ["can you stop the ship?", "what do you need?", "why not go to the police?", "What evidence would do it?",
          "Can't you just cancel the policy?", "How do we nail Ferris?", "What would stand up in court?",
          "How can we help you?", "Can you have him arrested?"]
        says: Show me what is really in those containers, and give me a live surveyor to swear to it. With both, Ferris goes to prison. With less, he goes to lunch.
      roque-oyen:
        ask: Ask Roque about Oyen
        phrases: ["do you know Oyen?", "did she contact you?", "where is she?", "When did you last hear from Marit?",
          "Did the surveyor call you?", "Have you two worked together?", "Did she try to warn anyone?",
          "Do you think she's alive?", "What did she tell you?"]
        says: She rang me on Tuesday at ten to five. I was in a meeting about parking. I should like to be able to apologise.
        suggest: false
      roque-ferris:
        ask: Ask Roque about Ferris
        phrases: ["Who is Ferris?", "What do you know about the owner?", "Is he short of money?",
          "Have you met Lucan Ferris?", "Has he done this before?"]
        suggest: false
        says: Eleven ships inherited, one left. He owes thirty million and has just had his teeth done. I distrust optimism.
      roque-come:
        ask: Ask Roque to come with you
        phrases: ["Will you come with us?", "Can you give us backup?", "Want to team up?", "Are you armed?",
          "How do we reach you?"]
        suggest: false
        says: I am insured for desks and light walking. Bring me something, and I'll be awake.
      roque-benno:
        ask: Ask Roque about Benno
        phrases: ["Do you know Benno?", "What about her clerk?", "Can Benno be trusted?", "Have you been to her office?",
          "Did you question the assistant?"]
        suggest: false
        says: The clerk. Twenty-six thousand a year, and he goes to the dogs on Saturdays. I mean that literally, so far.
    shrugs: [Not in my file., "If I knew that, I'd be at home.", "I don't know, and I'd pay to.",
      I have nothing on that. Not a penny's worth.]
    moves:
      - text: Roque buys a single oyster, and points with it. Dario is on the move again.
  hedda:
    name: Hedda Brandt
    role: weighbridge keeper
    voice: Slow and blunt. She addresses hard remarks to the cat.
    cover: Thirty years on nights, and she forgets no number.
    attitude: friendly
    wants: Oyen back, and the pickup gone.
    secret: She saw the van stop for Oyen and was too frightened to report it.
    stats: {stock: bystander}
    topics:
      hedda-weights:
        ask: Ask Hedda what Oyen wanted
        phrases: ["why did Oyen come here?", "what did she ask you?", "what did the trucks weigh?", "can we see the tickets?",
          "What was Marit checking?", "Anything odd about the Ferris lorries?", "Who tore off your roll?",
          "Do you remember the numbers?", "What's been going in and out of Berth Nine?"]
        says: The Ferris trucks. A man came after and tore off my roll, as if I need paper. Get a pencil.
        then: {clues: [weights]}
      hedda-left:
        ask: Ask Hedda where Oyen went next
        phrases: ["where did she go?", "did you see her leave?", "when did you last see her?", "Which way did she head?",
          "Did she catch her bus?", "What happened after she talked to you?", "Was anyone with her?",
          "Did she get home that night?", "Have you seen her since Tuesday?"]
        says: To the bus stop. Then I was looking at the cat. I was looking at the cat for quite some time.
        lie: true
        unless: [hedda-truth]
      hedda-truth:
        ask: Tell Hedda that Oyen needs her to speak
        phrases: ["what did you really see?", "you saw something", "we can protect you", "she may still be alive",
          You weren't looking at the cat, "Did somebody take her?", "I know you're scared, but tell us",
          "What happened at the bus stop?", "Please, her life depends on it"]
        says: Tell them, then, you old coward. There was a van. She didn't want to get in it. I had my hand on the telephone, and that pickup has been there ever since.
        needs: [hedda-left]
        then: {clues: [taken]}
      hedda-pickup:
        ask: Ask Hedda about the black pickup
        phrases: ["who is in the pickup?", "are you being watched?", "whose truck is that?", "Who's that across the road?",
          "How long has he been parked there?", "Why are his lights off?", "Is that man bothering you?",
          "Friend of yours, with the wipers going?", "Who does the driver work for?"]
        says: One of Gault's, from Berth Nine. He writes down who visits me. Until tonight it was a restful job.
      hedda-cat:
        ask: Ask Hedda about the cat
        phrases: ["what's the cat called?", "nice cat", "is that your cat?", "How old is he?", "Can I stroke him?",
          "Does he always get sardines?", "Who's this furry fellow?", He looks well fed, "Here, kitty"]
        says: Tare. Five kilos two hundred, and he thinks I don't know about the bakery.
        suggest: false
      hedda-self:
        ask: Ask Hedda about herself
        phrases: ["Who are you?", "What do you do here?", "How long have you worked here?", "Do you always work nights?",
          "How does the weighbridge work?"]
        suggest: false
        says: >-
          Hedda Brandt. Thirty years of nights. They drive on, I write it down, they drive off. People lie, don't they,
          Tare? Axles don't.
      hedda-friend:
        ask: Ask Hedda how she knows Oyen
        phrases: ["How do you know Oyen?", "Are you two friends?", "What is Marit like?", "Does she come here often?",
          "Do you like her?"]
        suggest: false
        says: >-
          She comes on Fridays and checks my plate with her own weights. Nineteen years, and never took my word. I call that
          a friend.
      hedda-ferris:
        ask: Ask Hedda about Ferris and Gault
        phrases: ["Who is Gault?", "What do you know about Ferris?", "Have you met the owner?", "Who runs Berth Nine?",
          "What is the security chief like?"]
        suggest: false
        says: >-
          Ferris I've never seen. Owners don't get weighed. Gault came once on foot, and wiped his shoes on my plate.
          Eighty-one kilos, and none of it heart.
      hedda-camera:
        ask: Ask Hedda about the camera
        phrases: ["Does the camera work?", "Can we see the footage?", "Who has the key to the cabinet?",
          "Is there a recording?", "What does the camera cover?"]
        suggest: false
        says: >-
          That's the port's, and so is the key. I've never seen a picture off it. If somebody was round the back, I'd be
          feeding the cat.
    shrugs: ["If it didn't cross the plate, I don't know it.", Ask the cat., That's a day-shift question.,
      "Don't know. Do you, Tare? No.", "I'd only be guessing, and I don't.", Nobody's told me that.]
    moves:
      - text: Hedda pulls down the blind on the side that faces the pickup, and puts out more cups.
  kolb:
    name: Kolb
    role: shed guard
    voice: Talks with his mouth full.
    cover: Paid by the hour, and not enough.
    attitude: hostile
    wants: A quiet shift.
    stats: {stock: guard, distance: 5}
    topics:
      kolb-self:
        ask: Ask Kolb about his job
        phrases: ["Who are you?", "What's your job?", "What are you guarding?", "How long have you worked here?",
          "Do they pay you well?"]
        suggest: false
        says: Kolb. Nights. I watch the shed and the dog watches my dinner.
      kolb-dog:
        ask: Ask Kolb about the dog
        phrases: ["What's the dog called?", "Does he bite?", Nice dog, "Is he yours?", "Can you call him off?"]
        suggest: false
        says: Brutus. He's on more than I am. Don't put your hand out, he thinks it's an offer.
      kolb-cargo:
        ask: Ask Kolb about the cargo
        phrases: ["What's in the container?", "What's the ship carrying?", "Why was that one left behind?",
          "Have you seen the copper?", "What gets loaded here?"]
        suggest: false
        says: Says copper on the side. I'm not paid to read further.
      kolb-oyen:
        ask: Ask Kolb about Oyen
        phrases: ["Have you seen Oyen?", "Where's the surveyor?", "Was a woman brought through here?",
          "Were you on duty on Tuesday?", "What has Gault done with her?"]
        suggest: false
        says: Don't know any surveyor. When Mr Gault says take your break, I take my break.
    shrugs: [I only do the shed., Dunno., No idea. I'm agency., Nobody tells me nothing., Couldn't tell you.]
  brutus:
    name: Guard dog
    role: a very large dog
    attitude: hostile
    speaks: false
    wants: The sandwich.
    stats: {stock: dog, recon: 12, distance: 5}
  ruel:
    name: Ruel Abad
    role: ship's cook
    voice: Soft and courteous. He counts things.
    cover: Eleven years aboard, and five months unpaid.
    attitude: wary
    wants: To get everyone home.
    secret: He has been feeding the prisoner and telling himself that she is a stowaway.
    stats: {stock: bystander, charm: 10, distance: 3}
    topics:
      ruel-tray:
        ask: Ask Ruel who the tray is for
        phrases: ["who is the food for?", "who is behind that door?", "have you seen a woman aboard?",
          "Whose dinner is that?", "Who's knocking?", "Why is that door padlocked?", "Is someone locked up in the bow?",
          "Where is Oyen?", "Where are you taking the rice?"]
        says: A stowaway, Mr Gault says. I slide it under. But what stowaway sends back a note to say that the ship is loaded wrong?
        then: {clues: [meal-tray]}
      ruel-voyage:
        ask: Ask Ruel about this voyage
        phrases: ["is anything odd about this trip?", "where are you bound?", "what have you noticed?",
          "How long is the crossing?", "Have you enough supplies?", "Does anything seem wrong to you?",
          "What's the next port?", "How are the stores?", "Is this a normal sailing?"]
        says: Rotterdam is twelve days. Nineteen people, three meals. So I ask you to look at what the office sent me.
        then: {clues: [no-stores]}
      ruel-gault:
        ask: Ask Ruel where Gault is
        phrases: ["where is Gault?", "how many guards are there?", "who is on the bridge?",
          "How many of his men came aboard?", "Where's the security chief?", "Is anyone else down here?",
          "Whose bootprints are those?", "Who should we watch out for?", "Where are the gunmen?"]
        says: Three came aboard. Two went up to the bridge. The third I have not seen come up from anywhere, and I do not like that ladder.
      ruel-home:
        ask: Ask Ruel about home
        phrases: ["do you have family?", "whose drawing is that?", "why do you stay?", "Any children?", "Where are you from?",
          "Anybody waiting for you?", "When were you last paid?", "Why not quit?", "Do you miss your girls?"]
        says: Three daughters, in Iloilo. If I leave the ship I lose the five months. That is how they keep a crew.
        suggest: false
      ruel-self:
        ask: Ask Ruel who he is
        phrases: ["Who are you?", "What do you do aboard?", "Are you going to raise the alarm?",
          "How long have you been on this ship?", "Are you all right?"]
        suggest: false
        says: >-
          Ruel Abad, cook. Eleven years on this ship, twelve thousand dinners. I will not shout. Nobody who shouts here is
          on my side.
      ruel-crew:
        ask: Ask Ruel about the crew
        phrases: ["How many crew are there?", "Where is everybody?", "What about the captain?", "Can the sailors be trusted?",
          "Is the crew in on it?"]
        suggest: false
        says: >-
          Nineteen, with the captain. Good men, and tired. The captain always rings for coffee when we sail. Tonight he has
          not rung.
      ruel-key:
        ask: Ask Ruel for the key to the padlock
        phrases: ["Do you have the key?", "Can you open that door?", "Who can unlock it?", "Is there another way in?",
          "Is there a spare?"]
        suggest: false
        says: One key, and Mr Gault has it. I have four centimetres under the door. It is why the egg is fried.
      ruel-cargo:
        ask: Ask Ruel about the cargo
        phrases: ["What's in the containers?", "Did you see the loading?", "Is it really copper?",
          "What do you know about Ferris?", "Have you been in the holds?"]
        suggest: false
        says: >-
          Copper, they say. We were given six nights ashore while it was seen to. Six nights, from an owner who counts the
          onions.
    shrugs: [I am only the cook., "That is above the galley, sorry.", Nobody tells us. We hear it through the pipes.,
      I do not know. I am sorry., That I have not heard., "I cannot tell you. I would, if I knew."]
    moves:
      - text: Ruel sets the tray down by the padlocked door, taps twice, and looks at you.
        unless: [oyen-free]
  oyen:
    name: Marit Oyen
    role: cargo surveyor
    voice: Hoarse, exact and in no mood for sympathy.
    cover: Three days in the dark, and still working.
    attitude: loyal
    needs: [oyen-free]
    wants: To file her report.
    secret: She has guessed that it was Benno.
    stats: {stock: bystander, know: 15}
    topics:
      oyen-found:
        ask: Ask Oyen what she found
        phrases: ["what didn't add up?", "what is wrong with the cargo?", "why did they take you?",
          "What did your message mean?", "Where's the copper?", "How did you spot it?", "Why wouldn't you sign?",
          "What did the survey show?", "What did you know that scared them?"]
        says: I looked at the side of the ship. That is the whole of my profession. Then I was fool enough to say it aloud.
        then: {clues: [true-load]}
      oyen-heard:
        ask: Ask Oyen what she overheard
        phrases: ["what are they planning?", "did you hear anything?", "what happens now?", "What have they been up to?",
          "Any noises through the wall?", "What does Gault mean to do?", "Did they put something aboard?",
          "Where should we look?", "What were those men working on?"]
        says: Steel carries. Two men spent Wednesday night in the bilge, clamping things to the plating. Four things. Go and look, and then get to the bridge.
      oyen-sand:
        ask: Ask Oyen how to save the ship
        phrases: ["how do we stop it?", "what would you do?", "can the ship be saved?", "How do we keep her afloat?",
          "Is there shallow water nearby?", "Where should we steer?", "What if we can't stop Gault?", "Could we beach her?",
          "Got a plan?"]
        says: Put her on the Widow Sand. Hard to port at the bell buoy. She can't go down if she is already sitting on the bottom.
      oyen-benno:
        ask: Ask Oyen about Benno
        phrases: ["do you know who gave you away?", "what about Benno?", "who knew where you were?", "Who betrayed you?",
          "Did your clerk sell you out?", "How did they find you?", "Are you angry with him?", Benno set you up,
          "Who had your diary?"]
        says: One person had my diary. I have had three days to be angry, and I find that I am mostly worried about my fern.
        suggest: false
      oyen-well:
        ask: Ask Oyen whether she is hurt
        phrases: ["Are you all right?", "Did they hurt you?", "Can you walk?", "Do you need anything?",
          "How long have you been in there?"]
        suggest: false
        says: Bruised, thirsty and three days behind on my pills. I can walk. If you put a blanket on me I shall bite you.
      oyen-gault:
        ask: Ask Oyen about Gault and Ferris
        phrases: ["What is Gault like?", Tell me about Ferris, "Who is behind this?", "Can Gault be reasoned with?",
          "Who locked you up?"]
        suggest: false
        says: >-
          Ferris is a fool with a tailor. Gault is not. He will do exactly what he is paid for, and not one thing after the
          money stops.
      oyen-ruel:
        ask: Ask Oyen about the cook
        phrases: ["Can we trust Ruel?", "What about the cook?", "Who fed you?", "Is the crew in on it?",
          "Will the sailors help?"]
        suggest: false
        says: He put a clean napkin under the door with every meal. He is frightened and he is decent. Use the second.
      oyen-stay:
        ask: Tell Oyen to keep out of harm's way
        phrases: [Stay here, Get to a lifeboat, "Are you coming with us?", Keep out of sight, Wait somewhere safe]
        suggest: false
        says: I shall be directly behind you, taking notes. Has anyone a pencil?
    shrugs: [I have been in a cupboard. Ask someone else., I don't guess.,
      "I don't know, and I won't sign for what I don't know.", I have no figures on that.,
      No idea. It didn't come through the steel.]
  tench:
    name: Tench
    role: knife man
    voice: He prefers not to.
    attitude: hostile
    hidden: true
    wants: To guard the mines until Gault calls him up.
    stats: {stock: assassin, recon: 13, melee: 12, distance: 6}
    topics:
      tench-self:
        ask: Ask Tench who he is
        phrases: ["Who are you?", "What are you doing down here?", "What's your job?", "Why hide in the dark?",
          "What's the knife for?"]
        suggest: false
        says: Maintenance.
      tench-boss:
        ask: Ask Tench who sent him
        phrases: ["Who sent you?", "Who do you work for?", "Where is Gault?", "What are your orders?", "Who's paying you?"]
        suggest: false
        says: You'll meet him. Or you won't.
    shrugs: [Ask Gault., Don't know., Wasn't told., Didn't ask., Couldn't say.]
  gault:
    name: Aldous Gault
    role: chief of security
    voice: Quiet and reasonable, like a man cancelling an appointment.
    cover: A consultant, seeing a client's cargo safely out.
    attitude: hostile
    wants: To finish the job and be ashore for breakfast.
    secret: He will give up Ferris the moment that the fee looks doubtful.
    stats: {stock: mastermind, chief: true, body: 6, armour: 0, shoot: 13, distance: 7}
    topics:
      gault-crew:
        ask: Ask Gault about the nineteen crew
        phrases: ["what about the crew?", "you'd kill all these people?", "how can you do this?",
          There are nineteen people aboard, "Why not let the sailors go first?", "Doesn't murder bother you?",
          "Will you give them the lifeboats?", "Why must anyone die?", "Have you no conscience?"]
        says: A loss with no casualties gets investigated. A tragedy gets a wreath. I didn't design the system.
      gault-ferris:
        ask: Ask Gault what Ferris is paying
        phrases: ["what is Ferris paying you?", "is it worth it?", "we can make a better offer", "What's your cut?",
          "When do you get paid?", "Why are you loyal to him?", "Would you turn on your client?",
          "What if the insurers refuse?", We'll double your fee]
        says: Two per cent, on settlement. So you see that I have no interest in anything but a clean claim.
      gault-oyen:
        ask: Ask Gault why he kept Oyen alive
        phrases: ["why take Oyen?", "why bring her aboard?", "why not just kill her?",
          "What did the surveyor ever do to you?", "Why lock her up?", "Did you try to bribe her?",
          "Were you going to let her drown?", "Why is Marit still breathing?", "Did she ever sign?"]
        says: She was offered a pen three times. I rather admired it. And the sea is tidier than the harbour.
        suggest: false
      gault-terms:
        ask: Ask Gault what he wants
        phrases: ["what do you want?", "can we make a deal?", "put it down", "What will it take to stop you?",
          Name your terms, Take us with you, Let's negotiate, Take your thumb off that switch, "What are you waiting for?"]
        says: About four more minutes. There is no room in the launch, I'm afraid.
        suggest: false
      gault-self:
        ask: Ask Gault about himself
        phrases: ["Who are you?", "What's your background?", "How did you get into this work?", "Are you Gault?",
          "Have you done this before?"]
        suggest: false
        says: >-
          Aldous Gault. Twenty years in the navy, clearing harbours. Now I consult. It is the same knowledge, read from the
          other end.
      gault-box:
        ask: Ask Gault about the transmitter
        phrases: ["What's the yellow box?", "What does that switch do?", "Is that a detonator?", "What's on your wrist?",
          "Would you press it while you're aboard?"]
        suggest: false
        says: It concludes the voyage. I would rather be on the rope when it does, but I am not rigid about it.
      gault-captain:
        ask: Ask Gault about the captain
        phrases: ["Why is the captain tied up?", "Is the skipper in on it?", "Have you hurt him?", Let the captain go,
          "Who is commanding this ship?"]
        suggest: false
        says: He had views on the course. He is quite comfortable. It is a good tape.
      gault-benno:
        ask: Ask Gault about Benno
        phrases: ["What about Benno?", "How did you get to the clerk?", "Did you threaten her assistant?",
          "What happens to Benno now?", "Who was your informant?"]
        suggest: false
        says: An inexpensive man. I had budgeted for twice that.
    shrugs: [That isn't germane., You are playing for time. So am I., I don't know. It has not been necessary to.,
      That is outside my brief., "I have no idea, and little time to acquire one."]
    moves:
      - text: Gault lifts the plastic guard with his thumbnail and lets it click shut again.
  sully:
    name: Sully
    role: guard at the helm
    voice: Seasick.
    attitude: hostile
    wants: To be sure that there is a seat for him in the launch.
    stats: {stock: guard, distance: 4}
    topics:
      sully-self:
        ask: Ask Sully whether he is all right
        phrases: ["Are you all right?", "Who are you?", You look green, "Are you seasick?", "Are you a sailor?"]
        suggest: false
        says: No. I did car parks before this. Car parks stay where they are.
      sully-seat:
        ask: Ask Sully about his place in the launch
        phrases: ["Is there room for you in the launch?", "Do you think he'll take you?", "Do you trust Gault?",
          "How are you getting off?", "Where's your lifejacket?"]
        suggest: false
        says: There's a seat for me. He said. He didn't say it twice, but he said. Why, what have you heard?
      sully-course:
        ask: Ask Sully about the course
        phrases: ["Where are we heading?", "What's the course?", "Can you turn the ship?", "Do you know how to steer?",
          "What's that buoy?"]
        suggest: false
        says: Straight on, and keep the bell on the left. That's all I've been given.
    shrugs: [Talk to the boss., I just hold the wheel., "Don't know. Oh, God.", No idea., He doesn't tell me.,
      Couldn't say. Trying not to open my mouth.]

clues:
  draft-notes:
    text: "Oyen's survey notes: “Declared 9,000 t. Should draw 8.1 m. Draws 6.4. WILL NOT SIGN. Ask at weighbridge.”"
    supports: [cargo-swapped]
  practice-sheet:
    text: Someone has written Marit Oyen's signature forty times down one page, getting better.
    supports: [oyen-aboard]
  passport:
    text: Oyen's passport is in her safe, with her heart pills. She has not gone anywhere by choice.
    supports: [oyen-aboard]
  confession:
    text: Benno forged Oyen's name on the cargo certificate. Gault told him that she would be “going along for the voyage”.
    supports: [oyen-aboard]
  launch-booked:
    text: A fast launch is to meet the Corunna Star an hour out, over the Sabel Deep, and take off three passengers. None of them is crew.
    supports: [meant-to-sink]
  copper-sale:
    text: Ferris has sold nine thousand tonnes of copper to a scrap dealer for cash. It was collected from Berth Nine last week.
    supports: [cargo-swapped]
  policy:
    text: Last month Ferris insured the ship and her cargo for ninety million. The policy pays only on a total loss, and it lapses on Monday.
    supports: [meant-to-sink]
  weights:
    text: For six nights, Ferris's trucks left Berth Nine heavier than they came. Then hired tippers went in full and came out empty.
    supports: [cargo-swapped]
  taken:
    text: At 5.20 on Tuesday two men put Oyen into a Ferris Line van. It turned in at Berth Nine and came out without her.
    supports: [oyen-aboard]
  quarry-notes:
    text: The tipper made thirty night runs to Berth Nine from a quarry, each with a load of gravel.
    supports: [cargo-swapped]
  riding-high:
    text: A broad band of red bottom paint shows above the water. The Corunna Star floats far too high for a ship full of copper.
    supports: [cargo-swapped]
  true-load:
    text: The ship is carrying barely half her declared weight, and whatever it is takes up far more room than metal would.
    supports: [cargo-swapped]
  meal-tray:
    text: At every mealtime the cook carries one tray forward to the bow, where nobody is berthed.
    supports: [oyen-aboard]
  guest:
    text: "A guard on the radio: “The guest in the chain locker is asking for a pencil again.” Gault: “No.”"
    supports: [oyen-aboard]
  gravel:
    text: Behind a single sheet of copper, the container holds nothing but wet gravel.
    supports: [cargo-swapped]
  empty-crate:
    text: A navy surplus crate in the shed office is marked for four limpet mines. It is empty.
    supports: [meant-to-sink]
  knocking:
    text: "Someone behind the padlocked door is beating on the steel: three short, three long, three short."
    supports: [oyen-aboard]
  limpets:
    text: Four limpet mines are clamped inside the hull below the waterline, waiting on a radio signal.
    supports: [meant-to-sink]
  no-stores:
    text: The owner has provisioned a twelve-day voyage with food for one day.
    supports: [meant-to-sink]

conclusions:
  cargo-swapped:
    text: The copper is gone. Ferris has sold it, and the Corunna Star is sailing with a worthless load under a false certificate.
    clues: 3
  oyen-aboard:
    text: Oyen never left town. She refused to sign, and Ferris's people are holding her on the ship.
    clues: 3
  meant-to-sink:
    text: The ship is not meant to arrive. Ferris will scuttle her in deep water, with all who are aboard, and collect the insurance.

clocks:
  tide:
    name: The tide
    size: 5
    signs:
      2: The water has covered the lowest step of the harbour stairs.
      3: All over the port, moored boats swing round to face the flood.
      4: The tide is near the top, and Ferris's people have begun to hurry.
    full:
      text: The tide turns. Word has reached Ferris that someone is asking questions, and ashore his lawyers start feeding the shredder.
      marks: [ferris-warned]

endings:
  full-survey:
    title: A full and true survey
    needs: [ship-saved, oyen-free, cargo-swapped]
    unless: [ferris-warned]
    text: >-
      At dawn the coast guard opens the first container, with Marit Oyen standing by in a borrowed boiler suit, taking
      notes. Ferris is arrested at his club, halfway through a kipper. Nineteen sailors get five months' pay out of the
      sale of his cars. Oyen's report runs to sixty pages and mentions you once, under Sundries. A hamper arrives at
      Christmas, from her.
  afloat:
    title: Still afloat
    needs_any: [ship-saved, disarm]
    text: >-
      The Corunna Star is still on top of the water when the sun comes up. Tugs bring her home with all nineteen crew,
      and with Marit Oyen in a blanket, dictating. But the case against the owner has holes in it, and Ferris finds one
      just his size. By noon his plane is over the Alps. Oyen writes down its number. She has your number, too.
  open-boats:
    title: Open boats
    needs_any: [oyen-free, crew-roused]
    text: >-
      Four thuds come up through your feet. There is just time: doors are unbolted, one lifeboat swings out, and Marit
      Oyen counts heads into it twice. Everyone is there. You watch the Corunna Star take the evidence down nine hundred
      metres. Ferris files his claim on Monday, in a black tie, not yet knowing how many witnesses are rowing home.
  total-loss:
    title: Total loss
    text: >-
      Four thuds, and the lights go out. A trawler finds you at first light on an upturned raft, with the cook, the
      captain and eleven others. Nobody reached the door in the bow. Ferris pays for a handsome memorial on the quay,
      and Gault attends the unveiling. He nods to you across the wreaths. This is not finished.

secrets:
  - words: [gravel]
    until: [gravel, quarry-notes]
  - words: [limpet]
    until: [limpets, empty-crate]
  - words: [scuttle]
    until: [meant-to-sink]
  - words: [forged]
    until: [confession]
  - words: [chain locker]
    until: [guest, oyen-free]
