import pytest

from rules import engine
from rules.errors import Refusal
from tests.play import bare_mission
from tests.rules.fuzz import walk
from tests.rules.rads.cell import energies, rad, refused, sit


@pytest.mark.parametrize(
    ("before", "loss", "after"),
    [(24, 5, 19), (5, 5, 0), (5, 6, -1), (24, 99, -1), (0, 9, -1), (-1, 9, -2), (-5, 2, -6)],
)
def test_losing(before, loss, after):
    s = sit(rad(energy=before))
    s.send(f"/lose {loss}")
    assert (s.sheet().energy, s.sheet().dead) == (after, after == -6)


def test_death_is_for_good():
    s = sit(rad(energy=-5), rad("Bo"))
    s.send("/lose 1", "/next")
    assert {refused(s, line) for line in ("/test quick as=Ada", "/energy 5 as=Ada", "/revive Ada as=Bo")} == {
        "rads.death"
    }
    state, _ = engine.next_mission(s.state, bare_mission("rads"))
    assert state.sheets["Ada"].dead


def test_spending_stops_at_zero():
    s = sit(rad(energy=3))
    s.send("/dice 1 1 1 1", "/test careful", "/reroll")
    assert energies(s) == [0]
    s.send("/energy 3", "/dice 1 1", "/test careful", "/lose 1")
    assert refused(s, "/reroll") == "rads.spending"
    s.send("/lose 9")
    assert refused(s, "/reroll") == "rads.negative-energy"


def test_a_failure_that_nothing_could_change_is_final_at_once():
    s = sit(rad(energy=2))
    s.send("/dice 4 4", "/test careful 9")
    assert s.choices == []


def test_negative_energy_comes_off_the_total_once_and_off_movement():
    s = sit(rad(energy=-3))
    s.send("/dice 6 5", "/test careful 9")
    assert (s.rolls[0].total, s.rolls[0].success, s.sheet().movement) == (8, False, 3)


def test_each_recovers_on_their_own_die_unless_negative():
    s = sit(rad(energy=0), rad("Bo", energy=-2), rad("Cy", energy=22))
    s.send("/dice 4 6", "/next")
    assert energies(s) == [4, -2, 24]


def test_a_new_mission_restores_energy_and_talents():
    s = sit(rad(energy=-2, day_job="driver"))
    s.send("/talent eat my dust")
    sheet = engine.next_mission(s.state, bare_mission("rads"))[0].sheets["Ada"]
    assert (sheet.energy, sheet.used) == (24, ())


def test_reviving_at_minus_four_needs_twelve_and_gives_two_dice_and_six():
    s = sit(rad(), rad("Bo", energy=-4))
    s.send("/dice 6 6 2 3", "/revive Bo quick")
    assert (s.rolls[0].target, s.rolls[0].using, energies(s), s.state.minutes) == (12, "quick", [24, 11], 10)


def test_a_failed_revival_costs_one_and_bars_everyone_until_the_next_scene():
    s = sit(rad(), rad("Bo", energy=-4), rad("Cy"))
    s.send("/dice 1 2", "/revive Bo")
    assert s.sheet("Bo").energy == -4
    s.send("/accept")
    assert s.sheet("Bo").energy == -5
    assert refused(s, "/revive Bo as=Cy") == "rads.revive"
    s.send("/next", "/dice 10 10 1 1", "/revive Bo")
    assert s.sheet("Bo").energy == 8


def test_reviving_needs_another_free_rad_who_is_there():
    s = sit(rad(energy=-1), rad("Bo"))
    assert refused(s, "/revive Ada") == refused(s, "/revive Bo") == "rads.revive"
    assert s.game.offers(s.state, "Ada")[0].line == "/revive Ada experience as=Bo"
    s.send("/go street alone as=Bo")
    assert refused(s, "/revive Ada as=Bo") == "table.presence"


@pytest.mark.parametrize(("dice", "left"), [("5 4 2", 3), ("5 4 6", 4), ("1 1", 0)])
def test_healing_an_extra_once_a_scene(dice, left):
    s = sit(rad(energy=2))
    s.send(f"/dice {dice}", "/heal Ivy")
    assert s.state.wounds == {"ivy": left}
    assert refused(s, "/heal Ivy") == "rads.heal"


@pytest.mark.parametrize("seed", range(10))
def test_no_sequence_of_commands_breaks_the_energy_rules(seed):
    party = [
        {"name": name, "energy": energy} for name, energy in (("Ada", 24), ("Bo", 4), ("Cy", 0), ("Di", -3))
    ]
    for before, command, after, events in walk(sit(*party, seed=seed).state, seed, 300):
        if isinstance(events, Refusal):
            continue
        rules = [event.rule for event in events]
        for name, now in after.sheets.items():
            was = before.sheets[name]
            assert -6 <= now.energy <= 24
            assert now.dead == (now.energy == -6)
            assert now.dead or not was.dead
            if command.verb == "energy":
                continue
            small_losses = rules.count("rads.negative-energy") + rules.count("rads.death")
            if now.energy < min(was.energy, 0):
                assert small_losses or "rads.losing" in rules, "Energy was spent below 0"
                assert now.energy >= min(was.energy, -1) - small_losses
            if was.energy < 0 and now.energy > was.energy:
                assert "rads.revive" in rules
            if was.dead:
                assert all(event.roll.actor != name for event in events if event.roll)
