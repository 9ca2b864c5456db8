"""Rolls, aspects, compels, harm and conflicts, with entered dice."""

import random
from itertools import product

import pytest

from knowledge import characters, missions
from rules import engine
from rules.errors import Refusal
from rules.games.modes import GAME
from rules.story import view
from tests.play import Sitting, bare_mission
from tests.rules.modes.tour import BEN, BEST, BLANK, IDA, WORST


def play(*lines, party=(IDA,)):
    mission = bare_mission("modes", clocks={"doom": {"name": "Doom", "size": 12}})
    sitting = Sitting("modes", *party, mission=mission)
    sitting.send(*lines)
    return sitting


def invokes(sitting):
    return {aspect.name: (aspect.free, aspect.against, aspect.boost) for aspect in sitting.state.aspects}


@pytest.mark.parametrize("target", range(-1, 10))
def test_odds_agree_with_rolling_every_throw(target):
    sitting = play("/call athletics", f"/overrule {target}")
    wins = 0
    for faces in product((-1, 0, 1), repeat=4):
        _, events = engine.apply(sitting.state.but(entered=faces), engine.parse("modes", "/roll"))
        wins += events[0].roll.success
    assert GAME.card(sitting.state).odds == wins / 81


def test_a_tie_is_a_success():
    sitting = play("/dice -1 -1 1 -1", "/overcome Athletics 2")
    (roll,) = sitting.rolls
    assert (roll.dice, roll.total, roll.target, roll.success) == ((-1, -1, 1, -1), 2, 2, True)
    assert sitting.choices == []


def test_a_tie_in_the_story_has_a_minor_cost():
    assert play("/call athletics hard goal=jump", BLANK, "/roll", "/accept").state.story.clocks == {"doom": 1}


def test_style_gives_a_boost_that_is_used_once():
    sitting = play(BLANK, "/overcome notice fair")
    assert invokes(sitting) == {"Momentum": (1, 0, True)}
    sitting.send(BLANK, "/overcome rapport 2", "/invoke")
    assert (sitting.rolls[0].total, sitting.sheet().fate, invokes(sitting)) == (2, 3, {})


@pytest.mark.parametrize(
    ("target", "new", "existing"),
    [
        (6, None, (0, 1, False)),
        (5, (1, 0, True), (1, 0, False)),
        (3, (1, 0, False), (1, 0, False)),
        (2, (2, 0, False), (2, 0, False)),
    ],
)
def test_create_an_advantage(target, new, existing):
    line = f"/advantage notice {target} Fog"
    assert invokes(play("/set fate 0", BLANK, line)).get("Fog") == new
    assert invokes(play("/set fate 0", "/aspect Fog", BLANK, line.lower()))["Fog"] == existing


def test_an_aspect_is_paid_for_once_a_roll_but_free_invokes_stack():
    sitting = play(BLANK, "/advantage notice 2 Fog", BLANK, "/overcome rapport 8", *["/invoke fog"] * 3)
    assert (sitting.rolls[0].total, sitting.sheet().fate) == (6, 2)
    with pytest.raises(Refusal, match="already been paid"):
        sitting.send("/invoke fog")
    with pytest.raises(Refusal, match="still open"):
        sitting.send("/overcome notice")
    sitting.send(BEST, "/reroll")
    assert (sitting.rolls[0].total, sitting.sheet().fate, sitting.choices) == (10, 1, [])


def test_an_ally_can_pay_for_an_invoke():
    sitting = play("/set fate 0", BLANK, "/overcome rapport 2", party=(IDA, BEN))
    sitting.send(sitting.choices[0])
    assert (sitting.rolls[0].success, sitting.sheet("Ben").fate) == (True, 2)


def test_a_science_call_uses_the_best_fitting_science():
    party = (IDA | {"sciences": {"robotics": "specialized", "chemistry": "focused"}},)
    for goal, rating in (("reprogram the drone", 4), ("test the residue", 3), ("date the fossil", 2)):
        sitting = play(f'/call science goal="{goal}"', BLANK, "/roll", party=party)
        assert (sitting.rolls[0].using, sitting.rolls[0].total) == ("science", rating)
    assert play(BLANK, '/overcome "quantum physics" 1').rolls[0].total == 2
    assert play(BLANK, "/overcome Marine Biology -1").rolls[0].target == -1
    with pytest.raises(Refusal, match="cannot be used to defend"):
        play("/defend robotics")


def test_a_stunt_applies_only_in_its_circumstance():
    party = characters.ready_made("modes")[:1]
    assert play('/call athletics goal="climb the mast"', BLANK, "/roll", party=party).rolls[0].total == 6
    assert play('/call athletics goal="swim across"', BLANK, "/roll", party=party).rolls[0].total == 4
    assert play(BLANK, "/overcome athletics 2 stunt", party=party).rolls[0].total == 6
    assert play(BLANK, "/overcome athletics 2", party=party).rolls[0].total == 4


def test_teamwork_lets_the_best_roll_with_help():
    (roll,) = play("/call deceive", "/teamwork", BLANK, "/roll", party=(IDA, BEN)).rolls
    assert (roll.actor, roll.total) == ("Ben", 5)


def test_compels_pay_cost_and_bite():
    assert play("/compel", "/refuse").sheet().fate == 2
    sitting = play("/compel", "/accept", "/next", "/call athletics", BLANK, "/roll")
    assert (sitting.sheet().fate, sitting.rolls[0].total, invokes(sitting)) == (4, 2, {})
    broke = play("/set fate 0", "/compel price=time")
    assert (broke.sheet().fate, broke.choices, broke.state.story.clocks) == (1, [], {"doom": 1})
    with pytest.raises(Refusal, match="already been compelled"):
        broke.send("/compel")


def test_the_gm_compels_unprompted_in_ordinary_play():
    sitting = play(*["/call athletics goal=run", BLANK, "/roll"] * 4)
    assert sitting.choices == ["/accept", "/refuse"]


def test_success_at_a_serious_cost():
    sitting = play("/call rapport hard goal=plead", BLANK, "/roll", "/cost")
    assert [(s, c.track) for s, c in sitting.sheet().consequences.items()] == [("moderate", "mental")]


def test_one_box_a_hit_and_consequences_for_the_rest():
    fall = ["/call athletics desperate severe", BLANK, "/roll", "/accept"]
    sitting = play(*fall)
    assert sitting.choices == [
        "/absorb 4 mild",
        "/absorb 2 moderate",
        "/absorb consequences=severe",
        "/absorb consequences=mild,moderate",
        "/absorb out",
    ]
    with pytest.raises(Refusal, match="absorbs 5 of"):
        sitting.send("/absorb 3 mild")
    sitting.send("/absorb 4 mild", "/next")
    assert (sitting.sheet().marked, list(sitting.sheet().consequences)) == ((), ["mild"])


def test_a_treated_mild_consequence_lasts_one_whole_scene():
    sitting = play("/call athletics desperate goal=jump", BLANK, "/roll", "/cost", "/treat")
    assert sitting.state.call.target == 4
    sitting.send(BEST, "/roll", "/next")
    assert sitting.sheet().consequences
    sitting.send("/next")
    assert not sitting.sheet().consequences


def test_a_conflict_from_first_blow_to_last():
    sitting = play("/set fate 0", "/fight guard", BLANK, BLANK, "/dice 1 1 1 0", BLANK, "/attack")
    assert [(roll.actor, roll.total) for roll in sitting.rolls] == [
        ("Ida", 3),
        ("Guard", 2),
        ("Guard", 6),
        ("Ida", 4),
    ]
    assert sitting.sheet().marked == (("physical", 2),)
    assert sitting.state.conflict.foes["new-guard"].boxes == (2,)
    sitting.send("/dice 1 0 0 0", BLANK, "/attack guard provoke")
    assert not GAME.fighting(sitting.state)
    assert (sitting.sheet().marked, sitting.state.present("Ida")) == ((), [])


def test_combat_does_not_stop_bullets():
    brawler = ({"name": "Bo", "modes": [{"brawler": ["combat", "notice"]}, "banter", "science"]},)
    for foe, skill in (("goon", "combat"), ("guard", "athletics")):
        assert play(f"/fight {foe}", "/guard", party=brawler).rolls[1].using == skill


def test_conceding_pays_for_consequences_but_not_after_the_dice():
    sitting = play("/fight monster", "/dice 1 1 1 1", BLANK, "/guard")
    with pytest.raises(Refusal, match="too late"):
        sitting.send("/concede")
    sitting.send("/accept", "/absorb 3 mild", "/concede")
    assert (sitting.sheet().fate, GAME.fighting(sitting.state)) == (5, False)


def test_a_team_that_is_taken_out_goes_on():
    sitting = play("/set fate 0", "/fight monster", BEST, WORST, "/guard", "/absorb out")
    assert (sitting.sheet().dead, sitting.choices, sitting.state.story.clocks) == (False, [], {"doom": 1})


def test_following_suggestions_reaches_every_ending_of_the_starter_mission():
    endings = set()
    for seed in range(120):
        rng = random.Random(seed)
        party = characters.ready_made("modes")[: 1 + seed % 2]
        sitting = Sitting("modes", *party, mission=missions.starter("modes"), seed=seed)
        for _ in range(400):
            if sitting.state.story.ending:
                break
            offers = engine.choices(sitting.state) or view.prepared(sitting.state, "Ida")
            sitting.send(rng.choice(offers).command)
        endings.add(sitting.state.story.ending)
    assert endings == set(missions.starter("modes").endings)


def test_nothing_spent_on_a_call_is_lost_by_withdrawing():
    sitting = play("/call deceive", "/teamwork", "/withdraw", "/call deceive", party=(IDA, BEN))
    sitting.send("/teamwork", "/invoke")
    assert sitting.choices == ["/roll"]
    sitting.send(BLANK, "/roll")
    assert sitting.rolls[0].total == 7
