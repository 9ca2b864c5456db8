"""`prep`, `check` and `playtest`: drafting a mission, finding its faults, and playing it many times."""

import argparse
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rules.errors import GameRunnerError
from ui.cli.terminal import emit, progress, say

if TYPE_CHECKING:
    from rules.prep.playtest import Report
    from rules.story.mission import Mission

_MISSION = "a mission file, or the id of one that ships with a game"


def register(commands: Any) -> None:
    prep = commands.add_parser("prep", help="draft a mission from a premise")
    prep.add_argument("premise", help="a line or two, which may name people and places; '' for a surprise")
    prep.add_argument("--game", required=True)
    prep.add_argument("--seed", type=int, help="the same seed and premise give the same structure")
    prep.add_argument("--notes", default="", help="wishes, such as “no fights, a chase in the second scene”")
    prep.add_argument("-o", "--output", type=Path, metavar="FILE", help="by default, standard output")
    prep.set_defaults(run=run_prep)

    check = commands.add_parser("check", help="find the faults in a mission")
    check.add_argument("mission", help=_MISSION)
    check.set_defaults(run=run_check)

    playtest = commands.add_parser("playtest", help="play a mission many times and say how it goes")
    playtest.add_argument("mission", help=_MISSION)
    playtest.add_argument("--runs", type=int, default=1000)
    playtest.add_argument("--seed", type=int, default=0)
    playtest.set_defaults(run=run_playtest)

    for parser in (prep, playtest):
        party = "a character file for the party; by default the ready-made ones"
        parser.add_argument("--character", action="append", type=Path, default=[], metavar="FILE", help=party)
    for parser in (check, playtest):
        parser.add_argument("--json", action="store_true")


def _party(args: argparse.Namespace) -> list[Any]:
    from knowledge import characters

    return [file for path in args.character for file in characters.load(path)]


def run_prep(args: argparse.Namespace) -> None:
    from agent import models
    from agent.prep import drafting
    from knowledge import drafts, mission_text

    request = drafting.request(args.game, args.premise, seed=args.seed, notes=args.notes, party=_party(args))
    if args.output and not args.output.parent.is_dir():
        raise GameRunnerError(f"There is no folder {args.output.parent} to write the mission in.")
    model = models.current(wait=True)
    for update in drafting.draft(request, model):
        if model and update.said:
            say(update.said, file=sys.stderr)
    mission = update.draft.mission
    if args.output is None:
        return say(mission_text.dump(mission).rstrip())
    kept = drafts.write_over(args.output, mission_text.dump(mission))
    earlier = f" What was there is now {kept.name}." if kept else ""
    say(f"Wrote “{mission.title}” (seed {request.seed}) to {args.output}.{earlier}")


def run_check(args: argparse.Namespace) -> int:
    from knowledge import files, mission_text, missions
    from rules.prep.faults import Fault

    try:
        path = missions.locate(args.mission)
        _, faults = mission_text.review(files.read_bytes(path), path.name)
    except files.FileError as error:
        faults = [Fault("file", (), str(error))]
    errors, warnings = ([f for f in faults if f.warning == level] for level in (False, True))
    counts = (
        f"{len(errors)} error{'s' * (len(errors) != 1)}, {len(warnings)} warning{'s' * (len(warnings) != 1)}"
    )
    if args.json:
        rows = [
            [{"kind": f.kind, "line": f.line, "path": f.place, "message": f.message} for f in found]
            for found in (errors, warnings)
        ]
        emit({"errors": rows[0], "warnings": rows[1]})
    else:
        for fault in faults:
            say(f"{'warning' if fault.warning else 'error'}: {fault}")
    if errors:
        raise GameRunnerError(str(errors[0]) if len(faults) == 1 else f"{args.mission} has {counts}.")
    if not args.json:
        say(f"{counts}.")
    return 0


def run_playtest(args: argparse.Namespace) -> None:
    from dataclasses import asdict

    from knowledge import characters, missions
    from rules.prep.legality import require_playable
    from rules.prep.playtest import playtest

    mission = missions.load(args.mission)
    require_playable(mission)
    party = _party(args) or characters.default_party(mission.game)
    sheets = characters.make_sheets(mission.game, party, args.seed)
    with progress() as show:
        # A script is told nothing: it asked for the report alone.
        told = partial(show, "Playing it") if sys.stderr.isatty() else lambda done: None
        report = playtest(mission, sheets, runs=args.runs, seed=args.seed, progress=told)
    return emit(asdict(report)) if args.json else say(_table(mission, report))


def _table(mission: Mission, report: Report) -> str:
    from textwrap import shorten

    from rules.base import listed
    from rules.prep.playtest import ending_titles

    tallies = report.styles.values()
    scenes = {key: scene.title for key, scene in mission.scenes.items()}
    sections = [
        ("Endings", "endings", ending_titles(mission), ".0%"),
        ("Conclusions reached", "conclusions", {k: c.text for k, c in mission.conclusions.items()}, ".0%"),
        ("Clocks filled", "clocks", {key: clock.name for key, clock in mission.clocks.items()}, ".0%"),
        ("Scenes seen", "scenes", scenes, ".0%"),
        (f"{report.resource} after each scene, of {report.full:g}", "resources", scenes, ".1f"),
    ]

    def row(label: str, cells: Any) -> str:
        return f"{label:<58}{''.join(f'{cell:>10}' for cell in cells)}".rstrip()

    lines = [
        f"{report.mission}: {report.runs:,} runs with {listed(report.party)}",
        "",
        row("", report.styles),
    ]
    lines.append(row("A character dies", (f"{tally.death:.0%}" for tally in tallies)))
    lines.append(row("Prepared rolls and fights", (f"{tally.rolls:.1f}" for tally in tallies)))
    for heading, field, labels, form in sections:
        lines += [heading] * bool(labels)
        for key, label in labels.items():
            values = (getattr(tally, field).get(key) for tally in tallies)
            cells = ("-" if value is None else format(value, form) for value in values)
            lines.append(row(f"  {shorten(label, 54, placeholder='…')}", cells))
    return "\n".join([*lines, "", *(report.findings or ["Nothing stands out."])])
