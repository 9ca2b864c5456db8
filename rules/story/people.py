"""The people of the story: talking to them, inventing them, their fates, and fighting them."""

from typing import Any, Literal

from pydantic import Field

from rules.base import Name, Text, matches, put, slug
from rules.command import Act, Command
from rules.errors import Refusal
from rules.state import State
from rules.story import outcomes
from rules.story.mission import Attitude, Person, Topic
from rules.story.places import fresh_id
from rules.table import Table


def open_topics(state: State, person: str) -> dict[str, Topic]:
    topics = state.mission.people[person].topics
    return {key: topic for key, topic in topics.items() if topic.is_open(state.story.marks)}


def add_person(t: Table[Any], person: Person) -> str:
    key = fresh_id(t.state, person.name)
    t.set(mission=t.state.mission.but(people=put(t.state.mission.people, key, person)))
    t.set_story(moved=put(t.state.story.moved, key, t.state.story.where[t.actor]))
    return key


class Talk(Act):
    """The character speaks with someone here. With a topic, that person gives their prepared answer."""

    verb = "talk"
    rule = "table.talk"
    by = "gr"

    person: str
    topic: str | None = Field(None, description="The id of the person's topic that was asked about, if any.")

    def apply(self, t: Table[Any]) -> None:
        t.alive()
        key = t.person(self.person)
        person = t.state.mission.people[key]
        t.game.on_talk(t, key)
        t.set_story(talking_to=key, idle=0)
        if self.topic is None:
            return t.cue(self.rule, "talk", key)
        topic = open_topics(t.state, key).get(self.topic)
        if topic is None:
            raise Refusal(self.rule, f"{person.name} has nothing to say about that now.")
        t.emit(self.rule, topic.says, "speech", title=person.name)
        if self.topic not in t.state.story.marks:
            t.mark(self.topic)
            outcomes.happen(t, topic.then, self.rule)


class Introduce(Act):
    """Adds a lasting person to this place, when the player seeks out someone whom the mission lacks."""

    verb = "introduce"
    rule = "table.invention"
    by = "gr"

    name: Name
    role: Text = Field("", description="Who they are, in a few words.")
    voice: Text = Field("", description="How they talk.")
    attitude: Attitude = "neutral"

    def apply(self, t: Table[Any]) -> None:
        if slug(self.name) in {slug(n) for n in t.state.sheets}:
            raise Refusal(self.rule, f"{self.name} is one of the player's characters.")
        if any(slug(p.name) == slug(self.name) for p in t.state.mission.people.values()):
            raise Refusal(self.rule, "That name is taken; choose another.")
        add_person(t, Person(name=self.name, role=self.role, voice=self.voice, attitude=self.attitude))
        who = f"{self.name}, {self.role}," if self.role else self.name
        outcomes.remember(t, "person", self.name, f"{who} was met at {t.state.scene_of(t.actor).title}.")
        t.emit(self.rule, f"{who} is here.")


class Change(Act):
    """Changes how a person here feels about the party, or takes them out of the story."""

    verb = "person"
    rule = "table.people"
    by = "gr"

    person: str
    now: Literal["hostile", "wary", "neutral", "friendly", "loyal", "gone", "dead"]

    def apply(self, t: Table[Any]) -> None:
        key = t.person(self.person)
        if self.now == "gone" or self.now == "dead":
            outcomes.set_marks(t, [f"{key}.{self.now}"])
        else:
            t.set_story(attitudes=put(t.state.story.attitudes, key, self.now))
        told = f"{t.state.mission.people[key].name} is {self.now}."
        t.emit(self.rule, told, "sheet", fiction=told)


class Fight(Act):
    """Starts a fight with people who are here, or with stock foes who arrive. Separate foes with commas."""

    verb = "fight"
    rule = "table.fights"
    by = "gr"

    foes: tuple[Name, ...] = Field(min_length=1, max_length=8)

    def apply(self, t: Table[Any]) -> None:
        t.alive()
        names = [name for foe in self.foes for name in self._split(t, foe)]
        if len(names) > 8:
            raise Refusal(self.rule, "A fight holds at most eight foes.")
        foes: list[str] = []
        for name in names:
            foes.append(self._foe(t, name, foes))
        prepared = outcomes.open_obstacles(t.state, t.actor)
        # Attacking a prepared foe is that obstacle, with all its foes and what winning or losing brings.
        obstacle = next((key for key, o in prepared.items() if set(foes) & set(o.fight)), None)
        if obstacle:
            t.mark(f"{obstacle}.tried")
            foes = list(dict.fromkeys([*prepared[obstacle].fight, *foes]))
        outcomes.begin_fight(t, foes, obstacle)

    @staticmethod
    def _split(t: Table[Any], foe: str) -> list[str]:
        words = foe.split()
        return words if all(word.casefold() in t.game.stock for word in words) else [foe]

    @staticmethod
    def _foe(t: Table[Any], name: str, chosen: list[str]) -> str:
        people = t.state.mission.people
        here: list[str] = [p for p in t.state.present(t.actor) if p not in chosen]
        stock = next((kind for kind in t.game.stock if slug(kind) == slug(name)), None)
        if stock is None:
            key = t.person(name)
            if key in chosen:
                raise Refusal(Fight.rule, f"{people[key].name} is named twice.")
            return key
        if same := [
            p for p in here if people[p].stats.get("stock") == stock and matches(name, {p: people[p].name})
        ]:
            return same[0]
        title = stock.replace("-", " ").replace("_", " ").title()
        count = sum(p.name.rstrip(" 0123456789") == title for p in people.values())
        label = f"{title} {count + 1}" if count else title
        foe = Person(name=label, role=t.game.stock[stock], attitude="hostile", stats={"stock": stock})
        return add_person(t, foe)


COMMANDS: tuple[type[Command], ...] = (Talk, Introduce, Change, Fight)
