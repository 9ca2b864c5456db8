"""A hero's check, from its modifiers to the roll, and the Fortune that may change it.

Cover follows the latest roll at once, so a sheet is true while a reroll is on offer. All else waits.
"""

from math import prod

from rules.base import listed
from rules.games.action import foes, gear, harm, results, stealth, surveillance
from rules.games.action.report import announce
from rules.games.action.rolling import EDGE, Manner, Modifier, Throw
from rules.games.action.state import ActionState, Check, Cover, Play, Result

RULES = {"check": "action.roll", "interaction": "action.stunts", "flee": "action.fleeing"}
_DOING = {
    "sneak": "to sneak",
    "shadow": "to shadow",
    "scan": "to scan",
    "examine": "to examine",
    "surveillance": "for Surveillance",
    "suppress": "to suppress a reaction",
    "flee": "to get away",
}
_AT_OTHERS = ("melee", "shoot", "impress", "charm")
_PERCEPTION = ("scan", "examine", "surveillance")


def rule_of(check: Check) -> str:
    return "action.group-stealth" if check.team else RULES.get(check.stunt, f"action.{check.stunt}")


def secret(state: ActionState, check: Check) -> bool:
    """Whether an undiscovered person sets the target, which is then kept from the player.

    A missing target is itself a sign, so this holds only where the roll already says that someone is there.
    """
    evident = check.stunt in ("shadow", "surveillance") or (check.forced and check.stunt not in _PERCEPTION)
    return evident and state.unseen(check.against)


def affects_others(check: Check) -> bool:
    if check.stunt == "check":
        return check.using in _AT_OTHERS or (
            check.against is not None and check.using not in ("know", "dodge")
        )
    return check.stunt in ("attack", "interaction")


def _at_quarry(check: Check, cover: Cover) -> bool:
    return check.against == cover.quarry if check.against else affects_others(check)


def _modifiers(state: ActionState, check: Check, name: str) -> tuple[Modifier, ...]:
    hero = state.sheets[name]
    if check.stunt in ("sneak", "shadow"):
        penalty = stealth.group_penalty(state, check.team)
        return (("group", -penalty),) if penalty else ()
    found: list[Modifier] = []
    cover, edge = hero.cover, affects_others(check) and check.against in hero.advantage
    if cover and cover.mode == "hiding":
        found.append(("hiding", -EDGE))
    elif cover and cover.mode == "shadowing" and _at_quarry(check, cover):
        found.append(("shadowing", -EDGE))
    return (*found, ("Advantage", EDGE)) if edge or _exploits(state, check) else tuple(found)


def _exploits(state: ActionState, check: Check) -> bool:
    """Whether sneaking gives the check Advantage."""
    hero = state.sheets[check.actor]
    if not hero.cover or hero.cover.mode != "sneaking":
        return False
    unaware = hero.hidden_from(check.against) or state.unseen(check.against)
    return unaware and (affects_others(check) or check.using == "dodge")


def _surer(manner: Manner) -> Manner:
    """Being Confident and being Stymied cancel out."""
    return "standard" if manner == "stymied" else "confident"


def throws_for(state: ActionState, check: Check) -> list[Throw]:
    """Each roller's throw, not yet rolled."""
    found = []
    for name in check.rollers:
        hero, manner = state.sheets[name], check.manner
        keen = check.stunt in ("scan", "surveillance") and "observant" in hero.schticks
        if keen or check.hiding or check.relieves:
            manner = _surer(manner)
        modifiers = _modifiers(state, check, name)
        found.append(Throw(name=name, rating=hero.skills[check.using], modifiers=modifiers, manner=manner))
    return found


def odds(state: ActionState, check: Check) -> float:
    return float(1 - prod(1 - throw.odds(check.target) for throw in throws_for(state, check)))


def cover_for(state: ActionState, check: Check, name: str) -> Cover | None:
    """What a success leaves the hero with, for the stunts that decide it."""
    hero = state.sheets[name]
    match check.stunt:
        case "sneak":
            # Foes who never saw the hero move still think of the old place.
            last_seen = hero.cover.last_seen if hero.cover else hero.at
            return Cover(mode="hiding" if check.hiding else "sneaking", last_seen=last_seen)
        case "shadow":
            return Cover(mode="shadowing", quarry=check.against, last_seen=hero.at)
        case "surveillance":
            return Cover(mode="watching", quarry=check.against, last_seen=hero.at)
    return hero.cover if check.stunt == "suppress" else None


def roll(t: Play, check: Check) -> None:
    throws = throws_for(t.state, check)
    covers = {name: cover for name in check.rollers if (cover := cover_for(t.state, check, name))}
    rolled = tuple(throw.rolled(t.dice) for throw in throws)
    result = Result(check=check, throws=rolled, covers=covers)
    for throw in rolled:
        _announce(t, result, throw, rule_of(check))
    _commit(t, check)
    _stand(t, result)


def _commit(t: Play, check: Check) -> None:
    """What making the attempt costs, however it turns out."""
    name, hero = check.actor, t.state.sheets[check.actor]
    if affects_others(check) and check.against in hero.advantage and not _exploits(t.state, check):
        t.set_sheet(name, advantage=tuple(person for person in hero.advantage if person != check.against))
    if check.stunt == "suppress":
        return
    for roller in check.rollers:
        if t.state.sheets[roller].defending and t.state.fight is None:
            t.set_sheet(roller, defending=False)
            t.emit("action.recon-defense", f"{roller} stops playing defensive in order to act.", "sheet")
    if check.relieves:
        t.set_sheet(check.relieves, cover=None)
    if hero.cover is None:
        return
    if hero.cover.closing and not _at_quarry(check, hero.cover):
        stealth.lose_moment(t, name)
    if affects_others(check):
        stealth.expose(t, name, "acts on someone else", quietly=True)
    elif check.using in ("maneuver", "ride") and hero.cover.mode != "shadowing":
        stealth.expose(t, name, "moves", quietly=True)
    elif check.stunt not in (*_PERCEPTION, "sneak", "shadow"):
        t.emit("action.staying-hidden", f"{name} keeps still and stays hidden.")


def _announce(t: Play, result: Result, throw: Throw, rule: str) -> None:
    check, state = result.check, t.state
    doing = _DOING.get(check.stunt, "")
    if not doing and check.against and not state.unseen(check.against):
        doing = f"{'at' if check.using in ('melee', 'shoot') else 'versus'} {state.name_of(check.against)}"
    target = None if check.blind or secret(state, check) else check.target
    announce(t, rule, throw, check.using, target, doing=doing, success=results.succeeded(state, result))


def reroll(t: Play, result: Result, name: str) -> None:
    hero = t.state.sheets[name]
    t.set_sheet(name, fortune=hero.fortune - 1)
    old = next(throw for throw in result.throws if throw.name == name)
    new = old.but(manner=_surer(old.manner)).rolled(t.dice)
    result = result.but(throws=tuple(new if throw is old else throw for throw in result.throws))
    _announce(t, result, new, "action.fortune")
    t.emit("action.fortune", f"{name} spends 1 Fortune and has {hero.fortune - 1} left.", "sheet")
    _stand(t, result)


def lucky(state: ActionState, result: Result) -> list[str]:
    """The rollers who could spend Fortune on it."""
    return [name for name in result.check.rollers if state.sheets[name].fortune]


def _stand(t: Play, result: Result) -> None:
    check, success = result.check, results.succeeded(t.state, result)
    hidden = success
    if check.stunt == "surveillance":
        hidden = surveillance.tier(t.state, result) not in ("noticed", "found")
    if hidden and check.stunt == "sneak" and any(t.state.sheets[name].cover for name in check.rollers):
        t.emit("action.resneak", f"Foes have only a vague idea that {listed(check.rollers)} may be near.")
    for name, cover in result.covers.items():
        if hidden and check.stunt in ("sneak", "shadow"):
            # Someone whom the player has not found is left out of the difficulty, but may see all the same.
            lurkers = stealth.observers(t.state, check.rollers, unseen=True)
            cover = cover.but(
                found_by=tuple(p for p in lurkers if stealth.recon_of(t.state, p) > result.best.total)
            )
        t.set_sheet(name, cover=cover if hidden else None)
    if lucky(t.state, result) and not (success and _enough(t.state, result)):
        t.set(result=result)
    else:
        results.conclude(t, result)


def _enough(state: ActionState, result: Result) -> bool:
    """Whether a success did all that it set out to, so that there is no point in offering Fortune."""
    check = result.check
    if check.stunt == "attack" and check.against:
        dealt = gear.damage(state.sheets[check.actor], check.using) + result.outcome
        return harm.hits_from(dealt, foes.block(state, check.against).toughness) > 0
    return check.stunt != "surveillance" or surveillance.tier(state, result) == "clear"
