"""Whether the narrator is reminded of early facts 200 turns later, and what a very long campaign costs.

    python -m evals.memory [--split tune|report] [--turns 2000]

It needs no language model: it reads the prompt that the smallest one would get.
"""

import argparse
import itertools
import json
import os
import random
import tempfile
import time
from collections.abc import Iterator

import yaml

from agent import api, referee
from agent.campaign import Campaign
from agent.play import briefing, telling
from agent.play.plain import moment_of
from evals.play import CASES, settling, spread

SMALL = briefing.Budget(prompt=briefing.SMALL_PROMPT, reply=briefing.SMALL_REPLY, small=True)
VERBS = ["look at", "glance at", "walk over to", "lean on", "stand by", "think about", "point at", "examine"]
THINGS = """sky road fence wall kerb streetlight puddle bench window sign cars roofs trees mailbox hydrant gutter
pavement awning doorway clock""".split()  # noqa: SIM905
RISKY = ["I climb the fence", "I sneak along the wall", "I sprint across the road", "I force the shutter"]


def filler(seed: int) -> Iterator[str]:
    rng = random.Random(seed)
    while True:
        yield rng.choice(RISKY) if rng.random() < 0.1 else f"I {rng.choice(VERBS)} the {rng.choice(THINGS)}"


def act(campaign: Campaign, line: str) -> list[float]:
    """Plays a line and settles what it opens, unharmed. Returns how long each turn took."""
    took = []
    next_line: str | None = line
    while next_line:
        if campaign.state.call:
            campaign.play("/dice 6 6")
        start = time.perf_counter()
        campaign.play(next_line)
        took.append(time.perf_counter() - start)
        next_line = settling(campaign.state)
    return took


def prompt_after(campaign: Campaign, line: str) -> str:
    """The narrator's prompt for a line, which is then taken back. A refused line gets none."""
    before = campaign.turns(1)[0].id
    act(campaign, line)
    turn = campaign.turns(1)[0]
    if turn.id == before:
        return ""
    messages = telling.brief(campaign, turn, moment_of(turn, campaign.state), SMALL)
    campaign.play("/undo")
    return str(messages[-1]["content"]).casefold()


def recall(split: str, *, verbose: bool) -> dict[str, object]:
    facts, updates = yaml.safe_load_all((CASES / f"memory-{split}.yaml").read_bytes())
    campaign, lines = api.new_campaign("memory", "rads", seed=1), filler(1)
    for line in [case["plant"] for case in facts + updates] + [case["update"] for case in updates]:
        act(campaign, line)
        act(campaign, next(lines))
    for line in itertools.islice(lines, 200):
        act(campaign, line)
    prompts = [(case, prompt_after(campaign, case["probe"])) for case in facts + updates]
    stale = [case for case, prompt in prompts if "stale" in case and case["stale"].casefold() in prompt]
    missed = [case for case, prompt in prompts if case["expect"].casefold() not in prompt]
    for case, prompt in prompts if verbose else ():
        if case in stale + missed:
            print(case, prompt[-420:], sep="\n", end="\n\n")
    return {
        "facts": len(prompts),
        "recalled": len(prompts) - len(missed),
        "changed": len(updates),
        "outdated shown": len(stale),
    }


def length(turns: int) -> dict[str, object]:
    campaign, lines, report = api.new_campaign("long", "rads", seed=2), filler(2), dict[str, object]()
    took: list[float] = []
    for mark in (200, 500, turns):
        while len(took) < mark:
            took += act(campaign, next(lines))
        start = time.perf_counter()
        api.open_campaign("long").turns(30)
        opened = time.perf_counter() - start
        report[f"turn {mark}"] = {
            "ms a turn, last 150": spread([1000 * t for t in took[-150:]]),
            "ms to open": round(1000 * opened),
            "kB saved": campaign.save.path.stat().st_size // 1000,
            "narrator's prompt, estimated tokens": briefing.size(
                telling.brief(campaign, last := campaign.turns(1)[0], moment_of(last, campaign.state), SMALL)
            ),
        }
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--split", choices=["tune", "report"], default="report")
    parser.add_argument("--turns", type=int, default=2000, help="length of the long campaign; 0 skips it")
    args = parser.parse_args()
    referee.prepare(wait=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(GAMERUNNER_HOME=scratch, GAMERUNNER_MODEL="none")
        print(json.dumps(recall(args.split, verbose=args.split == "tune")), flush=True)
        if args.turns:
            print(json.dumps(length(args.turns), indent=1))


if __name__ == "__main__":
    main()
