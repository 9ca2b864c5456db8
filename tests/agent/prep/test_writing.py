"""Drafting with a model, played by a scripted server."""

from agent import api
from agent.prep import drafting, revising, unseen
from agent.prep.writing import Writer
from rules.prep import parts
from rules.prep.check import check
from rules.prep.naming import Named
from rules.prep.premise import Reading
from tests.scripted import Scripted, data, error, text

PREMISE = "Ann Lee has vanished from a lighthouse"
ASKED = drafting.request("rads", PREMISE, seed=1)
PLAIN = drafting.from_tables(ASKED).mission


def foggy(mission=PLAIN):
    """A reply that rewords every piece of the mission."""
    return data({".".join(map(str, path)): f"Fog. {old}" for path, old in parts.prose(mission).items()})


def test_each_part_appears_as_it_is_written_and_no_secret_is_sent_with_a_scene():
    with Scripted(data({}), *[foggy()] * 40) as server:
        updates = list(drafting.draft(ASKED, server.model()))
    written = [update for update in updates if update.part.startswith("scenes.")]
    counts = [
        sum(s.text.startswith("Fog.") for s in update.draft.mission.scenes.values()) for update in written
    ]
    assert counts == list(range(1, len(PLAIN.scenes) + 1))
    assert check(updates[-1].draft.mission) == []
    assert updates[-1].draft.mission.premise == PLAIN.premise
    assert not any(PLAIN.truth[:60] in str(request) for request in server.requests)


def test_words_that_fail_their_vetting_are_dropped():
    scene, secret = PLAIN.scenes["opening"], PLAIN.secrets[0].words[0]
    culprit = PLAIN.people[PLAIN.scenes["finale"].people[0]].name
    first, second, third = scene.details
    reply = {
        "scenes.opening.text": f"{scene.text} It smells of {secret}.",
        "scenes.opening.goal": 7,
        f"scenes.opening.details.{first}": f"{scene.details[first]} {culprit} did this.",
        f"scenes.opening.details.{second}": f"**{scene.details[second]}**",
        f"scenes.opening.details.{third}": f"Fog. {scene.details[third]}",
    }
    with Scripted(*[data(reply)] * 4) as server:
        written = Writer(server.model()).write(PLAIN, "scenes.opening")
    assert list(written) == [("scenes", "opening", "details", third)]


def test_a_failing_model_leaves_a_whole_draft():
    with Scripted(data({}), foggy(), error(401)) as server:
        *_, last = drafting.draft(ASKED, server.model())
    assert "tables' own words" in last.said
    assert last.draft.mission.scenes == PLAIN.scenes


def test_a_model_may_read_the_premise_but_not_add_to_it():
    asked = drafting.request("rads", "the old pumping hall has swallowed a plumber", seed=1)
    places = [{"name": "old pumping hall", "kind": "works"}, {"name": "Atlantis", "kind": "town"}]
    with Scripted(
        data({"plot": "vanishing", "subject_role": "plumber", "places": places}), error(401)
    ) as server:
        *_, last = drafting.draft(asked, server.model())
    mission = last.draft.mission
    assert mission.scenes["opening"].title == "The old pumping hall"
    assert any(person.role == "plumber" for person in mission.people.values())
    assert "Atlantis" not in str(mission)


def test_a_small_model_adds_only_a_sentence_that_fits():
    reading = Reading(
        plot="vanishing", public="The keeper is gone from the lighthouse.", subject=Named(role="keeper")
    )
    replies = [
        text(" the lighthouse keeper, face down."),
        text(" a plain grey sock."),
        text(" a cracked lighthouse lens."),
    ]
    with Scripted(*replies) as server:
        written = Writer(server.model(small=True)).write(PLAIN, "scenes.scene-2", about=reading)
    (new,) = written.values()
    assert "a cracked lighthouse lens." in new and "sock" not in new


def test_a_wish_about_wording_goes_to_the_model():
    with Scripted(*[foggy()] * 4) as server:
        proposal = revising.ask(drafting.from_tables(ASKED), "give the second scene more fog", server.model())
    assert proposal.changed == ["scenes.scene-2"]
    assert "more fog" in server.requests[0]["messages"][0]["content"]


def test_unseen_scenes_are_reworded_behind_play_without_making_a_line_stale(monkeypatch):
    with Scripted(*[foggy()] * 40) as server:
        server.use(monkeypatch)
        campaign = api.new_campaign("Solo", "rads", premise=PREMISE, seed=1)
        assert server.requests == []
        campaign.play("/tone grim")
        revision = campaign.revision
        assert unseen.finished(campaign.state.mission, 30)
        assert campaign.play("/tone wry", revision=revision).refused is None
    first, *later = api.open_campaign("Solo").state.mission.scenes.values()
    assert first == PLAIN.scenes["opening"]
    assert all(scene.text.startswith("Fog.") for scene in later)
