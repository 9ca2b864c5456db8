"""What the player can do about a failed test."""

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from rules.base import Difficulty, Text, percent
from rules.command import Act
from rules.errors import Refusal
from rules.events import Roll
from rules.games.rads import approach, energy
from rules.games.rads.state import RadsState, Result, T, Try
from rules.games.rads.tables import REROLL_COST, TARGETS, Approach, title


def deciding(state: RadsState, result: Result) -> str:
    """Whose failure is next to be rerolled or accepted."""
    hopeful = (
        a for a in result.tries if approach.may_reroll(state, a) or approach.may_claim(state, result.call, a)
    )
    return next(hopeful, result.tries[0]).name


def _failure(t: T, rule: str, nothing: str) -> tuple[Result, Try]:
    result = t.state.result
    if result is None:
        raise Refusal(rule, nothing)
    name = t.alive()
    attempt = next((a for a in result.tries if a.name == name and not a.passed and not a.final), None)
    if attempt is None:
        raise Refusal(rule, f"{name} has no failed roll that is still open.")
    return result, attempt


def _replace(result: Result, attempt: Try) -> Result:
    return result.but(tries=tuple(attempt if a.name == attempt.name else a for a in result.tries))


class Reroll(Act):
    """Spends 3 Energy to reroll a failed test, once. Say how you try to save it."""

    verb = "reroll"
    rule = "rads.reroll"
    by = "player"
    proposable = True
    calm = False

    how: Text = ""
    using: Approach | None = Field(None, description="Only if the rescue needs another approach.")
    difficulty: Difficulty | None = Field(None, description="Only if the rescue is easier or harder.")
    target: SkipJsonSchema[int | None] = Field(None, ge=1, le=30)
    helper: str | None = Field(None, description="A companion who joins in, if any.")

    def _terms(self, t: T) -> tuple[Result, Try]:
        if t.state.fight:
            raise Refusal(self.rule, "There are no rerolls in combat time.")
        if t.state.result is None:
            energy.afford(t, t.alive(), REROLL_COST, "A reroll")
        nothing = f"There is no failed test to reroll; each allows one reroll, for {REROLL_COST} Energy."
        result, attempt = _failure(t, self.rule, nothing)
        if attempt.rerolled:
            raise Refusal(self.rule, f"{attempt.name} has already rerolled this test.")
        call = result.call
        reset = self.target or (TARGETS[self.difficulty] if self.difficulty else call.target)
        target = attempt.target + reset - call.target
        if self.helper:
            if call.helper or call.group:
                raise Refusal("rads.together", "Only two can work together, and others are already rolling.")
            call, target = call.but(helper=t.ally(self.helper)), target - approach.HELP
        return result.but(call=call), attempt.but(
            using=self.using or attempt.using, target=target, rerolled=True
        )

    def apply(self, t: T) -> None:
        result, attempt = self._terms(t)
        energy.spend(t, attempt.name, REROLL_COST, "A reroll", self.rule)
        if self.how:
            t.emit(
                self.rule,
                f"{attempt.name} tries to save it: {self.how}",
                fiction=f"{attempt.name} makes one last try: “{self.how}”",
            )
        result = _replace(result, approach.throw(t, attempt, self.rule))
        if self.helper and result.call.helper:
            joint = result.call.but(using=attempt.using)
            second = approach.first_throw(t, joint, result.call.helper, attempt.target, "rads.together")
            result = result.but(tries=(*result.tries, second))
        approach.review(t, result)

    def odds(self, t: T) -> float:
        result, attempt = self._terms(t)
        odds = approach.odds_of(t.state, attempt)
        if self.helper and result.call.helper:
            joint = result.call.but(using=attempt.using)
            odds *= approach.odds_of(
                t.state, approach.ready(t.state, joint, result.call.helper, attempt.target)
            )
        return odds

    def preview(self, t: T) -> str:
        result, attempt = self._terms(t)
        helped = f" with {result.call.helper}" if self.helper else ""
        terms = f"{attempt.using} against {attempt.target}{helped}"
        return f"Spend {REROLL_COST} Energy to reroll, {terms} ({percent(self.odds(t))})?"


class Experience(Act):
    """Claims +1 for your day job's experience, on the open call or on a roll that just failed."""

    verb = "experience"
    rule = "rads.experience"
    by = "player"
    calm = False

    def apply(self, t: T) -> None:
        if call := t.state.call:
            name = t.alive() if self.actor else call.actor
            job = t.state.sheets[name].day_job
            t.set(call=call.but(jobs=tuple(dict.fromkeys((*call.jobs, job)))))
            t.emit(self.rule, f"{name}'s experience as a {title(job).lower()} adds 1.", "call")
            return
        result, attempt = _failure(t, self.rule, "There is no open call or failed test to add experience to.")
        if approach.EXPERIENCE in attempt.bonuses:
            raise Refusal(self.rule, f"{attempt.name}'s experience is already counted.")
        raised = attempt.but(total=attempt.total + 1, bonuses=(*attempt.bonuses, approach.EXPERIENCE))
        text = (
            f"{raised.name} claims experience: {attempt.total} + 1 = {raised.total} against {raised.target}."
        )
        roll = Roll(
            dice=(),
            total=raised.total,
            target=raised.target,
            success=raised.passed,
            actor=raised.name,
            using=raised.using,
        )
        t.emit(self.rule, f"{text} {'Success' if raised.passed else 'Still a failure'}.", roll=roll)
        approach.review(t, _replace(result, raised))
