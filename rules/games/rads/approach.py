"""Approach tests, from the first roll to the final result."""

from math import prod

from rules.base import RISKS
from rules.events import Roll
from rules.games.rads import care, cover, effects, energy
from rules.games.rads.odds import arithmetic, chance, worth
from rules.games.rads.state import ApproachTest, Bonus, Edge, RadsState, Result, T, Try
from rules.games.rads.tables import LEAD_COST, REROLL_COST, title
from rules.story import outcomes

EXPERIENCE: Bonus = ("experience", 1)
COVER: Bonus = ("cover", 2)
HELP = 2
LED = 4
BOTCH = 3


def _edges(state: RadsState, call: ApproachTest, name: str) -> list[Edge]:
    return [
        edge
        for edge in state.sheets[name].edges
        if (call.goal or edge.source == "predict")
        and edge.against in (None, call.against)
        and edge.obstacle in (None, call.obstacle)
    ]


def bonuses(state: RadsState, call: ApproachTest, name: str) -> tuple[Bonus, ...]:
    """All that the character adds to this test, but for negative Energy, which is counted as the dice fall."""
    sheet = state.sheets[name]
    found = [EXPERIENCE] if sheet.day_job in call.jobs else []
    if call.cover and name == call.actor and not cover.blown(state, name, call.against):
        found.append(COVER)
    if cover.obstructs(state, call.against, name):
        found.append(("obstructed", -2))
    if sheet.gripped and call.purpose != "resist":
        found.append((f"under {title(sheet.gripped)}", -2))
    if sheet.edges:
        found += [(title(edge.source), edge.bonus) for edge in _edges(state, call, name)]
    if state.effects:
        if effects.warded(state, name, "sanctify"):
            found.append(("Sanctify", 1))
        if call.forced and effects.warded(state, name, "alarm"):
            found.append(("Alarm", 2))
        found += [(title(e.power), 2) for e in state.effects.values() if call.against in e.people][:1]
    return tuple(found)


def others(state: RadsState, call: ApproachTest) -> list[str]:
    """Who rolls besides the character who was called on."""
    company = [name for name in state.company(call.actor) if name != call.actor] if call.group else []
    return [call.helper] if call.helper else company


def target_of(call: ApproachTest) -> int:
    return call.target - HELP if call.helper else call.target


def odds_of(state: RadsState, attempt: Try) -> float:
    sheet = state.sheets[attempt.name]
    return chance(sheet.sides(attempt.using), attempt.target - worth(attempt.bonuses) - sheet.penalty)


def ready(state: RadsState, call: ApproachTest, name: str, target: int) -> Try:
    return Try(name=name, using=call.using, target=target, bonuses=bonuses(state, call, name))


def odds(state: RadsState, call: ApproachTest) -> float:
    """The chance that everyone who rolls succeeds, before any reroll."""
    target = target_of(call)
    rest = [ready(state, call, name, target - LED * call.lead) for name in others(state, call)]
    return prod(odds_of(state, attempt) for attempt in (ready(state, call, call.actor, target), *rest))


def throw(t: T, attempt: Try, rule: str) -> Try:
    sheet = t.state.sheets[attempt.name]
    dice = t.dice.roll(2, sheet.sides(attempt.using))
    added = (*attempt.bonuses, ("negative Energy", sheet.penalty))
    total = sum(dice) + worth(added)
    passed = total >= attempt.target
    verb = "rerolls" if attempt.rerolled else "tests"
    text = f"{attempt.name} {verb} {attempt.using}: {arithmetic(dice, added)} against {attempt.target}."
    roll = Roll(
        dice=dice, total=total, target=attempt.target, success=passed, actor=attempt.name, using=attempt.using
    )
    t.emit(rule, f"{text} {'Success' if passed else 'Failure'}.", roll=roll)
    return attempt.but(total=total)


def first_throw(t: T, call: ApproachTest, name: str, target: int, rule: str) -> Try:
    attempt = ready(t.state, call, name, target)
    if t.state.sheets[name].edges:
        spent = _edges(t.state, call, name)
        t.set_sheet(name, edges=tuple(edge for edge in t.state.sheets[name].edges if edge not in spent))
    return throw(t, attempt, rule)


def rule_of(call: ApproachTest) -> str:
    if call.purpose != "test":
        return f"rads.{call.purpose}"
    return "rads.together" if call.helper else "rads.lead" if call.group else "rads.approach-test"


def begin(t: T, call: ApproachTest) -> None:
    rule, rest, target = rule_of(call), others(t.state, call), target_of(call)
    if call.lead:
        energy.spend(t, call.actor, LEAD_COST, "Leading the cell", rule)
    now, waiting = ([], rest) if call.lead else (rest, [])
    tries = tuple(first_throw(t, call, name, target, rule) for name in (call.actor, *now))
    if COVER in tries[0].bonuses and not all(attempt.passed for attempt in tries):
        t.emit("rads.cover", f"{call.actor} is using their cover; a final failure will raise suspicion.")
    if cover.obstructs(t.state, call.against, call.actor) and call.against:
        told = (
            f"{t.state.name_of(call.against)} does not trust {call.actor}, and makes it as hard as possible."
        )
        t.emit("rads.obstruction", told, fiction=told)
    review(t, Result(call=call, tries=tries, waiting=tuple(waiting)))


def may_reroll(state: RadsState, attempt: Try) -> bool:
    spent = attempt.passed or attempt.rerolled or attempt.final
    return not spent and state.sheets[attempt.name].energy >= REROLL_COST


def may_claim(state: RadsState, call: ApproachTest, attempt: Try) -> bool:
    """Whether experience is worth offering: it bears on the action, and would turn the result."""
    sheet = state.sheets[attempt.name]
    near = attempt.total + 1 == attempt.target and EXPERIENCE not in attempt.bonuses
    return near and sheet.day_job in call.related and not sheet.dead and not attempt.final


def may_save_cover(state: RadsState, result: Result) -> bool:
    sheet = state.sheets[result.call.actor]
    at_risk = COVER in result.tries[0].bonuses and not sheet.dead
    return at_risk and sheet.day_job == "performer" and "no-autographs" not in sheet.used


def review(t: T, result: Result) -> None:
    """Leaves the result open if the player could still change something, and otherwise makes it final."""
    state, call = t.state, result.call
    hope = [may_reroll(state, a) or may_claim(state, call, a) for a in result.tries if not a.passed]
    if hope and ((any(hope) if call.group else all(hope)) or may_save_cover(state, result)):
        t.set(result=result)
    else:
        close(t, result)


def close(t: T, result: Result) -> None:
    call = result.call
    t.set(result=None)
    if result.waiting:
        return _follow(t, result)
    passed = all(attempt.passed for attempt in result.tries)
    if call.purpose != "test":
        return care.conclude(t, call, passed)
    slow = False
    if not passed:
        call, slow = _worsen(t, call, result)
        if COVER in result.tries[0].bonuses:
            cover.arouse(t, call.actor, cover.observers(t.state, call.actor))
    sufferers = [a.name for a in result.tries if not (call.group and a.passed)]
    return outcomes.settle(t, call, passed, sufferers=sufferers, slow=slow)


def _follow(t: T, result: Result) -> None:
    call, leader = result.call, result.tries[0]
    target = call.target - LED * leader.passed
    fiction = f"{leader.name} shows the others the way." if leader.passed else "The others are on their own."
    t.emit("rads.lead", f"The others roll against {target}.", fiction=fiction)
    living = [name for name in result.waiting if not t.state.sheets[name].dead]
    tries = [first_throw(t, call, name, target, "rads.lead") for name in living]
    review(t, Result(call=call, tries=(leader.but(final=True), *tries)))


def _worsen(t: T, call: ApproachTest, result: Result) -> tuple[ApproachTest, bool]:
    """The call as a botched reroll leaves it, and whether that costs time."""
    if not call.goal or not any(a.rerolled and a.target - a.total >= BOTCH for a in result.tries):
        return call, False
    fiction = "The second try only makes it worse."
    if call.risk in ("minor", "serious"):
        risk = RISKS[RISKS.index(call.risk) + 1]
        t.emit("rads.worse", f"The reroll missed by {BOTCH} or more, so the harm is {risk}.", fiction=fiction)
        return call.but(risk=risk), False
    t.emit("rads.worse", f"The reroll missed by {BOTCH} or more, which costs time.", fiction=fiction)
    return call, True
