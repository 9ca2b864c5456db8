"""Powers that are still at work: how long they last, and how Extras resist them."""

from rules.base import put, without
from rules.events import Roll
from rules.games.rads import extras
from rules.games.rads.odds import arithmetic
from rules.games.rads.state import Effect, RadsState, Resistance, T
from rules.games.rads.tables import POWERS, title

SCENE_MINUTES = 30


def ward_at(state: RadsState, name: str) -> int | None:
    """The key of the ward on the character's place."""
    place = state.story.where[name]
    return next(
        (k for k, e in state.effects.items() if e.place == place and POWERS[e.power].gift == "warding"), None
    )


def warded(state: RadsState, name: str, power: str) -> bool:
    key = ward_at(state, name) if state.effects else None
    return key is not None and state.effects[key].power == power


def change(t: T, key: int, **changes: object) -> None:
    t.set(effects=put(t.state.effects, key, t.state.effects[key].but(**changes)))


def end(t: T, key: int) -> None:
    t.set(effects=without(t.state.effects, key))


def pass_time(t: T, minutes: int) -> None:
    t.set(minutes=t.state.minutes + minutes)
    for key, effect in t.state.effects.items():
        if effect.until <= t.state.minutes:
            end(t, key)
            t.emit("rads.durations", f"{effect.owner}'s {title(effect.power)} has worn off.", "sheet")


def score(state: RadsState, person: str, approach: str) -> int:
    """An Extra's approach score, which Sanctify lowers for the hostile."""
    place = state.story.moved.get(person)
    lowered = state.attitude(person) == "hostile" and any(
        e.power == "sanctify"
        and person not in e.exempt
        and (e.place == place if place else person in state.mission.scenes[e.place].people)
        for e in state.effects.values()
    )
    return max(1, int(getattr(extras.block(state, person), approach)) - lowered)


def bars(state: RadsState, ward: Effect, person: str) -> bool:
    """Whether a Repel is made to keep this person out. It never holds a Rad."""
    demon = extras.block(state, person).stock == "demon"
    meant = ward.bars != "humans" if demon else ward.bars != "demons" and extras.is_civilian(state, person)
    return ward.power == "repel" and meant and person not in ward.exempt


def resist(t: T, key: int, person: str) -> None:
    """The Extra's resistance is rolled. If there is any, and the owner can pay it, that choice opens."""
    effect = t.state.effects[key]
    approach = POWERS[effect.power].resisted
    if approach is None or person in effect.broken:
        return
    who, strength, dice = t.state.name_of(person), score(t.state, person, approach), t.dice.roll(1, 6)
    # The die is the owner's, so negative Energy weakens it.
    owner = t.state.sheets[effect.owner]
    rolled = max(0, dice[0] + owner.penalty)
    price = max(0, strength - rolled)
    shown = arithmetic(dice, [("negative Energy", owner.penalty)])
    text = (
        f"{who} resists {title(effect.power)}: {approach} {strength} less a roll of {shown} leaves {price}."
    )
    roll = Roll(dice=dice, total=rolled, actor=effect.owner, using="resistance")
    t.emit("rads.extra-resists", text, roll=roll, fiction=f"{who} strains against it." if price else "")
    if price == 0:
        change(t, key, broken=(*effect.broken, person))
    elif owner.energy < price:
        shake_off(t, key, person)
    else:
        t.set(resisting=(*t.state.resisting, Resistance(effect=key, person=person, price=price)))


def shake_off(t: T, key: int, person: str) -> None:
    effect, who = t.state.effects[key], t.state.name_of(person)
    change(t, key, people=tuple(p for p in effect.people if p != person), exempt=(*effect.exempt, person))
    text = f"{who} is free of {effect.owner}'s {title(effect.power)}."
    ward = POWERS[effect.power].gift == "warding"
    fiction = f"{who} pushes through the ward." if ward else f"{who} blinks, and sees things as they are."
    t.emit("rads.extra-resists", text, "sheet", fiction=fiction)
