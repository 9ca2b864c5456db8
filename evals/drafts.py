"""Drafts many missions, checks and playtests each, and says how sound and how varied they are.

python -m evals.drafts [--count 50] [--game GAME] [--model] [--keep FOLDER]
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median

import yaml

from agent import models
from agent.prep import drafting, sources
from knowledge import characters, mission_text, missions
from rules import games
from rules.prep import parts
from rules.prep.build import build
from rules.prep.check import check
from rules.prep.playtest import STYLES, playtest

CASES = yaml.safe_load((Path(__file__).parent / "cases" / "premises.yaml").read_bytes())


def measure(game: str, numbers: range, *, with_model: bool, runs: int, keep: Path | None) -> bool:
    model = models.current(wait=True) if with_model else None
    sheets = characters.make_sheets(game, characters.default_party(game), 0)
    counts: Counter[str] = Counter()
    seconds, structures, tallies = [], set(), []
    for seed in numbers:
        # Drafts beyond the last case have no premise.
        case = CASES[seed] if seed < len(CASES) else {"premise": ""}
        started = time.perf_counter()
        *_, last = drafting.draft(drafting.request(game, case["premise"], seed=seed), model)
        seconds.append(time.perf_counter() - started)
        mission, outline = missions.parse(mission_text.dump(last.draft.mission), "draft"), last.draft.outline
        assert outline
        counts.update("warnings" if fault.warning else "errors" for fault in check(mission))
        report = playtest(mission, sheets, runs=runs, seed=seed)
        tallies.append(report.styles)
        counts["stuck"] += any(tally.stuck for tally in report.styles.values())
        kinds = tuple(outline.stops[key].kind for key in mission.scenes)
        structures.add((outline.plot, outline.motive, outline.shape, outline.culprit, kinds))
        counts["with a plot in mind"] += "plots" in case
        counts["right plot"] += outline.plot in case.get("plots", ())
        # The briefing quotes the premise, so only the scenes and the people count.
        played = " ".join(t for path, t in parts.prose(mission).items() if path[0] in ("scenes", "people"))
        counts["names"] += len(case.get("names", ()))
        counts["names used"] += sum(name.casefold() in played.casefold() for name in case.get("names", ()))
        plain = parts.prose(build(outline, sources.tables(game)))
        counts["reworded"] += sum(plain[path] != text for path, text in parts.prose(mission).items())
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
            (keep / f"{game}-{seed}.yaml").write_text(mission_text.dump(mission), encoding="utf-8")
    print(
        f"{game}: {len(numbers)} drafts, {len(structures)} structures, {counts['errors']} errors, "
        f"{counts['warnings']} warnings, {counts['stuck']} that can get stuck; median {median(seconds):.2f} s; "
        f"plot right for {counts['right plot']} of {counts['with a plot in mind']}; "
        f"{counts['names used']} of {counts['names']} names in play; {counts['reworded']} texts by the model"
    )
    for style in STYLES:
        rows = [styles[style] for styles in tallies]
        endings = ", ".join(f"{key} {mean(row.endings[key] for row in rows):.0%}" for key in rows[0].endings)
        found = ", ".join(
            f"{key} {mean(row.conclusions[key] for row in rows):.0%}" for key in rows[0].conclusions
        )
        clock, death = mean(max(row.clocks.values()) for row in rows), mean(row.death for row in rows)
        print(f"  {style}: {endings}; works out {found}; clock fills {clock:.0%}; a death {death:.0%}")
    return not counts["errors"] and not counts["stuck"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--first", type=int, default=0, help="the number of the first premise and seed")
    parser.add_argument("--game", choices=games.ids())
    parser.add_argument("--model", action="store_true", help="write with the model that is set")
    parser.add_argument("--runs", type=int, default=40, help="playtest runs for each draft")
    parser.add_argument("--keep", type=Path, help="a folder to write the drafts to")
    args = parser.parse_args()
    numbers = range(args.first, args.first + args.count)
    sound = [
        measure(game, numbers, with_model=args.model, runs=args.runs, keep=args.keep)
        for game in ([args.game] if args.game else games.ids())
    ]
    return 0 if all(sound) else 1


if __name__ == "__main__":
    raise SystemExit(main())
