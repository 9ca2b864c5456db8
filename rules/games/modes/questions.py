"""Rules questions that need arithmetic. A question with any word that is not understood gets no answer."""

import re

from rules.base import listed
from rules.dice import Dice
from rules.games.modes import creation
from rules.games.modes.ladder import RUNGS, STYLE, at_least, rung
from rules.games.modes.sheet import Character, stress_boxes
from rules.games.modes.skills import BUDGET, LEVELS, MODE_COSTS, MODES, SCIENCE, SKILLS, words

_MODE = "|".join(MODES)
_RATED = re.compile(rf"\b(good|fair|average)(?: \(?\+[123]\)?)? ({_MODE})\b")
_RATING = re.compile(rf"\b({'|'.join(RUNGS)})\b(?: \(?([+-]?\d)\)?)?|(?<![\w.])([+-]?\d\d?)(?![\w%]|\.\d)")
_AGAINST = re.compile(r"\b(?:against|vs|versus)\b")
_COMMON = (
    "what whats s is are the my i a an of with and do does if have has in at to on for get would be it will"
)
_ODDS_WORDS = (
    "odds chance chances probability how likely am succeed success skill roll rolling difficulty style "
    "least tie tying or better beat beating succeeding make making pass passing"
)
_BUILD_WORDS = (
    "how many much rating rated high skill character take give gives me stress box boxes physical mental points "
    "cost costs left over leftover together up end"
)


def calculate(question: str) -> tuple[str, str] | None:
    text = " ".join(question.casefold().replace("−", "-").split())
    return _odds(text) or _build(text)


def _only(text: str, allowed: str) -> bool:
    return set(words(text)) <= {"mode", "modes", *_COMMON.split(), *allowed.split(), *SKILLS}


def _rating(text: str) -> int | None:
    found = _RATING.findall(text)
    if len(found) != 1:
        return None
    word, gloss, number = found[0]
    if word and gloss and RUNGS[word] != int(gloss):
        return None
    return RUNGS[word] if word else int(number)


def _odds(text: str) -> tuple[str, str] | None:
    sides = _AGAINST.split(text)
    if len(sides) != 2 or not re.search(r"odds|chance|probability|likely", text):
        return None
    skill, target = map(_rating, sides)
    # A skill named on the far side means an opposed roll, which has other odds.
    opposed = not SKILLS.keys().isdisjoint(words(sides[1]))
    if (
        skill is None
        or target is None
        or opposed
        or not _only(_RATING.sub(" ", " ".join(sides)), _ODDS_WORDS)
    ):
        return None
    tie, win, style = (at_least(target - skill + shifts) for shifts in (0, 1, STYLE))
    return (
        f"{rung(skill)} against a difficulty of {rung(target)} ties or better {tie:.1%} of the time, beats it "
        f"{win:.1%} of the time and succeeds with style {style:.1%} of the time, before any invoke.",
        "modes.roll",
    )


def _build(text: str) -> tuple[str, str] | None:
    pairs = _RATED.findall(text)
    rated, rest = dict(pairs), _RATED.sub(" ", text)
    if not 2 <= len(pairs) == len(rated) == len(set(rated.values())) or not _only(rest, _BUILD_WORDS):
        return None
    if re.search(r"\d", rest):
        return None
    names = [rated.get(word) for word in ("good", "fair", "average")]
    if re.search(r"stress|box", rest):
        # The Average mode adds no boxes, so any will do when the question names none.
        names[2] = names[2] or next(name for name in MODES if name not in names)
        return _stress(_sheet(names)) if all(names) else None
    if not all(names):
        return None
    if re.search(r"points|cost", rest):
        cost = sum(MODE_COSTS[name] for name in rated.values())
        answer = f"Those three modes cost {cost} of your {BUDGET} points, which leaves {BUDGET - cost}."
        return (answer, "modes.budget") if SKILLS.keys().isdisjoint(set(words(rest)) - {"will"}) else None
    asked = [skill for skill in SKILLS if skill in words(re.sub(r"\b(what|how \w+) will\b", "", rest))]
    sheet = _sheet(names)
    return (
        (f"Before any points are spent, {listed(_rated(sheet, s) for s in asked)}.", "modes.reinforced")
        if asked
        else None
    )


def _sheet(names: list[str | None]) -> Character:
    return creation.make_sheet({"name": "You", "modes": names}, Dice(0))


def _rated(sheet: Character, skill: str) -> str:
    held, name = sheet.holders(skill), "every science" if skill == SCIENCE else skill.title()
    why = (
        f"{LEVELS[sheet.level(skill)]} under {sheet.modes[held[0]].name.title()}"
        if held
        else "in none of them"
    )
    return f"{name} is {rung(sheet.rating(skill))}, being {why}"


def _stress(sheet: Character) -> tuple[str, str]:
    physical, mental, either = stress_boxes(sheet.modes)
    answer = f"You have {physical + either} physical and {mental} mental stress boxes"
    moved = f", and may move up to {either} of the physical boxes to the mental track" if either else ""
    return f"{answer}{moved}.", "modes.stress-boxes"
