words: stolen|stole|steal(?:s|ing)|theft|thie(?:f|ves)|robbed|robbery|recover\w*|hijack\w*|smuggl\w*|get (?:it )?back|looted|swapped|burglars?|burglary|pickpocket\w*|forger\w*|fake|black market|auction|shipment|treasure
about: Something has been stolen, and must be got back before it is sold.
thing: true
otherwise: escort
places: {opening: [museum, laboratory, office, house, church, casino, servers, dig, school]}
titles: [Sold as Seen, An Inside Job, The Clean Square, Finders Keepers, No Sign of Entry, Cash on Delivery]
briefing: On $when, somebody took $thing from $site without breaking a single lock.
charge: $patron_name wants you to recover $thing before the sale, which is tonight.
question: who took $thing
deed: arranged the theft of $thing
hook: A clean square in the dust shows where they kept $thing. The glass from the broken lock-box is all on the wrong side.
ties:
  patron: was answerable for $thing
  rival: tried twice to buy $thing
  friend: held the only spare key
account: Everything was in order at ten. At six there was a square in the dust. Three of us knew where to look, and I would have trusted the other two with my life. Well. One of them.
views:
  rival: I made two honest offers and was laughed at twice. If I had stolen $thing I would be at home now, gloating. Do I look as if I am gloating?
  friend: My key never left me. Except at the baths, and when I sleep, and there was a lunch where I took my jacket off. Oh dear. It leaves me quite a lot.
saw: I saw it go out, in a grey case, into $vehicle. $heavy did the carrying. Someone else held the door, and locked up after.
find:
  action: Look over the broken lock-box
  phrases: [examine the glass, check the lock, study where it was kept, inspect the scene]
  success: It was opened with a key, and smashed afterwards for show. Something has slid down behind it.
proof: A locksmith's bill is for one key, cut from a wax mould, no questions. It was charged, from sheer habit, to the account of $culprit_name.
where: A private sale has been called for tonight at $lair. One lot, cash only.
how:
  text: There will be three grey cases at the sale, and two are rigged decoys. The real one has a mended handle.
  paper: An order covers three identical grey cases, and two flash charges with tilt switches.
  trace: A snapped case handle lies with a roll of black tape. Whatever broke it was heavier than a decoy needs to be.
  word: $heavy dropped it on the step and the handle came off. Taped it up, swearing the whole time. They had two more cases just the same, and carried those like eggs.
  gist: Of three cases, only the one with a taped handle was handled roughly.
motives:
  - truth: $culprit_name is being blackmailed by $backer over a death that was hushed up long ago, and the price is $thing. $culprit copied the key and hired $heavy_name to do the lifting. The sale at $lair tonight is a show, to hide who the buyer is. $culprit will be paid with one envelope of photographs.
    secrets: [blackmail, blackmailed]
    wants: The envelope, and one night's sleep.
    conclusion: The thief is not doing it for money. This is blackmail by $backer, and the price is $thing.
    first: Behind the box is half a photograph of a wrecked car. On the back is written WE HAVE THE OTHER HALF. YOU HAVE UNTIL FRIDAY.
    paper: The terms of the sale are already written. The winner will be $backer, and the price is ONE ENVELOPE, SEALED.
    trace: A biscuit tin is full of pawn tickets. Somebody has been selling everything they own, a little each month, for years.
    word: Someone in our little circle gets a plain envelope on the first of the month. I've seen them in the bin, torn very small. I never saw whose.
    gist: Someone close to the theft has been getting monthly demands.
    plea: It was raining and I did not see the bicycle. That was nineteen years ago, and I have paid for it every month since. They said this would be the last time. They did say that.
  - truth: $culprit_name sold $thing to $backer a year ago and left a forgery in place. An expert was due to look next week, so $culprit had $heavy_name steal the fake. Now the real article has come back on the market at $lair, and $culprit means to switch the two, and sell it a second time.
    secrets: [forgery, forger]
    wants: To be rich, and above all to be thought clever.
    conclusion: What was stolen on $when was a forgery, taken before an expert could see it. The real theft was a year ago, and the real goods change hands tonight.
    first: Behind the box is a letter. An outside expert will call next week to examine $thing. It has been crumpled up and smoothed out many times.
    paper: A craftsman's invoice, a year old, is for one exact copy, aged by hand. The measurements are those of $thing.
    trace: A chip has broken off what was stolen. Under a very good finish, it is plaster and lead shot.
    word: About a year ago they stopped letting anyone close. A rope went up, and the lights were turned down. For preservation, we were told.
    gist: Nobody has had a close look at $thing for a year.
    plea: A whole year they all stood and admired it. Plaster! And it gave them just as much pleasure. So tell me, who exactly has been robbed?
clock:
  name: The sale
  signs:
    - Strangers with good luggage are arriving in town.
    - The sale has been brought forward by two hours.
    - An engine is being warmed up for a long trip.
  full: The hammer has fallen. The goods are being loaded now, and you will get one try.
finale:
  text: Three grey cases stand on a trestle under one lamp. The bidders keep to the shadows, with their engines running outside. $heavy_name is guarding the table. The auctioneer turns round to see who has come in, and it is $culprit_name.
  goal: Leave with $thing.
  details:
    cases: All the same make. Nobody is leaning on the table.
    bidders: Four, with a bodyguard each. None trusts the others, and all are near a door.
  sure:
    action: Take the case with the mended handle
    phrases: [grab the taped case, take the real one, snatch it and run, lift the case]
    using: sneak
    why: You know which one is safe to lift
  blind:
    action: Pick a case and run for it
    phrases: [grab a case, guess which one, take one and go, snatch the goods]
    using: run
    why: There are three, and they look alike
  stakes: A bidder gets away with the real one.
  won: It is heavy in just the right way. You are through the door before the first bodyguard has found the right pocket.
  slip: A case tips, and the room goes white. When you can see again, a bidder is halfway to the door with the one that matters.
  last:
    action: Run the bidder's car off the road
    phrases: [chase the buyer, go after the car, cut them off]
    using: drive
    success: The car ends up in a ditch with its wheels turning. The case has come through the windscreen and is waiting for you on the verge.
  lost: Tail lights dwindle, turn a corner, and are gone.
  offer: You were hired to look, and you have looked. Say the trail went cold, and there is $money in it. It is only an object. Nobody ever bled for the lack of it.
endings:
  best:
    title: Back in its square
    text: By morning $thing and the clean square in the dust are reunited. $culprit_name is explaining things to $law, at length, and keeps being asked to go back a bit.
  won:
    title: No questions asked
    text: You bring back $thing, and everybody agrees not to ask how. $culprit_name sends a note of congratulation. The new lock has three keys, and you can guess who holds one.
  exposed:
    title: The thief but not the goods
    text: $culprit_name is ruined, and takes it badly. But $backer has $thing now, and you will hear of it again.
  deal:
    title: A cold trail
    text: You report that the trail went cold, and are thanked for trying. The money is all there. Dust slowly fills in the square.
  lost:
    title: Sold
    text: The case crosses two borders by dawn. Somebody has to be blamed, and $culprit_name regretfully suggests $witness_name.
