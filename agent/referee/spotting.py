"""Places and people that a line names and the scene lacks, wherever in the line they stand."""

import re
from collections.abc import Iterator
from functools import cache

from agent.referee import examples, likeness
from agent.referee.case import Case
from prompts.render import data

# Words that cannot be part of a name, so that one is read back from its last word as far as these.
_BEFORE = frozenset(
    """a an the some any my our his her their your that this those these one another next nearest nearby closest own
    to at in into on by for from of with and or but so then is was find try hit visit see check ask call hail stop
    need want go head towards toward round around over down up out off whoever which what i we""".split()  # noqa: SIM905
)
_BEFORE_A_VERB = ("to", "and", "then")
_VAGUE = ("stop", "works", "base", "joint", "center", "centre")
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*'?|[^\w\s]")
_MAX_WORDS = 4


@cache
def _heads(sort: str) -> frozenset[str]:
    return frozenset(data("examples/heads.yaml")[sort].split())


def _names(text: str, sort: str) -> Iterator[str]:
    words = [*_WORD.findall(text), "."]
    plain = [word.casefold() for word in words]
    for end, word in enumerate(plain[:-1]):
        # In “the bus station clerk”, no place is named.
        if not _ends(word, sort) or _ends(plain[end + 1], "place") or _ends(plain[end + 1], "person"):
            continue
        start = end
        while start > max(0, end - _MAX_WORDS + 1) and _describes(plain[start - 1]):
            start -= 1
        if start and plain[start - 1] in ("i", "we"):
            # What follows the subject is a verb, as in “I walk her home”.
            continue
        # “To guard” names nothing, and nor does “a stop”.
        if start < end or (start and plain[start - 1] not in _BEFORE_A_VERB and word not in _VAGUE):
            yield " ".join(words[start : end + 1])


def _ends(word: str, sort: str) -> bool:
    return word in _heads(sort) or (sort == "person" and word.removesuffix("s") in _heads(sort))


def _describes(word: str) -> bool:
    return word not in _BEFORE and word[0].isalnum()


def is_a_place(name: str) -> bool:
    return any(_names(f"the {name}", "place"))


def new_place(case: Case) -> str:
    """The first place named that is neither this one nor a part of it."""
    scene = case.scene
    here = likeness.keywords(
        " ".join((scene.title, *(() if scene.invented else (scene.text, *scene.details))))
    )
    return next((name for name in _names(case.text, "place") if not likeness.keywords(name) <= here), "")


def new_person(case: Case) -> str:
    """The first person named by their trade who is nobody here."""
    told = (f"{person.name} {person.role}" for person in case.people.values())
    here = frozenset().union(*(examples.callings(word) for text in told for word in text.split()))
    names = _names(case.text, "person")
    return next((name for name in names if likeness.keywords(name.rpartition(" ")[2]).isdisjoint(here)), "")
