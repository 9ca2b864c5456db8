"""Getting Conviction and Health back, and the human's overrules of both."""

from typing import Literal

from pydantic import Field

from rules.base import Name, find, listed
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.chrome import actions, damage, fight, gear, panic, rolls
from rules.games.chrome.conviction import hearten, stress
from rules.games.chrome.odds import Grade
from rules.games.chrome.sheet import CONVICTION, HEALTH, SCORE_CAP, ChromeTable, Method, Operator, relieve
from rules.story import outcomes

REST_TICKS = 2


def room(sheet: Operator) -> int:
    """How much Conviction the Operator could take on."""
    return 0 if "hollow" in sheet.conditions else sheet.max_conviction - sheet.conviction


class _Aid(actions.MajorAction):
    """Free between fights, and a Major Action in one."""

    by = "player"
    proposable = True
    modes = ("scene", "fight")


class Transfer(_Aid):
    """Gives some of the Operator's Conviction to a squadmate nearby. In a fight, the squadmate must Save."""

    verb = "transfer"
    rule = "chrome.transfer"

    to: Name
    amount: int = Field(1, ge=1, le=CONVICTION)

    def preview(self, t: ChromeTable) -> str:
        risk = " It takes an action, and is lost if their Fear Save fails." if t.state.fight else ""
        return f"Give {t.ally(self.to)} {self.amount} of {t.actor}'s Conviction?{risk}"

    def act(self, t: ChromeTable, name: str) -> None:
        ally, has = t.ally(self.to), t.state.sheets[name].conviction
        if self.amount > has:
            raise Refusal(self.rule, f"{name} has only {has} Conviction to give.")
        if not (fits := room(t.state.sheets[ally])):
            raise Refusal(self.rule, f"{ally} cannot gain any Conviction now.")
        if t.state.fight and ally not in fight.on_their_feet(t.state):
            raise Refusal(self.rule, f"{ally} is out of the fight and cannot hear.")
        amount = min(self.amount, fits)
        t.set_sheet(name, conviction=has - amount)
        t.emit(self.rule, f"{name} gives {amount} Conviction: Conviction {has - amount}.", "sheet")
        steadied = f"{name} gets through, and {ally} steadies."
        if not t.state.fight:
            return hearten(t, ally, amount, self.rule, steadied)
        rule = "chrome.transfer-fight"
        grade = rolls.throw(t, ally, "fear", rule=rule, purpose=" to take heart").grade
        if grade.passed:
            return hearten(t, ally, amount * (2 if grade is Grade.CRITICAL_SUCCESS else 1), rule, steadied)
        t.emit(rule, "The Conviction is lost.", fiction=f"{name}'s shout is lost in the noise.")
        if grade is Grade.CRITICAL_FAILURE:
            panic.check(t, [ally, name])


class Patch(_Aid):
    """Uses up a trauma patch to heal the Operator, or a squadmate nearby, by 4."""

    verb = "patch"
    rule = "chrome.patch"

    on: Name | None = None

    def preview(self, t: ChromeTable) -> str:
        return f"Use up {t.actor}'s trauma patch to heal {t.alive(self.on)} by {gear.PATCH_HEALS}?"

    def act(self, t: ChromeTable, name: str) -> None:
        patient = t.alive(self.on)
        if patient != name:
            t.ally(patient)
        items = t.state.sheets[name].items
        if (patch := gear.patch_in(items)) is None:
            raise Refusal(self.rule, f"{name} has no {gear.PATCH}.")
        if t.state.sheets[patient].health == HEALTH:
            raise Refusal(self.rule, f"{patient} is not hurt.")
        used = items.index(patch)
        t.set_sheet(name, items=items[:used] + items[used + 1 :])
        fiction = f"The patch bites, and the colour comes back to {patient}'s face."
        damage.heal(t, patient, gear.PATCH_HEALS, self.rule, fiction)


class Rest(Act):
    """Everyone here rests for six hours, once a day, with a Fear Save and a Body Save each."""

    verb = "rest"
    rule = "chrome.rest"
    by = "player"
    proposable = True

    def preview(self, t: ChromeTable) -> str:
        return f"Rest for six hours? Everyone here makes two Saves, and the clock advances by {REST_TICKS}."

    def apply(self, t: ChromeTable) -> None:
        names = [name for name in t.state.company(t.alive()) if not t.state.sheets[name].rested]
        if not names:
            raise Refusal(self.rule, f"{t.actor} has already rested today.")
        t.emit(self.rule, f"Six hours of rest for {listed(names)}.", fiction="Six hours crawl past.")
        for name in names:
            t.set_sheet(name, rested=True)
            for part in (self._mind, self._body):
                if not t.state.sheets[name].dead:
                    part(t, name)
        for _ in range(REST_TICKS):
            outcomes.tick_first(t)

    def _mind(self, t: ChromeTable, name: str) -> None:
        fiction = (f"{name} sleeps badly.", f"{name} gets some real sleep.")
        grade, margin = rolls.throw(t, name, "fear", rule=self.rule, purpose=" at rest", fiction=fiction)
        if grade.passed:
            sheet = t.state.sheets[name]
            whole = sheet.max_conviction - sheet.conviction
            return hearten(t, name, whole if grade is Grade.CRITICAL_SUCCESS else margin // 5, self.rule)
        stress(t, name, 2, self.rule)
        if grade is Grade.CRITICAL_FAILURE:
            panic.check(t, [name])

    def _body(self, t: ChromeTable, name: str) -> None:
        grade, margin = rolls.throw(t, name, "body", rule=self.rule, purpose=" at rest")
        if grade.passed:
            damage.heal(t, name, HEALTH if grade is Grade.CRITICAL_SUCCESS else margin // 5, self.rule)
        elif grade is Grade.CRITICAL_FAILURE:
            panic.check(t, damage.hurt(t, name, 2, soaks=False))


class NewDay(Command):
    """Starts a new day, so that the squad can rest again."""

    verb = "day"
    rule = "chrome.rest"
    by = "human"

    def apply(self, t: ChromeTable) -> None:
        for name in t.state.living():
            t.set_sheet(name, rested=False)
        t.emit(self.rule, "A new day begins.", fiction="Another day comes up brown through the smog.")


class TakeStress(Act):
    """The Operator takes Stress."""

    verb = "stress"
    rule = "chrome.stress"
    by = "human"
    calm = False

    amount: int = Field(1, ge=1, le=CONVICTION)

    def apply(self, t: ChromeTable) -> None:
        stress(t, t.alive(), self.amount, self.rule)


class TakeDamage(Act):
    """The Operator takes damage, less their Soak unless it is direct."""

    verb = "damage"
    rule = "chrome.damage"
    by = "human"

    amount: int = Field(ge=1, le=99)
    direct: bool = False

    def apply(self, t: ChromeTable) -> None:
        panic.check(t, damage.hurt(t, t.alive(), self.amount, soaks=not self.direct))


class SetScore(Act):
    """Sets a Stat, a Save, Conviction, its maximum or Health."""

    verb = "set"
    rule = "table.overrule"
    by = "human"
    in_turn = False

    what: Literal[Method, "conviction", "maximum", "health"]
    value: int = Field(ge=0, le=SCORE_CAP)

    def apply(self, t: ChromeTable) -> None:
        name, what, value = t.alive(), self.what, self.value
        sheet = t.state.sheets[name]
        limits = {"conviction": (0, sheet.max_conviction), "maximum": (1, CONVICTION), "health": (1, HEALTH)}
        low, high = limits.get(what, (1, SCORE_CAP))
        label = "maximum Conviction" if what == "maximum" else what.title()
        if not low <= value <= high:
            raise Refusal(self.rule, f"{name}'s {label} runs from {low} to {high}.")
        if what == "maximum":
            t.set_sheet(name, max_conviction=value, conviction=min(value, sheet.conviction))
        elif what in limits:
            t.set_sheet(name, **{what: value})
        else:
            t.set_sheet(name, scores=sheet.scores | {what: value})
        t.emit(self.rule, f"Overruled: {name}'s {label} is {value}.", "sheet")


class Clear(Act):
    """Lifts a condition from the Operator."""

    verb = "clear"
    rule = "table.overrule"
    by = "human"
    in_turn = False

    condition: Name

    def apply(self, t: ChromeTable) -> None:
        name = t.alive()
        held = {c: c for c in t.state.sheets[name].conditions}
        condition = find(self.condition, held, what="condition", rule=self.rule)
        relieve(t, name, condition)
        t.emit(self.rule, f"Overruled: {name} is no longer {condition}.", "sheet")


def downtime(t: ChromeTable) -> None:
    for name in t.state.living():
        most = t.state.sheets[name].max_conviction
        t.set_sheet(name, conviction=most, health=HEALTH, conditions=(), rested=False)
    t.set(critical=None, places={})
    t.emit("chrome.downtime", "Downtime restores the squad's Health and Conviction.", "sheet")


COMMANDS: tuple[type[Command], ...] = (Transfer, Patch, Rest, NewDay, TakeStress, TakeDamage, SetScore, Clear)
