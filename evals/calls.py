"""Grades the referee's calls and targets under whichever model `GAMERUNNER_MODEL` names.

python -m evals.calls [--split tune|report] [--game G] [--limit N] [--only WHO] [--misses]
"""

import argparse
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from agent import models, referee
from agent.models.client import Model
from agent.models.types import BadReply, Usage
from agent.referee import examples, large, likeness, small
from agent.referee.case import Case
from knowledge import characters
from rules import engine, games
from rules.calls import CallFor
from rules.command import Command
from rules.errors import Refusal
from rules.state import State
from rules.story.mission import Mission, Scene

CASES = Path(__file__).parent / "cases"
Judge = Callable[[referee.Hearing, Usage], list[Command]]


@dataclass
class Run:
    """One judge at work on one game."""

    judge: Judge
    state: State
    usage: Usage = field(default_factory=Usage)
    seconds: list[float] = field(default_factory=list)

    def call(self, action: str, scene: str) -> State:
        started = time.perf_counter()
        try:
            commands = self.judge(
                referee.Hearing(self.state, action, circumstances=scene, prepared=False), self.usage
            )
            call = next((command for command in commands if isinstance(command, CallFor)), None)
            return engine.apply(self.state, call, sender="gr")[0] if call else self.state
        except referee.BadCall, BadReply, Refusal:
            return self.state
        finally:
            self.seconds.append(time.perf_counter() - started)


def blank(game_id: str) -> State:
    sheets = characters.make_sheets(game_id, characters.ready_made(game_id)[:1], 0)
    mission = Mission(game=game_id, title="Calls", scenes={"here": Scene(title="Here")})
    state: State = engine.start(games.load(game_id), mission, sheets, seed=0)[0]
    return state


def model_alone(model: Model, *, pairs: bool) -> Judge:
    """A small model answers one question a call, so for pairs it is given the method and asked the target."""

    def judge(hearing: referee.Hearing, usage: Usage) -> list[Command]:
        case = Case(hearing)
        if large.suits(model):
            return large.ask(case, model, usage)
        if pairs:
            return [case.call(lean=0.4 * small.ask_lean(case, model, usage))]
        # It gets the player's words as typed, pleading and all.
        case.deed = replace(case.deed, goal=case.text)
        heard = small.ask_method(case, model, usage)
        using = max(heard, key=lambda option: heard[option])
        return [] if using == small.NO_ROLL else [case.call(using)]

    return judge


def grade_calls(run: Run, cases: list[dict[str, Any]], *, misses: bool) -> str:
    right = needed = waived = 0
    for case in cases:
        call = run.call(case["action"], case.get("scene", "")).call
        using = call.using if call else "none"
        right += using in case["with"]
        needed += "none" not in case["with"]
        waived += "none" not in case["with"] and call is None
        if misses and using not in case["with"]:
            print(f"    {using}, not {' or '.join(case['with'])}: {case['action']} {case.get('scene', '')}")
    return f"right {share(right, len(cases))}, waived {share(waived, needed)}"


def grade_pairs(run: Run, pairs: list[dict[str, str]], *, misses: bool) -> str:
    right = 0
    for pair in pairs:
        easy, hard = (
            run.call(pair.get("action") or pair[f"{s}_action"], pair.get(s, "")) for s in ("easy", "hard")
        )
        right += (ordered := is_harder(hard, easy))
        if misses and not ordered:
            print(f"    {[each.call and each.call.difficulty for each in (easy, hard)]}: {pair}")
    return f"hard is harder in {share(right, len(pairs))}"


def is_harder(hard: State, easy: State) -> bool:
    """A higher target; or, in a game whose target is the character's own score, lower odds."""
    if not hard.call or not easy.call:
        # Waving the easy one through and rolling for the hard one is the right order too, but sets no target.
        return False
    game = games.load(hard.game)
    same = (game.call_command(using=hard.call.using, difficulty=level) for level in ("easy", "hard"))
    low, high = (engine.apply(hard.but(call=None), request, sender="gr")[0].call for request in same)
    if low and high and high.target > low.target:
        return hard.call.target > easy.call.target
    return (game.card(hard).odds or 0) < (game.card(easy).odds or 0)


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / max(total, 1):.0%})"


def cost(run: Run) -> str:
    slow = sorted(run.seconds)[int(len(run.seconds) * 0.95)]
    told = f"p50 {statistics.median(run.seconds):.2f} s, p95 {slow:.2f} s"
    if calls := run.usage.calls:
        read, cached = run.usage.prompt_tokens // calls, run.usage.cached_tokens // calls
        told += f", {calls} model calls averaging {read} prompt tokens ({read - cached} uncached)"
    return told


def left_out(game_id: str) -> str:
    """The worked examples were written to differ from each other, so this is a harsh test."""
    classifier, methods = examples.deeds(), examples.methods(game_id)
    guesses = classifier.left_out().argmax(axis=1)
    named = [methods.get(label) for label in classifier.labels]
    return share(
        sum(named[g] == named[a] for g, a in zip(guesses, classifier.answers, strict=True)), len(guesses)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--split", choices=("tune", "report"), default="tune")
    parser.add_argument("--game", choices=games.ids())
    parser.add_argument("--limit", type=int, help="at most this many calls, and pairs, for each game")
    parser.add_argument("--only", choices=("examples", "model", "both"))
    parser.add_argument("--misses", action="store_true", help="print each wrong answer")
    options = parser.parse_args()
    calls, pairs = (
        yaml.safe_load((CASES / f"{n}-{options.split}.yaml").read_bytes()) for n in ("calls", "targets")
    )
    referee.prepare(wait=True)
    model, encoder = models.current(wait=True), examples.deeds().encoder()
    print(f"Model: {model.label if model else 'none'}. Encoder: {encoder.repo if encoder else 'none'}.")
    for game_id in [options.game] if options.game else [game.id for game in games.every()]:
        state = blank(game_id)
        print(f"{game_id} (each example, left out of training: {left_out(game_id)})")
        referee.warm(state, model)
        if model:
            model.wait_until_warm(120)
        for who in ("examples", "model", "both") if model else ("examples",):
            if options.only not in (None, who):
                continue
            for grade, cases in ((grade_calls, calls.get(game_id, [])), (grade_pairs, pairs)):
                if cases := cases[: options.limit]:
                    forget_cases(state)
                    run = Run(judge_for(who, model, pairs=grade is grade_pairs), state)
                    print(f"  {who:8} {grade(run, cases, misses=options.misses)}; {cost(run)}", flush=True)


def forget_cases(state: State) -> None:
    """A case that was read in an earlier run would take no time in this one."""
    for memory in (likeness.vector, examples.deeds, examples.difficulty, examples.sorter):
        memory.cache_clear()
    referee.warm(state, None)


def judge_for(who: str, model: Model | None, *, pairs: bool) -> Judge:
    if model and who == "model":
        return model_alone(model, pairs=pairs)
    return lambda hearing, usage: referee.decide(hearing, model if who == "both" else None, usage)


if __name__ == "__main__":
    main()
