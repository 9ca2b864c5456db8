# What a small model may write after our own first words. Left free, it invents finds and events.
# `grammar` is llama.cpp's GBNF. It counts no words, as a model at such a limit runs them together.
# `banned` keeps it to one clause and, with “a”, to what is already there.
shapes:
  # “…, the hinges groaning.” Something under way, which can settle nothing.
  aside:
    grammar: root ::= " " ("the" | "your" | "his" | "her") " " [a-z' -]+ "."
    banned: [a, an, and, as, but, when, while, you, that, is, are, open, free]
  clause:
    grammar: root ::= " " [A-Za-z' -]+ "."
    banned: [a, an, and, as, but, when, while, before]
  # Why it failed, which may be something new.
  cause:
    grammar: root ::= " " [A-Za-z' -]+ "."
    banned: [and, as, but, when, while, before]
  # The question again, after “I don't know”.
  question:
    grammar: root ::= " " ("wh" ("o" | "at" | "en" | "ere" | "y" | "ich" | "ether") | "how" | "if") [A-Za-z' -]+ ".\""
    banned: [and, but, because, though, since, except]
  # With no quotation marks or digits, so that nothing is written on it that could pass for a clue.
  scenery:
    grammar: |
      root ::= sentence sentence
      sentence ::= " " ("The" | "A" | "It") [A-Za-z,' -]+ "."
    banned: [you, sign, note, reads]
  speech:
    grammar: |
      root ::= sentence (" " sentence)? "\""
      sentence ::= [A-Z] [A-Za-z0-9$,' -]+ [.?!]
# Words of examples.yaml that it would otherwise carry into the story.
borrowed: [mud, corridor, trolley, floorboard, fog]
working: ["It works: the", "Sure enough, the", "That does it: the", "It pays off: the", "In a moment the"]
# Each must suit someone who does not know and someone who will not say.
unknowing:
  warm: ["I really couldn't say", "I couldn't tell you", "I'm afraid I can't tell you"]
  cold: ["I'd rather not say", "Never mind", "I couldn't tell you", "It's no business of yours"]
