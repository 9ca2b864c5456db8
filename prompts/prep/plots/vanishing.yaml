words: missing|vanish\w*|disappear\w*|kidnap\w*|abduct\w*|rescue\w*|hostages?|ransom|find|gone silent|never came home|held|not been seen|last seen|n't been seen|bring (?:back|home)|went dark|runaway|ran away|captur\w*|captive|imprisoned|trapped|lost contact|search for|locate|snatched|failed to return|never (?:arrived|returned|came back)
about: Someone is missing, and is being held.
subject: held
otherwise: theft
places: {finale: [laboratory, farm, mine, works, shelter, servers, hospital, docks, polar, woods, tower, ship, capsules, house]}
titles: [Last Seen, The Empty Chair, No Forwarding Address, Back in Ten Minutes, What $subject Knew, A Coat on a Hook]
briefing: $subject_name, the $subject_role, walked out of $site on $when and has not been seen since.
charge: $patron_name has asked you to find $subject, quietly, and before morning.
question: what happened to $subject
deed: had $subject taken
hook: This is where $subject_name was last seen. A coat still hangs where it was left.
ties:
  patron: reported $subject missing
  rival: had a shouting match with $subject the day before
  friend: was the last person $subject called
account: We were to meet on $when. $subject is never late. I waited an hour, and then I found the coat, with the keys still in it. Who leaves without their keys? $law wrote down the name and spelled it wrong.
views:
  rival: Yes, I shouted. $subject had been going through things that were none of $subject's business, mine included. If I made people vanish for that, you would be talking to yourself.
  friend: The call lasted a minute. $subject had found something and wanted to be sure before saying what. I said sleep on it. I keep hearing myself say that.
saw: I saw $subject get into $vehicle. Not dragged. You get in like that when it's someone you know.
find:
  action: Go through $subject's coat
  phrases: [search the coat, check the pockets, look at what was left behind, examine the belongings]
  success: Keys, a glove, half a roll of mints. The lining has been slit and sewn up again, badly.
proof: A note asks $subject to come alone on $when and tell nobody. It was torn from a pad, and the dents of an earlier signature read $culprit_name.
where: Once a day, after dark, somebody carries one hot meal into $lair.
how:
  text: The door that holds $subject is wired to a fire charge. Cut the grey lead first and it is only a door.
  paper: An electrician's sketch shows a door, a battery and a can of fuel. The grey lead is marked SAFE OFF.
  trace: Offcuts of wire are wrapped in a rag that stinks of fuel. The grey pieces have been stripped and rejoined many times, as a switch would be.
  word: That $heavy came back with no eyebrows once. Kept muttering it after, like a prayer. Grey first, then the handle.
  gist: $heavy is afraid of a door, and has a rule for opening it.
motives:
  - truth: $culprit_name has been embezzling for six years through eleven workers who do not exist. $subject noticed, hid the evidence, and made the mistake of offering $culprit a chance to confess. $heavy_name is holding $subject at $lair until the hiding place is given up. Tonight $culprit stops asking.
    secrets: [embezzling, embezzled]
    wants: To get the evidence back, and not to be the one who does the killing.
    conclusion: Somebody has been embezzling through workers who do not exist. $subject hid the proof, and is alive only until it is found.
    first: Sewn into the lining is a list of eleven names. Beside each, $subject has written NO SUCH PERSON.
    paper: A payroll pays eleven people every Friday. All eleven collect their wages at the same box number.
    trace: A bundle of identity cards carries eleven names and one blurred face.
    word: $subject asked me a funny thing. Whether I'd ever actually met anyone from the night crew. And do you know, I never have.
    gist: There is a whole night crew that nobody has ever met.
    plea: I borrowed one wage, once, for one month. Then I needed a second to hide the first. $subject came to warn me, you know. To be kind. I have never hated anyone so much.
  - truth: $subject built part of $apparatus and then refused to finish it. $culprit_name had already sold it to $backer, and spent the money. $heavy_name is holding $subject at $lair to complete the work. $subject has been making careful mistakes for days and has run out of them. The buyer collects tonight and wants no witnesses.
    secrets: [forced labour, buyer]
    wants: To deliver on time, and to be thanked for making $subject rich.
    conclusion: This is forced labour. $subject is being made to finish $apparatus for a buyer, and will not be needed once it works.
    first: Sewn into the lining is one small machined part, with a label. WITHOUT THIS IT IS FURNITURE.
    paper: A contract promises one working unit to $backer by tomorrow. The advance has been paid, and the penalty clause is a single blank line.
    trace: A holdall has $subject's own tools, spare clothes and reading glasses. Somebody packed for a working stay.
    word: $subject had been tinkering at something for a year, happy as a child. Then one day it went under a sheet. Said it did what it was meant to, and that was the trouble.
    gist: $subject abandoned a secret project because it worked.
    plea: I had already taken the money. Do you know what those people do about refunds? All I asked for was one more week of work. I even brought the good pillows.
clock:
  name: $subject's time runs out
  signs:
    - Someone has been asking the price of quicklime.
    - A call goes out to $goons. They are to pack up tonight.
    - $vehicle goes by fast with its back seats taken out.
  full: Word has reached the people holding $subject. They have stopped waiting, and you will get one try.
finale:
  text: At the far end is a steel door with a tray on the floor outside. Someone behind it is tapping, slowly. $heavy_name is splashing fuel up the walls. $culprit_name stands well clear of it, holding a lighter like something borrowed.
  goal: Get $subject out alive.
  details:
    steel door: New hinges in an old frame. Something has been painted over, all round the edge.
    tray: The food is untouched. The fork is missing.
  sure:
    action: Cut the grey lead and open the door
    phrases: [cut the grey wire, disarm the door, free $subject safely, disconnect the battery]
    using: tech
    why: You know which lead it is
  blind:
    action: Break down the steel door
    phrases: [force the door, kick it in, get $subject out, open the door]
    using: force
    why: You do not know what has been done to it
  stakes: The room catches fire with $subject inside.
  won: The door swings out. $subject is standing behind it with a fork, ready to sell life dearly, and takes a moment to lower it.
  slip: Something clicks in the frame. Fire runs round the door and up the wall, and the tapping becomes pounding.
  last:
    action: Go through the fire for $subject
    phrases: [run into the flames, drag $subject out, brave the fire]
    using: endure
    success: You come out with your sleeves alight and $subject over your shoulder, coughing and swearing and alive.
  lost: The heat drives you back a step, then ten. After a while the pounding stops.
  offer: Walk away and I open that door myself, in a week, somewhere far off. $subject lives under another name and never comes home. You get $money. Nobody burns.
endings:
  best:
    title: Home by breakfast
    text: $subject eats three breakfasts and talks through all of them. By noon $culprit_name is in a room with no handle on the inside. The coat is still on its hook when $subject goes back for it, and somebody has mended the lining properly.
  won:
    title: Alive
    text: $subject is alive, and sleeps with a chair under the door handle. It is one shaken word against a respectable one, and $culprit_name has left on a long holiday. A postcard comes, with nothing written on it.
  exposed:
    title: A name on a stone
    text: $culprit_name stands trial and weeps in the right places. It is justice, and people tell you so. Nobody can bring themselves to take the coat down.
  deal:
    title: No forwarding address
    text: The money comes on time. So does one photograph of $subject, thinner, on a street you do not know, holding that day's news. There is never a second.
  lost:
    title: An empty hook
    text: The fire is put down to old wiring. $culprit_name speaks at the memorial, and speaks well, and on the way out stops to shake your hand.
