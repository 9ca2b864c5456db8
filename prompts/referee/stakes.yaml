# What comes of a roll when nothing is prepared.
# Success is by kind of deed. `people` is for a deed aimed at someone, who is {}.
lying: "{} is keeping something back, and has a story ready."
honest: "{} is not lying to you, so far."
no more: That is all that you learn.
vague stakes:
  - It goes wrong, and not quietly.
  - The moment is lost, and time with it.
things:
  # These claim nothing about what is there, which the mission may know better.
  search:
    - You are thorough, but it turns up nothing that you can use.
    - It takes a while, and tells you nothing new.
    - Whatever there is to learn, you will not learn it that way.
  hack: ["You are in, but find nothing there that helps."]
  sneak: ["It is done, and nobody sees a thing.", "It works, and not a head turns."]
  prize: [It is yours.]
  contacts: ["People talk freely, but none of them knows more than you do."]
  lie: [The story holds.]
  persuade: [You get your way.]
  intimidate: [Nobody cares to test you.]
  command: [People do as they are told.]
people:
  lie: ["{} thinks it over, and believes you.", "{} swallows it whole."]
  persuade: ["{} hesitates, and then gives in.", "{} holds out a moment longer, and agrees."]
  charm: ["{} softens, and is glad of your company.", "{} tries not to smile, and fails."]
  intimidate: ["{} looks away first, and backs down.", "{} goes very still, and does not argue."]
  taunt: ["{} rises to the bait."]
  command: ["{} obeys before thinking to ask why."]
  perform: ["{} cannot look away."]
  prize: ["It is yours before {} can do a thing about it."]
  steal: ["{} never feels it, but is carrying nothing worth the trouble."]
  sneak: ["{} does not notice a thing."]
