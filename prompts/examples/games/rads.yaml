# The method that each kind of deed in ../deeds is rolled with.
methods:
  forceful: [smash, lift, wrestle, strike, endure, intimidate, taunt, command, fear, poison, brace]
  quick: [run, jump, dodge, catch, drive, perform, charm, shoot, throw, swim]
  careful: [climb, balance, sneak, steal, unlock, defuse, lie, forge, persuade, read, contacts, search, hack,
            repair, treat, study, madness]

# An approach is a manner, so these words sway the choice whatever the deed.
manners:
  forceful: [forcefully, violently, brute force, sheer strength, by force, all my strength, all my might]
  quick: [quickly, swiftly, rapidly, as fast as, in a flash, at speed, hurriedly]
  careful: [carefully, cautiously, slowly, quietly, gently, methodically, patiently, gingerly, silently]
