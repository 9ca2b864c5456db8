"""Exact odds, and how a roll's arithmetic is written."""

from collections.abc import Sequence
from functools import cache

from rules.games.rads.state import Bonus


@cache
def chance(sides: int, needed: int, count: int = 2) -> float:
    """The chance that one or two dice total `needed` or more."""
    faces = range(1, sides + 1)
    totals = [a + b for a in faces for b in faces] if count == 2 else list(faces)
    return sum(total >= needed for total in totals) / len(totals)


def worth(bonuses: Sequence[Bonus]) -> int:
    return sum(amount for _, amount in bonuses)


def arithmetic(dice: Sequence[int], bonuses: Sequence[Bonus]) -> str:
    """`3 + 1 + 2 cover = 6`, or just `3`."""
    terms = " + ".join(map(str, dice))
    terms += "".join(f" {'+' if n > 0 else '−'} {abs(n)} {why}" for why, n in bonuses if n)
    return f"{terms} = {sum(dice) + worth(bonuses)}" if " " in terms else terms
