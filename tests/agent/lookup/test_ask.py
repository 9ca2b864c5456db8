import io
import json

import pytest

from agent import lookup
from agent.lookup.support import borne_out
from tests.books import HARBOUR, need_models, written
from tests.scripted import Scripted, data, error
from ui.cli.main import main

HOUSE = """# Rerolls
At our table a reroll costs only 1 Energy.
# Death
Nobody dies until -10.
# Snacks
Whoever is late brings crisps."""
COPY = "Trying again\nIf you fail a test, pay 3 Energy and you may reroll the dice one time.\n"
OVERBOARD = "A sailor in open water loses 2 Grit each round until someone throws a line."


@pytest.fixture(scope="module")
def shelves(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GAMERUNNER_HOME", str(folder))
        need_models()
        lookup.import_book(written(folder, "a.md", HARBOUR), "Harbour")
        lookup.import_book(written(folder, "b.md", "# Zeppelins\nA zeppelin holds nine."), "Sky", kind="lore")
    return folder


@pytest.fixture(autouse=True)
def library(home, shelves, monkeypatch):
    """One library for all of these tests, so that the references are indexed once."""
    monkeypatch.setenv("GAMERUNNER_HOME", str(shelves))
    yield
    for book in lookup.books():
        if book.game:
            lookup.remove_book(book.name)


def test_an_answer_is_the_books_own_words_and_opens_in_context():
    answer = lookup.ask("how long am I KO'd for?", book="harbour")
    before, quote, after = lookup.in_context(answer.citations[0])
    assert answer.answer.startswith(quote)
    assert quote == "At 0 Grit a sailor is unconscious for one hour."
    assert before.endswith("Unconsciousness\n")
    assert after.startswith(" An unconscious sailor")
    assert lookup.in_context(answer.citations[0].model_copy(update={"quote": "At 1 Grit"})) is None


@pytest.mark.parametrize(
    ("question", "rule", "words"),
    [
        ("what is a reroll", "rads.reroll", "3 Energy"),
        ("can I try again?", "rads.reroll", "3 Energy"),
        ("how does intiative work", "rads.order", "tactics die"),
        ("my mate's down to -3, what do I need to revive him?", "rads.revive", "is 11"),
        ("target to revive someone at -4?", "rads.revive", "is 12"),
    ],
)
def test_our_games_are_cited_by_rule(question, rule, words):
    answer = lookup.ask(question, game="rads")
    assert rule in [passage.rule for passage in answer.citations]
    assert words in answer.answer


@pytest.mark.parametrize("question", ["may I switch to another day job?", "what is a Medic's wage?"])
def test_a_near_miss_is_declined_though_a_rule_names_its_subject(question):
    answer = lookup.ask(question, game="rads")
    assert not answer.found
    assert answer.nearest


@pytest.mark.parametrize("question", ["reroll", "what is a reroll", "how do rerolls work"])
def test_a_general_question_leads_with_the_main_rule(question):
    assert "3 Energy" in lookup.ask(question, game="rads").citations[0].quote


def test_plain_odds_need_no_game():
    assert "27.8%" in lookup.ask("what are the odds of 9 on 2d6?").answer


@pytest.mark.parametrize("question", ["how many spell slots do I get?", "what is a Panic Check?", "zeppelin"])
def test_what_a_game_does_not_cover_is_declined_even_if_another_does(question):
    answer = lookup.ask(question, game="rads")
    assert (answer.found, answer.citations) == (False, ())


def test_lore_is_not_among_the_rules():
    assert "Sky" not in {passage.book for passage in lookup.search("zeppelin")}


def test_a_game_can_be_named_in_the_question():
    assert {passage.game for passage in lookup.ask("who goes first in CHROME?").citations} == {"chrome"}


def test_a_follow_up_keeps_the_subject_and_a_new_question_drops_it():
    history = ["how do I revive a friend?"]
    answer = lookup.ask("and if that fails?", game="rads", history=history)
    assert answer.citations[0].quote.startswith("On a failure the patient")
    assert (
        lookup.ask("who goes first in a fight?", game="rads", history=history).citations[0].rule
        == "rads.order"
    )


def test_house_rules_win_are_labelled_and_keep_to_their_subject(tmp_path):
    lookup.import_book(written(tmp_path, "a.md", HOUSE), "House rules", game="rads")
    answer = lookup.ask("how much does a reroll cost?", game="rads")
    assert answer.answer.startswith("Your house rule: At our table a reroll costs only 1 Energy.")
    assert "does not enforce" in answer.answer
    assert [passage.game for passage in answer.citations] == ["rads", "rads"]
    assert "-10" in lookup.ask("when do I die?", game="rads").answer
    for question in ("how much Energy do I start with?", "how much Energy does leading cost?"):
        assert lookup.ask(question, game="rads").citations[0].rule


def test_the_users_own_copy_is_quoted_beside_our_reference(tmp_path):
    lookup.import_book(written(tmp_path, "a.txt", COPY), "My copy", game="rads")
    citations = lookup.ask("can I reroll a failed test?", game="rads").citations
    assert citations[0].rule == "rads.reroll"
    assert citations[-1].source == "My copy · Trying again"


def ask_model(*replies):
    with Scripted(*replies) as server:
        return lookup.ask(
            "what happens to a sailor in open water?", book="Harbour", model=server.model()
        ), server.requests


def test_a_models_ruling_is_shown_when_its_quote_bears_it_out():
    ruling = "You lose 2 Grit each round until someone throws a line."
    answer, requests = ask_model(data({"covered": True, "quote": OVERBOARD.lower(), "ruling": ruling}))
    assert (answer.by, answer.answer) == ("model", f"{ruling} “{OVERBOARD}”")
    system, user = requests[0]["messages"]
    assert OVERBOARD not in system["content"]
    assert json.loads(user["content"])["passages"][0]["text"] == OVERBOARD


@pytest.mark.parametrize(
    "reply",
    [
        data({"covered": True, "quote": OVERBOARD, "ruling": "You lose 3 Grit each round."}),
        data({"covered": True, "quote": "Sailors float.", "ruling": "Sailors float."}),
        data({"quote": 7}),
        error(401),
    ],
)
def test_otherwise_the_passage_is_the_answer(reply):
    answer, _ = ask_model(reply)
    assert (answer.by, answer.answer) == ("quote", OVERBOARD)


def test_a_model_that_finds_no_answer_rewords_the_question_once():
    nothing = data({"covered": False, "quote": "", "ruling": ""})
    answer, requests = ask_model(nothing, data({"search": "open water"}), nothing)
    assert (answer.found, len(requests)) == (False, 3)


REROLL = "You may spend 3 Energy to reroll a test only once."
SONGS = "An unconscious sailor cannot be targeted by songs."


@pytest.mark.parametrize(
    ("ruling", "quote", "question", "shown"),
    [
        ("Spend three Energy to reroll a test only once.", REROLL, "how do I reroll", True),
        ("Spend 2 Energy to reroll a test only once.", REROLL, "is it 2 Energy", False),
        ("Spend 3 Energy to reroll a test.", REROLL, "how do I reroll", False),
        ("Spend 3 Energy to reroll a test only once per scene.", REROLL, "is it per scene", False),
        ("Spend 3 Energy to reroll a scene only once.", REROLL, "can I reroll a scene", False),
        ("Yes, spend 3 Energy to reroll a test only once.", REROLL, "can I reroll twice", False),
        (
            "No, an unconscious sailor cannot be targeted by songs.",
            SONGS,
            "can an unconscious sailor be targeted",
            True,
        ),
        (
            "Yes, an unconscious sailor can be targeted.",
            SONGS,
            "can an unconscious sailor be targeted",
            False,
        ),
        ("A sailor cannot be targeted by songs.", SONGS, "can songs target me", False),
        ("Songs cannot be targeted by an unconscious sailor.", SONGS, "what can songs do", False),
    ],
)
def test_numbers_limits_and_yes_or_no_must_be_borne_out(ruling, quote, question, shown):
    assert borne_out(ruling, quote, question) is shown


def test_the_command_line_prints_one_object_for_each_line(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"price of rope\n{'x' * 1001}\nwhat do dragons eat\n"))
    assert main(["ask", "-", "--book", "Harbour", "--json"]) == 1
    replies = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [reply["found"] for reply in replies] == [True, False, False]
    assert "Ammo is $5 and rope is $2." in replies[0]["answer"]
    assert main(["search", "scarper", "--book", "Harbour", "-k", "2", "--json"]) == 0
    first, _ = json.loads(capsys.readouterr().out)["passages"]
    assert (first["book"], first["heading"], first["page"]) == ("Harbour", "Danger › Retreat", None)
    assert main(["search", "x", "--book", "Nowhere"]) == 1
    assert capsys.readouterr().err == "There is no book called “Nowhere”; the books are Harbour, Sky.\n"
