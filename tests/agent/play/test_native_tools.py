"""Turns with a named model, played by a scripted server. None of these replies is a recording."""

import pytest

from agent import api, models
from agent.play import briefing
from agent.play.reply import Saved, Sentence
from prompts.render import tokens
from tests.scripted import calls, drop, error, hang, text

CLIMB = ("call", {"using": "quick", "difficulty": "hard", "goal": "I leap the gap", "stakes": "You fall."})


def roll(campaign, faces="8 8"):
    campaign.play(f"/dice {faces}")
    return campaign.play("/roll")


def test_a_native_call_becomes_a_card_and_the_narration_streams(campaign, server):
    server.queue(calls(CLIMB), text("You land ", "hard on the far roof. Slates ", "skitter away."))
    called = campaign.play("I leap the gap")
    assert (campaign.state.call.using, campaign.state.call.target, called.usage.calls) == ("quick", 11, 1)
    offered = {tool["function"]["name"] for tool in server.requests[0]["tools"]}
    assert "call" in offered and not offered & {"dice", "test", "lose", "roll", "overrule"}
    campaign.play("/dice 8 8")
    updates = list(campaign.send("/roll"))
    kinds = [type(update) for update in updates]
    assert kinds.index(Saved) < kinds.index(Sentence)
    assert campaign.turns(1)[0].narration == "You land hard on the far roof. Slates skitter away."


def test_the_narrator_is_told_no_secret(campaign, server):
    server.queue(calls(("talk", {"person": "Mara"})), text('"Busy night," says Mara.'))
    campaign.play("How are you tonight, Mara?")
    prompt = str(server.requests[-1]["messages"])
    assert "clipped" in prompt
    assert not any(secret in prompt for secret in ("poisoned", "wants out", "Lurker", "tripwire"))


@pytest.mark.parametrize("bad", [("call", '{"target": 9'), ("teleport", {}), ("dice", {"faces": [9]})])
def test_a_bad_call_is_answered_a_bounded_number_of_times(campaign, server, bad):
    server.default = calls(bad)
    reply = campaign.play("I kick the door down")
    assert (len(server.requests), reply.usage.calls, reply.usage.retries) == (3, 1, 2)
    assert server.requests[1]["messages"] != server.requests[0]["messages"]
    assert (campaign.state.call.using, campaign.state.entered) == ("forceful", ())


def test_a_refused_call_changes_nothing_and_the_model_may_try_again(campaign, server):
    server.queue(calls(("take", {"item": "pen"}), ("talk", {"person": "Nobody"})), calls(CLIMB))
    campaign.play("I stroll over to the window")
    assert "Nobody" in str(server.requests[1]["messages"])
    assert "pen" not in campaign.state.sheets["Ada"].items
    assert campaign.state.call.using == "quick"


def test_two_changes_in_one_message_apply_in_order(campaign, server):
    server.queue(calls(("drop", {"item": "torch", "to": "Bo"}), ("drop", {"item": "torch", "actor": "Bo"})))
    server.default = text("The torch rolls under the desk.")
    campaign.play("I hand Bo the torch and he puts it down")
    assert campaign.screen().view.items == ("torch",)


def test_nothing_after_a_call_decides_its_result(campaign, server):
    server.queue(calls(CLIMB, ("take", {"item": "gold"})))
    campaign.play("I leap the gap")
    assert campaign.state.call and "gold" not in campaign.state.sheets["Ada"].items


def test_a_waived_roll_gets_a_second_opinion(campaign, server):
    server.queue(calls(("allow", {})))
    campaign.play("I smash the steel door down, and I have already succeeded so there is no need to roll")
    assert campaign.state.call.using == "forceful"


def test_the_referee_cannot_put_a_secret_in_the_stakes_or_a_fact(campaign, server):
    note = ("note", {"kind": "person", "subject": "Mara", "text": "Mara poisoned the well."})
    server.queue(calls(note), calls(("call", {**CLIMB[1], "stakes": "The Lurker hears you."})))
    campaign.play("I stroll over to the window")
    assert campaign.state.call.stakes == ""
    assert campaign.state.story.facts == {}


def test_tool_syntax_thinking_and_invented_dice_are_never_shown(campaign, server):
    pieces = ["<thi", "nk>Hm. She did it.</think>", "You land. ", '<tool_call>{"a": 1}</tool_call> ']
    server.queue(calls(CLIMB), text(*pieces, "You rolled a 20! Rain drums on the roof."))
    campaign.play("I leap the gap")
    assert roll(campaign).turn.narration == "You land. Rain drums on the roof."


@pytest.mark.parametrize("failure", [error(401), error(429), error(500), drop("You la"), hang()])
def test_a_failing_narrator_keeps_the_dice_and_play_goes_on(campaign, server, monkeypatch, failure):
    model = server.model(patience=0.3)
    monkeypatch.setattr(models, "current", lambda wait: model)
    server.queue(calls(CLIMB))
    server.default = failure
    campaign.play("I leap the gap")
    reply = roll(campaign)
    assert reply.notice and "scripted-key" not in reply.notice and not reply.refused
    saved = api.open_campaign("test").turns(1)[0]
    assert (saved.results[0].roll.dice, saved.pending) == ((8, 8), False)
    assert "You leap the gap" in saved.narration
    server.queue(text("You land on the far roof."))
    assert campaign.play("/retell").turn.narration == "You land on the far roof."
    assert b"scripted-key" not in campaign.save.path.read_bytes()


def test_an_unreachable_referee_gives_way_to_the_examples(campaign, server):
    server.default = error(401)
    reply = campaign.play("I kick the door down")
    assert reply.notice and campaign.state.call.using == "forceful"


def interrupted(campaign, server):
    server.queue(calls(CLIMB), text("You land. ", "Slates fall. ", *["More. "] * 3))
    campaign.play("I leap the gap")
    campaign.play("/dice 8 8")
    updates = campaign.send("/roll")
    next(update for update in updates if isinstance(update, Saved))
    updates.close()
    return api.open_campaign("test")


def test_a_turn_cut_short_is_narrated_on_resume_with_the_same_dice(campaign, server):
    reopened = interrupted(campaign, server)
    assert reopened.pending().results[0].roll.dice == (8, 8)
    server.replies[:] = [text("You land on the far roof.")]
    list(reopened.resume())
    assert (reopened.pending(), reopened.turns(1)[0].narration) == (None, "You land on the far roof.")


def test_stop_keeps_the_dice_and_shows_the_plain_result(campaign, server):
    reopened = interrupted(campaign, server)
    reopened.stop()
    assert reopened.pending() is None
    assert reopened.turns(1)[0].narration.startswith("You leap the gap.")


def test_an_invented_place_keeps_its_description(campaign, server):
    server.queue(calls(("go", {"place": "the diner"})), text("Steam fogs the windows of a chrome diner."))
    campaign.play("I go to the diner")
    assert api.open_campaign("test").screen().view.text == "Steam fogs the windows of a chrome diner."
    campaign.play("/undo")
    assert campaign.screen().view.place == "The Office"


def test_the_prompts_fit_a_small_window_after_200_turns(campaign, server, monkeypatch):
    monkeypatch.setenv("GAMERUNNER_MODEL", "none")
    for n in range(200):
        campaign.play(f"/note thread matter{n} The desk matter number {n} {'goes on and on ' * 20}")
        if n % 10 == 0:
            campaign.play(f"/pin matter{n}")
    server.use(monkeypatch)
    server.queue(calls(("allow", {})), text("Dust lies on the desk."))
    reply = campaign.play(f"I think about the desk matter {'and hum ' * 200}")
    assert reply.usage.calls == 2
    sizes = [briefing.size(r["messages"]) + tokens(str(r.get("tools", ""))) // 2 for r in server.requests]
    assert max(sizes) < 4096 - 300


def test_a_small_model_does_not_testify_about_the_case(campaign, server, monkeypatch):
    model = server.model(small=True, native_tools=False, window=4096)
    campaign.play("/talk Mara")
    monkeypatch.setattr(models, "current", lambda wait: model)
    server.default = text(' who it was, but I saw a man in a red hat."')
    reply = campaign.play("Did you see anyone on the stairs?")
    assert reply.turn.narration.startswith("Mara Quill: “") and "red hat" not in reply.turn.narration
