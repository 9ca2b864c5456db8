"""Checks by command, Fortune, changing a call, moving, resting, and setting the stage."""

from typing import Literal

from pydantic import Field

from rules.base import Name
from rules.calls import open_call
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.action import calling, checks, fight, foes, harm, results, searching, stealth, turns
from rules.games.action.rolling import LADDER
from rules.games.action.state import ActionState, Check, Play, Skill, Trap, set_foe
from rules.games.action.turns import Position, Target


class SkillCheck(Act):
    """Rolls a skill against a difficulty, or against a person's rating."""

    verb = "check"
    rule = "action.roll"
    by = "human"

    using: Skill
    difficulty: Target | None = None
    against: Name | None = None
    confident: bool = False
    stymied: bool = False

    def apply(self, t: Play) -> None:
        name, person, target = (
            turns.basic(t),
            t.person(self.against) if self.against else None,
            self.difficulty,
        )
        if target is None and person:
            target, why = calling.opposed(t.state, person, self.using)
            t.emit("action.opposed", f"The difficulty is {target}: {why}.")
        manner = (
            "standard" if self.confident == self.stymied else "confident" if self.confident else "stymied"
        )
        check = Check(actor=name, using=self.using, target=LADDER["standard"], against=person)
        checks.roll(t, check.but(manner=manner, target=check.target if target is None else target))


class Reroll(Act):
    """Spends 1 Fortune to roll again, Confident. The last roll stands."""

    verb = "reroll"
    rule = "action.fortune"
    by = "player"
    proposable = True
    calm = False
    modes = ("scene", "fight")

    def apply(self, t: Play) -> None:
        result = t.state.result
        if result is None or t.actor not in result.check.rollers:
            raise Refusal(self.rule, f"{t.actor} has no open roll to spend Fortune on.")
        if not t.state.sheets[t.actor].fortune:
            raise Refusal(self.rule, f"{t.actor} has no Fortune left today.")
        checks.reroll(t, result, t.actor)

    def preview(self, t: Play) -> str:
        return f"Spend 1 of {t.actor}'s {t.state.sheets[t.actor].fortune} Fortune to roll again?"


class Accept(Act):
    """Lets the open roll stand, or lets a Trigger Action pass."""

    verb = "accept"
    rule = "action.fortune"
    by = "player"
    proposable = True
    calm = False
    modes = ("scene", "fight")

    def apply(self, t: Play) -> None:
        if t.state.result:
            t.emit(self.rule, "The roll stands.")
            return results.conclude(t, t.state.result)
        if not t.state.triggers:
            raise Refusal(self.rule, "There is nothing to accept.")
        due, *rest = t.state.triggers
        t.set(triggers=tuple(rest))
        t.emit("action.shots", f"{due.hero} takes no Trigger Action.")
        if due.kind == "suppress":
            stealth.expose(t, due.hero, "flinches")
        fight.advance(t)


Way = Literal["hide", "sneak", "together", "alone"]


def _rebased(check: Check, before: tuple[int, str] | None, after: tuple[int, str] | None) -> Check:
    """Moves the target by as much as the opposition changed, which keeps the GM's view of the circumstances."""
    if before and after and before != after:
        return check.but(target=check.target + after[0] - before[0], basis=check.basis and after[1])
    return check


def adjusted(state: ActionState, check: Check, way: Way) -> Check:
    if way in ("hide", "sneak"):
        return check.but(hiding=way == "hide")
    team = state.company(check.actor)
    changed = check.but(team=tuple(team) if way == "together" and len(team) > 1 else ())
    before, after = (stealth.sneak_difficulty(state, c.rollers, check.against) for c in (check, changed))
    return _rebased(changed, before, after)


class Adjust(Command):
    """Changes how the open Sneak call is made."""

    verb = "adjust"
    rule = "action.sneak"
    by = "player"
    calm = False

    way: Way

    def apply(self, t: Play) -> None:
        open_call(t)
        if t.state.call is None or t.state.call.stunt != "sneak":
            raise Refusal(self.rule, "Only a call to sneak can be changed in that way.")
        t.set(call=(check := adjusted(t.state, t.state.call, self.way)))
        t.emit(self.rule, f"The call is now: {calling.title_of(check)}.", "call")


def handed(state: ActionState, check: Check, name: str) -> Check:
    if check.stunt != "shadow":
        return check.but(actor=name)
    (_, before), (changed, after) = (
        calling.tail(state, check.but(actor=n), far=False) for n in (check.actor, name)
    )
    return _rebased(changed, before, after)


class HandOver(Command):
    """Has a teammate who is here take the open call. Taking over a tail is Routine."""

    verb = "hand-over"
    rule = "action.teamwork"
    by = "player"
    calm = False

    name: Name

    def apply(self, t: Play) -> None:
        t.actor = open_call(t).actor
        check, name = t.state.call, t.ally(self.name)
        if check is None or check.forced or check.team:
            raise Refusal(self.rule, "Nobody else can take this roll.")
        t.set(call=handed(t.state, check, name))
        t.emit(self.rule, f"{name} takes the roll for {check.actor}.", "call")


class Move(Act):
    """Moves by this many metres within the place, or back if negative: at most twice Move (3 shots in a fight)."""

    verb = "move"
    rule = "action.movement"
    by = "human"
    calm = False

    metres: Position

    def apply(self, t: Play) -> None:
        name = turns.basic(t)
        hero = t.state.sheets[name]
        pace = hero.attributes["move"]
        if not 0 < abs(self.metres) <= 2 * pace:
            raise Refusal(self.rule, f"{name} can move from 1 to {2 * pace} metres at once.")
        stealth.lose_moment(t, name)
        t.emit(self.rule, f"{name} moves to the {hero.at + self.metres} metre mark.")
        if hero.sneaking and "scout" in hero.schticks and abs(self.metres) <= pace:
            t.emit("action.schticks", f"{name} is a Scout, and stays hidden on the move.")
        elif not hero.cover or hero.cover.mode != "shadowing":
            stealth.expose(t, name, "moves")
        searching.walk(t, name, hero.at + self.metres)
        fight.advance(t)


class BreakCover(Act):
    """Stops sneaking: to call out, to hinder a foe who is moving through, or to count as an ally in a flank."""

    verb = "break-cover"
    rule = "action.sneak-ends"
    by = "player"
    proposable = True
    calm = False
    modes = ("scene", "fight")

    why: Literal["call", "hinder", "flank"] = "call"

    def apply(self, t: Play) -> None:
        if refusal := turns.unsettled(t.state):
            raise refusal
        if t.state.sheets[t.actor].cover is None:
            raise Refusal(self.rule, f"{t.actor} is not hidden.")
        deeds = {"call": "draws attention", "hinder": "bars a foe's way", "flank": "joins a flank attack"}
        stealth.expose(t, t.actor, deeds[self.why])

    def preview(self, t: Play) -> str:
        return f"Give up {t.actor}'s cover?"


class Rest(Act):
    """Rests for five minutes, which clears the Hits of everyone here and advances the clock."""

    verb = "rest"
    rule = "action.recovery"
    by = "player"
    proposable = True

    def apply(self, t: Play) -> None:
        here = t.state.company(t.alive())
        if all(t.state.sheets[name].hits == t.state.sheets[name].max_hits for name in here):
            raise Refusal(self.rule, "Nobody here is hurt.")
        harm.rest(t, here)


class Set(Act):
    """Overrules a hero's Hits or Fortune."""

    verb = "set"
    rule = "table.overrule"
    by = "human"
    in_turn = False

    what: Literal["hits", "fortune"]
    value: int = Field(ge=0, le=10)

    def apply(self, t: Play) -> None:
        hero = t.state.sheets[t.actor]
        low, high = (1, hero.max_hits) if self.what == "hits" else (0, hero.max_fortune)
        if not low <= self.value <= high:
            raise Refusal(self.rule, f"{hero.name}'s {self.what.title()} can be set from {low} to {high}.")
        t.set_sheet(t.actor, **{self.what: self.value})
        t.emit(self.rule, f"Overruled: {hero.name} has {self.value} {self.what.title()}.", "sheet")


class Distance(Act):
    """Says how many metres from the hero a person is, which decides whether they observe."""

    verb = "distance"
    rule = "action.observers"
    by = "human"

    metres: Position
    person: Name

    def apply(self, t: Play) -> None:
        person = t.person(self.person)
        set_foe(t, person, foes.foe(t.state, person).but(at=t.state.sheets[t.actor].at + self.metres))
        t.emit(self.rule, f"{t.state.name_of(person)} is {abs(self.metres)} metres from {t.actor}.")


class Sweep(Act):
    """Has a person here come looking for hidden heroes. With `scouting` they search far enough to find a lookout."""

    verb = "sweep"
    rule = "action.scan"
    by = "human"

    person: Name
    scouting: bool = False

    def apply(self, t: Play) -> None:
        searching.begin_search(t, t.person(self.person), t.alive(), scouting=self.scouting)
        fight.advance(t)


class SetTrap(Act):
    """Hides a trap here without a word: its maker's Create, its position, and whether it is `careful` work."""

    verb = "trap"
    rule = "action.traps"
    by = "human"

    create: Target
    at: Position = 3
    careful: bool = False

    def apply(self, t: Play) -> None:
        trap = Trap(place=t.state.story.where[t.actor], at=self.at, create=self.create, careful=self.careful)
        t.set(traps=(*t.state.traps, trap))


COMMANDS: tuple[type[Command], ...] = (
    *(SkillCheck, Reroll, Accept, Adjust, HandOver, Move),
    *(BreakCover, Rest, Set, Distance, Sweep, SetTrap),
)
