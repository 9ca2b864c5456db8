"""The buttons lead with what has the best chance."""

from rules import engine
from rules.games.modes.sheet import Consequence
from tests.play import Sitting


def test_treatment_is_offered_to_the_best_carer():
    play = Sitting("modes")
    hurt = play.sheet().but(consequences={"mild": Consequence(name="Stung Pride", track="mental")})
    state = play.state.but(sheets=play.state.sheets | {"Ida": hurt})
    offer = play.game.offers(state, "Ida")[0]
    assert offer.label == "Tomas: treat Ida's Stung Pride (94%)"
    assert engine.apply(state, offer.command)[0].call.actor == "Tomas"


def test_the_better_attack_comes_first():
    play = Sitting("modes", {"name": "Tomas", "modes": ["banter", "intrigue", "science"]})
    play.send("/fight bystander")
    assert "Provoke" in engine.choices(play.state)[0].label


def test_a_hit_is_held_open_with_its_reason_and_the_last_one_trades_no_shift():
    play = Sitting("modes", {"name": "Tomas", "modes": ["banter", "intrigue", "reporter"]})
    play.send("/fight mastermind", "/dice 1 1 1 1 0 0 0 -1", "/attack mastermind provoke")
    assert (
        play.game.prompt(play.state) == "Mastermind can absorb a hit of 4 shifts. Does Tomas make it bigger?"
    )
    events = play.send(play.choices[0])
    assert any("takes a hit of 6 shifts, and is taken out" in event.text for event in events)
