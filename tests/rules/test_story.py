from collections import Counter

import pytest

from rules import engine
from rules.dice import Dice
from rules.errors import Refusal
from rules.story import view
from tests.missions import ADA, BO, cellar
from tests.play import Sitting


@pytest.fixture
def sitting():
    return Sitting("rads", ADA, BO, mission=cellar())


def texts(events):
    return " ".join(event.text for event in events if event.kind != "cue")


def test_seeded_dice_are_fair_and_repeatable():
    faces = Dice(5).roll(6000, 6)
    assert faces == Dice(5).roll(6000, 6) != Dice(6).roll(6000, 6)
    assert all(900 < count < 1100 for count in Counter(faces).values())


def test_a_passed_obstacle_gives_its_clue_and_item_once(sitting):
    sitting.send("/attempt desk", "/dice 9 9", "/roll")
    assert "brass key" in sitting.sheet().items
    assert view.player_view(sitting.state).clues == ("A receipt for lye.",)
    with pytest.raises(Refusal):
        sitting.send("/attempt desk")


def test_failure_waits_for_the_player_and_then_moves_the_story_on(sitting):
    sitting.send("/attempt desk", "/dice 1 1", "/roll")
    assert sitting.state.story.clocks == {}
    sitting.send("/accept")
    assert sitting.state.story.clocks == {"dawn": 1}
    assert "Go down" in [offer.label for offer in view.prepared(sitting.state, "Ada")]


def test_a_witness_lies_until_shown_the_evidence(sitting):
    assert "never" in texts(sitting.send("/talk Mara denial")) == texts(sitting.send("/talk Mara denial"))
    with pytest.raises(Refusal):
        sitting.send("/talk Mara truth")
    sitting.send("/attempt desk", "/dice 9 9", "/roll")
    assert "It adds up" in [event.title for event in sitting.send("/talk Mara truth")]
    with pytest.raises(Refusal):
        sitting.send("/talk Mara denial")


def test_a_stalled_scene_gets_a_complication_but_talk_is_not_stalling(sitting):
    assert "window" not in texts([e for _ in range(12) for e in sitting.send("/talk Mara")])
    assert "window" in texts([e for _ in range(4) for e in sitting.send("/allow")])


def test_a_full_clock_brings_its_outcome(sitting):
    assert "The sun is up" in texts(sitting.send("/tick 3"))


def test_the_view_holds_no_secret(sitting):
    shown = repr(view.player_view(sitting.state))
    shown += " ".join(offer.label for offer in view.prepared(sitting.state, "Ada"))
    for secret in ("tripwire", "Lurker", "poisoned", "wants out"):
        assert secret not in shown


def test_a_sudden_obstacle_cannot_be_talked_away(sitting):
    sitting.send("/next")
    assert sitting.choices[0] == "/roll"
    for line in ("/allow", "/go the street", "/call careful trivial"):
        with pytest.raises(Refusal, match="coming at you"):
            sitting.send(line, sender="gr")
    with pytest.raises(Refusal):
        sitting.send("/withdraw")


def test_a_split_cell(sitting):
    sitting.send("/lose 5", "/go the roof alone as=Bo")
    state = sitting.state
    assert (state.company("Ada"), state.company("Bo")) == (["Ada"], ["Bo"])
    with pytest.raises(Refusal, match="same place"):
        sitting.send("/drop torch Bo")
    with pytest.raises(Refusal, match="no person"):
        sitting.send("/talk Mara as=Bo")
    sitting.send("/as Bo", "/go office")
    assert sitting.state.company("Ada") == ["Ada", "Bo"]
    assert (sitting.state.story.scene_number, sitting.sheet().energy) == (1, 19)


def test_going_back_and_forth_restores_nothing(sitting):
    sitting.send("/lose 9", "/go the street", "/go office", "/go the street")
    assert sitting.sheet().energy == 15


def test_a_dropped_item_stays_where_it_was_left(sitting):
    sitting.send("/go the street", "/drop torch", "/go office")
    assert view.player_view(sitting.state).items == ()
    sitting.send("/go the street")
    assert view.player_view(sitting.state).items == ("torch",)


def test_a_clue_not_yet_found_can_move_to_an_invented_place(sitting):
    sitting.send("/go the street", '/prepare careful action="Search the bins" clue=receipt', sender="gr")
    sitting.send(view.prepared(sitting.state, "Ada")[0].command, "/dice 9 9", "/roll")
    assert sitting.state.story.clues == ("receipt",)


def test_the_ending_is_the_first_that_was_earned(sitting):
    assert sitting.send("/end")[-1].title == "Lost"
    other = Sitting("rads", ADA, mission=cellar())
    assert other.send("/reveal receipt", "/reveal confession", "/end")[-1].title == "Solved"


def test_the_next_mission_keeps_the_dead_dead_and_restores_the_living(sitting):
    sitting.send("/person Mara dead", "/lose 9", *["/lose 30 as=Bo"] * 6, "/end")
    state, _ = engine.next_mission(sitting.state, cellar())
    assert (state.living(), state.sheets["Ada"].energy) == (["Ada"], 24)
    assert "Mara Quill is dead." in [fact.text for fact in state.story.facts.values()]


@pytest.mark.parametrize(("odds", "chance"), [("remote", 10), ("even", 50), ("likely", 75)])
def test_the_oracle_keeps_to_its_odds(sitting, odds, chance):
    events = [sitting.send(f"/oracle {odds} Rain?")[0] for _ in range(400)]
    assert all(event.roll.success == (event.roll.total <= chance) for event in events)
    assert abs(sum(event.roll.success for event in events) / 4 - chance) < 7
    assert 25 < sum("twist" in event.text for event in events) < 55
