"""Exact odds of an expression.

A distribution is packed into one integer, with `width` bits for the count of each total. Multiplying two such
integers then adds the two rolls, at the speed of Python's own arithmetic.
"""

from fractions import Fraction
from math import comb, prod

from rules.expression.terms import BadExpression, Expression, Pool

# Each keeps the work to a second or two.
_MAX_BITS = 14_000_000
_MAX_KEEP_WORK = 10_000_000_000


def chance(expression: Expression, target: int) -> Fraction:
    """The chance that the total is `target` or more."""
    pools = expression.pools
    outcomes: int = prod(pool.sides ** (pool.throws * pool.count) for pool in pools)
    width = outcomes.bit_length() + 1
    span = sum(pool.keep * _span(pool) for pool in pools)
    needed = target - expression.bonus - sum(pool.keep * min(_ends(pool)) for pool in pools)
    if not 0 < needed <= span:
        return Fraction(needed <= 0)
    steps = sum(pool.sides * pool.throws * pool.keep**2 for pool in pools if pool.keep < pool.count)
    if span * width > _MAX_BITS or steps * span * width > _MAX_KEEP_WORK:
        raise BadExpression("That has too many outcomes for exact odds; try fewer or smaller dice.")
    packed = prod(_packed(pool, width) for pool in pools)
    # The remainder by 2**width - 1 is the sum of the counts, as the remainder by 9 is that of a number's digits.
    return Fraction((packed >> needed * width) % ((1 << width) - 1), outcomes)


def _ends(pool: Pool) -> tuple[int, int]:
    return pool.factor * pool.low, pool.factor * pool.high * pool.throws


def _span(pool: Pool) -> int:
    return max(_ends(pool)) - min(_ends(pool))


def _weights(pool: Pool) -> dict[int, int]:
    """In how many ways one die makes each value."""
    ways = {}
    for throw in range(pool.throws):
        left = pool.throws - 1 - throw
        for face in range(pool.low, pool.high + (not left)):
            ways[throw * pool.high + face] = pool.sides**left
    return ways


def _packed(pool: Pool, width: int) -> int:
    least = min(_ends(pool))
    values = sorted(_weights(pool).items(), reverse=not pool.lowest)
    faces = [((pool.factor * value - least) * width, ways) for value, ways in values]
    if pool.keep == pool.count:
        return int(_gathered(sorted(faces)) ** pool.count)
    # Deal out the values from the best down. `placed[n]` is the sum so far when n dice have had theirs.
    placed, done, worse = [1] + [0] * (pool.keep - 1), 0, pool.sides**pool.throws
    for shift, ways in faces:
        worse -= ways
        after = [0] * pool.keep
        for had, so_far in enumerate(placed):
            free, wanted = pool.count - had, pool.keep - had
            enough = (ways + worse) ** free
            for more in range(wanted):
                chosen = comb(free, more) * ways**more
                after[had + more] += so_far * chosen << shift * more
                enough -= chosen * worse ** (free - more)
            done += so_far * enough << shift * wanted
        placed = after
    return done


def _gathered(faces: list[tuple[int, int]], base: int = 0) -> int:
    """The sum of `ways << shift`, by halves, as one at a time would take minutes for a die of many sides."""
    if len(faces) == 1:
        return faces[0][1] << faces[0][0] - base
    half = len(faces) // 2
    return _gathered(faces[:half], base) + (_gathered(faces[half:], faces[half][0]) << faces[half][0] - base)
