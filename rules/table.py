"""The table on which one command plays out. A refusal throws it away, so nothing changes."""

from typing import TYPE_CHECKING, Any
from zlib import crc32

from rules.base import find, put
from rules.dice import Dice
from rules.errors import Refusal
from rules.events import Event, Kind, Roll
from rules.state import State

if TYPE_CHECKING:
    from rules.game import Game


class Table[S: State]:
    def __init__(self, game: Game[S], state: S) -> None:
        self.game = game
        self.state = state
        self.dice = Dice(state.seed, state.draws, state.entered)
        self.events: list[Event] = []
        self.actor = state.story.spotlight

    @classmethod
    def trial(cls, game: Game[S], state: S, actor: str | None = None) -> Table[S]:
        """A table with other dice, which shows whether a move is legal without looking at the real ones."""
        t = cls(game, state.but(seed=~state.seed, entered=()))
        t.actor = actor or t.actor
        return t

    def set(self, **changes: Any) -> None:
        self.state = self.state.but(**changes)

    def set_story(self, **changes: Any) -> None:
        self.set(story=self.state.story.but(**changes))

    def set_sheet(self, name: str, /, **changes: Any) -> None:
        self.set(sheets=put(self.state.sheets, name, self.state.sheets[name].but(**changes)))

    def mark(self, *marks: str) -> None:
        self.set_story(marks=self.state.story.marks.union(marks))

    def emit(
        self,
        rule: str,
        text: str,
        kind: Kind = "note",
        *,
        title: str = "",
        fiction: str = "",
        roll: Roll | None = None,
    ) -> None:
        kind = "roll" if roll else kind
        self.events.append(Event(rule=rule, text=text, kind=kind, title=title, fiction=fiction, roll=roll))

    def cue(self, rule: str, title: str, text: str = "", *, fiction: str = "") -> None:
        """Tells the narrator what there is to narrate. The player never sees it."""
        self.events.append(
            Event(rule=rule, text=text, kind="cue", title=title, fiction=fiction, actor=self.actor)
        )

    def vary(self, *wordings: str) -> str:
        """One of several wordings, chosen without drawing a die."""
        return wordings[crc32(b"%d" % (self.dice.draws * 31 + len(self.events))) % len(wordings)]

    def character(self, name: str) -> str:
        """The sheet's name for what the player typed."""
        return find(name, {n: n for n in self.state.sheets}, what="character", rule="table.characters")

    def alive(self, name: str | None = None) -> str:
        """The character, by default the actor, or a refusal if they are dead."""
        name = self.character(name) if name else self.actor
        if self.state.sheets[name].dead:
            raise Refusal(self.game.death_rule, f"{name} is dead.")
        return name

    def ally(self, name: str) -> str:
        """Another living character who is in the same place as the actor."""
        name = self.alive(name)
        if name == self.actor:
            raise Refusal("table.presence", f"That needs someone other than {name}.")
        if name not in self.state.company(self.actor):
            raise Refusal("table.presence", f"{name} is not in the same place as {self.actor}.")
        return name

    def person(self, name: str) -> str:
        """The id of a person whom the actor can see here."""
        people = self.state.mission.people
        here = {p: people[p].name for p in self.state.present(self.actor)}
        return find(name, here, what="person", rule="table.presence")

    def finish(self) -> tuple[S, list[Event]]:
        if (self.dice.draws, self.dice.entered) != (self.state.draws, self.state.entered):
            self.set(draws=self.dice.draws, entered=self.dice.entered)
        return self.state, self.events
