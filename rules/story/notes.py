"""What the campaign keeps track of: items, facts, tone and topics to leave out."""

from typing import Any

from pydantic import Field

from rules.base import Name, Text, find, listed, matches, put, without
from rules.command import Act, Command
from rules.errors import Refusal
from rules.state import FactKind
from rules.story import outcomes
from rules.story.places import set_scene
from rules.table import Table

MAX_ITEMS = 40


class Take(Act):
    """The character picks up something that is plainly here for the taking."""

    verb = "take"
    rule = "table.items"
    by = "gr"

    item: Name

    def apply(self, t: Table[Any]) -> None:
        name, scene = t.alive(), t.state.scene_of(t.actor)
        if len(t.state.sheets[name].items) >= MAX_ITEMS:
            raise Refusal(self.rule, f"{name} can carry no more than {MAX_ITEMS} things.")
        item = next(iter(matches(self.item, {i: i for i in scene.items})), self.item)
        if item in t.state.sheets[name].items:
            raise Refusal(self.rule, f"{name} already has the {item}.")
        if item in scene.items:
            set_scene(
                t, t.state.story.where[name], scene.but(items=tuple(i for i in scene.items if i != item))
            )
        t.cue(self.rule, "allow")
        outcomes.gain(t, name, item)
        outcomes.remember(t, "item", item, f"{name} has the {item}, from {scene.title}.")


class Drop(Act):
    """The character puts an item down, where it stays, or hands it to someone here."""

    verb = "drop"
    rule = "table.items"
    by = "gr"

    item: Name
    to: str | None = Field(None, description="The character or person who receives it, if any.")

    def apply(self, t: Table[Any]) -> None:
        name, scene = t.alive(), t.state.scene_of(t.actor)
        item = find(self.item, {i: i for i in t.state.sheets[name].items}, what="item", rule=self.rule)
        t.cue(self.rule, "allow")
        outcomes.lose(t, name, item)
        if self.to is None:
            set_scene(t, t.state.story.where[name], scene.but(items=(*scene.items, item)))
            whereabouts = f"The {item} was left at {scene.title}."
        elif matches(self.to, {n: n for n in t.state.sheets}):
            outcomes.gain(t, ally := t.ally(self.to), item)
            whereabouts = f"{ally} has the {item}."
        else:
            whereabouts = f"{t.state.mission.people[t.person(self.to)].name} was given the {item}."
        outcomes.remember(t, "item", item, whereabouts)


class Note(Command):
    """Remembers something that will matter later. It replaces the fact of that kind on the same subject."""

    verb = "note"
    rule = "table.facts"
    by = "gr"
    calm = False

    kind: FactKind
    subject: Name
    text: Text = Field(min_length=1, description="The fact, in one sentence with no secret.")

    def apply(self, t: Table[Any]) -> None:
        outcomes.remember(t, self.kind, self.subject, self.text)
        t.emit(self.rule, f"Noted: {self.text}")


def _fact(t: Table[Any], subject: str) -> str:
    subjects = {key: fact.subject for key, fact in t.state.story.facts.items()}
    return find(subject, subjects, what="fact", rule="table.facts")


class Pin(Command):
    """Keeps a fact in the narrator's mind on every turn, or lets a pinned one go."""

    verb = "pin"
    rule = "table.facts"
    by = "human"
    calm = False

    subject: str

    def apply(self, t: Table[Any]) -> None:
        key, facts = _fact(t, self.subject), t.state.story.facts
        t.set_story(facts=put(facts, key, facts[key].but(pinned=not facts[key].pinned)))
        t.emit(self.rule, f"{'Unpinned' if facts[key].pinned else 'Pinned'}: {facts[key].text}")


class Forget(Command):
    """Strikes out a fact."""

    verb = "forget"
    rule = "table.facts"
    by = "human"
    calm = False

    subject: str

    def apply(self, t: Table[Any]) -> None:
        key, facts = _fact(t, self.subject), t.state.story.facts
        t.set_story(facts=without(facts, key))
        t.emit(self.rule, f"Forgotten: {facts[key].text}")


class Tone(Command):
    """Sets the tone of the narration, such as “dry and funny”. With no words, goes back to the game's own."""

    verb = "tone"
    rule = "table.tone"
    by = "human"
    calm = False

    tone: str = Field("", max_length=120)

    def apply(self, t: Table[Any]) -> None:
        t.set_story(tone=self.tone)
        t.emit(self.rule, f"Tone: {self.tone or 'the game’s own'}.")


class Avoid(Command):
    """Sets the topics to leave out, separated by commas. With none, clears the list."""

    verb = "avoid"
    rule = "table.tone"
    by = "human"
    calm = False

    topics: tuple[Name, ...] = Field((), max_length=20)

    def apply(self, t: Table[Any]) -> None:
        t.set_story(avoid=self.topics)
        t.emit(self.rule, f"Left out of the story: {listed(self.topics) or 'nothing'}.")


COMMANDS: tuple[type[Command], ...] = (Take, Drop, Note, Pin, Forget, Tone, Avoid)
