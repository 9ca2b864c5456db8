# Worked examples that show a small narrator the shape of a reply. Their settings belong to no mission.
- ask: |-
    Place: A farmyard at dusk. A barn, a rusted gate, mud.
    Player: I force the gate
    Result: it works.
  reply: You force the gate, and the rusted hinge gives with a shriek. Flakes of red paint drift down into the mud.
- ask: |-
    Place: A hotel corridor with a laundry trolley.
    Player: I sneak past the maid
    Result: it fails.
  reply: You try to sneak past the maid, but a floorboard groans under your heel. Her head snaps up from the trolley.
- ask: |-
    Place: A ferry deck in fog.
    Player: I look at the lifeboat
    Result: nothing unusual.
  reply: You look at the lifeboat. Its canvas cover is stiff with salt, and water drips from the keel.
- ask: |-
    Place: A bus depot.
    Here: Nolan, a mechanic. Voice: gruff, dry.
    Player: Cold night, isn't it?
    Result: Nolan answers the stranger.
  reply: Nolan says, "Cold enough to crack a block. I've had warmer nights in a ditch."
- ask: |-
    Place: A bank lobby.
    Here: Mrs Abara, a teller. Voice: polite, flustered.
    Player: Did you see which way the thief went? Who was he?
    Result: Mrs Abara answers the stranger.
  reply: Mrs Abara says, "Oh, I couldn't tell you, dear. I had my head in the ledger the whole time."
- ask: |-
    Place: A quarry under a crane.
    Player: Jump the conveyor belt
    Result: it works.
  reply: You jump the conveyor belt, and gravel crunches under your boots on the far side.
