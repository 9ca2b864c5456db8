"""Damage, Hits, Setbacks and getting back up."""

from rules.base import Risk
from rules.games.action import foes, gear, stealth
from rules.games.action.state import Play, set_foe
from rules.story import outcomes

HITS_FOR: dict[Risk, int] = {"none": 0, "minor": 1, "serious": 2, "severe": 4}
SETBACK_SHOTS = 3
_CRUSHING = 10
_SOAKED = (
    "{who} catches {whom} a glancing one, and no more.",
    "{whom} rides the impact from {who} and keeps going.",
)
_HURT = {
    "melee": ("{who} gets inside {whom}'s guard and connects.", "{who} slams {whom} back a step."),
    "shoot": ("{who}'s shot spins {whom} half around.", "{who} fires, and {whom} staggers."),
}
_DROPPED = (
    "{whom} goes down and stays down.",
    "{whom} folds up on the floor.",
    "{whom} drops like a cut rope.",
)


def hits_from(damage: int, toughness: int) -> int:
    """One Hit for reaching Toughness, and another with a Damage Setback."""
    return (damage >= toughness) + (damage >= toughness + _CRUSHING)


def _land(t: Play, who: str, whom: str, skill: str, value: int, outcome: int, toughness: int) -> int:
    hits = hits_from(value + outcome, toughness)
    effect = ("no Hit", "one Hit", "two Hits and a Setback")[hits]
    text = f"Damage {value} + {outcome} Outcome = {value + outcome} against Toughness {toughness}: {effect}."
    t.emit(
        "action.damage", text, fiction=t.vary(*(_HURT[skill] if hits else _SOAKED)).format(who=who, whom=whom)
    )
    return hits


def strike_hero(t: Play, person: str, name: str, skill: str, value: int, outcome: int) -> None:
    hits = _land(
        t, t.state.name_of(person), name, skill, value, outcome, gear.toughness(t.state.sheets[name])
    )
    if hits:
        _wound(t, name, hits)
    if hits > 1:
        set_back_hero(t, name)
    stealth.jolt(t, name, person, value)


def strike_foe(t: Play, name: str, person: str, skill: str, outcome: int) -> None:
    value = gear.damage(t.state.sheets[name], skill)
    hits = _land(
        t, name, t.state.name_of(person), skill, value, outcome, foes.block(t.state, person).toughness
    )
    if hits:
        _wound_foe(t, person, hits)
    if hits > 1:
        set_back_foe(t, person)


def _wound(t: Play, name: str, hits: int, fiction: str = "") -> None:
    hero = t.state.sheets[name]
    left = max(0, hero.hits - hits)
    t.set_sheet(name, hits=left)
    t.emit("action.hits", f"{name} has {left} of {hero.max_hits} Hits left.", "sheet", fiction=fiction)
    if not left:
        _out(t, name)


def _wound_foe(t: Play, person: str, hits: int) -> None:
    foe, whom = t.state.foes[person], t.state.name_of(person)
    left = max(0, foe.hits - hits)
    set_foe(t, person, foe.but(hits=left))
    if left:
        t.emit("action.hits", f"{whom} has {left} of {foes.block(t.state, person).hits} Hits left.", "sheet")
    else:
        _out(t, whom)


def _out(t: Play, whom: str) -> None:
    fiction = t.vary(*_DROPPED).format(whom=whom)
    t.emit("action.out", f"{whom} is out of the action.", "sheet", fiction=fiction)


def _stagger(t: Play, whom: str) -> None:
    text = f"Setback: {whom} loses {SETBACK_SHOTS} shots."
    t.emit("action.setback", text, "sheet", fiction=f"{whom} is thrown badly off balance.")


def set_back_hero(t: Play, name: str) -> None:
    if (hero := t.state.sheets[name]).hits:
        t.set_sheet(name, shots=hero.shots - SETBACK_SHOTS)
        _stagger(t, name)


def set_back_foe(t: Play, person: str) -> None:
    foe = t.state.foes[person]
    if foe.hits and foes.block(t.state, person).rank == "minion":
        t.emit("action.setback", "A Setback takes a minion out of the fight.")
        _wound_foe(t, person, foe.hits)
    elif foe.hits:
        set_foe(t, person, foe.but(shots=foe.shots - SETBACK_SHOTS))
        _stagger(t, t.state.name_of(person))


def hurt(t: Play, name: str, risk: Risk) -> None:
    """Harm from the story. It is no attack, so there is no reaction to suppress."""
    _wound(
        t,
        name,
        HITS_FOR[risk],
        f"{name} is {'bruised and shaken' if risk == 'minor' else 'badly knocked about'}.",
    )
    stealth.expose(t, name, "takes damage")
    if t.state.fight is None and not t.state.sheets[name].hits:
        rest(t, [name])


def clear_hits(t: Play, name: str) -> None:
    hero = t.state.sheets[name]
    if hero.hits < hero.max_hits:
        t.set_sheet(name, hits=hero.max_hits)
        fiction = f"{name} {'gets their wind back' if hero.hits else 'comes round, aching but able'}."
        t.emit("action.recovery", f"{name} is back to {hero.max_hits} Hits.", "sheet", fiction=fiction)


def rest(t: Play, names: list[str]) -> None:
    """Five minutes that clear Hits and cost time."""
    for name in names:
        clear_hits(t, name)
    outcomes.tick_first(t)
