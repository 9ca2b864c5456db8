import random

import pytest

from tests.rules.rads.cell import energies, rad, refused, sit

# Acts on 4, attacks at 6 for +2, and is hit on a 4.
BRUTE = {"stock": "guard", "energy": 30}


def fight(*files, foe=BRUTE, dice="8", stance="balanced"):
    s = sit(*files, people={"rex": {"name": "Rex", "stats": foe}})
    s.send("/fight Rex", f"/dice {dice}", f"/stance {stance}")
    return s


def rex(s):
    return s.state.fight.foes["rex"]


def test_one_press_closes_and_attacks_and_damage_is_the_margin_plus_the_weapon():
    s = fight()
    s.send("/dice 7 3 8", "/attack")
    assert (rex(s).energy, energies(s)) == (30 - 3 - 1, [24 - 3 - 2])
    assert s.state.fight.round == 2


def test_a_tie_defends():
    s = fight(dice="1 6")
    assert energies(s) == [24]


@pytest.mark.parametrize(("weapon", "roll", "loss"), [("radknife", 6, 3), ("gun", 8, 0), ("unarmed", 10, 1)])
def test_weapons_against_a_demon_with_defence_six(weapon, roll, loss):
    s = fight(
        rad(items=["pistol"]),
        foe={"stock": "demon", "defence": 6, "tactics": 1, "energy": 30},
        dice="6",
        stance="attack",
    )
    s.send(f"/dice {roll} 8 6", f"/attack weapon={weapon}")
    assert rex(s).energy == 30 - loss


def test_shooting_needs_a_gun_and_is_loud():
    assert refused(fight(), "/attack weapon=gun") == "rads.weapons"
    s = fight(rad(items=["revolver"]))
    s.send("/dice 4 8 8", "/attack weapon=gun")
    assert (rex(s).energy, s.state.story.clocks) == (28, {"dawn": 1})


@pytest.mark.parametrize(
    ("stance", "dice"),
    [
        ("balanced", "d8, defence d8, tactics d8"),
        ("tactics attack", "d8, defence d6, tactics d10"),
        ("focused Defense", "d6, defence 2d6, tactics d6"),
    ],
)
def test_stances_carry_over(stance, dice):
    s = fight(dice="6", stance=stance)
    s.send("/hold")
    assert dice in s.game.summary(s.sheet())["stance"]
    assert s.state.fight.rads["Ada"].stance == s.sheet().stance


@pytest.mark.parametrize(("stock", "first"), [("guard", True), ("demon", False)])
def test_ties_in_order(stock, first):
    s = fight(foe={"stock": stock, "tactics": 5}, dice="5")
    assert (len(s.rolls) == 1) == first


@pytest.mark.parametrize(
    ("speciality", "totals"), [("brutal", [5, 3, 2]), ("tough", [5, 2, 3]), ("alert", [7, 2, 2])]
)
def test_specialities_on_order_attack_and_defence(speciality, totals):
    s = fight(rad(speciality=speciality), dice="5 2 2 8")
    order = s.rolls[0].total
    s.send("/attack")
    assert [order, *(roll.total for roll in s.rolls[:2])] == totals


def test_speedy_strategic_and_quicken():
    s = fight(rad(speciality="speedy"))
    assert refused(s, "/move -9") == "rads.movement"
    s.send("/move -8")
    s = fight(rad(speciality="strategic"))
    s.send("/dice 3", "/tactic quicken", "/move -11")
    assert (refused(s, "/move -1"), refused(s, "/tactic quicken"), energies(s)) == (
        "rads.movement",
        "rads.tactical-moves",
        [23],
    )


def test_another_action_is_unconventional_allows_no_reroll_and_drops_defence_to_a_d6():
    s = fight()
    s.send("/dice 4 3 7")
    assert refused(s, "/act careful") == "table.dice"
    s.send("/dice", "/dice 4 3 4 8", "/act careful")
    assert [(r.total, r.target, r.success) for r in s.rolls[:2]] == [(9, 9, True), (4, 4, True)]
    assert refused(s, "/reroll") == "rads.reroll"


def moving(move, *others, **more):
    return fight(rad(moves=[move, "quicken"]), *others, **more)


def test_advance_is_asked_only_when_a_foe_is_ahead():
    assert "/tactic advance" not in moving("advance").choices
    s = moving("advance", dice="2 3")
    s.send("/tactic advance")
    assert (s.state.fight.rads["Ada"].order, s.choices[0], energies(s)) == (5, "/attack", [23])


def test_delay():
    s = moving("delay", dice="2 3")
    s.send("/tactic delay")
    assert (s.state.fight.rads["Ada"].order, rex(s).order) == (3, 2)


def test_aid():
    s = moving("aid", rad("Bo"), dice="8 7")
    s.send("/dice 4 4", "/tactic aid attack Bo", "/hold", "/dice 3", "/attack")
    assert (s.rolls[0].total, s.state.fight.rads["Bo"].aided) == (5, None)


@pytest.mark.parametrize(("line", "target"), [("/tactic sabotage", 2), ("/tactic sabotage later", 4)])
def test_sabotage(line, target):
    s = moving("sabotage")
    s.send("/dice 4 1 8 8 1", line, "/attack")
    assert s.rolls[0].target == target
    s.send("/attack")
    assert s.rolls[0].target == 6 - target


def test_slow_keeps_a_foe_out_of_reach():
    s = moving("slow", dice="1 4 8")
    s.send("/tactic slow")
    assert (rex(s).place, energies(s)) == (2, [23])


@pytest.mark.parametrize(("move", "left"), [("flurry", 27), ("savage", 26)])
def test_after_a_hit(move, left):
    s = moving(move)
    s.send("/dice 4 5 8 8", "/attack", f"/tactic {move}")
    assert rex(s).energy == left


def test_nothing_is_asked_after_a_finishing_blow():
    s = moving("savage", foe={"energy": 1})
    s.send("/dice 8", "/attack")
    assert s.state.fight is None


def test_counter():
    s = moving("counter", dice="1 6 7")
    s.send("/tactic counter")
    assert rex(s).energy == 26


@pytest.mark.parametrize(("roll", "left"), [(5, [23, 24]), (1, [19, 20])])
def test_protect_turns_a_blow_or_shares_it(roll, left):
    s = moving("protect", rad("Bo"), dice=f"1 1 3 {roll}")
    s.send("/tactic protect")
    assert energies(s) == left


@pytest.mark.parametrize(("roll", "away"), [(3, True), (2, False)])
def test_fleeing_adds_half_the_attack_die_rounded_up(roll, away):
    s = fight(dice="1 8")
    s.send(f"/dice {roll}", "/flee")
    assert (s.state.fight is None) == away


def test_surrender_is_for_human_foes():
    assert refused(fight(foe={"stock": "demon"}), "/surrender") == "rads.surrender"
    s = fight(rad(energy=10))
    s.send("/dice 4", "/surrender")
    assert (s.state.fight, energies(s)) == (None, [14])


def test_a_lost_fight_leaves_the_cell_alive_and_able_to_go_on():
    s = fight(rad(energy=2), dice="1 1")
    assert (s.state.fight, energies(s)) == (None, [-1])
    assert s.send("/next")


def test_a_hurt_foe_runs():
    s = fight(rad(speciality="brutal"), foe={"stock": "guard"})
    assert "rads.morale" in {event.rule for event in s.send("/dice 8", "/attack")}
    assert "rex.gone" in s.state.story.marks


def test_companions_can_be_handed_over_and_flee_with_you():
    s = fight(rad(), rad("Bo"), dice="7 8")
    assert s.game.acting(s.state) == "Bo"
    s.send("/dice 1", "/auto")
    assert (s.rolls[0].actor, s.game.acting(s.state)) == ("Bo", "Ada")
    s.send("/flee")
    assert s.state.fight is None


@pytest.mark.parametrize("seed", range(30))
def test_every_fight_ends_and_the_defeated_never_act(seed):
    rng = random.Random(seed)
    s = sit(*({"name": name} for name in ("Ada", "Bo", "Cy")[: 1 + seed % 3]), seed=seed)
    s.send("/fight " + " ".join(rng.choices(list(s.game.stock), k=1 + seed % 4)))
    for _ in range(2000):
        if not s.state.fight:
            break
        before = s.state.fight
        out = [foe.name for foe in before.foes.values() if foe.out] + [
            n for n, r in before.rads.items() if r.fled
        ]
        assert s.game.prompt(s.state)
        lines = [line for line in s.choices if line not in ("/surrender", "/flee") or rng.random() < 0.1]
        for event in s.send(rng.choice(lines)):
            assert not any(event.text.startswith((f"{name} attacks", f"{name} moves")) for name in out)
    assert s.state.fight is None
