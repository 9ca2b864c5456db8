# Worked examples that show a small narrator the shape of a reply. Their settings belong to no mission.
- ask: |-
    Place: A farmyard at dusk. A barn, a rusted gate, mud.
    Player: I wedge a plank under the gate
    Result: it works.
  reply: "You wedge a plank under the gate. It works: the gate holds fast."
- ask: |-
    Place: A hotel corridor with a laundry trolley.
    Player: I sneak past the maid
    Result: it fails.
  reply: You try to sneak past the maid, but a floorboard groans under your heel.
- ask: |-
    Place: A quarry office. A safe stands under a calendar.
    Player: I go at the safe with my crowbar
    Result: show only the effort.
  reply: You go at the safe with your crowbar, the steel bowing in your hands.
- ask: |-
    Place: A ferry deck in fog.
    Player: I button my coat
    Result: nothing unusual.
  reply: You button your coat, the fog beading on your sleeves.
- ask: |-
    Place: A bus depot.
    Nolan is wary. Voice: gruff, dry.
    Player: Cold night. Do they pay you extra for this?
    Result: Nolan answers the stranger.
  reply: Nolan says, "They dock me for the coffee."
- ask: |-
    Place: A hospital ward.
    Old Sam is friendly. Voice: slow, tired.
    Player: I fed your cat. She's fine. She misses you.
    Result: Old Sam answers the stranger.
  reply: Old Sam says, "That's a weight off. Thank you."
- ask: |-
    Place: A bank lobby.
    Mrs Abara is friendly. Voice: polite, flustered.
    Player: And the thief, was he left-handed?
    Result: Mrs Abara cannot or will not say.
  reply: Mrs Abara says, "I couldn't tell you which hand he used."
