words: monsters?|creatures?|beasts?|demons?|something (?:is|has|in|under|big|huge)|giant|stalk\w*|mutant\w*|mutilat\w*|werewol\w*|vampires?|dinosaurs?|kaiju|rampag\w*|hunt\w*|prowl\w*|cattle|livestock|robots?|zombies?|eating|aliens?|escaped|wol(?:f|ves)|bears?|tigers?|sharks?|serpents?|spiders?|hounds?|dragons?|crocodiles?|golems?|sheep|something with|lurk\w*|claws?|fangs?|tentacles?|teeth|nest|swarm\w*|on the loose|is loose|maul\w*|savaged|predator|cryptid|howl\w*|footprints
about: Something is loose, and somebody made it what it is.
creature: true
# Said of a creature that the premise names. The setting has words for its own.
shows: [spoor, looks]
spoor: [The marks go higher than you can reach.]
looks: ["There stands $creature, bigger than in the stories, and in worse shape."]
places: {finale: [laboratory, farm, mine, works, shelter, servers, hospital, docks, polar, woods, tower, ship, capsules, house]}
titles: [Feeding Time, What Came Back, Do Not Approach, The Long Leash, Tracks, Answers to Nothing]
briefing: Something came through $site on $when, and went through a wall to leave. It has been back every night since.
charge: $patron_name wants it stopped before a hunting party goes out at dawn and gets itself killed.
question: where $creature came from
deed: is the one who made $creature what it is
hook: Something has been through here, and did not use the door. $spoor A strap is snagged in the wreckage.
ties:
  patron: was the first to raise the alarm
  rival: is getting up the hunting party
  friend: has been telling everyone that it is harmless
account: It comes after dark and it is getting bolder. It has wrecked four places now. But it went straight past a pen of goats to get here, and what sort of animal does that?
views:
  rival: I do not care what it is. I have twenty volunteers and a crate of ammunition, and at dawn we will find out what it was.
  friend: It had me cornered, you know. It looked at me for a good while, and then it moved a chair out of its way. Moved it. Didn't break it.
saw: I saw it before it got out. In the back of $vehicle, chained, with $heavy driving. Somebody was in there with it, talking to it, ever so gently.
find:
  action: Pull the strap from the wreckage
  phrases: [look at the strap, examine the wreckage, search the debris, check what it left]
  success: It is part of a harness, made to measure, and it was not broken. It was worried through, over weeks.
proof: A standing order covers sedatives by the gallon and chain by the yard. Deliveries were to be signed for by $culprit_name only.
where: However far the tracks wander, by dawn they all turn back towards $lair.
how:
  text: It was taught to lie still at three slow knocks. It still will, for anyone with the nerve to stand close and give them.
  paper: A keeper's instructions end in capitals. IF IT GETS UP, KNOCK THREE TIMES, SLOWLY. DO NOT RUN.
  trace: A short iron bar has been worn bright at one end by knocking. The dents in the tin plate tied to it come in threes.
  word: It came right at me once. My knees were going so hard they banged the bin. Bang, bang, bang. And it lay down, like it was bedtime.
  gist: Three bangs once made it lie down.
motives:
  - truth: $culprit_name made $creature at $lair, for $backer, out of a volunteer who was told that it was a cure. It got loose on $when. It is not hunting. It is going round the places it used to know, looking for its home. $heavy_name has orders to burn it, and the evidence with it, before the hunting party can see its face.
    secrets: [test subject]
    wants: To bury the mistake, and then to try again with a better dose.
    conclusion: It began as a person, a test subject. It is not hunting. It is trying to find its way home.
    first: A plate on the harness reads NO. 4. Under that, scratched from the wrong side with great effort, is the name SAM.
    paper: A consent form promises one Sam Ellery a cure and a fee. The addresses given for work, school and next of kin are the places that have been wrecked.
    trace: It has been hiding its treasures here. A door key, a child's drawing, one ordinary shoe.
    word: It's only going to Sam Ellery's old haunts, have you noticed? Poor Sam. Went away for some treatment in the spring, and never wrote.
    gist: It goes only where a missing patient used to go.
    longs: To go home, if it could remember the way.
    plea: Sam was dying. I want that understood. Sam had a month, and has now had six, and is stronger than ever. By any fair measure it worked.
  - truth: $culprit_name keeps the young of $creature in a cage at $lair, and leaves scraps of its bedding wherever damage would be useful. The parent comes searching and wrecks the place, and $backer buys the ruin cheaply. $heavy_name lays the trail. Tonight the last owner sold, so both creatures are to be destroyed.
    secrets: [its young, offspring]
    wants: To close the last sale and be rid of the noise it makes at night.
    conclusion: It is being steered. Somebody has caged its young, and lays the scent wherever they want a property wrecked and sold.
    first: Knotted to the harness is a scrap of blanket that has been nailed to something. It smells like the creature, only milder.
    paper: Offers to buy each of the wrecked places were drawn up for $backer. Each is dated the day before the attack.
    trace: A sack holds squares of dirty blanket, a hammer and nails. With them is a muzzle, a tenth of the size you would expect.
    word: It doesn't roar, whatever they tell you. It calls, and then it stops and listens. I had a cow that did that, after market day.
    gist: It calls, and listens for an answer.
    longs: To find its young.
    plea: Nobody was meant to be at home. It is only a way of hurrying people to a decision. And I have fed the little one myself, every night, with a bottle.
clock:
  name: The hunt gathers
  signs:
    - Somebody is handing out ammunition from the back of a truck.
    - Shots in the distance. Then a long cry that is not a person's.
    - Torches are moving in a line across the dark.
  full: The hunters have wounded it, and it is mad with pain. You will get one try.
finale:
  text: $looks It has come back to the only place it knows, and stands among the cages, swaying. $heavy_name is working round behind it with a fuel tank and a hose. $culprit_name is calling to it softly, by a pet name, to keep it still.
  goal: Decide what becomes of $creature.
  details:
    cages: Four, in rising sizes. The largest has been opened from inside.
    fuel tank: Enough to leave nothing that anyone could identify.
  sure:
    action: Stand close and knock three times
    phrases: [knock slowly, give the signal, calm it with three knocks, bang three times]
    using: nerve
    why: It knows the signal
  blind:
    action: Try to calm it and lead it away
    phrases: [calm the creature, talk to it, approach it slowly, lure it out]
    using: nerve
    why: It has no reason to trust anyone
  stakes: It bolts through you, towards the guns.
  won: It shudders, and folds up, a joint at a time, until its head is level with yours. You open every cage. When you walk out, it follows.
  slip: It screams and goes over you, through the wall, towards the line of torches.
  last:
    action: Get between it and the hunters
    phrases: [run after it, head it off, stand in front of the guns]
    using: run
    success: Twenty guns waver, and point at the ground. Behind you, something very large is trying to hide behind your legs.
  lost: The firing goes on much longer than it needs to.
  offer: Let $heavy finish. It is suffering, anyone can see that. You can say you killed it, and have the glory, and $money besides.
  slay: It takes a long time to fall. At the end it is looking past you, at the cages.
endings:
  best:
    title: Somewhere quiet
    text: There is a place a long way from any road, and people who know how to be patient. They send word that it is eating. $culprit_name has a small room now too, with a door that locks from outside.
  won:
    title: Off the leash
    text: It is safe, and far away, and the hunters go home with a story. $culprit_name has cleared out overnight, taking the notes. Somewhere an order has been placed for chain.
  exposed:
    title: The real monster
    text: The carcass is photographed with twenty people's boots on it. Then they hear what $culprit_name did, and one by one they ask for the picture not to be printed.
  deal:
    title: The glory
    text: You are stood drinks for a week. There was not enough left to bury, and nobody asks what it was. You know what it was looking at.
  lost:
    title: A trophy
    text: It is over, and everyone sleeps better. $culprit_name offers to take the remains away for study, and is thought very public-spirited.
