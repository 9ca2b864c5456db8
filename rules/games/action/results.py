"""What a hero's roll brings once it is final."""

from rules.base import listed
from rules.games.action import fight, foes, harm, searching, stealth, surveillance, tactics
from rules.games.action.state import LINKED, ActionState, Play, Result
from rules.story import outcomes

_HIDDEN = (
    "No eye follows {who} into cover.",
    "A patch of shadow closes over {who}.",
    "There is no sign of {who}.",
)
_SPOTTED = ("A scuffed heel gives {who} away.", "The light catches {who} halfway to cover.")


def succeeded(state: ActionState, result: Result) -> bool:
    if result.check.blind:
        return any(searching.findings(state, result.check, result.best.total))
    return result.outcome >= 0


def conclude(t: Play, result: Result) -> None:
    check, success = result.check, succeeded(t.state, result)
    t.set(result=None)
    t.actor = check.actor
    match check.stunt:
        case "sneak":
            _sneak(t, result, success)
        case "shadow":
            _shadow(t, result, success)
        case "scan" | "examine":
            searching.turn_up(t, check, result.best.total)
        case "surveillance":
            surveillance.conclude(t, result)
        case "suppress":
            told = f"{check.actor} {'makes no sound and stays hidden' if success else 'cries out and is spotted'}."
            t.emit("action.suppress", told, "sheet", fiction=told)
            if not success:
                stealth.drop_triggers(t, check.actor)
        case "attack" | "interaction":
            _blow(t, result, success)
        case "flee":
            told = f"{check.actor} {'finds a way out for everyone' if success else 'is cut off'}."
            t.emit("action.fleeing", told, fiction=told)
    if boxcars := result.best.boxcars and not check.blind:
        _boxcars(t, result, success)
    # Outside a fight a fumble costs time. Surveillance has fumbles of its own.
    slow = boxcars and not (success or t.state.fight) and bool(check.goal) and check.stunt != "surveillance"
    if check.stunt == "flee" and success:
        fight.end(t, won=False)
    outcomes.settle(t, check, success, sufferers=check.rollers, slow=slow)
    fight.advance(t)


def _sneak(t: Play, result: Result, success: bool) -> None:
    check, who = result.check, listed(result.check.rollers)
    verb = "are" if check.team else "is"
    fiction = "" if check.goal else t.vary(*(_HIDDEN if success else _SPOTTED)).format(who=who)
    if check.team:
        t.emit(
            "action.group-stealth",
            f"The best roll, {result.best.name}'s {result.best.total}, counts for all.",
        )
    if not success:
        t.emit("action.sneak", f"{who} {verb} spotted.", "sheet", fiction=fiction)
        return stealth.first_to_notice(t, check.rollers)
    rule, note = (
        ("action.hiding", ", at −3 on checks while it lasts") if check.hiding else ("action.hidden", "")
    )
    t.emit(rule, f"{who} {verb} hidden{note}.", "sheet", fiction=fiction)


def _shadow(t: Play, result: Result, success: bool) -> None:
    check, hero = result.check, t.state.sheets[result.check.actor]
    known = check.against and not t.state.unseen(check.against)
    quarry = t.state.name_of(check.against) if check.against and known else "the quarry"
    if check.relieves:
        t.emit("action.shadow-team", f"{check.actor} takes over the tail from {check.relieves}.")
    if not success and check.against and check.against not in hero.known_to:
        t.set_sheet(check.actor, known_to=(*hero.known_to, check.against))
    told = f"{check.actor} {f'stays on {quarry}, unseen' if success else f'is spotted, and {quarry} knows the face'}."
    t.emit("action.shadow", told, "sheet", fiction="" if check.goal else told)


def _blow(t: Play, result: Result, success: bool) -> None:
    check, person = result.check, result.check.against
    assert person
    name, whom = check.actor, t.state.name_of(person)
    if check.stunt == "attack" and success:
        harm.strike_foe(t, name, person, check.using, result.outcome)
    elif check.stunt == "attack":
        t.emit(
            "action.attack",
            f"{name} misses.",
            fiction=t.vary(*tactics.MISSED[check.using]).format(who=name, whom=whom),
        )
    elif success:
        t.set_sheet(name, advantage=tuple(dict.fromkeys((*t.state.sheets[name].advantage, person))))
        fiction = f"{whom} falls for it, and leaves {name} an opening."
        t.emit("action.advantage", f"{name} has Advantage against {whom}.", "sheet", fiction=fiction)
        if result.outcome >= foes.block(t.state, person).rating(LINKED[check.using]):
            harm.set_back_foe(t, person)
    else:
        t.emit(
            "action.stunts", f"{name}'s stunt fails.", fiction=f"{whom} is not thrown by {name} for a moment."
        )


def _boxcars(t: Play, result: Result, success: bool) -> None:
    check, name = result.check, result.best.name
    hero = t.state.sheets[name]
    if not success:
        t.emit(
            "action.boxcars",
            f"Boxcars on a failure: {name} fumbles.",
            fiction="It could hardly have gone worse.",
        )
        if t.state.fight:
            harm.set_back_hero(t, name)
    elif check.against and check.against in foes.standing(t.state):
        t.emit("action.boxcars", "Boxcars on a success: the opponent suffers a Setback.")
        harm.set_back_foe(t, check.against)
    else:
        t.set_sheet(name, fortune=min(hero.max_fortune, hero.fortune + 1))
        gift = "regains 1 Fortune" if hero.fortune < hero.max_fortune else "makes it look easy"
        t.emit("action.boxcars", f"Boxcars on a success: {name} {gift}.", fiction=f"Luck runs {name}'s way.")
