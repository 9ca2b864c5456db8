"""Sheets, call cards, stat blocks and the state of a fight, as data for any interface."""

from typing import Any

from rules.base import listed, percent
from rules.display import Card, Meter, Panel, Row
from rules.games.rads import approach, cover, field, rounds
from rules.games.rads.state import ApproachTest, Extra, FreeRad, RadsState
from rules.games.rads.tables import (
    ASPECTS,
    DEATH,
    GIFTS,
    LEAD_COST,
    LOSSES,
    MAX_ENERGY,
    MOVES,
    POWERS,
    POWERS_OF,
    SPECIALITIES,
    TALENTS,
    TALENTS_OF,
    title,
)


def _doubters(sheet: FreeRad, state: RadsState | None) -> list[str]:
    return [state.name_of(person) for person in cover.doubters(state, sheet.name)] if state else []


def summary(sheet: FreeRad, state: RadsState | None) -> dict[str, Any]:
    return {
        "name": sheet.name,
        "energy": sheet.energy,
        "max_energy": MAX_ENERGY,
        "dead": sheet.dead,
        "approaches": dict(sheet.approaches),
        "day_job": sheet.day_job.replace("-", " "),
        "talents": {n: {"per": TALENTS[n].per, "used": n in sheet.used} for n in TALENTS_OF[sheet.day_job]},
        "gift": sheet.gift,
        "powers": list(POWERS_OF[sheet.gift]),
        "speciality": sheet.speciality,
        "moves": list(sheet.moves),
        "movement": sheet.movement,
        "stance": field.describe(sheet.stance),
        "items": list(sheet.items),
        "suspicious": _doubters(sheet, state),
    }


def panel(sheet: FreeRad, state: RadsState | None) -> Panel:
    tags = ["Dead"] if sheet.dead else [f"{sheet.energy} on every roll"] if sheet.energy < 0 else []
    tags += [f"{name} is suspicious" for name in _doubters(sheet, state)]
    tags += [f"+{edge.bonus} from {title(edge.source)}" for edge in sheet.edges]
    if sheet.gripped:
        tags.append(f"Under {title(sheet.gripped)}")
    if state:
        own = [effect for effect in state.effects.values() if effect.owner == sheet.name]
        tags += [f"{title(e.power)}: {e.until - state.minutes} min left" for e in own]
    rows: list[Row] = [
        (title(n), f"{'Used this' if n in sheet.used else 'Once a'} {TALENTS[n].per}: {TALENTS[n].does}")
        for n in TALENTS_OF[sheet.day_job]
    ]
    rows.append((title(sheet.gift), f"Each Power costs {GIFTS[sheet.gift]}"))
    rows += [(title(name), POWERS[name].does) for name in POWERS_OF[sheet.gift]]
    rows.append((title(sheet.speciality), SPECIALITIES[sheet.speciality]))
    rows += [(title(move), MOVES[move]) for move in sheet.moves]
    rows += [("Stance", field.describe(sheet.stance)), ("Movement", f"{sheet.movement} spaces")]
    return Panel(
        title=sheet.name,
        subtitle=f"{title(sheet.day_job)} · {title(sheet.gift)}",
        meters=(Meter("Energy", sheet.energy, MAX_ENERGY, DEATH if sheet.energy < 0 else 0),),
        scores=tuple((title(name), dice) for name, dice in sheet.approaches.items()),
        tags=tuple(tags),
        rows=tuple(rows),
    )


def card(state: RadsState, call: ApproachTest) -> Card:
    sheet, others, odds = state.sheets[call.actor], approach.others(state, call), approach.odds(state, call)
    rows: list[Row] = []
    for name in (call.actor, *others):
        who = state.sheets[name]
        added = (*approach.bonuses(state, call, name), ("negative Energy", who.penalty))
        rows.append((name, f"2d{who.sides(call.using)}" + "".join(f" {n:+} {why}" for why, n in added if n)))
    if call.helper:
        rows.append(("Together", f"Target {call.target} less 2; if either fails, both do"))
    elif others:
        led = f"Leading costs {LEAD_COST} Energy; on a success the others need {call.target - approach.LED}"
        rows.append(("Whole cell", led if call.lead else "Everyone must succeed"))
    if sheet.day_job in call.related and sheet.day_job not in call.jobs:
        rows.append(("Experience", "+1 can be claimed after the roll, if it would matter"))
    if call.cover:
        rows.append(("Cover", "Failure makes everyone watching suspicious"))
    if call.risk != "none":
        rows.append(("Risk", f"Failure loses {LOSSES[call.risk]} Energy"))
    if not others and sheet.energy >= 3 and 0 < odds < 1:
        rows.append(("With a reroll", f"{percent(1 - (1 - odds) ** 2)}, for 3 Energy"))
    heading = f"{listed([call.actor, *others])}: {call.using} test"
    return Card(heading, call.using, approach.target_of(call), odds, approach.rule_of(call), tuple(rows))


def stat_block(block: Extra, name: str) -> Panel:
    scores = ("forceful", "quick", "careful", *ASPECTS)
    weapon = "its own body" if block.stock == "demon" else block.weapon
    return Panel(
        title=name or title(block.stock),
        subtitle=title(block.stock),
        meters=(Meter("Energy", max(0, block.energy - block.hurt), block.energy),),
        scores=tuple((title(score), str(getattr(block, score))) for score in scores),
        tags=(block.trait,) if block.trait else (),
        rows=(("Weapon", f"{weapon}, +{block.damage}"), ("Movement", f"{block.movement} spaces")),
    )


def board(state: RadsState) -> list[Panel]:
    fight = state.fight
    if fight is None:
        return []
    viewer = rounds.chooser(state)
    order = [(fight.rads[name].order, name) for name in field.rads_in(state)]
    order += [(foe.order, foe.name) for foe in fight.foes.values() if not foe.out]
    rows = (
        tuple((name, f"acts on {score}") for score, name in sorted(order, reverse=True))
        if fight.round
        else ()
    )
    panels = [
        Panel(f"Round {fight.round}" if fight.round else "Combat time", f"Waiting for {viewer}", rows=rows)
    ]
    for key, foe in fight.foes.items():
        where = foe.out or f"{field.gap(state, viewer, key)} from {viewer}"
        shown = stat_block(foe.block, foe.name)
        meter = Meter("Energy", max(0, foe.energy), foe.block.energy)
        scores = tuple((title(aspect), str(field.score(state, key, aspect))) for aspect in ASPECTS)
        panels.append(Panel(foe.name, shown.subtitle, (meter,), scores, (where,), shown.rows))
    return panels
