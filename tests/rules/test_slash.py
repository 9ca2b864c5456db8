import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import engine, games, slash
from rules.errors import Refusal
from rules.story.drive import Oracle
from rules.story.notes import Note


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("/dice 3 4", {"faces": (3, 4)}),
        ("/DICE 3, 4", {"faces": (3, 4)}),
        ("/go the old mill alone", {"place": "the old mill", "alone": True}),
        ('/go "home alone" as=Ada', {"place": "home alone", "alone": False, "actor": "Ada"}),
        ("/oracle Likely is it raining?", {"odds": "likely", "question": "is it raining?"}),
        ("/oracle Is it even locked?", {"odds": "even", "question": "Is it even locked?"}),
        ("/note promise Mara I'll pay $5", {"subject": "Mara", "text": "I'll pay $5"}),
        ("/avoid spiders, harm to children", {"topics": ("spiders", "harm to children")}),
    ],
)
def test_lines_as_people_type_them(line, fields):
    command = engine.parse("rads", line)
    assert {name: getattr(command, name) for name in fields} == fields


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("/fly", "no /fly command"),
        ("/dice three", "valid integer"),
        ("/roll twice", "does not fit"),
        ("/go", "missing"),
    ],
)
def test_a_bad_line_says_what_is_wrong(line, says):
    with pytest.raises(Refusal, match=says):
        engine.parse("rads", line)


words = st.lists(st.text("ab \"'=\\,$é", min_size=1).map(str.split).filter(bool).map(" ".join), min_size=1)


@given(words.map(" ".join))
def test_any_text_survives_the_round_trip(text):
    for command in (Oracle(question=text), Note(kind="thread", subject=text[:60], text=text)):
        assert engine.parse("rads", slash.to_line(command)) == command


@pytest.mark.parametrize("game", games.ids())
def test_every_command_has_help_and_a_usage(game):
    for verb, command in engine.commands(game).items():
        assert command.summary().endswith((".", ")", "”"))
        assert slash.usage(command).startswith(f"/{verb}")
