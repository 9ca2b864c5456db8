"""Kernel ridge regression from worked examples to their labels: one linear solve to train, none to run."""

import hashlib
import json
import math
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np

from agent.referee import likeness
from knowledge import home
from knowledge.embedder import Vectors

# Chosen by leave-one-out accuracy on the examples, which `python -m evals.calls --examples` prints.
RIDGE, REACH, WORDS, SHARPNESS = 0.3, 2.0, 0.5, 16.0
_training = threading.Lock()


class Classifier:
    def __init__(self, examples: Mapping[str, Sequence[str]]) -> None:
        self.labels = list(examples)
        self.texts = [text for texts in examples.values() for text in texts]
        self.answers = np.repeat(np.arange(len(examples)), [len(texts) for texts in examples.values()])
        holders = defaultdict(list)
        for row, text in enumerate(self.texts):
            for term in likeness.terms(text):
                holders[term].append(row)
        self._holders = {term: np.array(rows) for term, rows in holders.items()}
        self._lengths = np.zeros(len(self.texts), dtype=np.float32)
        for term, rows in self._holders.items():
            self._lengths[rows] += self._rarity(term)
        self._fits: dict[bool, tuple[Vectors, Vectors]] = {}
        self._scores = lru_cache(maxsize=2048)(self._score)

    def scores(self, text: str) -> Vectors:
        """For each label, near 1 if `text` is like its examples and near 0 if not."""
        return self._scores(text, likeness.ENCODER.ready())

    def chances(self, scores: Vectors) -> dict[str, float]:
        """Probabilities by label, the likeliest first."""
        odds = np.exp(SHARPNESS * (scores - scores.max()))
        odds /= odds.sum()
        return {self.labels[n]: float(odds[n]) for n in np.argsort(-odds)}

    def classify(self, text: str) -> dict[str, float]:
        return self.chances(self.scores(text))

    def label(self, text: str) -> str:
        return self.labels[int(self.scores(text).argmax())]

    def nearest(self, text: str) -> float:
        """The `likeness.closeness` of the example that is most like `text`."""
        meaning = likeness.ENCODER.ready()
        row = int(self._likeness(text, meaning).argmax())
        return likeness.closeness(text, self.texts[row])

    def left_out(self) -> Vectors:
        """Each example's scores had it not been trained on."""
        known, weights = self._fit(likeness.ENCODER.ready())
        inverse = np.linalg.inv(self._gram(known))
        return np.asarray(self._targets() - weights / inverse.diagonal()[:, None])

    def _score(self, text: str, meaning: bool) -> Vectors:
        return self._likeness(text, meaning) @ self._fit(meaning)[1]

    def _likeness(self, text: str, meaning: bool) -> Vectors:
        words = self._shared_words(text)
        return _kernel(self._fit(meaning)[0] @ likeness.vector(text).ravel(), words) if meaning else words

    def _rarity(self, term: str) -> float:
        return math.log(len(self.texts) / (1 + len(self._holders.get(term, ())))) ** 2

    def _shared_words(self, text: str) -> Vectors:
        shared, length = np.zeros(len(self.texts), dtype=np.float32), 1e-6
        for term in likeness.terms(text):
            if term in self._holders:
                shared[self._holders[term]] += self._rarity(term)
                length += self._rarity(term)
        return np.asarray(shared / np.sqrt(length * self._lengths + 1e-6))

    def _targets(self) -> Vectors:
        return np.eye(len(self.labels), dtype=np.float32)[self.answers]

    def _gram(self, known: Vectors) -> Vectors:
        words = np.stack([self._shared_words(text) for text in self.texts])
        gram = _kernel(known @ known.T, words) if known.size else words
        return np.asarray(gram + RIDGE * np.eye(len(gram), dtype=np.float32))

    def _fit(self, meaning: bool) -> tuple[Vectors, Vectors]:
        if meaning not in self._fits:
            with _training:
                if meaning not in self._fits:
                    self._fits[meaning] = self._load_or_train(meaning)
        return self._fits[meaning]

    def _load_or_train(self, meaning: bool) -> tuple[Vectors, Vectors]:
        inputs = [_recipe(), meaning, self.texts, self.answers.tolist()]
        path = home.home() / "referee" / f"{hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:24]}.npz"
        with suppress(OSError, ValueError, EOFError, KeyError, BadZipFile), np.load(path) as saved:
            return saved["known"], saved["weights"]
        count = len(self.texts)
        known = (
            likeness.vectors(self.texts).reshape(count, -1) if meaning else np.zeros((count, 0), np.float32)
        )
        weights = np.asarray(np.linalg.solve(self._gram(known), self._targets()), dtype=np.float32)
        # The file only saves time, so play goes on if it cannot be written.
        with suppress(OSError):
            draft = home.folder("referee") / f"{uuid4().hex}.npz"
            np.savez(draft, known=known, weights=weights)
            draft.replace(path)
        return known, weights


def _kernel(both_cosines: Vectors, words: Vectors) -> Vectors:
    return np.asarray(np.exp(REACH * (both_cosines / 2 - 1)) + WORDS * words)


@cache
def _recipe() -> str:
    """The code that shapes a fit, so that a saved one never outlives it."""
    return (
        "".join(Path(file).read_text("utf-8") for file in (__file__, likeness.__file__))
        + likeness.ENCODER.repo
    )
