# Words that end the name of a place that one could travel to, or of a person that one could seek out. Model-written.
place: >-
  abbey academy aerodrome agency airfield airport apartment arcade archive archives arena armory armoury asylum bakery
  bank bar barbershop barn barracks base basilica bathhouse bazaar beach bistro boathouse boatyard bodega bookshop
  bookstore borough boutique brewery brothel bunker bunkhouse bureau butcher's cabin cafe café cafeteria camp campground campus
  cannery canteen cantina carwash casino castle cathedral cemetery center centre chandler's chapel chemist's church
  churchyard cinema city clinic club clubhouse colliery college commissary consulate convent cottage courthouse
  court creamery crematorium dairy dealership deli department depot diner dispensary distillery district dock
  docks dockyard dojo dormitory downtown drugstore dump embassy emporium estate factory fairground farm farmhouse
  firehouse flat florist's forest fort foundry gallery garage graveyard grocer's grocery guesthouse gym hall hangar harbor
  harbour headquarters hideout home hospice hospital hostel hotel house infirmary inn institute island jail joint
  junkyard kiosk lab laboratory landfill laundromat launderette library lighthouse lodge lodgings lounge luncheonette
  lumberyard mall manor mansion marina market mill mine monastery morgue mortuary mosque motel museum newspaper
  newsagent's newsroom newsstand nightclub observatory office orchard orphanage outpost palace park parlor parlour
  parsonage pawnshop penthouse pharmacy pier pizzeria plant playground plaza port precinct presbytery prison pub quarry
  racetrack ranch rectory refinery reservoir residence restaurant roadhouse safehouse saloon salon sanatorium sawmill
  school schoolhouse scrapyard seminary shelter shipyard shop showroom shrine slaughterhouse slum spaceport stables
  stadium station stop store studio suburbs supermarket surgery synagogue tavern teahouse temple tenement terminal
  theater theatre tower town townhouse university vicarage villa village warehouse waterfront wharf woods workshop
  works yard zoo
person: >-
  accountant actor actress archivist assistant attendant auctioneer baker banker barber barista barkeep barmaid barman
  bartender beggar bellhop bellboy bookie boss bouncer boy broker busboy busker butcher butler bystander cabbie captain
  caretaker cashier chaplain chauffeur chef chemist child cleaner clerk coach colleague concierge conductor constable
  cook cop coroner courier coworker crewman curator custodian customer cyclist dealer deckhand dentist deputy
  detective dispatcher docker doctor doorman driver druggist drunk editor electrician employee engineer farmer
  ferryman fireman fisherman fishmonger fishwife fixer florist foreman gardener gravedigger grocer guard guest guide
  hacker harbourmaster hawker historian hobo hostess housekeeper hunter informant innkeeper inspector intern janitor
  jeweller journalist judge junkie keeper kid labourer laborer landlady landlord lawyer librarian lifeguard
  locksmith lodger maid mailman manager mayor mechanic medic milkman miner minister monk mortician musician
  neighbor neighbour newsboy nun nurse officer official onlooker operator orderly owner paperboy paramedic passenger
  passer-by passerby pastor patient patron pawnbroker pedestrian pharmacist photographer pilot plumber policeman
  policewoman porter postman postmistress preacher priest principal professor proprietor rabbi ranger receptionist
  reporter resident sailor salesman scientist secretary seller sentry sergeant sexton shepherd sheriff
  shopkeeper shopper skipper soldier stallholder stevedore steward stranger student superintendent supervisor surgeon tailor
  teacher technician teenager teller tenant tourist trader tramp trucker undertaker usher vendor verger vet veteran
  vicar villager waiter waitress warden watchman widow witness worker workman workmen
