"""Words as search sees them: stems, the words that carry no meaning, and players' slang."""

import re
import threading
from collections import defaultdict
from functools import cache
from pathlib import Path
from string import ascii_lowercase

import Stemmer

FILLER = frozenset(
    """a about actually again all also am an and any anything are as at be been being but by can could d
    did do does doing for from get gets getting got had happen happens has have he her him his how i if in
    into is it its just ll m many me much my of on or our please re really rule rules s she should so some
    something t than that the their them then there these they thing this those to us ve was we were what
    whats when where which who why will with work works would you your""".split()  # noqa: SIM905
)

_WORD = re.compile(r"[^\W_]+")
_local = threading.local()


def split(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def stems(words: list[str]) -> list[str]:
    # A stemmer keeps state, so each thread has its own.
    if not hasattr(_local, "stemmer"):
        _local.stemmer = Stemmer.Stemmer("english")
    return list(_local.stemmer.stemWords(words))


def meaningful(text: str) -> list[str]:
    return [word for word in split(text) if word not in FILLER]


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return stems(meaningful(text))


def slips(word: str) -> set[str]:
    """Every word that is one slip of the fingers away, with the same first letter."""
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    near = {head + tail[1:] for head, tail in cuts} | {h + t[1::-1] + t[2:] for h, t in cuts}
    return near | {h + letter + t[n:] for h, t in cuts for letter in ascii_lowercase for n in (0, 1)}


def _listed(name: str) -> list[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def _glossary() -> dict[str, list[tuple[list[str], str]]]:
    """Each phrase's words and its meaning, by the stem of its first word, the longest phrase first."""
    entries = defaultdict(list)
    for line in _listed("glossary.txt"):
        phrases, meaning = line.split(": ")
        for phrase in phrases.split(", "):
            pattern = re.findall(r"\w+", phrase)
            entries[stems(pattern)[0]].append((pattern, meaning))
    return {first: sorted(found, key=lambda entry: -len(entry[0])) for first, found in entries.items()}


def _fits(listed: str, word: str) -> bool:
    """ "Stabbed" fits "stab", but "down" does not fit "downed"."""
    inflected = len(word) > len(listed) > 2 and word.endswith(("s", "ed", "ing"))
    return listed in ("_", word) or (inflected and stems([listed]) == stems([word]))


def slang(question: str) -> list[tuple[int, int, str]]:
    """Where the question uses players' words, and what a book would say instead."""
    places = list(_WORD.finditer(question))
    words = [place[0].casefold() for place in places]
    found, at = [], 0
    while at < len(words):
        for pattern, meaning in _glossary().get(stems(words[at : at + 1])[0], []):
            here = words[at : at + len(pattern)]
            if len(here) == len(pattern) and all(map(_fits, pattern, here, strict=True)):
                found.append((places[at].start(), places[at + len(pattern) - 1].end(), meaning))
                at += len(pattern) - 1
                break
        at += 1
    return found


@cache
def _subjects() -> list[list[str]]:
    return [[_spelled(phrase) for phrase in line.split(", ")] for line in _listed("subjects.txt")]


def _spelled(text: str) -> str:
    return f" {' '.join(stems(split(text)))} "


def subjects(text: str) -> set[int]:
    """Which of the subjects that a game may or may not have rules for are named in the text."""
    spelled = _spelled(text)
    return {n for n, phrases in enumerate(_subjects()) if any(phrase in spelled for phrase in phrases)}
