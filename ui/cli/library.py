"""`ask`, `search`, `import` and `books`."""

import argparse
import sys
import textwrap
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agent import lookup
from rules.errors import GameRunnerError
from ui.cli.terminal import download, emit, legible, lines, progress, say

if TYPE_CHECKING:
    from knowledge.reference import Passage

KINDS = {"rules": "rules", "house": "house rules", "lore": "lore"}


def register(commands: Any) -> None:
    ask = commands.add_parser("ask", help="answer a rules question, with a citation")
    search = commands.add_parser("search", help="find passages in the rules")
    for parser, name, run in ((ask, "QUESTION", _ask), (search, "QUERY", _search)):
        parser.add_argument("text", metavar=name, help="or - to read one a line from standard input")
        scope = parser.add_mutually_exclusive_group()
        scope.add_argument("--game", help="only this game, with your books and house rules for it")
        scope.add_argument("--book", help="only this imported book")
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")
        parser.set_defaults(run=run)
    search.add_argument("-k", type=int, default=5, metavar="N", help="how many passages (default: 5)")

    add = commands.add_parser("import", help="add a file or folder to the library")
    add.add_argument(
        "path", type=Path, metavar="PATH", help="PDF, Markdown, HTML, DOCX, EPUB, text or a folder"
    )
    add.add_argument("--book", required=True, help="its name; a book of that name is replaced")
    add.add_argument("--game", help="the game whose questions it should help to answer")
    add.add_argument("--kind", choices=KINDS, help="house rules win over the rest; lore feeds play and prep")
    add.set_defaults(run=_import)

    books = commands.add_parser("books", help="list the imported books, or remove one")
    books.add_argument("--remove", metavar="BOOK")
    books.add_argument("--json", action="store_true", help="print one JSON object a line")
    books.set_defaults(run=_books)


def _each(args: argparse.Namespace, reply: Callable[[str], None], failed: dict[str, Any]) -> int:
    """From standard input, a bad line gets its own reply, so that replies stay in step with lines."""
    lookup.check_scope(game=args.game, book=args.book)
    answering = args.run is _ask
    prepare = partial(lookup.prepare, answering=answering)
    download(prepare, "the search models", 690 if answering else 250, "search is by keyword alone")
    if args.text != "-":
        reply(legible(args.text))
        return 0
    status = 0
    for line in filter(str.strip, lines(args.text)):
        try:
            reply(legible(line))
        except GameRunnerError as error:
            status = 1
            say(str(error), file=sys.stderr)
            if args.json:
                emit(failed | {"error": str(error)})
    return status


def _ask(args: argparse.Namespace) -> int:
    history: list[str] = []

    def reply(question: str) -> None:
        model = lookup.reader()
        answer = lookup.ask(question, game=args.game, book=args.book, history=history[-5:], model=model)
        history.append(question.strip())
        if args.json:
            emit(answer.model_dump(mode="json"))
            return
        say(f"{answer.answer}\n")
        for passage in answer.citations:
            _print_passage(passage, passage.quote if passage.quote not in answer.answer else "")
        if answer.nearest:
            say("Nearest: " + "; ".join(passage.source for passage in answer.nearest))
        if answer.note:
            say(answer.note, file=sys.stderr)

    return _each(args, reply, {"found": False, "answer": "", "citations": []})


def _search(args: argparse.Namespace) -> int:
    def reply(query: str) -> None:
        passages = lookup.search(query, game=args.game, book=args.book, k=args.k)
        if args.json:
            emit({"passages": [passage.model_dump(mode="json") for passage in passages]})
            return
        for passage in passages:
            _print_passage(passage, passage.text)
        if not passages:
            say("Nothing was found.")

    return _each(args, reply, {"passages": []})


def _print_passage(passage: Passage, text: str) -> None:
    from knowledge.reference import ORIGINS

    say(f"— {passage.source}" + (f" ({ORIGINS[passage.origin]})" if passage.origin else ""))
    if text:
        say(textwrap.indent(text, "  ") + "\n")


def _import(args: argparse.Namespace) -> None:
    verb = "Replaced" if lookup.has_book(args.book) else "Imported"
    kind: Any = KINDS.get(args.kind)
    with progress() as show:
        book = lookup.import_book(args.path.expanduser(), args.book, game=args.game, kind=kind, progress=show)
    say("\n".join([f"{verb} “{book.name}”: {book.summary}.", *book.notes, lookup.NOT_A_GAME]))


def _books(args: argparse.Namespace) -> None:
    if args.remove is not None:
        lookup.remove_book(args.remove)
        say(f"Removed “{args.remove}”.", file=sys.stderr if args.json else sys.stdout)
        return
    books = lookup.books()
    for book in books:
        if args.json:
            emit(book.model_dump(include={"name", "kind", "game", "notes"}))
        else:
            say(f"{book.name}: {book.summary}")
    if not books and not args.json:
        say("No book has been imported. Add one with: gamerunner import PATH --book NAME")
    for fault in lookup.faults():
        say(fault, file=sys.stderr)
