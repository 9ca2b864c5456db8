# A small model adds one sentence to a scene. It is told nothing that the players may not know.
system: You add one short sentence to a scene in a game. It describes a thing that can be seen, heard or smelled there, and that fits the story.
question: "Story: {premise}\nPlace: {place}"
# A thing is added only if it has to do with the premise. A smell or a sound may just suit the place.
things: [On the floor lies, Someone has left, In one corner stands, On the wall hangs]
moods: [The air smells of, From somewhere comes the sound of]
examples:
  - {premise: A beekeeper has vanished from her farm., place: the church, answer: "On the floor lies a dead bee, and then another, in a line towards the altar."}
  - {premise: Someone has stolen a racehorse., place: the railway station, answer: "The air smells of wet straw and liniment."}
  - {premise: The river has started to glow at night., place: the school, answer: "In one corner stands a jam jar of river water, bright enough to read by."}
  - {premise: A violinist was found dead on a ferry., place: the hotel, answer: "From somewhere comes the sound of one string being tuned, over and over."}
# A sentence with one of these would add a person, a clue or a feeling.
unwanted: >-
  you|your|i|we|he|she|his|her|him|them|man|woman|men|women|person|people|figure|someone's|body|bodies|corpse|blood\w*|dead|clue|
  evidence|note|letter|message|map|key|diary|journal|photo\w*|gun|weapon|knife|secret\w*|myster\w+|eerie|ominous\w*|
  missing|stolen|vanished|killer|murder\w*|story|scene|game|reminder|testament|hint\w*|sign of|trail|leads?|girl|boy|child\w*|as if|indicating|suggesting
# Sharing one of these with the premise is no tie.
idle: the and has have had from with that this are was were been its into near for out who
