knacks:
  force: {using: physique}
  endure: {using: physique}
  climb: {using: athletics}
  run: {using: athletics}
  dodge: {using: athletics}
  drive: {using: vehicles}
  press: {using: provoke}
  nerve: {using: will}
  charm: {using: rapport}
  lie: {using: deceive}
  sneak: {using: stealth}
  lock: {using: burglary}
  search: {using: notice}
  study: {using: science}
  tech: {using: science}
clock: 5
finale: {accuse: hard, sure: standard, blind: desperate, last: desperate}
stock: {bystander: bystander, goon: guard, heavy: mastermind}
plots: {strange: 4, creature: 3, sabotage: 2}
frame: <The call came during lunch, and the jet was already warm|Head office has marked this one PROBABLY NOTHING, which is never good>.
behind: $heavy has a doctorate, a grudge about it, and several devices that have not been tested.
words:
  backer: [the Perpetual Motion Trust, Department Zero, the Daedalus Club]
  apparatus: [a telluric resonator, a causality pump, a valve-driven aether engine]
  thing: [the Tesla notebook, the bottled lightning, the meteorite core]
  vehicle: [a six-wheeled truck, an armoured ice cream van]
  law: [the local constables, two very tired federal agents]
  goons: [the boiler-suited henchmen, the unpaid interns]
  money: [a fully funded laboratory, a gold bar with a strange stamp]
  when: [Tuesday night, the night of the aurora]
goon: {name: Henchman, role: muscle in a numbered boiler suit, one: a henchman in a numbered boiler suit steps, many: henchmen in numbered boiler suits step}
heavies: [disgraced engineer with a hydraulic arm, mercenary with a doctorate]
notables: [professor emeritus, mayor, grants officer, science reporter, chief engineer, philanthropist, museum trustee, amateur astronomer]
subjects: [seismologist, graduate student, instrument maker, radio astronomer]
creature:
  name: the specimen
  stock: automaton
  spoor: [The footprints are a yard across and slightly magnetic., Everything made of copper has a bite out of it.]
  looks: [It is the size of a delivery van and plainly against several laws of biology., "It unfolds, and goes on unfolding, and sparks crawl over its back."]
air:
  - Your compass is pointing at something other than north.
  - There is a smell of ozone and hot dust.
  - All the hair on your arms stands up, and lies down again.
codas:
  - The expense report runs to nine pages, and comes back with one query, about a sandwich.
  - You get a paper out of it. The second reviewer finds it implausible.
  - On the flight home, the phone rings. Something is wrong with the Moon.
names:
  dig: [the Roman dig]
  farm: [the experimental farm]
  bar: [the Slide Rule café]
  laboratory: [the Brandt Institute]
  museum: [the Museum of Natural Philosophy]
  tower: [Mount Harlow Observatory]
  works: [the Grand Cascade power station]
  mine: [the old salt mine]
  ship: [the research ship Curiosity]
  school: [the Polytechnic]
  fair: [the World of Tomorrow fair]
  airfield: [the rocket range]
  station: [the funicular terminus]
signature:
  words: robot|machine|science|gadget|invention
  text: A machine like a filing cabinet on legs is stamping about, eating every piece of paper in sight and saying THANK YOU.
  goal: Stop the machine before it digests the evidence
  notes: $heavy left it here to destroy one document. Nobody told it which.
  ways:
    reprogram:
      action: Get its back panel off and rewire it
      phrases: [hack the robot, shut it down, rewire the machine, find the off switch]
      using: tech
      why: It is a sound design, badly soldered
      stakes: It files you.
      success: It stops, says YOU'RE WELCOME, and brings up the last thing it ate, hardly chewed.
      failure: It shuts your head in a drawer, finishes its meal, and bursts into flames with an air of achievement.
    wrestle:
      action: Wrestle it over and pull out the drawer
      phrases: [tackle the machine, punch the robot, tip it over, rip it open]
      using: force
      why: It is top-heavy
      stakes: It falls on you.
      success: It goes over like a wardrobe and lies there, pedalling. The top drawer holds what it came for.
      failure: It goes over, on you, and the shredder runs on to the end.
  passes: The machine eats one last page, says ALL DONE, and falls to pieces.
