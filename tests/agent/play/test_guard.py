import pytest

from agent.play.deed import deed_of
from agent.play.guard import Guard, sentences
from tests.missions import ADA, cellar
from tests.play import Sitting


def guard(cue="allow", said="I look at the door", strict=True, lines=()):
    sitting = Sitting("rads", ADA, mission=cellar())
    sitting.send(*lines)
    known = f"{sitting.state.scene_of('Ada').text} {said}"
    recent = ["Rain hammers on the tin roof overhead."]
    return Guard(sitting.state, known, facts="", said=said, cue=cue, strict=strict, recent=recent)


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    ("sentence", "fault"),
    [
        ("You rolled a 17 on the dice.", "dice"),
        ("That costs you three Energy.", "dice"),
        ("Scratched on the frame is 4471.", "number"),
        ('{"name": "call_test"}', "syntax"),
        ("Mara has poisoned the well.", "secret"),
        ("The Lurker breathes behind the door.", "secret"),
        ('"Let me in," you say.', "plays the character"),
        ("You decide to leave.", "plays the character"),
        ("You feel a wave of dread.", "plays the character"),
        ("The hinge cuts your hand.", "against the sheet"),
        ("What do you do?", "filler"),
        ("Rain hammers the tin roof overhead.", "repetition"),
    ],
)
def test_bad_sentences_are_dropped(sentence, fault, strict):
    assert guard(strict=strict).fault(sentence) == fault


@pytest.mark.parametrize(
    "sentence",
    [
        "The sign says Room 12.",
        "It is 1979, and it shows.",
        "The clock has stopped at 3:15.",
        "Coffee here costs $2.",
        "You hear a tap dripping.",
        'Mara says, "I think you should leave."',
    ],
)
def test_good_sentences_pass(sentence):
    assert guard().fault(sentence) is None


def test_the_character_does_nothing_that_the_player_did_not_say():
    assert guard().fault("You open the door.") == "plays the character"
    assert guard(said="I open the door").fault("You open the door.") is None


def test_a_small_model_may_plant_no_clue():
    assert guard().fault('A scrap of paper lies there, marked "the truth is in the fire".') == "invention"


def test_prose_cannot_reverse_the_dice():
    assert guard("failure").fault("The lock clicks open.") == "against the dice"
    assert guard("success").fault("The lock refuses to turn.") == "against the dice"


def test_the_dead_stay_dead_and_left_out_topics_stay_out():
    strict = guard(lines=["/person Mara dead", "/avoid spiders"])
    assert strict.fault("Mara Quill smiles.") == "against the sheet"
    assert strict.fault("A spider runs up the door.") == "left out"


def test_sentences_are_whole_however_the_stream_is_cut():
    text = 'Mr. Hale waits. "No. Go home," he says. It is 3.15 now! The end is cut sho'
    expected = ["Mr. Hale waits.", '"No. Go home," he says.', "It is 3.15 now!"]
    assert list(sentences([text])) == list(sentences(text)) == expected


@pytest.mark.parametrize(
    ("said", "phrase"),
    [
        ("I pick the lock with my hairpin.", "pick the lock with your hairpin"),
        ("Okay, I'm going to try the window", "try the window"),
        ("can I climb the fence?", "climb the fence"),
        ("Wrench the door open", "wrench the door open"),
        ("I carefully lift it. Then I run.", "carefully lift it"),
        ("Bo pushes the crate", "push the crate"),
        ("While he looks away I swipe the log", "swipe the log"),
        ('"It was a truck." I try to sell it.', "sell it"),
        ("Who are you?", ""),
        ("I kicked the door", ""),
        ("The door looks weak", ""),
    ],
)
def test_the_players_words_are_turned_round(said, phrase):
    assert deed_of(said, names=("Ada", "Bo")).phrase == phrase


def test_small_talk_brings_up_nobody_who_is_elsewhere():
    speech = 'Sam says, "That is Mara\'s lunch."'
    for said, fault in (("Big lunch.", "invention"), ("Is that for Mara?", None)):
        strict = guard("talk", said, lines=["/person Mara gone"])
        strict.known += " Sam Mara"
        assert strict.fault(speech, 'Sam says, "') == fault
