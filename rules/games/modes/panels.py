"""Sheets, call cards, foes and aspects as the player sees them."""

from typing import Any

from rules.base import percent
from rules.display import Card, Meter, Panel, Row
from rules.games.modes import aspects, harm, rolls
from rules.games.modes.foes import Foe
from rules.games.modes.ladder import STYLE, at_least, counted, rung
from rules.games.modes.results import track_of
from rules.games.modes.sheet import REFRESH, Character
from rules.games.modes.skills import ACTIONS, MODE_RATINGS, SCIENCE, TRACKS
from rules.games.modes.state import Aspect, Conflict, ModesCall, ModesState


def _label(skill: str) -> str:
    return "All other sciences" if skill == SCIENCE else skill.title()


def _under(sheet: Character, place: int) -> dict[str, int]:
    """The skills written under a mode, best first. Each is under the best mode that holds it, and only there."""
    held = [(s, rating) for s, rating in sheet.ratings().items() if sheet.holders(s)[:1] == [place]]
    return dict(sorted(held, key=lambda pair: -pair[1]))


def skills_under(sheet: Character, place: int) -> str:
    written = ", ".join(f"{_label(skill)} {rating:+}" for skill, rating in _under(sheet, place).items())
    return written or "all its skills are under better modes"


def summary(sheet: Character) -> dict[str, Any]:
    return {
        "name": sheet.name,
        "modes": [
            {
                "name": mode.name,
                "rating": MODE_RATINGS[n],
                "cost": mode.cost,
                "skills": list(_under(sheet, n)),
            }
            for n, mode in enumerate(sheet.modes)
        ],
        "skills": sheet.ratings(),
        "points": sheet.points(),
        "stress": dict(sheet.boxes),
        "marked": {track: sorted(box for kind, box in sheet.marked if kind == track) for track in TRACKS},
        "consequences": {severity: held.name for severity, held in sheet.consequences.items()},
        "fate_points": sheet.fate,
        "concept": sheet.concept,
        "trouble": sheet.trouble,
        "aspects": list(sheet.aspects),
        "stunts": [stunt.model_dump() for stunt in sheet.stunts],
        "items": list(sheet.items),
        "dead": sheet.dead,
    }


def panel(sheet: Character) -> Panel:
    best = sorted(sheet.ratings().items(), key=lambda pair: -pair[1])[:6]
    rows: list[Row] = [
        (f"{mode.name.title()}, {rung(MODE_RATINGS[n])}", skills_under(sheet, n))
        for n, mode in enumerate(sheet.modes)
    ]
    rows += [("Trouble", sheet.trouble), ("Aspects", "; ".join(sheet.aspects))]
    rows += [
        (s.name, f"+2 to {ACTIONS[s.action]} with {s.skill.title()} when {s.when}") for s in sheet.stunts
    ]
    rows += [
        ("Marked stress", ", ".join(f"{track} {box}" for track, box in sorted(sheet.marked))),
        ("Skill points to spend", str(sheet.points() or "")),
        ("Items", ", ".join(sheet.items)),
    ]
    return Panel(
        title=sheet.name,
        subtitle=sheet.concept,
        meters=(
            Meter("Fate points", sheet.fate, max(REFRESH, sheet.fate)),
            *(
                Meter(f"Free {track} boxes", len(sheet.free_boxes(track)), sheet.boxes[track])
                for track in TRACKS
            ),
        ),
        scores=tuple((skill.title(), f"{rating:+}") for skill, rating in best if rating),
        tags=tuple(
            f"{held.name} ({severity}{'' if held.treated is None else ', treated'})"
            for severity, held in sheet.consequences.items()
        ),
        rows=tuple(row for row in rows if row[1]),
    )


def card(state: ModesState, call: ModesCall) -> Card:
    needed = call.target - rolls.modifier(state, call)
    rows: list[Row] = [
        (_label(call.skill), rung(state.sheets[call.actor].rating(call.skill))),
        *((label, f"{bonus:+}") for label, bonus in call.bonuses),
        ("Difficulty", rung(call.target)),
        ("Tie", f"{percent(at_least(needed) - at_least(needed + 1))}"),
        ("With style", f"{percent(at_least(needed + STYLE))}"),
    ]
    if call.aspect:
        rows.append(("Creates", call.aspect))
    if call.risk != "none":
        rows.append(("Harm on a failure", f"a {track_of(call.skill)} hit of {harm.SHIFTS[call.risk]} shifts"))
    title = f"{call.actor}: {ACTIONS[call.action]} with {call.skill.title()}"
    return Card(title, call.using, call.target, at_least(needed), f"modes.{call.action}", tuple(rows))


def stat_block(foe: Foe, name: str) -> Panel:
    scores = {"Attack": foe.attack, "Defend": foe.defend, "Will": foe.will, "Notice": foe.notice}
    return Panel(
        title=name or "Foe",
        subtitle=foe.aspect or "",
        scores=tuple((label, f"{value:+}") for label, value in scores.items()),
        rows=(
            ("Attacks", foe.attacks),
            ("Stress boxes", str(foe.boxes)),
            ("Consequences", str(foe.consequences)),
        ),
    )


def _conflict(state: ModesState, fight: Conflict) -> Panel:
    rows = []
    for key, foe in fight.order:
        if not foe:
            status = (
                "to act"
                if fight.whose == (key, False)
                else "full defence"
                if key in fight.guarding
                else "ready"
            )
            rows.append((key, status if key in fight.standing else "out"))
            continue
        fighter = fight.foes[key]
        boxes = f"boxes {', '.join(map(str, fighter.boxes))}" if fighter.boxes else "no boxes"
        status = f"attack {fighter.block.attack:+}, defend {fighter.block.defend:+}, {boxes} left"
        rows.append((state.name_of(key), "taken out" if fighter.out else status))
    meters = (Meter("GM's fate points", state.gm_points(), len(state.sheets)),)
    return Panel("Conflict", f"Exchange {fight.turn // len(fight.order) + 1}", meters, rows=tuple(rows))


def _invokes(aspect: Aspect) -> str:
    mine = [counted(aspect.free, "free invoke")] if aspect.free else []
    theirs = [f"{counted(aspect.against, 'free invoke')} for the GM"] if aspect.against else []
    return ", ".join(mine + theirs) or "1 fate point to invoke"


def board(state: ModesState) -> list[Panel]:
    fight = state.conflict
    near = next(key for key, foe in fight.order if not foe) if fight else state.story.spotlight
    rows = tuple((aspect.name, _invokes(aspect)) for aspect in aspects.around(state, near))
    return ([_conflict(state, fight)] if fight else []) + (
        [Panel("Aspects in play", rows=rows)] if rows else []
    )
