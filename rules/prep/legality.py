"""Faults that would break play: ids that name nothing, and what the game's rules do not allow."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from rules import engine, games
from rules.base import explain, listed
from rules.calls import request_for
from rules.errors import GameRunnerError, Refusal
from rules.game import Game
from rules.prep import walk
from rules.prep.faults import Fault, Path
from rules.story.drive import Reveal
from rules.story.mission import Mission, Obstacle
from rules.story.places import Cut


def illegal(mission: Mission) -> list[Fault]:
    try:
        game = games.load(mission.game)
    except GameRunnerError as error:
        return [Fault("file", ("game",), str(error))]
    faults = [*_duplicates(mission), *_dangling(mission), *_commands(mission), *_stat_blocks(mission, game)]
    for path, _, obstacle in walk.obstacles(mission):
        faults += _roll(game, path, obstacle)
    return faults


def require_playable(mission: Mission) -> None:
    if faults := illegal(mission):
        more = f" `gamerunner check` lists all {len(faults)} faults." if faults[1:] else ""
        raise GameRunnerError(f"“{mission.title}” cannot be played: at {faults[0]}{more}")


def hint(word: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown word."""
    near = get_close_matches(word.casefold(), list(known), n=1)
    return f"; did you mean “{near[0]}”?" if near else "."


def _duplicates(mission: Mission) -> Iterator[Fault]:
    sections = ("scenes", "clues", "conclusions", "clocks")
    named: list[tuple[Path, str]] = [((s, key), key) for s in sections for key in getattr(mission, s)]
    named += [(path, key) for path, key, _ in (*walk.obstacles(mission), *walk.topics(mission))]
    first: dict[str, Path] = {}
    for path, key in named:
        if first.setdefault(key, path) != path:
            other = ".".join(map(str, first[key]))
            yield Fault("duplicate", path, f"The id “{key}” is also used at {other}, and ids must differ.")


def _unknown(path: Path, keys: Iterable[str | None], known: Collection[str], what: str) -> Iterator[Fault]:
    for key in keys:
        if key is not None and key not in known:
            yield Fault("dangling", path, f"There is no {what} with the id “{key}”{hint(key, known)}")


def _dangling(mission: Mission) -> Iterator[Fault]:
    scenes, people = mission.scenes, mission.people
    for key, scene in scenes.items():
        yield from _unknown(("scenes", key, "people"), scene.people, people, "person")
        for number, way in enumerate(scene.exits):
            yield from _unknown(("scenes", key, "exits", number, "to"), [way.to], scenes, "scene")
    for path, _, obstacle in walk.obstacles(mission):
        yield from _unknown((*path, "against"), [obstacle.against], people, "person")
        yield from _unknown((*path, "fight"), obstacle.fight, people, "person")
        if len(set(obstacle.fight)) < len(obstacle.fight):
            yield Fault("duplicate", (*path, "fight"), "A foe is named twice; give each an id of their own.")
    for path, outcome in walk.outcomes(mission):
        yield from _unknown((*path, "clues"), outcome.clues, mission.clues, "clue")
        yield from _unknown((*path, "ticks"), outcome.ticks, mission.clocks, "clock")
        yield from _unknown((*path, "attitudes"), outcome.attitudes, people, "person")
        yield from _unknown((*path, "go"), [outcome.go], scenes, "scene")
    for key, clue in mission.clues.items():
        yield from _unknown(("clues", key, "supports"), clue.supports, mission.conclusions, "conclusion")


def _commands(mission: Mission) -> Iterator[Fault]:
    for path, outcome in walk.outcomes(mission):
        for number, line in enumerate(outcome.commands):
            place = (*path, "commands", number)
            try:
                command = engine.parse(mission.game, line)
            except Refusal as refusal:
                yield Fault("command", place, str(refusal))
                continue
            if isinstance(command, Cut):
                yield from _unknown(place, [command.scene], mission.scenes, "scene")
            elif isinstance(command, Reveal):
                yield from _unknown(place, [command.clue], mission.clues, "clue")


def _stat_blocks(mission: Mission, game: Game[Any]) -> Iterator[Fault]:
    for key, person in mission.people.items():
        try:
            game.stat_block(person.stats, person.name)
        except (ValidationError, Refusal) as error:
            why = f"{explain(error)}." if isinstance(error, ValidationError) else str(error)
            yield Fault("stats", ("people", key, "stats"), f"This stat block is not legal: {why}")


def _roll(game: Game[Any], path: Path, obstacle: Obstacle) -> Iterator[Fault]:
    if obstacle.target is not None and obstacle.target not in game.targets:
        span = f"{game.targets[0]} to {game.targets[-1]}"
        yield Fault("target", (*path, "target"), f"A target in {game.title} runs from {span}.")
    if obstacle.using is None:
        return
    if obstacle.using not in game.methods:
        ways = listed(game.methods, "or")
        yield Fault("roll", (*path, "using"), f"{game.title} has no “{obstacle.using}” roll; use {ways}.")
        return
    try:
        request_for(game, obstacle)
    except Refusal as refusal:
        yield Fault("roll", (*path, "options"), str(refusal))
