# What people are like and what they say in any plot. docs/prep.md explains `$slots` and `<one|another>`.

# Each suspect shows one habit in plain view. The culprit's turns up in three clues.
tells:
  - seen: chewing a clove
    trace: It is a pair of gloves, thrown away after $when. They reek of cloves.
    again: A twist of paper holds a few cloves, and a list of tonight's times.
    heard: I never saw the face. But there was a smell, after. Like a dentist's, or baked ham.
    gist: The one in charge smelled of cloves.
  - seen: leaning on a steel-tipped cane
    trace: It is the mat that was underfoot on $when, rolled up. Beside one set of footprints runs a line of small round dents.
    again: A worn steel tip, off a walking stick, has been left with $heavy's tools to be mended.
    heard: I only heard the other one. Step, step, click. Step, step, click.
    gist: The one in charge walks with a click.
  - seen: folding a scrap of paper into a bird
    trace: It is the sweepings from $when. Among them is a tiny bird, folded from a ticket by someone who was waiting.
    again: A paper bird, unfolded, turns out to be a note of what $heavy is owed.
    heard: I never saw the face, only the hands. They never stopped. Fold, fold, fold, some little bit of paper.
    gist: The one in charge folds paper without thinking.
  - seen: with green ink on one cuff
    trace: It is a pair of gloves, thrown away after $when. One finger is stained with green ink.
    again: A sketch map of $site has been drawn for $heavy, in green ink.
    heard: The other one wrote something down, and shook the pen. I had green spots on the floor for days.
    gist: The one in charge writes in green.
  - seen: with one hand freshly bandaged
    trace: It is a right-hand glove, thrown away after $when. The palm has been sliced through, and is stiff with blood.
    again: A used dressing, cut to fit a palm, has been thrown away with $heavy's cigarette ends.
    heard: The other one had got hurt. Kept one hand wrapped in a scarf, and did everything with the left.
    gist: The one in charge hurt a hand that night.
  - seen: brushing white dog hair from a dark coat
    trace: It is a dark scarf, used to hide a face on $when. It is thick with long white dog hairs.
    again: A blanket used to cover something heavy is thick with white dog hair.
    heard: There was a dog waiting for the other one. Big white thing. It wagged, so it wasn't stolen.
    gist: The one in charge has a white dog.
  - seen: peering through spectacles mended with wire
    trace: It is the sweepings from $when. Among them are a tiny screw and half the hinge of a pair of spectacles.
    again: A spare lens, in a twist of fuse wire, is wrapped in a list of $heavy's duties.
    heard: The other one dropped something and went down on all fours, patting about. Came up holding a pair of glasses in two bits.
    gist: The one in charge broke a pair of spectacles that night.
  - seen: sucking a violet throat pastille
    trace: It is a scarf, used to hide a face on $when. A half-sucked violet pastille is stuck in the wool.
    again: An empty tin of violet pastilles has been used to hold $heavy's wages.
    heard: The other one had a little dry cough. And a tin that rattled. Cough, rattle, cough.
    gist: The one in charge has a cough, and a tin of something for it.

alibis:
  - claim: At the late picture. I sat through it twice. Ask me anything about the plot.
    broken: The cinema was shut on $when. Burst pipe. I know because I had tickets.
    gist: Whoever claims to have been at the pictures on $when is lying.
  - claim: At home with a migraine, with the curtains drawn. I did not stir until morning.
    broken: I did call on $culprit that night, to return a dish. Curtains open, car gone. I left it on the step.
    gist: $culprit was not at home on $when.
  - claim: Out of town, at my sister's. I came back over the bridge about two.
    broken: Nobody came or went that night, I can tell you that. The bridge was closed from ten until six.
    gist: Nobody could have crossed the bridge on $when, whatever they say.
  - claim: Working late, alone. My light was on until three. Anyone will tell you.
    broken: I rang $culprit's office four times that night, as I could see the light on. Nobody picked up.
    gist: $culprit's office was lit on $when, and empty.
honest:
  - At a committee, until past one. Eleven people saw me, and several have not forgiven me.
  - In a hospital waiting room, with a neighbour who had swallowed a fish bone. They stamp your ticket.
  - Stuck in a lift with a man who sells carpets. Five hours. He will remember.

# One innocent suspect lies too, about something else.
herrings:
  - secret: Was at a card game on $when, losing money that belongs to a charity.
    lie: I was in bed by nine. With a book. I forget which.
    clue: A bundle of gambling slips is signed by $liar_name. The latest is dated $when, and timed all through the night.
    truth: All right. Cards, until five in the morning, with the orphans' fund. I'll have it back by spring. Six people watched me lose it.
  - secret: Spent $when with someone who is married to somebody else.
    lie: Walking. Just walking about. For six hours, yes. I like it.
    clue: A hotel key is wrapped in a love letter to $liar_name. It mentions $when, all of it, in some detail.
    truth: I was with somebody. They are married, and not to me. You may check with the night porter, who has been well paid to forget.
  - secret: Spent $when at a clinic, and has told nobody how ill they are.
    lie: That is my own affair. At dinner. No, I don't recall where.
    clue: A clinic wristband, cut off and hidden, says that $liar_name was kept in overnight on $when.
    truth: I was having something looked at. They say a year, perhaps. I would rather be suspected than pitied, so keep it to yourself.
  - secret: Spent $when moving untaxed liquor.
    lie: Choir practice. It ran late.
    clue: A crate of untaxed brandy has a delivery note. $liar_name signed for it forty miles away, on $when.
    truth: There is no choir. There is a boat, and some brandy. I was up to my waist in the river all night, and I have the cold to prove it.

# Why the witness says nothing at first. With no `lie`, they talk freely.
silences:
  - secret: Saw it, and was told by $heavy which school the children go to.
    lie: I didn't see anything. I was in the back. I'm always in the back.
    gives: They know where my kids go to school. So you never heard this.
  - secret: Saw it, took money to forget it, and has not been able to spend it.
    lie: Quiet night, that was. Nothing at all. These? I've had these shoes for ages.
    gives: I took their money. It's still in the envelope. You can have it, I can't look at it.
  - secret: Saw it, while being somewhere that would mean the sack.
    lie: I wasn't even on that night. Check the rota.
    gives: I sleep here, all right? I lost my room. If that gets out I lose the job too.
  - secret: Saw it, and has told three people, none of whom listened.
    gives: At last. Do you know you're the first to ask?

manners:
  patron:
    - {voice: "Brisk and exact, and has not slept.", shrugs: [I don't know. I wish I did., Put that on the list., That is what I need you for.]}
    - {voice: "Soft-spoken. Apologises, then insists.", shrugs: ["I'm sorry, I couldn't say.", I never thought to ask., Does that matter? It might.]}
    - {voice: "Dry and tired. Answers as if dictating.", shrugs: [Not known., I have nothing on that., Next question.]}
  rival:
    - {voice: "Loud, quick and easily bored.", shrugs: [How should I know?, Ask someone who cares., Is this going to take long?]}
    - {voice: "Icy and amused. Corrects your grammar.", shrugs: [I have not the faintest idea., What a curious thing to ask., You are guessing.]}
    - {voice: "Blunt. Puts a price on everything.", shrugs: [Not my line., That one would cost you if I knew., No idea. That's free.]}
  friend:
    - {voice: "Warm and rambling. Offers food.", shrugs: ["Oh, I wouldn't know about that.", I'm no use at all. Have you eaten?, It'll come to me in the night.]}
    - {voice: "Eager and nervous. Talks too fast.", shrugs: [No. Sorry. Should I?, I could find out. No I couldn't., I've been wondering that myself.]}
    - {voice: "Slow and kind. Thinks before each answer.", shrugs: [I can't help you there., That I never heard., Let me think. No.]}
  witness:
    - {voice: "Mutters, and keeps working.", shrugs: [Couldn't tell you., I just work here., Mind your feet.]}
    - {voice: "Young, sharp and scared.", shrugs: [Dunno., Why are you asking me?, Keep your voice down.]}
    - {voice: "Old, and has seen everything twice.", shrugs: [Before my time., Nobody tells me., I mind my own.]}
  heavy:
    - {voice: "Polite, unhurried and very quiet.", shrugs: [I only carry things., I wouldn't., You should go home.]}
    - {voice: "Cheerful. Enjoys the work.", shrugs: [Search me. Go on. Try., Above my wages., You do ask a lot.]}
  subject:
    - {voice: "Stubborn, and makes jokes when frightened.", shrugs: [I was hoping you'd know., Ask me when we're out of this., I've been indoors a lot.]}
    - {voice: "Precise, and ashamed of being so much trouble.", shrugs: [I wish I could tell you., I am sorry. I don't know., I have been over and over it.]}
  extra:
    - {voice: "Gossipy, and sure of everything.", shrugs: [Now that I haven't heard., Give me a day and I'll know., Who told you that?]}
    - {voice: "Watchful, and glad to be asked.", shrugs: [I only know what I hear., I couldn't swear to it., Ask $patron.]}
goon_shrugs: [We're not here to chat., Ask the boss.]
creature: {name: $creature, role: what everyone is afraid of, attitude: wary}
onlooker: Has heard what happened, and came to see.
hearsay: I know what everybody knows. But I'll tell you this. $rival and $friend have both been out at all hours, and $patron has not been sleeping either.
deflection: I don't like to say it. But I would ask $liar about $when, and I would watch $liar's face.
secrets:
  culprit: $culprit $deed, and lies about $when.
  honest: Has none, but can break $culprit's alibi without knowing that it matters.

enters:
  rival:
    - $host_name, the $host_role, is here, $host_tell, and is not pleased to see you.
    - $host_name, the $host_role, looks you over, $host_tell. "Well?"
  friend:
    - $host_name, the $host_role, waves you over, $host_tell.
    - $host_name, the $host_role, has been waiting for you, $host_tell.
  witness:
    - The $host_role, $host_name, sees you and becomes very busy.
    - $host_name, the $host_role, is watching you and pretending not to.

opinions:
  patron: <$patron means well, and wants it known|$patron likes to be the one who sends for people>.
  rival: <$rival is all bark. I have always assumed so, anyway|$rival would sell you your own teeth, but would tell you the price>.
  friend: <Everybody likes $friend. It must be exhausting|$friend would do anything for anyone, which is not always a virtue>.

moves:
  patron: $patron checks the time, and then checks it again. "Please. We have until morning."
  rival: $rival makes a short call, turned away from you, and comes back looking no happier.
  friend: $friend presses something to eat on you, and asks, lightly, how much you have found out.
  witness: $witness has started putting on a coat.

wants:
  patron: To have it put right before morning, without a scandal.
  rival: To be left out of it, and to be proved right.
  friend: To be useful, and to stop feeling to blame.
  witness: To be safe, and to have told somebody.
  heavy: To finish the job and be paid.
  subject: To live, and to be believed.
  extra: To know what is going on.

topics:
  account:
    ask: Ask $who what happened
    phrases: [what happened, tell me everything, what is going on, why did you call us, start from the beginning]
  view:
    ask: Ask $who $question
    phrases: [what do you know, what happened, did you do it, tell me about $matter, how are you involved]
  alibi:
    ask: Ask where $who was on $when
    phrases: [where were you, where were you that night, do you have an alibi, what were you doing on $when]
  owns-up:
    ask: Show $who what you found
    phrases: [you lied to us, explain this, where were you really, we know where you were]
  odd:
    ask: Ask $who what has seemed odd lately
    phrases: [did you notice anything strange, anything unusual, why would anyone do this, what is this really about]
  night:
    ask: Ask $who what else happened that night
    phrases: [what else happened that night, did you see the others, can you vouch for anyone, who is lying]
  others:
    ask: Ask $who about the others
    phrases: [who do you suspect, what do you think of $other, do you trust them, tell me about $another]
  heavy:
    ask: Ask $who about the strangers in town
    phrases: [who is $heavy, who are those people, who sent them, who is following us]
    says: <They answer to $heavy_name, who turned up a month ago. Somebody here is paying for that, and it isn't cheap|They take their orders from $heavy_name, a $heavy_role. I cross the road. That sort does not have ideas. That sort has an employer>.
  next:
    ask: Ask $who where to go next
    phrases: [who else should we talk to, where should we go, any leads, who else knows, where do we start]
    says: <If it were me, I would try $onward. And I would go now|You want $onward. Don't say I sent you|Try $onward, before somebody else does>.
  denial:
    ask: Ask $who about $when
    phrases: [what did you see, were you here that night, did you see anything, what happened]
  saw:
    ask: Ask $who what really happened
    phrases: [what did you really see, tell me the truth, what did you see, what happened that night]
  other-one:
    ask: Ask $who who was giving the orders
    phrases: [who was with them, describe the other one, who was in charge, did you see a face]
  warning:
    ask: Ask $who what to watch out for
    phrases: [anything else, what should we know, how do we stop it, any advice]
  stonewall:
    ask: Accuse $who
    phrases: [it was you, we know you did it, confess, you are behind this]
    says: That is a story. It may even be a good one. Come back when you have something that you can hold in your hand.
  plea:
    ask: Ask $who why
    phrases: [why did you do it, how could you, explain yourself, what was it for]
  offer:
    ask: Hear what $who is offering
    phrases: [what do you want, can we make a deal, what are you offering, name your terms]
  hired:
    ask: Ask $who who is paying
    phrases: [who do you work for, who sent you, what do you want, why are you doing this]
    says: Somebody who pays on time. I am paid until dawn, and I am not paid to die, if that is any use to you.
  holding-up:
    ask: Ask $who how it is going
    phrases: [are you all right, are you hurt, how are you holding up, can you keep going]
    says: I have been better. I had a whole speech ready for whoever came, and now all I can think of is that I would like a bath.
  thread:
    ask: Ask $who about unfinished business
    phrases: [what about last time, any news, what about $thread_subject, do you remember]
    says: I have not forgotten. $thread Help me through tonight, and I will do what I can about that.

persuading:
  coax:
    action: Win $witness's trust
    phrases: [reassure $witness, promise protection, be kind to $witness, persuade $witness to talk]
    using: charm
    why: $witness badly wants to tell someone
    stakes: $witness clams up, and time goes by.
    success: $witness looks at the door, and at you, and stops pretending to work. "Go on, then. Ask."
    failure: $witness hears you out, and says that it has been nice talking.
  lean:
    action: Lean on $witness
    phrases: [threaten $witness, intimidate $witness, demand the truth, say I know it is a lie]
    using: press
    why: Somebody else has leaned harder
    stakes: $witness calls for help, and the wrong people hear.
    success: $witness sits down all at once. "All right. All right. Ask."
    failure: $witness shouts for help. None comes, but somewhere a door closes, and someone hurries off.

# For the GR's screen.
strangers:
  wants:
    - To be paid what was promised.
    - A lift out of town, tonight.
    - To be taken seriously for once.
    - To get a relative out of trouble.
    - To finish the shift and go home.
    - To see a certain person embarrassed.
    - To get back something that was lent.
    - To be in on whatever this is.
  secrets:
    - Is here under someone else's name.
    - Picked something up, and has not handed it in.
    - Owes money to the wrong people.
    - Has been asked to report anyone asking questions.
    - Saw more than is safe, and does not know it.
    - Has a key that should have been given back.
    - Is covering for a friend.
    - Knows one of the party from long ago.
