"""An answer made of a book's own words: which passages it rests on, and whether there is one at all."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from knowledge.library import quotes
from knowledge.library.query import Query
from knowledge.library.sureness import Verdict
from knowledge.reference import Passage

MAX_ANSWER = 600
MAX_CITATIONS = 3
# A passage this near the best, in log odds, is too likely to be the one meant to be left unsaid.
CLOSE = 2.2
# Our references list players' words and so score higher than the user's books, which get this much leeway.
RELATED = 9.0
HEAD_START = 2.0
LEAST_QUOTE = 150
ALSO = "\n\nAlso: "
HOUSE_RULE = "Your house rule: "
NOT_ENFORCED = " (Play does not enforce it: the dice and sheets follow the built-in rules.)"
# The section of a reference that lists what the game does without.
LEFT_OUT = ".left-out"


class Answer(BaseModel):
    found: bool
    answer: str
    citations: tuple[Passage, ...] = ()
    by: Literal["quote", "model", "rules"] = "quote"
    """Whose words these are: the book's, a model's that were checked against it, or the rules core's."""
    nearest: tuple[Passage, ...] = ()
    """When nothing answers, what came closest."""
    note: str = ""


def not_found(where: str, verdicts: Sequence[Verdict], why: str = "") -> Answer:
    words = f"I can't find that in {where}. {why or 'It is a call for your table.'}"
    return Answer(found=False, answer=words, nearest=tuple(each.passage for each in verdicts[:MAX_CITATIONS]))


def by_quoting(query: Query, verdicts: Sequence[Verdict], where: str) -> Answer:
    """The user's house rule comes first, then our reference, then the user's own copy of the game's text."""
    leaders = [each for each in _leaders(verdicts) if each.sure > 0]
    if not leaders:
        return not_found(where, verdicts)
    best = max(leaders, key=lambda each: each.sure - HEAD_START * bool(each.passage.rule))
    related = _leaders([each for each in verdicts if _same_game(best.passage, each.passage)])
    top = max(each.fit for each in related)
    kept = {_whose(each.passage): each for each in related if each.sure > 0 and each.fit > top - RELATED}
    kept = kept or {_whose(best.passage): best}
    if "ours" in kept and _left_out(kept["ours"].passage):
        rule = kept.pop("ours").passage
        if not kept:
            return not_found(where, verdicts, quotes.choose(query, rule, MAX_ANSWER - 150)[0])
    first, *beside = (kept[whose].passage for whose in ("house", "ours", "book") if whose in kept)
    if first.origin == "yours":
        return _quoting(query, [first], beside)
    fit = kept[_whose(first)].fit
    rivals = [
        each.passage
        for each in verdicts
        if each.fit > fit - CLOSE and each.passage != first and not _left_out(each.passage)
        if each.passage.book == first.book
        or (each.passage.rule and first.rule and _same_game(first, each.passage))
    ]
    return _quoting(query, [first, *rivals][:MAX_CITATIONS], beside)


def _whose(passage: Passage) -> str:
    return "ours" if passage.rule else "house" if passage.origin == "yours" else "book"


def _leaders(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The best of our references, the best house rule, and the best of the other books."""
    return list({_whose(each.passage): each for each in reversed(verdicts)}.values())


def _quoting(query: Query, spoken: Sequence[Passage], beside: Sequence[Passage]) -> Answer:
    """The answer quotes as many of `spoken` as fit, the first most fully. The rest are only cited."""
    room, parts, citations = _room(spoken[0]), [], []
    for n, passage in enumerate([*spoken, *beside]):
        speaks = n < len(spoken) and room >= LEAST_QUOTE
        kept_back = LEAST_QUOTE + 50 if n == 0 and len(spoken) > 1 else 0
        words, key = quotes.choose(query, passage, room - kept_back if speaks else MAX_ANSWER)
        citations.append(quotes.cited(passage, key))
        if speaks and (n == 0 or not words.endswith("…")):
            parts.append(words)
            room -= len(words) + len(ALSO)
    return Answer(found=True, answer=_labelled(ALSO.join(parts), spoken[0]), citations=tuple(citations))


def _left_out(passage: Passage) -> bool:
    return (passage.rule or "").endswith(LEFT_OUT)


def _same_game(best: Passage, other: Passage) -> bool:
    def for_all_games(passage: Passage) -> bool:
        return passage.game is None and passage.origin is not None

    if other.book == best.book or (best.game is not None and other.game == best.game):
        return True
    shared = for_all_games(best) or for_all_games(other)
    return shared and all(each.game is not None or for_all_games(each) for each in (best, other))


def _room(passage: Passage) -> int:
    return MAX_ANSWER - len(_labelled("", passage))


def _labelled(words: str, passage: Passage) -> str:
    return f"{HOUSE_RULE}{words}{NOT_ENFORCED}" if passage.origin == "yours" else words


def worth_reading(cited: Sequence[Passage], verdicts: Sequence[Verdict]) -> list[Passage]:
    """What a model is shown: what we would cite, then the other matches from the same game."""
    passages = [*cited, *(each.passage for each in verdicts)]
    distinct = {passage.text: passage for passage in passages if _same_game(passages[0], passage)}
    return list(distinct.values())[:5]


def by_reading(passage: Passage, ruling: str, beside: Sequence[Passage]) -> Answer:
    """A model's choice of quote, after its ruling if that was borne out and says something new."""
    others = [other for other in beside if other.book != passage.book]
    words = f"{ruling} “{passage.quote}”" if ruling and ruling != passage.quote else passage.quote
    if len(words) > _room(passage):
        words = ruling or quotes.clip(passage.quote, _room(passage))
    by: Literal["model", "quote"] = "model" if ruling else "quote"
    return Answer(found=True, answer=_labelled(words, passage), citations=(passage, *others[:2]), by=by)
