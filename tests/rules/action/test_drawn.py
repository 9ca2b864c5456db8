"""Heroes drawn at random, and what is kept from the player."""

import pytest

from knowledge import missions
from rules.games.action import creation, gear
from tests.play import Sitting


@pytest.mark.parametrize("given", [{}, {"points": 30}, {"points": 90, "schticks": ["scout"]}])
def test_a_file_with_no_ratings_draws_a_whole_legal_hero(given):
    heroes = [Sitting("action", {"name": "X"} | given, seed=seed).sheet() for seed in range(8)]
    assert len({str(hero.skills) for hero in heroes}) > 4
    for hero in heroes:
        assert hero.points == given.get("points", 60)
        assert (
            hero.points - 3 <= creation.cost(hero.attributes, hero.skills, len(hero.schticks)) <= hero.points
        )
        assert gear.damage(hero, "shoot") or gear.damage(hero, "melee") > hero.attributes["body"]


def test_a_file_with_any_ratings_draws_nothing():
    hero = Sitting("action", {"name": "X", "skills": {"recon": 13}}).sheet()
    assert (set(hero.attributes.values()), hero.skills["melee"], hero.items) == ({6}, 8, ())


def test_a_scan_that_finds_nothing_does_not_hint_that_something_is_there():
    play = Sitting("action")
    play.send("/scan")
    assert "there may be nothing to find" in play.game.prompt(play.state)


def test_someone_far_off_can_be_put_under_surveillance():
    play = Sitting("action", mission=missions.starter("action"))
    play.send("/next", "/next", "/dice 3 3", "/surveil gault")
    assert play.rolls[0].target >= 13
