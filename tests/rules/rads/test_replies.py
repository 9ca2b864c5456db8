"""What the player is told, and whom a line is for."""

import pytest

from rules.errors import Refusal
from tests.missions import ADA, BO
from tests.play import Sitting


def test_a_reroll_that_cannot_be_paid_for_says_so():
    with pytest.raises(Refusal, match="costs 3 Energy, and Ada has 2"):
        Sitting("rads", ADA).send("/lose 22", "/dice 1 1", "/test careful 9", "/reroll")


def test_lose_is_for_the_first_character_whoever_has_a_choice_open():
    play = Sitting("rads", ADA, BO)
    play.send("/dice 1 1", "/test careful 9 as=Bo", "/lose 5")
    assert (play.sheet("Ada").energy, play.sheet("Bo").energy) == (19, 24)


@pytest.mark.parametrize(("dice", "warned"), [("1 1", True), ("9 9", False)])
def test_cover_warns_of_suspicion_only_after_a_failure(dice, warned):
    events = Sitting("rads", ADA).send(f"/dice {dice}", "/test careful 9 cover")
    assert any(event.rule == "rads.cover" for event in events) == warned
