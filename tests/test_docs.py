"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from knowledge import characters, missions
from knowledge.files import documents
from ui.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)
    return [text for language, text in found if language in languages]


def having(*languages):
    pages = [page for page in PAGES if blocks(page, *languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


@each_page
def test_links_and_named_files_exist(page):
    text = page.read_text(encoding="utf-8")
    links = [link for link in re.findall(r"\]\(([^)#]+)", text) if "://" not in link]
    files = re.findall(r"`((?:agent|rules|knowledge|prompts|ui|tests|evals)/[\w/.-]*)`", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert [name for name in files if "GAME" not in name and not (ROOT / name).exists()] == []


@having("python")
def test_python_examples_run(page):
    for example in blocks(page, "python"):
        assert "assert" in example
        exec(example, {})


@having("yaml")
def test_yaml_examples_load(page):
    for example in blocks(page, "yaml"):
        first = documents(example, page.name)[0]
        if "scenes" in first and "game" in first:
            assert missions.parse(example, page.name).scenes
        elif "game" in first:
            files = characters.parse(example, page.name)
            assert characters.make_sheets(first["game"], files, 0)


@having("sh", "console")
def test_commands_run_and_print_what_is_shown(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for example in blocks(page, "sh", "console"):
        for line, shown in re.findall(
            r"^(?:\$ )?gamerunner (\w.*)\n((?:(?!\$ |gamerunner ).+\n)*)", example, re.M
        ):
            arguments = shlex.split(line.split(" > ")[0], comments=True)
            with (tmp_path / "typed").open("w+") as typed:
                monkeypatch.setattr("sys.stdin", typed)
                assert main(arguments) == 0, line
            printed = capsys.readouterr().out
            assert example.startswith("gamerunner") or shown.strip() in printed
