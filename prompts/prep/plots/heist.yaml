words: heist|steal|rob|break in(?:to)?|infiltrat\w*|burgle|retrieve|raid|vault|sneak into|plant a|break-in|break out|crack the|sneak in|get hold of|exfiltrat\w*|con job|liberate
about: The party must take something from a guarded place, and one of their own side has sold them out.
thing: true
site: finale
places: {finale: [office, museum, laboratory, casino, embassy, servers, house, hospital], opening: [bar, docks, market, hotel, farm, station]}
titles: [Four Minutes, The Third Key, Honour Among, In and Out, A Quiet Withdrawal, The Night Rate]
briefing: Locked away at $lair, under guard, they keep $thing. Tomorrow it will be too late.
charge: $patron_name has put the job together, and you are the ones going in for $thing. The last crew was caught at the door.
question: who sold out the last crew
deed: sold out the last crew, and has sold you too
hook: This is where the last crew met, before they tried for $thing on $when. Their kit bag is still here. They are not.
ties:
  patron: planned the job
  rival: supplied the last crew and was never paid
  friend: drew the floor plans
account: Three good people, and the guards were waiting with the kettle on. It might have been bad luck. Besides me, only two knew the night. You will need both of them, so be polite, and count your fingers after.
views:
  rival: I sold them good kit, on credit, and now it is in an evidence locker. Informing on people who owe you money is no way to run a business.
  friend: My plans were right. I go over them and over them. Somebody moved the guards that night, to just where I had written NO GUARDS.
saw: The night before that crew went in, somebody met $heavy here. In the corner, ten minutes. An envelope went one way and a floor plan went the other.
find:
  action: Unpack the last crew's kit bag
  phrases: [search the bag, look through their gear, check the kit, see what they left]
  success: Rope, gloves, three return tickets. One of them had been doing some reading on the side.
proof: The guards' visitor book for the day before the last job has a name scratched out. Held to the light, it is $culprit_name.
where: The goods leave $lair at dawn. The guard is thinnest now, on the side nearest $inner.
how:
  text: The strongroom's alarm goes deaf for four minutes whenever the power changes over, and the changeover can be forced from the fuse box.
  paper: An engineer's complaint, sent three times, says that the alarm takes four minutes to wake after a power cut. It is stamped NO BUDGET.
  trace: A stopwatch has been stopped at four minutes. Taped to it is a main fuse, with a label. PULL THIS FIRST.
  word: My cousin cleans there. Every time her polisher blows the fuse, all the little red lights go off. She has time for a cigarette.
  gist: A blown fuse puts the alarm out for about as long as a cigarette.
motives:
  - truth: The job is bait. $backer keeps $thing at $lair to draw out and catch everyone able to take such things. $culprit_name was caught first, and stays free by delivering one crew a month to $heavy_name. The goods are real, and so is the way in. You are this month's crew.
    secrets: [bait, quota]
    wants: To fill the quota one last time and be let off.
    conclusion: The whole job is bait, laid by $backer. Somebody on your side has a quota of crews to deliver.
    first: A notebook lists four crews in four months. All went after $thing, and each thought it was the first.
    paper: A budget line at $lair pays for six holding cells. It is larger than the one for the locks.
    trace: A cut-off prisoner's wristband is five months old. The name is gone, but the stamp says RELEASED ON TERMS.
    word: Funny how everybody has heard about $thing. I have had the same hot tip from three directions. Real secrets take more finding.
    gist: Someone is advertising the prize.
    plea: I did nine days in that place. Nine. Then they opened the door and said, bring us someone better. You should be flattered. You are the best I could find.
  - truth: Hidden in the same case as $thing is a ledger of everyone whom $backer has bribed, and $culprit_name is on the first page. $culprit joined the job to be sure that it never succeeds, and tipped off $heavy_name about the last crew. Tonight $culprit means to get there first and let you take the blame.
    secrets: [bribe, bribed]
    wants: To tear out one page.
    conclusion: The case holds more than $thing. It holds the record of every bribe paid by $backer, and someone on your side is in it.
    first: A sketch of the carrying case has been measured twice. It is two inches deeper outside than in.
    paper: An inventory lists $thing AND ACCOUNTS, TO BE KEPT TOGETHER. It adds that the accounts are the more dangerous.
    trace: A money band from $backer is wrapped round a page number and a threat. WE KEEP RECEIPTS.
    word: When the job first came up, one of us said we should take the goods and burn the case. Burn it! I forget who. We had all been drinking.
    gist: Somebody cares more about the case than about what is in it.
    plea: Everybody took it. I took less than most. And they wrote it down, in ink, with the date. What kind of criminal writes it down?
clock:
  name: They are ready for you
  signs:
    - Extra guards are being called in from their beds.
    - Your descriptions are being read out somewhere.
    - An armoured truck has been ordered early.
  full: Every light at $lair comes on. They know that it is tonight, and you will get one try.
finale:
  text: The strongroom door is at the end, under a row of small red lights. Beyond the bars you can see the case that holds $thing. Two chairs have been set out in front of it. $heavy_name is in one. $culprit_name is in the other, and cannot quite look at you.
  goal: Get out with $thing.
  details:
    red lights: One for the door, one for the floor and one for the air.
    strongroom: A fine old lock, with a great deal of new wire round it.
  sure:
    action: Pull the fuse and crack the strongroom
    phrases: [cut the power, use the four minutes, open the vault in the dark, pick the lock]
    using: lock
    why: For four minutes the alarm is deaf
  blind:
    action: Crack the strongroom with the alarm live
    phrases: [open the vault, pick the lock, break in, take the case]
    using: lock
    why: One tremor will set it off
  stakes: The shutters come down.
  won: The last pin lifts. The case is lighter than you expected, and the night air outside is the best you ever tasted.
  slip: Every bell in the building goes off. A steel shutter starts down between you and the case, not very fast.
  last:
    action: Dive under the shutter and back
    phrases: [slide under the door, go for the case, roll under it]
    using: dodge
    success: In, grab, turn, out. The shutter takes the heel off your shoe and is welcome to it.
  lost: The shutter meets the floor. You leave by a window, with nothing but your liberty.
  offer: They need somebody tonight. It does not have to be you. Give them $witness instead, and you walk out with $money. That is how I started.
endings:
  best:
    title: Clean away
    text: You have $thing, and by breakfast everyone in the trade knows what $culprit_name is. With their informant gone, the case against the last crew falls apart. They send a cake, with a file in it, for a joke.
  won:
    title: Short one share
    text: You have $thing. $culprit_name tells the story first, and tells it better, and is already putting together another crew.
  exposed:
    title: Empty-handed
    text: The truck leaves at dawn with $thing aboard. But nobody will ever take a job from $culprit_name again, and there are people walking free who will never know that they owe you.
  deal:
    title: On terms
    text: They collect $witness_name before dawn. You are paid, and driven home. On the first of the month somebody calls, and asks who else you know.
  lost:
    title: Blown
    text: The prize is gone and your faces are on file. $culprit_name has let it be known that somebody on the crew must have talked.
