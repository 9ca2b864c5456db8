"""A campaign's notes, searchable by meaning and by rare words. Chroma is only a cache of the save."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from agent.play import bearing
from agent.play.bearing import Cue, Rarity
from agent.play.notes import Note, naming, notes_of
from knowledge.embedder import Encoder
from knowledge.index import Index, IndexUnavailable
from knowledge.saves.store import Save
from rules.state import Fact

# In log odds: the least score that is recalled, how far a note may trail the best one,
# and the first guess below which a note is not read closely.
_LEAST, _TRAIL, _HOPELESS = -3.6, 4.0, -7.5
_NEIGHBOURS, _FINALISTS, _RELATIVES = 60, 10, 6
# The most notes that a search waits to have indexed. Until the rest are, it finds them by their words.
_BATCH = 32


def index_of(campaign_id: str, encoder: Encoder) -> Index:
    return Index(f"campaign {campaign_id} {encoder.repo}")


class Notebook:
    def __init__(self, save: Save) -> None:
        self._save = save
        self._notes: dict[str, Note] = {}
        self._rarity = Rarity()
        self._read = 0
        self._indexed: dict[Encoder, set[str]] = {}
        self._lock = threading.RLock()

    def catch_up(self) -> bool:
        """Reads new turns, drops undone ones and indexes one batch. Says whether more is left to index."""
        with self._lock:
            turns = self._save.turns(after=self._read)
            # Undo works from the end, so the first note that stands vouches for all before it.
            while self._notes and not self._save.standing([next(reversed(self._notes.values())).turn]):
                self._rarity.count(self._notes.popitem()[1], -1)
            for turn in turns[:-1] if turns and turns[-1].pending else turns:
                self._read = turn.id
                for number, note in enumerate(notes_of(turn)):
                    self._notes[f"{turn.id}.{number}"] = note
                    self._rarity.count(note)
            if encoder := bearing.reader():
                with suppress(IndexUnavailable):
                    return self._fill(encoder)
            return False

    def _fill(self, encoder: Encoder) -> bool:
        index, held = index_of(self._save.meta["id"], encoder), self._indexed.pop(encoder, None)
        if held is None or index.count() != len(held):
            held = index.ids()
        if gone := held - self._notes.keys():
            index.delete(list(gone))
        missing = [key for key, note in self._notes.items() if key not in held and not bearing.passing(note)]
        if keys := missing[-_BATCH:]:
            vectors = encoder.embed([self._notes[key].text for key in keys])
            routine = [{"routine": bearing.routine(encoder, vector)} for vector in vectors]
            index.upsert(keys, vectors=vectors, metadata=routine)
        self._indexed[encoder] = (held - gone).union(keys)
        return len(missing) > len(keys)

    def recall(self, about: str, limit: int, before: int, unasked: bool) -> list[str]:
        return self._search(about, lambda cue: self._recall(cue, limit, before, unasked))

    def taken_back(self, fact: Fact, about: str) -> bool:
        """Whether a fact quotes words of the player's, such as a promise, that they have changed since."""

        def replaced(cue: Cue) -> bool:
            quoted = [n for n in self._notes.values() if n.own and f"“{n.text.rstrip('.')}" in fact.text]
            return bool(quoted and self._replacement(quoted[-1], cue, self._read + 1))

        return "“" in fact.text and self._search(about, replaced)

    def _search[T](self, about: str, work: Callable[[Cue], T]) -> T:
        with self._lock:
            self.catch_up()
            try:
                return work(Cue(about, self._rarity, bearing.reader()))
            except IndexUnavailable:
                return work(Cue(about, self._rarity, None))

    def _recall(self, cue: Cue, limit: int, before: int, unasked: bool) -> list[str]:
        outdated = [(naming(subject), until) for subject, until in self._save.outdated().items()]

        def holds(note: Note) -> bool:
            # An earlier asking of the same question tells the narrator nothing.
            return (
                note.turn < before
                and not (note.words <= cue.words and (unasked or "?" in note.text))
                and not (unasked and self._rarity.idle(note))
                and not any(note.turn < until and subject.search(note.text) for subject, until in outdated)
            )

        finalists: dict[str, Note] = {}
        for note in filter(holds, self._candidates(cue)):
            finalists.setdefault(note.text, note)
            if len(finalists) == _FINALISTS:
                break
        ranked = sorted(finalists.values(), key=cue.score, reverse=True)
        least = max(_LEAST, cue.score(ranked[0]) - _TRAIL) if ranked else 0
        found: list[Note] = []
        for note in ranked:
            # A player who searches expects whatever holds all of their words.
            if len(found) == limit or not (
                cue.score(note) >= least or (not unasked and cue.words <= note.words)
            ):
                continue
            latest = note
            while later := self._replacement(latest, cue, before):
                latest = later
            if holds(latest) and not any(latest.words <= other.words for other in found):
                found.append(latest)
        return [note.shown for note in found]

    def _candidates(self, cue: Cue) -> list[Note]:
        """Notes that are near in meaning or share rare words, the likeliest first and then the newest."""
        near = self._near(cue.text, cue.encoder)
        # A note that the index did not return is at best as near as the last one that it did.
        unknown = (min((similar for similar, _ in near.values()), default=0), 0.45)
        guesses = {
            note: cue.guess(note, *near.get(note, unknown))
            for note in (*near, *self._sharing(cue.words, self._notes.values(), _NEIGHBOURS))
        }
        hopeful = (note for note in guesses if guesses[note] > _HOPELESS or cue.shared(note))
        return sorted(hopeful, key=lambda note: (guesses[note], note.turn), reverse=True)

    def _near(self, text: str, encoder: Encoder | None) -> dict[Note, tuple[float, float]]:
        """The notes nearest in meaning, each with its similarity and how routine it is."""
        if not encoder or not self._notes:
            return {}
        hits = index_of(self._save.meta["id"], encoder).query(bearing.vector(encoder, text), _NEIGHBOURS)
        return {
            self._notes[hit.id]: (hit.similarity, float(hit.metadata["routine"]))
            for hit in hits
            if hit.id in self._notes
        }

    def _sharing(self, words: frozenset[str], notes: Iterable[Note], limit: int) -> list[Note]:
        sharing = [note for note in notes if not words.isdisjoint(note.words)]
        return sorted(sharing, key=lambda note: self._rarity.weight(words & note.words))[-limit:]

    def _kin(self, note: Note, cue: Cue, turns: range) -> dict[Note, float]:
        """The player's notes from those turns that may be about the same matter, the likeliest first."""
        near = self._near(note.text, cue.encoder)
        own = (other for other in self._notes.values() if other.own and other.turn in turns)
        kin = {
            other: cue.kinship(note, other, near[other][0] if other in near else 0.3)
            for other in (*near, *self._sharing(note.words, own, _RELATIVES))
            if other.own and other.turn in turns
        }
        return dict(sorted(kin.items(), key=lambda pair: -pair[1])[:_RELATIVES])

    def _replacement(self, note: Note, cue: Cue, before: int) -> Note | None:
        """The last note in which the player changed what this one says, unless it is nearer to something else."""
        later = self._kin(note, cue, range(note.turn + 1, before)) if note.own else {}
        for new in sorted(later, key=lambda other: -other.turn):
            if later[new] > 0.33 and cue.replaces(new, note):
                rivals = self._kin(new, cue, range(new.turn))
                if not any(
                    kinship > later[new] + 0.06 and cue.apart(rival, note, new)
                    for rival, kinship in rivals.items()
                ):
                    return new
        return None
