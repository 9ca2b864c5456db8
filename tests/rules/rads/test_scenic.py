from itertools import product

import pytest

from rules import engine
from tests.rules.rads.cell import energies, rad, refused, said, sit


def test_chrissie_runs_from_the_guard():
    s = sit(rad("Chrissie"))
    s.send('/call forceful goal="start a fight"')
    assert s.game.card(s.state).odds == pytest.approx(10 / 36)
    s.send('/call quick goal="run off" stakes="He knocks you down."', "/dice 1 2", "/roll")
    assert (s.rolls[0].total, s.rolls[0].target, s.rolls[0].success) == (3, 9, False)
    assert "knocks" not in said(s)
    s.send("/accept")
    assert "He knocks you down." in said(s)


def test_eddie_catches_martina_on_the_roof():
    s = sit(rad("Martina"), rad("Eddie", day_job="criminal"))
    s.send("/attempt roof", "/dice 1 3", "/roll")
    s.send("/dice 4 5 4 4", "/reroll I catch the guttering using=quick target=10 helper=Eddie")
    assert [(r.actor, r.using, r.total, r.target, r.success) for r in s.rolls] == [
        ("Martina", "quick", 9, 8, True),
        ("Eddie", "quick", 8, 8, True),
    ]
    assert (energies(s), "roof" in s.state.story.marks) == ([21, 24], True)


def test_the_rooftop_in_free_text_is_a_proposal_that_shows_its_cost():
    s = sit(rad("Martina"), rad("Eddie"))
    s.send("/attempt roof", "/dice 1 3", "/roll")
    command = s.game.interpret(s.state, "reroll", actor="Martina", text="I grab Eddie's hand", person=None)
    s.send(command, sender="gr")
    assert "3 Energy to reroll, quick against 7 with Eddie" in s.state.proposal.text
    assert energies(s) == [24, 24]


def test_one_reroll_and_no_new_roll_while_it_is_open():
    s = sit()
    s.send("/dice 3 1", "/test careful 9")
    assert s.events[0].text == "Ada tests careful: 3 + 1 = 4 against 9. Failure."
    assert s.choices == ["/reroll", "/accept"]
    assert refused(s, "/test quick") == refused(s, "/next") == "rads.failure"
    s.send("/dice 1 1", "/reroll")
    assert (energies(s), s.choices, refused(s, "/reroll")) == ([21], [], "rads.reroll")


@pytest.mark.parametrize(("dice", "left"), [("4 3", 19), ("3 3", 17)])
def test_a_reroll_that_misses_by_three_hurts_more(dice, left):
    s = sit()
    s.send("/attempt roof", f"/dice 1 1 {dice}", "/roll", "/reroll")
    assert energies(s) == [left]


def test_nothing_drawn_from_the_seed_changes_a_plain_test():
    file = {key: rad()[key] for key in ("name", "approaches", "day_job")}
    sheets = set()
    for seed in range(40):
        s = sit(file, seed=seed)
        s.send("/dice 4 4", "/test careful 9")
        assert (s.rolls[0].total, s.choices) == (8, ["/reroll", "/accept"])
        sheets.add((s.sheet().gift, s.sheet().speciality, s.sheet().moves))
    assert len(sheets) > 30


def test_together_is_two_lower_and_both_suffer():
    s = sit(rad(), rad("Bo"))
    s.send("/attempt roof", "/together Bo", "/dice 4 3 3 3", "/roll")
    assert [(r.target, r.success) for r in s.rolls] == [(7, True), (7, False)]
    s.send("/dice 3 3", "/reroll")
    assert energies(s) == [22, 19]


@pytest.mark.parametrize(
    ("lines", "target", "left"),
    [
        (["/dice 5 4 3 2", "/roll"], 5, 22),
        (["/dice 1 1 5 4 3 2", "/roll", "/reroll"], 5, 19),
        (["/dice 1 1 5 4", "/roll", "/accept"], 9, 20),
    ],
)
def test_leading(lines, target, left):
    s = sit(rad(), rad("Bo"))
    s.send("/attempt yard", "/lead", *lines)
    assert (s.rolls[-1].actor, s.rolls[-1].target, energies(s)) == ("Bo", target, [left, 24])


@pytest.mark.parametrize(
    "change", [[], ["/cover"], ["/together Bo"], ["/lead"], ["/experience", "/together Bo"]]
)
def test_the_cards_odds_agree_with_brute_force(change):
    s = sit(rad(), rad("Bo", energy=-1))
    s.send("/attempt door", *change)
    count = 4 if {"/lead", "/together Bo"} & set(change) else 2
    wins = 0
    for faces in product(range(1, 7), repeat=count):
        _, events = engine.apply(s.state.but(entered=faces), engine.parse("rads", "/roll"))
        wins += all(event.roll.success for event in events if event.roll)
    assert s.game.card(s.state).odds == pytest.approx(wins / 6**count)


@pytest.mark.parametrize(("approach", "odds"), [("careful", 0.72), ("quick", 0.5625), ("forceful", 10 / 36)])
def test_default_odds(approach, odds):
    s = sit()
    s.send(f"/call {approach}")
    assert (s.game.card(s.state).target, s.game.card(s.state).odds) == (9, pytest.approx(odds))


def test_experience_counts_for_the_obstacles_jobs_and_raises_no_suspicion():
    s = sit(rad(day_job="Manual Labourer"))
    s.send("/attempt door", "/dice 1 1", "/roll")
    assert s.rolls[0].total == 3
    s.send("/accept")
    assert s.state.suspicion == {}


@pytest.mark.parametrize(
    ("goal", "dice", "offered"),
    [("pick the lock", "4 4", True), ("pick the lock", "4 3", False), ("bake a cake", "4 4", False)],
)
def test_experience_is_offered_only_where_it_fits_and_matters(goal, dice, offered):
    s = sit(rad(day_job="criminal"))
    s.send(f'/call careful goal="{goal}"', f"/dice {dice}", "/roll")
    assert ("/experience" in s.choices) == offered
    if offered:
        s.send("/experience")
        assert (s.rolls[0].success, s.choices, energies(s)) == (True, [], [24])


def test_cover_stacks_and_a_final_failure_makes_observers_suspect_that_character():
    s = sit(rad(), rad("Bo"))
    s.send("/dice 1 1", "/test careful 9 cover experience")
    assert (s.rolls[0].total, s.state.suspicion) == (5, {})
    s.send("/accept")
    assert s.state.suspicion == dict.fromkeys(["hale", "ivy", "lurker"], ("Ada",))
    assert "Lurker" not in said(s) + str(s.game.panel(s.sheet(), s.state))
    s.send("/attempt bluff")
    assert (s.state.call.cover, refused(s, "/cover")) == (False, "rads.suspicion")
    s.send("/attempt bluff as=Bo")
    assert s.state.call.cover


def test_cover_can_be_declined_or_saved_by_a_reroll():
    s = sit()
    s.send("/attempt bluff", "/cover", "/dice 1 1", "/roll", "/accept")
    s.send("/dice 1 1 4 3", "/test careful cover", "/reroll")
    assert (s.rolls[0].success, s.state.suspicion) == (True, {})


def test_a_wary_suspicious_person_obstructs_until_overruled():
    s = sit()
    s.send("/suspect Hale", "/person Hale wary", "/attempt bluff")
    assert s.game.card(s.state).odds == pytest.approx(0.55)
    s.send("/unsuspect Hale", "/attempt bluff")
    assert s.game.card(s.state).odds == pytest.approx(0.85)


def test_a_rewind_brings_the_obvious_and_never_changes_a_roll():
    s = sit()
    s.send("/rewind I packed it item=rope")
    assert "rope" in s.sheet().items
    assert refused(s, "/rewind I packed it item=shotgun") == "rads.rewind"
    s.send("/dice 1 1", "/test quick")
    assert refused(s, "/rewind I oiled the hinge") == "rads.rewind"


def test_the_models_schema_leaves_out_what_belongs_to_missions():
    fields = set(sit().game.call_command.model_json_schema()["properties"])
    assert "cover" in fields
    assert not fields & {"jobs", "talents", "powers", "group"}


@pytest.mark.parametrize(
    ("question", "part"),
    [
        ("What are the odds of 2d8 against 9?", "56.25%"),
        ("chance of 2d10 with cover against 11", "72%"),
        ("What's the target to revive someone at -4 Energy?", "is 12"),
        ("I have 3 Energy and lose 8, what happens?", "at -1"),
        ("What are the odds of 2d8 against 9 if we work together?", None),
        ("Can I revive myself at -2?", None),
        ("How many rerolls do I get?", None),
    ],
)
def test_calculated_answers(question, part):
    answer = sit().game.calculate(question)
    assert part in answer[0] if part else answer is None
