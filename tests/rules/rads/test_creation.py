import pytest

from knowledge import characters
from knowledge.files import FileError
from rules import games
from rules.dice import Dice
from tests.rules.rads.cell import rad

GAME = games.load("rads")


def test_random_creation_follows_the_tables_and_rerolls_repeats():
    sheet = GAME.make_sheet({"name": "George"}, Dice(1, entered=(5, 6, 3, 4, 6, 1, 2, 10, 10, 6)))
    assert sheet.approaches == {"careful": "2d10", "forceful": "2d8", "quick": "2d6"}
    assert (sheet.day_job, sheet.gift, sheet.speciality) == ("medic", "warding", "tough")
    assert (sheet.moves, sheet.energy, sheet.movement, sheet.items) == (
        ("protect", "slow"),
        24,
        6,
        ("radknife",),
    )


def test_a_file_as_people_type_it():
    text = "Name: Ada\nApproaches: {Careful: 2D10, QUICK: 2d8}\nDay Job: Tradesman\n"
    text += "Specialty: Speedy\nTactical moves: Aid, Slow"
    (sheet,) = characters.make_sheets("rads", characters.parse(text, "a.yaml"), 1)
    assert (sheet.approaches["forceful"], sheet.day_job, sheet.movement, sheet.moves) == (
        "2d6",
        "manual-labourer",
        8,
        ("aid", "slow"),
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"approaches": {"careful": "2d10", "quick": "2d10"}}, "one each"),
        ({"approaches": {"careful": "2d12"}}, "one each"),
        ({"day_job": "wizard"}, "day_job"),
        ({"moves": ["aid", "aid"]}, "two different"),
        ({"energy": 99}, "energy"),
    ],
)
def test_an_illegal_sheet_names_its_cause(fields, cause):
    with pytest.raises(FileError, match=cause):
        characters.make_sheets("rads", [rad(**fields)], 1)


@pytest.mark.parametrize(
    "answers", [{}, {"best": "quick", "worst": "quick", "moves": ["aid", "aid", "x"], "gift": 3}]
)
def test_the_builder_cannot_make_an_illegal_sheet(answers):
    sheet = GAME.make_sheet(GAME.character_file(answers), Dice(1))
    assert sorted(sheet.approaches.values()) == ["2d10", "2d6", "2d8"]
    assert len(set(sheet.moves)) == 2


def test_demons_differ_and_stats_override():
    assert list(GAME.stock) == ["civilian", "guard", "agent", "rogue", "demon"]
    blocks = [GAME.stat_block({"stock": "demon"}, f"Demon {n}") for n in range(20)]
    assert len({(b.meters, b.scores, b.rows) for b in blocks}) >= 18
    assert GAME.stat_block({"stock": "demon", "energy": 18}).meters[0].high == 18
    assert ("Weapon", "gun, +2") in GAME.stat_block({"weapon": "Gun"}).rows
