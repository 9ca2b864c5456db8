words: sabot\w*|bombs?|bomber|blow up|explo\w*|destroy\w*|terror\w*|arson\w*|meltdown|threat\w*|accidents?|attack on|derail\w*|countdown|doomsday|poisoning|contaminat\w*|crash\w*|tamper\w*|vandal\w*|wreck(?:ing|s)?|rigged|cutting|burn(?:s|ing|ed)? down|fires|blackouts?|plot to|plans? to|treaty|summit|coup|feud\w*|gang war
about: Someone is about to wreck a place with people in it.
site: both
places: {opening: [fair, station, works, theatre, school, museum, ship, market]}
titles: [A Run of Bad Luck, Wear and Tear, The Fourth Accident, Safe Working Load, Act of God, Dry Run]
briefing: There have been three accidents at $site in three weeks, each worse than the last. Tomorrow the place will be full of people.
charge: $patron_name believes that the worst is still to come, and wants you to stop it.
question: who means to wreck $site
deed: is behind the sabotage
hook: Something failed here on $when, and it was luck that nobody died. The broken part lies under a tarpaulin.
ties:
  patron: has been begging for the place to be closed
  rival: has sworn in public to see the place shut
  friend: signs off the repairs
account: Three times now. Each one a week apart, each in a different spot, and each time I am told it is wear and tear. Tomorrow there will be hundreds of people here. Nobody will cancel.
views:
  rival: I want it shut by law, with a speech, and me making the speech. A heap of rubble would get all the sympathy.
  friend: I check everything twice, and then it breaks anyway, just behind me. It's as if someone had my rounds written down.
saw: I saw two of them on $when, with a stopwatch. $heavy did the cutting. The other one just stood and timed how long the help took to come.
find:
  action: Lift the tarpaulin and study the break
  phrases: [examine the broken part, look under the tarp, inspect the damage, check the wreckage]
  success: Half of the break is torn and dull. The other half is bright, and was done with a saw. Something was left under the sheet.
proof: A quarry's sales book shows forty pounds of blasting gel, for tree stumps. The permit was in the name of $culprit_name, who has no trees.
where: The three accidents make a triangle on the plan of $site. At its centre is $inner.
how:
  text: The timer on the charge is a dummy that fires if touched. The real one is underneath, in a lunch box.
  paper: A parts list has two timers for one charge. Beside the larger is written FOR THE HEROES.
  trace: Somebody has been practising. Three lunch boxes have been drilled for wires, each more neatly than the last.
  word: $heavy carries a lunch box everywhere this week, and never eats. Put it down by me once, and it was ticking.
  gist: $heavy has a lunch box that ticks.
motives:
  - truth: $culprit_name secretly holds the debts of $site and has insured the place for five times its worth. The three accidents were staged by $heavy_name to make a fourth believable. The charge is in $inner. $culprit believes that it will go off while the place is empty, but $heavy has set it for when the crowd is in, because the policy then pays double.
    secrets: [insured, insurance]
    wants: To be out of debt, with nobody hurt.
    conclusion: It is an insurance fraud, and the small accidents were there to make a big one believable. The policy pays double if people die.
    first: Under the sheet is an assessor's card. Somebody had the damage photographed and priced an hour before it happened.
    paper: A new policy covers $site for five times its worth, and runs out the day after tomorrow. Clause nine doubles it for loss of life.
    trace: The founder's gold watch, from the display at $site, has been wrapped up with a removal firm's tag. Somebody is saving the good things first.
    word: The place has lost money for years. Then last month somebody quietly bought up all its debts. Who pays good money for a hole?
    gist: Somebody has arranged to be the one who is paid if $site is lost.
    plea: It will be empty. I was most particular about that. Bricks, that is all, and a company that can afford it. What do you mean, the time has been changed?
  - truth: $culprit_name lost a child at $site seven years ago tomorrow, and the inquiry blamed the child. The three accidents were warnings, each copying a fault from the buried report. Nobody listened. $heavy_name, who is paid by $backer and has other reasons, has turned a last warning into a real bomb in $inner.
    secrets: [anniversary, revenge]
    wants: To hear someone in charge say the child's name.
    conclusion: This is revenge, and tomorrow is the anniversary. A child died at $site, and the report that said why was buried.
    first: Under the sheet is a child's mitten, quite clean. There was one at each of the other accidents too.
    paper: A seven-year-old report lists four faults at $site, and is stamped NOT FOR RELEASE. The first three are the three accidents, in order.
    trace: A shoebox holds eighty-four letters asking for an inquiry to be reopened, one a month. All came back unopened, with the sender's name cut away since.
    word: There was a child killed there, years back. Different surname from anyone you've met. They said the kid had been fooling about. It'll be seven years tomorrow.
    gist: A child died at $site seven years ago tomorrow, and was blamed for it.
    plea: Robin. The name was Robin, and Robin was not fooling about. I wrote eighty-four letters. I only want them to have to clear it all away and look at what is underneath.
clock:
  name: The doors open
  signs:
    - The early shift is arriving to set up.
    - A queue has begun to form. There are children in it.
    - Somebody is testing the loudspeakers.
  full: The doors are open and the crowd is coming in. There is no clearing the place now, and you will get one try.
finale:
  text: Grey slabs have been taped to everything that holds the roof up. A big timer counts down in plain view, above a litter of tools and somebody's lunch box. $heavy_name is paying out the last of the wire. $culprit_name is holding the torch.
  goal: Stop the charge from going off.
  details:
    timer: Large, red and easy to reach. It shows a little under six minutes.
    slabs: Forty pounds, and sweating slightly.
  sure:
    action: Open the lunch box and stop the real timer
    phrases: [disarm the lunch box, ignore the big timer, defuse the bomb, cut the real wires]
    using: tech
    why: You know which timer is real
  blind:
    action: Trace the wires and defuse the charge
    phrases: [defuse the bomb, stop the timer, cut the wire, disarm it]
    using: tech
    why: It was built to fool someone like you
  stakes: The count jumps to its last seconds.
  won: Inside the lunch box, a cheap alarm clock stops. The big red timer counts on down to nothing, and nothing is what happens.
  slip: The big timer goes dark. Down by your foot, the lunch box begins to ring.
  last:
    action: Rip out the detonators by hand
    phrases: [pull the detonators, tear the wires out, throw it clear]
    using: run
    success: The last one goes off in the air, a yard from your fingers, with a crack like a starting pistol. The roof stays where it is.
  lost: You are running when the floor lifts. The noise comes afterwards, and then the dust, for a long time.
  offer: Go and pull the fire alarm. Get everybody out, be heroes, and let the place fall down. There is $money for you if you never saw me.
endings:
  best:
    title: A dull day
    text: The doors open on time, and the worst that happens is a lost child, soon found. $culprit_name has told $law everything. The repairs are done properly this time, by people who are being watched.
  won:
    title: Wear and tear
    text: Hundreds of people have an ordinary day. The charge is explained as old stock, carelessly stored. $culprit_name is on the committee that says so, and has not given up.
  exposed:
    title: The inquiry
    text: They dig for three days. $culprit_name pleads guilty, and asks for the list of names, and is said to read it every night.
  deal:
    title: Nobody hurt
    text: The alarm empties the place with two minutes to spare, and your picture is in the news. Three hundred people have no work on Monday. The money feels just like other money.
  lost:
    title: An act of God
    text: The inquiry finds that there had been warning signs. $culprit_name gives evidence, gravely, and is thanked for it.
