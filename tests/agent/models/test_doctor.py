from knowledge.saves import shelf
from tests.scripted import Scripted, calls, error, text
from ui.cli.main import main


def test_a_fresh_machine_is_sound_and_nothing_is_downloaded(mock_hub, monkeypatch, capsys):
    monkeypatch.delenv("GAMERUNNER_MODEL")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    assert main(["doctor"]) == 0
    report = capsys.readouterr().out
    assert "will be downloaded" in report
    assert "set but not used" in report
    assert "sk-secret" not in report
    assert not mock_hub.asked


def test_each_fault_is_named(monkeypatch, capsys):
    shelf.path_of("heist").write_bytes(b"not a campaign" * 100)
    with Scripted(error(401)) as server:
        server.use(monkeypatch)
        assert main(["doctor"]) == 1
    model, campaign = (line for line in capsys.readouterr().out.splitlines() if line.startswith("WRONG"))
    assert "API key" in model
    assert "heist" in campaign


def test_an_unusable_data_folder_is_named(home, capsys):
    home.write_text("a file")
    assert main(["doctor"]) == 1
    assert capsys.readouterr().out.startswith(f"WRONG Data       {home}")


def test_speed_is_reported_on_request(monkeypatch, capsys):
    with Scripted(calls(("ready", {})), text("Once", " upon", " a time")) as server:
        server.use(monkeypatch)
        assert main(["doctor", "--speed"]) == 0
    assert "tokens a second" in capsys.readouterr().out
