from itertools import product

import pytest

from knowledge import characters
from knowledge.files import FileError
from rules import games
from tests.rules.chrome.squad import operator

GAME = games.load("chrome")


def made(file, seed=1):
    return GAME.summary(characters.make_sheets("chrome", [file], seed)[0])


def test_given_scores_are_final_in_any_capitals():
    sheet = made({"name": "Vex", "background": "Street", "loadout": "HEAVY", "stats": {"Strength": 30}})
    assert (sheet["stats"]["strength"], sheet["prime_save"], sheet["conviction"]) == (30, "body", 20)
    assert (sheet["saves"]["body"], sheet["soak"], sheet["weapon"]["damage"]) == (50, 2, 4)


def test_what_is_left_out_comes_from_the_seed():
    sheets = [made({"name": "Vex"}, seed) for seed in range(30)]
    assert sheets[3] == made({"name": "Vex"}, 3)
    assert len({sheet["background"] for sheet in sheets}) == 4
    assert all(6 <= sheet["stats"]["strength"] <= 60 for sheet in sheets)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"stats": {"speed": 81}}, "stats.speed should be less than or equal to 80"),
        ({"stats": {"charm": 30}}, "“charm” is not one of strength"),
        ({"stats": {"speed": 30, "Speed": 40}}, "twice"),
        ({"saves": {"fear": True}}, "should be a number"),
        ({"background": "pirate"}, "background should be 'corp'"),
    ],
)
def test_an_illegal_sheet_names_its_fault(fields, cause):
    with pytest.raises(FileError, match=cause):
        made(operator(**fields))


def test_the_builder_cannot_make_an_illegal_sheet():
    for loadout, dice, roll in product(
        ["heavy", "tech", "slick", "dark", "?"], ["own", "seed"], [6, 60, 99, "x"]
    ):
        answers = {"name": " ", "loadout": loadout, "dice": dice} | dict.fromkeys(GAME.methods, roll)
        assert all(6 <= score <= 80 for score in made(GAME.character_file(answers))["stats"].values())
