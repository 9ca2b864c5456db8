import pytest

from agent.prep import drafting, revising
from knowledge import drafts, missions
from rules.errors import GameRunnerError
from rules.prep import parts
from rules.prep.check import check


@pytest.fixture
def draft():
    asked = drafting.request("chrome", "Ann Lee has vanished", seed=2, notes="a quiet second scene")
    made = drafting.from_tables(asked)
    drafts.save(made)
    return made


def test_a_chase_changes_one_scene_and_only_once_accepted(draft):
    proposal = revising.ask(draft, "Make the second scene a chase")
    assert proposal.changed == ["scenes.scene-2", f"people.{draft.mission.scenes['scene-2'].people[0]}"]
    assert drafts.load(draft.id) == draft
    accepted = revising.accept(draft.id, proposal)
    assert "courier" in accepted.mission.scenes["scene-2"].text
    assert accepted.undone().mission == draft.mission
    with pytest.raises(GameRunnerError, match="has changed since"):
        revising.accept(draft.id, proposal)


def test_every_part_can_be_redone_and_the_mission_stays_sound(draft):
    for part in parts.labels(draft.mission):
        if part not in parts.labels(draft.mission) or "goon" in part:
            continue
        proposal = revising.ask(draft, revising.REDO, part=part)
        assert part in proposal.changed
        draft = revising.accept(draft.id, proposal)
        assert check(draft.mission) == []


@pytest.mark.parametrize(
    "wish",
    ["set the finale in the Starlight Casino", "make the third scene an ambush", "make it harder", "no fights",
     "someone else did it", "a different motive", "rename Ann Lee to Bo Finch", "rename the mission to Gone"],
)  # fmt: skip
def test_wishes_keep_hand_edits_and_soundness(draft, wish):
    mine = {("scenes", "opening", "details", "my door"): "It is red."}
    proposal = revising.ask(draft.but(mission=parts.reworded(draft.mission, mine)), wish)
    assert proposal.version.mission.scenes["opening"].details["my door"] == "It is red."
    assert check(proposal.version.mission) == []


def test_a_mission_can_grow_or_shrink(draft):
    count = len(draft.mission.scenes)
    mission = revising.ask(draft, "make it longer" if count == 5 else "make it shorter").version.mission
    assert len(mission.scenes) == 11 - count and check(mission) == []
    assert list(mission.scenes)[-1] == "finale"


def test_a_new_name_survives_a_redo(draft):
    draft = revising.accept(draft.id, revising.ask(draft, "rename Lee to Bo Finch"))
    mission = revising.ask(draft, "redo the story").version.mission
    assert "Lee" not in " ".join(parts.prose(mission).values())


def test_a_locked_part_is_never_touched(draft):
    draft = draft.but(locked=("scenes.opening", "clues"))
    with pytest.raises(GameRunnerError, match="Unlock"):
        revising.ask(draft, "redo the first scene")
    assert {"scenes.opening", "clues"}.isdisjoint(revising.ask(draft, "redo the second scene").changed)


def test_an_edit_is_checked(draft):
    text = revising.part_text(draft, "scenes.opening")
    proposal = revising.edit(draft, "scenes.opening", text.replace("to: scene-2", "to: nowhere"))
    assert [fault.kind for fault in proposal.faults] == ["dangling"]
    with pytest.raises(GameRunnerError, match="title is missing"):
        revising.edit(draft, "scenes.opening", text.replace("title:", "titel:"))


def test_what_cannot_be_done_with_no_model_is_said(draft):
    with pytest.raises(GameRunnerError, match="I can redo a part"):
        revising.ask(draft, "make the second scene more melancholy")
    with pytest.raises(GameRunnerError, match="came from a file"):
        revising.ask(drafts.Draft(mission=missions.starter("chrome")), "redo the first scene")
