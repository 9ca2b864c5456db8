"""A small mission of the tests' own, so that the shipped ones can be rewritten freely."""

from agent import referee
from agent.models.types import Usage
from rules.story.mission import Mission
from tests.play import Sitting

MISSION = {
    "game": "rads",
    "title": "The Yard",
    "truth": "The harbourmaster sank the ferry.",
    "people": {
        "hale": {
            "name": "Marta Hale",
            "role": "night guard",
            "cover": "She has worked here for years.",
            "topics": {
                "hale-shift": {
                    "ask": "Ask Hale about the night shift",
                    "phrases": ["who was working last night?", "were you on duty?"],
                    "says": "Only me.",
                },
                "hale-boat": {
                    "ask": "Ask Hale about the ferry",
                    "phrases": ["what happened to the boat?", "why did the ferry sink?"],
                    "says": "It went down in a flat calm.",
                },
            },
        },
        "orr": {"name": "Silas Orr", "role": "harbourmaster"},
    },
    "scenes": {
        "yard": {
            "title": "The Boatyard",
            "text": "A shed with a padlocked door stands by a crane. A guard watches you.",
            "details": {"door": "Oak, and padlocked.", "crane": "Rusted solid."},
            "items": ["boathook"],
            "people": ["hale"],
            "obstacles": {
                "shed": {
                    "action": "Pick the padlock on the shed",
                    "phrases": ["I pick the lock", "open the shed door", "break into the shed"],
                    "using": "careful",
                },
                "wave": {
                    "action": "Dodge the falling hook",
                    "using": "quick",
                    "sudden": True,
                    "needs": ["shed"],
                },
            },
            "exits": [
                {"to": "office", "action": "Walk up to the harbour office", "phrases": ["go to the office"]},
                {"to": "wreck", "action": "Row out to the wreck", "needs": ["hale-boat"]},
            ],
        },
        "office": {"title": "The Harbour Office", "people": ["orr"]},
        "wreck": {"title": "The Wreck"},
    },
}


def yard(*lines):
    party = {"name": "Ada", "items": ["torch"]}, {"name": "Bo"}
    sitting = Sitting("rads", *party, mission=Mission.model_validate(MISSION))
    sitting.send(*lines)
    return sitting


def rule(sitting, text, model=None, **hearing):
    return referee.decide(referee.Hearing(sitting.state, text, **hearing), model, Usage())


def play(sitting, text):
    commands = rule(sitting, text)
    sitting.send(*commands, sender="gr")
    return commands
