"""What comes of a roll that nothing is prepared for. `kind` is the kind of deed that it is rolled as."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from agent.referee import examples, likeness, wording
from agent.referee.deeds import SOCIAL
from prompts.render import data

if TYPE_CHECKING:
    from agent.referee.case import Case

_WORDS = "referee/stakes.yaml"
_THEFT = wording.pattern(
    r"^(?:take|pick up) |\b(?:steal|swipe|pinch|nick|filch|snatch)|\binto my (?:pocket|jacket|coat|bag)"
)
_STEALING = wording.pattern(
    r"""\b(?:steal|swipe|lift|pinch|nick|palm|pocket|snatch|filch|take|pick up|grab|slip|slide|ease|go for)s?
    \s(?=(?:the|an?|his|her|their|\w+'s) )"""
)
_TO_LEARN = wording.pattern(r"\b(?:to|and|can|could) (?:see|hear|find out|check|learn|figure out|look for)\b")


def of_failure(case: Case, kind: str) -> str:
    return _one_of(case, examples.kinds()[kind].stakes if _sure(case, kind) else data(_WORDS)["vague stakes"])


def of_success(case: Case, kind: str) -> str:
    """Only where a narrator would have to make it up: a find, or another's mind."""
    told, person = data(_WORDS), case.people.get(case.opponent or "")
    if prize(case):
        kind = "prize"
    elif not (sum(case.deed.chances[k] for k in SOCIAL) > 0.7 if kind in SOCIAL else _sure(case, kind)):
        kind = ""
    if kind == "hack" and case.deed.chances[kind] < 0.8:
        kind = ""
    if person and kind == "read":
        lying = any(topic.lie and topic.is_open(case.state.story.marks) for topic in person.topics.values())
        return str(told["lying" if lying else "honest"]).format(person.name)
    if kind not in (*SOCIAL, "prize", "steal") and (
        kind in ("search", "study") or _TO_LEARN.search(case.words)
    ):
        if seen := likeness.mentioned(case.words, case.scene.details):
            return f"{case.scene.details[seen]} {told['no more']}"
        kind, person = "search", None
    return _one_of(case, told["people" if person else "things"].get(kind, [""])).format(
        person and person.name
    )


def prize(case: Case) -> str:
    """What a theft would carry off."""
    stealing = case.deed.chances["steal"] > 0.3 or _THEFT.search(case.words)
    thing = re.sub(r"^.*'s ", "", wording.named_after(_STEALING, case.words) if stealing else "")
    if not thing or thing.startswith("pocket"):
        return ""
    # “Take the stairs” and “take a breath” carry nothing off, but what is plainly stolen is portable.
    fixed = () if case.deed.chances["steal"] > 0.5 else ("fixture", "habit")
    return "" if examples.sorter("nouns").label(thing) in ("person", "place", *fixed) else thing


def _sure(case: Case, kind: str) -> bool:
    """A guess at the kind of deed would promise a fall to someone who is picking a lock."""
    return case.deed.chances[kind] > 0.4 * case.deed.roll_chance


def _one_of(case: Case, lines: Sequence[str]) -> str:
    return lines[case.state.draws // 2 % len(lines)]
