"""Who is hidden from whom: observers, the difficulty of sneaking, and all that ends it."""

from collections.abc import Sequence

from rules.base import listed
from rules.games.action import foes
from rules.games.action.report import announce
from rules.games.action.rolling import EDGE, Throw
from rules.games.action.state import ActionState, Play, Trigger, set_foe

VICINITY = 5


def opposition(state: ActionState, name: str, *, unseen: bool = False) -> list[str]:
    """Everyone here who is not on the heroes' side: those the player knows of, or else only the others."""
    fighting = state.fight.foes if state.fight else ()
    return [
        person
        for person in state.present(name, hidden=True)
        if state.unseen(person) == unseen
        and (
            state.foes[person].hits
            if person in fighting
            else state.attitude(person) not in ("friendly", "loyal")
        )
    ]


def observes(state: ActionState, person: str, name: str) -> bool:
    if foes.gap(state, name, person) <= foes.block(state, person).mind:
        return True
    mark = foes.foe(state, person).aimed_at
    return mark in state.company(name) and abs(state.sheets[mark].at - state.sheets[name].at) <= VICINITY


def observers(state: ActionState, names: Sequence[str], *, unseen: bool = False) -> list[str]:
    here = opposition(state, names[0], unseen=unseen)
    return [person for person in here if any(observes(state, person, name) for name in names)]


def recon_of(state: ActionState, person: str) -> int:
    """A person's Recon as a difficulty. Outside counted shots, one who only keeps watch has Recon Defense."""
    stats = foes.block(state, person)
    return stats.recon + EDGE * (stats.watchful and state.fight is None)


def sneak_difficulty(
    state: ActionState, names: Sequence[str], past: str | None = None
) -> tuple[int, str] | None:
    """The difficulty that the scene sets and the reason for it, or None when nobody is there to notice."""
    watching = observers(state, names) + ([past] if past and not state.unseen(past) else [])
    if watching:
        keenest = max(watching, key=lambda person: recon_of(state, person))
        return recon_of(state, keenest), f"{state.name_of(keenest)}'s Recon, the best among the observers"
    if here := opposition(state, names[0]):
        mind = max(foes.block(state, person).mind for person in here)
        return mind, "the best Mind here, as nobody is close or looking"
    return None


def group_penalty(state: ActionState, team: Sequence[str]) -> int:
    if len(team) < 2:
        return 0
    light = sum(not {"scout", "invisibility"}.isdisjoint(state.sheets[name].schticks) for name in team)
    return len(team) - light // 2


def expose(t: Play, name: str, why: str, rule: str = "action.sneak-ends", *, quietly: bool = False) -> None:
    """Ends a hero's cover, if they have any. `why` completes “NAME ...”."""
    if t.state.sheets[name].cover:
        t.set_sheet(name, cover=None)
        drop_triggers(t, name)
        fiction = "" if quietly else f"{name} is out in the open."
        t.emit(rule, f"{name} {why} and is no longer hidden.", "sheet", fiction=fiction)


def drop_triggers(t: Play, name: str) -> None:
    t.set(triggers=tuple(due for due in t.state.triggers if due.hero != name))


def find(t: Play, person: str, name: str) -> None:
    """A foe has found a hidden hero. One who can speak tells the rest; any other knows it alone."""
    cover, finder = t.state.sheets[name].cover, t.state.name_of(person)
    if cover is None:
        return
    if foes.can_tell(t.state, person):
        expose(t, name, f"is found by {finder}", "action.hidden-from")
    elif person not in cover.found_by:
        t.set_sheet(name, cover=cover.but(found_by=(*cover.found_by, person)))
        text = f"{finder} has found {name} but cannot tell anyone, so {name} is still hidden from the rest."
        t.emit(
            "action.hidden-from", text, "sheet", fiction=f"{finder} stares straight at {name}'s hiding place."
        )


def jolt(t: Play, name: str, person: str, difficulty: int) -> None:
    """An attack or stunt has got through to a hero, who will be spotted unless they suppress their reaction."""
    hero = t.state.sheets[name]
    if hero.sneaking and hero.hits:
        due = Trigger(kind="suppress", hero=name, foe=person, difficulty=difficulty)
        t.set(triggers=(*t.state.triggers, due))
    else:
        expose(t, name, "is struck")


def first_to_notice(t: Play, names: Sequence[str]) -> None:
    """After a failed Sneak, rolls for who saw it first. That matters only if some of them cannot tell the rest."""
    watching = observers(t.state, names)
    if len(watching) < 2 or all(foes.can_tell(t.state, person) for person in watching):
        return
    totals = {}
    for person in watching:
        throw = Throw(name=t.state.name_of(person), rating=foes.block(t.state, person).recon).rolled(t.dice)
        announce(t, "action.who-noticed", throw, "recon", None, doing="to notice first")
        totals[throw.name] = throw.total
    told = f"{max(totals, key=totals.__getitem__)} is the first to notice {listed(names)}."
    t.emit("action.who-noticed", told, fiction=told)


def lose_moment(t: Play, name: str) -> None:
    """A hero who closed in from a tail has done something else, so the quarry walks on."""
    cover = t.state.sheets[name].cover
    if cover is None or not cover.closing:
        return
    t.set_sheet(name, cover=cover.but(closing=False, quarry=None))
    if cover.quarry:
        quarry, stride = foes.foe(t.state, cover.quarry), 2 * foes.block(t.state, cover.quarry).move
        set_foe(t, cover.quarry, quarry.but(at=quarry.at + stride))
    told = f"{name} lets the moment pass, and the quarry walks on out of reach."
    t.emit("action.shadow-shift", told, fiction=told)
