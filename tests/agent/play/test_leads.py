import pytest

from agent.play.deed import deed_of
from agent.play.leads import Lead, lead_in
from agent.play.plain import Moment
from rules.story.mission import Person

MARA = Person(name="Mara", attitude="wary")


def moment(cue, said, **more):
    return Moment("Ada", cue, said, deed_of(said), **{"facts": (), **more})


@pytest.mark.parametrize(
    ("told", "prefill", "form"),
    [
        (moment("success", "I bar my door"), "You bar your door. It works: the", "clause"),
        (moment("failure", "I bar the door"), "You try to bar the door, but", "cause"),
        (moment("failure", "I bar the door", prepared=True), "You try to bar the door,", "aside"),
        (moment("success", "I search it", facts=("Nothing.",)), "You search it,", "aside"),
        (moment("talk", "Nice hat.", person=MARA), 'Mara says, "', "speech"),
        (
            moment("talk", "Who was here that night?", person=MARA),
            "Mara says, \"I'd rather not say",
            "question",
        ),
    ],
)
def test_the_dice_and_the_deed_set_a_small_models_first_words(told, prefill, form):
    lead = lead_in(told)
    assert (lead.prefill, lead.form) == (prefill, form)
    assert lead.shape.grammar.startswith("root ::=")


def test_a_look_that_the_mission_answers_needs_no_model():
    assert lead_in(moment("allow", "I look at the door", facts=("Steel.",), prepared=True)) is None


def test_an_aside_that_is_a_whole_clause_is_no_comma_splice():
    lead = Lead(opening="You shove it,", form="aside")
    assert lead.tidied("You shove it, the hinge creaks loudly.") == "You shove it. The hinge creaks loudly."
    assert lead.tidied("You shove it, the old hinges groaning.") == "You shove it, the old hinges groaning."
