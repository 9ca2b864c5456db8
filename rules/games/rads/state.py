"""What RADS adds to a campaign's state."""

from typing import Literal

from pydantic import Field

from rules.base import Frozen
from rules.games.rads.tables import (
    MAX_ENERGY,
    Approach,
    Aspect,
    Gift,
    Job,
    Move,
    PowerName,
    Speciality,
    TalentName,
    Weapon,
)
from rules.state import Call, Sheet, State
from rules.table import Table

Bonus = tuple[str, int]
Kind = Literal["civilian", "guard", "agent", "rogue", "demon"]


class Edge(Frozen):
    """A bonus that waits for one test in this scene: any, or only one against this person or obstacle."""

    source: str
    bonus: int
    against: str | None = None
    obstacle: str | None = None


class Stance(Frozen):
    """Balanced with no `best`; otherwise focused on it, or tilted with `second` on the d8."""

    best: Aspect | None = None
    second: Aspect | None = None


class FreeRad(Sheet):
    """`barred` holds what may not be tried again in this scene. `gripped` is an enemy's Power."""

    approaches: dict[Approach, str]
    day_job: Job
    gift: Gift
    speciality: Speciality
    moves: tuple[Move, ...]
    energy: int = MAX_ENERGY
    used: tuple[TalentName, ...] = ()
    barred: tuple[Literal["revive", "resist", "divination"], ...] = ()
    edges: tuple[Edge, ...] = ()
    gripped: PowerName | None = None
    stance: Stance = Stance()
    auto: bool = False
    tactics: Literal["ask", "auto", "never"] = "ask"

    def sides(self, approach: str) -> int:
        return int(self.approaches[approach][2:])  # type: ignore[index]

    @property
    def best(self) -> Approach:
        return max(self.approaches, key=self.sides)

    @property
    def penalty(self) -> int:
        """What negative Energy adds to every roll: 0 or less."""
        return min(self.energy, 0)

    @property
    def movement(self) -> int:
        return max(0, (8 if self.speciality == "speedy" else 6) + self.penalty)


class ApproachTest(Call):
    """`target` is before help. Experience counts for `jobs`, and those with `related` jobs may claim it."""

    jobs: tuple[Job, ...] = ()
    related: tuple[Job, ...] = ()
    talents: tuple[TalentName, ...] = ()
    powers: tuple[PowerName, ...] = ()
    cover: bool = False
    may_cover: bool = False
    helper: str | None = None
    group: bool = False
    lead: bool = False
    purpose: Literal["test", "revive", "heal", "resist"] = "test"
    patient: str = ""


class Try(Frozen):
    """One character's latest roll in a test. A leader's is `final` once the others have rolled."""

    name: str
    using: str
    target: int
    bonuses: tuple[Bonus, ...]
    total: int = 0
    rerolled: bool = False
    final: bool = False

    @property
    def passed(self) -> bool:
        return self.total >= self.target


class Result(Frozen):
    """A rolled test that could still change. `waiting` roll once their leader's result is final."""

    call: ApproachTest
    tries: tuple[Try, ...]
    waiting: tuple[str, ...] = ()


class Effect(Frozen):
    """A Power at work on `people`, or a ward on `place`, which does not touch those who are `exempt`.

    `broken` can resist it no more. While `pending`, it has yet to do what it was made for.
    """

    power: PowerName
    owner: str
    place: str
    text: str
    until: int
    people: tuple[str, ...] = ()
    exempt: tuple[str, ...] = ()
    broken: tuple[str, ...] = ()
    bars: Literal["demons", "humans", "both"] = "demons"
    pending: bool = False
    settles: Call | None = None


class Resistance(Frozen):
    effect: int
    person: str
    price: int


class Extra(Frozen):
    """A stat block. `hurt` is how much Energy they are missing when first met."""

    stock: Kind
    energy: int = Field(ge=1, le=99)
    forceful: int = Field(ge=1, le=20)
    quick: int = Field(ge=1, le=20)
    careful: int = Field(ge=1, le=20)
    attack: int = Field(ge=1, le=20)
    defence: int = Field(ge=1, le=12)
    tactics: int = Field(ge=1, le=20)
    damage: int = Field(ge=0, le=9)
    movement: int = Field(6, ge=0, le=20)
    weapon: Weapon = "unarmed"
    hurt: int = Field(0, ge=0, le=99)
    trait: str = ""
    look: str = ""


class Plan(Frozen):
    """What a Free Rad will do when their turn comes."""

    does: Literal["attack", "flee", "act", "hold"]
    foe: str | None = None
    weapon: Weapon | None = None
    back: bool = False
    using: str = ""
    target: int = 0
    goal: str = ""


class Fighter(Frozen):
    """A Free Rad in a fight. `rolled` is the dice of their order, and `spaces` the movement they have used."""

    stance: Stance
    place: int = 0
    order: int = 0
    rolled: int = 0
    spaces: int = 0
    tactic_used: bool = False
    distracted: bool = False
    aided: Aspect | None = None
    fled: bool = False
    running: bool = False
    plan: Plan | None = None


class Foe(Frozen):
    """`weak` lists the scores that are 2 lower, each with the round in which it is."""

    name: str
    block: Extra
    energy: int
    place: int
    order: int = 0
    slowed: int = 0
    weak: tuple[tuple[Aspect, int], ...] = ()
    out: Literal["", "down", "dying", "fled"] = ""


class Beat(Frozen):
    """Something still to happen in a round. The last five are chances for `who` to use a tactical move."""

    kind: Literal[
        "round", "sort", "turn", "end", "stir", "strike", "wound",
        "ordered", "charged", "hit", "defended", "breached",
    ]  # fmt: skip
    who: str = ""
    foe: str = ""
    ally: str = ""
    value: int = 0
    weapon: Weapon = "unarmed"


class Fight(Frozen):
    """In round 0 stances are being chosen. After that, the first of `beats` waits for the player."""

    rads: dict[str, Fighter]
    foes: dict[str, Foe]
    obstacle: str | None = None
    round: int = 0
    beats: tuple[Beat, ...] = ()
    loud: bool = False


class RadsState(State):
    """`suspicion` maps a person to the characters they suspect, and `wounds` to the Energy they have left.

    Those who are `away` come back, and the `dying` die, when the cell moves on.
    """

    sheets: dict[str, FreeRad]
    call: ApproachTest | None = None
    result: Result | None = None
    fight: Fight | None = None
    suspicion: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    wounds: dict[str, int] = Field(default_factory=dict)
    healed: tuple[str, ...] = ()
    away: tuple[str, ...] = ()
    dying: tuple[str, ...] = ()
    effects: dict[int, Effect] = Field(default_factory=dict)
    resisting: tuple[Resistance, ...] = ()
    minutes: int = 0

    def name_of(self, person: str) -> str:
        return self.mission.people[person].name


type T = Table[RadsState]
