"""What a line of play gives back, as it happens and when it is done."""

from collections.abc import Callable
from dataclasses import dataclass, field

from agent.models.types import Usage
from knowledge import reference
from knowledge.reference import Passage
from knowledge.saves.turn import Turn


@dataclass(frozen=True)
class Working:
    """What the GR is busy with, so that nothing waits in silence."""

    doing: str


@dataclass(frozen=True)
class Saved:
    """The dice are on disk. The turn's `results` can be shown; its narration follows if it is `pending`."""

    turn: Turn


@dataclass(frozen=True)
class Sentence:
    """A piece of narration that has passed the guard. It is the model's `own`, or else ours."""

    text: str
    own: bool = True


@dataclass
class Reply:
    """`turn` is None for a line that changed nothing: a question, a request to see something, or a refusal.

    `text` answers those, in plain text. `notice` says that a model failed and play went on without it.
    `dropped` pairs each sentence that the guard stopped with the reason, and is never shown to the player.
    """

    turn: Turn | None = None
    text: str = ""
    refused: str | None = None
    notice: str = ""
    citations: list[Passage] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    dropped: list[tuple[str, str]] = field(default_factory=list)


Update = Working | Saved | Sentence | Reply
Send = Callable[[Update], None]


def cited(*rules: str) -> list[Passage]:
    return [passage for rule in dict.fromkeys(rules) if (passage := reference.cite(rule))]


def citations_of(turn: Turn) -> list[Passage]:
    """The rules behind a turn's rolls, calls and changes to sheets."""
    return cited(*(event.rule for event in turn.events if event.kind in ("roll", "call", "sheet", "note")))
