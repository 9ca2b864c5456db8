"""Damage to Operators and enemies. As in `rolls`, a list of names is who must make a Panic Check."""

from rules.base import put
from rules.games.chrome import gear, rolls
from rules.games.chrome.odds import Grade
from rules.games.chrome.sheet import CONDITIONS, HEALTH, ChromeTable, afflict

BY_RISK = {"none": 0, "minor": 2, "serious": 4, "severe": 6}


def _sum(damage: int, soak: int) -> str:
    if not soak:
        return f"{damage} damage"
    least = ", the minimum" if damage <= soak else ""
    return f"{damage} − {soak} Soak = {gear.after_soak(damage, soak)} damage{least}"


def hurt(t: ChromeTable, name: str, damage: int, *, soaks: bool = True) -> list[str]:
    sheet = t.state.sheets[name]
    if sheet.dead or not sheet.health:
        return []
    soak = gear.soak(sheet.items) if soaks else 0
    taken = gear.after_soak(damage, soak)
    left = max(0, sheet.health - taken)
    t.set_sheet(name, health=left)
    if left <= HEALTH // 3:
        fiction = t.vary(f"{name} is badly hurt.", f"{name} is barely upright.") if left else ""
    elif taken < damage and taken == 1:
        fiction = t.vary(f"{name}'s armour takes the worst of it.", f"It leaves {name} bruised, no more.")
    else:
        fiction = t.vary(f"{name} is hurt.", f"Pain flares through {name}.", f"That one costs {name}.")
    rule = "chrome.soak" if soak else "chrome.damage"
    t.emit(rule, f"{name} takes {_sum(damage, soak)}: Health {left}.", "sheet", fiction=fiction)
    shaken = [name] if damage >= gear.GRADES["deadly"] else []
    return shaken if left else shaken + drop(t, name)


def drop(t: ChromeTable, name: str) -> list[str]:
    """At 0 Health, a Body Save decides between a bad wound and death."""
    rule = "chrome.dying"
    t.set_sheet(name, health=0)
    grade = rolls.throw(t, name, "body", rule=rule, purpose=" at 0 Health").grade
    shaken = rolls.pay(t, name, "body", grade)
    wounded = "wounded" in t.state.sheets[name].conditions
    if grade is Grade.CRITICAL_FAILURE or (wounded and not grade.passed):
        t.set_sheet(name, dead=True)
        t.emit(rule, f"{name} is dead.", "sheet", fiction=f"{name} goes down and stays down. {name} is dead.")
        return shaken + t.state.company(name)
    afflict(t, name, "wounded")
    told = f"{name} is down and wounded: {CONDITIONS['wounded'].text}."
    t.emit(rule, told, "sheet", fiction=f"{name} collapses, still breathing.")
    if not (t.state.fight and name in t.state.fight.order):
        come_round(t, name)
    return shaken


def come_round(t: ChromeTable, name: str) -> None:
    t.set_sheet(name, health=1)
    fiction = f"Minutes later {name} comes round, grey-faced and able to walk."
    t.emit("chrome.dying", f"{name} comes round: Health 1.", "sheet", fiction=fiction)


def heal(t: ChromeTable, name: str, amount: int, rule: str, fiction: str = "") -> None:
    before = t.state.sheets[name].health
    now = min(HEALTH, before + amount)
    t.set_sheet(name, health=now)
    healed = f"heals {now - before}" if before < HEALTH else "has nothing to heal"
    t.emit(rule, f"{name} {healed}: Health {now}.", "sheet", fiction=fiction)


def dealt(t: ChromeTable, damage: int, grade: Grade) -> int:
    """An attack's damage before Soak, which a critical success doubles."""
    if grade is not Grade.CRITICAL_SUCCESS:
        return damage
    t.emit("chrome.benefit", f"A critical hit doubles the damage to {2 * damage}.")
    return 2 * damage


def hit(t: ChromeTable, key: str, damage: int, *, soaks: bool = True) -> None:
    fight = t.state.fight
    assert fight
    foe, name = fight.foes[key], t.state.mission.people[key].name
    soak = foe.block.soak if soaks else 0
    left = max(0, foe.health - gear.after_soak(damage, soak))
    t.set(fight=fight.but(foes=put(fight.foes, key, foe.but(health=left))))
    if left:
        fiction = t.vary(f"{name} reels and keeps coming.", f"{name} staggers.", f"{name} is slowing.")
    else:
        fiction = t.vary(f"{name} drops and does not move again.", f"{name} crashes to the floor, finished.")
    t.emit("chrome.damage", f"{name} takes {_sum(damage, soak)}: Health {left}.", "sheet", fiction=fiction)
