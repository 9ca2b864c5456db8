game: action
name: Rook
about: A former customs investigator who has never met a fence she could not get behind.
points: 60
attributes: {body: 6, mind: 8, reflexes: 8, move: 8}
skills: {recon: 13, maneuver: 13, dodge: 12, ride: 9, melee: 11, shoot: 13, impress: 10, charm: 11, create: 13, know: 11}
items: [pistol, binoculars, lockpicks, earpiece]
---
game: action
name: Tamsin
about: A stunt driver with a salesman's smile and a boxer's left hand.
points: 60
attributes: {body: 8, mind: 7, reflexes: 7, move: 7}
skills: {recon: 12, maneuver: 12, dodge: 13, ride: 13, melee: 13, shoot: 10, impress: 13, charm: 13, create: 9, know: 12}
items: [baton, car keys, earpiece]
---
game: action
name: Oduya
about: A bomb-disposal sergeant, retired early, who reads wiring the way others read faces.
points: 60
attributes: {body: 7, mind: 10, reflexes: 7, move: 6}
skills: {recon: 12, maneuver: 9, dodge: 12, ride: 11, melee: 10, shoot: 12, impress: 12, charm: 11, create: 13, know: 13}
schticks: [observant]
items: [revolver, tool roll, ballistic vest, earpiece]
---
game: action
name: Pike
about: A mountain guide and sometime poacher, who speaks little and leaves no tracks.
points: 60
attributes: {body: 8, mind: 6, reflexes: 9, move: 8}
skills: {recon: 13, maneuver: 13, dodge: 12, ride: 10, melee: 13, shoot: 12, impress: 12, charm: 8, create: 10, know: 8}
schticks: [scout]
items: [hunting knife, crossbow, climbing line, earpiece]
