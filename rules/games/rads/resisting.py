"""Ending and resisting Powers."""

from pydantic import Field, field_validator

from rules.base import percent
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.rads import approach, care, casting, effects, energy, powers, rounds
from rules.games.rads.state import ApproachTest, FreeRad, T
from rules.games.rads.tables import DEFAULT_TARGET, LEAD_COST, POWERS, PowerName, canonical, title

DISMISS_COST = 1
RESIST_COST = 4


def answer(t: T, *, pay: bool) -> None:
    """Settles the first open resistance, and takes up whatever was waiting for the last."""
    first, *rest = t.state.resisting
    effect, who = t.state.effects[first.effect], t.state.name_of(first.person)
    if pay:
        energy.spend(t, effect.owner, first.price, f"Breaking {who}'s resistance", "rads.extra-resists")
        effects.change(t, first.effect, broken=(*effect.broken, first.person))
        t.emit(
            "rads.extra-resists",
            f"{who} cannot resist it again.",
            fiction=f"{effect.owner} bears down, and it holds.",
        )
    else:
        effects.shake_off(t, first.effect, first.person)
    t.set(resisting=tuple(rest))
    if rest:
        return
    if t.state.fight:
        rounds.pass_ward(t)
    elif effect.pending:
        casting.land(t, first.effect)
    else:
        _drop_if_empty(t, first.effect)


def _drop_if_empty(t: T, key: int) -> None:
    effect = t.state.effects[key]
    if not effect.people and POWERS[effect.power].gift != "warding":
        effects.end(t, key)


class Push(Command):
    """Pays the Energy that breaks an Extra's resistance to your Power."""

    verb = "push"
    rule = "rads.extra-resists"
    by = "player"
    proposable = True
    calm = False

    def apply(self, t: T) -> None:
        if not t.state.resisting:
            raise Refusal(self.rule, "Nobody is resisting a Power of yours.")
        answer(t, pay=True)

    def preview(self, t: T) -> str:
        first = t.state.resisting[0]
        return f"Spend {first.price} Energy to break {t.state.name_of(first.person)}'s resistance?"


class Challenge(Act):
    """An Extra gets cause to resist a Power: proof of an illusion, running water, or entering a ward."""

    verb = "challenge"
    rule = "rads.extra-resists"
    by = "gr"

    person: str

    def apply(self, t: T) -> None:
        person, ward = t.person(self.person), effects.ward_at(t.state, t.actor)
        for key, effect in t.state.effects.items():
            if (person in effect.people or key == ward) and person not in (*effect.broken, *effect.exempt):
                effects.resist(t, key, person)
                return None if t.state.resisting else _drop_if_empty(t, key)
        raise Refusal(self.rule, f"{t.state.name_of(person)} is under no Power that they can still resist.")


class Dismiss(Act):
    """Ends one of your own effects early, for 1 Energy."""

    verb = "dismiss"
    rule = "rads.dismiss"
    by = "player"
    proposable = True
    calm = False

    power: PowerName | None = None

    def _key(self, t: T) -> int:
        if t.state.resisting:
            raise Refusal("rads.extra-resists", "First /push through the resistance, or /accept it.")
        own = [
            k for k, e in t.state.effects.items() if e.owner == t.alive() and self.power in (None, e.power)
        ]
        if not own:
            raise Refusal(self.rule, f"{t.actor} has no such effect at work.")
        return own[-1]

    def apply(self, t: T) -> None:
        key = self._key(t)
        power = title(t.state.effects[key].power)
        energy.spend(t, t.actor, DISMISS_COST, f"Ending {power}", self.rule)
        effects.end(t, key)
        t.emit(self.rule, f"{power} ends.", "sheet", fiction=f"{t.actor} lets go, and the Power drains away.")
        upkeep(t)

    def preview(self, t: T) -> str:
        return f"Spend {DISMISS_COST} Energy to end {title(t.state.effects[self._key(t)].power)}?"


def upkeep(t: T) -> None:
    """Keeps whatever is open playable after Energy has changed out of turn."""
    state = t.state
    if call := state.call:
        if state.sheets[call.actor].dead:
            t.set(call=None)
        else:
            helper = None if call.helper and state.sheets[call.helper].dead else call.helper
            t.set(
                call=call.but(helper=helper, lead=call.lead and state.sheets[call.actor].energy >= LEAD_COST)
            )
    elif state.result and any(state.sheets[attempt.name].dead for attempt in state.result.tries):
        approach.close(t, state.result)
    elif state.fight and not state.resisting:
        rounds.run(t)


class Interrupt(Act):
    """Breaks the character's concentration on a Power, which loses them 2 Energy."""

    verb = "interrupt"
    rule = "rads.interruption"
    by = "human"

    def apply(self, t: T) -> None:
        powers.interrupt(t, t.alive())


class Grip(Act):
    """An enemy Rad's Power takes hold of the character, who is hindered until they resist it."""

    verb = "grip"
    rule = "rads.resist"
    by = "gr"

    power: PowerName = Field(description="An illusion, compulsion or ward.")

    _names = field_validator("power", mode="before")(canonical)

    def apply(self, t: T) -> None:
        if POWERS[self.power].resisted is None:
            raise Refusal(self.rule, f"{title(self.power)} is not a Power that takes hold of anyone.")
        t.set_sheet(t.alive(), gripped=self.power)
        text = f"{t.actor} is under {title(self.power)}: −2 on approach tests until they /resist it."
        t.emit(self.rule, text, "sheet", fiction=f"Someone else's will closes around {t.actor}'s thoughts.")


def _resisting(sheet: FreeRad) -> ApproachTest:
    if sheet.gripped is None:
        raise Refusal("rads.resist", f"{sheet.name} is under no Power.")
    using = str(POWERS[sheet.gripped].resisted)
    return ApproachTest(actor=sheet.name, using=using, target=DEFAULT_TARGET, purpose="resist")


def resist_for_free(t: T, name: str) -> None:
    call = _resisting(t.state.sheets[name])
    care.resisted(t, name, approach.first_throw(t, call, name, call.target, "rads.resist").passed)


class Resist(Act):
    """Spends 4 Energy on a test to throw off an enemy's Power."""

    verb = "resist"
    rule = "rads.resist"
    by = "player"
    proposable = True

    def apply(self, t: T) -> None:
        sheet = t.state.sheets[t.alive()]
        call = _resisting(sheet)
        if "resist" in sheet.barred:
            raise Refusal(self.rule, f"{sheet.name} cannot try again until the scene ends.")
        energy.spend(t, sheet.name, RESIST_COST, "Resisting", self.rule)
        approach.begin(t, call)

    def preview(self, t: T) -> str:
        call = _resisting(t.state.sheets[t.actor])
        odds = percent(approach.odds(t.state, call))
        return f"Spend {RESIST_COST} Energy to resist, {call.using} against {call.target} ({odds})?"
