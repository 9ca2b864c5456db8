"""What Modes adds to a campaign: aspects in play, open choices and the conflict."""

from typing import Literal

from pydantic import Field

from rules.base import Frozen
from rules.games.modes.foes import Foe
from rules.games.modes.sheet import Character, Severity
from rules.games.modes.skills import Action, Track
from rules.state import Call, State
from rules.table import Table

Price = Literal["setback", "time"]


class Aspect(Frozen):
    """`free` invokes are the party's; those `against` it are the GM's, for use on the character it is `on`.

    One with no `place` follows the party from scene to scene until it is spent.
    """

    name: str
    place: str | None
    free: int = 0
    against: int = 0
    on: str | None = None
    boost: bool = False


class ModesCall(Call):
    """`skill` is what is really rolled: for `science`, a named one if any fits.

    `foe` is the opponent in a conflict, and `paid` lists the aspects already invoked with a fate point.
    """

    skill: str
    action: Action = "overcome"
    bonuses: tuple[tuple[str, int], ...] = ()
    paid: tuple[str, ...] = ()
    aspect: str = ""
    hindrance: str | None = None
    teamed: bool = False
    helpers: tuple[str, ...] = ()
    foe: str | None = None
    fleeing: bool = False
    treats: tuple[str, Severity] | None = None

    @property
    def in_story(self) -> bool:
        return bool(self.goal or self.obstacle)


class Rolled(Frozen):
    call: ModesCall
    dice: tuple[int, ...]


class Hit(Frozen):
    name: str
    shifts: int
    track: Track


class Compel(Frozen):
    name: str
    aspect: str
    text: str
    price: Price


class Fighter(Frozen):
    """`consequences` are the values of the slots still open."""

    block: Foe
    boxes: tuple[int, ...]
    consequences: tuple[int, ...]
    out: bool = False


class Conflict(Frozen):
    """`order` pairs each foe's id or character's name with whether it is a foe."""

    order: tuple[tuple[str, bool], ...]
    foes: dict[str, Fighter]
    standing: tuple[str, ...]
    obstacle: str | None
    turn: int = -1
    guarding: tuple[str, ...] = ()
    suffered: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()

    @property
    def whose(self) -> tuple[str, bool]:
        return self.order[self.turn % len(self.order)]

    @property
    def opposition(self) -> list[str]:
        return [key for key, fighter in self.foes.items() if not fighter.out]


class ModesState(State):
    """`used` holds what can happen only once a scene, and `calm_rolls` counts story rolls since a compel."""

    sheets: dict[str, Character]
    call: ModesCall | None = None
    aspects: tuple[Aspect, ...] = ()
    rolled: Rolled | None = None
    hits: tuple[Hit, ...] = ()
    compel: Compel | None = None
    conflict: Conflict | None = None
    gm_spent: int = 0
    used: frozenset[str] = Field(default_factory=frozenset)
    calm_rolls: int = 0
    compels: int = 0

    def name_of(self, person: str) -> str:
        return self.mission.people[person].name

    def gm_points(self) -> int:
        return len(self.sheets) - self.gm_spent


type ModesTable = Table[ModesState]
