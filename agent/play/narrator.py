"""Has a model tell a turn, a guarded sentence at a time.

A large model retells the whole result. A small one cannot be trusted with that: its first words are written
for it from the player's deed and the dice, it adds a little colour, and the facts follow as they were written.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from agent.models.types import Message
from agent.play.briefing import Budget
from agent.play.guard import Guard, sentences
from agent.play.leads import Lead, lead_in
from agent.play.plain import Moment
from agent.play.reply import Reply

if TYPE_CHECKING:
    from agent.models.client import Model

_CLAUSE = re.compile(r",? (?:and|but|as|while|which|before|when)\b|[,;—]")


def has_work(moment: Moment, *, small: bool) -> bool:
    return lead_in(moment) is not None if small else bool(moment.cue or moment.facts)


def tell(
    model: Model,
    messages: Sequence[Message],
    guard: Guard,
    lead: Lead,
    *,
    budget: Budget,
    reply: Reply,
    stopped: Callable[[], bool],
) -> Iterator[str]:
    """The model's own sentences that pass the guard. A small one that has none gets a second try."""
    for temperature in (0.45, 0.8) if budget.small else (0.8,):
        stream = model.stream(
            "narrator",
            messages,
            max_tokens=budget.reply,
            temperature=temperature,
            stop=("\n",) if budget.small else (),
            prefill=lead.prefill,
            shape=lead.shape,
            usage=reply.usage,
        )
        spoke = False
        with closing(stream):
            pieces = _beyond(takewhile(lambda _: not stopped(), stream), len(lead.settled))
            for sentence in _passing(sentences(pieces), guard, lead, reply, small=budget.small):
                spoke = True
                guard.recent.append(sentence)
                yield lead.tidied(sentence)
        if temperature > 0.5 and budget.small:
            reply.usage.calls, reply.usage.retries = reply.usage.calls - 1, reply.usage.retries + 1
        if spoke or stopped():
            return


def _beyond(pieces: Iterable[str], skip: int) -> Iterator[str]:
    for piece in pieces:
        yield piece[skip:]
        skip = max(0, skip - len(piece))


def _passing(written: Iterator[str], guard: Guard, lead: Lead, reply: Reply, *, small: bool) -> Iterator[str]:
    for sentence in islice(written, lead.sentences if small else None):
        if not (fault := guard.fault(sentence, lead.opening)):
            yield sentence
            continue
        reply.dropped.append((sentence, fault))
        if small:
            # What a small model writes next would lean on the sentence that was dropped.
            yield from _sound_start(sentence, lead.opening, guard)
            return


def _sound_start(sentence: str, lead: str, guard: Guard) -> list[str]:
    """The longest run of whole clauses that passes, if it says something."""
    start = len(lead) if sentence.startswith(lead) else 0
    if '"' in sentence:
        cuts = [
            f'{sentence[: end.end()]}"' for end in re.finditer(r"[.!?](?= )", sentence) if end.start() > start
        ]
    else:
        ends = [
            end.start()
            for end in _CLAUSE.finditer(sentence)
            if len(sentence[start : end.start()].split()) > 3
        ]
        opens_with_aside = re.match(
            r"\s*(?:as|when|while|with|before|after|\w+ing)\b", sentence[start:], re.I
        )
        cuts = [] if opens_with_aside else [f"{sentence[:end]}." for end in ends]
    return [cut for cut in reversed(cuts) if not guard.fault(cut, lead)][:1]
