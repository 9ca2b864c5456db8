"""What keeps the story moving: plain actions, stalls and complications, clues, clocks and the oracle."""

from typing import Any, Literal

from pydantic import Field

from rules.base import Text, find, put
from rules.command import Act, Command
from rules.errors import Refusal
from rules.events import Roll
from rules.story import outcomes, tables
from rules.story.mission import Beat, Obstacle, Outcome
from rules.story.places import fresh_id, set_scene
from rules.table import Table

STALL_AFTER = 4
ORACLE_ODDS = {"unlikely": 25, "even": 50, "likely": 75, "remote": 10, "certain": 90}


def stir(t: Table[Any]) -> None:
    """The scene's next complication, else someone here acts on their wants, else time passes."""
    state = t.state
    here, marks = state.story.where[t.actor], state.story.marks
    sources: list[tuple[str, tuple[Beat, ...]]] = [(here, state.scene_of(t.actor).complications)]
    sources += [(p, state.mission.people[p].moves) for p in state.present(t.actor)]
    for owner, beats in sources:
        for number, beat in enumerate(beats):
            if f"{owner}.beat{number}" not in marks and beat.is_open(marks):
                t.mark(f"{owner}.beat{number}")
                return outcomes.happen(t, beat, "table.stalls")
    stalls = state.story.stalls
    t.set_story(idle=0, stalls=stalls + 1)
    # In turn from a seeded start, so that none repeats before all have come and no die is drawn.
    t.emit("table.stalls", tables.PRESSURES[(state.seed + stalls) % len(tables.PRESSURES)], "story")
    if stalls % 2:
        outcomes.tick_first(t)
    return None


def carry_over(t: Table[Any]) -> None:
    """Turns what should outlast this mission into facts: its ending, relationships and loose ends."""
    mission, story = t.state.mission, t.state.story
    if ending := mission.endings.get(story.ending or ""):
        outcomes.remember(t, "thread", mission.title, f"“{mission.title}” ended: {ending.text}")
    for key, attitude in story.attitudes.items():
        person = mission.people[key]
        if f"{key}.dead" not in story.marks:
            who = f"{person.name}, {person.role.rstrip('.')}," if person.role else person.name
            outcomes.remember(t, "person", person.name, f"{who} is {attitude} to the {t.game.party}.")


class Allow(Act):
    """The action is safe, ordinary or only a look, so it just happens. Never for anything that could fail."""

    verb = "allow"
    rule = "table.no-roll"
    by = "gr"

    detail: str | None = Field(None, description="The scene's detail that is looked at, if any.")

    def apply(self, t: Table[Any]) -> None:
        details = t.state.scene_of(t.alive()).details
        t.cue(self.rule, "allow", self.detail or "")
        if self.detail:
            key = find(self.detail, {name: name for name in details}, what="detail", rule=self.rule)
            t.emit(self.rule, details[key], "story")
            mark = f"{t.state.story.where[t.actor]}.{key}"
            if mark not in t.state.story.marks:
                return t.mark(mark)
        t.set_story(idle=t.state.story.idle + 1)
        if t.state.story.idle >= STALL_AFTER and not t.state.story.ending:
            stir(t)
        return None


class Deny(Act):
    """The action cannot happen, such as shooting with no gun. Nothing is lost; the player tries again."""

    verb = "deny"
    rule = "table.impossible"
    by = "gr"
    calm = False
    modes = ("scene", "fight")

    reason: Text = Field(description="Why not, in the fiction, in one sentence with no secret.")

    def apply(self, t: Table[Any]) -> None:
        raise Impossible(self.rule, self.reason or "That cannot be done here.")


class Impossible(Refusal):
    """The referee's considered no, as opposed to a tool call that it got wrong."""


class Stir(Act):
    """Brings on a complication, because the scene has stalled."""

    verb = "stir"
    rule = "table.stalls"
    by = "gr"

    def apply(self, t: Table[Any]) -> None:
        if t.state.story.ending:
            raise Refusal("table.endings", "The mission is over.")
        stir(t)


class Tick(Act):
    """Advances a clock, when the party wastes time or draws attention."""

    verb = "tick"
    rule = "table.clocks"
    by = "gr"

    ticks: int = Field(1, ge=-3, le=3)
    clock: str | None = None

    def apply(self, t: Table[Any]) -> None:
        names = {key: clock.name for key, clock in t.state.mission.clocks.items()}
        key = find(self.clock or next(iter(names), "clock"), names, what="clock", rule=self.rule)
        outcomes.tick(t, key, self.ticks)


def _unfound(t: Table[Any], clue: str) -> str:
    if clue not in t.state.mission.clues or clue in t.state.story.clues:
        raise Refusal("table.clues", "No clue with that id is still to be found.")
    return clue


class Reveal(Act):
    """Gives the players a clue outright."""

    verb = "reveal"
    rule = "table.clues"
    by = "human"
    calm = False

    clue: str

    def apply(self, t: Table[Any]) -> None:
        outcomes.reveal(t, _unfound(t, self.clue))


class Prepare(Act):
    """Adds a lasting obstacle to this place. It may hold a clue not yet found, moved here from elsewhere."""

    verb = "prepare"
    rule = "table.invention"
    by = "gr"

    using: str = Field(description="What it is rolled with.")
    action: Text = Field(min_length=1, description="What the player would do, with no secret.")
    success: Text = ""
    failure: Text = ""
    clue: str | None = None

    def apply(self, t: Table[Any]) -> None:
        using = find(self.using, {m: m for m in t.game.methods}, what="way to roll", rule=self.rule)
        success = Outcome(text=self.success, clues=(_unfound(t, self.clue),) if self.clue else ())
        obstacle = Obstacle(
            action=self.action, using=using, success=success, failure=Outcome(text=self.failure)
        )
        here, scene = t.state.story.where[t.actor], t.state.scene_of(t.actor)
        key = fresh_id(t.state, f"{here} {len(scene.obstacles)}")
        set_scene(t, here, scene.but(obstacles=put(scene.obstacles, key, obstacle)))


class Oracle(Act):
    """Asks the dice a yes-or-no question about something that the mission does not settle."""

    verb = "oracle"
    rule = "table.oracle"
    by = "human"
    calm = False

    odds: Literal["remote", "unlikely", "even", "likely", "certain"] = "even"
    question: Text = Field(min_length=1)

    def apply(self, t: Table[Any]) -> None:
        chance = ORACLE_ODDS[self.odds]
        total = t.dice.unentered(1, 100)
        yes = total <= chance
        margin = total / chance if yes else (101 - total) / (100 - chance)
        shade = ", and more so" if margin <= 0.2 else ", but only just" if margin > 0.8 else ""
        answer = f"{'Yes' if yes else 'No'}{shade}."
        twist = f" A twist: {t.dice.pick(tables.TWISTS)}" if total % 11 == 0 or total == 100 else ""
        t.emit(
            self.rule,
            f"Oracle ({chance}% yes): rolled {total}. {answer}{twist}",
            fiction=f"{self.question} {answer}{twist}",
            roll=Roll(dice=(total,), total=total, target=chance, success=yes, using="oracle"),
        )
        outcomes.remember(t, "thread", self.question[:60], f"{self.question} {answer}")


COMMANDS: tuple[type[Command], ...] = (Allow, Deny, Stir, Tick, Reveal, Prepare, Oracle)
