"""Stat Checks and Saves, and what they cost.

Whatever can set off Panic returns the names of those who must check, and leaves the checks to its caller.
That is how Stress lands first, nobody checks twice for one blow, and Panic sets off no more Panic.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rules.base import percent
from rules.events import Roll
from rules.games.chrome import gear, odds
from rules.games.chrome.conviction import hearten, stress
from rules.games.chrome.odds import Grade
from rules.games.chrome.sheet import CONDITIONS, STATS, ChromeTable, Operator, relieve

Reasons = Sequence[tuple[int, str]]
EDGE_WORDS = {1: " with Advantage", 0: "", -1: " with Disadvantage"}
BRACED = 10


class Result(NamedTuple):
    grade: Grade
    margin: int


def title(using: str) -> str:
    return f"{using.title()} {'Check' if using in STATS else 'Save'}"


def score(sheet: Operator, using: str) -> int:
    return sheet.scores[using] + sum(BRACED for c in sheet.conditions if using in CONDITIONS[c].raises)


def reasons(sheet: Operator, using: str, given: Reasons = ()) -> list[tuple[int, str]]:
    """Every source of Advantage (1) and Disadvantage (-1) on this roll."""
    found = list(given)
    for name in sheet.conditions:
        if using in CONDITIONS[name].helps:
            found.append((1, name))
        if using in CONDITIONS[name].hinders:
            found.append((-1, name))
    if using == "speed" and gear.soak(sheet.items) == gear.COMBAT_ARMOUR:
        found.append((-1, "combat armour"))
    return found


def edge(sources: Reasons) -> int:
    return sum({sign for sign, _ in sources})


def chance(sheet: Operator, using: str, given: Reasons = ()) -> str:
    return percent(odds.at_least(Grade.SUCCESS, score(sheet, using), edge(reasons(sheet, using, given))))


def throw(
    t: ChromeTable,
    name: str,
    using: str,
    *,
    rule: str = "",
    target: int | None = None,
    given: Reasons = (),
    purpose: str = "",
    fiction: tuple[str, str] = ("", ""),
) -> Result:
    """Rolls and reports the d100, with no consequences. `fiction` words a failure, then a success."""
    sheet = t.state.sheets[name]
    target = score(sheet, using) if target is None else target
    sources = reasons(sheet, using, given)
    lean = edge(sources)
    dice = tuple(t.dice.face(0, 99) for _ in range(2 if lean else 1))
    kept = odds.keep(dice, target, lean) if lean else dice[0]
    grade = odds.grade(kept, target)
    shown = f"{dice[0]:02} and {dice[1]:02}, keeping {kept:02}," if lean else f"{kept:02}"
    prime = " (Prime)" if using == sheet.prime and rule != "chrome.rest" else ""
    what = f"{'an' if using == 'intellect' else 'a'} {title(using)}{prime}{purpose}{EDGE_WORDS[lean]}"
    t.emit(
        rule or ("chrome.check" if using in STATS else "chrome.save"),
        f"{name} makes {what}: {shown} against {target}. {grade.words}.",
        fiction=fiction[grade.passed],
        roll=Roll(dice=dice, total=kept, target=target, success=grade.passed, actor=name, using=using),
    )
    if sources and not lean:
        t.emit("chrome.advantage", "Advantage and Disadvantage cancel, so one d100 was rolled.")
    for held in sheet.conditions:
        condition = CONDITIONS[held]
        if condition.span == "roll" and using in condition.helps + condition.raises:
            relieve(t, name, held)
    if t.state.critical:
        t.set(critical=None)
    return Result(grade, target - kept)


def pay(t: ChromeTable, name: str, using: str, grade: Grade, *, horror: bool = False) -> list[str]:
    """The Stress or Conviction that a result brings. Returns who must make a Panic Check, in order."""
    prime = using == t.state.sheets[name].prime
    kind = "check" if using in STATS else "prime" if prime else "save"
    if grade is Grade.CRITICAL_SUCCESS:
        hearten(t, name, 2, f"chrome.{kind}-critical-success")
    elif grade is Grade.SUCCESS and prime:
        hearten(t, name, 1, "chrome.prime-success")
    if grade.passed:
        return []
    critical = grade is Grade.CRITICAL_FAILURE
    rule = f"chrome.{kind}-{'critical-' * critical}failure"
    if kind == "check":
        stress(t, name, 2 if critical else 1, rule)
        return []
    cost = 3 if critical else 1
    stress(t, name, cost + 2 * horror, "chrome.horror" if horror else rule)
    shaken = [name] if critical or horror else []
    if prime:
        squad = [other for other in t.state.living() if other != name]
        for other in squad:
            stress(t, other, cost, rule)
        near = t.state.company(name)
        brittle = {n for n in near if "brittle" in t.state.sheets[n].conditions}
        shaken = [n for n in (name, *squad) if critical or n in shaken or n in brittle]
    return shaken
