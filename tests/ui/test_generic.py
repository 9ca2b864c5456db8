"""One interface and one agent serve every game."""

import ast
from pathlib import Path

import pytest

from rules import games

ROOT = Path(__file__).parents[2]


def mentions(source):
    """Lines that import a game's package, or hold a game's id where it could choose a game."""
    tree, ids = ast.parse(source), set(games.ids())
    # Some ids are plain words, which a field or an argument may also be called.
    plain = {"action", "modes"}
    names = {id(key) for node in ast.walk(tree) if isinstance(node, ast.Dict) for key in node.keys}
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript):
            names.add(id(node.slice))
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") not in ("load", "starter"):
            names.update(map(id, node.args))
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules = [f"{getattr(node, 'module', '')}.{alias.name}." for alias in node.names]
            if any(f"rules.games.{game}." in module for game in ids for module in modules):
                yield node.lineno
        elif isinstance(node, ast.Constant) and node.value in (ids - plain if id(node) in names else ids):
            yield node.lineno


def test_no_file_names_a_game():
    files = [path for package in ("agent", "ui") for path in (ROOT / package).rglob("*.py")]
    assert files
    assert [f"{path}:{line}" for path in files for line in mentions(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "source",
    [
        "x = game == 'action'",
        "games.load('modes')",
        "{'rads': 1}",
        "from rules.games import chrome",
        "import rules.games.rads.x",
    ],
)
def test_a_mention_is_found(source):
    assert list(mentions(source)) == [1]
