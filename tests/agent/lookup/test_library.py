import shutil
import subprocess

import pytest

from agent import lookup
from knowledge import atomic
from knowledge.library.store import LibraryError
from rules.errors import GameRunnerError
from tests.books import HARBOUR, go_offline, need_models, written
from tests.ui.browser import COMMAND


@pytest.fixture
def add(tmp_path):
    return lambda name, text=HARBOUR, **options: lookup.import_book(
        written(tmp_path, "a.md", text), name, **options
    )


@pytest.fixture
def offline(monkeypatch):
    go_offline(monkeypatch)


def best(query, book):
    return lookup.search(query, book=book)[0].heading


def test_books_are_listed_replaced_and_removed(add, offline, home):
    add("../Harbour", kind="lore", game="RADS")
    add("../HARBOUR", "# New\nA second edition.")
    assert [(book.name, book.summary) for book in lookup.books()] == [
        ("../HARBOUR", "lore for RADS, 4 words")
    ]
    assert lookup.books("rules") == []
    assert [file.parent for file in home.parent.rglob("*.json")] == [home / "books"]
    lookup.remove_book("../harbour")
    with pytest.raises(LibraryError, match="no book called"):
        lookup.search("edition", book="../Harbour")


@pytest.mark.parametrize(("name", "kind"), [("Our House Rules", "house rules"), ("House of Knives", "rules")])
def test_a_book_that_calls_itself_house_rules_is_taken_at_its_word(add, offline, name, kind):
    assert add(name).kind == kind


def test_with_no_models_keywords_still_answer_and_the_index_comes_later(add, monkeypatch):
    with monkeypatch.context() as patch:
        go_offline(patch)
        add("Harbour")
        answer = lookup.ask("how do I scarper?", book="Harbour")
        assert "Nerve test" in answer.answer
        assert "keyword" in answer.note
        assert not lookup.ask("what do dragons eat?", book="Harbour").found
    need_models()
    assert best("swept into the sea", "Harbour") == "Danger › Falling overboard"


def test_an_interrupted_import_or_a_full_disk_leaves_the_library_as_it_was(add, home, monkeypatch):
    def interrupt(stage, done):
        if stage == "Indexing":
            raise KeyboardInterrupt

    def full(file, data):
        raise OSError(28, "No space left on device")

    need_models()
    before = add("Harbour")
    with pytest.raises(KeyboardInterrupt):
        add("Harbour", "# Other\nText.", progress=interrupt)
    monkeypatch.setattr(atomic, "write", full)
    with pytest.raises(LibraryError, match="No space"):
        add("Harbour", "# Other\nText.")
    assert lookup.books() == [before]
    assert len([path for path in (home / "index").iterdir() if path.is_dir()]) == 1
    assert best("scarper", "Harbour") == "Danger › Retreat"


def test_a_lost_index_is_rebuilt_and_another_process_s_import_is_seen(add, home, tmp_path):
    need_models()
    add("Harbour")
    assert best("swept into the sea", "Harbour") == "Danger › Falling overboard"
    shutil.rmtree(home / "index")
    assert best("swept into the sea", "Harbour") == "Danger › Falling overboard"
    newer = written(tmp_path, "b.txt", "Gulls\nA gull steals one fish a day.\n")
    subprocess.run([*COMMAND, "import", newer, "--book", "Harbour"], check=True, capture_output=True)
    assert best("thieving birds", "Harbour") == "Gulls"


@pytest.mark.parametrize(("content", "why"), [("{", "damaged"), ('{"format": 2}', "newer")])
def test_a_damaged_or_newer_book_is_named_and_spoils_no_other(add, offline, home, content, why):
    add("Bad")
    (file,) = (home / "books").glob("*.json")
    file.write_text(content)
    add("Good")
    assert [book.name for book in lookup.books()] == ["Good"]
    assert why in lookup.faults()[0]
    with pytest.raises(LibraryError, match=why):
        lookup.ask("rope", book="Bad")
    assert file.read_text() == content


def test_lore_is_offered_only_when_it_bears_on_the_scene(add):
    need_models()
    add("Town", "# Mill\nThe old mill burned in the spring flood.\n# Inn\nMarta keeps the inn.", kind="lore")
    assert [passage.heading for passage in lookup.lore("I walk to the mill", ["Town", "Gone"], 1)] == ["Mill"]
    assert lookup.lore("I reload my pistol", ["Town"], 2) == []


@pytest.mark.parametrize("question", [" ", "why " * 300])
def test_an_empty_or_endless_question_is_refused(question):
    with pytest.raises(GameRunnerError, match="question"):
        lookup.ask(question)


def test_a_folder_with_one_book_in_two_formats_gives_each_passage_once(offline, tmp_path):
    rule = "A sailor who flees a fight must pass a Nerve test, or else drop whatever they"
    written(tmp_path / "book", "a.md", f"# Retreat\n{rule} hold.")
    written(tmp_path / "book", "a.html", f"<h1>Retreat</h1>{rule} are holding.")
    lookup.import_book(tmp_path / "book", "Harbour")
    assert len(lookup.search("flee", book="Harbour")) == 1
