"""The referee with a small local model, which is asked one question and answers in one word.

The examples settle what they are sure of. Otherwise the model is asked which of a few readings was meant, or what
a deed calls for, or how hard the circumstances make it. Its odds are weighed together with theirs.
"""

import math
import random
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, get_args

from agent.referee import deeds, difficulty, examples, menu, reading, ruling
from agent.referee.case import Case
from agent.referee.menu import Entry, Sort
from agent.referee.reading import Reading
from prompts.render import clip, data
from rules import games
from rules.story.drive import Allow

if TYPE_CHECKING:
    from agent.models.client import Model
    from agent.models.types import Message, Role, Usage
    from rules.command import Command
    from rules.state import State

NO_ROLL = "none"
# The model's share in each judgement, by what measured best. It knows least about a game's methods.
READING_WEIGHT, ROLL_WEIGHT, METHOD_WEIGHT, LEAN_WEIGHT = 0.55, 0.35, 0.2, 0.2
# How far, in log odds, it leans to “no roll” and to “hard” whatever it is asked.
_LENIENCY, _GLOOM = 0.5, 1.5
_SHOWN = 24
# A reading this likely is not worth the second or two that asking takes.
SURE, _WORTH_ASKING = 0.8, 0.03
_LETTERS = "ABCD"


def decide(case: Case, model: Model, usage: Usage) -> list[Command]:
    if case.hearing.rejected:
        return ruling.safely(case)
    if case.hearing.prepared:
        # In a first minute of play, an answer would take twenty seconds, and is not worth them.
        if model.is_cold("desk") or model.is_cold("referee"):
            return ruling.by_examples(case)
        if commands := ruling.certain(case):
            return commands
        readings = reading.ranked(case)
        if readings[0].chance < SURE:
            return ruling.read_as(case, _weigh_readings(case, readings, model, usage)) or [case.call()]
        if commands := ruling.read_as(case, readings[0].entry):
            return commands
    deed = case.deed
    open_question = 0.15 < deed.roll_chance < 0.85 or (deed.needs_roll and case.method_chance < 0.6)
    # Circumstances that were spelt out are the better use of the one question, if there is to be a roll.
    spelt_out = case.hearing.circumstances or (deed.roll_chance > 0.5 and difficulty.spells_out(deed))
    if open_question and not (spelt_out and deed.needs_roll):
        return _weigh_method(case, ask_method(case, model, usage))
    if deed.needs_roll and (case.hearing.circumstances or difficulty.names_circumstances(deed)):
        # Two opinions added together swing wider than the scale was made for. It judges a scene better than a deed.
        heard = ask_lean(case, model, usage)
        lean = 0.3 * (case.lean + heard) if case.hearing.circumstances else 0.8 * (case.lean + heard / 2)
        return [case.call(lean=lean)]
    return ruling.improvised(case)


def _weigh_readings(case: Case, readings: list[Reading], model: Model, usage: Usage) -> Entry:
    likely = [each for each in readings[: len(_LETTERS)] if each.chance > _WORTH_ASKING] or readings[:1]
    # In an order that tells nothing, so that the model's opinion is its own.
    likely.sort(key=lambda each: get_args(Sort).index(each.entry.sort))
    labels = [menu.label(each.entry, case.state, case.actor) for each in likely]
    task, worked = _worked_readings()
    prefill = f"{worked}\n\n{_choice(clip(case.deed.goal, 60), labels)}"
    heard = model.pick("desk", [task], list(_LETTERS[: len(likely)]), prefill=prefill, usage=usage).values()
    odds = {r.entry: r.chance * (p + 1e-3) ** READING_WEIGHT for r, p in zip(likely, heard, strict=True)}
    return reading.by_odds(odds)[0].entry


def _choice(line: str, labels: Sequence[str]) -> str:
    options = (f"{letter}. {label}" for letter, label in zip(_LETTERS, labels, strict=False))
    return "\n".join([f"Player: {line}", *options, "Means:"])


@cache
def _worked_readings() -> tuple[Message, str]:
    words = data("referee/asking.yaml")
    worked = (f"{_choice(line, labels)} {answer}" for line, labels, answer in words["readings"])
    return {"role": "user", "content": words["reading"]}, "\n\n".join(worked)


def _weigh_method(case: Case, heard: dict[str, float]) -> list[Command]:
    deed = case.deed
    for_roll = _log_odds(deed.roll_chance) - ROLL_WEIGHT * (_log_odds(heard[NO_ROLL]) - _LENIENCY)
    # The model never sees a plea, and has no say in whether one is granted.
    if not (
        deed.needs_roll if deed.pressed or case.hearing.prepared else for_roll > _log_odds(deeds.ROLL_ABOVE)
    ):
        return [Allow()]
    chances = deeds.method_chances(case.game.id, deed)
    return [case.call(max(chances, key=lambda m: chances[m] * (heard[m] + 1e-4) ** METHOD_WEIGHT))]


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-3) / (1 - chance + 1e-3))


def ask_method(case: Case, model: Model, usage: Usage) -> dict[str, float]:
    return _ask(case, model, "method", [*case.game.methods, NO_ROLL], usage)


def ask_lean(case: Case, model: Model, usage: Usage) -> float:
    """On the scale of `difficulty.lean`."""
    heard = _ask(case, model, "difficulty", ["easy", "hard"], usage)
    return LEAN_WEIGHT * (_log_odds(heard["hard"]) - _GLOOM)


def warm(state: State, model: Model) -> None:
    prefixes: dict[Role, tuple[Message, str]] = {"desk": _worked_readings(), "referee": _prefix(state.game)}
    for role, (task, lines) in prefixes.items():
        model.warm(role, [task, {"role": "assistant", "content": lines}])


def _ask(case: Case, model: Model, question: str, options: list[str], usage: Usage) -> dict[str, float]:
    task, lines = _prefix(case.game.id)
    said = (clip(text, 45).rstrip(".") for text in (case.deed.goal, case.hearing.circumstances) if text)
    asked = f"{'. '.join(said)}. {data('referee/asking.yaml')[question]}"
    return model.pick("referee", [task], options, prefill=f"{lines}\n{asked}", usage=usage)


@cache
def _prefix(game_id: str) -> tuple[Message, str]:
    """The task and the worked lines: the same on every turn, so that only the action has to be read."""
    words, methods = data("referee/asking.yaml"), games.load(game_id).methods
    meanings = [f"{name}: {use}" for name, use in {**methods, NO_ROLL: words["no_roll"]}.items()]
    lines = [f"{text} {words['difficulty']} {answer}." for text, answer in words["circumstances"]]
    kinds = {method: [k for k, m in examples.methods(game_id).items() if m == method] for method in methods}
    kinds[NO_ROLL] = ["ordinary", "talk", "ordinary", "look"]
    for method, its_kinds in kinds.items():
        for n in range(6 if method == NO_ROLL else max(2, _SHOWN // len(kinds))):
            texts = examples.kinds()[its_kinds[n % len(its_kinds)]].examples.splitlines()
            lines.append(f"I {texts[n + 2]}. {words['method']} {method}")
    random.Random(0).shuffle(lines)
    return {"role": "user", "content": "\n".join([words["task"], *meanings])}, "\n".join(lines)
