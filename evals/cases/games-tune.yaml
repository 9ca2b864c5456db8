# Rules questions on the four games (tune half of a random split), model-labelled and written apart from the tuning.
# question is typed about game. rules lists the ids of the reference sections that answer it, and a right answer
# contains at least one string of expect, in any case. Both are empty when the references do not cover the question.
- game: rads
  question: can someone who's turning into a demon be saved
  rules: [rads.y-process]
  expect: [days of treatment, phase 3 is permanent, exposure stops]
- game: rads
  question: Can I fire off a power in the middle of a brawl?
  rules: [rads.powers, rads.combat-time]
  expect: [too slow, no rerolls or powers, cannot use, can't use]
- game: rads
  question: how pricey a thing can my crook scrounge up?
  rules: [rads.no-questions-asked]
  expect: [$100, 100 dollars]
- game: rads
  question: two of us want to shove the car together, how does that work?
  rules: [rads.together]
  expect: [2 lower, both must roll, by 2]
- game: rads
  question: me and a demon tie for initiative, who's first
  rules: [rads.order]
  expect: [demon goes before, demon goes first, demon first]
- game: rads
  question: what's it cost to talk to a rat when I'm indoors
  rules: [rads.wildspeech]
  expect: [8 under a roof, 8 energy, costs 8]
- game: rads
  question: who founded the Free Rads?
  rules: []
  expect: []
- game: rads
  question: if I roll exactly the target is that a pass
  rules: [rads.approach-test]
  expect: [equals or exceeds, meets or beats, equal to or]
- game: rads
  question: how much juice do I have at the top of a new mission?
  rules: [rads.energy, rads.creation]
  expect: [24 energy, with 24, have 24]
- game: rads
  question: what happens when I roll doubles on an approach test, is that a crit?
  rules: []
  expect: []
- game: rads
  question: which aproach is it to bullshit a cop?
  rules: [rads.approaches]
  expect: [careful, covers sneaking]
- game: rads
  question: a Rogue's got into my head. how do I shake it off?
  rules: [rads.resist]
  expect: [4 energy, four energy]
- game: rads
  question: how beefy is a government agent
  rules: [rads.extras]
  expect: [13 energy, attack 7]
- game: rads
  question: can I patch up a wounded bystander, and how much does it do for them
  rules: [rads.heal]
  expect: [1d6 energy, 1d6]
- game: rads
  question: what do I get for acting like I'm just there doing my normal job
  rules: [rads.cover, rads.day-job]
  expect: [add 2, '+2']
- game: rads
  question: I whiffed my sneak roll, what's it cost to have another go?
  rules: [rads.reroll, rads.spending]
  expect: [3 energy, three energy, costs 3]
- game: rads
  question: how long can I hold my breath underwater
  rules: []
  expect: []
- game: rads
  question: my buddy's in the minuses, how do I get him back on his feet?
  rules: [rads.revive]
  expect: [8 plus, ten minutes, 2d6+6]
- game: rads
  question: What's the usual number to beat?
  rules: [rads.targets, rads.ladder, rads.odds]
  expect: [is 9, target of 9, 9 for a standard]
- game: rads
  question: what's the penalty for being drunk
  rules: []
  expect: []
- game: rads
  question: what are my odds with 2d6 and +1 against a 9
  rules: [rads.approach-test, rads.odds, rads.experience]
  expect: [41.7%, 42%, 41.67%]
- game: rads
  question: how often can my trucker lose a tail
  rules: [rads.eat-my-dust]
  expect: [once a mission, once per mission]
- game: rads
  question: how do I leg it out of a fight
  rules: [rads.fleeing]
  expect: [attack die, half of it]
- game: rads
  question: how much does a radknife weigh
  rules: []
  expect: []
- game: rads
  question: how far away can I scry for somebody
  rules: [rads.locate]
  expect: [8 km, 8 kilomet]
- game: chrome
  question: what's the Armor Class of a ganger
  rules: []
  expect: []
- game: chrome
  question: what does stress actually do to me
  rules: [chrome.stress]
  expect: [lowers your conviction, conviction by 1]
- game: chrome
  question: I'm on 15 Conviction. how likely am I to panic on a Panic Check?
  rules: [chrome.panic]
  expect: [30%, 30.0%, 30 percent]
- game: chrome
  question: what kit does the Heavy come with
  rules: [chrome.loadouts]
  expect: [shotgun, kevlar]
- game: chrome
  question: how much does a suit of combat armour weigh?
  rules: []
  expect: []
- game: chrome
  question: how much damage do I take per floor I fall?
  rules: []
  expect: []
- game: chrome
  question: how much does a medkit patch fix
  rules: [chrome.patch]
  expect: [4 health, four health]
- game: chrome
  question: if I blow my Prime Save does the rest of the crew suffer?
  rules: [chrome.prime-failure, chrome.prime]
  expect: [every other operator, whole squad]
- game: chrome
  question: what's an ex-soldier's prime save?
  rules: [chrome.backgrounds]
  expect: [reflex for military, is reflex, reflex save]
- game: chrome
  question: how many things can I do on my go
  rules: [chrome.turns]
  expect: [2 major actions, two major actions]
- game: chrome
  question: which stat is for fiddly work with my fingers
  rules: [chrome.stats]
  expect: [speed covers, speed]
- game: chrome
  question: botched a normal Strength check, what's it cost me
  rules: [chrome.check-failure]
  expect: [1 stress, one stress]
- game: chrome
  question: can I sweet talk a drone into standing down
  rules: [chrome.parley]
  expect: [cannot be talked down, can't be talked down, machines and horrors]
- game: chrome
  question: how hard does a shotty hit
  rules: [chrome.weapons]
  expect: [massive damage, 4 damage]
- game: chrome
  question: I just got dropped to zero HP, now what
  rules: [chrome.dying]
  expect: [body save, go down]
- game: chrome
  question: who goes first in a firefight
  rules: [chrome.initiative]
  expect: [speed check, higher speed]
- game: chrome
  question: how tall is a warframe
  rules: []
  expect: []
- game: chrome
  question: can armor knock a hit down to nothing
  rules: [chrome.soak]
  expect: [at least 1, minimum of 1]
- game: chrome
  question: how long does a trauma patch keep before it expires
  rules: []
  expect: []
- game: chrome
  question: whats the diffrence between a check and a save
  rules: [chrome.calls, chrome.save, chrome.check, chrome.saves, chrome.stats]
  expect: [when the operator acts, outside force, comes at the operator, attempts something]
- game: chrome
  question: do I want to roll high or low on the percentile dice
  rules: [chrome.d100, chrome.check, chrome.save]
  expect: [low is good, under the score, under your score, roll low]
- game: chrome
  question: I crit failed a regular save, how screwed am I
  rules: [chrome.save-critical-failure]
  expect: [3 stress, three stress]
- game: chrome
  question: I rolled 42 and my Speed is 42. did I make it?
  rules: [chrome.d100, chrome.check]
  expect: [equals or exceeds, equal or higher, fails, you fail]
- game: chrome
  question: worst case on a prime save, doubles and over. what happens
  rules: [chrome.prime-critical-failure]
  expect: [3 stress, three stress]
- game: chrome
  question: how many hit points do we start with
  rules: [chrome.starting-scores]
  expect: [10 health, ten health]
- game: action
  question: what do I roll to creep past some guards?
  rules: [action.sneak, action.observers]
  expect: [roll recon, highest recon, best recon]
- game: action
  question: how fast can a horse gallop
  rules: []
  expect: []
- game: action
  question: a guard wanders right past my hiding place. can I clobber him out of turn?
  rules: [action.waylay]
  expect: [waylay, trigger action]
- game: action
  question: what are the odds of a yes if I ask the oracle something unlikely
  rules: [table.oracle]
  expect: [25%, 25 percent]
- game: action
  question: how many rounds are in a pistol's magazine
  rules: []
  expect: []
- game: action
  question: I matched the difficulty exactly, is that good enough?
  rules: [action.outcome, action.roll]
  expect: [is a success, equals or beats, tie goes to]
- game: action
  question: I just want to hunker down and not be found, is there a rule for that
  rules: [action.hiding]
  expect: [routine, −3]
- game: action
  question: how long can I survive in freezing water
  rules: []
  expect: []
- game: action
  question: we're losing, how do we bail
  rules: [action.fleeing]
  expect: [roll maneuver, maneuver against]
- game: action
  question: what happens if I really tank the stakeout roll
  rules: [action.surveillance-outcome, action.surveillance-rulings]
  expect: [misleading information, notices you, misleads you]
- game: action
  question: how do the dice work in this
  rules: [action.roll]
  expect: [positive die, negative die]
- game: action
  question: how big a bonus do binoculars give to Surveillance?
  rules: []
  expect: []
- game: action
  question: there's nobody around at all, do I still have to roll stealth?
  rules: [action.observers]
  expect: [no roll, without a roll, without rolling]
- game: action
  question: six of us are sneaking together, no scouts. what's the penalty?
  rules: [action.group-stealth]
  expect: [−6, '-6', penalty of 6, penalty is 6]
- game: action
  question: can I go from following him to ambushing him
  rules: [action.shadow-shift]
  expect: [whenever you like, act at once]
- game: action
  question: what's the highest skill I can buy on a 30 point character
  rules: [action.creation]
  expect: [is 11, 11 at 30, of 11, to 11]
- game: action
  question: how big a patch can I check when I look for a hidden guy
  rules: [action.scan]
  expect: [equals your recon, equal to your recon, diameter]
- game: action
  question: can they shoot me while I'm hidden?
  rules: [action.hidden, action.area]
  expect: [nobody can choose you, as good as invisible, cannot be targeted, needs no target]
- game: action
  question: how often do I roll when tailing somebody
  rules: [action.shadow]
  expect: [each obstacle, every obstacle]
- game: action
  question: how much is a night at a hotel
  rules: []
  expect: []
- game: action
  question: does it help if my partner picks up the tail?
  rules: [action.shadow-team, action.confident]
  expect: [routine, confident]
- game: action
  question: what do I get for jumping someone from the shadows
  rules: [action.hidden, action.advantage, action.waylay]
  expect: [advantage, '+3']
- game: action
  question: how do I work out initative
  rules: [action.initiative]
  expect: [reflexes plus, reflexes +]
- game: action
  question: skill 11 against difficulty 11, what's my chance?
  rules: [action.roll]
  expect: [57%, 57.1%, 57.14%]
- game: action
  question: someone's trying to spot me, can I do anything to make it harder?
  rules: [action.recon-defense, action.defense]
  expect: ['+3', recon defense]
- game: modes
  question: I tied trying to get the door open, so does it open?
  rules: [modes.overcome, modes.costs]
  expect: [minor cost, succeed at a minor]
- game: modes
  question: what's the monster's exact attack rating
  rules: []
  expect: []
- game: modes
  question: what's +6 called
  rules: [modes.ladder]
  expect: [fantastic, fantastic is +6]
- game: modes
  question: I've got +2 against a difficulty of +2. chance of at least tying?
  rules: [modes.roll, modes.outcomes]
  expect: [61.7%, 62%, 61.73%]
- game: modes
  question: do I add my mode's number to the dice?
  rules: [modes.three]
  expect: [never added, not added]
- game: modes
  question: what do I roll, its those weird plus minus dice right
  rules: [modes.roll]
  expect: [four fate dice, 4 fate dice, 4df]
- game: modes
  question: can I sink points into a skill that isn't in any of my modes
  rules: [modes.untrained, modes.improve]
  expect: [cannot be improved, only a skill in one of your modes, can't be improved]
- game: modes
  question: I took Banter, Intrigue and Science. how many of my 30 points are left?
  rules: [modes.budget, modes.mode-costs]
  expect: [9 points, nine points, leaves 9, leave 9]
- game: modes
  question: I'm out of fate points, can I turn down a compel?
  rules: [modes.compel]
  expect: [cannot refuse, can't refuse]
- game: modes
  question: which skills are in the sample Wizard mode
  rules: []
  expect: []
- game: modes
  question: how expensive is the nerd mode, Science
  rules: [modes.science-mode, modes.mode-costs]
  expect: [3 points, three points]
- game: modes
  question: the dice came up awful, can I throw in the towel now?
  rules: [modes.concede]
  expect: [before the dice, not after]
- game: modes
  question: what skills does the sample spy mode have
  rules: [modes.samples]
  expect: ['burglary, contacts, deceive', stealth and vehicles]
- game: modes
  question: does my +1 mode give me extra boxes
  rules: [modes.stress-boxes]
  expect: [adds none, no extra, no boxes]
- game: modes
  question: what's the best a skill can ever be
  rules: [modes.levels]
  expect: [superb, '+5']
- game: modes
  question: who acts first in a fistfight
  rules: [modes.conflict]
  expect: [highest notice, notice]
- game: modes
  question: how much does the Resources skill cost?
  rules: []
  expect: []
- game: modes
  question: what year was Atomic Robo built
  rules: []
  expect: []
- game: modes
  question: how far can I jump in feet
  rules: []
  expect: []
- game: modes
  question: what's in Action
  rules: [modes.action-mode]
  expect: ['athletics, combat, notice', provoke and vehicles]
- game: modes
  question: how many stress boxes do I get before modes
  rules: [modes.stress-boxes]
  expect: [two physical and two mental, 2 physical, two physical]
- game: modes
  question: how many stunts am I allowed
  rules: [modes.stunts]
  expect: [up to three, three stunts, 3 stunts]
- game: modes
  question: how many fate chips do I start with
  rules: [modes.fate-points]
  expect: [3 fate points, three fate points]
- game: modes
  question: is it harder to stitch myself up than have a friend do it
  rules: [modes.treatment]
  expect: [2 higher, '+2']
- game: modes
  question: what are the default modes I can choose from
  rules: [modes.standard]
  expect: ['action, banter, intrigue', intrigue and science]
