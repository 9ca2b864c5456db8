"""Turns with no language model."""

import pytest

from agent import api
from agent.play.screen import reply_json
from tests.missions import ADA, BO, cellar


def play(campaign, *lines):
    return [campaign.play(line) for line in lines][-1]


def test_a_call_waits_for_the_roll_and_cites_its_rule(campaign):
    reply = campaign.play("I try to pick the desk's lock")
    shown = reply_json(reply, campaign.state)
    assert (shown["call"]["with"], shown["call"]["target"], shown["call"]["odds"]) == ("careful", 9, 0.72)
    assert (shown["rolls"], shown["choices"][0]) == ([], "/roll")
    rolled = play(campaign, "/dice 5 4", "roll")
    assert "The drawer slides out." in rolled.turn.prose
    assert rolled.citations[0].rule.startswith("rads.")


def test_autoroll_rolls_at_once(campaign):
    reply = play(campaign, "/autoroll on", "/dice 5 4", "Pick the lock of the desk")
    assert reply_json(reply, campaign.state)["rolls"][0]["dice"] == [5, 4]


def test_a_rules_question_spends_nothing_and_leaves_the_dice_alone(campaign):
    twin = api.new_campaign("twin", "rads", mission=cellar(), party=[ADA, BO], seed=1)
    assert campaign.play("? how much does a reroll cost").citations
    assert campaign.state == twin.state
    assert campaign.play("/test careful 9").turn.events == twin.play("/test careful 9").turn.events


def test_looking_at_the_door_does_not_open_it(campaign):
    before = campaign.state
    reply = campaign.play("I look at the door")
    assert reply.turn.prose == "It is steel and painted green."
    assert (campaign.state.call, campaign.state.story.where) == (None, before.story.where)


def test_shooting_with_no_gun_is_refused_in_the_fiction(campaign):
    before = campaign.state
    reply = campaign.play("I shoot her")
    assert "gun" in reply.refused
    assert reply.citations and campaign.state == before


def test_a_hidden_trap_leaves_no_trace(campaign):
    replies = [
        campaign.play(line) for line in ("I look around", "/scene", "/recap", "/sheet", "/cut nowhere")
    ]
    shown = repr([reply_json(reply, campaign.state) for reply in replies]) + campaign.journal()
    shown += repr(campaign.screen().view) + repr(campaign.screen().suggestions)
    assert not any(secret in shown for secret in ("tripwire", "footing", "Lurker", "poisoned"))


def test_undo_takes_back_the_key_its_journal_line_and_the_memory_of_it(campaign):
    before = campaign.state
    play(campaign, "Pick the lock of the desk", "/dice 1 1 9 9", "/roll", "/reroll")
    assert "brass key" in campaign.journal()
    assert "drawer" in campaign.play("/recall the desk drawer").text
    campaign.play("/undo")
    assert campaign.state == before == api.open_campaign("test").state
    assert "brass key" not in campaign.journal()
    assert "drawer" not in campaign.play("/recall the desk drawer").text
    assert "nothing to take back" in campaign.play("/undo").refused


def test_undo_does_not_buy_new_dice(campaign):
    first = campaign.play("/test careful 9").turn.events
    assert play(campaign, "/undo", "/test careful 9").turn.events == first


def test_no_roll_starts_while_a_result_is_open(campaign):
    play(campaign, "/dice 1 1", "/test careful 9")
    assert campaign.play("/test quick 9").refused
    assert campaign.play("I tie my shoelace").refused
    assert campaign.state.draws == 0


def test_describing_a_rescue_proposes_the_reroll_and_spends_nothing_unasked(campaign):
    play(campaign, "/dice 1 1", "/test careful 9", "I dive to catch the gutter before I fall")
    screen = campaign.screen()
    assert "3 Energy" in screen.prompt and "quick" in screen.prompt
    assert campaign.state.sheets["Ada"].energy == 24
    assert "/accept" in [offer.line for offer in screen.choices]
    play(campaign, "/dice 8 8", "yes")
    assert campaign.state.sheets["Ada"].energy == 21


def test_a_face_that_the_die_lacks_is_refused_and_play_goes_on(campaign):
    assert "1 to 6" in play(campaign, "/dice 9 9", "/test forceful 9").refused
    assert play(campaign, "/dice 5 6", "/test forceful 9").turn.results[0].roll.dice == (5, 6)


@pytest.mark.parametrize("line", ["", "   ", "x" * 2001, "/nonsense", "?", "/test sideways 9", "\x00"])
def test_bad_input_gets_one_sentence_and_loses_nothing(campaign, line):
    revision = campaign.revision
    assert campaign.play(line).refused.count("\n") == 0
    assert campaign.revision == revision


def test_a_double_send_counts_once(campaign):
    seen = campaign.revision
    campaign.play("/lose 5", revision=seen)
    assert "moved on" in campaign.play("/lose 5", revision=seen).refused
    assert campaign.state.sheets["Ada"].energy == 19


def test_ten_turns_off_the_mission_and_a_return_to_an_invented_place(campaign):
    campaign.play("I go to the bus station")
    station = campaign.screen().view.place
    assert "bus station" in station.lower()
    campaign.play("I ask the ticket seller when the next bus leaves")
    (seller,) = campaign.screen().view.people
    lines = [
        "I drop my torch",
        "I sit down on a bench",
        "I go to the library",
        "I read a newspaper",
        "I yawn",
    ]
    lines += ["I walk to the park", "I tie my shoelace", "I look at the sky", "I go back to the bus station"]
    assert [campaign.play(line).refused for line in lines] == [None] * len(lines)
    view = api.open_campaign("test").screen().view
    assert (view.place, view.items) == (station, ("torch",))
    assert [face.name for face in view.people] == [seller.name]
    campaign.play("I go back to the office")
    assert campaign.screen().view.place == "The Office"


def test_a_split_cell_in_free_text(campaign):
    campaign.play("Bo goes to the garage alone")
    where = campaign.screen().view.where
    assert where["Ada"] == "The Office" and "garage" in where["Bo"].lower()
    assert "Bo is at" in campaign.play("/scene").text
    campaign.play("/as Bo")
    assert campaign.screen().view.people == ()


def test_facts_can_be_read_pinned_and_corrected(campaign):
    play(
        campaign,
        "/note promise Mara Bring her the ledger.",
        "/pin Mara",
        "/note promise Mara Bring her coffee.",
    )
    assert campaign.play("/facts").text == "Promise, Mara (pinned): Bring her coffee."
    assert "coffee" in campaign.recap()


def test_the_journal_keeps_text_as_text(campaign):
    campaign.play("/note thread prices Ammo is $5 and <b>rope</b> is $2 ![x](http://localhost/x)")
    assert r"Ammo is \$5 and \<b\>rope\</b\> is \$2 !\[x\]" in campaign.journal()


def test_the_next_mission_follows_the_ending(campaign):
    assert "still on" in campaign.play("/mission").refused
    play(campaign, "/lose 9", "/end", "/mission")
    assert campaign.state.mission.title != "The Cellar"
    assert campaign.state.sheets["Ada"].energy == 24
    campaign.play("/undo")
    assert api.open_campaign("test").state.mission == cellar()


def test_a_clock_that_ticks_first_does_not_cut_the_account_short(campaign):
    reply = play(campaign, "Pick the lock of the desk", "/dice 1 1 1 1", "/roll", "/reroll")
    assert "The pick snaps." in reply.turn.narration
    assert {event.kind for event in reply.turn.after} == {"clock"}


def test_pockets_hold_only_what_is_on_the_sheet(campaign):
    assert "radknife and torch" in campaign.play("I check my pockets").turn.narration


def test_a_question_among_remarks_is_talk_and_finds_its_topic(campaign):
    reply = campaign.play(
        "Nasty night for it. What do you know about the well? It looks like it was smashed."
    )
    assert reply.turn.prose == "Mara Quill: “I never go near it.”"


@pytest.mark.parametrize(
    "line", ["That's a lot of poison for one clerk.", "so what put those dents in the wall"]
)
def test_a_remark_is_never_rolled_for(campaign, line):
    assert campaign.play(line).turn and campaign.state.call is None


def test_a_question_about_a_thing_is_answered_by_the_mission(campaign):
    assert campaign.play("what kind of door is that").turn.prose == "It is steel and painted green."


def test_asking_after_someone_elsewhere_is_talk():
    campaign = api.new_campaign("starter", "rads", seed=1)
    reply = campaign.play("We're trying to find a fellow named Emil Sobczak. Did he come this way?")
    assert reply.refused is None and campaign.state.story.talking_to


def test_an_ordinary_drive_needs_no_roll(campaign):
    campaign.play("I drive off to find an all-night bait shop down by the river")
    assert campaign.state.call is None and "bait" in campaign.screen().view.place.lower()


def test_a_question_about_ones_own_past_is_answered_from_memory(campaign):
    assert "Nothing about that" in campaign.play("Where did I leave the spare key?").turn.narration
    play(campaign, "I leave my spare key in the birdhouse", "I yawn")
    assert "birdhouse" in campaign.play("Where did I leave the spare key?").turn.narration


def test_a_fight_is_not_started_on_a_guess():
    campaign = api.new_campaign("starter", "chrome", seed=1)
    campaign.play("hack the drone")
    assert campaign.state.call and not campaign.game.fighting(campaign.state)
