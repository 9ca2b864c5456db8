game: modes
name: Ida
about: A field engineer who tests her theories from the inside, usually while they are on fire.
modes: [action, science, intrigue]
sciences: {engineering: specialized, physics: focused}
improve: {combat: focused, will: focused, burglary: focused}
concept: Two-Fisted Field Engineer
trouble: Has to Know How It Works
aspects: [Raised on a Salvage Tug, Nobody Gets Left Behind, I Have Fallen Off Taller Things]
compels:
  - Something here is ticking in a way it should not, and Ida has its cover off before she remembers the hurry.
  - Ida stops to sketch a clever linkage on her sleeve, and misses what is going on behind her.
  - Ida gives a part one experimental twist. It comes off in her hand, loudly.
stunts:
  - {name: Percussive Maintenance, skill: engineering, action: overcome, when: repairing or restarting a machine}
  - {name: Head for Heights, skill: athletics, action: overcome, when: climbing}
items: [pipe wrench, head torch, coil of rope]
---
game: modes
name: Tomas
about: A former wire-service reporter who can get anyone talking, and cannot always get himself to stop.
modes: [banter, intrigue, reporter]
improve: {burglary: focused, provoke: focused}
concept: Reporter Who Knows Everybody
trouble: Anything for the Story
aspects: [A Face People Confide In, Thrown Out of Better Places, I Check Everything Twice]
compels:
  - Tomas hangs back for one more photograph, and the flash goes off at the worst possible moment.
  - Tomas thinks of the perfect opening line, and is still writing it down when he is needed.
  - Tomas says out loud the very thing that everyone was being careful not to say.
stunts:
  - {name: Off the Record, skill: rapport, action: overcome, when: coaxing a frightened witness}
  - {name: Press Pass, skill: deceive, action: overcome, when: bluffing past officials}
items: [press card, pocket recorder, camera]
---
game: modes
name: Marigold
about: A retired deep-sea salvage robot with a library card and firm views on manners.
modes: [robot, action, science]
sciences: {robotics: specialized, computing: specialized, geology: focused}
improve: {combat: specialized, will: focused}
concept: Salvage Robot with a Library Card
trouble: Heavier Than the Floor Expects
aspects: [Rated to Four Thousand Metres, Manners Cost Nothing, Older Than My Warranty]
compels:
  - The floor gives a long creak, and Marigold sinks through it to the knee.
  - Marigold leans on something that was only ever meant to hold a person.
  - Marigold turns round in a tight space, and brings most of it down.
stunts:
  - {name: Hydraulic Grip, skill: physique, action: overcome, when: lifting or prying}
  - {name: Sonar, skill: notice, action: overcome, when: searching in darkness or water}
items: [cutting torch, overdue library book]
---
game: modes
name: Suleika
about: A flying doctor who has landed on glaciers, motorways and once a moving train.
modes: [science, pilot, banter]
sciences: {medicine: specialized, chemistry: focused, biology: focused}
improve: {vehicles: specialized, empathy: specialized, rapport: focused}
concept: Flying Doctor
trouble: Cannot Pass a Patient By
aspects: [Any Landing You Walk Away From, Steady Hands, Owed Favours on Five Continents]
compels:
  - Suleika hears a cough that she does not like, and has her bag open before anyone can object.
  - Suleika stops everything to dress a graze that could well have waited.
  - Suleika sat up all night with a stranger's fever, and it catches up with her now.
stunts:
  - {name: Field Surgeon, skill: medicine, action: overcome, when: treating a wound}
  - {name: Seat of the Pants, skill: vehicles, action: overcome, when: flying or sailing in a storm}
items: [doctor's bag, flare pistol, flying jacket]
