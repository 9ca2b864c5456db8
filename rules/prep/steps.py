"""A mission as steps from marks to marks, to work out what can happen without playing it.

`unless` is left out, so this errs towards things being possible. A playtest finds what it misses.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass

from rules import engine, games
from rules.prep.faults import Path
from rules.prep.walk import is_rolled, topics
from rules.story.drive import Reveal
from rules.story.mission import Beat, Gated, Mission, Obstacle, Outcome, Person, Scene
from rules.story.places import Cut, End

# Marks of our own, which no id can be mistaken for.
END = "\0end"
Shown = tuple[tuple[Path, str], ...]
_OPEN = Gated()


def door(scene: str) -> str:
    return f"\0door {scene}"


def _met(person: str) -> str:
    return f"\0met {person}"


@dataclass(frozen=True)
class Step:
    """Once it can be taken, it `sets` marks and `shows` texts to the players.

    `roll` is the obstacle and result that it hangs on. One that is not `sure` may never come up in play.
    """

    needs: tuple[str, ...] = ()
    needs_any: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    shows: Shown = ()
    roll: tuple[str, bool] | None = None
    sure: bool = True


def effects(mission: Mission, outcome: Outcome) -> tuple[str, ...]:
    marks = [*outcome.marks, *outcome.clues, *[END] * outcome.end]
    marks += [door(outcome.go)] if outcome.go else []
    for command in (engine.parse(mission.game, line) for line in outcome.commands):
        if isinstance(command, Cut):
            marks.append(door(command.scene))
        elif isinstance(command, Reveal):
            marks.append(command.clue)
        elif isinstance(command, End):
            marks.append(END)
    return tuple(marks)


def _shown(path: Path, part: object, *fields: str) -> Shown:
    found: list[tuple[Path, str]] = []
    for field in fields:
        value = getattr(part, field)
        if isinstance(value, str):
            found.append(((*path, field), value))
        else:
            entries = value.items() if isinstance(value, dict) else enumerate(value)
            found += [((*path, field, key), text) for key, text in entries]
    return tuple(found)


class Steps:
    """The steps of a mission that has no illegal parts."""

    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        subjects = [*mission.people, *(key for _, key, _ in topics(mission))]
        self.ruled = {f"{key}.{word}" for key in subjects for word in games.load(mission.game).marks}
        self.all = list(self._steps())

    def marks(
        self, allowed: Callable[[Step], bool] = lambda _: True, barred: Set[str] = frozenset()
    ) -> set[str]:
        """Every mark that play can come to by allowed steps, without ever setting a barred one."""
        return self.explore(allowed, barred)[0]

    def explore(self, allowed: Callable[[Step], bool], barred: Set[str]) -> tuple[set[str], list[Step]]:
        waiting = [step for step in self.all if allowed(step) and barred.isdisjoint(step.sets)]
        marks: set[str] = set()
        taken: list[Step] = []
        while True:
            before, later = len(marks), []
            for step in waiting:
                if marks.issuperset(step.needs) and not (step.needs_any and marks.isdisjoint(step.needs_any)):
                    marks.update(step.sets)
                    taken.append(step)
                else:
                    later.append(step)
            marks |= self._concluded(marks) - barred
            if len(marks) == before:
                return marks, taken
            waiting = later

    def _concluded(self, marks: Set[str]) -> set[str]:
        clues = self.mission.clues
        support = Counter(name for key in clues.keys() & marks for name in set(clues[key].supports))
        return {name for name, count in support.items() if count >= self.mission.conclusions[name].clues}

    def _steps(self) -> Iterator[Step]:
        mission = self.mission
        yield Step(sets=(door(mission.start),), shows=_shown((), mission, "title", "premise"))
        yield from (Step(sets=(mark,), sure=False) for mark in self.ruled)
        for key, scene in mission.scenes.items():
            yield from self._scene(key, scene)
        for key, person in mission.people.items():
            yield from self._person(key, person)
        for section in ("clues", "conclusions"):
            for key, part in getattr(mission, section).items():
                yield Step((key,), shows=_shown((section, key), part, "text"))
        for key, clock in mission.clocks.items():
            yield Step(shows=_shown(("clocks", key), clock, "name", "signs"))
            yield self._happening(("clocks", key, "full"), clock.full, sets=(key,), sure=False)

    def _happening(
        self,
        path: Path,
        outcome: Outcome,
        after: Sequence[str] = (),
        gate: Gated = _OPEN,
        *,
        sets: Sequence[str] = (),
        shows: Shown = (),
        roll: tuple[str, bool] | None = None,
        sure: bool = True,
    ) -> Step:
        marks = (*sets, *effects(self.mission, outcome))
        shows += _shown(path, outcome, "text", "gain")
        return Step((*after, *gate.needs), gate.needs_any, marks, shows, roll, sure)

    def _beats(self, path: Path, owner: str, after: str, beats: Sequence[Beat]) -> Iterator[Step]:
        for n, beat in enumerate(beats):
            yield self._happening((*path, n), beat, [after], beat, sets=[f"{owner}.beat{n}"], sure=False)

    def _scene(self, key: str, scene: Scene) -> Iterator[Step]:
        path = ("scenes", key)
        shows = _shown(path, scene, "title", "text", "goal", "details", "items")
        yield self._happening((*path, "arrival"), scene.arrival, [door(key)], sets=[key], shows=shows)
        yield from (Step((key,), sets=(f"{key}.{detail}",)) for detail in scene.details)
        for who in scene.people:
            person = self.mission.people[who]
            seen = (f"{who}.seen",) * person.hidden
            yield Step((key, *person.needs, *seen), person.needs_any, (_met(who),))
            # The referee can reveal, kill or send away anyone who is there.
            for fate in ("seen", "dead", "gone") if person.hidden else ("dead", "gone"):
                after = (key, *person.needs, *(seen if fate != "seen" else ()))
                yield Step(after, person.needs_any, (f"{who}.{fate}",), sure=False)
        for name, obstacle in scene.obstacles.items():
            yield from self._obstacle((*path, "obstacles", name), key, name, obstacle)
        yield from self._beats((*path, "complications"), key, key, scene.complications)
        for n, way in enumerate(scene.exits):
            needs = (key, *way.needs)
            yield Step(needs, way.needs_any, shows=_shown((*path, "exits", n), way, "action"))
            yield Step(needs, way.needs_any, (door(way.to),))

    def _obstacle(self, path: Path, scene: str, key: str, obstacle: Obstacle) -> Iterator[Step]:
        needs, rolled = (scene, *obstacle.needs), is_rolled(obstacle)
        yield Step(needs, obstacle.needs_any, shows=_shown(path, obstacle, "action", "why", "stakes"))
        tried = [f"{key}.tried", *[f"{key}.sprung"] * obstacle.sudden, *(f"{p}.seen" for p in obstacle.fight)]
        for name, won in (("success", True), ("failure", False))[: 1 + rolled]:
            yield self._happening(
                (*path, name),
                getattr(obstacle, name),
                [scene],
                obstacle,
                sets=[*tried, key if won else f"{key}.failed"],
                roll=(key, won) if rolled else None,
            )
        # A game's own options may hand out a clue, as for an exceptional roll.
        extras = [value for value in obstacle.options.values() if isinstance(value, str)]
        extras = [clue for clue in extras if clue in self.mission.clues]
        extras += [f"{foe}.{fate}" for foe in obstacle.fight for fate in ("dead", "gone")]
        yield from (Step((key,), sets=(mark,), sure=False) for mark in extras)

    def _person(self, key: str, person: Person) -> Iterator[Step]:
        path, met = ("people", key), _met(key)
        yield Step((met,), shows=_shown(path, person, "name", "role", "voice", "cover", "shrugs"))
        for name, topic in person.topics.items():
            place = (*path, "topics", name)
            if topic.suggest:
                yield Step((met, *topic.needs), topic.needs_any, shows=_shown(place, topic, "ask"))
            said = _shown(place, topic, "says")
            yield self._happening((*place, "then"), topic.then, [met], topic, sets=[name], shows=said)
        yield from self._beats((*path, "moves"), key, met, person.moves)
