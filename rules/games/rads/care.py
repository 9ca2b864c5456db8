"""What a test for reviving, healing or resisting a Power does once its result is final."""

from rules.base import put
from rules.events import Roll
from rules.games.rads import effects, energy, extras
from rules.games.rads.odds import arithmetic, worth
from rules.games.rads.state import ApproachTest, T
from rules.games.rads.tables import title

MINUTES = 10


def conclude(t: T, call: ApproachTest, passed: bool) -> None:
    if call.purpose == "resist":
        return resisted(t, call.actor, passed)
    (_revived if call.purpose == "revive" else _healed)(t, call.actor, call.patient, passed)
    return effects.pass_time(t, MINUTES)


def _revived(t: T, name: str, patient: str, passed: bool) -> None:
    sheet = t.state.sheets[patient]
    if sheet.dead or sheet.energy >= 0:
        return
    if not passed:
        t.set_sheet(patient, barred=(*sheet.barred, "revive"))
        fiction = f"Nothing that {name} does for {patient} is working."
        t.emit("rads.revive", f"{patient} cannot regain Energy in this scene.", "sheet", fiction=fiction)
        energy.lose(t, patient, 1)
        return
    dice = t.dice.roll(2, 6)
    total = sum(dice) + 6
    t.set_sheet(patient, energy=total)
    text = f"{patient} is set to 0 Energy and regains {dice[0]} + {dice[1]} + 6 = {total}."
    fiction = f"{name} stays with {patient} until the colour comes back, and {patient} can stand."
    t.emit(
        "rads.revive",
        text,
        roll=Roll(dice=dice, total=total, actor=patient, using="recovery"),
        fiction=fiction,
    )


def _healed(t: T, name: str, person: str, passed: bool) -> None:
    who, before = t.state.name_of(person), extras.energy_of(t.state, person)
    if not passed:
        t.set(wounds=put(t.state.wounds, person, before - 1))
        fiction = f"{who} flinches under {name}'s hands, and looks worse."
        t.emit("rads.heal", f"{who} loses 1 Energy.", "sheet", fiction=fiction)
        return
    dice, added = t.dice.roll(1, 6), [("negative Energy", t.state.sheets[name].penalty)]
    total = max(0, dice[0] + worth(added))
    after = min(extras.block(t.state, person).energy, before + total)
    t.set(wounds=put(t.state.wounds, person, after))
    t.mark(f"{person}.healed")
    text = f"{name} rolls {arithmetic(dice, added)}, and {who} regains {after - before} Energy."
    roll = Roll(dice=dice, total=total, actor=name, using="healing")
    t.emit("rads.heal", text, roll=roll, fiction=f"{name} patches {who} up, and {who} breathes more easily.")


def resisted(t: T, name: str, passed: bool) -> None:
    sheet = t.state.sheets[name]
    power = title(sheet.gripped or "")
    if passed:
        t.set_sheet(name, gripped=None)
        t.emit("rads.resist", f"{name} is free of {power}.", "sheet", fiction=f"{name}'s head clears.")
    else:
        t.set_sheet(name, barred=(*sheet.barred, "resist"))
        t.emit(
            "rads.resist", f"{name} is still under {power}.", "sheet", fiction=f"It keeps its hold on {name}."
        )
