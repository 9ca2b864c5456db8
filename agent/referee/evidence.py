"""What speaks for each reading of a line, as named numbers. `reading` knows what each is worth."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np

from agent.referee import examples, going, likeness, menu, spotting, talking, things, wording
from agent.referee.case import SPEECH, Case
from agent.referee.deeds import ATTACKS, SOCIAL
from agent.referee.menu import Entry
from knowledge.embedder import Vectors
from rules.state import State

Signs = dict[str, float]
_SEEKING = ("search", "study", "read", "hack")
# Telling a phrase's kind of deed takes the slow encoder.
_KINDS_READ = 4
# Drafted missions, and most that users write, give about this many.
FEW_PHRASES = 4


def gather(case: Case, entries: Sequence[Entry]) -> list[Signs]:
    line, manner = _Line(case, entries), _manner(case)
    gathered = []
    for entry in entries:
        own = line.people(entry) | line.fit(entry) | line.purpose(entry)
        # A sign counts once for every sort of entry, and again for its own sort.
        gathered.append(own | {f"{entry.sort} {name}": value for name, value in (manner | own).items()})
    return gathered


def warm(state: State, actor: str) -> None:
    for entry in menu.entries(state, actor):
        if entry.phrases and likeness.QUICK.ready():
            _vectors(entry)
        for phrase in entry.phrases[:_KINDS_READ] if entry.sort == "obstacle" else ():
            examples.deeds().scores(phrase)


@lru_cache(maxsize=1024)
def _vectors(entry: Entry) -> Vectors:
    """A row for each phrase, then their centre, then the outcome."""
    rows = likeness.QUICK.embed([*entry.phrases, entry.outcome])
    centre = rows[:-1].mean(axis=0)
    return np.vstack([rows[:-1], centre / np.linalg.norm(centre), rows[-1]])


@lru_cache(maxsize=256)
def spoken(entry: Entry) -> float:
    """How far an obstacle is met with words, as a warning or a promise is."""
    voices = [examples.sorter("voices").classify(phrase) for phrase in entry.phrases[:_KINDS_READ]]
    return sum(voice[label] for voice in voices for label in SPEECH) / len(voices)


def _way_in(chances: Mapping[str, float]) -> float:
    return chances["smash"] + chances["unlock"] + chances["lift"]


def _manner(case: Case) -> Signs:
    """What sort of line it is, whatever it is about."""
    chances, voice = case.deed.chances, case.voice
    new_place, new_person = bool(spotting.new_place(case)), bool(spotting.new_person(case))
    stranger = bool(talking.stranger(case))
    groups = {"social": SOCIAL, "attack": ATTACKS, "seeking": _SEEKING}
    return {
        "base": 1,
        **{f"is {kind}": chances[kind] ** 0.5 for kind in ("talk", "look", "go", "take", "ordinary", "seek")},
        **{f"is {name}": sum(chances[kind] for kind in kinds) ** 0.5 for name, kinds in groups.items()},
        **{f"sounds {name}": chance**0.5 for name, chance in voice.items()},
        "risky": math.log((case.deed.roll_chance + 0.01) / (1.01 - case.deed.roll_chance)) / 4,
        "quoted": wording.is_speech(case.text),
        "asks": "?" in case.text,
        "says you": talking.says_you(case),
        "acts": talking.acts(case),
        "addresses": bool(talking.addressee(case)),
        "addresses a stranger": stranger,
        "only looks": things.only_looks(case),
        "travels": going.travels(case) or going.sets_out(case),
        "names a place": going.names_a_place(case),
        "names a new place": new_place,
        "sets off for a new place": new_place * voice["travel"] ** 0.5,
        "names a new person": new_person,
        "addresses a new person": stranger and new_person,
        "in talk": case.state.story.talking_to in case.people,
    }


class _Line:
    def __init__(self, case: Case, entries: Sequence[Entry]) -> None:
        self.case, self.said = case, likeness.keywords(case.words)
        self.listener, self.named = talking.named_listener(case), case.meant_by(case.words)
        self.place = likeness.keywords(going.destination(case) if going.names_a_place(case) else "")
        self.whom = talking.addressee(case)
        # In “ask the deputy about the van”, the deputy is no part of the question.
        self.asked = (
            re.sub(rf"(?:the )?{re.escape(self.whom)} ?", "", case.words, count=1) if self.whom else ""
        )
        holders = Counter(word for entry in entries for word in likeness.keywords(" ".join(entry.phrases)))
        self.rarity = {word: 1 / max(1, holders[word]) for word in self.said}

    @cached_property
    def parts(self) -> list[str]:
        """The chat around a question, or the purpose after a deed, blurs it, so each is also read alone."""
        parts = [wording.bare(part.strip('"')) for part in wording.pieces(self.case.words)]
        return [part for part in parts if len(part.split()) > 2][-3:] if len(parts) > 1 else []

    def people(self, entry: Entry) -> Signs:
        if not entry.person:
            return {}
        talking_to = self.case.state.story.talking_to
        return {
            "spoken to": entry.person == self.listener,
            "another is spoken to": self.listener not in (None, entry.person),
            "another is asked": bool(self.whom) and self.listener != entry.person,
            "named": entry.person == self.named,
            "still talking": not self.listener and entry.person == talking_to,
            "another is talking": not self.listener and talking_to not in (None, entry.person),
            "sized up": entry.person == self.named and self.case.voice["look"] + self.case.voice["query"],
            "mute": not self.case.state.mission.people[entry.person].speaks,
        }

    def fit(self, entry: Entry) -> Signs:
        if not entry.phrases:
            return {}
        whole, parts = self.case.words, self.parts
        if entry.sort == "topic" and entry.person:
            person = self.case.people[entry.person]
            whole, *parts = (menu.question(text, person) or text for text in (self.asked or whole, *parts))
        known = likeness.keywords(" ".join(entry.phrases))
        name = likeness.keywords(entry.key if entry.sort in ("look", "take") else entry.phrases[0])
        signs = {
            "words": max(likeness.overlap(whole, phrase) for phrase in entry.phrases),
            "covered": len(self.said & known) / max(len(self.said), 2),
            "rare words": sum(self.rarity[word] for word in self.said & known) ** 0.5,
            "its name": len(self.said & name) / max(len(name), 1),
            # The fewer its phrases, the less like any of them a line can be expected to be.
            "few phrases": 3 / max(len(entry.phrases), FEW_PHRASES),
            "words of outcome": len(self.said & likeness.keywords(entry.outcome) - known) ** 0.5,
        }
        if entry.sort == "exit":
            # One drive is much like another, so a place that is named must be this exit's.
            its_own = known | likeness.keywords(entry.outcome)
            signs["another place"] = bool(self.place) and self.place.isdisjoint(its_own)
        if not likeness.QUICK.ready():
            return signs
        mine = np.array([likeness.vector(likeness.QUICK, text)[0] for text in (whole, *parts)])
        # Scaled to the size of the other signs, as all are fitted under one penalty.
        near = 3 * np.einsum("ik,jk->ij", mine, _vectors(entry))
        return signs | {
            "nearest": float(near[0, :-2].max()),
            "nearest part": float(near[:, :-2].max()),
            "centre": float(near[0, -2]),
            "outcome": float(near[0, -1]),
        }

    def purpose(self, entry: Entry) -> Signs:
        """Whether the line is the same sort of deed as an obstacle."""
        if entry.sort != "obstacle":
            return {}
        case, obstacle = self.case, self.case.scene.obstacles[entry.key]
        theirs = [examples.deeds().classify(phrase) for phrase in entry.phrases[:_KINDS_READ]]
        alike = [sum(min(p, other[kind]) for kind, p in case.deed.chances.items()) for other in theirs]
        things_named = [likeness.keywords(noun) for phrase in entry.phrases for noun in wording.nouns(phrase)]
        aimed_at = likeness.keywords(next(iter(wording.nouns(case.words)), ""))
        same_object = any(aimed_at and aimed_at <= noun for noun in things_named)
        ways_in = min(_way_in(case.deed.chances), max(map(_way_in, theirs)))
        return {
            "same object": same_object,
            # Breaking a lock and picking it are different deeds with one end.
            "same way in": ways_in * same_object,
            "same deed": max(alike) ** 0.5,
            "same method": case.deed.roll_chance * (case.method == obstacle.using),
            "needs no roll": not obstacle.using and not obstacle.fight,
            "harmless, and needs no roll": (1 - case.deed.roll_chance) * (not obstacle.using),
            "a fight": bool(obstacle.fight),
            "an attack, and a fight": bool(obstacle.fight) * sum(case.deed.chances[k] for k in ATTACKS),
            "spoken": spoken(entry),
            "speech, and spoken": spoken(entry) * case.speech,
            "a ploy, and opposed": bool(obstacle.against) * case.voice["ploy"],
            "speech, and opposed": bool(obstacle.against) * case.speech,
        }
