"""What the first release stored must open, whole, in every later one. These fixtures are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest

from agent import api, lookup
from knowledge import missions

STORED = Path(__file__).parent / "fixtures" / "format-1"
EXPECTED = json.loads((STORED / "campaigns.json").read_bytes())


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(STORED, home)


def holds(now, then):
    """A later version may add fields, and may lose none."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then, strict=True))
    return now == then


@pytest.mark.parametrize("name", EXPECTED)
def test_a_campaign_opens_whole_plays_on_and_undoes_to_its_start(name):
    campaign, then = api.open_campaign(name), EXPECTED[name]
    assert holds(campaign.state.model_dump(mode="json"), then["state"])
    assert sorted(campaign.state.story.marks) == then["marks"]
    assert list(campaign.state.mission.scenes) == then["scenes"]
    assert [turn.prose for turn in campaign.turns()] == then["prose"]
    assert campaign.play(campaign.screen().choices[0].line).turn
    while campaign.save.undo():
        pass
    assert len(campaign.turns()) == 1 and campaign.state.story.facts == {}


def test_a_mission_opens_and_plays():
    campaign = api.new_campaign("cellar", "rads", mission=missions.load(STORED / "mission.yaml"))
    assert campaign.play("Ask Mara about the well").turn.prose == "Mara Quill: “I never go near it.”"


def test_a_library_opens_and_is_searched():
    assert [book.name for book in lookup.books()] == ["Lantern Rules"]
    assert "six hours" in lookup.search("how long does a lantern burn", book="Lantern Rules")[0].text
