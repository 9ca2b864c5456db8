"""What happened, in words fit for the player, each with the id of its rule."""

from typing import Literal

from rules.base import Frozen

Kind = Literal[
    "call",  # a roll is called for, or a move proposed
    "roll",  # dice were rolled
    "sheet",  # a sheet, an inventory or a foe's state changed
    "note",  # any other ruling
    "story",  # the mission's prose for an outcome, which the narrator retells
    "speech",  # what a person says, shown as written
    "scene",  # a place's read-aloud text, shown as written
    "clue",
    "clock",
    "ending",
    "cue",  # for the narrator only; its title is success, failure, allow, talk or arrive
]


class Roll(Frozen):
    """Every die of a roll. `target` and `success` are None for a roll that only gives an amount."""

    dice: tuple[int, ...]
    total: int
    target: int | None = None
    success: bool | None = None
    actor: str = ""
    using: str = ""


class Event(Frozen):
    """`text` is a whole sentence with no secret in it. A roll's text shows its arithmetic.

    `fiction` says what a mechanical event means in the story with no numbers or rule words ("Ada is badly
    hurt."). It is all that the narrator learns of the event, and the plain account when there is no model.
    """

    rule: str
    text: str
    kind: Kind = "note"
    title: str = ""
    fiction: str = ""
    actor: str = ""
    roll: Roll | None = None
