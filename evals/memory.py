"""Whether the narrator is reminded of early facts 200 turns later, and what a very long campaign costs.

    python -m evals.memory [--split report|tune|tune-more|...] [--turns 2000]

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
from dataclasses import dataclass

import yaml

from agent import api, referee
from agent.campaign import Campaign
from agent.play import briefing, telling
from agent.play.plain import moment_of
from evals.play import CASES, settling, splits, spread
from knowledge.library import rerank
from prompts.render import tokens

SMALL = briefing.Budget(prompt=briefing.SMALL_PROMPT, reply=briefing.SMALL_REPLY, small=True)
VERBS = ["look at", "glance at", "walk over to", "lean on", "stand by", "think about", "point at", "examine"]
THINGS = """sky road fence wall kerb streetlight puddle bench window sign cars roofs trees mailbox hydrant gutter
pavement awning doorway clock""".split()  # noqa: SIM905
PLACES = ["beside", "behind", "near", "opposite", "next to"]
LOOKS = ["old", "grey", "wet", "crooked", "distant", "dark", "frozen", "narrow"]
RISKY = ["I climb the fence", "I sneak along the wall", "I sprint across the road", "I force the shutter"]


def filler(seed: int) -> Iterator[str]:
    rng = random.Random(seed)
    while True:
        yield rng.choice(RISKY) if rng.random() < 0.1 else f"I {rng.choice(VERBS)} the {rng.choice(THINGS)}"


def unrepeated(seed: int) -> Iterator[str]:
    """Filler in which no line comes twice, so that no cache has read it before."""
    rng, seen = random.Random(seed), set()
    for deed in filler(seed):
        line = f"{deed} {rng.choice(PLACES)} the {rng.choice(LOOKS)} {rng.choice(THINGS)}"
        if line not in seen:
            seen.add(line)
            yield line


def act(campaign: Campaign, line: str) -> list[tuple[float, float]]:
    """Plays a line and settles what it opens, unharmed. Returns each turn's ms by the clock and of CPU."""
    took = []
    next_line: str | None = line
    while next_line:
        if campaign.state.call:
            campaign.play("/dice 6 6")
        clock, cpu = time.perf_counter(), time.process_time()
        campaign.play(next_line)
        took.append((1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu)))
        next_line = settling(campaign.state)
    return took


@dataclass(frozen=True)
class Prompt:
    """The last message that the narrator gets, and the ms of CPU that writing it took."""

    text: str
    cost: float

    def holds(self, words: str) -> bool:
        return words.casefold() in self.text.casefold()

    @property
    def recalled(self) -> str:
        return "".join(line for line in self.text.splitlines() if line.startswith("Earlier: "))


def prompt_after(campaign: Campaign, line: str) -> Prompt:
    """The narrator's prompt for a line, which is then taken back. A refused line gets an empty one."""
    # In play this is done while the player reads.
    campaign.memory.catch_up()
    before = campaign.turns(1)[0].id
    act(campaign, line)
    turn = campaign.turns(1)[0]
    if turn.id == before:
        return Prompt("", 0)
    start = time.process_time()
    messages = telling.brief(campaign, turn, moment_of(turn, campaign.state), SMALL)
    cost = 1000 * (time.process_time() - start)
    while campaign.turns(1)[0].id > before:
        campaign.play("/undo")
    return Prompt(str(messages[-1]["content"]), cost)


def ordinary() -> list[str]:
    """Actions that were written with no planted fact in mind."""
    return [case["action"] for case in yaml.safe_load((CASES / "calls-tune.yaml").read_bytes())["rads"]]


def recall(split: str, *, verbose: bool) -> dict[str, object]:
    facts, updates = yaml.safe_load_all((CASES / f"memory-{split}.yaml").read_bytes())
    campaign, lines, cases = api.new_campaign(split, "rads", seed=1), filler(1), facts + updates
    refused = set()
    for line in (case[step] for step in ("plant", "update", "aside") for case in cases if step in case):
        revision = campaign.revision
        act(campaign, line)
        if campaign.revision == revision:
            refused.add(line)
        act(campaign, next(lines))
    for line in itertools.islice(lines, 200):
        act(campaign, line)
    prompts = [(case, prompt_after(campaign, case["probe"])) for case in cases]
    stale = [case for case, prompt in prompts if "stale" in case and prompt.holds(case["stale"])]
    missed = [case for case, prompt in prompts if not prompt.holds(case["expect"])]
    unplayed = [c for c, prompt in prompts if not prompt.text or c.get("update", c["plant"]) in refused]
    for case, prompt in prompts if verbose else ():
        if case in stale + missed:
            print(case, "refused" if case in unplayed else prompt.recalled, sep="\n", end="\n\n")
    report: dict[str, object] = {
        "facts": len(prompts),
        "recalled": len(prompts) - len(missed),
        "missed because the referee refused a line": sum(case in unplayed for case in missed),
        "changed": len(updates),
        "outdated shown": len(stale),
        "outdated because the referee refused the change": sum(case in unplayed for case in stale),
        "tokens recalled": spread([tokens(prompt.recalled) for _, prompt in prompts if prompt.text]),
        "CPU ms to write the prompt": spread([prompt.cost for _, prompt in prompts if prompt.text]),
    }
    for kind, idle in (("ordinary", ordinary()), ("routine", itertools.islice(unrepeated(3), 40))):
        played = [prompt for line in idle if (prompt := prompt_after(campaign, line)).text]
        report[f"{kind} actions that recall something"] = (
            f"{sum(bool(prompt.recalled) for prompt in played)} of {len(played)}"
        )
    return report


def length(turns: int) -> dict[str, object]:
    campaign, lines, report = api.new_campaign("long", "rads", seed=2), unrepeated(2), dict[str, object]()
    took: list[tuple[float, float]] = []
    for mark in (200, 500, turns):
        while len(took) < mark:
            took += act(campaign, next(lines))
        start = time.perf_counter()
        api.open_campaign("long").turns(30)
        opened = time.perf_counter() - start
        report[f"turn {mark}"] = {
            "ms a turn, last 150": spread([clock for clock, _ in took[-150:]]),
            "CPU ms a turn, last 150": spread([cpu for _, cpu in took[-150:]]),
            "ms to open": round(1000 * opened),
            "kB saved": campaign.save.path.stat().st_size // 1000,
            "narrator's prompt, estimated tokens": briefing.size(
                telling.brief(campaign, last := campaign.turns(1)[0], moment_of(last, campaign.state), SMALL)
            ),
            "CPU ms to write the prompt": spread(
                [prompt_after(campaign, line).cost for line in itertools.islice(lines, 20)]
            ),
        }
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--split", choices=splits("memory"), nargs="+", default=["report"])
    parser.add_argument("--turns", type=int, default=2000, help="length of the long campaign; 0 skips it")
    args = parser.parse_args()
    referee.prepare(wait=True)
    rerank.JUDGE.prepare(wait=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(GAMERUNNER_HOME=scratch, GAMERUNNER_MODEL="none")
        for split in args.split:
            print(json.dumps(recall(split, verbose=split != "report"), indent=1), flush=True)
        if args.turns:
            print(json.dumps(length(args.turns), indent=1))


if __name__ == "__main__":
    main()
