"""Building a character: every example and number of the published page."""

import random
from itertools import permutations
from pathlib import Path

import pytest

from knowledge import characters
from knowledge.files import FileError
from rules.errors import Refusal
from rules.games.modes import GAME
from rules.games.modes.skills import MODES
from tests.play import Sitting
from tests.rules.modes.tour import IDA

HALLUCINATIONS = {
    "Overcome": "illusions",
    "Create Advantage": "phantoms",
    "attack": "terror",
    "defend": "blur",
}


def built(modes, **fields):
    return GAME.summary(characters.make_sheets("modes", [{"name": "Ida", "modes": modes} | fields], 1)[0])


def test_reinforcement_example():
    sheet = built("action, science, intrigue")
    assert sheet["skills"] == {
        **{"notice": 5, "athletics": 4, "combat": 3, "physique": 3, "provoke": 3, "vehicles": 3},
        **{"will": 2, "science": 2, "burglary": 1, "contacts": 1, "deceive": 1, "stealth": 1},
        **{"empathy": 0, "rapport": 0},
    }
    assert sheet["modes"][0]["skills"][:2] == ["notice", "athletics"]
    assert [mode["rating"] for mode in sheet["modes"]] == [3, 2, 1]


def test_every_choice_of_presets_is_legal_and_lists_each_skill_once():
    for modes in permutations(MODES, 3):
        sheet = built(list(modes))
        written = [skill for mode in sheet["modes"] for skill in mode["skills"]]
        assert sorted(written) == sorted({skill for mode in modes for skill in MODES[mode]})
        assert max(sheet["skills"].values()) <= 5
        assert sheet["points"] >= 0


@pytest.mark.parametrize(
    ("mode", "skills", "cost"),
    [
        ("Action", "athletics combat notice physique provoke vehicles", 9),
        ("Banter", "contacts deceive empathy provoke rapport will", 9),
        ("Intrigue", "athletics burglary contacts deceive notice stealth", 9),
        ("Science", "notice science will", 3),
        ("Martial_Artist", "athletics combat notice physique stealth will", 8),
        ("Pilot", "contacts notice vehicles", 4),
        ("Reporter", "contacts empathy notice rapport stealth will", 9),
        ("ROBOT", "athletics notice physique", 4),
        ("Secret Agent", "burglary contacts deceive notice stealth vehicles", 8),
        ("Soldier", "athletics combat contacts notice physique vehicles will", 10),
    ],
)
def test_what_each_mode_holds_and_costs(mode, skills, cost):
    best = built([mode, {"a": ["burglary"]}, {"b": ["burglary"]}])["modes"][0]
    assert (sorted(best["skills"]), best["cost"]) == (skills.split(), cost)


@pytest.mark.parametrize(
    ("modes", "wanted", "boxes"),
    [
        ("action, intrigue, science", {}, (5, 2)),
        ("action, pilot, banter", {}, (4, 2)),
        ("action, pilot, banter", {"mental": 4}, (2, 4)),
        ("action, pilot, banter", {"Physical": 3, "Mental": 3}, (3, 3)),
        ("action, science, intrigue", {}, (4, 3)),
        ("banter, science, action", {}, (2, 5)),
        ("pilot, secret agent, action", {}, (2, 2)),
    ],
)
def test_stress_boxes(modes, wanted, boxes):
    assert built(modes, stress=wanted)["stress"] == dict(zip(("physical", "mental"), boxes, strict=True))


def test_points_left():
    assert built("action, science, intrigue")["points"] == 9
    assert built("action, banter, intrigue")["points"] == 3


@pytest.mark.parametrize(
    ("level", "rating", "cost"), [("trained", 2, 0), ("focused", 3, 1), ("Specialised", 4, 3)]
)
def test_improving_in_a_fair_mode(level, rating, cost):
    action = built("banter, action, science", improve={"Combat": level})
    assert (action["skills"]["combat"], action["points"]) == (rating, 9 - cost)
    science = built("action, science, intrigue", sciences={"Robotics": level})
    assert (science["skills"]["robotics"], science["skills"]["science"], science["points"]) == (
        rating,
        2,
        9 - cost,
    )


def test_improving_in_play_costs_the_same_by_either_road():
    sitting = Sitting("modes", IDA)
    sitting.send(
        "/improve robotics", "/improve robotics", "/improve combat specialized", "/improve athletics"
    )
    sheet = sitting.sheet()
    assert [sheet.rating(s) for s in ("robotics", "physics", "combat", "athletics")] == [4, 2, 5, 5]
    assert sheet.points() == 9 - 3 - 3 - 2
    assert sheet.boxes == {"physical": 4, "mental": 3}
    with pytest.raises(Refusal, match="costs 3"):
        sitting.send("/improve will specialized")


def test_a_custom_mode_costs_its_skills():
    telepath = {"name": "Telepath", "skills": ["Empathy", "will", "Hallucinations"]}
    sheet = built([telepath, "banter", "science"], custom_skills={"Hallucinations": HALLUCINATIONS})
    assert sheet["modes"][0]["cost"] == 3 + 1 + 2
    assert [sheet["skills"][s] for s in ("hallucinations", "empathy", "will")] == [3, 4, 5]


@pytest.mark.parametrize(
    ("modes", "fields", "cause"),
    [
        ("action, science", {}, "three different modes"),
        ("action, Action, science", {}, "three different modes"),
        ("action, wizard, science", {}, "needs a list of skills"),
        ([{"action": ["will"]}, "banter", "science"], {}, "standard mode"),
        ([{"x": ["magic"]}, "banter", "science"], {}, "not a standard skill"),
        ([{"x": ["science"]}, "banter", "action"], {}, "Only the Science mode"),
        ([{"x": "deceive, empathy, combat, contacts, athletics, will"}, "banter", "action"], {}, "cost 31"),
        ("action, science, intrigue", {"improve": {"rapport": "focused"}}, "none of Ida's modes"),
        ("action, science, intrigue", {"improve": {"science": "focused"}}, "on its own"),
        ("action, science, intrigue", {"improve": {"atheltics": "focused"}}, "did you mean athletics"),
        ("action, banter, intrigue", {"sciences": ["physics"]}, "needs the Science mode"),
        ("action, intrigue, science", {"stress": {"physical": 6}}, "5 and 2, 4 and 3 or 3 and 4"),
        ("action, science, intrigue", {"modes": 3}, "modes"),
    ],
)
def test_an_illegal_sheet_is_told_why(modes, fields, cause):
    with pytest.raises(FileError, match=cause):
        characters.make_sheets("modes", [{"name": "Ida", "modes": modes} | fields], 1)


@pytest.mark.parametrize("seed", range(25))
def test_no_answers_to_the_builder_make_an_illegal_sheet(seed):
    rng, answers = random.Random(seed), {}
    texts = [
        "",
        "Action",
        "will",
        "science",
        "Psi",
        "psi, optics, _",
        "x" * 300,
        "Bad Luck",
        "a:b",
        "Specialised",
    ]
    for _ in range(4):
        for step in GAME.steps(answers):
            values = [option.value for option in step.options]
            if step.kind == "one":
                answers[step.key] = "custom" if rng.random() < 0.4 else rng.choice(values)
            else:
                answers[step.key] = [v for v in values if rng.random() < 0.7] if values else rng.choice(texts)
        steps = GAME.steps(answers)
        for step in steps:
            if step.kind == "many":
                assert step.low <= len(step.value) <= step.high
                assert set(step.value) <= {option.value for option in step.options}
        file = GAME.character_file({step.key: step.value for step in steps})
        assert file == GAME.character_file(answers)
        assert characters.make_sheets("modes", [file], 1)[0].points() >= 0


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What are the odds of Good (+3) against Fair (+2)?", "81.5%"),
        ("chance of +0 vs +4", "1.2%"),
        ("With Good Action, Fair Science and Average Intrigue, what is my Notice?", "Notice is Superb (+5)"),
        ("How many stress boxes with Good Action and Fair Intrigue?", "5 physical and 2 mental"),
        ("How many points are left with good action, fair banter, average intrigue?", "leaves 3"),
        ("What are the odds of +3 against +2 with an invoke?", None),
        ("What are the odds of Good Combat against Fair Athletics?", None),
        ("With Good Action, Fair Science and Average Intrigue, can I improve Notice?", None),
        ("How do compels work?", None),
    ],
)
def test_calculated_answers(question, answer):
    found = GAME.calculate(question)
    assert answer in found[0] if answer else found is None


def test_the_manuals_character_file_is_legal():
    page = (Path(__file__).parents[3] / "docs" / "games" / "modes.md").read_text(encoding="utf-8")
    files = characters.parse(page.split("```yaml")[1].split("```")[0], "modes.md")
    assert characters.make_sheets("modes", files, 1)[0].rating("neurology") == 3
