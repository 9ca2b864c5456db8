"""The worked examples in `prompts/examples`, and the classifiers that learn from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from agent.referee import likeness, wording
from agent.referee.classifier import Classifier
from prompts.render import FOLDER, data, game_notes
from rules.base import Risk


@dataclass(frozen=True)
class Kind:
    """A kind of deed, in any game. Those with `stakes` are rolled for. Words that it `opens` with count toward it."""

    examples: str
    stakes: tuple[str, ...] = ()
    risk: Risk = "none"
    opens: tuple[str, ...] = ()


@cache
def kinds() -> dict[str, Kind]:
    files = sorted((FOLDER / "examples" / "deeds").glob("*.yaml"))
    return {
        name: Kind(**kind) for file in files for name, kind in data(f"examples/deeds/{file.name}").items()
    }


@cache
def deeds() -> Classifier:
    return Classifier({name: [*map(wording.bare, k.examples.splitlines())] for name, k in kinds().items()})


@cache
def sorter(name: str) -> Classifier:
    """For a file that maps each label to its examples: `situations` or `nouns`."""
    return Classifier({label: lines.splitlines() for label, lines in data(f"examples/{name}.yaml").items()})


@cache
def difficulty() -> Classifier:
    told = {label: lines.splitlines() for label, lines in data("examples/difficulty.yaml").items()}
    # A deed of a few words names no circumstance, however grim its verb.
    rolled = (text for kind in kinds().values() if kind.stakes for text in kind.examples.splitlines())
    told["usual"] += [text for text in rolled if len(text.split()) <= 3]
    for deed, *sides in data("examples/contrasts.yaml"):
        for label, scene in zip(("easy", "hard"), sides, strict=True):
            told[label] += [scene, in_circumstances(deed, scene)]
    return Classifier(told)


def in_circumstances(deed: str, scene: str) -> str:
    return f"{deed}: {scene}"


@cache
def openings() -> dict[tuple[str, ...], str]:
    """Kinds of deed by the stems that they open with."""
    return {tuple(likeness.stems(words)): name for name, kind in kinds().items() for words in kind.opens}


def callings(word: str) -> frozenset[str]:
    """The stems of `word` and of the other words for such a person."""
    groups = (likeness.keywords(" ".join(group)) for group in data("examples/callings.yaml"))
    own = likeness.keywords(word)
    return own.union(*(group for group in groups if group & own))


@cache
def moves(game_id: str) -> Classifier:
    """For the labels of `Game.intents`."""
    told = game_notes(game_id)["moves"]
    return Classifier({label: [*map(wording.bare, texts)] for label, texts in told.items()})


@cache
def methods(game_id: str) -> Mapping[str, str]:
    """The game's method for each kind of deed that is rolled for."""
    told = data(f"examples/games/{game_id}.yaml")["methods"]
    return {kind: method for method, its_kinds in told.items() for kind in its_kinds}


def manners(game_id: str) -> Mapping[str, list[str]]:
    """Words that point to a method whatever the deed."""
    found: Mapping[str, list[str]] = data(f"examples/games/{game_id}.yaml").get("manners", {})
    return found


@cache
def _verbs() -> dict[str, str]:
    openers = sorted({text.split()[0] for text in deeds().texts}, key=lambda word: (-len(word), word))
    return {likeness.stem(word): word for word in openers if word.isalpha() and word.islower()}


def verb(word: str) -> str | None:
    """The plain form of `word`, such as “climb” for “climbs”, if some example begins with it."""
    return _verbs().get(likeness.stem(word.casefold()))
