from fractions import Fraction
from itertools import product

import pytest

from rules import games
from rules.errors import Refusal
from rules.games.chrome import odds
from tests.rules.chrome.squad import alone, convictions, pair, panics


@pytest.mark.parametrize(
    ("line", "roll", "passed", "after", "checked"),
    [
        ("/check speed", 39, True, [10, 10], []),
        ("/check speed", 40, False, [9, 10], []),
        ("/check speed", 44, False, [8, 10], []),
        ("/check speed", 33, True, [12, 10], []),
        ("/check speed", 0, True, [12, 10], []),
        ("/save fear", 39, True, [10, 10], []),
        ("/save fear", 40, False, [9, 10], []),
        ("/save fear", 99, False, [7, 10], ["Vex"]),
        ("/save fear", 11, True, [12, 10], []),
        ("/save body", 43, True, [11, 10], []),
        ("/save body", 44, True, [12, 10], []),
        ("/save body", 45, False, [9, 9], []),
        ("/save body", 55, False, [7, 7], ["Vex", "Jax"]),
        ("/save sanity as=Jax", 55, False, [7, 7], ["Jax", "Vex"]),
        ("/save fear horror", 50, False, [7, 10], ["Vex"]),
        ("/save fear horror", 55, False, [5, 10], ["Vex"]),
        ("/save body horror", 50, False, [7, 9], ["Vex"]),
    ],
)
def test_each_result_settles_in_one_line(line, roll, passed, after, checked):
    sitting = pair(conviction=10)
    sitting.send(f"/dice {roll} 1 1", line)
    assert (sitting.rolls[0].dice, sitting.rolls[0].total, sitting.rolls[0].success) == (
        (roll,),
        roll,
        passed,
    )
    assert convictions(sitting) == after
    assert panics(sitting) == checked
    assert sitting.choices == []
    assert sitting.sheet().health == 10


@pytest.mark.parametrize(
    ("background", "prime"),
    [("corp", "sanity"), ("cult", "fear"), ("military", "reflex"), ("street", "body")],
)
def test_only_the_backgrounds_save_is_prime(background, prime):
    for save in ("sanity", "fear", "body", "reflex"):
        sitting = alone(background=background, conviction=10)
        sitting.send("/dice 10", f"/save {save}")
        assert convictions(sitting) == [11 if save == prime else 10]


def test_a_prime_failure_reaches_squadmates_elsewhere_but_not_the_dead():
    sitting = pair()
    sitting.send("/go roof alone", "/dice 50", "/save body")
    assert convictions(sitting) == [19, 19]
    sitting.send("/dice 99 1", "/damage 20 as=Jax")
    before = sitting.sheet("Jax")
    sitting.send("/dice 50", "/save body")
    assert before.dead and sitting.sheet("Jax") == before


def test_conviction_stays_between_zero_and_the_maximum():
    sitting = alone(conviction=19)
    sitting.send("/dice 11 55", "/check speed")
    assert convictions(sitting) == [20]
    sitting.send("/stress 19", "/check speed")
    assert convictions(sitting) == [0]


@pytest.mark.parametrize(
    ("flags", "dice", "kept"),
    [
        ("advantage", (5, 33), 33),
        ("advantage", (44, 98), 98),
        ("disadvantage", (44, 98), 44),
        ("disadvantage", (11, 39), 39),
        ("advantage disadvantage", (70,), 70),
    ],
)
def test_advantage_keeps_the_better_result_not_the_lower_number(flags, dice, kept):
    sitting = alone()
    sitting.send(f"/dice {' '.join(map(str, dice))}", f"/check speed {flags}")
    assert (sitting.rolls[0].dice, sitting.rolls[0].total) == (dice, kept)


@pytest.mark.parametrize("score", [1, 11, 12, 45, 80])
def test_odds_agree_with_brute_force(score):
    def rank(roll):
        doubles = roll // 10 == roll % 10
        return 2 + doubles if roll < score else 1 - doubles

    for edge, choose in ((1, max), (0, lambda first, _: first), (-1, min)):
        ranks = [choose(rank(a), rank(b)) for a, b in product(range(100), repeat=2)]
        for grade in odds.Grade:
            assert odds.at_least(grade, score, edge) == Fraction(sum(r >= grade for r in ranks), 10_000)


@pytest.mark.parametrize(
    ("difficulty", "chance"),
    [("trivial", 0.64), ("easy", 0.64), ("standard", 0.4), ("hard", 0.16), ("desperate", 0.16)],
)
def test_difficulty_changes_the_odds_and_never_the_target(difficulty, chance):
    sitting = alone()
    sitting.send(f"/call speed {difficulty}", sender="gr")
    card = sitting.game.card(sitting.state)
    assert (card.target, card.odds) == (40, chance)


def test_a_check_can_be_withdrawn_and_a_save_cannot():
    sitting = pair()
    sitting.send("/call speed", "/withdraw", "/call fear")
    assert sitting.choices == ["/roll"]
    for line in ("/withdraw", "/assist Jax", "/handoff Jax", "/allow"):
        with pytest.raises(Refusal):
            sitting.send(line, sender="gr" if line == "/allow" else "human")


@pytest.mark.parametrize(
    ("call", "health"),
    [("reflex", 9), ("reflex risk=serious", 7), ("body risk=serious", 6), ("fear risk=serious", 10)],
)
def test_a_failed_save_lets_through_what_suits_it(call, health):
    sitting = alone()
    sitting.send(f"/call {call}", "/dice 90", "/roll")
    assert sitting.sheet().health == health


def test_a_helper_gives_advantage_and_shares_the_failure():
    sitting = pair()
    sitting.send("/call strength", "/assist Jax", "/dice 90 80", "/roll")
    assert sitting.rolls[0].dice == (90, 80)
    assert convictions(sitting) == [19, 19]


def test_a_handoff_uses_the_new_operators_score():
    sitting = pair()
    sitting.send("/set strength 60 as=Jax", "/call strength")
    assert "/handoff Jax" in sitting.choices
    sitting.send("/handoff Jax", "/dice 50", "/roll")
    assert (sitting.rolls[0].actor, sitting.rolls[0].success) == ("Jax", True)


def test_an_overrule_to_a_save_brings_its_score():
    sitting = alone()
    sitting.send("/call speed", "/overrule body")
    assert (sitting.state.call.target, sitting.state.call.forced) == (45, True)


def test_a_critical_body_save_gives_inhuman_strength_for_the_scene():
    sitting = alone()
    sitting.send("/call body", "/dice 22", "/roll", "/dice 90 10", "/check strength")
    assert sitting.rolls[0].dice == (90, 10)
    sitting.send("/next", "/check strength")
    assert len(sitting.rolls[0].dice) == 1


def test_control_may_grant_one_benefit_and_only_after_a_critical():
    sitting = alone(health=5)
    sitting.send("/dice 11", "/check speed")
    assert sitting.sheet().conditions == ()
    sitting.send("/grant mend", sender="gr")
    assert sitting.sheet().health == 7
    with pytest.raises(Refusal, match="once"):
        sitting.send("/grant mend", sender="gr")
    with pytest.raises(Refusal, match="before the next roll"):
        sitting.send("/dice 11 10", "/check speed", "/check speed", "/grant mend")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What are the odds of passing a Speed Check at 40 with Advantage?", "64%"),
        ("What's my chance to fail a Fear Save of 35?", "65%"),
        ("Chance of a critical success with Combat 45?", "5%"),
        ("How likely am I to panic at 12 Conviction?", "Panic 45%"),
        ("I rolled 44 against a Body of 45, do I pass?", "critical success"),
        ("If I roll a 40 and my Speed is 40, what happens?", "is a failure"),
        ("How much Massive damage do I take wearing Kevlar and a lined coat?", "take 1"),
        ("What are the odds of passing 2 checks?", None),
        ("What are the odds of passing a Speed Check at 40 twice?", None),
        ("What happens on a Panic roll of 12?", None),
        ("How does Soak work?", None),
    ],
)
def test_calculate_answers_only_what_it_wholly_understands(question, answer):
    worked = games.load("chrome").calculate(question)
    assert worked is None if answer is None else answer in worked[0]
