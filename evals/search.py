"""Search on imported books, beside plain Chroma; and the cost of importing and searching.

    python -m evals.search BOOKS [--half tune|report] [--timing]

BOOKS holds a folder for each book. The library is built in a temporary folder unless --home names one.
"""

import argparse
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from agent import lookup
from knowledge import embedder
from knowledge.index import Index
from knowledge.library import store

CASES = Path(__file__).parent / "cases"
PLAIN_CHUNK = 1000


def cases(kind: str, half: str) -> list[dict[str, Any]]:
    files = sorted(CASES.glob(f"{kind}-{half}*.yaml"))
    return [case for file in files for case in yaml.safe_load(file.read_bytes())]


def holds(text: str, phrases: Sequence[str]) -> bool:
    def bare(words: str) -> str:
        return re.sub(r"[^a-z0-9]", "", words.lower())

    return any(bare(phrase) in bare(text) for phrase in phrases)


def share(results: Sequence[bool]) -> str:
    return f"{sum(results)}/{len(results)} = {statistics.mean(results):.0%}" if results else "none"


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--half", choices=["tune", "report"], default="report")
    parser.add_argument("--home", type=Path, help="a data folder to keep the library in, between runs")
    parser.add_argument("--misses", action="store_true", help="print each miss (tuning half only)")
    return parser


@contextmanager
def library(folder: Path | None, home: Path | None) -> Iterator[None]:
    """A data folder with each book imported: its Markdown if it has any, and otherwise its PDF."""
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["GAMERUNNER_HOME"] = str(home or scratch)
        if not lookup.prepare(wait=True):
            sys.exit("The search models could not be downloaded.")
        for book in sorted(folder.iterdir()) if folder else ():
            files = sorted(book.glob("*.md")) or sorted(book.glob("*.pdf"))
            if files and not lookup.has_book(book.name):
                lookup.import_book(files[0] if len(files) == 1 else book, book.name)
        yield


def plain_chroma(name: str, question: str) -> list[str]:
    """The usual recipe, on the same text and embedder: even chunks, and the three nearest."""
    index, text = Index(f"plain {name}"), store.load(name).text
    if not index.count():
        chunks = [text[at : at + PLAIN_CHUNK] for at in range(0, len(text), PLAIN_CHUNK)]
        index.upsert([str(n) for n in range(len(chunks))], texts=chunks)
    return [hit.text or "" for hit in index.query(embedder.embed([question])[0], 3)]


def accuracy(half: str, *, misses: bool) -> None:
    ours, first, plain = [], [], []
    for case in cases("books", half):
        if evidence := case["evidence"]:
            found = lookup.search(case["question"], book=case["book"], k=3)
            hits = [holds(passage.text, evidence) for passage in found]
            ours.append(any(hits))
            first.append(any(hits[:1]))
            plain.append(any(holds(text, evidence) for text in plain_chroma(case["book"], case["question"])))
            if misses and not any(hits):
                print(case, [passage.heading for passage in found])
    print(f"Right passage in the top 3: {share(ours)}; first: {share(first)}")
    print(f"Plain Chroma, top 3: {share(plain)}")


def timing(folder: Path, half: str) -> None:
    questions = cases("books", half)
    for label, scoped in (("one book", True), ("all books", False)):
        lookup.search("warming up")
        times = []
        for case in questions:
            start = time.perf_counter()
            lookup.search(case["question"], book=case["book"] if scoped else None)
            times.append(1000 * (time.perf_counter() - start))
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"Warm search, {label}: median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms")
    pdf = max(folder.glob("*/*.pdf"), key=lambda file: file.stat().st_size)
    text = max((book.text for book in lookup.books()), key=len)
    with tempfile.TemporaryDirectory() as scratch:
        files = {pdf: pdf.name}
        for size in (150_000, 1_500_000):
            files[file := Path(scratch) / f"{size}.txt"] = f"{len(text[:size]):,} characters"
            file.write_text(text[:size], encoding="utf-8")
        for file, label in files.items():
            start = time.perf_counter()
            command = [
                str(Path(sys.executable).with_name("gamerunner")),
                "import",
                str(file),
                "--book",
                label,
            ]
            subprocess.run(
                command, env=os.environ | {"GAMERUNNER_HOME": scratch}, check=True, capture_output=True
            )
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20
            print(f"Import of {label}: {time.perf_counter() - start:.1f} s; peak so far {peak:.2f} GB")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("books", type=Path)
    parser.add_argument("--timing", action="store_true", help="time search and import, on a quiet machine")
    args = parser.parse_args()
    with library(args.books, args.home):
        if args.timing:
            timing(args.books, args.half)
        else:
            accuracy(args.half, misses=args.misses and args.half == "tune")


if __name__ == "__main__":
    main()
