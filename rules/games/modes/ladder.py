"""The ladder, four Fate dice and the four outcomes."""

from typing import Literal

from rules.dice import Dice

Result = Literal["fail", "tie", "succeed", "style"]

_ADJECTIVES = "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
LADDER = dict(enumerate(_ADJECTIVES.split(), start=-2))
RUNGS = {word.casefold(): rating for rating, word in LADDER.items()}
# In how many of their 81 throws four Fate dice give each sum.
WAYS = dict(enumerate((1, 4, 10, 16, 19, 16, 10, 4, 1), start=-4))
STYLE = 3
INVOKE = 2


def rung(rating: int) -> str:
    """`Good (+3)`, or the bare number for a total that has left the ladder."""
    return f"{LADDER[rating]} ({rating:+})" if rating in LADDER else f"{rating:+}"


def throw(dice: Dice) -> tuple[int, ...]:
    return tuple(dice.face(-1, 1) for _ in range(4))


def shown(faces: tuple[int, ...]) -> str:
    return f"[{' '.join('−0+'[face + 1] for face in faces)}] {sum(faces):+}"


def result(shifts: int) -> Result:
    return "fail" if shifts < 0 else "tie" if shifts == 0 else "succeed" if shifts < STYLE else "style"


def at_least(needed: int) -> float:
    """The chance that the dice alone sum to `needed` or more."""
    return sum(ways for total, ways in WAYS.items() if total >= needed) / 81


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 'es' if noun.endswith('x') else 's'}"
