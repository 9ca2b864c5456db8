"""The readings that are ruled out, however well the words fit them."""

from collections.abc import Sequence
from typing import get_args

from agent.referee import evidence, going, likeness, menu, pleading, spotting, talking, things, wording
from agent.referee.case import Case
from agent.referee.deeds import ATTACKS
from agent.referee.menu import Entry, Sort

_WONDERS = wording.pattern(r"(?:who|what(?! if| about)|where|when|why|how(?! about)|which)\b[^.?!]*\?")
_TRIES = wording.pattern(r"\b(?:try|attempt) to\b")
_SENSES = wording.pattern(
    r"""(?:(?P<sight>look(?!s? for)|glance|peer|examine|inspect|watch)|(?P<hearing>listen|eavesdrop)
    |(?P<smell>sniff|smell)|(?P<touch>knock(?=s? (?:on|at))|touch))"""
)


def possible(case: Case) -> Sequence[Entry]:
    """The menu, less what no likeness of words may bring about."""
    sorts, only = _sorts(case), _singled_out(case)
    return [
        entry
        for entry in menu.entries(case.state, case.actor)
        if entry.sort in sorts
        and (entry.sort != "obstacle" or _within_reach(case, entry))
        and (entry.sort not in ("exit", "go") or _leaves(case, entry))
        and (entry.person is None or only.get(entry.sort) in (None, entry.person))
    ]


def _sorts(case: Case) -> set[str]:
    """A plainly risky deed is never waved through, and a plainly safe one gets no roll of its own."""
    chance, voice, every = case.deed.roll_chance, case.voice, set(get_args(Sort))
    if talking.is_said_aloud(case) and not talking.acts(case) and len(case.text.split()) < 6:
        return {"obstacle", "topic", "chat"}
    if _WONDERS.fullmatch(case.text) and not wording.recalls(case.text) and not pleading.demands(case.text):
        return every - {"roll"} - ({"allow"} if case.people and talking.only_speaks(case) else set())
    if case.deed.pressed and case.deed.needs_roll:
        return {"obstacle", "roll"}
    if wording.recalls(case.text) and wording.is_question(case.text) and voice["risky"] < 0.5:
        return {"allow"} | ({"chat"} if talking.named_listener(case) or talking.says_you(case) else set())
    told = case.speech < 0.3 and voice["query"] < 0.3 and not things.only_looks(case)
    enough = 0.6 if _TRIES.search(case.text) else 0.97
    if (chance > 0.9 and voice["risky"] > 0.5) or (chance > enough and told):
        journey = going.travels(case) or spotting.new_place(case)
        return {"obstacle", "roll", "exit"} | ({"go"} if journey else set())
    if case.people and talking.only_speaks(case):
        every -= {"allow"}
    safe = (chance < 0.1 and voice["risky"] < 0.1 and voice["ploy"] < 0.2) or _plainly_trivial(case)
    return every - {"roll"} if safe or things.only_looks(case) else every


def _plainly_trivial(case: Case) -> bool:
    return case.voice["trivial"] > 0.97 and case.deed.roll_chance < 0.6 and not case.deed.pressed


def _singled_out(case: Case) -> dict[str, str | None]:
    """By sort of entry, whom the line names: nobody else answers for them, or is described in their place."""
    asked = talking.named_listener(case) if case.named_in(talking.addressee(case)) else None
    return {
        "topic": asked,
        "chat": asked,
        "look": case.named_in(case.words) if len(case.people) > 1 else None,
    }


def _leaves(case: Case, entry: Entry) -> bool:
    """Nobody is carried off to another scene for mentioning it."""
    journey = case.voice["travel"] + sum(case.deed.chances[kind] for kind in ("go", "drive", "run", "seek"))
    sets_off = (journey > 0.2 or going.travels(case)) and not going.only_mentions(case)
    return sets_off or likeness.closest(case.words, entry.phrases) > 0.5


def _within_reach(case: Case, entry: Entry) -> bool:
    obstacle = case.scene.obstacles[entry.key]
    no_attack = obstacle.fight and sum(case.deed.chances[kind] for kind in ATTACKS) < 0.25
    # No card comes between the line and these, and they are too much to bring about on a guess.
    if no_attack or (obstacle.success.end and not obstacle.using and evidence.spoken(entry) < 0.5):
        return likeness.closest(case.words, entry.phrases) > (0.85 if no_attack else 0.7)
    if obstacle.using and _plainly_trivial(case):
        return likeness.closest(case.words, entry.phrases) > 0.6
    if f"{entry.key}.tried" in case.state.story.marks:
        return likeness.closest(case.words, entry.phrases) > 0.65
    if not obstacle.against and evidence.spoken(entry) < 0.25:
        wonders = obstacle.using and _WONDERS.fullmatch(case.text)
        if wonders or talking.only_speaks(case):
            return False
    return not _oversteps(case, entry)


def _oversteps(case: Case, entry: Entry) -> bool:
    """Looking or listening must never bring on a deed that does more than that."""
    if not (sense := _sense(case.words)):
        return False
    obstacle, state = case.scene.obstacles[entry.key], case.state
    if not obstacle.using and not obstacle.fight:
        return False
    # A first look is only a look. Looking again may be the search that the mission has ready.
    thing = things.detail(case) if things.only_looks(case) else None
    unseen = thing and f"{state.story.where[case.actor]}.{thing}" not in state.story.marks
    return bool(unseen) or all(_sense(phrase) != sense for phrase in entry.phrases)


def _sense(words: str) -> str | None:
    found = _SENSES.match(words)
    return found.lastgroup if found and " and " not in words else None
