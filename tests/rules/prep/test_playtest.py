import json

import pytest

from knowledge import characters, missions
from rules.errors import GameRunnerError
from rules.prep.playtest import playtest
from tests.rules.prep.sample import SOUND, planted
from ui.cli.main import main

BLOWS = ", ".join(["/damage 99"] * 12)


def report(text, runs=200, **options):
    sheets = characters.make_sheets("chrome", characters.default_party("chrome"), 0)
    return playtest(missions.parse(text, "m.yaml"), sheets, runs=runs, **options)


def test_the_chance_of_an_ending_is_that_of_its_roll():
    tally = report(planted("using: strength", "using: strength\n        target: 70"), runs=1000).styles[
        "cautious"
    ]
    assert tally.endings["home"] == pytest.approx(0.7, abs=0.06)
    assert tally.endings["home"] == tally.obstacles["carry-her"]
    assert sum(tally.endings.values()) == pytest.approx(1)


def test_a_seed_fixes_the_report():
    assert report(SOUND, seed=3) == report(SOUND, seed=3) != report(SOUND, seed=4)


def test_cautious_play_learns_more():
    styles = report(SOUND).styles
    assert styles["cautious"].conclusions["inside"] > styles["reckless"].conclusions["inside"]


def test_it_finds_a_trap_that_a_check_cannot():
    found = report(planted("action: Go down}", "action: Go down, unless: [frost]}"))
    assert 0 < sum(found.styles["cautious"].stuck.values()) < 1
    assert any("stuck" in finding for finding in found.findings)


def test_a_deadly_mission_is_reported():
    deadly = planted("clues: [log]}", f"clues: [log], commands: [{BLOWS}]}}")
    assert any("dies" in finding for finding in report(deadly).findings)


@pytest.mark.parametrize("runs", [0, -1, 10**9])
def test_runs_are_bounded(runs):
    with pytest.raises(GameRunnerError, match="1 to"):
        report(SOUND, runs=runs)


@pytest.mark.parametrize("name", missions.shipped())
def test_shipped_missions_always_end(name, capsys):
    assert main(["playtest", name, "--runs", "60", "--json"]) == 0
    for tally in json.loads(capsys.readouterr().out)["styles"].values():
        assert tally["stuck"] == {}
        assert sum(tally["endings"].values()) == pytest.approx(1, abs=0.01)
