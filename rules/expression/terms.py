"""An expression is a sum of numbers and pools, such as `2d6`, `d%`, `4dF`, `3d6!`, `4d6kh3` or `2d6*10`."""

import re
import unicodedata
from dataclasses import dataclass

from rules.errors import GameRunnerError

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_SIDES = 1_000_000

_TERM = re.compile(
    r"""\s*(?P<sign>[+-]?)\s*
    (?:(?P<count>[0-9]*)\s*d\s*(?P<die>[0-9]+|%|f)\s*(?P<explodes>!?)
        \s*(?:(?P<pick>k[hl]?|d[hl])\s*(?P<picked>[0-9]*))?
      |(?P<number>[0-9]+))
    \s*(?:[*x×]\s*(?P<times>[0-9]+)\s*)?""",
    re.VERBOSE,
)


class BadExpression(GameRunnerError):
    """An expression that cannot be read, or is past a limit."""


@dataclass(frozen=True)
class Pool:
    """`count` dice numbered `low` to `high`. The `keep` highest or lowest are added, then times `factor`.

    A die that `explodes` is rolled again on its highest face and added to, and still counts as one die.
    """

    text: str
    count: int
    low: int
    high: int
    keep: int
    lowest: bool = False
    explodes: bool = False
    factor: int = 1

    @property
    def sides(self) -> int:
        return self.high - self.low + 1

    @property
    def throws(self) -> int:
        """The most times that one die is thrown. A longer run is rarer than one in 2**50."""
        return 1 + 50 // (self.sides.bit_length() - 1) if self.explodes else 1


@dataclass(frozen=True)
class Expression:
    pools: tuple[Pool, ...]
    bonus: int = 0


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise BadExpression(f"A dice expression may be at most {MAX_LENGTH} characters long.")
    plain = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text)).casefold().strip()
    pools, bonus, at = [], 0, 0
    while at < len(plain) or not at:
        term = _TERM.match(plain, at)
        if not term or (at and not term["sign"]):
            where = f" at “{plain[at : at + 20].strip()}”" if at else ""
            raise BadExpression(f"“{text.strip()}” cannot be read as dice{where}; try 2d6+1, 4d6kh3 or 4dF.")
        factor = int(term["sign"] + (term["times"] or "1"))
        if term["number"]:
            bonus += factor * int(term["number"])
        else:
            pools.append(_pool(term, factor))
        at = term.end()
    if sum(pool.count for pool in pools) > MAX_DICE:
        raise BadExpression(f"That is too many dice; the limit is {MAX_DICE:,}.")
    return Expression(tuple(pools), bonus)


def _pool(term: re.Match[str], factor: int) -> Pool:
    text = "".join(term[0].split()).lstrip("+-").replace("f", "F")
    count, die, pick = int(term["count"] or 1), term["die"], term["pick"] or ""
    low, high = (-1, 1) if die == "f" else (1, 100 if die == "%" else int(die))
    if not count:
        raise BadExpression(f"{text} rolls no dice.")
    if not 1 <= high <= MAX_SIDES:
        raise BadExpression(f"A die has 1 to {MAX_SIDES:,} sides.")
    if term["explodes"] and die == "f":
        raise BadExpression("Fate dice do not explode.")
    if term["explodes"] and high == 1:
        raise BadExpression("A one-sided die would explode for ever.")
    picked = int(term["picked"] or 1)
    keep = count if not pick else picked if pick[0] == "k" else count - picked
    if not 1 <= keep <= count:
        raise BadExpression(f"{text} must keep at least one die, and no more than it rolls.")
    return Pool(text, count, low, high, keep, pick in ("kl", "dh"), bool(term["explodes"]), factor)
