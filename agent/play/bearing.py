"""Whether a note bears on what the player is doing, and whether a later note has taken its place."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from agent.play.notes import Note, words_of
from agent.referee import examples, wording
from knowledge.embedder import Encoder, Vectors
from knowledge.library import rerank

_MINE = wording.pattern(r"\b(?:my|our)\b")
_ASKS = wording.pattern(r"\b(?:what|which|whom?|whoever|where|when|how|whether|asks|wants to know)\b")
_SEEKS = wording.pattern(r"\b(?:go|head|fetch|retrieve|collect|need|get|name|call)\b")
_LOOKS_BACK = wording.pattern(
    r"""\b(?:did|was|were|had|I (?:left|gave|hid|put|made|said|told|lent|swore|\w+ed)|before|again|back|usual
    |remind|remember|agreed|promised|owe)\b"""
)
_RETRACTION = wording.pattern(
    r"""\b(?:instead|no longer|any ?more|after all|rather|forget|scra(?:p|tch) that|second thoughts?|make (?:that|it)
    |change of|change[sd]? my mind|never mind|from (?:now|here|today|tonight))\b"""
)
_CHANGE = wording.pattern(
    r"""\b(?:now|(?:a|my|our|the) (?:new|fresh|different)|actually|really|wrong|these days|as of|over to|turns? out
    |takes? (?:over|on)|sold|broke up|cross out|(?:take|get|dig|fetch|check|push)(?: \S+){0,3} (?:back|out|up)
    |(?:chang|mov|swap|switch|trad|exchang|transfer|shift|cancel|scrap|correct|postpon|prefer|quit|sell|start|rais
    |lower|re(?:plac|nam|set|sched|paint|locat|book|writ|vis|hid|christ))\w*)\b"""
)
_PLACING = wording.pattern(
    r"""(?=\b(?:in|into|inside|to|under|behind|beneath|at|with|as|on|onto|up|until|over|is|it's|be|called|named)
    \s+((?:\S+\s*){1,3}))"""
)
_IDLE = wording.pattern(
    r"""^(?:(?:I|we) )?(?:\w+ly )?(?:look|glance|peer|stare|gaze|examine|inspect|watch|listen|wait|walk|stroll|wander
    |stand|sit|lean|point|wave|nod|shrug|smile|sigh|think about|wonder|worry|hope
    |(?:take|have) a (?:\w+ )?look)\b(?!.*\band\b)"""
)
_STATES = wording.pattern(
    r"""\b(?:am|is|are|was|were|has|I'm|I've|used to|tell|told|say|mention|explain|admit|confess|l(?:ie|ied) to|warn
    |announce|let slip|promise|swear|vow|agree|arrange|decide|plan|bet|owe|pay|lend|loan|borrow|rent|book|reserve|order
    |buy|sell|pawn|hire|name|call|sign|note|jot|write|copy|mark|chalk|scratch|carve|paint|teach|learn|suspect|hide
    |stash|stow|bury|tuck|keep|leave|lock|park|plant|tape|sew|tie|hang|pin|set|mail|send|give|entrust|live|work|own
    |always|never|favou?rite)(?:s|d|ed)?\b"""
)
_QUESTION = wording.pattern(r"""^[^.!]*\?\W*$|^\W*tell me\b""")
_ATTEMPT = wording.pattern(r"\b(?:try|tries|attempts?) to\b|\bto see\b")
_EXACT = re.compile(r'[\d"“]')
# Two notes can share such a word and still be about different things.
_DOINGS = words_of("promise hide keep agree call name owe set leave give hand make use new old good time day")


def passing(note: Note) -> bool:
    """Whether it is only a question, a glance, a stroll or the like."""
    idle = _IDLE.search(note.text) and not _EXACT.search(note.text)
    return note.own and bool(idle or _QUESTION.search(note.text))


def _states(note: Note) -> bool:
    """Whether it has a particular, or a word of telling, agreeing, keeping or changing."""
    return bool(note.names) or any(sign.search(note.text) for sign in (_EXACT, _STATES, _CHANGE, _RETRACTION))


class Rarity:
    """How unusual each word is in this campaign: from 0 for one in every note to 1 for one in a single note."""

    def __init__(self) -> None:
        self._spread: Counter[str] = Counter()
        self._names: Counter[str] = Counter()
        self._texts: Counter[str] = Counter()
        self._total = 2

    def count(self, note: Note, times: int = 1) -> None:
        self._spread.update(dict.fromkeys(note.words, times))
        self._names.update(dict.fromkeys(note.names, times))
        self._texts[note.text] += times
        self._total += times

    def of(self, word: str) -> float:
        return 1 - math.log(self._spread[word]) / math.log(self._total) if self._spread[word] else 0

    def weight(self, words: Iterable[str]) -> float:
        return sum(map(self.of, words))

    def idle(self, note: Note) -> bool:
        """Whether it is a deed that sets nothing: a passing one, or a habit with no particulars."""
        habit = note.own and self._texts[note.text] > 1 and not (note.names or _EXACT.search(note.text))
        return habit or passing(note)

    def names(self, words: Iterable[str]) -> frozenset[str]:
        """Those of the words that are mostly written as names."""
        return frozenset(word for word in words if 2 * self._names[word] >= self._spread[word] > 0)


@dataclass(frozen=True)
class _Reading:
    whole: Vectors
    pieces: Vectors
    weights: Vectors


@lru_cache(maxsize=256)
def _read(encoder: Encoder, text: str) -> _Reading:
    rows = encoder.run([text])[0]
    whole, pieces = rows.mean(axis=0), rows[1:-1]
    telling = [piece.startswith("##") or bool(words_of(piece)) for piece in encoder.tokens(text)[1:-1]]
    weights = np.where(telling, 1, 0.1).astype(np.float32)
    return _Reading(
        whole / np.linalg.norm(whole),
        pieces / np.linalg.norm(pieces, axis=1, keepdims=True),
        weights / weights.sum(),
    )


def reader() -> Encoder | None:
    """The best encoder that the referee's examples have been read with."""
    return examples.deeds().encoder()


def vector(encoder: Encoder, text: str) -> Vectors:
    return _read(encoder, text).whole


def similarity(encoder: Encoder, one: str, other: str) -> float:
    return float((vector(encoder, one) * vector(encoder, other)).sum())


def routine(encoder: Encoder, whole: Vectors) -> float:
    """How like the referee's everyday deeds a text is. One that sets a fact is like few of them."""
    deeds = examples.deeds().fit(encoder)[0][:, : len(whole)]
    # Not `@`, which would wake BLAS's threads and leave them spinning on the model's cores.
    return float(np.sort(np.einsum("ij,j->i", deeds, whole))[-10:].mean())


class Cue:
    """What the player has just said, as a search of the notes.

    Scores are log odds. The weights come from logistic regression on the tuning cases, rounded and adjusted.
    """

    def __init__(self, text: str, rarity: Rarity, encoder: Encoder | None) -> None:
        self.text, self.words = text, words_of(text)
        self.rarity, self.encoder = rarity, encoder
        self._names = rarity.names(words_of(" ".join(re.findall(r"\b[A-Z]\w+", text))))
        signs = ((_ASKS, 0.8), (_SEEKS, 0.5), (_LOOKS_BACK, 0.3), (_MINE, 0.3))
        self._leaning = sum(weight for sign, weight in signs if sign.search(text))
        self._scores: dict[Note, float] = {}

    def shared(self, note: Note) -> float:
        return self.rarity.weight(self.words & note.words)

    def guess(self, note: Note, similar: float, everyday: float) -> float:
        """A rough score from what the index holds, to choose the few notes that are read closely."""
        return 18 * similar + 2.5 * self.shared(note) - 15 * everyday + self._worth(note) - 5

    def score(self, note: Note) -> float:
        if note not in self._scores:
            self._scores[note] = self._match(note) + self._worth(note)
        return self._scores[note]

    def _match(self, note: Note) -> float:
        if not self.encoder:
            return 6 * self.shared(note) - 13
        asked, told = _read(self.encoder, self.text), _read(self.encoder, note.text)
        closest = np.einsum("qd,td->qt", asked.pieces, told.pieces).max(axis=1)
        word_for_word = float((closest * asked.weights).sum())
        # Until the cross-encoder is downloaded, a rough guess at its verdict keeps scores on the same scale.
        judged = 22 * word_for_word - 17
        if rerank.JUDGE.ready():
            judged = float(rerank.relevance(self.text, [note.text])[0])
        similar = similarity(self.encoder, self.text, note.text)
        return 6 * similar + 17 * word_for_word + 0.45 * judged - 19 * routine(self.encoder, told.whole) - 6.5

    def _worth(self, note: Note) -> float:
        # A note with no unusual word of its own, such as a glance at the road, holds nothing to remember.
        news = max(map(self.rarity.of, note.words - self.words), default=0)
        return (
            7 * news
            + self._leaning
            - 2.5 * (note.own and note.text.endswith("?"))
            + 0.8 * bool(note.own and _MINE.search(note.text))
            # One climb is much like another, and the last has no bearing on the next.
            - 2.0 * (note.own and not _states(note))
            - 4.0 * bool(note.own and _ATTEMPT.search(note.text))
            - 1.0 * (not self._leaning and self.words.isdisjoint(note.things | note.names))
            - 2.3 * bool(self._names and not self._names & note.words)
            # The mission's texts are many and full of rare words, so they match more things by chance.
            - 2.0 * (not note.own)
        )

    def kinship(self, one: Note, other: Note, similar: float) -> float:
        """How surely two notes, whose vectors are so `similar`, are about the same matter."""
        return similar + 0.15 * self.rarity.weight(one.words & other.words)

    def replaces(self, new: Note, old: Note) -> bool:
        """Whether `new` changes what `old` said, as opposed to only naming the same person or thing."""
        fresh = new.words - old.words
        if new.result == "failure" or new.text.endswith("?") or not fresh or self.rarity.idle(new):
            return False
        shared = {word for word in new.words & old.words - _DOINGS if self.rarity.of(word) > 0.55}
        people = self.rarity.names(shared)
        thing = bool((shared - people) & (new.things | old.things) - new.verbs - old.verbs)
        retracts = bool(_RETRACTION.search(new.text))
        changes = retracts or bool(_CHANGE.search(new.text))
        exact = bool(_EXACT.search(new.text) or new.names - old.words)
        values = exact or _places(new.text, fresh)
        if not self.encoder:
            return thing and values and len(shared) + changes >= 2
        # The less there is to show for a change, the more alike the two must be,
        # and the less may `new` trail `old` as an answer to the cue.
        tests = (
            ((changes and thing) or (retracts and bool(shared)), 0.3, math.inf),
            (thing and exact and bool(_EXACT.search(old.text) or old.names - new.words), 0.35, 8),
            (changes and bool(shared), 0.45, math.inf),
            (changes, 0.4 - 0.05 * bool(shared), 4.5),
            (changes, 0.33, 1),
            (thing and values, 0.52, 8),
            (thing and values, 0.35, 3.5),
            (thing and bool(_MINE.search(new.text)), 0.55, 3.5),
            (bool(shared), 0.64, 8),
        )
        similar = similarity(self.encoder, new.text, old.text)
        return any(
            sign and similar > least and self.score(old) - self.score(new) < lag for sign, least, lag in tests
        )

    def apart(self, rival: Note, old: Note, new: Note) -> bool:
        """Whether `new` may be changing `rival`, and `rival` is a different matter from `old`."""
        if shared := rival.words & new.words:
            return not shared <= old.words
        return self.score(rival) > self.score(old) - 3


def _places(text: str, fresh: frozenset[str]) -> bool:
    """Whether it puts something somewhere, or with someone, that was not named before."""
    return any(words and words.issubset(fresh) for words in map(words_of, _PLACING.findall(text)))
