"""Scripted play that brings out every rule that the manual says is met in play."""

from tests.rules.action.stage import ARMED, mate, person, stage
from tests.rules.tours import cited

# Each tour is a cast, and lines separated by semicolons.
TOURS = [
    (
        {"ward": person(), "rex": person("dog")},
        "/sneak none; /dice 1 5; /sneak; /dice 6 6 1 5; /reroll; /dice 5 1 1 5; /accept; /dice 5 1; /sneak barrier;"
        "/dice 5 1; /sneak 10 hide; /dice 5 1; /check know 5; /dice 5 1; /suppress 5",
    ),
    (
        {"ward": person(distance=1)},
        "/dice 5 1 5 1; /group-sneak 10; /break-cover flank as=Ada; /sweep ward; /dice 6 1 5; /defend; /defend;"
        "/dice 5 1; /check charm ward",
    ),
    (
        {"ward": person(chief=True)},
        "/dice 5 1; /shadow ward far; /dice 5 1; /shadow ward as=Ada; /close-in as=Ada; /trap 10; /dice 5 1; /scan;"
        "/trap 8 careful; /dice 5 1; /examine; /dice 6 1 5; /surveil ward; /dice 6 6 1 5; /surveil 12; /accept",
    ),
    (
        {"ward": person("commando")},
        "/dice 5 1; /sneak 10; /dice 6 1 1 5 1; /waylay; /dice 5 1; /stunt maneuver",
    ),
    ({"ward": person("commando")}, "/dice 5 1 5 1; /group-sneak 10; /dice 1 1 6 5 1; /fight ward"),
]


def produced():
    rules = set()
    for people, lines in TOURS:
        rules |= cited(stage(ARMED, mate("Ada"), **people), lines.split(";"))
    return rules
