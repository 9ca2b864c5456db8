"""Times every command and page with no language model, and prints a Markdown table of seconds.

    python -m evals.timing [WORD ...] [--books USUAL LARGE]

Usual inputs are five campaigns of 200 turns, the starter mission, a book of 150,000 characters, a
six-dice expression and a one-line action or premise. The others are ten times each of those.
Cold is the first run in a new copy of the data folder, with the search models already downloaded.
"""

import argparse
import compileall
import os
import re
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from agent import lookup, referee
from evals.timing import commands, inputs, pages
from tests.ui.browser import chromium

SIZES = (1, 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="WORD", help="only the rows whose name has one of these")
    parser.add_argument("--only", choices=["commands", "pages"])
    parser.add_argument(
        "--books", nargs=2, type=Path, default=[], help="real books, in place of generated ones"
    )
    args = parser.parse_args()
    kinds = {"commands": tuple(commands.COMMANDS), "pages": pages.NAMES}
    names = kinds[args.only] if args.only else kinds["commands"] + kinds["pages"]
    wanted = [
        name for name in names if any(word.casefold() in name.casefold() for word in args.words or [""])
    ]
    if not wanted:
        parser.error(f"No row has such a name; there are: {'; '.join(names)}.")

    os.environ["GAMERUNNER_MODEL"] = "none"
    # An installed package has its bytecode, and a checkout may not.
    for package in ("agent", "knowledge", "prompts", "rules", "ui"):
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    if not (referee.prepare(wait=True) and lookup.prepare(wait=True)):
        raise SystemExit("The search models could not be downloaded.")
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        books = [path.resolve() for path in args.books] or [None, None]
        made = [
            inputs.build(scratch / f"x{times}", times, book) for times, book in zip(SIZES, books, strict=True)
        ]
        browser = stack.enter_context(chromium()) if set(wanted) & set(pages.NAMES) else None
        print("| Seconds | Cold | Warm | Cold, 10× | Warm, 10× |\n|---|---|---|---|---|", flush=True)
        for name in wanted:
            took: list[float | None] = []
            for each in made:
                home = shutil.copytree(each.home, scratch / "home")
                os.environ["GAMERUNNER_HOME"] = str(home)
                if browser and name in pages.NAMES:
                    took += pages.timed(name, browser, home)
                else:
                    took += commands.timed(name, each, home)
                shutil.rmtree(home)
            label = name if name in pages.NAMES else re.sub("^[^,]+", r"`\g<0>`", name)
            print(
                f"| {label} | {' | '.join('–' if seconds is None else f'{seconds:.2f}' for seconds in took)} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
