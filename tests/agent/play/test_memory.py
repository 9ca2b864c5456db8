import pytest

from agent import api, models
from agent.models.types import Status
from agent.play import bearing, notebook
from agent.play.memory import Memory
from agent.play.notes import NOTE_TOKENS, notes_of
from knowledge.saves import shelf
from knowledge.saves.turn import Turn
from prompts.render import tokens
from rules.events import Event
from rules.state import Fact

HIDDEN = "I hide the cassette in the toolshed."
MOVED = "I fetch the cassette and hide it in the chimney instead."
SOUGHT = "I go to get the tape from its hiding place."
OTHERS = ("My twin sister is called Maureen.", "I owe Sal ninety dollars.", "I look at the fence.")


def say(campaign, *lines, result="allow"):
    """Saves the lines as played, whatever the referee would make of them."""
    for line in lines:
        cue = Event(rule="table.calls", kind="cue", title=result, text="" if result == "allow" else line)
        campaign.save.append(Turn(line, (cue,)), campaign.state, new_action=True)


def recalled(campaign, about=SOUGHT):
    return campaign.memory.recall(about, 3, before=1 << 30, unasked=True)


def indexes(home):
    return [path for path in (home / "index").iterdir() if path.is_dir()]


def test_a_fact_is_found_in_other_words_and_only_when_it_matters(campaign):
    say(campaign, HIDDEN, *OTHERS)
    assert recalled(campaign)[0] == HIDDEN
    assert recalled(campaign, "I punch the guard") == recalled(campaign, "I climb the fence") == []
    assert "I look at the fence." in campaign.play("/recall the fence").text


def test_a_like_deed_or_an_earlier_question_is_not_recalled(campaign):
    say(campaign, *OTHERS, "I try to climb the drainpipe to the roof.", "When did you last see Emil?")
    assert recalled(campaign, "I scramble up the pine tree") == []
    assert recalled(campaign, "Have you seen Emil lately?") == []


def test_a_change_replaces_a_fact_until_it_is_undone(campaign):
    say(campaign, HIDDEN, *OTHERS, MOVED)
    assert MOVED in recalled(campaign) and HIDDEN not in recalled(campaign)
    campaign.play("/undo")
    assert HIDDEN in recalled(campaign) and MOVED not in recalled(campaign)


def test_only_the_last_of_several_changes_is_recalled(campaign):
    last = "I move the cassette to the attic."
    say(campaign, HIDDEN, *OTHERS, MOVED, last)
    assert [text for text in recalled(campaign) if "cassette" in text] == [last]


def test_a_mention_a_question_or_a_failed_attempt_changes_nothing(campaign):
    say(campaign, HIDDEN, *OTHERS, "I worry about the cassette.", "Is the cassette safe now?")
    say(campaign, MOVED, result="failure")
    assert HIDDEN in recalled(campaign) and MOVED not in recalled(campaign)


def test_a_promise_that_was_changed_is_not_given_as_a_fact(campaign):
    promise = "I promise Teddy I'll take him fishing for his birthday."
    fact = Fact(kind="promise", subject="Teddy", text=f"Ada's promise: “{promise}”")
    story = campaign.state.story.model_copy(update={"facts": {"teddy": fact}})
    state, about = campaign.state.model_copy(update={"story": story}), "What am I doing with Teddy?"
    say(campaign, promise, *OTHERS)
    assert campaign.memory.facts(state, about, 2) == [fact]
    say(campaign, "I tell Teddy that for his birthday we'll go camping instead.")
    assert campaign.memory.facts(state, about, 2) == []


def test_words_alone_serve_until_an_encoder_is_ready(campaign, monkeypatch):
    monkeypatch.setattr(bearing, "reader", lambda: None)
    say(campaign, HIDDEN, *OTHERS, MOVED)
    assert recalled(campaign, "Where is the cassette?") == [MOVED]


def test_a_search_waits_for_one_batch_and_finds_the_rest_by_their_words(campaign, monkeypatch):
    monkeypatch.setattr(notebook, "_BATCH", 2)
    say(campaign, HIDDEN, *OTHERS, "I name the kitten Biscuit.")
    index = notebook.index_of(campaign.save.meta["id"], bearing.reader())
    assert recalled(campaign, "Where is the cassette?")[0] == HIDDEN
    assert index.count() == 2
    Memory(campaign.save).catch_up()
    assert index.count() >= 4


def test_long_speech_is_cut_between_sentences_and_keeps_its_speaker():
    text = "I saw Mr. Hale cross the frozen yard with a lantern that night. " * 8
    speech = Event(rule="table.calls", kind="speech", title="Carla", text=text.strip())
    notes = [note.text for note in notes_of(Turn("/ask", (speech,)))]
    assert len(notes) > 1 and " ".join(notes).count("Mr. Hale") == 8
    assert all(note.startswith("Carla: I saw") and tokens(note) <= NOTE_TOKENS for note in notes)


def test_deleting_drops_the_index_and_restoring_remembers_all(campaign, home):
    say(campaign, HIDDEN)
    campaign.memory.catch_up()
    assert indexes(home)
    api.delete_campaign(*shelf.listings())
    assert not indexes(home)
    assert HIDDEN in recalled(api.open_campaign(shelf.restore(*shelf.listings(deleted=True))))


def test_erasing_leaves_no_word_of_a_campaign_and_spares_the_others(campaign, home, monkeypatch):
    other = api.open_campaign(shelf.copy("test", "other"))
    say(campaign, HIDDEN)
    other.memory.catch_up()
    kept = indexes(home)
    campaign.memory.catch_up()
    shelf.delete(campaign.save.path)
    (home / "local-model").mkdir()
    (home / "local-model" / "referee.1.prompt").write_text(HIDDEN)
    # A running model saves its prompts as it stops.
    monkeypatch.setattr(models, "status", lambda: Status("local", "ready", ""))
    monkeypatch.setattr(models, "stop", lambda: (home / "local-model/narrator.1.prompt").write_text(HIDDEN))
    api.erase_campaign(*shelf.listings(deleted=True))
    assert not any(b"toolshed" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert indexes(home) == kept and not list(home.rglob("*.prompt"))
    assert [listing.name for listing in shelf.listings()] == ["other"] and not shelf.listings(deleted=True)


@pytest.mark.parametrize("remove", [api.delete_campaign, api.erase_campaign])
def test_a_damaged_campaign_can_be_removed(campaign, remove):
    campaign.save.path.write_bytes(b"not a campaign")
    remove(*shelf.listings())
    assert not shelf.listings()
