"""Everything that a line could mean here: what the mission has ready, and the few ways to go beyond it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from agent.referee import wording
from prompts.render import data
from rules.state import State
from rules.story.mission import Exit, Obstacle, Person
from rules.story.outcomes import open_obstacles
from rules.story.people import open_topics

Sort = Literal["obstacle", "topic", "look", "exit", "take", "chat", "roll", "allow", "go", "meet"]
_ASKING = wording.pattern(
    r"^(?:ask|question|talk|speak|chat|enquire|inquire|tell me|say)s?\b(?: to| with)?(?: him| her| them)?(?: about)?"
)


@dataclass(frozen=True)
class Entry:
    """`phrases` are ways to say it, its own name first, and `outcome` is what the player would be told."""

    sort: Sort
    key: str = ""
    person: str | None = None
    phrases: tuple[str, ...] = ()
    outcome: str = ""


def entries(state: State, actor: str) -> Iterator[Entry]:
    scene, still_open = state.scene_of(actor), open_obstacles(state, actor)
    for key, each in scene.obstacles.items():
        # One that was tried is listed too, or it would pass for a new deed. People can always be tried again.
        if key in still_open or (f"{key}.tried" in state.story.marks and not each.against):
            yield Entry("obstacle", key, each.against, ways_to_say(each), each.success.text)
    for key in state.present(actor):
        person = state.mission.people[key]
        yield Entry("chat", person=key)
        for name, topic in open_topics(state, key).items():
            asked = tuple(question(phrase, person) or phrase for phrase in (topic.ask, *topic.phrases))
            yield Entry("topic", name, key, asked, topic.says)
    for name, text in scene.details.items():
        # A detail may be someone's looks, which leave with them.
        whose = next((key for key in scene.people if name in state.mission.people[key].name.split()), None)
        if whose is None or whose in state.present(actor):
            yield Entry("look", name, whose, (f"look at the {name}", name), text)
    for way in scene.exits:
        yield Entry("exit", way.to, phrases=ways_to_say(way), outcome=state.mission.scenes[way.to].title)
    for item in scene.items:
        yield Entry("take", item, phrases=(f"take the {item}", item))
    yield from (Entry("roll"), Entry("allow"), Entry("go"), Entry("meet"))


def label(entry: Entry, state: State, actor: str) -> str:
    """The entry as a player would be offered it."""
    scene, person = state.scene_of(actor), state.mission.people.get(entry.person or "")
    if entry.sort == "obstacle":
        return scene.obstacles[entry.key].action
    if entry.sort == "exit":
        return next(way.action for way in scene.exits if way.to == entry.key)
    if person and entry.sort == "topic":
        return person.topics[entry.key].ask
    thing = entry.key if entry.key.istitle() else f"the {entry.key}"
    return str(data("referee/asking.yaml")["labels"][entry.sort]).format(person.name if person else thing)


def ways_to_say(thing: Obstacle | Exit) -> tuple[str, ...]:
    return tuple(wording.bare(phrase) for phrase in (thing.action, *thing.phrases))


def question(text: str, person: Person) -> str:
    """What is asked, without who is asked."""
    names = "|".join(map(re.escape, person.name.split()))
    text = re.sub(rf"\b(?:the )?(?:{names})\b(?!')[, ]*", "", wording.bare(text), flags=re.IGNORECASE)
    return _ASKING.sub("", text.replace('"', "")).strip(" ,?.")
