"""Getting ready for a first turn while the player is still choosing a game."""

from contextlib import suppress

from agent import lookup, models, referee
from agent.play import graph
from rules.errors import GameRunnerError


def start() -> None:
    """Starts the downloads and the local model, and makes the slow imports. Failures show when play needs them."""
    referee.prepare(wait=False)
    with suppress(GameRunnerError):
        models.current(wait=False)
    lookup.prepare(wait=False)
    graph.graph()
