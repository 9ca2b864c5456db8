voice: >-
  A modern action thriller, shot like a film: wet streets, sodium lamps, engines, held breath. Short, quick,
  physical sentences. Heroes are capable and stylish, danger is real, and the beaten are knocked out, never gored.
referee: >-
  Choose the skill by what the hero does. recon: sneak, hide, tail, look for what is hidden, stake out, pick a
  pocket. maneuver: run, jump, climb, swim. dodge: avoid something coming at them. ride: any vehicle or mount.
  melee: grapple, strike, break by force. shoot: fire or throw. impress: threaten, command, keep nerve. charm:
  persuade, lie, disguise. create: locks, machines, computers, explosives. know: recall, research, deduce, medicine.
  Put the player's own words in goal; the rules work out the Recon stunt from them. Name the opposing person in
  against, and their rating sets the target. Keep difficulty standard unless circumstances clearly help or hinder.
  Set risk only when failure would physically hurt. Be generous about cover and cinematic stunts. No roll for
  walking, ordinary talk, looking at what is in plain view, or anything with nothing at stake.
names: [
  Ines Carvalho, Dmitri Balan, Yusuf Demirel, Greta Lindqvist, Paulo Nascimento, Wanjiru Kamau, Emil Sobotka,
  Noor Haddad, Conall Brady, Mirela Popa, Teo Marangoni, Sunita Rao, Lars Hovland, Odile Ferrand, Kwame Darko,
  Hana Vesela, Rafael Quiroga, Bettina Kroll, Jun Takeda, Maeve Costigan, Stavros Lekkas, Zofia Wrona, Idris Bello,
  Carmen Urrutia, Piet Vermaak, Leyla Aksoy, Anton Rezek, Thuy Pham, Gideon Platt, Rosa Benedetti,
]
moves:
  attack: [I attack, attack the nearest one, take him down, I go for the leader, finish her off, keep fighting,
    I attack again, take out the guard, I go after the big one, fight back, let him have it, drop the one on the left,
    press the attack, same again]
  strike: [I punch him, kick her legs out, I swing my baton at his head, stab him, tackle the guard, elbow to the jaw,
    I charge in swinging, headbutt him, I slash with my knife, throw him into the wall, hit him with a chair,
    get her in a chokehold, I rush him and knock him flat, pistol-whip him]
  fire: [I shoot him, open fire, I put two rounds in the guard, take the shot, fire my pistol at her, return fire,
    I aim and squeeze the trigger, shoot the gun out of his hand, I lean out and fire, loose a bolt at him,
    gun them down, shoot him in the leg, snap off a shot]
  taunt: [I taunt him, I stare her down, tell him he is next, I roar at them, is that all you've got, intimidate the guard,
    I insult his mother, order them to drop their weapons, I laugh in his face, try to scare him off, goad her into a mistake,
    I threaten him]
  trick: [I shout look behind you, fake a surrender to draw him in, I bluff that the police are outside, distract her,
    I pretend to be hurt, trick him into turning round, I call out to backup that isn't there, keep him talking,
    I feint left, play dead so he comes close, tell him his boss has sold him out, throw my voice]
  outmaneuver: [I vault the table to get behind him, slide between his legs, swing from the chain to flank her,
    get the high ground, I circle round to his blind side, kick a barrel into his path, I run up the wall and flip over him,
    wrong-foot him, leap onto the crates above them, pull the rug from under her, outflank them, I dance round him until he stumbles]
  take-cover: [I hide, duck behind the crates and hide, I slip into the shadows, sneak round out of sight, I vanish in the smoke,
    find somewhere to hide, get out of sight, I creep to another hiding place, drop behind the counter where they can't see me,
    go stealthy, I crawl under the truck, take cover and disappear]
  look: [I scan for him, where did she go, look for the hidden one, I search the shadows, listen for footsteps,
    try to spot the assassin, I sweep the room with my eyes, find him, check the rafters, look around for anyone hiding,
    watch for movement, I peer into the dark]
  wait: [I wait, hold still, stay where I am, I do nothing, pass, let them come to me, hold my position, I bide my time,
    skip my turn, stay hidden and wait, lie in wait for him, I keep quiet and let him come closer]
  evade: [I dodge, fight defensively, I keep my guard up, duck and weave, I try not to get hit, focus on dodging,
    block his attacks, I parry, keep moving so they can't aim, go on the defensive, evade their fire, I defend myself]
  flee: [run away, we flee, I run for the door, get out of here, retreat, fall back, everybody run, I make a break for it,
    we leg it, escape through the window, break off and withdraw, time to go]
  surrender: [I surrender, we give up, I put my hands up, drop my gun and yield, don't shoot we're done, I give myself up,
    okay you win, I kneel with my hands on my head, lay down our weapons, we'll come quietly, I yield, let them take us]
  reroll: [reroll, I spend a Fortune point, try again, use my luck, roll it again, spend fortune, I want another go,
    burn a point of Fortune, give me a reroll, one more try, that won't do so I push my luck, yes reroll it]
  accept: [accept, let it stand, I'll take it, keep the roll, no reroll, save my Fortune, so be it, leave it, carry on,
    let them pass, I do nothing, no thanks, I take my chances, fine]
  suppress: [I bite my tongue, stay silent, I try not to cry out, suppress my reaction, grit my teeth and keep still,
    I swallow the scream, don't make a sound, I clamp a hand over my mouth, stay hidden despite the pain, I don't flinch,
    hold it in, I refuse to rise to it]
  defend: [I defend, use Recon Defense, I hold my breath, press deeper into the shadows, make myself small, I freeze,
    flatten myself against the wall, keep my eyes on him, I stay alert, don't let her slip away, keep my head down, play it defensive]
  waylay: [I waylay him, ambush the guard as he passes, jump him when he walks by, I spring out and strike,
    grab her as she comes level with my hiding place, attack from hiding, I pounce as he goes past, spring the ambush,
    wait until he is next to me and knock him out, I burst from cover and hit him, drag him into the shadows as he passes,
    ambush them]
  close-in: [I close in on him, close the gap, switch from shadowing to sneaking, I move up right behind her,
    stop tailing and get close, creep up on my quarry, I catch up to within arm's reach, tighten the tail and get ready to strike,
    time to close the distance, I come up on his blind side, get in position to grab her, move in on the mark]
  break-cover: [I step out of hiding, break cover, I show myself, stop sneaking, I come out into the open, reveal myself,
    I stand up where they can see me, come out of the shadows, I stop hiding, step into the light, I let them see me,
    give up my hiding place]
  rest: [we rest, I catch my breath for five minutes, take a breather, patch myself up, I sit down and recover,
    rest for a few minutes, bandage my cuts, we take five, I need a short rest, get my wind back, tend our bruises, recover my Hits]
