"""What the referee is asked, and how a model's answer can be wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.errors import GameRunnerError
from rules.state import State


@dataclass(frozen=True)
class Hearing:
    """`recent` holds the last turns as plain text, and `rejected` each earlier call of this turn with its fault.

    Unless `prepared`, the mission and the character's items are ignored, `circumstances` is the whole scene,
    and the answer is a call for a roll or an `Allow`.
    """

    state: State
    text: str
    recent: Sequence[str] = ()
    rejected: Sequence[tuple[str, str]] = ()
    circumstances: str = ""
    prepared: bool = True


class BadCall(GameRunnerError):
    """The model's answer was no usable tool call. It can be told `why` and asked again."""

    def __init__(self, call: str, why: str) -> None:
        super().__init__(call, why)
        self.call, self.why = call, why

    def __str__(self) -> str:
        return self.why
