"""The referee with a small local model."""

from typing import TYPE_CHECKING

from agent.models.types import Usage
from agent.referee import ruling
from agent.referee.case import Case
from rules.command import Command
from rules.state import State

if TYPE_CHECKING:
    from agent.models.client import Model


def decide(case: Case, model: "Model", usage: Usage) -> list[Command]:
    return ruling.safely(case) if case.hearing.rejected else ruling.by_examples(case)


def warm(state: State, model: "Model") -> None:
    return None
