# What happens in a scene, whatever the place. Outcomes give words only: rules/prep/scenes.py adds the rest.

# Who leads to whom. `o` is the opening and `f` the finale.
shapes:
  trail: {o: a, a: b, b: c, c: f}
  fork: {o: ab, a: bc, b: ac, c: f}
  hub: {o: abc, a: bc, b: acf, c: abf}
  late fork: {o: a, a: bc, b: cf, c: bf}
  diamond: {o: a, a: bc, b: cd, c: bd, d: f}
  two roads: {o: ab, a: bc, b: ad, c: df, d: cf}
  short cut: {o: a, a: bc, b: c, c: df, d: f}

stakes:
  paper: <You are noticed, and what is there is lost|It takes too long, and you come away with nothing>.
  trace: <You get there, but it hurts and it takes time|It costs you some skin, and some time>.

starts:
  fire:
    words: fire|firebomb|arson|hazard|disaster
    text: $patron_name, the $patron_role, comes to meet you, $patron_tell. Then a bottle arcs out of the dark and bursts, and fire runs across the ground towards you both.
    goal: Deal with the fire
    ways:
      smother:
        action: Beat out the fire
        phrases: [put out the fire, smother the flames, stamp it out, use my coat on it]
        using: force
        why: It has not taken hold yet
        stakes: You are burned, and it draws a crowd.
        success: It dies under your coat. Out in the dark, $vehicle pulls away without lights.
        failure: It takes your eyebrows before it gives up. By then every window in sight has a face in it.
      pull:
        action: Pull $patron clear
        phrases: [save $patron, get out of the way, drag $patron back, dive aside]
        using: dodge
        why: $patron has frozen
        stakes: The fire catches you instead.
        success: You both land hard, a yard beyond the flames, and watch them burn out. "That is new," says $patron.
        failure: $patron gets clear and your sleeve does not. By the time it is out, whoever threw the bottle is long gone.
    passes: The fire burns itself out. Whoever threw it has had all the time in the world to leave.
  ram:
    words: car|crash|chase|vehicle
    text: $patron_name, the $patron_role, comes towards you, $patron_tell. Behind, headlights come on. It is $vehicle, and it is coming straight through everything in its way.
    goal: Survive the welcome
    ways:
      tackle:
        action: Knock $patron out of its path
        phrases: [tackle $patron, jump clear, push $patron aside, dive out of the way]
        using: dodge
        why: You saw it first
        stakes: It clips you as it passes.
        success: The mirror parts your hair. The driver, in no hurry now, looks back to see how it went.
        failure: The wing catches your hip and spins you round. When you get up there is only the smell of tyres.
      block:
        action: Topple something into its path
        phrases: [block the road, throw something at it, stop the car, push something in the way]
        using: force
        why: There is plenty to hand, all of it heavy
        stakes: It all comes back at you.
        success: It swerves, loses a headlight, and limps away. $patron has not moved at all.
        failure: It goes through your barricade and shares the pieces with you. Then it is gone.
    passes: It swerves at the last instant and roars away. That was a message, and the next one will not be.
  cleaners:
    words: cover-up|quiet|talk\w*|social|inquiry|calm
    text: $patron_name, the $patron_role, is arguing, $patron_tell, with two strangers in overalls. They have a paper that says they may clear everything away, and one has started.
    goal: Stop the clean-up
    ways:
      bluff:
        action: Outrank the strangers in overalls
        phrases: [bluff them, say we are in charge, show some ID, tell them the job is cancelled]
        using: lie
        why: Their own paper is a fake
        stakes: They go, but shove past you to report it.
        success: They look at each other, and put it all back. One of them even apologises.
        failure: One walks through you on the way out, and the other takes your picture. At least they have gone.
      eject:
        action: Throw the strangers out
        phrases: [grab them, scare them off, make them leave, take the sack away]
        using: press
        why: They were told that nobody would be here
        stakes: You take a broom handle in the ribs.
        success: They leave so fast that they forget the sack. The paper turns out to be a laundry list with a stamp on it.
        failure: They leave, after a short exchange involving a broom. You hear them calling it in.
    passes: The strangers fill one sack, get a call, and leave. They have missed more than they took.
  mob:
    words: mob|crowd|riot|brawl
    text: A frightened crowd has backed $patron_name, the $patron_role, against a wall. $patron is trying to look calm, $patron_tell. Someone at the back, who is not from here, has started handing out stones.
    goal: Get $patron away from the crowd
    ways:
      calm:
        action: Talk the crowd down
        phrases: [calm them, make a speech, reason with them, tell everyone to go home]
        using: charm
        why: They are more scared than angry
        stakes: The first stone is yours.
        success: One stone drops, and then the rest. The stranger at the back has already gone.
        failure: A stone splits your eyebrow. The sight of blood shames them, and they drift off, talking about you.
      wade:
        action: Shoulder through and bring $patron out
        phrases: [push through the crowd, grab $patron, shield $patron, force my way in]
        using: force
        why: Nobody wants to be first to hit you
        stakes: Somebody gets over that.
        success: They part. With nobody to shout at, they remember that it is late.
        failure: You get $patron out, and collect several boots on the way. The crowd goes off to tell the story.
    passes: A siren, far off, scatters the crowd. $patron slides down the wall and sits for a while.
  shot:
    words: sniper|shoot\w*|shot|ambush|fight|combat
    text: $patron_name, the $patron_role, starts to greet you, $patron_tell. The lamp overhead bursts. A moment later you hear the shot, and the second one is lower.
    goal: Get out of the line of fire
    ways:
      cover:
        action: Get everyone behind $cover
        phrases: [take cover, get down, duck, pull $patron to safety]
        using: dodge
        why: It is only a few steps
        stakes: A splinter or a ricochet finds you.
        success: Three more shots, evenly spaced, all a little high. Then $vehicle starts up and drives off.
        failure: Something hot opens your arm. You lie still for a long time after the shooting stops.
      flank:
        action: Work round behind the shooter
        phrases: [sneak up on the sniper, go after the gunman, circle round, find the shooter]
        using: sneak
        why: The broken lamp has left it dark
        stakes: You are seen on the way.
        success: The shooter hears you at the last moment and bolts, leaving a warm patch and a flask of tea.
        failure: A bullet fills your face with grit. When you reach the spot, it is empty.
    passes: The shooting stops. It was meant to frighten, and it has cost you time.

# A middle scene's two `ways` both win its written clue, and either settles the matter.
kinds:
  inquiry:
    words: inquiry|investigat\w*|interview|talk\w*|quiet|social|search|calm|conversation
    notes: A quiet scene. Let them look round and talk.
  chase:
    words: chase|pursuit|race
    text: Someone in a courier's jacket sees you, stuffs a packet inside it, and runs.
    goal: Catch the courier
    notes: The courier works for $heavy, was sent to clear this place of papers, and knows nothing.
    ways:
      run:
        action: Run the courier down
        phrases: [chase the courier, run after them, give chase, tackle the runner]
        using: run
        why: The way goes $route
        stakes: You take a fall, and the packet is gone.
        success: The chase goes $route. You get a fist in the jacket, and the courier leaves it with you and keeps going.
        failure: The chase goes $route, and you do not, quite. From the ground you hear a motorcycle start.
      cut-off:
        action: Guess the route and cut the courier off
        phrases: [head them off, take a short cut, wait at the exit, get ahead of them]
        using: search
        why: There are only two ways out
        stakes: You pick the wrong one, at speed.
        success: You are waiting behind $cover when the courier comes by, looking backwards. The packet skids to your feet.
        failure: It was the other way. You find that out by running into a locked gate.
    passes: A motorcycle starts up outside, and fades. The courier is gone, and so is the packet.
  fight:
    words: fight|combat|ambush|battle|brawl|shoot-?out|gunfight
    text: Then $goons_here out from behind $cover. "You've been asking questions."
    goal: Get past the ambush
    notes: They were sent by $heavy to hurt, not to kill, and carry papers that they were told to burn. The fight is a choice.
    ways:
      fight:
        action: Fight your way out
        phrases: [attack them, hit first, fight, take them down]
        fight: true
        success: It is over. In a coat pocket is something that they were told to burn, and had not got round to.
        failure: It ends with a boot on your neck and some advice about going home. Then they leave.
      face-down:
        action: Convince them that they have been set up
        phrases: [bluff them, talk them out of it, say the police are coming, scare them off]
        using: lie
        difficulty: hard
        risk: serious
        why: They have not been paid yet
        stakes: They give you the beating that they came to give.
        success: There is a pause for thought. "We were never here," you are told, and handed something as a peace offering.
        failure: They listen to the end, politely, and then do what they came for, and go.
    passes: A whistle blows somewhere. The ambush thinks better of it and backs away, to try again later.
  sneak:
    words: sneak\w*|stealth\w*|infiltrat\w*|break-?in|heist
    text: A guard who does not belong here has been posted outside $back, where a light is burning.
    goal: Get into $back unseen
    notes: $heavy has been using $back as an office, and is out.
    ways:
      slip:
        action: Slip past the guard into $back
        phrases: [sneak in, creep past the guard, find another way in, get in unseen]
        using: sneak
        why: You can get most of the way behind $cover
        stakes: You are thrown out, and the room is cleared.
        success: A camp bed, a kettle, and one thing left out on the table. You are gone before the kettle boils.
        failure: A torch finds you halfway. You leave by the quickest route, head first, and the guard leaves with a box.
      relieve:
        action: Pose as the guard's relief
        phrases: [bluff the guard, say $heavy sent me, pretend to be the next shift, distract the guard]
        using: lie
        why: The guard has been on for eleven hours
        stakes: There is a password.
        success: The guard is gone before you finish the sentence. You have the room to yourself, and its paperwork.
        failure: There is a password, and a truncheon for people who do not know it. The room is emptied while you recover.
    passes: The light goes out. The guard comes away with a box under one arm, and drives off.
  hazard:
    words: hazard|disaster|danger\w*|rescue|trap|collapse|accident|fire|flood
    text: Then $peril. A bystander is caught underneath, beside a satchel that is spilling papers.
    goal: Get the bystander out
    notes: $heavy rigged this for the bystander, a clerk who had copied something and meant to sell it.
    ways:
      lift:
        action: Heave the wreckage off the bystander
        phrases: [lift it, pull them out, help the bystander, dig them free]
        using: force
        risk: serious
        why: It is still moving
        stakes: It comes down on you, and the papers are lost.
        success: The bystander crawls out, and pushes one sheet into your hand. "It's this they wanted. I don't, any more."
        failure: You hold it just long enough, and then it has you. The bystander lives, and runs. The papers are pulp.
      rig:
        action: Rig a lever before the rest comes down
        phrases: [use a lever, prop it up, find a clever way, make it safe]
        using: tech
        why: There is one right place to push
        stakes: It slips, and the papers are lost.
        success: It lifts like a lid. The bystander thanks you, gives you the only page that matters, and leaves town.
        failure: The lever kicks you in the chest. The bystander wriggles out, and the rest comes down on the satchel.
    passes: Other hands drag the bystander clear. Nobody saves the satchel.
  stakeout:
    words: stake-?out|surveil\w*|watch\w*|tail\w*|shadow\w*|eavesdrop\w*
    text: Across the way, a stranger with a folded newspaper is waiting for someone, and has not noticed you yet.
    goal: See what changes hands
    notes: This is where $heavy collects instructions. The stranger is a cut-out and knows no names.
    ways:
      watch:
        action: Watch the handover from behind $cover
        phrases: [keep watch, stake it out, hide and wait, observe the stranger]
        using: sneak
        why: It means keeping still for a long time
        stakes: You are spotted, and jumped from behind.
        success: The newspaper is left on a ledge. You have a full minute with what is inside before anyone comes for it.
        failure: The stranger had a friend watching the watchers. When your head clears, both have gone.
      contact:
        action: Walk up as if you were the contact
        phrases: [pretend to be the contact, approach the stranger, ask for the newspaper, bluff]
        using: lie
        why: They have never met
        stakes: The stranger has a cosh in the newspaper.
        success: You remark on the weather. It must be close enough, for you are handed the newspaper and told that you are late.
        failure: You remark on the weather. It is the wrong weather, and the newspaper has a cosh in it.
    passes: The stranger checks the time, drops the newspaper down a drain, and walks away.

notes:
  warning: Start in the middle of it. $heavy arranged this to scare $patron off.
  staged: Start in the middle of it. $patron had $heavy stage this, to look like a victim, and sent for the party because it would have looked odd not to.
  culprit: $host is the culprit. Show the habit ($host_tell) once, lightly, and let the alibi stand.
  liar: $host lies about $when for reasons of no importance, and has noticed something about the motive.
  honest: $host tells the truth, and can break $culprit's alibi if asked about that night.
  witness: $host denies everything until won over, leaned on, or shown the written clue from this scene.
  willing: $host saw a good deal, and only needs to be asked.
  onward: The way on needs no roll.

story:
  subject: The name you are given is $subject_name.
  again: You and $patron have been through something together already.
  thread: And there is unfinished business.
  kept: $patron keeps a promise too, and there is news at last of $thread_subject.
  tell: $culprit is the one seen $culprit_tell. $liar_name also lies about $when, but is innocent.
  who: $culprit_name, the $culprit_role, $deed.

leads:
  host: $host_name, the $host_role, $host_tie, and <can be found at|is spending tonight at|has been seen going into> $place.
  witness: <Somebody at $place saw something on $when, and has been off their food since|$host_name, the $host_role at $place, has been jumpy ever since $when>.
  nobody: <$vehicle has been parked at $place three nights running|$heavy_name has been seen at $place, at odd hours, carrying things in>.
payment: A wage sheet for $heavy_name and $goons is drawn on a private account. The holder's occupation is given as $culprit_role.

complications:
  - $vehicle slows as it passes, and somebody inside writes something down.
  - $law turn up, ask who you are, and take a long time over the spelling.
  - A child hands you a note and runs off. It says GO HOME, and has your names on it.
  - Somebody has let down your tyres, neatly, and left the valve caps in a row.
  - A call comes for you, here, where nobody knows you are. There is only breathing, and then a click.
  - One of $goons is across the way, eating something and making no effort to hide.

showdown:
  accuse:
    action: Lay out the case against $culprit
    phrases: [accuse $culprit, present the evidence, make $culprit confess, say we know everything]
    using: press
    why: You have the facts, and $culprit knows it
    stakes: $culprit admits nothing, and will get away with it.
    success: You go through it point by point. At the third, $culprit starts correcting the details, and by then there is no taking it back.
    failure: $culprit listens to the end. "And who will you tell?"
  reason:
    action: Tell $culprit that you know why
    phrases: [reason with $culprit, appeal to $culprit, talk $culprit down, say I understand]
    using: charm
    why: Nobody has ever said it aloud
    stakes: $heavy ends the conversation.
    success: $culprit's shoulders come down. "Wait," $culprit tells $heavy, and it is the first order in days that has sounded like a decision. You have room to work.
    failure: For a moment it nearly lands. Then $heavy hits you, to save everyone the embarrassment.
  outflank:
    action: Draw $heavy off and double back
    phrases: [create a distraction, sneak round, lure $heavy away, slip past]
    using: sneak
    why: $heavy has done this before
    stakes: $heavy is waiting where you come out.
    success: $heavy goes after the noise, and you drop a bar across the door. You have room to work.
    failure: $heavy is waiting where you come out. Whatever you do now, you will do it hurt and in a hurry.
  fight:
    action: Fight $heavy
    phrases: [attack $heavy, take $heavy down, charge, open fire]
    success: $heavy is finished, and $culprit has backed against the wall. You have room to work.
    failure: $heavy leaves you on the floor and goes back to the job. There is time for one try, if you can stand.
  slay:
    action: Fight $creature
    phrases: [kill it, attack the creature, put it down, shoot it]
  deal:
    action: Take $culprit's offer, and end the mission
    phrases: [accept the deal, take the money, agree, shake on it]
    success: $culprit breathes out. Nobody offers to shake hands.
  last:
    why: It is now or never
    stakes: You are badly hurt, and it is for nothing.
  complications:
    - $heavy says, without turning round, that it is time.
    - Headlights sweep across the roof. More of $goons have arrived outside.
  retreat:
    action: Get clear while you can
    phrases: [run, get out, give up, save ourselves]
  notes: Two steps. First they deal with $heavy, which if it goes well earns a second chance later. Then they go for what they came for, which is far easier if they have worked out how. Naming $culprit to any effect takes the conclusion about who did it.
