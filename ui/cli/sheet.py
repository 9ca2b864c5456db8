"""`gamerunner sheet`: checks a character file."""

import argparse
from pathlib import Path
from typing import Any

from ui.cli.terminal import emit, say


def register(commands: Any) -> None:
    parser = commands.add_parser("sheet", help="check a character file and print what follows from it")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="draws what the file leaves out")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each character")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from agent.play.screen import sheet_json
    from agent.play.texts import panel_text
    from knowledge import characters
    from rules import games

    files = characters.load(args.file)
    ids = [characters.game_of(file) for file in files]
    sheets = [
        characters.make_sheets(game, [file], args.seed)[0] for game, file in zip(ids, files, strict=True)
    ]
    for game, sheet in zip(ids, sheets, strict=True):
        if args.json:
            emit(sheet_json(game, sheet))
        else:
            say(panel_text(games.load(game).panel(sheet)))
            if sheet.items:
                say(f"  Carries: {', '.join(sheet.items)}")
