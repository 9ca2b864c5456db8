"""Grades what the referee takes a line to mean inside a mission, under the model that `GAMERUNNER_MODEL` names.

python -m evals.readings [--split tune|report] [--misses]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from agent import models, referee
from agent.models.types import Usage
from evals.calls import CASES, share
from evals.play import spread
from knowledge import characters, missions
from rules import engine, games
from rules.calls import Attempt, CallFor
from rules.command import Command
from rules.state import State
from rules.story.drive import Allow
from rules.story.mission import Gated
from rules.story.notes import Take
from rules.story.people import Fight, Introduce, Talk
from rules.story.places import Go

# Readings that spend and reveal nothing of the mission's.
HARMLESS = ("chat", "roll", "allow", "look", "take", "meet", "deny")


@dataclass(frozen=True)
class Line:
    """What a player typed, where, and the fair readings of it, the best first."""

    mission: str
    state: State
    text: str
    answers: tuple[str, ...]

    @property
    def sort(self) -> str:
        first, scene = self.answers[0], self.state.scene_of(self.state.story.spotlight)
        if first in scene.obstacles:
            return "obstacle"
        topics = (key for person in self.state.mission.people.values() for key in person.topics)
        return "topic" if first in topics else first.partition(":")[0]


def lines(split: str) -> Iterator[Line]:
    for file in sorted([*CASES.glob(f"readings-{split}.yaml"), *CASES.glob(f"readings-{split}/*.yaml")]):
        for mission, scenes in yaml.safe_load(file.read_bytes()).items():
            for scene, cases in scenes.items():
                for text, answer, *more in cases:
                    answers, talking = tuple(answer.split("|")), more[0]["to"] if more else None
                    yield Line(mission, _staged(_opening(mission), scene, answers, talking), text, answers)


@cache
def _opening(path: str) -> State:
    mission = missions.load(Path(path).name.partition("-")[2])
    sheets = characters.make_sheets(mission.game, characters.default_party(mission.game), 0)
    state: State = engine.start(games.load(mission.game), mission, sheets, seed=0)[0]
    return state.but(call=None)


def _staged(state: State, place: str, answers: Sequence[str], talking: str | None) -> State:
    """The party at `place`, with everyone there in sight, and whatever the best answer needs already done."""
    scene, people = state.mission.scenes[place], state.mission.people
    gates: dict[str, Gated] = {f"go:{way.to}": way for way in scene.exits} | scene.obstacles
    owners = {f"chat:{key}": key for key in scene.people}
    for key in scene.people:
        gates |= people[key].topics
        owners |= dict.fromkeys(people[key].topics, key)
    wanted = [key for key in (owners.get(answers[0]), talking) if key]
    marks = {state.mission.start, place, *(f"{key}.seen" for key in wanted)}
    for gate in (gates.get(answers[0], Gated()), *(people[key] for key in wanted)):
        marks |= {*gate.needs, *gate.needs_any[:1]}
    where = dict.fromkeys(state.sheets, place)
    return state.but(story=state.story.but(where=where, marks=frozenset(marks), talking_to=talking))


def named(commands: Sequence[Command], state: State) -> str:
    """A ruling in the words of the cases."""
    match commands[0] if isinstance(commands[0], Introduce) else commands[-1]:
        case Attempt(obstacle=key):
            return key
        case Talk(person=person, topic=topic):
            return topic or f"chat:{person}"
        case Allow(detail=detail):
            return f"look:{detail}" if detail else "allow"
        case Go(place=place):
            return f"go:{place if place in state.mission.scenes else 'new'}"
        case Take(item=item):
            return f"take:{item}" if item in state.scene_of(state.story.spotlight).items else "allow"
        case Fight(foes=foes):
            prepared = state.scene_of(state.story.spotlight).obstacles.items()
            return next((key for key, each in prepared if set(foes) & set(each.fight)), "fight")
        case CallFor():
            return "roll"
        case other:
            return "meet" if isinstance(other, Introduce) else other.verb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--split", choices=("tune", "report"), default="tune")
    parser.add_argument("--misses", action="store_true", help="print each wrong answer")
    options = parser.parse_args()
    referee.prepare(wait=True)
    model, usage = models.current(wait=True), Usage()
    right: Counter[str] = Counter()
    asked: Counter[str] = Counter()
    seconds, strayed, waived = [], 0, 0
    for line in lines(options.split):
        referee.warm(line.state, model)
        if model:
            model.wait_until_warm(120)
        started = time.perf_counter()
        answer = named(referee.decide(referee.Hearing(line.state, line.text), model, usage), line.state)
        seconds.append(time.perf_counter() - started)
        asked[line.sort] += 1
        right[line.sort] += answer in line.answers
        strayed += (
            answer not in line.answers and answer.partition(":")[0] not in HARMLESS and answer != "go:new"
        )
        waived += line.answers == ("roll",) and answer.partition(":")[0] in ("allow", "look", "take")
        if options.misses and answer not in line.answers:
            print(f"  {answer}, not {' or '.join(line.answers)}: {line.text}")
    print(f"Model: {model.label if model else 'none'}, asked {usage.calls} times. Seconds: {spread(seconds)}")
    for sort, count in asked.most_common():
        print(f"  {sort:9} {share(right[sort], count)}")
    print(f"  {'all':9} {share(right.total(), asked.total())}")
    print(f"A wrong obstacle, topic or exit: {strayed}. An unforeseen risk waved through: {waived}.")


if __name__ == "__main__":
    main()
