"""An Operator, the conditions that cling to one, and what CHROME adds to a campaign's state."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from pydantic import Field

from rules.base import Frozen
from rules.state import Call, Sheet, State
from rules.table import Table

Stat = Literal["strength", "speed", "intellect", "combat"]
Save = Literal["sanity", "fear", "body", "reflex"]
Method = Literal["strength", "speed", "intellect", "combat", "sanity", "fear", "body", "reflex"]
Background = Literal["corp", "cult", "military", "street"]
Benefit = Literal["opening", "poise", "surge", "time", "mend", "story"]
Span = Literal["roll", "fight", "scene", "mission"]

STATS: tuple[Stat, ...] = get_args(Stat)
SAVES: tuple[Save, ...] = get_args(Save)
BACKGROUNDS: tuple[Background, ...] = get_args(Background)
PRIME: dict[str, Save] = {"corp": "sanity", "cult": "fear", "military": "reflex", "street": "body"}
SCORE_CAP = 80
CONVICTION = 20
HEALTH = 10


class Condition(NamedTuple):
    """`helps` and `hinders` give Advantage and Disadvantage. A `roll` one is used up by a roll it touches."""

    span: Span
    text: str
    helps: tuple[str, ...] = ()
    hinders: tuple[str, ...] = ()
    raises: tuple[str, ...] = ()


CONDITIONS = {
    "focused": Condition("scene", "Advantage on Checks and Saves for the Scene", helps=STATS + SAVES),
    "primed": Condition("roll", "Advantage on the next Stat Check", helps=STATS),
    "braced": Condition("roll", "+10 on the next Save", raises=SAVES),
    "gun-shy": Condition("mission", "must pass a Fear Save to fight, or flee, for the Mission"),
    "brittle": Condition("mission", "a Panic Check at every Prime Save failed nearby, for the Mission"),
    "hallucinating": Condition(
        "mission", "Disadvantage on Intellect and Sanity for the Mission", hinders=("intellect", "sanity")
    ),
    "hollow": Condition("mission", "no Conviction gains for the Mission"),
    "paranoid": Condition("mission", "a Fear Save whenever anyone joins the group, for the Mission"),
    "shaking": Condition("scene", "Disadvantage on Checks and Saves for the Scene", hinders=STATS + SAVES),
    "wounded": Condition(
        "mission",
        "Disadvantage on Strength, and a failed Body Save at 0 Health kills, for the Mission",
        hinders=("strength",),
    ),
    "poised": Condition("roll", "Advantage on the next Save", helps=SAVES),
    "surging": Condition("scene", "Advantage on Strength Checks for the Scene", helps=("strength",)),
    "aiming": Condition("fight", "Advantage on the next attack", helps=("combat",)),
    "in cover": Condition("fight", "Advantage on Reflex Saves until the next turn", helps=("reflex",)),
}


class Operator(Sheet):
    """`scores` holds the four Stats and the four Saves. Weapons and armour are among the `items`."""

    background: Background
    loadout: str
    scores: dict[str, int]
    conviction: int = CONVICTION
    max_conviction: int = CONVICTION
    health: int = HEALTH
    conditions: tuple[str, ...] = ()
    rested: bool = False

    @property
    def prime(self) -> Save:
        return PRIME[self.background]


class ChromeCall(Call):
    """`target` is the score. `edge` is what the circumstances give: 1 for Advantage, -1 for Disadvantage."""

    edge: int = 0
    helper: str | None = None
    horror: bool = False
    benefit: Benefit | None = None


class Enemy(Frozen):
    """An enemy never rolls: each of its `attacks` makes an Operator roll `save` or take `damage`."""

    health: int = Field(ge=1, le=60)
    soak: int = Field(0, ge=0, le=5)
    damage: Literal[2, 4, 6] = 2
    attacks: int = Field(1, ge=1, le=3)
    save: Save = "reflex"
    move: int = Field(10, ge=0, le=100)
    weapon: str = Field("bare hands", max_length=60)
    listens: bool = True
    horror: bool = False


class Foe(Frozen):
    block: Enemy
    health: int
    left: bool = False


class Fight(Frozen):
    """`order` holds the Operators still in it, and None where the enemies act.

    `opening` is the number of actions in a first turn, where initiative changed it.
    """

    leader: str
    obstacle: str | None
    foes: dict[str, Foe]
    order: tuple[str | None, ...]
    opening: dict[str, int] = Field(default_factory=dict)
    round: int = 1
    turn: int = -1
    actions: int = 0
    stunted: bool = False

    def standing(self) -> list[str]:
        return [key for key, foe in self.foes.items() if foe.health and not foe.left]


class ChromeState(State):
    """`critical` is whose critical success could still earn a benefit; `places` is `where` before a move."""

    sheets: Mapping[str, Operator]
    call: ChromeCall | None = None
    fight: Fight | None = None
    critical: str | None = None
    places: dict[str, str] = Field(default_factory=dict)


type ChromeTable = Table[ChromeState]


def afflict(t: ChromeTable, name: str, condition: str) -> None:
    held = t.state.sheets[name].conditions
    if condition not in held:
        t.set_sheet(name, conditions=(*held, condition))


def relieve(t: ChromeTable, name: str, *conditions: str) -> None:
    held = t.state.sheets[name].conditions
    kept = tuple(c for c in held if c not in conditions)
    if kept != held:
        t.set_sheet(name, conditions=kept)


def expire(t: ChromeTable, span: Span) -> None:
    for name, sheet in t.state.sheets.items():
        relieve(t, name, *(c for c in sheet.conditions if CONDITIONS[c].span == span))
