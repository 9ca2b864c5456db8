"""Where everyone is: going places, splitting up, starting scenes and ending the mission."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from rules.base import Name, Text, find, listed, matches, put, slug
from rules.command import Act, Command
from rules.errors import Refusal
from rules.state import State
from rules.story import outcomes
from rules.story.mission import Exit, Scene
from rules.table import Table

FALLEN = "fallen"


def open_exits(state: State, name: str) -> list[Exit]:
    if state.story.ending:
        return []
    return [way for way in state.scene_of(name).exits if way.is_open(state.story.marks)]


def reachable(state: State, name: str) -> dict[str, str]:
    """Titles by id of where the character can go: any place seen, and on from those by an open exit."""
    scenes, marks = state.mission.scenes, state.story.marks
    seen = [key for key in scenes if key in marks]
    onward = [way.to for key in seen for way in scenes[key].exits if way.is_open(marks)]
    keys = seen if state.story.ending else onward + seen
    return {key: scenes[key].title for key in keys if key != state.story.where[name]}


def fresh_id(state: State, name: str) -> str:
    """An id for something invented in play. The prefix keeps it apart from every mark of the mission's."""
    key = f"new-{slug(name)}"
    while key in state.mission.scenes or key in state.mission.people or f"{key}.tried" in state.story.marks:
        key += "-2"
    return key


def set_scene(t: Table[Any], key: str, scene: Scene) -> None:
    t.set(mission=t.state.mission.but(scenes=put(t.state.mission.scenes, key, scene)))


def arrive(t: Table[Any], key: str, names: Sequence[str], *, new_scene: bool) -> None:
    story, scene = t.state.story, t.state.mission.scenes[key]
    first = key not in story.marks
    t.set_story(
        where=story.where | dict.fromkeys(names, key),
        marks=story.marks | {key},
        scene_number=story.scene_number + new_scene,
        spotlight=t.actor if t.state.sheets[story.spotlight].dead else story.spotlight,
        talking_to=None,
        idle=0,
    )
    t.game.on_move(t, names)
    if first and scene.text:
        t.emit("table.scenes", scene.text, "scene", title=scene.title)
    else:
        went = f"{listed(names)} {'is' if len(names) == 1 else 'are'} {'now' if first else 'back'} at"
        t.emit("table.presence", f"{went}: {scene.title}.")
        t.cue("table.presence", "arrive", "first" if first else "again")
    if new_scene:
        t.game.on_scene(t)
    if first:
        outcomes.happen(t, scene.arrival, "table.scenes")


def end_mission(t: Table[Any]) -> None:
    state = t.state
    if state.story.ending:
        return
    key, title, text = FALLEN, "No one left", f"The {t.game.party} has fallen, and the mission with it."
    if state.living():
        key, title, text = "over", "The end", "The mission is over."
        for name, ending in state.mission.endings.items():
            key, title, text = name, ending.title, ending.text
            if ending.is_open(state.story.marks):
                break
    t.set_story(ending=key)
    t.set(agenda=(), call=None)
    t.emit("table.endings", text, "ending", title=title)


class Go(Act):
    """Moves the character and their company to another place. A place that is new is added, and lasts."""

    verb = "go"
    rule = "table.presence"
    by = "gr"

    place: Name = Field(description="An exit's id, the name of a known place, or a name for a new one.")
    alone: bool = Field(False, description="True if the character leaves the others behind.")

    def apply(self, t: Table[Any]) -> None:
        state, name = t.state, t.alive()
        near = reachable(state, name)
        here = state.story.where[name]
        if found := [self.place] if self.place in near else matches(self.place, near):
            key = found[0]
        elif matches(self.place, {here: state.scene_of(name).title}):
            raise Refusal(self.rule, f"{name} is there already.")
        elif slug(self.place) in {slug(n) for k, s in state.mission.scenes.items() for n in (k, s.title)}:
            raise Refusal("table.scenes", "You have found no way there yet.")
        else:
            key = fresh_id(state, self.place)
            set_scene(t, key, Scene(title=self.place[0].upper() + self.place[1:], invented=True))
        names = [name] if self.alone else state.company(name)
        prepared = key not in state.story.marks and not t.state.mission.scenes[key].invented
        together = all(n in names or state.story.where[n] == key for n in state.living())
        arrive(t, key, names, new_scene=prepared and together)


class Describe(Act):
    """Records what the place that was just invented is like, so that it is the same on a return."""

    verb = "describe"
    rule = "table.invention"
    by = "gr"

    text: Text

    def apply(self, t: Table[Any]) -> None:
        scene = t.state.scene_of(t.actor)
        if not scene.invented:
            raise Refusal(self.rule, "The mission already describes this place.")
        set_scene(t, t.state.story.where[t.actor], scene.but(text=self.text))
        outcomes.remember(t, "place", scene.title, f"{scene.title}: {self.text}")


class Cut(Act):
    """Starts a scene of the mission with everyone in it, whether or not a way there was found."""

    verb = "cut"
    rule = "table.scenes"
    by = "human"

    scene: str

    def apply(self, t: Table[Any]) -> None:
        # Unseen scenes go by their ids alone, so that a refusal lists no title that the player has not met.
        scenes = t.state.mission.scenes
        known = {key: scene.title for key, scene in scenes.items() if key in t.state.story.marks}
        key = self.scene if self.scene in scenes else find(self.scene, known, what="scene", rule=self.rule)
        if t.state.story.ending:
            raise Refusal("table.endings", "The mission is over.")
        if t.state.sheets[t.actor].dead:
            t.actor = t.state.living()[0]
        arrive(t, key, t.state.living(), new_scene=True)


class Next(Act):
    """Starts the next scene with everyone in it. After the last scene, ends the mission."""

    verb = "next"
    rule = "table.scenes"
    by = "human"

    def apply(self, t: Table[Any]) -> None:
        state = t.state
        if state.story.ending:
            raise Refusal("table.endings", "The mission is over; /mission starts another.")
        scenes, marks = state.mission.scenes, state.story.marks
        here = state.scene_of(t.actor)
        if not here.exits and not here.invented:
            return end_mission(t)
        latest = [scenes[key] for key in reversed(scenes) if key in marks]
        exits = [way for scene in (here, *latest) for way in scene.exits if way.to not in marks]
        own = [way for way in exits if way in here.exits] or exits
        if not own:
            return end_mission(t)
        return Cut(scene=next((way for way in own if way.is_open(marks)), own[0]).to).apply(t)


class End(Act):
    """Ends the mission now, with whichever ending has been earned."""

    verb = "end"
    rule = "table.endings"
    by = "human"

    def apply(self, t: Table[Any]) -> None:
        if t.state.story.ending:
            raise Refusal(self.rule, "The mission is already over.")
        end_mission(t)


class Spotlight(Command):
    """Cuts to another character, who acts from now on. This starts no new scene."""

    verb = "as"
    rule = "table.characters"
    by = "human"
    calm = False

    name: str

    def apply(self, t: Table[Any]) -> None:
        name = t.alive(self.name)
        t.set_story(spotlight=name, talking_to=None)
        t.emit(self.rule, f"You are playing {name}, at: {t.state.scene_of(name).title}.")


COMMANDS: tuple[type[Command], ...] = (Go, Describe, Cut, Next, End, Spotlight)
