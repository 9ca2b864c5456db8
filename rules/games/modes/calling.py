"""The GM's call for a roll, and the player's ways to improve it before the dice fall."""

import re
from typing import Literal

from pydantic import Field

from rules.base import Difficulty, Name, listed
from rules.calls import CallFor, open_call
from rules.command import Command
from rules.errors import Refusal
from rules.games.modes import aspects
from rules.games.modes.ladder import INVOKE
from rules.games.modes.sheet import Character, Stunt
from rules.games.modes.skills import ACTIONS, SCIENCE, SKILLS, Action, overlap
from rules.games.modes.state import ModesCall, ModesState, ModesTable
from rules.state import Call

DIFFICULTIES: dict[Difficulty, int] = {"trivial": 0, "easy": 1, "standard": 2, "hard": 4, "desperate": 6}
STUNT = 2
_SETS_UP = re.compile(
    r"\b(an advantage|an edge|upper hand|high(er)? ground|take cover|take aim|(distraction|diversion)\b"
    r"|weak (spot|point)|(set|lay|rig)( up)? an? (trap|ambush))",
    re.IGNORECASE,
)
Method = Literal[
    "athletics", "burglary", "combat", "contacts", "deceive", "empathy", "notice",
    "physique", "provoke", "rapport", "stealth", "vehicles", "will", "science",
]  # fmt: skip


class CallSkill(CallFor):
    """Calls for a skill roll when the outcome is uncertain and failure would matter."""

    rule = "modes.roll"

    using: Method
    aspect: Name | None = Field(None, description="Only to create an advantage: the aspect it would make.")
    field: Name | None = Field(None, description="For science, which one.")


def edge_of(skill: str) -> str:
    return SKILLS.get(skill, SKILLS[SCIENCE]).edge


def stunt_for(sheet: Character, skill: str, action: Action) -> list[Stunt]:
    family = (skill, SCIENCE) if sheet.is_science(skill) else (skill,)
    return [stunt for stunt in sheet.stunts if stunt.skill in family and stunt.action == action]


def make_call(state: ModesState, base: Call, *, target: int, aspect: str = "", field: str = "") -> ModesCall:
    sheet, task = state.sheets[base.actor], f"{base.goal} {base.why}"
    skill = sheet.science_for(field or task) if base.using == SCIENCE else base.using
    action: Action = "overcome"
    if aspect or (not base.obstacle and _SETS_UP.search(base.goal)):
        action, aspect = "advantage", aspect or edge_of(skill)
    elif base.forced and "defend" in sheet.actions(skill):
        action = "defend"
    bonuses = [(s.name, STUNT) for s in stunt_for(sheet, skill, action) if overlap(s.when, task)][:1]
    if hindrance := aspects.hindrance(state, base.actor):
        bonuses.append((f"“{hindrance.name}”", -INVOKE))
    return ModesCall(
        **{name: getattr(base, name) for name in Call.model_fields} | {"target": target},
        skill=skill,
        action=action,
        aspect=aspect,
        bonuses=tuple(bonuses),
        hindrance=hindrance.name if hindrance else None,
    )


def with_method(state: ModesState, call: ModesCall, using: str) -> ModesCall:
    """The call with another skill. Invokes that were paid for stay; a stunt or teamwork does not."""
    fresh = make_call(
        state, call.but(using=using, forced=call.action == "defend"), target=call.target, aspect=call.aspect
    )
    invoked = tuple(bonus for bonus in call.bonuses if bonus[0].startswith("“") and bonus[1] > 0)
    return fresh.but(bonuses=fresh.bonuses + invoked, forced=call.forced, paid=call.paid, treats=call.treats)


def unused_stunt(state: ModesState, call: ModesCall) -> Stunt | None:
    stunts = stunt_for(state.sheets[call.actor], call.skill, call.action)
    return None if any((s.name, STUNT) in call.bonuses for s in stunts) else next(iter(stunts), None)


def _open(t: ModesTable) -> ModesCall:
    call = open_call(t)
    assert isinstance(call, ModesCall)
    return call


class UseStunt(Command):
    """Adds a stunt's +2 to the open call, when you judge that its circumstance holds."""

    verb = "stunt"
    rule = "modes.stunts"
    by = "human"
    calm = False

    def apply(self, t: ModesTable) -> None:
        call = _open(t)
        stunt = unused_stunt(t.state, call)
        if stunt is None:
            raise Refusal(
                self.rule, f"{call.actor} has no further stunt to {ACTIONS[call.action]} with that skill."
            )
        t.set(call=call.but(bonuses=(*call.bonuses, (stunt.name, STUNT))))
        t.emit(self.rule, f"{stunt.name} adds +{STUNT}.", "call")


def teamed(state: ModesState, call: ModesCall) -> ModesCall | None:
    """The call as the company would make it together, or None if they cannot."""
    if call.forced or call.teamed or call.treats or "teamwork" in state.used:
        return None
    ratings = {}
    for name in dict.fromkeys((call.actor, *state.company(call.actor))):
        sheet = state.sheets[name]
        ratings[name] = sheet.rating(sheet.science_for(call.goal) if call.using == SCIENCE else call.using)
    lead = max(ratings, key=ratings.__getitem__)
    helpers = tuple(name for name, rating in ratings.items() if name != lead and rating > 0)
    if lead == call.actor and not helpers:
        return None
    led = call if lead == call.actor else with_method(state, call.but(actor=lead), call.using)
    return led.but(
        teamed=True, helpers=helpers, bonuses=led.bonuses + tuple((f"{name}'s help", 1) for name in helpers)
    )


class Teamwork(Command):
    """Once a scene, the best character here makes the open roll, with +1 for each other who has the skill."""

    verb = "teamwork"
    rule = "modes.teamwork"
    by = "player"
    calm = False

    def apply(self, t: ModesTable) -> None:
        call = teamed(t.state, _open(t))
        if call is None:
            raise Refusal(
                self.rule, "Teamwork needs warning and a capable ally here, and works once a scene."
            )
        t.set(call=call)
        help = f", with +1 each from {listed(call.helpers)}" if call.helpers else ""
        t.emit(self.rule, f"{call.actor} takes the lead{help}.", "call")
