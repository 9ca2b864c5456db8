# `knacks` turn what an obstacle calls for into this game's roll. `words` are drawn once for each mission.
knacks:
  force: {using: forceful, options: {jobs: [manual-labourer]}}
  endure: {using: forceful, options: {jobs: [medic, manual-labourer]}}
  press: {using: forceful, options: {jobs: [law-enforcement-officer, journalist]}}
  nerve: {using: forceful, options: {jobs: [medic, performer]}}
  climb: {using: quick, options: {jobs: [criminal, manual-labourer]}}
  run: {using: quick, options: {jobs: [law-enforcement-officer]}}
  dodge: {using: quick}
  drive: {using: quick, options: {jobs: [driver]}}
  charm: {using: quick, options: {cover: true, jobs: [performer, journalist]}}
  sneak: {using: careful, options: {jobs: [criminal], powers: [conceal]}}
  lock: {using: careful, options: {jobs: [criminal]}}
  lie: {using: careful, options: {cover: true, jobs: [performer, bureaucrat], powers: [mislead]}}
  search: {using: careful, options: {jobs: [law-enforcement-officer, journalist], powers: [revisit]}}
  study: {using: careful, options: {jobs: [bureaucrat, medic], powers: [recall]}}
  tech: {using: careful, options: {jobs: [driver, manual-labourer]}}
clock: 5
finale: {accuse: standard, sure: standard, blind: desperate, last: hard}
stock: {bystander: civilian, goon: guard, heavy: agent}
plots: {creature: 4, strange: 2, vanishing: 2}
# Demons were people, and do not breed.
motives: {creature: [0]}
frame: <Autumn|Spring|The last hot week of> 1979. Your contact rang at midnight, as always.
behind: $heavy is an Agent, a Rad on a government wage, and is also here to learn whether the cell exists.
words:
  backer: [the Defense Nuclear Agency, the Volga Office, a Pentagon contractor]
  apparatus: [a cobalt projector, a gamma resonator, a Y Process chamber]
  thing: [the cobalt flask, the Trinity film, the list of latent Rads]
  vehicle: [a grey van, a brown Plymouth, an unmarked bread truck]
  law: [the sheriff's people, the state police]
  goons: [the men in gas company overalls, the men in hunting jackets]
  money: [ten thousand dollars, a shoebox full of fifties]
  when: [Tuesday night, Sunday night, the night of the storm]
goon: {name: Hired man, role: muscle with a government haircut, one: a man with an axe handle steps, many: men with axe handles step}
heavies: [federal employee with cold hands, surveyor who never surveys anything]
notables: [county commissioner, plant manager, town doctor, newspaper editor, union steward, bank manager, radio preacher, school principal]
subjects: [bookkeeper, X-ray technician, science teacher, county surveyor]
creature:
  name: the demon
  stock: demon
  spoor: [The handprints have too many joints and make your fillings ache., Every photograph in the place has fogged white.]
  looks: ["It is nine feet tall, and has grown unevenly, like a tree by a fence.", "It has too much arm and not enough skin, and it gives off heat like a stove."]
air:
  - A radio somewhere is giving the price of gasoline.
  - You taste metal, faintly, and then it passes.
  - A poster asks whether you know where your nearest shelter is.
codas:
  - Your contact rings at midnight, says "Noted," and hangs up.
  - On Monday you are back at your day job, and somebody asks if you had a nice weekend.
  - A week later, a grey car parks across from your house for an hour, and leaves.
names:
  drive-in: [the Sky-Vue Drive-In]
  shelter: [the county fallout shelter]
  farm: [the Lindgren farm, Haas Dairy]
  school: [Eisenhower High]
  hospital: [Mercy County Hospital]
  bar: [the Blue Plate Diner, the Legion bar]
  hotel: [the Thunderbird Motor Lodge]
  works: [the Consolidated paper mill, Number Two Dam]
  church: [First Methodist]
  mine: [the Little Annie mine]
  woods: [Camp Wannasee]
  fair: [the county fairground]
  airfield: [Harker Field]
  tower: [the WKRO transmitter]
signature:
  words: demon|radiation|exposure|phase
  text: A delivery boy is bent double by $cover, and his shirt is splitting down the back. A woman with a camera has just noticed.
  goal: Help the boy, and keep it out of the papers
  notes: The boy has been carrying parcels for $heavy, and one leaked. He is in the first phase of the change, and will recover if he is got away from it.
  ways:
    soothe:
      action: Talk the boy down and take his parcel
      phrases: [calm the boy, help him, take the parcel, treat him]
      using: nerve
      risk: serious
      why: He is stronger than he knows
      stakes: He throws you, and runs off with it.
      success: He lets go a finger at a time, and at once looks smaller. You drop the parcel down a drain, all but the papers taped to it.
      failure: He throws you ten feet, says sorry, and runs. The parcel goes in the river. The camera has seen it all.
    cover-up:
      action: Pass it off as a fit, and clear the area
      phrases: [say he is epileptic, get rid of the photographer, make up a cover story, move people along]
      using: lie
      why: People would much rather believe you
      stakes: She gets her picture, and he panics.
      success: She puts the camera away and goes for water. Out of sight, you part the boy from his parcel, and the parcel from its papers.
      failure: The flash goes off. He goes through you and the nearest wall, parcel and all.
  passes: The boy drops the parcel down a drain and staggers off, shrinking. The woman has used a whole roll.
