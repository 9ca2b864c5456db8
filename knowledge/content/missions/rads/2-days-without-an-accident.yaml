game: rads
title: Days Without an Accident
premise: >-
  August 1979. Dry Fork, Utah, has one uranium mine and the best safety record in America. It also has nine
  men who have stopped cashing their pay, and not one has been reported missing. Your contact says that there is
  a demon, an old one, and that you should not try to fight it. Find the men. Shut it in. Use your gifts.
truth: >-
  The mine's darkroom technician became a Phase 3 demon last year and went underground. The superintendent, Gene
  Prewitt, is a Rogue mesmerist. To keep the mine open he sends it a man and a drum of developer when it asks, and
  each morning he tells every townsperson that nobody is missing. Running water breaks his hold, so he has shut
  off the town's supply. The demon is not eating the men. It keeps them in the refuge chamber on Level Four and
  is making more of its kind. Six can still be saved.

scenes:
  ford:
    title: Bitter Creek Ford
    text: >-
      Noon, and a hundred and four degrees. A woman runs out of the creek bed and slaps both hands on your hood.
      She is soaked to the hair, in a party dress. "I have a son," she says. "I fell in the water and I have a
      son." Behind her a company pickup is coming down the grade, in no hurry, with a big man at the wheel. There
      is a culvert under the road. On the fence, a raven watches.
    goal: Keep the woman out of the company's hands, and hear her story.
    notes: >-
      An illusionist can hide Noreen outright, and a wildspeaker can question the raven. Yancey is kind and
      believes every word he says. If he takes her, she has still left the photograph.
    details:
      creek: Ankle deep and quick. It is fenced on both banks with new barbed wire, and she has left some of her dress on it.
      pickup: DRY FORK MINERALS, WE'RE ALL FAMILY. A folded blanket lies ready on the seat.
      culvert: Big enough for one person, if that person does not mind spiders.
      raven: It has a bright brass disc in its beak, and looks as if it knows where there are more.
      dress: Yellow cotton. She has been carrying a covered dish, and one oven glove is still on.
      Noreen: Forty-odd, scratched and streaming. Her lips keep moving, as if she were holding a telephone number.
      Yancey: Six and a half feet of clean shirt and unwashed neck. He smiles steadily, and his eyes are wet.
      fence: Four strands, tight as a guitar. The company has spent more on it than on the road.
    items: [canteen]
    people: [noreen, yancey]
    obstacles:
      hide-noreen:
        action: Hide her before the pickup arrives
        phrases: [I hide the woman, push her into the culvert, get her in the trunk, make her invisible, cover her up,
          bundle her into the pipe under the road, "get down behind the seats, lady",
          put her out of sight before he gets here, throw a coat over her in the back of the car]
        unless: &settled [noreen-free, noreen-taken]
        using: quick
        why: You have until the pickup rounds the bend
        stakes: The driver sees her and takes her home.
        options: {jobs: [criminal, driver], powers: [conceal, transform]}
        success:
          text: The driver pulls up, looks straight at the place where she is, and sees nothing to interest him. "Yancey," he says, touching his hat. "You folks seen a lady?" He settles down to wait in the shade.
          marks: [noreen-free]
        failure: &taken
          text: '"There you are, Noreen." The big man wraps her in the blanket, tenderly, so that she cannot move her arms, and sits her in the cab. "Mr Prewitt will have you right in no time."'
          marks: [noreen-taken]
          ticks: {shift: 1}
      fool-yancey:
        action: Persuade the driver to leave her with you
        phrases: [I lie to the driver, say she is with us, tell him she needs a hospital, talk Yancey out of it,
          send him away, tell the big man we are her relatives, say I am a doctor and she has heatstroke,
          "we will bring her along later, mister", spin him a story so that he goes back without her]
        unless: *settled
        using: careful
        against: yancey
        why: He is used to believing what he is told
        stakes: He takes her home, and mentions you.
        options: {cover: true, jobs: [medic, performer], talents: [red-herring, chapter-and-verse], powers: [mislead, command, conjure]}
        success:
          text: The idea goes into him like a coin into a slot. "Well, that's all right then," he says, and hands you the blanket.
          marks: [noreen-free]
        failure: *taken
      raven-tag:
        action: Get the brass disc from the raven
        phrases: [I coax the bird, feed the raven, talk to the raven, take the disc, see what the bird has,
          trade the crow something shiny, tempt it down with a crust, snatch the metal thing from its beak,
          get the bird to drop what it is holding]
        using: careful
        difficulty: hard
        why: Ravens drive a hard bargain
        stakes: It flies off with the disc.
        options: {powers: [urge, recall, roam]}
        success: {text: 'It drops the disc in your palm, and flies to a vent pipe on the mesa to show you where such things come from.', clues: [scratched-tag], gain: [brass tag]}
        failure: {text: It lets you come within a foot. Then it rows away to the mesa and lands on a vent pipe.}
      wet-photo:
        action: Pick up the photograph she dropped
        phrases: [I look at the photo, check her purse, pick up the picture, see what she dropped,
          fish the snapshot out of the dust, check what fell from her pocket, turn the picture over and read the back,
          gather up her things from the road, see if she left anything behind]
        needs_any: *settled
        success: {text: 'It is a boy of nineteen in a new hard hat, with her chin. A shopping list is written across his face.', clues: [the-photo], gain: [photograph of Wade]}
    complications:
      - text: The big man climbs down, wraps the woman in a blanket and sits her in his cab. "She gets notions," he explains.
        unless: [noreen-free, noreen-taken, yancey.dead, yancey.gone]
        marks: [noreen-taken]
      - text: The ground jumps, very slightly. Up the valley a brass band begins to play.
    exits:
      - to: picnic
        action: Drive up to the company picnic
        phrases: [go into town, head for Dry Fork, go to the picnic, find Prewitt, follow the sound of the band,
          drive on up the valley, join the party]
        needs_any: [the-photo, noreen-son]

  picnic:
    title: The Company Picnic
    text: >-
      A banner says 412 DAYS WITHOUT AN ACCIDENT. Under it two hundred unwashed people are having a lovely time.
      Some of the tables have an empty chair, and nobody looks at those. A line shuffles past the superintendent,
      Gene Prewitt, who takes each hand in both of his and says a few words. At the end of a trestle the payroll
      clerk, Lavonne Sipes, guards a ledger and a tub of bottled soda. Prewitt has seen you. He is delighted.
    goal: Learn what is wrong with Dry Fork.
    notes: >-
      Sunlit and horrible. A mesmerist can undo Lavonne, and a diviner can find Wade from his photograph. Lavonne
      repeats what she was told until that happens or water is poured over her. The site plan is free.
    details:
      banner: The number is on hooks. It has been changed every day, and the hooks are worn bright.
      chairs: Nine of them. One woman has cut up the meat on the plate beside her, and seems puzzled to find it there.
      line: They go up to him frowning slightly, like people who have left a stove on. They come away smooth.
      soda: There is no lemonade, no coffee and no ice. The drinking fountain has been filled with cement.
      ledger: Green cloth, with a rubber band round it. A site plan is pinned to the trestle beside it.
      Prewitt: A plump, sunburnt man in a paper hat. Close to, he looks as if he has not slept for a year.
      Lavonne: Fifty, with her glasses on a chain and a pencil through her hair. Her thumb keeps turning a wedding ring.
      band: Seven players, with a gap where the tuba should stand. They leave its bars silent and go on.
    items: [jug of warm soda, hand mirror]
    people: [prewitt, lavonne]
    arrival: {ticks: {shift: 1}}
    obstacles:
      shake-hands:
        action: Shake Prewitt's hand and keep your head
        phrases: [I join the line, meet Prewitt, listen to what he tells them, resist him, greet the superintendent,
          queue up with the others for my turn, offer the boss my hand, let him try his trick on me,
          go up and introduce myself to the man in charge]
        using: forceful
        against: prewitt
        why: He is strong, but he has done two hundred today
        stakes: He gets inside your head, and it hurts to get him out.
        risk: serious
        options: {jobs: [performer], talents: [character-study], powers: [mislead, sanctify, predict]}
        success: {text: '"Nobody is missing," he says warmly. The words lean on your mind like a cow on a gate, and the gate holds.', clues: [the-handshake]}
        failure:
          text: '"Nobody is missing," he says, and nobody is. It is an hour, and two plates of beans, before the thing tears loose and your nose begins to bleed.'
          clues: [the-handshake]
          ticks: {shift: 1}
      wake-lavonne:
        action: Make Lavonne count the empty chairs
        phrases: [I confront the clerk, snap her out of it, make her remember, ask her to count the chairs,
          break the spell on her, point at the vacant seats and ask her to add them up,
          show her that her numbers do not tally, jog the bookkeeper's memory, "walk her round the tables, place by place"]
        unless: [douse-lavonne]
        using: careful
        against: lavonne
        why: She has never been able to leave a sum wrong
        stakes: She calls Prewitt over.
        options: {cover: true, jobs: [bureaucrat, journalist], talents: [wheedle], powers: [command, incite]}
        success: {text: 'She gets to eight, and stops, and looks at the chair next to her own. "Nine," she says. "Oh. Oh, that''s Earl''s."'}
        failure: {text: 'She counts to none, twice, quite cheerfully. Then she waves to Mr Prewitt, to tell him what a funny thing you asked.', ticks: {shift: 1}}
      douse-lavonne:
        action: Hold Lavonne under the water truck's tap
        phrases: [I pour water over her, soak the clerk, put her under the tap, get her wet, turn the hose on her,
          drag her to the tanker and open the spigot, drench the bookkeeper, rinse it out of her head, give her a cold shower]
        needs: [spell]
        unless: [wake-lavonne]
        against: lavonne
        success: {text: 'The company water truck is parked behind the bandstand. She comes up spluttering and furious. Then her face falls in. "Earl," she says.'}
      borrow-ledger:
        action: Borrow the ledger during the sack race
        phrases: [I steal the ledger, read the payroll, look at the books, swap the ledger, check the accounts,
          swipe the green book while nobody is looking, slip the rubber band off and leaf through,
          sneak off with the wage records, get hold of the company's expenses]
        using: quick
        why: Everyone is looking the other way, briefly
        stakes: You are seen with it.
        options: {jobs: [bureaucrat, criminal], talents: [typo], powers: [transform, conjure]}
        success: {text: Nine names have been ruled through in the same neat hand. The expenses for those days are stranger., clues: [deliveries]}
        failure: {text: 'A child points at you. Two hundred smiling faces turn, all at the same speed, and wait until you put it back.', ticks: {shift: 1}}
      find-wade:
        action: Work out where Noreen's son is now
        phrases: [I search for Wade, locate the boy, scry in the mirror, ask around for Wade, use the photograph,
          show his picture round the tables, dowse for the Tibbets boy, track down her missing kid,
          canvass the crowd for anyone who knew him]
        using: careful
        difficulty: hard
        why: Nobody here can remember him
        stakes: You waste the afternoon.
        options: {jobs: [law-enforcement, journalist], talents: [pull-the-files], powers: [locate, revisit]}
        success: {text: 'Every sign of him points the same way, and the way is down.', clues: [air-line]}
        failure: {text: Everyone is so sorry not to be able to help. The shadows have moved a long way when you give up., ticks: {shift: 1}}
      read-plan:
        action: Study the site plan on the trestle
        phrases: [I look at the map, read the site plan, find the way to the mine, see where the water comes from,
          unpin the diagram of the works, get the lay of the land from the chart, see what is marked on the drawing,
          check the layout of the property, see which places are off limits]
        success: {text: Two places have been ringed in red and marked NO ADMITTANCE BY ORDER G.P., clues: [site-plan]}
    complications:
      - text: A small girl asks loudly where Daddy is. Her mother carries her to the front of the line.
      - text: The band stops for breath. In the gap, from the mine, a bell rings four times. The band starts again, faster.
        ticks: {shift: 1}
    exits:
      - &to-headgate
        to: headgate
        action: Climb to the headgate above the town
        phrases: [go to the headgate, follow the dry ditch, visit the reservoir, find the ditch rider, go up to the dam,
          hike to where the water is shut off, go and see old Baca]
        needs_any: [site-plan, lavonne-water]
      - &to-lamps
        to: lamp-room
        action: Go to the mine's lamp room at dusk
        phrases: [go to the mine, head for the lamp room, go to the pithead, wait for dark at the mine,
          drive over to the shaft, go where the men report for nights, make for the mine buildings]
        needs_any: [site-plan, lavonne-earl]

  headgate:
    title: The Headgate
    text: >-
      Forty acres of cold green water stand behind an iron gate, and the ditch below it runs bone dry down the
      middle of Main Street. The wheel is chained. An old man, Eusebio Baca, sits in the spillway in his
      underwear with the leak running over his head, as he has every morning for a year. His mule is eating the
      warning sign. Across a rotten flume is a company shed, marked EXPLOSIVES.
    goal: Give Dry Fork its water back.
    notes: >-
      Baca is the one free mind in the valley. There are two ways to open the gate, and both may fail. A woken
      town takes the firing box from Prewitt in the last scene. The shed holds a map of the old workings.
    details:
      wheel: A yard across and red with rust. The chain is new.
      ditch: It passes every porch in town, and then the picnic ground, which lies rather low.
      mule: She has the shoulders of a wrestler and an air of being open to offers.
      flume: A wooden trough on stilts, sixty feet above the rocks. Swallows go in and out of the shed at its far end.
      spillway: Under the leak, a steel pin as long as an arm holds the emergency boards in place.
      Baca: Seventy, brown and wrinkled as a walnut. He has the first wide-awake eyes you have seen since the ford.
      warning sign: It says KEEP OUT BY ORD. The mule has had the rest.
      reservoir: Snowmelt, deep and clear, and full to the lip. It is all leaning on one gate.
    items: [coil of rope]
    people: [baca]
    arrival: {ticks: {shift: 1}}
    obstacles:
      turn-wheel:
        action: Break the chain and turn the wheel
        phrases: [I open the gate, force the wheel, hitch the mule to it, turn the water on, snap the chain,
          crank the sluice open, harness the animal and have her pull, lever the chain off and heave,
          put my back into the rusty valve]
        unless: [town-awake]
        using: forceful
        difficulty: hard
        why: A year of rust
        stakes: The wheel kicks back and jams.
        risk: minor
        options: {jobs: [manual-labourer], talents: [breaker], powers: [urge]}
        success: &flood
          text: The water goes down Main Street like a dog let out, and spreads knee deep across the picnic ground. The band falters. Then, thin with distance, you hear two hundred people begin calling names.
          marks: [town-awake]
          clues: [names-called]
        failure: {text: 'The wheel gives a quarter turn, kicks, and shears its key. It will never move again.'}
      pull-pin:
        action: Find the right moment to pull the spillway pin
        phrases: [I pull the pin, knock out the boards, open the spillway, release the water another way, flood the ditch,
          yank the steel rod out, draw the bolt that holds the planks, drop the emergency boards,
          tie a rope to the pin and tug from the bank]
        unless: [town-awake]
        using: careful
        why: The boards will go all at once
        stakes: The boards jam, with your arm in them.
        risk: serious
        options: {jobs: [manual-labourer], powers: [predict]}
        success: *flood
        failure: {text: The boards twist and wedge solid. It takes a long time to get your arm back., ticks: {shift: 1}}
      cross-flume:
        action: Cross the flume and search the shed
        phrases: [I run across the flume, search the shed, look for dynamite, send a swallow to look, get to the explosives,
          dash along the wooden trough, edge over the planks to the hut, see what the company keeps in the powder store,
          balance across the aqueduct]
        using: quick
        why: The planks hold if you do not linger
        stakes: You go through the planks.
        risk: serious
        options: {jobs: [criminal], talents: [case-the-joint], powers: [roam, recall]}
        success: {text: The shelves are bare. A blasting diagram is tacked up over a map of the old workings., clues: [wired, old-raise]}
        failure: {text: 'A plank turns to powder, and a strut stops you ten feet down. From there you can see that the shed is empty.'}
    complications:
      - text: A glint shows on the office roof, far below. Somebody has binoculars.
        ticks: {shift: 1}
      - text: The mule lifts her head and stares at the mesa. Every swallow leaves the shed at once.
    exits: [*to-lamps]

  lamp-room:
    title: The Lamp Room
    text: >-
      Dusk. The lamp room is a concrete box with one door, one window, and a hatch that opens on the mine. Cap lamps
      glow on their chargers. Nine hooks on the tag board are empty. A drum stands ready on a trolley with a
      gift bow on it, and beside the drum sits Dell, a boy of eighteen with a lunch pail, waiting as he was told to.
      The mine telephone is ringing. Beyond the hatch, far down, something has started to climb.
    goal: Keep Dell from being taken, and learn what is below.
    notes: >-
      A siege in one small room, made for a warden. The demon does not come in to fight. It reaches, takes what
      it can and goes. The telephone needs no roll and opens the way down.
    details:
      hatch: Sheet steel, a yard square. The paint round its edge has been worn off by something that knows how latches work.
      drum: Photographic developer, thirty gallons. The bow is left over from Christmas.
      tag board: A man takes his brass tag down with him and hangs it up when he comes out. Someone has hung a calendar over the gaps.
      lamps: Enough for everyone. Each is good for ten hours.
      darkroom: A cupboard where the men's radiation badges used to be developed. Its door frame has been pushed out from inside.
      Dell: New boots, new hat and a shaving cut. From the neck up he is keen. His knuckles are white on the pail.
      telephone: An iron wall set with a row of little lamps. The one that is lit has had its number scraped off.
      lunch pail: New, with DELL on it in nail polish.
    items: [cap lamp, pick handle]
    people: [dell]
    arrival: {ticks: {shift: 1}}
    obstacles:
      answer-phone:
        action: Answer the mine telephone
        phrases: [I pick up the phone, answer it, say hello, take the call, ring Level Four, lift the receiver,
          see who is calling, "hello, who is this", grab the handset before it stops]
        success: {text: '"Don''t hang up," a young man whispers. "Everybody always says wrong number. This is Wade Tibbets."', clues: [phone-call]}
      time-it:
        action: Listen at the hatch and learn its rounds
        phrases: [I keep watch, listen for the demon, set an alarm, track its movements, work out its routine,
          put my ear to the steel and count, clock how long it takes between levels, figure out its schedule,
          note the pattern of its comings and goings]
        unless: [hold-hatch.tried, decoy.tried]
        using: careful
        why: The shaft plays tricks with sound
        stakes: It is much nearer than it sounds.
        risk: minor
        options: {jobs: [law-enforcement, criminal], powers: [alarm, predict]}
        success: {text: It stops at every level and tries every door. You could set a watch by it., clues: [its-rounds]}
        failure: {text: 'You judge it to be three hundred feet down. Then a finger comes through the louvre, and lays your ear open.'}
      hold-hatch:
        action: Bar the hatch and hold it
        phrases: [I barricade the room, hold the hatch shut, ward the room, protect Dell, keep the demon out,
          brace my back against the steel, jam the pick handle through the latch, pile the lamp rack against the opening,
          stand between the boy and whatever comes up]
        unless: [decoy.tried]
        using: forceful
        difficulty: hard
        why: It can lift an ore car
        stakes: It gets an arm in, and takes Dell.
        risk: severe
        options: {jobs: [manual-labourer], powers: [repel, sanctify]}
        success: {text: 'It tries the latch, then the hinges, then each bolt in order. For a while it just breathes. Then it goes back down, and Dell asks if he has missed his ride.', clues: [its-strength]}
        failure: &snatched
          text: An arm with two elbows puts you through the lamp rack. It finds Dell, and the drum, and draws them through the hatch. Then it comes back for his lunch pail.
          marks: [dell.gone]
          clues: [its-strength]
          ticks: {shift: 1}
      decoy:
        action: Rig a dummy to go in Dell's place
        phrases: [I make a decoy, stuff some overalls, trick the demon, conjure a fake miner, disguise the drum as Dell,
          build a scarecrow in a hard hat, prop a mannequin beside the drum, swap the kid for a bundle of clothes,
          leave it a fake man to take]
        unless: [hold-hatch.tried]
        using: quick
        why: You have overalls, a hard hat and a few minutes
        stakes: It is not fooled, and takes Dell.
        risk: serious
        options: {jobs: [performer], powers: [conjure, transform, conceal]}
        success: {text: 'The hatch opens. An arm with two elbows gathers up the false miner, taking care not to bump its head, and withdraws.', clues: [handled-gently]}
        failure: *snatched
      search-darkroom:
        action: Piece together what happened in the darkroom
        phrases: [I search the darkroom, look into the past, read the technician's log, examine the cupboard,
          find where it came from, rummage through the closet with the broken frame, go through the developing trays,
          find out who used to work in the cupboard, dig for records of the radiation badges]
        using: careful
        why: It has been tidied, but not well
        stakes: You stir up dust that you should not breathe.
        risk: minor
        options: {jobs: [medic, journalist], talents: [triage], powers: [revisit]}
        success: {text: The technician kept rich ore samples on the shelf over his trays. His last day was 412 days ago., clues: [first-day]}
        failure: {text: A shelf comes down in a cloud of yellow dust. Whoever worked here has been very thoroughly removed from the record.}
    complications:
      - text: Someone knocks on the hatch, three times, politely. Dell stands up and has to be sat down again.
        unless: [hold-hatch.tried, decoy.tried, dell.dead, dell.gone]
      - text: Outside, a man is unreeling wire along the ground and whistling.
        ticks: {shift: 1}
    exits:
      - to: level-four
        action: Go down to Level Four
        phrases: [go down the mine, climb through the hatch, go after the men, descend, take the ladder down the shaft,
          head underground, follow it below]
        needs: [phone-call]

  level-four:
    title: Level Four
    text: >-
      Six hundred feet down, the air tastes of vinegar. Empty drums line the tunnel, stacked by size. At its end is
      the steel door of the refuge chamber, with a length of rail bent through the handles and a face at the
      porthole. Between you and the door, the thing the men call the Tallyman sits folded under the roof, its knees above its
      head. It wears brass tags on a wire. It is counting them, and has not yet looked up.
    goal: Get the men out, without a fight if you can.
    notes: >-
      The Tallyman will beat most cells, and the player should be told so. There are two tries at the door, and two
      more for a cell that learnt its rounds or the old workings. Wade talks through the door. Leaving is always possible.
    details:
      tags: It keeps them in order. It has left room on the wire for about two hundred more.
      rail: Ninety-pound rail, tied like a shoelace. It could be slid out, if there were time.
      drums: The last one has a tin cup hanging from it on a string.
      porthole: The face is thin and filthy, and has Noreen's chin. Others move behind it.
      ore cars: Five of them, loaded, at the top of a side tunnel that slopes away into the dark. One wooden chock holds them.
      Tallyman: Twelve feet of grey joints, packed away like a carpenter's rule. Its nails are perfectly clean.
      Wade: What you can see of him is nineteen and looks forty. He has one finger to his lips.
    items: [miner's pick]
    people: [wade, tallyman]
    obstacles:
      wait-rounds:
        action: Wait for it to leave on its rounds
        phrases: [I wait until it goes, use its routine, hide and wait, time it, sit tight until the hour,
          let it go off on its patrol, use the eleven minutes, "lie low till it moves off, then open up",
          bide our time behind the drums]
        needs: [its-rounds]
        unless: [men-out, shift]
        success:
          text: On the hour it unfolds and goes by, so close that the tags brush your sleeve. You have eleven minutes and need nine. The men come out holding each other's belts.
          marks: [men-out]
          ticks: {shift: 1}
      use-raise:
        action: Bring the men out by the old air shaft
        phrases: [I use the old workings, take the back way, climb the air shaft, follow the map,
          go round by the forgotten raise, get in behind the chamber, lift them out through the vent,
          try the route on the blasting diagram, come at them from above]
        needs: [old-raise]
        unless: [men-out]
        using: careful
        difficulty: easy
        why: The map was right
        stakes: The shaft caves in on you.
        risk: serious
        options: {jobs: [manual-labourer], powers: [roam, locate]}
        success: {text: 'The grating is behind their bunks, under forty years of paint. You hand them up one at a time, in their socks.', marks: [men-out]}
        failure: {text: The ladder comes away with a ton of the wall. The counting pauses and then resumes.}
      lure-away:
        action: Send the ore cars off to draw it away
        phrases: [I make a distraction, kick out the chock, lure the demon away, conjure a runaway miner,
          send a rat to make a noise, knock the wedge from under the wagons, topple the drums so it has to tidy up,
          make a mess down the side tunnel, set the carts rolling]
        unless: [men-out, tallyman.dead, tallyman.gone]
        using: quick
        why: It cannot bear anything out of place
        stakes: It catches you a blow in passing, and stays by the door.
        risk: serious
        options: {jobs: [driver, manual-labourer], powers: [conjure, urge]}
        success: {text: 'The din goes away down the slope, and the Tallyman pours after it. You draw the rail. The men come out blinking, and run.', marks: [men-out]}
        failure: {text: 'It stops five loaded cars with one hand and swats you with the other. Then it puts the chock back and sits down.', ticks: {shift: 1}}
      creep-past:
        action: Creep past it and ease the door open
        phrases: [I sneak past, slip by the demon, go unseen, quietly free the men, slide the rail out,
          tiptoe by while it counts, crawl under its arm to the door, hug the wall and work the bar loose,
          edge round it without a sound]
        unless: [men-out, tallyman.dead, tallyman.gone]
        using: careful
        difficulty: hard
        why: You must pass under its arm, twice
        stakes: It throws you the length of the tunnel.
        risk: severe
        options: {jobs: [criminal], powers: [conceal, repel]}
        success: {text: 'The rail comes out by inches. The men file past it, close enough to read their own numbers, and it goes on counting.', marks: [men-out]}
        failure: {text: 'Without looking up, it picks you off the door and throws you away. It ties a second knot in the rail.', ticks: {shift: 1}}
      fight-below:
        action: Fight the Tallyman, against all advice
        phrases: [I attack the demon, draw my radknife, charge it, kill the Tallyman, swing the pick at its head,
          shoot the creature, go for its throat, stab it while it is counting, take the monster head on]
        unless: [men-out]
        fight: [tallyman]
        success: {text: 'It comes down in sections, like a crane. The tags roll everywhere. You draw the rail and the men come out.', marks: [men-out]}
        failure: {text: It does not trouble to follow. You hear it behind you putting the drums back in order., ticks: {shift: 2}}
      open-refuge:
        action: Draw the rail and let the men out
        phrases: [I open the door, free the miners, pull out the rail, let them out, unbar the chamber,
          haul the bar from the handles, get Wade and the others out, swing the steel door wide, release the prisoners]
        needs_any: [tallyman.dead, tallyman.gone]
        unless: [men-out]
        success: {text: Nothing is left to stop you. The men step round the place where it sat., marks: [men-out]}
    complications:
      - text: The Tallyman dips the tin cup in the drum, carries it to the door, and waits until someone inside drinks.
        unless: [men-out, tallyman.dead, tallyman.gone]
        ticks: {shift: 1}
      - text: From a side tunnel comes a wet, patient sound, as of something trying out a new throat.
    exits:
      - to: portal
        action: Climb back to the mouth of the mine
        phrases: [go up, leave the mine, run for the surface, get out, head for the entrance, back to the open air,
          make for the top]
        needs_any: [men-out, lure-away.tried, creep-past.tried, fight-below.tried]

  portal:
    title: The Portal
    text: >-
      Stars, and air that nobody has breathed before. The mouth of the mine is a timber arch, and every post of it is
      taped with dynamite. The wires run fifty yards to a firing box on a picnic table, beside a thermos and a
      folding chair. It has been ready for a year. Below you lie the lit windows of Dry Fork, with nothing between them and
      this hole but a downhill road. The rails at your feet are humming.
    goal: Shut the mine for good.
    notes: >-
      First get the firing box, which always works at some cost, then time the blast. Anyone still in the refuge
      chamber is buried. Prewitt can be talked to first. He has never been able to push the plunger.
    details:
      dynamite: Sweating with age, and wired by someone who knew his trade.
      firing box: The handle has been polished by a hand that took hold of it every night and let go again.
      rails: The hum comes in strides.
      arch: SAFETY IS EVERYBODY'S JOB. Above the sign hangs half a mountain.
      chair: The ground round it is paved with cigarette ends.
      Prewitt: The paper hat is gone. Without a crowd he looks like any tired man in a dirty shirt.
      wires: Red and yellow, pegged down every yard. The grass has had time to grow over them.
    items: [thermos]
    people: [prewitt, tallyman]
    obstacles:
      prewitt-waits:
        action: See who has the firing box
        sudden: true
        against: prewitt
        success: {text: 'Gene Prewitt has both arms round the box. "That''s two hundred jobs," he says. "I can still talk to it. It''s always been reasonable."'}
      it-comes:
        action: Look back down the tunnel
        sudden: true
        against: tallyman
        success: {text: 'Far down the tunnel, brass is jingling. The Tallyman has found its count wrong, and it is coming to town to make up the number.'}
      town-comes:
        action: Let the town deal with Prewitt
        phrases: [I call the townspeople, let the widows have him, stand aside, wait for the crowd,
          leave him to his neighbours, let the families take the box, wave the mob forward,
          step back and let Dry Fork have its say, shout to the people on the road]
        needs: [town-awake]
        unless: [have-box]
        against: prewitt
        success: {text: 'They come up the road wet to the knees, not smiling. He tries to tell them something, but there are too many. Somebody''s mother hands you the box.', marks: [have-box]}
      shame-prewitt:
        action: Tell Prewitt what he has been paying for
        phrases: [I tell him the truth, say it is breeding, confront him with the evidence, tell him the men are alive,
          "it never ate them, Gene", explain what the developer was for, you have been helping it make more,
          describe what we saw on Level Four, make him face what his bargain bought]
        needs: [brood, bargain]
        unless: [have-box]
        against: prewitt
        success: {text: '"Alive," he says. "All this time. I thought it just ate them." He holds out the box as if it were somebody else''s baby.', marks: [have-box]}
      take-box:
        action: Take the firing box from Prewitt
        phrases: [I grab the detonator, order him to hand it over, wrestle it off him, make him let go,
          pry the plunger from his arms, knock him down and seize the box, "give me that, Prewitt", snatch the exploder,
          twist his arm until he drops it]
        unless: [have-box]
        using: forceful
        against: prewitt
        why: He has very little voice left
        stakes: You get it, but he gets into your head first.
        risk: serious
        options: {jobs: [law-enforcement], talents: [mirandize], powers: [command, incite]}
        success: {text: He opens his mouth and for once finds nothing in it. The box comes away easily., marks: [have-box]}
        failure: {text: '"You have no hands," he says, and you have none. You get the box away from him with your elbows, and the feeling comes back like scalding.', marks: [have-box], ticks: {shift: 1}}
      fire:
        action: Blow the portal as it reaches the arch
        phrases: [I push the plunger, set off the dynamite, blow up the mine, seal the entrance, fire the charges,
          detonate it, bring the mountain down, slam the handle home, collapse the tunnel mouth]
        needs_any: &armed [have-box, prewitt.dead, prewitt.gone]
        unless: [shift, tallyman.dead]
        using: quick
        difficulty: easy
        why: You can hear exactly where it is
        stakes: It gets clear, and the mission ends.
        options: &timing {jobs: [manual-labourer], powers: [alarm, predict, repel]}
        success: &buried
          text: One long hand takes hold of the arch. The mountain shrugs and sits down on it. A single brass tag rolls out of the dust, circles, and lies flat.
          marks: [sealed]
          end: true
        failure: &loose
          text: The old caps hang fire for one second. When the dust thins, the mine is shut, and something very tall is walking away along the skyline.
          end: true
      fire-late:
        action: Blow the portal before they all get out
        phrases: [I push the plunger, set off the dynamite, blow up the mine, seal the entrance, fire the charges,
          detonate it, bring the mountain down, slam the handle home, collapse the tunnel mouth]
        needs: [shift]
        needs_any: *armed
        unless: [tallyman.dead]
        using: quick
        difficulty: hard
        why: There is more than one set of footsteps
        stakes: It gets clear, and the mission ends.
        options: *timing
        success: *buried
        failure: *loose
      fire-after:
        action: Blow the portal on whatever is left
        phrases: [I push the plunger, set off the dynamite, blow up the mine, seal the entrance, detonate it,
          bring the mountain down, slam the handle home, collapse the tunnel mouth, bury everything that is down there]
        needs: [tallyman.dead]
        needs_any: *armed
        success: {text: Other things are stirring down there. You bring the mountain down before they learn the way up., marks: [sealed], end: true}
      last-stand:
        action: Meet the Tallyman at the arch with knives
        phrases: [I attack the demon, stand and fight, draw my radknife, kill the Tallyman, block the road and face it,
          charge the creature as it comes out, stab it in the tunnel mouth, shoot the monster, take it on hand to hand]
        suggest: false
        unless: [tallyman.dead]
        fight: [tallyman]
        success: {text: 'It falls across its own doorstep. You roll it back inside, and fire the charges.', marks: [sealed], end: true}
        failure: {text: It steps over you and goes down the road towards the lights., end: true}
    complications:
      - text: Grit sifts from the arch in time with the humming of the rails.
      - text: A stick of dynamite slips its tape and swings by the wire.
        ticks: {shift: 1}

people:
  noreen:
    name: Noreen Tibbets
    role: woman in a wet dress
    voice: Breathless and exact, as if giving evidence before it fades.
    cover: Says that she has only just remembered her own child.
    attitude: friendly
    wants: Wade back, and never to forget him again.
    secret: She packed his lunch the night he was sent down, and waved.
    stats: {stock: civilian}
    topics:
      noreen-son:
        ask: Ask Noreen about her son
        phrases: [who is your son, what happened to him, when did you last see him, where is he, "What's your boy's name?",
          "How long has he been gone?", "Did he work at the mine?", "What do you mean, you have a son?",
          "How could you forget your own child?"]
        says: Wade. He went on nights in June and didn't come home, and I rented out his room. I thought, what a lot of boy's clothes I seem to have. Everyone's up at the picnic. Go and look at them.
      noreen-water:
        ask: Ask Noreen what happened in the creek
        phrases: [why are you wet, how did you remember, what happened in the water, why were you in the creek,
          "How did you fall in?", "What brought it all back?", "Why are you soaked?",
          "What did it feel like when you went under?", "How did you get past the wire?"]
        says: My dish lid blew over the wire and I slipped going after it. The water ran over my head and it was like a radio being switched off. I hadn't known it was on.
        then: {clues: [creek-cure]}
      noreen-voice:
        ask: Ask Noreen whose voice she has been hearing
        phrases: [who did this to you, who made you forget, who is Prewitt, what did he say, "Who's been in your head?",
          "Did anyone come round the night he vanished?", "What do you know about the superintendent?",
          "Who told you that you had no son?", "Did the company ever explain?"]
        needs: [noreen-free]
        says: Mr Prewitt's. He came to the house that night, before Wade's shift had even started, and told me he was sorry for my loss. Then he told me I hadn't had one.
        then: {clues: [early-condolence]}
      noreen-stay:
        ask: Ask Noreen where she will be safe
        phrases: [where will you go, come with us, stay here, will you be all right, "Is there somewhere you can hide?",
          "Can we drop you anywhere?", "Where will we find you?", You can't go back to town, "What will you do now?"]
        suggest: false
        says: In that creek, up to my neck, until you bring him or tell me you can't.
      noreen-self:
        ask: Ask Noreen who she is
        phrases: ["Who are you?", "What's your name?", "Are you hurt?", "What do you do for a living?",
          "Are you all right, ma'am?"]
        suggest: false
        says: >-
          Noreen Tibbets. Forty-four. I do the lunches at the school. Nothing's broken, it's only the wire. I'm a widow and
          I have one son. One.
      noreen-yancey:
        ask: Ask Noreen about the man in the pickup
        phrases: ["Who's that in the truck?", "Do you know Yancey?", "Is he dangerous?", "Who's chasing you?",
          "What does the driver want?"]
        suggest: false
        says: >-
          Dub Yancey, the foreman. He wouldn't hurt a fly. He'll take me back as kindly as anything, and by supper I'll be
          happy again. Don't let him.
      noreen-dress:
        ask: Ask Noreen about her party dress
        phrases: ["Why the party dress?", "Where were you headed?", "What's in the dish?", "Why the oven glove?",
          "What's the occasion?"]
        suggest: false
        says: >-
          It's the company picnic. I was taking a tuna bake. I made enough for two, and I stood in the kitchen wondering why
          I always do.
      noreen-advice:
        ask: Ask Noreen what you should do
        phrases: ["What should we do?", "Where do we start?", "Any advice?", "How can we help?",
          "What should we watch out for?"]
        suggest: false
        says: >-
          Go up and see for yourselves. Count things. And write down who you love before you go, somewhere that you'll see
          it.
    shrugs: [I don't know. I don't know what else I don't know., 'Please, there isn''t time.',
      "If I ever knew that, it hasn't come back yet.",
      "I can't tell you. I've been trying, just now, and there's nothing there.", I don't know. I'm sorry.]
    moves:
      - text: Noreen finds a ballpoint and writes WADE on her arm, over and over, up to the elbow.
  yancey:
    name: Dub Yancey
    role: shift foreman
    voice: Gentle and slow. Some sentences come out in another man's rhythm.
    cover: Is fetching a neighbour who has had too much sun.
    wants: Everyone back at the picnic.
    secret: His brother was the second man sent down.
    stats: {stock: guard}
    topics:
      yancey-missing:
        ask: Ask Yancey about the missing men
        phrases: [who is missing, where are the miners, does she have a son, where is Wade,
          "Have any of your crew disappeared?", "What about the nine who stopped drawing pay?", She says her boy is gone,
          "Ever heard of Wade Tibbets?", "Why are you crying?"]
        lie: true
        says: Nobody is missing. We're all family here. Funny, my eyes always run when I say that.
      yancey-wire:
        ask: Ask Yancey why the creek is fenced
        phrases: [why the barbed wire, what is wrong with the water, why can't people swim, is the creek dangerous,
          "Who put up this fence?", "Why keep folks out of the stream?", "How do people here wash?", "Is the creek poisoned?",
          "Is the town's water off?"]
        says: Safety. Mr Prewitt had the mains off too, and the showers. We get a basin a week, to use standing still.
        then: {clues: [no-taps]}
      yancey-mine:
        ask: Ask Yancey about the mine
        phrases: [how is the mine, what is down there, any accidents, tell me about your work, "What's it like underground?",
          "How many levels are there?", "What's on Level Four?", "Is it a safe place to work?", "What do you dig here?"]
        says: Best in the state. We work One, Two and Three. There isn't a Four. You go past it on the way to Five.
      yancey-kin:
        ask: Ask Yancey about his own family
        phrases: [do you have family, any brothers, who do you live with, "Anybody waiting for you at home?",
          "Are you married?", "Got any kin at the mine?", "Have you ever lost anyone?", "Were you an only child?",
          "Do you live alone?"]
        suggest: false
        says: Only child. I've got bunk beds, though. Always have had.
      yancey-self:
        ask: Ask Yancey who he is
        phrases: ["Who are you?", "What's your name?", "What's your job?", "How long have you been foreman?",
          "What brings you out here?"]
        suggest: false
        says: Dub Yancey, shift foreman. Sixteen years. Days like this I mostly fetch people who've wandered.
      yancey-noreen:
        ask: Ask Yancey what he wants with the woman
        phrases: ["What do you want with her?", "What's wrong with Noreen?", "Where are you taking her?",
          "Why is she running from you?", "What's the blanket for?"]
        suggest: false
        says: >-
          Noreen's had too much sun, is all. It takes some of the ladies that way. They get to looking for somebody. A word
          with Mr Prewitt and they perk right up.
      yancey-prewitt:
        ask: Ask Yancey about Prewitt
        phrases: ["Who is Prewitt?", "What's your boss like?", "Who sent you?", "Who runs things here?",
          "Do you trust the superintendent?"]
        suggest: false
        says: Finest man I ever worked for. That's what we all say. Same words, even.
    shrugs: [You'd want Mr Prewitt for that., Can't say it's crossed my mind., I surely don't know.,
      "Seems like I ought to know that. I don't, though.", You've got me there.]
  prewitt:
    name: Gene Prewitt
    role: mine superintendent
    voice: Warm, hoarse and tireless. Sucks throat lozenges.
    cover: The best-loved boss in Utah.
    attitude: friendly
    wants: To keep the mine open and be thanked for it.
    secret: He is a Rogue mesmerist who pays the demon in men. He believes that they die quickly.
    stats: {stock: rogue}
    topics:
      prewitt-record:
        ask: Ask Prewitt about the safety record
        phrases: [how do you do it, no accidents at all, where are the nine men, who is missing,
          "What's your secret to 412 days?", "Is that banner true?", "Why all the empty chairs?",
          "Has anybody been hurt down there?", "Where's Wade Tibbets?"]
        lie: true
        unless: &cornered [bargain, portal]
        says: Attitude! An accident is mostly a way of looking at things. Ask anyone here if they've lost somebody. Go on, ask them all.
      prewitt-town:
        ask: Ask Prewitt what the mine means to the town
        phrases: [why does the mine matter, what if it closed, how is business, tell me about Dry Fork,
          "Is uranium still paying?", "Is the company in trouble?", "Why not just shut it down?",
          "How many jobs depend on it?", "What would happen to these people without the mine?"]
        says: Since Three Mile Island you can't give uranium away. They want one excuse to close us. I grew up in a town that closed, friend. I've seen what that kills, and it's more than nine.
        then: {clues: [said-nine]}
      prewitt-deal:
        ask: Ask Prewitt how he chooses the men
        phrases: [why did you do it, how do you choose, what is the deal, you sent them down, "How could you hand them over?",
          "Who decides who goes next?", "What do the four bells mean?", "What do you get in return?",
          "Why make them all forget?"]
        needs_any: *cornered
        says: Out of a hat. My own name's in it. It rings four bells, I send one down, and it leaves the day shift be. And nobody grieves. I do all that myself, for the whole town.
        then: {clues: [confession]}
      prewitt-gift:
        ask: Ask Prewitt where he got his gift
        phrases: [are you a Rad, how do you control them, where did you get your powers,
          "How long have you been able to do that?", "What is it with your voice?", "Were you born this way?",
          "Why does everyone believe you?", "When did you first find out what you could do?", "Are you hypnotising them?"]
        needs_any: [spell, portal]
        says: I helped carry our darkroom man out, when he first took sick. I had a fever for a week. Then I told my wife it would be all right, and she believed me.
      prewitt-self:
        ask: Ask Prewitt about himself
        phrases: ["Who are you?", "What's your job?", "How long have you been superintendent?", "Are you in charge here?",
          Tell me about yourself]
        suggest: false
        says: >-
          Gene Prewitt, superintendent, eleven years. I know every birthday in this town. Call me Gene. Everybody finds they
          want to.
      prewitt-throat:
        ask: Ask Prewitt about his cough
        phrases: ["Are you all right?", That's a nasty cough, "Why the lozenges?", You sound hoarse, "Are you ill?"]
        suggest: false
        says: Just a dry throat. I do a lot of talking, and I don't sleep as I did. You're the first to ask, do you know that?
      prewitt-water:
        ask: Ask Prewitt why the water is off
        phrases: ["Why is there no water?", "Why is the creek fenced?", "Who cemented the fountain?",
          "What's the matter with Baca?", "Why does nobody wash?"]
        lie: true
        unless: *cornered
        suggest: false
        says: >-
          Conservation! It's a desert, friend. Old Baca takes it hard, but he's been out in the sun since Truman. Have a
          soda.
      prewitt-noreen:
        ask: Ask Prewitt about Noreen
        phrases: ["Do you know Noreen?", We met a woman at the ford, "Why send Yancey after her?",
          "What's wrong with Mrs Tibbets?", "What do you want with Noreen?"]
        lie: true
        unless: *cornered
        suggest: false
        says: >-
          A lovely woman. Lives alone, and it tells on her. If you've seen her, send her to me. I can generally set her mind
          at rest.
    shrugs: [I wouldn't worry about that. I really wouldn't., "Now there you have me, friend.",
      "I don't know, and it's a treat to say so.", I wish I could tell you. I do., That one never reached my desk.]
    moves:
      - text: Prewitt turns aside to cough, and folds the handkerchief quickly over what is in it.
  lavonne:
    name: Lavonne Sipes
    role: payroll clerk
    voice: Brisk and bright. Likes a figure to be exact.
    cover: Says that she has never married, and wears a wedding ring.
    wants: The books to balance. They have been out by nine for months.
    secret: Her husband Earl was the first man sent down. She typed the order.
    stats: {stock: civilian}
    topics:
      lavonne-missing:
        ask: Ask Lavonne about the uncashed pay
        phrases: [who is missing, whose cheques are these, where are the nine men, who is Wade,
          "Why aren't those wages being collected?", "Has anyone left the payroll?", "Have any miners disappeared?",
          "Do you know the Tibbets boy?", "Who hasn't picked up his pay?"]
        lie: true
        unless: &woken [wake-lavonne, douse-lavonne, town-awake]
        says: Nobody is missing. I make out nine extra cheques every Friday, and put them in a drawer. It's just a thing I like to do.
      lavonne-ring:
        ask: Ask Lavonne about her wedding ring
        phrases: [are you married, where is your husband, whose ring is that, whose chair is this, "Is there a Mr Sipes?",
          "Who gave you that gold band?", "Who's sitting next to you?", "Anybody waiting for you at home?",
          "Are you saving that seat?"]
        lie: true
        unless: *woken
        says: This? I've never married. I expect it came with the hand.
      lavonne-four:
        ask: Ask Lavonne about Level Four
        phrases: [what is on Level Four, what is in the mine, is part of the mine closed, "How many levels are there?",
          "Why do the levels skip a number?", "What's between Three and Five?", "Does anyone work the fourth level?",
          "Is something living underground?", "Any sealed-off workings?"]
        lie: true
        suggest: false
        unless: *woken
        says: There isn't a Four. It uses a surprising amount of electricity.
      lavonne-water:
        ask: Ask Lavonne why there is no water
        phrases: [why is there no water, can I wash, why only soda, who shut off the water,
          "What happened to the drinking fountain?", "Could I have a glass of water?",
          "Where does the town's supply come from?", "Who is Baca?", "Why is everyone so grimy?"]
        says: Mr Prewitt had the headgate chained, up the hill. Old Mr Baca won't come down from it. He's not well. He keeps shouting a list of names.
      lavonne-line:
        ask: Ask Lavonne about the handshake line
        phrases: [what is the line for, what does he say to them, does he do this every day, "Why is everybody queuing?",
          "Does he shake everyone's hand?", "Does Prewitt ever miss a day?", "What's he whispering to people?",
          "Do we have to line up too?", "Is this some company ritual?"]
        suggest: false
        says: Every day, every one of us, even the babies. When he had laryngitis he came round the houses and whispered. He's never taken a day off.
      lavonne-earl:
        ask: Ask Lavonne what happened to Earl
        phrases: [who is Earl, what happened to your husband, what do you remember, where did he go,
          "When did you last see Earl?", "Where was he told to report?", "Who sent him down?", "Did you see the order?",
          "What happened the night he went?"]
        needs_any: *woken
        says: Report to the lamp room at dusk, it said, and bring a lunch. I typed it. Gene stood there and dictated it, crying, and I asked him how he wanted it spaced.
        then: {clues: [typed-order]}
      lavonne-next:
        ask: Ask Lavonne who is next
        phrases: [who is next, is there another, when does it happen again, who goes tonight, "Has another man been picked?",
          "How often does it happen?", "Whose name came up this time?", "Is anyone in danger right now?",
          "How long until the next one?"]
        needs_any: *woken
        says: The Purdy boy. Dell. It's tonight. It used to be every other month, and now it's hardly three weeks.
      lavonne-stores:
        ask: Ask Lavonne what else goes down the mine
        phrases: [what else is sent down, any odd expenses, what is in the ledger, what goes missing,
          "Are any supplies coming up short?", "Anything strange in the accounts?", "Is somebody taking food?",
          "Has the canteen lost stock?", "What doesn't add up in the stores?"]
        needs_any: *woken
        says: The canteen's been short since the first one. Beans, crackers, toilet paper. It goes at night, through the hatch. What would a thing like that want with toilet paper?
        then: {clues: [groceries]}
      lavonne-help:
        ask: Ask Lavonne how to wake the others
        phrases: [how do we wake them, will you help us, how do we stop him, what can we do,
          "Can we snap the rest out of it?", "Should we tell everyone?", "How do we free the whole town?",
          "What would you do in our place?", "Could we do them one by one?"]
        needs_any: *woken
        suggest: false
        says: Not one at a time. He'd only come along behind you. You'd have to do the whole town at once, and the picnic ground is the lowest spot in it.
      lavonne-job:
        ask: Ask Lavonne about her job
        phrases: [what do you do, how long have you worked here, do you like it here, "Who are you?", "What's your name?",
          "Are you the bookkeeper?", "Been with the company long?", "Do you handle the wages?", Tell me about yourself]
        suggest: false
        says: Twenty-two years, and never a penny out. Until lately.
      lavonne-gene:
        ask: Ask Lavonne about Prewitt
        phrases: ["What's Prewitt like?", "Do you trust your boss?", "Who runs this town?", "What do you think of Gene?",
          "Is the superintendent a good man?"]
        unless: *woken
        suggest: false
        says: >-
          Gene is the finest man I ever worked for. I've never had a doubt about him. I often feel one coming, and then it's
          morning.
      lavonne-gene-woken:
        ask: Ask Lavonne what she thinks of Prewitt now
        phrases: ["What's Prewitt like?", "Do you still trust your boss?", "Are you angry with him?",
          "What do you think of Gene?", "Is the superintendent a good man?"]
        needs_any: *woken
        suggest: false
        says: He gave me away at my wedding. I'd like to hate him, and I mean to, as soon as I have a minute.
      lavonne-noreen:
        ask: Ask Lavonne about Noreen
        phrases: ["Do you know Noreen?", "Have you seen Mrs Tibbets?", We met a woman at the creek, "Where's Yancey?",
          "Is Noreen a friend of yours?"]
        suggest: false
        says: Noreen Tibbets is down for a tuna bake, and she's forty minutes late with it. Dub Yancey went to look.
    shrugs: [That's not a payroll matter., I'd have to look it up., "I don't know, and I don't care to estimate.",
      Nothing on that has come across my desk.]
    moves:
      - text: Lavonne fills a second plate, looks round for whoever it is for, and scrapes it into the bin.
  baca:
    name: Eusebio Baca
    role: ditch rider
    voice: Dry, unhurried and dripping.
    cover: The town madman.
    wants: One other person to say the nine names.
    secret: He could have walked out for help, but he saw what the government did to another town.
    stats: {stock: civilian}
    topics:
      baca-bath:
        ask: Ask Baca why he sits in the water
        phrases: [why are you in the water, what are you doing, why do you remember, are you all right, "Isn't that cold?",
          "How come he can't get to you?", "What breaks his hold?", "Would a bucket do?", "Where are your trousers?"]
        says: He comes up and shakes my hand, and I go and have a wash. It has to be running. A bucket's no good. I'm the cleanest lunatic in Utah.
        then: {clues: [running-water]}
      baca-men:
        ask: Ask Baca about the missing men
        phrases: [who is missing, are they alive, what are the names, what happened to them, "Who has the town lost?",
          Recite the list for me, "Have you heard anything from them?", "Do you remember Wade?",
          "Could any of them have survived?"]
        says: Sipes, Yancey, Ruiz, both Olsens, Tso, Kovach, Bell, Tibbets. I put my ear to the vent pipe on Sundays. Dead men don't sing hymns. Only there's fewer singing, and more of something else.
        then: {clues: [hymns]}
      baca-demon:
        ask: Ask Baca about the thing in the mine
        phrases: [what is in the mine, have you seen it, can it be killed, how do we fight it, "What took them?",
          "Has anyone tried to shoot it?", "Does the creature have a weakness?", "What are we up against?",
          "Any advice for dealing with the monster?"]
        says: Two men came from the state with shotguns. It sent the shotguns back up, cleaned. Don't fight it. It's a clerk at heart, it does everything in order. Use that, or drop a hill on it.
      baca-gate:
        ask: Ask Baca how to open the gate
        phrases: [how do we open it, why not open it yourself, can the mule help, how do we get the water on,
          "Have you got a key to the chain?", "Will the wheel still turn?", "Is there another way to fill the ditch?",
          "What does that steel pin do?", "Can you let the reservoir out?"]
        suggest: false
        says: The wheel wants more back than I have, and the mule doesn't take suggestions from me. There's the pin, if you know just when to let go.
      baca-self:
        ask: Ask Baca who he is
        phrases: ["Who are you?", "What's your name?", "What's a ditch rider?", "How long have you been up here?",
          "Are you crazy?"]
        suggest: false
        says: Eusebio Baca. Ditch rider, forty-one years. Now I'm the madman. The hours are the same.
      baca-prewitt:
        ask: Ask Baca about Prewitt
        phrases: ["What do you know about Prewitt?", "Who chained the wheel?", "What's the superintendent like?",
          "Does Gene know that you remember?", "Is Prewitt evil?"]
        suggest: false
        says: I knew him when he had to ask for things twice. He's not a cruel man. A cruel man would have got tired by now.
      baca-shed:
        ask: Ask Baca about the shed
        phrases: ["What's in the shed?", "Is the flume safe?", "Are there explosives over there?", "Will those planks hold?",
          "Who uses that hut?"]
        suggest: false
        says: Company's. I haven't been over since the flume went soft. If you go, go like you're late for something.
      baca-mule:
        ask: Ask Baca about the mule
        phrases: ["What's the mule called?", "Is that your mule?", "Does she bite?", Nice animal,
          "Why is she eating the sign?"]
        suggest: false
        says: Senator. She eats what the public puts up and does nothing. I've had her nineteen years.
    shrugs: [I only know about water., Ask the mule., That news hasn't come up the hill.,
      No idea. And I've had time to think., "I don't know, and I'm the one who remembers things."]
  dell:
    name: Dell Purdy
    role: apprentice miner
    voice: Eager and polite.
    cover: Is proud to have been picked for the night shift.
    wants: To do well on his first night.
    secret: Prewitt has told him to sit until he is fetched, and he cannot leave the room.
    stats: {stock: civilian}
    topics:
      dell-why:
        ask: Ask Dell what he is waiting for
        phrases: [why are you here, who sent you, what are you waiting for, what is your job, "Who are you meeting?",
          "How did you get picked?", "What did Prewitt tell you to do?", "Who's coming for you?",
          "What are you doing here after dark?"]
        says: Mr Prewitt picked me out of a hat! I'm to sit by the drum till somebody comes. He gave me his own watch. He was awful choked up.
        then: {clues: [picked]}
      dell-leave:
        ask: Tell Dell to go home
        phrases: [get out of here, go home, run, come with us, "You're not safe here, kid", Get up and walk out that door,
          "Why don't you just leave?", "Can you stand up?", Your shift is cancelled]
        says: I'd like to. I'd like to a whole lot, actually. It's my legs that are so keen on the job.
      dell-phone:
        ask: Ask Dell about the telephone
        phrases: [who is ringing, why not answer it, does it always ring, "Aren't you going to get that?",
          "Where does that line go?", "Who'd be calling at this hour?", "How long has it been ringing?",
          "Is somebody phoning from underground?", "Does anyone ever pick up?"]
        suggest: false
        says: That's the line from Four, so it can't be ringing. It does it most nights.
      dell-drum:
        ask: Ask Dell about the drum
        phrases: [what is in the drum, what is it for, why the bow, "What's the barrel doing here?",
          "Is that a present for someone?", "Who is the developer for?", "What's on the trolley?",
          "Does that go down with you?", "Who tied the ribbon on?"]
        suggest: false
        says: One goes down with every new man. I guess it's like a welcome basket.
      dell-self:
        ask: Ask Dell about himself
        phrases: ["Who are you?", "What's your name?", "How old are you?", "What's in the lunch pail?",
          "Does your family know you're here?"]
        suggest: false
        says: Dell Purdy. I graduated in May. Mom packed me two desserts, and then she asked who they were for.
      dell-scared:
        ask: Ask Dell whether he is frightened
        phrases: ["Are you scared?", "Are you all right?", You're shaking, "How do you feel?", "Nervous?"]
        suggest: false
        says: Oh, no. Mr Prewitt said I wouldn't be. My teeth are just doing that.
      dell-hatch:
        ask: Ask Dell about the noise below the hatch
        phrases: ["What's that noise?", "What's climbing the shaft?", "What's behind the hatch?",
          "Do you know what is down there?", "Can you hear that?"]
        suggest: false
        says: I figured that's my supervisor. He sounds like a tall fellow.
      dell-hooks:
        ask: Ask Dell about the empty hooks
        phrases: ["Why are nine hooks empty?", "Whose tags are gone?", "Do you know Wade?", "What happened to the other men?",
          "Who is missing?"]
        suggest: false
        says: >-
          Nobody is missing. They're spares, I guess. That end one's next to mine, and I keep wanting to save it half my
          sandwich.
    shrugs: [It's only my first night., 'Gosh, I don''t know.', Mr Prewitt didn't say., They haven't taught us that yet.,
      I sure wish I knew., "No idea. Will it be on the test?"]
  wade:
    name: Wade Tibbets
    role: trapped miner
    voice: A cracked whisper, through the door.
    cover: Has kept five older men sane since June.
    attitude: friendly
    wants: Daylight, for all of them.
    secret: His fingernails have started to come in black.
    stats: {stock: civilian}
    topics:
      wade-others:
        ask: Ask Wade about the others
        phrases: [how many are alive, who is in there, where are the other three, is Earl there, "Did everyone make it?",
          "How many of you are left?", "What does it do to you?", "Where does it take the ones who change?",
          "What is it making you drink?"]
        says: Six of the nine. It makes us drink from the cup, and then it sits against the door, so we get the warmth. When a man stops talking it moves him down the hall.
        then: {clues: [nursery]}
      wade-how:
        ask: Ask Wade how to get past it
        phrases: [how do we get you out, does it have a weakness, what distracts it, can we fight it,
          "Is there a way round that thing?", "Has anyone tried hurting it?", "What makes it leave the door?",
          "How do we get it to move?", "What's our best chance?"]
        unless: [men-out]
        says: Don't hit it. Kovach put a pick through its neck and it handed the pick back. But it can't stand a mess. Knock something over and it has to go and see.
      wade-mother:
        ask: Tell Wade that his mother remembers him
        phrases: [your mother sent us, Noreen is looking for you, she remembers you, Your mom knows who you are,
          She hasn't forgotten you any more, We met your mother at the creek, Noreen wants you home,
          Your ma is waiting up top, She said she has a son]
        says: She answered the phone once. She said I sounded like a nice boy and she hoped I'd find my people. Say it again, would you?
      wade-walk:
        ask: Ask Wade whether the men can walk
        phrases: [can you walk, are you hurt, can you climb, "Is anyone injured?", "Are you fit to run?",
          "Will we have to carry anybody?", "Can you manage the ladders?", "Are you all right in there?",
          "Are you ready to move?"]
        suggest: false
        says: Open that door and watch us.
      wade-self:
        ask: Ask Wade who he is
        phrases: ["Who are you?", "Are you Wade?", "How long have you been down here?", "What's your name?",
          "How did you end up in there?"]
        suggest: false
        says: Wade Tibbets. I came down in June, with a sandwich. I'm the newest, so I do the morale.
      wade-tally:
        ask: Ask Wade about the Tallyman
        phrases: ["What is that thing?", "Why do you call it the Tallyman?", "What is it counting?",
          "Why does it wear the tags?", "Can it talk?"]
        suggest: false
        says: >-
          It took our tags the first night, and it counts them, and then it counts us. It's never once been rough. I'd like
          it better if it was.
      wade-prewitt:
        ask: Ask Wade about Prewitt
        phrases: ["What about Prewitt?", "Who sent you down?", "Did the boss know?", "Why did you go along with it?",
          "What did Gene say to you?"]
        suggest: false
        says: He shook my hand and said I'd be glad to go. And I was. I whistled. That's the part I can't forgive.
    shrugs: [Later. Please., We don't get much news in here., I couldn't tell you. None of us could.,
      No idea. I've mostly been looking at a door.]
  tallyman:
    name: The Tallyman
    role: demon, far too strong to fight
    cover: Mute, tidy and twelve feet long.
    attitude: hostile
    speaks: false
    wants: More of its own kind, in good order.
    secret: It was the darkroom technician. Nothing of him is left but the method.
    stats: {stock: demon, energy: 95, attack: 12, defence: 7}

clues:
  the-photo:
    text: The back says "Wade, first day, love you Mom". For two months she has used it as scrap paper. A ticket for today's company picnic is stuck to it.
    supports: [spell]
  creek-cure:
    text: Something was holding Noreen's memory down, and the creek washed it off.
    supports: [spell]
  no-taps:
    text: Prewitt has seen to it that nobody in Dry Fork ever stands in running water.
    supports: [spell]
  early-condolence:
    text: Prewitt knew that Wade would be lost before it happened.
    supports: [bargain]
  scratched-tag:
    text: It is a miner's tag, pushed up a vent on a wire. The scratches are fresh. They say 6 ALIVE LEVEL 4.
    supports: [brood]
  the-handshake:
    text: Prewitt has the gift of compulsion. It lasts a day at most, which is why he never takes a holiday.
    supports: [spell]
  said-nine:
    text: Prewitt knows the number. He is the one person at the picnic who does.
    supports: [bargain]
  deliveries:
    text: On the day before each man vanished, Prewitt signed for one drum of photographic developer.
    supports: [bargain, brood]
  air-line:
    text: Wade is six hundred feet below the bandstand, in a sealed room that is still drawing air.
    supports: [brood]
  site-plan:
    text: One is the headgate, where the town's water has been shut off. The other is the mine's lamp room, "after dusk".
    supports: [spell]
  typed-order:
    text: Each missing man was ordered to the lamp room by Prewitt himself.
    supports: [bargain]
  groceries:
    text: The demon steals enough groceries for several men.
    supports: [brood]
  running-water:
    text: Running water breaks Prewitt's hold. The ditch would carry it to the whole town at once.
    supports: [spell]
  names-called:
    text: Everyone whom the water knocks down gets up remembering.
    supports: [spell]
  hymns:
    text: Some of the men were alive last Sunday, and the others may not be dead.
    supports: [brood]
  wired:
    text: Prewitt wired the mine's mouth with all the dynamite a year ago. He could have shut the demon in on any night since.
    supports: [bargain]
  old-raise:
    text: A forgotten air shaft comes down behind the refuge chamber on Level Four.
  phone-call:
    text: Six men are locked in the refuge chamber on Level Four. The demon feeds them, and makes them drink from the drums.
    supports: [brood]
  picked:
    text: Dell is tonight's payment.
    supports: [bargain]
  its-rounds:
    text: The demon walks the same round every hour, and leaves Level Four unguarded for eleven minutes.
  its-strength:
    text: The inch-thick hatch bar now has fingerprints in it. A fight with this thing would probably kill you.
  handled-gently:
    text: The demon wants its men unharmed.
    supports: [brood]
  first-day:
    text: The demon was the mine's own technician. Prewitt saw it go below, and that evening he hung up the banner.
    supports: [bargain]
  nursery:
    text: Three of the men have already changed, and are growing in a side tunnel.
    supports: [brood]
  confession:
    text: Prewitt thinks that he is buying peace, and has never asked what the developer is for.
    supports: [bargain]

conclusions:
  spell:
    text: Prewitt is a Rogue. Each day he makes the town forget its missing men, and running water undoes it.
    clues: 3
  bargain:
    text: The men were not snatched. Prewitt has been handing them over, to keep the mine open.
    clues: 3
  brood:
    text: The demon is keeping the men alive to turn them. It is raising a brood, and those who can still talk can be saved.
    clues: 3

clocks:
  shift:
    name: The night shift
    size: 7
    signs:
      2: Every dog in Dry Fork has gone under a porch.
      4: The mine bell rings four times, and then four times more.
      6: Warm air is blowing out of every vent on the mesa, in breaths.
    full:
      text: A cry comes up through the rock, and for the first time it is answered. The demon is no longer alone, and it has stopped keeping to its hours.

endings:
  all-accounted:
    title: All accounted for
    needs: [men-out, sealed, town-awake]
    text: >-
      The men lie for a week in troughs of lye, with the whole town carrying buckets. Dry Fork holds three funerals
      and cries at all of them, greedily. The mine never reopens, and by spring the place is empty. Before they go,
      someone climbs up to the banner and changes the number to 0. Noreen Tibbets sends your contact a card
      every June. It is signed by two people.
  strangers:
    title: Strangers at the door
    needs: [men-out, sealed]
    text: >-
      The mountain stays shut. The men walk down into Dry Fork and knock at their own doors, and are asked politely
      what they are selling. They sit on the kerb until the last handshake wears off. Then the doors open, one after
      another. The town never learns what was done to it, and cannot think why it is so ashamed. Your contact sends lye.
  lid-on:
    title: Nobody is missing
    needs: [sealed]
    text: >-
      Nothing will come out of the Dry Fork mine again. Your contact calls that a success, and it is what you were
      sent for. The line to Level Four runs down a borehole that the blast did not touch. In the empty lamp room the
      telephone rings for nineteen days.
  half-count:
    title: The count is short
    needs: [men-out]
    text: >-
      The men live, and Noreen has her son. But the job is not finished. In October a sheep camp forty miles north is
      found empty and very tidy. In November a camera shop in Moab is broken into, and nothing is taken but developer.
      Your contact tells you to keep a bag packed.
  closed:
    title: Closed by order
    text: >-
      The Army reaches Dry Fork on Thursday, and the next edition of the state map has a blank there. No list of
      names is ever published. Months later a small, heavy envelope reaches your contact, with no note. It holds
      one brass tag for each member of your cell.

secrets:
  - {words: [brood], until: [brood]}
  - {words: [technician], until: [first-day]}
  - {words: [refuge chamber], until: [old-raise, phone-call, level-four]}
