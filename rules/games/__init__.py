"""The games. Each package here is one game and exposes it as `GAME`."""

import importlib
import pkgutil
from functools import cache
from typing import TYPE_CHECKING, Any

from rules.errors import GameRunnerError

if TYPE_CHECKING:
    from rules.game import Game


@cache
def ids() -> tuple[str, ...]:
    """In alphabetical order, importing no game."""
    return tuple(found.name for found in pkgutil.iter_modules(__path__) if found.ispkg)


@cache
def load(game_id: str) -> Game[Any]:
    name = game_id.strip().casefold()
    if name not in ids():
        raise GameRunnerError(f"There is no game called “{game_id[:40]}”; the games are {', '.join(ids())}.")
    game: Game[Any] = importlib.import_module(f"{__name__}.{name}").GAME
    return game


def every() -> list[Game[Any]]:
    return sorted(map(load, ids()), key=lambda game: game.rank)
