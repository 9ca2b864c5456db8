# Model-labelled questions on imported books, in players' words: the reported half.
# Never tune on these; use books-tune.yaml.
# The two halves are a random, even split within each book.
#   book:     the name of the book's folder.
#   question: what a player types.
#   evidence: exact phrases from the book. A passage answers the question if it contains any
#             one of them, once both are lower-cased and cut down to letters and digits.
#             An empty list means that the book does not answer the question.
#
# The phrases are quoted from these books:
#   atomic-robo:    Atomic Robo RPG SRD, (c) 2016 Evil Hat Productions, LLC, by Mike Olson, Jeremy
#                   Keller, Adam Jury, Brian Clevinger, Brian Engard, Morgan Ellis and Fred Hicks
#                   (http://www.faterpg.com/), CC BY 3.0.
#   blades:         Blades in the Dark SRD, One Seven Design, by John Harper
#                   (http://www.bladesinthedark.com/), CC BY 3.0.
#   cairn:          Cairn, by Yochai Gal (https://github.com/yochaigal/cairn), CC BY-SA 4.0.
#   dnd-srd-5.1:    System Reference Document 5.1, Wizards of the Coast LLC
#                   (https://dnd.wizards.com/resources/systems-reference-document), CC BY 4.0.
#   dnd-srd-5.2.1:  System Reference Document 5.2.1, Wizards of the Coast LLC
#                   (https://www.dndbeyond.com/srd), CC BY 4.0.
#   fate-condensed: Fate Condensed, (c) 2020 Evil Hat Productions, LLC, by PK Sullivan, Lara Turner,
#                   Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin and
#                   Sophie Lagacé (http://www.faterpg.com/), CC BY 3.0.
#   questworlds:    QuestWorlds SRD 0.97. QuestWorlds (c) copyright 2019-2023 Moon Design
#                   Publications LLC, ORC License.

- book: cairn
  question: "sword in one hand and axe in the other, what do I get"
  evidence: ["two weapons at the same time"]
- book: cairn
  question: "how long can I hold my breath underwater"
  evidence: []
- book: cairn
  question: "this is going badly, can we just scarper"
  evidence: ["Running away from a dire situation", "Retreating from a dangerous situation"]
- book: cairn
  question: "how do i get my hp back after a scrap"
  evidence: ["having a drink of water restores", "swig of water will restore lost HP", "recovered after a few moment's rest"]
- book: cairn
  question: "can i rearange my stats after rolling them"
  evidence: ["swap any two of the results"]
- book: cairn
  question: "we ran out of grub two days ago, what happens to us"
  evidence: ["deprived for more than a day"]
- book: cairn
  question: "how do you run a whole warband as one enemy"
  evidence: ["Large groups of similar combatants"]
- book: cairn
  question: "how much damage do I take per 10 feet I fall"
  evidence: []
- book: cairn
  question: "stabbing a guy who's tied up and asleep, any bonus?"
  evidence: ["against a helpless foe"]
- book: cairn
  question: "how much is a lantern"
  evidence: ["Lantern & Oil 10"]
- book: cairn
  question: "three of us are dogpiling one troll, do we add up the dmg?"
  evidence: ["multiple attackers target the same foe"]
- book: cairn
  question: "how much xp for level 2"
  evidence: []
- book: cairn
  question: "took 7 and only had 3 hp left. where does the overflow go"
  evidence: ["STR by the amount remaining", "decreases their STR by the remainder"]
- book: cairn
  question: "do I want high or low on the d20"
  evidence: ["equal to or under that ability score", "equal to or under an ability"]
- book: atomic-robo
  question: "how hard is it to build a gizmo with three features"
  evidence: ["increases the difficulty by +2"]
- book: atomic-robo
  question: "I botched the roll to build my gadget, so no gadget?"
  evidence: ["determines not whether you can make it"]
- book: atomic-robo
  question: "what do I roll to pass as a janitor with a fake moustache"
  evidence: ["Create a convincing disguise", "crafting a disguise"]
- book: atomic-robo
  question: "how do I get a longer health track"
  evidence: ["Modes with Athletics or Physique can give", "only way to add stress boxes"]
- book: atomic-robo
  question: "whats the highest a skill can go"
  evidence: ["highest skill rating your character can have", "more than two steps higher than"]
- book: atomic-robo
  question: "can the other PCs pitch in while I build my ray gun"
  evidence: ["work together to create the invention"]
- book: atomic-robo
  question: "someone's shooting at me, can I use my fighting skill to not get hit"
  evidence: ["defend against ranged attacks, however", "Dodge close-quarters or ranged attacks"]
- book: atomic-robo
  question: "how much damage does radiation do per hour of exposure"
  evidence: []
- book: atomic-robo
  question: "how do I price a homebrew skill"
  evidence: ["has two free applications"]
- book: atomic-robo
  question: "how many zones can a car move in one turn"
  evidence: []
- book: atomic-robo
  question: "my robot shrugs off gunfire, does the shooter get anything out of hitting me"
  evidence: ["the attacker gets a boost"]
- book: atomic-robo
  question: "what's my total budget when building a guy"
  evidence: ["around 30 points to spend"]
- book: atomic-robo
  question: "how many rounds does a pistol hold before I reload"
  evidence: []
- book: atomic-robo
  question: "I've got Notice in two of my modes, is that wasted?"
  evidence: ["associated with more than one of your", "write it down as focused under"]
- book: blades
  question: "what damage die does a pistol use"
  evidence: []
- book: blades
  question: "how do we get our wanted stars down"
  evidence: ["only way to reduce your crew's wanted level"]
- book: blades
  question: "if I roll a 6 do I still have to pay the devils bargin"
  evidence: ["occurs regardless of the outcome of the roll"]
- book: blades
  question: "how big a cut does the local kingpin take"
  evidence: ["when you pay a tithe to a boss"]
- book: blades
  question: "what happens if we bail halfway through the heist"
  evidence: ["When you give up on a score"]
- book: blades
  question: "how much does it cost me to say nope to a consequence"
  evidence: ["minus the highest die result", "6 stress, minus 2"]
- book: blades
  question: "what does it cost to try extra hard for another die"
  evidence: ["For each bonus you choose below", "you can either push yourself (take 2 stress)", "Push yourself (take 2 stress) or accept"]
- book: blades
  question: "what does a train ticket to Skovlan cost"
  evidence: []
- book: blades
  question: "how many rounds can I hold my breath in the canal"
  evidence: []
- book: blades
  question: "how does our gang get to the next tier"
  evidence: ["pay to increase your crew Tier by one"]
- book: blades
  question: "can I see the resist dice first and then back out"
  evidence: ["roll first and see how much stress"]
- book: blades
  question: "I've got no dots in this, can I even roll"
  evidence: ["roll two dice and take the single lowest"]
- book: blades
  question: "how many mental scars before my scoundrel is done for good"
  evidence: ["mark your fourth trauma condition", "final trauma and they retire"]
- book: blades
  question: "when does my ticked armour come back"
  evidence: ["All of your armor is restored"]
- book: fate-condensed
  question: "can I tag the same aspect twice on one roll"
  evidence: ["invoke the same aspect multiple times"]
- book: fate-condensed
  question: "how do you win a car chase"
  evidence: ["first one to three victories wins"]
- book: fate-condensed
  question: "can I throw in the towel after seeing his attack roll"
  evidence: ["concede before your opponent rolls the dice", "dice haven't hit the table yet"]
- book: fate-condensed
  question: "if I use the villain's own aspect against him who gets the chip"
  evidence: ["give the fate point to the enemy"]
- book: fate-condensed
  question: "what's the price of a shotgun"
  evidence: []
- book: fate-condensed
  question: "which skill is for lifting someone's wallet"
  evidence: ["bypass security systems, pick pockets", "bypassing security, pick-pocketing"]
- book: fate-condensed
  question: "how much damage does each wound slot soak"
  evidence: ["a moderate one absorbs four shifts"]
- book: fate-condensed
  question: "we both rolled the same in a race, what now"
  evidence: ["an unexpected twist happens"]
- book: fate-condensed
  question: "how long till my moderate injury goes away once it's been patched"
  evidence: ["taking a full session after treatment"]
- book: fate-condensed
  question: "my friend is using an aspect that makes zero sense here, can I call BS"
  evidence: ["anyone can say that's bogus", "when your invoke looks bogus"]
- book: fate-condensed
  question: "how much xp is a ghoul worth"
  evidence: []
- book: fate-condensed
  question: "how many days can I go without water"
  evidence: []
- book: fate-condensed
  question: "how much do I need to beat it by for a crit"
  evidence: ["three or more shifts more than the target"]
- book: fate-condensed
  question: "can I shuffle my skills around between games"
  evidence: ["Switch the ranks of any two skills"]
- book: questworlds
  question: "what do I get when I level up"
  evidence: ["advance allows you to select two"]
- book: questworlds
  question: "which runes does an Orlanth worshipper get"
  evidence: []
- book: questworlds
  question: "what damage die does a broadsword roll"
  evidence: []
- book: questworlds
  question: "what's the standard difficulty if the GM doesn't pick one"
  evidence: ["base resistance starts at 10", "base resistance of 10"]
- book: questworlds
  question: "is there a cap on xp per night"
  evidence: ["maximum of five experience points"]
- book: questworlds
  question: "how many hero points does the party start with"
  evidence: ["one story point per PC", "1 story points per PC in the pool"]
- book: questworlds
  question: "how hard is it to patch up a -10 wound"
  evidence: ["bonus equal and opposite to the penalty"]
- book: questworlds
  question: "does the bonus from last week's big win last forever"
  evidence: ["benefits fade with time", "all benefits have expired or waned"]
- book: questworlds
  question: "can a sub-skill boost the keyword it sits under"
  evidence: ["may not use a breakout to augment"]
- book: questworlds
  question: "can I pay to say the keys happen to be in the car"
  evidence: ["car keys in the sun visor"]
- book: questworlds
  question: "twenty goons jump me, does the GM roll for each one"
  evidence: ["treats a crowd as a single resistance"]
- book: questworlds
  question: "two players are going at each other, how's that rolled"
  evidence: ["enter into conflict with another player"]
- book: questworlds
  question: "using Chef to do surgery is a bit of a reach, what's the hit"
  evidence: ["deems an attempt to be a stretch"]
- book: questworlds
  question: "I blew the roll, can I just have another go"
  evidence: ["try again only if you use a new"]
- book: dnd-srd-5.1
  question: "got hit while keeping bless up, what's the DC to not drop it"
  evidence: ["half the damage you take, whichever number"]
- book: dnd-srd-5.1
  question: "can I spend my downtime making my own armour and how fast"
  evidence: ["For every day of downtime you spend crafting"]
- book: dnd-srd-5.1
  question: "how do I wrestle someone and hold them in place"
  evidence: ["want to grab a creature or wrestle"]
- book: dnd-srd-5.1
  question: "how do we stop a troll from healing"
  evidence: ["If the troll takes acid or fire damage"]
- book: dnd-srd-5.1
  question: "how much stuff can I lug around"
  evidence: ["Strength score multiplied by 15"]
- book: dnd-srd-5.1
  question: "what does the Sharpshooter feat do"
  evidence: []
- book: dnd-srd-5.1
  question: "what infusions can an artificer pick"
  evidence: []
- book: dnd-srd-5.1
  question: "when does my rouge get the extra backstab dice"
  evidence: ["exploit a foe's distraction", "another enemy of the target is within 5"]
- book: dnd-srd-5.1
  question: "can we take two full night's rests in the same day"
  evidence: ["more than one long rest in a 24"]
- book: dnd-srd-5.1
  question: "do two lots of temp hp stack"
  evidence: ["decide whether to keep the ones you have"]
- book: dnd-srd-5.1
  question: "what happens if I stuff a bag of holding in a portable hole"
  evidence: ["instantly destroys both items and opens a gate"]
- book: dnd-srd-5.1
  question: "our friend died 30 secs ago, what's the cheap spell to bring him back"
  evidence: ["has died within the last minute"]
- book: dnd-srd-5.1
  question: "i have advantage from two things and disadvantage from one, what do I roll"
  evidence: ["considered to have neither of them"]
- book: dnd-srd-5.1
  question: "I misty stepped, can I still fireball this turn"
  evidence: ["can't cast another spell during the same turn"]
- book: dnd-srd-5.1
  question: "how fast can a tabaxi climb"
  evidence: []
- book: dnd-srd-5.2.1
  question: "I'm on fire!! how do I put myself out"
  evidence: ["extinguish fire on yourself by giving yourself"]
- book: dnd-srd-5.2.1
  question: "how long does it take to get into plate"
  evidence: ["10 Minutes to Don and 5 Minutes"]
- book: dnd-srd-5.2.1
  question: "what's the save against a mind flayer's brain blast"
  evidence: []
- book: dnd-srd-5.2.1
  question: "can my druid still talk while she's a bear"
  evidence: ["and ability to speak"]
- book: dnd-srd-5.2.1
  question: "how do I build a bastion and what rooms can it have"
  evidence: []
- book: dnd-srd-5.2.1
  question: "what's the save DC when I try to grab someone"
  evidence: ["and any escape attempts equals 8 plus"]
- book: dnd-srd-5.2.1
  question: "enemy walks away from me, do I get a free swing"
  evidence: ["creature that you can see leaves your reach"]
- book: dnd-srd-5.2.1
  question: "halfling rolled a nat 1, do I get a do-over"
  evidence: ["1 on the d20 of a D20 Test"]
- book: dnd-srd-5.2.1
  question: "how much does each level of being knackered take off my rolls"
  evidence: ["reduced by 2 times your Exhaustion level"]
- book: dnd-srd-5.2.1
  question: "how does counterspel work, who rolls"
  evidence: ["interrupt a creature in the process of casting"]
- book: dnd-srd-5.2.1
  question: "we got attacked in the middle of the night, is our sleep wasted"
  evidence: ["Long Rest is stopped by the following interruptions", "resume a Long Rest immediately after an interruption"]
- book: dnd-srd-5.2.1
  question: "we got ambushed, do we lose our first turn"
  evidence: ["Disadvantage on their Initiative roll", "Disadvantage on its Initiative roll"]
- book: dnd-srd-5.2.1
  question: "where do my stat boosts come from now if not race"
  evidence: ["Increase one by 2 and another one by", "Increase one of those scores by 2"]
- book: dnd-srd-5.2.1
  question: "what traits do aasimar get"
  evidence: []
- book: dnd-srd-5.2.1
  question: "my greatsword whiffed but I have graze, do I still do anything"
  evidence: ["attack roll with this weapon misses a creature"]
