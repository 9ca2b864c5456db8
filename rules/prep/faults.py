"""What can be wrong with a mission, and where."""

from dataclasses import dataclass
from typing import Literal

Path = tuple[str | int, ...]
Kind = Literal[
    "file",  # it does not parse, or does not fit the format
    "dangling",  # an id that names nothing
    "duplicate",  # one id for two things
    "stats",
    "target",
    "roll",  # a method or option that the game does not have
    "command",
    "unset",  # a gate waits for a mark that nothing sets
    "unreachable",
    "dead-end",
    "one-roll",
    "few-clues",
    "secret",
    "ending",
]
# With any of these, the rules could fail in the middle of play.
UNPLAYABLE: tuple[Kind, ...] = ("file", "dangling", "duplicate", "stats", "target", "roll", "command")


@dataclass(frozen=True)
class Fault:
    """`path` leads to the place in the file; `line` is filled in by whoever has the file's text."""

    kind: Kind
    path: Path
    message: str
    warning: bool = False
    line: int | None = None

    @property
    def place(self) -> str:
        return ".".join(map(str, self.path))

    def __str__(self) -> str:
        where = ", ".join(filter(None, (f"line {self.line}" if self.line else "", self.place)))
        return f"{where}: {self.message}" if where else self.message
