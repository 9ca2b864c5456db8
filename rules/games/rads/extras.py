"""Extras' stat blocks, and the generator that makes each Demon different. `evals.foes` measures them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from zlib import crc32

from rules.base import listed, slug
from rules.dice import Dice
from rules.errors import Refusal
from rules.games.rads.state import Extra, RadsState, T
from rules.games.rads.tables import Weapon, canonical
from rules.story import outcomes

STOCK = {
    "civilian": "an ordinary bystander",
    "guard": "a watchman or soldier with a club",
    "agent": "a government Rad with a gun",
    "rogue": "a Rad gone bad",
    "demon": "a person made monstrous by radiation",
}
DAMAGE: dict[Weapon, int] = {"unarmed": 0, "thrown": 0, "small": 1, "large": 2, "gun": 2, "radknife": 1}

_COLUMNS = ("energy", "forceful", "quick", "careful", "attack", "defence", "tactics", "weapon")
_BLOCKS = {
    "civilian": (4, 3, 3, 3, 3, 3, 3, "unarmed"),
    "guard": (8, 5, 4, 4, 6, 4, 4, "large"),
    "agent": (13, 6, 6, 7, 7, 5, 6, "gun"),
    "rogue": (16, 7, 7, 6, 8, 5, 7, "small"),
    "demon": (28, 10, 7, 5, 9, 5, 5, "unarmed"),
}
_BODIES: tuple[tuple[str, str, dict[str, int]], ...] = (
    ("hulking", "It has to stoop, and its shoulders have split its coat", {"energy": 6, "defence": -1, "movement": -1}),
    ("spindly", "Its limbs have grown a joint too many", {"energy": -5, "tactics": 3, "movement": 2}),
    ("plated", "Its skin has set in plates like green glass", {"energy": -6, "defence": 1, "tactics": -2}),
    ("loping", "It runs on its knuckles, a wristwatch still on one arm", {"energy": -2, "movement": 3}),
    ("bloated", "It is swollen tight, and lit faintly from inside", {"energy": 4, "tactics": -3}),
    ("flickering", "Its outline crawls like a bad television picture", {"energy": -8, "defence": 1, "tactics": 2}),
)  # fmt: skip
_ARMS: tuple[tuple[str, str, dict[str, int]], ...] = (
    ("hooked", "its fingers have fused into hooks", {"damage": 1}),
    ("lashing", "its arms uncoil like wet rope", {"attack": 1, "damage": -1}),
    ("scalding", "paint blisters wherever it leans", {"attack": -1, "damage": 2}),
    ("gaping", "its jaw hangs open to the breastbone", {"attack": 1, "tactics": -1}),
    ("watchful", "it studies you with what is left of a kind face", {"tactics": 2, "careful": 3}),
    ("crushing", "its hands close on brick as if it were bread", {"forceful": 3, "damage": 1, "movement": -1}),
)  # fmt: skip


def _mutate(block: dict[str, Any], seed: int, *, wild: bool) -> None:
    dice = Dice(seed)
    body, arms = dice.pick(_BODIES), dice.pick(_ARMS)
    block.update(damage=3, movement=7, trait=f"{body[0]}, {arms[0]}", look=f"{body[1]}, and {arms[1]}.")
    block["energy"] += dice.pick(range(-2, 3))
    for score, change in (*body[2].items(), *arms[2].items()):
        block[score] += change
    # One in eight of those met by chance is more than most cells can kill. A mission says so of its own.
    if wild and dice.pick(range(8)) == 0:
        block.update(energy=block["energy"] * 2 + 10, attack=block["attack"] + 2)
        block.update(trait=f"towering, {block['trait']}", look=f"It is far too big. {block['look']}")


@lru_cache(maxsize=512)
def _build(stats: tuple[tuple[str, Any], ...], seed: int, wild: bool) -> Extra:
    given = {str(canonical(key)): value for key, value in stats}
    stock = slug(str(given.pop("stock", "civilian")))
    if stock not in STOCK:
        raise Refusal(
            "rads.extras", f"There is no stock Extra called “{stock[:40]}”; try {listed(STOCK, 'or')}."
        )
    block: dict[str, Any] = dict(zip(_COLUMNS, _BLOCKS[stock], strict=True))
    if "weapon" in given:
        block["weapon"] = canonical(given.pop("weapon"))
    block["damage"] = DAMAGE.get(block["weapon"], 0)
    if stock == "demon":
        _mutate(block, seed, wild=wild)
    return Extra.model_validate(block | given | {"stock": stock})


def block_from(stats: Mapping[str, Any], name: str, salt: int = 0) -> Extra:
    if odd := [key for key, value in stats.items() if isinstance(value, list | dict)]:
        raise Refusal("rads.extras", f"An Extra's {odd[0]} is one number or word.")
    return _build(tuple(stats.items()), crc32(name.encode()) + salt, bool(salt))


def invented(person: str) -> bool:
    return person.startswith("new-")


def block(state: RadsState, person: str) -> Extra:
    """A mission's Demon is the same in every campaign, as its GR's copy says. One met by chance is not."""
    who = state.mission.people[person]
    salt = state.seed * 1000 + state.story.mission_number if invented(person) else 0
    return block_from(who.stats, who.name, salt)


def energy_of(state: RadsState, person: str) -> int:
    stats = block(state, person)
    return state.wounds.get(person, stats.energy - stats.hurt)


def is_civilian(state: RadsState, person: str) -> bool:
    return block(state, person).stock in ("civilian", "guard")


def send_away(t: T, people: list[str]) -> None:
    """They are out of the way until the cell moves on."""
    t.mark(*(f"{person}.gone" for person in people))
    t.set(away=(*t.state.away, *people))
    if t.state.story.talking_to in people:
        t.set_story(talking_to=None)


def move_on(t: T) -> None:
    state = t.state
    if state.away:
        t.set_story(marks=state.story.marks - {f"{person}.gone" for person in state.away})
    for person in state.dying:
        outcomes.set_marks(t, [f"{person}.dead"])
        told = f"{state.name_of(person)} dies of their wounds."
        t.emit("rads.extras", told, "sheet", fiction=told)
    if state.away or state.dying:
        t.set(away=(), dying=())
