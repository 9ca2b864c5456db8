# More model-labelled questions for tuning, in the form of games-tune.yaml.
- game: rads
  question: I flubbed the lockpick, can I give it another shot
  rules: [rads.reroll]
  expect: [3 Energy]
- game: rads
  question: what number do I normally need to hit
  rules: [rads.targets, rads.ladder, rads.approach-test]
  expect: ['9']
- game: rads
  question: how much juice do I start with
  rules: [rads.energy]
  expect: ['24']
- game: rads
  question: at what point is my character actually dead
  rules: [rads.death, rads.negative-energy]
  expect: ['-6']
- game: rads
  question: can one huge hit kill me outright from full
  rules: [rads.losing]
  expect: ['-1']
- game: rads
  question: do we heal up between scenes
  rules: [rads.recovery]
  expect: [1d6]
- game: rads
  question: my mate is at minus 3, how do I get him back on his feet
  rules: [rads.revive]
  expect: [ten minutes]
- game: rads
  question: we're both shoving the same door, what changes
  rules: [rads.together]
  expect: [2 lower]
- game: rads
  question: what does it cost to lead the group
  rules: [rads.lead]
  expect: [2 Energy]
- game: rads
  question: I'm a nurse, does that help with first aid rolls
  rules: [rads.experience, rads.day-job]
  expect: [add 1, '+1']
- game: rads
  question: what bonus for acting like I belong there because of my job
  rules: [rads.cover, rads.day-job]
  expect: ['2']
- game: rads
  question: which approach is sneaking
  rules: [rads.approaches]
  expect: [Careful]
- game: rads
  question: can I say we obviously brought torches earlier
  rules: [rads.rewind]
  expect: [rewind]
- game: rads
  question: how far can I run in a round
  rules: [rads.movement]
  expect: [6 spaces]
- game: rads
  question: how much extra does the special dagger do to monsters
  rules: [rads.radknife]
  expect: [3 damage]
- game: rads
  question: will a demon take prisoners
  rules: [rads.surrender]
  expect: [no surrender]
- game: rads
  question: how long does it take to cast
  rules: [rads.powers]
  expect: [one minute]
- game: rads
  question: someone bumped me mid-spell, what happens
  rules: [rads.interruption]
  expect: [2 Energy]
- game: rads
  question: how far away can I scry for something
  rules: [rads.locate]
  expect: [8 km]
- game: rads
  question: what year is it set
  rules: [rads.setting]
  expect: ['1979']
- game: rads
  question: can I pay for something when I've only got 2 left
  rules: [rads.spending]
  expect: [below 0]
- game: rads
  question: can we patch up a wounded civilian
  rules: [rads.heal]
  expect: [ten minutes]
- game: rads
  question: what dice do I roll for my worst approach
  rules: [rads.creation, rads.approaches]
  expect: [2d6]
- game: rads
  question: do I have to roll for everything
  rules: [rads.scenic-time, table.no-roll]
  expect: [only]
- game: rads
  question: is there a penalty for being below zero
  rules: [rads.negative-energy]
  expect: [off every roll]
- game: rads
  question: can I take back my last move
  rules: [table.undo]
  expect: [/undo]
- game: rads
  question: can I roll my own physical dice
  rules: [table.dice]
  expect: [real dice]
- game: rads
  question: what can the cop do once per mission
  rules: [rads.mirandize]
  expect: [restrain]
- game: rads
  question: how do I make someone do what I say with powers
  rules: [rads.command, rads.compulsion]
  expect: [order, sentence]
- game: rads
  question: who goes first in a fight
  rules: [rads.order]
  expect: [tactics die]
- game: rads
  question: how much does a gun cost
  rules: []
  expect: []
- game: rads
  question: what are the rules for drowning
  rules: []
  expect: []
- game: rads
  question: how much falling damage per metre
  rules: []
  expect: []
- game: rads
  question: how much weight can I lift
  rules: []
  expect: []
- game: rads
  question: what does body armour do
  rules: []
  expect: []
- game: rads
  question: how do I multiclass
  rules: []
  expect: []
- game: rads
  question: how many spell slots do I have
  rules: []
  expect: []
- game: rads
  question: what's the range of a sniper rifle in metres
  rules: []
  expect: []
- game: rads
  question: how do critical hits work
  rules: []
  expect: []
- game: rads
  question: how much does the agency pay us per week
  rules: []
  expect: []
- game: rads
  question: how do I grapple someone
  rules: []
  expect: []
- game: rads
  question: what languages does my character speak
  rules: []
  expect: []
- game: rads
  question: what's the best pizza topping
  rules: []
  expect: []
- game: rads
  question: how many bullets does a revolver hold
  rules: []
  expect: []
- game: rads
  question: can I play as a vampire
  rules: []
  expect: []
- game: rads
  question: what is the top speed of our van
  rules: []
  expect: []
- game: rads
  question: how does poison work
  rules: []
  expect: []
- game: rads
  question: who is the leader of the demons
  rules: []
  expect: []
- game: chrome
  question: I rolled exactly my strength, pass or fail
  rules: [chrome.d100, chrome.check]
  expect: [equal, under]
- game: chrome
  question: what do I suffer for failing a check
  rules: [chrome.check-failure]
  expect: [1 Stress]
- game: chrome
  question: what counts as a crit
  rules: [chrome.criticals]
  expect: [doubles]
- game: chrome
  question: which save against nerve gas
  rules: [chrome.body]
  expect: [Body]
- game: chrome
  question: what do I roll to avoid getting shot
  rules: [chrome.reflex, chrome.enemies]
  expect: [Reflex]
- game: chrome
  question: do my buddies suffer if I blow my prime save
  rules: [chrome.prime-failure]
  expect: [every other]
- game: chrome
  question: what do I get for passing my prime save
  rules: [chrome.prime-success]
  expect: [1 Conviction]
- game: chrome
  question: fumbled a save, how bad
  rules: [chrome.save-critical-failure]
  expect: [3 Stress]
- game: chrome
  question: what die for panic
  rules: [chrome.panic]
  expect: [d20]
- game: chrome
  question: can I give some of my nerve to a friend
  rules: [chrome.transfer, chrome.transfer-fight]
  expect: [give]
- game: chrome
  question: two advantages and one disadvantage, what do I roll
  rules: [chrome.stacking]
  expect: [cancel]
- game: chrome
  question: how many things can I do on my turn
  rules: [chrome.turns]
  expect: [2 Major]
- game: chrome
  question: does the GM roll for the bad guys
  rules: [chrome.enemies]
  expect: [never roll]
- game: chrome
  question: how much does kevlar stop
  rules: [chrome.soak]
  expect: [Soak 2]
- game: chrome
  question: what happens when I run out of health
  rules: [chrome.dying]
  expect: [Body Save]
- game: chrome
  question: how much does a medkit heal
  rules: [chrome.patch]
  expect: [4 Health]
- game: chrome
  question: how long do we need to sleep
  rules: [chrome.rest]
  expect: [six hours]
- game: chrome
  question: which stat to remember something
  rules: [chrome.stats]
  expect: [Intellect]
- game: chrome
  question: what's the highest a stat can go
  rules: [chrome.creation]
  expect: ['80']
- game: chrome
  question: what's the prime save for an ex soldier
  rules: [chrome.backgrounds]
  expect: [Reflex]
- game: chrome
  question: how do we get away from a fight
  rules: [chrome.fight-end]
  expect: [Speed Check]
- game: chrome
  question: what does stress actually do
  rules: [chrome.stress]
  expect: [lowers]
- game: chrome
  question: how hard does a shotgun hit
  rules: [chrome.weapons]
  expect: [Massive]
- game: chrome
  question: what's the GM called
  rules: [chrome.overview]
  expect: [Control]
- game: chrome
  question: how many credits does a pistol cost
  rules: []
  expect: []
- game: chrome
  question: how do car chases work
  rules: []
  expect: []
- game: chrome
  question: what's the range of a shotgun
  rules: []
  expect: []
- game: chrome
  question: how many rounds in an SMG magazine
  rules: []
  expect: []
- game: chrome
  question: how does netrunning work
  rules: []
  expect: []
- game: chrome
  question: who is the mayor of New Los Angeles
  rules: []
  expect: []
- game: chrome
  question: how long can I hold my breath
  rules: []
  expect: []
- game: chrome
  question: how do I cast fireball
  rules: []
  expect: []
- game: chrome
  question: what does an apartment rent for
  rules: []
  expect: []
- game: chrome
  question: can I dual wield pistols
  rules: []
  expect: []
- game: chrome
  question: how do I pilot a drone
  rules: []
  expect: []
- game: chrome
  question: what's the falling damage
  rules: []
  expect: []
- game: chrome
  question: how do I craft my own weapons
  rules: []
  expect: []
- game: chrome
  question: how does alignment work
  rules: []
  expect: []
- game: chrome
  question: how fast can I swim
  rules: []
  expect: []
- game: action
  question: how do the two dice work
  rules: [action.roll]
  expect: [subtract]
- game: action
  question: five of us are creeping in together, what's the penalty
  rules: [action.group-stealth]
  expect: [number of members]
- game: action
  question: what do I roll against to stay unseen
  rules: [action.sneak]
  expect: [highest Recon]
- game: action
  question: I got hit while hidden, can I stay hidden
  rules: [action.suppress, action.sneak-ends]
  expect: [Suppress]
- game: action
  question: can I jump a guard who walks past my hiding spot
  rules: [action.waylay]
  expect: [Waylay]
- game: action
  question: how do I look for someone who's hiding
  rules: [action.scan]
  expect: [Scan]
- game: action
  question: how do I tail a suspect
  rules: [action.shadow]
  expect: [Shadow]
- game: action
  question: how long does a stakeout take
  rules: [action.surveillance]
  expect: [hours]
- game: action
  question: do I need to keep rolling once I'm hidden
  rules: [action.staying-hidden]
  expect: [no further]
- game: action
  question: what do double ones do
  rules: [action.snakeyes]
  expect: [no special]
- game: action
  question: can I spend luck to roll again
  rules: [action.fortune]
  expect: [1 Fortune]
- game: action
  question: how many wounds can a mook take
  rules: [action.hits]
  expect: [minion]
- game: action
  question: can my hero die
  rules: [action.out]
  expect: [do not die]
- game: action
  question: how big is the advantage bonus
  rules: [action.advantage]
  expect: ['+3']
- game: action
  question: who wins ties
  rules: [action.opposed, action.outcome]
  expect: [tie, match]
- game: action
  question: can I spot a trap with scan
  rules: [action.traps]
  expect: [makeshift]
- game: action
  question: how many points to build a hero
  rules: [action.creation]
  expect: ['90']
- game: action
  question: how do I get my hits back
  rules: [action.recovery]
  expect: [scene ends]
- game: action
  question: can I sneak across an empty brightly lit room
  rules: [action.concealment]
  expect: [concealment]
- game: action
  question: the dog found me, does everyone know
  rules: [action.hidden-from]
  expect: [dog]
- game: action
  question: what does it mean to be stymied
  rules: [action.stymied]
  expect: [lower]
- game: action
  question: how much damage does a sword add
  rules: [action.weapons]
  expect: [adds 4]
- game: action
  question: how much does a motorbike cost
  rules: []
  expect: []
- game: action
  question: how do I reload my gun
  rules: []
  expect: []
- game: action
  question: what are the rules for drowning
  rules: []
  expect: []
- game: action
  question: how does sanity loss work
  rules: []
  expect: []
- game: action
  question: what's the penalty for fighting underwater
  rules: []
  expect: []
- game: action
  question: how does poison work
  rules: []
  expect: []
- game: action
  question: can I play an elf
  rules: []
  expect: []
- game: action
  question: how much starting money do I get
  rules: []
  expect: []
- game: action
  question: how do I fly a helicopter
  rules: []
  expect: []
- game: action
  question: how long does it take to learn a language
  rules: []
  expect: []
- game: action
  question: what does a silencer do
  rules: []
  expect: []
- game: action
  question: how far can I jump
  rules: []
  expect: []
- game: action
  question: how do night vision goggles work
  rules: []
  expect: []
- game: action
  question: how do I disarm somebody
  rules: []
  expect: []
- game: modes
  question: how many modes do I pick
  rules: [modes.three]
  expect: [three]
- game: modes
  question: what's in the talky mode
  rules: [modes.banter-mode, modes.standard]
  expect: [Rapport, Banter]
- game: modes
  question: what if a skill shows up in two of my modes
  rules: [modes.reinforced]
  expect: [focused]
- game: modes
  question: what's my rating in a skill I don't have
  rules: [modes.untrained]
  expect: [Mediocre]
- game: modes
  question: how many points do I get to build with
  rules: [modes.budget]
  expect: ['30']
- game: modes
  question: how much to bump trained to specialized
  rules: [modes.improve]
  expect: ['3']
- game: modes
  question: how many stress boxes do I begin with
  rules: [modes.stress-boxes]
  expect: [two physical]
- game: modes
  question: can I invent my own mode
  rules: [modes.custom]
  expect: [custom mode]
- game: modes
  question: can I attack with physics
  rules: [modes.science-actions]
  expect: [cannot attack]
- game: modes
  question: what does a fate point get me on a roll
  rules: [modes.invoke]
  expect: ['+2']
- game: modes
  question: can I say no to a compel
  rules: [modes.compel]
  expect: [Refusing]
- game: modes
  question: can I tick two boxes for one hit
  rules: [modes.stress]
  expect: [only one]
- game: modes
  question: how much does a moderate injury soak
  rules: [modes.consequences]
  expect: ['4']
- game: modes
  question: can I give up after seeing the roll
  rules: [modes.concede]
  expect: [not after]
- game: modes
  question: what is +4 called
  rules: [modes.ladder]
  expect: [Great]
- game: modes
  question: who acts first
  rules: [modes.conflict]
  expect: [Notice]
- game: modes
  question: how does helping work
  rules: [modes.teamwork]
  expect: ['+1']
- game: modes
  question: how many stunts can I have
  rules: [modes.stunts]
  expect: [three]
- game: modes
  question: when does stress go away
  rules: [modes.recovery]
  expect: [clears]
- game: modes
  question: how much does the science mode cost
  rules: [modes.mode-costs]
  expect: [3 points]
- game: modes
  question: what skills does the robot get
  rules: [modes.samples]
  expect: [Robot]
- game: modes
  question: is each science separate
  rules: [modes.sciences]
  expect: [own]
- game: modes
  question: how much does a laser pistol cost
  rules: []
  expect: []
- game: modes
  question: how does magic work
  rules: []
  expect: []
- game: modes
  question: how far can I move in feet
  rules: []
  expect: []
- game: modes
  question: what's the armor class of a tank
  rules: []
  expect: []
- game: modes
  question: how many hit points does a dinosaur have
  rules: []
  expect: []
- game: modes
  question: how do I roll for random treasure
  rules: []
  expect: []
- game: modes
  question: how long can a robot's battery last
  rules: []
  expect: []
- game: modes
  question: what are the rules for time travel
  rules: []
  expect: []
- game: modes
  question: how do I buy a headquarters
  rules: []
  expect: []
- game: modes
  question: how much ammo do I have
  rules: []
  expect: []
- game: modes
  question: what happens if I fall 30 feet
  rules: []
  expect: []
- game: modes
  question: how do saving throws work
  rules: []
  expect: []
- game: modes
  question: what are the rules for starvation
  rules: []
  expect: []
- game: modes
  question: how old is my character
  rules: []
  expect: []
