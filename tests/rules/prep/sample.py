"""A small sound mission, into which tests plant faults."""

SOUND = """\
game: chrome
title: Cold Storage
premise: A courier has not come home.
truth: The warden keeps her in the freezer.
scenes:
  yard:
    title: The Yard
    text: Rain on containers.
    people: [warden]
    obstacles:
      pick-lock:
        action: Pick the lock
        using: speed
        success: {text: It opens., clues: [frost]}
        failure: {text: It snaps., ticks: {dawn: 1}}
      read-log:
        action: Read the gate log
        success: {clues: [log]}
    exits:
      - to: office
        action: Go to the office
        needs_any: [pick-lock.tried]
  office:
    title: The Office
    text: One lamp.
    obstacles:
      open-desk:
        action: Open the desk
        success: {clues: [bill]}
    exits:
      - {to: vault, action: Go down}
  vault:
    title: The Vault
    obstacles:
      carry-her:
        action: Carry her out
        using: strength
        risk: minor
        success: {marks: [saved], end: true}
        failure: {end: true}
people:
  warden:
    name: Warden Pike
    stats: {stock: guard}
    topics:
      confess: {ask: Ask where she is, needs: [inside], says: In the freezer.}
clues:
  frost: {text: Frost on the hinge., supports: [inside]}
  log: {text: She never signed out., supports: [inside]}
  bill: {text: The power bill has doubled., supports: [inside]}
conclusions:
  inside: {text: She is in the freezer.}
clocks:
  dawn: {name: Dawn, size: 4, signs: {2: The sky pales.}}
endings:
  home: {title: Home, needs: [saved], text: She wakes.}
  lost: {title: Lost, text: She stays in the freezer.}
secrets:
  - {words: [freezer], until: [inside]}
"""


def planted(*changes):
    text = SOUND
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text
