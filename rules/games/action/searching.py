"""Finding what is hidden: the heroes' Scan and Examine, traps, and a foe's Scan for the heroes."""

from collections.abc import Callable

from rules.games.action import foes, harm, stealth
from rules.games.action.report import announce
from rules.games.action.rolling import EDGE, Throw
from rules.games.action.state import ActionState, Check, Incoming, Play, Trap, Trigger, set_foe
from rules.story import outcomes


def _area(state: ActionState, check: Check) -> Callable[[int], bool]:
    """Whether a position is in the searched circle, which by default lies just ahead or where a foe vanished."""
    hero = state.sheets[check.actor]
    radius = (hero.attributes["mind"] if check.stunt == "examine" else hero.skills["recon"]) / 2
    vanished = [state.foes[person].at for person in foes.standing(state) if state.foes[person].sneaking]
    centre = check.at if check.at is not None else vanished[0] if vanished else hero.at + radius
    return lambda at: abs(at - centre) <= radius


def findings(state: ActionState, check: Check, total: int) -> tuple[list[str], list[Trap]]:
    """The people and traps that one roll turns up. Examine needs the roll only for carefully built traps."""
    within, close = _area(state, check), check.stunt == "examine"
    people = []
    for person in state.present(check.actor, hidden=True):
        foe = foes.foe(state, person)
        if not (state.unseen(person) or foe.sneaking):
            continue
        if person == check.against and not check.blind:
            found = total >= check.target
        else:
            afar = state.unseen(person) and foes.block(state, person).lurk == "surveillance"
            found = (check.scouting if afar else within(foe.at)) and (
                close or total >= stealth.recon_of(state, person)
            )
        if found:
            people.append(person)
    traps = [
        trap
        for trap in state.traps
        if trap.place == state.story.where[check.actor]
        and within(trap.at)
        and ((close and total >= trap.create) if trap.careful else (close or total >= trap.create))
    ]
    return people, traps


def turn_up(t: Play, check: Check, total: int) -> None:
    people, traps = findings(t.state, check, total)
    rule, name = f"action.{check.stunt}", check.actor
    for person in people:
        t.mark(f"{person}.seen")
        set_foe(t, person, foes.foe(t.state, person).but(sneaking=False))
        told = f"{name} picks out {t.state.name_of(person)}, who was keeping out of sight."
        # A prepared obstacle has its own words for finding the one that it is about.
        t.emit(rule, told, fiction="" if check.obstacle and person == check.against else told)
    for trap in traps:
        t.set(traps=tuple(other for other in t.state.traps if other is not trap))
        told = f"{name} finds a {'carefully built' if trap.careful else 'makeshift'} trap and makes it safe."
        t.emit("action.traps", told, fiction=told)
    if not people and not traps and not check.goal:
        t.emit(rule, f"{name} finds nothing hidden.", fiction=f"{name} looks hard, and nothing shows itself.")


def spring(t: Play, name: str, trap: Trap) -> None:
    t.set(traps=tuple(other for other in t.state.traps if other is not trap))
    t.emit(
        "action.traps", f"{name} sets off a trap.", fiction=f"Something gives under {name}'s foot: a trap."
    )
    harm.hurt(t, name, "serious" if trap.careful else "minor")
    outcomes.tick_first(t)


def walk(t: Play, name: str, to: int) -> None:
    """Puts a hero at another position, setting off any trap on the way."""
    low, high = sorted((t.state.sheets[name].at, to))
    t.set_sheet(name, at=to)
    for trap in t.state.traps:
        if trap.place == t.state.story.where[name] and low <= trap.at <= high and low < high:
            spring(t, name, trap)


def _sought(state: ActionState, stunt: Incoming) -> list[str]:
    """The hidden heroes whom a foe's Scan could find."""
    radius, found = foes.block(state, stunt.foe).recon / 2, []
    for name, hero in state.sheets.items():
        here = hero.hidden_from(stunt.foe) and stunt.foe in state.present(name, hidden=True)
        if here and (foes.gap(state, name, stunt.foe) <= radius if hero.sneaking else stunt.scouting):
            found.append(name)
    return found


def begin_search(t: Play, person: str, name: str, *, scouting: bool = False) -> None:
    """A foe walks toward where they think a hero is and scans, which gives the hidden their Trigger Actions."""
    foe, cover = foes.foe(t.state, person), t.state.sheets[name].cover
    goal = cover.last_seen if cover else t.state.sheets[name].at
    moved = foe.but(at=foes.toward(foe.at, goal, foes.block(t.state, person).move), aimed_at=name)
    set_foe(t, person, moved)
    told = f"{t.state.name_of(person)} comes looking."
    t.emit("action.scan", told, fiction=told)
    stunt, due = Incoming(foe=person, stunt="scan", scouting=scouting), []
    for other in _sought(t.state, stunt):
        hero = t.state.sheets[other]
        if hero.sneaking and abs(hero.at - moved.at) <= 1 < abs(hero.at - foe.at):
            due.append(Trigger(kind="waylay", hero=other, foe=person))
        if not hero.defending:
            due.append(Trigger(kind="defend", hero=other, foe=person))
    t.set(incoming=stunt, triggers=(*t.state.triggers, *due))


def _guard(state: ActionState, name: str) -> int:
    hero = state.sheets[name]
    return hero.skills["recon"] + EDGE * hero.defending


def resolve(t: Play, stunt: Incoming) -> None:
    """Rolls a foe's Scan or Sneak against the heroes' Recon."""
    t.set(incoming=None)
    state, person = t.state, stunt.foe
    if not state.foes[person].hits:
        return
    who = state.name_of(person)
    throw = Throw(name=who, rating=foes.block(state, person).recon)
    if stunt.stunt == "sneak" and state.fight:
        target = max(
            (_guard(state, name) for name in state.fight.heroes if state.sheets[name].hits), default=0
        )
        throw = throw.rolled(t.dice)
        announce(t, "action.sneak", throw, "recon", target, doing="to sneak")
        if throw.total >= target:
            set_foe(t, person, state.foes[person].but(sneaking=True))
            text = f"{who} is hidden, and cannot be attacked until found by a Scan."
            t.emit("action.hidden", text, "sheet", fiction=f"{who} steps sideways into the dark and is gone.")
        return
    sought = _sought(state, stunt)
    if sought:
        throw = throw.rolled(t.dice)
        announce(
            t, "action.scan", throw, "recon", min(_guard(state, name) for name in sought), doing="to scan"
        )
    found = [name for name in sought if throw.total >= _guard(state, name)]
    for name in found:
        stealth.find(t, person, name)
    if not found:
        t.emit(
            "action.scan", f"{who} finds nobody.", fiction=f"{who} peers about, and looks in the wrong place."
        )
