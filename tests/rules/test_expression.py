from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Dice
from rules.expression import BadExpression, chance, parse, roll


def rolled(text, *faces):
    dice = Dice(0, entered=faces)
    result = roll(parse(text), dice)
    assert (dice.entered, dice.draws, result.dice) == ((), 0, faces)
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6+1", (3, 4), 8),
        ("1d4 - 1", (1,), 0),
        ("1D4 − 1", (4,), 3),
        ("4d6kh", (2, 5, 1, 3), 5),
        ("4d6kh3", (2, 5, 1, 3), 10),
        ("4d6dl", (2, 5, 1, 3), 10),
        ("2d20kl", (17, 4), 4),
        ("3d6dh2", (2, 5, 3), 2),
        ("d%", (100,), 100),
        ("4dF+2", (-1, 0, 1, 1), 3),
        ("2d6!", (6, 6, 2, 3), 17),
        ("d6! - d6!", (2, 6, 1), -5),
        ("2d6x10", (1, 2), 30),
        ("-3", (), -3),
    ],
)
def test_the_usual_meanings(text, faces, total):
    assert rolled(text, *faces).total == total


def test_the_arithmetic_is_shown():
    assert rolled("4d6kh3 + 1", 6, 4, 1, 3).text == "4d6kh3 [6, 4, (1), 3] + 1 = 14"
    assert rolled("d6!-2", 6, 2).text == "d6! [6+2] - 2 = 6"


@pytest.mark.parametrize(
    "text",
    [
        "d1!",
        "99999d6",
        "600d6+600d6",
        "",
        "2d",
        "d0",
        "0d6",
        "2d6+",
        "2d6 3",
        "1 2d6",
        "2d6kh3",
        "4dF!",
        "9" * 5000,
    ],
)
def test_nonsense_and_excess_are_refused(text):
    with pytest.raises(BadExpression):
        parse(text)


@pytest.mark.parametrize("text", ["1000d1000", "500d100kh250", "d1000000!", "2d1000000kh"])
def test_odds_past_the_budget_are_refused(text):
    with pytest.raises(BadExpression, match="too many outcomes"):
        chance(parse(text), 5000)


pools = st.builds(
    lambda sign, count, die, pick, times: f"{sign}{count}d{die}{pick if count > 1 else ''}{times}",
    st.sampled_from("+-"),
    st.integers(1, 3),
    st.sampled_from(["1", "2", "4", "F"]),
    st.sampled_from(["", "kh", "kl", "kh2", "kl2", "dl", "dh"]),
    st.sampled_from(["", "*3"]),
)


@given(st.lists(pools, min_size=1, max_size=2), st.integers(-2, 2))
def test_odds_agree_with_rolling_every_way(parts, bonus):
    expression = parse(f"{''.join(parts)}{bonus:+}")
    dice = [range(pool.low, pool.high + 1) for pool in expression.pools for _ in range(pool.count)]
    totals = [roll(expression, Dice(0, entered=faces)).total for faces in product(*dice)]
    for target in range(min(totals) - 1, max(totals) + 2):
        assert chance(expression, target) == Fraction(sum(t >= target for t in totals), len(totals))


@pytest.mark.parametrize(("text", "total"), [("2d4!", sum), ("2d4!kh", max), ("2d4!kl", min)])
def test_exploding_odds_agree_with_brute_force(text, total):
    die = {4 * run + face: Fraction(1, 4 ** (run + 1)) for run in range(4) for face in (1, 2, 3)}
    die[17] = Fraction(1, 4**4)
    for target in range(17):
        expected = sum(die[a] * die[b] for a, b in product(die, die) if total((a, b)) >= target)
        assert chance(parse(text), target) == expected


def test_known_odds():
    assert chance(parse("2d10"), 9) == Fraction(72, 100)
    assert chance(parse("4d6kh3"), 18) == Fraction(21, 1296)
    assert float(chance(parse("d6!-d6!"), 1)) == pytest.approx(3 / 7, abs=1e-15)
    assert chance(parse("100d6"), 351) == 1 - chance(parse("100d6"), 350)
