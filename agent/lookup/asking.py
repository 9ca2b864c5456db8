"""Reading a question: whether it follows on from the last, and which game or book it names."""

import re
from collections.abc import Sequence

from knowledge.library import store, words
from rules import games

_LEADS_ON = re.compile(r"(and|but|then|or|even|what about|how about|same (for|with))\b", re.I)
_POINTS_BACK = re.compile(r"\b(that|it|this|those|they|them|one|there|instead|too)\b", re.I)


def follows_on(question: str) -> bool:
    """Whether it cannot stand alone, like "and if that fails?" or "what does it cost?"."""
    substance = len(words.terms(question))
    return (
        substance == 0
        or (bool(_LEADS_ON.match(question)) and substance <= 4)
        or (bool(_POINTS_BACK.search(question)) and substance <= 2)
    )


def topic(question: str, history: Sequence[str]) -> str:
    """The earlier question that this one follows on from, or nothing."""
    if not history or not follows_on(question):
        return ""
    return next((earlier for earlier in reversed(history) if not follows_on(earlier)), history[0])


def named_scope(question: str) -> tuple[str, str | None, str | None]:
    """The question less any "in NAME", and the game or the book of that name."""
    scopes: list[tuple[str, str | None, str | None]] = [
        (book.name, None, book.name) for book in store.books()
    ]
    scopes += [(name, game.id, None) for game in games.every() for name in (game.id, game.title)]
    for name, game, book in sorted(scopes, key=lambda scope: (-len(scope[0]), scope[1] is None)):
        # At either end only, as a game may be named with an everyday word.
        phrase = rf"(in|for|playing) {re.escape(name)}"
        rest = re.sub(rf"^{phrase}\b[,:]?|^{re.escape(name)}:|\b{phrase}(?=\W*$)", "", question, flags=re.I)
        if rest != question and words.terms(rest):
            return rest.strip(), game, book
    return question, None, None
