"""Choosing the words to quote, and checking that a quote is really in its book."""

import re

import numpy as np

from knowledge import embedder, reference
from knowledge.library import chunks, rerank, store, words
from knowledge.library.query import Query
from knowledge.library.store import LibraryError
from knowledge.reference import Passage

CONTEXT = 700

_AMOUNT_ASKED = re.compile(r"\b(how (much|many|far|big|hard)|costs?|bonus|penalty|number|target)\b", re.I)


def choose(query: Query, passage: Passage, size: int) -> tuple[str, str]:
    """The run of whole sentences within `size` that best answers the question, and its best sentence."""
    spans = chunks.sentences(passage.text)
    texts = [passage.text[start:end] for start, end in spans]
    rarity = sum(query.weights.values()) or 1
    scores = np.array(
        [sum(query.weights.get(t, 0) for t in set(words.terms(s))) / rarity for s in texts], float
    )
    if len(texts) > 1 and rerank.JUDGE.ready() and embedder.ready():
        vectors = embedder.embed([query.text, *texts])
        relevance = rerank.relevance(query.addressed, [f"{passage.heading}: {text}" for text in texts])
        scores = scores + 0.4 * relevance + 4 * vectors[1:] @ vectors[0]
    if _AMOUNT_ASKED.search(query.asked):
        scores += [1.2 * any(map(str.isdigit, text)) for text in texts]
    # A rule leads with its main fact, which is all that a question about its heading asks for.
    scores[0] += 4 if set(words.terms(query.asked)) <= set(words.terms(passage.heading)) else 0.4
    shares = np.exp(scores - scores.max())
    best = int(scores.argmax())
    runs = [
        (first, last)
        for first in range(best + 1)
        for last in range(best, len(spans))
        if spans[last][1] - spans[first][0] <= size
    ]
    if not runs:
        return clip(texts[best], size), texts[best]
    # What follows a sentence often finishes its thought, as a list does after a colon.
    shares[best + 1 : best + 3] += 0.25
    first, last = max(runs, key=lambda run: shares[run[0] : run[1] + 1].sum())
    return passage.text[spans[first][0] : spans[last][1]], texts[best]


def clip(text: str, size: int) -> str:
    return f"{text[:size].rpartition(' ')[0] or text[: size - 1]}…"


def locate(quote: str, text: str) -> str | None:
    """The text's own wording of a quote that may differ from it in spacing, capitals or quote marks."""
    pieces = re.findall(r"\w+|[^\w\s'\"‘’“”]", quote)
    found = re.search(r"(?<!\w)" + r"[\s'\"‘’“”]*".join(map(re.escape, pieces)) + r"(?!\w)", text, re.I)
    if not pieces or not found:
        return None
    # Whole sentences, so that a quote cannot leave out a "not" or an "unless".
    spans = [(a, b) for a, b in chunks.sentences(text) if a < found.end() and found.start() < b]
    return text[spans[0][0] : spans[-1][1]]


def in_context(passage: Passage) -> tuple[str, str, str] | None:
    """The stored text before the quote, the quote, and the text after; None if it is not in the book."""
    quote = passage.quote or passage.text
    if passage.rule:
        rule = reference.cite(passage.rule)
        text, start = (rule.text if rule else ""), 0
    else:
        try:
            text, start = store.load(passage.book).text, passage.start or 0
        except LibraryError:
            return None
    if not text.startswith(passage.text, start) or quote not in passage.text:
        return None
    start += passage.text.index(quote)
    end = start + len(quote)
    before, after = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
    if start > CONTEXT:
        before = before.partition("\n")[2] if "\n" in before else f"…{before.partition(' ')[2]}"
    if end + CONTEXT < len(text):
        after = after.rpartition("\n")[0] if "\n" in after else clip(after, CONTEXT)
    return before, quote, after


def cited(passage: Passage, quote: str) -> Passage:
    """The passage with its quote marked, under the heading and page on which the quote itself stands."""
    if passage.start is not None:
        end, at = passage.start + len(passage.text), passage.start + passage.text.index(quote)
        fresh = store.load(passage.book)
        if fresh.text.startswith(passage.text, passage.start):
            passage = fresh.passage(passage.start, end, at=at)
    return passage.model_copy(update={"quote": quote})
