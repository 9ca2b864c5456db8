game: chrome
name: Vex
about: A courier from the flood districts, quick with a lock and quicker with an excuse.
background: street
loadout: slick
stats: {strength: 32, speed: 56, intellect: 50, combat: 40}
saves: {sanity: 30, fear: 35, body: 45, reflex: 40}
items: [pistol, lined coat, lockpicks, burner phone, trauma patch]
---
game: chrome
name: Mortar
about: Twelve years in the border infantry, and still paying off the left arm.
background: military
loadout: heavy
stats: {strength: 55, speed: 34, intellect: 30, combat: 58}
saves: {sanity: 30, fear: 35, body: 40, reflex: 45}
items: [shotgun, kevlar vest, flashlight, trauma patch]
---
game: chrome
name: Audit
about: A compliance analyst who read one file too many and left by the loading dock.
background: corp
loadout: tech
stats: {strength: 28, speed: 40, intellect: 66, combat: 33}
saves: {sanity: 50, fear: 35, body: 30, reflex: 35}
items: [pistol, lined coat, hacking deck, expired staff badge, trauma patch]
---
game: chrome
name: Lent
about: Raised by a sect that prayed to a dead satellite. Hard to frighten, and harder to hear coming.
background: cult
loadout: dark
stats: {strength: 38, speed: 50, intellect: 35, combat: 52}
saves: {sanity: 35, fear: 50, body: 35, reflex: 30}
items: [monoblade, lined coat, copper prayer beads, trauma patch]
