import pytest

from rules.errors import Refusal
from rules.games.action.harm import hits_from
from tests.rules.action.stage import ARMED, EVEN, LOSE, ROOK, WIN, hidden, in_hiding, mate, person, stage

HERO_FIRST = "/dice 6 1"


def duel(foe, hero=ARMED):
    """Rook on shot 14 against a slow foe."""
    sitting = stage(hero, ward=foe)
    sitting.send(HERO_FIRST, "/fight ward")
    return sitting


def test_shots_count_down_and_heroes_win_ties():
    sitting = duel(person("agent", reflexes=10))
    assert (sitting.sheet().shots, sitting.state.foes["ward"].shots) == (14, 11)
    sitting.send("/wait")
    assert (sitting.state.fight.shot, sitting.state.fight.turn, sitting.rolls) == (11, "Rook", [])
    sitting.send("/wait")
    assert sitting.rolls[0].actor == "Ward"


def test_a_hero_acts_only_on_their_own_shot():
    sitting = stage(ARMED, mate("Ada"), ward=person())
    sitting.send("/dice 6 1 1", "/fight ward")
    with pytest.raises(Refusal, match="Rook's shot"):
        sitting.send("/attack as=Ada")


@pytest.mark.parametrize(("damage", "hits"), [(7, 0), (8, 1), (17, 1), (18, 2)])
def test_damage_against_toughness(damage, hits):
    assert hits_from(damage, 8) == hits


def test_outcome_adds_to_damage():
    sitting = duel(person("agent", armour=5))
    sitting.send(EVEN, "/attack shoot", "/accept")
    assert sitting.state.foes["ward"].hits == 3
    sitting.send("/dice 3 2", "/attack shoot")
    assert sitting.state.foes["ward"].hits == 2


def test_one_hit_drops_a_minion():
    sitting = duel(person())
    sitting.send(EVEN, "/attack")
    assert sitting.state.fight is None
    assert "ward.gone" in sitting.state.story.marks


def test_shooting_needs_a_gun():
    with pytest.raises(Refusal, match="nothing to shoot"):
        duel(person(), ROOK).send("/attack shoot")


def test_a_stunt_gives_advantage_once_and_a_big_one_a_setback():
    sitting = duel(person("agent", impress=6, mind=6))
    sitting.send(WIN, "/stunt impress")
    assert sitting.state.foes["ward"].shots == 7 - 3
    for total in (15, 12):
        sitting.send(EVEN, "/attack shoot")
        assert sitting.rolls[0].total == total


@pytest.mark.parametrize(("sneaks", "target"), [(False, 14), (True, 11)])
def test_an_attack_from_hiding_allows_no_defense(sneaks, target):
    sitting = duel(person("mastermind"))
    sitting.send(*[WIN, "/sneak"] * sneaks, EVEN, "/attack shoot")
    assert (sitting.rolls[0].target, sitting.rolls[0].total, hidden(sitting)) == (
        target,
        12 + 3 * sneaks,
        False,
    )


def test_a_hidden_hero_is_searched_for_not_attacked_and_may_waylay_for_one_shot():
    sitting = in_hiding(ARMED, ward=person("agent"))
    sitting.send("/dice 1 4", "/fight ward")
    assert sitting.choices == ["/waylay", "/accept"]
    sitting.send(LOSE, "/waylay melee")
    assert (sitting.rolls[0].total, sitting.sheet().shots, hidden(sitting)) == (11, 8, False)


def test_recon_defense_costs_a_shot_and_lasts_that_shot():
    sitting = in_hiding(ARMED, ward=person("agent", distance=1))
    sitting.send("/dice 1 4", "/fight ward", "/dice 4 1", "/defend")
    assert (sitting.rolls[0].target, hidden(sitting)) == (16, True)
    assert (sitting.sheet().shots, sitting.sheet().defending) == (8, False)


@pytest.mark.parametrize(("answer", "still_hidden"), [([EVEN, "/suppress"], True), (["/accept"], False)])
def test_a_blast_is_dodged_with_advantage_and_suppressed_against_its_damage_value(answer, still_hidden):
    sitting = in_hiding(ARMED, ward=person("commando", blast=13))
    sitting.send("/dice 1 4 4 1", "/fight ward")
    assert any("Dodge is 15" in event.text for event in sitting.events)
    assert (sitting.sheet().hits, sitting.state.triggers[0].difficulty) == (5, 13)
    sitting.send(*answer)
    assert hidden(sitting) is still_hidden


def test_a_stunt_is_suppressed_against_the_attackers_skill():
    sitting = in_hiding(ARMED, ward=person("mastermind", impress=15))
    sitting.send("/dice 1 4 3 3", "/fight ward")
    assert sitting.rolls[-1].target == 8 + 3
    sitting.send(WIN, "/suppress")
    assert (sitting.rolls[0].target, hidden(sitting)) == (15, True)


def test_a_foe_who_sneaks_cannot_be_attacked_until_scanned():
    sitting = stage(ARMED, ward=person("assassin"))
    sitting.send("/dice 1 5 1 5", "/fight ward", EVEN, "/accept")
    with pytest.raises(Refusal, match="hidden foe"):
        sitting.send("/attack")
    sitting.send(WIN, "/scan")
    assert not sitting.state.foes["ward"].sneaking


def test_dodging_costs_a_shot_for_three():
    sitting = duel(person("agent", reflexes=12))
    sitting.send("/dodge", LOSE, "/wait")
    assert (sitting.rolls[0].target, sitting.sheet().shots) == (15, 10)


def test_a_beaten_team_comes_round_and_loses_time():
    sitting = stage(ward=person("agent"))
    sitting.send("/set hits 1", "/dice 1 6 5 1", "/fight ward")
    assert (sitting.state.fight, sitting.sheet().hits, sitting.state.story.clocks) == (None, 6, {"alarm": 1})


def test_hits_clear_with_the_scene_and_fortune_does_not():
    sitting = stage()
    sitting.send("/set hits 2", "/set fortune 1", "/next")
    assert (sitting.sheet().hits, sitting.sheet().fortune) == (6, 1)


def test_a_hidden_team_leaves_with_no_roll():
    sitting = duel(person())
    sitting.send(WIN, "/sneak", "/flee")
    assert (sitting.rolls, sitting.state.fight) == ([], None)


def test_every_move_that_free_text_can_mean_is_open_to_the_referee():
    sitting = duel(person("agent"))
    for intent in sitting.game.intents(sitting.state, "Rook"):
        command = sitting.game.interpret(sitting.state, intent, actor="Rook", text="", person="ward")
        assert duel(person("agent")).send(command, sender="gr")
