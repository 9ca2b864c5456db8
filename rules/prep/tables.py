"""The random tables that a mission is drawn from, and how their text is filled in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import blake2b
from typing import Any

Row = Mapping[str, Any]
_EITHER = re.compile(r"<([^<>]*\|[^<>]*)>")
_SLOT = re.compile(r"\$([a-z_]+)")
_SENTENCE_START = re.compile(r"(?:^|[.!?]\"?\s+)\"?$")


@dataclass(frozen=True)
class Tables:
    """One game's tables, as their files have them. `kinds` of scene include the setting's own."""

    plots: Mapping[str, Row]
    people: Row
    scenes: Row
    places: Mapping[str, Row]
    kinds: Mapping[str, Row]
    setting: Row
    reading: Mapping[str, str]
    names: Sequence[str]


@lru_cache(maxsize=256)
def words(options: str) -> re.Pattern[str]:
    """Finds any of a table's `a|b|c` as whole words."""
    return re.compile(rf"(?<![\w-])(?:{options.replace('| ', '|') or '(?!)'})(?![\w-])", re.IGNORECASE)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Pen:
    """Draws from tables and fills in `$slots`. A draw depends only on the seed, the part and what is asked,
    so redoing one part leaves every other as it was."""

    seed: str
    slots: Mapping[str, str] = field(default_factory=dict)

    def but(self, part: str = "", /, **slots: str) -> Pen:
        return replace(self, seed=f"{self.seed}/{part}" if part else self.seed, slots={**self.slots, **slots})

    def number(self, what: str) -> int:
        return int.from_bytes(blake2b(f"{self.seed}:{what}".encode(errors="replace"), digest_size=8).digest())

    def pick[T](self, what: str, options: Sequence[T], turn: int = 0) -> T:
        """Each further `turn` gives the next option, so that a redo never repeats itself at once."""
        return options[(self.number(what) + turn) % len(options)]

    def shuffled[T](self, what: str, options: Sequence[T]) -> list[T]:
        return [options[n] for n in sorted(range(len(options)), key=lambda n: self.number(f"{what} {n}"))]

    def __call__(self, row: Any) -> Any:
        """The row with its text filled in. A slot's value may be the user's, so it is never filled in itself."""
        if isinstance(row, Mapping):
            return {key: self(value) for key, value in row.items()}
        if isinstance(row, list):
            return [self(value) for value in row]
        if not isinstance(row, str):
            return row
        text = _EITHER.sub(lambda either: self.pick(either[0], either[1].split("|")), row)
        return _SLOT.sub(self._slot, text)

    def _slot(self, found: re.Match[str]) -> str:
        value = self.slots[found[1]]
        return capital(value) if _SENTENCE_START.search(found.string, 0, found.start()) else value
