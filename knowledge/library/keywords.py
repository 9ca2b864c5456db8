"""Keyword search by BM25. It needs no model, so it works before anything has been downloaded."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from knowledge.embedder import Vectors
from knowledge.library import words

SATURATION = 1.2
LENGTH_WEIGHT = 0.6


class Keywords:
    def __init__(self, texts: Sequence[str]) -> None:
        self.size = len(texts)
        self._postings: defaultdict[str, list[int]] = defaultdict(list)
        self.vocabulary: set[str] = set()
        lengths = np.ones(self.size, dtype=np.float32)
        for n, text in enumerate(texts):
            self.vocabulary.update(meaningful := words.meaningful(text))
            terms = words.stems(meaningful)
            lengths[n] += len(terms)
            for term, count in Counter(terms).items():
                self._postings[term] += n, count
        self._damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths / lengths.mean())

    def count(self, term: str) -> int:
        """How many texts have the term."""
        return len(self._postings.get(term, ())) // 2

    def scores(self, weights: dict[str, float]) -> Vectors:
        scores = np.zeros(self.size, dtype=np.float32)
        for term, weight in weights.items():
            if postings := self._postings.get(term):
                texts, counts = np.array(postings).reshape(-1, 2).T
                scores[texts] += weight * counts * (SATURATION + 1) / (counts + self._damping[texts])
        return scores


def rarity(terms: Iterable[str], among: Sequence[Keywords]) -> dict[str, float]:
    """How much each term tells apart, over all the texts together, so that their scores compare."""
    size = sum(each.size for each in among)
    counts = {term: sum(each.count(term) for each in among) for term in terms}
    return {term: math.log(1 + (size - count + 0.5) / (count + 0.5)) for term, count in counts.items()}
