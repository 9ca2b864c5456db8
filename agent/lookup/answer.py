"""An answer made of a book's own words: which passages it rests on, and whether there is one at all."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from knowledge.library import quotes
from knowledge.library.query import Query
from knowledge.library.search import Match
from knowledge.library.sureness import answers
from knowledge.reference import Passage

MAX_ANSWER = 600
HOUSE_RULE = "Your house rule: "
NOT_ENFORCED = " (Play does not enforce it: the dice and sheets follow the built-in rules.)"


class Answer(BaseModel):
    found: bool
    answer: str
    citations: tuple[Passage, ...] = ()
    by: Literal["quote", "model", "rules"] = "quote"
    """Whose words these are: the book's, a model's that were checked against it, or the rules core's."""
    nearest: tuple[Passage, ...] = ()
    """When nothing answers, what came closest."""
    note: str = ""


def not_found(where: str, matches: Sequence[Match]) -> Answer:
    nearest = tuple(match.passage for match in matches[:3])
    return Answer(
        found=False, answer=f"I can't find that in {where}, so it is a call for the table.", nearest=nearest
    )


def sources(query: Query, matches: Sequence[Match]) -> list[Passage]:
    """The passage that settles the question, then those to show beside it; none if the books are silent.

    The user's house rule comes first, then our reference, then the user's own copy of that game's text.
    """
    sure = [match for match in matches if answers(query, match, matches)]
    if not sure:
        return []
    best = sure[0].passage
    kept = [match.passage for match in sure if _same_game(best, match.passage)]
    house = [passage for passage in kept if passage.origin == "yours"]
    ours = [passage for passage in kept if passage.rule]
    copies = [passage for passage in kept if not passage.rule and passage.origin != "yours"]
    leading = [*house[:1], *ours[:1], *copies[:1]]
    return [*leading, *(passage for passage in kept[:2] if passage not in leading)][:3]


def _same_game(best: Passage, other: Passage) -> bool:
    for_all_games = other.origin == "yours" and other.game is None
    return other.book == best.book or (best.game is not None and other.game == best.game) or for_all_games


def room(passage: Passage) -> int:
    """How long the words from this passage may be, once its label is added."""
    return MAX_ANSWER - len(labelled("", passage))


def labelled(words: str, passage: Passage) -> str:
    return f"{HOUSE_RULE}{words}{NOT_ENFORCED}" if passage.origin == "yours" else words


def by_quoting(query: Query, passages: Sequence[Passage]) -> Answer:
    chosen = [quotes.choose(query, passage, room(passage)) for passage in passages]
    citations = [quotes.cited(passage, key) for passage, (_, key) in zip(passages, chosen, strict=True)]
    return Answer(found=True, answer=labelled(chosen[0][0], passages[0]), citations=tuple(citations))


def worth_reading(cited: Sequence[Passage], matches: Sequence[Match]) -> list[Passage]:
    """What a model is shown: what we would cite, then the other matches from the same game."""
    passages = [*cited, *(match.passage for match in matches)]
    distinct = {passage.text: passage for passage in passages if _same_game(passages[0], passage)}
    return list(distinct.values())[:5]


def by_reading(passage: Passage, ruling: str, beside: Sequence[Passage]) -> Answer:
    """A model's choice of quote, after its ruling if that was borne out and says something new."""
    others = [other for other in beside if other.book != passage.book]
    words = f"{ruling} “{passage.quote}”" if ruling and ruling != passage.quote else passage.quote
    if len(words) > room(passage):
        words = ruling or f"{passage.quote[: room(passage) - 1].rpartition(' ')[0]}…"
    return Answer(
        found=True,
        answer=labelled(words, passage),
        citations=(passage, *others[:2]),
        by="model" if ruling else "quote",
    )
