game: chrome
title: Hold Music
premise: >-
  For nine credits a minute, Evergrace lets you phone your dead. Pilar Ibarra worked its night shift until five weeks
  ago, when she stopped coming home. The company says she moved north. Her sister Nena has scraped together enough to
  hire you for one night. Find Pilar. Evergrace refreshes its systems at six, and the records go with them.
truth: >-
  Evergrace's software never worked. The voices are forty indebted employees, sedated in tanks under the call floor and
  wired to recordings of the dead. Each monthly refresh wears away more of who they were. Supervisor Desmond Pruitt
  signs them down, and chose Pilar because she could do the voice of his dead daughter Josie. Doc Tuck fitted the
  ports. Pulling a sleeper's cable is a gamble; one who hears their own name on the line lets go and wakes unharmed.

scenes:
  laundromat:
    title: The Spin Cycle
    text: >-
      Two in the morning, and rain is coming through the laundromat ceiling. Nena Ibarra holds a cracked handset out to
      you. On it, her mother, three years dead, is asking whether she has eaten. Then the voice stops, and starts to hum.
      "There," Nena says. "Mama never knew that song." Outside the window, a white Evergrace drone drops out of the rain
      and begins cutting through the lock. One dryer is still turning. The back door is behind it.
    goal: Learn what Nena knows, and get clear of the drone.
    notes: The voice is Pilar's, surfacing. The drone wants the handset because the call was flagged. It will not chase far.
    details:
      handset: A rented Evergrace unit, pearl white, worn grey where a cheek has rested. The meter on its back is still running.
      window: Wired glass. Beyond it the drone hangs very still, with a dove painted on its shell and a needle gun underneath.
      dryer: An industrial model on rusted castors. One red sock goes round and round inside.
      back door: Steel, and swollen in its frame. It lets out on an alley that runs toward the Stacks and the fish market.
      ceiling: Brown water drips into a row of detergent tubs. Each one rings a different note.
      Nena: Thirty-five, with bleach-cracked hands. She has been wearing the same smock for two shifts.
      drone: The size of a dustbin lid, and spotless. It was designed by someone who had been told to make it comforting.
      lock: A cheap deadbolt, made to keep out people with no laundry.
    items: [photo of Pilar, crowbar]
    people: [nena, dove]
    obstacles:
      listen:
        action: Take the handset and listen
        phrases: [I listen to the call, I put the phone to my ear, I talk to the dead mother, I listen to the humming,
          I hold the receiver close and concentrate, let me hear that, I strain to catch what is behind the tune,
          I say hello to the voice, I take the phone from her and speak to Mama]
        using: sanity
        why: A dead woman is humming in your ear.
        stakes: The voice will get under your skin.
        success:
          text: You listen past the tune. Between the bars there is a small wet catch, and then another.
          clues: [breathing]
        failure:
          text: The humming stops. In the voice of someone you buried, the line asks why you never call. It is waiting for an answer when Nena takes it back.
          clues: [breathing]
      trace:
        action: Trace the call
        phrases: [I hack the handset, I find where the call comes from, I trace the signal, I check the phone's routing,
          I jack my deck into the phone, I work out where the other end is, I pull the connection logs,
          I ping the line back to its source, I geolocate the caller]
        using: intellect
        why: The handset is cheap, but it reports tampering.
        stakes: Evergrace will notice someone looking.
        success:
          text: The route unspools across the little screen. It is a very short list.
          clues: [short-route]
        failure:
          text: The screen fills with a dove. "We see that you are grieving," it says, and takes your picture.
          ticks: {refresh: 1}
      barricade:
        action: Ram the dryer against the front door
        phrases: [I block the door, I push the dryer in front of the door, I barricade the entrance, I hold the door shut,
          I roll the machine across the entrance, I shove the tumbler at it as it comes in,
          I wedge something heavy in the doorway, I keep that thing from getting inside, I crush it behind the door]
        using: strength
        difficulty: easy
        unless: [drone-handled]
        against: dove
        why: The dryer is on castors.
        stakes: The drone will get a shot through the gap.
        risk: minor
        success:
          text: The dryer hits the door as the drone noses through it. Something expensive crunches. The sock keeps going round.
          marks: [drone-handled, dove.dead]
        failure:
          text: A castor snaps. The drone fires through the gap, photographs everyone, and climbs away into the rain.
          marks: [drone-handled, dove.gone]
          ticks: {refresh: 1}
      down-drone:
        action: Take on the drone
        phrases: [I shoot the drone, I attack the drone, I smash the drone, I open fire through the window,
          I swat it with the crowbar, I blast the dove out of the air, I put a round through its rotors,
          I knock the flying thing down, I wreck the bot]
        unless: [drone-handled]
        fight: [dove]
        success:
          text: The drone lies ticking among the detergent tubs. Its work order is still lit on its belly.
          marks: [drone-handled]
          clues: [work-order]
        failure:
          text: The drone thanks you for your time and leaves with a full set of faces.
          marks: [drone-handled, dove.gone]
          ticks: {refresh: 2}
    complications:
      - text: The lock drops out of the front door, glowing. "This is a courtesy visit," says the drone.
        unless: [drone-handled]
        ticks: {refresh: 1}
      - text: The humming breaks off. "Nena," says the handset, in a much younger voice, "it's so cold." Then it asks again whether she has eaten.
        commands: [/stress 1]
    exits:
      - to: capsule
        action: Head for Pilar's capsule in the Stacks
        phrases: [go to Pilar's place, check her apartment, go to the Stacks, leave by the back door, see where she lived,
          head up to 4410, visit her pod]
        needs_any: [nena-pilar, nena-song, drone-handled, listen.tried, trace.tried]
      - to: clinic
        action: Find Doc Tuck at the fish market
        phrases: [go to the clinic, visit the doctor, go to the fish market, look up the ripperdoc,
          go see the man who did her neck, pay Tuck a visit]
        needs_any: [nena-last]

  capsule:
    title: Capsule 4410
    text: >-
      Forty-four floors up the Stacks, Pilar's home is a plastic drawer two metres deep. An Evergrace seal covers the
      hatch. Through the porthole you can see a made bed, a winter coat and a practice recorder with its light still on.
      A steel locker is bolted underneath. Something pale has grown over the air vent. Mrs. Oyelaran, who manages the
      floor, has followed you along the gantry in her slippers, carrying a ledger like a weapon.
    goal: Find out whether Pilar meant to leave.
    notes: Pilar expected to be home in the morning. The growth is a sedative mould from her work clothes.
    details:
      seal: White tape with a dove on it. A hair-thin alarm wire runs down the middle.
      coat: Thick, patched and much loved. Nobody would go north without it.
      recorder: The kind actors use to drill accents. Its counter shows three hundred takes of one short clip.
      locker: Cheap steel with a good padlock. Someone has scratched a tally of repayments into the door, and given up.
      vent: A soft white fur, thickest where her work clothes hung. It smells like a dentist's.
      Oyelaran: Seventy, upright, in a quilted housecoat and a splendid headwrap. She has already priced your boots.
      bed: Made tight, with pyjamas folded on the pillow.
      ledger: Real paper, ruled by hand. She keeps a thumb in it and the cover toward you.
      gantry: Steel mesh, one person wide. You can see forty-three more through your feet.
    items: [winter coat]
    people: [oyelaran]
    obstacles:
      slip-seal:
        action: Slip the seal and play the recorder
        phrases: [I open the hatch, I pick the lock, I bypass the alarm wire, I get the recorder, I break into the capsule,
          I peel the tape off without breaking the wire, I ease my way into the pod, I press play on her machine,
          I find out what she was rehearsing]
        using: speed
        why: The alarm wire is as fine as a hair.
        stakes: The seal will call home.
        success:
          text: The tape lifts in one piece. You press play, and a grown woman turns, take by take, into a child.
          clues: [practice-tape]
        failure:
          text: The wire parts with a chirp. You have time for one take before the recorder wipes itself.
          clues: [practice-tape]
          ticks: {refresh: 1}
      force-locker:
        action: Force the locker
        phrases: [I break open the locker, I pry the locker, I smash the padlock, I search the locker,
          I take the crowbar to the steel box, I wrench the hinges off, I bust the cabinet under the bunk,
          I see what she kept locked up, I kick the footlocker open]
        using: strength
        why: The padlock is better than the hinges.
        stakes: The noise will carry down forty floors.
        success:
          text: The hinges give. Under a stack of debt notices lie a first-aid tin and a staff handbook, with one page folded down.
          clues: [handbook]
          gain: [spare trauma patch]
        failure:
          text: The door buckles and jams for good. Lights come on all along the gantry, and somebody makes a call.
          ticks: {refresh: 1}
      sample-vent:
        action: Reach into the growth on the vent
        phrases: [I examine the mould, I take a sample, I clear the vent, I touch the white stuff,
          I scrape off some of the fungus, I feel around behind the fur, I stick my hand in the air duct,
          I check whether something is hidden in the grille, I pull the pale fuzz away]
        using: body
        why: It puffs spores at a touch.
        stakes: You will breathe it in.
        risk: minor
        success:
          text: Your fingers go numb, but your head stays clear. Behind the fur, Pilar hid something she had stolen from work.
          clues: [feed-label]
          gain: [freight key]
          marks: [has-key]
        failure:
          text: The gantry tilts. You lose twenty minutes, and wake with a split lip and a strip of plastic in your fist.
          clues: [feed-label]
          ticks: {refresh: 1}
    complications:
      - text: In the next capsule a man is laughing with his dead wife. She stops in the middle of a word and hums four bars you have heard before.
      - text: A white van parks far below. Two figures get out and start counting floors.
        ticks: {refresh: 1}
    exits:
      - to: clinic
        action: Find Doc Tuck at the fish market
        phrases: [go to the clinic, visit the doctor, go to the fish market, look up the ripperdoc,
          go see the man who did her neck, pay Tuck a visit]
        needs_any: [oye-night, nena-last]
      - to: call-floor
        action: Go to the Evergrace call floor
        phrases: [go to Evergrace, head for her workplace, go see Pruitt, go to the company offices, visit the call centre,
          head to where she worked nights]
        needs_any: [oye-rent, oye-night, slip-seal.tried, force-locker.tried, sample-vent.tried]

  clinic:
    title: Tuck's Fish and Surgery
    text: >-
      The clinic shares its ice with the fish stall in front. Doc Tuck is hosing down the chair when you come in, and
      looks at your faces, and then at the door. A terminal glows beside a tray of steel sockets. At the back, a plastic
      curtain stirs in the draught from the cold room. Behind it someone is saying, in an old man's voice and then in a
      little boy's, "Hello? Hello? Who's that?"
    goal: Learn what was done to Pilar here.
    notes: The patient is Anselm Roe, pulled off his cable by a technician. Tuck hides him out of guilt.
    details:
      chair: A barber's chair with a hole cut in the headrest, at the base of the skull. The straps are new.
      terminal: An old accounts machine with scales stuck to the keys. It is locked, though not well.
      sockets: Two dozen neck ports, each stamped with a dove. They are rated for continuous use under water.
      curtain: Frost has furred the lower edge. Two bare feet show beneath it, wrinkled as if from a long bath.
      Tuck: A stooped man in a rubber apron that does for both trades. His hands are scrubbed raw.
      ice: One heap, with mackerel at the street end and blood bags at this one.
    items: [clinic trauma patch, bone saw]
    people: [tuck]
    obstacles:
      curtain-back:
        action: Pull back the curtain
        phrases: [I look behind the curtain, I go into the cold room, I see who is talking, I check on the patient,
          I yank the plastic aside, I step into the freezer, I follow the voices to the back, I find out whose feet those are,
          I go and meet whoever is saying hello]
        using: fear
        why: There are too many voices for one throat.
        stakes: You will not forget the face.
        success:
          text: A young man sits on a crate of mackerel, his face sliding from one stranger's expression to the next. You hold still long enough to read his wristband aloud.
          clues: [anselm]
        failure:
          text: A young man turns, and his face tries on six people in a second. "Anselm," Tuck snaps, "Anselm Roe, sit down," while you back into the tray and send it ringing.
          clues: [anselm]
          ticks: {refresh: 1}
      crack-books:
        action: Break into Tuck's accounts
        phrases: [I hack the terminal, I search the computer, I read the patient records, I look for Pilar's file,
          I log in to his machine, I pull up the billing, I find out who paid for the operation, I copy his client list,
          I guess the password]
        using: intellect
        difficulty: easy
        why: The password is taped under the keyboard.
        stakes: Evergrace audits this machine.
        success:
          text: Between the haddock and the ice deliveries, one customer pays for the same job over and over. You print the page.
          clues: [invoices]
        failure:
          text: The file opens, sees that you are not Tuck, and mails itself away.
          ticks: {refresh: 1}
      lean-on-tuck:
        action: Lean on Tuck
        phrases: [I threaten the doctor, I grab Tuck by the collar, I intimidate him, I make him talk,
          I shove him into his own chair, I hold the bone saw where he can see it, "talk, or I break your fingers",
          I rough up the surgeon, I pin him to the wall]
        using: strength
        against: tuck
        why: He is frightened already, though not of you.
        stakes: He will hit the panic button.
        success:
          text: Tuck sits down in his own chair. He works a key off his ring. "Freight lift," he says. "I never gave you that."
          gain: [freight key]
          marks: [has-key]
          attitudes: {tuck: friendly}
        failure:
          text: Tuck's knee finds a button under the counter. "I'm sorry," he says. "They own the chair."
          attitudes: {tuck: hostile}
          ticks: {refresh: 2}
    complications:
      - text: The voice behind the curtain becomes a woman's. It asks, warmly, whether you have eaten.
        commands: [/stress 1]
      - text: The terminal chimes with a new booking from Evergrace. Three fittings, tomorrow, names to follow.
        ticks: {refresh: 1}
    exits:
      - to: call-floor
        action: Go to the Evergrace call floor
        phrases: [go to Evergrace, head for her workplace, go see Pruitt, go to the company offices, visit the call centre,
          head to where she worked nights]
        needs_any: [tuck-pilar, tuck-patient, curtain-back.tried, crack-books.tried, lean-on-tuck.tried]
      - to: capsule
        action: Head for Pilar's capsule in the Stacks
        phrases: [go to Pilar's place, check her apartment, go to the Stacks, see where she lived, head up to 4410,
          visit her pod]

  call-floor:
    title: The Call Floor
    text: >-
      Evergrace never locks its doors; grief keeps odd hours. Past the lilies, two hundred desks stand under dust sheets.
      Nobody is working, yet the wallboard shows forty calls in progress. A row of server cabinets blinks behind glass.
      At the one lit desk, night supervisor Desmond Pruitt lays down a headset, very gently, and straightens his cardigan.
      Behind him is a freight lift with no call button. "We're so sorry for your loss," he says. "Whose was it?"
    goal: Get the truth out of Pruitt, and find a way down.
    notes: >-
      Pruitt lies until shown that he chose Pilar, or until he is worn down. He was talking to Josie as the squad came in.
      The fire stair is always open, and slow.
    details:
      wallboard: Forty lines, all busy. Line 31 has been connected to an internal extension for five hours.
      desks: Under the sheets are mugs, cardigans and family photographs. People do not leave these things when they quit.
      cabinets: Handsome black racks, lit for visitors. The glass in front of them is as cool as the room.
      headset: The foam is damp. Beside it sits a child's hair clip in the shape of a bee.
      lift: Wide enough for a hospital bed, with a keyhole where the button should be. A fire stair runs down beside it.
      Pruitt: Fifty, soft and grey, with his cardigan buttoned wrong. The headset has worn a groove in his hair.
      lilies: Plastic. A nozzle in the vase puffs scent at anyone who sighs.
      hair clip: Yellow enamel, rubbed through to the metal on one wing.
    items: [staff lanyard]
    people: [pruitt]
    obstacles:
      open-racks:
        action: Sneak a look inside the server cabinets
        phrases: [I open the servers, I slip behind the glass, I inspect the racks, I check the cabinets,
          I dodge the camera and get at the hardware, I find out what is really running in there,
          I pop the door on the mainframe, I follow the wiring behind the blinking lights, I creep into the server room]
        using: speed
        why: A camera sweeps the glass every few seconds.
        stakes: Security will see you.
        success:
          text: You are through the glass between two sweeps. The cabinet door weighs nothing at all.
          clues: [empty-racks]
        failure:
          text: The camera catches your elbow, and so does a cabinet. It topples like a cereal box.
          clues: [empty-racks]
          ticks: {refresh: 1}
      wear-down:
        action: Pick Pruitt's story apart
        phrases: [I persuade Pruitt to tell the truth, I catch him in a lie, I pressure him, I bluff that we know everything,
          I cross-examine him about the transfer, "which city, which office, which train", I poke holes in his account,
          I keep pressing for details until he slips, I tell him that none of it adds up]
        using: intellect
        against: pruitt
        needs: [pruitt-pilar]
        unless: [pruitt-broken]
        why: He has told it often, but never to anyone who asked twice.
        stakes: He will alert security.
        success:
          text: You ask which city, which office, which train. On the third question his mouth keeps moving with nothing in it. "Ask me again," he says. "Properly."
          marks: [pruitt-broken]
        failure:
          text: Pruitt smiles, and presses something under the desk. "A colleague will be with you shortly."
          attitudes: {pruitt: wary}
          ticks: {refresh: 1}
      take-headset:
        action: Put on Pruitt's headset
        phrases: [I listen to his call, I pick up the headset, I listen in on line 31, I speak into the headset,
          I slip the earphones on, I grab his mic and say Pilar's name, I hear for myself who he was talking to,
          I take over his call, I plug in at his desk]
        using: sanity
        why: Two people are using one voice.
        stakes: For a moment you will not know which one you are.
        success:
          text: A little girl is describing her day. You say Pilar's name, and the child stops as if she had been touched on the shoulder.
          clues: [line-31]
        failure:
          text: A little girl asks if you are her daddy, and for eleven minutes you are. Pruitt lifts the headset off you with terrible sympathy.
          ticks: {refresh: 1}
      wire-lift:
        action: Hotwire the freight lift
        phrases: [I hack the lift, I pick the lift's lock, I open the elevator, I rewire the lift panel,
          I short out the keyhole, I bypass the elevator controls, I splice the wires to call the car,
          I get the cargo lift running without a key, I pry off the plate and cross the leads]
        using: intellect
        unless: [has-key]
        why: The panel is live, and unlabelled.
        stakes: It will bite, and leave you the stairs.
        risk: minor
        success:
          text: Two wires kiss. Far below, something heavy starts to climb.
          marks: [has-key]
        failure:
          text: The panel throws you across the carpet and goes dark. That leaves the fire stair, all nine flights of it.
          ticks: {refresh: 1}
    complications:
      - text: Every phone under every dust sheet rings once. Pruitt does not turn his head.
      - text: The wallboard adds a line in soft green. Refresh preparation has begun. Thank you for your service.
        ticks: {refresh: 1}
    exits:
      - to: cold-dock
        action: Ride the freight lift down
        phrases: [take the lift, use the freight key, go down in the elevator, ride it to the bottom,
          turn the key and descend, step into the cargo elevator]
        needs: [has-key]
      - to: cold-dock
        action: Take the fire stair down
        phrases: [take the stairs, go down to the basement, go below, walk down the nine flights, use the emergency stairwell,
          head downstairs on foot]
        unless: [has-key]
        needs_any: [pruitt-pilar, open-racks.tried, take-headset.tried, wire-lift.tried]

  cold-dock:
    title: Sublevel Nine
    text: >-
      Down here there are no lilies. Drums of feed stand along a concrete dock, and white mist lies knee deep, smelling
      like a dentist's. A cable duct runs overhead toward a pressure door. In front of that door, on a folding chair, sits
      a woman with a shotgun across her knees and more steel in her than the chair. Her badge says Kessock. She marks her
      place in a paperback. A notice is screwed to the wall beside her.
    goal: Get through the pressure door.
    notes: Kessock is in debt too, and next on the list. Any attempt gets the squad through; failure only sets the price.
    details:
      drums: Liquid diet, two hundred litres each. The empties are stacked to the ceiling.
      duct: A wire tray sagging under forty grey cables. It passes over the door with room for someone thin and quiet.
      pressure door: Warm to the touch. Through it comes a murmur like a restaurant heard from the street.
      notice: Staff must not bring personal items, photographs or correspondence beyond this point. It is signed D. Pruitt.
      paperback: A romance, swollen with damp. Her bookmark is a final demand from Evergrace Staff Credit.
      Kessock: Both arms and most of her back are company steel, with the asset tags still on. The face is her own, and tired.
      shotgun: Short, black and well oiled. It is pointing at your knees, without malice.
      mist: Cold and faintly sweet. Your ankles have already gone to sleep.
    items: [filter mask]
    people: [kessock]
    obstacles:
      mist:
        action: Stay awake in the mist
        phrases: [I hold my breath, I cover my mouth, I fight off the gas, I push through the fog,
          I pull my shirt over my nose, I slap myself awake, I put on the filter mask, I keep my head above the vapour,
          I try not to breathe it]
        using: body
        sudden: true
        unless: [has-key]
        why: The stairwell is full of it, and nine flights have left you gasping.
        stakes: You will go down on the concrete.
        risk: minor
        success: {text: "Your lips go numb and your knees complain. You stay on top of them."}
        failure:
          text: You blink, and you are on the floor with blood in your teeth. The woman has read several pages.
          ticks: {refresh: 1}
      turn-kessock:
        action: Convince Kessock that she is next
        phrases: [I persuade her to let us in, I talk her round, I point out her debt, I reason with the guard,
          you will be in there yourself next month, I tell her what the question about accents means,
          I appeal to her to change sides, they own you just as they own them,
          I warn her what happens to staff who miss payments]
        using: intellect
        difficulty: easy
        against: kessock
        needs: [kessock-debt]
        unless: [through]
        why: She has done the sum herself.
        stakes: She will let you in, and report it.
        success:
          text: Kessock looks at her bookmark for a long time. Then she spins the wheel, and holds out the shotgun, stock first. "I'm on my break."
          marks: [through]
          gain: [Kessock's shotgun]
          attitudes: {kessock: friendly}
        failure:
          text: '"Go in, then," Kessock says, and thumbs her radio. "They pay me a finder''s fee."'
          marks: [through]
          ticks: {refresh: 2}
      crawl-duct:
        action: Double back and crawl along the cable duct
        phrases: [I sneak past her, I climb into the duct, I go over the door, I use the mist to slip by,
          I shimmy along the wire tray, I haul myself up among the cables, I wriggle through overhead while she reads,
          I find a way over her head, I creep by out of her sight]
        using: speed
        unless: [through]
        why: The tray creaks, and she has good ears.
        stakes: She will fire into the duct.
        risk: serious
        success:
          text: The cables are blood-warm under your hands. You drop down on the far side and ease the bolts back while Kessock turns a page.
          marks: [through]
        failure:
          text: The shotgun opens the tray like a tin. You fall on the far side of the door, and hit the release. Kessock does not follow; she never goes in there.
          marks: [through]
          ticks: {refresh: 1}
      fight-kessock:
        action: Go through Kessock
        phrases: [I attack her, I shoot Kessock, I rush the guard, I open fire, I grab for her shotgun,
          I knock her off the chair, I take the guard down, I stab her, I gun the woman down]
        unless: [through]
        fight: [kessock]
        success:
          text: The paperback lies open in the mist. The wheel on the door turns easily.
          marks: [through]
        failure:
          text: Kessock herds you to the door and spins the wheel herself. "Intake," she tells her radio. "Walk-ins."
          marks: [through]
          ticks: {refresh: 2}
    complications:
      - text: A pump starts up. One of the drums buckles inward, sucked dry.
        ticks: {refresh: 1}
      - text: The murmur behind the door falls into step. For one breath, forty voices are saying "I miss you too."
        commands: [/stress 1]
    exits:
      - to: ward
        action: Go through the pressure door
        phrases: [open the door, go inside, enter the next room, spin the wheel and step through, head on in,
          see what is on the other side]
        needs_any: [through, kessock.dead, kessock.gone]

  ward:
    title: The Lines
    text: >-
      Forty glass tanks, and a sleeper afloat in each, lips moving. Pilar is in number 31, thinner than her photograph. A
      grey cable climbs from every neck to a console with a paging microphone. On the wall, a white telephone starts to
      ring. Then the thing that tends them unfolds from the ceiling: a nurse's torso, a skirt of barbed cables, and the
      faces of everyone who was ever worn out here, stitched edge to edge. Its badge says Attendant.
    goal: Decide who leaves here, and how.
    notes: >-
      The Attendant must be fought or put off before anyone reaches the tanks. Reading the names wakes everyone. Pulling
      Pilar out is a gamble. The telephone is Evergrace Legal, and the offer is real.
    details:
      tanks: Each has a number, and a debt that counts down by fractions. The interest beside it counts up faster.
      console: It can page all lines at once. Intake forms hang from it on a clipboard, with the top line of each taped over.
      telephone: Pearl white, with no dial. The display reads Evergrace Legal, and then your handles.
      cables: Each ends in a port at the base of a skull. They twitch in time with the talking.
      faces: Their eyes are shut. They look as though they are waiting politely for someone to pick up.
      Pilar: Her hair drifts round her like weed. Her lips are shaping someone else's words, and one finger is keeping time.
      Attendant: The uniform is starched and the watch is pinned on straight. Below the belt it is all cable.
      microphone: A gooseneck with one square button, furred with dust.
    items: [intake clipboard]
    people: [attendant]
    arrival: {clues: [forty]}
    obstacles:
      chorus:
        action: Keep hold of who you are
        phrases: [I resist the voices, I block my ears, I focus on my own name, I shut it out,
          I tell myself they are not real, I repeat who I am, I refuse to answer them, I grit my teeth and ignore the faces,
          I cling to a real memory]
        using: sanity
        sudden: true
        options: {horror: true}
        why: Every face opens its mouth, and each is someone you have lost.
        stakes: You will answer them.
        success: {text: "They are very good. But they get one small thing wrong, and you hang on to it."}
        failure: {text: "You hear yourself answering. It takes a long moment to find which of the voices is yours."}
      fight-attendant:
        action: Destroy the Attendant
        phrases: [I shoot the thing, I attack the Attendant, kill the monster, I open fire on it, I hack at its cables,
          I blast the nurse, I empty the shotgun into its faces, I tear it off the ceiling, I charge the creature]
        unless: [way-clear]
        fight: [attendant]
        success:
          text: It comes down in coils. One after another the faces let out a breath, and do not take another.
          marks: [way-clear]
        failure:
          text: It loses interest in you, and drifts off to ready some empty tanks. You have a minute, perhaps.
          marks: [way-clear]
          ticks: {refresh: 2}
      decoy:
        action: Trip a far alarm to draw it off
        phrases: [I distract it, I sneak past the Attendant, I lure it away, I run past it to the console,
          I yank a sensor on a distant tank, I fake an emergency at the end of the row, I give the nurse a patient to see to,
          I set off a monitor and duck, I make a diversion]
        using: speed
        against: attendant
        unless: [way-clear]
        why: It cannot ignore a patient, but it has a long reach.
        stakes: The cables will find you first.
        risk: serious
        success:
          text: You yank a sensor and roll clear. The Attendant pours away down the row, making soothing noises.
          marks: [way-clear]
        failure:
          text: A cable opens your back before the alarm sounds. Then it turns and pours away down the row, hushing.
          marks: [way-clear]
          ticks: {refresh: 1}
      roll-call:
        action: Page all lines and read out their names
        phrases: [I read the names into the microphone, I call them by name, I say Pilar's name over the speakers,
          I wake everyone, I peel the tape off the forms and read them aloud, I take the register over the PA,
          I tell each of them who they are, I broadcast the list on the clipboard, I get on the intercom and call the roll]
        using: fear
        difficulty: easy
        needs: [names-wake]
        needs_any: [way-clear, attendant.dead, attendant.gone]
        unless: [refresh]
        why: The dead will beg you to stop, but you know that this works.
        stakes: Your voice will fail before the list does.
        success: &woken
          text: You peel the tape off the forms and begin. The dead plead, bargain and scream. At the ninth name a palm slaps against glass, and you keep reading.
          marks: [all-woken]
          end: true
        failure:
          text: You get out Pilar's name, and her eyes open. Then thirty-nine mothers and children ask why you are killing them, and your throat closes.
          marks: [pilar-out]
          end: true
      late-call:
        action: Read out their names over the refresh
        phrases: [I read the names into the microphone, I call them by name, I shout their names, I wake everyone,
          I peel the tape off the forms and read them aloud, I take the register over the PA,
          I tell each of them who they are, I broadcast the list on the clipboard, I get on the intercom and call the roll]
        using: fear
        difficulty: hard
        needs: [names-wake, refresh]
        needs_any: [way-clear, attendant.dead, attendant.gone]
        why: The refresh is already scouring them.
        stakes: Nobody will be left to answer.
        success: *woken
        failure:
          text: You read all forty. Each in turn says, kindly, that you must have the wrong number.
          end: true
      pull-pilar:
        action: Break tank 31 and pull Pilar free
        phrases: [I smash the tank, I unplug Pilar, I pull out her cable, I drag her out, I rescue Pilar,
          I shatter the glass on number 31, I rip the lead from her neck, I lift her out of the fluid,
          I disconnect just her and run]
        using: strength
        needs_any: [way-clear, attendant.dead, attendant.gone]
        why: The cable must come out in one pull, while she is still mostly herself.
        stakes: What comes out may not be Pilar.
        success:
          text: The glass goes, and the cable comes out clean. She lies in your arms, coughing, and hums four bars.
          marks: [pilar-out]
          end: true
        failure:
          text: The cable takes three pulls. She opens her eyes and asks whether you have eaten. Behind you, a technician's boots are already on the stairs.
          end: true
      take-offer:
        action: Answer the telephone and name your price
        phrases: [I take the deal, I sell our silence, I accept their offer, I negotiate a payoff, I pick up the white phone,
          I ask Legal how much it is worth, we take the money and walk, I let them buy us off,
          I cut a bargain with the company]
        success:
          text: A pleasant voice agrees to your figure before you have finished saying it. The Attendant folds itself away to let you pass.
          marks: [sold-out]
          end: true
    complications:
      - text: In tank 12 a man stops talking. His number goes dark, and the Attendant measures his face.
        unless: [attendant.dead]
        ticks: {refresh: 1}
      - text: The telephone answers itself. "Fifty thousand each," says a pleasant voice, "and you were never here."

people:
  nena:
    name: Nena Ibarra
    role: your client, a laundry hand
    voice: Fast and flat, too tired to cry. Folds things while she talks.
    cover: Pilar's older sister, who has spent her savings on you.
    attitude: friendly
    wants: Her sister back, and to be forgiven.
    secret: Pilar's debt is the bill for Nena's calls to their mother.
    topics:
      nena-song:
        ask: Ask Nena about the song
        phrases: ["what is that song?", "why does the humming matter?", "who knows that tune?", "What's she humming?",
          "Where's that melody from?", "Could your mother have learnt it?", "Who made up the lullaby?",
          "Did anyone else ever hear it?", "What's so strange about the call?"]
        says: Pilar made it up when she was six, for the dark. Under the blanket, just us. It's not in any recording. So how does their machine know it?
        then: {clues: [the-song]}
      nena-pilar:
        ask: Ask Nena about Pilar
        phrases: ["tell me about your sister", "where did Pilar live?", "what did she do at Evergrace?", "What's Pilar like?",
          "What's her address?", "What was her job there?", "Did she have any talents?", "Has she got a place of her own?",
          "What did she want out of life?"]
        says: She wanted to act. She could do anybody, she did the priest at his own retirement. Evergrace had her on complaints. She has a capsule in the Stacks, 4410. They've taped it shut.
      nena-last:
        ask: Ask when Nena last saw her
        phrases: ["when did you last see her?", "what happened before she vanished?", "did she seem different?",
          "How long has she been gone?", "Anything odd about her that day?", "Had she seen a doctor?",
          "Did she mention a promotion?", "Was she hurt when you saw her?", "What was the last thing she said to you?"]
        says: Five weeks Tuesday. She had a dressing on her neck. Said it was for a promotion, some Doc Tuck did it, at the fish market. She smelled of haddock. I made a joke about it.
      nena-debt:
        ask: Ask Nena who pays for the calls
        phrases: ["who pays for this?", "did Pilar owe money?", "how can you afford the calls?",
          Nine credits a minute adds up, "Whose account is this on?", "Was she in debt?", "How big is the bill?",
          "How often do you ring your mother?", "Any money trouble in the family?"]
        suggest: false
        says: She put me on her staff account. I only meant to call on Sundays. It was sixty thousand before I looked. Go on, say it.
      nena-drone:
        ask: Ask Nena about the drone
        phrases: ["why is the drone here?", "what does that thing want?", "were you followed?", "Who sent that machine?",
          "Does Evergrace know we're here?", "Did you report this to anyone?", "Is it after the handset?",
          "What's cutting through the door?", "How did they find you?"]
        suggest: false
        says: I reported the humming. I thought they'd want to know. They said someone would be round to collect the handset, and was I alone.
      nena-self:
        ask: Ask Nena about herself
        phrases: ["Who are you?", "What do you do for a living?", "Are you all right?", "Why meet here at this hour?",
          "How are you holding up?"]
        suggest: false
        says: >-
          Nights here, days at a hotel. Eleven years of other people's sheets. No, I'm not all right. I'm not paying you to
          fix that.
      nena-north:
        ask: Ask Nena about the company's story
        phrases: ["Could she really have moved north?", "What did the company tell you?", "Have you been to the police?",
          Maybe she just left town, "Did you report her missing?"]
        suggest: false
        says: >-
          Moved north. They sent a card. She gets cold opening the fridge. I took it to the police, and they have Evergrace
          on their mugs.
      nena-mama:
        ask: Ask Nena about her mother
        phrases: ["How did your mother die?", Tell me about your mama, "Why do you call her?",
          "Do you believe it's really her?", "Do you miss your mother?"]
        suggest: false
        says: >-
          Her lungs, three years in May. I was on shift. So I ring up and she asks if I've eaten, and I say yes. I know what
          it is. I still say yes.
      nena-advice:
        ask: Ask Nena where to start
        phrases: ["Where should we start?", "What should we do first?", "Where would you look?", "Any leads?",
          "What do you want us to do?"]
        suggest: false
        says: >-
          Where she slept, or who saw her last. I don't know, you're the professionals. Only not the front desk. I've done
          the front desk.
    shrugs: ["I don't know. I fold sheets.", "Is that going to find her?", If I knew that I wouldn't need you.,
      No idea. I wish I had., Nobody's told me. Nobody tells me anything.]
    moves:
      - text: Nena winds the handset's cord round her fist until the fingers whiten. "Six o'clock," she says. "Please."
  dove:
    name: Courtesy Drone
    role: an evergrace repossession drone
    cover: White, polite and armed.
    wants: The handset, and the face of anyone who heard it.
    attitude: hostile
    speaks: false
    stats: {stock: drone}
  oyelaran:
    name: Mrs. Oyelaran
    role: the floor manager
    voice: Grand, exact and disapproving. Quotes dates from her ledger.
    cover: She knows who owes what on the forty-fourth floor.
    attitude: wary
    wants: Someone to account for her missing tenants.
    secret: She has been taking Evergrace's rent and asking nothing.
    topics:
      oye-rent:
        ask: Ask Mrs. Oyelaran who pays the rent
        phrases: ["who is paying for the capsule?", "why is it not let?", "did Pilar move out?", "Is her rent up to date?",
          "Why keep an empty pod?", "Did she give notice?", "Is Evergrace covering the lease?",
          "Are there other sealed capsules?", "Why is her stuff still here?"]
        says: The company pays. Ten years in advance, so that the address stays current. You cannot charge interest to a person with no address. I have five more like it on this floor.
      oye-night:
        ask: Ask about the night Pilar left
        phrases: ["did you see her leave?", "who came for her?", "did she have visitors?", "When did you last see Pilar?",
          "Was anyone with her?", "Did she have a boyfriend?", "Who used to come round?", "Did she go willingly?",
          "Was there a car waiting?"]
        says: A man in a cardigan called for her. He used to sit out here on a stool while she practised, with his eyes shut. That night he had a car waiting, and that fish-market doctor in it.
        then: {clues: [cardigan]}
      oye-son:
        ask: Ask whether she has called Evergrace
        phrases: ["do you use Evergrace?", "have you phoned the dead?", "do you know the other tenants who left?",
          "Ever rung someone you lost?", "Have you tried the service yourself?", "Do you talk to your late husband?",
          "Did a voice ever sound familiar?", "Heard from any of the missing lodgers?", "Anything strange happen on a call?"]
        says: Once, for my husband. He cleared his throat exactly like the boy from 4402. I said, Tobias Wen, is that you? And he said, Mrs. O, where am I? They cut me off and sent a voucher.
        then: {clues: [voucher]}
      oye-mould:
        ask: Ask about the growth on the vent
        phrases: ["what is that on the vent?", "is the mould dangerous?", "what is that smell?", "What's that white fur?",
          "Where did the fungus come from?", "Is it safe to touch?", "How long has that been growing?",
          "Why does it smell like a dentist's?", "Has the stuff made anyone ill?"]
        suggest: false
        says: It came home on her shoes, after she went exploring in the basement at work. The cat licked it and slept for three days.
      oye-self:
        ask: Ask Mrs. Oyelaran about herself
        phrases: ["Who are you?", "Are you the landlady?", "How long have you run this floor?", "Why are you up so late?",
          "Why are you following us?"]
        suggest: false
        says: >-
          I have managed this floor for twenty-three years and four months. I am awake because there are persons on my
          gantry.
      oye-tenant:
        ask: Ask Mrs. Oyelaran what sort of tenant Pilar was
        phrases: ["What was Pilar like?", "Was she a good tenant?", "Do you know her sister Nena?",
          "Did you get on with her?", "Did she cause any trouble?"]
        suggest: false
        says: >-
          Late twice, and apologised in the voice of the mayor. The sister came on Sundays with clean sheets. I had no
          complaint that I did not enjoy making.
      oye-seal:
        ask: Ask Mrs. Oyelaran to open the capsule
        phrases: ["Can you let us in?", "Do you have a key?", "Who sealed the hatch?", "May we look inside?",
          "Can you open the locker?"]
        suggest: false
        says: >-
          The tape is the company's and the padlock is the girl's. I have a key to neither. If I am reading my ledger, I
          cannot be expected to see everything.
      oye-ledger:
        ask: Ask Mrs. Oyelaran about her ledger
        phrases: ["What's in the ledger?", "Can I see that book?", "What are you writing?", "Do you keep records?",
          "Why carry that around?"]
        suggest: false
        says: Arrivals, departures, arrears and remarks. You may not see it. You are already in it, under remarks.
    shrugs: ["That is not in the ledger.", "I do not know, and I am not accustomed to it.", I have not been informed.,
      On that I have no entry and no opinion.]
    moves:
      - text: Mrs. Oyelaran writes down the time, and then a description of your shoes.
  tuck:
    name: Doc Tuck
    role: a back-room surgeon
    voice: Hoarse and jokey, always wiping his hands.
    cover: Fits implants cheaply and remembers nobody.
    attitude: wary
    wants: To stop, without being the one who stopped.
    secret: He has fitted every port, and hides the one worker who was pulled out.
    topics:
      tuck-pilar:
        ask: Ask Tuck about Pilar
        phrases: ["did you treat Pilar Ibarra?", "what did you do to her neck?", "do you know this woman?",
          "Was Pilar a patient of yours?", "Recognise this photo?", "What was the operation?",
          "Why did she have a dressing on?", "Did an Evergrace girl come in five weeks ago?",
          "What implant did you give her?"]
        unless: [anselm, invoices, lean-on-tuck]
        lie: true
        says: Headset jack. Ten minutes, lollipop after. Everybody in phones gets one. I couldn't tell you what she looked like.
      tuck-truth:
        ask: Ask Tuck what he really fitted
        phrases: ["what are the ports for?", "tell me the truth about Pilar", "what did you really do?",
          That was no headset jack, "What do those sockets actually do?", "Did she know what she was agreeing to?",
          "Why would it need to work under water?", Come clean about the implant, "What does the thing do to a person?"]
        needs_any: [anselm, invoices, lean-on-tuck]
        says: It pours a dead person in and lets the live one do the acting. They're told it's a month. She did my voice while I was scrubbing up. Had me exactly. I sounded like a coward.
        then: {clues: [the-port]}
      tuck-patient:
        ask: Ask who is behind the curtain
        phrases: ["who is that talking?", "who is in the cold room?", "what is wrong with him?",
          "Who have you got back there?", "Whose feet are those?", "Why does his voice keep changing?", "Can he be helped?",
          "What happens if you unplug one?", "Is that a child I can hear?"]
        says: My nephew. All right, he's a return. Somebody yanked his plug while he was being somebody else. Don't ever do that. The only thing that brings him up is being called what his mother called him.
        then: {clues: [tuck-warning]}
      tuck-six:
        ask: Ask Tuck what happens at six
        phrases: ["what is the refresh?", "what happens at six?", "how long do we have?", "What's the deadline about?",
          "What does a refresh do to them?", "Why does dawn matter?", "How many can a person survive?",
          "What if we're too late?", "Will she last past the morning?"]
        suggest: false
        says: They rinse the lines. Gets rid of any little habits that have crept in. Humming, say. Most are good for five or six rinses, but the ones who fight it go in two.
      tuck-self:
        ask: Ask Tuck about himself
        phrases: ["Who are you?", "Are you a real doctor?", "How long have you been doing this?", "Why are you open so late?",
          "Why work in a fish market?"]
        suggest: false
        says: >-
          Twelve years a surgeon, nine of them with a licence. I keep fish hours. The boats come in at four, and so do the
          stabbings.
      tuck-nerves:
        ask: Ask Tuck why he is so nervous
        phrases: ["Are you all right?", "Why so jumpy?", "Expecting someone?", "Why do you keep washing your hands?",
          "What are you afraid of?"]
        suggest: false
        says: Me? Steady as a rock. I look at the door because it's a nice door. I wash because of the haddock.
      tuck-company:
        ask: Ask Tuck about Evergrace
        phrases: ["Do you work for Evergrace?", "Do you know Pruitt?", "Who's the man in the cardigan?",
          "What's the company like to deal with?", "Who's your contact there?"]
        suggest: false
        says: >-
          They pay on the day and they send a calendar. There's a night man, Pruitt. Very soft voice. I always feel I've
          been to my own funeral.
      tuck-chair:
        ask: Ask Tuck about the chair
        phrases: ["What's the chair for?", "Why the straps?", "Why is there a hole in the headrest?",
          "What are you hosing off?", "Is that where you operate?"]
        suggest: false
        says: Came from a barber. The hole's for access and the straps are for fidgets. Hop up, first one's half price.
    shrugs: ["I do necks and fish.", "Couldn't say. Mind the hose.", "That's above my pay, and my pay is mostly ice.",
      Search me. Wash after., "No idea, and that's a medical opinion."]
    moves:
      - text: Tuck washes his hands, dries them, looks at them, and washes them again.
  pruitt:
    name: Desmond Pruitt
    role: the night supervisor
    voice: Soft and scripted, all customer care. The script falls away when he is cornered.
    cover: A kindly manager who says that Pilar transferred north.
    wants: To keep line 31 exactly as it is.
    secret: He signs the workers down, and chose Pilar to be his dead daughter Josie.
    topics:
      pruitt-pilar:
        ask: Ask Pruitt where Pilar is
        phrases: ["where is Pilar Ibarra?", "what happened to Pilar?", "we are looking for one of your staff",
          "Does Ms. Ibarra still work here?", "When did you last see her?", "Why hasn't she come home?",
          "Did she really move north?", "How well did you know her?", "Can we speak to Pilar?"]
        lie: true
        unless: [pruitt-broken]
        says: Ms. Ibarra accepted an exciting opportunity at our northern campus. I hardly knew her, I'm afraid. I believe there was a cake.
      pruitt-voices:
        ask: Ask how the voices are made
        phrases: ["how does Evergrace work?", "is it an AI?", "who is taking the calls?", "How do you bring back the dead?",
          "What do those servers do?", "Is there a real person on the line?", Explain the technology,
          "Does anyone listen in?", "How does it sound so lifelike?"]
        lie: true
        unless: [pruitt-broken]
        says: Our patented remembrance engine, just behind the glass there. It learns from your loved one's messages. No human being ever hears your call.
      pruitt-desks:
        ask: Ask Pruitt where the staff are
        phrases: ["where is everyone?", "why are the desks empty?", "who else works here?", "Are you here alone?",
          "What's with the dust sheets?", "Where did the night shift go?", "Were they all laid off?",
          "Why did they leave their things?", It's very quiet for a call centre]
        lie: true
        unless: [pruitt-broken]
        says: We've been very fortunate with promotions.
      pruitt-call:
        ask: Ask who he was talking to
        phrases: ["who was on the headset?", "whose hair clip is that?", "who is on line 31?", "Did we interrupt a call?",
          "Why has one line been open five hours?", "Who were you on the phone with?", "What's the little bee?",
          "Do you use the service yourself?", "Why is that extension always busy?"]
        says: Quality assurance. Line 31 is our best. I check it most nights. All night, some nights. One has to be thorough; she gets upset if nobody's there.
        then: {clues: [quality-check]}
      pruitt-lift:
        ask: Ask Pruitt about the freight lift
        phrases: ["what is downstairs?", "where does the lift go?", "can we see the basement?", "What's the elevator for?",
          "Why is there no call button?", "What's under this building?", "Who has the key to that?",
          "What's on Sublevel Nine?", "Why is it wide enough for a bed?"]
        lie: true
        suggest: false
        unless: [pruitt-broken]
        says: Cooling plant. It's very dull, and I don't have a key.
      pruitt-song:
        ask: Ask Pruitt about the humming
        phrases: ["why does the voice hum?", "how does it know the song?", "explain the tune",
          "Why would a dead woman sing something she never knew?", "Is the lullaby a glitch?",
          "Have you heard the melody too?", Nena's mother hums a tune, "Are you going to fix that fault?",
          "Where did it pick up those four bars?"]
        suggest: false
        unless: [pruitt-broken]
        lie: true
        says: A known issue. It will be resolved at six. It does it to me too, right in the middle of, of testing.
      pruitt-confront:
        ask: Tell Pruitt you know why he chose her
        phrases: ["you picked her yourself", "we know about your daughter", "you made her practise that voice",
          "you are lying, we have proof", You wanted her to be your little girl, You coached her to sound like your child,
          "How did your daughter die?", She's standing in for the kid you lost, "Why did it have to be Pilar?"]
        needs: [pruitt-chose]
        says: She was seven. It was a tram. I tried eleven lines and they were all just people being children. Then I heard Ms. Ibarra in the canteen, doing a little girl for a joke, and I dropped my tray.
        then: {marks: [pruitt-broken]}
      pruitt-truth:
        ask: Ask Pruitt where Pilar really is
        phrases: ["where is she really?", "what is really downstairs?", "tell me the truth", "So where is she?",
          "Is she alive?", "What became of all the staff?", "There is no engine, is there?",
          "Who is really doing the voices?", "Why use people?"]
        needs: [pruitt-broken]
        says: Nine floors under your feet. They all are. The engine never worked, you see, and we had already sold the subscriptions. And there were all these staff who owed us money.
        then: {clues: [confession]}
      pruitt-wake:
        ask: Ask Pruitt how to bring her back
        phrases: ["how do we wake her?", "can it be undone?", "how do we get them out?",
          "Is there a safe way to disconnect her?", "What makes them remember themselves?", "Can they be saved?",
          "How do we get past the filter?", "What do we do once we find her?", "Will she be herself again?"]
        needs: [pruitt-broken]
        says: There's a filter on every call. It takes out forty particular names. I wrote the list. The paging microphone downstairs doesn't go through the filter.
        then: {clues: [the-filter]}
      pruitt-key:
        ask: Demand the key to the lift
        phrases: ["give me the key", "take us down", "open the lift", Hand it over, Unlock the elevator,
          We need to get downstairs, "You do have a key, don't you?", Call the lift for us, Let us into the basement]
        needs: [pruitt-broken]
        says: Here. Would you give me until you reach the bottom? I should like to say goodnight to her. I didn't, the first time.
        then: {gain: [freight key], marks: [has-key], attitudes: {pruitt: friendly}}
      pruitt-danger:
        ask: Ask Pruitt what guards them
        phrases: ["who is down there?", "what about security?", "what should we expect?", "Any guards below?",
          "Is it dangerous?", "What are we walking into?", "Is anyone armed?", "How do we get past the nurse?",
          "Who looks after them?"]
        needs: [pruitt-broken]
        suggest: false
        says: Ms. Kessock, who owes more than she lets on. And the nurse. We never ordered a nurse. It always goes to an alarm, if that helps.
      pruitt-job:
        ask: Ask Pruitt how long he has worked here
        phrases: ["how long have you worked here?", "do you like your job?", "who are you?", "What's your position?",
          "Are you the manager?", "How did you come to Evergrace?", Tell me about yourself, "Do you always work nights?",
          "Been with the company long?"]
        suggest: false
        says: Nine years in March. I came in as a customer. They said that as I was here so much, I might as well have a lanyard.
      pruitt-well:
        ask: Ask Pruitt whether he is all right
        phrases: ["Are you all right?", You look tired, "Have you been crying?", "Do you ever go home?",
          "When did you last sleep?"]
        suggest: false
        says: How kind. We're not usually asked. I'm very well, thank you. I have everything I need right here at my desk.
      pruitt-nena:
        ask: Ask Pruitt about Nena
        phrases: ["Do you know Nena?", "Why send a drone?", Her sister hired us, "What do you want with the handset?",
          Your machine attacked the laundromat]
        suggest: false
        says: >-
          The sister. One of our most loyal callers. I do hope the courtesy visit wasn't an inconvenience. They're meant to
          knock.
      pruitt-tuck:
        ask: Ask Pruitt about Doc Tuck
        phrases: ["Do you know Doc Tuck?", "Who does your surgery?", "What about the clinic?",
          "Why do your staff need implants?", "Have you been to the fish market?"]
        lie: true
        unless: [pruitt-broken]
        suggest: false
        says: We work with a number of wellness partners. I don't believe I've had the pleasure. Is he the one with the fish?
      pruitt-refresh:
        ask: Ask Pruitt about the refresh
        phrases: ["What happens at six?", "What is the refresh?", "Can you delay the maintenance?", "How long do we have?",
          "Can the reset be stopped?"]
        suggest: false
        says: >-
          Routine maintenance, at six. Callers may hear a little music. Afterwards everyone is just as you remember them,
          only more so.
    shrugs:
      - That's a wonderful question, and I'll make sure it's passed on.
      - I'm afraid that's outside what I can help with tonight.
      - I don't have that information, I'm so sorry.
      - I truly don't know. There isn't a script for it.
      - That isn't anywhere on my screen, I'm afraid.
    moves:
      - text: A tiny voice calls out of the headset. Pruitt's hand has crossed half the desk before he stops it.
      - text: Pruitt slides a brochure toward you. "Have you thought about who will want to call you?"
  kessock:
    name: Kessock
    role: the door guard
    voice: Slow and bored. Uses as few words as will do.
    cover: Paid to sit by a door and not to open it.
    attitude: wary
    wants: To finish paying for her own arms.
    secret: She is two payments from being signed down herself.
    stats: {stock: enforcer}
    topics:
      kessock-door:
        ask: Ask Kessock what is behind the door
        phrases: ["what is in there?", "is Pilar inside?", "what are you guarding?", "What's through there?",
          "Have you ever been inside?", "What's that murmuring?", "Who looks after them?", "Where do they keep the workers?",
          "What's waiting for us on the other side?"]
        says: Staff. I don't go in. Something in there does the looking after, and it's been getting bigger.
      kessock-debt:
        ask: Ask Kessock about her bookmark
        phrases: ["do you owe them money?", "who paid for your chrome?", "what is that final demand?",
          "Behind on your payments?", Those arms must have cost a lot, "Is that a bill in your book?",
          "Are you on staff credit too?", "Why do you work for them?", "What happens if you can't pay?"]
        says: Arms and spine, on staff credit. Missed two payments. Last week the cardigan asked if I could do any accents.
      kessock-rule:
        ask: Ask Kessock about the notice
        phrases: ["why no personal items?", "what are the rules here?", "has anyone ever got out?", "What's the sign about?",
          "Why ban letters and photos?", "Has one of them ever woken up?", "What's the harm in correspondence?",
          "Why did Pruitt post that?", "Did something happen to cause that rule?"]
        says: Cleaner took a birthday card in once. Read the envelope out loud. Fellow in number six sat right up and asked for his trousers. Right as rain. They put him back.
        then: {clues: [birthday-card]}
      kessock-book:
        ask: Ask Kessock about her book
        phrases: ["what are you reading?", "is the book any good?", "how does it end?", "Good read?",
          "What's the paperback about?", "You like romances?", "Who's the hero?", "What's the story?",
          "Would you recommend that novel?"]
        suggest: false
        says: He's a duke. She's got no implants at all. It's far-fetched.
      kessock-self:
        ask: Ask Kessock about herself
        phrases: ["Who are you?", "What's your job?", "How long have you been down here?", "Are you security?",
          Tell me about yourself]
        suggest: false
        says: Kessock. Door. Three years. Before that, a different door.
      kessock-mist:
        ask: Ask Kessock about the mist
        phrases: ["What's this mist?", "Is the fog dangerous?", "What's in the drums?", "Why doesn't the gas affect you?",
          "What's that smell?"]
        suggest: false
        says: Leaks off the feed. Puts you out. Not me. Lungs are aftermarket.
      kessock-pruitt:
        ask: Ask Kessock about Pruitt
        phrases: ["What do you think of Pruitt?", "Who's your boss?", "Does the supervisor come down here?",
          "Who gives the orders?", "Do you trust the man upstairs?"]
        suggest: false
        says: Brings them down himself. Holds their hand. Says sorry to me on the way out. Don't know what for.
      kessock-pass:
        ask: Ask Kessock to step aside
        phrases: ["Can we go through?", "Will you step aside?", "Would you really shoot us?", "Mind if we pass?",
          "Are we allowed in?"]
        unless: [through]
        suggest: false
        says: No. Nothing personal. Gun's not personal either.
    shrugs: ["Not my door.", "Couldn't tell you.", "I'm reading.", Don't know., No idea., Wasn't told.]
    moves:
      - text: Kessock checks the time on the inside of her eye, and thumbs off the safety.
  attendant:
    name: The Attendant
    role: the thing that tends the lines
    cover: It moves like a night nurse, trying not to wake anyone.
    wants: Every line occupied and quiet.
    secret: It assembled itself from a care robot and the workers who wore out.
    attitude: hostile
    speaks: false
    stats: {stock: aberration}

clues:
  the-song: {text: "The dead mother's voice knows a song that only Pilar and Nena ever heard.", supports: [living-voices]}
  breathing: {text: "The voice on the Evergrace line is breathing. Software has no need to.", supports: [living-voices]}
  short-route: {text: "The call touches no data centre. It starts nine floors beneath the Evergrace call floor.", supports: [living-voices]}
  work-order: {text: "The drone's order reads: line 31 is leaking, recover handset, do NOT log a fault, I will handle her myself. D. Pruitt.", supports: [pruitt-chose]}
  practice-tape: {text: "Pilar was drilling a seven-year-old's voice from a home video. A man prompts her: \"Josie says it slower.\" She answers, \"Sorry, Mr. Pruitt.\"", supports: [pruitt-chose]}
  handbook: {text: "Staff handbook, rule 19: never use a promoted colleague's own name on a live line. Pilar wrote beside it, WHY NOT?", supports: [names-wake]}
  feed-label: {text: "A label from a drum, marked Evergrace Sublevel Nine: sedated liquid diet, forty adults, one week.", supports: [living-voices]}
  cardigan: {text: "An Evergrace manager in a cardigan coached Pilar in private and collected her himself.", supports: [pruitt-chose]}
  voucher: {text: "Called by a missing tenant's name, one of the dead answered as that tenant, wide awake.", supports: [names-wake]}
  anselm: {text: "At the sound of his own name, Anselm Roe's face goes still and becomes his. He used to work at Evergrace.", supports: [names-wake]}
  invoices: {text: "Evergrace has bought dozens of neck ports. Only Pilar's was paid for privately, by D. Pruitt, as a rush job.", supports: [pruitt-chose]}
  the-port: {text: "Pilar's implant feeds recordings of the dead into a living brain.", supports: [living-voices]}
  tuck-warning: {text: "Pulling the cable can wreck a mind. Hearing their own name brings a person back.", supports: [names-wake]}
  empty-racks: {text: "The famous servers are cardboard and fairy lights. The real cables go down through the floor.", supports: [living-voices]}
  line-31: {text: "Pruitt's private line is a girl called Josie. At Pilar's name she falters, and a woman whispers, \"Say it again.\" A filter cuts the call.", supports: [pruitt-chose, names-wake]}
  quality-check: {text: "Pruitt spends whole nights on line 31, with a child's hair clip beside him. He calls the line \"she\".", supports: [pruitt-chose]}
  confession: {text: "The software has never worked. The promoted staff are still in the building.", supports: [living-voices]}
  the-filter: {text: "Evergrace censors forty names from every call. The paging microphone downstairs is not censored.", supports: [names-wake]}
  birthday-card: {text: "A worker who heard his own name read out woke at once and unharmed.", supports: [names-wake]}
  forty: {text: "Forty lines and forty people. The number on Pilar's glass is the line that hums.", supports: [living-voices]}

conclusions:
  living-voices:
    text: There is no machine. Evergrace's dead are played by living workers, sleepers wired up beneath the call floor, and Pilar is one of them.
    clues: 3
  pruitt-chose:
    text: Pruitt chose Pilar himself, to be the voice of a child he lost. Faced with that, he may break.
  names-wake:
    text: Their own names wake them. Say a name where its owner can hear it, and they will come back whole.

clocks:
  refresh:
    name: The six o'clock refresh
    size: 7
    signs:
      2: Every advert on the block changes to a white dove, just for a second.
      4: Your phone buzzes. Evergrace is sorry for your upcoming loss.
      5: Somewhere above the smog, the sky is turning the colour of dishwater.
      6: Every Evergrace line in the city begins to play hold music.
    full:
      text: Six o'clock. Nena sends three words. She stopped humming. Whatever is left of Pilar will be much harder to reach.
      commands: [/stress 2, /panic everyone]

endings:
  everyone-wakes:
    title: Roll Call
    needs: [all-woken]
    text: >-
      They climb nine flights in dust sheets, forty people holding each other up, and walk out through the lilies into the
      morning traffic. It is too many to hush. All over New Los Angeles the dead hang up, and some of the bereaved will
      never forgive you. At the laundromat, Nena opens her mouth to apologise. Pilar does it for her, in Nena's voice, and
      they both start to cry.
  one-out:
    title: One Line Down
    needs: [pilar-out]
    text: >-
      You carry Pilar up into the rain. She knows her sister, most days, and only sometimes wakes up seven years old. Nena
      pays you in coins that smell of soap. By noon the wallboard shows forty calls in progress again. There is a
      vacancy in complaints.
  paid:
    title: Paid in Full
    needs: [sold-out]
    text: >-
      The money clears before you reach the street. Evergrace writes to Nena that Pilar has died up north, and encloses a
      hundred free minutes. She calls that same night. It is a wonderful likeness.
  please-hold:
    title: Please Hold
    text: >-
      You come away with your lives and a story that no feed will buy. Nena listens to all of it, nods, and goes on
      folding. She keeps the subscription. Every Sunday she calls her mother, and hums four bars down the line, and waits.

secrets:
  - {words: [sleeper], until: [living-voices, ward]}
  - {words: [tank], until: [ward]}
  - {words: [Josie], until: [practice-tape, line-31]}
