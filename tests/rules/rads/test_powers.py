import pytest

from prompts import render
from rules.games.rads.tables import MOVES, POWERS, TALENTS
from tests.rules.rads.cell import energies, rad, refused, said, sit


def having(power, *, energy=24, **more):
    return sit(rad(gift=POWERS[power].gift, energy=energy), **more)


@pytest.mark.parametrize(
    ("line", "cost", "minutes"),
    [
        ("conceal on=Hale", 2, 60),
        ("transform", 4, 60),
        ("conjure on=Hale doublings=2 moving=yes", 4, 20),
        ("conjure on=Hale doublings=9", 11, 1440),
        ("roam", 8, None),
        ("urge terrain=wilderness", 2, None),
        ("recall terrain=outskirts", 4, None),
        ("recall terrain=paved", 6, None),
        ("mislead on=Hale", 4, 60),
        ("command on=Hale", 5, 60),
        ("incite on=Ivy hours=3", 3 + 2 + 4, 180),
        ("alarm", 3, 1440),
        ("sanctify openings=1", 1, 1440),
        ("repel openings=2 bars=both", 4, 1440),
        ("revisit", 7, None),
        ("locate", 7, None),
        ("predict", 7, None),
    ],
)
def test_costs_and_durations(line, cost, minutes):
    s = having(line.split()[0])
    s.send("/dice 7", f"/power {line}")
    assert energies(s) == [24 - cost]
    assert [e.until - s.state.minutes for e in s.state.effects.values()] == ([minutes] if minutes else [])


@pytest.mark.parametrize("power", [name for name in POWERS if name != "predict"])
def test_a_power_settles_its_obstacle(power):
    s = having(power, obstacles={"x": {"action": "X", "using": "quick", "options": {"powers": [power]}}})
    s.send("/attempt x", f"/power {power}")
    assert "x" in s.state.story.marks
    assert energies(s) < [24]


def test_free_text_is_proposed_with_its_cost_and_spent_only_on_the_players_word():
    s = sit()
    assert "conceal" in s.game.intents(s.state, "Ada")
    assert not s.game.interpret(s.state, "conceal", actor="Ada", text="I see an empty booth", person=None)
    text = "I make the guard see an empty corridor"
    s.send(s.game.interpret(s.state, "conceal", actor="Ada", text=text, person="hale"), sender="gr")
    assert ("costs 2 Energy" in s.state.proposal.text, energies(s)) == (True, [24])
    s.send(s.choices[0])
    assert energies(s) == [22]


def test_every_intent_has_examples():
    moves = render.game_notes("rads")["moves"]
    s = sit(rad(), rad("Bo", energy=-1))
    s.send("/power conceal", "/grip command", "/attempt desk")
    labels = {*s.game.intents(s.state, "Ada"), *POWERS, *TALENTS, *MOVES, "reroll", "accept", "push"}
    s.send("/fight Hale")
    assert labels | set(s.game.intents(s.state, "Ada")) == set(moves)


def test_refusals():
    s = having("conceal", energy=1)
    assert (refused(s, "/power conceal"), refused(s, "/power command")) == ("rads.spending", "rads.gifts")
    s.send("/energy 24", "/fight Hale")
    assert refused(s, "/power conceal") == "rads.powers"


def test_the_concealed_are_not_observed_and_an_hour_is_two_scenes():
    s = sit()
    s.send("/power conceal on=Hale", "/suspect")
    assert "hale" not in s.state.suspicion
    s.send("/next")
    assert s.state.effects
    s.send("/next")
    assert not s.state.effects


def test_an_illusion_helps_against_those_under_it_until_dismissed():
    s = sit()
    s.send("/power conjure a fire on=Hale", "/attempt bluff", "/cover")
    assert s.game.card(s.state).odds == pytest.approx(0.85)
    s.send("/dismiss")
    assert (s.game.card(s.state).odds, energies(s)) == (pytest.approx(0.72), [21])


@pytest.mark.parametrize(("answer", "left", "holds"), [("/push", 19, True), ("/accept", 22, False)])
def test_resistance_is_the_score_less_a_die(answer, left, holds):
    s = sit()
    s.send("/power conceal on=Hale", "/dice 1", "/challenge Hale", answer)
    assert (energies(s), bool(s.state.effects)) == ([left], holds)
    assert refused(s, "/challenge Hale") == "rads.extra-resists"


def test_a_failed_power_is_no_way_out_of_a_sudden_danger():
    ambush = {
        "action": "Duck",
        "using": "quick",
        "sudden": True,
        "against": "spy",
        "options": {"powers": ["conceal"]},
    }
    s = sit(obstacles={"ambush": ambush}, people={"spy": {"name": "Spy", "stats": {"stock": "agent"}}})
    assert refused(s, "/power conjure") == "table.calls"
    s.send("/dice 1", "/power conceal", "/accept")
    assert (s.state.call.obstacle, s.state.call.forced) == ("ambush", True)


def test_an_interruption_loses_two_and_the_cost_is_not_paid():
    s = having("command")
    s.send("/person Ivy hostile", "/dice 2", "/power command on=Hale")
    assert (energies(s), s.state.effects) == ([22], {})


@pytest.mark.parametrize("power", ["roam", "recall", "revisit"])
def test_seeing_finds_a_clue(power):
    s = having(power)
    s.send(f"/power {power}")
    assert s.state.story.clues == ("note",)


def test_urge_fetches():
    s = having("urge")
    s.send("/power urge bring me the keys")
    assert "keys" in s.sheet().items


def test_compulsions_work_and_onlookers_notice():
    s = having("command")
    s.send("/suspect Hale", "/power mislead Hale thinks I work here")
    assert set(s.state.suspicion) == {"ivy", "lurker"}
    s.send("/power incite Ivy trusts me", "/power command Hale, go home")
    assert (s.state.attitude("ivy"), s.state.present("Ada")) == ("friendly", ["ivy"])


def test_locate_finds_the_known_and_never_the_unseen():
    s = having("locate")
    s.send("/next", "/power locate the keys")
    assert "where to look: Office" in said(s)
    s.send("/power locate Lurker")
    assert "Office" not in said(s)


def test_predict_adds_four_to_the_open_call_and_an_unpayable_vision_fails():
    s = having("predict", energy=5)
    s.send("/attempt desk", "/dice 2 3 2")
    s.send(next(line for line in s.choices if "predict" in line), "/roll")
    assert (s.rolls[0].total, energies(s)) == (9, [3])
    s.send("/dice 4", "/power revisit")
    assert (energies(s), refused(s, "/power revisit")) == ([3], "rads.divination")


def test_sanctify_adds_one_and_a_space_holds_one_ward():
    s = having("sanctify")
    s.send("/power sanctify", "/dice 4 4", "/test careful")
    assert (s.rolls[0].success, refused(s, "/power alarm")) == (True, "rads.warding")


def test_alarm_gives_the_jump_in_a_fight():
    s = having("alarm")
    s.send("/power alarm", "/fight Hale", "/dice 3", "/stance balanced")
    assert s.rolls[0].total == 5


@pytest.mark.parametrize(("answer", "fighting"), [("/push", False), ("/accept", True)])
def test_repel_holds_a_demon_out_at_a_price(answer, fighting):
    s = having("repel")
    s.send("/power repel", "/dice 1", "/fight demon", answer)
    assert s.game.fighting(s.state) == fighting


def test_a_free_rad_resists_for_four_and_then_for_free_at_the_scenes_end():
    s = sit()
    s.send("/grip command", "/dice 1 1", "/resist", "/accept")
    assert (energies(s), refused(s, "/resist")) == ([20], "rads.resist")
    s.send("/dice 5 4 1", "/next")
    assert (s.sheet().gripped, energies(s)) == (None, [21])
