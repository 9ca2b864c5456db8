import pytest
from streamlit.testing.v1 import AppTest

from agent import api, party
from agent.models import settings
from knowledge import characters, missions
from knowledge.saves import shelf
from rules import games
from tests.scripted import Scripted, calls
from ui.app import play, shell, sitting
from ui.cli.serve import SCRIPT


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """Nothing polls here as a browser does, so each line is waited for."""
    monkeypatch.setattr(sitting, "QUICK_SECONDS", 60)
    monkeypatch.setattr("agent.campaign.Campaign.warm", lambda _: None)


def opened(page="", **query):
    script = f"from ui.app import {page}\n{page}.page()"
    app = (
        AppTest.from_string(script, default_timeout=60)
        if page
        else AppTest.from_file(SCRIPT, default_timeout=60)
    )
    app.query_params.update(query)
    return checked(app.run())


def checked(app):
    assert not app.exception
    return app


def press(app, label):
    return checked(next(b for b in app.button if b.label.replace("\\", "").startswith(label)).click().run())


def field(app, label):
    return next(box for box in app.text_input if box.label == label)


def offered(app):
    return [button for button in app.button if (button.key or "").startswith(("choice-", "idea-"))]


def shown(app):
    return " ".join(element.proto.body for element in app.get("html"))


@pytest.mark.parametrize("game", games.every(), ids=lambda game: game.id)
def test_one_click_starts_a_game_and_buttons_play_it(game):
    app = press(opened(), f"Play {game.title}")
    (listing,) = shelf.listings()
    for _ in range(6):
        checked(offered(app)[0].click().run())
    assert len(api.open_campaign(listing.name).turns()) == 7


def test_a_game_is_set_up_in_detail():
    app = press(opened(new="rads"), "At random")
    press(app, "Remove")
    field(app, "Campaign name").set_value("Mine")
    field(app, "Topics to leave out").set_value("bees, rats")
    previewed = app.session_state["party-rads"]
    press(app, "Begin")
    state = api.open_campaign("Mine").state
    assert list(state.sheets.values()) == characters.make_sheets("rads", previewed.files, previewed.seed)
    assert len(state.sheets) == 2 and state.story.avoid == ("bees", "rats")


@pytest.mark.parametrize("game", games.ids())
def test_the_builder_makes_a_legal_file_from_any_answers(game):
    imports = "from rules import games\nfrom ui.app import builder"
    script = f"{imports}\nbuilder.build(games.load({game!r}), key='b', seed=0)"
    app = checked(AppTest.from_string(script, default_timeout=60).run())
    before = shown(app)
    for step in games.load(game).steps({})[:8]:
        if step.kind == "number":
            box = app.number_input(f"b-step-{step.key}")
            checked(box.set_value(int(box.max)).run())
        elif step.kind == "text":
            checked(app.text_input(f"b-step-{step.key}").set_value("Zed: #1").run())
    assert shown(app) != before and "notice error" not in shown(app)
    file = party.built(games.load(game), app.session_state["b-answers"])
    assert (
        characters.make_sheets(game, characters.parse(party.to_yaml(file), "zed.yaml"), 0)[0].name
        == "Zed: #1"
    )


def test_facts_are_pinned_corrected_and_forgotten():
    api.new_campaign("Night", "rads").play('/note person "Old Tom" He owes us.')
    app = opened(campaign="Night")

    def facts(button):
        app.session_state["side"] = "Notes"
        press(app, button)
        return [(f.text, f.pinned) for f in api.open_campaign("Night").state.story.facts.values()]

    app.session_state["side"] = "Notes"
    app.run()
    assert facts("Pin") == [("He owes us.", True)]
    app.text_area[1].set_value('He said "paid" as=agreed.')
    app.session_state["side"] = "Notes"
    [b for b in app.button if b.label == "Remember it"][1].click().run()
    assert 'He said "paid" as=agreed.' in api.open_campaign("Night").play("/facts").text
    assert facts("Forget") == []


def test_a_call_is_overruled_and_a_mission_follows_the_ending():
    api.new_campaign("Night", "rads").play("Wrench the booth door open")
    app = opened(campaign="Night")
    app.number_input[0].set_value(13)
    press(app, "Overrule the call")
    assert api.open_campaign("Night").state.call.target == 13
    app.chat_input[0].set_value("/end").run()
    press(app, "Next mission")
    assert api.open_campaign("Night").state.story.mission_number == 2


def test_a_long_campaign_shows_only_its_last_turns():
    campaign = api.new_campaign("Night", "rads")
    for n in range(play.TURNS_SHOWN + 2):
        campaign.play(f"/tone tone{n}")
    app = opened(campaign="Night")
    assert "tone2." in shown(app) and "tone1." not in shown(app)
    assert "tone0." in shown(press(app, "Earlier turns"))


def test_a_line_past_the_limit_is_refused_and_handed_back():
    api.new_campaign("Night", "rads")
    app = opened(campaign="Night")
    app.chat_input[0].set_value("on " * 1000).run()
    assert "at most 2,000" in shown(app) and app.chat_input[0].proto.value == "on " * 1000


def test_a_surprise_mission_is_drafted():
    app = opened(new="rads")
    app.segmented_control[0].set_value("Surprise me").run()
    press(app, "Begin")
    (listing,) = shelf.listings()
    assert api.open_campaign(listing.name).state.mission.title != missions.starter("rads").title


@pytest.mark.parametrize("page", shell.PAGES)
def test_every_page_opens_on_an_empty_data_folder(page):
    assert "<h1>" in shown(opened(page))


def test_an_unknown_campaign_is_named():
    assert "Nowhere" in shown(opened(campaign="Nowhere"))


def test_campaigns_are_renamed_copied_deleted_and_restored():
    def names():
        return sorted(listing.name for listing in shelf.listings())

    api.new_campaign("Night", "rads")
    app = opened("campaigns")
    field(app, "Name").set_value("Day")
    press(press(app, "Rename"), "Copy")
    assert names() == ["Day", "Day 2"]
    press(app, "Delete")
    assert len(names()) == 1
    press(app, "Restore")
    assert names() == ["Day", "Day 2"]
    press(press(app, "Delete"), "Erase it for good")
    assert len(names()) == 1 and not shelf.listings(deleted=True)


def test_a_server_is_tested_and_chosen_and_its_key_is_not_saved(home):
    app = opened("model")
    app.radio[0].set_value("named").run()
    with Scripted(calls(("ready", {"ready": True}))) as server:
        for label, value in (("Model name", "mine"), ("Server address", server.url), ("API key", "sesame")):
            field(app, label).set_value(value)
        assert "answers and calls tools" in shown(press(app, "Test the connection"))
        press(app, "Use this")
    assert server.keys == ["sesame"] and settings.load().model == "mine"
    assert not any(b"sesame" in path.read_bytes() for path in home.rglob("*") if path.is_file())
