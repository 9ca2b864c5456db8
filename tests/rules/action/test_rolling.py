from fractions import Fraction
from itertools import product

import pytest

from rules import games
from rules.dice import Dice
from rules.errors import Refusal
from rules.games.action.rolling import Throw, chance
from tests.rules.action.stage import EVEN, LOSE, ROOK, WIN, mate, person, stage


@pytest.mark.parametrize(
    ("faces", "flags", "total"),
    [
        ("4 2", "", 15),
        ("2 4", "", 11),
        ("6 2 3", "", 20),
        ("2 6 3", "", 6),
        ("6 1 6 6 2", "", 32),
        ("6 6 6 1 4", "", 16),
        ("2 4", "confident", 15),
        ("2 6 3", "confident", 20),
        ("6 6 1 5", "confident", 9),
        ("4 2", "stymied", 11),
        ("6 6 5 1", "stymied", 17),
        ("2 4", "confident stymied", 11),
    ],
)
def test_entered_dice(faces, flags, total):
    sitting = stage()
    sitting.send(f"/dice {faces}", f"/check recon 12 {flags}")
    (roll,) = sitting.rolls
    assert (roll.dice, roll.total, roll.success) == (tuple(map(int, faces.split())), total, total >= 12)


@pytest.mark.parametrize("manner", ["standard", "confident", "stymied"])
def test_odds_match_every_way_the_dice_can_fall(manner):
    chains = [(*[6] * sixes, last) for sixes in range(12) for last in range(1, 6)]
    falls = []
    for one, two in product(chains, repeat=2):
        faces = (one[0], two[0], *one[1:], *two[1:])
        falls.append(
            (Throw(name="", rating=0, manner=manner).rolled(Dice(0, 0, faces)).total, 6.0 ** -len(faces))
        )
    for need in range(-20, 21):
        assert chance(need, manner) == pytest.approx(sum(p for total, p in falls if total >= need), abs=1e-8)


def test_known_odds():
    assert chance(0) == Fraction(4, 7)
    assert chance(0) - chance(1) == Fraction(1, 7)


def test_an_opposed_check_is_against_a_rating_and_a_tie_succeeds():
    sitting = stage(ward=person(recon=13))
    sitting.send(EVEN, "/check recon ward")
    assert [(roll.total, roll.target, roll.success) for roll in sitting.rolls] == [(13, 13, True)]


def test_fortune_rerolls_confident_until_it_runs_out_and_the_last_roll_stands():
    sitting = stage()
    sitting.send("/set fortune 2", "/dice 3 1", "/check recon 18")
    assert sitting.choices == ["/reroll", "/accept"]
    with pytest.raises(Refusal, match="still open"):
        sitting.send("/sneak 5")
    sitting.send(LOSE, "/reroll")
    assert sitting.rolls[0].total == 17
    sitting.send(EVEN, "/reroll")
    assert (sitting.rolls[0].total, sitting.sheet().fortune, sitting.choices) == (13, 0, [])


def test_fortune_rerolls_a_stymied_roll_as_standard():
    sitting = stage()
    sitting.send(WIN, "/check recon 12 stymied", "/dice 1 3", "/reroll")
    assert sitting.rolls[0].total == 11


def test_boxcars_bring_a_windfall_or_a_fumble():
    sitting = stage()
    sitting.send("/set fortune 0", "/dice 6 6 1 5", "/call recon goal=pilfer", "/roll")
    assert sitting.state.story.clocks == {"alarm": 1}
    sitting.send("/dice 6 6 5 1", "/check recon 12")
    assert sitting.sheet().fortune == 1


def test_a_teammate_can_take_a_call():
    sitting = stage(ROOK, mate("Ada", skills={"ride": 14}))
    sitting.send("/call ride")
    assert "/hand-over Ada" in sitting.choices
    sitting.send("/hand-over ada", EVEN, "/roll")
    assert (sitting.rolls[0].actor, sitting.rolls[0].total) == ("Ada", 14)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What are my odds with Recon 12 against 12?", "57.1%"),
        ("chance to beat difficulty 15 with shoot 12 and advantage", "57.1%"),
        ("Odds for a Confident roll, skill 10 vs 10?", "98.8%"),
        ("What is the penalty for sneaking in a group of four?", "−4"),
        ("What are the odds for a group of 3 with Recon 12 against 12?", None),
        ("What are my odds with Recon 12 against 12 when hiding?", None),
        ("What is the sneak penalty for three of us if one is a Scout?", None),
        ("How does Sneak work?", None),
    ],
)
def test_calculate(question, answer):
    found = games.load("action").calculate(question)
    assert found is None if answer is None else answer in found[0]
