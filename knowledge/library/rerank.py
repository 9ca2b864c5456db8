"""The two models that read a question together with each of the best few chunks."""

from collections.abc import Sequence

import numpy as np

from knowledge.embedder import Encoder, Vectors
from knowledge.library import words
from knowledge.library.query import Query

JUDGE = Encoder("cross-encoder/ms-marco-MiniLM-L6-v2", "model.safetensors", max_tokens=288)
MATCHER = Encoder("intfloat/e5-small-v2", "model.safetensors", max_tokens=224)

# What MATCHER puts before the question's own tokens: a start mark, and "query: ".
_LEAD = 3
_COMMON, _RARE = 1.0, 5.0


def relevance(question: str, texts: Sequence[str]) -> Vectors:
    """The cross-encoder's verdict on each text, from about -11 to 10."""
    return np.array([score.item() for score in JUDGE.run([(question, text) for text in texts])], np.float32)


def word_matches(query: Query, texts: Sequence[str]) -> Vectors:
    """For each text, how closely each word of the question is matched by some word of it, in context.

    Rare words count for more. The result runs from about 0.75 to 0.95.
    """
    asked = f"query: {query.text}"
    outputs = MATCHER.run([asked, *(f"passage: {text}" for text in texts)])
    question, *others = (rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in outputs)
    weights = _token_weights(MATCHER.tokens(asked), query)
    # Not `@`, which would wake BLAS's threads and leave them spinning on the models' cores.
    closest = [np.einsum("qd,td->qt", question, other).max(axis=1) for other in others]
    return np.array([(row * weights).sum() for row in closest], np.float32)


def _token_weights(tokens: list[str], query: Query) -> Vectors:
    whole: list[list[str]] = []
    for token in tokens:
        if token.startswith("##") and whole:
            whole[-1].append(token[2:])
        else:
            whole.append([token])
    stems = words.stems(["".join(pieces) for pieces in whole])
    rarity = [min(query.weights.get(stem, 0) + _COMMON, _RARE) for stem in stems]
    weights = np.repeat(rarity, [len(pieces) for pieces in whole])
    weights[:_LEAD] = 0
    return np.asarray(weights / weights.sum(), dtype=np.float32)
