"""How hard the circumstances make a deed, and which of them does."""

from agent.referee import examples, likeness, wording
from agent.referee.deeds import Deed
from prompts.render import clip
from rules.base import DIFFICULTIES, Difficulty

_CIRCUMSTANCE = wording.pattern(
    r"\b(?:while|before|despite|with(?:out)?|in|under|during|through|from|as|even)\b(?: \S+){2,}"
)


def _lean(text: str) -> float:
    classifier = examples.difficulty()
    scores = dict(zip(classifier.labels, classifier.scores(text), strict=True))
    return float(scores["hard"] - scores["easy"])


def names_circumstances(deed: Deed) -> bool:
    """A verb and its object alone, as in “search the car”, do not."""
    return len(likeness.keywords(deed.words)) > 2


def spells_out(deed: Deed) -> bool:
    return bool(_CIRCUMSTANCE.search(deed.words))


def lean(deed: Deed, scene: str) -> float:
    """From about -1 when everything helps to about 1 when everything hinders."""
    own = _lean(deed.words) if names_circumstances(deed) else 0.0
    if not scene:
        return own
    # Noise helps a prowler and hinders a listener, so the scene is also read together with the deed.
    return (_lean(scene) + _lean(examples.in_circumstances(deed.words, scene))) / 2 + own / 3


def grade(leaning: float, *, described: bool) -> Difficulty:
    """A scene that was `described` is there to be weighed; a bare action is standard unless plainly not."""
    steps = (-0.4, -0.13, 0.13, 0.4) if described else (-0.7, -0.17, 0.2, 0.7)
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
