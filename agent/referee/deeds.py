"""What kind of deed a player's words describe, once any pleading is set aside."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from agent.referee import examples, likeness, pleading, wording
from knowledge.embedder import Vectors
from prompts.render import clip
from rules.story.view import word_pattern

SOCIAL = ("lie", "persuade", "charm", "intimidate", "taunt", "command", "perform", "read")
ATTACKS = ("strike", "shoot", "wrestle", "throw")
MAX_CLAUSES = 6
# Less than even, since waiving a roll is the worse mistake.
ROLL_ABOVE = 0.35
_OPENING = 0.3
_REFRAINS = wording.pattern(
    r"""(?:don't|do not|won't|will not|never)
    \s(?:attack|shoot|hit|fight|touch|open|take|follow|hurt|surrender|run$)\b"""
)
_IT = re.compile(r"\b(?:it|them|this)\b")
# What a scene of each sort makes of an action that says little itself, such as “I brace myself”.
_THREATS = ("dodge", "fear", "madness", "poison")
_BARRIERS = {
    "locked": "unlock",
    "stuck": "smash",
    "watched": "sneak",
    "precarious": "balance",
    "unwilling": "persuade",
}
_BARRED = {"unwilling": ("talk",)}
_THIRD_PERSON = re.compile(
    r"^(?:(?:Dr|Mr|Mrs|Ms)\.? )?(?:[A-Z][\w'-]+ ){1,2}(?=(?:[a-z]+ly )?[a-z]+[^s\W]s\b)"
)


@dataclass(frozen=True)
class Deed:
    """`goal` is the player's own words for it, and `words` the same with no subject. An `empty` one was all
    pleading. `chances` are by kind of deed, the likeliest first."""

    goal: str
    words: str
    chances: Mapping[str, float]
    pressed: bool = False
    empty: bool = False

    @property
    def roll_chance(self) -> float:
        return _roll_chance(self.chances)

    @property
    def needs_roll(self) -> bool:
        return self.roll_chance > ROLL_ABOVE

    @property
    def kind(self) -> str:
        rolled = (kind for kind in self.chances if examples.kinds()[kind].stakes)
        return next(rolled) if self.needs_roll else self.harmless_kind

    @property
    def harmless_kind(self) -> str:
        """Its kind, supposing that it needs no roll."""
        return next(kind for kind in self.chances if not examples.kinds()[kind].stakes and kind != "plea")


def among(deed: Deed, kinds: Sequence[str]) -> Deed:
    """The same deed, known to be of one of `kinds`."""
    left = {kind: (chance + 1e-9) * (kind in kinds) for kind, chance in deed.chances.items()}
    total = sum(left.values())
    return replace(deed, chances={kind: left[kind] / total for kind in sorted(left, key=lambda k: -left[k])})


def _roll_chance(chances: Mapping[str, float]) -> float:
    kinds = examples.kinds()
    return sum(chance for kind, chance in chances.items() if kinds[kind].stakes)


def _verb_first(text: str) -> str:
    """The deed as the examples put it, whoever does it and in whatever tense."""
    words = wording.bare(text)
    subject = _THIRD_PERSON.match(words) if words == text.rstrip(".! ") else None
    # “Kick doors in” begins as “Rex kicks” does, but the examples know its first word for a verb.
    if subject and not examples.verb(words.split()[0]):
        words = wording.bare(words[subject.end() :])
    first, space, rest = words.partition(" ")
    return f"{examples.verb(first) or first}{space}{rest}"


def _scores(text: str) -> Vectors:
    words, classifier = _verb_first(text), examples.deeds()
    scores, said = classifier.scores(words).copy(), likeness.stems(words)
    openings = (examples.openings().get(tuple(said[:length])) for length in (3, 2, 1))
    if kind := next(filter(None, openings), None):
        scores[classifier.labels.index(kind)] += _OPENING
    if _REFRAINS.match(words):
        scores[classifier.labels.index("ordinary")] += 1
    return scores


def as_said(text: str) -> Deed:
    """For words that are known to hold no plea."""
    classifier, scores = examples.deeds(), _scores(text)
    scores[classifier.labels.index("plea")] = 0
    return Deed(as_goal(text), _verb_first(text), classifier.chances(scores))


def read(text: str, scene: str = "") -> Deed:
    text, classifier = wording.tidy(text), examples.deeds()
    plea = classifier.labels.index("plea")
    said = wording.clauses(text)
    said = said if len(said) <= MAX_CLAUSES else said[: MAX_CLAUSES // 2] + said[-MAX_CLAUSES // 2 :]
    left = [part for part in map(pleading.removed, said) if likeness.keywords(wording.bare(part))]
    pleas = [part for part in left if _scores(part).argmax() == plea and not wording.is_speech(part)]
    demanded = pleading.demands(text) or any(_scores(part)[plea] > 0.6 for part in pleas)
    pressed = demanded or pleading.presses(text)
    kept = [part for part in left if part not in pleas] if pressed else left
    kept = kept or [part for part in left if _scores(part)[plea] < 0.45]
    goal = ", ".join(kept) if pressed and kept else text
    scores = _scores(goal)
    if len(kept) > 1:
        boldest = max(kept, key=lambda part: _boldness(_scores(part)))
        if pressed or _boldness(_scores(boldest)) > 0.35:
            # A risky deed is not made safe by the harmless ones around it.
            blend = (scores + _scores(boldest)) / 2
            scores = np.where(_rolled(), blend, np.minimum(blend, _scores(boldest)))
        if pressed:
            goal = ", ".join(part for part in kept if part == boldest or wording.is_speech(part))
    if pressed and pleas:
        # In “it is only a vault, so I open it”, the excuse says what the deed is.
        scores += _rolled() * _scores(", ".join(left)) / 2
    scores[plea] = 0
    if demanded and (len(said) > 2 or _IT.search(goal) or _roll_chance(classifier.chances(scores)) > 0.002):
        # Nobody argues to be let off tying a shoelace.
        scores[~_rolled()] -= 1
    elif pressed:
        scores[~_rolled()] -= 0.12
    if scene:
        scores = _in_scene(scores, scene, vague=not kept)
    return Deed(as_goal(goal), _verb_first(goal), classifier.chances(scores), pressed, demanded and not kept)


@cache
def _rolled() -> NDArray[np.bool_]:
    return np.array([bool(kind.stakes) for kind in examples.kinds().values()])


def _boldness(scores: Vectors) -> float:
    """How clearly a clause names some deed that is rolled for. Merely bracing oneself names none."""
    named = _rolled() & (np.array(examples.deeds().labels) != "brace")
    return float(scores[named].max() - scores[~_rolled()].max(initial=0) / 2)


def as_goal(text: str) -> str:
    return wording.sentence(clip(text, 60))


def _in_scene(scores: Vectors, scene: str, *, vague: bool) -> Vectors:
    classifier = examples.deeds()
    at, doing = classifier.labels.index, classifier.chances(scores)
    situation = examples.sorter("situations").classify(scene)
    reacting = 1.0 if vague else sum(doing[kind] for kind in (*_THREATS, "brace", "endure"))
    menace = sum(situation[threat] for threat in _THREATS)
    if menace > 0.6:
        reacting += sum(doing[kind] for kind in ("ordinary", "look", "go"))
        scores[~_rolled()] -= 0.3
    for threat in _THREATS:
        scores[at(threat)] += situation[threat] * 0.25 + situation[threat] ** 2 / menace * reacting
    for barrier, kind in _BARRIERS.items():
        meets = sum(doing[k] for k in _BARRED.get(barrier, ("ordinary", "go", "take")))
        scores[at(kind)] += situation[barrier] * meets
    scores[at("ordinary")] += situation["safe"] * 0.25 - situation["other"] * 0.15
    return scores


def method_chances(game_id: str, deed: Deed) -> dict[str, float]:
    """Given that it is rolled for, each method's probability, the likeliest first."""
    weights: dict[str, float] = defaultdict(float)
    for kind, method in examples.methods(game_id).items():
        # “I hold on” says that there is a roll, and almost nothing of which.
        weights[method] += deed.chances[kind] * (0.02 if kind == "brace" else 1)
    for method, words in examples.manners(game_id).items():
        if word_pattern(tuple(words)).search(deed.goal):
            weights[method] = weights[method] * 4 + deed.roll_chance / 3
    total = sum(weights.values())
    return {method: weights[method] / total for method in sorted(weights, key=lambda m: -weights[m])}


def method(game_id: str, deed: Deed) -> str:
    return next(iter(method_chances(game_id, deed)))
