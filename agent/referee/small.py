"""The referee with a small local model, which is asked one question and answers in one word.

The examples settle what they are sure of. The model is asked for the method when they are not, and otherwise
how hard the circumstances make it. Either way its odds are weighed together with theirs.
"""

from __future__ import annotations

import math
import random
from functools import cache
from typing import TYPE_CHECKING

from agent.referee import deeds, difficulty, examples, ruling
from agent.referee.case import Case
from prompts.render import clip, data
from rules import games

if TYPE_CHECKING:
    from agent.models.client import Model
    from agent.models.types import Message, Usage
    from rules.command import Command
    from rules.state import State

NO_ROLL = "none"
SURE = 0.75
# The model's share in each judgement, chosen on examples that the classifier was not trained on.
METHOD_WEIGHT, LEAN_WEIGHT = 0.5, 0.08
_SHOWN = 24


def decide(case: Case, model: Model, usage: Usage) -> list[Command]:
    if case.hearing.rejected:
        return ruling.safely(case)
    if commands := ruling.settled(case):
        return commands
    deed = case.deed
    chances = {m: p * deed.roll_chance for m, p in deeds.method_chances(case.game.id, deed).items()}
    chances[NO_ROLL] = 1 - deed.roll_chance
    # Circumstances that were spelt out are worth the one question, unless the method is wide open.
    sure = max(chances.values()) > (0.5 if case.hearing.circumstances and deed.needs_roll else SURE)
    if not sure:
        # The model never sees a plea, and has no say in whether one is granted.
        options = [option for option in chances if option != NO_ROLL or not deed.pressed]
        heard = ask_method(case, model, usage)
        using = max(options, key=lambda m: chances[m] * (heard[m] + 1e-4) ** METHOD_WEIGHT)
        return ruling.unrolled(case) if using == NO_ROLL else [case.call(using)]
    if deed.needs_roll and (case.hearing.circumstances or difficulty.names_circumstances(deed)):
        return [case.call(lean=case.lean + ask_lean(case, model, usage))]
    return ruling.improvised(case)


def ask_method(case: Case, model: Model, usage: Usage) -> dict[str, float]:
    return _ask(case, model, "method", [*case.game.methods, NO_ROLL], usage)


def ask_lean(case: Case, model: Model, usage: Usage) -> float:
    """On the scale of `difficulty.lean`."""
    heard = _ask(case, model, "difficulty", ["easy", "hard"], usage)
    return LEAN_WEIGHT * math.log((heard["hard"] + 1e-3) / (heard["easy"] + 1e-3))


def warm(state: State, model: Model) -> None:
    task, lines = _prefix(state.game)
    model.warm("referee", [task, {"role": "assistant", "content": lines}])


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
