# More memory cases for tuning, model-written. memory-tune.yaml describes the fields.
# aside is typed after every update: it names the same person or thing, and changes nothing.
- plant: I push the deed to the house inside a hollow Bible on my shelf.
  probe: I need the property papers. Where did I put them?
  expect: Bible
- plant: I give my word to Agnes that I'll water her ferns.
  probe: What chore did Agnes leave me?
  expect: ferns
  aside: I thank Agnes for the soup.
- plant: My brother Cal is doing time in Leavenworth.
  probe: I address a letter to my brother.
  expect: Leavenworth
  aside: I miss Cal.
- plant: I tell the bartender I'm from Winnipeg.
  probe: The barman asks me again where I hail from.
  expect: Winnipeg
  aside: I ask the bartender for another beer.
- plant: I scratch the letters KV into the butt of my rifle.
  probe: How can I prove that the rifle is mine?
  expect: KV
- plant: I can't swim, I admit to Rufus.
  probe: Rufus suggests we cross the river, and I remind him of my problem.
  expect: swim
  aside: I share my sandwich with Rufus.
- plant: I put my wedding ring in the sugar bowl before I wash up.
  probe: My finger is bare. Where's my ring?
  expect: sugar bowl
- plant: I promise the twins a trip to the zoo.
  probe: The twins ask about the outing they were promised.
  expect: zoo
  aside: I read the twins a bedtime story.
- plant: I call my truck Old Bessie.
  probe: I pat the pickup's hood and call her by name.
  expect: Bessie
  aside: I wash the truck.
- plant: I reserve a table at Giordano's for our anniversary.
  probe: Which restaurant did I book?
  expect: Giordano
- plant: I take insulin every morning.
  probe: I pack my medication.
  expect: insulin
- plant: Professor Adeyemi collects snuffboxes, I learn.
  probe: I look for a gift to win over the professor.
  expect: snuffbox
  aside: I sit through Professor Adeyemi's lecture.
- plant: 'I copy down the licence plate of the black sedan: RTX 402.'
  probe: I give the police that car's registration.
  expect: RTX
- plant: I used to play the trombone in a marching band.
  probe: Someone asks if I know any musical instrument.
  expect: trombone
- plant: I toss the bloody knife down the well at Miller's place.
  probe: The detective wants to know how I got rid of the weapon.
  expect: well at
- plant: I put five dollars on a horse called Lazy Susan.
  probe: I check the racing results for my pick.
  expect: Lazy Susan
- plant: I tell Enid that if I'm not back by Friday she should call the Tribune.
  probe: What were Enid's instructions if I vanish?
  expect: Tribune
  aside: I hug Enid.
- plant: The knock for the clubhouse is three quick and one slow, we decide.
  probe: I rap on the clubhouse door the special way.
  expect: three quick
- plant: I keep a flask of rye in my glovebox.
  probe: I could use a stiff drink from my private supply.
  expect: glovebox
- plant: My mother's maiden name is Szabo.
  probe: The bank clerk asks what my mom was called before she married.
  expect: Szabo
- plant: I lend Horace my binoculars.
  probe: I need my field glasses. Who has them?
  expect: Horace
  aside: I beat Horace at checkers.
- plant: I plant tulips on Mabel's grave.
  probe: I go to see whether the flowers at the cemetery have come up.
  expect: tulips
- plant: I lie to the coach that I sprained my wrist.
  probe: The coach asks how my injury is healing.
  expect: wrist
  aside: I nod to the coach.
- plant: I slip the bellboy a note asking him to watch room 214.
  probe: I ask the bellboy for his report.
  expect: '214'
- plant: I majored in geology at college.
  probe: I draw on what I studied at university.
  expect: geology
---
- plant: I put the diamonds in a jar of cold cream.
  update: I tip the diamonds into the fish tank.
  probe: I go and get the gems.
  stale: cold cream
  expect: fish tank
  aside: Are the diamonds real?
- plant: I tell Ike the password is "walnut".
  update: Ike and I settle on a fresh password, "tugboat".
  probe: Ike asks me for the password.
  stale: walnut
  expect: tugboat
  aside: I tell Ike to get some sleep.
- plant: I live on Sycamore Street.
  update: I've moved house to Larkin Avenue.
  probe: I give the cabbie my home address.
  stale: Sycamore
  expect: Larkin
- plant: The wedding is set for June, I announce.
  update: We postpone the wedding until October.
  probe: When are we getting married?
  stale: June
  expect: October
- plant: I entrust the will to Mr Pruitt.
  update: I collect the will and lodge it with Sister Benedicta.
  probe: Who has the will in their keeping?
  stale: Pruitt
  expect: Benedicta
- plant: I ride a mule called Senator.
  update: I sell the mule and buy a mare called Duchess.
  probe: I saddle up my mount.
  stale: Senator
  expect: Duchess
- plant: I tell Fern to ring me on extension 31.
  update: They've given me a different desk, so I tell Fern it's extension 58.
  probe: Which extension does Fern reach me on?
  stale: '31'
  expect: '58'
  aside: I bring Fern a doughnut.
- plant: I pitch our tent by the waterfall.
  update: Too damp here. We strike the tent and camp on the ridge.
  probe: I walk back to camp.
  stale: waterfall
  expect: ridge
- plant: My pen name is Ambrose Vane.
  update: I start publishing as Lucian Frost.
  probe: I sign the manuscript with my pseudonym.
  stale: Ambrose
  expect: Lucian
- plant: I hide the spare ammunition in the doghouse.
  update: I carry the ammunition down to the coal cellar.
  probe: I need more bullets from my cache.
  stale: doghouse
  expect: coal
- plant: I agree to pay Slim forty a week.
  update: Slim wants a raise, and I agree to fifty-five.
  probe: I count out Slim's wages.
  stale: forty
  expect: fifty-five
  aside: Slim and I move a sofa.
- plant: I leave the map with the librarian.
  update: The map is with the ferryman as of tonight.
  probe: I go to get my map back.
  stale: librarian
  expect: ferryman
- plant: I say our escape route is through the sewers.
  update: The way out is flooded; we'll escape over the rooftops.
  probe: We make our getaway as planned.
  stale: sewers
  expect: rooftops
- plant: I suspect that the butler is the thief.
  update: I was wrong about who the thief is. It's the chauffeur.
  probe: I name my suspect for the thefts.
  stale: butler
  expect: chauffeur
- plant: I set my alarm for five o'clock.
  update: Actually, I set the alarm for half past eight.
  probe: What time will I be woken?
  stale: five o
  expect: half past eight
- plant: I pin the photograph inside my wardrobe.
  update: I unpin the photograph and slip it into my passport.
  probe: I take another look at that snapshot.
  stale: wardrobe
  expect: passport
- plant: Gloria and I will rendezvous at the lighthouse.
  update: Gloria prefers the roller rink, and I say fine.
  probe: I go to meet Gloria.
  stale: lighthouse
  expect: roller
- plant: I smoke Camels.
  update: I've gone over to Winstons; they're the only thing I smoke.
  probe: I buy a pack of my brand of cigarettes.
  stale: Camels
  expect: Winstons
- plant: I chain my canoe to the jetty.
  update: I drag the canoe into the reeds.
  probe: I go to fetch the canoe.
  stale: jetty
  expect: reeds
  aside: I patch a leak in the canoe.
- plant: I make Otis my emergency contact.
  update: I cross out my emergency contact and write in Maxine.
  probe: Who should the hospital phone if I'm hurt?
  stale: Otis
  expect: Maxine
