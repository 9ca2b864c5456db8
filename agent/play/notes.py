"""What a turn is remembered by: short notes, each of which can be recalled alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from knowledge.saves.turn import Turn
from prompts.render import fit, tokens
from rules.story.view import word_pattern

NOTE_TOKENS = 48

_COMMON = """what which who whom when where how why not no now again back go went get got take tell told say said ask
    look put one some someone somebody out off over down mine myself still mention mr mrs dr under behind inside
    beside near next through onto before after never always ever very too also only all"""
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMrs\.)(?<!\b[DS][rt]\.)\s+")
_THING = re.compile(r"(?=\b(?:the|my|our|an?|his|her|their) ((?:[\w'’-]+ ?){1,3}))", re.I)
_NAME = re.compile(r"(?<=[\w,;:] )[A-Z][a-z]+|(?<=[MD]r\. )[A-Z][a-z]+")


def words_of(text: str) -> frozenset[str]:
    from agent.referee.likeness import keywords

    return keywords(text) - keywords(_COMMON)


def naming(subject: str) -> re.Pattern[str]:
    """A subject in full, or by any capitalised part, as people go by first name or last."""
    parts = [part for part in subject.split() if part[0].isupper() and len(part) > 3]
    return word_pattern((subject, *parts))


@dataclass(frozen=True)
class Note:
    """`own` marks the player's words, as against the mission's or another person's. `result` is a roll's."""

    turn: int
    text: str
    own: bool = False
    result: str = ""

    @cached_property
    def words(self) -> frozenset[str]:
        return words_of(self.text)

    @cached_property
    def names(self) -> frozenset[str]:
        """The words that have a capital where no sentence begins."""
        return words_of(" ".join(_NAME.findall(self.text)))

    @cached_property
    def things(self) -> frozenset[str]:
        """The words that closely follow “the”, “my” and their like."""
        return words_of(" ".join(_THING.findall(self.text)))

    @cached_property
    def verbs(self) -> frozenset[str]:
        return words_of(" ".join(re.findall(r"\b(?:I|[Ww]e) (\w+)", self.text)))

    @property
    def with_result(self) -> str:
        return f"{self.text.rstrip('.')} ({self.result})." if self.result else self.text

    @property
    def shown(self) -> str:
        return self.with_result if self.result == "failure" else self.text


def passages(turn: Turn) -> Iterator[tuple[str, Note]]:
    """Who spoke, if anyone, and what. A model's scenery is left out, lest it harden into fact; its speech is not."""
    # A deed that waits for its roll has not happened; the turn that settles it names it again.
    waiting = bool(turn.events) and turn.events[-1].kind == "call"
    rolled = [e for e in turn.events if e.kind == "cue" and e.title in ("success", "failure")]
    named_again = any(words_of(turn.line) <= words_of(event.text) for event in rolled)
    if turn.line and not (turn.line.startswith("/") or waiting or named_again):
        line = turn.line + "." * turn.line[-1].isalnum()
        yield "", Note(turn.id, line, own=True, result=rolled[-1].title if rolled else "")
    for event in turn.events:
        if event.kind == "speech":
            yield f"{event.title}: ", Note(turn.id, event.text)
        elif event.kind in ("story", "clue", "ending") and event.rule != "table.stalls":
            yield "", Note(turn.id, event.text)
        elif event in rolled:
            yield "", Note(turn.id, event.text, own=True, result=event.title)
        elif event.kind == "cue" and event.title == "talk" and ": “" not in turn.narration:
            yield "", Note(turn.id, turn.narration)


def notes_of(turn: Turn) -> Iterator[Note]:
    """A long passage is cut between sentences, so that the part which matches is the part which is shown."""
    for speaker, passage in passages(turn):
        rest = _SENTENCE_END.split(passage.text)
        while rest:
            taken = fit(rest, NOTE_TOKENS - tokens(speaker)) or rest[:1]
            rest = rest[len(taken) :]
            if words_of(text := " ".join(taken)):
                yield Note(turn.id, speaker + text, passage.own, passage.result)
