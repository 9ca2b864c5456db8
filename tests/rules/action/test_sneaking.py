import pytest

from knowledge import missions
from rules.errors import Refusal
from tests.play import Sitting
from tests.rules.action.stage import ARMED, EVEN, LOSE, ROOK, WIN, hidden, in_hiding, mate, person, stage


@pytest.mark.parametrize("scenes_on", [0, 1])
def test_hidden_is_right_at_every_step_of_the_starter_mission(scenes_on):
    sitting = Sitting("action", ROOK, mission=missions.starter("action"))
    sitting.send(*["/next"] * scenes_on)
    steps = [
        (LOSE, "/sneak 12", False),
        (LOSE, "/reroll", True),
        (EVEN, "/suppress 10", True),
        (LOSE, "/suppress 10", False),
        (EVEN, "/reroll", True),
        (LOSE, "/sneak 12", False),
        ("/dice", "/accept", False),
        ("/dice 2 3", "/group-sneak 12", True),
    ]
    for dice, line, wanted in steps:
        sitting.send(dice, line)
        assert hidden(sitting) is wanted, line


@pytest.mark.parametrize(
    ("people", "difficulty"),
    [
        ({"a": person(recon=11), "b": person(recon=14)}, 14),
        ({"a": person(recon=11), "b": person(recon=14, distance=6)}, 11),
        ({"a": person(recon=14, mind=7, distance=7)}, 14),
        ({"a": person(mind=7, distance=8), "b": person(mind=9, distance=30)}, 9),
        ({"a": person(recon=9), "b": person(recon=14, attitude="friendly")}, 9),
        ({"a": person(recon=11, watchful=True)}, 14),
    ],
)
def test_the_scene_sets_the_difficulty(people, difficulty):
    sitting = stage(**people)
    sitting.send(WIN, "/sneak")
    assert sitting.rolls[0].target == difficulty


def test_with_nobody_present_there_is_no_roll():
    sitting = stage()
    sitting.send("/sneak")
    assert (sitting.rolls, hidden(sitting)) == ([], True)


@pytest.mark.parametrize(("walk", "difficulty"), [(5, 11), (6, 5)])
def test_a_distant_foe_observes_those_near_the_one_they_acted_against(walk, difficulty):
    sitting = stage(ROOK, mate("Ada"), ward=person(distance=90))
    sitting.send("/sweep ward as=Ada", f"/move {walk}", WIN, "/sneak")
    assert sitting.rolls[0].target == difficulty


def test_concealment():
    sitting = stage(ward=person())
    with pytest.raises(Refusal, match="concealment"):
        sitting.send("/sneak none")
    sitting.send(LOSE, "/sneak barrier")
    assert sitting.rolls[0].total == 17
    sitting.send("/break-cover", "/sneak sealed")
    assert (sitting.rolls, hidden(sitting)) == ([], True)


def test_hiding_is_routine_and_costs_three_in_place_of_advantage():
    sitting = stage()
    sitting.send(LOSE, "/sneak 12 hide")
    assert sitting.rolls[0].total == 17
    sitting.send(EVEN, "/check impress 1")
    assert sitting.rolls[0].total == 8 - 3


@pytest.mark.parametrize("skill", ["melee", "shoot", "impress", "charm", "dodge"])
def test_sneaking_gives_advantage(skill):
    sitting = in_hiding()
    sitting.send(EVEN, f"/check {skill} 1")
    assert sitting.rolls[0].total == 8 + 3


@pytest.mark.parametrize(
    "line",
    ["/move 1", "/go lane", "/next", "/talk ward", "/check maneuver 1", "/check charm ward", "/scan scouting"]
    + [f"/break-cover {why}" for why in ("call", "hinder", "flank")],
)
def test_what_ends_sneaking(line):
    sitting = in_hiding(ward=person())
    sitting.send(line)
    assert not hidden(sitting)


@pytest.mark.parametrize(
    "line", ["/scan", "/examine", "/check know 1", "/check create 1", "/wait", "/talk pal"]
)
def test_what_does_not_end_sneaking(line):
    sitting = in_hiding(pal=person(attitude="friendly"))
    sitting.send(line)
    assert hidden(sitting)


def test_damage_ends_sneaking():
    sitting = in_hiding()
    sitting.send("/call create risk=serious", LOSE, "/roll")
    assert hidden(sitting)
    sitting.send("/accept")
    assert (hidden(sitting), sitting.sheet().hits) == (False, 4)


def test_a_scout_moves_unseen_at_normal_speed_only():
    sitting = in_hiding(ROOK | {"schticks": ["scout"]})
    sitting.send("/move 6")
    assert hidden(sitting)
    sitting.send("/move 7")
    assert not hidden(sitting)


def test_after_moving_and_sneaking_again_foes_search_the_old_place():
    sitting = in_hiding(ward=person(recon=11))
    sitting.send(WIN, "/sneak to=-6", "/sweep ward")
    assert (hidden(sitting), sitting.rolls, sitting.choices) == (True, [], [])


@pytest.mark.parametrize(("stock", "rolls"), [("guard", 0), ("dog", 2)])
def test_who_noticed_first_is_rolled_only_when_someone_cannot_tell(stock, rolls):
    sitting = stage(ward=person(), other=person(stock))
    sitting.send(LOSE, "/sneak", "/dice 5 1 1 5", "/accept")
    assert len(sitting.rolls) == rolls
    assert any("Ward is the first" in event.text for event in sitting.events) is bool(rolls)


@pytest.mark.parametrize(("stock", "still_hidden"), [("guard", False), ("dog", True)])
def test_a_finder_who_cannot_speak_knows_alone(stock, still_hidden):
    sitting = in_hiding(finder=person(stock, distance=1))
    sitting.send("/sweep finder", WIN, "/accept")
    assert hidden(sitting) is still_hidden
    sitting.send(EVEN, "/check melee finder")
    assert sitting.rolls[0].total == 8


def test_a_lurker_sees_without_showing():
    sitting = stage(ward=person(), ghost=person(recon=20, hidden=True))
    sitting.send(WIN, "/sneak")
    assert (sitting.rolls[0].target, sitting.sheet().cover.found_by) == (11, ("ghost",))
    shown = [
        sitting.log,
        sitting.game.panel(sitting.sheet(), sitting.state),
        sitting.game.board(sitting.state),
    ]
    assert "ghost" not in repr(shown).casefold()


@pytest.mark.parametrize(
    ("size", "scouts", "penalty"), [(1, 0, 0), (2, 0, 2), (3, 0, 3), (3, 1, 3), (3, 2, 2), (4, 4, 2)]
)
def test_the_group_penalty(size, scouts, penalty):
    knacks = ["scout", "invisibility"] * 2
    sitting = stage(*(mate(f"H{n}", schticks=[knacks[n]] * (n < scouts)) for n in range(size)))
    sitting.send(*[EVEN] * size, "/group-sneak 5")
    assert [roll.total for roll in sitting.rolls] == [11 - penalty] * size


def test_the_best_roll_counts_for_the_group_and_anyone_may_reroll_their_own():
    sitting = stage(ROOK, mate("Ada"))
    sitting.send(LOSE, LOSE, "/group-sneak 12")
    assert sitting.choices == ["/reroll", "/reroll as=Ada", "/accept"]
    sitting.send("/dice 1 4", "/reroll as=Ada")
    assert [(hidden(sitting, name), sitting.sheet(name).fortune) for name in ("Rook", "Ada")] == [
        (True, 7),
        (True, 5),
    ]


def test_group_odds_are_those_of_the_best_roll():
    sitting = stage(ROOK, ROOK | {"name": "Ada"})
    sitting.send("/call recon goal=sneak", "/adjust together")
    assert sitting.game.card(sitting.state).odds == pytest.approx(1 - (3 / 7) ** 2)


def test_recon_defense_outside_shots_adds_three_and_bars_stunts():
    sitting = in_hiding(ward=person(distance=1))
    sitting.send("/sweep ward", WIN, "/defend")
    assert (sitting.rolls[0].target, hidden(sitting)) == (16, True)
    with pytest.raises(Refusal, match="start nothing"):
        sitting.send("/scan")


def test_suppress_needs_sneaking():
    with pytest.raises(Refusal, match="not sneaking"):
        stage().send("/suppress 10")


def test_waylay_from_a_scene_strikes_first_with_advantage():
    sitting = in_hiding(ARMED, ward=person("agent", reflexes=20))
    sitting.send("/dice 1 6 1 5", "/waylay melee")
    roll = sitting.rolls[2]
    assert (roll.actor, roll.total, roll.target, hidden(sitting)) == ("Rook", 12 + 3 - 4, 11, False)
