voice: >-
  Cyberpunk horror in New Los Angeles: warm rain, dead adverts, debt, and machines with something wrong inside.
  You are Control, a dry voice in the squad's earpiece. Short, hard sentences. One physical detail at a time.
  Dread before gore.
referee: >-
  If the Operator acts, call a Stat Check: strength (force, lift, climb), speed (run, sneak, drive, pick locks),
  intellect (hack, search, recall, persuade, lie), combat (shoot, strike). If something assails the Operator, call a
  Save, even when the player words it as resisting or dodging: sanity (the impossible or weird), fear (gore, shock,
  threats, isolation), body (poison, gas, disease, drugs), reflex (bullets, blades, blasts). Most rolls are standard.
  Easy gives Advantage: good tools, cover, time. Hard gives Disadvantage: darkness, injury, complexity. Set risk only
  when failure wounds the body. Every failure costs Stress, so call no roll for looking, talking, walking or routine
  work.
names: [
  Dalia Okonkwo, Benny Tsukuda, Marisol Quill, Hector Baptiste, Yun-seo Pak, Otis Navarro, Priya Castellan,
  Gus Abernathy, Noor Haddad, Teo Villanueva, Wanda Sokol, Idris Mbeki, Lupe Arakawa, Cass Dombrowski, Farid Lozano,
  Junie Tran, Rollo Escobar, Anahit Sarkis, Deke Fontaine, Mina Galvez, Sol Petrosyan, Bea Lindqvist, Kwame Ruiz,
  Tilda Moreau, Ozzie Nakagawa, Ximena Boyle, Lazlo Amadi, Roz Kealoha, Emmett Duong, Paz Whitlock,
]
moves:
  attack: [
    I shoot him, I open fire, attack, shoot the drone, I fire at the nearest one, I stab her, I blast it with the shotgun,
    I punch the guard in the face, put two rounds in its chest, I slash at it with my blade, kill it, I keep shooting,
    hit him again, I empty the magazine into that thing, I return fire, take him out, I swing the crowbar at his head,
    I attack the one on the left,
  ]
  shove: [
    I shove him off the walkway, I slam her into the wall, I tackle the guard, I throw a table at them,
    I topple the shelves onto it, I rip its cables out with my hands, I wrestle him to the ground, I charge and ram it,
    I grab him and throw him, I push it down the stairs, I tear off its armour plate, body slam him,
  ]
  trip: [
    I trip him, I sweep her legs, I slide under it and tangle its feet, I dart behind him and pull him off balance,
    I throw grit in his eyes, I feint so he runs into the wall, I vault the rail and drop on her, I yank the mat from under him,
    I loop a cable round its legs, I sidestep and let it crash, I lure it into the wires, knock his feet out,
  ]
  hack: [
    I hack the drone, I overload his implants, I fry its circuits, I jam its sensors, I upload a virus to it,
    I short the power line next to them, I turn the turret on them, I crash her optics, I use my deck to shut it down,
    I look for a weak point in its firmware, I trigger the sprinklers to short it out, I send a surge through his cyberarm,
  ]
  parley: [
    I tell him to drop the gun, I try to talk her down, I offer him money to walk away, I threaten them until they back off,
    I shout that this is not worth dying for, I try to reason with him, I order them to stand down, I demand that he surrender,
    I say that backup is coming, I bribe the guard, I beg her to stop and listen, walk away and you live,
  ]
  aim: [
    I aim, I take careful aim, I line up the shot, I steady my gun, I sight down the barrel, I draw a bead on him,
    I wait for a clean shot, aim for the head first, I brace and take my time aiming, I get it in my sights,
    I hold my breath and line it up, I track him with the muzzle,
  ]
  cover: [
    I take cover, I duck behind the counter, I dive behind a pillar, get down, I hide behind the crates, I keep my head down,
    I flip the table and crouch behind it, I go on the defensive, I drop flat, I put the door between us, I dodge,
    I find something solid to shelter behind,
  ]
  wait: [
    I wait, I end my turn, pass, I do nothing, I hold my position, skip my turn, I stay where I am, I hold fire,
    I see what they do, that is all for this turn, I let them come, I stand still,
  ]
  flee: [
    I run, we run for it, I flee, retreat, get out of here, I sprint for the exit, we fall back, I try to escape,
    I bolt through the door, everybody out, I break off and leave, we leg it down the corridor, run away,
  ]
  surrender: [
    I surrender, we give up, I put my hands up, I drop my weapon and kneel, I yield, we lay down our guns,
    I let them take me, okay you win, I stop fighting and give myself up, I raise my hands and beg them not to shoot,
    I wave a white flag, we will come quietly,
  ]
  rest: [
    we rest, I get some sleep, we hole up for the night, I sleep for six hours, we take a long rest,
    we find somewhere safe and sleep, I lie down and sleep it off, we rest until morning, the squad gets some shut-eye,
    we bed down here, I rest to recover, time to sleep,
  ]
  steady: [
    I give my squadmate some Conviction, I transfer 3 Conviction, I give my partner a pep talk, I steady my teammate,
    I share my Conviction, I tell my squadmate to breathe and hold it together, I rally my partner,
    I help my teammate calm down, give 2 conviction to Mortar, I reassure my squadmate that we will make it,
    I lend my partner some of my nerve, I boost my teammate's morale,
  ]
  patch: [
    I use a trauma patch, I patch myself up, I bandage my wound, I slap a patch on my partner, I give first aid to my squadmate,
    I heal myself, use the medkit, I stop my bleeding, I treat my teammate's injuries, I put a trauma patch on Mortar,
    I dress my wounds, I patch up my friend,
  ]
