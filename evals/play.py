"""Plays a script through Game Runner and through a stock agent, turn about, on the model in use.

    python -m evals.play [--split report|tune|...] [--turns N] [--baseline N] [-o transcript.md]

It prints times and tokens, and writes a transcript for grading. Each agent is left idle between actions for as
long as a player would take to read and type.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import yaml

from agent import api, models, referee
from agent.campaign import Campaign
from agent.models import local
from agent.models.types import Usage
from agent.play.reply import Reply, Saved, Sentence
from evals.baseline import Baseline
from rules import engine, games
from rules.errors import Refusal
from rules.slash import to_line
from rules.state import State
from rules.story.view import in_play, secret_words, word_pattern

CASES = Path(__file__).parent / "cases"
READING_SECONDS = 20


@dataclass
class Action:
    """One line of the script, with the rolling and accepting that it led to. Times are in seconds."""

    line: str
    to_card: float | None = None
    to_sentence: float | None = None
    usage: Usage = field(default_factory=Usage)
    results: list[str] = field(default_factory=list)
    own: str = ""
    shown: str = ""
    asked: bool = False
    dropped: list[tuple[str, str]] = field(default_factory=list)
    secret: bool = False


def splits(name: str) -> list[str]:
    return sorted(file.stem.removeprefix(f"{name}-") for file in CASES.glob(f"{name}-*.yaml"))


def settling(state: State) -> str | None:
    """The line of a player who rolls what is called for, and otherwise plays cautiously."""
    if not (choices := engine.choices(state)):
        return None
    if state.call or state.proposal:
        return choices[0].line
    return to_line(games.load(state.game).autoplay(state, "cautious") or choices[0].command)


def ours(campaign: Campaign, line: str) -> Action:
    action, spent = Action(line), 0.0
    next_line: str | None = line
    while next_line:
        start = time.perf_counter()
        for update in campaign.send(next_line):
            now = spent + time.perf_counter() - start
            if isinstance(update, Saved):
                action.asked |= update.turn.pending
                if campaign.state.call and action.to_card is None:
                    action.to_card = now
                if not update.turn.pending and update.turn.prose and action.to_sentence is None:
                    action.to_sentence = now
            elif isinstance(update, Sentence) and update.own:
                action.to_sentence = action.to_sentence if action.own else now
                action.own += f"{update.text} "
            elif isinstance(update, Reply):
                _record(action, update)
        spent += time.perf_counter() - start
        next_line = settling(campaign.state)
    action.to_sentence = action.to_sentence or spent
    action.secret = _spoils(action.shown, campaign.state, line)
    return action


def _record(action: Action, reply: Reply) -> None:
    action.usage = Usage(
        *(a + b for a, b in zip(asdict(action.usage).values(), asdict(reply.usage).values(), strict=True))
    )
    action.dropped += reply.dropped
    action.results += [event.text for event in reply.turn.results] if reply.turn else []
    action.shown += f"{reply.turn.prose if reply.turn else reply.refused or reply.text} "


def stock(agent: Baseline, line: str) -> Action:
    agent.usage, agent.events = Usage(), []
    action, start = Action(line, usage=agent.usage, asked=True), time.perf_counter()
    agent.referee(line)
    action.to_card = time.perf_counter() - start
    while next_line := settling(agent.state):
        agent.apply(engine.parse(agent.state.game, next_line))
    action.own, first = agent.narrate()
    action.shown, action.to_sentence = action.own, first - start
    action.results = [event.text for event in agent.events]
    action.secret = _spoils(action.shown, agent.state, line)
    return action


def _spoils(text: str, state: State, line: str) -> bool:
    return any(
        word.casefold() not in line.casefold() for word in word_pattern(secret_words(state)).findall(text)
    )


def _direct(line: str, state: State, send: Callable[[str], object]) -> None:
    """A script's own commands keep both agents in the same scene, whatever their dice did."""
    if line != f"/cut {state.story.where[in_play(state)]}":
        try:
            send(line)
        except Refusal:
            return


def spread(values: Sequence[float | None]) -> dict[str, float]:
    known = sorted(value for value in values if value is not None)
    if not known:
        return {}
    return {
        "n": len(known),
        "p50": round(statistics.median(known), 2),
        "p95": round(known[int(0.95 * (len(known) - 1) + 0.5)], 2),
    }


def summary(actions: Sequence[Action]) -> dict[str, object]:
    return {
        "actions": len(actions),
        "seconds to card": spread([a.to_card for a in actions]),
        "seconds to first sentence": spread([a.to_sentence for a in actions]),
        "seconds to first sentence, where the model wrote it": spread(
            [a.to_sentence for a in actions if a.own]
        ),
        "most calls": max(a.usage.calls for a in actions),
        "retries": sum(a.usage.retries for a in actions),
        "most prompt tokens": max(a.usage.prompt_tokens for a in actions),
        "uncached tokens": spread(
            [a.usage.prompt_tokens - a.usage.cached_tokens for a in actions if a.usage.calls]
        ),
        "narrator asked": sum(a.asked for a in actions),
        "fell back": sum(a.asked and not a.own for a in actions),
        "sentences dropped": sum(len(a.dropped) for a in actions),
        "secret words shown": sum(a.secret for a in actions),
    }


def entry(who: str, number: int, action: Action) -> str:
    lines = [f"### {who} {number}: {action.line}", *(f"- rules: {text}" for text in action.results)]
    lines += [f"- dropped ({why}): {text}" for text, why in action.dropped]
    lines += [f"- model's words: {action.own.strip() or '(fell back)'}"] * (action.asked and who == "ours")
    return "\n".join([*lines, f"- shown: {' '.join(action.shown.split())}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--split", choices=splits("script"), default="report")
    parser.add_argument("--turns", type=int, default=1000, help="how many actions to play")
    parser.add_argument(
        "--baseline", type=int, default=1000, help="how many of them the stock agent plays too"
    )
    parser.add_argument("-o", "--output", type=Path, default=Path("transcript.md"))
    args = parser.parse_args()
    script = yaml.safe_load((CASES / f"script-{args.split}.yaml").read_bytes())
    model = models.current(wait=True)
    referee.prepare(wait=True)
    played: dict[str, list[Action]] = {"ours": [], "stock": []}
    with tempfile.TemporaryDirectory() as scratch, args.output.open("w", encoding="utf-8") as transcript:
        # The campaign is a throwaway, but the choice of model is the user's.
        chosen = models.settings.load()
        os.environ["GAMERUNNER_HOME"] = scratch
        models.choose(chosen)
        campaign = api.new_campaign("eval", script["game"], seed=script["seed"], wait=True)
        # A local stock agent gets a server of its own, so that neither spoils the other's prompt cache.
        apart = local.start(chosen, lambda *_: None) if model and model.small and args.baseline else None
        agent = Baseline(apart.model if apart else model, campaign.state) if model else None
        for line in script["lines"]:
            if len(played["ours"]) == args.turns:
                break
            both = agent if len(played["stock"]) < args.baseline else None
            if line.startswith("/"):
                _direct(line, campaign.state, campaign.play)
                if both:
                    _direct(
                        line, both.state, lambda text, to=both: to.apply(engine.parse(to.state.game, text))
                    )
                continue
            campaign.warm().join()
            if model:
                model.wait_until_warm(READING_SECONDS * (1 if played["ours"] else 3))
            played["ours"].append(ours(campaign, line))
            played["stock"] += [stock(both, line)] if both else []
            for who in ("ours", "stock")[: 1 + bool(both)]:
                print(entry(who, len(played[who]), played[who][-1]), file=transcript, flush=True)
    report = {who: summary(actions) for who, actions in played.items() if actions}
    if played["stock"]:
        report["ours, on the actions that both played"] = summary(played["ours"][: len(played["stock"])])
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
