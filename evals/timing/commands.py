"""Times each command as a whole process."""

import shlex
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from evals.timing.inputs import GAME, Inputs
from tests.ui.browser import COMMAND

# Arguments, then any lines of input. {n} counts the runs, so that the second makes something new as well.
COMMANDS = {
    "--help": "--help",
    "roll": "roll {dice}",
    "odds": "odds {dice} --target {target}",
    "sheet": "sheet {character}",
    "new": "new new{n} --game {game} --mission {mission}",
    "play, a roll": "play long --json\n/test careful 9\n/undo",
    "play, free text": "play long --json\n{action}",
    "play, /recall": "play long --json\n/recall the fence",
    "call": "call {quoted} --game {game}",
    "search": "search {quoted} --book book",
    "ask, a game": "ask 'what does a reroll cost' --game {game}",
    "ask, a book": "ask 'what does a reroll cost' --book book",
    "import": "import {book} --book new{n}",
    "books": "books",
    "prep": "prep {premise} --game {game} --seed 1 -o drafted{n}.yaml",
    "check": "check {mission}",
    "playtest": "playtest {mission}",
    "export, a mission": "export {mission}",
    "export, a journal": "export long",
    "campaigns": "campaigns",
    "campaigns copy": "campaigns copy long new{n}",
    "campaigns rename": "campaigns rename 'Evening {n}' new{n}",
    "campaigns delete": "campaigns delete 'Evening {n}'",
    "campaigns restore": "campaigns restore Deleted{n}",
    "campaigns save": "campaigns save long saved{n}",
    "campaigns load": "campaigns load {saved} new{n}",
    "doctor": "doctor",
}
# These are long, and a first run leaves nothing that would speed a second.
ONCE = ("import", "playtest")


def timed(name: str, inputs: Inputs, home: Path) -> Iterator[float | None]:
    """Seconds for the first run in the data folder `home`, and then for the second."""
    action = " and ".join(["I sneak past the guard"] * inputs.times)
    words = {
        **vars(inputs),
        "game": GAME,
        "dice": "+".join(["4d6kh3+2d8"] * inputs.times),
        "target": 21 * inputs.times,
        "quoted": action,
        "premise": "A keeper has vanished from Gull Point. " * inputs.times,
    }
    quoted = {key: shlex.quote(str(value)) for key, value in words.items()}
    for n in (2, 3):
        arguments, _, given = COMMANDS[name].format(**quoted, action=action, n=n).partition("\n")
        start = time.perf_counter()
        done = subprocess.run(
            [*COMMAND, *shlex.split(arguments)], input=given, text=True, capture_output=True, cwd=home
        )
        took = time.perf_counter() - start
        if done.returncode or '"refused": "' in done.stdout:
            raise SystemExit(f"gamerunner {arguments} failed: {done.stderr or done.stdout}")
        yield took
        if name in ONCE:
            yield None
            return
