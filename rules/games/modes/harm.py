"""Hits: stress boxes, consequences, being taken out, and recovery."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rules.base import Risk, listed, put
from rules.games.modes import aspects
from rules.games.modes.ladder import counted
from rules.games.modes.sheet import SEVERITIES, Character, Consequence, Severity
from rules.games.modes.skills import Track
from rules.games.modes.state import Hit, ModesTable
from rules.story import outcomes

SHIFTS: dict[Risk, int] = {"none": 0, "minor": 2, "serious": 4, "severe": 6}
_WOUNDS: dict[Track, dict[Severity, tuple[str, ...]]] = {
    "physical": {
        "mild": ("Bruised Ribs", "Split Lip", "Twisted Ankle"),
        "moderate": ("Deep Gash", "Wrenched Shoulder", "Ringing Skull"),
        "severe": ("Broken Arm", "Shattered Knee", "Cracked Spine"),
    },
    "mental": {
        "mild": ("Frayed Temper", "Shaking Hands", "Stung Pride"),
        "moderate": ("Gnawing Doubt", "Bad Case of Nerves", "Burning Shame"),
        "severe": ("Broken Nerve", "Waking Nightmares", "Crisis of Faith"),
    },
}
_GRAZES: dict[Track, tuple[str, ...]] = {
    "physical": ("{} is knocked breathless, but stays upright.", "{} takes a hard knock and shakes it off."),
    "mental": ("{} flinches, and holds steady.", "It gets under {}'s skin."),
}


class Soak(NamedTuple):
    """One way to absorb a hit: a box (0 for none), and the values of consequence slots."""

    box: int
    slots: tuple[int, ...]


@cache
def soaks(shifts: int, boxes: tuple[int, ...], slots: tuple[int, ...]) -> tuple[Soak, ...]:
    """Every way to absorb a hit that wastes no consequence and no bigger box, the lightest first."""
    found: list[Soak] = []
    for taken in sorted((c for n in range(len(slots) + 1) for c in combinations(slots, n)), key=sum):
        box = next((box for box in (0, *boxes) if box + sum(taken) >= shifts), None)
        if box is not None and not any(set(s.slots) <= set(taken) and s.box <= box for s in found):
            found.append(Soak(box, taken))
    return tuple(found)


def open_slots(sheet: Character) -> tuple[int, ...]:
    return tuple(value for severity, value in SEVERITIES.items() if severity not in sheet.consequences)


def severities(slots: Sequence[int]) -> tuple[Severity, ...]:
    return tuple(severity for severity, value in SEVERITIES.items() if value in slots)


def ways(sheet: Character, hit: Hit) -> tuple[Soak, ...]:
    return soaks(hit.shifts, tuple(sheet.free_boxes(hit.track)), open_slots(sheet))


def worded(soak: Soak) -> str:
    box = [f"stress box {soak.box}"] if soak.box else []
    return listed([*box, *(f"a {severity} consequence" for severity in severities(soak.slots))])


def strike(t: ModesTable, name: str, shifts: int, track: Track) -> None:
    t.set(hits=(*t.state.hits, Hit(name=name, shifts=shifts, track=track)))
    drain(t)


def drain(t: ModesTable) -> None:
    """Settles waiting hits until one needs the player: they alone choose to take a consequence."""
    while t.state.hits:
        hit = t.state.hits[0]
        options = ways(t.state.sheets[hit.name], hit)
        if options and options[0].slots:
            return
        settle(t, options[0] if options else None)


def settle(t: ModesTable, soak: Soak | None) -> None:
    """Absorbs the first waiting hit, or with no `soak` lets it take the character out."""
    hit = t.state.hits[0]
    t.set(hits=t.state.hits[1:])
    if soak is None:
        return _take_out(t, hit)
    if soak.box:
        t.set_sheet(hit.name, marked=(*t.state.sheets[hit.name].marked, (hit.track, soak.box)))
        t.emit(
            "modes.stress",
            f"{hit.name} marks {hit.track} stress box {soak.box} against a hit of {counted(hit.shifts, 'shift')}.",
            "sheet",
            fiction="" if soak.slots else _GRAZES[hit.track][soak.box % 2].format(hit.name),
        )
    for severity in severities(soak.slots):
        wound(t, hit.name, severity, hit.track)


def wound(t: ModesTable, name: str, severity: Severity, track: Track) -> None:
    names = _WOUNDS[track][severity]
    title = names[(t.dice.draws + list(t.state.sheets).index(name)) % len(names)]
    held = t.state.sheets[name].consequences
    t.set_sheet(name, consequences=put(held, severity, Consequence(name=title, track=track)))
    aspects.place(t, name, f"{name}'s {title}", against=1, boost=True)
    if conflict := t.state.conflict:
        t.set(conflict=conflict.but(suffered=(*conflict.suffered, name)))
    t.emit(
        "modes.consequences",
        f"{name} takes a {severity} consequence, “{title}”. The GM gets one free invoke of it.",
        "sheet",
        fiction=f"It leaves a mark on {name}: {title.lower()}.",
    )


def _take_out(t: ModesTable, hit: Hit) -> None:
    name, conflict = hit.name, t.state.conflict
    fiction = (
        f"{name} goes down, and stays down." if hit.track == "physical" else f"{name}'s nerve gives way."
    )
    text = f"{name} does not absorb a hit of {counted(hit.shifts, 'shift')}, and is taken out."
    t.emit("modes.taken-out", text, "sheet", fiction=fiction)
    if conflict:
        standing = tuple(other for other in conflict.standing if other != name)
        t.set(conflict=conflict.but(standing=standing, beaten=(*conflict.beaten, name)))
    else:
        come_round(t, [name])


def come_round(t: ModesTable, names: Sequence[str]) -> None:
    for name in names:
        t.set_sheet(name, marked=())
    who = listed(names)
    fiction = f"It is a long while before {who} can go on."
    t.emit("modes.taken-out", f"{who} can act again, but time has been lost.", fiction=fiction)
    outcomes.tick_first(t)


def clear_stress(t: ModesTable, names: Sequence[str]) -> None:
    if marked := [name for name in names if t.state.sheets[name].marked]:
        for name in marked:
            t.set_sheet(name, marked=())
        t.emit("modes.recovery", f"Stress clears for {listed(marked)}.", "sheet")


def heal(t: ModesTable, name: str, healed: Sequence[Severity]) -> None:
    held = t.state.sheets[name].consequences
    if gone := [held[severity].name for severity in healed if severity in held]:
        t.set_sheet(name, consequences={s: c for s, c in held.items() if s not in healed})
        t.emit(
            "modes.recovery",
            f"{name} recovers from {listed(gone)}.",
            "sheet",
            fiction=f"{name} is on the mend.",
        )
