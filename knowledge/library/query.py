"""A player's question, put the way a book would put it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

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


def understand(question: str, shelves: Sequence[Shelf]) -> Query:
    def known(term: str) -> bool:
        return any(shelf.keywords.count(term) for shelf in shelves)

    text, plain = question, question
    for start, end, meanings in reversed(words.slang(question)):
        if used := [each for each in meanings.split(", ") if all(map(known, words.terms(each)))]:
            text = f"{text[:end]} ({', '.join(used)}){text[end:]}"
            plain = plain[:start] + plain[end:]
    weights = keywords.rarity(words.terms(text), [shelf.keywords for shelf in shelves])
    unknown = tuple(term for term in words.terms(plain) if not known(term) and not term.isdigit())
    return Query(question, text, weights, unknown)
