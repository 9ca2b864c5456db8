"""How cards and rests are worded."""

from tests.play import Sitting


def test_a_prime_save_does_not_read_as_damage_to_the_squad():
    play = Sitting("chrome")
    play.send("/call body standard minor")
    assert (
        dict(play.game.card(play.state).rows)["Failure"]
        == "1 Stress and 2 damage; 1 Stress for each squadmate"
    )


def test_a_rest_claims_neither_a_prime_result_nor_healing_for_the_unhurt():
    told = " ".join(event.text for event in Sitting("chrome").send("/dice 10 10 10 10", "/rest"))
    assert "Prime" not in told
    assert "Vex has nothing to heal" in told
