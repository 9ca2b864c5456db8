"""A small cell and a small mission for the RADS tests."""

import pytest

from rules.errors import Refusal
from tests.play import Sitting, bare_mission

PEOPLE = {
    "hale": {
        "name": "Hale",
        "stats": {"stock": "guard"},
        "topics": {
            "alibi": {"ask": "Ask about last night", "says": "I was home.", "lie": True},
            "rounds": {"ask": "Ask about his rounds", "says": "Every hour."},
        },
    },
    "ivy": {"name": "Ivy", "stats": {"hurt": 3}},
    "lurker": {"name": "Lurker", "hidden": True},
    "kane": {"name": "Kane", "stats": {"stock": "agent"}, "needs": ["door"]},
}
OBSTACLES = {
    "desk": {"action": "Search the desk", "using": "careful", "success": {"clues": ["note"]}},
    "door": {"action": "Open the door", "using": "forceful", "options": {"jobs": ["Tradesman"]}},
    "roof": {"action": "Cross the roof", "using": "careful", "risk": "minor"},
    "yard": {"action": "Cross the yard", "using": "careful", "risk": "minor", "options": {"group": True}},
    "bluff": {"action": "Bluff Hale", "using": "careful", "against": "hale", "options": {"cover": True}},
}


def rad(name="Ada", **fields):
    return {
        "name": name,
        "approaches": {"careful": "2d10", "quick": "2d8", "forceful": "2d6"},
        "day_job": "medic",
        "gift": "illusion",
        "speciality": "unconventional",
        "moves": ["aid", "quicken"],
    } | fields


def sit(*files, obstacles=None, people=None, seed=1):
    """The characters in an office with Hale, a hurt Ivy and someone unseen."""
    people = PEOPLE | (people or {})
    scenes = bare_mission("rads").model_dump()["scenes"]
    scenes["scene1"] |= {
        "title": "Office",
        "people": list(people),
        "items": ["keys"],
        "obstacles": OBSTACLES | (obstacles or {}),
    }
    story = {"clues": {"note": {"text": "A note."}}, "clocks": {"dawn": {"name": "Dawn"}}}
    return Sitting(
        "rads",
        *(files or [rad()]),
        mission=bare_mission("rads", scenes=scenes, people=people, **story),
        seed=seed,
    )


def refused(sitting, line):
    """The rule that refuses the line."""
    with pytest.raises(Refusal) as refusal:
        sitting.send(line)
    return refusal.value.rule


def said(sitting):
    return " ".join(event.text for event in sitting.events)


def energies(sitting):
    return [sheet.energy for sheet in sitting.state.sheets.values()]
