"""Every change to a Free Rad's Energy goes through here."""

from rules.errors import Refusal
from rules.events import Roll
from rules.games.rads.odds import arithmetic
from rules.games.rads.state import T
from rules.games.rads.tables import DEATH, MAX_ENERGY

_GRAZED = ("{} is shaken, but nothing is broken.", "{} will have a bruise to show for it.", "It stings {}.")
_HURT = ("{} is hurt, and it shows.", "It knocks the breath out of {}.", "{} tastes blood.")


def afford(t: T, name: str, cost: int, what: str) -> None:
    energy = t.state.sheets[name].energy
    if energy < 0:
        raise Refusal("rads.negative-energy", f"{name} is at {energy} Energy and cannot spend any.")
    if energy < cost:
        raise Refusal("rads.spending", f"{what} costs {cost} Energy, and {name} has {energy}.")


def spend(t: T, name: str, cost: int, what: str, rule: str) -> None:
    afford(t, name, cost, what)
    left = t.state.sheets[name].energy - cost
    t.set_sheet(name, energy=left)
    t.emit(rule, f"{what} costs {name} {cost} Energy, leaving {left}.", "sheet")


def lose(t: T, name: str, amount: int, *, told: bool = False) -> None:
    """`told` means that the story has already described the blow."""
    before = t.state.sheets[name].energy
    if amount <= 0 or t.state.sheets[name].dead:
        return
    after = before - 1 if before <= 0 else max(before - amount, -1)
    t.set_sheet(name, energy=after, dead=after <= DEATH)
    if after <= DEATH:
        text = f"{name} falls to {after} Energy and dies."
        t.emit("rads.death", text, "sheet", fiction=f"{name} stops breathing. {name} is dead.")
    elif before <= 0:
        text = f"With no Energy left, {name} loses 1 and is at {after}; death comes at {DEATH}."
        t.emit("rads.negative-energy", text, "sheet", fiction=f"{name} is fading, and can barely stand.")
    elif after < 0:
        text = f"{name} loses {amount} Energy with only {before} left, and drops to -1."
        t.emit("rads.losing", text, "sheet", fiction=f"{name} buckles, badly hurt, and needs help.")
    else:
        fiction = "" if told else t.vary(*(_HURT if amount > 2 else _GRAZED)).format(name)
        t.emit("rads.losing", f"{name} loses {amount} Energy, leaving {after}.", "sheet", fiction=fiction)


def recover(t: T, name: str, rule: str) -> None:
    """The 1d6 that a new scene, or the end of a fight, gives to those at 0 or more."""
    sheet = t.state.sheets[name]
    if sheet.energy < 0:
        t.emit(rule, f"{name} stays at {sheet.energy} Energy until revived.")
        return
    dice = t.dice.roll(1, 6)
    after = min(MAX_ENERGY, sheet.energy + dice[0])
    t.set_sheet(name, energy=after)
    text = f"{name} rolls {arithmetic(dice, ())} to recover, and has {after} of {MAX_ENERGY} Energy."
    t.emit(rule, text, roll=Roll(dice=dice, total=dice[0], actor=name, using="recovery"))
