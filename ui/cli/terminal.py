"""Reading and writing the terminal. Whatever a file, a book or a model says is printed as text only."""

import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from rules.errors import GameRunnerError

BOLD, DIM, GREEN, RED, YELLOW, CYAN = "1", "2", "32", "31", "33", "36"
WIDEST = 100

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def safe(text: str) -> str:
    """Without the characters that a terminal would obey. Line breaks and tabs stay."""
    return _CONTROL.sub("", text)


def say(text: str = "", *, file: TextIO | None = None) -> None:
    print(safe(text), file=file or sys.stdout, flush=True)


def emit(data: Any) -> None:
    """One JSON object on one line."""
    print(json.dumps(data), flush=True)


def download(prepare: Callable[..., bool], what: str, megabytes: int, otherwise: str) -> None:
    """Waits for models that are not ready yet, and says so on standard error."""
    if not prepare(wait=False):
        say(f"Getting {what} ready, which happens once and may download {megabytes} MB.", file=sys.stderr)
        if not prepare(wait=True):
            say(f"They cannot be downloaded now, so {otherwise}.", file=sys.stderr)


def await_referee() -> None:
    from agent import referee

    download(referee.prepare, "the referee's models", 460, "actions are judged by keyword")


@contextmanager
def progress() -> Iterator[Callable[[str, float], None]]:
    """Shows a stage and its share done on standard error: on one passing line, or in a log by quarters."""
    shown = ""

    def show(stage: str, done: float) -> None:
        nonlocal shown
        line = f"\r\x1b[K{stage}… {done:.0%}" if sys.stderr.isatty() else f"{stage}… {int(done * 4) * 25}%\n"
        if line != shown:
            print(shown := line, end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print("\r\x1b[K" if shown.startswith("\r") else "", end="", file=sys.stderr)


def lines(argument: str) -> Iterator[str]:
    """The argument itself, or for `-` each line of standard input, as soon as it arrives."""
    if argument != "-":
        yield argument
    else:
        yield from (line.rstrip("\r\n") for line in sys.stdin)


def legible(line: str) -> str:
    """The line, unless it was not UTF-8, in which case nobody could say what was meant."""
    if re.search("[\x00\ufffd\ud800-\udfff]", line):
        raise GameRunnerError("That line is not UTF-8 text, so it was not read.")
    return line


class Writer:
    """Paragraphs, which may arrive a sentence at a time. Only a terminal gets colour and wrapping."""

    def __init__(self) -> None:
        self.live = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.colour = self.live and not os.environ.get("NO_COLOR")
        self._column = 0
        self._busy = False

    def add(self, text: str, style: str = "", indent: int = 0) -> None:
        width = min(shutil.get_terminal_size().columns - 1, WIDEST) if self.live else sys.maxsize
        out = []
        for n, line in enumerate(safe(text).split("\n") if text else ()):
            if n:
                out.append("\n")
                self._column = 0
            margin = " " * (indent + len(line) - len(line.lstrip(" ")))
            for word in line.strip(" ").split(" "):
                if self._column and self._column + 1 + len(word) > width:
                    out.append("\n")
                    self._column = 0
                out.append((" " if self._column else margin) + word)
                self._column += len(out[-1])
        self._write("".join(out), style)

    def end(self) -> None:
        """Ends the paragraph under way, if any."""
        self._write("\n\n" if self._column else "")
        self._column = 0

    def line(self, text: str, style: str = "", indent: int = 0) -> None:
        self.add(text, style, indent)
        self._write("\n")
        self._column = 0

    def paragraph(self, text: str, style: str = "") -> None:
        if text:
            self.add(text, style)
            self.end()

    def busy(self, doing: str) -> None:
        """A passing note, which the next output overwrites."""
        if self.live and not self._column:
            self._write(f"{safe(doing)}…", DIM)
            self._busy = True

    def _write(self, text: str, style: str = "") -> None:
        wipe, self._busy = "\r\x1b[K" * self._busy, False
        print(wipe + (f"\x1b[{style}m{text}\x1b[0m" if style and self.colour else text), end="", flush=True)
