"""A rules question, as a graph.

calculate ─ search ─ read ─ verify
              └─ reword ─┘   (once, when a large model finds no answer in the passages)
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from agent import flow
from agent.lookup import answer, asking, reading, sums
from agent.lookup.answer import Answer
from agent.models.types import ModelError, Usage
from knowledge.library import quotes, search, shelving, sureness
from knowledge.library.query import understand
from knowledge.library.sureness import Verdict
from rules import games

if TYPE_CHECKING:
    from agent.models.client import Model

KEYWORDS_ONLY = "The search models have not been downloaded yet, so this was found by keyword alone."


@dataclass
class Inquiry:
    question: str
    game: str | None
    book: str | None
    history: Sequence[str]
    model: Model | None
    usage: Usage
    wait: bool
    topic: str = ""
    reworded: str = ""
    note: str = ""
    verdicts: list[Verdict] = field(default_factory=list)
    answer: Answer = field(init=False)

    @property
    def where(self) -> str:
        if self.book:
            return self.book
        return f"the {games.load(self.game).title} rules" if self.game else "any of the rules"

    @property
    def in_full(self) -> str:
        return f"{self.topic} {self.question}".strip()


def _calculate(inquiry: Inquiry, _: object) -> str:
    inquiry.topic = asking.topic(inquiry.question, inquiry.history)
    if inquiry.game is None and inquiry.book is None:
        inquiry.question, inquiry.game, inquiry.book = asking.named_scope(inquiry.question)
    if inquiry.game is None and inquiry.book is None:
        inquiry.topic, inquiry.game, inquiry.book = asking.named_scope(inquiry.topic)
    if worked := sums.work_out(inquiry.question, inquiry.game, inquiry.book):
        inquiry.answer = worked
        return "verify"
    return "search"


def _search(inquiry: Inquiry, _: object) -> str:
    shelves = shelving.shelves(game=inquiry.game, book=inquiry.book)
    if not search.prepare(wait=inquiry.wait, answering=True):
        inquiry.note = KEYWORDS_ONLY
    query = understand(inquiry.reworded or inquiry.in_full, shelves)
    inquiry.verdicts = sureness.consider(query, shelves)
    if inquiry.topic and (own := understand(inquiry.question, shelves)).weights:
        topic = understand(inquiry.topic, shelves)
        inquiry.verdicts, query = sureness.turn_to(own, topic, inquiry.verdicts), own
    inquiry.answer = answer.by_quoting(query, inquiry.verdicts, inquiry.where)
    return "read" if inquiry.model and not inquiry.model.small and inquiry.verdicts else "verify"


def _read(inquiry: Inquiry, _: object) -> str:
    """A large model judges better than our scores whether a passage answers, but its words are checked."""
    assert inquiry.model
    quoted = inquiry.answer.citations
    passages = answer.worth_reading(quoted, inquiry.verdicts)
    try:
        read = reading.read(inquiry.model, inquiry.in_full, passages, inquiry.usage)
    except ModelError as error:
        inquiry.note = str(error)
        return "verify"
    if not read.covered:
        inquiry.answer = answer.not_found(inquiry.where, inquiry.verdicts)
        return "verify" if inquiry.reworded else "reword"
    overruled = quoted and quoted[0].origin == "yours" and read.passage and read.passage.origin != "yours"
    if read.passage and not overruled:
        inquiry.answer = answer.by_reading(read.passage, read.ruling, quoted)
    return "verify"


def _reword(inquiry: Inquiry, _: object) -> str:
    assert inquiry.model
    try:
        nearby = [each.passage for each in inquiry.verdicts]
        inquiry.reworded = reading.reword(inquiry.model, inquiry.in_full, nearby, inquiry.usage).strip()
    except ModelError as error:
        inquiry.note = str(error)
    return "search" if inquiry.reworded else "verify"


def _verify(inquiry: Inquiry, _: object) -> None:
    """No quote leaves here unless it is in the stored text, which may have changed meanwhile."""
    if not all(quotes.in_context(passage) for passage in inquiry.answer.citations):
        inquiry.answer = Answer(found=False, answer="The book changed while I was reading it; ask again.")
    inquiry.answer.note = inquiry.note


_NODES: dict[str, tuple[flow.Step, tuple[str, ...]]] = {
    "calculate": (_calculate, ("search", "verify")),
    "search": (_search, ("read", "verify")),
    "read": (_read, ("reword", "verify")),
    "reword": (_reword, ("search", "verify")),
    "verify": (_verify, ()),
}


@cache
def graph() -> Any:
    return flow.compiled(_NODES)


def run(inquiry: Inquiry) -> Answer:
    """Lookup's steps send no updates, so this only runs them to the end."""
    list(flow.updates(graph(), inquiry, limit=12))
    return inquiry.answer
