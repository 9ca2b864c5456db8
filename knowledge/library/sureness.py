"""Whether a passage answers the question, or is only the least bad of what there is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from knowledge import embedder, reference
from knowledge.embedder import Vectors
from knowledge.library import search, words
from knowledge.library.query import Query
from knowledge.library.search import Match
from knowledge.library.shelf import Shelf
from knowledge.reference import Passage

# These were fitted by logistic regression on tuning questions, then rounded and adjusted.
FIT = {
    "found": 0.5,
    "relevance": 0.14,
    "deep": 1.8,
    "phrased": 7.5,
    "common": -0.5,
    "niche": -0.4,
    "listed": 2.0,
}
SURE_OF_BOOK = {
    "base": -15.0,
    "house rule": 0.6,
    "relevance": 0.17,
    "words": 13.0,
    "deep": 6.5,
    "length": 2.3,
    "unknown": -1.6,
    "off subject": -2.8,
    "strange name": -2.5,
}
# The gaps were listed with the tuning questions in view, so they weigh less here than the fit would have it.
SURE_OF_RULE = {
    "base": -5.35,
    "relevance": 0.19,
    "words": 8.0,
    "phrased": 4.8,
    "length": 1.5,
    "off subject": -1.6,
    "strange name": -2.6,
    "gap": -11.5,
    "figure missing": -2.0,
}
# With keywords alone, this share of the question, by rarity, must be in the passage.
ENOUGH_KEYWORDS = 0.45
FOLLOW_UP = 2.5
SAME_TOPIC = 7.0
ALIKE = 7.0
UNLIKE = 10.0
CONSIDERED = 8
GAPS = 3

# A situation may be told in any words, but a rule that gives a figure names what it is the figure for.
_FIGURE = re.compile(
    r"\b(how (?!do|can|is|are|to|about|come|would|should)\w+|who|costs?|penalty|bonus|price|range|speed)\b",
    re.I,
)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})*")


@dataclass(frozen=True)
class Verdict:
    passage: Passage
    fit: float
    """How well it suits the question, beside the other matches, in log odds."""
    sure: float
    """The log odds that it answers the question at all."""


def consider(query: Query, shelves: Sequence[Shelf]) -> list[Verdict]:
    """Each kind of book is searched apart, so that our references cannot crowd out the user's own."""
    verdicts: list[Verdict] = []
    games = [shelf.game for shelf in shelves if shelf.game]
    for kind in dict.fromkeys(shelf.kind for shelf in shelves):
        matches = search.find(query, [each for each in shelves if each.kind == kind], CONSIDERED)
        found = weigh(query, matches, games)
        if verdicts and verdicts[0].passage.rule and verdicts[0].sure > 0 and embedder.DEEP.ready():
            found = [_beside(query, verdicts[0].passage, each) for each in found]
        verdicts += found
    return _best_first(verdicts)


def _beside(query: Query, rule: Passage, verdict: Verdict) -> Verdict:
    """A passage of the same game that reads like the rule that answers is likely to be about that rule."""
    if verdict.passage.game not in (rule.game, None) or (verdict.passage.game, verdict.passage.origin) == (
        None,
        None,
    ):
        return verdict
    ours, theirs = (_deep(f"{each.heading}: {each.text}") for each in (rule, verdict.passage))
    gain = ALIKE * max(0.0, float(ours @ theirs) - 0.35)
    own = verdict.passage
    if own.origin == "yours" and query.weights.keys().isdisjoint(words.terms(own.heading.split("›")[-1])):
        # A house rule overrides, so it must name what the question and the rule have in common.
        missing = _covered(query, f"{own.text} {rule.heading} {rule.text}") - _covered(query, own.text)
        gain -= UNLIKE * max(0.0, missing - 0.25)
    return replace(verdict, fit=verdict.fit + gain, sure=verdict.sure + gain)


def _best_first(verdicts: Sequence[Verdict]) -> list[Verdict]:
    return sorted(verdicts, key=lambda verdict: -verdict.fit)


def weigh(query: Query, matches: Sequence[Match], games: Sequence[str]) -> list[Verdict]:
    """The matches, best first, after a closer look than search has time for."""
    verdicts = []
    for match in matches:
        if "words" in match.signals and embedder.DEEP.ready():
            seen = signs(query, match, games)
            scales = (FIT, SURE_OF_RULE if match.passage.rule else SURE_OF_BOOK)
            fit, sure = (sum(w * seen[name] for name, w in weights.items()) for weights in scales)
        elif any("words" in other.signals for other in matches) and embedder.DEEP.ready():
            continue
        else:
            fit = sure = 10 * (_covered(query, match.text) - ENOUGH_KEYWORDS - _off_subject(query, match))
        verdicts.append(Verdict(match.passage, fit, sure))
    return _best_first(verdicts)


def turn_to(follow_up: Query, topic: Query, verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Prefer passages that both keep to the earlier question's subject and speak to the follow-up."""

    def gain(passage: Passage) -> float:
        text = f"{passage.heading}: {passage.text}"
        kept = _likeness(topic, [text]) if embedder.DEEP.ready() else 0.0
        return FOLLOW_UP * _covered(follow_up, text) + SAME_TOPIC * kept

    return _best_first([replace(each, fit=each.fit + gain(each.passage)) for each in verdicts])


def signs(query: Query, match: Match, games: Sequence[str]) -> dict[str, float]:
    passage = match.passage
    deep = _likeness(query, [f"{passage.heading}: {passage.text}" if passage.rule else match.text])
    phrased = _likeness(query, [passage.heading, *match.phrasings]) if passage.rule else deep
    gap = _gap(query, [passage.game] if passage.game else games) if passage.rule else 0.0
    shown = f"{passage.book} {passage.chapter} {passage.heading} {match.text} {passage.text}"
    named = " ".join([passage.heading, passage.text, *passage.asked_as])
    return match.signals | {
        "base": 1.0,
        "found": sum(weight * match.signals[name] for name, weight in search.THIRD.items()),
        "deep": deep,
        "phrased": phrased,
        "listed": float(words.terms(query.asked) in map(words.terms, passage.asked_as)),
        "gap": gap,
        "figure missing": 1 - _covered(query, named) if _FIGURE.search(query.asked) else 0.0,
        "niche": float(passage.origin == "house"),
        "common": float(passage.rule is not None and passage.game is None),
        "unknown": len(query.unknown) / max(1, len(query.weights)),
        "length": float(np.log1p(np.clip(len(query.weights), 2, 8))),
        "off subject": _off_subject(query, match),
        "house rule": float(passage.origin == "yours"),
        "strange name": float(any(_is_strange(name, query, shown) for name in _NAME.findall(query.asked))),
    }


def _is_strange(name: str, query: Query, shown: str) -> bool:
    """A name that the books never use, or one of several words that this passage does not."""
    terms = set(words.terms(name))
    return not terms.isdisjoint(query.unknown) or (len(terms) > 1 and not terms <= set(words.terms(shown)))


@lru_cache(maxsize=4096)
def _deep(text: str) -> Vectors:
    return np.asarray(embedder.DEEP.embed([text])[0])


def _likeness(query: Query, texts: Sequence[str]) -> float:
    return max(float(_deep(text) @ _deep(query.text)) for text in texts)


@lru_cache(maxsize=64)
def _quick(texts: tuple[str, ...]) -> Vectors:
    return embedder.embed(texts)


def _gap(query: Query, games: Sequence[str]) -> float:
    """How like the question is to one that these games' references are known not to answer."""
    lists = [listed for name in (*games, reference.COMMON) if (listed := reference.not_covered(name))]
    if not lists:
        return 0.0
    gaps, asked = [gap for listed in lists for gap in listed], _quick((query.text,))[0]
    near = np.concatenate([_quick(listed) @ asked for listed in lists])
    return _likeness(query, [gaps[n] for n in np.argsort(-near)[:GAPS]])


def _covered(query: Query, text: str) -> float:
    present = set(words.terms(text))
    return sum(weight for term, weight in query.weights.items() if term in present) / (
        sum(query.weights.values()) or 1
    )


def _off_subject(query: Query, match: Match) -> float:
    return float(not words.subjects(query.asked) <= words.subjects(f"{match.text} {match.passage.text}"))
