# Memory cases (a further tuning set), model-labelled.
# First document: plant is typed early and sets a fact, probe is typed 200 turns later and needs it,
# and expect is the part of the plant that carries the answer.
# Second document: update is typed in between and changes the fact. stale is the word of the plant that is
# no longer true, and expect is the word of the update that is.
- plant: I slide the negatives inside a hymnal in the back pew of St Anne's.
  probe: I go back to the church for the film I hid. What's it in?
  expect: hymnal
- plant: I promise little Josie that I'll be there for her recital.
  probe: Josie asks whether I remember what I swore I'd come to.
  expect: recital
- plant: I tell Marv that if I ever say "rhubarb" on the phone, it means run.
  probe: I call Marv and work our danger word into the conversation.
  expect: rhubarb
- plant: I admit that I owe Sal Petrakis ninety dollars from poker.
  probe: Sal's here to collect. How much am I in for?
  expect: ninety
- plant: I decide to call my old pickup Geraldine.
  probe: I pat the truck's dashboard and beg her by name to start.
  expect: Geraldine
- plant: '"Judge Harmon is my stepfather," I say, not proudly.'
  probe: The clerk asks how I'm related to Harmon.
  expect: stepfather
- plant: I bury a coffee can of silver dollars under the sycamore by the school.
  probe: I take a shovel to go dig up my coins. Which tree was it?
  expect: sycamore
- plant: I rent locker 238 at the bus depot and put my duffel in it.
  probe: I'm at the bus station to pick up my bag. Which one do I open?
  expect: '238'
- plant: I introduce myself to the landlady as Mr Pruitt.
  probe: The landlady greets me by the name I gave her.
  expect: Pruitt
- plant: I mention that shellfish makes my throat close up.
  probe: The waiter wants to know if there's any food I have to avoid.
  expect: shellfish
- plant: I lend Coach Brandt my binoculars until he's done with them.
  probe: I drop by the gym to get back the thing Brandt has of mine.
  expect: binoculars
- plant: Me and Rita agree that if things go bad we meet at the quarry.
  probe: It's all gone wrong. I go where Rita will be waiting.
  expect: quarry
- plant: I tell the bartender I served in the Navy as a cryptographer.
  probe: The barman asks me to remind him what my job was in the service.
  expect: cryptographer
- plant: i tie a purple ribbon on the mailbox so Dee knows its me
  probe: I want to signal Dee the same way as before. What colour do I need?
  expect: purple
- plant: I swear to Grandma Tull that I'll never touch whiskey again.
  probe: Someone's pouring drinks. What did I vow to my grandmother to stay off?
  expect: whiskey
- plant: I mention that my twin sister is called Maureen.
  probe: I write a postcard to my twin, starting with her name.
  expect: Maureen
- plant: I pawn my trombone at Lefkowitz's and keep the ticket.
  probe: I take my ticket to the pawnshop to redeem what I left.
  expect: trombone
- plant: I tape the spare house key behind the thermometer on the porch.
  probe: I'm locked out of my place. I feel around for the extra key.
  expect: thermometer
- plant: I tell the guys on the CB that my handle is Nightcrawler.
  probe: I pick up the radio mike and identify myself to the truckers.
  expect: Nightcrawler
- plant: I jot down that Nurse Okafor's favourite flowers are peonies.
  probe: I stop at the florist for a bouquet to thank Okafor.
  expect: peonies
- plant: I confess to Walt that I've been terrified of horses since I was six.
  probe: Walt grins and brings up the animal I'm scared of.
  expect: horses
- plant: I promise Father Doyle I'll fix the gutters before Easter.
  probe: The priest asks when I'm getting round to that job I offered to do.
  expect: gutters
- plant: I hand the ledger to my accountant, Mr Szabo, and ask him to keep it.
  probe: I need that account book back. Who did I give it to?
  expect: Szabo
- plant: '"Connie and I were married once, in Reno," I tell them.'
  probe: Connie asks if I even remember where our wedding was.
  expect: Reno
- plant: I scratch my initials on the bottom of the lighter, next to the engraved pelican.
  probe: To prove the lighter is mine, I describe the picture on it.
  expect: pelican
- plant: I set the office safe to open on 19-33-07.
  probe: I kneel at the safe and spin in the combination.
  expect: 19-33-07
- plant: I tell Earl he can pay me back in firewood instead of cash.
  probe: Earl turns up to settle his debt. What's he meant to bring?
  expect: firewood
- plant: I park the motorcycle behind the creamery and throw a tarp on it.
  probe: I need my bike. I walk to where I left it covered up.
  expect: creamery
- plant: I tell the reporter that I'm in town selling encyclopedias.
  probe: That newspaperwoman again. I stick to the cover story I gave her.
  expect: encyclopedias
- plant: I make a bet with Otis that the Steelers will win it all this season.
  probe: Otis asks which team I put my money on.
  expect: Steelers
- plant: I mention that the scar on my chin came from a toboggan.
  probe: A kid points at my chin and asks how I got that.
  expect: toboggan
- plant: I christen our little group the Muskrats.
  probe: I raise a toast to the gang, using the name I gave us.
  expect: Muskrats
- plant: I mail a copy of my statement to my lawyer in Scranton.
  probe: Which city did I send the duplicate of my testimony to?
  expect: Scranton
- plant: I sew my mother's ring into the lining of my fedora.
  probe: I want to show her Mom's ring, so I get it out of its hiding place.
  expect: fedora
- plant: I tell Nadine I'll whistle "Shenandoah" so she knows it's me outside.
  probe: Under Nadine's window, I give the tune she's listening for.
  expect: Shenandoah
- plant: I note that the janitor at the high school, Mr Ybarra, owes me a favour.
  probe: I need into the school after hours. Who there can I call on?
  expect: Ybarra
- plant: I let slip that my birthday falls on Halloween.
  probe: The desk sergeant asks what day I was born.
  expect: Halloween
- plant: I tell Pop Hendry that I'll feed his parakeet while he's in the hospital.
  probe: I let myself into Hendry's place to look after his pet.
  expect: parakeet
- plant: Vic was my cellmate at Attica, I explain, and I trust him.
  probe: She asks how Vic and I know each other.
  expect: cellmate
- plant: I put my insulin in the icebox at the Elks lodge.
  probe: I'm due for my shot. Where's my medicine being kept cold?
  expect: Elks
---
- plant: I hide the cassette in the toolshed.
  update: I fetch the cassette and hide it in the chimney instead.
  probe: I go to get the tape from its hiding place.
  stale: toolshed
  expect: chimney
- plant: I tell Lucille the password is "buttermilk".
  update: I tell Lucille to forget the old password, it's "tangerine" now.
  probe: Lucille asks through the door for the word, and I say it.
  stale: buttermilk
  expect: tangerine
- plant: I owe Mr Grady eighty dollars for the window.
  update: I pay Mr Grady part of it, so now I owe him just thirty.
  probe: How much do I still have to give Grady?
  stale: eighty
  expect: thirty
- plant: I arrange to meet Curtis at the laundromat.
  update: I get word to Curtis that we'll meet at the cemetery instead.
  probe: It's time to see Curtis, so I go to the spot.
  stale: laundromat
  expect: cemetery
- plant: I take a room at the Bellevue and unpack.
  update: I check out and move my things to a room at the Kenmore.
  probe: I'm beat. I go back to my hotel to sleep.
  stale: Bellevue
  expect: Kenmore
- plant: I name the kitten Biscuit.
  update: The kitten's name doesn't suit her, so I rename her Duchess.
  probe: I call my cat in for her supper.
  stale: Biscuit
  expect: Duchess
- plant: I give the deed to Aunt Philippa to look after.
  update: I collect the deed and leave it with Reverend Stokes from now on.
  probe: Who do I see to get the title to the property?
  stale: Philippa
  expect: Stokes
- plant: I tell people that Joanne is my girlfriend.
  update: Joanne and I got married this morning, so she's my wife now.
  probe: I introduce Joanne to the mayor and say what she is to me.
  stale: girlfriend
  expect: wife
- plant: I promise Teddy I'll take him fishing for his birthday.
  update: I tell Teddy there's a change of plan, and for his birthday we'll go camping.
  probe: Teddy's big day is here. What are the two of us doing?
  stale: fishing
  expect: camping
- plant: I mention that I've got a job at the cannery.
  update: I quit my job and start work at the sawmill.
  probe: Monday morning, I head off to clock in.
  stale: cannery
  expect: sawmill
- plant: I set my suitcase lock to 615.
  update: I reset the lock on my suitcase to 942.
  probe: I thumb in the numbers to open my luggage.
  stale: '615'
  expect: '942'
- plant: I tell Arlene that a lantern in my window means all clear.
  update: I tell Arlene the all-clear signal is now a geranium in the window.
  probe: I put out the sign to let Arlene know it's safe.
  stale: lantern
  expect: geranium
