"""Turns replayed from cassettes that were recorded from the real local model, SmolLM3-3B.

To record them again, with the model running: `GAMERUNNER_RECORD=1 pytest tests/agent/play/test_recorded.py`.
Requests are matched in order and not by their text, since recalled turns can differ between processors.
"""

import os
import re
from pathlib import Path

import pytest
import vcr

from agent import api, models
from agent.models.client import Model
from agent.play.reply import Sentence

CASSETTES = Path(__file__).parent / "cassettes"
RECORDING = bool(os.environ.get("GAMERUNNER_RECORD"))
ADDRESS = "http://127.0.0.1:1"


def without_port(request):
    request.uri = ADDRESS + request.path
    request.headers = {}
    return request


def without_folders(response):
    """The server names its model by the file's whole path."""
    response["body"]["string"] = re.sub(rb'(?<="model":")[^"]*/', b"", response["body"]["string"])
    response["headers"] = {k: v for k, v in response["headers"].items() if k.lower() == "content-type"}
    return response


@pytest.fixture
def campaign(request, monkeypatch):
    where = {"base_url": f"{ADDRESS}/v1", "api_key": "replayed"}
    path = CASSETTES / f"{request.node.name.removeprefix('test_')}.yaml"
    if RECORDING:
        monkeypatch.setenv("GAMERUNNER_MODEL", "local")
        live = models.current(wait=True)
        where = {"base_url": live.base_url, "api_key": live.api_key}
        path.unlink(missing_ok=True)
    recorder = vcr.VCR(
        match_on=["method", "path"],
        before_record_request=without_port,
        before_record_response=without_folders,
    )
    with recorder.use_cassette(str(path), record_mode="all" if RECORDING else "none") as cassette:
        model = Model("SmolLM3-3B", **where, native_tools=False, small=True, window=4096)
        with monkeypatch.context() as patched:
            patched.setattr(models, "current", lambda wait: model)
            yield api.new_campaign("recorded", "rads", seed=1)
        assert RECORDING or cassette.all_played


def narrated(campaign, line):
    *updates, reply = campaign.send(line)
    assert not reply.notice and not reply.refused
    own = [update.text for update in updates if isinstance(update, Sentence) and update.own]
    assert own and all(sentence in reply.turn.narration for sentence in own)
    assert reply.usage.calls <= 2 and 0 < reply.usage.prompt_tokens < 3000
    return reply.turn


def test_a_failed_roll_is_told_as_a_failure(campaign):
    for line in ("I climb the lamp post", "/dice 1 1", "/roll"):
        campaign.play(line)
    assert narrated(campaign, "/accept").narration.startswith("You try to climb the lamp post, but ")


def test_a_prepared_outcome_keeps_the_missions_facts(campaign):
    for line in ("Wrench the booth door open", "/dice 6 6"):
        campaign.play(line)
    outcome = campaign.state.scene_of(campaign.state.story.spotlight).obstacles["wrench-door"].success
    assert outcome.text in narrated(campaign, "/roll").narration


def test_a_person_answers_small_talk_in_their_own_voice(campaign):
    turn = narrated(campaign, "Deputy, do you follow baseball?")
    assert turn.narration.startswith('Deputy Teague says, "')


def test_an_invented_place_is_described_once_and_lasts(campaign):
    turn = narrated(campaign, "I go to the laundromat")
    view = api.open_campaign("recorded").screen().view
    assert "laundromat" in view.place.lower()
    assert view.text and view.text in turn.narration
