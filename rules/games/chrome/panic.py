"""Panic Checks, and every row of the Panic table."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.base import put
from rules.events import Roll
from rules.games.chrome import damage, gear, rolls
from rules.games.chrome.conviction import stress
from rules.games.chrome.odds import Grade
from rules.games.chrome.sheet import CONDITIONS, ChromeTable, afflict

_HIGH, _LASTING, _LOW = "chrome.panic-table", "chrome.panic-lasting", "chrome.panic-worst"


class Row(NamedTuple):
    rule: str
    fiction: str
    condition: str = ""
    stress: int = 0
    scar: int = 0


_RATTLED = Row(_HIGH, "{}'s breath comes short and will not slow.", stress=1)
_OUTBURST = Row(_HIGH, "A noise tears out of {} that nobody wanted to hear.", stress=2)
_SEIZURE = Row(_HIGH, "{}'s implants misfire, and every muscle locks until something tears.", stress=2)
ROWS = {
    20: Row(_HIGH, "For {}, the world goes slow and very clear.", "focused"),
    19: Row(_HIGH, "Adrenaline hits {} like cold water.", "primed"),
    18: Row(_HIGH, "{} flinches, and every nerve stays awake.", "braced"),
    17: _RATTLED,
    16: _RATTLED,
    15: _OUTBURST,
    14: _OUTBURST,
    13: _SEIZURE,
    12: _SEIZURE,
    11: Row(_LASTING, "{}'s body has started looking for the exits.", "gun-shy"),
    10: Row(_LASTING, "Something in {} is stretched thin enough to snap at anyone's slip.", "brittle"),
    9: Row(_LASTING, "Things begin to move at the edge of {}'s sight.", "hallucinating"),
    8: Row(_LASTING, "The fight drains out of {} all at once."),
    7: Row(_LASTING, "{} goes quiet, and nothing reaches in.", "hollow"),
    6: Row(_LASTING, "To {}, every familiar face now looks like a good copy.", "paranoid"),
    5: Row("chrome.frenzy", "{} snaps and goes for the nearest thing that moves."),
    4: Row(_LOW, "{} shakes too hard to hold anything level.", "shaking"),
    3: Row(_LOW, "This moment burns itself into {} for good.", scar=2),
    2: Row(_LOW, "Something gives way in {} that will never be mended.", scar=5),
    1: Row(_LOW, "{}'s heart stumbles and stops."),
}


def check(t: ChromeTable, names: Iterable[str]) -> None:
    """One Panic Check for each living Operator named, however often they are named."""
    for name in dict.fromkeys(names):
        sheet = t.state.sheets[name]
        if sheet.dead:
            continue
        roll, conviction = t.dice.face(1, 20), sheet.conviction
        held = roll < conviction
        t.emit(
            "chrome.panic",
            f"{name} makes a Panic Check: {roll} against Conviction {conviction}. "
            + ("No effect." if held else "Panic."),
            fiction=f"{name} rides out a wave of terror." if held else ROWS[roll].fiction.format(name),
            roll=Roll(dice=(roll,), total=roll, target=conviction, success=held, actor=name, using="panic"),
        )
        if not held:
            _suffer(t, name, roll)


def save(t: ChromeTable, name: str, using: str, rule: str, purpose: str) -> Grade:
    """A Save that the rules themselves call for, with all that follows from it."""
    grade = rolls.throw(t, name, using, rule=rule, purpose=purpose).grade
    check(t, rolls.pay(t, name, using, grade))
    return grade


def _nearest(t: ChromeTable, name: str) -> str | None:
    near = t.state.company(name)
    return near[(near.index(name) + 1) % len(near)] if len(near) > 1 else None


def _suffer(t: ChromeTable, name: str, roll: int) -> None:
    """Whoever these effects would shake is ignored, since a Panic Check sets off no others."""
    row, sheet = ROWS[roll], t.state.sheets[name]
    if row.condition:
        afflict(t, name, row.condition)
        t.emit(row.rule, f"{name} is {row.condition}: {CONDITIONS[row.condition].text}.", "sheet")
    if row.stress:
        stress(t, name, row.stress, row.rule)
    if row.scar:
        most = max(1, sheet.max_conviction - row.scar)
        t.set_sheet(name, max_conviction=most, conviction=min(most, sheet.conviction))
        t.emit(row.rule, f"{name}'s maximum Conviction falls to {most} for good.", "sheet")
    if row is _OUTBURST and (other := _nearest(t, name)):
        stress(t, other, 1, row.rule)
    elif row is _SEIZURE:
        damage.hurt(t, name, 2, soaks=False)
    elif roll == 8:
        t.set_sheet(name, conviction=0)
        t.emit(row.rule, f"{name}'s Conviction falls to 0.", "sheet")
    elif roll == 5 and sheet.health:
        _frenzy(t, name, row.rule)
    elif roll == 1 and sheet.health:
        t.emit(row.rule, f"{name}'s Health falls to 0.", "sheet")
        damage.drop(t, name)


def _frenzy(t: ChromeTable, name: str, rule: str) -> None:
    state, fight = t.state, t.state.fight
    foe = next(iter(fight.standing()), None) if fight and name in fight.order else None
    ally = None if foe else _nearest(t, name)
    person = None if ally else foe or next(iter(state.present(name)), None)
    victim = state.mission.people[person].name if person else ally
    if victim is None:
        t.emit(rule, f"{name} is in a frenzy, with nobody near to attack.", fiction="The wall takes it.")
        return
    fiction = (f"{name} lunges at {victim} and misses.", f"{name} tears into {victim}.")
    purpose = f" in a frenzy against {victim}"
    grade = rolls.throw(t, name, "combat", rule=rule, purpose=purpose, fiction=fiction).grade
    rolls.pay(t, name, "combat", grade)
    weapon = gear.weapons(state.sheets[name].items)[0]
    if foe and grade.passed:
        damage.hit(t, foe, damage.dealt(t, weapon.damage, grade))
    elif ally and grade.passed:
        damage.hurt(t, ally, damage.dealt(t, weapon.damage, grade))
    elif person and not foe:
        t.set_story(attitudes=put(t.state.story.attitudes, person, "hostile"))
        t.emit(rule, f"{victim} is now hostile.", "sheet")


def on_move(t: ChromeTable) -> None:
    """A paranoid Operator Saves on meeting a squadmate who was somewhere else before this move."""
    before, now = t.state.places, t.state.story.where
    t.set(places=now)
    for name in t.state.living():
        sheet = t.state.sheets[name]
        if sheet.dead or "paranoid" not in sheet.conditions:
            continue
        if any(before.get(other) != before.get(name) for other in t.state.company(name)):
            save(t, name, "fear", _LASTING, " at the reunion")
