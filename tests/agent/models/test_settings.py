import pytest

from agent import models
from agent.models import settings
from agent.models.settings import Settings
from agent.models.types import ModelError
from tests.scripted import Scripted, calls, error, text


def restart():
    settings._chosen.clear()
    settings._typed_keys.clear()


def test_a_key_in_the_environment_is_offered_but_not_used(monkeypatch):
    monkeypatch.delenv("GAMERUNNER_MODEL")
    assert settings.offer() is None
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    assert settings.load().model == "local"
    assert settings.key_for(settings.offer()) == "sk-secret"


def test_a_choice_beats_the_environment_until_a_restart(monkeypatch, home):
    chosen = Settings("llama", "http://localhost:11434/v1/", reply_tokens=300)
    models.choose(chosen, key=" sk-typed\n")
    assert models.current(wait=False).api_key == "sk-typed"
    assert models.status().label == "llama at localhost:11434"
    assert not any(b"sk-typed" in file.read_bytes() for file in home.iterdir())

    restart()
    assert models.current(wait=True) is None
    assert models.status().state == "none"
    monkeypatch.delenv("GAMERUNNER_MODEL")
    assert settings.load() == chosen
    assert settings.key_for(chosen) is None


def test_a_key_goes_only_to_its_own_server(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    models.choose(Settings("llama", "http://localhost:1/v1"), key="typed")
    assert settings.key_for(Settings("llama", "http://localhost:2/v1")) is None


def test_openai_without_a_key_is_explained_before_any_request(monkeypatch):
    monkeypatch.setenv("GAMERUNNER_MODEL", "gpt-6-luna")
    assert models.status().state == "failed"
    with pytest.raises(ModelError, match="needs an API key"):
        models.current(wait=False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_an_editor_are_read(monkeypatch, home, encoding):
    monkeypatch.delenv("GAMERUNNER_MODEL")
    home.mkdir()
    (home / "model.json").write_text('{"model": "None"}\r\n', encoding=encoding)
    assert settings.load() == Settings("none")


def test_damaged_settings_are_named_and_can_be_replaced(monkeypatch, home):
    home.mkdir()
    (home / "model.json").write_text("{")
    assert models.status().state == "none"
    monkeypatch.delenv("GAMERUNNER_MODEL")
    assert "model.json" in models.status().sentence
    models.choose(Settings("none"))
    restart()
    assert models.status().state == "none"


@pytest.mark.parametrize(
    "fields",
    [{"model": " "}, {"base_url": "localhost:11434"}, {"base_url": "http://me:pw@localhost"}, {"window": 5}],
)
def test_unusable_settings_are_refused(fields):
    with pytest.raises(ModelError):
        Settings(**fields)


@pytest.mark.parametrize(
    ("reply", "works", "said"),
    [(calls(("ready", {})), True, "calls tools"), (text("Hi"), False, "no tool"), (error(401), False, "key")],
)
def test_a_connection_is_tested_without_being_chosen(reply, works, said):
    with Scripted(reply) as server:
        ok, sentence = models.test_connection(Settings("scripted", server.url), key="typed")
    assert (ok, server.keys) == (works, ["typed"])
    assert said in sentence
    assert settings.load().model == "none"
