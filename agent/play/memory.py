"""What the narrator is reminded of: typed facts, and older turns recalled through Chroma."""

import math
import re
import threading
from collections import Counter

from agent.play.guard import stems
from knowledge import embedder
from knowledge.index import Index, IndexUnavailable
from knowledge.saves.store import Save
from knowledge.saves.turn import Turn
from rules.state import Fact, State
from rules.story.view import word_pattern

_COMMON = stems(
    """the and you your for with that this from into about what was were are has have had his her him she they them
    their there here then back again where when who how ask tell look take try get put our out can did does say"""
)
_NEAR = 0.42
_CANDIDATES = 12


def outdates(before: State, after: State) -> list[str]:
    """Subjects on which what was said earlier no longer holds: a fact replaced or struck out, or a death."""
    old, new = before.story.facts, after.story.facts
    subjects = [name for name, sheet in after.sheets.items() if sheet.dead and not before.sheets[name].dead]
    if old is not new:
        subjects += [f.subject for key, f in old.items() if key not in new or new[key].text != f.text]
        subjects += [f.subject for key, f in new.items() if key not in old and f.text.endswith(" is dead.")]
    return subjects


def gist(turn: Turn) -> str:
    """What a turn is remembered by. A model's own flourishes are left out, lest they harden into facts."""
    said = "" if turn.line.startswith("/") else turn.line
    parts = [f"You: {said}" if said else ""]
    for event in turn.events:
        if event.kind == "speech":
            parts.append(f"{event.title}: {event.text}")
        elif event.kind in ("story", "clue", "ending") and event.rule != "table.stalls":
            parts.append(event.text)
        elif event.kind == "cue" and event.title in ("success", "failure"):
            parts.append(f"{event.text.rstrip('.')} ({event.title}).")
        elif event.kind == "cue" and event.title == "talk":
            parts.append(turn.narration)
    return " ".join(part for part in parts if part)


def _words(text: str) -> set[str]:
    return stems(text) - _COMMON


def _names(subject: str) -> re.Pattern[str]:
    """A subject in full, or by any capitalised part, as people go by first name or last."""
    parts = [part for part in subject.split() if part[0].isupper() and len(part) > 3]
    return word_pattern((subject, *parts))


class Memory:
    """A campaign's turns, searchable by meaning and by rare words. Chroma is only a cache of the save."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._index = Index(f"campaign-{save.meta['id']}")
        self._gists: dict[int, tuple[str, set[str]]] = {}
        self._spread: Counter[str] = Counter()
        self._read = 0
        self._lock = threading.Lock()

    def catch_up(self) -> None:
        """Indexes new turns. It is called while the player reads, and again before a search."""
        with self._lock:
            for turn in self._save.turns(after=self._read):
                if turn.pending:
                    break
                self._read = turn.id
                if text := gist(turn):
                    self._gists[turn.id] = text, _words(text)
                    self._spread.update(self._gists[turn.id][1])
            if embedder.ready():
                try:
                    if self._index.count() < len(self._gists):
                        missing = sorted(set(self._gists) - set(map(int, self._index.ids())))
                        self._index.upsert(
                            list(map(str, missing)), texts=[self._gists[n][0] for n in missing]
                        )
                except IndexUnavailable:
                    return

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
        words, total = _words(about), len(self._gists) + 1
        weight = {
            w: math.log(total / self._spread[w]) / math.log(total + 1) for w in words if self._spread[w]
        }
        scores = {n: 0.22 * sum(weight[w] for w in words & own) for n, (_, own) in list(self._gists.items())}
        for number, similarity in self._similar(about):
            scores[number] = scores.get(number, 0) + similarity
        near = _NEAR if embedder.ready() else 0.15
        # The later of two equal turns wins, as it is the more likely still to be true.
        best = sorted((n for n in scores if n < before and scores[n] >= near), key=lambda n: (-scores[n], -n))
        standing = {turn.id for turn in self._save.standing(best[: _CANDIDATES * 4])}
        outdated = self._save.outdated()
        found: list[str] = []
        for number in (n for n in best if n in standing and n in self._gists):
            text, own = self._gists[number]
            stale = any(
                number < until and _names(subject).search(text) for subject, until in outdated.items()
            )
            # An earlier asking of the same question tells the narrator nothing.
            if not stale and len(own - words) > 1 and text not in found:
                found.append(text)
            if len(found) == limit:
                break
        return found

    def _similar(self, about: str) -> list[tuple[int, float]]:
        if not self._gists or not embedder.ready():
            return []
        try:
            hits = self._index.query(embedder.embed([about], query=True)[0], _CANDIDATES * 2)
        except IndexUnavailable:
            return []
        return [(int(hit.id), hit.similarity) for hit in hits]
