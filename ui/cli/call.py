"""`gamerunner call`: what the referee would call for."""

import argparse
import sys
from typing import TYPE_CHECKING, Any

from rules.errors import GameRunnerError
from ui.cli import terminal

if TYPE_CHECKING:
    from rules.state import State


def register(commands: Any) -> None:
    parser = commands.add_parser("call", help="say what the referee would call for; rolls nothing")
    parser.add_argument("action", metavar="ACTION", help="what the character does, or - to read one a line")
    parser.add_argument("--game", required=True, metavar="G")
    parser.add_argument("--scene", default="", metavar="TEXT", help="the circumstances")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each action")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from agent import api
    from agent.play.screen import call_json
    from rules import games

    game, status = games.load(args.game), 0
    terminal.await_referee()
    for action in terminal.lines(args.action):
        try:
            state = api.call_for(terminal.legible(action), game.id, scene=args.scene)
        except GameRunnerError as error:
            if args.action != "-":
                raise
            # Answers stay in step with the lines, and one bad line does not lose the rest.
            if args.json:
                terminal.emit({"call": None, "refused": str(error)})
            else:
                terminal.say(str(error), file=sys.stderr)
                status = 1
            continue
        if args.json:
            terminal.emit({"call": call_json(state), "refused": None})
        else:
            _show(state)
    return status


def _show(state: State) -> None:
    from rules import games
    from ui.cli.story import Story

    if state.call:
        Story().card(games.load(state.game).card(state), state.call.stakes)
    else:
        terminal.say("No roll is needed.")
