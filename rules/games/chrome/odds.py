"""Reading a d100, and the exact chance of each reading."""

from enum import IntEnum
from fractions import Fraction
from functools import cache


class Grade(IntEnum):
    """Worst first, so that Advantage keeps the greater."""

    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3

    @property
    def passed(self) -> bool:
        return self >= Grade.SUCCESS

    @property
    def words(self) -> str:
        return self.name.replace("_", " ").capitalize()


def grade(roll: int, score: int) -> Grade:
    doubles = roll % 11 == 0
    if roll < score:
        return Grade.CRITICAL_SUCCESS if doubles else Grade.SUCCESS
    return Grade.CRITICAL_FAILURE if doubles else Grade.FAILURE


def keep(dice: tuple[int, ...], score: int, edge: int) -> int:
    """The better die with Advantage, else the worse. Of two with the same grade, the lower is better."""
    return (max if edge > 0 else min)(dice, key=lambda roll: (grade(roll, score), -roll))


@cache
def at_least(wanted: Grade, score: int, edge: int = 0) -> Fraction:
    single = Fraction(sum(grade(roll, score) >= wanted for roll in range(100)), 100)
    return 1 - (1 - single) ** 2 if edge > 0 else single**2 if edge < 0 else single


def panic_chance(conviction: int) -> Fraction:
    return Fraction(sum(roll >= conviction for roll in range(1, 21)), 20)
