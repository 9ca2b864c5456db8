"""Conviction, and the Stress that wears it down."""

from rules.games.chrome.sheet import ChromeTable

FRAYED = 10


def stress(t: ChromeTable, name: str, amount: int, rule: str) -> None:
    before = t.state.sheets[name].conviction
    left = max(0, before - amount)
    t.set_sheet(name, conviction=left)
    fiction = ""
    if before and not left:
        fiction = f"{name} has nothing left to hold on to."
    elif left < FRAYED <= before:
        fiction = t.vary(f"A tremor has got into {name}'s hands.", f"The night is getting to {name}.")
    t.emit(rule, f"{name} takes {amount} Stress: Conviction {left}.", "sheet", fiction=fiction)


def hearten(t: ChromeTable, name: str, amount: int, rule: str, fiction: str = "") -> None:
    sheet = t.state.sheets[name]
    if "hollow" in sheet.conditions:
        t.emit("chrome.panic-lasting", f"{name} is hollow and gains no Conviction this Mission.")
        return
    now = min(sheet.max_conviction, sheet.conviction + amount)
    t.set_sheet(name, conviction=now)
    capped = ", the maximum" if now < sheet.conviction + amount else ""
    t.emit(rule, f"{name} gains {amount} Conviction: Conviction {now}{capped}.", "sheet", fiction=fiction)
