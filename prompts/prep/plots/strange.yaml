words: strange|weird|haunt\w*|ghosts?|signals?|broadcast\w*|sick\w*|plague|illness|dream\w*|sleep\w*|voices?|cult\w*|memor\w*|glow\w*|backwards|radio|curse\w*|outbreak|virus|hallucinat\w*|whisper\w*|singing|forget\w*|gravity|time loop|woke up|wake up|every night|impossible|frozen in time|shadows?|mirrors?|statues?|doubles?|replaced|possess\w*|madness|anomal\w*|portal|ufos?|lights in
about: Something uncanny is happening, and a hidden machine is the cause. It suits any premise that no other plot does.
explains: true
places: {finale: [laboratory, farm, mine, works, shelter, servers, hospital, docks, polar, woods, tower, ship, capsules, house]}
titles: [Side Effects, The Hum, Eleven Minutes Past, Within Normal Limits, Interference, No Cause for Alarm]
briefing: <Since $when, people near $site have been stopping dead in the street, all at once, and all facing the same way|Everyone who sleeps near $site has had the same dream since $when, and last night it had you in it|Since $when, nobody near $site has been able to sleep, and they have begun to say the same things at the same time>.
charge: It gets worse every night, at eleven minutes past the hour. $patron_name has asked you to find the cause.
question: what is causing all this
deed: is the cause of it all
hook: It began here, and it is strongest here. There is a hum that you feel in your teeth. Someone has left a notebook, tied to a post with string.
ties:
  patron: noticed it first
  rival: has been loudly insisting that nothing is wrong
  friend: has been looking after the people worst affected
account: It started on $when. It comes at eleven minutes past the hour, and each time it reaches a little further. The lights dip just before. I told $law, and they asked whether I had been getting enough rest.
views:
  rival: Nothing is happening. It is nerves, and gossip, and it is ruining trade. That? That is a nosebleed. I have always had them. Hourly.
  friend: I have fourteen people on camp beds, and they all turn over at the same moment. They are not getting worse, exactly. They are getting more alike.
saw: I saw them bring it in, in pieces, in $vehicle. $heavy did the lifting. Someone else walked alongside with one hand on it, the way you would with a horse.
find:
  action: Read the notebook on the string
  phrases: [look at the notebook, read the log, check the notes, pick up the book]
  success: The neighbours have been keeping a log, in a dozen hands. Somebody has tucked something between the pages.
proof: A power bill for an empty building is forty times what it should be. It has been paid, promptly, by $culprit_name.
where: Draw a ring round everywhere that it has been felt. The centre is $lair.
how:
  text: Cutting the power would make the machine let go of everything at once. It has to be wound down by the brass wheel, in the lull after a pulse.
  paper: A page from a manual says NEVER CUT THE SUPPLY UNDER LOAD. REDUCE BY HANDWHEEL BETWEEN PULSES. It is scorched along one edge.
  trace: A main switch has been thrown away, melted into a lump. With it are a pair of gloves, worn through and stained by brass.
  word: $heavy pulled the plug on it once. That was the night all the windows broke. Now they do it with a wheel, slowly, just after it's gone off.
  gist: Pulling the plug broke every window. A wheel works better.
motives:
  - truth: $culprit_name is running $apparatus at $lair as a field trial for $backer, with the whole district as the sample. Everything in the briefing is an effect that is being measured. $heavy_name guards the machine and collects the readings. At dawn it goes to full power, to find the level at which the effects are permanent.
    secrets: [field trial, control group]
    wants: A clean set of results, and a post somewhere better.
    conclusion: It is no accident. This is a field trial for $backer, and the last step is to make the effects permanent.
    first: A printed form has been dropped among the pages. It has a box to tick for everything that has happened so far, and three more boxes below.
    paper: A schedule gives a dose for each night since $when. Tomorrow's is ten times the last, and the column for RECOVERY has been struck out.
    trace: A small meter, numbered 31 of 60, is still taking readings. It was hidden here a week before anything began.
    word: Some nice people came round with a survey last month. How did we sleep, had we any family who'd miss us. They skipped the other side of the river altogether.
    gist: The district was surveyed just before it began.
    plea: Somebody was going to do it, somewhere. I thought, better here, where I can keep an eye on them. I live here too, you know. I have had the headaches like everyone else.
  - truth: $culprit_name stole $apparatus from $backer and has it running at $lair, because at each pulse a dead spouse seems to speak for a few seconds. Everything in the briefing is the overspill. $heavy_name was sent to fetch it back, and has stayed to see what it can do. At dawn $culprit will turn it all the way up.
    secrets: [widowed, seance]
    wants: One whole conversation.
    conclusion: The harm is only overspill. Somebody widowed is using $apparatus as a seance, and means to turn it all the way up.
    first: A slip of paper has one side of a conversation on it, a few words to each hour. It ends I CAN NEARLY HEAR YOU. I WILL MAKE IT LOUDER.
    paper: A notice from $backer reports the loss of $apparatus. It warns that users may believe they hear the dead, and will not want to stop.
    trace: A box holds someone's clothes, two years out of fashion, freshly washed and pressed. They are being got ready to be worn.
    word: When it comes, right at the peak, there's a voice in it. Always the same one. It's asking someone whether they remembered to eat.
    gist: There is one voice inside the hum, and it is talking to somebody it loves.
    plea: Four seconds an hour. Do you know what I would do for five? We had quarrelled, that morning. I have got as far as I am, and I only need long enough for sorry.
clock:
  name: The hum rises
  signs:
    - Every dog in the district starts barking and stops together.
    - Glass creeps across tables. You can hear it now without trying.
    - You lose a few seconds and find that you have turned to face the same way as everyone else.
  full: The pulses have run together into one long note. You will get one try.
finale:
  text: In the middle stands $apparatus, wrapped in cables and furred with frost. Dust hangs round it in rings. It has a big red switch and a small brass wheel. $heavy_name is wearing ear defenders. $culprit_name is not, and has one hand on the dial.
  goal: Shut the machine down.
  details:
    dial: It goes up to ten, and stands at three. All of this has been three.
    cables: As thick as your arm, and twitching.
  sure:
    action: Wind the brass wheel down between pulses
    phrases: [turn the wheel, wait for the lull, shut it down slowly, use the handwheel]
    using: tech
    why: You know how it is done
  blind:
    action: Work out how to shut it off
    phrases: [turn it off, pull the switch, stop the machine, cut the power]
    using: study
    why: It is hard to think, this close
  stakes: It runs away to full power.
  won: The note sinks, through your teeth and your ribs and the soles of your feet, and is gone. The rings of dust fall to the floor. Far off, one dog barks, by itself.
  slip: Something inside it lets go. The dial begins to turn on its own, past four, past five.
  last:
    action: Wade in and tear out its core
    phrases: [smash the machine, rip the cables out, break it]
    using: force
    success: It comes out like a tooth. You wake on the floor in a silence so complete that you can hear the frost melting.
  lost: The dial reaches ten. You remember very little of getting out, and you remember it in someone else's voice.
  offer: Give me until sunrise. Then I will take it far away, to somewhere with hardly any people. There is $money in the drawer. You would have solved it, as far as anyone here could tell.
endings:
  best:
    title: Twelve minutes past
    text: At eleven minutes past the hour the whole district holds its breath. Then it is twelve minutes past. $culprit_name makes a full statement, and the machine goes into deep water in several pieces.
  won:
    title: No cause found
    text: It stops, and within a week people are saying that it was never as bad as all that. $culprit_name has gone, and so have the drawings.
  exposed:
    title: Lasting effects
    text: The machine burns itself out, too late. $culprit_name is taken away, and the district is fenced off. The people inside say that they are quite happy. They say it together.
  deal:
    title: Somewhere else
    text: It stops at sunrise, and you are thanked. In the autumn there is a small item in the news about a village a long way off, with hardly any people.
  lost:
    title: Within normal limits
    text: An official report finds nothing outside normal limits. The district has become very quiet and orderly. Sometimes, at eleven minutes past, you notice which way you are facing.
