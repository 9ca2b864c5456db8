"""How alike two short texts are, in meaning and in words. Without the embedder, words alone decide."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
import Stemmer

from agent.referee import wording
from knowledge import embedder
from knowledge.embedder import Encoder, Vectors

QUICK = embedder.SENTENCES
# Far better at telling deeds apart, but a 440 MB download, so the quick one serves until it is ready.
DEEP = embedder.DEEP
# A deed's verb comes first and says more than its nouns do, so the opening tokens get a vector of their own.
_FADE = 0.65
_ARTICLES = frozenset(
    re.findall(r"\w+", "a an the my our his her their its your this that these those some s")
)
_SMALL = """i we you he she it they me us him them to of in on at for with from by and or but is are was were be been
    am do does did have has had will would can could about as so if then there here up just try ll ve re d m t
    what any anything please into"""
_SMALL_WORDS = _ARTICLES.union(_SMALL.split())


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    # A stemmer must not be shared between threads.
    return "go" if word == "goes" else str(Stemmer.Stemmer("english", 0).stemWord(word))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


@lru_cache(maxsize=8192)
def keywords(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in _words(text) if word not in _SMALL_WORDS)


def stems(text: str) -> list[str]:
    return [stem(word) for word in _words(text) if word not in _ARTICLES]


def terms(text: str) -> set[str]:
    """What a classifier counts: stems, pairs of them, and the first, which is most often the verb."""
    said = stems(text)
    return {*said, *(f"{a} {b}" for a, b in pairwise(said)), *(f"^{first}" for first in said[:1])}


def vectors(encoder: Encoder, texts: Sequence[str]) -> Vectors:
    """For each text, two unit rows: one for all of it, and one for how it begins."""
    pooled = np.array(
        [
            (tokens.mean(axis=0), _FADE ** np.arange(len(tokens) - 1) @ tokens[1:])
            for tokens in encoder.run(texts)
        ],
        dtype=np.float32,
    )
    return np.asarray(pooled / np.linalg.norm(pooled, axis=2, keepdims=True))


@lru_cache(maxsize=4096)
def vector(encoder: Encoder, text: str) -> Vectors:
    return np.asarray(vectors(encoder, [text])[0])


def overlap(one: str, other: str) -> float:
    a, b = keywords(one), keywords(other)
    return len(a & b) / (len(a) * len(b)) ** 0.5 if a and b else 0.0


def closeness(one: str, other: str) -> float:
    """From about 0 to 1. Two ways of saying the same thing mostly come to more than a half."""
    shared = overlap(one, other)
    if not QUICK.ready():
        return shared
    return 0.7 * float(vector(QUICK, one)[0] @ vector(QUICK, other)[0]) + 0.3 * shared


def closest(text: str, phrases: Iterable[str]) -> float:
    return max((closeness(text, phrase) for phrase in phrases), default=0.0)


@dataclass(frozen=True)
class Match:
    key: str = ""
    score: float = 0.0


def best(scores: Mapping[str, float]) -> Match:
    return max((Match(*each) for each in scores.items()), key=lambda match: match.score, default=Match())


def mentioned(text: str, names: Iterable[str]) -> str | None:
    """The name that `text` holds most of, provided that it holds the name's last word or half its words."""
    said, scores = keywords(text), {}
    for name in names:
        words = keywords(name)
        head = not said.isdisjoint(keywords(wording.noun(name).rpartition(" ")[2]))
        scores[name] = len(words & said) / max(len(words), 1) + head / 2 + len(words & said) / 100
    found = best(scores)
    return found.key if found.score > 0.5 else None
