"""What every game words in the same way."""

import pytest

from rules.base import percent
from rules.errors import Refusal
from tests.play import Sitting, bare_mission


def test_odds_are_never_rounded_to_a_certainty():
    assert [percent(odds) for odds in (0, 0.004, 0.8236, 0.996, 1)] == ["0%", "<1%", "82%", ">99%", "100%"]


def test_a_near_miss_of_a_command_names_it():
    with pytest.raises(Refusal, match="did you mean /surveil"):
        Sitting("action").send("/surveillance")


@pytest.mark.parametrize(
    ("game", "using", "target", "lines"),
    [
        ("rads", "careful", 9, ["/dice 1 1 1 1", "/roll", "/reroll"]),
        ("action", "know", 20, ["/dice 6 6 1 2", "/roll", "/accept"]),
        ("modes", "combat", 4, ["/dice 0 0 0 0", "/roll", "/accept"]),
        ("modes", "combat", 5, ["/dice 0 0 0 0", "/roll", "/cost"]),
    ],
)
def test_lost_time_is_shown_after_what_came_of_the_roll(game, using, target, lines):
    told = {"text": "So it goes."}
    task = {"action": "Try", "using": using, "target": target, "success": told, "failure": told}
    scenes = {"here": {"title": "Here", "obstacles": {"task": task}}}
    mission = bare_mission(game, scenes=scenes, clocks={"dawn": {"name": "Dawn", "size": 6}})
    events = Sitting(game, mission=mission).send("/attempt task", *lines)
    assert [event.kind for event in events if event.kind in ("story", "clock")] == ["story", "clock"]
