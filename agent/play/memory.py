"""What the narrator is reminded of: typed facts, and older turns recalled through Chroma."""

import math
import re
import threading
from collections import Counter
from dataclasses import dataclass

from agent.play.guard import stems
from agent.referee import likeness
from knowledge.embedder import Encoder
from knowledge.index import Index, IndexUnavailable
from knowledge.saves.store import Save
from knowledge.saves.turn import Turn
from rules.state import Fact, State
from rules.story.view import word_pattern

_COMMON = stems(
    """the and you your for with that this from into about what was were are have has had his her him she they them
    their there here then back again where when who how ask tell look take try get put our out can did does say"""
)
_CHANGE = re.compile(
    r"\b(?:now|instead|no longer|any ?more|new|after all|actually|chang|mov(?:e|ing)|swap|switch|replac|trad(?:e|ing)"
    r"|renam|transfer|shift|resched|cancel|scrap|correct|(?:take|get|dig|fetch)\b.+\b(?:back|out|up|off)\b)",
    re.I,
)
_NEAR = 0.28
_SAME_MATTER, _RESTATED = 0.42, 0.75
_CANDIDATES = 40


def outdates(before: State, after: State) -> list[str]:
    """Subjects on which what was said earlier no longer holds: a fact replaced or struck out, or a death."""
    old, new = before.story.facts, after.story.facts
    subjects = [name for name, sheet in after.sheets.items() if sheet.dead and not before.sheets[name].dead]
    if old is not new:
        subjects += [f.subject for key, f in old.items() if key not in new or new[key].text != f.text]
        subjects += [f.subject for key, f in new.items() if key not in old and f.text.endswith(" is dead.")]
    return subjects


def gist(turn: Turn) -> str:
    """What a turn is remembered by. A model's scenery is left out, lest it harden into fact; its speech is not."""
    # A deed that waits for its roll has not happened; the turn that settles it names it again.
    waiting = bool(turn.events) and turn.events[-1].kind == "call"
    said = "" if turn.line.startswith("/") or waiting else turn.line
    parts = [said + "." * said[-1:].isalnum()]
    for event in turn.events:
        if event.kind == "speech":
            parts.append(f"{event.title}: {event.text}")
        elif event.kind in ("story", "clue", "ending") and event.rule != "table.stalls":
            parts.append(event.text)
        elif event.kind == "cue" and event.title in ("success", "failure"):
            parts.append(f"{event.text.rstrip('.')} ({event.title}).")
        elif event.kind == "cue" and event.title == "talk" and ": “" not in turn.narration:
            parts.append(turn.narration)
    return " ".join(part for part in parts if part)


def _words(text: str) -> set[str]:
    return stems(text) - _COMMON


def _names(subject: str) -> re.Pattern[str]:
    """A subject in full, or by any capitalised part, as people go by first name or last."""
    parts = [part for part in subject.split() if part[0].isupper() and len(part) > 3]
    return word_pattern((subject, *parts))


@dataclass(frozen=True)
class _Gist:
    text: str
    words: set[str]
    said: str


class Memory:
    """A campaign's turns, searchable by meaning and by rare words. Chroma is only a cache of the save."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._gists: dict[int, _Gist] = {}
        self._spread: Counter[str] = Counter()
        self._corrections: dict[int, int] = {}
        self._read = 0
        self._lock = threading.Lock()

    @property
    def _encoder(self) -> Encoder | None:
        return next((encoder for encoder in (likeness.DEEP, likeness.QUICK) if encoder.ready()), None)

    def _index(self, encoder: Encoder) -> Index:
        return Index(f"campaign {self._save.meta['id']} {encoder.repo}")

    def catch_up(self) -> None:
        """Indexes new turns. It is called while the player reads, and again before a search."""
        with self._lock:
            turns = self._save.turns(after=self._read)
            for turn in turns[:-1] if turns and turns[-1].pending else turns:
                self._read = turn.id
                if text := gist(turn):
                    said = (
                        re.split(r" \((?:success|failure)\)", text)[0] if turn.line[:1] in "/" else turn.line
                    )
                    self._gists[turn.id] = _Gist(text, _words(text), said)
                    self._spread.update(self._gists[turn.id].words)
                    if corrected := self._corrects(turn.id):
                        self._corrections[turn.id] = corrected
            if encoder := self._encoder:
                try:
                    self._fill(self._index(encoder), encoder)
                except IndexUnavailable:
                    return

    def _fill(self, index: Index, encoder: Encoder) -> None:
        if missing := sorted(set(self._gists) - set(map(int, index.ids()))):
            vectors = encoder.embed([self._gists[number].text for number in missing])
            index.upsert(list(map(str, missing)), vectors=vectors)

    def facts(self, state: State, about: str, limit: int) -> list[Fact]:
        """The unpinned facts that bear on `about`, best first."""
        words = _words(about)
        scored = []
        for age, fact in enumerate(state.story.facts.values()):
            named = bool(_names(fact.subject).search(about)) or (fact.kind == "promise" and "promi" in words)
            shared = len(words & _words(fact.text))
            if not fact.pinned and (named or shared >= 2):
                scored.append((2 * named + shared, age, fact))
        return [fact for *_, fact in sorted(scored, key=lambda row: row[:2], reverse=True)[:limit]]

    def recall(self, about: str, limit: int, *, before: int) -> list[str]:
        """The gists of earlier turns that bear on `about`, best first. None is undone or outdated."""
        self.catch_up()
        scores = self._scores(about)
        best = sorted((n for n in scores if n < before), key=lambda n: (-scores[n], -n))[:_CANDIDATES]
        standing = {turn.id for turn in self._save.standing(best)}
        outdated = self._save.outdated().items()
        candidates = [
            number
            for number in best
            if number in standing
            and not any(
                number < until and _names(on).search(self._gists[number].text) for on, until in outdated
            )
        ]
        found: list[str] = []
        for number in candidates:
            if len(found) == limit or scores[number] < _NEAR:
                break
            latest = self._gists[self._latest_word(number)]
            # An earlier asking of the same question tells the narrator nothing.
            if latest.words - _words(about) and not any(latest.words <= _words(text) for text in found):
                found.append(latest.text)
        return found

    def _rarity(self, word: str) -> float:
        """From 0 for a word in every turn to 1 for a word in only one."""
        total = len(self._gists) + 2
        return math.log(total / self._spread[word]) / math.log(total) if self._spread[word] else 0

    def _scores(self, about: str) -> dict[int, float]:
        encoder, similar = self._encoder, {}
        if encoder and self._gists:
            try:
                hits = self._index(encoder).query(encoder.embed([about])[0], _CANDIDATES * 3)
                similar = {int(hit.id): hit.similarity for hit in hits}
            except IndexUnavailable:
                encoder = None
        words, scores = _words(about), {}
        for number, told in list(self._gists.items()):
            if (shared := words & told.words) or number in similar:
                match = similar.get(number, 0) + (0.14 if encoder else 0.5) * sum(map(self._rarity, shared))
                # A turn with no unusual word in it, such as a glance at the road, holds nothing to remember.
                news = max(map(self._rarity, told.words - words), default=0)
                # The mission's longer texts match more things by chance than the player's own words do.
                scores[number] = match - 0.6 * (1 - news) - 0.22 * (len(told.text) > len(told.said) + 20)
        return scores

    def _corrects(self, number: int) -> int | None:
        """The one earlier turn, if any, whose words the player changed in this one."""
        new = self._gists[number].said
        words, encoder = _words(new), self._encoder
        # With no word of change, only a close restatement of something unusual counts as one.
        changes = bool(_CHANGE.search(new))
        if not changes and (not encoder or sum(self._spread[word] <= 3 for word in words) < 3):
            return None
        shared = {
            other: sum(map(self._rarity, words & _words(told.said)))
            for other, told in list(self._gists.items())
            if other < number and words & told.words
        }
        near = sorted((n for n in shared if shared[n] > 0.4), key=lambda n: (shared[n], n))[-8:]
        if not encoder:
            return next((n for n in near[-1:] if shared[n] > 1.2), None)
        vector, *others = encoder.embed([new, *(self._gists[n].said for n in near)])
        fit = {n: float(vector @ other) + 0.1 * shared[n] for n, other in zip(near, others, strict=True)}
        return max(
            (n for n in fit if fit[n] > (_SAME_MATTER if changes else _RESTATED)),
            key=fit.__getitem__,
            default=None,
        )

    def _latest_word(self, number: int) -> int:
        """The turn itself, or the last of the later ones that corrected it and still stand."""
        later = [
            turn.id
            for turn in self._save.standing([n for n, old in self._corrections.items() if old == number])
        ]
        return self._latest_word(max(later)) if later else number
