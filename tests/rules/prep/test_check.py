import json
from pathlib import Path

import pytest

from agent import api
from knowledge import mission_text, missions
from rules.errors import GameRunnerError
from tests.rules.prep.sample import SOUND, planted
from ui.cli.main import main

ERROR, WARNING = False, True
LOCK = "scenes.yard.obstacles.pick-lock"
DOWN = "    exits:\n      - {to: vault, action: Go down}\n"
# What is changed, and the fault's kind, level, path and the start of its line.
FAULTS = [
    (("to: vault", "to: yard"), "unreachable", ERROR, "scenes.vault", "vault:"),
    ((DOWN, ""), "dead-end", ERROR, "scenes.office", "office:"),
    (("to: vault", "to: yard"), "dead-end", ERROR, "scenes.yard", "yard:"),
    (("risk: minor", "needs: [saved]"), "dead-end", ERROR, "scenes.vault", "vault:"),
    (("[pick-lock.tried]", "[pick-lock]"), "one-roll", ERROR, LOCK, "pick-lock:"),
    (("[pick-lock.tried]", "[frost]"), "one-roll", ERROR, LOCK, "pick-lock:"),
    (("failure: {end: true}", "failure: {}"), "one-roll", ERROR, "scenes.vault.obstacles.carry-her", "carry-her:"),
    (("doubled., supports: [inside]", "doubled."), "few-clues", WARNING, "conclusions.inside", "inside:"),
    (("stock: guard", "stock: dragon"), "stats", ERROR, "people.warden.stats", "stats:"),
    (("using: speed", "using: speed\n        target: 400"), "target", ERROR, f"{LOCK}.target", "target:"),
    (("using: speed", "using: luck"), "roll", ERROR, f"{LOCK}.using", "using:"),
    (("using: speed", "using: speed\n        options: {x: 1}"), "roll", ERROR, f"{LOCK}.options", "options:"),
    (("One lamp.", "Two Freezers hum."), "secret", ERROR, "scenes.office.text", "text: Two"),
    (("needs: [inside], ", ""), "secret", ERROR, "people.warden.topics.confess.says", "confess:"),
    (("The sky pales.", "The freezer hums."), "secret", ERROR, "clocks.dawn.signs.2", "dawn:"),
    (("to: vault", "to: vualt"), "dangling", ERROR, "scenes.office.exits.0.to", "- {to: vualt"),
    (("clues: [frost]", "clues: [ice]"), "dangling", ERROR, f"{LOCK}.success.clues", "success:"),
    (("{dawn: 1}", "{dusk: 1}"), "dangling", ERROR, f"{LOCK}.failure.ticks", "failure:"),
    (("people: [warden]", "people: [cook]"), "dangling", ERROR, "scenes.yard.people", "people:"),
    (("needs: [saved]", "needs: [safe]"), "unset", ERROR, "endings.home.needs.0", "home:"),
    (("open-desk:", "read-log:"), "duplicate", ERROR, "scenes.office.obstacles.read-log", "read-log:"),
    (("It opens.,", "It opens., commands: [/fly],"), "command", ERROR, f"{LOCK}.success.commands.0", "success:"),
    (("needs: [saved], ", ""), "ending", WARNING, "endings.home", "home:"),
    (("game: chrome", "game: chess"), "file", ERROR, "game", "game:"),
    (("risk: minor", "risc: minor"), "file", ERROR, "scenes.vault.obstacles.carry-her.risc", "risc:"),
    (("    title: The Office\n", ""), "file", ERROR, "scenes.office.title", "office:"),
    (("One lamp.", "One lamp: lit."), "file", ERROR, "", "text: One lamp"),
]  # fmt: skip


@pytest.mark.parametrize(("change", "kind", "warning", "place", "start"), FAULTS)
def test_a_planted_fault_is_named_with_its_line(change, kind, warning, place, start):
    text = planted(*change)
    faults = {(f.kind, f.warning, f.place): f for f in mission_text.review(text, "m.yaml")[1]}
    assert text.splitlines()[faults[kind, warning, place].line - 1].strip().startswith(start)


@pytest.mark.parametrize("encode", [str.encode, lambda t: t.replace("\n", "\r\n").encode("utf-16")])
def test_a_sound_mission_has_no_faults(encode):
    assert mission_text.review(encode(SOUND), "m.yaml")[1] == []


def test_the_games_words_may_have_any_capitals():
    typed = planted(
        "using: speed", "using: Speed", "risk: minor", "risk: MINOR", "game: chrome", "game: CHROME"
    )
    assert missions.parse(typed, "m.yaml") == missions.parse(SOUND, "m.yaml")


@pytest.mark.parametrize("name", missions.shipped())
def test_shipped_missions_are_clean_and_round_trip(name):
    mission, faults = mission_text.review(missions.locate(name).read_bytes(), name)
    assert faults == []
    text = mission_text.dump(mission)
    again = missions.parse(text, name)
    assert again == mission
    assert list(again.scenes) == list(mission.scenes)
    assert "!!" not in text and "&id" not in text and "null" not in text


def test_the_command_gives_json_and_fails_only_on_errors(tmp_path, capsys):
    file = tmp_path / "m.yaml"
    file.write_text(planted("doubled., supports: [inside]", "doubled."))
    assert main(["check", str(file), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["errors"] == [] and found["warnings"][0]["path"] == "conclusions.inside"
    for broken in ("scenes: [", "", "- a list"):
        file.write_text(broken)
        assert main(["check", str(file), "--json"]) == 1
        assert json.loads(capsys.readouterr().out)["errors"][0]["kind"] == "file"


def test_no_campaign_starts_on_a_mission_that_could_crash():
    mission = missions.parse(planted("clues: [frost]", "clues: [ice]"), "m.yaml")
    with pytest.raises(GameRunnerError, match="no clue with the id “ice”"):
        api.new_campaign("Broken", "chrome", mission=mission)


def test_the_manuals_example_is_sound():
    page = (Path(__file__).parents[3] / "docs" / "mission-format.md").read_text(encoding="utf-8")
    assert mission_text.review(page.split("```yaml\n")[1].split("```")[0], "the example")[1] == []
