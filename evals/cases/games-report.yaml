# Rules questions on the four games (report half of a random split), model-labelled and written apart from the tuning. Never tune on them.
# question is typed about game. rules lists the ids of the reference sections that answer it, and a right answer
# contains at least one string of expect, in any case. Both are empty when the references do not cover the question.
- game: rads
  question: how much stuff can I lug around
  rules: [table.items]
  expect: [40 things, 40 items]
- game: rads
  question: I used my reporter act on the clerk and flubbed the roll. what now?
  rules: [rads.suspicion, rads.cover]
  expect: [suspicious, suspicion]
- game: rads
  question: I've got 2 Energy left, can I go into the red to pay for something that costs 3?
  rules: [rads.spending]
  expect: [cannot spend, can't spend, below 0]
- game: rads
  question: what's the top speed of a getaway car
  rules: []
  expect: []
- game: rads
  question: Do we get anything back when we move on to the next scene?
  rules: [rads.recovery]
  expect: [1d6 energy, 1d6]
- game: rads
  question: someone jostles me while I'm concentrating on my power, what happens
  rules: [rads.interruption]
  expect: [lose 2 energy, start again]
- game: rads
  question: I'm on 3 and the demon smacks me for 9. where does that leave me?
  rules: [rads.losing]
  expect: [stops at -1, to -1, at -1]
- game: rads
  question: I take point while everyone creeps past the guards. What do the others get if I make it?
  rules: [rads.lead]
  expect: [4 lower, by 4]
- game: rads
  question: what does the Tough speciality do
  rules: [rads.specialities]
  expect: [1 to defence, 1 to defense, '+1']
- game: rads
  question: How many spell slots do I get?
  rules: []
  expect: []
- game: rads
  question: chances of making an 11 on 2d10?
  rules: [rads.approach-test, rads.odds]
  expect: [55%, 55.0%, 55 percent]
- game: rads
  question: is it worth shooting a demon with a regular gun?
  rules: [rads.radknife]
  expect: [-3 damage, '-3']
- game: rads
  question: does a bulletproof vest reduce the Energy I lose?
  rules: []
  expect: []
- game: rads
  question: how many bullets does a gun hold?
  rules: []
  expect: []
- game: rads
  question: Martina is at -2. What number do I need to hit to revive her?
  rules: [rads.revive]
  expect: [a 10, is 10, target 10, of 10, against 10]
- game: rads
  question: blew the reroll too. can I just pay again?
  rules: [rads.reroll]
  expect: [only once, one reroll, cannot reroll, can't reroll]
- game: rads
  question: Can we say we already packed a flashlight before we left?
  rules: [rads.rewind]
  expect: [obviously would have, may rewind, can rewind]
- game: rads
  question: at what point does my guy actually croak
  rules: [rads.death]
  expect: [-6 energy, reaching -6, at -6]
- game: rads
  question: can I use two tactical moves in the same round?
  rules: [rads.tactical-moves]
  expect: [at most one, only one, one in a round, one per round]
- game: rads
  question: I'd like to take back my last move, is that allowed?
  rules: [table.undo]
  expect: [/undo, take back your last action]
- game: rads
  question: does being a nurse in real life help when I do medical stuff
  rules: [rads.experience, rads.day-job]
  expect: [add 1, '+1']
- game: rads
  question: what's the downside of being under zero
  rules: [rads.negative-energy]
  expect: [off every roll, every roll, cannot spend energy]
- game: rads
  question: could I mind control a guard into jumping off the roof?
  rules: [rads.command]
  expect: [harm the target, would harm]
- game: rads
  question: how long does a ward stay up
  rules: [rads.warding]
  expect: [24 hours, a day]
- game: rads
  question: how much does the Journalist get paid a week?
  rules: []
  expect: []
- game: chrome
  question: how do I fly a spaceship between planets
  rules: []
  expect: []
- game: chrome
  question: anything good happen when I make my prime save
  rules: [chrome.prime-success]
  expect: [1 conviction, one conviction]
- game: chrome
  question: odds of passing a Body save of 30 at disadvantage
  rules: [chrome.advantage, chrome.d100]
  expect: [9%, 9.0%, 9 percent]
- game: chrome
  question: somebody gassed the room. what do I roll?
  rules: [chrome.body, chrome.saves]
  expect: [body save, body resists]
- game: chrome
  question: Speed 55 with advantage, what are my chances?
  rules: [chrome.advantage, chrome.d100]
  expect: [79.8%, 80%, 79.75%]
- game: chrome
  question: can I pep talk a teammate and hand over some of my nerve between fights?
  rules: [chrome.transfer]
  expect: [any amount, 1 for each 1, no roll]
- game: chrome
  question: does a crit with my gun hurt them more?
  rules: [chrome.attack, chrome.benefit, chrome.check-critical-success]
  expect: [double damage, doubles the damage]
- game: chrome
  question: does the GM roll to hit me?
  rules: [chrome.enemies]
  expect: [never roll, do not roll, don't roll]
- game: chrome
  question: what Saves does the Android background start with?
  rules: []
  expect: []
- game: chrome
  question: how long do we need to crash for it to count as a rest
  rules: [chrome.rest]
  expect: [six hours, 6 hours]
- game: chrome
  question: which save for getting shot at
  rules: [chrome.reflex, chrome.saves, chrome.enemies]
  expect: [reflex save, reflex avoids, normally reflex]
- game: chrome
  question: what languages does my operator speak
  rules: []
  expect: []
- game: chrome
  question: what stats do I have
  rules: [chrome.stats]
  expect: ['strength, speed, intellect', intellect and combat]
- game: chrome
  question: who is the mayor of New Los Angeles
  rules: []
  expect: []
- game: chrome
  question: something gross jumps out and scares the crap out of me, what do I roll
  rules: [chrome.fear, chrome.saves]
  expect: [fear save, fear resists]
- game: chrome
  question: what counts as a crit
  rules: [chrome.criticals]
  expect: [doubles, '00, 11']
- game: chrome
  question: how many days can I go without food
  rules: []
  expect: []
- game: chrome
  question: the walls are melting and nothing makes sense, which save is that
  rules: [chrome.sanity, chrome.saves]
  expect: [sanity save, sanity resists]
- game: chrome
  question: what do I get for critting a check
  rules: [chrome.check-critical-success, chrome.benefit, chrome.benefit-list]
  expect: [2 conviction, two conviction]
- game: chrome
  question: rolled a 1 on the panic die. am I dead?
  rules: [chrome.panic-worst, chrome.dying]
  expect: [stops your heart, health falls to 0, heart]
- game: chrome
  question: I have two things giving advantage and one giving disadvantage, what's the net?
  rules: [chrome.stacking]
  expect: [cancel each other, cancel]
- game: chrome
  question: how do I roll up my stats
  rules: [chrome.creation]
  expect: [6d10, six d10]
- game: chrome
  question: how bad is a fumble on a stat check?
  rules: [chrome.check-critical-failure]
  expect: [2 stress, two stress]
- game: chrome
  question: do I have to test for panic if I crit fail an Intellect check
  rules: [chrome.check-critical-failure, chrome.panic-triggers]
  expect: [does not cause a panic, no panic check, not cause]
- game: chrome
  question: when do I have to check if I freak out
  rules: [chrome.panic-triggers]
  expect: [critically fail a save, squadmate dies]
- game: action
  question: I got hit while hidden, can I bite my tongue and stay unseen?
  rules: [action.suppress, action.sneak-ends]
  expect: [suppress reaction, damage value]
- game: action
  question: what's the Sneak penalty for wearing full armour?
  rules: []
  expect: []
- game: action
  question: what's my proficiency bonus at level 5
  rules: []
  expect: []
- game: action
  question: I'm behind a big brick wall from all of them, does that help me sneak
  rules: [action.concealment, action.confident]
  expect: [routine, confident]
- game: action
  question: what's the damage on a rifle
  rules: [action.weapons]
  expect: [rifle 12, value 12, value of 12, is 12]
- game: action
  question: I spent fortune and the new roll is worse. can I keep the old one?
  rules: [action.fortune]
  expect: [last roll stands, even if it is worse]
- game: action
  question: how much punishment can a henchman soak up
  rules: [action.hits]
  expect: [3 hits, three hits]
- game: action
  question: which skill is for lying to people
  rules: [action.skills]
  expect: [charm, persuades and deceives]
- game: action
  question: how many shots does it take to swing at someone
  rules: [action.shots]
  expect: [3 shots, three shots]
- game: action
  question: can my hero get killed?
  rules: [action.out]
  expect: [do not die, don't die, cannot die]
- game: action
  question: the place we're casing has a proper security team, whose number do I roll against?
  rules: [action.security]
  expect: [chief of security, security chief]
- game: action
  question: what does a grenade cost to buy
  rules: []
  expect: []
- game: action
  question: which alignments can I pick
  rules: []
  expect: []
- game: action
  question: how does the whole party sneak at once
  rules: [action.group-stealth]
  expect: [number of members, best result]
- game: action
  question: I want to trash talk the villain mid-fight, does that do anything
  rules: [action.stunts, action.advantage]
  expect: [advantage, setback]
- game: action
  question: how far off can I be on a stakeout
  rules: [action.surveillance]
  expect: [several kilomet, 10 metres]
- game: action
  question: will a scan turn up a profesionally made booby trap
  rules: [action.traps, action.examine]
  expect: [cannot find a carefully built, examine]
- game: action
  question: what blows my stealth?
  rules: [action.sneak-ends]
  expect: [take damage, draw attention]
- game: action
  question: how close does a mook have to be before he counts as watching me
  rules: [action.observers, action.attributes]
  expect: [mind in metres, mind in meters, distance in metres]
- game: action
  question: when do my wounds heal
  rules: [action.recovery]
  expect: [scene ends, five minutes]
- game: action
  question: double sixes, what happens
  rules: [action.boxcars, action.windfall]
  expect: [windfall, both then explode]
- game: action
  question: what does poison do to me
  rules: []
  expect: []
- game: action
  question: how do I use my own physical dice
  rules: [table.dice]
  expect: [/dice, type /dice]
- game: action
  question: do I add my Reflexes to my Shoot roll
  rules: [action.attributes, action.linked]
  expect: [never added, adds nothing, not added]
- game: action
  question: do I need to keep rolling every turn if I stay put in my hiding spot
  rules: [action.staying-hidden]
  expect: [no further recon rolls, no further, keep still]
- game: modes
  question: I want to be the smooth talker. what skills come with that mode?
  rules: [modes.banter-mode]
  expect: ['contacts, deceive, empathy', rapport and will]
- game: modes
  question: can I use Combat to avoid getting shot
  rules: [modes.defend]
  expect: [only against hand-to-hand, athletics]
- game: modes
  question: what makes one skill cost more than another
  rules: [modes.skill-costs, modes.mode-costs, modes.custom-skills]
  expect: [each application, applications]
- game: modes
  question: how much does a moderate consequence soak
  rules: [modes.consequences]
  expect: [moderate one 4, 4 shifts, four shifts]
- game: modes
  question: how much money does a new character start with
  rules: []
  expect: []
- game: modes
  question: none of my modes has Stealth. can I still try to sneak?
  rules: [modes.untrained]
  expect: [mediocre, '+0', still roll]
- game: modes
  question: can I play a robot or a mutant or something not on the list?
  rules: [modes.custom, modes.samples]
  expect: [custom mode, weird mode]
- game: modes
  question: can I hurt somebody with Physics?
  rules: [modes.science-actions, modes.actions]
  expect: [cannot attack, only combat and provoke, can't attack]
- game: modes
  question: do I have to write down every single science I know
  rules: [modes.sciences]
  expect: [need not list, one line, all other sciences]
- game: modes
  question: how do I price a homebrew mode
  rules: [modes.mode-costs]
  expect: [sum of the costs, sum of, add up]
- game: modes
  question: how much do I need to win by to get the fancy success
  rules: [modes.outcomes]
  expect: [3 or more, three or more]
- game: modes
  question: which mode has the breaking and entering stuff
  rules: [modes.intrigue-mode, modes.standard]
  expect: [intrigue mode, intrigue]
- game: modes
  question: I don't want spiders in the story, can I ban them?
  rules: [table.tone]
  expect: [/avoid, leave them out]
- game: modes
  question: cost to bump a skill from trained all the way to specialised?
  rules: [modes.improve]
  expect: [3 points, three points]
- game: modes
  question: what is a goon's Notice rating?
  rules: []
  expect: []
- game: modes
  question: Notice shows up in two of my modes, do I get anything for that
  rules: [modes.reinforced]
  expect: [starts focused, reinforced once, focused]
- game: modes
  question: how many stress boxes does a car have?
  rules: []
  expect: []
- game: modes
  question: how many modes do I pick and at what levels
  rules: [modes.three]
  expect: [three different modes, one rated good, three modes]
- game: modes
  question: what are the rules for drowning
  rules: []
  expect: []
- game: modes
  question: can I pay to tag the same aspect twice on one roll
  rules: [modes.invoke]
  expect: [only once, once on a roll]
- game: modes
  question: can I tick two stress boxes for one big hit
  rules: [modes.stress, modes.consequences]
  expect: [only one, one stress box]
- game: modes
  question: is there a separate skill for guns and for punching?
  rules: [modes.skills]
  expect: [all fighting, close or ranged]
- game: modes
  question: what does burning a fate point on an aspect get me
  rules: [modes.invoke]
  expect: ['+2', reroll]
- game: modes
  question: if I just turtle up for the turn what do I get
  rules: [modes.full-defence]
  expect: [+2 on every, '+2']
- game: modes
  question: how much mana does a fireball take
  rules: []
  expect: []
