"""What the player may know. The narrator, suggestions, recap and journal get nothing else."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.calls import Attempt
from rules.display import Meter, Offer
from rules.state import Fact, State
from rules.story.mission import Attitude, Outcome, Person
from rules.story.outcomes import open_obstacles
from rules.story.people import Talk, open_topics
from rules.story.places import Go, open_exits, reachable


@dataclass(frozen=True)
class Face:
    """A person as they present themselves. `said` is what they have told the party so far."""

    id: str
    name: str
    role: str
    voice: str
    cover: str
    attitude: Attitude
    speaks: bool
    said: tuple[str, ...]


@dataclass(frozen=True)
class PlayerView:
    mission: str
    premise: str
    actor: str
    company: tuple[str, ...]
    where: dict[str, str]
    place: str
    text: str
    goal: str
    items: tuple[str, ...]
    people: tuple[Face, ...]
    clues: tuple[str, ...]
    conclusions: tuple[str, ...]
    clocks: tuple[Meter, ...]
    facts: dict[str, Fact]
    ending: str | None
    tone: str
    avoid: tuple[str, ...]


def in_play(state: State) -> str:
    """The character whom free text is about."""
    name = state.story.spotlight
    return name if not state.sheets[name].dead else next(iter(state.living()), name)


def player_view(state: State, actor: str | None = None) -> PlayerView:
    mission, story = state.mission, state.story
    actor = actor or in_play(state)
    scene = state.scene_of(actor)
    ending = mission.endings.get(story.ending or "")
    return PlayerView(
        mission=mission.title,
        premise=mission.premise,
        actor=actor,
        company=tuple(state.company(actor)),
        where={name: state.scene_of(name).title for name in state.sheets},
        place=scene.title,
        text=scene.text,
        goal=scene.goal,
        items=scene.items,
        people=tuple(_face(state, key) for key in state.present(actor)),
        clues=tuple(mission.clues[key].text for key in story.clues),
        conclusions=tuple(c.text for key, c in mission.conclusions.items() if key in story.marks),
        clocks=tuple(Meter(c.name, story.clocks.get(key, 0), c.size) for key, c in mission.clocks.items()),
        facts=story.facts,
        ending=ending.title if ending else story.ending and "The end",
        tone=story.tone,
        avoid=story.avoid,
    )


def _face(state: State, key: str) -> Face:
    person = state.mission.people[key]
    said = tuple(topic.says for name, topic in open_topics(state, key).items() if name in state.story.marks)
    return Face(
        key, person.name, person.role, person.voice, person.cover, state.attitude(key), person.speaks, said
    )


def small_talk(person: Person) -> dict[str, tuple[str, ...]]:
    """What the person would tell anyone, with nothing coming of it, and the ways to ask for each."""
    plain = (t for t in person.topics.values() if not (t.suggest or t.needs or t.needs_any or t.unless))
    return {topic.says: (topic.ask, *topic.phrases) for topic in plain if topic.then == Outcome()}


def secret_words(state: State) -> tuple[str, ...]:
    """Words that would give something away now: the mission's secrets, and the names of unseen lurkers."""
    marks = state.story.marks
    words = [
        word for secret in state.mission.secrets if marks.isdisjoint(secret.until) for word in secret.words
    ]
    lurkers = [p.name for key, p in state.mission.people.items() if p.hidden and f"{key}.seen" not in marks]
    return (*words, *lurkers)


@lru_cache(maxsize=256)
def word_pattern(words: tuple[str, ...]) -> re.Pattern[str]:
    """Finds any of the words or phrases, whole, in any case, and in the plural."""
    options = "|".join(re.escape(word) for word in words) or r"(?!)"
    return re.compile(rf"(?<!\w)(?:{options})(?:e?s)?(?!\w)", re.IGNORECASE)


def prepared(state: State, actor: str, *, spoilers: bool = False) -> list[Offer]:
    """What the mission has ready here and the party has not done, grouped as `try`, `ask`, `go` and `back`.

    Without `spoilers`, only what may be suggested to the player.
    """
    if state.sheets[actor].dead:
        return []
    who = None if actor == state.story.spotlight else actor
    marks = state.story.marks
    offers = [
        Offer(obstacle.action, Attempt(obstacle=key, actor=who), group="try")
        for key, obstacle in open_obstacles(state, actor).items()
        if spoilers or (obstacle.suggest and not obstacle.sudden)
    ]
    offers += [
        Offer(topic.ask, Talk(person=person, topic=key, actor=who), group="ask")
        for person in state.present(actor)
        for key, topic in open_topics(state, person).items()
        if key not in marks and (spoilers or topic.suggest) and not state.story.ending
    ]
    exits = [way for way in open_exits(state, actor) if way.to not in marks]
    offers += [Offer(way.action, Go(place=way.to, actor=who), group="go") for way in exits]
    if not exits and not state.story.ending and (not offers or state.scene_of(actor).invented):
        # With nothing left here, point to wherever the mission can still be taken up.
        places = reachable(state, actor)
        fresh = [key for key in places if key not in marks]
        visited = [
            key for key in state.mission.scenes if key in places and not state.mission.scenes[key].invented
        ]
        offers += [
            Offer(f"Go to {places[k]}", Go(place=k, actor=who), group="back") for k in fresh or visited[-1:]
        ]
    return offers
