"""A small mission and party that tests can rely on, whatever becomes of the shipped ones."""

from knowledge import missions

APPROACHES = {"careful": "2d10", "quick": "2d8", "forceful": "2d6"}
ADA = {"game": "rads", "name": "Ada", "approaches": APPROACHES, "day_job": "driver", "items": ["torch"]}
BO = {"game": "rads", "name": "Bo", "approaches": APPROACHES, "day_job": "medic"}

CELLAR = """
game: rads
title: The Cellar
premise: Something is wrong at the mill.
truth: Mara poisoned the well.
scenes:
  office:
    title: The Office
    text: A desk, a steel door, and Mara Quill at the window of Room 12.
    details: {door: It is steel and painted green.}
    people: [mara, lurker]
    obstacles:
      desk:
        action: Pick the lock of the desk
        using: careful
        stakes: The noise carries.
        success: {text: The drawer slides out., clues: [receipt], gain: [brass key]}
        failure: {text: The pick snaps., ticks: {dawn: 1}}
    complications: [{text: A window breaks upstairs.}]
    exits: [{to: cellar, action: Go down, needs: [desk.tried]}]
  cellar:
    title: The Cellar
    text: Steps lead down into the dark.
    obstacles:
      trap:
        action: Keep your footing
        using: quick
        sudden: true
        risk: minor
        success: {text: You step over a tripwire., end: true}
        failure: {text: A tripwire takes your ankle., end: true}
people:
  mara:
    name: Mara Quill
    role: the clerk
    voice: clipped
    wants: She wants out.
    secret: She poisoned the well.
    topics:
      denial: {ask: Ask Mara about the well, says: I never go near it., lie: true, unless: [receipt]}
      truth: {ask: Show Mara the receipt, says: I poisoned it., needs: [receipt], then: {clues: [confession]}}
  lurker: {name: The Lurker, hidden: true}
clues:
  receipt: {text: A receipt for lye., supports: [guilt]}
  confession: {text: Mara has confessed., supports: [guilt]}
conclusions:
  guilt: {text: Mara did it.}
clocks:
  dawn: {name: Dawn, size: 3, full: {text: The sun is up.}}
endings:
  solved: {title: Solved, text: It is over., needs: [guilt]}
  lost: {title: Lost, text: You never learn why.}
secrets:
  - {words: [poisoned], until: [truth]}
  - {words: [tripwire], until: [trap.tried]}
"""


def cellar():
    return missions.parse(CELLAR, "cellar.yaml")
