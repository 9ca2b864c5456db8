"""Scripted play that brings out each of the game's rules."""

from contextlib import suppress

from rules import engine
from rules.errors import Refusal
from tests.play import Sitting
from tests.rules.tours import cited

IDA = {"name": "Ida", "modes": ["action", "science", "intrigue"]}
BEN = {"name": "Ben", "modes": ["banter", "intrigue", "action"]}
BLANK, WORST, BEST = "/dice 0 0 0 0", "/dice -1 -1 -1 -1", "/dice 1 1 1 1"

SCRIPTS = [
    ["/improve combat", "/improve notice", "/improve rapport", "/improve science", "/improve robotics specialized",
     "/improve physics specialized", "/improve geology specialized", "/overcome juggling", "/defend physics",
     "/defend burglary"],
    [BEST, "/overcome athletics 2", BLANK, "/advantage notice 2 Loose Cable", "/aspect Fog", "/compel", "/refuse",
     "/declare I know the cook", "/set fate 0", "/declare And the butler"],
    ["/call athletics hard serious goal=jump", "/stunt", "/teamwork", WORST, "/roll", "/invoke", "/cost", "/treat",
     BEST, "/roll", "/next", "/next"],
    ["/fight agent", BLANK, BLANK, "/guard", "/concede as=Ben", "/concede"],
    ["/fight monster", BLANK, BLANK, "/attack", BEST, WORST, "/accept", "/accept", "/absorb out", BEST, "/flee"],
    ["/fight goon", BLANK, BLANK, "/attack"],
    ["/call athletics hard minor goal=jump", WORST, "/roll", "/accept"],
    ["/fight goon", BEST, "/flee"],
]  # fmt: skip


def produced():
    rules = set()
    for script in SCRIPTS:
        sitting = Sitting("modes", IDA, BEN)
        rules |= cited(sitting, script)
        with suppress(Refusal):
            rules |= {event.rule for event in engine.next_mission(sitting.state, sitting.state.mission)[1]}
    return rules
