"""Kernel ridge regression from worked examples to their labels: one linear solve to train, none to run."""

import hashlib
import io
import json
import math
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from agent.referee import likeness
from knowledge import atomic
from knowledge.embedder import Encoder, Vectors

# Chosen by leave-one-out accuracy on the examples, which `python -m evals.calls` prints.
RIDGE, REACH, WORDS = 0.1, 1.5, 0.2
SHARPNESS = 14.0
# Raise this when the features change, so that saved fits are not used.
VERSION = 1
_BATCH = 64


class Classifier:
    """It reads with the best encoder that it has been trained for, or by words alone if there is none."""

    def __init__(self, examples: Mapping[str, Sequence[str]]) -> None:
        self.labels = list(examples)
        self.texts = [text for texts in examples.values() for text in texts]
        self.answers = np.repeat(np.arange(len(examples)), [len(texts) for texts in examples.values()])
        holders = defaultdict(list)
        for row, text in enumerate(self.texts):
            for term in sorted(likeness.terms(text)):
                holders[term].append(row)
        self._holders = {term: np.array(rows) for term, rows in holders.items()}
        self._lengths = np.zeros(len(self.texts), dtype=np.float32)
        for term, rows in self._holders.items():
            self._lengths[rows] += self._rarity(term)
        self._fits: dict[Encoder | None, tuple[Vectors, Vectors]] = {}
        self._locks = {encoder: threading.Lock() for encoder in (None, likeness.QUICK, likeness.DEEP)}
        self._scores = lru_cache(maxsize=2048)(self._score)

    def encoder(self) -> Encoder | None:
        deep = likeness.DEEP
        if deep.ready() and (deep in self._fits or self._path(deep).exists()):
            return deep
        return likeness.QUICK if likeness.QUICK.ready() else None

    def scores(self, text: str) -> Vectors:
        """For each label, near 1 if `text` is like its examples and near 0 if not."""
        return self._scores(text, self.encoder())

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
        return likeness.closeness(text, self.texts[int(self._likeness(text, self.encoder()).argmax())])

    def knows_a_word_of(self, text: str) -> bool:
        return not self._holders.keys().isdisjoint(likeness.keywords(text))

    def left_out(self) -> Vectors:
        """Each example's scores had it not been trained on."""
        known, weights = self.fit(self.encoder())
        inverse = np.linalg.inv(self._gram(known))
        return np.asarray(self._targets() - weights / inverse.diagonal()[:, None])

    def fit(self, encoder: Encoder | None) -> tuple[Vectors, Vectors]:
        """The examples' vectors and weights, from memory, from disk, or by training."""
        with self._locks[encoder]:
            if encoder not in self._fits:
                self._fits[encoder] = self._load(encoder) or self._train(encoder)
            return self._fits[encoder]

    def _score(self, text: str, encoder: Encoder | None) -> Vectors:
        return np.asarray(self._likeness(text, encoder) @ self.fit(encoder)[1])

    def _likeness(self, text: str, encoder: Encoder | None) -> Vectors:
        words = self._shared_words(text)
        if encoder is None:
            return words
        # A plain loop, because BLAS would wake threads that then spin while the language model wants the cores.
        return _kernel(
            np.einsum("ij,j->i", self.fit(encoder)[0], likeness.vector(encoder, text).ravel()), words
        )

    def _rarity(self, term: str) -> float:
        return math.log(len(self.texts) / len(self._holders[term])) ** 2

    def _shared_words(self, text: str) -> Vectors:
        shared, length = np.zeros(len(self.texts), dtype=np.float32), 0.0
        for term in sorted(likeness.terms(text) & self._holders.keys()):
            shared[self._holders[term]] += self._rarity(term)
            length += self._rarity(term)
        return np.asarray(shared / np.sqrt(length * self._lengths + 1e-6))

    def _targets(self) -> Vectors:
        return np.eye(len(self.labels), dtype=np.float32)[self.answers]

    def _gram(self, known: Vectors) -> Vectors:
        words = np.stack([self._shared_words(text) for text in self.texts])
        gram = _kernel(known @ known.T, words) if known.size else words
        return np.asarray(gram + RIDGE * np.eye(len(gram), dtype=np.float32))

    @cached_property
    def _stem(self) -> Path:
        """Fits hold nothing of the user's, so they are kept beside the encoders, for every data folder."""
        from huggingface_hub import constants

        inputs = json.dumps([VERSION, RIDGE, REACH, WORDS, self.texts, self.answers.tolist()])
        return Path(constants.HF_ASSETS_CACHE, "gamerunner", hashlib.sha256(inputs.encode()).hexdigest()[:24])

    def _path(self, encoder: Encoder | None) -> Path:
        return Path(f"{self._stem}-{encoder.repo.rpartition('/')[2] if encoder else 'words'}.npz")

    def _load(self, encoder: Encoder | None) -> tuple[Vectors, Vectors] | None:
        try:
            with np.load(self._path(encoder)) as saved:
                return saved["known"], saved["weights"]
        except OSError, ValueError, EOFError, KeyError, BadZipFile:
            return None

    def _train(self, encoder: Encoder | None) -> tuple[Vectors, Vectors]:
        count = len(self.texts)
        known = np.zeros((count, 0), dtype=np.float32)
        if encoder:
            # In batches, so that quitting does not wait for all of them.
            batches = (self.texts[n : n + _BATCH] for n in range(0, count, _BATCH))
            known = np.concatenate([likeness.vectors(encoder, batch) for batch in batches]).reshape(count, -1)
        weights = np.asarray(np.linalg.solve(self._gram(known), self._targets()), dtype=np.float32)
        # The file only saves time, so play goes on if it cannot be written.
        with suppress(OSError):
            self._stem.parent.mkdir(parents=True, exist_ok=True)
            saved = io.BytesIO()
            np.savez(saved, known=known, weights=weights)
            atomic.write(self._path(encoder), saved.getvalue())
        return known, weights


def _kernel(both_cosines: Vectors, words: Vectors) -> Vectors:
    return np.asarray(np.exp(REACH * (both_cosines / 2 - 1)) + WORDS * words)
