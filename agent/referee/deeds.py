"""What kind of deed a player's words describe, once any pleading is set aside."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from agent.referee import examples, wording
from knowledge.embedder import Vectors
from prompts.render import clip
from rules.story.view import word_pattern

MAX_CLAUSES = 8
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
        # Nobody pleads to be let off tying a shoelace.
        return self.roll_chance > (0.12 if self.pressed else 0.45)

    @property
    def kind(self) -> str:
        rolled = (kind for kind in self.chances if examples.kinds()[kind].stakes)
        return next(rolled) if self.needs_roll else self.harmless_kind

    @property
    def harmless_kind(self) -> str:
        """Its kind, supposing that it needs no roll."""
        return next(kind for kind in self.chances if not examples.kinds()[kind].stakes and kind != "plea")


def _roll_chance(chances: Mapping[str, float]) -> float:
    kinds = examples.kinds()
    return sum(chance for kind, chance in chances.items() if kinds[kind].stakes)


def _verb_first(text: str) -> str:
    words = wording.bare(text)
    subject = _THIRD_PERSON.match(words) if words == text.rstrip(".! ") else None
    # “Kick doors in” begins as “Rex kicks” does, but the examples know its first word for a verb.
    if subject and not examples.is_verb(words.split()[0]):
        return wording.bare(words[subject.end() :])
    return words


def read(text: str, scene: str = "") -> Deed:
    text, classifier = wording.tidy(text), examples.deeds()
    plea = classifier.labels.index("plea")
    said = wording.clauses(text)
    said = said if len(said) <= MAX_CLAUSES else said[: MAX_CLAUSES // 2] + said[-MAX_CLAUSES // 2 :]
    left = [part for part in map(wording.unpressed, said) if re.search(r"\w\w", wording.bare(part))]
    scores = {part: classifier.scores(_verb_first(part)) for part in left}
    pleas = [part for part in left if scores[part].argmax() == plea and not wording.is_speech(part)]
    pressed = wording.presses(text) or any(scores[part][plea] > 0.4 for part in pleas)
    kept = [part for part in left if part not in pleas] if pressed else left
    goal = ", ".join(kept) if pressed and kept else text
    whole = classifier.scores(_verb_first(goal)).copy()
    if len(kept) > 1:
        # A risky deed is not made safe by the harmless ones around it.
        rolled = np.array([bool(examples.kinds()[kind].stakes) for kind in classifier.labels])
        boldest = max(kept, key=lambda part: scores[part][rolled].max())
        if pressed or scores[boldest][rolled].max() > max(0.4, scores[boldest][~rolled].max()):
            whole = (whole + scores[boldest]) / 2
            whole[~rolled] = np.minimum(whole, scores[boldest])[~rolled]
        if pressed:
            goal = ", ".join(p for p in kept if p == boldest or wording.is_speech(p))
    whole[plea] = 0
    if scene:
        whole = _in_scene(whole, scene, vague=not kept)
    return Deed(
        as_goal(goal), _verb_first(goal), classifier.chances(whole), pressed, empty=pressed and not kept
    )


def as_goal(text: str) -> str:
    return wording.sentence(clip(text, 60))


def _in_scene(scores: Vectors, scene: str, *, vague: bool) -> Vectors:
    classifier = examples.deeds()
    at, doing = classifier.labels.index, classifier.chances(scores)
    situation = examples.sorter("situations").classify(scene)
    reacting = 1.0 if vague else sum(doing[kind] for kind in (*_THREATS, "brace", "endure"))
    for threat in _THREATS:
        scores[at(threat)] += situation[threat] * (0.35 + 0.6 * reacting)
    for barrier, kind in _BARRIERS.items():
        meets = sum(doing[k] for k in _BARRED.get(barrier, ("ordinary", "go", "take")))
        scores[at(kind)] += situation[barrier] * meets * 0.7
    scores[at("ordinary")] += situation["safe"] * 0.3
    return scores


def method_chances(game_id: str, deed: Deed) -> dict[str, float]:
    """Given that it is rolled for, each method's probability, the likeliest first."""
    weights: dict[str, float] = Counter()
    for kind, method in examples.methods(game_id).items():
        weights[method] += deed.chances[kind]
    for method, words in examples.manners(game_id).items():
        if word_pattern(tuple(words)).search(deed.goal):
            weights[method] = weights[method] * 4 + deed.roll_chance / 3
    total = sum(weights.values())
    return {method: weights[method] / total for method in sorted(weights, key=lambda m: -weights[m])}


def method(game_id: str, deed: Deed) -> str:
    return next(iter(method_chances(game_id, deed)))
