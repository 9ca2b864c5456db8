"""What a campaign of this game holds. A place is a line, and a position on it is in metres."""

from collections.abc import Mapping
from typing import Literal, get_args

from pydantic import Field

from rules.base import Frozen, put
from rules.games.action.rolling import Manner, Throw
from rules.state import Call, Sheet, State
from rules.table import Table

Skill = Literal["recon", "maneuver", "dodge", "ride", "melee", "shoot", "impress", "charm", "create", "know"]
SKILLS: tuple[Skill, ...] = get_args(Skill)
ATTRIBUTES = ("body", "mind", "reflexes", "move")
LINKED = (
    dict.fromkeys(SKILLS, "mind")
    | dict.fromkeys(("recon", "maneuver", "dodge", "ride", "shoot"), "reflexes")
    | {"melee": "body"}
)
Stunt = Literal[
    "check", "sneak", "shadow", "scan", "surveillance", "suppress", "examine", "attack", "interaction", "flee"
]
FARTHEST = 500


class Cover(Frozen):
    """How a hero is out of sight.

    `found_by` are those who know better and have not told. `last_seen` is where foes will come looking.
    `closing` is set between shifting from a tail to sneaking and the deed that must follow at once.
    """

    mode: Literal["sneaking", "hiding", "shadowing", "watching"] = "sneaking"
    quarry: str | None = None
    found_by: tuple[str, ...] = ()
    last_seen: int = 0
    closing: bool = False


class Hero(Sheet):
    """`hits` and `fortune` are what is left. `advantage` and `known_to` hold ids of people."""

    points: int
    attributes: dict[str, int]
    skills: dict[str, int]
    schticks: tuple[str, ...] = ()
    hits: int
    fortune: int
    at: int = 0
    shots: int = 0
    cover: Cover | None = None
    defending: bool = False
    dodging: bool = False
    advantage: tuple[str, ...] = ()
    known_to: tuple[str, ...] = ()

    @property
    def max_hits(self) -> int:
        return self.attributes["body"]

    @property
    def max_fortune(self) -> int:
        return self.attributes["mind"]

    @property
    def sneaking(self) -> bool:
        """Hiding and shadowing are kinds of sneaking; watching from afar is not."""
        return self.cover is not None and self.cover.mode != "watching"

    def hidden_from(self, person: str | None) -> bool:
        return self.cover is not None and person not in self.cover.found_by


class Foe(Frozen):
    """What has happened to a person in this scene. `aimed_at` is the hero whom their last action was against."""

    at: int
    hits: int
    shots: int = 0
    aimed_at: str | None = None
    sneaking: bool = False
    thrown: bool = False


class Trap(Frozen):
    place: str
    at: int
    create: int
    careful: bool = False


class Check(Call):
    """`basis` says whose rating set the target. A `blind` check has none but those of whatever lies hidden."""

    basis: str = ""
    stunt: Stunt = "check"
    manner: Manner = "standard"
    team: tuple[str, ...] = ()
    hiding: bool = False
    relieves: str | None = None
    blind: bool = False
    scouting: bool = False
    at: int | None = None
    guarded: bool = False
    insight: str | None = None

    @property
    def rollers(self) -> tuple[str, ...]:
        return self.team or (self.actor,)


class Result(Frozen):
    """A roll that Fortune could still change. `covers` is what the rollers have for as long as it succeeds."""

    check: Check
    throws: tuple[Throw, ...]
    covers: dict[str, Cover] = Field(default_factory=dict)

    @property
    def best(self) -> Throw:
        return max(self.throws, key=lambda throw: throw.total)

    @property
    def outcome(self) -> int:
        return self.best.total - self.check.target


class Trigger(Frozen):
    """A Trigger Action that a hero may take or let pass."""

    kind: Literal["defend", "suppress", "waylay"]
    hero: str
    foe: str
    difficulty: int = 0


class Incoming(Frozen):
    """A foe's Recon stunt, to be rolled once the heroes have answered its triggers."""

    foe: str
    stunt: Literal["scan", "sneak"]
    scouting: bool = False


class Fight(Frozen):
    heroes: tuple[str, ...]
    foes: tuple[str, ...]
    obstacle: str | None = None
    round: int = 0
    shot: int = 0
    turn: str | None = None


class ActionState(State):
    sheets: Mapping[str, Hero]
    call: Check | None = None
    result: Result | None = None
    triggers: tuple[Trigger, ...] = ()
    incoming: Incoming | None = None
    fight: Fight | None = None
    foes: dict[str, Foe] = Field(default_factory=dict)
    traps: tuple[Trap, ...] = ()

    def name_of(self, person: str) -> str:
        return self.mission.people[person].name

    def unseen(self, person: str | None) -> bool:
        """Whether the player does not yet know that this person is there."""
        return bool(
            person and self.mission.people[person].hidden and f"{person}.seen" not in self.story.marks
        )


type Play = Table[ActionState]


def set_foe(t: Play, person: str, foe: Foe) -> None:
    t.set(foes=put(t.state.foes, person, foe))
