"""The `gamerunner` command. Each module of this package adds its own subcommands with `register`."""

import argparse
import atexit
import gc
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn

import ui.cli
from rules.errors import GameRunnerError
from ui.cli import serve, terminal

INTERRUPTED, MISUSED = 130, 2


class UsageError(GameRunnerError):
    """Arguments that do not fit the command."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:1].upper()}{message[1:].rstrip('.')}; see {self.prog} --help.")


def parser() -> argparse.ArgumentParser:
    about = "An AI Game Runner for tabletop games. With no command, opens the app."
    root = Parser(prog="gamerunner", description=about)
    serve.add_options(root)
    commands = root.add_subparsers(title="commands", metavar="COMMAND")
    for found in pkgutil.iter_modules(ui.cli.__path__):
        module = importlib.import_module(f"ui.cli.{found.name}")
        if hasattr(module, "register"):
            module.register(commands)
    return root


def main(argv: Sequence[str] | None = None) -> int:
    # Imports and missions make many objects and little garbage: collecting took a third of a command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    _speak_utf8()
    try:
        args = parser().parse_args(argv)
        status = int(args.run(args) or 0)
        sys.stdout.flush()
        return status
    except GameRunnerError as error:
        return _fail(str(error), MISUSED if isinstance(error, UsageError) else 1)
    except KeyboardInterrupt:
        return _fail("Stopped.", INTERRUPTED)
    except BrokenPipeError:
        # The reader has left. Python flushes again on exit, and must find somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename or 'A file'} cannot be used: {error.strerror or error}.", 1)


def _fail(sentence: str, status: int) -> int:
    terminal.say(" ".join(sentence.split()), file=sys.stderr)
    return status


def _speak_utf8() -> None:
    sys.stdin = sys.stdin or io.StringIO()
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal decodes each line afresh, and its own encoding is already right.
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")
