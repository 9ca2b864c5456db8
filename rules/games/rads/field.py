"""The field of a fight: who stands where, the dice of a stance, and blows given and taken."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rules.base import put
from rules.events import Roll
from rules.games.rads import words
from rules.games.rads.extras import DAMAGE
from rules.games.rads.odds import arithmetic, worth
from rules.games.rads.state import Beat, Bonus, Fight, Foe, FreeRad, RadsState, Stance, T
from rules.games.rads.tables import ASPECTS, Aspect, Weapon

RANGE: dict[Weapon, int] = {"unarmed": 1, "thrown": 3, "small": 1, "large": 1, "gun": 12, "radknife": 1}
_SPECIALITY = {"attack": ("brutal", 1), "defence": ("tough", 1), "tactics": ("alert", 2)}
_HITS: dict[Weapon, tuple[str, ...]] = {
    "radknife": ("{a}'s radknife opens a line across {b}.",
                 "{a} gets in close and drives the green blade into {b}.", "{a} slashes low, and catches {b}."),
    "gun": ("{a} fires, and {b} jerks back.", "{a}'s shot finds {b}."),
    "large": ("{a} swings, and {b} takes all of it.", "{a} brings the {w} down on {b}."),
    "small": ("{a} darts in and catches {b}.", "{a} finds a gap in {b}'s guard."),
    "thrown": ("{a} hurls the nearest thing to hand, and it hits {b}.",),
    "unarmed": ("{a} lands a fist on {b}.", "{a} slams into {b}."),
}  # fmt: skip
_MISSES = (
    "{b} twists away from {a}.",
    "{a} goes for {b} and finds only air.",
    "{a} is a moment too late for {b}.",
)


def fight_of(state: RadsState) -> Fight:
    assert state.fight is not None
    return state.fight


def set_fight(t: T, **changes: Any) -> None:
    t.set(fight=fight_of(t.state).but(**changes))


def set_rad(t: T, name: str, /, **changes: Any) -> None:
    rads = fight_of(t.state).rads
    set_fight(t, rads=put(rads, name, rads[name].but(**changes)))


def set_foe(t: T, key: str, /, **changes: Any) -> None:
    foes = fight_of(t.state).foes
    set_fight(t, foes=put(foes, key, foes[key].but(**changes)))


def push(t: T, *beats: Beat) -> None:
    set_fight(t, beats=(*beats, *fight_of(t.state).beats))


def rads_in(state: RadsState) -> list[str]:
    return [
        name for name, rad in fight_of(state).rads.items() if not rad.fled and not state.sheets[name].dead
    ]


def foes_in(state: RadsState) -> list[str]:
    return [key for key, foe in fight_of(state).foes.items() if not foe.out]


def gap(state: RadsState, name: str, key: str) -> int:
    fight = fight_of(state)
    return abs(fight.rads[name].place - fight.foes[key].place)


def spaces_left(state: RadsState, name: str) -> int:
    return max(0, state.sheets[name].movement - fight_of(state).rads[name].spaces)


def score(state: RadsState, key: str, aspect: Aspect) -> int:
    fight = fight_of(state)
    foe = fight.foes[key]
    return max(1, int(getattr(foe.block, aspect)) - 2 * ((aspect, fight.round) in foe.weak))


def stance_dice(stance: Stance, aspect: Aspect) -> tuple[int, int]:
    """How many dice, of how many sides."""
    if stance.best is None:
        return 1, 8
    if stance.second is None:
        return (2 if aspect == stance.best else 1), 6
    return 1, 10 if aspect == stance.best else 8 if aspect == stance.second else 6


def describe(stance: Stance) -> str:
    dice = ", ".join(f"{a} {'{}d{}'.format(*stance_dice(stance, a)).removeprefix('1')}" for a in ASPECTS)
    return f"{'balanced' if stance.best is None else 'tilted' if stance.second else 'focused'} ({dice})"


def dice_for(
    state: RadsState, name: str, aspect: Aspect, *, move: bool = False
) -> tuple[int, int, list[Bonus]]:
    """The dice and bonuses of an aspect's roll, or of the tactics roll of a tactical `move`."""
    sheet, rad = state.sheets[name], fight_of(state).rads[name]
    count, sides = (1, 6) if rad.distracted else stance_dice(rad.stance, aspect)
    speciality = ("strategic", 2) if move else _SPECIALITY[aspect]
    added = [speciality] if sheet.speciality == speciality[0] else []
    if rad.aided == aspect:
        added.append(("aid", 2))
    if sheet.energy < 0:
        added.append(("negative Energy", sheet.energy))
    return count, sides, added


def most(state: RadsState, name: str) -> int:
    """The best that a tactical move's roll could be."""
    count, sides, added = dice_for(state, name, "tactics", move=True)
    return count * sides + worth(added)


def throw(
    t: T,
    name: str,
    aspect: Aspect,
    *,
    move: bool = False,
    target: int | None = None,
    plus: Sequence[Bonus] = (),
) -> tuple[Roll, str]:
    """The roll, and its arithmetic."""
    count, sides, added = dice_for(t.state, name, aspect, move=move)
    dice, added = t.dice.roll(count, sides), [*added, *plus]
    total = sum(dice) + worth(added)
    success = None if target is None else total >= target
    shown = arithmetic(dice, added) + ("" if target is None else f" against {target}")
    return Roll(dice=dice, total=total, target=target, success=success, actor=name, using=aspect), shown


def half(total: int) -> int:
    return max(0, (total + 1) // 2)


@lru_cache(maxsize=256)
def _carried(items: tuple[str, ...]) -> tuple[Weapon, ...]:
    kinds = {found[0] for item in items if (found := words.meant(item, words.WEAPON_WORDS))}
    return (*(kind for kind in words.WEAPON_WORDS if kind in kinds), "unarmed", "thrown")


def weapons(sheet: FreeRad) -> tuple[Weapon, ...]:
    return _carried(sheet.items)


def called(sheet: FreeRad, weapon: Weapon) -> str:
    """The character's own name for a weapon of this kind."""
    return next((item for item in sheet.items if weapon in _carried((item,))[:-2]), weapon)


def damage(weapon: Weapon, foe: Foe) -> int:
    if foe.block.stock == "demon":
        return 3 if weapon == "radknife" else -3
    return DAMAGE[weapon]


def best_weapon(state: RadsState, name: str, key: str, spaces: int) -> Weapon:
    """The hardest-hitting one that can reach. A gun is loud, so it comes out only when nothing else can."""
    foe, need = fight_of(state).foes[key], gap(state, name, key) - spaces
    carried = weapons(state.sheets[name])
    near = [w for w in carried if RANGE[w] >= need and (w != "gun" or need > 1)]
    return max(near or carried, key=lambda weapon: damage(weapon, foe))


def attack(t: T, name: str, key: str, weapon: Weapon, *, rule: str = "rads.attack") -> bool:
    """One attack, with the attack dice or, for a tactical move's rule, the tactics dice."""
    foe, move = fight_of(t.state).foes[key], rule != "rads.attack"
    defence = score(t.state, key, "defence")
    roll, shown = throw(t, name, "tactics" if move else "attack", move=move, target=defence)
    arm = called(t.state.sheets[name], weapon)
    lines = _HITS[weapon] if roll.success else _MISSES
    fiction = t.vary(*lines).format(a=name, b=foe.name, w=arm)
    text = f"{name} attacks {foe.name} ({arm}): {shown}. {'Hit' if roll.success else 'Miss'}."
    t.emit(rule, text, roll=roll, fiction=fiction)
    if roll.success:
        margin, bonus = roll.total - defence, damage(weapon, foe)
        hurt(t, key, max(0, margin + bonus), weapon, f"{margin} over, {bonus:+} {arm}")
    return bool(roll.success)


def hurt(t: T, key: str, amount: int, weapon: Weapon, why: str) -> None:
    foe = fight_of(t.state).foes[key]
    left, demon = foe.energy - amount, foe.block.stock == "demon"
    out = "" if left > 0 else "dying" if not demon and left <= -3 and DAMAGE[weapon] else "down"
    set_foe(t, key, energy=left, out=out)
    fiction = "" if amount else f"{foe.name} hardly notices."
    if out:
        fiction = f"{foe.name} goes down" + (", bleeding badly." if out == "dying" else " and stays down.")
        fiction = f"The light inside {foe.name} gutters out, and it falls." if demon else fiction
    elif left * 2 <= foe.block.energy < foe.energy * 2:
        fiction = f"{foe.name} is staggering now."
    rest = "and is defeated" if out else f"leaving {left}"
    rule = "rads.radknife" if demon else "rads.weapons"
    t.emit(rule, f"{foe.name} loses {amount} Energy ({why}), {rest}.", "sheet", fiction=fiction)
