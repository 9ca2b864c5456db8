import pytest

from knowledge import reference

SAMPLE = """# Tea

Credit.

## Brewing

### Steeping {#tea.steep .house}
<!-- asked as: how long;
  mash it -->
Steep for
4 minutes.
- Black: 5
- Green: 2
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(reference, "FOLDER", tmp_path)
    reference.read.cache_clear()
    yield tmp_path
    reference.read.cache_clear()


def test_a_rule_is_cited_by_its_id(folder):
    (folder / "tea.md").write_text(SAMPLE)
    rule = reference.cite("tea.steep")
    assert (rule.source, rule.chapter, rule.origin, rule.game) == (
        "Tea · Steeping",
        "Brewing",
        "house",
        "tea",
    )
    assert rule.text == "Steep for 4 minutes.\n- Black: 5\n- Green: 2"
    assert rule.asked_as == ("how long", "mash it")
    assert "asked_as" not in rule.model_dump()
    assert reference.cite("tea.pour") is reference.cite("../coffee.brew") is None


def test_a_rule_without_an_id_is_named(folder):
    (folder / "tea.md").write_text(SAMPLE + "\n### Pouring\nPour it.\n")
    with pytest.raises(ValueError, match="Pouring"):
        reference.read("tea")


@pytest.mark.parametrize("name", reference.names())
def test_our_rules_fit_in_a_passage_and_are_cited_from_their_own_file(name):
    for id, rule in reference.read(name).items():
        assert 0 < len(rule.text) <= 1000, id
        assert reference.cite(id) == rule
