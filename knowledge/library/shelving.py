"""Adding books to the library and taking them out, and choosing which shelves a search covers."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from knowledge import embedder, reference
from knowledge.library import importers, search, store
from knowledge.library.book import Book, Kind, bind
from knowledge.library.shelf import BookShelf, ReferenceShelf, Shelf
from knowledge.library.store import LibraryError
from rules import games

Progress = Callable[[str, float], None]

_HOUSE_RULES = re.compile(r"(?<![a-z])(house([\W_]*rules?\b|$)|homebrew|table[\W_]*rules)", re.I)
_shelves: dict[str, BookShelf] = {}


def add(
    path: Path,
    name: str,
    *,
    game: str | None = None,
    kind: Kind | None = None,
    progress: Progress = lambda stage, done: None,
) -> Book:
    """Import a file or folder, in place of any book of that name. Nothing changes until all is done.

    With no `kind`, a new edition keeps the kind and game of the book it replaces, and a new book is
    rules unless it calls itself house rules.
    """
    name, game = store.clean_name(name), game and games.load(game).id
    old = _readable(name)
    found = importers.extract(path, lambda done: progress("Reading", done))
    book = bind(found.files, name=name)
    if old and not kind:
        kind, game = old.kind, game or old.game
    titles = (name, path.stem, *book.sections[0].path)
    kind = kind or ("house rules" if any(map(_HOUSE_RULES.search, titles)) else "rules")
    shelf = BookShelf(book.model_copy(update={"kind": kind, "game": game, "notes": tuple(found.notes)}))
    unchanged = old is not None and shelf.same_index(_shelf(old))
    if not search.prepare(wait=False):
        progress("Downloading the search models", 0)
    # With no network, the book is found by keyword now and is indexed once the models have come.
    indexed = search.prepare(wait=True) or embedder.ready()
    try:
        if indexed:
            shelf.fill(lambda done: progress("Indexing", done))
        store.save(shelf.book)
    except BaseException:
        if not unchanged:
            shelf.index.drop()
        raise
    if old and not unchanged:
        _shelf(old).index.drop()
    return shelf.book


def remove(name: str) -> None:
    book = _readable(name)
    store.delete(name)
    if book:
        _shelf(book).index.drop()
        _shelves.pop(book.name, None)


def _readable(name: str) -> Book | None:
    with suppress(LibraryError):
        return store.load(name)
    return None


def _shelf(book: Book) -> BookShelf:
    shelf = _shelves.get(book.name)
    if shelf is None or shelf.book is not book:
        shelf = _shelves[book.name] = BookShelf(book)
    return shelf


@cache
def _reference(name: str) -> ReferenceShelf:
    return ReferenceShelf(list(reference.read(name).values()))


def shelves(*, game: str | None = None, book: str | None = None) -> list[Shelf]:
    """One book; or a game, with its own books and the house rules for every game; or all the rules."""
    if book is not None:
        return [_shelf(store.load(book))]
    names = reference.names() if game is None else [games.load(game).id, reference.COMMON]
    books = [
        each
        for each in store.books()
        if each.kind != "lore"
        if game is None or each.game == names[0] or (each.kind == "house rules" and not each.game)
    ]
    return [*(_reference(name) for name in names if reference.read(name)), *map(_shelf, books)]


def named(names: Sequence[str]) -> list[Shelf]:
    """Those of these books that are still in the library."""
    return [_shelf(book) for book in map(_readable, names) if book]
