"""Reviving Free Rads, healing Extras, and the rewind."""

from pydantic import Field

from rules.base import Name, Text, percent
from rules.command import Act
from rules.errors import Refusal
from rules.games.rads import approach, words
from rules.games.rads.state import ApproachTest, T
from rules.games.rads.tables import DEFAULT_TARGET, Approach
from rules.story import outcomes
from rules.story.notes import MAX_ITEMS

REVIVE_TARGET = 8


class _Tend(Act):
    by = "player"
    proposable = True

    patient: str
    using: Approach | None = None
    experience: bool = False

    def test(self, t: T) -> ApproachTest:
        raise NotImplementedError

    def _test(self, t: T, patient: str, target: int) -> ApproachTest:
        sheet = t.state.sheets[t.alive()]
        call = ApproachTest(actor=sheet.name, using=self.using or sheet.best, target=target, patient=patient)
        return call.but(
            purpose=self.verb, jobs=(sheet.day_job,) if self.experience else (), related=("medic",)
        )

    def preview(self, t: T) -> str:
        call = self.test(t)
        who = call.patient if call.purpose == "revive" else t.state.name_of(call.patient)
        terms = f"{call.using} against {call.target} ({percent(approach.odds(t.state, call))})"
        return f"{call.actor} tries to {self.verb} {who}: {terms}. Failure costs {who} 1 Energy."


class Revive(_Tend):
    """Spends ten minutes bringing round another Free Rad who is below 0 Energy."""

    verb = "revive"
    rule = "rads.revive"

    def test(self, t: T) -> ApproachTest:
        if t.alive(self.patient) == t.actor:
            raise Refusal(self.rule, f"It takes another Free Rad to revive {t.actor}; add as=NAME.")
        patient = t.state.sheets[t.ally(self.patient)]
        if patient.energy >= 0:
            raise Refusal(self.rule, f"{patient.name} is not below 0 Energy.")
        if "revive" in patient.barred:
            raise Refusal(self.rule, f"{patient.name} cannot regain Energy until the next scene.")
        return self._test(t, patient.name, REVIVE_TARGET - patient.energy)

    def apply(self, t: T) -> None:
        approach.begin(t, self.test(t))


class Heal(_Tend):
    """Spends ten minutes treating an Extra, once a scene for each."""

    verb = "heal"
    rule = "rads.heal"

    def test(self, t: T) -> ApproachTest:
        person = t.person(self.patient)
        if person in t.state.healed:
            raise Refusal(self.rule, f"{t.state.name_of(person)} has already been treated in this scene.")
        return self._test(t, person, DEFAULT_TARGET)

    def apply(self, t: T) -> None:
        call = self.test(t)
        t.set(healed=(*t.state.healed, call.patient))
        approach.begin(t, call)


class Rewind(Act):
    """Establishes an obvious, ordinary preparation that the character would have made earlier."""

    verb = "rewind"
    rule = "rads.rewind"
    by = "gr"
    calm = False

    what: Text = Field(min_length=1, description="What they did.")
    item: Name | None = Field(None, description="An everyday thing that they brought, if any.")

    def apply(self, t: T) -> None:
        name = t.alive()
        if t.game.busy(t.state) or (t.state.call and t.state.call.forced):
            raise Refusal(self.rule, "A rewind never changes a roll or a fight; settle this first.")
        if self.item:
            if words.says(
                self.item, f"{words.COSTLY}|{words.WEAPON_WORDS['gun']}|grenade|dynamite|explosive|key"
            ):
                raise Refusal(
                    self.rule, f"A rewind covers only the obvious, and “{self.item}” is more than that."
                )
            if len(t.state.sheets[name].items) >= MAX_ITEMS:
                raise Refusal("table.items", f"{name} can carry no more than {MAX_ITEMS} things.")
        told = f"{name} saw to this earlier: {self.what}"
        t.emit(self.rule, told, fiction=told)
        outcomes.remember(t, "thread", self.what[:60], told[:500])
        if self.item:
            outcomes.gain(t, name, self.item)
