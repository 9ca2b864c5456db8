"""Has a model tell a turn, a guarded sentence at a time.

A large model retells the whole result. A small one cannot be trusted with that: its first words are written
for it from the player's deed and the dice, it adds a little colour, and the facts follow as they were written.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import takewhile
from typing import TYPE_CHECKING

from agent.models.types import Message, Usage
from agent.play.briefing import Budget
from agent.play.guard import Guard, sentences
from agent.play.plain import Moment

if TYPE_CHECKING:
    from agent.models.client import Model

_CLAUSE = re.compile(r",? (?:and|but|as|while|which|before|when)\b|[,;—]")


def has_work(moment: Moment, *, small: bool) -> bool:
    if not small:
        return bool(moment.cue or moment.facts)
    if moment.person:
        return moment.person.speaks
    return bool(moment.cue) and (bool(moment.said) or moment.first_visit)


def lead_in(moment: Moment, place: str) -> str:
    """The words that a small model must continue, which leave it no room to reverse the dice."""
    deed = moment.deed
    if moment.person:
        return f'{moment.person.name} says, "'
    if moment.cue == "arrive":
        return f"{deed.done()}." if deed.phrase else f"You reach {place}."
    if not deed.phrase:
        return {"success": "It works:", "failure": "It goes wrong:"}.get(moment.cue, "")
    if moment.cue == "failure":
        return deed.lost()
    return f"{deed.won()}," if moment.cue == "success" else f"{deed.done()}."


def tell(
    model: "Model",
    messages: Sequence[Message],
    guard: Guard,
    *,
    lead: str,
    limit: int,
    budget: Budget,
    usage: Usage,
    stopped: Callable[[], bool],
    dropped: list[tuple[str, str]],
) -> Iterator[str]:
    """At most `limit` sentences of the model's own that pass the guard."""
    stream = model.stream(
        "narrator",
        messages,
        max_tokens=budget.reply,
        temperature=0.5 if budget.small else 0.8,
        stop=("\n",) if budget.small else (),
        prefill=lead,
        usage=usage,
    )
    with closing(stream):
        for sentence in sentences(takewhile(lambda _: not stopped(), stream)):
            if sentence == lead:
                yield sentence
                continue
            if fault := guard.fault(sentence, lead):
                dropped.append((sentence, fault))
                if not budget.small:
                    continue
                # What a small model writes next would lean on the sentence that was dropped.
                yield from _sound_start(sentence, lead, guard)
                return
            guard.recent.append(sentence)
            yield sentence
            limit -= 1
            if not limit:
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
