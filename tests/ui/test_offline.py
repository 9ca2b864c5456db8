"""With no network, and with one that should never be used. Every way out leads to loopback."""

import json
import subprocess
import sys
from pathlib import Path
from socket import create_server

import pytest
from playwright.sync_api import expect

from agent import api, referee
from tests.books import need_models
from tests.scripted import Loopback, Scripted, error, text
from tests.ui.browser import app, chromium, click, environment, open_page, say, terminal

pytestmark = pytest.mark.xdist_group("browser")

EVENING = (
    "I kick the booth door in\n/dice 6 6\n/roll\n? can I try again after a failed roll\n/recall the door\n"
)
KEY = "sk-sesame"


@pytest.fixture
def first_run(tmp_path):
    """The default model, nothing downloaded, and a hub that cannot be reached."""
    with create_server(("127.0.0.1", 0)) as closed:
        hub = f"http://127.0.0.1:{closed.getsockname()[1]}"
    empty = {name: str(tmp_path / name) for name in ("HF_HOME", "HF_HUB_CACHE", "GAMERUNNER_CACHE")}
    return empty | {"HF_ENDPOINT": hub, "GAMERUNNER_MODEL": ""}


def evening(home, **changes):
    done = terminal(home, "play", "Night", "--json", given=EVENING, **changes)
    called, _, rolled, asked, recalled = map(json.loads, done.stdout.splitlines())
    assert called["call"]["with"] == "forceful" and rolled["rolls"][0]["dice"] == [6, 6]
    assert "3 Energy" in asked["narration"] and "door" in recalled["narration"]
    return done


def test_a_first_run_in_the_terminal(home, first_run):
    terminal(home, "new", "Night", "--game", "rads", **first_run)
    said = evening(home, **first_run).stderr
    assert said.count("with no language model") == said.count("by keyword") == 1
    found = terminal(home, "search", "reroll", "--game", "rads", **first_run)
    assert "Rerolling a failed test" in found.stdout and "by keyword" in found.stderr


def test_a_first_run_in_the_app(home, first_run):
    with app(home, **first_run) as url, chromium() as browser:
        page = open_page(browser, url)
        expect(page.locator(".notice")).to_contain_text("play goes on with no language model")
        click(page, "Play RADS")
        say(page, "I kick the booth door in")
        click(page, "Roll", exact=True)
        expect(page.locator(".roll .die")).to_have_count(2)
        page.get_by_role("link", name="Lookup").click()
        click(page, "Can I try again")
        expect(page.locator(".turn")).to_contain_text("3 Energy")
        expect(page.locator(".turn .notice")).to_contain_text("by keyword")


class Outside(Loopback):
    def __init__(self):
        self.asked = []

    def answer(self, handler):
        self.asked.append(handler.path)
        handler.begin(404, {})


def test_a_later_run_calls_nobody_even_to_mend_its_index_or_with_tracing_on(home):
    need_models()
    assert referee.prepare(wait=True)
    api.new_campaign("Night", "rads")
    with Outside() as outside:
        ways_out = ("HF_ENDPOINT", "LANGSMITH_ENDPOINT", "http_proxy", "https_proxy", "all_proxy")
        watched = dict.fromkeys(ways_out, outside.address)
        watched |= {"no_proxy": "", "LANGSMITH_TRACING": "true", "LANGSMITH_API_KEY": KEY}
        assert evening(home, **watched).stderr == ""
        damaged = [path for path in (home / "index").rglob("*") if path.is_file()]
        assert damaged
        for path in damaged:
            path.write_bytes(b"damaged" * 99)
        api.open_campaign("Night").play("/undo")
        assert evening(home, **watched).stderr == ""
    assert outside.asked == []


def test_a_key_that_the_server_echoes_is_in_no_output_file_or_export(home):
    api.new_campaign("Night", "rads").play("Wrench the booth door open")
    with Scripted(error(400, f"Bad key {KEY}"), default=text("Sleet ticks on the roof.")) as server:
        named = {"GAMERUNNER_MODEL": "scripted", "OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": KEY}
        runs = [
            terminal(home, "play", "Night", given="/dice 6 6\n/roll\n/retell\n", **named),
            terminal(home, "export", "Night", **named),
        ]
    assert set(server.keys) == {KEY} and "Bad key [key]" in runs[0].stdout and "Sleet ticks" in runs[1].stdout
    assert not any(KEY in run.stdout + run.stderr for run in runs)
    assert not any(KEY.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_no_cassette_holds_a_key():
    cassettes = [path.read_text().casefold() for path in Path(__file__).parents[1].rglob("cassettes/*")]
    assert cassettes and not any("authorization" in each or "bearer " in each for each in cassettes)


def test_onnx_runtime_keeps_no_device_id_or_events(tmp_path):
    env = environment(tmp_path, HOME=str(tmp_path), XDG_CACHE_HOME=str(tmp_path))
    env.pop("ORT_DISABLE_TELEMETRY", None)
    subprocess.run([sys.executable, "-c", "import knowledge, onnxruntime"], env=env, check=True)
    assert list(tmp_path.iterdir()) == []
