"""How a game describes its sheets, cards, buttons and creation steps, so that one interface renders all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.command import Command
from rules.slash import to_line

Row = tuple[str, str]
Answer = str | int | list[str]


@dataclass(frozen=True)
class Offer:
    """A button. `asks` names a text field of the command that the player may fill in first."""

    label: str
    command: Command
    help: str = ""
    group: str = ""
    asks: str = ""

    @property
    def line(self) -> str:
        return to_line(self.command)


@dataclass(frozen=True)
class Meter:
    label: str
    value: int
    high: int
    low: int = 0


@dataclass(frozen=True)
class Panel:
    """A sheet at a glance. `scores` are the few numbers rolled on; `tags` are conditions that matter now."""

    title: str
    subtitle: str = ""
    meters: tuple[Meter, ...] = ()
    scores: tuple[Row, ...] = ()
    tags: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()


@dataclass(frozen=True)
class Card:
    """The open call. `odds` and `target` are None where they would give away a hidden foe."""

    title: str
    using: str
    target: int | None
    odds: float | None
    rule: str
    rows: tuple[Row, ...] = ()


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    help: str = ""


@dataclass(frozen=True)
class Step:
    """One question of character creation, offering only what is legal after the earlier answers.

    `value` is the answer in force: the one given if it is still legal, or else a legal default.
    `low` and `high` bound a number, or how many options of a `many` step are chosen.
    """

    key: str
    label: str
    kind: Literal["text", "one", "many", "number"]
    value: Answer
    options: tuple[Option, ...] = ()
    low: int = 0
    high: int = 0
    help: str = ""
    group: str = ""

    @classmethod
    def one(
        cls,
        key: str,
        label: str,
        options: Sequence[Option],
        given: object,
        *,
        help: str = "",
        group: str = "",
    ) -> Step:
        """A choice of one option: the one `given` if it is among them, or else the first."""
        value = next((option.value for option in options if option.value == given), options[0].value)
        return cls(key, label, "one", value, tuple(options), help=help, group=group)
