"""Scripted play that brings out each rule of the source pages."""

from rules import engine
from rules.games.rads.tables import TALENTS
from tests.play import bare_mission
from tests.rules.rads.cell import rad, sit
from tests.rules.tours import cited

SCRIPT = """
/call quick; /dice 1 1 1 1; /roll; /reroll; /attempt roof; /dice 1 1 1 1; /roll; /reroll
/dice 4 4; /test careful; /experience; /dice 9 9 9 9; /test careful 9 Bo; /dice 9 9 9 9; /test careful lead
/dice 1 1; /test careful cover; /accept; /person Hale wary; /attempt bluff; /dice 9 9; /roll
/rewind I filled the tank; /dice 9 9 1; /heal Ivy; /talent typo; /talent triage; /talent triage
/power conceal on=Ivy; /dismiss; /energy 1; /power conceal; /lose 5; /lose 1; /dice 9 9 1 1; /revive Ada as=Bo
/next; /fight guard; /dice 1 1 1 8; /stance balanced; /tactic quicken; /surrender; /energy -5; /lose 1
"""


def produced():
    s = sit(rad(), rad("Bo"))
    rules = cited(s, SCRIPT.strip().replace("\n", "; ").split("; "))
    events = engine.next_mission(s.state, bare_mission("rads"))[1]
    for name, talent in TALENTS.items():
        fits = {"x": {"action": "X", "using": "quick", "options": {"talents": [name]}}}
        events += sit(rad(day_job=talent.job), obstacles=fits).send(f"/talent {name}")
    return rules | {event.rule for event in events}
