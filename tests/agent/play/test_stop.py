"""Stop against a server that never answers. Its time limit is minutes, so only hanging up ends these tests."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from agent import api, models
from tests.agent.play.test_native_tools import CLIMB
from tests.scripted import calls, hang, text
from tests.ui.browser import COMMAND

PATIENCE = 45


def stopped(campaign, server, line):
    with ThreadPoolExecutor(1) as pool:
        reply = pool.submit(campaign.play, line)
        try:
            assert server.hanging.wait(PATIENCE)
            campaign.interrupt()
            assert server.hung_up.wait(PATIENCE)
        finally:
            server.closing.set()
        return reply.result()


@pytest.mark.parametrize("line", ["I leap the gap", "? can I try again after I fail"])
def test_a_line_stopped_before_its_dice_is_not_played(campaign, server, line):
    server.queue(hang(), calls(CLIMB))
    before = campaign.revision
    reply = stopped(campaign, server, line)
    assert "not played" in reply.refused and not reply.notice
    assert api.open_campaign("test").revision == before and len(server.requests) == 1
    assert campaign.play("I leap the gap").refused is None and campaign.state.call.target == 11


@pytest.mark.parametrize("silence", [hang(), hang("You land. ", "And")])
def test_a_stopped_narrator_keeps_the_dice_and_the_next_turn_has_the_model(campaign, server, silence):
    server.queue(calls(CLIMB), silence, text("You land on the far roof."))
    for line in ("I leap the gap", "/dice 8 8"):
        campaign.play(line)
    reply = stopped(campaign, server, "/roll")
    assert not reply.refused and not reply.notice and campaign.pending().results[0].roll.dice == (8, 8)
    campaign.stop()
    assert campaign.play("/retell").turn.narration == "You land on the far roof."


def test_stop_leaves_another_campaigns_request_alone(campaign, server):
    def meanwhile(_):
        server.queue(hang())
        assert stopped(campaign, server, "I kick the door down").refused
        return calls(CLIMB)

    other = api.new_campaign("other", "rads", mission=campaign.state.mission)
    server.queue(meanwhile)
    assert models.current(wait=False)
    assert not other.play("I leap the gap").notice and other.state.call.target == 11


@pytest.mark.skipif(sys.platform == "win32", reason="A child cannot be sent Ctrl-C alone.")
def test_one_ctrl_c_stops_the_referee_in_the_terminal(campaign, server):
    server.queue(hang(), calls(CLIMB))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    # A shell's background job would hand down its own deafness to Ctrl-C.
    hear = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen([*COMMAND, "play", "test"], preexec_fn=hear, **pipes) as game:
        try:
            print("I kick the door down", file=game.stdin, flush=True)
            assert server.hanging.wait(PATIENCE)
            game.send_signal(signal.SIGINT)
            shown, _ = game.communicate("I leap the gap\n", PATIENCE)
        finally:
            game.kill()
    assert "Stopped." in shown and server.hung_up.is_set()
    assert [turn.line for turn in api.open_campaign("test").turns()] == ["", "I leap the gap"]
