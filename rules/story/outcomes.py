"""How results become story: obstacles passed or failed, clues, clocks, items and fights."""

from collections.abc import Sequence
from typing import Any

from rules.base import listed, put, slug
from rules.errors import Refusal
from rules.slash import quoted
from rules.state import Call, Fact, FactKind, State
from rules.story.mission import Obstacle, Outcome
from rules.table import Table


def open_obstacles(state: State, name: str) -> dict[str, Obstacle]:
    """What is still to be tried where the character is. One whose opponent is gone is closed."""
    if state.story.ending:
        return {}
    marks = state.story.marks
    found = {
        key: obstacle
        for key, obstacle in state.scene_of(name).obstacles.items()
        if f"{key}.tried" not in marks and obstacle.is_open(marks)
    }
    return {key: o for key, o in found.items() if not o.against or _about(state, o.against)}


def _about(state: State, person: str) -> bool:
    return state.story.marks.isdisjoint((f"{person}.dead", f"{person}.gone"))


def settle(
    t: Table[Any], call: Call, success: bool, *, sufferers: Sequence[str] | None = None, slow: bool = False
) -> None:
    """Applies a call's final result to the story. Failure harms `sufferers`, by default the one who rolled.

    `slow` means that the result also costs time, which is shown after what came of it.
    """
    t.actor = call.actor
    if call.goal:
        t.cue("table.calls", "success" if success else "failure", call.goal)
    if not success and call.risk != "none":
        for name in [call.actor] if sufferers is None else sufferers:
            if not t.state.sheets[name].dead:
                t.game.harm(t, name, call.risk)
    if call.obstacle:
        pass_obstacle(t, call.obstacle, success=success)
    elif call.goal:
        t.set_story(idle=0)
        if success and call.payoff:
            t.emit("table.calls", call.payoff, "story")
        if success and call.prize:
            gain(t, call.actor, call.prize)
        if not success and call.stakes:
            t.emit("table.failure", call.stakes, "story")
        # An improvised failure has no prepared outcome, so a bad one costs time instead, once in a scene.
        late = f"scene{t.state.story.scene_number}.late"
        bad = not success and call.risk == "none" and call.difficulty in ("hard", "desperate")
        if bad and late not in t.state.story.marks:
            t.mark(late)
            slow = True
    if slow:
        tick_first(t)


def pass_obstacle(t: Table[Any], key: str, *, success: bool) -> None:
    obstacle = next(s.obstacles[key] for s in t.state.mission.scenes.values() if key in s.obstacles)
    t.mark(f"{key}.tried", key if success else f"{key}.failed")
    happen(t, obstacle.success if success else obstacle.failure, "table.obstacles")


def begin_fight(t: Table[Any], foes: Sequence[str], obstacle: str | None) -> None:
    standing = [foe for foe in foes if _about(t.state, foe)]
    if standing:
        t.mark(*(f"{foe}.seen" for foe in standing))
        t.game.start_fight(t, standing, obstacle)
    elif obstacle:
        pass_obstacle(t, obstacle, success=True)


def end_fight(
    t: Table[Any], obstacle: str | None, *, won: bool, dead: Sequence[str] = (), gone: Sequence[str] = ()
) -> None:
    """A fight is over. `dead` and `gone` are the ids of people killed, or put out of the story alive."""
    people = t.state.mission.people
    set_marks(t, [f"{p}.dead" for p in dead if p in people] + [f"{p}.gone" for p in gone if p in people])
    t.set_story(idle=0)
    if t.state.sheets[t.actor].dead and (others := t.state.company(t.actor)):
        t.actor = others[0]
    if obstacle:
        pass_obstacle(t, obstacle, success=won)


def happen(t: Table[Any], outcome: Outcome, rule: str) -> None:
    t.set_story(idle=0)
    if outcome.text:
        t.emit(rule, outcome.text, "story")
    if outcome.marks:
        set_marks(t, outcome.marks)
    for clue in outcome.clues:
        reveal(t, clue)
    for item in outcome.gain:
        gain(t, t.actor, item)
    for item in outcome.lose:
        if holder := next((n for n, sheet in t.state.sheets.items() if item in sheet.items), None):
            lose(t, holder, item)
    if outcome.attitudes:
        t.set_story(attitudes=t.state.story.attitudes | outcome.attitudes)
    if outcome.harm != "none" and not t.state.sheets[t.actor].dead:
        t.game.harm(t, t.actor, outcome.harm)
    lines = [*outcome.commands, *([f"/cut {outcome.go}"] if outcome.go else []), *(["/end"] * outcome.end)]
    if lines:
        actor = quoted(t.actor)
        t.set(agenda=(*t.state.agenda, *(line if " as=" in line else f"{line} as={actor}" for line in lines)))
    for clock, ticks in outcome.ticks.items():
        tick(t, clock, ticks)


def set_marks(t: Table[Any], marks: Sequence[str]) -> None:
    """Sets marks, and remembers any death among them, so that the dead stay dead."""
    t.mark(*marks)
    for mark in marks:
        if mark.endswith(".dead") and (person := t.state.mission.people.get(mark.removesuffix(".dead"))):
            remember(t, "person", person.name, f"{person.name} is dead.")


def remember(t: Table[Any], kind: FactKind, subject: str, text: str) -> None:
    """A subject has one fact of each kind, so what is newer replaces what is outdated."""
    key, facts = f"{kind}:{slug(subject)}", t.state.story.facts
    pinned = key in facts and facts[key].pinned
    t.set_story(facts=put(facts, key, Fact(kind=kind, subject=subject, text=text, pinned=pinned)))


def reveal(t: Table[Any], key: str) -> None:
    mission = t.state.mission
    if key in t.state.story.clues:
        return
    found = (*t.state.story.clues, key)
    t.set_story(clues=found, marks=t.state.story.marks | {key})
    t.emit("table.clues", mission.clues[key].text, "clue", title="Clue")
    for name in mission.clues[key].supports:
        conclusion = mission.conclusions[name]
        support = sum(name in mission.clues[clue].supports for clue in found)
        if support >= conclusion.clues and name not in t.state.story.marks:
            t.mark(name)
            t.emit("table.clues", conclusion.text, "clue", title="It adds up")


def tick(t: Table[Any], key: str, ticks: int) -> None:
    clock, story = t.state.mission.clocks[key], t.state.story
    before = story.clocks.get(key, 0)
    after = max(0, min(clock.size, before + ticks))
    if key in story.marks or story.ending or after == before:
        return
    t.set_story(clocks=put(story.clocks, key, after))
    signs = " ".join(clock.signs[n] for n in range(before + 1, after + 1) if n in clock.signs)
    t.emit("table.clocks", f"{clock.name}: {after} of {clock.size}. {signs}".strip(), "clock")
    if after == clock.size:
        t.mark(key)
        happen(t, clock.full, "table.clocks")


def tick_first(t: Table[Any]) -> None:
    if running := [key for key in t.state.mission.clocks if key not in t.state.story.marks]:
        tick(t, running[0], 1)


def gain(t: Table[Any], name: str, item: str) -> None:
    items = t.state.sheets[name].items
    if item not in items:
        t.set_sheet(name, items=(*items, item))
        t.emit("table.items", f"{name} now has: {item}.", "sheet")


def lose(t: Table[Any], name: str, item: str) -> None:
    items = t.state.sheets[name].items
    if item not in items:
        raise Refusal("table.items", f"{name} has no {item}, only {listed(items) or 'empty pockets'}.")
    t.set_sheet(name, items=tuple(other for other in items if other != item))
    t.emit("table.items", f"{name} no longer has: {item}.", "sheet")
