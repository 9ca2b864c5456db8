"""The docs map each rule of a game's source pages to an id, which must be in the reference and in play."""

import importlib
import re
from pathlib import Path

import pytest

from knowledge import reference
from rules import games

ROW = re.compile(r"^\|[^|]+\| `([\w.-]+)` \| (event|refusal|sheet|reference only) \|$", re.MULTILINE)


@pytest.mark.parametrize("game", games.ids())
def test_each_mapped_rule_has_a_section_and_is_produced(game):
    page = (Path(__file__).parents[2] / "docs" / "games" / f"{game}.md").read_text(encoding="utf-8")
    rows = ROW.findall(page)
    assert len(rows) >= 10
    assert {rule for rule, _ in rows} - set(reference.rules_of(game)) == set()
    produced = importlib.import_module(f"tests.rules.{game}.tour").produced()
    assert {rule for rule, where in rows if where in ("event", "refusal")} - produced == set()
