import pytest

from rules import engine
from rules.errors import Refusal
from tests.rules.chrome.squad import alone, convictions, pair, panics


def panicked(row, *more):
    """Vex has just rolled this row, with Conviction equal to it."""
    sitting = pair()
    sitting.send(f"/set conviction {row}", f"/dice {row} {' '.join(map(str, more))}", "/panic")
    return sitting


def dice_of(sitting, line):
    sitting.send("/dice", "/dice 10 10", line)
    count = len(sitting.rolls[0].dice)
    sitting.send("/dice")
    return count


def test_stress_lands_before_the_check():
    for roll, held in ((16, True), (17, False)):
        sitting = alone()
        sitting.send(f"/dice 99 {roll}", "/save fear")
        assert (sitting.rolls[1].target, sitting.rolls[1].success) == (17, held)


def test_20_gives_advantage_until_the_scene_ends():
    sitting = panicked(20)
    assert [dice_of(sitting, line) for line in ("/check speed", "/save fear", "/check combat")] == [2, 2, 2]
    sitting.send("/next")
    assert dice_of(sitting, "/check speed") == 1


def test_19_gives_advantage_on_one_check():
    sitting = panicked(19)
    assert [dice_of(sitting, line) for line in ("/save fear", "/check speed", "/check speed")] == [1, 2, 1]


def test_18_adds_ten_to_one_save():
    sitting, targets = panicked(18), []
    for line in ("/check speed", "/save fear", "/save fear"):
        sitting.send("/dice 10", line)
        targets.append(sitting.rolls[0].target)
    assert targets == [40, 50, 40]


@pytest.mark.parametrize(
    ("row", "after", "health"),
    [
        (17, [16, 20], 10),
        (16, [15, 20], 10),
        (15, [13, 19], 10),
        (14, [12, 19], 10),
        (13, [11, 20], 8),
        (12, [10, 20], 8),
        (8, [0, 20], 10),
    ],
)
def test_rows_that_cost_at_once(row, after, health):
    sitting = panicked(row)
    assert (convictions(sitting), sitting.sheet().health) == (after, health)


@pytest.mark.parametrize(("fear", "fights"), [(10, True), (90, False)])
def test_11_needs_a_fear_save_to_fight(fear, fights):
    sitting = panicked(11)
    sitting.send(f"/dice {fear} 10 10", "/fight ganger")
    assert ("Vex" in sitting.state.fight.order) == fights


def test_10_checks_at_every_prime_failure_nearby():
    sitting = panicked(10)
    sitting.send("/dice 50 1", "/save sanity as=Jax")
    assert panics(sitting) == ["Vex"]
    sitting.send("/dice 55 1 1", "/save body")
    assert panics(sitting) == ["Vex", "Jax"]
    sitting.send("/go roof alone", "/dice 50", "/save sanity as=Jax")
    assert panics(sitting) == []


def test_9_clouds_the_mind():
    sitting = panicked(9)
    sitting.send("/next", "/dice 10 90", "/check intellect")
    assert not sitting.rolls[0].success


def test_7_stops_all_gains():
    sitting = panicked(7)
    sitting.send("/dice 11", "/check speed")
    assert convictions(sitting)[0] == 7
    with pytest.raises(Refusal, match="cannot gain"):
        sitting.send("/transfer Vex 1 as=Jax")


@pytest.mark.parametrize("reunion", ["/go roof as=Jax", "/go scene1 as=Vex", "/next as=Jax"])
def test_6_saves_at_a_reunion_and_not_when_moving_together(reunion):
    sitting = panicked(6)
    for line in ("/go cellar", "/go scene1", "/go roof alone"):
        sitting.send(line)
        assert sitting.rolls == []
    sitting.send("/dice 90", reunion)
    assert [(roll.actor, roll.using) for roll in sitting.rolls] == [("Vex", "fear")]
    assert convictions(sitting)[0] == 5


def test_5_attacks_the_nearest_squadmate():
    assert panicked(5, 10).sheet("Jax").health == 9


def test_5_attacks_an_enemy_in_a_fight():
    sitting = pair(conviction=5)
    sitting.send("/dice 5 10 4 10 10", "/fight aberration")
    assert [foe.health for foe in sitting.state.fight.foes.values()] == [8]
    assert sitting.sheet("Jax").health == 10


def test_4_gives_disadvantage_for_the_scene():
    sitting = panicked(4)
    sitting.send("/dice 10 90", "/save fear")
    assert not sitting.rolls[0].success


@pytest.mark.parametrize(("row", "most"), [(3, 18), (2, 15)])
def test_scars_outlast_downtime(row, most):
    sitting = panicked(row)
    state, _ = engine.next_mission(sitting.state, sitting.state.mission)
    assert (state.sheets["Vex"].conviction, state.sheets["Vex"].max_conviction) == (most, most)


def test_1_can_kill_and_even_then_sets_off_no_other_check():
    sitting = panicked(1, 99)
    assert sitting.sheet().dead
    assert panics(sitting) == ["Vex"]


def test_one_blow_is_one_check():
    sitting = alone()
    sitting.send("/call reflex risk=severe", "/dice 99 1", "/roll")
    assert panics(sitting) == ["Vex"]
