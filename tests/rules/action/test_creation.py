import random

import pytest

from knowledge import characters
from knowledge.files import FileError
from rules import games
from tests.rules.action.stage import ROOK

GAME = games.load("action")


def summary(file):
    return GAME.summary(characters.make_sheets("action", [file], 1)[0])


def test_what_follows_from_a_sheet():
    sheet = summary(ROOK | {"items": ["Kevlar Vest", "boot knife", "old revolver"]})
    wanted = {"hidden": False, "hits": 6, "fortune": 7, "toughness": 8, "spent": 17}
    assert {key: sheet[key] for key in wanted} == wanted
    assert (sheet["damage"], sheet["skills"]["know"]) == ({"melee": 8, "shoot": 10}, 8)


def test_capitals_do_not_matter():
    typed = {"name": "A", "attributes": {"Body": 7}, "skills": {"RECON": 12}, "schticks": "Scout, Observant"}
    clean = {
        "name": "A",
        "attributes": {"body": 7},
        "skills": {"recon": 12},
        "schticks": ["scout", "observant"],
    }
    assert summary(typed) == summary(clean)


@pytest.mark.parametrize(("points", "cap"), [(30, 11), (60, 13), (90, 15), (120, 17), (240, 25)])
def test_skill_caps(points, cap):
    assert summary({"name": "A", "points": points, "skills": {"recon": cap}})["skills"]["recon"] == cap
    with pytest.raises(FileError, match=f"from 8 to {cap}"):
        summary({"name": "A", "points": points, "skills": {"recon": cap + 1}})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"attributes": {"body": 11}}, "Body is 11"),
        ({"skills": {"recon": 7}}, "Recon is 7"),
        ({"skills": {"stealth": 9}}, "stealth"),
        ({"skills": {"recon": 9, "Recon": 10}}, "twice"),
        ({"schticks": ["flight"]}, "flight"),
        ({"points": 30, "attributes": {"body": 10, "mind": 10}}, "costs 32"),
    ],
)
def test_illegal_sheets(fields, cause):
    with pytest.raises(FileError, match=cause):
        summary({"name": "A"} | fields)


def test_ready_made_heroes_spend_all_their_points():
    assert [(s["spent"], s["points"]) for s in map(summary, characters.ready_made("action"))] == [
        (60, 60)
    ] * 4


def test_the_builder_cannot_make_an_illegal_sheet():
    rng = random.Random(1)
    for _ in range(200):
        answers = {
            step.key: rng.choice([rng.randint(-3, 30), 30, "x", ["scout", "pistol"]])
            for step in GAME.steps({})
        }
        sheet = summary(GAME.character_file(answers))
        assert sheet["spent"] <= sheet["points"]
