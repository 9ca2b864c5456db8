"""Rolling a call, and holding the result open while an invoke or a cost could still change it."""

from rules.events import Roll
from rules.games.modes import aspects, harm, results
from rules.games.modes.ladder import INVOKE, Result, counted, result, rung, shown, throw
from rules.games.modes.sheet import Severity
from rules.games.modes.skills import Action
from rules.games.modes.state import ModesCall, ModesState, ModesTable, Rolled

_VERBS: dict[Action, str] = {
    "overcome": "overcomes",
    "advantage": "creates an advantage",
    "attack": "attacks",
    "defend": "defends",
}
_VERDICTS: dict[Result, str] = {
    "fail": "Failure by {}",
    "tie": "A tie",
    "succeed": "Success by {}",
    "style": "Success with style, by {}",
}


def modifier(state: ModesState, call: ModesCall) -> int:
    """All that is added to the dice."""
    return state.sheets[call.actor].rating(call.skill) + sum(bonus for _, bonus in call.bonuses)


def shifts(state: ModesState, rolled: Rolled) -> int:
    return sum(rolled.dice) + modifier(state, rolled.call) - rolled.call.target


def verdict(call: ModesCall, margin: int) -> str:
    if margin == 0 and call.action == "overcome":
        return "A tie: success at a minor cost"
    return _VERDICTS[result(margin)].format(counted(abs(margin), "shift"))


def announce(t: ModesTable, rolled: Rolled, rule: str) -> None:
    call, margin = rolled.call, shifts(t.state, rolled)
    total, skill = margin + call.target, call.skill.title()
    terms = [(skill, t.state.sheets[call.actor].rating(call.skill)), *call.bonuses]
    sums = "".join(f" {'−' if value < 0 else '+'} {abs(value)} {label}" for label, value in terms)
    text = f"{call.actor} {_VERBS[call.action]} with {skill}: {shown(rolled.dice)}{sums} = {rung(total)}"
    success = margin > 0 if call.action == "attack" else margin >= 0
    roll = Roll(
        dice=rolled.dice, total=total, target=call.target, success=success, actor=call.actor, using=call.using
    )
    t.emit(rule, f"{text} against {rung(call.target)}. {verdict(call, margin)}.", roll=roll)


def foe_rolls(t: ModesTable, key: str, verb: str, dice: tuple[int, ...], rating: int) -> None:
    name, total = t.state.name_of(key), sum(dice) + rating
    text = f"{name} {verb}s: {shown(dice)} {'−' if rating < 0 else '+'} {abs(rating)} = {rung(total)}."
    t.emit(f"modes.{verb}", text, roll=Roll(dice=dice, total=total, actor=name, using=verb))


def begin(t: ModesTable, call: ModesCall) -> None:
    if call.hindrance and (aspect := aspects.named(t.state, call.actor, call.hindrance)):
        aspects.replace(t, aspect, aspect.but(against=aspect.against - 1))
    if call.teamed:
        t.set(used=t.state.used | {"teamwork"})
    rolled = Rolled(call=call, dice=throw(t.dice))
    announce(t, rolled, f"modes.{call.action}")
    hold(t, rolled)


def hold(t: ModesTable, rolled: Rolled) -> None:
    t.set(rolled=rolled)
    if not (
        serious_cost(t.state, rolled) or (_wanting(t.state, rolled) and _can_invoke(t.state, rolled.call))
    ):
        finish(t, rolled)


def finish(t: ModesTable, rolled: Rolled) -> None:
    t.set(rolled=None)
    results.resolve(t, rolled.call, shifts(t.state, rolled))


def _can_invoke(state: ModesState, call: ModesCall) -> bool:
    return any(aspects.invocable(state, name, call) for name in payers(state, call))


def payers(state: ModesState, call: ModesCall) -> list[str]:
    """Who may invoke for this roll: the one who made it, and then their allies."""
    allies = state.conflict.standing if state.conflict else state.company(call.actor)
    return [call.actor, *(name for name in allies if name != call.actor)]


def _wanting(state: ModesState, rolled: Rolled) -> bool:
    """Whether the result is poor enough to stop for."""
    call, margin = rolled.call, shifts(state, rolled)
    if call.action == "attack" and margin > 0 and call.foe and state.conflict:
        fighter = state.conflict.foes[call.foe]
        free = sum(aspect.free for aspect in aspects.around(state, call.actor))
        most = margin + INVOKE * (free + bool(state.sheets[call.actor].fate))
        return results.foe_soak(fighter, margin) is not None and (
            free > 0 or not results.foe_soak(fighter, most)
        )
    return margin < 0 or (
        margin == 0 and (call.action == "attack" or (call.in_story and call.action != "defend"))
    )


def serious_cost(state: ModesState, rolled: Rolled) -> Severity | None:
    """The consequence that would buy success for a failed overcome, if one is open and big enough."""
    call = rolled.call
    if call.action != "overcome" or not call.in_story or (margin := shifts(state, rolled)) >= 0:
        return None
    slots = [slot for slot in harm.open_slots(state.sheets[call.actor]) if slot >= -margin]
    return next(iter(harm.severities(slots)), None)
