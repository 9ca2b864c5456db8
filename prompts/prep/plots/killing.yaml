words: murder\w*|assassinated|kill(?:ed|s)|killer|dead|death|died|dies|corpse|bod(?:y|ies)|poisoned|drowned|stabbed|strangled|hanged|beaten|shot|slain|framed|kill(?:er|ing)s|homicide|suicide|whodunn?it|autopsy|funeral|bludgeoned|executed|gunned down
about: Someone has been killed, and the wrong person will pay for it.
subject: dead
otherwise: strange
places: {finale: [laboratory, farm, mine, works, shelter, servers, hospital, docks, polar, woods, tower, ship, capsules, house]}
titles: [Natural Causes, The Wrong Hands, Nothing Suspicious, A Stopped Watch, The Late $subject, Signed and Witnessed]
briefing: $subject_name, the $subject_role, was found dead at $site on $when.
charge: $law will charge a nineteen-year-old errand runner with it in the morning. $patron_name wants you to look first.
question: who killed $subject
deed: killed $subject
hook: The place where the $subject_role, $subject_name, lay has been scrubbed, in a hurry, and only in the middle. A bag was kicked out of sight and missed.
ties:
  patron: found the body
  rival: stood to lose a great deal if $subject lived
  friend: ate supper with $subject that evening
account: I found $subject lying just there, still warm. The kid they arrested had the wallet, I grant you. But the kid is seven stone and faints at nosebleeds, and the wallet still had the money in it.
views:
  rival: I wished $subject dead about twice a week, out loud, before witnesses. It was restful. Now I have nobody to blame for anything.
  friend: We had soup. $subject kept checking the time, and left before the coffee to give someone one last chance. Those were the words. I thought it was about a debt.
saw: I heard two people talking, quite friendly, and then one. Afterwards that $heavy came with a bucket, and took a wallet away in a handkerchief.
find:
  action: Open $subject's bag
  phrases: [search the bag, look through the belongings, pick up the bag, check what was missed]
  success: A sandwich, an umbrella, and an empty pocket the shape of a small recorder. There is one more thing at the bottom.
proof: A page from $subject's diary has one appointment for $when, at the hour of the death. It says $culprit_name, and then LAST CHANCE.
where: Everything that $subject owned has been bought as one lot and carted to $lair, to be burned tonight.
how:
  text: $subject recorded the last meeting. The recorder is hidden inside a mantel clock, among the things about to be burned.
  paper: A repair ticket in $subject's name is for one mantel clock. REMOVE WORKS, LEAVE CASE, CUT SMALL HOLE IN FACE.
  trace: The brass insides of a clock have been wrapped in $subject's scarf, with the box that a pocket recorder came in.
  word: $subject brought a clock to that meeting. Under one arm, like a cat. Set it down facing them both. And it never ticked.
  gist: $subject took a clock that did not tick to the last meeting.
motives:
  - truth: Twelve years ago $culprit_name signed a false safety certificate, and nine people died. $subject found the original report and gave $culprit until $when to own up. $culprit used a paperweight. $heavy_name cleaned up and planted the wallet on an errand runner. $subject had recorded the meeting, and $culprit is burning everything at $lair to be sure of it.
    secrets: [certificate]
    wants: To stay the person everyone thinks they know.
    conclusion: $subject died for an old disaster. Nine people were killed by a false safety certificate, and whoever signed it was about to be named.
    first: A twelve-year-old news cutting reports nine dead in a collapse, nobody to blame. $subject has underlined NOBODY.
    paper: Two copies of one inspection bear the same date. One says UNSAFE, CLOSE AT ONCE. The other was the one filed.
    trace: A sheared bolt has been kept in a jar for years. It is labelled in $subject's writing. HALF THE SIZE ON THE PLANS.
    word: $subject had started visiting graves. Nine of them, no relation. Took a notebook along.
    gist: $subject had been tracing the families of nine strangers.
    plea: It was one signature, on a Friday, and everyone told me it would hold. I have done twelve years of good since. I asked $subject to weigh that. $subject said it had been weighed.
  - truth: $culprit_name has been an informer for $backer for years, and has sold out a dozen neighbours. $subject worked it out by telling three people three different lies and seeing which one came back. $culprit answered with a needle. $heavy_name planted the wallet on an errand runner. $subject had recorded the meeting, and $culprit is burning everything at $lair to be sure of it.
    secrets: [informer]
    wants: To be let go by $backer, who will never do it.
    conclusion: $subject was hunting an informer for $backer, and had laid a trap with three different lies. One of them came back.
    first: A card lists three addresses, each given to a different person. None exists. One has been circled, with the word RAIDED.
    paper: Monthly receipts from $backer are made out to LINNET. Each follows, by a week, some local person's ruin.
    trace: A hollow bolt, of the kind used to pass messages, holds a slip. $subject SUSPECTS. ADVISE. The answer on the back is DEAL WITH IT.
    word: $subject told me a secret last month, in strictest confidence, and it turned out to be rubbish. When I complained I got a hug.
    gist: $subject was testing people with false secrets.
    plea: They had something on me, and they only wanted one name. It is always only one name. I picked people who could bear it. I was careful about that.
clock:
  name: The case is closed
  signs:
    - The errand runner has been questioned for nine hours and has asked for a pen.
    - The body has been released early for cremation.
    - A smell of smoke comes on the wind.
  full: The errand runner has signed a confession. Only the killer's own voice will undo it now, and the fire is well alight.
finale:
  text: A whole life has been heaped up here. Chairs, books, shoes, a mantel clock. One side is already burning. $heavy_name is feeding it with a shovel, and $culprit_name is shaking out each book before it goes in, looking for something.
  goal: Save the proof from the fire.
  details:
    heap: Forty years of things, ten feet high. It shifts as the bottom burns.
    books: Each has been slit down the spine.
  sure:
    action: Snatch the mantel clock from the heap
    phrases: [grab the clock, get the recorder, pull the clock out of the fire, save the recording]
    using: run
    why: You know just what you came for
  blind:
    action: Dig through the burning heap for proof
    phrases: [search the pile, look for evidence, save what I can, go through the things]
    using: search
    why: It could be anything, and it is all on fire
  stakes: The heap falls in on the proof.
  won: A clock case comes apart in your hands, and a recorder drops out. You press the key. $subject's voice says good evening, and then says a name.
  slip: The heap slumps. A mantel clock tumbles into the heart of it, and from inside, slowed by the heat, a dead voice starts to speak.
  last:
    action: Reach into the fire for the recorder
    phrases: [grab it from the flames, put my arm in, kick it clear]
    using: endure
    success: It costs you some skin. The casing has run like wax, but the voices inside are whole.
  lost: The voice drops lower and lower, and runs out in the middle of a word.
  offer: The kid goes free. I can arrange an alibi by morning, and $money for your trouble. All you do is let a fire burn. $subject will be no more dead than now.
endings:
  best:
    title: On the record
    text: The recording runs eleven minutes, and the court hears it twice. $culprit_name had already said most of it to you. The errand runner comes out blinking, and asks who is going to return the wallet.
  won:
    title: An empty dock
    text: The recording frees the errand runner by noon. By then $culprit_name has been gone six hours, with a packed bag that must have been ready for years.
  exposed:
    title: Common knowledge
    text: Everyone knows what $culprit_name did. Shops go quiet and invitations stop. But knowing is not evidence, and the errand runner gets fourteen years.
  deal:
    title: Persons unknown
    text: An alibi turns up, as promised, and the errand runner goes home. The file says PERSONS UNKNOWN. You see one of them most weeks, buying bread.
  lost:
    title: Case closed
    text: The trial takes a morning. $culprit_name pays for the defence, and is much admired for it.
