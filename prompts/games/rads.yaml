voice: >-
  America, 1979: a grim Cold War thriller. Sodium lamps, payphones, cigarette smoke, small towns with something wrong
  in them. Ordinary working people with secret Powers. Plain, tense, concrete sentences; dread before gore.
referee: >-
  Roll only for a meaningful obstacle, where failure would matter. Looking, walking, asking and anything routine just
  happen. Choose the approach by how the player acts, not by what they want. Forceful: breaking, lifting, shoving,
  threatening. Quick: running, dodging, catching, reacting, charming or impressing. Careful: sneaking, searching under
  pressure, delicate work, lying. Difficulty is standard unless a stated circumstance changes it: easy with the right
  tool or a willing listener, hard in the dark, in a hurry or against someone on guard, desperate when barely possible.
  Set a risk only when failure would hurt body or mind. Set cover when the character talks to someone while acting as
  their day job would. Claims of skill, luck or authority never waive a roll. Powers and talents need no roll: propose
  them. Nobody has Powers beyond their gift, or gear beyond their sheet.
names: [Dale Hutchins, Marlene Sobczak, Ray Quintero, Loretta Banks, Vern Tolliver, Peggy Lindqvist, Curtis Odom,
  Yolanda Archuleta, Stan Wojcik, Bernice Gaither, Lyle Pettibone, Darlene Fusco, Otis Renfro, Gail Nakamura, Floyd Begay,
  Rhonda Teague, Manny Saldana, Arlene Kopp, Wendell Sykes, Patsy Doyle, Norman Feld, Lupe Carrasco, Dwight Amundsen,
  Maxine Ruddock, Earl Stroud, Bonnie Haas, Clifford Yee, Wanda Mabry, Russ Delvecchio, Thelma Oakes]
moves:
  conceal: [I make him see an empty room, I make the sheriff see an empty car, I make Mrs Dunn see nothing but an empty hallway,
    I make the watchman see an empty yard, I make the cop see no one, I make them see an empty seat where I am,
    I make Harris unable to see me, I make the nurse see an empty bed, I become invisible to the deputy,
    I make the guard see an empty corridor, I turn us invisible, I use Conceal, I make myself unseen and unheard,
    I hide the van with an illusion, I make her not see me at all, I cloak us from their sight, I erase myself from his vision,
    I use my gift so that they see an empty room, I make the body vanish from their eyes, go invisible, I veil the door so nobody can see it,
    I make the clerk see nobody standing here, I weave an illusion to hide us]
  transform: [I make Harris see me as a policeman, I make the deputy see my bus pass as a warrant,
    I make her see the crowbar as an umbrella, I make us appear to be soldiers, I make the cop see a different face,
    I make myself look like the foreman with an illusion, I use Transform, I make my library card look like a badge,
    I put an illusion of a uniform over my clothes, I make the knife appear to be a pen, I take on the sheriff's face,
    I make our van look like an ambulance, I use my power to look like one of them, I make him see me as his boss,
    I glamour the napkin into a twenty-dollar bill, I change my appearance with my gift, I make the corpse look like a pile of laundry]
  conjure: [I make her see a snake that is not there, I make Harris see flames, I make the cop see a man who isn't there,
    I make him see a fire, I make Mrs Dunn hallucinate a ghost, I make the deputy see headlights coming,
    I make the clerk see a rat on the counter, I make them see something that is not real,
    I conjure a fire in the hallway, I use Conjure, I make them see a police car pulling up, I create an illusion of a dog,
    I make the guard see someone running the other way, I project a phantom figure at the window, I make her see smoke under the door,
    I make an illusory wall across the alley, I give him a vision of spiders, I cast an image of a man with a rifle,
    I make it see prey over there that isn't real, I create an illusion to draw them off]
  roam: [I look through a crow's eyes, I use Roam, I send a rat in to scout and see what it sees, I borrow the cat's senses,
    I ride along in a pigeon's mind over the fence, I have a mouse go inside while I listen through its ears, I scout with a bird,
    I see through the dog's eyes, I send a moth to spy on them, I use wildspeech to scout ahead, I slip into an owl's senses,
    I call a sparrow and watch from above through it]
  urge: [I ask a rat to fetch the keys, I use Urge, I have the dog bark at the back gate, I get a crow to steal his badge,
    I tell the cat to knock the lamp over, I call a raccoon to chew through the cord, I coax a bird to carry the note,
    I send a squirrel to distract the guard, I use wildspeech to make the dog lie down, I have an animal bring it to me,
    I urge a mouse to run across her desk, I get the horse to kick the gate with my gift]
  recall: [I ask the cat what it saw last night, I use Recall, I question the dog about who came here, I ask the birds what happened,
    I talk to a rat about the last two days, I use wildspeech to ask who has been through, I ask an animal if it saw the van,
    I interview the crows, I ask the horse what frightened it, I feed a pigeon and ask what it remembers,
    I speak with the local animals, I ask the stray where the man went]
  mislead: [I make Harris believe that we were never here, I make the deputy believe something false with my gift,
    I mesmerize Mrs Dunn into believing I am her nephew,
    I make him believe we are from head office with my power, I use Mislead, I plant the belief that she never saw us,
    I mesmerize him into thinking it was a bear, I hypnotize her to believe the door is locked, I put a false memory in his head,
    I compel him to believe that I am his brother, these aren't the people you're looking for and I put my gift behind it,
    I bend her mind so she thinks her shift is over, I use compulsion to make him think we have clearance,
    I implant a false idea in the guard's mind, I hypnotise him so he is sure nothing happened]
  command: [I compel Harris to step aside, I command the deputy to let us in with my power,
    I mesmerize Mrs Dunn and order her to talk, I make the cop obey me,
    I compel him to open the door, I use Command, I use my voice of power and order her to leave, I mesmerize the guard into handing over the keys,
    I mind control him, I hypnotize her and tell her to go home, I force his mind to obey me, I use compulsion to make him tell the truth,
    I put my power into the word sleep, I compel the clerk to walk away, I take over his will and make him unlock it,
    I use my gift to make her do as I say]
  incite: [I flood him with fear, I use Incite, I fill her mind with trust, I use my power to make him furious, I overwhelm the guard with guilt,
    I push a wave of calm into her with my gift, I incite panic in him, I make her feel overwhelming pity with my power,
    I pour terror into his mind, I mesmerize him into pure joy, I stir up his rage with compulsion, I drown her in remorse]
  alarm: [I set an alarm ward on the room, I use Alarm, I ward the room so I know if anyone comes in, I lay a ward to sense intruders,
    I put a psychic tripwire on the doors, I ward this place to warn me, I use my gift to feel whoever enters, I cast alarm,
    I set a warning ward, I place a ward that tells me who leaves, I bind the walls to alert me, I put up a watch ward]
  sanctify: [I sanctify the room, I use Sanctify, I bless this place, I ward the room to strengthen us, I consecrate the cellar,
    I lay a ward that weakens our enemies, I make this room a sanctuary, I hallow the ground we stand on, I cast sanctify,
    I put up a ward to give us the edge in here, I use my gift to make this room ours, I raise a ward of good fortune]
  repel: [I ward the room against demons, I use Repel, I seal the doors with a ward so it cannot get in, I raise a barrier ward,
    I ward the building to keep people out, I put up a ward that nothing can cross, I bar the way with my gift, I cast repel,
    I lay a ward to keep the monster outside, I ward the doorway against the police, I make a protective barrier around the room,
    I use warding to shut them out]
  revisit: [I look into the mirror to see what happened here, I use Revisit, I scry the past, I call up a vision of last night,
    I gaze into the puddle and watch the attack happen, I use divination to see who was here, I replay the moment she vanished in the glass,
    I look back in time at this spot, I divine what happened in this room, I seek a vision of the accident,
    I watch the past in the window's reflection, I use my gift to witness the break-in]
  locate: [I scry for the missing girl, I use Locate, I divine where the van is now, I look into the mirror to find him,
    I use my gift to find the keys, I search for her in the reflection, I use divination to track the demon, I scry where the file is hidden,
    I ask the glass where he is, I sense where the canister has gone with my power, I seek a vision of where they took her, I dowse for it in my mirror]
  predict: [I look into the future to see if this will work, I use Predict, I foresee how the jump will go, I divine whether the plan will succeed,
    I scry ahead before I try it, I glimpse the future in the mirror, I use my gift to see the next minute, I seek a premonition,
    I consult the reflection about what will happen if I do it, I foretell the outcome, I use divination to prepare for the roll, I peek at my own future]
  pull-the-files: [I use Pull the files, I call the station to run his name, I ask my contact on the force for her record,
    I get dispatch to check for priors, I have a cop friend pull his rap sheet, I radio in for a background check, does he have a criminal record,
    I phone records division about her, I run the name through the police files, I call in a favour at the precinct for his file,
    I check for outstanding warrants, I pull her police file]
  mirandize: [I use Mirandize, I read him his rights and cuff him, I arrest her, I put him under arrest, I handcuff the clerk to the radiator,
    I take him into custody, you have the right to remain silent, I slap the cuffs on her, I detain the witness in handcuffs,
    I mirandize the janitor, I make an arrest, I cuff him and sit him down]
  10-4: [I use 10-4, I get on the CB and ask the truckers, I radio other drivers for local news, breaker breaker anyone got their ears on,
    I ask over the ham radio about this road, I call a trucker buddy on the radio, I put out a call on channel 19, I raise another cabbie on the radio,
    I ask the drivers on the air what they have seen, I use the CB for local knowledge, I radio a driver for a shortcut, ten-four good buddy what's the word round here]
  eat-my-dust: [I use Eat my dust, I floor it and lose the tail, I shake off the car that is chasing us, I outdrive the pursuers,
    I lose the police cruiser in the back streets, eat my dust, I kill the headlights and ditch the sedan behind us, I leave the pursuing car behind,
    I pull a bootleg turn and lose them, I end this car chase, I shake our tail on the highway, I use my driving talent to get away]
  typo: [I use Typo, I check the paperwork for mistakes, I look for discrepancies in these forms, I audit the ledger for anything false,
    I spot what is missing from the records, I proofread the permit for errors, is anything off in these documents,
    I go over the invoices with a clerk's eye, I look for a forged entry, I see whether the figures add up, I find the omission in the report, I use my talent on the paperwork]
  chapter-and-verse: [I use Chapter and verse, I produce forged papers, I show him a fake ID that I made, I hand over a forged work order,
    I pull out official-looking documents to calm her, I present a counterfeit permit, I give him forged credentials, I bury her doubts in fake paperwork,
    I quote regulations and produce the form to match, I show a phony letter of authority, I have forged records for exactly this, I flash falsified papers]
  triage: [I use Triage, I diagnose him, I identify these pills, what illness does she have in my medical opinion, I triage the victim,
    I work out what drug he has taken, I give her a quick medical assessment, I tell what caused these injuries, I read the symptoms,
    I identify the medicine in the vial, as a medic what is wrong with him, I make a diagnosis]
  cpr: [I use CPR, I give him CPR, I start chest compressions, I keep her alive until the ambulance comes, I staunch the fatal wound,
    I stop him from bleeding out, I resuscitate the dying man, I put a tourniquet on before she dies, I give mouth to mouth,
    I stabilise the dying guard, don't you die on me, I keep his heart going]
  breaker: [I use Breaker, I cut the power to the building, I shut off the water main, I kill the lights at the fuse box, I get the electricity back on,
    I turn off the gas supply, I knock out the phone line to the building, I restore the power, I trip the main breaker,
    I repair the building's water supply, I black the place out, I disconnect the utilities]
  cordon-off: [I use Cordon off, I tell everyone there is a gas leak and they must leave, I evacuate the building, I cordon off the street,
    I clear the civilians out with a story about fumes, I put up cones and order people out, everybody out the roof is about to go,
    I announce a chemical spill to empty the place, I fake a safety hazard to clear the area, I tape off the site and move the public on,
    I get the bystanders to evacuate, I declare the building unsafe]
  character-study: [I use Character study, is he lying, I read her face to see if she is lying, I watch for his tells, can I tell whether that was the truth,
    I study her performance for a false note, I check whether he is being honest, does she seem to be lying, I work out why he is lying,
    I sense her motive, I know bad acting when I see it, I look for signs of deceit]
  no-autographs: [I use No autographs, I invent a new cover on the spot, I switch to a different persona, I admit it and claim to be an undercover inspector instead,
    I improvise a new identity, I drop the act and put on another one, I save my cover with a new story, I become a different character,
    I make up a fresh alias, I reinvent myself before they catch on, I change roles to keep my cover, new cover now]
  case-the-joint: [I use Case the joint, I case the joint, I case the building, I look for holes in the security, I size up the place like a burglar,
    I find the blind spots in the cameras, where is the security weakest, I work out how I would rob this place, I note the flaws in the guards' rounds,
    I scope out the alarms and locks, I look for the weak point in their defences, I case the warehouse]
  no-questions-asked: [I use No questions asked to get a crowbar, I get some bolt cutters from my fence, I call a shady contact for a uniform,
    I buy a police scanner on the black market, I know a guy who can get me a lockpick set, I score a bottle of chloroform no questions asked,
    I ask my underworld friends for a gas mask, I get a stolen radio from a contact, my fence can get me a camera, I acquire a set of overalls off the back of a truck,
    I hit up a crook I know for a blowtorch, I get a Geiger counter through my criminal contacts]
  wheedle: [I use Wheedle, I wheedle the story out of her, I offer to print his side of the story, I get her to open up like a reporter would,
    tell me your side of it for the paper, I coax the whole story out of him off the record, I promise her a fair hearing in print, I wheedle him,
    our readers would want to hear your version, I use my reporter's knack to get him talking, I draw out her side of the story, I give him the chance to set the record straight]
  red-herring: [I use Red herring, I feed him a false lead, I send her on a wild goose chase, I tip him off that the real story is across town,
    I throw her off the scent with a fake tip, I point the nosy neighbour at someone else, I plant a red herring, I give him a bogus lead to chase,
    I send the busybody off after a made-up suspect, I drop a false trail for her, I leak a fake scoop to get rid of him, I misdirect him with a phony tip]
  together: [we do it together, Hollis helps me, I ask my partner to give me a hand, can she help me with this, we both push, let's work together on it,
    I get June to help, the two of us try it at once, give me a hand with this, my friend pitches in, we team up for it, I want help on this roll]
  lead: [I lead the way for everyone, I take the lead, I lead the cell, follow me and step where I step, I guide the others through, I go first and show them how,
    I take point for the group, I spend energy to lead, everyone follow my lead, I shepherd the whole team across, I lead the group, stay behind me and do as I do]
  revive: [I revive Hollis, I try to bring her round, I get my friend back on his feet, I tend to my fallen teammate, I slap him awake, I give Nora first aid,
    I talk her back from the edge, I patch up my partner, stay with me and get up, I help my downed companion, I restore his energy, I nurse her back to her senses]
  heal: [I bandage the wounded man, I treat her injuries, I patch up the guard, I give the clerk first aid, I dress his burns, I heal the civilian,
    I stitch the cut on her arm, I splint his leg, I tend to the injured witness, I clean and bind the wound, I see to the victim's wounds, I get out my kit and treat him]
  dismiss: [I drop the illusion, I end my power, I dismiss the ward, I release him from the compulsion, I let the effect go, I cancel the spell,
    I take the ward down, I lift the illusion, I free her mind, I stop maintaining it, I dispel my own effect, I end the effect early]
  resist: [I fight the compulsion, I try to shake off his power, I resist, I push her out of my mind, I struggle against the mind control, get out of my head,
    I try to see through the illusion on me, I break his hold over me, I spend energy to resist, I will not obey, I throw off the effect, I fight for control of my own mind]
  rewind: [I would have brought a flashlight, obviously we filled the tank earlier, rewind and say that I packed a rope, I would have told the others before we left,
    we would have agreed on a signal beforehand, can we say I brought a map, flashback to me packing some gloves, of course I locked the van earlier,
    I'd have packed a lunch this morning, retcon that I phoned ahead, surely we would have parked round the back, let's say I already bought a newspaper]
  reroll: [I reroll, I try again, I spend 3 energy, I grab the gutter before I fall, I catch myself at the last second, no wait I try to save it,
    I give it one more shove, I quickly come up with a better excuse, I scramble to recover, Hollis grabs my hand, one more go, I dig deep and push through,
    I snatch at the ledge, I laugh it off and change my story, I throw my weight against it again]
  accept: [I accept, I let it happen, I take the failure, "no", never mind, so be it, I save my energy, let it stand, pass, I take the consequences, leave it, not this time,
    no reroll, let it go]
  push: [I push through, I break his resistance, I pay the energy, I bear down harder, I force it to hold, "yes", I keep the illusion up, I crush her will,
    I spend what it takes, I pour more into it, hold the ward, I do not let him go]
  attack: [I attack, I stab it with my radknife, I shoot him, I punch the guard, I swing the crowbar at her, I charge the demon, I slash at its legs, hit him again,
    I open fire, I go for the agent, I throw a brick at it, kill it, I kick him in the knee, I lunge at the nearest one, I keep fighting, I finish him off, I tackle her]
  flee: [I run, I flee, we get out of here, I run for the door, retreat, I make a break for the van, run away, I turn and sprint, I escape through the window,
    everybody run, I leg it, I try to get away]
  surrender: [I surrender, I put my hands up, we give up, I drop my knife and yield, don't shoot, I kneel and let them cuff me, okay you win, I wave a white flag,
    we come quietly, I beg for mercy, I lay down my weapon, I stop fighting and give myself up]
  improvise: [I topple the shelves onto it, I throw sand in his eyes, I shine my flashlight in its face, I try to distract it, I shout threats to rattle him,
    I pull the rug from under her, I spray it with the fire extinguisher, I trick him into looking behind him, I kick the table into its path, I taunt the agent,
    I try to talk him down, I kill the lights to confuse them, I trip him with the cable]
  hold: [I wait, I hold my ground, I do nothing, I skip my turn, I stay where I am, I let it come to me, end turn, I stand still, I hold position, I bide my time,
    I wait and watch, I hang back this round]
  guard: [I fight defensively, I take a defensive stance, I keep my guard up, I focus on dodging, I take cover, I go on the defensive, I protect myself,
    guarded stance, I brace for the attack, I put my best die on defence, I play it safe, I duck behind the counter]
  press: [I take an aggressive stance, I go on the offensive, attacking stance, I put my best die on attack, I drop my guard to hit harder, I switch to offence,
    I fight aggressively from now on, I stop holding back, offensive stance, I change my stance to attack, I get ready to go all in, no more defending]
  back-off: [I back away, I step back, I keep my distance, I move out of its reach, I give ground, I put some space between us, I fall back a few steps,
    I edge backwards, I move away from him, I back off slowly, I open the range, I get out of arm's reach]
  advance: [I use Advance, advance, I act first, I seize the initiative, I get the jump on them, I move before it can, I beat him to the draw, I spend energy to go first,
    I rush to act sooner, I add to my order, I want to go earlier, I get in ahead of her]
  delay: [I use Delay, delay, I make it go later, I stall him, I feint to make her hesitate, I push him down the order, I hold it up for a moment, I delay the demon,
    I make them lose the initiative, I buy us a second, I spoil his timing, I keep her from acting first]
  aid: [I use Aid, aid, I help my ally, I call out an opening for Hollis, I set my partner up, I give Nora a bonus, I back her up, I aid him, I shout advice to my friend,
    I assist my teammate's attack, I point out its weak spot to the others, I support June]
  sabotage: [I use Sabotage, sabotage, I weaken its defence, I sabotage the agent, I knock his guard open, I lower its attack, I spoil her aim, I expose its flank,
    I undermine his footing, I foul his weapon, I wear down its defences, I sabotage its attack]
  quicken: [I use Quicken, quicken, I put on a burst of speed, I move extra far, I spend energy to move faster, I dash further, I sprint to close the gap, I speed up,
    I need more movement, I double my pace, I quicken my step, I cover more ground]
  slow: [I use Slow, slow, I slow it down, I block its path, I stop him reaching us, I hinder her approach, I put a chair in his way, I cut its movement,
    I keep it from closing in, I obstruct the charge, I slow the guard, I hold it at a distance]
  flurry: [I use Flurry, flurry, I follow up with a second strike, a flurry of blows, I spend energy to attack twice, I strike again at once, one-two,
    I chain into another hit, I take the extra attack, I spin and hit the other one too, I rain blows on him, I go for a double hit]
  savage: [I use Savage, savage, I twist the knife, I make it hurt, I add extra damage, I drive it in deeper, I put everything into the blow, I savage him,
    I spend energy for more damage, I follow through hard, I rip the blade out sideways, I make this hit count]
  counter: [I use Counter, counter, I counterattack, I strike back, I riposte, I hit him as he overreaches, I take the opening, I retaliate, I punish the miss,
    I answer with a blow of my own, I counter the demon, I return the favour]
  protect: [I use Protect, protect, I shield my friend, I step in front of the blow, I take the hit for her, I push him out of the way, I cover Hollis,
    I block the attack on my ally, I throw myself between them, I protect Nora, I pull her clear, I guard my partner]
