# Memory cases (tune set), model-labelled and written apart from the tuning.
# First document: plant is typed early and sets a fact, probe is typed 200 turns later and needs it,
# and expect is the part of the plant that carries the answer.
# Second document: update is typed in between and changes the fact. stale is the word of the plant that is
# no longer true, and expect is the word of the update that is.
- plant: I tuck my spare car key inside the birdhouse behind the library.
  probe: I've locked myself out of the car. Where did I leave that extra key?
  expect: birdhouse
- plant: I promise Mrs Abernathy that I'll bring her back some licorice.
  probe: I stop by to see Mrs Abernathy. What was I supposed to get her?
  expect: licorice
- plant: I tell Gus that our password from now on is "marmalade".
  probe: I knock on Gus's door and give the word we agreed on.
  expect: marmalade
- plant: I mention that I still owe Benny the barber sixty dollars.
  probe: I count out enough cash to square things with Benny.
  expect: sixty
- plant: I name the stray dog Pickles and scratch his ears.
  probe: I call that mutt I adopted by his name.
  expect: Pickles
- plant: '"Sheriff Odom is my godfather, you know," I say.'
  probe: I remind Odom what he is to me.
  expect: godfather
- plant: I mention that I'm badly allergic to penicillin.
  probe: The nurse asks whether there are any drugs I can't take.
  expect: penicillin
- plant: I set the combination on my bike lock to 4172.
  probe: I dial in the numbers to free my bicycle.
  expect: '4172'
- plant: I agree to meet Lorna at the bandstand if we ever get split up.
  probe: I've lost Lorna in the crowd, so I head for our rendezvous.
  expect: bandstand
- plant: I sign the guest book under the name Whitcomb.
  probe: What alias did I use when I signed in?
  expect: Whitcomb
- plant: I lend my harmonica to the paperboy, Timmy.
  probe: I ask Timmy to give back what he borrowed.
  expect: harmonica
- plant: I tell everyone that I grew up in Duluth.
  probe: Somebody asks about my home town and I answer.
  expect: Duluth
- plant: I chalk a triangle on the doors of houses that are safe.
  probe: I look along the street for my mark on a door.
  expect: triangle
- plant: Old Mr Fitch tells me he only drinks bourbon, and I make a note of it.
  probe: I buy a bottle that Fitch would like.
  expect: bourbon
- plant: I leave Dad's medals with my cousin Noreen for safekeeping.
  probe: Who's been looking after my father's decorations?
  expect: Noreen
---
- plant: I keep my savings in a mattress at the boarding house.
  update: I move my savings into the piano for good.
  probe: I go and get some of my money from where I stash it.
  stale: mattress
  expect: piano
- plant: I tell Hank the code word is "juniper".
  update: I tell Hank we're changing the code word to "anvil".
  probe: I phone Hank and open with our secret word.
  stale: juniper
  expect: anvil
- plant: I arrange to see Dr Voss on Tuesday.
  update: I ring Dr Voss and move our appointment to Saturday.
  probe: Which day is the doctor expecting me?
  stale: Tuesday
  expect: Saturday
- plant: I mention that I drive a Pinto.
  update: I trade in my car, and now I drive a Chevelle.
  probe: I walk out to the lot and look for my car.
  stale: Pinto
  expect: Chevelle
- plant: I give my camera to Wanda to hold on to.
  update: I take my camera back and hand it to Felix instead.
  probe: Who's got my camera these days?
  stale: Wanda
  expect: Felix
