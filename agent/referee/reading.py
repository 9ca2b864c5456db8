"""Which entry of the menu a line means, with the odds of each.

The worth of each sign is fitted to model-labelled lines by `python -m evals.fit_readings`.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from agent.referee import bounds, evidence, likeness
from agent.referee.case import Case
from agent.referee.menu import Entry
from prompts.render import data

WEIGHTS = "referee/weights.yaml"


@dataclass(frozen=True)
class Reading:
    entry: Entry
    chance: float


def ranked(case: Case) -> list[Reading]:
    """The likeliest first."""
    entries = bounds.possible(case)
    worth = data(WEIGHTS)["meaning" if likeness.QUICK.ready() else "words"]
    odds = {}
    for entry, signs in zip(entries, evidence.gather(case, entries), strict=True):
        fitted = sum(worth.get(name, 0) * value for name, value in signs.items())
        odds[entry] = math.exp(fitted + _unfitted(case, entry, signs))
    return by_odds(odds)


def _unfitted(case: Case, entry: Entry, signs: evidence.Signs) -> float:
    """Log odds for what a mistake would cost, and for what the fitting cases have too little of."""
    if entry.sort not in ("obstacle", "topic"):
        return 0
    # To be given the wrong answer, or to spend the wrong obstacle, is worse than an improvised reply.
    obstacle = case.scene.obstacles[entry.key] if entry.sort == "obstacle" else None
    caution = 0.5 if obstacle is None or obstacle.using else 1.3
    heard = entry.sort == "topic" and entry.key in case.state.story.marks
    # On a short menu, something is likeliest however unlike it is.
    unlike = not signs["covered"] and max(signs.get("nearest part", 0), signs.get("outcome", 0)) < 0.75
    # An improvised roll to break a lock would leave the mission's door shut.
    return 3.5 * signs.get("same way in", 0) - caution - heard - 4 * unlike


def by_odds(odds: Mapping[Entry, float]) -> list[Reading]:
    total = sum(odds.values())
    return [Reading(entry, odds[entry] / total) for entry in sorted(odds, key=lambda entry: -odds[entry])]
