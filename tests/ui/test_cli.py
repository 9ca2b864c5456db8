import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from agent import api
from agent.campaign import Campaign
from agent.play.reply import Saved
from knowledge import characters, missions
from rules import games
from tests.scripted import Scripted, text
from tests.ui.browser import COMMAND
from ui.cli.main import main

ADA = "{game: rads, name: Ada, approaches: {careful: 2d10, quick: 2d8, forceful: 2d6}, day_job: medic}"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command, and gives its output; or, for `fails=True`, its one line of error."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ada.yaml").write_text(ADA)

    def command(*args, given=b"", fails=False):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        status = main(args)
        out, err = capsys.readouterr()
        assert bool(status) == fails, err
        if fails:
            assert out == "" and err.count("\n") == 1 and err.endswith(".\n")
            return err
        return [json.loads(line) for line in out.splitlines()] if "--json" in args else out

    return command


def test_each_line_gets_one_object(run):
    run("new", "Night", "--game", "rads", "--character", "ada.yaml", "--seed", "1")
    lines = b"\xef\xbb\xbf/dice 3 1\r\n/test careful 9\n\n\xff\xfe\n/nonsense\n/accept"
    entered, rolled, blank, garbled, unknown, accepted = run("play", "night", "--json", given=lines)
    assert entered["refused"] is None
    assert rolled["rolls"][0] | {"dice": [3, 1], "total": 4, "success": False} == rolled["rolls"][0]
    assert rolled["choices"] == blank["choices"] == ["/reroll", "/accept"]
    assert blank["refused"] and "UTF-8" in garbled["refused"] and "/nonsense" in unknown["refused"]
    assert accepted["choices"] == [] and accepted["sheets"]["Ada"]["energy"] == 24


@pytest.mark.parametrize("game", games.ids())
def test_a_number_picks_a_suggestion_and_a_return_recaps(run, game):
    run("new", "Night", "--game", game)
    first = api.open_campaign("Night").screen().suggestions[0]
    assert f"1. {first}" in run("play", "Night", given=b"1\n")
    assert api.open_campaign("Night").turns(1)[0].line == first
    assert "You are at:" in run("play", "Night")
    assert first in run("export", "Night")


def test_control_characters_never_reach_the_terminal(run, tmp_path):
    (tmp_path / "odd.yaml").write_text('{game: rads, name: "A\\e]0;x\\ada"}')
    run("new", "Night", "--game", "rads", "--character", "odd.yaml")
    shown = run("sheet", "odd.yaml") + run("play", "Night", given=b"/sheet\n") + run("export", "Night")
    assert "0;xda" in shown and not {"\x1b", "\x07"} & set(shown)


def test_ctrl_c_keeps_the_dice(run, monkeypatch):
    run("new", "Night", "--game", "rads")
    send = Campaign.send

    def interrupted(campaign, line):
        updates = send(campaign, line)
        for update in updates:
            yield update
            if isinstance(update, Saved) and update.turn.pending:
                updates.throw(KeyboardInterrupt)

    monkeypatch.setattr(Campaign, "send", interrupted)
    with Scripted(default=text("Sleet ticks on the roof.")) as server:
        server.use(monkeypatch)
        shown = run("play", "Night", given=b"Wrench the booth door open\n/dice 6 6\n/roll\n")
    turn = api.open_campaign("Night").turns(1)[0]
    assert "The dice stand" in shown and turn.narration in shown and "Sleet ticks" not in shown
    assert not turn.pending and turn.results[0].roll.dice == (6, 6)


def test_a_pending_turn_is_narrated_on_return(run, monkeypatch):
    campaign = api.new_campaign("Night", "rads")
    for line in ("Wrench the booth door open", "/dice 6 6"):
        campaign.play(line)
    with Scripted(default=text("Sleet ticks on the roof.")) as server:
        server.use(monkeypatch)
        updates = campaign.send("/roll")
        next(update for update in updates if isinstance(update, Saved))
        updates.close()
        assert campaign.pending()
        assert "Sleet ticks on the roof." in run("play", "Night")


def test_new_takes_a_mission_a_tone_and_topics(run):
    mission = list(missions.shipped("rads"))[-1]
    run(
        "new",
        "N",
        "--game",
        "RADS",
        "--mission",
        mission,
        "--tone",
        "dry",
        "--avoid",
        "bees, rats",
        "--avoid",
        "war",
    )
    state = api.open_campaign("N").state
    assert state.mission.title == missions.load(mission).title
    assert (state.story.tone, state.story.avoid) == ("dry", ("bees", "rats", "war"))


def test_export_takes_a_mission_too(run):
    key = next(iter(missions.shipped()))
    handout, whole = run("export", key, "--players"), run("export", key)
    assert missions.load(key).title in handout and len(handout) < len(whole)


def test_calls_stay_in_step_with_their_lines(run):
    kick, blank = run("call", "-", "--game", "rads", "--json", given=b"I kick the locked door down\n\n")
    assert kick["call"]["with"] == "forceful" and 0 < kick["call"]["odds"] < 1
    assert blank["call"] is None and blank["refused"]


def test_sheet_roll_and_odds(run):
    assert run("sheet", "ada.yaml", "--json")[0]["energy"] == 24
    assert run("roll", "3d1", "-", "1", "--json")[0]["total"] == 2
    assert run("roll", "9d20", "--seed", "4") == run("roll", "9d20", "--seed", "4")
    assert run("odds", "2d10", "--target", "9", "--json")[0]["odds"] == 0.72
    assert "30%" in run("odds", "d%", "--target", "30", "--at-most")
    assert "over 99.99%" in run("odds", "10d6", "--target", "11")


def test_the_manuals_dice_examples_hold(run):
    manual = (Path(__file__).parents[2] / "docs" / "playing.md").read_text("utf-8")
    examples = re.findall(r"^\$ gamerunner (odds .*)\n(.*\n)", manual, re.MULTILINE)
    assert examples and [run(*command.split()) for command, _ in examples] == [said for _, said in examples]


def test_campaigns_are_managed_and_nothing_is_overwritten(run):
    def names():
        return sorted(found["name"] for found in run("campaigns", "--json"))

    run("new", "One", "--game", "rads")
    run("campaigns", "copy", "One", "Two")
    run("campaigns", "rename", "one", "../Three")
    run("campaigns", "save", "Two", "Four.campaign")
    assert "exists" in run("campaigns", "save", "Two", "ada.yaml", fails=True)
    run("campaigns", "load", "Four.campaign")
    run("campaigns", "delete", "two")
    assert names() == ["../Three", "Four"]
    run("campaigns", "restore", "Two")
    assert names() == ["../Three", "Four", "Two"]
    assert "no deleted campaign" in run("campaigns", "erase", "Two", fails=True)
    run("campaigns", "delete", "Two")
    run("campaigns", "erase", "Two")
    assert "no deleted campaign" in run("campaigns", "restore", "Two", fails=True)
    assert "ada.yaml" in run("campaigns", "load", "ada.yaml", fails=True)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("dance", "dance"),
        ("new Night", "--game"),
        ("new Night --game chess", "chess"),
        ("new Night --game rads --seed many", "many"),
        ("new Night --game chrome --character ada.yaml", "rads"),
        ("play Nobody", "Nobody"),
        ("export Nothing", "Nothing"),
        ("sheet absent.yaml", "absent.yaml"),
        ("roll d1!", "explode"),
        ("odds 99999d6 --target 3", "too many dice"),
        ("--port 99999", "65535"),
    ],
)
def test_an_error_is_one_sentence(run, args, cause):
    assert cause in run(*args.split(), fails=True)


@pytest.mark.parametrize("args", ["new Night --game rads", "campaigns", "--no-browser"])
def test_a_data_folder_that_cannot_be_made(run, monkeypatch, tmp_path, args):
    monkeypatch.setenv("GAMERUNNER_HOME", str(tmp_path / "ada.yaml" / "home"))
    assert "ada.yaml" in run(*args.split(), fails=True)


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen(
        [*COMMAND, "roll", "d6"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_quick_commands_import_nothing_heavy(tmp_path):
    (tmp_path / "hero.json").write_text(json.dumps(characters.ready_made("rads")[0] | {"game": "rads"}))
    script = (
        "import sys; from ui.cli.main import main\n"
        "assert main(['roll', 'd6']) == 0 and 'pydantic' not in sys.modules\n"
        f"assert main(['sheet', {str(tmp_path / 'hero.json')!r}]) == 0\n"
        "assert not {'numpy', 'openai', 'streamlit', 'langgraph', 'chromadb', 'jinja2'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == ""
