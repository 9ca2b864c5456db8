import pytest

from rules.games.rads.tables import JOBS, TALENTS, TALENTS_OF
from tests.rules.rads.cell import energies, rad, refused, said, sit


def having(talent, **more):
    return sit(rad(day_job=TALENTS[talent].job), **more)


def test_each_job_has_a_talent_for_the_scene_and_one_for_the_mission():
    assert [[TALENTS[name].per for name in TALENTS_OF[job]] for job in JOBS] == [["scene", "mission"]] * 8


@pytest.mark.parametrize("talent", TALENTS)
def test_a_talent_settles_its_obstacle_with_no_roll_within_its_limit(talent):
    s = having(talent, obstacles={"x": {"action": "X", "using": "quick", "options": {"talents": [talent]}}})
    s.send("/attempt x")
    assert f"/talent {talent}" in s.choices
    s.send(f"/talent {talent}")
    assert ("x" in s.state.story.marks, s.rolls, energies(s)) == (True, [], [24])
    assert refused(s, f"/talent {talent}") == "rads.talents"
    s.send("/next")
    assert bool(s.sheet().used) == (TALENTS[talent].per == "mission")


def test_a_companions_talent_is_offered_and_another_jobs_is_refused():
    s = sit(rad(), rad("Bo", day_job="tradesman"))
    s.send('/call careful goal="I cut the power"')
    assert "/talent breaker as=Bo" in s.choices
    assert refused(s, "/talent breaker") == "rads.day-job"


@pytest.mark.parametrize("talent", ["typo", "triage", "case-the-joint", "10-4", "breaker", "pull-the-files"])
def test_what_is_learnt_helps_one_test(talent):
    s = having(talent)
    s.send(f"/talent {talent}", "/attempt bluff", "/cover", "/dice 4 3", "/roll")
    assert (s.rolls[0].total, s.sheet().edges) == (9, ())


def test_character_study_exposes_a_lie():
    s = having("character-study")
    s.send("/talk Hale alibi", "/talent character study")
    assert "Hale was lying, out of worry" in said(s)
    assert "alibi.exposed" in s.state.story.marks


def test_wheedle_brings_out_something_true():
    s = having("wheedle")
    s.send("/talent wheedle Hale")
    assert "Every hour." in said(s)


@pytest.mark.parametrize(
    ("talent", "stays"), [("chapter-and-verse", True), ("red-herring", False), ("no-autographs", True)]
)
def test_talents_that_lift_suspicion(talent, stays):
    s = having(talent)
    assert refused(s, f"/talent {talent} Hale") == f"rads.{talent}"
    s.send("/suspect Hale", f"/talent {talent} Hale")
    assert (s.state.suspicion, "hale" in s.state.present("Ada")) == ({}, stays)


def test_no_autographs_keeps_cover_through_a_failure():
    s = having("no-autographs")
    s.send("/attempt bluff", "/dice 1 1 1 1", "/roll", "/reroll")
    s.send(s.choices[0])
    assert (s.state.suspicion, "bluff.failed" in s.state.story.marks) == ({}, True)


@pytest.mark.parametrize(("talent", "left"), [("mirandize", ["ivy", "kane"]), ("cordon-off", ["kane"])])
def test_civilians_are_out_of_the_way_until_the_cell_moves_on(talent, left):
    s = having(talent)
    s.send("/attempt door", "/dice 6 6", "/roll")
    assert talent == "cordon-off" or refused(s, "/talent mirandize Kane") == "rads.mirandize"
    s.send(f"/talent {talent} Hale")
    assert s.state.present("Ada") == left
    s.send("/next", "/go Office")
    assert "hale" in s.state.present("Ada")


def test_no_questions_asked_stops_at_a_hundred_dollars():
    s = having("no-questions-asked")
    for thing in ("a helicopter", "a $101 watch", ""):
        assert refused(s, f"/talent no questions asked {thing}") == "rads.no-questions-asked"
    s.send("/talent no questions asked a $100 watch")
    assert "$100 watch" in s.sheet().items


def test_eat_my_dust_wins_back_time():
    s = having("eat-my-dust")
    s.send("/tick 2", "/talent eat-my-dust")
    assert s.state.story.clocks == {"dawn": 1}


@pytest.mark.parametrize(("lines", "dies"), [([], True), (["/talent cpr"], False)])
def test_cpr_saves_the_dying(lines, dies):
    s = having("cpr")
    assert refused(s, "/talent cpr") == "rads.cpr"
    s.send("/fight Ivy", "/dice 8 8", "/attack", *lines, "/next")
    assert ("ivy.dead" in s.state.story.marks) == dies
