"""Rules lookup and the library, for play, prep and both interfaces. Heavy imports wait until they are needed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rules.errors import GameRunnerError

if TYPE_CHECKING:
    from agent.lookup.answer import Answer
    from agent.models.client import Model
    from agent.models.types import Usage
    from knowledge.library.book import Book, Kind
    from knowledge.reference import Passage

MAX_QUESTION = 1000
MAX_RESULTS = 50
NOT_A_GAME = "A book can be searched and quoted, but it does not add a playable game."


def ask(
    question: str,
    *,
    game: str | None = None,
    book: str | None = None,
    history: Sequence[str] = (),
    model: Model | None = None,
    usage: Usage | None = None,
    wait: bool = True,
) -> Answer:
    """A cited answer. `history` is the questions asked before, oldest first.

    Unless `wait`, search models that are still downloading are done without.
    """
    from agent.lookup import graph
    from agent.models.types import Usage

    inquiry = graph.Inquiry(_checked(question), game, book, history, model, usage or Usage(), wait)
    return graph.run(inquiry)


def search(query: str, *, game: str | None = None, book: str | None = None, k: int = 5) -> list[Passage]:
    """The best passages of one book, of one game, or of all the rules."""
    from knowledge.library import search, shelving
    from knowledge.library.query import understand

    if not 1 <= k <= MAX_RESULTS:
        raise GameRunnerError(f"The number of passages must be from 1 to {MAX_RESULTS}.")
    query, shelves = _checked(query), shelving.shelves(game=game, book=book)
    search.prepare(wait=True)
    return [match.passage for match in search.find(understand(query, shelves), shelves, k)]


def lore(query: str, books: Sequence[str], k: int = 2) -> list[Passage]:
    """Short passages of these books that bear on a scene; none if none does. It waits for no download."""
    from knowledge.library import search, shelving
    from knowledge.library.query import understand

    shelves = shelving.named(books)
    if not shelves or not query.strip():
        return []
    return search.background(understand(query[:MAX_QUESTION], shelves), shelves, k)


def prepare(*, wait: bool, answering: bool = True) -> bool:
    """Download the search models, in the background unless `wait`. Until then, search is by keyword."""
    from knowledge.library import search

    return search.prepare(wait=wait, answering=answering)


def reader() -> Model | None:
    """The model for `ask`, if the chosen one is large. The local model is not started for a question."""
    from agent import models
    from agent.models import settings

    return None if settings.load().model == settings.LOCAL else models.current(wait=False)


def check_scope(*, game: str | None, book: str | None) -> None:
    """Refuse a game or a book that there is not."""
    from knowledge.library import store
    from rules import games

    if game is not None:
        games.load(game)
    if book is not None:
        store.load(book)


def books(kind: Kind | None = None) -> list[Book]:
    from knowledge.library import store

    return [book for book in store.books() if kind in (None, book.kind)]


def faults() -> list[str]:
    """A sentence on each book that cannot be opened."""
    from knowledge.library import store

    return store.scan()[1]


def has_book(name: str) -> bool:
    from knowledge.library import store

    return store.exists(name)


def import_book(
    path: Path,
    name: str,
    *,
    game: str | None = None,
    kind: Kind | None = None,
    progress: Callable[[str, float], None] = lambda stage, done: None,
) -> Book:
    """Add a file or folder, in place of any book of that name. The book's `notes` say what was left out."""
    from knowledge.library import shelving

    return shelving.add(path, name, game=game, kind=kind, progress=progress)


def remove_book(name: str) -> None:
    from knowledge.library import shelving

    shelving.remove(name)


def in_context(passage: Passage) -> tuple[str, str, str] | None:
    """The text before a citation's quote, the quote, and the text after; None if the book has changed."""
    from knowledge.library import quotes

    return quotes.in_context(passage)


def _checked(question: str) -> str:
    if len(question) > MAX_QUESTION:
        raise GameRunnerError(f"A question can be at most {MAX_QUESTION:,} characters long.")
    # A terminal in another encoding can send half characters, which the tokenizers refuse.
    question = " ".join(question.encode("utf-8", "ignore").decode().split())
    if not question:
        raise GameRunnerError("The question is empty.")
    return question
