# The method that each kind of deed in ../deeds is rolled with.
methods:
  strength: [smash, lift, climb, swim, intimidate, command]
  speed: [run, jump, balance, catch, drive, sneak, steal, throw, perform]
  intellect: [unlock, defuse, lie, forge, persuade, charm, taunt, read, contacts, search, hack, repair, treat, study]
  combat: [strike, shoot, wrestle]
  sanity: [madness]
  fear: [fear, brace]
  body: [poison, endure]
  reflex: [dodge]
