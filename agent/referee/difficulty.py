"""How hard the circumstances make a deed, and which of them does."""

from agent.referee import examples, wording
from agent.referee.deeds import Deed
from prompts.render import clip
from rules.base import DIFFICULTIES, Difficulty

_CIRCUMSTANCE = wording.pattern(
    r"\b(?:while|before|despite|with(?:out)?|in|under|during|through|from|as|even)\b(?: \S+){2,}"
)


def _lean(text: str) -> float:
    classifier = examples.sorter("difficulty")
    scores = dict(zip(classifier.labels, classifier.scores(text), strict=True))
    return float(scores["hard"] - scores["easy"])


def lean(deed: Deed, scene: str) -> float:
    """From about -1 when everything helps to about 1 when everything hinders."""
    return _lean(scene) + _lean(deed.words) / 4 if scene else _lean(deed.words)


def grade(leaning: float, *, described: bool) -> Difficulty:
    """A scene that was `described` is there to be weighed; a bare action is standard unless plainly not."""
    steps = (-0.6, -0.08, 0.08, 0.6) if described else (-0.9, -0.22, 0.22, 0.85)
    return DIFFICULTIES[sum(leaning > step for step in steps)]


def reason(deed: Deed, scene: str, difficulty: Difficulty) -> str:
    """The player's or the scene's own words for what makes it so."""
    if difficulty == "standard":
        return "Nothing much helps or hinders"
    harder = DIFFICULTIES.index(difficulty) > DIFFICULTIES.index("standard")
    if scene:
        return clip(scene, 30).rstrip(".")
    found = _CIRCUMSTANCE.search(deed.words)
    if found and (_lean(found[0]) > 0) == harder:
        return wording.sentence(clip(found[0], 20))
    return "It is a lot to ask" if harder else "Things are in your favour"
