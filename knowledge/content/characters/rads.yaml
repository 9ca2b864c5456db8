game: rads
name: Nora Pruitt
about: A night-shift ambulance medic. She fell ill after a call-out to a photo lab, and got up able to make people see things.
approaches: {careful: 2d10, quick: 2d8, forceful: 2d6}
day_job: medic
gift: illusion
speciality: alert
moves: [counter, protect]
items: [radknife, medical bag, penlight]
---
game: rads
name: Hollis Reyes
about: A county lineman with a bad knee and a long memory. Puddles and windows show him things that he never asked to see.
approaches: {forceful: 2d10, careful: 2d8, quick: 2d6}
day_job: manual labourer
gift: divination
speciality: brutal
moves: [savage, sabotage]
items: [radknife, crowbar, flashlight, shaving mirror]
---
game: rads
name: June Takeda
about: A stringer for three newspapers, none of which would print what she knows. People do as she says, and she tries not to say much.
approaches: {quick: 2d10, careful: 2d8, forceful: 2d6}
day_job: journalist
gift: compulsion
speciality: strategic
moves: [flurry, aid]
items: [radknife, press card, camera, tape recorder]
---
game: rads
name: Amos Whitlock
about: A sheriff's deputy two years from his pension. He once held a church door shut all night without touching it.
approaches: {forceful: 2d10, quick: 2d8, careful: 2d6}
day_job: law enforcement officer
gift: warding
speciality: tough
moves: [protect, slow]
items: [radknife, service revolver, badge, handcuffs]
