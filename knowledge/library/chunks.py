"""Small to large: a book is searched in short chunks, and a chunk is shown with the text around it."""

import math
import re
from dataclasses import dataclass

from knowledge.library.book import Book

Span = tuple[int, int]

CHUNK = 500
PASSAGE = 1000
LONGEST_SENTENCE = 560

_LINE = re.compile(r".+")
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)[.!?][”\"’)]? (?=[A-Z“\"(])")


@dataclass(frozen=True)
class Chunk:
    start: int
    end: int
    section: int


def sentences(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """Where each sentence, list item or table row is. A run-in title stays with its sentence."""
    found = []
    for line in _LINE.finditer(text, start, len(text) if end is None else end):
        at = line.start()
        for stop in [*(m.end() - 1 for m in _SENTENCE_END.finditer(text, *line.span())), line.end()]:
            if stop - at < 25 and stop < line.end():
                continue
            while stop - at > LONGEST_SENTENCE:
                space = text.rfind(" ", at + 1, at + LONGEST_SENTENCE)
                found.append((at, space if space > 0 else at + LONGEST_SENTENCE))
                at = found[-1][1] + (space > 0)
            found.append((at, stop))
            at = stop + 1
    return found


def body(book: Book, section: int) -> Span:
    """A section's text below its heading; empty if it has none."""
    start, path = book.sections[section].start, book.sections[section].path
    end = book.sections[section + 1].start - 1 if section + 1 < len(book.sections) else len(book.text)
    if path:
        newline = book.text.find("\n", start, end)
        start = newline + 1 if newline >= 0 else end
    return start, end


def last_within(book: Book, section: int) -> int:
    """The last of a section's subsections, or itself."""
    path, last = book.sections[section].path, section
    while path and last + 1 < len(book.sections) and book.sections[last + 1].path[:-1][: len(path)] == path:
        last += 1
    return last


def cut(book: Book) -> list[Chunk]:
    """Whole paragraphs where they fit, and never across a heading."""
    chunks: list[Chunk] = []
    for section in range(len(book.sections)):
        start, end = body(book, section)
        if start == end and last_within(book, section) == section:
            # What looked like a heading has nothing under it, so it is text.
            start = book.sections[section].start
        for line in _LINE.finditer(book.text, start, end):
            for first, last in _pieces(book.text, *line.span()):
                if chunks and chunks[-1].section == section and last - chunks[-1].start <= CHUNK:
                    first = chunks.pop().start
                chunks.append(Chunk(first, last, section))
    return chunks


def _pieces(text: str, start: int, end: int) -> list[Span]:
    """A paragraph, or a long one in even parts."""
    if end - start <= 1.3 * CHUNK:
        return [(start, end)]
    even = (end - start) / math.ceil((end - start) / CHUNK)
    pieces: list[Span] = []
    for first, last in sentences(text, start, end):
        if pieces and (first + last) / 2 - pieces[-1][0] <= even:
            first = pieces.pop()[0]
        pieces.append((first, last))
    return pieces


def widen(book: Book, chunk: Chunk, taken: list[Span], size: int = PASSAGE) -> Span | None:
    """The chunk and the whole sentences around it, within its section and its subsections.

    It stays clear of what is `taken` by better results, and is None if they hold all of the chunk.
    """
    low = min(body(book, chunk.section)[0], chunk.start)
    high = body(book, last_within(book, chunk.section))[1]
    near = sentences(book.text, max(low, chunk.start - size - 99), chunk.start)
    near += sentences(book.text, chunk.start, min(high, chunk.end + size + 99))

    def free(n: int) -> bool:
        return 0 <= n < len(near) and not any(a < near[n][1] and near[n][0] < b for a, b in taken)

    own = [n for n, (start, _) in enumerate(near) if chunk.start <= start < chunk.end and free(n)]
    if not own:
        return None
    first = last = own[0]
    while True:
        back = free(first - 1) and near[last][1] - near[first - 1][0] <= size
        on = free(last + 1) and near[last + 1][1] - near[first][0] <= size
        # The rest of the chunk comes first, then as much before it as after it.
        if on and (not back or near[last][1] - chunk.end <= chunk.start - near[first][0]):
            last += 1
        elif back:
            first -= 1
        else:
            break
    while last > own[0] and book.sections[book.section_at(near[last][0])].start == near[last][0]:
        last -= 1
    return near[first][0], near[last][1]
