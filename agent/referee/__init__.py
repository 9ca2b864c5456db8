"""The referee, who turns a player's words into commands of the rules core."""

from typing import TYPE_CHECKING

from agent.referee.hearing import BadCall, Hearing
from agent.referee.toolbox import read_call, tools

if TYPE_CHECKING:
    from agent.models.client import Model
    from agent.models.types import Usage
    from rules.command import Command
    from rules.state import State

__all__ = [
    "BadCall",
    "Hearing",
    "decide",
    "is_inquiry",
    "method_for",
    "prepare",
    "read_call",
    "tools",
    "warm",
]


def decide(hearing: Hearing, model: Model | None, usage: Usage) -> list[Command]:
    """The commands to apply, in order, after at most one call to `model`. Raises `BadCall` or `ModelError`."""
    from agent.referee import large, ruling, small
    from agent.referee.case import Case

    case = Case(hearing)
    if model is None:
        return ruling.safely(case) if hearing.rejected else ruling.by_examples(case)
    return (large.decide if large.suits(model) else small.decide)(case, model, usage)


def prepare(*, wait: bool) -> bool:
    """Downloads the encoders and trains on them, in the background unless `wait`. Says whether that is done.

    It happens once on a machine. Until then rulings are a little less accurate.
    """
    from agent.referee import training

    return training.prepare(wait=wait)


def warm(state: State, model: Model | None) -> None:
    """Does ahead of time what would slow the next action."""
    from agent.referee import evidence, examples, large, small
    from rules.story.view import in_play

    prepare(wait=False)
    if model:
        (large.warm if large.suits(model) else small.warm)(state, model)
    sorters = map(examples.sorter, ("nouns", "voices"))
    for classifier in (*sorters, examples.deeds(), examples.difficulty(), examples.moves(state.game)):
        classifier.scores("wait")
    evidence.warm(state, in_play(state))


def is_inquiry(text: str) -> bool:
    """Whether words to someone seek facts about the case."""
    from agent.referee import examples, wording

    voice = examples.sorter("voices").classify(wording.tidy(text))
    return voice["inquiry"] + voice["query"] > 0.5


def method_for(game_id: str, text: str) -> str | None:
    """What the deed in `text` would be rolled with, or None if it describes nothing to roll for."""
    from agent.referee import deeds

    deed = deeds.read(text)
    return deeds.method(game_id, deed) if deed.needs_roll and not deed.empty else None
