"""Calling for an approach test, and the ways to change one before it is rolled."""

from functools import lru_cache
from typing import Any

from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from rules.base import percent
from rules.calls import CallFor, open_call
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.rads import approach, cover, energy, words
from rules.games.rads.state import ApproachTest, T
from rules.games.rads.tables import (
    DEFAULT_TARGET,
    LEAD_COST,
    TARGETS,
    Approach,
    Job,
    PowerName,
    TalentName,
    canonical,
)
from rules.state import Call


class CallForTest(CallFor):
    """Calls for an approach test, when an obstacle is meaningful and failure would matter."""

    rule = "rads.targets"

    using: Approach
    cover: bool = Field(
        False, description="True if they talk to someone while acting as their day job would."
    )
    jobs: SkipJsonSchema[tuple[Job, ...]] = ()
    talents: SkipJsonSchema[tuple[TalentName, ...]] = ()
    powers: SkipJsonSchema[tuple[PowerName, ...]] = ()
    group: SkipJsonSchema[bool] = False

    _names = field_validator("using", "jobs", "talents", "powers", mode="before")(canonical)


@lru_cache(maxsize=1024)
def _related(goal: str) -> tuple[Job, ...]:
    return words.meant(goal, words.JOB_WORDS)


def make_call(t: T, request: CallForTest, base: Call) -> ApproachTest:
    state, goal = t.state, base.goal
    talents, powers, covered, group = request.talents, request.powers, request.cover, request.group
    social = bool(base.against) and words.says(goal, words.SOCIAL)
    if base.obstacle is None:
        talents = talents or words.meant(goal, words.TALENT_WORDS)
        powers = powers or words.meant(goal, words.POWER_WORDS)
        covered = covered or (
            social and words.says(goal, words.COVER_WORDS[state.sheets[base.actor].day_job])
        )
        group = group or words.says(goal, words.GROUP)
    may_cover = (covered or social) and not cover.blown(state, base.actor, base.against)
    return ApproachTest(
        **base.__dict__ | {"target": TARGETS[base.difficulty]},
        jobs=request.jobs,
        related=() if request.jobs else _related(goal),
        talents=talents,
        powers=powers,
        cover=covered and may_cover,
        may_cover=may_cover,
        group=group and len(state.company(base.actor)) > 1,
    )


def _with_cover(t: T, call: ApproachTest) -> ApproachTest:
    if cover.blown(t.state, call.actor, call.against):
        raise Refusal("rads.suspicion", f"{call.actor}'s cover is no use with someone who is suspicious.")
    return call.but(cover=True, may_cover=True)


def _with_helper(t: T, call: ApproachTest, helper: str) -> ApproachTest:
    if call.group:
        raise Refusal("rads.together", "Everyone is already rolling for this; one of you can /lead.")
    return call.but(helper=t.ally(helper))


def _as_group(t: T, call: ApproachTest, *, lead: bool) -> ApproachTest:
    if len(t.state.company(call.actor)) < 2:
        raise Refusal("rads.lead", f"Nobody else is here to go with {call.actor}.")
    if lead:
        energy.afford(t, call.actor, LEAD_COST, "Leading the cell")
    return call.but(group=True, lead=lead, helper=None)


class RollTest(Act):
    """Tests an approach at once. Name a helper to work together, or add `group` or `lead` for the whole cell."""

    verb = "test"
    rule = "rads.approach-test"
    by = "human"

    using: Approach
    target: int = Field(DEFAULT_TARGET, ge=1, le=30)
    helper: str | None = None
    experience: bool = False
    cover: bool = False
    group: bool = False
    lead: bool = False

    def apply(self, t: T) -> None:
        name = t.alive()
        jobs = (t.state.sheets[name].day_job,) if self.experience else ()
        call = ApproachTest(actor=name, using=self.using, target=self.target, jobs=jobs)
        if self.cover:
            call = _with_cover(t, call)
        if self.group or self.lead:
            call = _as_group(t, call, lead=self.lead)
        if self.helper:
            call = _with_helper(t, call, self.helper.removeprefix("with=").removeprefix("with "))
        approach.begin(t, call)


class _Change(Command):
    """Changes the open call, which still waits to be rolled."""

    by = "player"
    calm = False

    def change(self, t: T, call: ApproachTest) -> tuple[ApproachTest, str]:
        raise NotImplementedError

    def _changed(self, t: T) -> tuple[ApproachTest, str]:
        call: Any = open_call(t)
        t.actor = call.actor
        changed, text = self.change(t, call)
        return changed, f"{text} The odds are {percent(approach.odds(t.state, changed))}."

    def apply(self, t: T) -> None:
        call, text = self._changed(t)
        t.set(call=call)
        t.emit(self.rule, text, "call")

    def preview(self, t: T) -> str:
        return self._changed(t)[1]


class Cover(_Change):
    """Uses your day job as cover for the open call (+2, but failure raises suspicion), or stops using it."""

    verb = "cover"
    rule = "rads.cover"

    def change(self, t: T, call: ApproachTest) -> tuple[ApproachTest, str]:
        if call.cover:
            return call.but(cover=False), f"{call.actor} does without cover."
        return _with_cover(t, call), f"{call.actor} uses their day job as cover, for +2."


class Together(_Change):
    """Has a companion work with you on the open call: 2 off the target, but both must succeed."""

    verb = "together"
    rule = "rads.together"
    proposable = True

    helper: str

    def change(self, t: T, call: ApproachTest) -> tuple[ApproachTest, str]:
        call = _with_helper(t, call, self.helper)
        return call, f"{call.actor} and {call.helper} must both reach {approach.target_of(call)}."


class Lead(_Change):
    """Leads the whole cell through the open call, for 2 Energy. If you succeed, their target is 4 lower."""

    verb = "lead"
    rule = "rads.lead"
    proposable = True

    def change(self, t: T, call: ApproachTest) -> tuple[ApproachTest, str]:
        return _as_group(t, call, lead=True), f"{call.actor} will lead the cell, for {LEAD_COST} Energy."


class Alone(_Change):
    """Does without a helper, or stops leading, on the open call."""

    verb = "alone"
    rule = "rads.together"

    def change(self, t: T, call: ApproachTest) -> tuple[ApproachTest, str]:
        return call.but(helper=None, lead=False), "Nobody helps or leads."


class Hand(_Change):
    """Lets a companion who is here make the open call's roll instead."""

    verb = "hand"
    rule = "rads.approach-test"

    to: str

    def change(self, t: T, call: ApproachTest) -> tuple[ApproachTest, str]:
        if call.forced:
            raise Refusal("table.calls", f"This one is coming at {call.actor}, and nobody else can take it.")
        name = t.ally(self.to)
        may_cover = call.may_cover and not cover.blown(t.state, name, call.against)
        changed = call.but(
            actor=name, helper=None, lead=False, may_cover=may_cover, cover=call.cover and may_cover
        )
        return changed, f"{name} steps up instead."
