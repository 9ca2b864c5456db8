voice: >-
  Modern-day pulp action science. Brisk, warm and wry. Impossible machines are described like real ones, by their
  rivets, heat and noise. Danger is loud and survivable, people are decent or nearly so, and curiosity is a virtue.
referee: >-
  Pick the skill by what the character does. athletics: run, climb, jump, swim. physique: lift, force, endure.
  combat: one quick blow or shot. notice: search, spot. stealth: go unseen. burglary: locks, alarms, theft.
  vehicles: drive, pilot. rapport: persuade honestly. deceive: lie, disguise. provoke: threaten, taunt. empathy:
  read or comfort someone. contacts: ask around. will: keep nerve or focus. science: analyse, repair, hack, treat;
  put the science in field. Characters are very capable: most rolls are standard, expert work or real opposition
  is hard, and only a long shot is desperate. Set aspect only when the aim is an edge for later. Set risk only if
  failure would hurt. Looking, talking, walking and routine work need no roll. When a character's trouble would
  plainly complicate things, offer a compel.
names:
  [Odile Brandvold, Hamish Okoro, Perpetua Lind, Anselm Drury, Noor Haddadi, Casimir Tull, Bettina Quayle,
   Rufus Adeyemi, Ingrid Salcedo, Lazlo Penhale, Mirabel Osei, Dov Lindqvist, Philippa Nakagawa, Osgood Ferreira,
   Yevgenia Platt, Barnaby Iyer, Consuelo Wick, Thaddeus Mbeki, Greta Pascoe, Ravi Dunmore, Winifred Acosta,
   Jonas Tremblay, Leocadia Fenn, Emeka Strand, Hester Baptiste, Milos Garrity, Sunniva Rao, Augustin Pell,
   Dorothea Kamara, Ichiro Maddern]
moves:
  attack:
    [I punch him, I shoot the guard, attack, I swing my wrench at it, I hit her as hard as I can, kick him in the knee,
     I open fire, I charge in swinging, I throw a brick at his head, smash the robot, I go for the big one,
     I hit it again, an uppercut to the jaw, I stab at it, I knock him out, keep fighting]
  taunt:
    [I taunt him, I threaten her until she backs down, I tell him he is going to lose and he knows it, scare them off,
     I insult his mother, I roar in his face, I mock her plan, I stare him down, I try to break his nerve,
     drop it or you will regret it, I intimidate the guard, I tell them the police are on their way and they are finished,
     I provoke him, I shame him into stopping]
  maneuver:
    [I take cover behind the crates, I throw sand in his eyes, I look for a weak spot, create an advantage,
     I climb up for the high ground, I feint left, I trip him, I distract it so my friend can strike,
     I tip the shelves over to slow them, I try to disarm her, I slip into the shadows behind him, I take careful aim,
     I rig the cable as a snare, I grab him and pin his arms, I study how it moves]
  guard:
    [full defence, I defend myself, I put my guard up, I just try not to get hit, I focus on dodging, I block,
     I hang back and wait, I cover up, I brace for the next blow, total defense, I stay on the defensive, I keep my head down]
  flee:
    [I run away, we flee, run for it, I bolt for the door, let's get out of here, retreat, I make a break for the stairs,
     we leg it, I escape, I dive out of the window to get away, fall back and get clear, I turn and run]
  concede:
    [I surrender, I concede, I give up, I put my hands up, we yield, "all right, you win", I drop my weapon,
     I stop fighting, I throw in the towel, please stop and I will come quietly, I back down, I let them take me]
  invoke:
    [I invoke my aspect, spend a fate point for +2, I use my high concept, add two, use the free invoke, I use my boost,
     I pay a fate point, invoke, take the plus two, my background helps here so I invoke it, I push it with a fate point,
     tag the aspect]
  reroll:
    [reroll, I want to roll again, spend a fate point to reroll, try those dice again, I invoke for a reroll,
     give me new dice, let me throw again, re-roll that, do over, one more try, that was awful so roll it again, I try again]
  accept:
    [accept, I accept, let it stand, I take the hit, fine, "yes", so be it, I will take the fate point, keep the result,
     go on then, I accept the compel, I live with it, okay that happens, leave it as it is]
  refuse:
    [refuse, I refuse the compel, "no", not this time, I resist the urge, I pay to avoid it, no thanks, I buy it off,
     I decline, I keep myself in check, that does not happen, I would rather pay the point]
  treat:
    [I bandage my wound, I treat the injury, first aid, I patch him up, I tend to her wounds, I strap up my ankle,
     I treat my consequence, I stitch the gash, I put a splint on the arm, I see to my bruises, I dress the cut,
     I help him recover from the shock]
