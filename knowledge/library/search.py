"""Finds passages: keywords and vectors pick candidates, then two small models read the best of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from knowledge import embedder
from knowledge.embedder import Vectors
from knowledge.library import rerank, words
from knowledge.library.chunks import Span
from knowledge.library.query import Query
from knowledge.library.shelf import Shelf
from knowledge.reference import Passage

MODELS = (embedder.SENTENCES, rerank.JUDGE, rerank.MATCHER)

NEAREST = 160
JUDGED = 26
MATCHED = 12
RELATED = 0.28

# What each signal adds to a candidate's score. `python -m evals.search` measures the result.
FIRST = {"meaning": 6.5, "section": 3.5, "keywords": 1.0, "standing": 6.0}
SECOND = {"meaning": 3.0, "section": 6.0, "standing": 11.0, "relevance": 0.42}
THIRD = {"section": 5.5, "standing": 11.0, "relevance": 0.26, "words": 40.0}


@dataclass
class Candidate:
    shelf: Shelf
    chunk: int
    rows: Vectors
    """The similarity to the question of each row of the shelf."""
    signals: dict[str, float] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return self.shelf.reading(self.chunk, self.rows)

    def score(self, weights: dict[str, float]) -> float:
        return sum(weight * self.signals[name] for name, weight in weights.items())


@dataclass(frozen=True)
class Match:
    passage: Passage
    text: str
    """The chunk that was found, as search reads it."""
    signals: dict[str, float]
    phrasings: tuple[str, ...] = ()


def prepare(*, wait: bool, answering: bool = False) -> bool:
    """Download the models, in the background unless `wait`, and say whether they are all here."""
    models = (*MODELS, embedder.DEEP) if answering else MODELS
    started = [model.prepare(wait=False) for model in models]
    return all([model.prepare(wait=True) for model in models] if wait else started)


def find(query: Query, shelves: Sequence[Shelf], k: int) -> list[Match]:
    """The best `k` passages, using whichever models are here."""
    ranked = candidates(query, shelves, max(JUDGED, 4 * k))
    if all(model.ready() for model in MODELS):
        ranked = reread(query, ranked)
    taken: defaultdict[Shelf, list[Span]] = defaultdict(list)
    matches: list[Match] = []
    for candidate in ranked:
        passage = candidate.shelf.passage(candidate.chunk, taken[candidate.shelf])
        if passage and not any(_repeats(passage, match.passage) for match in matches):
            phrasings = candidate.shelf.phrasings(candidate.chunk, candidate.rows)
            matches.append(Match(passage, candidate.text, candidate.signals, phrasings))
        if len(matches) == k:
            break
    return matches


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(words.split(text)))


def _repeats(passage: Passage, shown: Passage) -> bool:
    """The same section in another file of the book, cut or worded a little differently."""
    if (passage.book, words.split(passage.heading)) != (shown.book, words.split(shown.heading)):
        return False
    pairs = _pairs(passage.text)
    return len(pairs & _pairs(shown.text)) > 0.7 * len(pairs)


def candidates(query: Query, shelves: Sequence[Shelf], count: int) -> list[Candidate]:
    vector = embedder.embed([query.text], query=True)[0] if embedder.ready() else None
    rarity = sum(query.weights.values()) or 1
    found = []
    for shelf in shelves:
        signals = {
            "keywords": shelf.keywords.scores(query.weights) / rarity,
            "standing": shelf.standing(set(query.weights)),
        }
        rows = _meaning(shelf, vector, max(NEAREST // len(shelves), 30))
        signals["meaning"] = (
            shelf.by_chunk(rows) if vector is not None else np.zeros_like(signals["standing"])
        )
        blend = signals["meaning"] + 0.15 * signals["keywords"]
        totals, sizes = np.bincount(shelf.sections, blend), np.bincount(shelf.sections)
        signals["section"] = totals[shelf.sections] / sizes[shelf.sections]
        scores = np.sum([weight * signals[name] for name, weight in FIRST.items()], axis=0)
        found += [
            Candidate(
                shelf, int(chunk), rows, {name: float(values[chunk]) for name, values in signals.items()}
            )
            for chunk in np.argsort(-scores, kind="stable")[: 3 * count]
            if vector is not None or signals["keywords"][chunk]
        ]
    return _distinct(sorted(found, key=lambda each: -each.score(FIRST)), count)


def _meaning(shelf: Shelf, vector: Vectors | None, k: int) -> Vectors:
    """Each row's similarity to the question. One that was not among the nearest is put a little lower."""
    if vector is None:
        return np.zeros(len(shelf.rows), dtype=np.float32)
    near = shelf.nearest(vector, k)
    rows = np.full(len(shelf.rows), min(near.values(), default=0) - 0.04, dtype=np.float32)
    rows[list(near)] = list(near.values())
    return rows


def _distinct(ranked: list[Candidate], count: int) -> list[Candidate]:
    """A folder may hold one book in several formats, and one copy of each passage is enough."""
    kept: list[tuple[Candidate, set[tuple[str, str]]]] = []
    for candidate in ranked:
        pairs = _pairs(candidate.text)
        if not any(
            other.shelf is candidate.shelf and len(pairs & theirs) > 0.92 * len(pairs | theirs)
            for other, theirs in kept
        ):
            kept.append((candidate, pairs))
        if len(kept) == count:
            break
    return [candidate for candidate, _ in kept]


def reread(query: Query, ranked: list[Candidate]) -> list[Candidate]:
    """Each model is dearer than the last, so each reads fewer."""
    judged = ranked[:JUDGED]
    for candidate, score in zip(
        judged, rerank.relevance(query.addressed, [c.text for c in judged]), strict=True
    ):
        candidate.signals["relevance"] = float(score)
    judged.sort(key=lambda each: -each.score(SECOND))
    matched = judged[:MATCHED]
    for candidate, score in zip(matched, rerank.word_matches(query, [c.text for c in matched]), strict=True):
        candidate.signals["words"] = float(score)
    matched.sort(key=lambda each: -each.score(THIRD))
    return [*matched, *judged[MATCHED:], *ranked[JUDGED:]]


def background(query: Query, shelves: Sequence[Shelf], k: int) -> list[Passage]:
    """Up to `k` chunks on the same subject, quickly and as they are, for a prompt with little room."""
    related = [
        each
        for each in candidates(query, shelves, 4 * k)
        if each.signals["meaning"] + 0.5 * each.signals["keywords"] > (RELATED if embedder.ready() else 0)
    ]
    return [each.shelf.excerpt(each.chunk) for each in related[:k]]
