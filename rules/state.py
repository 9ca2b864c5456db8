"""Everything that a campaign is at one moment. A game subclasses `Sheet`, `Call` and `State`."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from rules.base import Difficulty, Frozen, Name, Risk, Text
from rules.story.mission import Attitude, Mission, Scene

FactKind = Literal["person", "place", "item", "promise", "thread"]


class Sheet(Frozen):
    name: Name
    about: Text = ""
    items: tuple[Name, ...] = ()
    dead: bool = False


class Call(Frozen):
    """A roll that has been called for. A `forced` one comes at the character, who cannot walk away from it."""

    actor: str
    using: str
    target: int
    difficulty: Difficulty = "standard"
    risk: Risk = "none"
    goal: str = ""
    why: str = ""
    stakes: str = ""
    obstacle: str | None = None
    against: str | None = None
    payoff: str = ""
    prize: str | None = None
    forced: bool = False


class Proposal(Frozen):
    """A move that would spend something of the player's, waiting for their word."""

    line: str
    text: str
    rule: str


class Fact(Frozen):
    kind: FactKind
    subject: str
    text: str
    pinned: bool = False


class Story(Frozen):
    """`where` maps each character to a scene's id, and `moved` each person who has left their own scenes."""

    spotlight: str
    where: dict[str, str]
    scene_number: int = 1
    mission_number: int = 1
    marks: frozenset[str] = frozenset()
    clues: tuple[str, ...] = ()
    clocks: dict[str, int] = Field(default_factory=dict)
    attitudes: dict[str, Attitude] = Field(default_factory=dict)
    moved: dict[str, str] = Field(default_factory=dict)
    facts: dict[str, Fact] = Field(default_factory=dict)
    talking_to: str | None = None
    idle: int = 0
    stalls: int = 0
    ending: str | None = None
    tone: str = ""
    avoid: tuple[str, ...] = ()


class State(Frozen):
    """`mission` is the campaign's own copy, which grows as play invents places and people.

    `agenda` holds slash lines that the story has set off, to run when no roll or fight is open.
    """

    game: str
    seed: int
    draws: int = 0
    entered: tuple[int, ...] = ()
    sheets: Mapping[str, Sheet]
    mission: Mission
    story: Story
    call: Call | None = None
    proposal: Proposal | None = None
    agenda: tuple[str, ...] = ()

    def scene_of(self, name: str) -> Scene:
        return self.mission.scenes[self.story.where[name]]

    def living(self) -> list[str]:
        return [name for name, sheet in self.sheets.items() if not sheet.dead]

    def company(self, name: str) -> list[str]:
        """The living characters in the same place as `name`, who is among them if alive, in sheet order."""
        where = self.story.where
        return [other for other in self.living() if where[other] == where[name]]

    def present(self, name: str, *, hidden: bool = False) -> list[str]:
        """Ids of the living people where `name` is. Those the player has not seen count only if `hidden`."""
        story, place = self.story, self.story.where[name]
        ids = [p for p in self.mission.scenes[place].people if p not in story.moved]
        ids += [p for p, at in story.moved.items() if at == place]
        people, marks = self.mission.people, story.marks
        return [
            p
            for p in ids
            if people[p].is_open(marks)
            and f"{p}.dead" not in marks
            and f"{p}.gone" not in marks
            and (hidden or not people[p].hidden or f"{p}.seen" in marks)
        ]

    def attitude(self, person: str) -> Attitude:
        return self.story.attitudes.get(person, self.mission.people[person].attitude)
