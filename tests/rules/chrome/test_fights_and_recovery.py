import pytest

from rules.errors import Refusal
from tests.rules.chrome.squad import alone, convictions, pair, panics


def foe_health(sitting):
    return [foe.health for foe in sitting.state.fight.foes.values()]


@pytest.mark.parametrize(
    ("dice", "order"),
    [("10 10", ("Jax", "Vex", None)), ("10 90", ("Vex", None, "Jax")), ("90 90 10", (None, "Jax", "Vex"))],
)
def test_initiative(dice, order):
    sitting = pair()
    sitting.send("/set speed 50 as=Jax", f"/dice {dice}", "/fight ganger")
    assert sitting.state.fight.order == order


@pytest.mark.parametrize(("dice", "actions"), [("11", 3), ("10", 2), ("99 10", 1)])
def test_critical_initiative_changes_the_first_turn_only(dice, actions):
    sitting = alone()
    sitting.send(f"/dice {dice}", "/fight ganger")
    assert sitting.state.fight.actions == actions
    sitting.send("/dice 10", "/wait")
    assert sitting.state.fight.actions == 2


def test_a_critical_hit_doubles_damage_before_soak():
    sitting = alone()
    sitting.send("/dice 10 10 22 10", "/fight enforcer", "/attack")
    assert foe_health(sitting) == [8 - (2 - 1) - (4 - 1)]


def test_enemies_never_roll():
    sitting = alone()
    sitting.send("/dice 90 90 10", "/fight enforcer cultist")
    assert [(r.actor, r.using) for r in sitting.rolls] == [
        ("Vex", "speed"),
        ("Vex", "reflex"),
        ("Vex", "body"),
    ]
    assert sitting.sheet().health == 7


def test_a_fallen_enemy_neither_acts_nor_can_be_attacked():
    sitting = alone(items=["shotgun"])
    sitting.send("/dice 10 10", "/fight ganger guard", "/attack ganger")
    assert sitting.state.fight.actions == 1
    with pytest.raises(Refusal, match="no standing enemy"):
        sitting.send("/attack ganger")
    sitting.send("/dice 10", "/wait")
    assert len(sitting.rolls) == 1


def test_aim_and_cover_each_give_advantage_and_then_lapse():
    sitting = alone()
    sitting.send("/dice 10 90 10 10", "/fight enforcer", "/aim", "/attack")
    assert sitting.rolls[0].dice == (90, 10)
    sitting.send("/dice 90 90 10", "/cover", "/attack")
    assert [roll.dice for roll in sitting.rolls] == [(90,), (90, 10)]
    assert sitting.sheet().conditions == ()


def test_a_stunt_ignores_soak_once_a_turn():
    sitting = alone()
    sitting.send("/dice 10 10", "/fight warframe", "/stunt intellect")
    assert foe_health(sitting) == [14]
    with pytest.raises(Refusal, match="already"):
        sitting.send("/stunt speed")


@pytest.mark.parametrize("lines", [["/dice 10", "/flee"], ["/surrender"], ["/dice 10 10", "/parley"]])
def test_ways_out_of_a_fight(lines):
    sitting = alone()
    sitting.send("/dice 10", "/fight ganger", *lines)
    assert sitting.state.fight is None
    assert sitting.state.present("Vex") == []


def test_nobody_acts_out_of_turn():
    sitting = pair()
    with pytest.raises(Refusal, match="Vex's turn"):
        sitting.send("/dice 10 10", "/fight ganger", "/attack as=Jax")


def test_shooting_needs_a_gun():
    sitting = alone(loadout="dark")
    sitting.send("/dice 10", "/fight ganger")
    command = sitting.game.interpret(sitting.state, "attack", actor="Vex", text="I shoot him", person=None)
    with pytest.raises(Refusal, match="no gun"):
        sitting.send(command, sender="gr")


@pytest.mark.parametrize(
    ("items", "damage", "taken"),
    [
        (["lined coat"], 2, 1),
        (["Kevlar"], 4, 2),
        (["kevlar vest", "lined coat"], 4, 1),
        (["kevlar vest", "lined coat"], 2, 1),
        (["combat armor", "lined coat"], 6, 2),
    ],
)
def test_soak(items, damage, taken):
    sitting = alone(items=items)
    sitting.send("/dice 1", f"/damage {damage}")
    assert sitting.sheet().health == 10 - taken
    assert panics(sitting) == (["Vex"] if damage == 6 else [])


def test_combat_armour_hinders_speed():
    sitting = alone(items=["combat armour"])
    sitting.send("/dice 10 90", "/check speed")
    assert not sitting.rolls[0].success


def test_the_first_fall_wounds_and_the_second_can_kill():
    sitting = pair(health=1)
    sitting.send("/dice 90", "/damage 2")
    assert (sitting.sheet().health, sitting.sheet().conditions) == (1, ("wounded",))
    sitting.send("/dice 90 1", "/damage 2")
    assert sitting.sheet().dead
    assert panics(sitting) == ["Jax"]


def test_a_beaten_squad_comes_round():
    sitting = alone(health=1)
    sitting.send("/dice 90 90 10", "/fight ganger")
    assert (sitting.state.fight, sitting.sheet().health) == (None, 1)


def test_a_patch_gets_a_downed_squadmate_up():
    sitting = pair(health=1, items=["trauma patch"])
    sitting.send("/dice 90 90 90 10", "/fight ganger")
    assert sitting.sheet().health == 0
    sitting.send("/patch Vex")
    assert sitting.sheet().health == 4
    assert "trauma patch" not in sitting.sheet("Jax").items


@pytest.mark.parametrize(
    ("dice", "conviction", "health"),
    [("28 28", 12, 8), ("11 11", 20, 10), ("50 50", 8, 5), ("55 7 55", 8, 3), ("39 43", 10, 5)],
)
def test_rest(dice, conviction, health):
    sitting = alone(conviction=10, health=5)
    sitting.send(f"/dice {dice}", "/rest")
    assert (sitting.sheet().conviction, sitting.sheet().health) == (conviction, health)
    with pytest.raises(Refusal, match="already rested"):
        sitting.send("/rest")
    assert sitting.send("/day", "/rest")


def test_a_transfer_is_one_for_one_and_wastes_nothing():
    sitting = pair(conviction=15)
    sitting.send("/transfer Jax 3")
    assert convictions(sitting) == [12, 18]
    sitting.send("/transfer Jax 9")
    assert convictions(sitting) == [10, 20]
    with pytest.raises(Refusal, match="same place"):
        sitting.send("/go roof alone", "/transfer Vex 1 as=Jax")


@pytest.mark.parametrize(
    ("roll", "after", "checked"), [(10, 13, []), (11, 16, []), (50, 10, []), (55, 10, ["Jax", "Vex"])]
)
def test_a_transfer_in_a_fight_takes_an_action_and_a_save(roll, after, checked):
    sitting = pair(conviction=10)
    sitting.send(f"/dice 10 10 {roll} 6 6", "/fight ganger", "/transfer Jax 3")
    assert (convictions(sitting), panics(sitting), sitting.state.fight.actions) == ([7, after], checked, 1)


def test_the_referee_only_proposes_what_spends_the_players_resources():
    sitting = pair(conviction=10)
    sitting.send("/transfer Jax 3", sender="gr")
    assert convictions(sitting) == [10, 10]
    assert sitting.choices == ["/transfer Jax 3", "/withdraw"]
