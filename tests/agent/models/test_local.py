"""The real llama.cpp server, running a toy model that is downloaded and converted as the fallback is."""

import json
import os
import subprocess
import sys
import threading

import httpx2
import pytest

from agent import models
from agent.models import schemas, weights
from agent.models.releases import FALLBACKS
from agent.models.settings import Settings
from agent.models.types import ROLES, Shape, Tool, Usage
from tests.agent.models.mock_hub import toy_model
from tests.scripted import Reply, Scripted, text


@pytest.fixture(autouse=True)
def local(mock_hub, monkeypatch):
    monkeypatch.setenv("GAMERUNNER_MODEL", "local")
    serve(mock_hub, "g")


def serve(mock_hub, favourite, release=FALLBACKS[0]):
    mock_hub.files |= {f"{release.repo}/{name}": body for name, body in toy_model(favourite, release).items()}


def saying(words):
    return [{"role": "user", "content": words}]


def tokens_read(model, role, words):
    usage = Usage()
    model.pick(role, saying(words), ["green", "red"], usage=usage)
    return usage.prompt_tokens - usage.cached_tokens


def test_a_refused_default_falls_back_and_later_starts_need_no_network(mock_hub, capfd):
    assert models.current(wait=False) is None
    assert models.status().state == "preparing"
    model = models.current(wait=True)
    assert (models.status().state, model.small, model.native_tools) == ("ready", True, False)
    assert "Qwen3-4B" in mock_hub.asked[0][1]

    prompts = {role: f"The {role} reads this. " * 10 for role in ROLES}
    assert min(tokens_read(model, *prompt) for prompt in prompts.items()) > 200
    assert [tokens_read(model, *prompt) for prompt in prompts.items()] == [1, 1, 1]

    models.stop()
    mock_hub.asked.clear()
    model = models.current(wait=True)
    assert not mock_hub.asked
    assert [tokens_read(model, *prompt) for prompt in prompts.items()] == [1, 1, 1]
    assert capfd.readouterr() == ("", "")


def test_every_kind_of_request_works_on_the_real_server():
    model, usage = models.current(wait=True), Usage()
    colour = {"type": "object", "properties": {"colour": {"$ref": "#/$defs/C"}}, "required": ["colour"]}
    tools = [
        Tool("note", "", schemas.record("n", {"type": "null"})),
        Tool("grade", "", {**colour, "$defs": {"C": {"enum": ["red", "green"]}}}),
    ]
    [made] = model.call_tools("referee", saying("Go."), tools, max_tokens=40, usage=usage)
    assert (made.name, json.loads(made.arguments)) == ("grade", {"colour": "green"})
    assert usage.completion_tokens == len('{"grade":{"colour":"green"}}') + 1

    assert model.pick("referee", saying("Go."), ["red", "green"], usage=usage)["green"] > 0.9
    reply = model.stream("narrator", saying("Go."), max_tokens=3, temperature=0, prefill="E", usage=usage)
    assert "".join(reply) == "Eggg"
    shaped = {"shape": Shape('root ::= [a-c] "."', ["g"]), "max_tokens": 9, "temperature": 0, "prefill": "E"}
    assert "".join(model.stream("narrator", saying("Go."), **shaped, usage=usage)) in ("Ea.", "Eb.", "Ec.")

    model.warm("desk", saying("A long page. " * 20))
    assert model.wait_until_warm(30)
    assert tokens_read(model, "desk", "A long page. " * 20) == 1
    assert tokens_read(model, "desk", "<|im_end|>") > tokens_read(model, "desk", "123456789")


def test_the_server_is_private_and_is_restarted_if_it_dies():
    model = models.current(wait=True)
    assert model.base_url.startswith("http://127.0.0.1:")
    with httpx2.Client(base_url=model.base_url.removesuffix("/v1"), trust_env=False) as stranger:
        answer = stranger.post("/v1/chat/completions", json={}, headers={"origin": "http://localhost:3000"})
        assert answer.status_code == 401
        assert answer.headers.get("access-control-allow-origin") not in ("*", "http://localhost:3000")
        assert stranger.get("/").status_code == 404

    models._local.server._end()
    again = models.current(wait=True)
    assert again.api_key != model.api_key
    assert tokens_read(again, "desk", "Hello") > 0


def test_the_server_ends_when_its_parent_dies_without_warning():
    path = weights.fallback(lambda *_: None)
    script = (
        "import os; from agent import models; assert models.current(wait=True); from agent.models import _local;"
        "print(_local.server._process.pid, flush=True); os._exit(1)"
    )
    environment = {**os.environ, "GAMERUNNER_MODEL": str(path)}
    child = int(subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True).stdout)
    for _ in range(100):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(child)], capture_output=True, text=True).stdout
        if state.strip()[:1] in ("", "Z"):
            return
        threading.Event().wait(0.1)
    pytest.fail("The server outlived its parent.")


def test_a_default_that_will_not_load_falls_back(mock_hub, monkeypatch):
    mock_hub.files["/".join(weights.DEFAULT)] = b"GGUF, but not really"
    monkeypatch.setattr(weights, "DEFAULT_SHA256", None)
    assert models.current(wait=True).name.startswith("SmolLM3")


def test_a_refused_fallback_gives_way_to_the_next(mock_hub):
    mock_hub.files.clear()
    serve(mock_hub, "g", FALLBACKS[1])
    assert models.current(wait=True).name.startswith("SmolLM2")


def test_a_model_that_talks_nonsense_fails_its_check(mock_hub, capsys):
    serve(mock_hub, "b")
    assert models.current(wait=True) is None
    assert "start-up check" in capsys.readouterr().err


def test_an_outage_is_told_once_and_does_not_settle_for_the_fallback(mock_hub, capsys):
    mock_hub.missing = 503
    assert models.current(wait=True) is models.current(wait=True) is None
    assert capsys.readouterr().err == f"{models.status().sentence}\n"
    assert (models.status().state, weights.present(None)) == ("failed", None)


def test_a_mistyped_path_is_named_and_not_sent_to_the_hub(mock_hub, tmp_path):
    chosen = Settings(gguf=str(tmp_path / "missing.gguf"))
    assert not models.test_connection(chosen)[0]
    models.choose(chosen)
    assert models.current(wait=True) is None
    assert "missing.gguf" in models.status().sentence
    assert not mock_hub.asked


def test_warming_waits_for_a_real_request_and_never_fails():
    with Scripted(Reply(("It",), then="ping"), text("")) as server:
        model = server.model(small=True, warming=True)
        story = model.stream("narrator", saying("Go."), max_tokens=9, temperature=0, usage=Usage())
        next(story)
        for role, words in (("referee", "stale"), ("referee", "fresh"), ("desk", "refused")):
            model.warm(role, saying(words))
        assert not model.wait_until_warm(0.05)
        assert len(server.requests) == 1 and model.is_cold("referee")
        story.close()
        assert model.wait_until_warm(10) and not model.is_cold("referee")
    assert [request["messages"][0]["content"] for request in server.requests] == ["Go.", "fresh", "refused"]
