"""Exact odds for a party, of a mission's prepared rolls or of any roll, with no die cast."""

from contextlib import suppress

from rules import games
from rules.base import Difficulty
from rules.calls import request_for
from rules.display import Card
from rules.errors import Refusal
from rules.state import State
from rules.story.mission import Obstacle
from rules.table import Table


def cards(state: State, obstacle: Obstacle, scene: str | None = None) -> dict[str, Card]:
    """The card that each living character would get, where they are or else in `scene`."""
    game, found = games.load(state.game), {}
    if scene:
        state = state.but(story=state.story.but(where=dict.fromkeys(state.sheets, scene)))
    for name in state.living() if obstacle.using else ():
        t = Table(game, state.but(call=None))
        t.actor = name
        with suppress(Refusal):
            request = request_for(game, obstacle)
            request.open(t, target=obstacle.target, against=obstacle.against, forced=obstacle.sudden)
            found[name] = game.card(t.state)
    return found


def table(state: State, difficulty: Difficulty) -> dict[str, dict[str, Card]]:
    """Everyone's card for each way to roll."""
    methods = games.load(state.game).methods
    return {using: cards(state, Obstacle(action="", using=using, difficulty=difficulty)) for using in methods}
