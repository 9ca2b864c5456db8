"""Stand-in players for a playtest. They see only what is offered, and the risk on each card."""

import random
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rules import engine
from rules.calls import Attempt, RollCall, Withdraw
from rules.command import Command
from rules.errors import Refusal
from rules.game import Game, Style
from rules.prep import walk
from rules.state import State
from rules.story.mission import Mission, Obstacle
from rules.story.outcomes import open_obstacles
from rules.story.people import Talk
from rules.story.places import Go, open_exits, reachable

# How likely each style is to bother with a question, a safe roll, a dangerous roll and a fight.
APPETITE: dict[Style, tuple[float, float, float, float]] = {
    "cautious": (0.85, 0.8, 0.35, 0.0),
    "reckless": (0.4, 0.55, 0.85, 0.8),
}
_SETTLES = 0.08
_ROLL, _WITHDRAW = RollCall(), Withdraw()


@lru_cache(maxsize=4096)
def _command(kind: type[Command], **fields: str) -> Command:
    return kind(**fields)


class Player:
    """One style of play through one mission. `begin` starts each run."""

    def __init__(self, game: Game[Any], mission: Mission, style: Style) -> None:
        self.game, self.mission, self.style = game, mission, style
        self.appetite = APPETITE[style]
        awaited = {mark for _, mark in walk.awaited(mission)}
        prizes = {mark for e in list(mission.endings.values())[:1] for mark in (*e.needs, *e.needs_any)}
        # Small talk changes nothing, so it is not played.
        self._topics = {
            who: [(k, t) for k, t in p.topics.items() if k in awaited or t.then.model_fields_set - {"text"}]
            for who, p in mission.people.items()
        }
        self._worthy = {
            key for _, key, o in walk.obstacles(mission) if not prizes.isdisjoint((key, *o.success.marks))
        }
        self._ranks: dict[str, list[str]] = {}
        self.begin(0)

    def begin(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self._whims: dict[str, float] = {}
        self._revisited: set[tuple[str, int]] = set()
        self.refused: set[Command] = set()

    def move(self, state: State) -> Command | None:
        """None if nothing at all is left to do."""
        if state.proposal:
            return _WITHDRAW
        if state.call:
            return _ROLL
        own = self.game.autoplay(state, self.style)
        if own and own not in self.refused:
            return own
        if self.game.busy(state):
            offered = (offer.command for offer in self.game.choices(state))
            return next((command for command in offered if command not in self.refused), None)
        return self._story_move(state)

    def _whim(self, key: str) -> float:
        """A number from 0 to 1 that holds for the run, so that what was passed over stays passed over."""
        if key not in self._whims:
            self._whims[key] = self.rng.random()
        return self._whims[key]

    def _story_move(self, state: State) -> Command | None:
        actor, marks = state.living()[0], state.story.marks
        asks = [
            (key, _command(Talk, person=who, topic=key, actor=actor))
            for who in state.present(actor)
            for key, topic in self._topics.get(who, ())
            if key not in marks and topic.is_open(marks)
        ]
        asks = [ask for ask in asks if not self.refused or ask[1] not in self.refused]
        for key, command in asks:
            if self._whim(key) < self.appetite[0]:
                return command
        tries = sorted(open_obstacles(state, actor).items(), key=lambda pair: self._whim(pair[0]))
        going_on = [(key, o) for key, o in tries if not o.success.end]
        keen = [key for key, o in going_on if self._whim(key) < self._appetite_for(o)]
        if attempt := self._attempt(state, keen):
            return attempt
        ways = [way.to for way in open_exits(state, actor) if way.to not in marks]
        if going := self._go(actor, ways):
            return going
        endings = [pair for pair in tries if pair[1].success.end]
        return (
            self._attempt(state, self._by_taste([pair for pair in endings if self._tempted(pair[0])]))
            or self._attempt(state, self._by_taste(going_on))
            or (asks[0][1] if asks else None)
            or self._attempt(state, self._by_taste(endings))
            or self._go_back(state, actor)
        )

    def _tempted(self, key: str) -> bool:
        """Players go for the best ending, and now and then take another way out."""
        return key in self._worthy or self._whim(f"{key} instead") < _SETTLES

    def _appetite_for(self, obstacle: Obstacle) -> float:
        if obstacle.fight:
            return self.appetite[3]
        if not obstacle.using:
            return self.appetite[0]
        return self.appetite[1 if obstacle.risk in ("none", "minor") else 2]

    def _by_taste(self, tries: Sequence[tuple[str, Obstacle]]) -> list[str]:
        ranked = sorted(tries, key=lambda pair: self._whim(pair[0]) - self._appetite_for(pair[1]))
        return [key for key, _ in ranked]

    def _attempt(self, state: State, keys: Sequence[str]) -> Command | None:
        for key in keys:
            able = [name for name in self._ranked(state, key) if not state.sheets[name].dead]
            if self.style == "reckless" and self._whim(f"{key} who") < 0.5:
                able.reverse()
            for name in able:
                if (command := _command(Attempt, obstacle=key, actor=name)) not in self.refused:
                    return command
        return None

    def _ranked(self, state: State, key: str) -> list[str]:
        """The party, best odds first, as they stood when the obstacle was first met."""
        if key not in self._ranks:
            self._ranks[key] = sorted(state.sheets, key=lambda name: -self._odds(state, key, name))
        return self._ranks[key]

    def _odds(self, state: State, key: str, name: str) -> float:
        try:
            called, _ = engine.apply(state, Attempt(obstacle=key, actor=name))
        except Refusal:
            return 0
        return (self.game.card(called).odds or 0) if called.call else 0

    def _go(self, actor: str, places: Sequence[str]) -> Command | None:
        # A cautious party tends to the earlier scenes and so sees more; a reckless one skips ahead.
        order = list(self.mission.scenes)
        lean = 0.6 if self.style == "cautious" else -0.2
        for place in sorted(places, key=lambda key: self._whim(key) + lean * order.index(key)):
            if (command := _command(Go, place=place, actor=actor)) not in self.refused:
                return command
        return None

    def _go_back(self, state: State, actor: str) -> Command | None:
        """Somewhere new if there is a way, or else each old place once for every step of progress."""
        marks = state.story.marks
        places = [key for key in reachable(state, actor) if key in self.mission.scenes]
        if fresh := self._go(actor, [key for key in places if key not in marks]):
            return fresh
        self._revisited.add((state.story.where[actor], len(marks)))
        return self._go(actor, [key for key in places if (key, len(marks)) not in self._revisited])
