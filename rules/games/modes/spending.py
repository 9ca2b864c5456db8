"""The player's decisions: invoking, accepting, absorbing a hit, and spending fate and skill points."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.base import Name, Text, find, put
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.modes import aspects, compels, conflict, harm, results, rolls
from rules.games.modes.ladder import INVOKE, counted, rung, throw
from rules.games.modes.sheet import SEVERITIES, Severity
from rules.games.modes.skills import LEVELS
from rules.games.modes.state import ModesCall, ModesState, ModesTable, Rolled
from rules.story import outcomes


class _Invocation(Act):
    effect: ClassVar[str]
    rule = "modes.invoke"
    by = "player"
    proposable = True
    calm = False
    modes = ("scene", "fight")

    aspect: Text = Field("", description="The aspect; by default a free one, or else the best fit.")

    def _choose(self, t: ModesTable) -> tuple[ModesCall, str, str, bool]:
        """The roll, who invokes, the aspect, and whether it is free."""
        state = t.state
        call = state.rolled.call if state.rolled else state.call
        if call is None:
            raise Refusal(self.rule, "There is no open roll to invoke an aspect on.")
        payer = t.actor if self.actor else call.actor
        if payer not in rolls.payers(state, call):
            raise Refusal("table.presence", f"{payer} is in no position to help {call.actor}.")
        options = aspects.invocable(state, payer, call)
        known = (*state.sheets[payer].own_aspects(), *(a.name for a in aspects.around(state, payer)))
        if self.aspect:
            name = find(self.aspect, {n: n for n in known}, what="aspect", rule=self.rule)
        else:
            name = next(iter(aspects.by_fit(options, call)), known[0])
        if name in options:
            return call, payer, name, options[name]
        if not state.sheets[payer].fate:
            raise Refusal("modes.fate-points", f"{payer} has no fate point to spend.")
        if name in call.paid:
            raise Refusal(self.rule, f"“{name}” has already been paid for on this roll.")
        raise Refusal(self.rule, f"“{name}” is the opposition's to invoke.")

    def preview(self, t: ModesTable) -> str:
        _, payer, name, free = self._choose(t)
        return f"{payer} invokes “{name}” for {self.effect}, {'for free' if free else 'for 1 fate point'}."

    def _spend(self, t: ModesTable) -> tuple[ModesCall, str]:
        call, payer, name, free = self._choose(t)
        if free and (aspect := next(a for a in aspects.around(t.state, payer) if a.name == name and a.free)):
            aspects.replace(t, aspect, aspect.but(free=aspect.free - 1))
            cost = "It is free."
        else:
            call, cost = call.but(paid=(*call.paid, name)), aspects.pay(t, payer, -1)
        t.emit(self.rule, f"{payer} invokes “{name}” for {self.effect}. {cost}", "sheet")
        return call, name

    def _again(self, t: ModesTable, rolled: Rolled) -> None:
        rolls.announce(t, rolled, self.rule)
        rolls.hold(t, rolled)
        conflict.proceed(t)


class Invoke(_Invocation):
    """Invokes an aspect for +2, before or after the dice fall. It costs 1 fate point unless it is free."""

    verb = "invoke"
    effect = f"+{INVOKE}"

    def apply(self, t: ModesTable) -> None:
        call, name = self._spend(t)
        call = call.but(bonuses=(*call.bonuses, (f"“{name}”", INVOKE)))
        if t.state.rolled:
            self._again(t, t.state.rolled.but(call=call))
        else:
            # Walking away now would throw the invoke away.
            t.set(call=call.but(forced=True))


class Reroll(_Invocation):
    """Invokes an aspect to roll all four dice again. It costs 1 fate point unless it is free."""

    verb = "reroll"
    effect = "a reroll"

    def apply(self, t: ModesTable) -> None:
        if t.state.rolled is None:
            raise Refusal(self.rule, "There is no open result to reroll.")
        self._again(t, Rolled(call=self._spend(t)[0], dice=throw(t.dice)))


class Accept(Command):
    """Accepts the open result, the lightest way to absorb a hit, or the compel on offer."""

    verb = "accept"
    rule = "modes.outcomes"
    by = "player"
    proposable = True
    calm = False
    modes = ("scene", "fight")

    def apply(self, t: ModesTable) -> None:
        if t.state.rolled:
            t.emit(self.rule, "The result stands.")
            rolls.finish(t, t.state.rolled)
            conflict.proceed(t)
        elif t.state.hits:
            Absorb().apply(t)
        elif t.state.compel:
            compels.accept(t)
        else:
            raise Refusal(self.rule, "There is nothing to accept.")


class PayCost(Command):
    """Turns a failed overcome into success at a serious cost: a consequence as big as the miss, and time."""

    verb = "cost"
    rule = "modes.costs"
    by = "player"
    calm = False

    def apply(self, t: ModesTable) -> None:
        rolled = t.state.rolled
        severity = rolls.serious_cost(t.state, rolled) if rolled else None
        if rolled is None or severity is None:
            raise Refusal(
                self.rule, "That takes a failed overcome in the story, and a consequence to cover it."
            )
        call = rolled.call
        t.set(rolled=None)
        t.emit(self.rule, f"{call.actor} succeeds at a serious cost.")
        harm.wound(t, call.actor, severity, results.track_of(call.skill))
        results.tell(t, call, True, slow=True)


class Absorb(Command):
    """Absorbs the waiting hit with one stress box and any consequences, or lets it take you `out`."""

    verb = "absorb"
    rule = "modes.stress"
    by = "player"
    calm = False

    box: int = Field(0, ge=0, le=9)
    consequences: tuple[Severity, ...] = Field((), max_length=3)
    out: bool = False

    def apply(self, t: ModesTable) -> None:
        if not t.state.hits:
            raise Refusal(self.rule, "No hit is waiting to be absorbed.")
        hit = t.state.hits[0]
        sheet = t.state.sheets[hit.name]
        soak: harm.Soak | None = None
        if self.box or self.consequences:
            soak = harm.Soak(self.box, tuple({SEVERITIES[severity] for severity in self.consequences}))
            if self.box and self.box not in sheet.free_boxes(hit.track):
                raise Refusal(self.rule, f"{hit.name} has no free {hit.track} stress box {self.box}.")
            if taken := [s for s in self.consequences if s in sheet.consequences]:
                raise Refusal("modes.consequences", f"{hit.name} already has a {taken[0]} consequence.")
            if (total := self.box + sum(soak.slots)) < hit.shifts:
                raise Refusal(self.rule, f"That absorbs {total} of the hit's {hit.shifts} shifts.")
        elif not self.out:
            soak = next(iter(harm.ways(sheet, hit)), None)
        harm.settle(t, soak)
        harm.drain(t)
        conflict.proceed(t)


class Treat(Act):
    """Treats a consequence, with medicine if it is physical and Empathy if mental. It is 2 harder on yourself."""

    verb = "treat"
    rule = "modes.treatment"
    by = "gr"

    severity: Severity | None = None
    patient: str | None = None

    def apply(self, t: ModesTable) -> None:
        patient = t.character(self.patient) if self.patient else t.actor
        if patient != t.actor:
            t.ally(patient)
        severity = next((s for s in treatable(t.state, patient) if self.severity in (s, None)), None)
        if severity is None:
            raise Refusal(self.rule, f"{patient} has no such consequence that can be treated in this scene.")
        t.set(call=(call := treatment(t.state, t.actor, patient, severity)))
        t.emit(
            self.rule,
            f"{t.actor} is called on to roll {call.skill} for {patient}'s {severity} consequence.",
            "call",
        )


def treatment(state: ModesState, carer: str, patient: str, severity: Severity) -> ModesCall:
    physical = state.sheets[patient].consequences[severity].track == "physical"
    using, skill = ("science", "medicine") if physical else ("empathy", "empathy")
    target = SEVERITIES[severity] + 2 * (patient == carer)
    return ModesCall(actor=carer, using=using, skill=skill, target=target, treats=(patient, severity))


def treatable(state: ModesState, name: str) -> list[Severity]:
    held = state.sheets[name].consequences
    return [s for s in held if held[s].treated is None and f"treat:{name}:{s}" not in state.used]


class Declare(Act):
    """Pays 1 fate point to add a small, helpful detail to the story."""

    verb = "declare"
    rule = "modes.declare"
    by = "player"
    proposable = True

    detail: Text = Field(min_length=1)

    def preview(self, t: ModesTable) -> str:
        return f"{t.actor} pays 1 fate point to declare: {self.detail}"

    def apply(self, t: ModesTable) -> None:
        if not t.state.sheets[t.actor].fate:
            raise Refusal("modes.fate-points", f"{t.actor} has no fate point to spend.")
        outcomes.remember(t, "thread", self.detail[:60], self.detail)
        text = f"{t.actor} declares a story detail. {aspects.pay(t, t.actor, -1)}"
        t.emit(self.rule, text, "sheet", fiction=self.detail)


class Improve(Act):
    """Spends skill points to raise a skill or a science one step, or straight to specialized."""

    verb = "improve"
    rule = "modes.improve"
    by = "player"

    skill: Name
    level: Literal["focused", "specialized"] | None = None

    def apply(self, t: ModesTable) -> None:
        before = t.state.sheets[t.actor]
        skill = before.skill_named(self.skill)
        level = LEVELS.index(self.level) if self.level else before.level(skill) + 1
        after = before.raised(skill, level)
        t.set(sheets=put(t.state.sheets, t.actor, after))
        t.emit(
            self.rule,
            f"{t.actor}'s {skill.title()} is now {LEVELS[level]}, at {rung(after.rating(skill))}, for "
            f"{counted(before.price(skill, level), 'point')}; {after.points()} left.",
            "sheet",
        )


class SetScene(Act):
    """Names something true of this place as an aspect, which anyone may pay to invoke."""

    verb = "aspect"
    rule = "modes.aspects"
    by = "gr"

    name: Name

    def apply(self, t: ModesTable) -> None:
        aspects.place(t, t.actor, self.name)
        t.emit(self.rule, f"Aspect in play: “{self.name}”.")


class Adjust(Act):
    """Overrules the sheet: sets fate points or unspent skill points, or clears stress or a consequence."""

    verb = "set"
    rule = "table.overrule"
    by = "human"

    what: Literal["fate", "points", "stress", "mild", "moderate", "severe"]
    value: int = Field(0, ge=0, le=30)

    def apply(self, t: ModesTable) -> None:
        name, sheet = t.actor, t.state.sheets[t.actor]
        if self.what == "fate":
            t.set_sheet(name, fate=self.value)
        elif self.what == "points":
            t.set_sheet(name, earned=sheet.earned + self.value - sheet.points())
        elif self.value:
            raise Refusal(self.rule, f"That can only be cleared: type /set {self.what} 0.")
        elif self.what == "stress":
            harm.clear_stress(t, [name])
        else:
            harm.heal(t, name, [self.what])
        t.emit(self.rule, f"Overruled for {name}: {self.what} set to {self.value}.", "sheet")
