"""The rules' words as the player reads them."""

import pytest

from agent import api
from agent.play.address import addressed, with_articles
from agent.play.screen import reply_json
from tests.missions import ADA, BO
from tests.play import bare_mission


@pytest.mark.parametrize(
    ("fiction", "told"),
    [
        ("Faint colours slide over Ada's hands.", "Faint colours slide over your hands."),
        ("Ada's gambit works, and Rusk staggers.", "Your gambit works, and Rusk staggers."),
        ("Ada slashes low, and catches Rusk.", "You slash low, and catch Rusk."),
        ("Ada sees Rusk coming and is not there.", "You see Rusk coming and are not there."),
        ("Ada stops breathing. Ada is dead.", "You stop breathing. You are dead."),
        ("Ada goes still, all eyes and ears.", "You go still, all eyes and ears."),
        ("Ada holds their ground.", "You hold your ground."),
        ("Ada lays a palm on it, and it warms and glows.", "You lay a palm on it, and it warms and glows."),
        ("The pool in front of Ada goes black.", "The pool in front of you goes black."),
        ("Minutes later Ada comes round.", "Minutes later you come round."),
        ("Rusk does not trust Ada, and makes it hard.", "Rusk does not trust you, and makes it hard."),
        ("Ada makes one last try: “Ada's way”", "You make one last try: “Ada's way”"),
        ("Ada has it open before she thinks.", "Ada has it open before she thinks."),
        ("Adam and Ada Byron wait.", "Adam and Ada Byron wait."),
    ],
)
def test_the_character_in_play_is_you(fiction, told):
    assert addressed(fiction, "Ada") == told


def test_the_nameless_take_an_article():
    text = "Demon runs at The Attendant. Demon 2 trips the Demon."
    told = "The Demon runs at the Attendant. Demon 2 trips the Demon."
    assert with_articles(text, ["Demon", "The Attendant"]) == told


@pytest.mark.parametrize(
    ("game", "foe"), [("rads", "Demon"), ("chrome", "Guard"), ("action", "Thug"), ("modes", "Goon")]
)
def test_a_stock_foe_has_an_article_in_every_game(game, foe):
    assert f"with the {foe}." in api.new_campaign("test", game, seed=1).play(f"/fight {foe}").turn.prose


def test_a_power_is_told_before_what_it_brings():
    told = {"text": "The tracks lead north."}
    tracks = {
        "action": "Read the tracks",
        "using": "careful",
        "options": {"powers": ["revisit"]},
        "success": told,
    }
    mission = bare_mission("rads", scenes={"here": {"title": "Here", "obstacles": {"tracks": tracks}}})
    campaign = api.new_campaign("test", "rads", mission=mission, party=[ADA | {"gift": "divination"}], seed=1)
    prose = campaign.play("/power revisit").turn.prose
    assert (
        prose == "The air turns cold, and the reflection in front of you goes black. The tracks lead north."
    )


@pytest.mark.parametrize("dice", [[5, 4], [1, 1]])
def test_retell_gives_the_last_roll_even_one_asked_for_outright(dice):
    campaign = api.new_campaign("test", "rads", party=[ADA, BO], seed=1)
    for line in ("/lose 1", f"/dice {dice[0]} {dice[1]}"):
        campaign.play(line)
    first = reply_json(campaign.play("/test careful 9"), campaign.state)
    again = reply_json(campaign.play("/retell"), campaign.state)
    assert again["rolls"][0]["dice"] == dice
    assert (again["refused"], again["sheets"], again["choices"]) == (None, first["sheets"], first["choices"])
    assert bool(first["narration"]) == (not first["choices"])
