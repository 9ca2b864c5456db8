"""A player's question, put the way a book would put it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from knowledge import embedder
from knowledge.library import keywords, words
from knowledge.library.shelf import Shelf

# Books address the reader as "you".
_PERSONS = {"am i": "are you", "i'm": "you're", "i’m": "you're", "my": "your", "our": "your"}
_FIRST_PERSON = re.compile(r"\b(am i|i['’]m|i|me|we|us|my|our)\b", re.I)


@dataclass(frozen=True)
class Query:
    asked: str
    text: str
    """With each piece of slang followed by the words that these books use for it."""
    weights: dict[str, float]
    """Each term's rarity."""
    unknown: tuple[str, ...]
    """Terms that the books never use, and that the glossary does not explain."""

    @property
    def addressed(self) -> str:
        return _FIRST_PERSON.sub(lambda found: _PERSONS.get(found[0].lower(), "you"), self.text)


def _is_english(word: str) -> bool:
    """The embedder's vocabulary serves as a dictionary."""
    forms = {word, word.removesuffix("s"), *words.stems([word])}
    return embedder.ready() and any(form in embedder.SENTENCES.tokens(form) for form in forms)


def understand(question: str, shelves: Sequence[Shelf]) -> Query:
    def known(term: str) -> bool:
        return any(shelf.keywords.count(term) for shelf in shelves)

    def respelled(found: re.Match[str]) -> str:
        word = found[0].lower()
        if known(words.stems([word])[0]) or word in words.FILLER or words.slang(word) or _is_english(word):
            return found[0]
        slips = words.slips(word)
        meant = sorted({each for shelf in shelves for each in slips & shelf.keywords.vocabulary})
        return max(meant, key=len, default=found[0])

    text = plain = question = re.sub(r"\b[A-Za-z]{5,20}\b", respelled, question)
    for start, end, meanings in reversed(words.slang(question)):
        if used := [each for each in meanings.split(", ") if all(map(known, words.terms(each)))]:
            text = f"{text[:end]} ({', '.join(used)}){text[end:]}"
            plain = plain[:start] + plain[end:]
    weights = keywords.rarity(words.terms(text), [shelf.keywords for shelf in shelves])
    unknown = tuple(term for term in words.terms(plain) if not known(term) and not term.isdigit())
    return Query(question, text, weights, unknown)
