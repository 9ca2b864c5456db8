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
    items: [canteen]
    people: [noreen, yancey]
    obstacles:
      hide-noreen:
        action: Hide her before the pickup arrives
        phrases: [I hide the woman, push her into the culvert, get her in the trunk, make her invisible, cover her up]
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
        phrases: [I lie to the driver, say she is with us, tell him she needs a hospital, talk Yancey out of it, send him away]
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
        phrases: [I coax the bird, feed the raven, talk to the raven, take the disc, see what the bird has]
        using: careful
        difficulty: hard
        why: Ravens drive a hard bargain
        stakes: It flies off with the disc.
        options: {powers: [urge, recall, roam]}
        success: {text: 'It drops the disc in your palm, and flies to a vent pipe on the mesa to show you where such things come from.', clues: [scratched-tag], gain: [brass tag]}
        failure: {text: It lets you come within a foot. Then it rows away to the mesa and lands on a vent pipe.}
      wet-photo:
        action: Pick up the photograph she dropped
        phrases: [I look at the photo, check her purse, pick up the picture, see what she dropped]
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
        phrases: [go into town, head for Dry Fork, go to the picnic, find Prewitt]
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
    items: [jug of warm soda, hand mirror]
    people: [prewitt, lavonne]
    arrival: {ticks: {shift: 1}}
    obstacles:
      shake-hands:
        action: Shake Prewitt's hand and keep your head
        phrases: [I join the line, meet Prewitt, listen to what he tells them, resist him, greet the superintendent]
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
        phrases: [I confront the clerk, snap her out of it, make her remember, ask her to count the chairs, break the spell on her]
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
        phrases: [I pour water over her, soak the clerk, put her under the tap, get her wet]
        needs: [spell]
        unless: [wake-lavonne]
        against: lavonne
        success: {text: 'The company water truck is parked behind the bandstand. She comes up spluttering and furious. Then her face falls in. "Earl," she says.'}
      borrow-ledger:
        action: Borrow the ledger during the sack race
        phrases: [I steal the ledger, read the payroll, look at the books, swap the ledger, check the accounts]
        using: quick
        why: Everyone is looking the other way, briefly
        stakes: You are seen with it.
        options: {jobs: [bureaucrat, criminal], talents: [typo], powers: [transform, conjure]}
        success: {text: Nine names have been ruled through in the same neat hand. The expenses for those days are stranger., clues: [deliveries]}
        failure: {text: 'A child points at you. Two hundred smiling faces turn, all at the same speed, and wait until you put it back.', ticks: {shift: 1}}
      find-wade:
        action: Work out where Noreen's son is now
        phrases: [I search for Wade, locate the boy, scry in the mirror, ask around for Wade, use the photograph]
        using: careful
        difficulty: hard
        why: Nobody here can remember him
        stakes: You waste the afternoon.
        options: {jobs: [law-enforcement, journalist], talents: [pull-the-files], powers: [locate, revisit]}
        success: {text: 'Every sign of him points the same way, and the way is down.', clues: [air-line]}
        failure: {text: Everyone is so sorry not to be able to help. The shadows have moved a long way when you give up., ticks: {shift: 1}}
      read-plan:
        action: Study the site plan on the trestle
        phrases: [I look at the map, read the site plan, find the way to the mine, see where the water comes from]
        success: {text: Two places have been ringed in red and marked NO ADMITTANCE BY ORDER G.P., clues: [site-plan]}
    complications:
      - text: A small girl asks loudly where Daddy is. Her mother carries her to the front of the line.
      - text: The band stops for breath. In the gap, from the mine, a bell rings four times. The band starts again, faster.
        ticks: {shift: 1}
    exits:
      - &to-headgate
        to: headgate
        action: Climb to the headgate above the town
        phrases: [go to the headgate, follow the dry ditch, visit the reservoir, find the ditch rider]
        needs_any: [site-plan, lavonne-water]
      - &to-lamps
        to: lamp-room
        action: Go to the mine's lamp room at dusk
        phrases: [go to the mine, head for the lamp room, go to the pithead, wait for dark at the mine]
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
    items: [coil of rope]
    people: [baca]
    arrival: {ticks: {shift: 1}}
    obstacles:
      turn-wheel:
        action: Break the chain and turn the wheel
        phrases: [I open the gate, force the wheel, hitch the mule to it, turn the water on, snap the chain]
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
        phrases: [I pull the pin, knock out the boards, open the spillway, release the water another way, flood the ditch]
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
        phrases: [I run across the flume, search the shed, look for dynamite, send a swallow to look, get to the explosives]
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
    items: [cap lamp, pick handle]
    people: [dell]
    arrival: {ticks: {shift: 1}}
    obstacles:
      answer-phone:
        action: Answer the mine telephone
        phrases: [I pick up the phone, answer it, say hello, take the call, ring Level Four]
        success: {text: '"Don''t hang up," a young man whispers. "Everybody always says wrong number. This is Wade Tibbets."', clues: [phone-call]}
      time-it:
        action: Listen at the hatch and learn its rounds
        phrases: [I keep watch, listen for the demon, set an alarm, track its movements, work out its routine]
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
        phrases: [I barricade the room, hold the hatch shut, ward the room, protect Dell, keep the demon out]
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
        phrases: [I make a decoy, stuff some overalls, trick the demon, conjure a fake miner, disguise the drum as Dell]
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
        phrases: [I search the darkroom, look into the past, read the technician's log, examine the cupboard, find where it came from]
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
        phrases: [go down the mine, climb through the hatch, go after the men, descend]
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
    items: [miner's pick]
    people: [wade, tallyman]
    obstacles:
      wait-rounds:
        action: Wait for it to leave on its rounds
        phrases: [I wait until it goes, use its routine, hide and wait, time it]
        needs: [its-rounds]
        unless: [men-out, shift]
        success:
          text: On the hour it unfolds and goes by, so close that the tags brush your sleeve. You have eleven minutes and need nine. The men come out holding each other's belts.
          marks: [men-out]
          ticks: {shift: 1}
      use-raise:
        action: Bring the men out by the old air shaft
        phrases: [I use the old workings, take the back way, climb the air shaft, follow the map]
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
        phrases: [I make a distraction, kick out the chock, lure the demon away, conjure a runaway miner, send a rat to make a noise]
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
        phrases: [I sneak past, slip by the demon, go unseen, quietly free the men, slide the rail out]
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
        phrases: [I attack the demon, draw my radknife, charge it, kill the Tallyman]
        unless: [men-out]
        fight: [tallyman]
        success: {text: 'It comes down in sections, like a crane. The tags roll everywhere. You draw the rail and the men come out.', marks: [men-out]}
        failure: {text: It does not trouble to follow. You hear it behind you putting the drums back in order., ticks: {shift: 2}}
      open-refuge:
        action: Draw the rail and let the men out
        phrases: [I open the door, free the miners, pull out the rail, let them out]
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
        phrases: [go up, leave the mine, run for the surface, get out]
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
        phrases: [I call the townspeople, let the widows have him, stand aside, wait for the crowd]
        needs: [town-awake]
        unless: [have-box]
        against: prewitt
        success: {text: 'They come up the road wet to the knees, not smiling. He tries to tell them something, but there are too many. Somebody''s mother hands you the box.', marks: [have-box]}
      shame-prewitt:
        action: Tell Prewitt what he has been paying for
        phrases: [I tell him the truth, say it is breeding, confront him with the evidence, tell him the men are alive]
        needs: [brood, bargain]
        unless: [have-box]
        against: prewitt
        success: {text: '"Alive," he says. "All this time. I thought it just ate them." He holds out the box as if it were somebody else''s baby.', marks: [have-box]}
      take-box:
        action: Take the firing box from Prewitt
        phrases: [I grab the detonator, order him to hand it over, wrestle it off him, make him let go]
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
        phrases: [I push the plunger, set off the dynamite, blow up the mine, seal the entrance, fire the charges]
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
        phrases: [I push the plunger, set off the dynamite, blow up the mine, seal the entrance, fire the charges]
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
        phrases: [I push the plunger, set off the dynamite, blow up the mine, seal the entrance]
        needs: [tallyman.dead]
        needs_any: *armed
        success: {text: Other things are stirring down there. You bring the mountain down before they learn the way up., marks: [sealed], end: true}
      last-stand:
        action: Meet the Tallyman at the arch with knives
        phrases: [I attack the demon, stand and fight, draw my radknife, kill the Tallyman]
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
        phrases: [who is your son, what happened to him, when did you last see him, where is he]
        says: Wade. He went on nights in June and didn't come home, and I rented out his room. I thought, what a lot of boy's clothes I seem to have. Everyone's up at the picnic. Go and look at them.
      noreen-water:
        ask: Ask Noreen what happened in the creek
        phrases: [why are you wet, how did you remember, what happened in the water, why were you in the creek]
        says: My dish lid blew over the wire and I slipped going after it. The water ran over my head and it was like a radio being switched off. I hadn't known it was on.
        then: {clues: [creek-cure]}
      noreen-voice:
        ask: Ask Noreen whose voice she has been hearing
        phrases: [who did this to you, who made you forget, who is Prewitt, what did he say]
        needs: [noreen-free]
        says: Mr Prewitt's. He came to the house that night, before Wade's shift had even started, and told me he was sorry for my loss. Then he told me I hadn't had one.
        then: {clues: [early-condolence]}
      noreen-stay:
        ask: Ask Noreen where she will be safe
        phrases: [where will you go, come with us, stay here, will you be all right]
        suggest: false
        says: In that creek, up to my neck, until you bring him or tell me you can't.
    shrugs: [I don't know. I don't know what else I don't know., Wade. Wade Allen Tibbets. Don't let me stop saying it., 'Please, there isn''t time.']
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
        phrases: [who is missing, where are the miners, does she have a son, where is Wade]
        lie: true
        says: Nobody is missing. We're all family here. Funny, my eyes always run when I say that.
      yancey-wire:
        ask: Ask Yancey why the creek is fenced
        phrases: [why the barbed wire, what is wrong with the water, why can't people swim, is the creek dangerous]
        says: Safety. Mr Prewitt had the mains off too, and the showers. We get a basin a week, to use standing still.
        then: {clues: [no-taps]}
      yancey-mine:
        ask: Ask Yancey about the mine
        phrases: [how is the mine, what is down there, any accidents, tell me about your work]
        says: Best in the state. We work One, Two and Three. There isn't a Four. You go past it on the way to Five.
      yancey-kin:
        ask: Ask Yancey about his own family
        phrases: [do you have family, any brothers, who do you live with]
        suggest: false
        says: Only child. I've got bunk beds, though. Always have had.
    shrugs: [You'd want Mr Prewitt for that., Can't say it's crossed my mind., There's pie up the hill.]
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
        phrases: [how do you do it, no accidents at all, where are the nine men, who is missing]
        lie: true
        unless: &cornered [bargain, portal]
        says: Attitude! An accident is mostly a way of looking at things. Ask anyone here if they've lost somebody. Go on, ask them all.
      prewitt-town:
        ask: Ask Prewitt what the mine means to the town
        phrases: [why does the mine matter, what if it closed, how is business, tell me about Dry Fork]
        says: Since Three Mile Island you can't give uranium away. They want one excuse to close us. I grew up in a town that closed, friend. I've seen what that kills, and it's more than nine.
        then: {clues: [said-nine]}
      prewitt-deal:
        ask: Ask Prewitt how he chooses the men
        phrases: [why did you do it, how do you choose, what is the deal, you sent them down]
        needs_any: *cornered
        says: Out of a hat. My own name's in it. It rings four bells, I send one down, and it leaves the day shift be. And nobody grieves. I do all that myself, for the whole town.
        then: {clues: [confession]}
      prewitt-gift:
        ask: Ask Prewitt where he got his gift
        phrases: [are you a Rad, how do you control them, where did you get your powers]
        needs_any: [spell, portal]
        says: I helped carry our darkroom man out, when he first took sick. I had a fever for a week. Then I told my wife it would be all right, and she believed me.
    shrugs: [Let's not spoil a nice day., I wouldn't worry about that. I really wouldn't., Have you had something to eat?]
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
        phrases: [who is missing, whose cheques are these, where are the nine men, who is Wade]
        lie: true
        unless: &woken [wake-lavonne, douse-lavonne, town-awake]
        says: Nobody is missing. I make out nine extra cheques every Friday, and put them in a drawer. It's just a thing I like to do.
      lavonne-ring:
        ask: Ask Lavonne about her wedding ring
        phrases: [are you married, where is your husband, whose ring is that, whose chair is this]
        lie: true
        unless: *woken
        says: This? I've never married. I expect it came with the hand.
      lavonne-four:
        ask: Ask Lavonne about Level Four
        phrases: [what is on Level Four, what is in the mine, is part of the mine closed]
        lie: true
        suggest: false
        unless: *woken
        says: There isn't a Four. It uses a surprising amount of electricity.
      lavonne-water:
        ask: Ask Lavonne why there is no water
        phrases: [why is there no water, can I wash, why only soda, who shut off the water]
        says: Mr Prewitt had the headgate chained, up the hill. Old Mr Baca won't come down from it. He's not well. He keeps shouting a list of names.
      lavonne-line:
        ask: Ask Lavonne about the handshake line
        phrases: [what is the line for, what does he say to them, does he do this every day]
        suggest: false
        says: Every day, every one of us, even the babies. When he had laryngitis he came round the houses and whispered. He's never taken a day off.
      lavonne-earl:
        ask: Ask Lavonne what happened to Earl
        phrases: [who is Earl, what happened to your husband, what do you remember, where did he go]
        needs_any: *woken
        says: Report to the lamp room at dusk, it said, and bring a lunch. I typed it. Gene stood there and dictated it, crying, and I asked him how he wanted it spaced.
        then: {clues: [typed-order]}
      lavonne-next:
        ask: Ask Lavonne who is next
        phrases: [who is next, is there another, when does it happen again, who goes tonight]
        needs_any: *woken
        says: The Purdy boy. Dell. It's tonight. It used to be every other month, and now it's hardly three weeks.
      lavonne-stores:
        ask: Ask Lavonne what else goes down the mine
        phrases: [what else is sent down, any odd expenses, what is in the ledger, what goes missing]
        needs_any: *woken
        says: The canteen's been short since the first one. Beans, crackers, toilet paper. It goes at night, through the hatch. What would a thing like that want with toilet paper?
        then: {clues: [groceries]}
      lavonne-help:
        ask: Ask Lavonne how to wake the others
        phrases: [how do we wake them, will you help us, how do we stop him, what can we do]
        needs_any: *woken
        suggest: false
        says: Not one at a time. He'd only come along behind you. You'd have to do the whole town at once, and the picnic ground is the lowest spot in it.
      lavonne-job:
        ask: Ask Lavonne about her job
        phrases: [what do you do, how long have you worked here, do you like it here]
        suggest: false
        says: Twenty-two years, and never a penny out. Until lately.
    shrugs: [That's not a payroll matter., I'd have to look it up., Have a grape soda.]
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
        phrases: [why are you in the water, what are you doing, why do you remember, are you all right]
        says: He comes up and shakes my hand, and I go and have a wash. It has to be running. A bucket's no good. I'm the cleanest lunatic in Utah.
        then: {clues: [running-water]}
      baca-men:
        ask: Ask Baca about the missing men
        phrases: [who is missing, are they alive, what are the names, what happened to them]
        says: Sipes, Yancey, Ruiz, both Olsens, Tso, Kovach, Bell, Tibbets. I put my ear to the vent pipe on Sundays. Dead men don't sing hymns. Only there's fewer singing, and more of something else.
        then: {clues: [hymns]}
      baca-demon:
        ask: Ask Baca about the thing in the mine
        phrases: [what is in the mine, have you seen it, can it be killed, how do we fight it]
        says: Two men came from the state with shotguns. It sent the shotguns back up, cleaned. Don't fight it. It's a clerk at heart, it does everything in order. Use that, or drop a hill on it.
      baca-gate:
        ask: Ask Baca how to open the gate
        phrases: [how do we open it, why not open it yourself, can the mule help, how do we get the water on]
        suggest: false
        says: The wheel wants more back than I have, and the mule doesn't take suggestions from me. There's the pin, if you know just when to let go.
    shrugs: [I only know about water., Ask the mule., Could be. I've been wet a long time.]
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
        phrases: [why are you here, who sent you, what are you waiting for, what is your job]
        says: Mr Prewitt picked me out of a hat! I'm to sit by the drum till somebody comes. He gave me his own watch. He was awful choked up.
        then: {clues: [picked]}
      dell-leave:
        ask: Tell Dell to go home
        phrases: [get out of here, go home, run, come with us]
        says: I'd like to. I'd like to a whole lot, actually. It's my legs that are so keen on the job.
      dell-phone:
        ask: Ask Dell about the telephone
        phrases: [who is ringing, why not answer it, does it always ring]
        suggest: false
        says: That's the line from Four, so it can't be ringing. It does it most nights.
      dell-drum:
        ask: Ask Dell about the drum
        phrases: [what is in the drum, what is it for, why the bow]
        suggest: false
        says: One goes down with every new man. I guess it's like a welcome basket.
    shrugs: [It's only my first night., 'Gosh, I don''t know.', Mr Prewitt didn't say.]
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
        phrases: [how many are alive, who is in there, where are the other three, is Earl there]
        says: Six of the nine. It makes us drink from the cup, and then it sits against the door, so we get the warmth. When a man stops talking it moves him down the hall.
        then: {clues: [nursery]}
      wade-how:
        ask: Ask Wade how to get past it
        phrases: [how do we get you out, does it have a weakness, what distracts it, can we fight it]
        unless: [men-out]
        says: Don't hit it. Kovach put a pick through its neck and it handed the pick back. But it can't stand a mess. Knock something over and it has to go and see.
      wade-mother:
        ask: Tell Wade that his mother remembers him
        phrases: [your mother sent us, Noreen is looking for you, she remembers you]
        says: She answered the phone once. She said I sounded like a nice boy and she hoped I'd find my people. Say it again, would you?
      wade-walk:
        ask: Ask Wade whether the men can walk
        phrases: [can you walk, are you hurt, can you climb]
        suggest: false
        says: Open that door and watch us.
    shrugs: [Keep your voice down., I don't know. What month is it?, Later. Please.]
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
