"""Control's calls for Checks and Saves, their cards, and rolls that are asked for outright."""

from pydantic import Field

from rules.base import Name, listed, percent
from rules.calls import CallFor, open_call
from rules.command import Act, Command
from rules.display import Card, Offer, Row
from rules.errors import Refusal
from rules.games.chrome import benefits, damage, odds, panic, rolls
from rules.games.chrome.conviction import stress
from rules.games.chrome.odds import Grade
from rules.games.chrome.sheet import (
    SAVES,
    STATS,
    Benefit,
    ChromeCall,
    ChromeState,
    ChromeTable,
    Method,
    Save,
    Stat,
)
from rules.state import Call
from rules.story import outcomes

EDGE = {"trivial": 1, "easy": 1, "standard": 0, "hard": -1, "desperate": -1}
_OF_THE_MIND = ("sanity", "fear")


class CallRoll(CallFor):
    """Calls for a Stat Check when the Operator acts, or a Save when something assails them."""

    rule = "chrome.calls"

    using: Method = Field(description="Checks: strength, speed, intellect, combat. Saves: the other four.")
    horror: bool = Field(False, description="True only for a Save against something mind-breaking.")
    benefit: Benefit | None = Field(
        None, description="What a critical success also brings, if not the usual."
    )


def make(state: ChromeState, request: CallRoll, base: Call) -> ChromeCall:
    using, risk, horror = base.using, base.risk, request.horror
    if using in _OF_THE_MIND:
        # These wound the mind, which Stress already measures.
        risk, horror = "none", horror or base.risk == "severe"
    elif using in SAVES and risk == "none" and not base.obstacle:
        risk = "minor"
    fields = base.__dict__ | {
        "target": rolls.score(state.sheets[base.actor], using),
        "forced": base.forced or using in SAVES,
        "risk": risk,
    }
    return ChromeCall(**fields, edge=EDGE[base.difficulty], horror=horror, benefit=request.benefit)


def overrule(state: ChromeState, call: ChromeCall, using: str | None, target: int | None) -> ChromeCall:
    if using and using != call.using:
        call = call.but(
            using=using,
            target=rolls.score(state.sheets[call.actor], using),
            forced=using in SAVES or (call.forced and call.using in STATS),
            helper=call.helper if using in STATS else None,
            risk="none" if using in _OF_THE_MIND else call.risk,
        )
    return call if target is None else call.but(target=target)


def _given(call: ChromeCall) -> list[tuple[int, str]]:
    given = [(call.edge, call.why or f"{call.difficulty} circumstances")] if call.edge else []
    return [*given, (1, f"{call.helper} helps")] if call.helper else given


def _edge(state: ChromeState, call: ChromeCall) -> int:
    return rolls.edge(rolls.reasons(state.sheets[call.actor], call.using, _given(call)))


def _costs(call: ChromeCall, *, prime: bool) -> tuple[str, str]:
    """What a failure and a critical failure bring."""
    harm = f", and {damage.BY_RISK[call.risk]} damage" if call.risk != "none" else ""
    if call.using in STATS:
        shared = f" ({call.helper} takes 1 too)" if call.helper else ""
        return f"1 Stress{shared}{harm}", f"2 Stress{shared}{harm}"
    damaged = [f"{damage.BY_RISK[call.risk]} damage"] if harm else []
    own = listed(["3 Stress", *damaged, "a Panic Check"] if call.horror else ["1 Stress", *damaged])
    worst = listed([f"{5 if call.horror else 3} Stress", *damaged, "a Panic Check"])
    if prime:
        own += "; 1 Stress for each squadmate"
        worst += "; 3 Stress and a Panic Check for each squadmate"
    return own, worst


def card(state: ChromeState) -> Card:
    call = state.call
    assert call
    sheet = state.sheets[call.actor]
    sources = rolls.reasons(sheet, call.using, _given(call))
    edge, prime = rolls.edge(sources), call.using == sheet.prime
    rows: list[Row] = [("Roll", f"d100 under {call.target}{rolls.EDGE_WORDS[edge]}")]
    for sign, label in ((1, "Advantage"), (-1, "Disadvantage")):
        if why := [text for way, text in sources if way == sign]:
            rows.append((label if edge else f"{label} (cancelled)", listed(why)))
    if prime:
        rows.append(("Prime Save", "a success recovers 1 Conviction; a failure hits the whole squad"))
    failure, worst = _costs(call, prime=prime)
    best = percent(odds.at_least(Grade.CRITICAL_SUCCESS, call.target, edge))
    fumble = percent(1 - odds.at_least(Grade.FAILURE, call.target, edge))
    benefit = benefits.TEXT[call.benefit or benefits.USUAL[call.using]]
    rows += [
        ("Failure", failure),
        (f"Critical success ({best})", f"2 Conviction, and {benefit}"),
        (f"Critical failure ({fumble})", worst),
    ]
    return Card(
        title=f"{call.actor}: {rolls.title(call.using)}",
        using=call.using,
        target=call.target,
        odds=float(odds.at_least(Grade.SUCCESS, call.target, edge)),
        rule="chrome.check" if call.using in STATS else "chrome.prime" if prime else "chrome.save",
        rows=tuple(rows),
    )


def roll(t: ChromeTable, call: ChromeCall, *, called: bool = True) -> None:
    """Settles everything at once: nothing in CHROME can change a result after the dice land."""
    name, using = call.actor, call.using
    fiction = (f"{name} falters.", f"{name} pulls it off." if using in STATS else f"{name} holds firm.")
    told = ("", "") if call.goal else fiction
    grade = rolls.throw(t, name, using, target=call.target, given=_given(call), fiction=told).grade
    shaken = rolls.pay(t, name, using, grade, horror=call.horror)
    if not grade.passed and call.helper:
        stress(t, call.helper, 1, "chrome.help")
    if not grade.passed and call.risk != "none":
        if using in SAVES:
            t.emit("chrome.consequences", f"The failed {rolls.title(using)} lets the harm through.")
        shaken += damage.hurt(t, name, damage.BY_RISK[call.risk], soaks=using != "body")
    panic.check(t, shaken)
    if grade is Grade.CRITICAL_SUCCESS and called:
        benefits.grant(t, name, call.benefit or benefits.USUAL[using])
    elif grade is Grade.CRITICAL_SUCCESS:
        t.set(critical=name)
        t.emit(benefits.RULE, "Control may add a special benefit with /grant.")
    outcomes.settle(t, call, grade.passed, sufferers=())


def changes(state: ChromeState) -> list[Offer]:
    """Help from a squadmate, or handing the job to one, where it would better the odds."""
    call = state.call
    if call is None or call.forced:
        return []
    offers = []
    now = odds.at_least(Grade.SUCCESS, call.target, _edge(state, call))
    for name in state.company(call.actor):
        if name == call.actor:
            continue
        helped, handed = call.but(helper=name), _handed(state, call, name)
        for label, changed, command in (
            (f"{name} helps, risking 1 Stress", helped, Assist(helper=name)),
            (f"{name} does it instead", handed, Handoff(operator=name)),
        ):
            chance = odds.at_least(Grade.SUCCESS, changed.target, _edge(state, changed))
            if chance > now:
                offers.append(Offer(f"{label} ({percent(chance)})", command))
    return offers


def _handed(state: ChromeState, call: ChromeCall, name: str) -> ChromeCall:
    # A target that the mission or the human moved stays as far from the score.
    shift = call.target - rolls.score(state.sheets[call.actor], call.using)
    target = max(1, min(99, rolls.score(state.sheets[name], call.using) + shift))
    return call.but(actor=name, target=target, helper=call.actor if call.helper == name else call.helper)


def _open_check(t: ChromeTable, rule: str) -> ChromeCall:
    call = open_call(t)
    assert isinstance(call, ChromeCall)
    if call.forced:
        raise Refusal(rule, f"This comes at {call.actor}, who must meet it alone.")
    t.actor = call.actor
    return call


class Assist(Command):
    """A squadmate helps with the open Stat Check, giving Advantage, and takes 1 Stress if it fails."""

    verb = "assist"
    rule = "chrome.help"
    by = "player"
    calm = False

    helper: Name

    def apply(self, t: ChromeTable) -> None:
        call = _open_check(t, self.rule)
        helper = t.ally(self.helper)
        t.set(call=call.but(helper=helper))
        t.emit(self.rule, f"{helper} helps {call.actor}, and takes 1 Stress if the Check fails.", "call")


class Handoff(Command):
    """A squadmate makes the open Stat Check instead."""

    verb = "handoff"
    rule = "chrome.help"
    by = "player"
    calm = False

    operator: Name

    def apply(self, t: ChromeTable) -> None:
        call = _open_check(t, self.rule)
        name = t.ally(self.operator)
        t.set(call=_handed(t.state, call, name))
        t.emit(self.rule, f"{name} takes over the {rolls.title(call.using)}.", "call")


class _Outright(Act):
    by = "human"

    advantage: bool = False
    disadvantage: bool = False

    def roll(self, t: ChromeTable, using: str, *, horror: bool = False) -> None:
        name = t.alive()
        target, edge = rolls.score(t.state.sheets[name], using), self.advantage - self.disadvantage
        roll(t, ChromeCall(actor=name, using=using, target=target, edge=edge, horror=horror), called=False)


class Check(_Outright):
    """Rolls a Stat Check at once."""

    verb = "check"
    rule = "chrome.check"

    stat: Stat

    def apply(self, t: ChromeTable) -> None:
        self.roll(t, self.stat)


class RollSave(_Outright):
    """Rolls a Save at once, with any Panic Checks that it sets off."""

    verb = "save"
    rule = "chrome.save"

    save: Save
    horror: bool = False

    def apply(self, t: ChromeTable) -> None:
        self.roll(t, self.save, horror=self.horror)


class PanicCheck(Act):
    """Rolls a Panic Check at once, for the Operator or for everyone who is with them."""

    verb = "panic"
    rule = "chrome.panic"
    by = "human"

    everyone: bool = False

    def apply(self, t: ChromeTable) -> None:
        name = t.alive()
        panic.check(t, [name, *(t.state.company(name) if self.everyone else ())])


COMMANDS: tuple[type[Command], ...] = (Check, RollSave, PanicCheck, Assist, Handoff, benefits.Grant)
