# What a player types, by how it is meant: asking about the case, small talk, working on someone,
# asking the game master about the surroundings, or acting.
# Model-written; one example to a line.

inquiry: |
  Who found the body?
  when did you last see your brother
  Doc, what actually killed him?
  Was anyone else on shift that night, officer?
  That's a lot of padlocks for a bakery.
  I couldn't help noticing the suitcase
  where does she go on thursdays
  Did he seem frightened to you?
  who else has a key
  Tell me about the night of the fire.
  What time did the lights go out?
  so who signed for the crate
  Mrs. Pruitt, did your lodger get any visitors?
  wat did the driver look like
  You said there were two of them. Which one did the talking?
  Any idea where I can find Lomax?
  how long has the mill been shut
  Why would anyone want him dead?
  Funny, the log says the gate never opened.
  Has anything gone missing from the lab?
  who was she arguing with
  Professor, what does this machine do when it's switched on?
  Have you seen this girl?
  i hear you and the victim didnt get along
  What's behind the red door, Father?
  Did you catch the plate number?
  who owns the warehouse on pier nine
  Start from the beginning. What did you hear?
  Where were you between ten and midnight?
  Somebody's been digging in your back field.
  does the name Halcyon mean anything to you
  Sheriff, how many cattle have turned up like this?
  which way did they run
  Who installed the implant?
  That's a nasty scratch on your hand. Looks recent.
  was the window open when you came in
  What was he working on before he vanished?
  Who should I talk to next?
  ok so where do we start looking, chief
  Is this his handwriting?
  You don't usually see armed guards at a dairy.
  when did the signal start
  Did she leave a forwarding address?
  Captain, what was in the aft hold?
  whos paying for all this equipment
  How did they get past the alarm?
  I gather the mayor was here rather late on Friday.
  what do you know about the lights over the reservoir
  Has this happened before?
  Did anybody touch anything before I got here?
  Nix, who put the contract out?
  why is the third floor sealed off
  Were the cameras running?
  There's a page torn out of your guest book.
  did he owe anybody money
  What did she say on the phone, exactly?
  Go on. What happened after the bang?
  any strangers in town lately
  Who had access to the server room?
  Seems odd that the dog never barked.
  where did you get that pendant, it's the same as the dead man's
  Do you recognise this symbol?
  Nurse, who brought him in?
  how many people knew about the shipment
  What's that humming under your floor?
  I was hoping you could tell me something about the Kessler boy.
  did the tox report come back yet
  Who was the last to leave?
  And you never saw him again after that?
  wher is the foreman now
  What did the thing in the swamp look like?
  You've laid the table for three, and I thought you lived alone.
  Is there another way into the plant, Earl?
  who sold him the chip
  Had she been acting differently?
  Thanks for seeing me. What can you tell me about the break-in?
  why did the first expedition turn back
  Whose car is that out back?
  Your boss left in quite a hurry.
  can you describe the man who rented the boat
  What do these numbers mean, Doctor?
  Did they take anything besides the files?
  who called it in
  How did Ortega know the senator?
  People say the old observatory isn't as empty as it looks.
  what room was he staying in
  Where does the tunnel come out?
  Deputy, were there any tyre tracks?
  is it true she was fired the day before
  When were the locks changed?
  All your clocks have stopped at ten past three.
  who runs the docks now that Vasko's gone
  What happened to the other test subjects?
  Did your husband keep a diary?
  so whats in the barrels
  Why didn't you call the police?
  I'm looking for a woman called Ines. Tall, silver arm.
  how did the robot get out of its cage
  Who gave the order to evacuate?
  Was he alone, ma'am?
  That wall's been painted very recently.
  did you see where the van went
  What were they shouting about?
  Which of the crew got sick first?
  tell me everything you remember about the caller
  Where would he hide if he was scared?
  Morning, Hank. Hear anything strange last night?
  who's this standing next to her in the photo
  How long had he been in the water?
  I notice nobody here drinks from the tap.
  what does the corp want with a dead courier
  Has anyone else been asking about him?
  Commander, when did you lose contact with the station?
  did she mention meeting somone
  What was in the envelope?
  Sounds like you knew him better than you let on.
  who benefits from the will
  Where's the rest of the meteorite?
  Can you trace where the message came from, Jinx?
  why are all the birds gone
  What did the note say?
  Curious that the safe wasn't forced.
  how often do the trucks come through
  Who else was at the party?
  Do you know what this key opens?
  anything unusual about the wound doc
  When is the handover supposed to happen?
  You mentioned a second notebook.
  what should i do with the sample once i have it
  Did the pilot radio anything before the crash?
  Reverend, why was the grave moved?
  who wiped the footage
  Is the night watchman still around? I'd like to know where he lives.
  That's a great deal of electricity for one farmhouse.
  were they wearing uniforms
  What's Project Lantern?
  How do we shut the ray off, Professor?
  did he have enemies at work
  Where did the children say they found it?
  I'd love to know how the mud got on the ceiling.
  who told you to keep quiet
  What time did the last bus get in?
  Are you sure it was Tuesday you saw her?
  whats the story with the boarded up house, Mabel
  Who's been feeding the animals since he disappeared?
  Your name comes up a lot in her letters.
  has the ransom been paid
  Which clinic did the surgery?
  Sorry to bring it up, but how did your partner die?
  what were you doing at the quarry
  Did it leave any tracks?
  Lieutenant, have you identified the second victim?
  i take it the inspector never filed his report
  Where do they keep the prisoners?
  Who booked the room, and how did they pay?
  why'd he change his name
  What made you go down to the cellar?
  Strange place to keep a Geiger counter.
  do you still have the tape
  How much was taken from the account?
  Help me understand how the door got bolted from inside.
  who is the buyer
  Was there a smell, like gas or anything?
  Auntie Wu, where are the Glass Dogs holed up these days?
  when did the headaches start, before or after the tower went up
  What did he order sent to the island?
  I heard there was some trouble at the drive-in.
  did anyone come back for the briefcase
  Who drew this map?
  What else? Any little detail about him might help.
  how come the coroner never saw the body
  Where was the bullet found, Sergeant?
  You keep glancing at that freezer.
  what happend at the town meeting
  Is Dr. Amsel in the building today?
  Who was meant to be guarding the rocket?
  know anyone who could read this code
  Did the two of them arrive together?
  So the boat came back without him.
  what do the raiders want with the crystals
  How did you come by his watch?
  Kid, what did you see from the treehouse?
  who's your supplier
  Why was the autopsy cancelled?
  Those aren't mining tools in that truck.
  was she carrying anything when she left
  What's our next lead, Control?
  Does anyone use the old airstrip?
  remind me who had the combination
  Whose blood is that?
  I wonder why a librarian needs a shortwave radio, Miss Dunn.
  if he wasnt at home then where was he
  What did the company do with the waste?
  And the man in the grey coat, had you seen him before?
  Computer, who last opened airlock four?
  any word on the missing hikers
  Where should I look first, do you think?
  There were six vials on the inventory and I count five.
  I ask her when he left
  i ask the barman if he's seen Rourke tonight
  ask about the missing ledger
  I question the janitor about the noises.
  I ask who else knew the route
  ask him where he was on sunday
  I show her the photo and ask if she knows him.
  I ask the sheriff what they pulled out of the lake
  i want to ask the widow about the insurance
  I inquire whether any parcels came for the professor.
  ask the fixer who hired the crew
  I ask what the symbols on the barn mean
  I get him to walk me through that evening again.
  i ask why the shop was closed that day
  I mention the fire and ask what she remembers
  ask the doc about cause of death
  I ask around about the black sedan.
  I ask the android who gave it its last order
  i aks the clerk who rented locker 12
  I interview the neighbours about the scream.
  I call my editor and ask what she's dug up on Brandt
  ask if anything was stolen
  I ask the boy to describe the creature.
  i ask them where the foreman lives
  I bring up the sister and ask where she went
  I quietly ask the maid who sleeps in the attic.
  ask her what we should do next
  I ask how long the reactor has been acting up
  I remark to the farmer that his well has a very new lid
  i ask the guard whether anyone came through after midnight
  Who moved the body out of the chapel, Brother Paul?
  I ask the ferryman who crossed on Monday

chat: |
  Good morning!
  hey there
  Thanks, Doc, you've been a big help.
  see you around
  Hot enough for you?
  Did you catch the game last night?
  how long have you been a waitress
  Do they pay you enough for these hours, officer?
  What kind of music do you like?
  hows the wife and kids
  That's a lovely dress.
  I'd tell you a chemistry joke but I wouldn't get a reaction.
  it's going to be ok, i promise
  Be careful going home tonight.
  I'm heading over to the library, back by six.
  coffee, black, and a slice of the cherry pie
  How much for a room?
  Evening, Sheriff.
  thx, i owe you one
  Take care of yourself, Mabel.
  looks like rain
  Think the Reds will go all the way this year?
  Do you enjoy the work?
  whats your favourite thing on the menu
  How old is your little girl now?
  You make the best chili in the county.
  I'm so sorry for your loss.
  keep your doors locked, alright?
  We'll go in at dawn. Get some sleep.
  Two bowls of noodles, extra spicy.
  what do you charge for a tank of gas
  Pleased to meet you, Professor.
  Much obliged.
  bye for now
  Cold one today, isn't it?
  You a boxing man, Earl?
  must be tough working nights
  Cats or dogs?
  Is your mother keeping well?
  nice chrome, it suits you
  If this coffee were any stronger it could arrest me.
  Take a deep breath. You're safe now.
  watch your step, its icy out
  I think I'll try the docks next and then call it a night.
  I'll have whatever's on tap.
  How much are the postcards?
  yo Nix, long time
  That's very kind of you, ma'am.
  Goodnight, Captain.
  does this acid rain ever let up
  I used to play shortstop myself.
  What made you want to be a pilot?
  seen any good movies lately
  Got any grandchildren?
  What a beautiful garden you have.
  lol you sound just like my dad
  It wasn't your fault, kid.
  Stay away from the windows till I get back.
  im gonna go get the car, wait here if you like
  Cheeseburger and a vanilla shake, please.
  is the refill free
  Hello, I'm Dana. I just got into town.
  Appreciate your time.
  well i should let you get back to it
  Lovely evening for a walk.
  Who do you fancy for the cup?
  do you get dental with this job
  I never could stand disco.
  How did you two meet? You make a sweet couple.
  You've got a great voice, you know that?
  My horoscope did say to stay in bed.
  there there, let it out
  Mind yourself, Father, that step's loose.
  I'll phone you as soon as I know anything.
  can i get some more ketchup
  What does a ticket to the city run these days?
  Howdy.
  cheers mate
  Safe flight, Commander.
  They say we'll have snow by the weekend.
  are the fish biting
  When do you get to retire?
  Is that Coltrane? I love this record.
  my sister has twins too, its exhausting
  That's a fine old truck.
  Do robots ever get Mondays off?
  You did the right thing, and I know it was hard.
  dont drink too much of that stuff, it'll rot your gut
  My plan is to sit in the car and watch the place all night.
  Whisky, neat. And one for yourself.
  how much for the umbrella
  Hi, how are you doing?
  Thank you for the tea, Mrs. Pruitt.
  catch you later choom
  I've never seen fog like it.
  Shame about the playoffs.
  busy day?
  Do you read much?
  Are you going home for Thanksgiving?
  love the haircut
  I'm not lost, I'm just thorough.
  Here, take my coat. You're shivering.
  you should probably stay with your sister for a few days
  I'm off to see the coroner. Wish me luck.
  Eggs over easy, bacon, no toast.
  Do you take credit chips?
  good to see you again Hank
  You're a lifesaver.
  Give my best to the family.
  bit muggy isnt it
  Do you still bowl on Wednesdays?
  I bet you meet all sorts, driving a cab.
  tea or coffee person?
  Your boy must be about ready for college.
  This is a very handsome laboratory, Doctor.
  haha good one
  No rush. Sit down a minute.
  Careful with that, it's hot!
  right, i'll take the front and meet you after
  What's the soup today?
  Sixty cents for a gallon? Times are changing.
  Greetings from Earth.
  no worries, thanks anyway
  Until next time, Countess.
  At least the wind's dropped.
  you follow the drone races at all
  Is the union any good here?
  I'm more of a beer man, myself.
  what's your dog's name? he's adorable
  You handled that really well.
  I've had warmer welcomes from a parking meter.
  Nobody's angry with you, sweetheart.
  heads up, storm's coming, get your washing in
  I'm going to have a shower and sleep for ten hours.
  A pack of gum and the evening paper, please.
  whats the damage for the drinks
  Afternoon, Deputy. Nice day for it.
  Sorry I'm late, traffic was awful.
  ok gotta run
  I miss real sunshine.
  That referee needs glasses.
  how do you stay awake on these shifts
  Where did you learn to cook like this?
  Happy anniversary! How many years is it?
  cool jacket
  Next time, you carry the jetpack.
  I lost my father young too. It does get easier.
  Wear a mask out there, the smog's bad.
  just so you know i'm leaving town tomorrow
  Could I see the wine list?
  How much is the blue one?
  mornin
  Bless you, Sister.
  It was nice talking to you.
  Good weather for the corn, I suppose.
  did your team win
  Ever thought of opening your own place?
  What's your star sign?
  i grew up on a farm just like this
  You look ten years younger without the beard.
  Knock knock.
  chin up, pal
  Drive slow, there's deer on that road.
  We're going to find her. I'm starting first thing in the morning.
  ill take the special
  Is breakfast included?
  Welcome aboard, Sparks.
  thanks for the ride
  Sleep well.
  What a sunset.
  I've got five dollars on the home side, so fingers crossed.
  do you ever get a holiday
  Pineapple on pizza, yes or no?
  How's the new baby sleeping?
  Your English is much better than my Portuguese.
  I'd shake hands but I've been in a sewer.
  are you alright? you look pale
  Don't wait up, and don't open the door to anyone.
  I mean to climb up there once it's light.
  one synth-caf to go
  What's the fare to the spaceport?
  Happy birthday, Lou!
  my apologies, didnt mean to bump you
  Do you ever get homesick up here?
  Congratulations on the promotion, Sergeant.
  mind if i sit here
  Mm, this is delicious. Is that nutmeg?
  Long week, huh? Same here.
  keep the change
  I tell him he has a nice hat
  i say hello to the receptionist
  I thank her and say goodbye.
  I make small talk about the weather
  order a beer
  I ask how much the sandwiches are
  I tell the kid everything will be fine.
  i chat with the cabbie about football
  I compliment the cook on the stew.
  ask him how his kids are doing
  I crack a joke about hospital food
  I wish the old man a good evening.
  i tell her im going to the motel
  I warn him to wrap up warm.
  I offer my condolences to the widow
  greet the bartender
  I ask whether she likes her job.
  I introduce myself politely
  i order pancakes and a coffee
  I tell the professor I enjoyed his book.
  I ask the mechanic what his favourite car is
  say thanks and wish her luck
  I let the captain know I'll be back in an hour.
  i apologise for waking him
  We swap stories about our army days.
  I ask the price of a night's stay
  I tell them to be careful out there.
  i congratulate her on the wedding
  I grumble to the barber about the heat
  I ask the robot if it likes music.
  Say hi to your mom for me, Tommy.
  is the pie homemade
  Quite a view you've got from up here.
  you deserve a raise
  Feel better soon, Professor.
  first frost already, can you believe it
  What do you do on your days off?
  Another round for the table, please.
  dont work too hard
  Ever play chess, Lieutenant?
  I tell the nurse she's doing a wonderful job

ploy: |
  Look, officer, it was a gas leak, that's all your report needs to say
  I'm with the health department. Open up.
  talk or i break the other one
  Here's fifty bucks. You never saw me.
  Two thousand, and that's my final offer.
  Drop the gun. Now.
  You killed her, didn't you? Admit it.
  we already have your partner and he's singing
  The director sent me personally, so I'd let me through if I were you.
  It'd be a shame if your wife saw these photos.
  how about i make it worth your while to lose that file
  Half now, half on delivery, or I walk.
  Step away from the console, Professor.
  You're lying and we both know it.
  im his nephew, he said i could borrow the keys
  There are twenty agents outside this building.
  Give me the name or I call immigration on your whole kitchen.
  Take a long lunch, Deputy. It's on me, and so is your rent.
  that deck is junk, i'll give you 200 and youre lucky to get it
  Get in the car and keep your mouth shut.
  You've been skimming from the till for years, Earl.
  I left my badge upstairs, just buzz me in this once.
  relax, we're only here to fix the air conditioning
  One more step and I smash the crystal.
  Surely a donation to the roof fund would unlock those records, Father.
  Your rival offered me double. Beat it.
  hands where i can see them
  Don't play dumb. You cut that brake line.
  That wasn't a gunshot, ma'am, just my car backfiring.
  I have a warrant, it's on its way, so you may as well stand aside.
  i know where your kids go to school
  There's a thousand credits on this chip if the cameras blink for five minutes.
  Throw in the ammo or there's no deal.
  Turn this ship around, Captain. That's an order.
  it was you who tipped them off
  We've met before, at the Geneva conference. I'm on the list.
  This thing in my hand is a detonator.
  Tell me where she is or you're going off this roof.
  come on, bend the rules a little, nobody will ever know
  I want immunity, in writing, before you get a word.
  Everybody out! Leave the bags.
  You forged the will, Mrs. Vane.
  Never heard of him. I was home all night.
  your boss already okayed it, call him if you want to wake him up
  I can have this place shut down by morning.
  What would it take for you to forget my face? A hundred?
  ten percent or i take it to the press
  Unlock the cell, Sheriff.
  Quit stalling. You sold the plans and you're going to confess.
  I'm a doctor, let me through!
  those lights were a weather balloon, go home folks
  If I don't check in by midnight, everything goes public.
  Nice watch, isn't it? It's yours if I get ten minutes in the evidence room.
  You need me more than I need you, so the price just went up.
  sit down and shut up
  You let those men die to save your patent.
  Head office sent us for a surprise audit. We'll need your passwords.
  The Earth fleet is already in orbit. Surrender while you can.
  dont make me come over this counter
  I could make those parking tickets disappear, if you help me out.
  Knock off a third and I won't mention the stolen plates.
  Hand over the tape, Nix.
  youre the mole. dont bother denying it
  Oh, is this area restricted? I was only looking for the bathroom.
  Trust me, he'd want you to give me the letter.
  Scream and it's the last thing you do.
  twenty for you and twenty for your friend, and we were never here
  I'm not paying a cent till you let the girl go.
  Call off your dogs.
  Your prints are all over the knife, so save us both some time and sign.
  its not my blood, i hit a deer
  Quick, there's a fire on the second floor, they need every guard up there!
  You can talk to me or you can talk to the Syndicate. They're less patient.
  I'll cut you in for a quarter if you leave the back door open.
  Cash today, but only at my price.
  delete the footage. all of it
  You knew the water was poisoned and you said nothing!
  I'm writing a piece for a travel magazine, so you can show me round the cellar.
  Unit Seven, I am your creator. Obey me.
  ive got a sniper on you right now
  Doc, write it up as a heart attack and your debts go away.
  That's robbery. Three hundred, or I buy across the street.
  On your knees, both of you.
  stop pretending, you were at the quarry and i can prove it
  She's my wife, she's just had too much to drink. We don't need an ambulance.
  They're planning to pin it all on you. Your only chance is to switch sides.
  Last warning, pal. Move.
  maybe this envelope will jog your memory
  You get the drive when I get my money, not before.
  You're going to walk in there and act like nothing's wrong.
  I think you staged the whole robbery, Mr. Mayor.
  the crate's just machine parts, no need to open it
  Do you have any idea who I am? I'll have your job for this.
  I've put a virus in your implant and only I have the fix.
  Let us land and there's a case of real Scotch in it for you.
  No, you'll do it for free, because you owe me.
  give me your uniform
  Murderer! You pushed him!
  We're from the phone company, there's a fault on your line.
  please, my little boy is in there, you have to let me past
  Cooperate, or I tell the whole congregation about Reno.
  Name your price for looking the other way, Inspector.
  sixty forty my way, take it or leave it
  Stand down, soldier.
  You've been working for them from the start.
  I already paid the other guy, honest.
  This gun is loaded, whatever you may think you counted.
  i'll burn this place to the ground with you in it
  A man on your salary could use a friend like me. Just one signature.
  Drop the charges and you can have the notebook.
  Pull over and give me the keys.
  nice try but you wrote that ransom note yourself
  Don't worry, I'm one of you. The Master sent me.
  You didn't see a monster, son. You saw a bear. Say it back to me.
  Open the vault or I start with your fingers.
  free upgrades for a year if you slip me the guest list
  I know you're closed, but you're going to make an exception.
  Federal agent. I'm commandeering this boat.
  my lawyer is going to eat you alive unless you let me go right now
  It's perfectly safe, I've flown dozens of these. Hand me the controls.
  Forget your orders and come with us, Lieutenant.
  I'm the new night porter, didn't anyone tell you?
  pay up by friday or the boys come round
  You poisoned the Commander, and you enjoyed it.
  There's a new truck in it for you if the vote goes our way, Councilman.
  back off, im contagious
  Switch off the beam and put your hands on your head.
  five grand up front or find yourself another runner
  The lab already matched your boots, so there's no point denying it.
  Be smart, Marge. Tear up that statement before somebody gets hurt.

query: |
  how high is that wall?
  what's the deal with that painting
  anything on the desk?
  is the door locked
  what does he look like
  any other exits?
  How many guards are there?
  is it dark out yet
  What can I see from here?
  whats in the room
  Does the window open?
  how far is it to the treeline
  Is anyone watching me?
  what's she wearing
  Are there cameras in the lobby?
  hmm, wonder what that stain is
  How deep does the water look?
  is there a phone nearby
  What does the sign say?
  do i hear anything
  Is he armed?
  what kind of lock is it
  How crowded is the bar?
  any cover between me and the truck
  What's the weather like right now?
  does the ladder look sturdy
  Where is that light coming from?
  wat colour is the van
  Is the engine still running?
  how big is this thing exactly
  What's on the shelves?
  are there any footprints
  Does she seem nervous?
  so the only way up is the stairs?
  What does it smell like in here?
  is the terminal on
  How old does the building look?
  who else is in the diner
  Anything odd about the body?
  that statue seems out of place
  Is there a fire escape on this side?
  what time is it
  How wide is the gap?
  any tools lying around
  What sort of car is it?
  is the fence electrified or just wire
  Can I see the road from the porch?
  describe the lab
  What's under the tarp, can I tell from here?
  are the lights on in the house
  How many floors does it have?
  i wonder where that cable goes
  Is the safe a dial or a keypad?
  whats playing on the tv
  Do the tracks look fresh?
  which way is the wind blowing
  What's at the end of the corridor?
  is there a back seat
  Does the robot have any markings?
  how close is the drone
  Anything I could use as a weapon?
  what do the controls look like
  Is the bed made?
  wait, was that door open before?
  How fast is the train going?
  any name on the mailbox
  What's the mood in the room?
  is he still breathing
  Are the curtains drawn?
  where's the nearest streetlight
  What are the walls made of?
  does it look like there was a struggle
  How heavy does the crate look?
  is ther a basement
  What's written on the blackboard?
  any boats at the jetty
  Is the vent big enough for a person?
  huh, why would there be sand up here
  What shops are on this street?
  how tall is the bouncer
  Does the elevator need a card?
  whats that noise
  Are there people on the platform?
  is the fire spreading
  What's in the display case?
  do i recognise the uniform
  How much light is there?
  anything stand out
  Is the ice thick here?
  what's across the street
  Does he have any visible implants?
  how long is the queue
  Where does the staircase lead?
  is my car still where i left it
  What's the ceiling like?
  any signal down here
  Are those bars or shutters?
  tell me more about the machine in the corner
  How steep is the slope?
  is the sheriff's cruiser outside
  What's she holding?
  does the radio look like it works
  Which door is closer?
  weird that theres no dust on that one shelf
  Is there air on this side of the hatch?
  what books are there
  How many rounds of the yard has the guard made so far?
  any dogs?
  What does the alien city look like from above?
  is it a glass door or solid
  Do the windows face the square?
  how bad is the damage
  What's the logo on the boxes?
  are they still following us
  Is there somewhere to hide in here?
  what's he doing now
  Does the bridge reach all the way across?
  how old is she roughly
  Any mail on the mat?
  is the grave recent
  What's on the monitor?
  where am i exactly
  Are the keys in the ignition?
  not sure i get the layout, is the kitchen behind the bar?
  How loud is the music?
  anybody at the front desk
  What's the floor covered with?
  is that the same man from the station
  Does the gauge show anything?
  whats in the photo on the mantel
  How far down is the street?
  any sign of the professor
  Is the ray gun still glowing?
  what else is in the garage
  Would the branch hold my weight, by the look of it?
  is there a gap under the gate
  What's special about the clock?
  are the tables bolted down
  So what's this place like inside?
  those barrels, are they labelled
  Is the pool drained?
  how thick is the fog
  What's hanging from the rafters?
  any lifeboats left on deck
  Does the guard have a radio?
  what are those things on the roof
  Is the coffee on the table still steaming?
  how many seats in the shuttle
  I'm curious about that rug, anything off about it?
  does the alley go through or is it a dead end

deed: |
  I open the door
  climb the fence
  can I pick the lock?
  Is that a ladder? I climb it
  I search the desk.
  i follow him at a distance
  I sit down next to her.
  grab the keys and run
  I light a cigarette.
  Can I jump to the next roof?
  hide behind the crates
  I punch the guard.
  i drive to the motel
  I slip the wallet out of his coat.
  Nobody's looking? Then I pocket the vial.
  hack the terminal
  I take a photo of the tyre marks.
  can i sneak past the dog
  I finish my coffee and leave.
  kick it in
  I put my hand on his shoulder.
  i go upstairs
  I draw my revolver and edge along the wall.
  Nice car. I hotwire it.
  read the letter
  I dive into the river.
  Could I try to fix the radio?
  i wait until dark
  I hand her my handkerchief.
  shoot out the light
  I rummage through the bins behind the diner.
  i jack into the network
  What's this button do? I press it.
  I bandage the deputy's leg.
  go back to the car
  I listen at the door.
  can I squeeze through the vent
  I tackle him before he reaches the gate.
  i take a nap
  I pry up the loose floorboard.
  Too quiet. I back out slowly.
  turn on the flashlight
  I strap on the rocket pack and leap.
  i nod at the barman and take a stool
  I dust the glass for prints.
  Let me try the window.
  throw a rock at the drone
  I copy the files onto my drive.
  i serach the body
  I step between the two of them.
  Is it unlocked? I go in.
  reload
  I swerve onto the dirt road and floor it.
  Can I grab his gun before he turns round?
  i put a coin in the jukebox
  I crawl under the truck.
  cut the red wire
  I plant a tracker on her bag as she passes.
  i head for the docks
  I scoop some of the slime into a jar.
  Ugh, fine. I wade into the sewer.
  lock the door behind me
  I stare at him and say nothing.
  can i swim across
  I change into the janitor's overalls.
  i pull the fire alarm
  I lower myself down the well on the rope.
  check the glovebox
  I fire the ray gun at the robot's knees.
  I'd like to tail the sedan.
  How far is it? Never mind, I jump.
  i eat the sandwich
  I shove the bookcase against the door.
  take the stairs two at a time
  I hug her.
  Can I rig the generator to overload?
  i write down the number
  I peek through the keyhole.
  smash the case
  I drag the unconscious man into the closet.
  we set off across the salt flats
  That must be the fuse box. I flip the main switch.
  i duck
  I go through the microfilm for June 1974.
  leave a tip and walk out
  I handcuff him to the radiator.
  can i reach the ledge and pull myself up
  I wipe my prints off the handle.
  i knock
  I steer the airship into the cloud bank.
  run!
  I read over her shoulder.
  Time to go. I climb out the bathroom window.
  i dig where the soil is loose
  I spoof the badge reader with my deck.
  put on the gloves
  I snatch the phone out of his hand.
  May I try cracking the safe?
  i lie flat in the corn
  I pour myself a drink.
  A trapdoor? I heave it open.
  follow the cable
  I throw my coat over the camera.
  i stand behind him in the queue
  I develop the film in the motel bathroom.
  ram the gate
  I carry the boy out through the smoke.
  can i take the map with me
  I set up the telescope on the ridge.
  i buckle up
  I sweep the room for bugs.
  He's got a knife? I hit him with the chair.
  unplug it
  I wave at the woman on the porch.
  im going to scale the water tower
  I mix the two chemicals, very carefully.
  walk around the back
  I eavesdrop on the next booth.
  Can I block the road with the tractor?
  i toss the grenade down the shaft
  I wash the blood off my hands.
  play the tape
  I trip the waiter as he goes by.
  Okay, deep breath. I open the airlock.
  i board the night train
  I try the brass key in the padlock.
  stake out the pharmacy
  I check her pulse.
  can i climb on the dumpster to get to the window
  I burn the note in the ashtray.
  i chase after the kid
  I blend in with the shift workers going through the gate.
  Is she asleep? I tiptoe past.
  pick up the shell casing
  I row out to the island.
  i slide the photo across the table without a word
  I swing across on the chain.
  barricade the cabin
  I inject the stim and get back on my feet.
  I'll take the elevator to the penthouse.
  i pet the dog
  I siphon some gas from the pickup.
  Those look like fresh tracks. I follow them into the woods.
  open the fridge
  I wrestle the controls away from the pilot.
  Can I disarm it?
  i tune the radio to the police band
  I hold the door for the old lady.
  get down and crawl to the counter
  I swap the briefcases while he's paying.
  i clmib the drainpipe
  I pack my bag and check out.
  Any rope left? I tie it to the railing and go over.
  send the drone in through the skylight
  I cover him with a blanket.
  i slash their tyres
  I compare the two signatures under the lamp.
  keep walking
  I aim for the tentacle and pull the trigger.
  could i wedge the door with my crowbar
  I kneel by the grave and brush off the leaves.
  i frisk him
  I reroute power to the shields.
  Screw it, I drink the serum.
  ring the bell
  I shadow the nurse down to the basement.
  i load the shotgun and sit facing the door
  I tear the poster off the wall.
  Can I lose them in the market?
  i shake his hand
  I unscrew the back of the television.
  jump on the bike and go
  I pin her arm behind her back.
  Where's the switch? I feel along the wall for it.
  i take off my boots
  I forge a pass from the blank in the drawer.
  look under the bed
  I push the doctor out of the way of the beam.
  lets go to the sawmill
  I flash my headlights twice.
  can i lift the grate
  I stuff the ledger down my shirt.
  i lean on the bar next to the big guy
  I patch the hole in my spacesuit.
  It's only a scratch. I keep climbing.
  blow the hatch
  I turn my back on him and walk off.
  i scan the chip
  I hang back and let them pass.
  Can I throw the lantern into the hay?
  start the boat
  I steal a lab coat from the hook.
  i help the old man to his feet
  I roll under the closing shutter.
  So that's where he keeps it. I take the key.
  pull the lever
  I spend the afternoon going through the county records.
  i headbutt him
  I close the blinds and kill the lights.
  try to land on the glacier
  I drop the sleeping pill in his glass.
  I vault the turnstile.
  i hang up
  Can I shimmy along the pipe to the balcony?
  What's in the sack? I slit it open.
  empty his pockets
  I sketch the markings in my notebook.
  i hail a cab
  I jam the drone's signal.
  Worth a shot. I type in her birthday.
  crouch by the wheel and let the air out
  I refill his glass.
  can i knock him out from behind
  I hold the Geiger counter up to the rock.
  i play dead
  I chain the barn doors shut.
  Is that thing moving? I stamp on it.
  switch on the projector
  I tuck the microfilm into my shoe.
  i walk right past the receptionist
  I haul her back over the railing.
  Could I cut through the hull with the torch?
  i feed the parking meter
  I lay a tripwire across the path.
  rewind the security footage
  I point my pistol at the driver.
  Enough talk. I flip the table.
  i unfold the blueprints on the hood
  I slide down the side of the crater.
  go home and get some sleep
