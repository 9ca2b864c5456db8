# More model-labelled questions for tuning, in the form of books-tune.yaml, which credits the books.
# The glossary was written with these in view, so they flatter it.
- book: cairn
  question: how far can I go in a single turn
  evidence:
  - may move up to 40ft
- book: cairn
  question: do I want high or low on the d20
  evidence:
  - roll equal to or under that ability score
- book: cairn
  question: who goes first in a scrap
  evidence:
  - DEX save to act before
- book: cairn
  question: how much stuff can I lug around
  evidence:
  - 10 inventory slots
- book: cairn
  question: what if my willpower gets drained to nothing
  evidence:
  - they are delirious
- book: cairn
  question: I'm shooting with my hands tied, what die
  evidence:
  - attack is impaired
- book: cairn
  question: haven't eaten in two days, is that bad
  evidence:
  - If deprived for more than a day
  - deprived for more than a day
- book: cairn
  question: how many coppers to the gold
  evidence:
  - 100 copper pieces
- book: cairn
  question: when do the goblins lose their nerve and leg it
  evidence:
  - WIL save to avoid fleeing
- book: cairn
  question: can one guy hurt a whole army
  evidence:
  - Attacks against detachments by individuals
- book: cairn
  question: the hit took me to precisely zero, now what
  evidence:
  - to exactly 0
- book: cairn
  question: stabbing a sleeping guard, any bonus
  evidence:
  - helpless foe
- book: cairn
  question: how do I get my hit points back
  evidence:
  - swig of water
  - few moments and having a drink
- book: cairn
  question: how long to get lost strength back
  evidence:
  - week's rest
- book: cairn
  question: is there a cap on armour
  evidence:
  - more than 3 Armor
- book: cairn
  question: two of us are whacking the same orc, do we add damage
  evidence:
  - keep the single highest
- book: cairn
  question: what does dual wielding give me
  evidence:
  - two weapons at the same time
- book: cairn
  question: how do I scarper from a fight
  evidence:
  - Running away from a dire situation
- book: cairn
  question: do I have to roll to hit
  evidence:
  - rolls their weapon die
- book: cairn
  question: does casting tire me out
  evidence:
  - add a Fatigue to inventory
- book: cairn
  question: are the bandits we bump into friendly or hostile
  evidence:
  - reaction to the party is not obvious
- book: atomic-robo
  question: two of us got the same top number in the brainstorm
  evidence:
  - each tying player gets to establish a fact
- book: atomic-robo
  question: what's the best a skill can ever be
  evidence:
  - highest skill rating your character can have
- book: atomic-robo
  question: can I take a mega stunt so I never miss
  evidence:
  - no fair getting absolute accuracy
- book: atomic-robo
  question: can I punch a mook while we're theorising
  evidence:
  - Brainstormers can’t participate
- book: atomic-robo
  question: what do I dodge bullets with
  evidence:
  - Combat cannot defend against ranged
  - use Athletics for that
- book: atomic-robo
  question: how do I price up a homebrew skill
  evidence:
  - Each skill starts at a cost of zero
- book: atomic-robo
  question: my pals want to help build the gadget
  evidence:
  - Multiple PCs can work together to create the invention
- book: atomic-robo
  question: how hard is it to make a gizmo with three powers
  evidence:
  - Every stunt benefit the invention has increases
- book: atomic-robo
  question: what's my defence against my kryptonite
  evidence:
  - A weakness specifies an attack
- book: atomic-robo
  question: do the extra boxes from two modes stack
  evidence:
  - are cumulative
- book: atomic-robo
  question: which skill for telling porkies
  evidence:
  - skill of lies and misdirection
- book: atomic-robo
  question: what do I roll to drive a car
  evidence:
  - '### Vehicles'
  - Vehicles (
- book: atomic-robo
  question: how do I pick a lock or crack a safe
  evidence:
  - Burglary (
- book: atomic-robo
  question: how do I make myself bulletproof
  evidence:
  - Bulletproof
- book: atomic-robo
  question: I want to use one skill instead of another
  evidence:
  - use one skill in place
- book: atomic-robo
  question: what skill do I use to scare somebody
  evidence:
  - Provoke (
- book: blades
  question: how do we get the wanted stars down
  evidence:
  - only way to reduce your crew's wanted level
- book: blades
  question: how many traumas before I'm out
  evidence:
  - fourth trauma condition
- book: blades
  question: how many dice for seeing how the job kicks off
  evidence:
  - starting with 1d for sheer luck
- book: blades
  question: how good is our hired specialist
  evidence:
  - An expert has quality equal
- book: blades
  question: the bluecoats nabbed our contact, will he squeal
  evidence:
  - see how much they talk
- book: blades
  question: can I practise the same thing twice between jobs
  evidence:
  - only once per downtime
  - xp track once per downtime
- book: blades
  question: what if I have no dots in the action
  evidence:
  - zero (or negative) dice
  - roll two dice and take the single lowest
- book: blades
  question: what does it cost to try harder for an extra die
  evidence:
  - push yourself, take 2 stress
- book: blades
  question: can I say I already bribed the guard last night
  evidence:
  - invoke a flashback
  - flashback action
- book: blades
  question: I blew off too much steam
  evidence:
  - you overindulge
- book: blades
  question: how much stress to shrug off a consequence
  evidence:
  - 6 stress when they resist
  - 6 stress minus
- book: blades
  question: double sixes?
  evidence:
  - more than one 6
- book: blades
  question: I want to jump in front of the bullet for my friend
  evidence:
  - step in to face a consequence
- book: blades
  question: we all sneak in together, how's that rolled
  evidence:
  - lead a group action
  - coordinate multiple members
- book: blades
  question: how much gear can I bring and still look like a civilian
  evidence:
  - blend in with citizens
- book: blades
  question: how do I patch up my injuries
  evidence:
  - healing clock
- book: blades
  question: how much money can I keep on me
  evidence:
  - More than 4 coin is an impractical
- book: blades
  question: what happens when my stress track fills up
  evidence:
  - marks their last stress box
- book: blades
  question: how many things can I do between heists
  evidence:
  - two downtime activities
- book: blades
  question: how do we level up the gang's tier
  evidence:
  - new Tier x 8
  - pay coin equal
- book: blades
  question: can I pull money out of my retirement fund
  evidence:
  - pull coin out of your stash
  - removing coin from your stash
- book: blades
  question: GM offers me a die in exchange for trouble, what's that called
  evidence:
  - Devil's Bargain
- book: blades
  question: what's the upside of doing something really reckless
  evidence:
  - desperate action roll
  - roll a desperate action
- book: fate-condensed
  question: can I tick more than one box on a single hit
  evidence:
  - mark as many of them as you want
- book: fate-condensed
  question: can I bump any skill I like when I level up
  evidence:
  - maintain a “column” structure
- book: fate-condensed
  question: how do I hit a bunch of mooks at once
  evidence:
  - multiple targets
- book: fate-condensed
  question: how big a bonus does a stunt give
  evidence:
  - gives you a +2 bonus when you use a named skill
- book: fate-condensed
  question: can I pay to just say there's a ladder there
  evidence:
  - add an important or unlikely detail
- book: fate-condensed
  question: what does lending a hand give my friend
  evidence:
  - adds a +1 to the highest
- book: fate-condensed
  question: can I trade damage for a boost on a great hit
  evidence:
  - reduce the shifts of the hit by one
- book: fate-condensed
  question: can I turtle up and only block this round
  evidence:
  - full defense
- book: fate-condensed
  question: how do I throw in the towel before I get KO'd
  evidence:
  - you can concede
- book: fate-condensed
  question: can I turn down the GM's complication
  evidence:
  - refuse the compel
  - If you refuse
- book: fate-condensed
  question: who acts next in a fight
  evidence:
  - picks who goes next
  - elective action order
- book: fate-condensed
  question: when does my stress go away
  evidence:
  - clears their stress boxes
- book: fate-condensed
  question: how far can I walk on my go
  evidence:
  - move to an adjacent zone
- book: fate-condensed
  question: no fudge dice at home, what else can we use
  evidence:
  - Deck of Fate
  - Fate dice
- book: fate-condensed
  question: can I use the same aspect twice on one roll
  evidence:
  - same aspect multiple times
- book: fate-condensed
  question: what happens on a draw when I swing at someone
  evidence:
  - If you tie, maybe you barely connect
  - barely connect
- book: fate-condensed
  question: how many stunts do I get for nothing
  evidence:
  - three free stunt
- book: fate-condensed
  question: how does a chase work
  evidence:
  - A contest is when two or more sides
- book: fate-condensed
  question: how long till a broken leg heals
  evidence:
  - Severe consequences
  - Moderate consequences
- book: questworlds
  question: I failed, can I have another go
  evidence:
  - No Repeat Attempts
  - You can try again only
- book: questworlds
  question: what's the default difficulty
  evidence:
  - base resistance starts at 10
- book: questworlds
  question: penalties took me below zero, can I still roll
  evidence:
  - reduce your target number to 0 or less
- book: questworlds
  question: what score does my best ability get at chargen
  evidence:
  - Assign a starting rating of 15
- book: questworlds
  question: when does my sidekick quit on me
  evidence:
  - leave your service immediately
- book: questworlds
  question: helping the same friend a second time, is it harder
  evidence:
  - Each subsequent assist attempt
- book: questworlds
  question: do my bonuses from winning wear off
  evidence:
  - benefits have expired or waned
- book: questworlds
  question: can I change which skill I'm using halfway through a long fight
  evidence:
  - not covered by the ability that you started
- book: questworlds
  question: can I win and still get hurt
  evidence:
  - may still decide that you suffer a consequence
- book: questworlds
  question: what does a specialty under a keyword start at
  evidence:
  - A breakout begins at +5
- book: questworlds
  question: can I just write a paragraph to make my character
  evidence:
  - The Prose Method
  - 100 words
- book: questworlds
  question: we both got the same number of successes, who wins
  evidence:
  - higher roll
  - highest roll
- book: questworlds
  question: how do I use one skill to boost another
  evidence:
  - an augment
- book: questworlds
  question: my ability only sort of fits, is there a penalty
  evidence:
  - a stretch
- book: questworlds
  question: five thugs jump me at once, how's that handled
  evidence:
  - Mobs, Gangs, and Hordes
  - Ganging Up
- book: questworlds
  question: what can I do with a story point
  evidence:
  - spend a story point
  - burn a story point
- book: dnd-srd-5.1
  question: how long can I stay underwater
  evidence:
  - hold its breath
- book: dnd-srd-5.2.1
  question: can I KO him instead of killing him
  evidence:
  - you can instead reduce the creature to 1 Hit Point
- book: dnd-srd-5.1
  question: do temp HP stack
  evidence:
  - can’t be added together
- book: dnd-srd-5.2.1
  question: I got hit while keeping a spell up, what do I roll
  evidence:
  - half the damage taken
- book: dnd-srd-5.1
  question: does he get a free swing if I walk away
  evidence:
  - moves out of your reach
  - leaves your reach
- book: dnd-srd-5.2.1
  question: what does hiding behind a low wall give me
  evidence:
  - half cover
- book: dnd-srd-5.1
  question: how far can I leap across a chasm
  evidence:
  - long jump
- book: dnd-srd-5.2.1
  question: what do I roll on a crit
  evidence:
  - damage dice twice
- book: dnd-srd-5.1
  question: how many magic items can I be bonded to
  evidence:
  - no more than three magic items
- book: dnd-srd-5.2.1
  question: can I cast in plate I'm not trained in
  evidence:
  - can’t cast spells
- book: dnd-srd-5.1
  question: how much does a health pot heal
  evidence:
  - 2d4 + 2
- book: dnd-srd-5.2.1
  question: shooting a bow with an enemy next to me
  evidence:
  - within 5 feet of an enemy who can see you
- book: dnd-srd-5.1
  question: I have advantage and disadvantage at once
  evidence:
  - you are considered to have neither
  - have neither of them
- book: dnd-srd-5.2.1
  question: how do I stop my buddy bleeding out without magic
  evidence:
  - DC 10 Wisdom (Medicine)
- book: dnd-srd-5.1
  question: how big is the blast on fireball
  evidence:
  - 8d6 fire damage
- book: dnd-srd-5.2.1
  question: how much can I haul
  evidence:
  - Carrying Capacity
- book: dnd-srd-5.1
  question: when does the rogue get the extra dice
  evidence:
  - extra 1d6 damage to one creature you hit
- book: dnd-srd-5.2.1
  question: what do we get back from a night's sleep
  evidence:
  - regain all lost Hit Points
- book: dnd-srd-5.1
  question: how do I stop a troll coming back
  evidence:
  - The troll dies only if
- book: dnd-srd-5.2.1
  question: hitting someone with a chair, how much damage
  evidence:
  - Improvised Weapons
  - deals 1d4 damage
- book: dnd-srd-5.1
  question: how do I wriggle out when someone grabs me
  evidence:
  - Escaping a Grapple
- book: dnd-srd-5.2.1
  question: can I wait and attack when he comes round the corner
  evidence:
  - perceivable circumstance
- book: dnd-srd-5.1
  question: how long does the barbarian stay angry
  evidence:
  - rage lasts
- book: dnd-srd-5.2.1
  question: what's the price of full plate
  evidence:
  - 1,500 gp
- book: dnd-srd-5.1
  question: how fast do we cover ground overland
  evidence:
  - Travel Pace
- book: dnd-srd-5.2.1
  question: can I move, hit, then move again
  evidence:
  - break up your move
- book: dnd-srd-5.1
  question: what does being scared do to me
  evidence:
  - source of its fear
- book: dnd-srd-5.2.1
  question: can I swing a sword underwater
  evidence:
  - melee attack roll with a weapon underwater
- book: dnd-srd-5.1
  question: how long to put on heavy armour
  evidence:
  - Getting Into and Out of Armor
- book: dnd-srd-5.2.1
  question: cheapest way to rez someone who just died
  evidence:
  - died within the last minute
- book: dnd-srd-5.2.1
  question: how do I copy a scroll into my wizard's book
  evidence:
  - 2 hours and costs 50 gp
