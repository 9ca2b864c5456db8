# What a player types, by how it is meant: asking about the case (inquiry), small talk, personal
# facts and arrangements (chat), working on someone (ploy), asking the game master about the
# surroundings (query), a deed that calls for a roll (risky), a deed that just happens (trivial),
# studying one thing or person (look), leaving for another place (travel), or finding somebody
# new (seek).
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
  Did he ever drink at the Legion hall?
  Has your sister been out to the quarry lately?
  who runs the pawnshop on Fifth
  Does Dr. Okafor still work at the clinic?
  What was Eddie doing at the marina?
  Have you ever been inside the Hendry place?
  did she go to the bank that morning
  Who has the keys to the boathouse?
  Was the mayor at the Elks lodge on Friday?
  How well did you know the janitor?
  Is the chef a friend of his?
  Why did Lomax fly to Lisbon?
  What goes on at the old cannery after dark?
  did you see the guard leave his post
  When did the professor get back from Cairo?
  Does your husband ever visit the racetrack?
  Who did she meet at the bus depot?
  Is there a back room at the Blue Parrot?
  what does Nix want with the data haven
  Did the neighbours complain about him?
  How often did they go up to the cabin?
  Were you at the drive-in with Carol?
  Which ripperdoc did he use in the undercity?
  Has the sheriff been round to the mill yet?
  Who told you about the temple?
  did anyone from the embassy call
  What did the night porter say to you?
  Was he staying at the Grand or the Excelsior?
  Do you know anybody at the courthouse?
  Why was Father Ruiz at the prison?
  Did your boy ever swim at the reservoir?
  How long did she work at the roller rink?
  whos the foreman out at the gravel pit
  Did the Colonel mention an island?
  What time does the landlady get home from church?
  Is it true he was thrown out of the yacht club?
  Who drove her to the hospital?
  Does Kessler keep an office in the arcology?
  Did you follow him to the rail yards?
  What did they find at the dig, Doctor?
  has marcy been back to the motel since
  Who else was on the ferry with Anders?
  Did the coach ever take the team to Tulsa?
  Why does everybody avoid the ice house?
  Was your father known at the union hall?
  Where did Benny go after the pool hall?
  Did the courier come from Sector Nine?
  Ma'am, did your lodger ever speak of a sister in Duluth?
  What's the connection between Voss and the museum?
  Is the bartender at Rudy's to be trusted?
  did he owe money at the casino
  Who was the last one out of the library?
  Had the captain put in at Macao before?
  Does the widow still own the orchard?
  When were you last at the storage unit?
  Did the deputy search the barn?
  What would Irene want at the county records office?
  Who pays the rent on the Alder Street house?
  Was the pilot seen near the hangar that night?
  so did your boss go to zurich or not
  How did Hank get home from the fair?
  Are the monks on good terms with the village?
  Did she have a locker at the gym?
  Who sent you to the night market?
  Has the manager ever been to your apartment?
  What did the vet make of the cattle at Dunphy's?
  Did they know each other at the university?
  Tell me what Reyes was after at the impound lot.
  Which of the maids went to the post office?
  does the fixer still hang out at the pachinko hall
  Why did the expedition turn back at the pass?
  Did the milkman notice anything at number twelve?
  Was Judge Harlan a regular at the barbershop?
  Who's been using the airstrip, Chief?
  Did your daughter say why she was going to the lake?
  What does the company keep on the ninetieth floor?
  Had he quarrelled with anyone at the feed store?
  Is the Countess expected at the opera tonight?
  I ask her whether Tom ever went to the bowling alley.
  ask him who the caretaker at the school is

chat: |
  I grew up two streets from the cannery.
  We'll meet at the bowling alley on Friday, then.
  I rent a room over the bakery these days.
  I used to work nights at the bus depot.
  My brother runs the hardware store back home.
  Ruth and I agree to meet at the bandstand if we get split up.
  I've taken a job at the brewery, I tell her.
  If anything goes wrong, the fallback is the boathouse.
  I mention that I'm lodging at the Harbour Inn.
  I keep my savings at the credit union, not the bank.
  We moved to Elm Road when I was nine.
  I tell him the handover is at the railway station at noon.
  My regular bar is the one behind the courthouse.
  I left my car at the garage last week.
  Tomorrow I'm due at the county hospital for tests.
  I got married in that little chapel on the hill.
  From now on we rendezvous at the ferry terminal.
  I gave up the warehouse and drive for the dairy now.
  I was at the library all afternoon, ask anyone.
  My uncle owns a farm outside town.
  Say eight o'clock, at the diner, and come alone.
  I've changed hotels, so send any word to the Metropole.
  I went to school with the sheriff's daughter.
  Our safehouse is the flat above the laundrette.
  I'm staying with my cousin on Orchard Lane.
  She'd prefer the park, and I say that suits me.
  I live out past the gravel pit.
  I promise to take her to the zoo when this is over.
  I owe the landlord two months.
  My doctor says I should stay away from the docks.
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
  My birthday's in March, I tell her
  If anyone asks, the password is lemon
  I grew up on a dairy farm outside Duluth, you know.
  I mention that I'm allergic to penicillin.
  Let's meet back here at nine, by the fountain.
  my sister's name is Odile, she teaches piano
  I tell him I did two tours as a medic and don't like to talk about it.
  If I'm not back by midnight, feed my cat.
  Call me Dutch. Everybody does.
  I'm staying at the Starlite, room twelve, if you need me.
  We'll use three knocks and then one, so you know it's me.
  i never learned to swim, i admit
  This watch was my grandfather's. He drove a streetcar.
  I'll pick you up Saturday after your shift, then.
  I let her know I take my coffee black, no sugar.
  I lost the arm in a factory accident when I was nineteen.
  You take the first watch and wake me at two.
  I've been divorced six years, I say, and we still swap Christmas cards.
  the spare key's under the blue flowerpot if you ever need it
  I explain that I'm left-handed, which is why the ink smears.
  Our signal will be a chalk cross on the mailbox.
  I have a daughter in college, studying to be a vet.
  Leave any messages for me with the barber.
  I confess to the professor that heights make me queasy.
  My handle on the net is Moth, by the way.
  We agree to check in by radio every hour on the hour.
  I don't drink, haven't since the spring of '68.
  Dinner's on me next Friday, I promise him.
  im from a little place called Harlow, you wont have heard of it
  I drive a green Dart with one red door, you can't miss it.
  If we get separated, wait for me at the laundromat.
  I tell the kid I had a beagle called Admiral at his age.
  My middle name is Ignatius, and I'll thank you not to laugh.
  I'll ring twice and hang up when I'm home safe.
  Before all this I sold encyclopedias door to door.
  I give her my number and say mornings are best.
  Remember, my locker is forty-one, down at the bus depot.
  I'm forty-four next week, I tell the bartender gloomily.
  You bring the sandwiches tomorrow and I'll bring the map.
  My mother was a lighthouse keeper, so I sleep fine through noise.
  i tell her my favourite song is the one playing now
  When I say the word umbrella, that means we're leaving.
  I'm colour-blind, so you'll have to tell me which folder is which.
  We settle on Tuesday at the bowling alley, same time.
  I studied chemistry in Leiden but never finished the degree.
  Hang on to my guitar for me till the weekend, would you?
  I remark that I was born in orbit and still find rain strange.
  Just so you know, I snore.
  I arrange with the landlady to have breakfast at seven.
  My old partner was called Renny. Best man at my wedding.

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
  Such a lovely shop. I do hope the wiring is as safe as it looks.
  I'm sure the licensing board needn't hear about any of this, provided we understand each other.
  Your daughter's at St. Anne's, isn't she? Such a long walk home for a little girl.
  Perhaps a donation to the widows' fund would help the paperwork along?
  I'd hate to have to trouble your superior over something so small.
  A man of your talents is wasted here, and I could put in a word, if I saw that file.
  Forgive me, I seem to have left my invitation in the ambassador's car.
  I believe you dropped this hundred, officer. Now, about that gate.
  We're all friends here, and friends don't check each other's bags.
  It would be so much pleasanter if you told me before my colleague arrives.
  I wonder what the auditors would make of your new boat.
  The doctor did say I could go straight in, but do wake him if you doubt it.
  Nobody's accusing you, Mrs. Hale. I only think a jury might see it differently.
  You scratch my back with the manifest and I forget what I saw on Tuesday.
  Surely someone as senior as you doesn't need permission to open one door.
  I'm only thinking of your pension, Sergeant.
  With respect, you'll want to reconsider that answer while it's still just us.
  Head office sent me to test your security, and so far you're passing. The code, please?
  be a pal and look the other way for two minutes
  I could lose this photograph very easily, if I had a reason to.
  Your brother's parole hearing is next month, I gather. I know the chairman rather well.
  Everyone else on the street has already signed, so you'd be the only holdout.
  My employer remembers kindnesses, and has an even better memory for the other thing.
  That implant's unlicensed, isn't it? Relax. I just need a tiny favour.
  If you loved her at all, you'll give me that diary.
  We're from the gas company, ma'am, and we need everyone out of the house for an hour.
  Naturally there would be a consulting fee for anyone who could recall the name.
  I'd put that phone down, if you're fond of this job.
  The Academy would be fascinated to learn whose notes those really were, Professor.
  Let me have it for sixty and I won't mention the cracked casing to your other customers.
  oh i'm on the list, try under my married name
  Accidents happen so often on these stairs. Do take care, and do think about my offer.
  I have a warrant on its way, so you may as well save your door.
  You've such an honest face. I just know you'll let me borrow the ledger overnight.
  It's entirely your choice, of course. I merely note that the press is outside.
  Your boss already told me everything, I just need you to confirm the account number.
  Shall we say ten percent, and no need for a receipt?
  I'd never dream of telling the pastor where you spend Thursday nights.
  This device can level the building, so I suggest you all step aside.
  Come on, one peek. Who's ever going to know?
  How is your mother enjoying that nursing home? Expensive, I should think.
  I'm her attorney, and you'll kindly leave us alone with the recorder off.
  First one to talk gets the deal, and your friend looked awfully chatty.
  there's a case of scotch in my trunk that could use a good home, and i could use a pass
  Do let's keep this civil. My associate is so hard to calm down afterwards.
  A clever woman would hand over the chip and be on the morning shuttle.
  You owe me for Tulsa, Ray, and I'm collecting. Get me inside.
  I'm afraid the quarantine order covers this office too, so I'll be taking those keys.
  One hears the inspectors are coming Friday. One could arrange for them not to.
  Please, my little boy's in there, you have to let me through.
  It would be a pity if your name came up in my report by mistake.
  I was told you were the one person here with the nerve to bend a rule.
  Think of it as a gift, Councillor, with no strings worth mentioning.
  We can do this over coffee or down at the station, whichever suits you.
  dont mind me, im just here to service the copier
  I'm certain your memory will improve once you've seen what's in this envelope.
  The general will be so disappointed to hear who kept him waiting.
  Sell to me today, because by Monday this land won't be worth the stamp.
  You wouldn't want the neighbours to see a squad car out front, would you?
  Kindly hand me the formula, Doctor, and we can all stay on good terms.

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
  describe him
  what do I make of her?
  Describe the room for me.
  whats the weather doing
  is it still raining
  How's the light in here?
  what does it smell like
  how big is this place
  where are the exits
  tell me what she looks like
  How old does he seem?
  what's my first impression of the sheriff
  give me a description of the lobby
  how cold is it
  Is there a moon tonight?
  how wide is the alley
  what kind of shape is he in
  remind me what the doctor looks like
  Paint me a picture of the street.
  any smell of smoke
  how many doors are there
  does she look tired
  What sort of man is he, to look at?
  is it foggy out on the water
  how high is the ceiling
  what are my surroundings
  is there enough light to read by
  how is he dressed
  What's the air like down here?
  which way is out
  describe the woman behind the counter
  can i see the stars
  how long is the corridor
  does he look like he's slept
  What's the vibe in this bar?
  is there a back way out of here
  how tall is she
  whats the sky look like
  Tell me more about the house.
  does it stink in here
  roughly how large is the hangar
  what expression has he got
  Is the wind picking up?
  where's the light coming from
  does she have any visible chrome
  what's around me
  how far down is the street
  Does he strike me as nervous?
  more detail on the stranger please
  is it hot in the tent
  what colour are her eyes
  Are there windows, and how big?
  what can I hear from where I'm standing
  set the scene for me
  does the professor look well
  is the snow settling
  how crowded is the market
  What do I notice about him?
  are the streetlights working
  what's the floor made of
  how does she carry herself
  I'd like a description of the cave.
  is there a fire escape
  what does the jungle sound like at night
  is he a big guy
  How thick is the smog today?
  do I smell perfume
  how deep does the shop go back
  what impression does the widow give
  what time of day does it look like
  stairs or elevator, what's here
  Describe her face.
  how dark is the cellar
  does it look like a storm's coming
  what's he got on his feet
  Is this room bigger than the last one?
  what's the view from the window
  does the kid look scared
  any draught in the tunnel
  how bright is the neon
  What does the pilot look like up close?
  where does that archway lead
  whats the place furnished like
  does she seem rich
  how muddy is the road
  GM, what's the layout here?
  is the sun up yet
  what age would I put her at
  how steep is the hillside
  what's that smell
  Can you describe the two men?
  just wondering how many ways out there are
  is it humid
  what sort of accent does he have
  how much headroom is there
  Does the diner look clean?
  is he wearing a wedding ring
  what's the visibility like
  describe the town as we come in
  how does the barman look
  Would a truck fit through that gate?
  is it noisy in here
  what's her hair like
  I wonder how big the lake is
  what do the walls look like
  does he look like a cop
  how warm is the engine room
  tell me about the weather
  What's my read on the fixer?
  quick description of the courtyard

risky: |
  climb the fence
  can I pick the lock?
  Is that a ladder? I climb it
  I search the desk.
  i follow him at a distance
  grab the keys and run
  Can I jump to the next roof?
  hide behind the crates
  I punch the guard.
  I slip the wallet out of his coat.
  Nobody's looking? Then I pocket the vial.
  hack the terminal
  can i sneak past the dog
  kick it in
  I draw my revolver and edge along the wall.
  Nice car. I hotwire it.
  I dive into the river.
  Could I try to fix the radio?
  shoot out the light
  I rummage through the bins behind the diner.
  i jack into the network
  I bandage the deputy's leg.
  can I squeeze through the vent
  I tackle him before he reaches the gate.
  I pry up the loose floorboard.
  Too quiet. I back out slowly.
  I strap on the rocket pack and leap.
  I dust the glass for prints.
  Let me try the window.
  throw a rock at the drone
  I copy the files onto my drive.
  i serach the body
  I step between the two of them.
  I swerve onto the dirt road and floor it.
  Can I grab his gun before he turns round?
  I crawl under the truck.
  cut the red wire
  I plant a tracker on her bag as she passes.
  Ugh, fine. I wade into the sewer.
  can i swim across
  i pull the fire alarm
  I lower myself down the well on the rope.
  check the glovebox
  I fire the ray gun at the robot's knees.
  I'd like to tail the sedan.
  How far is it? Never mind, I jump.
  I shove the bookcase against the door.
  take the stairs two at a time
  Can I rig the generator to overload?
  smash the case
  I drag the unconscious man into the closet.
  i duck
  I go through the microfilm for June 1974.
  I handcuff him to the radiator.
  can i reach the ledge and pull myself up
  I wipe my prints off the handle.
  I steer the airship into the cloud bank.
  run!
  Time to go. I climb out the bathroom window.
  i dig where the soil is loose
  I spoof the badge reader with my deck.
  I snatch the phone out of his hand.
  May I try cracking the safe?
  i lie flat in the corn
  A trapdoor? I heave it open.
  follow the cable
  I throw my coat over the camera.
  I develop the film in the motel bathroom.
  ram the gate
  I carry the boy out through the smoke.
  I sweep the room for bugs.
  He's got a knife? I hit him with the chair.
  im going to scale the water tower
  I mix the two chemicals, very carefully.
  I eavesdrop on the next booth.
  Can I block the road with the tractor?
  i toss the grenade down the shaft
  I trip the waiter as he goes by.
  Okay, deep breath. I open the airlock.
  I try the brass key in the padlock.
  stake out the pharmacy
  can i climb on the dumpster to get to the window
  i chase after the kid
  I blend in with the shift workers going through the gate.
  Is she asleep? I tiptoe past.
  I swing across on the chain.
  barricade the cabin
  I inject the stim and get back on my feet.
  I siphon some gas from the pickup.
  Those look like fresh tracks. I follow them into the woods.
  I wrestle the controls away from the pilot.
  Can I disarm it?
  get down and crawl to the counter
  I swap the briefcases while he's paying.
  i clmib the drainpipe
  Any rope left? I tie it to the railing and go over.
  send the drone in through the skylight
  i slash their tyres
  I aim for the tentacle and pull the trigger.
  could i wedge the door with my crowbar
  i frisk him
  I reroute power to the shields.
  Screw it, I drink the serum.
  I shadow the nurse down to the basement.
  Can I lose them in the market?
  I unscrew the back of the television.
  I pin her arm behind her back.
  I forge a pass from the blank in the drawer.
  I push the doctor out of the way of the beam.
  can i lift the grate
  I stuff the ledger down my shirt.
  I patch the hole in my spacesuit.
  It's only a scratch. I keep climbing.
  blow the hatch
  Can I throw the lantern into the hay?
  I steal a lab coat from the hook.
  I roll under the closing shutter.
  I spend the afternoon going through the county records.
  i headbutt him
  try to land on the glacier
  I drop the sleeping pill in his glass.
  I vault the turnstile.
  Can I shimmy along the pipe to the balcony?
  What's in the sack? I slit it open.
  empty his pockets
  I jam the drone's signal.
  Worth a shot. I type in her birthday.
  crouch by the wheel and let the air out
  can i knock him out from behind
  i play dead
  I chain the barn doors shut.
  Is that thing moving? I stamp on it.
  i walk right past the receptionist
  I haul her back over the railing.
  Could I cut through the hull with the torch?
  I lay a tripwire across the path.
  rewind the security footage
  I point my pistol at the driver.
  Enough talk. I flip the table.
  I slide down the side of the crater.
  While he's busy with the coffee machine, I lift the keycard off his lanyard and palm it.
  I put my shoulder to the cellar door and keep hitting it until the hinges give.
  There has to be a second set of books, so I tear the office apart looking for them.
  I pose as the insurance adjuster and try to talk my way into the evidence room.
  I wait for the searchlight to swing away, then sprint across the yard to the hangar.
  That trellis looks like it might hold me, so up I go toward her bedroom window.
  I bend a hairpin straight and work at the filing cabinet as quietly as I can.
  He's not getting away twice. I throw myself across the hood and grab for his collar.
  I splice my deck into the elevator panel and try to unlock the executive floors.
  With the professor distracted, I loosen the coolant valve so the machine will seize up mid-demonstration.
  I feed the sheriff a story about a sick aunt so he'll let me past the roadblock.
  I swing the fire extinguisher at the nearer one's head and hope his friend hesitates.
  Keeping to the shadows under the bleachers, I creep close enough to hear what they're planning.
  I open up the transmitter and try to get it working with parts from the toaster.
  I go through every box in the attic, one by one, hunting for the adoption papers.
  While she's on the phone I ease the top drawer open and help myself to the passport.
  I take a run-up and try to clear the gap where the bridge used to be.
  I pour sugar into the tank of the cruiser so nobody can follow us tonight.
  No time for the code, so I jam my knife behind the keypad and short it out.
  I act drunk and stumble into the bodyguard, trying to get a hand inside his jacket.
  I rest the rifle on the fence post and try to take out the front tire.
  The current's fierce, but I strike out for the overturned boat before it goes under.
  I clone her credentials off the cafe's network while she sits two tables away.
  I hook my fingers in the mesh and haul myself up and over the razor wire.
  I lean on the clerk until he's scared enough to hand over the guest list.
  Using the truck as cover, I work my way round behind the gunman without being seen.
  I try to reverse the magnetic field before the chamber crushes the lot of us.
  I steam the envelope open over the kettle, meaning to reseal it so he never knows.
  As the van slows for the corner, I leap onto the back bumper and hang on.
  I tap along the panelling for a hollow spot, then lever the boards off with a chisel.
  I sweet-talk the night nurse into leaving the drug cabinet unattended for five minutes.
  I twist my wrists against the rope, trying to work a hand free before they come back.
  He's reaching for the alarm, so I sweep his legs and kneel on his back.
  I loop the camera feed so the corridor shows empty for the next ten minutes.
  I inch out along the girder, forty floors up, to reach the dangling satchel.
  I comb the ditch on hands and knees for whatever he threw from the car.
  I deal myself an ace off the bottom while everyone's laughing at the mayor's joke.
  Gritting my teeth, I get under the fallen beam and try to lift it off her legs.
  I doctor the date on the warrant and present it as though it were still good.
  I cut the headlights and follow the pickup down the logging road, staying well back.
  I reach into the automaton's chest and try to yank its power cell before it wakes.
  When the orderly turns the corner I dart into the records room and pull the door to.
  I slide a coat hanger down inside the car window and fish for the catch.
  I put on my best official voice and bluff the foreman into shutting down the line.
  Sorry, pal. I crack him behind the ear with the butt of my pistol.
  I try to dig the bullet out with tweezers and whiskey before he loses more blood.
  I run a brute-force attack on the encrypted shard and hope the ice doesn't notice.
  I yank the handbrake and try to spin the car into the alley ahead of them.
  I climb the radio mast in the storm to knock the dish out of alignment.
  While the congregation has its eyes shut, I take the envelope from the collection plate.
  I saw halfway through the ladder's top rung so it'll break under the next man.
  I hold my breath and dash through the gas to reach the shutoff wheel.
  I strip the mattress, slit the lining and check every seam for the missing negatives.
  I convince the doorman I'm with the band, carrying an empty guitar case as proof.
  I pop my wrist blades and go for the cable at the back of his neck.
  I cling to the underside of the freight wagon as it rolls through the checkpoint.
  It's rusted solid, but I fit a pipe over the handle and throw my weight on it.
  I try to rebuild the shredded memo from the strips in the wastebasket before the cleaner arrives.
  I smuggle the pistol through the metal detector inside a hollowed-out camera.
  I lasso the creature's foreleg and try to bring it down before it reaches the camp.
  I shin up the telephone pole and clip a tap onto the judge's line.
  While they argue about the bill, I pour her drink out and switch it with his.
  I charge straight through the line of pickets with my head down and my elbows out.
  I tinker with the lie detector so that it'll read true whatever I say.
  I pretend to have a seizure so the guard will unlock the cell and come in.
  I hurl the wrench at the control panel, hoping to stop the countdown from here.
  One step at a time, I cross the frozen pond toward the hole in the ice.
  I ransack the trailer before he gets home, looking for anything that ties him to the girl.
  I wipe my entry from the access logs and pin it on somebody in accounting.
  I clamp a hand over the sentry's mouth and drag him backwards into the bushes.
  I score the pane with a glass cutter and reach through for the latch.
  I haggle the fence down by making out that I've got another buyer waiting.
  I fly the gyrocopter under the bridge to shake off the thing on our tail.
  The stairs are on fire, so I knot the sheets together and go out the window.
  I pass myself off as his widow to get the bank to open the deposit box.
  I get the back off the bomb and trace the leads, trying to isolate the detonator.
  I kick the shotgun aside and drive my knee into his stomach.
  Once the librarian's gone for lunch I razor the page out of the register.
  I worm my way through the collapsed tunnel, pushing the lamp ahead of me.
  I dig through the company's shell accounts all night to find where the money ends up.
  I try to calm the rearing horse enough to get a hand on its bridle.
  I slip out the kitchen door while the detectives are still coming up the front path.
  I upload the worm to the turret and try to turn it on its owners.
  I grab the wheel from the passenger seat and force us off the road.
  I improvise an antidote from what's left on the lab shelves and pray I remember the ratios.
  While the deputy's typing, I stretch over and hook the cell keys with my foot.
  I take the bolt cutters to the chain, timing each snap with the passing trains.
  I flatter the colonel shamelessly, hoping to trick him into naming the launch site.
  I lean out of the window and empty the magazine at the motorcycle behind us.
  I drop from the fire escape onto the awning and try to roll with the landing.
  I hunt through the wreckage for the flight recorder before the tide covers it.
  I stuff a rag into the exhaust of the generator to choke it without anybody noticing.
  I press my ear to the safe and turn the dial, feeling for the tumblers.
  He's twice my size, but I get an arm round his throat and squeeze.
  I tuck in close behind an employee and slip through the security door before it shuts.
  I recalibrate the teleporter by guesswork and aim it at the roof of the observatory.
  I plant the stolen watch in his locker while the team is out on the field.
  I mimic the chief's voice over the radio and order the patrol to the far side of town.
  I spur the snowmobile straight at the crevasse and try to jump it.
  I pull the hinge pins with a screwdriver and lift the whole vault gate aside.
  Before she can swallow the capsule I lunge and try to knock it from her fingers.
  I dive down to the sunken car and try to get the trunk open underwater.
  I slip the bellhop's passkey off his cart as I stroll by, whistling.
  I set a small fire in the supply closet to draw the guards off the lobby.
  I try to pull the memories off the dead courier's implant before it wipes itself.
  I scramble up the quarry face, using the old drill holes for handholds.
  I turn the pawnshop's back room upside down, since the ring must be hidden somewhere.
  I fake a call from head office to get the manager out of his room.
  I thread my arm between the spinning gears and try to pluck the crystal out.
  I fling sand in his eyes and make a break for the treeline.
  I unbolt the grille and crawl along the ducts until I'm over the boardroom.
  With a nail file and some foil I try to bypass the alarm on the display case.
  I brace my back against the door and hold it shut against whatever's pounding on it.
  I sneak a picture of the contract with my lapel camera while he's looking right at me.
  I try to crack the cipher using the hymn numbers as a key.
  I bribe the customs man with counterfeit bills and hope he doesn't look closely.
  Fine, the hard way. I slam his face into the steering wheel.
  I ride the top of the elevator car up and jump for the service ladder.
  I lure the watchdog off with a pork chop and nip across to the shed.
  I coax the flooded engine back to life while the headlights get closer.
  I hide in the laundry hamper and let them wheel me into the compound.
  I cut the brake line on the limousine while the chauffeur is having his smoke.
  I wade out into the spillway and try to catch the child as she's swept past.
  I spin the landlady a yarn about being his parole officer so she'll unlock the room.
  I line up the harpoon on the airship's gasbag and let fly.
  I scour the motel room inch by inch, vents and light fittings included, for his stash.
  I wrench the cattle prod away from him and jab it into his ribs.
  I sneak up the back stairs in my socks, skipping the ones that creak.
  I rewire the jukebox into a jammer, which should work for a minute or so.
  While the auctioneer holds everyone's attention, I exchange the real idol for my plaster copy.
  jimmy the window
  i stab him
  con the teller
  sabotage the pump
  I rush the gunman.
  steal her badge
  scale the cliff
  i bluff my way in
  toss the apartment
  break his grip
  I sneak aboard.
  override the lockdown
  i shoot first
  force the trunk
  pick his pocket
  I dodge the truck.
  rig the roulette wheel
  i strangle the thing
  search the cabin thoroughly
  I outrun them.
  bust the padlock off
  i trick him into signing
  disable the alarm
  I leap the ravine.
  slip my cuffs
  i open fire
  repair the reactor
  I swipe the tape.
  creep up on the lookout
  i lie to the cop about where i was
  I lean far out over the parapet to see the window below.
  I climb the water tower to get a view of the whole town.
  I crawl along the ledge to look into his office.
  shin up the drainpipe to peek in the bedroom
  I hang off the fire escape by one hand to read the plate.
  I wriggle into the collapsed shaft to see what's at the end.
  I scale the radio mast for a look over the compound.
  I edge out on the rotten beam so I can see into the vat.
  I lean out of the speeding train to see who's in the next carriage.
  I belly across the thin ice to see what's frozen under it.
  i climb the cliff to see where the smoke is coming from
  I lower myself into the well to read the marks on the wall.
  I creep over the skylight glass for a view of the meeting.
  I stretch out over the elevator shaft and look down for the body.
  I clamber up the slick idol to examine its eyes.
  To see the roof, I climb out of the attic window.
  I squeeze under the idling truck to look at the axle.
  I go up the rusted silo ladder to look inside.
  I dangle from the airship's rigging to inspect the tear.
  crawl through the live cable duct to see the server room
  I inch to the crumbling lip of the crater and peer in.
  I balance on the balcony rail to see over the partition.
  I climb the dead elm for a better look at the farmhouse.
  I swing out on the rope to see behind the waterfall.
  I want a look at that nest, so I go up the rock face.
  I crawl out along the crane's jib to watch the handover.
  I lean over the side in the heavy swell to read the name on the hull.
  i hang upside down from the bridge to see whats underneath
  I work my way up the steeple to spot the car.
  I slither under the burning joists to see if anybody's in there.
  I scramble up the scrap heap, loose as it is, to see over the fence.
  I climb the neon sign thirty storeys up for a view into the suite.
  I put my head and shoulders in between the turning gears to see the jam.
  I walk the top of the dam wall in the gale to look at the crack.
  I have him hold my ankles while I hang over the pit for a look.
  I go hand over hand along the cable to see into the gondola.
  climb the ferris wheel frame so i can see the whole fairground
  I crawl up the flooding culvert to find out what's blocking it.
  I sidle along the cornice until I can see through her curtains.
  I stand on the roof of the moving bus to see how far back they are.
  I rappel down the tower face to get eyes on the lab.
  I ease out onto the sagging porch roof to look at the gutter.
  I worm between the laser beams to get a look at the label.
  I haul myself up the mainmast in the storm to sight land.
  It's a long drop, but I lean right out to see where the pipe goes.
  I climb down the quarry wall for a closer look at the wreck.
  I crawl onto the wing to check the engine.
  I teeter on a stack of crates to see through the transom.
  i go up the pylon to look at the box wired to it
  I creep out on the fraying rope bridge to see the bottom of the gorge.
  I lean across the third rail to make out what he dropped.
  I climb the outside of the hayloft to spy on them.
  I slide down the wet slates to the eaves and look over.
  I crawl past the sleeping crocodiles to see the carving.
  I hoist myself over the razor wire just far enough to see the yard.
  I cling to the maglev gantry and crane round to see the platform.
  I pick my way up the burnt-out staircase to view the top floor.
  I chimney up the air shaft for a glimpse of the vault.
  I stretch from the top rung of the wobbling ladder to see behind the clock.
  I lean out of the helicopter door, unclipped, to see the boat.

trivial: |
  I open the door
  I sit down next to her.
  I light a cigarette.
  I take a photo of the tyre marks.
  I put my hand on his shoulder.
  i wait until dark
  I hand her my handkerchief.
  What's this button do? I press it.
  i take a nap
  turn on the flashlight
  i nod at the barman and take a stool
  Is it unlocked? I go in.
  reload
  i put a coin in the jukebox
  I scoop some of the slime into a jar.
  lock the door behind me
  I stare at him and say nothing.
  I change into the janitor's overalls.
  i eat the sandwich
  I hug her.
  i write down the number
  That must be the fuse box. I flip the main switch.
  i knock
  put on the gloves
  I pour myself a drink.
  i stand behind him in the queue
  can i take the map with me
  I set up the telescope on the ridge.
  i buckle up
  unplug it
  I wave at the woman on the porch.
  I wash the blood off my hands.
  play the tape
  I burn the note in the ashtray.
  pick up the shell casing
  i slide the photo across the table without a word
  i pet the dog
  open the fridge
  i tune the radio to the police band
  I hold the door for the old lady.
  I cover him with a blanket.
  keep walking
  I kneel by the grave and brush off the leaves.
  i load the shotgun and sit facing the door
  I tear the poster off the wall.
  i shake his hand
  Where's the switch? I feel along the wall for it.
  i take off my boots
  I flash my headlights twice.
  i lean on the bar next to the big guy
  I turn my back on him and walk off.
  I hang back and let them pass.
  start the boat
  i help the old man to his feet
  So that's where he keeps it. I take the key.
  pull the lever
  I close the blinds and kill the lights.
  i hang up
  I sketch the markings in my notebook.
  I refill his glass.
  switch on the projector
  I tuck the microfilm into my shoe.
  i feed the parking meter
  i unfold the blueprints on the hood
  I drag a stool over to the counter and settle in like I've got all night.
  I shove my hands in my pockets and stay well back from the edge.
  I pull my scarf over my mouth, because the dust in here is something awful.
  While he's thinking it over, I crack my knuckles one at a time and wait.
  I crush my cigarette out on the heel of my boot and drop it in the can.
  No need for this any more. I slide the pistol back into its holster and button my coat.
  I thumb six fresh rounds into the revolver while we've got a quiet minute.
  I tear open a sugar packet and stir it into my coffee, taking my time.
  She's shivering, so I take off my jacket and put it round her shoulders.
  I throw myself into the armchair and put my feet up on the ottoman.
  I break the doughnut in half and offer the bigger piece to the kid.
  I kill a few minutes flipping through the old magazines in the waiting room.
  I strike a match and hold it out for her, cupping it against the draught.
  I have a slow look around the room, just getting a feel for the place.
  I decide against climbing anything and stay put at the bottom with the bags.
  I hand the knife over to the deputy, handle first, and step back.
  While the machine warms up I polish my goggles on the tail of my lab coat.
  I kick the snow off my boots on the mat before I go any further.
  I punch a number on the jukebox and wander back to our booth.
  I pick the newspaper up off the floor, fold it and lay it on the table.
  I steal a glance at my watch and try not to yawn too obviously.
  I pace from the window to the door and back while the phone rings out.
  I'm not touching that thing. I fold my arms and let the professor get on with it.
  I flip my collar up against the acid rain and huddle under the noodle stand's awning.
  I grab a napkin from the dispenser and mop up the coffee I spilled.
  I shoot the waitress a grateful smile and wrap both hands round the mug.
  I stack the dirty plates and carry them to the sink so she doesn't have to.
  I snap my notebook shut and stick the pencil behind my ear.
  While she's crying I just sit there with her and don't say anything at all.
  I raise both hands slowly, palms out, and stay exactly where I am.
  I attack the meatloaf like I haven't eaten since Tuesday, which I haven't.
  I loosen my tie, roll up my sleeves and lean back against the filing cabinet.
  I toss him the car keys and go round to the passenger side.
  I plug my deck in to charge and stretch out on the futon for a bit.
  I knock the ash out of my pipe and start packing it again.
  I push my plate away and count out enough change to cover the pie.
  It's stuffy in here, so I crack the window an inch and sit back down.
  I drum my fingers on the steering wheel and watch the wipers go back and forth.
  I take my hat off out of respect and hold it against my chest.
  I cut myself a slice of the pound cake, since she did offer twice.
  I give the photograph back to her and close her fingers gently around it.
  I hit the light switch by the door and hang my coat on the peg.
  I keep my gun pointed at the floor and my finger well off the trigger.
  While they bicker, I peel the label off my beer bottle in one long strip.
  I jump up to give the old woman my seat and stand by the pole instead.
  I wring the rain out of my cap and set it on the radiator to dry.
  I dig a stick of gum out of my purse and chew it thoughtfully.
  I cross to the fireplace and warm my hands, keeping out of everyone's way.
  I straighten the crooked picture on the wall because it's been bothering me since we came in.
  I slap a five on the bar and push the bowl of peanuts toward him.
  I fight back a sneeze and blow my nose as politely as I can.
  I unload the shotgun, put the shells in my pocket and prop it in the corner.
  I scratch at the skin around my neural port, an old habit when I'm nervous.
  I set my ray pistol down on the bench where everybody can see it.
  Let him run. I stay on the porch and finish my lemonade.
  I pick up the pen she dropped and put it back on her clipboard.
  I rip a blank page from my pad and fold it into a boat for the little girl.
  I blow on my soup and let the silence stretch for a while.
  I climb into the back seat and shut my eyes while she finds her keys.
  I rub my bruised jaw and spit a little blood into the gutter.
  I take in the whole lobby for a moment, nothing in particular, just getting my bearings.
  I run a comb through my hair and check my teeth in the rearview mirror.
  I put the kettle on and hunt up two clean cups from the draining board.
  I step aside to let the stretcher through and bow my head as it passes.
  While the download ticks along, I slurp my noodles and swing my feet.
  I smash the top of my boiled egg with a spoon and reach for the salt.
  I pass the binoculars to my partner and unscrew the thermos.
  I back away from the glowing puddle and keep my hands to myself.
  I pin my visitor's badge to my lapel and smooth it flat.
  I drop my bag at the foot of the bed and collapse on the quilt.
  I fire up the camp stove and put a can of beans on for the two of us.
  I twist my wedding ring round and round while the doctor reads the chart.
  I give the boy a quarter for the gumball machine and ruffle his hair.
  I wipe the fog off my glasses with my sleeve and put them on again.
  I lock eyes with nobody, shrug, and go back to my crossword.
  I sling the rifle over my shoulder so I've got both hands free for the coffee.
  That's enough bad news for one day. I switch off the television and sit in the dark.
  I pull out a chair for the widow and wait until she's seated.
  I roll a cigarette, lick the paper, and tuck it away for later.
  I stamp my feet to keep warm and go on waiting by the phone booth.
  I sweep the crumbs off the table into my palm and tip them in the bin.
  I surrender my sidearm at the desk like the sign says and take the ticket.
  I perch on the corner of the desk and flip a coin over my knuckles.
  I zip my flight suit to the chin and tug my gloves on tighter.
  I bite my tongue and let the sheriff have the last word.
  I fish the olive out of my martini and eat it while he rambles on.
  I dim my optics a notch, since the neon is giving me a headache.
  I hold the umbrella over her while she looks for her bus fare.
  I stroll to the other end of the platform and back to stretch my legs.
  I slam the rest of my whiskey and turn the glass upside down.
  I tie my shoelace, brush off my knees and stand up again.
  I put the file back exactly where he left it and take my seat.
  I wind my watch and set it by the big clock over the laboratory door.
  I throw another log on the fire and nudge it into place with my toe.
  I lay the flowers by the headstone and stand there a minute with my head down.
  While he's getting dressed I wait in the hall and hum something tuneless.
  I swap the empty magazine for a full one and put the gun away.
  I squeeze her hand once and let go, so she knows I'm still here.
  I hoist my backpack onto the seat beside me to make room in the aisle.
  I sign the visitors' book with my own name and hand the pen back.
  I splash cold water on my face and dry off with a paper towel.
  I leave the lever well alone and go stand over by the coat rack.
  I scrape the mud off my heel on the curb, muttering about my good shoes.
  I pop two aspirin and chase them with the last of the cold coffee.
  I tip my hat to the ladies on the bench and carry on with my sandwich.
  I doodle a little rocket in the margin while the lecture drones on.
  I bury my face in my hands for a second, then pull myself together.
  I fetch the old man a glass of water and set it where he can reach.
  I flick my lighter open and shut a few times, not lighting anything.
  I slide along the bench to make room and move my helmet onto my lap.
  I break open a fresh pack of smokes and offer them around.
  Nothing to do but wait, so I lay out a game of solitaire on the crate.
  I turn the radio down so we can hear ourselves think.
  I gather up the spilled oranges and put them back in her shopping bag.
  I hang back by the doorway with my thumbs in my belt, letting her take the lead.
  I peel off my wet socks and drape them over the heater.
  I salute the captain, a bit sloppily, and stand at ease.
  I toss a crust to the pigeons and brush my hands on my trousers.
  I let my eyes wander over the diner while the cook scrapes the grill.
  I sheathe the machete and sit on a log to get my breath back.
  I jot the address on the back of my hand so I won't forget it.
  I wrestle my way out of my overcoat and give it to the hat-check girl.
  I shake the last drops from the canteen into the dog's bowl.
  I rock back on my heels and whistle low at the price.
  I tuck the blanket round her feet and turn the lamp down.
  I hand over my license and registration and keep both hands on the wheel.
  I clear a space among the beakers and put the lunch tray down.
  I lean on the railing, well clear of the broken part, and enjoy the breeze.
  I pull my hood up and jam my earbuds in while the train rattles along.
  I count to ten in my head and unclench my fists.
  I help myself to a mint from the dish on the reception desk.
  I stab a fry into the ketchup and wave it about while I think.
  I walk over to the window and stand with my back to the room.
  While the storm blows itself out I oil my revolver and lay the pieces on a rag.
  I put my phone on silent and turn it face down beside the plate.
  I scoop the cat off the chair and sit down with it on my knee.
  I touch up my lipstick and snap the compact closed.
  I chuck the empty can in the trash and wipe my fingers on my jeans.
  I slip my card under the sugar bowl in front of her, in case she wants it later.
  I shift my weight off the bad leg and prop myself against the doorframe.
  I could hit him, but I don't. I just breathe out and pick up my hat.
  I pour the tea for everybody, starting with the professor's mother.
  I unclip my helmet now we're safe inside and tuck it under one arm.
  I burn my tongue on the cocoa and set it aside to cool.
  I hold out the envelope and wait for him to take it.
  I dust off an upturned bucket and make myself comfortable on it.
  I pick my flashlight up from the seat and clip it to my belt.
  I cross myself quickly as the hearse goes by.
  I flex my chrome fingers and rub a smudge off the knuckle plate.
  I push the swing gently for her daughter while the two of them talk.
  I fold the road map back up, badly, and stuff it in the door pocket.
  I stay behind the yellow line like everybody else and wait my turn.
  I raise my glass to the bride and take a small sip.
  I strip the wrapper off a candy bar and eat it in three bites.
  I sharpen my pencil over the ashtray and turn to a clean page.
  I lower the crossbow, feeling foolish, and mumble something like an apology.
  I wander between the tables with my drink, in no hurry to sit anywhere.
  I beat the dust out of my hat against my thigh and put it on again.
  I return his wallet with everything still in it and pat him on the arm.
  I dump my keys in the bowl and kick my shoes under the couch.
  While she counts the register I put the chairs up on the tables for her.
  I shield my eyes from the glare and put my sunglasses on.
  I nurse my beer and keep out of the argument entirely.
  I plant myself on the bottom step and rest my chin on my fists.
  I drop a few coins in the busker's case without breaking stride.
  I thump the pillow into shape and lie there staring at the ceiling.
  I pull the door closed behind us to keep the heat in.
  I choke down the rest of her terrible casserole and smile.
  I lift the needle off the record and put the album back in its sleeve.
  I give the place a quick once-over from the doorway and wipe my feet.
  I put the safety on and stow the pistol in the glove compartment.
  I arrange my pens in a row and square up the blotter.
  I hop up on the tailgate and dangle my legs while he loads the feed.
  I lend the lieutenant my lighter and tell myself I'll never see it again.
  I tighten the strap on my respirator and stand where I was told to stand.
  I water the drooping fern with what's left in my glass.
  I roll my eyes at the ceiling and let out the longest sigh of my life.
  I duck my head, embarrassed, and fiddle with a loose button on my cuff.
  I take the parcel from him and tuck it under my arm.
  I sink onto the curb and hold the ice pack against my eye.
  I chain-smoke by the vending machine until the surgeon comes out.
  I wave the smoke away from my face and move one seat down.
  I spread my coat on the wet grass so she has somewhere to sit.
  I clap along with the rest when the mayor finishes his speech.
  shrug
  i holster my gun
  I sit tight.
  light my pipe
  i stretch
  hand him the ticket
  I nod slowly.
  pick up the mug
  i stay where i am
  look around
  I reload the rifle.
  sip my tea
  i cross the room
  put the knife away
  I tidy the desk.
  i wink at her
  take a seat
  I hold my fire.
  i scratch my chin
  give her the keys
  I glance about.
  wait a bit
  i button my coat
  stub out the cigar
  I keep my distance.
  i crack a beer
  drop my bag
  I smile.
  i catch my breath
  pass the salt
  I do nothing.
  i grab my hat
  stand up
  I lower my weapon.
  i bite my nails
  have a look round the place
  I kneel and pray.
  i toss him a soda
  step back
  I shake my head.
  i hit the snooze button
  wipe my brow
  I pocket my change.
  i lace up my boots
  get a feel for the room
  I pull up a chair.
  i let it go
  close my eyes
  I punch my timecard.
  I blast the heater and hold my frozen fingers over the vent while we sit there.
  While the robot clears the table, I lift my elbows out of its way.
  I seize the chance to sit down and shake a pebble out of my shoe.
  I step under the awning.
  I edge away from the drop.
  I move closer to the fire.
  i walk over to the window
  I take a step back.
  I cross to the other side of the room.
  I go and stand by the door.
  I shuffle along the bench to make room.
  step into the shade
  I come round to his side of the desk.
  I back away from the dog a little.
  I wander over to the jukebox.
  I move out of the doorway to let her by.
  I get in out of the rain, under the porch roof.
  I walk to the end of the counter.
  i scoot over to the next stool
  I step off the rug in my wet boots.
  I pace to the bookcase and back.
  I drift toward the buffet table.
  I go over and join her at the rail.
  I keep well back from the edge.
  I move into the lamplight.
  I step around the puddle.
  I head over to the corner booth and sit.
  I stand a bit nearer the heater.
  I take a few steps down the platform.
  I retreat to the back of the elevator.
  move away from the speakers
  I step up to the counter.
  I walk round to the front of the car.
  I turn from the window and come back to my chair.
  I sidestep to let the trolley pass.
  I go to the foot of the bed.
  I step down off the porch.
  I shift upwind of the smoke.
  I come away from the ledge.
  I stroll to the far end of the veranda.
  i get behind the yellow line
  I move up a place in the queue.
  I step aside for the stretcher.
  I approach the fireplace and warm my hands.
  I put a couple of paces between us.
  I duck under the noodle stall's canopy.
  I walk to the middle of the stage.
  I go back to our table.
  I slide across to the passenger seat.
  I step over the cable and stand by the console.
  I take up a spot beside the pillar.
  I move to the head of the table.
  come in a bit closer
  I cross the tent to my cot.
  I amble over to the water cooler.
  I back off from the cage.
  I step onto the mat and wipe my feet.
  I stand under the streetlamp.
  I move over to where the fan can reach me.
  I climb down off the stool and stretch my legs.
  I follow her across the kitchen to the sink.
  I draw back from the railing.
  It's dripping here, so I move a yard to the left.

look: |
  read the letter
  I listen at the door.
  I peek through the keyhole.
  I read over her shoulder.
  I check her pulse.
  I compare the two signatures under the lamp.
  look under the bed
  i scan the chip
  I hold the Geiger counter up to the rock.
  I turn the teapot over to see who made it and where.
  While he's talking, I study his hands to see if he's ever done real work.
  I lean in and sniff the glass, wondering if it's only gin in there.
  I run a fingertip along the mantel to see how long since anybody dusted.
  I size up the bouncer, trying to guess whether he's carrying under that jacket.
  I hold the banknote up to the light to check for a watermark.
  I lay my palm on the hood of the Buick to feel if it's still warm.
  I stand still and listen to the generator, in case the rhythm tells me anything.
  That's an odd painting for a dentist. I take a closer look at the signature.
  I crouch beside the footprint to get an idea of the shoe size.
  I watch her face as she reads the telegram, looking for any flicker.
  I squint at the plate on the van to see which state it's from.
  I zoom my optics in on his tattoo to see which gang it belongs to.
  I peer at the dial on the apparatus to find out how high it goes.
  I rub the curtain between finger and thumb to tell if it's real silk.
  I look the stranger up and down, from his haircut to his muddy shoes.
  I read the label on the pill bottle to see which doctor prescribed it.
  I bend over the aquarium and have a good look at what's living in it.
  I tap the meteorite lightly with a fingernail to hear whether it rings.
  While she's fetching the tea, I look at the wedding photo on the piano.
  I check the postmark on the envelope, curious when it was mailed.
  I breathe in near his coat to see if I can place that smell.
  I gaze up at the water tower and try to make out the graffiti.
  I examine the lock without touching it, just to see what make it is.
  I tilt my head to read the spines on his bookshelf.
  I cock an ear toward the radio to catch which station she has on.
  I eye the dog from the gate to judge how friendly it is.
  I weigh the pistol in my palm and look at the maker's stamp.
  I inspect the robot's faceplate for a serial number or a company mark.
  I touch the wallpaper by the stain to find out if it's still damp.
  I glance at the calendar behind the counter to see which day is circled.
  I take a good long look at the deputy, wondering when he last slept.
  I shine my flashlight on the ceiling hatch to see how it's fastened.
  I waft a little of the vapour toward my nose, the way they taught us in chemistry.
  I look over the menu board to see if the prices have changed lately.
  I study the map on the wall, especially where the red pins cluster.
  Nice watch for a janitor. I look at it more closely as he mops.
  I put my magnifying glass over the stamp to admire the engraving.
  I listen to the man's accent and try to work out where he grew up.
  I feel the hem of the dress to see whether it's been let down.
  I watch the drone hovering over the plaza to see whose logo is on it.
  I flip the matchbook over to read the name of the club.
  I peer into the jar to see whether the specimen has eyes.
  I look at the dent in the fender to see what colour paint is in it.
  I skim the notice pinned to the church door to see who put it up.
  I hold my hand near the stove to tell if it's been lit today.
  I consider the statue for a while, trying to decide who it's meant to be.
  While the fixer counts the money, I check out her cyberarm to guess what it cost.
  I smell the milk to get an idea of how long they've been gone.
  I trace the carved initials with my thumb, trying to make out the second letter.
  I take stock of the woman at the end of the bar, her clothes mainly.
  I press my nose to the shop window for a better view of the typewriter.
  I count the rings on the coffee table to see how many people were drinking.
  I have a look at the diploma over his desk to see where he studied.
  I train the binoculars on the farmhouse to see if there's smoke from the chimney.
  I listen to the clock for a moment, because its tick sounds slightly off.
  I look down at the ashtray to see what brand she smokes.
  I prod the moss gently with my pencil to see how spongy it is.
  I scan the departures board for the time of the last bus north.
  I regard the professor's contraption from a safe distance, trying to tell which end is the front.
  I open the locket she gave me and look at the picture inside.
  I give the rope bridge a careful look to judge how old it is.
  I observe the two men by the pumps to see which one's in charge.
  I brush my fingers over the hull plating to feel whether it's vibrating.
  I check the tag on the dog's collar to find out who owns him.
  I look closely at her ID photo and then at her, comparing the two.
  I take a whiff of the rag, expecting gasoline or maybe turpentine.
  I stare at the hologram until I can see where the loop restarts.
  I note the state of his boots, to see if he's been down by the creek.
  I look at the trophy in the case to see what year they won.
  He seems jumpy. I watch how he holds his cup while the others talk.
  I turn the coin in the lamplight so I can read the date.
  I listen to the hold music, sure I've heard that tune somewhere before.
  I peek at the price tag on the fur coat, purely out of curiosity.
  I study the ticket stub to see which showing it was for.
  I put the back of my hand to the boy's forehead to see if he's feverish.
  I look up at the camera over the door to see what model it is.
  I cast an eye over the pickup's load to see what he's hauling.
  I examine the scorch mark on the bench, interested in its shape.
  I hold the shell to my ear to hear that humming she mentioned.
  I read the plaque under the bust to learn who paid for this wing.
  I look through the microscope at the slide he's left in it.
  I stroke the upholstery to see if it's leather or just good vinyl.
  While we wait for the lift I size up the courier standing next to me.
  I check the fuel gauge to see how much he left us.
  I sniff the bouquet and look at the card to see who sent it.
  I watch the needle on the seismograph for a bit to see if it's settling.
  I pore over the class photograph, wondering which of them is her brother.
  I lift the mug and look underneath for a potter's mark.
  I eyeball the gap between the roofs just to get a sense of the distance.
  I pay attention to the singer's voice, trying to tell if it's synthetic.
  I view the x-ray against the window to see what the fuss is about.
  I look at the handwriting on the cheque to see if it slants left.
  I nudge the tire with my toe to see how soft it's gone.
  I admire the old rifle above the bar and look for the gunsmith's name.
  I inspect the bandage on his wrist from where I sit, to see how fresh it is.
  I smell the cigar stub to tell whether it's a cheap one.
  I look out at the lighthouse and time the gap between flashes.
  I give the contract's letterhead a glance to see which firm drew it up.
  I feel the edge of the broken window frame to see if the wood is rotten.
  I study the alien's markings, curious whether the pattern repeats on both sides.
  I check the jukebox listing to see what people around here like.
  I take a look at the thermostat, since it's freezing for July.
  I listen to the engine idling outside to guess what sort of car it is.
  I examine the chip's casing under the lamp to see which corp manufactured it.
  I watch the waitress a moment to see whether she's limping.
  I look at the child's drawing on the fridge to see who's in it.
  I run my eye down the mailboxes to see who lives on the third floor.
  I touch the crystal very lightly, only to learn whether it's warm or cold.
  I appraise her necklace from across the table, wondering if the stones are paste.
  I crane my neck at the rocket to read the name painted on its nose.
  I get down level with the model town to see how detailed it is.
  I take a hard look at the preacher to see if he resembles the sketch.
  sniff the bottle
  i size him up
  examine the ring
  I study her face.
  look at the clock
  i feel the fabric
  listen to the hum
  I inspect the badge.
  check out his shoes
  i read the sign
  eye the briefcase
  I smell the powder.
  look closer at the scar
  i touch the screen's frame
  peer at the gauge
  I watch the cashier.
  x statue
  i look the car over
  what a lamp. i look at it
  I heft the paperweight.
  glance at her nametag
  i examine the wound
  take a look at the poster
  I listen to his breathing.
  study the portrait
  i check the date on the paper
  look at the robot
  I scrutinize the seal.
  I size him up.
  I look her over.
  give the deputy a once-over
  I take a good long look at the preacher.
  i check him out head to toe
  I run my eye over his clothes.
  I take the measure of the man in the doorway.
  I eye the courier, looking for implants.
  I watch him for a moment to see what kind of man he is.
  Let me get a proper look at this woman.
  I appraise the Countess over the rim of my glass.
  size up the new guy
  I look the boy over for cuts and bruises.
  I try to get a read on her.
  I examine his face for any family resemblance.
  While she pours, I take stock of her.
  I squint at the old prospector, guessing at his age.
  I look at his boots, then his hands.
  I observe the receptionist as she types.
  i scope out the bodyguard
  I give her a hard look, taking in every detail.
  I weigh up the foreman and whether I could take him.
  I want to look him over before I say anything.
  I note how the widow is dressed and how she holds herself.
  I inspect the pilot for signs of drink.
  I let my gaze travel over the stranger's uniform.
  study the bartender
  I look closely at her eyes to see if they're natural.
  I take in his suit, his watch and his haircut.
  I have a good look at the hitchhiker in the mirror.
  I assess the guard's build and posture.
  I quietly look the salesman up and down.
  He says he's a farmer. I check whether he looks the part.
  I search her expression.
  I cast an eye over the nephew.
  i eyeball the biker
  I peer at the Major through my spectacles.
  I look him over for a bulge under the arm.
  I sum her up at a glance.
  I pay close attention to his body language.
  I regard the fortune teller carefully.
  I zoom my optics in on the exec's face.
  Over the menu I study the man opposite.
  I look the twins over, one and then the other.
  take a closer look at the nurse
  I measure the captain with my eyes.
  I check the girl's sleeves and shoes for mud.
  I stand back and get a good look at him in the light.
  I scan her from hat to heels.
  I look the chauffeur over while he holds the door.

travel: |
  i drive to the motel
  I finish my coffee and leave.
  i go upstairs
  go back to the car
  i head for the docks
  we set off across the salt flats
  leave a tip and walk out
  walk around the back
  i board the night train
  I row out to the island.
  I'll take the elevator to the penthouse.
  I pack my bag and check out.
  jump on the bike and go
  lets go to the sawmill
  go home and get some sleep
  There's nothing more to learn here, so I drive over to the county hospital.
  The coroner should be done by now. I head back across town to the morgue.
  I want to see the place for myself, so I take the bus out to the reservoir.
  Since she mentioned a sister, I go and pay a visit to the house on Alder Street.
  I thank him for his time and walk down the hill to the post office.
  It's getting dark and I'm starving, so I make for the diner on the highway.
  I catch the maglev to the lower city, where the clinic is supposed to be.
  We fuel the plane and fly south to the research station at first light.
  That noise came from below, so I take the stairs down to the boiler room.
  I need a change of clothes before the gala, so it's back to the hotel.
  I leave them to their argument and go next door to the hardware store.
  The receipt says Lisbon, so I book a seat on the next flight there.
  With the samples packed, I return to the university to use the big centrifuge.
  I cut across the football field toward the school, hoping it's still open.
  Time I saw this famous orchard. I get on my bicycle and pedal out there.
  I ride the freight lift up to the roof garden for the meeting.
  If the boat's due at six I'd better get myself down to the harbour.
  I've had enough of this party, so I get my coat and walk home.
  We take the crawler over the dunes to where the signal came from.
  I step out of the office and go along the corridor to the canteen.
  The library closes at five, so I hurry over there before doing anything else.
  I punch the arcology's address into the autocab and let it take me.
  I follow the directions she gave me out to the trailer park.
  Before the trail goes cold I want to get to the train station.
  I set a course for the far side of the moon and we get under way.
  My editor will want to hear this, so I swing by the newspaper office.
  I say my goodbyes and take the ferry back to the mainland.
  To clear my head I wander out of the house and down to the lake.
  He said he drinks at the Legion hall, so that's my next stop.
  I move on to the kitchen, since the parlour has told me all it's going to.
  We break camp after breakfast and hike up the valley to the mine.
  My deck needs parts, so I ride over to the night market.
  I pull out of the lot and take the interstate toward the capital.
  Let's see what the bank has to say. I cross the square and go in.
  I retrace my steps to the chapel, where I left my umbrella.
  Once the rain eases I stroll over to the fairground on the edge of town.
  I report back to headquarters, taking the long way by the river.
  The professor's expecting us, so we take the cable car up to his observatory.
  I figure the answer's at the cannery and point the truck that way.
  It's late and nobody's talking, so I call it a night and go to the safehouse.
  I go out the back and through the garden to the greenhouse.
  Curious about that address, I take the subway three stops uptown.
  We board the submarine and leave port for the trench.
  I owe my client an update, so I head over to her apartment.
  off to the courthouse
  back to town
  i go to the lab
  Next stop, the marina.
  head downstairs
  i fly to cairo
  To the cemetery, then.
  leave for the airport
  I return to my office.
  drive out to the farm
  we move on to the next village
  I want to see where she worked, so let's go to the cannery.
  I'd like to drop in on the widow before supper.
  let's swing by the pawnshop
  Let's try the bus depot.
  ok lets hit the casino
  I'll look in at the vestry on my way home.
  Time to pay the judge a call.
  Is there a laundromat in this town? Let's find one.
  Next stop, the coroner's office.
  Come on, Dottie, we're going to the drive-in.
  Thanks for the pie, ma'am. I head out to the grain elevator.
  That's a dead end. Back to the precinct.
  I could murder a bowl of noodles, so down to the street market I go.
  We should really see that crash site while there's daylight. Off we go.
  Grab your hat, Professor, we're off to the museum.
  I think I'll wander over to the bait shop.
  hm, the marina then
  Right, the embassy it is.
  I'd better show my face at the wake.
  Let's go see what the ripperdoc's place looks like.
  Goodnight, Sheriff. I walk back to the boarding house.
  is there a bar around here? i go find one
  I want to check out the storage unit.
  I'd like to visit the grave.
  Might as well give the roller rink a try.
  She's lying, but it'll keep. I drive to her husband's office.
  I take the kid with me and head for the ball field.
  Nix and I catch a tram to the stacks.
  Enough talk. To the aerodrome!
  I tip my hat to the ladies and set out for the telegraph office.
  How about the bowling alley? Yeah, let's go there.
  Let's pop over to the pharmacy before it shuts.
  I'm going to run out to the Hendry place.
  I fancy a look at that lighthouse, so I take the coast road.
  we're done here, lets get to the data haven
  I'd like to stop off at my apartment first.
  My feet are soaked. Home, and a hot bath.
  Let's call on the vicar at the rectory.
  I guess we try the hospital next.
  See you around, Lou. I'm off to the track.
  There must be a records office. I go and find it.
  The matchbook says Blue Parrot, so that's where I'm headed.
  I bring the deputy along to the gravel pit.
  Let's make tracks for the border.
  I wanna go to the arcade
  Time we had a look at the dam. I start the truck.
  I shake his hand, promise to write, and board the steamer for Macao.
  Let's go knock around the old neighbourhood.
  On to the next address on the list.
  I'll mosey on down to the feed store.
  Sounds like the answers are in Zurich. I get the first flight out.
  I think it's time I dropped by the union hall.
  can we go to the junkyard now
  Could I head over to the high school? I'd like to do that.
  I jack out, grab my coat and make for the monorail station.
  Well, that was useless. Let's try the other motel.
  Walk with me, Doctor. We go across the quad to the chemistry building.
  I want breakfast. Is there a diner? Let's go.
  Let's pay the Colonel a visit at his plantation.
  I nip round to the post office.
  So long, fellas. I ride out to the ranch.
  First the bank, then lunch. I go to the bank.
  I'd love to see this famous ballroom, so I go up to the top floor.
  let's check the boathouse next
  I take Mara home in my car.
  We pile into the van and go to the lake.
  If he's anywhere he's at the gym, so I go over there.
  I've a hunch about the ice house. Let's get out there.
  Take care of yourself, Irene. I let myself out and drive to the station.
  Let's hit up that club in the undercity.
  I'm due at the consulate at three and I'd best be going.
  Anywhere round here sell film? I go looking for a camera shop.
  I'd like to go back to the scene of the crime.
  next up the tattoo parlor
  We shoulder our packs and push on to the ruined temple.
  I suppose I ought to look in at the office.
  Let's take a run up to the cabin.
  Before I forget, I want to stop by the dry cleaner's.
  Get in, kid. We're driving to Tulsa.
  I wish her luck and catch the last bus downtown.
  The signal's coming from Sector Nine, so that's where we go.
  I'll try my luck at the pool hall.
  Why not the church? I walk over.
  ok bye. going to the library
  I make my excuses and slope off to the billiard room.
  Let's go and have a nose round the stables.
  I need a terminal. There has to be a net cafe somewhere, so I go find it.
  I'd like to take Father Ruiz out to the mission with me.
  Nothing for it but the sewage works. Lead on.
  We'll start at the hotel where he was last seen.
  I feel like a beer, and the Elks lodge is only two blocks off. I go.
  Let's get ourselves over to the television studio.
  I pay the check and we hoof it to the courthouse.
  Much obliged, Captain. I go ashore and into the bazaar.
  I want to be at the depot when the mail train comes in, so I leave now.
  lets go see the mom at her house
  My next port of call is the auction house.
  I ought to return this casserole dish, which gives me a reason to go to the Olsens'.
  Saddle up, everyone, we ride for the oasis.
  I hop a cab to Chinatown.
  I'm heading to the impound lot, and Reyes is coming too.
  Let's duck out of here and find a coffee shop.
  That can wait till morning. I go back to my capsule.
  I'd like to try the newspaper's archive across town.
  Time for a trip to the county seat.
  We say goodbye to the headman and paddle upriver.
  Does this place have a clinic? Let's head there.
  I beat it over to the firehouse.
  Let's drop round to Benny's.
  I want another look at that barn, so I drive back out.
  Stay here and lock the door, Annie. I'm going to the mill.
  I'll swing past the school on the off chance.
  alright, corporate plaza, lets move
  I give the dog a last pat and set off down the lane to the creamery.
  With the warrant in my pocket I head straight for the penthouse.
  Let's go and bother the harbourmaster in his office.
  I'd like to spend the afternoon at the county fair.
  The zeppelin leaves at noon, so we hurry to the mooring tower.
  I escort Miss Vane back to her hotel.
  Fine, we'll do it your way. We go to the chop shop.
  I need gas anyway, so let's try the Texaco.
  Is there somewhere to stay the night? I go find a motel.
  I think a visit to the prison is in order.
  Onward to the catacombs.
  I tell her I'll call tomorrow and take the subway to Queens.
  Let's see if the barbershop's open. I stroll down there.
  gonna head to the server farm
  I'd like us all to go down to the beach.
  It's a long shot, but I try the veterans' home.
  Later, choom. I ride out to the badlands.
  Let's have dinner at that Italian place he mentioned.
  I collect my partner and we drive to the airfield.
  That leaves the sister. I go to her flat.
  I want to get to the observatory before the storm does.
  Let's look in on old Mr. Tibbs at the nursing home.
  I hang up and go straight over there.
  We've seen enough. Back to the ship.
  Any chance of a hardware store? I set off to find one.
  I believe I'll take a walk out to the water tower.
  Thanks, that's all for now. Off to the forensics lab.
  I drag Felix along to the opera house.
  lets bounce, i want to see the warehouse
  I'd like to call at the solicitor's on Bridge Street.
  The tracks lead north, and so we trek on to the pass.
  I'll go see Mom at the farm, it's been a while.
  Let's give the flea market a whirl.
  I leave my card on the table and go on to the gallery.
  You coming, Hank? I'm walking over to the grange.
  Somebody at the cab company will know, so I drive to their garage.
  I want to hit the gun shop before we do anything else.
  Now for the asylum.
  I kiss her on the cheek and leave for work.
  Let's go somewhere quieter. I take him to the park.
  There's got to be a black clinic on the lower levels. Let's go down and find it.
  I'd like to head on over to the radio station, please.
  Guess I'm going to Reno.
  We bid the Sultan farewell and strike out across the desert.
  I double back to the gas station we passed.
  maybe the cemetery? yeah go there
  I have an hour to kill, so I take myself off to the picture house.
  Let's run this over to the crime lab.
  I walk the girl to her aunt's house.
  It's high time I saw the inside of that factory. I drive up to the gates.
  Cheers, mate. I'm away to the ferry terminal.
  I'd like to make a quick stop at the liquor store.
  Let's follow up the address on the envelope. I go there.
  The three of us take the shuttle to the orbital dock.
  I want to go wherever that bus goes, so I ride it to the end of the line.
  Where's the nearest phone booth? I go off and find one.
  I'll pay my respects at the funeral parlor.
  Okay, new plan: we go to the zoo.
  I wave to the boys on the porch and drive off toward the quarry.
  Let's try her dressing room at the Alhambra.
  This town's got a historical society, right? I head over.
  I head on out to the truck stop, taking Darlene with me.
  No time to lose, we make for the volcano!
  I'd like to see his dorm room next.
  lets swing thru the red light district
  Sorry, must dash. I run for the station.
  I report to the field office as ordered.
  Let's go up to the big house and see what the family has to say.
  I've been putting it off, but I go to my ex-wife's place.
  We leave the mule with the innkeeper and walk up to the monastery.
  I want to poke around the rail yards, so I head that way.
  From here I go directly to city hall.
  Keep the change. I'm off to find a hotel.
  Shall we try the yacht club? I think we shall.
  I take the android with me to the repair shop.
  It's Sunday, so everyone will be at First Baptist. I go too.
  Let's pay a little social call on Mr. Fenn at his club.
  id like to go to the morgue
  One more stop before bed: the all-night chemist.
  I thank the nurse and go down to the hospital cafeteria.
  The map shows a trading post two days east. We set out.
  I think we've outstayed our welcome. Let's get back to the motel.
  Let's scoot over to the Dairy Queen.
  I want to meet this fixer on his own turf, so I go to the pachinko hall.
  Is there a tailor's near here? Let's go get me a dinner jacket.
  I'll be at the Grand if you need me. I leave and go there.
  Bring the lantern, Higgins, we're going down to the crypt.
  I figure I'll check in at the ranger station.
  to the parking garage, quick
  I'd like to ride along with the sheriff to the Dunphy farm.
  Let's work our way over to the east side and the shelter.
  He can stew for a bit. Meanwhile I visit his mother's house.
  I say goodnight to everybody and turn in at the inn.
  We cast off and steer for Skull Reef.
  The ticket stub's from the Rialto. Worth a visit, I reckon, so off I go.
  I'm out of here. Airport.
  Let's go find a place that does breakfast.
  I want to take the sample to the university myself.
  Me and Jo bike out to the swimming hole.
  I'd like to have a wander round the old quarter.
  See you at the briefing. I drive on ahead to the base.
  Let's stop in at the five-and-dime.
  After lunch I make my way to the patent office.
  time to go meet the buyer at the overpass
  I lock up the office and go across town to the fights.
  Well, the swamp isn't going to come to us. Let's go.
  I'd like to try that address in Little Odessa.
  Been a pleasure, Countess. I withdraw and return to my lodgings.
  Let's hit the road for Abilene.
  I take the witness down to the station with me.
  I'd like to get out to the kennels while the light holds.
  Let's go and see what's left of the sugar refinery.
  Mind how you go, Constable. I cycle off to the vicarage.
  Is there a print shop in this district? Come on, we'll find one.
  I want to swing by the rehearsal studio, and I'm bringing Teo.
  next stop the salvage barge
  Let's pay the taxidermist a call at his workshop.

seek: |
  ring the bell
  i hail a cab
  I ring the bell for the manager and wait at the desk with my bag.
  I wave a porter over, since I can't be expected to know which platform it is.
  Somebody must have seen it happen, so I look for a neighbour who was home.
  I catch the waitress's eye and beckon her to our booth.
  I ask around for whoever's in charge of the night shift.
  This needs a doctor, so I go through the crowd calling for one.
  I flag down the next patrol car that comes along the road.
  I try to find a local who knows the marshes and could act as a guide.
  I holler toward the back of the garage to see if there's a mechanic about.
  While my partner waits, I track down the janitor who has the keys.
  I press the call button and wait for a nurse to turn up.
  I put the word out that I'm looking to meet a netrunner who works cheap.
  I knock on the house next door, hoping somebody there will talk to me.
  I whistle for the newsboy on the corner to come over here.
  The clerk's no use, so I send for his supervisor.
  I look about for a security guard or anyone else in a uniform.
  I get on the intercom and summon the ship's engineer to the bridge.
  I hail the fisherman on the jetty and wait for him to come closer.
  I want a second opinion, so I seek out another geologist at the conference.
  I signal the bartender at the far end that I'd like a word.
  I dial the operator and ask to be put through to the county attorney.
  I stop the first student who passes and get her attention.
  I honk twice at the pumps to bring the attendant out.
  I go looking for the oldest resident in the place, somebody who'd remember the flood.
  I ping my contacts for a street doc who'll see me tonight.
  I call out hello into the barn in case the farmer's around.
  I have the maid fetch the lady of the house.
  I find someone on the loading dock who looks like he enjoys a gossip.
  We'll need a pilot, so I check the hangar for one who's free.
  I snap my fingers for the service droid to come to the table.
  I tap on the ticket window until somebody comes to it.
  I motion the kid with the bicycle to come across the street.
  I page the duty pathologist and hang around until one shows up.
  I can't read this, so I try to scare up somebody who speaks Hungarian.
  I shout up to the crane operator to come down for a minute.
  I buttonhole a passing stagehand before he disappears behind the curtain.
  I radio the ranger station to see if anybody's there to answer.
  I buzz the superintendent's flat and wait for a voice.
  I see whether there's a librarian around who could help me with the archive.
  I raise my hand to get the steward's attention as he comes down the aisle.
  I hunt up the town's notary, whoever that turns out to be.
  I call the foreman over from the cement mixer.
  I approach one of the mourners I haven't met yet and introduce myself.
  I stick my thumb out and try to get a passing trucker to stop.
  I ask at the desk to see the detective handling the case.
  There must be a caretaker in a place this size, and I mean to find him.
  I wave both arms at the boat so that someone aboard will notice us.
  I yell for the jailer and rattle my cup until he comes.
  I look for a vendor on this block who might have been open last night.
  I pull the bell rope and wait for the butler to appear.
  I invite the man at the next table to come and join us.
  I phone round for a locksmith who'll come out on a Sunday.
  I bring up the concierge AI and request a human representative.
  I collar one of the lab assistants as they file out for lunch.
  call the waiter
  find a cop
  i look for a witness
  get the owner out here
  I summon the guard.
  flag down a nurse
  i shout for help
  find me a fixer
  I beckon the usher.
  ring for service
  i ask for the chef
  look for someone to talk to
  I hail the watchman.
  fetch the conductor
  Is there a janitor? I go and find him.
  I'd like a word with the chef.
  I call out for a guard.
  I knock next door.
  Let's see if the neighbours are in. I try the bell.
  I want to talk to whoever runs this place.
  is there a manager around? get me the manager
  Hello? Anybody home?
  Guard! Guard!
  I'd like to speak to the night porter.
  There has to be a receptionist. I look for her.
  I go find somebody who works here.
  Let's ask a passer-by.
  I stop a woman walking her dog.
  Taxi!
  Waiter, over here!
  I rap on the door across the landing.
  Who's the foreman here? I go and get hold of him.
  I want to find a kid who hangs around this corner.
  can i talk to a nurse
  I try the apartment below, to see who answers.
  Does the building have a doorman? I'd like to chat with him.
  I look around for an old-timer to talk to.
  I grab the nearest bellhop.
  I'd like to meet the projectionist.
  Somebody must sweep up here. I track them down.
  I shout down the hatch for the stoker.
  Let's find one of her classmates.
  I strike up a conversation with some regular at the bar.
  I ask to see the head teacher.
  any cops about? i wave one down
  I bang on the trailer next to his until someone comes out.
  I want a word with the person who delivers the mail.
  I see if I can catch the gardener.
  Is the organist about? I go looking.
  I hail a passing rickshaw boy.
  I scout the crowd for a reporter and introduce myself.
  I'd like to interview one of the cleaners.
  Ahoy there! Anyone aboard?
  I thumb the door panel and wait for whoever lives there.
  Let me talk to the pharmacist.
  I need a translator, so I ask around the market for one.
  I go over to whoever's working the grill and say hi.
  Maybe a ticket collector saw her. I find one.
  I ring the station and ask for the duty sergeant.
  lets talk to the landlady
  I holler for the ferryman.
  I try to get hold of a technician.
  There'll be a groom with these horses. I seek him out.
  I go door to door until somebody opens up.
  I'd like to have a chat with the bus driver, if he's around.
  I corner one of the caterers.
  Is anyone minding the store? I call toward the back.
  I message the building's sysadmin and ask her to come down.
  I want to find someone who was on the late shift.
  I wave at a farmer on his tractor so he'll stop.
  Medic! I need a medic here!
  I look for a street kid who'd like to earn a few creds.
  I ask for the purser.
  Let's get hold of the lifeguard.
  I tap a stranger on the shoulder.
  Do they have a house detective? I'd like to see him.
  I knock at the porter's hatch.
  I root out the stage doorkeeper.
  i wanna speak to the owner
  I see who's on the front desk and say good morning.
  The paperboy would know. I keep an eye out and call him over.
  I call up the stairs in case there's a maid.
  I'd like to be introduced to the bandleader.
  I find a dockhand on his break.
  Surely there's a sexton. I hunt around for him.
  I lean on the buzzer for 4B.
  Excuse me, is anyone serving?
  I want to question one of the other passengers.
  I send a boy to fetch the village doctor.
  Let's see if any of the truckers will talk to me.
  I get the attention of a croupier.
  I go in search of the camp cook.
  is there a vet here, i need to find one
  I try the house on the other side and knock there too.
  I'd like a minute with the coach.
  I walk up to the first monk I see.
  I call security on the lobby phone.
  Who looks after the boilers? I want to find that person.
  I nab an orderly going by with a trolley.
  I cup my hands and yell for the lighthouse keeper.
  Let's rustle up a guide.
  I look for a homeless guy who might sleep in this alley.
  I ask whether the editor could spare me five minutes.
  I flash my headlights to bring the gateman out.
  There's usually a shoeshine man outside these hotels. I look for him.
  I want to speak with someone from human resources.
  knock on the neighbors door
  I pick out a friendly-looking local and go say hello.
  I'd like to consult the museum's curator.
  I call into the dark, asking whoever's there to show themselves.
  Is there a switchboard girl? I go and have a word.
  I summon the hotel's maintenance bot.
  I try to find the guy who runs the Ferris wheel.
  Porter! These bags, please!
  I check whether any of the nuns is free to talk.
  I intercept the milkman on his round.
  Let's have the wine steward over.
  I go and introduce myself to the people in the next cabin.
  I need someone who knows engines. I ask about for a mechanic.
  I whistle up a boatman.
  i try to find a barista who was working tuesday
  I'd like to see whoever signed this, please.
  I scratch at the flap of the next tent to see who's in.
  I look for a dealer working this block and sidle up to him.
  Perhaps the parking attendant noticed. I go and find out if there is one.
  I get on the CB and call for any driver near Route 9.
  I want a quick word with one of the bridesmaids.
  I hammer on the gate for the sentry.
  Let's find the oldest waitress in the joint.
  I ask to be shown in to the director.
  I search the platform for the stationmaster.
  Anyone here a doctor? I shout it to the whole carriage.
  I approach a couple of teenagers by the jukebox.
  I'd like to talk to a teller.
  Is there a chaplain on the ward? I go round until I find him.
  I put in a call to the coroner's assistant.
  I hail the next camel driver who comes by.
  get me somebody from tech support
  I see if the lady across the street will come to her door.
  I go and dig up the archivist.
  Time to meet the bouncer. I look for him.
  I beckon to one of the bearers.
  I want to hear it from a neighbour, so I knock at number twelve.
  I ding the counter bell a couple of times and call hello.
