words: escort\w*|protect\w*|defect\w*|bodyguard\w*|extract\w*|safe passage|smuggle \w+ out|across the border|testify|witness|assassinat(?:e|ion)|keep \w+ alive|on the run|whistleblower|get [\w. ]{1,30} (?:out|to safety)|guard (?:the|a|an)|smuggle [\w. ]{1,30} (?:out|across|into)|deliver \w+ safely|asylum|refugee|fugitive|hitm[ae]n|bounty|to safety
about: Someone must be kept alive and got away, and their route has been betrayed.
subject: along
otherwise: heist
destinations: [airfield, docks, embassy]
places: {finale: [airfield, farm, docks, woods], opening: [hotel, church, bar, capsules, shelter, house, museum]}
titles: [Safe Conduct, One Passenger, The Long Way Round, Hand Luggage, Last Call, Excess Baggage]
briefing: $subject_name, the $subject_role, knows something worth killing for, and has been hiding at $site since $when.
charge: $patron_name has arranged a way out for $subject at dawn. Two hiding places have been blown already.
question: who is giving $subject away
deed: has been giving away $subject's every move
hook: $subject_name sits on a suitcase, away from the light, with a bullet hole through the brim of a borrowed hat.
ties:
  patron: arranged the escape
  rival: has the travel papers and wants more money for them
  friend: hid $subject last and knows the route
account: Two safe houses in four days, and both times they came within the hour. Only three of us knew. You need the papers from one and the route from another, and I am sorry, but you will have to take $subject along.
views:
  rival: I said a price for papers. I did not say a price for papers while being shot at. If I wanted $subject caught, I would simply spell the name wrong.
  friend: They came through my kitchen window. $subject had been with me forty minutes. I had not even told the cat.
saw: Somebody uses the back line here, always just after your friend has moved. Ten seconds, an address, no hello. Then $heavy goes by in $vehicle.
find:
  action: Ask to see inside $subject's suitcase
  phrases: [open the suitcase, search the luggage, check the bag for bugs, see what $subject is carrying]
  success: $subject hesitates, then thumbs the catches. Two shirts, a toothbrush, and the thing that all this is about.
proof: A list of calls shows two to $heavy_name, each a minute after $subject changed hiding places. Both came from the private line of $culprit_name.
where: The way out is from $lair, at first light. The pilot will wait five minutes.
how:
  text: A marksman covers the front way to the pick-up. A drain runs under the whole field of fire, and comes up beside it.
  paper: A range card gives the distance to every yard of open ground at $lair. One dotted line is marked DRAIN, NO SHOT.
  trace: Spent rifle rounds are wrapped in a photograph of the pick-up. A line of weeds across it is marked PIPE, CHECK THIS.
  word: If it's $lair you want, don't go over the top. We used to get in by the drain, as kids. Comes up right in the middle.
  gist: Children used to get into $lair by a drain.
motives:
  - truth: $subject carries a list of the people whom $backer has planted in ordinary lives, in a cipher not yet broken. $culprit_name is one of these sleepers, and has been calling $heavy_name at every move. $culprit has come to love the false life, and will do anything to keep it. The last chance is the pick-up at $lair.
    secrets: [sleeper]
    wants: To go on being the person in the cover story.
    conclusion: $subject is carrying a list of sleepers planted by $backer, and one of the people helping is on it.
    first: A hymn book has been pricked with a pin under certain letters. $subject has worked out only the heading. PLACED, AND WAITING.
    paper: A birth record and a death record are for the same infant, fifty years ago. Somebody has been using the first. The name has been razored out.
    trace: A tin, buried for twenty years and dug up this week, holds foreign money, a code pad and a pill.
    word: You know, one of our little group has no childhood. No school friends, no old photographs. I noticed at a party once, and then I forgot who.
    gist: One of the helpers has no past.
    plea: They put me here twenty-two years ago and never called. I thought they had lost the file. I have a garden. I have godchildren. And then along comes $subject, with a list.
  - truth: $subject is going to testify against $backer, who have taken $culprit_name's daughter as a hostage. Each address given to $heavy_name buys her another day. $culprit has been passing them on a few minutes late, hoping to save both. At $lair there is no more room to be late.
    secrets: [hostage]
    wants: A daughter back, at any price, and to be stopped.
    conclusion: The traitor is not being paid. $backer holds a hostage, and the warnings have been sent late on purpose.
    first: Forty pages of sworn evidence against $backer. Tucked in them is an unsigned note, pushed under the door before the last raid. LEAVE NOW. FORGIVE ME.
    paper: A school's register shows one girl absent since $when. The sick note is in the handwriting of $heavy_name.
    trace: A padded envelope holds a plait of hair, tied with a school ribbon, and a card. ONE ADDRESS A DAY.
    word: Both times they came just too late. Ten minutes, both times. People like that are never late, unless someone is making them.
    gist: Whoever tips them off is giving $subject a head start.
    plea: She is eleven. They let me hear her breathe. I gave you ten minutes every time, I counted them out by the clock. What would you have done? Tell me, and I will do it.
clock:
  name: The pursuit closes in
  signs:
    - $vehicle has been behind you for three turnings.
    - $subject's picture is being shown round.
    - The roads out are being closed one by one.
  full: They are at the pick-up ahead of you, in strength. You will get one try.
finale:
  text: Beyond it lie eighty yards of open ground, and then a small aircraft with its engine turning. Something glints on a roof. $heavy_name steps out to block the way. Then so does $culprit_name, who was not supposed to be here, and says, "Just send $subject across. Please."
  goal: Get $subject aboard.
  details:
    open ground: Flat, wet and well lit. Weeds grow in a straight line across it.
    aircraft: The pilot is holding up five fingers. Now four.
  sure:
    action: Take $subject through the drain
    phrases: [use the drain, go underground, crawl to the plane, sneak $subject across]
    using: sneak
    why: The marksman cannot see into it
  blind:
    action: Run $subject across the open ground
    phrases: [run for the plane, make a dash, cover $subject and go, sprint across]
    using: run
    why: Eighty yards, and no cover
  stakes: $subject is hit, short of the aircraft.
  won: Hands reach down and haul $subject in by the belt. The borrowed hat blows off, and bowls back across the ground to your feet.
  slip: One flat crack. $subject sits down, twenty yards short, looking puzzled. The aircraft begins to roll.
  last:
    action: Carry $subject to the moving aircraft
    phrases: [pick $subject up, drag $subject aboard, run for the door]
    using: force
    success: You heave $subject through the door like a sack of post. A bloody thumb comes up in the window.
  lost: The aircraft lifts, empty. By the time you can raise your head, they have taken $subject and the suitcase away.
  offer: They will settle for the suitcase. $subject flies out with nothing to tell, and lives. You get $money. Everyone goes home, and nothing changes. Is that so bad?
endings:
  best:
    title: Wheels up
    text: $subject talks for nine days, and $backer will be years recovering. $culprit_name has talked too, and it was in time to do some good. A parcel comes for you, with no note. It is a new hat.
  won:
    title: One passenger
    text: $subject is safe, and the story is out. $culprit_name slips away in the noise, and the people who ran the escape line never trust each other again.
  exposed:
    title: The leak is stopped
    text: Nobody hears of $subject again. But $culprit_name is known now, and the next person down the line gets through.
  deal:
    title: Hand luggage
    text: $subject lands with two shirts and a toothbrush, and is of no interest to anyone. It is a long, safe life. You are not forgiven for it.
  lost:
    title: No show
    text: A short notice says that $subject_name died after an illness. $culprit_name is already helping to plan the next escape.
