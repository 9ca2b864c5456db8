"""Aspects in play, boosts, and who can invoke what."""

from rules.games.modes.ladder import counted
from rules.games.modes.skills import overlap, plain
from rules.games.modes.state import Aspect, ModesCall, ModesState, ModesTable


def around(state: ModesState, name: str) -> list[Aspect]:
    """The aspects in play where the character is."""
    here = state.story.where[name]
    return [aspect for aspect in state.aspects if aspect.place in (here, None)]


def named(state: ModesState, name: str, aspect: str) -> Aspect | None:
    return next((a for a in around(state, name) if plain(a.name) == plain(aspect)), None)


def replace(t: ModesTable, old: Aspect, new: Aspect) -> None:
    spent = (new.boost or new.place is None) and not (new.free or new.against)
    t.set(aspects=tuple(new if a is old else a for a in t.state.aspects if not (spent and a is old)))


def place(
    t: ModesTable, near: str, name: str, *, free: int = 0, against: int = 0, boost: bool = False
) -> None:
    """Puts an aspect where the character `near` is, or adds invokes to the one of that name."""
    if old := named(t.state, near, name):
        lasting = old.boost and boost
        replace(t, old, old.but(free=old.free + free, against=old.against + against, boost=lasting))
    else:
        here, on = t.state.story.where[near], near if against else None
        new = Aspect(name=name, place=here, free=free, against=against, on=on, boost=boost)
        t.set(aspects=(*t.state.aspects, new))


def boost(t: ModesTable, name: str, title: str = "Momentum") -> None:
    place(t, name, title, free=1, boost=True)
    t.emit("modes.boosts", f"{name} gains a boost, “{title}”: one free invoke this scene.", "sheet")


def foe_boost(t: ModesTable, name: str) -> None:
    place(t, name, f"{name} Wrong-Footed", against=1, boost=True)
    t.emit("modes.boosts", f"The opposition gains a boost against {name}.", "sheet")


def hindrance(state: ModesState, name: str) -> Aspect | None:
    """An aspect that the GM can invoke against the character for nothing."""
    return next((a for a in around(state, name) if a.against and a.on in (name, None)), None)


def invocable(state: ModesState, payer: str, call: ModesCall) -> dict[str, bool]:
    """What the character can invoke on this roll, and whether it is free. Free ones come first."""
    sheet, here = state.sheets[payer], around(state, payer)
    found = {aspect.name: True for aspect in here if aspect.free}
    if sheet.fate:
        scene = (a.name for a in here if not a.boost and not a.on)
        for name in (*sheet.own_aspects(), *scene):
            if name not in call.paid:
                found.setdefault(name, False)
    return found


def by_fit(options: dict[str, bool], call: ModesCall) -> list[str]:
    """Free invokes, then the aspects that share most words with the task."""
    task = f"{call.goal} {call.why} {call.skill}"
    return sorted(options, key=lambda name: (not options[name], -overlap(name, task)))


def pay(t: ModesTable, name: str, points: int) -> str:
    """Changes a character's fate points, and words what is left."""
    left = t.state.sheets[name].fate + points
    t.set_sheet(name, fate=left)
    return f"{name} has {counted(left, 'fate point')}."
