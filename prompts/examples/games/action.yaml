# The method that each kind of deed in ../deeds is rolled with.
methods:
  recon: [sneak, steal, search]
  maneuver: [run, jump, climb, balance, swim, catch, lift, endure, poison]
  dodge: [dodge]
  ride: [drive]
  melee: [strike, wrestle, smash]
  shoot: [shoot, throw]
  impress: [intimidate, taunt, command, perform, fear, madness, brace]
  charm: [lie, persuade, charm, read, contacts]
  create: [unlock, defuse, forge, repair, hack]
  know: [study, treat]
