"""Rolling an expression. The result keeps every face."""

from dataclasses import dataclass

from rules.dice import Dice
from rules.expression.terms import Expression, Pool


@dataclass(frozen=True)
class Result:
    """`text` is the arithmetic: `4d6kh3 [6, 4, (1), 3] + 1 = 14`, with dropped dice in round brackets."""

    total: int
    dice: tuple[int, ...]
    text: str


def roll(expression: Expression, dice: Dice) -> Result:
    total, faces, parts = expression.bonus, [], []
    for pool in expression.pools:
        rolled = [_die(pool, dice) for _ in range(pool.count)]
        ranked = sorted(range(pool.count), key=[*map(sum, rolled)].__getitem__, reverse=not pool.lowest)
        kept = set(ranked[: pool.keep])
        total += pool.factor * sum(sum(rolled[n]) for n in kept)
        faces += [face for die in rolled for face in die]
        written = ("+".join(map(str, die)) for die in rolled)
        shown = ", ".join(die if n in kept else f"({die})" for n, die in enumerate(written))
        parts.append(f"{'-' if pool.factor < 0 else '+'} {pool.text} [{shown}]")
    if expression.bonus or not parts:
        parts.append(f"{'-' if expression.bonus < 0 else '+'} {abs(expression.bonus)}")
    return Result(total, tuple(faces), f"{' '.join(parts).removeprefix('+ ')} = {total}")


def _die(pool: Pool, dice: Dice) -> list[int]:
    faces = [dice.face(pool.low, pool.high)]
    while faces[-1] == pool.high and len(faces) < pool.throws:
        faces.append(dice.face(pool.low, pool.high))
    return faces
