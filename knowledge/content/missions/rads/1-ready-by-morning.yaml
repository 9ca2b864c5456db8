game: rads
title: Ready by Morning
premise: >-
  November 1979. You are Free Rads, ordinary people with secret Powers, and you hunt the demons that two
  governments swear they never made. At midnight your contact rang, as always before the trouble starts.
  Tamarack, New York. The shopping plaza. Find the demon, keep the town alive and ignorant, and learn who is
  responsible. You have until daylight.
truth: >-
  Lathrop, an Agent of the Defense Nuclear Agency, hid a cobalt source beside the developer tanks at Brightway
  Photo and paid the forewoman, Dolores Kubiak, to keep one man working there. He wanted a demon, because demons
  are drawn to latent Rads. Emil Sobczak is now late in Phase 2 and can still be cured with lye. Dolores, sick with
  guilt, hid him in the closed ice rink. Each night he is pulled towards Carla Dunphy, and each night he stops
  himself. Lathrop is mapping the walks. At dawn he means to collect them both.

scenes:
  plaza:
    title: Tamarack Plaza
    text: >-
      Ten past one, and sleeting. The drive-up photo booth lies on its side in the empty parking lot, thirty feet
      from its bolts. Snapshots blow across the asphalt. A torn power cable jumps and spits in a puddle, and the
      puddle is creeping towards the booth. Someone inside is kicking the door. A lone deputy stands by his cruiser,
      holding a fire extinguisher he has not thought of a use for. "You!" he shouts. "There's a girl in there!"
    goal: Get the clerk out of the booth, and find out what did this.
    notes: >-
      Open fast. Carla gets out whatever is rolled, and she can talk through the wall before that. Teague wants
      a harmless explanation. The envelope needs no roll and leads to the lab.
    details:
      booth: A yellow hut the size of a closet. READY BY MORNING, says the roof. The steel is crimped on both sides, as a can is by a hand.
      cable: It runs from a lamp post with a grey switch box at its foot. The water has about a yard to go.
      snapshots: Birthdays, a new Buick, somebody's Thanksgiving. A pale smear crosses every one, always in the same corner.
      cruiser: The door is open and the radio is muttering. A coffee steams on the roof.
      bolts: Four of them, thick as thumbs, still in their plugs of concrete.
      Carla: >-
        Nineteen or so, in a yellow smock over two sweaters. She has the eyes of someone who has not slept properly all
        week.
      Teague: A long, damp deputy with a plastic cover on his hat. He looks as if he would be grateful for an order.
      puddle: Black, wide and fizzing at one edge. The sleet keeps topping it up.
      extinguisher: County issue, with the pin still in.
    items: [flashlight, tyre iron]
    people: [carla, teague]
    obstacles:
      wrench-door:
        action: Wrench the booth door open
        phrases: [I force the door, pull the girl out, pry the booth open, I smash the window and grab her, rescue the clerk,
          lever it open with the tyre iron, kick the hatch in and haul her clear, rip the side off the hut,
          put my shoulder to the kiosk and get her free]
        unless: [carla-out]
        using: forceful
        difficulty: easy
        why: The frame is already split
        stakes: The water reaches the booth while you are holding it.
        risk: minor
        options: {jobs: [manual-labourer, law-enforcement]}
        success:
          text: The door shrieks and gives. A young woman in a yellow smock scrambles over the sill, a second before the puddle touches steel and every bulb in the booth bursts. Her badge says CARLA. She takes it off. "I quit," she says.
          marks: [carla-out]
          attitudes: {carla: friendly}
        failure:
          text: The door gives just as the water arrives, and the jolt throws you flat. A young woman in a yellow smock jumps clear and drags you away by the collar. Her badge says CARLA. Across the road, bedroom lights come on.
          marks: [carla-out]
          ticks: {net: 1}
      cut-power:
        action: Get past the cable and cut the power
        phrases: [I shut off the electricity, run for the switch box, kick the cable away, move the wire out of the water,
          throw the breaker, flip the lever on the lamp post, kill the juice before the puddle reaches her,
          hook the live line aside with something wooden, pull the fuse in the grey box]
        unless: [carla-out]
        using: quick
        why: The cable whips without warning
        stakes: The cable catches you on the way past.
        risk: minor
        options: {jobs: [manual-labourer, driver], talents: [breaker]}
        success:
          text: The lever drops and the cable lies down. In the quiet, a young woman in a yellow smock works the hatch open and climbs out. Her badge says CARLA. She takes it off. "I quit," she says.
          marks: [carla-out]
          attitudes: {carla: friendly, teague: friendly}
        failure:
          text: The cable lashes your leg, and the transformer blows with a flash they will see all over town. In the dark a young woman crawls out through the hatch. Her badge says CARLA.
          marks: [carla-out]
          ticks: {net: 1}
      read-tracks:
        action: Read the tracks before the sleet takes them
        phrases: [I look for footprints, search the parking lot, follow the trail, work out what happened here,
          examine the tracks, see which way it went, find where the thing came from,
          sweep my flashlight over the slush for prints, cast about on the ground for signs of its passing]
        needs: [carla-out]
        using: careful
        why: The slush is filling in fast
        stakes: You lose the trail, and time with it.
        options: {jobs: [law-enforcement, journalist], powers: [revisit, recall]}
        success:
          text: One work boot, and one bare foot as long as a shovel. They come out of the dark in a line you could rule.
          clues: [straight-line]
        failure:
          text: The prints melt as you follow them. When you look up, a grey van across the road is pulling away without lights.
          ticks: {net: 1}
      settle-deputy:
        action: Convince the deputy that a truck did this
        phrases: [I tell him it was an accident, lie to Teague, say it was a hit and run, give the cop a cover story,
          keep him from calling it in, tell the officer a drunk driver clipped it, suggest that a snowplough hit the booth,
          give him something harmless for his report, "it was just a big rig skidding on the ice, officer"]
        needs: [carla-out]
        using: careful
        difficulty: easy
        against: teague
        why: He badly wants it to be a truck
        stakes: He puts your description out on the radio.
        options: {cover: true, jobs: [driver, law-enforcement, performer], talents: [red-herring, chapter-and-verse], powers: [mislead]}
        success:
          text: Teague writes TRUCK and underlines it twice. Then he tears a page from the back of his notebook. "Guess I won't be needing this."
          clues: [standing-order]
          attitudes: {teague: friendly}
        failure:
          text: '"A truck with fingers," says Teague. He backs to the cruiser and reads your description into the radio. The voice that thanks him is not his dispatcher''s.'
          ticks: {net: 1}
          attitudes: {teague: wary}
      open-envelope:
        action: Open the envelope left on the booth
        phrases: [I pick up the envelope, read the note, search the booth, see what it left behind,
          look in the photo envelope, lift the brick and take what is under it, check whether it left a message,
          rummage through the wrecked kiosk for clues, tear open the packet]
        needs: [carla-out]
        success:
          text: One print envelope has not blown away, because someone set a brick on it. There are no pictures inside. The writing has gone through the paper.
          clues: [sorry-note]
          gain: [Emil's note]
    complications:
      - text: The puddle touches the booth. The deputy finally throws his extinguisher, which knocks the cable clear, and a young woman called Carla kicks her own way out.
        unless: [carla-out]
        marks: [carla-out]
        ticks: {net: 1}
      - text: Far off across the river something howls. It breaks off in the middle, into what sounds like coughing.
    exits:
      - to: lab
        action: Drive to the Brightway Photo lab
        phrases: [go to the lab, head for Brightway, visit the photo plant, go where Emil works,
          drive to where the film is developed, follow up the address on the envelope, on to the processing plant]
        needs_any: [sorry-note, carla-emil]

  lab:
    title: Brightway Photo
    text: >-
      The lab stinks of vinegar. Under amber lamps, a mile of other people's summers winds through the machines,
      with nobody watching it. The tank room has a new padlock and a door that bulges outward. In a glass office,
      the night forewoman, Dolores Kubiak, is feeding time cards into a wastebasket fire. There are three
      sandwiches on her desk, wrapped to go. She sees you and puts her foot on top of the basket. "We're closed to
      the public."
    goal: Learn what happened to Emil Sobczak, and who arranged it.
    notes: >-
      Dolores says that Emil quit, until she is shown his note, the time cards or the source, or is pressed. She
      is ashamed, and not wicked. The notice board gives both onward addresses with no roll.
    details:
      machines: Prints drop into a tray, one a second. The closer a machine stands to the tank room, the worse the pale smear on its pictures.
      tank room: The dents were made from inside, at head height. Drums by the door are stencilled HYDROQUINONE DEVELOPER.
      sandwiches: Liverwurst, thick as bricks. The crusts have been cut off. Beside them are a thermos and a man's wool blanket.
      wastebasket: The cards are damp and burning badly. So is the sole of her shoe.
      office: A bowling trophy, a stack of hospital bills, and a notice board furred with paper.
      Dolores: A square woman in a cardigan and a rubber apron, grey with tiredness. She keeps not looking at the tank room.
      thermos: Tartan, quart size and still hot. The cup has been squeezed out of round.
      hospital bills: From Syracuse, in date order. The old ones are red. Since September they are all stamped PAID.
      trophy: Ladies' league, 1971. She keeps paper clips in it.
    items: [lead apron, bolt cutters]
    people: [dolores]
    arrival: {ticks: {net: 1}}
    obstacles:
      snatch-cards:
        action: Snatch the time cards from the fire
        phrases: [I grab the cards, kick over the wastebasket, put out the fire, save the papers, see what she is burning,
          fish the timesheets out of the flames, pull the bin from under her foot, stamp out the blaze and salvage what I can,
          rescue the punch cards before they are ash]
        using: quick
        why: They are damp, but they are burning
        stakes: You burn your hand and the cards are lost.
        risk: minor
        options: {jobs: [bureaucrat, criminal], talents: [typo]}
        success: {text: You come up with a smoking handful. Dolores looks at the ceiling., clues: [time-cards]}
        failure: {text: The basket tips and the cards go up all at once. The one corner you save says SOBCZ., attitudes: {dolores: wary}}
      search-tanks:
        action: Pick the padlock and search the tank room
        phrases: [I open the tank room, pick the lock, look inside the tanks, break into the locked room,
          search where Emil worked, cut the padlock off with the bolt cutters, jimmy the bulging door,
          find out what is behind the dented door, get in among the developer vats and poke around]
        using: careful
        why: A good lock, and pitch dark beyond it
        stakes: You stay too long near whatever is in there.
        risk: serious
        options: {jobs: [criminal, manual-labourer], talents: [case-the-joint], powers: [revisit]}
        success:
          text: One stool, one radio, six open tanks. Under the stool is a steel box marked SILVER RECOVERY, plumbed into nothing. You close its shutter with a broom handle.
          clues: [the-source]
        failure:
          text: You find the steel box by groping under the stool, and have been leaning on it a full minute before you taste metal. You slam its shutter. Somewhere inside, a small transmitter clicks.
          clues: [the-source]
          ticks: {net: 1}
      press-dolores:
        action: Make Dolores say who the sandwiches are for
        phrases: [I intimidate her, tell her she is lying, demand the truth, threaten Dolores, lean on the forewoman,
          slam my hand on the desk and tell her to talk, get in her face until she cracks,
          warn her she will go to prison for this, grill her until the story falls apart]
        unless: [dolores-truth]
        using: forceful
        against: dolores
        why: She has not slept in four days
        stakes: She digs in and makes a phone call.
        options: {cover: true, jobs: [law-enforcement, journalist], talents: [wheedle, character-study], powers: [command, incite]}
        success: {text: 'She takes her foot off the basket and sits down. "He can''t chew crusts any more," she says. "Go on. Ask me."'}
        failure:
          text: '"Me," she says. "I''m a big eater." She dials a number without looking it up, lets it ring twice and hangs up.'
          ticks: {net: 1}
      read-board:
        action: Go through the office notice board
        phrases: [I search the office, look for Emil's address, check the staff list, read the notices,
          look through the paperwork, see what is pinned up on the corkboard, go through the personnel files,
          hunt for an employee roster, check the bulletin board for names and numbers]
        success: {text: 'Raffle tickets, a fire drill, a staff list. Two things are worth taking down.', clues: [two-addresses]}
    complications:
      - text: The office phone rings. Dolores lifts it an inch and drops it. It starts again at once.
        unless: [dolores.dead, dolores.gone]
      - text: Headlights slide along the frosted windows, stop for as long as it takes to write down a licence plate, and slide on.
        ticks: {net: 1}
    exits:
      - &to-house
        to: house
        action: Visit Emil's house on Canal Street
        phrases: [go to Emil's home, drive to Canal Street, see his mother, check the Sobczak house, call on the old lady,
          drive over to where he lives, pay his family a visit]
        needs_any: [two-addresses, dolores-family]
      - &to-motel
        to: motel
        action: Look into Room 9 at the Starlite Motel
        phrases: [go to the motel, find Lathrop, drive to the Starlite, track down the salesman, check out Room 9,
          pay this Lathrop a visit, see who is staying at the Starlite]
        needs_any: [two-addresses, dolores-salesman, standing-order]
      - &to-gate
        to: gate
        action: Head for the Memorial Ice Rink
        phrases: [go to the rink, go and find Emil, drive to the ice rink, go to where he is hiding,
          cross the river to the old arena, make for the skating place, drive out to Memorial Drive]
        needs_any: [hiding-place, skates, radio-call]

  house:
    title: 14 Canal Street
    text: >-
      Every mirror in the Sobczak house has been turned to the wall. Emil's mother, Halina, is eighty, and fully
      dressed at three in the morning. She has laid the table for two. Behind her the cellar door hangs by one
      hinge, and a red lamp glows at the bottom of what is left of the stairs. A bureau has been dragged across
      the bedroom door. "He has the flu," she says. "Wipe your feet."
    goal: Find out how much of Emil is left, and where he has gone.
    notes: >-
      The quiet scene. Make Emil a person. Halina's song reaches him in the last scene with no roll. The back
      porch points to the rink with no roll.
    details:
      mirrors: Even the toaster has a dish towel over it.
      table: Cabbage rolls, cold. One fork has been bent double and then, with great care, bent nearly straight.
      cellar: A home darkroom. The middle six stairs are kindling. Prints hang on a line down there, turning in the draught.
      bureau: Solid oak. It took more than an old woman to move it.
      photographs: A big, shy man in a team jacket, driving a squat machine in a parade. He is the only one not waving.
      Halina: Five feet tall, in black, with a brooch. She stands as if for a border inspection that she expects to pass.
      red lamp: A photographer's safelight. Nobody has been able to get down to switch it off.
    items: [can of lye, clothesline]
    people: [halina]
    arrival: {ticks: {net: 1}}
    obstacles:
      climb-cellar:
        action: Jump down to the cellar darkroom
        phrases: [I go down to the cellar, climb down the stairs, search the darkroom, look at the hanging prints,
          check the basement, lower myself on the clothesline, drop down past the broken steps,
          get down to where the red light is, fetch the pictures off the line downstairs]
        using: quick
        why: The last steps will not hold for long
        stakes: The stairs come down with you on them.
        risk: minor
        options: {jobs: [criminal, manual-labourer], powers: [roam]}
        success: {text: 'You land light. He photographed himself every morning for three weeks, and pegged the results up in order.', clues: [portraits]}
        failure: {text: 'The stairs fold and take the line of prints into a tray of acid. You save one. It is mostly jaw, and it is crying.'}
      shift-bureau:
        action: Shift the bureau and search his bedroom
        phrases: [I move the dresser, push the bureau aside, search Emil's room, get into the bedroom, look for a diary,
          heave the oak thing out of the way, drag the chest of drawers clear, shove the furniture away from the door,
          unblock the door to see where he slept]
        using: forceful
        why: It weighs as much as a piano
        stakes: It goes over, and the whole street hears.
        options: {jobs: [manual-labourer], powers: [revisit, roam]}
        success: {text: 'The bed has been shoved against the east wall, and the plaster there is worn to the lath. A notebook lies on the pillow.', clues: [the-pull]}
        failure:
          text: The bureau topples and wedges the door for good. Next door a curtain moves, and someone picks up a telephone.
          ticks: {net: 1}
      read-medicine:
        action: Make sense of the medicines by the sink
        phrases: [I check the pills, read the prescription, examine the bottles, search the bathroom, what was he taking,
          go through the medicine cabinet, break open a capsule to see what is in it, work out what the doctor gave him,
          identify the tablets]
        using: careful
        why: The labels say as little as they can
        stakes: You lose time and learn nothing.
        options: {jobs: [medic, bureaucrat], talents: [triage, typo]}
        success: {text: 'Vitamins, says the label. A company doctor left them, free of charge, before Emil had told anyone he was ill.', clues: [capsules]}
        failure: {text: 'Brown capsules, no maker''s name. By the time you give up on them the kitchen clock has struck again.', ticks: {net: 1}}
      check-porch:
        action: See what he took from the back porch
        phrases: [I check the porch, look out back, what did he take with him, search the house for where he went,
          look at the key hooks, see whether any of his things are missing, go through his coat by the back door,
          step out of the kitchen door for a look round, find out if he took any keys]
        success: {text: His coat is still here. So are his wallet and his glasses. One nail in the row is bare., clues: [skates]}
    complications:
      - text: Halina scrapes the cold plate into the bin, fills it again from the stove, and sets it back in his place.
        unless: [halina.dead, halina.gone]
      - text: The telephone gives half a ring. When the receiver is lifted there is no dial tone, only a room with someone in it.
        ticks: {net: 1}
    exits: [*to-motel, *to-gate]

  motel:
    title: The Starlite Motel
    text: >-
      Room 9 has three aerials and its own telephone line. Through a gap in the curtains you can see a wall map, a
      steel briefcase and a radio with its dial lit. The bathroom window is ajar. The tenant is outside by the
      ice machine, a neat grey man in galoshes, peeling an orange in one long strip. "Lathrop," he says
      pleasantly. "Photographic supplies. You're up late, for people who don't live here."
    goal: Find out what Lathrop is doing in Tamarack.
    notes: >-
      Lathrop will not start a fight. He thinks the cell may be worth recruiting. The radio gives the rink with
      no roll. The orders in his briefcase are leverage in the last scene.
    details:
      map: Tamarack, street by street, with red thread on it. You would have to be inside to follow the thread.
      briefcase: Government grey, and chained to the radiator.
      aerials: None of them is for television.
      ice machine: It drops a load of cubes every few minutes, loudly enough to cover a small crime.
      galoshes: Spotless. A plastic badge like a dentist's is clipped inside his cuff, and he checks it as others check a watch.
      Lathrop: Fifty or so, with a face that you are already forgetting. The sleet that lands on his shoulders does not melt.
      orange: The peel hangs nearly to his knee, the same width all the way.
      bathroom window: Frosted, narrow and propped on a bar of soap. It is round the corner from the ice machine.
    items: [road map]
    people: [lathrop]
    arrival: {ticks: {net: 1}}
    obstacles:
      slip-inside:
        action: Slip in by the window and study the map
        phrases: [I sneak into the room, climb through the bathroom window, look at the map, break into Room 9,
          search his room, wriggle in round the back while he is busy, get inside to see where the red thread leads,
          wait for the ice to crash and climb in, creep in for a closer look at the chart on the wall]
        using: careful
        why: He is twenty feet away
        stakes: He will know that you were in there.
        options: {jobs: [criminal], talents: [case-the-joint], powers: [conceal, roam]}
        success: {text: 'You go in under the crash of the ice machine. There are four red threads, one for each night since Monday.', clues: [red-threads]}
        failure:
          text: You have just traced the threads when he taps on the glass. "The door was open," he says, and makes a note.
          clues: [red-threads]
          ticks: {net: 2}
      lift-key:
        action: Lift Lathrop's key and open the briefcase
        phrases: [I pick his pocket, steal the key, open the briefcase, get his papers, grab the case,
          bump into him and palm the key, dip into his coat while he peels the orange, get the steel case unlocked,
          swipe whatever documents he is carrying]
        using: quick
        difficulty: hard
        against: lathrop
        why: He misses very little
        stakes: He catches your wrist, and he is stronger than he looks.
        risk: minor
        options: {jobs: [criminal, performer], powers: [command, conjure]}
        success:
          text: He turns to drop the peel in the bin, and then strolls off to find a napkin. It is long enough. The case holds one typed page.
          clues: [orders]
          gain: [Lathrop's orders]
        failure: {text: 'His fingers close on your wrist, and the cold goes up to your shoulder. Frost stands on your sleeve. "So we have something in common," he says.', ticks: {net: 1}}
      rattle-lathrop:
        action: Rattle Lathrop into dropping the act
        phrases: [I confront him, accuse Lathrop, threaten the salesman, tell him I know what he is, demand answers,
          you are no salesman, call his bluff, needle him until the mask slips, grab his lapels and tell him to cut the act]
        using: forceful
        against: lathrop
        why: He is proud of his work and has nobody to tell
        stakes: He learns more about you than you do about him.
        options: {cover: true, jobs: [law-enforcement, journalist], talents: [wheedle, character-study, pull-the-files], powers: [incite]}
        success: {text: 'The peel breaks. He looks at it with real annoyance. "Very well," he says. "Between professionals. What would you like to know?"'}
        failure: {text: 'He hears you out, nodding. His tie clip clicks, and clicks again. It has taken your picture.', ticks: {net: 1}}
      hear-radio:
        action: Listen to the radio through the window
        phrases: [I eavesdrop, listen at the window, listen to the radio, wait and overhear, tune in to their channel,
          put my ear to the glass, catch what is coming over the set, hang about to hear the next transmission,
          try to make out the chatter from inside]
        success: {text: 'Static, then a bored man eating something. Lathrop glances at his watch and feels for his car keys.', clues: [radio-call]}
    complications:
      - text: A grey van pulls in. The driver loads a stretcher with too many straps, goes back, and returns with a second, smaller one.
      - text: The night clerk leans out of the office, looks at your car, and goes back in to earn ten dollars.
        ticks: {net: 1}
    exits: [*to-house, *to-gate]

  gate:
    title: Memorial Drive
    text: >-
      The rink has been shut since the mill closed. A grey van blocks its gate, and two men in gas company
      overalls stand in the sleet, with rifles the gas company does not issue. The older one, Rusk, is eating
      sunflower seeds. The younger keeps looking behind him at the building. A drainage ditch runs under the
      fence. On your side of the road there is a pay phone. The sky over the river is no longer quite black.
    goal: Get past the guards and into the rink.
    notes: >-
      The fight is a choice. Every way in works, and failure costs Energy or time. A cell that understands why
      Emil walks can warn Carla from the pay phone. This is the last chance to go back for clues.
    details:
      van: The back is lined with lead sheet. Two stretchers are bolted to the floor, one large and one small.
      ditch: Knee deep and skinned with ice. It comes out behind the building.
      pay phone: It works. The directory hangs on a chain, with the whole town in forty pages.
      rifles: One fires darts. The other is for when the darts do not work.
      building: A hump of corrugated iron. HOME OF THE TAMARACK MILLERS. Something inside is going slowly round and round.
      Rusk: Thick and unhurried, with an army haircut. The overalls still have their shop creases.
      Pell: Hardly more than a boy. He holds his rifle as if minding it for someone.
      fence: Chain link with barbed wire on top. It sags where the ditch goes under.
    items: [road flare]
    people: [rusk, pell]
    obstacles:
      warn-carla:
        action: Ring Carla and tell her to run
        phrases: [I call Carla, use the pay phone, warn the girl, tell Carla to leave town, get Carla to safety,
          find Dunphy in the directory and dial, phone her house and say they are coming for her,
          drop a dime and tell her to pack, get word to the clerk before seven]
        needs: [bait]
        unless: [carla.dead]
        success:
          text: She answers on the first ring. You give her the address your contact keeps for such nights. "I always figured it was something about me," she says, and you hear a drawer pulled out. The call takes minutes you will miss.
          marks: [carla-safe]
          ticks: {net: 1}
      bluff-gate:
        action: Bluff your way through the gate
        phrases: [I say Lathrop sent us, talk my way in, pretend to be the medical team, lie to the guards, show some ID,
          "we are the specialists, open up", pose as an inspector from head office, stroll up as if we were expected,
          claim to be their relief shift]
        unless: [way-in, net]
        using: careful
        against: rusk
        why: They are cold, and expecting specialists
        stakes: He lets you in, and reports it.
        options: {cover: true, jobs: [medic, bureaucrat, performer], talents: [chapter-and-verse, no-autographs], powers: [mislead, transform, command]}
        success: {text: '"About time," says Rusk, and drags the gate open. "Don''t let it start talking. It upsets the kid."', marks: [way-in]}
        failure: {text: 'Rusk smiles and opens the gate wide. "In is easy," he says. He is on the radio before it has swung shut.', marks: [way-in], ticks: {net: 2}}
      run-ditch:
        action: Dash along the ditch while their backs are turned
        phrases: [I sneak past the guards, crawl under the fence, use the ditch, go round the back, run for it,
          wade up the drain while they look away, keep low and slip under the wire,
          use the culvert to get behind the building, find a way in that they are not watching]
        unless: [way-in]
        using: quick
        why: They look away for only seconds at a time
        stakes: The wire opens your back, and they hear it.
        risk: serious
        options: {jobs: [criminal], talents: [case-the-joint], powers: [conceal, conjure, urge]}
        success: {text: The water is so cold that it feels hot. You come up behind the building beside an open fire door., marks: [way-in]}
        failure: {text: 'The fence takes a strip out of you and rings along its whole length. A flashlight chases you to the fire door, but neither man will come any nearer.', marks: [way-in], ticks: {net: 1}}
      fight-guards:
        action: Fight the two guards
        phrases: [I attack the guards, jump them, take them out, punch Rusk, rush the van, knock both men out,
          tackle the older one and take his rifle, open fire on the men in overalls, go in swinging at the sentries]
        unless: [way-in]
        fight: [rusk, pell]
        success: {text: 'The gate is yours. On the seat of the van is a carbon copy, initialled by both men.', marks: [way-in], clues: [orders], gain: [Lathrop's orders]}
        failure: {text: 'It ends with you on the wrong side of the fence, and the chain rattling shut behind you. "Let it have them," somebody says.', marks: [way-in], ticks: {net: 2}}
    complications:
      - text: Inside the building something hits the east wall, hard enough to shake the ice off the gutters. Then it goes back to circling.
      - text: The van's radio says that the helicopter has left Griffiss.
        ticks: {net: 1}
    exits:
      - to: rink
        action: Go into the rink
        phrases: [go inside, enter the building, go in to Emil, through the door, head on in, step through the fire door,
          walk into the arena]
        needs: [way-in]

  rink:
    title: The Memorial Ice Rink
    text: >-
      There is no ice, only concrete and sandwich wrappers. Emil Sobczak has chained himself to the old resurfacing
      machine, and he is dragging it round in circles. He is eight feet tall on one side. He still has his name
      on his shirt. Each time he passes the east wall he lunges at it, and each time he hauls himself back. Then he
      sees you, and tries to hide his face behind one enormous hand. At his waist, a link of the chain is opening.
    goal: Decide what becomes of Emil.
    notes: >-
      Two steps. First reach Emil, then get him out. Killing him or leaving him is always possible. Lathrop
      watches and does not fight unless attacked. Let the player talk to both before choosing.
    details:
      chain: He wrapped it round his waist himself, and threw the padlock key where he could not reach it.
      machine: Three tons, with the key in it. EMIL is painted small on the door. It faces the loading doors once each lap.
      bleachers: Somebody has brought a cushion.
      loading doors: Rotten plywood. Beyond them a towpath runs down to the river, and to the road.
      wrappers: Each has been smoothed flat and folded in four.
      Emil: One half is a tired man of fifty, and the other has burst its clothes. Both eyes are still his.
      Lathrop: He has a clear view and a dry seat. A small notebook lies open on his knee.
      east wall: Cinder block, cratered at the height of his shoulder. The town is on the other side.
    items: [hockey stick]
    people: [emil, lathrop]
    obstacles:
      lathrop-watches:
        action: See who is in the bleachers
        sudden: true
        against: lathrop
        success: {text: 'High in the bleachers, a neat grey man in galoshes unscrews a thermos. "Lathrop," he calls down. "Take your time. He has about an hour left of being anybody, and then he is mine."'}
      hum-song:
        action: Hum his mother's song
        phrases: [I sing the lullaby, sing to him, hum the tune, sing about the two kittens, "aaa, kotki dwa",
          sing what Halina taught us, croon the Polish cradle song, whistle the melody from when he was small,
          try his mama's bedtime song]
        needs: [halina-song]
        unless: [emil-calm]
        against: emil
        success: {text: 'The chain goes slack. From somewhere in that chest, an octave too low, comes the second line. He sits down on the concrete.', marks: [emil-calm]}
      promise-cure:
        action: Tell Emil that this can be undone
        phrases: [I tell him there is a cure, promise to help him, explain the lye treatment, say he is not a monster,
          we can turn you back, tell him it is not too late, remind him how his arm shrank, "you can be a man again, Emil",
          explain that the change can be reversed]
        needs: [curable]
        unless: [emil-calm]
        using: careful
        difficulty: easy
        against: emil
        why: It is true, and you can show him why
        stakes: He lashes out before he understands.
        risk: serious
        options: {jobs: [medic], talents: [triage], powers: [incite]}
        success: {text: 'He listens with his whole ruined face. "Back," he says. "Go... back?" He holds out his wrists to be led.', marks: [emil-calm]}
        failure: {text: Hope is more than he can stand. His arm sweeps you into the boards.}
      talk-down:
        action: Walk out slowly and call him by name
        phrases: [I calm him down, approach Emil gently, talk him down, reach out my hand, reassure him,
          show him my empty hands and speak softly, "easy, big fella, nobody is going to hurt you",
          edge closer saying his name, soothe him as I would a frightened horse]
        unless: [emil-calm]
        using: careful
        difficulty: hard
        against: emil
        why: Very little of him is still listening
        stakes: You are within his reach when it fails.
        risk: serious
        options: {jobs: [medic, performer], powers: [incite, command]}
        success: {text: 'A fist like a cinder block stops an inch from your face, and trembles, and opens. "Emil," he agrees.', marks: [emil-calm]}
        failure: {text: For a moment he knows the name. Then he does not and you are sliding across the concrete on your back.}
      haul-chain:
        action: Haul the chain tight until he tires
        phrases: [I grab the chain, restrain him, wrestle him down, pin Emil, tie him up, loop the chain round a pillar,
          dig in my heels and pull, hold him back until he wears himself out, take up the slack and hang on]
        unless: [emil-calm]
        using: forceful
        difficulty: hard
        against: emil
        why: He is half trying to lose
        stakes: The chain goes through your hands.
        risk: serious
        options: {jobs: [manual-labourer, law-enforcement], powers: [repel]}
        success: {text: 'You take a turn round a pillar and hold. He roars, and strains, and at last sags. "Thank," he says.', marks: [emil-calm]}
        failure: {text: The chain takes the skin off your palms. He howls an apology.}
      blackmail:
        action: Trade Lathrop his orders for Emil
        phrases: [I blackmail Lathrop, threaten to go to the press, show him the orders, make a deal with the evidence,
          wave the signed page at him, let him go or this reaches the Senate, offer the document in exchange for Emil,
          tell Lathrop the newspapers would love his signature, use the typed page as leverage]
        needs: [emil-calm, orders]
        unless: [net]
        against: lathrop
        success:
          text: Lathrop reads his own name at the foot of the page, and thinks about Senate hearings. "The subject drowned," he says at last. You walk Emil out by the front door.
          marks: [emil-saved]
          lose: [Lathrop's orders]
          end: true
      break-out:
        action: Drive Emil out through the loading doors
        phrases: [I start the machine, escape with Emil, get him out of here, ram the doors, take him down the towpath,
          fire up the Zamboni, crash the resurfacer through the plywood, load him aboard and make for the river,
          smuggle him out the back way]
        needs: [emil-calm]
        unless: [net]
        using: quick
        difficulty: easy
        why: Nobody is watching the towpath yet
        stakes: They take Emil, and the mission ends.
        options: &getaway {jobs: [driver], talents: [eat-my-dust], powers: [conceal]}
        success: &away
          text: It starts on the third try. Three tons of municipal property go through the plywood at nine miles an hour, with Emil riding on top, and the river fog shuts behind you.
          marks: [emil-saved]
          end: true
        failure: &caught
          text: The engine dies in the doorway, in a blaze of headlights. Emil looks at the rifles, and at you. He lifts you over the towpath wall, quite gently, and walks towards them with his hands up.
          end: true
      break-cordon:
        action: Run the cordon with Emil aboard
        phrases: [I start the machine, escape with Emil, get him out of here, ram the doors, break through the roadblock,
          fire up the Zamboni and floor it, crash the resurfacer through the plywood, run the blockade with him on top,
          drive straight at the searchlights]
        needs: [emil-calm, net]
        using: quick
        difficulty: hard
        why: The building is surrounded
        stakes: They take Emil, and the mission ends.
        options: *getaway
        success: *away
        failure: *caught
      end-it:
        action: Draw your radknife and fight Emil
        phrases: [I attack Emil, kill the demon, put him out of his misery, stab him, finish it, give him a quick death,
          drive the knife into his heart, a mercy killing, shoot Emil]
        fight: [emil]
        success: {text: 'When it is over he looks smaller. There is half a sandwich in his shirt pocket, saved for later.', end: true}
        failure: {text: The last link parts. Emil goes through the east wall and into the searchlights. It takes eleven darts., end: true}
      walk-away:
        action: Leave Emil to the vans, and end the mission
        phrases: [I walk away, let Lathrop have him, hand Emil over, give up and leave, turn my back and go home,
          tell Lathrop he is all yours, abandon him to the government, wash my hands of the whole thing,
          let the vans take him]
        success: {text: Nobody stops you. Behind you the chain drags on round the rink until you are too far off to hear it., end: true}
    complications:
      - text: Emil's shoulder cracks and resets itself an inch higher. He says "Mama" quite clearly.
        unless: [emil.dead, emil.gone]
      - text: The roof begins to tick and hum. It is a helicopter, still some way off.
        ticks: {net: 2}

people:
  carla:
    name: Carla Dunphy
    role: photo booth clerk
    voice: Nineteen, fast and dry. Jokes when she is frightened.
    cover: Says that she was only working late.
    wants: To get out of Tamarack, and to hear that this is not her fault.
    secret: She is a latent Rad and has no idea. She is sleeping in the booth because something comes to her house.
    stats: {stock: civilian}
    topics:
      carla-saw:
        ask: Ask Carla what she saw
        phrases: [what happened, what did you see, what did this, what attacked you, "Did you get a look at it?",
          "What knocked the booth over?", "Can you describe the thing?", "How big was it?", "Why did it stop?"]
        says: A shirt. It filled the whole window. Then I was on the ceiling with the flashcubes. It had the wall half off, it could've had me like a peanut, and it just stopped. It hit itself in the head a few times and went away.
      carla-late:
        needs: [carla-out]
        ask: Ask Carla why she was here so late
        phrases: [why were you here, why are you working at night, do you sleep here, has this happened before,
          "Isn't this place shut by now?", "What are you doing out at one in the morning?",
          "Has something been following you?", "Why aren't you home in bed?", "Who are you hiding from?"]
        says: I've been sleeping here, okay? Monday something stood in our yard all night. So Tuesday I went to my aunt's, and it stood in her yard. I thought, who'd look in a photo booth?
        then: {clues: [followed]}
      carla-emil:
        ask: Ask Carla who Emil is
        phrases: [who is Emil, do you know Emil, who wrote this note, did you recognise it,
          "Does the name Emil mean anything to you?", "Where does this Emil work?", "Could that thing have been Emil?",
          "What's Emil like?", "Have you two ever met?"]
        needs: [sorry-note]
        says: Emil Sobczak? He does nights at the lab. I've met him twice. He's about fifty and he apologises to doors. That wasn't Emil. Emil's my height.
      carla-hurt:
        ask: Ask Carla whether she is hurt
        phrases: [are you all right, are you hurt, how do you feel, hang on we are coming, "Anything broken?",
          "You okay in there?", "Do you need a doctor?", "Are you bleeding?", "Can you move?"]
        suggest: false
        says: I've got a cash register on my foot and I make two-ninety an hour. Otherwise terrific.
      carla-photos:
        needs: [carla-out]
        ask: Ask Carla about the spoiled pictures
        phrases: [what is wrong with the photos, why are the pictures fogged, what is this smear, where are these developed,
          "What's the pale mark on all these prints?", "How long have the snapshots been coming out like this?",
          "Have customers complained?", "Which lab does your film?", "Is that blur on every roll?"]
        says: Everything from Brightway's been like that since September. I get yelled at all day. One lady thought it was her dead husband and ordered reprints.
      carla-home:
        needs: [carla-out]
        ask: Ask Carla where she will go
        phrases: [where will you go, can we reach you, go somewhere safe, come with us, "Got anywhere to stay tonight?",
          "What's your phone number?", "Can we give you a ride?", You should get out of town, "Anybody waiting up for you?"]
        suggest: false
        says: Home. I'm not leaving Mom alone on a maybe. You find out what it wants with me, you call. We're the only Dunphys in the book.
      carla-self:
        ask: Ask Carla about herself
        phrases: ["Who are you?", "What's your name?", "How long have you worked here?", "What's your job?",
          Tell me about yourself]
        suggest: false
        says: >-
          Carla Dunphy. A year and a half in a box, handing people their vacations. I'm saving for a bus ticket. I don't
          much care which bus.
      carla-deputy:
        ask: Ask Carla about the deputy
        phrases: ["Do you know Teague?", "Can we trust the cop?", "What's the deputy like?", "Is that officer any use?",
          "What do you make of the police here?"]
        suggest: false
        says: >-
          Teague? He did bicycle safety at my school. He's nice. If you want him to do something, you have to tell him which
          thing.
      carla-advice:
        ask: Ask Carla where she would look
        phrases: ["Where would you look?", "What should we do now?", "Where do we start?", "Any idea how to find it?",
          "Got any suggestions?"]
        needs: [carla-out]
        suggest: false
        says: >-
          Me? Under a bed, from the inside. But it fussed around by the booth before it went. Kind of neatly. I'd start
          there.
      carla-enemies:
        ask: Ask Carla who would want to hurt her
        phrases: ["Do you have any enemies?", "Why would it pick you?", "Who would want to hurt you?",
          "Any jealous boyfriends?", "Is there anything special about you?"]
        needs: [carla-out]
        suggest: false
        says: I short-changed a nun once. That's the whole list. Nobody in this town has ever noticed me enough to hold a grudge.
    shrugs: [I sell film. That's the whole extent of me., Ask me when my teeth stop rattling., "Honestly? No clue.",
      You're asking the wrong girl., "If I knew, I'd tell you. I'd tell everybody."]
    moves:
      - {text: 'Carla starts gathering up the snapshots and sorting them by customer. Her hands will not keep still.', needs: [carla-out]}
  teague:
    name: Deputy Teague
    role: county deputy
    voice: Slow and worried. Ends on a question when he can.
    cover: The only officer on duty in forty square miles.
    wants: An explanation that fits on the form.
    secret: He has orders to report such things to a motel room, and dislikes it.
    stats: {stock: guard}
    topics:
      teague-saw:
        ask: Ask Teague what he saw
        phrases: [what happened here, did you see it, what did this, which way did it go, "Did you get a look at the thing?",
          "Were you first on the scene?", "Where did it run off to?", "How tall was it?",
          "What do you think tipped the booth?"]
        says: I came round the corner and something was going over the Sears fence. Stepping over. That's a nine-foot fence. Could a moose do that?
      teague-week:
        needs: [carla-out]
        ask: Ask Teague about other trouble this week
        phrases: [any other incidents, has anyone been hurt, anything strange lately, other reports,
          "Is this the first time?", "What else has it wrecked?", "Has it killed anyone?",
          "Been getting a lot of calls like this?", "How long has this been going on?"]
        says: Four nights of it. Fences, a garage, a Pontiac. And not a scratch on anybody. It picked the Hendersons' dog up and put it on the porch roof, out of the way. What kind of animal does that?
        then: {clues: [no-victims]}
      teague-van:
        needs: [carla-out]
        ask: Ask Teague who else is in town
        phrases: [any strangers in town, whose is the grey van, who else is asking, seen any government men,
          "Any new faces around?", "Noticed any out-of-town vehicles?", "What's the gas company doing here?",
          "Have the feds been by?", "Anyone suspicious hanging about?"]
        says: Just the gas company. They've been looking for a leak since Labor Day. You'd think they'd dig a hole sometime?
      teague-backup:
        ask: Ask Teague about backup
        phrases: [is help coming, did you call it in, where is the sheriff, call an ambulance, "Are you on your own tonight?",
          "Where's the fire brigade?", "Can you radio for more men?", "Is anyone else on the way?", "Who's your boss?"]
        suggest: false
        says: Sheriff's in Florida. Fire department's a volunteer, and he's a heavy sleeper.
      teague-self:
        ask: Ask Teague about himself
        phrases: ["Who are you?", "What's your name, officer?", "How long have you been a deputy?",
          "Why are you out at this hour?", "Is this your usual beat?"]
        suggest: false
        says: Teague, county sheriff's. Six years in June. It's mostly deer and mailboxes. I took nights because they're quiet?
      teague-well:
        ask: Ask Teague whether he is all right
        phrases: ["Are you all right?", You look shaken, "Are you hurt?", "What's the extinguisher for?",
          "How are you holding up?"]
        suggest: false
        says: Me? Not a mark. I can't seem to put this extinguisher down, though. Is that normal?
      teague-carla:
        ask: Ask Teague about the girl
        phrases: ["Who's the girl?", "Do you know Carla?", "Who works in the booth?", "Has the clerk been in trouble before?",
          "What can you tell me about her?"]
        suggest: false
        says: >-
          That's the Dunphy girl, Carla. Lives with her mother. Never been in any trouble. She's not supposed to be here
          after six, is she?
      teague-emil:
        ask: Ask Teague about Emil
        phrases: ["Do you know Emil?", "Who is Emil?", "Has Emil got a record?", "Know anyone at Brightway?",
          "Who signed this note?"]
        needs: [sorry-note]
        suggest: false
        says: >-
          There's an Emil out at Brightway, on nights. He came in once to report himself for a parking meter. You don't mean
          him?
    shrugs: ['I wouldn''t know. Should I?', That's more of a day shift question., They didn't cover that at the academy.,
      "I couldn't tell you. Is that bad?", "Nobody's told me. You'd think they would?", "I honestly don't know. Do you?"]
    moves:
      - text: Teague licks his pencil, writes one word on his form, and rubs it out again.
  dolores:
    name: Dolores Kubiak
    role: night forewoman
    voice: Fifty-five, smoker's rasp. Short answers, and shorter when they are false.
    cover: Says that Emil quit last Friday and she has not seen him since.
    attitude: wary
    wants: To keep Emil alive without anyone learning what she took.
    secret: She took Lathrop's money to keep Emil in the tank room. Now she hides him at the rink and feeds him.
    stats: {stock: civilian}
    topics:
      dolores-quit:
        ask: Ask Dolores where Emil is
        phrases: [where is Emil, have you seen Emil, what happened to Emil, does Emil work here, We're looking for Sobczak,
          "Is your night man in?", "When was he last at work?", "Did he clock in tonight?", "Can we speak to Emil?"]
        lie: true
        unless: &broken [dolores-truth, press-dolores]
        says: Quit. Friday. Said he had a cousin in Tucson. I haven't seen him and I don't expect a postcard.
      dolores-lunch:
        ask: Ask Dolores about the sandwiches
        phrases: [who are the sandwiches for, why three sandwiches, what is the blanket for, going somewhere,
          That's a lot of food for one, "Packing a picnic?", "Whose supper is that?", "Why cut the crusts off?",
          "Who's the thermos for?"]
        lie: true
        unless: *broken
        says: It's a long shift. And I feel the cold. Is that a crime now?
      dolores-door:
        ask: Ask Dolores about the tank room door
        phrases: [what happened to the door, why is it locked, what is in the tank room, who made those dents,
          "Why the new padlock?", "What bent that door outward?", "Did something try to get out of there?",
          "What are you keeping locked up?", "Can you unlock the tank room for us?"]
        lie: true
        unless: *broken
        says: Forklift. No, we don't have one. We had one.
      dolores-burning:
        ask: Ask Dolores what she is burning
        phrases: [what are you burning, why the fire, what are those cards, destroying evidence, "What's in the wastebasket?",
          "Why torch the time cards?", "Do I smell smoke?", "Getting rid of the records?", "What's that under your foot?"]
        lie: true
        suggest: false
        unless: *broken
        says: Old paper. The heat's off.
      dolores-fog:
        ask: Ask Dolores why the pictures are spoiled
        phrases: [why are the prints fogged, what is the smear, when did the trouble start, what is wrong with the film,
          "What's ruining the photos?", "Has Kodak looked into it?", "How long have the snapshots had that mark?",
          "Is something wrong with your machines?", "Any complaints about the developing?"]
        suggest: false
        says: Since September. Rochester sent a man, and he said it looked like our film had been to the dentist. Then Rochester stopped returning my calls.
      dolores-family:
        ask: Ask Dolores about Emil's family
        phrases: [does he have family, where does Emil live, what is he like, who knows him best,
          "Anybody waiting up for him at home?", "Has he got a wife or kids?", "What's his address?",
          "How long has he worked for you?", "Was he a good worker?"]
        says: Just the mother, on Canal Street. Nineteen years, and he never missed a shift or asked for a raise. You could ask that man to do anything. That's the trouble with him.
      dolores-truth:
        ask: Show Dolores Emil's note and ask again
        phrases: [he did not quit, I show her the note, we know you are lying, Emil was at the plaza tonight,
          I show her what we found, I lay the envelope on her desk, "Recognise this handwriting?",
          "There is no cousin in Tucson, is there?", He tore up the photo booth an hour ago]
        needs: [sorry-note]
        needs_any: [dolores-quit, time-cards, the-source, press-dolores]
        says: That's his S. He got out again? Oh, God. All right. There's no cousin. He started growing in October, and on Friday he couldn't get his hands in the gloves, and he asked me was he fired.
        then: {attitudes: {dolores: neutral}}
      dolores-salesman:
        ask: Ask Dolores who put her up to it
        phrases: [who paid you, who installed the box, why Emil, who is behind this, "Whose idea was this?",
          "Why did you keep him on that stool every night?", "Who is Lathrop?", "What did you get out of it?",
          "Where do we find the man who set it up?"]
        needs_any: *broken
        says: Lathrop. Out at the Starlite. He said it was a trial of new equipment, and he needed the same man beside it every night. Somebody without many people. My Frank's on dialysis. I gave him a name.
        then: {clues: [the-bribe]}
      dolores-where:
        ask: Ask Dolores where she is hiding him
        phrases: [where is he really, where do you take the food, where is Emil now, take us to him,
          "Where have you stashed him?", "Where were you going with those sandwiches?", "Where does he hole up by day?",
          "Who is the food really for?", Tell us where to find him]
        needs_any: *broken
        says: The old ice rink. It was his idea, and so was the chain. If you're going there to hurt him, say so, and I'll go first with his supper.
        then: {clues: [hiding-place]}
      dolores-state:
        ask: Ask Dolores how bad he is
        phrases: [can he still talk, is he dangerous, how is he, does he know you, "How far gone is he?",
          "Is he getting worse?", "Has anything helped him?", "Is he on any medication?", "What shape is he in?"]
        needs_any: *broken
        says: Bad. But he's no worse since he's been away from those tanks, except he keeps taking some pills. And Sunday he got into the drain cleaner, up to the elbow.
        then: {clues: [lye-arm]}
      dolores-frank:
        ask: Ask Dolores about the hospital bills
        phrases: [whose bills are these, is someone sick, do you need money, are you married, "Who's in the hospital?",
          "How's your husband?", "How do you afford the treatment?", "Are you in debt?", Those medical bills look steep]
        suggest: false
        says: My husband's. Three times a week, in Syracuse. They're paid up. Don't look at me like that.
      dolores-police:
        ask: Ask Dolores why she told nobody
        phrases: [why not call the police, why not a doctor, who else knows, why did you not report it,
          "Did you try to get help?", "Why keep quiet?", "Have you been threatened?", "Couldn't you go to the authorities?",
          "Did you ever tell anyone?"]
        suggest: false
        needs_any: *broken
        says: I rang the state health office. I never gave my name. Ten minutes later Lathrop rang back and asked how Frank was doing.
      dolores-self:
        ask: Ask Dolores about her job
        phrases: ["Who are you?", "What do you do here?", "How long have you worked here?", "Are you in charge?",
          "Why are you here so late?"]
        suggest: false
        says: Kubiak. Night forewoman, twenty-six years. Film comes in at ten and goes out at six, and in between it's my fault.
      dolores-crew:
        ask: Ask Dolores where the other workers are
        phrases: ["Where is everybody?", "Are you here alone?", "Who else is on tonight?",
          "Why is nobody minding the machines?", "Can we talk to the other staff?"]
        suggest: false
        says: Sent them home. The machines run themselves, and people talk.
      dolores-well:
        ask: Ask Dolores whether she is all right
        phrases: ["Are you all right?", You look exhausted, "When did you last sleep?", "Is something worrying you?",
          "How are you holding up?"]
        suggest: false
        says: I'm fifty-five and it's the middle of the night. This is what that looks like.
      dolores-carla:
        ask: Ask Dolores about Carla
        phrases: ["Do you know Carla?", "What about the girl at the booth?", "Does the Dunphy girl work for you?",
          "Did Emil know Carla?", "What's the clerk got to do with this?"]
        suggest: false
        says: >-
          The kid in the plaza booth? She draws faces on the pickup bags. I've got nothing against her. I've hardly got
          anything about her.
    shrugs: [I run a night shift. I don't run the world., Couldn't tell you.,
      'Is there a point to this? I''ve got four thousand prints to get out.', Don't know.,
      "No idea, and I'm too tired to make one up.", Beats me.]
    moves:
      - text: Dolores looks at the clock, then at the sandwiches, and lights a cigarette while one is still going.
  halina:
    name: Halina Sobczak
    role: Emil's mother
    voice: Formal and unbending, with a Polish accent. Drops her articles.
    cover: Maintains that her son has the flu.
    wants: Her son at the table.
    secret: She has seen exactly what he is, and has survived men like Lathrop before.
    stats: {stock: civilian}
    topics:
      halina-flu:
        ask: Ask Halina about Emil's illness
        phrases: [what is wrong with Emil, how is your son, it is not the flu, when did he get sick,
          "What kind of flu does this?", "Has he been unwell long?", "Why tell people it's influenza?",
          "What's really the matter with him?", "Who do you think made him ill?"]
        says: I was in Lwów in 1940. I know what is flu and what is government. But if I say flu, nobody comes with a truck.
      halina-left:
        ask: Ask Halina why he left
        phrases: [why did he leave, when did you last see him, did he hurt you, where did he go, "Is he at home?",
          "Did he say where he was going?", "What made him run off?", "Was he ever violent with you?",
          "What happened the night he went?"]
        says: He broke my cup. Only a cup. He looked at his hand, and at my neck, how thin it is. Then he said, Mama, I am going out for a while.
      halina-song:
        ask: Ask Halina what calms him
        phrases: [how do we reach him, what calms him down, any message for him, how can we help him,
          "Is there anything he would still recognise?", "What did you do when he was frightened as a boy?",
          "Does he have a favourite song?", "How do we get him to trust us?", "What would soothe him?"]
        says: When he was small and had fevers, I sang the one about two kittens. Aaa, kotki dwa. Again. No, lower. There. You have a terrible accent, but he will know it.
        then: {attitudes: {halina: friendly}}
      halina-nights:
        ask: Ask Halina what he did at night
        phrases: [did he sleep, did he say anything strange, did he mention Carla, what does he want,
          "Was he acting oddly after dark?", "Did he talk about a girl?", "Did he sleepwalk?",
          "Was something calling to him?", "Did he see things that weren't there?"]
        says: He stood at the wall like a cow at a gate. He said, there is a light on over there, Mama, and it is a person. I looked. It was dark.
        then: {clues: [the-light]}
      halina-self:
        ask: Ask Halina about herself
        phrases: ["Who are you?", "Are you all right?", "Why are you up at this hour?", "Do you live here alone?",
          "How long have you lived here?"]
        suggest: false
        says: >-
          Halina Sobczak. Thirty years in this house, twenty of them widow. I am not ill and I am not frightened. I am
          waiting up.
      halina-house:
        ask: Ask Halina about the state of the house
        phrases: ["Why are the mirrors turned round?", "What happened to the stairs?", "Who moved the bureau?",
          "Why is the bedroom blocked?", "Who broke the cellar door?"]
        suggest: false
        says: >-
          Mirrors he turned, because he did not care for them. Stairs were old. Bureau he put so I would not go in and tidy.
          Is his house also.
      halina-table:
        ask: Ask Halina about the second plate
        phrases: ["Who is the table laid for?", "Are you expecting someone?", "Why two plates?", "Who are you cooking for?",
          "Is that his dinner?"]
        suggest: false
        says: For Emil. He comes off shift, he eats. Nineteen years it is so. I do not see why I should be first to stop.
      halina-callers:
        ask: Ask Halina about the people from his work
        phrases: ["Do you know Dolores?", "Have you met Lathrop?", "Has anyone else come asking?",
          "Has his boss been in touch?", "Have you had any visitors?"]
        suggest: false
        says: >-
          Kubiak woman telephones, and breathes, and hangs up. Once came also man in galoshes. He wiped his feet without
          being told. I did not like it.
    shrugs: [This I do not know., I have been questioned by experts. Ask something else., Of this nobody told me.,
      "If I knew, I would say. Or I would not. But I do not know.", I am eighty. Still there are things I do not know.]
    moves:
      - text: Halina takes a wool scarf from the peg and puts it by your hand. "He went without," she says.
  lathrop:
    name: Mr Lathrop
    role: travelling salesman
    voice: Mild, exact and courteous. Never raises his voice.
    cover: Claims to sell photographic supplies.
    wants: One new Rad for the government, and a tidy report.
    secret: He is an Agent of the Defense Nuclear Agency. He was found the same way, in 1958, and it cost his town eleven lives.
    stats: {stock: agent}
    topics:
      lathrop-trade:
        ask: Ask Lathrop what brings him to Tamarack
        phrases: [who are you, what are you doing here, who do you work for, what do you sell, "What line are you in?",
          "In town on business?", "What's your job, exactly?", "What does a salesman want in a place like this?",
          "What is silver recovery?"]
        lie: true
        unless: &unmasked [rattle-lathrop, made, rink]
        says: Silver recovery. There is something precious in the most ordinary waste, you know, in very small amounts. One only needs a way of drawing it out.
      lathrop-emil:
        ask: Ask Lathrop about Emil
        phrases: [do you know Emil, what did you do to Emil, why him, where is Sobczak,
          "Ever met the night man at Brightway?", "Why the interest in Sobczak's health?", "What's happened to him?",
          "Does the name Emil ring a bell?", "Did you make him sick?"]
        says: A punctual man. I understand he has been unwell. People do tend to think of the individual case.
      lathrop-why:
        ask: Ask Lathrop what it is all for
        phrases: [why make a demon, what do you want, what is the plan, why are you following him,
          "What does the government get out of this?", "What do you want with Carla?", "What's the point of the experiment?",
          "Why let him roam loose?", "Who are you really after?"]
        needs_any: *unmasked
        says: One person in some thousands can become what you are, and there is no test for it. But a demon always knows. So one makes a demon, and sees whose door it goes to.
        then: {clues: [bloodhound]}
      lathrop-conscience:
        ask: Ask Lathrop how he sleeps
        phrases: [how can you do this, do you feel guilty, how do you sleep, how many have died, "Doesn't it bother you?",
          You ruined an innocent man, "Have you done this before?", "How did they recruit you?", "Is it worth a man's life?"]
        needs_any: *unmasked
        says: The Russians found forty last year. We found six. They found me this way, in Ohio, and it took eleven people, including my sister. I have got it down to one. I consider that a life's work.
      lathrop-aerials:
        ask: Ask Lathrop about the equipment in his room
        phrases: ["What are the aerials for?", "Why the radio?", "What's the map for?", "What's in the briefcase?",
          "Why your own phone line?"]
        lie: true
        unless: *unmasked
        suggest: false
        says: >-
          I follow the ball games. The map is my sales territory, and the case is samples. It is a duller life than it looks
          through a curtain.
      lathrop-late:
        ask: Ask Lathrop why he is up so late
        phrases: ["Why are you up at this hour?", "Can't sleep?", "What are you waiting for?", "Aren't you cold?",
          "Do you always eat oranges at night?"]
        suggest: false
        says: I am expecting a delivery in the morning, and I never can settle before one. I find that fruit helps.
      lathrop-dolores:
        ask: Ask Lathrop about Dolores
        phrases: ["Do you know Dolores?", "What about the forewoman?", "How do you know Mrs Kubiak?",
          "Who do you deal with at the lab?", "Is Brightway a customer of yours?"]
        suggest: false
        says: Mrs Kubiak is a valued customer. Devoted to her husband. One can do so much with a devoted person.
      lathrop-carla:
        ask: Ask Lathrop about Carla
        phrases: ["Do you know Carla?", "Ever met the girl at the booth?", "Does the name Dunphy mean anything?",
          "Did you hear what happened at the plaza?", "Have you been watching the clerk?"]
        lie: true
        unless: *unmasked
        suggest: false
        says: The young lady at the plaza? I believe I once bought a flashcube from her. I hope she is keeping well.
    shrugs: [I'm afraid that isn't my department., What an interesting thing to want to know.,
      I couldn't say. I mean that precisely., I have no information on that. It is an unfamiliar sensation.,
      That has not crossed my desk., I'm afraid I don't know.]
    moves:
      - text: Lathrop offers you a segment of orange. "We have a dental plan," he remarks. "I mention it to everyone."
  rusk:
    name: Rusk
    role: man in gas company overalls
    voice: Bored, with his mouth full.
    cover: Says that there is a gas leak.
    attitude: wary
    wants: To hold the gate until dawn without going inside.
    secret: He is a contract guard on his third such job.
    stats: {stock: guard, weapon: gun}
    topics:
      rusk-leak:
        ask: Ask Rusk what is going on
        phrases: [what is going on, why is the road closed, can we go in, what are the rifles for,
          "What's with the roadblock?", "Since when does the gas company carry guns?", "When can we get through?",
          "What are you guarding?", "Is there a problem here?"]
        lie: true
        says: Gas leak. The rifle's for if it's a big one. Road opens at seven.
      rusk-self:
        ask: Ask Rusk who he is
        phrases: ["Who are you?", "Who do you work for?", "Got any identification?", "How long have you done this job?",
          "Who's your partner?"]
        lie: true
        suggest: false
        says: Gas company. Says so on the pocket. Been with them years. The kid's a trainee.
      rusk-noise:
        ask: Ask Rusk about the noise from the building
        phrases: ["What's that noise?", "Is somebody in there?", "Have you seen Emil?", "What's banging in the building?",
          "Seen a big man come this way?"]
        lie: true
        suggest: false
        says: Pipes. They knock when it's cold.
      rusk-van:
        ask: Ask Rusk about the van
        phrases: ["What's in the van?", "Why the stretchers?", "Is that your vehicle?", "Can you move the van?",
          "Why is it lined with lead?"]
        suggest: false
        says: Company van. Company stuff in it. Don't lean on it.
      rusk-boss:
        ask: Ask Rusk about Lathrop
        phrases: ["Do you know Lathrop?", "Who gives your orders?", "Where's your boss?", "Can I speak to your supervisor?",
          "Who's on the radio?"]
        suggest: false
        says: I get a voice on the radio and a cheque on the first. I don't collect names.
    shrugs: [Call the office., Move along., I just read meters., Wouldn't know., "They don't tell me, I don't ask.",
      No idea. Don't want one.]
  pell:
    name: Pell
    role: frightened young guard
    voice: Twenty-two. Whispers.
    cover: Has been told to let Rusk talk.
    wants: To be anywhere else.
    secret: He has heard Emil speak.
    stats: {stock: guard, energy: 6}
    topics:
      pell-heard:
        ask: Ask the young guard what he has heard
        phrases: [what is in there, what are you scared of, did it say anything, are you all right,
          "Why do you keep looking behind you?", "Have you seen it?", "Something got you spooked, kid?", "Can it talk?",
          "What did they tell you it was?"]
        says: They told us it'd be like a bear. It came to the door around three. It asked me what time it was, and then it said thank you.
        then: {clues: [still-talks]}
      pell-self:
        ask: Ask Pell about himself
        phrases: ["Who are you?", "What's your name, kid?", "How did you get this job?", "How long have you been doing this?",
          "Who do you work for?"]
        suggest: false
        says: Pell. I answered an ad. It said outdoor work, some travel. My mom thinks I'm with the Parks Service.
      pell-rusk:
        ask: Ask Pell about Rusk
        phrases: ["What's Rusk like?", "Do you trust your partner?", "Has he done this before?", "Who's the older guy?",
          "Is he in charge?"]
        suggest: false
        says: He's done two of these before. I asked how they came out, and he offered me a sunflower seed.
      pell-orders:
        ask: Ask Pell about his orders
        phrases: ["What are your orders?", "What happens in the morning?", "Would you really shoot him?",
          "What are you waiting for?", "Can you let us through?"]
        suggest: false
        says: Stand here till seven. Don't go in, and don't learn its name. I wish it didn't have it on its shirt.
    shrugs: [I'm not supposed to talk., Ask Rusk., I only started in August., I don't know. I swear I don't.,
      They didn't tell us that., That wasn't in the briefing.]
  emil:
    name: Emil Sobczak
    role: what is left of the night man
    voice: One or two words at a time, dragged up from a long way down.
    cover: Trying very hard to keep still.
    attitude: wary
    wants: To hurt nobody.
    secret: He is late in Phase 2. Days of lye baths would bring him back.
    stats: {stock: demon, energy: 14, attack: 7}
    topics:
      emil-hello:
        ask: Ask Emil whether he can hear you
        phrases: [can you hear me, Emil, are you in there, do you understand, "Do you know who you are?",
          "Is it safe to come closer?", "Can you still speak?", "How far does the chain reach?", "Hello, Mr Sobczak"]
        says: Stay. Behind. Blue line. Chain goes... to blue line.
      emil-girl:
        ask: Ask Emil about Carla
        phrases: [why Carla, what do you want with the girl, why the booth, Carla is safe, "Why do you keep going to her?",
          "Did you mean to hurt the clerk?", "What pulls you to the east wall?", "What do you see when you look at her?",
          "Any message for the Dunphy girl?"]
        says: Bright. So bright. Want to... put it out. Didn't. Tell her. Didn't.
      emil-wish:
        ask: Ask Emil what he wants
        phrases: [what do you want, how can we help, do you want to live, what should we do, "Do you want to go home?",
          "Would you rather die?", Tell us how you want this to end, "Will you come with us?", "What can we do for you?"]
        says: Home. If no home... then you. Knife. Not him. Not the van.
      emil-pain:
        ask: Ask Emil whether it hurts
        phrases: ["Does it hurt?", "Are you all right?", "How do you feel?", "Are you in pain?", "What is it like?"]
        suggest: false
        says: Bones. All night. Like... moving furniture. Don't mind. Don't... fuss.
      emil-mama:
        ask: Ask Emil about his mother
        phrases: [Your mother is waiting for you, "Do you remember your mama?", Halina sent us,
          "Any message for your mother?", "Why did you leave home?"]
        suggest: false
        says: Mama. Broke... her cup. Good cup. Don't let her... see.
      emil-dolores:
        ask: Ask Emil about Dolores
        phrases: ["Do you remember Dolores?", "Who brings the sandwiches?", "Do you blame the forewoman?",
          "Who has been looking after you?", Dolores is sorry]
        suggest: false
        says: Cuts off... crusts. Cries in the car. Tell her... not mad.
      emil-lathrop:
        ask: Ask Emil about the man in the bleachers
        phrases: ["Do you know Lathrop?", "Who is that up there?", "Who did this to you?", "Has the grey man hurt you?",
          "What does the salesman want?"]
        suggest: false
        says: Galoshes. Watches. Writes... down. Never says... hello.
    shrugs: [Words... going., Sorry. Sorry., Head. Loud., Don't... know., Knew once. Maybe. Gone., Can't... think. Sorry.,
      Don't know. Sorry.]

clues:
  sorry-note:
    text: The note says SORRY MISS. CANT STOP COMING. LOCK DOOR. It is signed EMIL, on an envelope from the night shift at Brightway Photo.
    supports: [curable]
  straight-line:
    text: The demon walked past an all-night diner and a full bus shelter without turning its head. It wanted only the booth.
    supports: [bait]
  followed:
    text: Wherever Carla sleeps, the demon finds her, though she tells nobody where she is going.
    supports: [bait]
  no-victims:
    text: In four nights the demon has hurt nobody. A finished demon would have killed a dozen.
    supports: [curable]
  standing-order:
    text: The deputies were told to report any "large animal" to Room 9 at the Starlite Motel. The order is dated September, two months before the first sighting.
    supports: [made]
  time-cards:
    text: Everyone else rotates. Emil Sobczak was put in the tank room for fifty-four nights running.
    supports: [made]
  the-source:
    text: The box holds a slug of radioactive cobalt with a federal stock number, aimed at Emil's stool. Gamma rays and photographic developer are the recipe for a demon.
    supports: [made]
  two-addresses:
    text: Emil lives with his mother at 14 Canal Street. A card says that any change in his health must be reported to Mr Lathrop, Room 9, Starlite Motel.
    supports: [made]
  the-bribe:
    text: Lathrop chose a man who would not be missed, and paid to keep him beside the machine.
    supports: [made]
  hiding-place:
    text: Emil is at the Memorial Ice Rink, across the river.
  lye-arm:
    text: The arm that Emil soaked in lye shrank back almost to a man's.
    supports: [curable]
  portraits:
    text: The last portrait is barely human, but it is in focus, and he has dated it. A demon past saving cannot work a camera.
    supports: [curable]
  the-pull:
    text: Emil's notebook says "It is like a hook behind the eyes. It moves when the Dunphy girl moves. I hardly know her."
    supports: [bait]
  the-light:
    text: Emil senses one particular person, through walls, from across the town.
    supports: [bait]
  capsules:
    text: The capsules are full of developer. Someone is topping Emil up, so the change has not yet set by itself.
    supports: [made, curable]
  skates:
    text: The missing key is labelled MEMORIAL ICE RINK. Emil drove the resurfacing machine there for eleven winters.
  red-threads:
    text: Each thread is one of Emil's night walks. Each ends where Carla Dunphy slept, and her yearbook picture is pinned over the last.
    supports: [bait]
  orders:
    text: On Defense Nuclear Agency paper, over Lathrop's signature, it says "Induce one subject. Release. Follow to candidate. Collect both at 0700."
    supports: [made, bait]
  radio-call:
    text: The radio says "Dog is back in the kennel at the ice rink. It pointed at the same bird again. We collect both at seven."
    supports: [bait]
  bloodhound:
    text: Lathrop is using Emil as a bloodhound, to find someone who could be given Powers.
    supports: [bait, made]
  still-talks:
    text: Two hours ago Emil could still ask a question. The last stage of the change is mute.
    supports: [curable]

conclusions:
  made:
    text: This was no accident. Lathrop is a government Agent, and he made a demon of Emil on purpose.
    clues: 3
  bait:
    text: Carla is a latent Rad, and demons are drawn to her. Whoever is following Emil is really hunting her. She must be warned before morning, from the next pay phone you can trust.
    clues: 3
  curable:
    text: Emil has not finished changing. Get him away tonight, and days of lye baths could bring him back.
    clues: 3

clocks:
  net:
    name: The net closes
    size: 7
    signs:
      2: A grey van has been two corners behind you for some time.
      4: The local radio station announces a gas leak, and asks people to stay indoors.
      6: Trucks with no markings are parking across the bridge.
    full:
      text: Searchlights come on along the river, and every road out of Tamarack is shut. Nobody will be bluffed or bargained with now. Whatever you take out of this town, you will take through a cordon.

endings:
  both-out:
    title: Ready by morning
    needs: [emil-saved, carla-safe]
    text: >-
      At seven, men in overalls break into the Dunphy house and find the beds made. Emil spends nine days in a
      stock tank of lye on a Vermont farm, and comes out with a limp and his own face. In January your contact
      forwards a print envelope. It holds one snapshot of a big man and a girl shovelling snow, forty careful
      feet apart from habit. There is no smear on it anywhere.
  emil-out:
    title: One stretcher
    needs: [emil-saved]
    text: >-
      The lye takes nine days. On the tenth Emil can hold a cup, and he asks whether the girl is all right. Your
      contact has already sent the clipping. Carla Dunphy, 19, has won a government scholarship that nobody
      remembers her applying for. She left at seven that morning, in a grey van. It was never Emil they wanted.
  carla-out:
    title: A table for two
    needs: [carla-safe]
    text: >-
      Carla and her mother cross into Canada under a load of Christmas trees, and the government has nothing to
      show for its autumn. She sends word that she wants to learn what you do. The Tamarack paper gives the gas
      leak four inches and one casualty. On Canal Street an old woman reads it, folds it, and lays the table for two.
  gas-leak:
    title: A gas leak
    text: >-
      The paper says that a gas leak killed Emil Sobczak, 51. On another page, Carla Dunphy has won a government
      scholarship and left in a hurry. The booth is back on its bolts by Monday. In the spring your contact rings
      at midnight about a photo lab in Oregon, where the pictures have started coming out smeared.

secrets:
  - {words: [cobalt], until: [the-source]}
  - {words: [Defense Nuclear Agency], until: [orders]}
  - {words: [latent], until: [bait]}
  - {words: [bloodhound], until: [bloodhound]}
  - {words: [rink], until: [hiding-place, skates, radio-call, gate, rink]}
