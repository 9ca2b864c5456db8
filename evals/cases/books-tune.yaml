# Model-labelled questions on imported books, in players' words: the tuning half.
# Tune on these; report on books-report.yaml.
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
  question: "how much does a punch do"
  evidence: ["Unarmed attacks always do 1d4"]
- book: cairn
  question: "what if my willpower gets drained to nothing"
  evidence: ["they are delirious", "Complete DEX and WIL loss", "having WIL 0 is delirium"]
- book: cairn
  question: "what's a dragon's statline"
  evidence: []
- book: cairn
  question: "my bag is totally stuffed, any downside?"
  evidence: ["filling all 10 slots", "Filling all ten item slots"]
- book: cairn
  question: "how many miles can we hike in a day"
  evidence: []
- book: cairn
  question: "when do the baddies lose their nerve and leg it"
  evidence: ["when they take their first casualty", "Lone foes must save"]
- book: cairn
  question: "is there a way to boss a boggart around"
  evidence: ["true name allows one to control"]
- book: cairn
  question: "who goes first in a fight"
  evidence: ["DEX save to act before their opponents", "see if they go before their enemies"]
- book: cairn
  question: "can I copy my mate's grimoire so we both have the spell"
  evidence: ["cannot be transcribed or created"]
- book: cairn
  question: "I'm not a wizard, can I still use the magic book we looted"
  evidence: ["Anyone can cast a spell by holding"]
- book: cairn
  question: "plate plus helmet plus shield, does it all stack or is there a cap"
  evidence: ["more than 3 Armor"]
- book: cairn
  question: "do I get a bonus for charging on horseback with a lance"
  evidence: []
- book: cairn
  question: "my guy croaked, do I sit out the rest of the night"
  evidence: ["take control of a hireling"]
- book: cairn
  question: "what's the going rate for a torchbearer or henchman"
  evidence: ["between 1-3gp per day"]
- book: atomic-robo
  question: "what if the theory we come up with in the science huddle is wrong"
  evidence: ["it is always true"]
- book: atomic-robo
  question: "can a regular human take superpowers"
  evidence: ["needs a weird mode and an appropriate concept"]
- book: atomic-robo
  question: "who decides what's wrong with my finished contraption, me or the GM? the flaw I mean"
  evidence: ["the flaw is up to the GM"]
- book: atomic-robo
  question: "what skills does the journalist template come with"
  evidence: ["business to know other people's business"]
- book: atomic-robo
  question: "what are the stats for a Tesladyne security guard"
  evidence: []
- book: atomic-robo
  question: "how long can a robot run before it needs a recharge"
  evidence: []
- book: atomic-robo
  question: "how much cash does a new character start with"
  evidence: []
- book: atomic-robo
  question: "I want a trademark jetpack that's always mine, how do I stat it"
  evidence: ["has an iconic possession of some kind", "a jetpack gives you the ability to fly"]
- book: atomic-robo
  question: "what's the catch with having a signature aspect"
  evidence: ["offer you two fate points instead of one"]
- book: atomic-robo
  question: "do I have to list chemistry, physics, biology etc one by one on my sheet"
  evidence: ["write these individual sciences down"]
- book: atomic-robo
  question: "what do I roll for a skill that isn't in any of my three picks"
  evidence: ["Modes you don't have are rated"]
- book: atomic-robo
  question: "can I take an always-succeed power for my attacks"
  evidence: ["no fair getting absolute accuracy"]
- book: atomic-robo
  question: "how do i tell if this npc is fibbing"
  evidence: ["See through lies and deceptions"]
- book: atomic-robo
  question: "two of us got the same top score in a brainstrom, who gets to say the fact"
  evidence: ["each tying player gets to establish a fact"]
- book: blades
  question: "do the guards get their own attack rolls"
  evidence: ["NPCs don't roll for their actions"]
- book: blades
  question: "can I retcon that I offed the inspector last night so she's not here"
  evidence: ["A flashback isn't time travel"]
- book: blades
  question: "both my level 2 injury slots are full and I got stabbed again"
  evidence: ["the harm moves up to the next row"]
- book: blades
  question: "can I take a bigger risk to get more done"
  evidence: ["trade position for effect"]
- book: blades
  question: "how many hit points does a constable have"
  evidence: []
- book: blades
  question: "we all sneak in together and I'm on point, how's that rolled"
  evidence: ["team counts the single best result"]
- book: blades
  question: "can I jump in front and take the bullet for my buddy"
  evidence: ["You suffer it instead of them"]
- book: blades
  question: "what are the downsides of open hostilities with another faction"
  evidence: ["at war with any number of factions", "at war, it temporarily loses 1 hold"]
- book: blades
  question: "we left a corpse behind, does that bring more cops"
  evidence: ["heat if killing was involved"]
- book: blades
  question: "who's the leader of the Lampblacks"
  evidence: []
- book: blades
  question: "can I dip into my retirement fund"
  evidence: ["For every 2 stash removed"]
- book: blades
  question: "my stress bar just maxed out, now what"
  evidence: ["marks their last stress box"]
- book: blades
  question: "can two of us both give her a die on the same roll"
  evidence: ["Only one character may assist a given roll"]
- book: blades
  question: "how many feet can I move on my turn"
  evidence: []
- book: fate-condensed
  question: "if I get KO'd am I dead"
  evidence: ["Whoever took you out decides what happens", "attacker decides how it plays out"]
- book: fate-condensed
  question: "how many pounds of gear can I lug before I'm slowed"
  evidence: []
- book: fate-condensed
  question: "is it harder to stitch up my own wound"
  evidence: ["trying to treat yourself"]
- book: fate-condensed
  question: "is there a limit on how many times I can dodge per round"
  evidence: ["defend as many times as they need to"]
- book: fate-condensed
  question: "how much mana does a fireball cost"
  evidence: []
- book: fate-condensed
  question: "I'm out of points and the GM is pushing my trouble on me, can I say no"
  evidence: ["you can't refuse a compel"]
- book: fate-condensed
  question: "what numbers do I hand out to my skills at chargen"
  evidence: ["arranged in a pyramid with the highest-rated skill"]
- book: fate-condensed
  question: "I played up my flaw without being asked, do I get paid after the fact"
  evidence: ["Compels can be retroactive"]
- book: fate-condensed
  question: "what bonuses do elves get"
  evidence: []
- book: fate-condensed
  question: "I want a fourth stunt, what's it cost"
  evidence: ["purchase more stunts by spending 1 refresh", "Purchase a new stunt by spending 1 refresh"]
- book: fate-condensed
  question: "do leftover fate points carry over to next week"
  evidence: ["more fate points than your refresh", "start the next session with 5 fate points"]
- book: fate-condensed
  question: "how does initative work"
  evidence: ["active player picks who goes next"]
- book: fate-condensed
  question: "how far can I go on my turn and still hit someone"
  evidence: ["move to an adjacent zone in addition"]
- book: fate-condensed
  question: "four of us are heaving on the same door, what's the bonus"
  evidence: ["When you combine skills, figure out who", "maximum total bonus a team may provide"]
- book: questworlds
  question: "what does the M mean in 7M"
  evidence: ["7M represents a TN of 7"]
- book: questworlds
  question: "me and the GM got the same number of successes, who wins"
  evidence: ["the higher roll has a victory", "victory belongs to the high roll"]
- book: questworlds
  question: "can one bad roll kill my charcter"
  evidence: ["failed dice roll should not automatically remove"]
- book: questworlds
  question: "nothing on my sheet fits this situation, what do I roll against"
  evidence: ["no relevant ability whatsoever"]
- book: questworlds
  question: "how do I track money"
  evidence: ["wealth is treated as just another way"]
- book: questworlds
  question: "my guy's a drunk but I want him to turn down the whisky, how"
  evidence: ["wish to act against your flaw"]
- book: questworlds
  question: "if three friends back me up do I get three bonuses"
  evidence: ["regardless of the number of supporters you have"]
- book: questworlds
  question: "do I need to write down every bit of kit I carry"
  evidence: ["whatever equipment is reasonably implied"]
- book: questworlds
  question: "do I get xp for losing"
  evidence: ["When your outcome for a contest is", "Awarding experience points on defeat"]
- book: questworlds
  question: "minuses took my number below zero, can I still try"
  evidence: ["reduce your target number to 0 or less"]
- book: questworlds
  question: "how many metres can I run in a round"
  evidence: []
- book: questworlds
  question: "can we skip counting xp and just level at story beats"
  evidence: ["may switch to milestone improvement"]
- book: questworlds
  question: "I rolled my number dead on, is that special"
  evidence: ["die roll is equal to the TN"]
- book: questworlds
  question: "what are the stats for a troll"
  evidence: []
- book: dnd-srd-5.1
  question: "shooting my bow with an orc right in my face, penalty?"
  evidence: ["Aiming a ranged attack is more difficult when", "5 feet of a hostile creature who can"]
- book: dnd-srd-5.1
  question: "how long can I stay underwater before I drown"
  evidence: ["hold its breath for a number of minutes"]
- book: dnd-srd-5.1
  question: "how many superiority dice does a battle master get"
  evidence: []
- book: dnd-srd-5.1
  question: "do elves need to sleep"
  evidence: ["Elves don't need to sleep"]
- book: dnd-srd-5.1
  question: "can I KO the bandit instead of killing him"
  evidence: ["attacker can knock the creature out"]
- book: dnd-srd-5.1
  question: "he's behind a waist high wall, what does that do for his AC"
  evidence: ["half cover has a +2 bonus"]
- book: dnd-srd-5.1
  question: "rolled a nat 20 while bleeding out, what happens"
  evidence: ["If you roll a 20 on the d20"]
- book: dnd-srd-5.1
  question: "how long does the barbarian stay angry"
  evidence: ["Your rage lasts for 1 minute"]
- book: dnd-srd-5.1
  question: "how many magic items can I be bonded to at once"
  evidence: ["no more than three magic items"]
- book: dnd-srd-5.1
  question: "can a hit be so big it kills me outright with no death saves"
  evidence: ["Massive damage can kill you instantly"]
- book: dnd-srd-5.1
  question: "I got shoved off a 50 ft cliff, how bad is it"
  evidence: ["damage for every 10 feet it fell"]
- book: dnd-srd-5.1
  question: "what do the beholder's eye rays do"
  evidence: []
- book: dnd-srd-5.1
  question: "how wide a gap can I clear with a run-up"
  evidence: ["feet up to your Strength score"]
- book: dnd-srd-5.1
  question: "how does booming blade scale"
  evidence: []
- book: dnd-srd-5.1
  question: "what's it cost to get up off the floor"
  evidence: ["Standing up takes more effort"]
- book: dnd-srd-5.2.1
  question: "how many points for point buy"
  evidence: ["27 points to spend on your ability scores"]
- book: dnd-srd-5.2.1
  question: "what does the Lucky feat give me"
  evidence: []
- book: dnd-srd-5.2.1
  question: "what does silvery barbs do"
  evidence: []
- book: dnd-srd-5.2.1
  question: "what do we get for selling looted swords"
  evidence: ["Equipment fetches half its cost when sold"]
- book: dnd-srd-5.2.1
  question: "what do I need to roll to go unseen behind a crate"
  evidence: ["DC 15 Dexterity (Stealth) check while you're"]
- book: dnd-srd-5.2.1
  question: "how do I work out how many monsters is a fair fight for my party"
  evidence: ["cross-reference the party's level with the desired", "Spend as much of your XP budget"]
- book: dnd-srd-5.2.1
  question: "when does a gloom stalker get its extra attack"
  evidence: []
- book: dnd-srd-5.2.1
  question: "why did the zombie get back up after we dropped it to 0"
  evidence: ["If damage reduces the zombie to 0"]
- book: dnd-srd-5.2.1
  question: "what does it mean when a monster is bloodied"
  evidence: ["Bloodied while it has half its Hit Points", "half your Hit Points or fewer"]
- book: dnd-srd-5.2.1
  question: "can I cast two leveled spells in one turn"
  evidence: ["expend only one spell slot to cast"]
- book: dnd-srd-5.2.1
  question: "is chugging a healing pot a full action"
  evidence: ["As a Bonus Action, you can drink it", "administering it to another creature requires a Bonus"]
- book: dnd-srd-5.2.1
  question: "what can I spend inspiration on"
  evidence: ["expend it to reroll any die"]
- book: dnd-srd-5.2.1
  question: "what stats do I need to dip into a second class"
  evidence: ["at least 13 in the primary ability"]
- book: dnd-srd-5.2.1
  question: "how much does cure wounds heal"
  evidence: ["equal to 2d8 plus your spellcasting ability modifier"]
- book: dnd-srd-5.2.1
  question: "can I trade my place in the turn order with a friend"
  evidence: ["swap your Initiative with the Initiative"]
