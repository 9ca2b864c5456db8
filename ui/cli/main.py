"""The `gamerunner` command. Each module of this package adds its own subcommands with `register`."""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Sequence

import ui.cli
from rules.errors import GameRunnerError


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="gamerunner", description="An AI Game Runner for tabletop games.")
    commands = root.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(ui.cli.__path__):
        module = importlib.import_module(f"ui.cli.{found.name}")
        if hasattr(module, "register"):
            module.register(commands)
    return root


def main(argv: Sequence[str] | None = None) -> int:
    args = parser().parse_args(argv)
    try:
        return int(args.run(args) or 0)
    except GameRunnerError as error:
        print(error, file=sys.stderr)
        return 1
