"""A book or a reference made ready for search: its chunks, their keywords and their vectors."""

import hashlib
import re
import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from knowledge import embedder
from knowledge.embedder import Vectors
from knowledge.index import Index
from knowledge.library import chunks, words
from knowledge.library.book import Book
from knowledge.library.chunks import Span
from knowledge.library.keywords import Keywords
from knowledge.reference import Passage

Progress = Callable[[float], None]

STEP = 256
# With more entries than this, a chapter is a catalogue: of spells, say, or monsters.
CATALOGUE = 40
RECURRING = 12
SHARED = 5
# Of a rule's many phrasings, the slower models read only those nearest the question.
PHRASINGS = 4


class Shelf(ABC):
    """`texts` are the chunks as search reads them. A row is a text that is embedded, and its chunk."""

    kind = "reference"
    game: str | None = None

    def __init__(self, name: str, texts: list[str], rows: list[tuple[str, int]], sections: list[int]) -> None:
        self.name, self.texts, self.rows = name, texts, rows
        self.sections = np.array(sections)
        self._whole = False
        self._filling = threading.Lock()

    @cached_property
    def keywords(self) -> Keywords:
        return Keywords(self.texts)

    @cached_property
    def _index_name(self) -> str:
        """Named for what it holds, so that an index is never out of date, only missing."""
        parts = [
            embedder.SENTENCES.repo,
            embedder.SENTENCES.file,
            self.name,
            *(text for text, _ in self.rows),
        ]
        return hashlib.sha256("\0".join(parts).encode()).hexdigest()

    @property
    def index(self) -> Index:
        return Index(self._index_name)

    def same_index(self, other: Shelf) -> bool:
        return self._index_name == other._index_name

    def fill(self, progress: Progress = lambda _: None) -> None:
        """Embed the rows, unless the index has them all."""
        with self._filling:
            if self.index.count() != len(self.rows):
                vectors = []
                for start in range(0, len(self.rows), STEP):
                    vectors.append(embedder.embed([text for text, _ in self.rows[start : start + STEP]]))
                    progress(min(1, (start + STEP) / len(self.rows)))
                self.index.upsert([str(n) for n in range(len(self.rows))], vectors=np.concatenate(vectors))
            self._whole = True

    def nearest(self, vector: Vectors, k: int) -> dict[int, float]:
        """The similarity of the `k` nearest rows, by row."""
        hits = self.index.nearest(vector, k) if self._whole else {}
        if not hits:
            self.fill()
            hits = self.index.nearest(vector, k)
        return {int(row): similarity for row, similarity in hits.items()}

    def by_chunk(self, rows: Vectors) -> Vectors:
        """Each chunk's similarity, from each row's."""
        return rows

    def phrasings(self, chunk: int, rows: Vectors) -> tuple[str, ...]:
        """The players' words for a chunk that are most like the question, given each row's similarity."""
        return ()

    def reading(self, chunk: int, rows: Vectors) -> str:
        """The chunk as the models read it."""
        return self.texts[chunk]

    def standing(self, terms: set[str]) -> Vectors:
        """How likely each chunk is to be wanted before it is read, in the units of a similarity."""
        return np.zeros(len(self.texts), dtype=np.float32)

    def passage(self, chunk: int, taken: list[Span]) -> Passage | None:
        """What to show for a chunk; None if better results, whose spans are `taken`, show it already."""
        return self.excerpt(chunk)

    @abstractmethod
    def excerpt(self, chunk: int) -> Passage:
        """The chunk alone."""


class ReferenceShelf(Shelf):
    """Each rule is one chunk, and each way that players ask for it is a row of its own."""

    def __init__(self, rules: Sequence[Passage]) -> None:
        self.rules, self.game = rules, rules[0].game
        rows = [(f"{rule.heading}: {rule.text}", n) for n, rule in enumerate(rules)]
        rows += [(asked, n) for n, rule in enumerate(rules) for asked in (rule.heading, *rule.asked_as)]
        texts = [f"{'; '.join([rule.heading, *rule.asked_as])}: {rule.text}" for rule in rules]
        super().__init__(rules[0].book, texts, rows, list(range(len(rules))))
        self._owners = np.array([rule for _, rule in rows[len(rules) :]])
        self._ends = len(rules) + np.cumsum([1 + len(rule.asked_as) for rule in rules])

    def phrasings(self, chunk: int, rows: Vectors) -> tuple[str, ...]:
        asked, end = self.rules[chunk].asked_as, self._ends[chunk]
        nearest = np.argsort(-rows[end - len(asked) : end], kind="stable")
        return tuple(asked[n] for n in nearest[:PHRASINGS])

    def reading(self, chunk: int, rows: Vectors) -> str:
        rule = self.rules[chunk]
        return f"{'; '.join([rule.heading, *self.phrasings(chunk, rows)])}: {rule.text}"

    def by_chunk(self, rows: Vectors) -> Vectors:
        whole, phrased = rows[: len(self.rules)], np.zeros(len(self.rules), dtype=np.float32)
        np.maximum.at(phrased, self._owners, rows[len(self.rules) :])
        # A short phrase is nearer to any question than a passage is; the offset evens that out.
        return np.asarray(0.4 * whole + 0.6 * phrased - 0.05, dtype=np.float32)

    def excerpt(self, chunk: int) -> Passage:
        return self.rules[chunk]


class BookShelf(Shelf):
    def __init__(self, book: Book) -> None:
        self.book, self.kind, self.chunks = book, book.kind, chunks.cut(book)
        titles = [" - ".join(re.sub(r"^[\d.]+ ", "", h) for h in each.path[-2:]) for each in book.sections]
        texts = [f"{titles[c.section]}: {book.text[c.start : c.end]}".lstrip(": ") for c in self.chunks]
        rows = [(text, n) for n, text in enumerate(texts)]
        super().__init__(book.name, texts, rows, [chunk.section for chunk in self.chunks])

    @cached_property
    def _form(self) -> Vectors:
        """A section's opening states its rule, while a table or a scrap seldom answers by itself."""
        opens = np.diff(self.sections, prepend=-1) != 0
        tabular = np.array([min(1, text.count("|") / 6) for text in self.texts])
        length = np.log([len(text) / chunks.CHUNK for text in self.texts])
        return np.asarray(0.03 * opens - 0.06 * tabular + 0.04 * np.minimum(length, 0), dtype=np.float32)

    @cached_property
    def _entries(self) -> list[frozenset[str]]:
        """For each section, the words that name the catalogue entry it is part of, if any."""
        children = Counter(section.path[:-1] for section in self.book.sections)
        titles = Counter(section.path[-1:] for section in self.book.sections)
        entries = []
        for path in (section.path for section in self.book.sections):
            names = [path[n] for n in range(1, len(path)) if children[path[:n]] > CATALOGUE]
            # A heading that keeps coming back, such as "Actions", is a part of each entry.
            names = names or (list(path[-2:-1]) if titles[path[-1:]] > RECURRING else [])
            entries.append(frozenset(words.terms(names[-1]) if names else ()))
        # "Ring" names none of the many rings.
        uses = Counter(term for entry in set(entries) for term in entry)
        return [frozenset(term for term in entry if uses[term] <= SHARED) or entry for entry in entries]

    def standing(self, terms: set[str]) -> Vectors:
        # A question on falling is about the rule, not about one of the many spells that mention it.
        unasked = np.array([bool(entry) and entry.isdisjoint(terms) for entry in self._entries])
        return np.asarray(self._form - 0.06 * unasked[self.sections], dtype=np.float32)

    def excerpt(self, chunk: int) -> Passage:
        start, end = self.chunks[chunk].start, self.chunks[chunk].end
        return self.book.passage(start, end, at=start)

    def passage(self, chunk: int, taken: list[Span]) -> Passage | None:
        span = chunks.widen(self.book, self.chunks[chunk], taken)
        if span is None:
            return None
        taken.append(span)
        return self.book.passage(*span, at=max(span[0], self.chunks[chunk].start))
