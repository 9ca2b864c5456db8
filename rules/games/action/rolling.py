"""The open-ended roll, a positive d6 less a negative d6 with sixes exploding, and its exact odds."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal

from rules.base import Difficulty, Frozen
from rules.dice import Dice

Manner = Literal["standard", "confident", "stymied"]
Modifier = tuple[str, int]

# What Advantage, a Defense and a step of difficulty are each worth.
EDGE = 3
LADDER: dict[Difficulty, int] = {"trivial": 5, "easy": 8, "standard": 11, "hard": 14, "desperate": 17}


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


class Throw(Frozen):
    """One creature's roll. `dice` is in the order rolled; `plus` and `minus` are the same faces by side."""

    name: str
    rating: int
    modifiers: tuple[Modifier, ...] = ()
    manner: Manner = "standard"
    dice: tuple[int, ...] = ()
    plus: tuple[int, ...] = ()
    minus: tuple[int, ...] = ()

    @property
    def base(self) -> int:
        return self.rating + sum(amount for _, amount in self.modifiers)

    @property
    def total(self) -> int:
        return self.base + sum(self.plus) - sum(self.minus)

    @property
    def boxcars(self) -> bool:
        return self.dice[:2] == (6, 6)

    def rolled(self, dice: Dice) -> Throw:
        first, second = pair = dice.roll(2, 6)
        if first < second if self.manner == "confident" else self.manner == "stymied" and first > second:
            first, second = second, first
        plus, minus = _explode(dice, first), _explode(dice, second)
        return self.but(dice=(*pair, *plus[1:], *minus[1:]), plus=plus, minus=minus)

    def arithmetic(self) -> str:
        plus, minus = (
            f"({' + '.join(map(str, side))})" if len(side) > 1 else side[0]
            for side in (self.plus, self.minus)
        )
        extras = "".join(f" {'+' if n > 0 else '−'} {abs(n)} {why}" for why, n in self.modifiers)
        return f"{self.rating} + {plus} − {minus}{extras} = {str(self.total).replace('-', '−')}"

    def odds(self, target: int) -> Fraction:
        return chance(target - self.base, self.manner)


def _explode(dice: Dice, face: int) -> tuple[int, ...]:
    faces = [face]
    while faces[-1] == 6:
        faces.append(dice.face(1, 6))
    return tuple(faces)


def _at_least(number: int) -> Fraction:
    """The chance that one exploding d6 comes to this or more."""
    sixes, rest = divmod(max(number, 1) - 1, 6)
    return Fraction(6 - rest, 6 ** (sixes + 1))


@lru_cache(maxsize=512)
def chance(need: int, manner: Manner = "standard") -> Fraction:
    """The exact chance that the dice add `need` or more."""
    ways = Fraction()
    for plus, minus in product(range(1, 7), repeat=2):
        if manner != "standard":
            plus, minus = sorted((plus, minus), reverse=manner == "confident")
        if plus < 6 and minus < 6:
            ways += plus - minus >= need
        elif minus < 6:
            ways += _at_least(need + minus - 6)
        elif plus < 6:
            ways += 1 - _at_least(plus - 6 - need + 1)
    # On boxcars the sixes cancel and leave a fresh standard roll, which sums the endless series.
    return ways / 35 if manner == "standard" else (ways + chance(need)) / 36
