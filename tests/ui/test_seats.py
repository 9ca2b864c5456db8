import threading

import pytest

from agent import api
from tests.scripted import Scripted, hang, text
from ui.app import seats

PATIENCE = 60


@pytest.fixture
def rolling(monkeypatch):
    """A roll whose dice are saved, and whose narrator is silent until `speak` is set."""
    campaign = api.new_campaign("Night", "rads")
    for line in ("Wrench the booth door open", "/dice 6 6"):
        campaign.play(line)
    asked, speak = threading.Event(), threading.Event()

    def slowly(_):
        asked.set()
        speak.wait(PATIENCE)
        return text("Sleet ticks on the roof.")

    with Scripted(default=slowly) as server:
        server.use(monkeypatch)
        monkeypatch.setattr(type(campaign), "warm", lambda _: None)
        seat = seats.seat("Night")
        job = seat.send("/roll", seat.campaign.revision)
        assert asked.wait(PATIENCE)
        while job.turn is None:
            job.done.wait(0.01)
        yield seat, job, speak
        speak.set()
        assert seat.job.done.wait(PATIENCE)


def test_a_second_send_or_a_refresh_during_a_turn_counts_once(rolling):
    seat, job, speak = rolling
    assert seats.seat("night") is seat and seat.resume() is None
    assert seat.send("/roll", seat.campaign.revision) is None
    speak.set()
    assert job.done.wait(PATIENCE)
    assert job.told == ["Sleet ticks on the roof."]
    assert [turn.line for turn in seat.campaign.turns()].count("/roll") == 1
    assert seat.campaign.usage.prompt_tokens == 100


def test_stop_keeps_the_dice_and_play_goes_on_before_the_model_lets_go(rolling):
    seat, job, speak = rolling
    seat.stop()
    assert not job.running
    after = seat.send("/tone dry", seat.campaign.revision)
    speak.set()
    assert after.done.wait(PATIENCE) and after.reply.refused is None
    rolled, _ = seat.campaign.turns(2)
    assert rolled.results[0].roll.dice == (6, 6)
    assert not rolled.pending and rolled.narration == job.turn.narration


def test_after_stop_on_a_hung_referee_the_next_line_is_played_at_once(monkeypatch):
    monkeypatch.setattr(type(api.new_campaign("Hung", "rads")), "warm", lambda _: None)
    with Scripted(default=hang()) as server:
        server.use(monkeypatch)
        seat = seats.seat("Hung")
        job = seat.send("I vault the barrier", seat.campaign.revision)
        assert server.hanging.wait(PATIENCE)
        seat.stop()
        assert job.done.wait(PATIENCE) and job.turn is None
        after = seat.send("/tone dry", seat.campaign.revision)
        assert after.done.wait(PATIENCE) and after.reply.refused is None
    assert [turn.line for turn in seat.campaign.turns()] == ["", "/tone dry"]
