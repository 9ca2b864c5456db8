import pytest

from rules.base import DIFFICULTIES
from rules.games.action.calling import stunt_in
from tests.rules.action.stage import EVEN, LOSE, ROOK, WIN, hidden, in_hiding, mate, person, stage


def seen(sitting):
    return set(sitting.state.present("Rook"))


def test_one_scan_is_compared_with_each_lurker_in_its_area():
    lurkers = {
        "sneak": person(hidden=True, recon=13),
        "tail": person(hidden=True, recon=12, lurk="shadow", distance=13),
        "keen": person(hidden=True, recon=14),
        "far": person(hidden=True, distance=14),
        "spy": person(hidden=True, lurk="surveillance"),
    }
    sitting = stage(**lurkers)
    sitting.send(EVEN, "/scan")
    assert seen(sitting) == {"sneak", "tail"}
    sitting.send(EVEN, "/scan at=20")
    assert seen(sitting) == {"sneak", "tail", "far"}
    sitting.send(EVEN, "/scan scouting")
    assert seen(sitting) == {"sneak", "tail", "far", "spy"}


def test_a_scan_that_misses_looks_like_one_of_an_empty_place():
    def shown(sitting):
        sitting.send("/call recon goal=scan")
        card = sitting.game.card(sitting.state)
        return card, sitting.send(LOSE, "/scan"), sitting.choices, sitting.send("/accept")

    assert shown(stage()) == shown(stage(ghost=person(hidden=True)))


def prepared(action, *, lurker, using="recon", **fields):
    obstacle = {"action": action, "using": using, "against": "ghost" if lurker else None} | fields
    people = {"ghost": person(hidden=True, recon=16, melee=15, gun=0)} if lurker else {}
    return stage(ROOK, mate("Ada", skills={"recon": 14}), obstacles={"it": obstacle}, **people)


@pytest.mark.parametrize("action", ["Scan the yard", "Scout the yard", "Sneak across"])
@pytest.mark.parametrize("then", [(), ("/overrule know",), ("/attempt it create",)])
def test_a_prepared_roll_looks_the_same_whether_or_not_someone_is_hidden(action, then):
    def shown(sitting):
        sitting.send("/attempt it", *then)
        card, buttons = sitting.game.card(sitting.state), sitting.game.choices(sitting.state)
        assert card.target == 11
        assert 0 < card.odds < 1
        return card, buttons, sitting.send(LOSE, "/roll"), sitting.game.prompt(sitting.state)

    assert shown(prepared(action, lurker=True)) == shown(prepared(action, lurker=False))


def test_a_scan_that_the_scene_asks_for_gives_nobody_away_either():
    there, empty = (prepared("Notice it", lurker=lurker, sudden=True) for lurker in (True, False))
    assert there.game.card(there.state) == empty.game.card(empty.state)


def test_a_prepared_scan_finds_its_lurker_on_the_target_that_the_card_shows():
    sitting = prepared("Scan the yard", lurker=True, target=13)
    sitting.send("/attempt it")
    assert sitting.game.card(sitting.state).target == 13
    sitting.send(EVEN, "/roll")
    assert seen(sitting) == {"ghost"}


def test_a_sudden_attack_by_someone_hidden_is_opposed_and_keeps_their_rating_secret():
    sitting = prepared("Duck", lurker=True, using="dodge", sudden=True)
    card = sitting.game.card(sitting.state)
    assert (card.target, card.odds) == (None, None)
    assert sitting.state.call.target == 15


@pytest.mark.parametrize(
    ("trap", "search", "found"),
    [
        ("13", "/scan", True),
        ("14", "/scan", False),
        ("5 careful", "/scan", False),
        ("30", "/examine", True),
        ("8 careful", "/examine", True),
        ("9 careful", "/examine", False),
    ],
)
def test_traps(trap, search, found):
    sitting = stage()
    sitting.send("/set fortune 0", f"/trap {trap}", EVEN, search, "/move 5")
    assert (sitting.sheet().hits == 6) is found


def test_shadowing_costs_three_against_the_quarry_only():
    for line, total in [("/check know mark", 5), ("/check know other", 8), ("/shadow mark", 13)]:
        sitting = in_hiding(how="/shadow mark", mark=person(), other=person())
        sitting.send(EVEN, line)
        assert sitting.rolls[0].total == total


def test_a_teammate_takes_over_as_a_routine_check():
    sitting = in_hiding(ROOK, mate("Ada"), how="/shadow mark", mark=person())
    sitting.send('/call recon goal="I keep following across the square"')
    assert "/hand-over Ada" in sitting.choices
    sitting.send("/hand-over Ada", LOSE, "/roll")
    assert (sitting.rolls[0].total, hidden(sitting, "Ada"), hidden(sitting, "Rook")) == (15, True, False)


def test_long_range_and_a_known_face_make_shadowing_harder():
    sitting = stage(mark=person())
    sitting.send(LOSE, "/shadow mark far")
    assert sitting.rolls[0].target == 14
    sitting.send("/accept", WIN, "/shadow mark")
    assert sitting.rolls[0].target == 14


def test_closing_in_gives_advantage_but_the_quarry_will_not_wait():
    sitting = in_hiding(how="/shadow mark", mark=person())
    sitting.send("/close-in", EVEN, "/check melee mark")
    assert sitting.rolls[0].total == 11
    sitting = in_hiding(how="/shadow mark", mark=person())
    sitting.send("/close-in", "/wait")
    assert sitting.state.foes["mark"].at == 15


@pytest.mark.parametrize(
    ("dice", "attitude", "told", "still_hidden"),
    [
        ("6 2 1", "neutral", "clear and important", True),
        ("5 1", "neutral", "useful", True),
        ("3 3", "neutral", "useful", True),
        ("1 6 1", "neutral", "only the obvious", True),
        ("1 6 2", "neutral", "false picture", True),
        ("1 6 2", "wary", "noticed", False),
        ("6 6 1 2", "neutral", "fumbles", False),
    ],
)
def test_surveillance_outcomes(dice, attitude, told, still_hidden):
    sitting = stage(mark=person(recon=13, mind=5, attitude=attitude))
    sitting.send("/set fortune 0", f"/dice {dice}", "/surveil mark place")
    assert told in sitting.events[-1].text or told in sitting.events[-2].text
    assert hidden(sitting) is still_hidden


@pytest.mark.parametrize(
    ("line", "chief", "target"),
    [
        ("/surveil mark place", False, 9),
        ("/surveil mark", False, 11),
        ("/surveil mark place", True, 15),
        ("/surveil", True, 15),
        ("/surveil mark place electronic", True, 17),
    ],
)
def test_who_opposes_surveillance(line, chief, target):
    sitting = stage(mark=person(recon=9), boss=person(recon=15, create=17, chief=chief))
    sitting.send(EVEN, line)
    assert sitting.rolls[0].target == target


def test_a_paranoid_target_stymies_the_watch_and_an_observant_hero_is_confident():
    sitting = stage(mark=person(paranoid=True))
    sitting.send(WIN, "/surveil mark")
    assert sitting.rolls[0].total == 9
    sitting = stage(ROOK | {"schticks": ["observant"]})
    sitting.send(LOSE, "/surveil 12")
    assert sitting.rolls[0].total == 17


def test_only_an_active_search_finds_a_lookout():
    sitting = stage(ward=person())
    sitting.send("/set fortune 0", WIN, "/surveil ward", "/sweep ward")
    assert (sitting.rolls, hidden(sitting)) == ([], True)
    sitting.send("/sweep ward scouting", WIN, "/accept")
    assert not hidden(sitting)


@pytest.mark.parametrize(
    ("words", "stunt"),
    [
        ("I creep past the guard", "sneak"),
        ("I hide in the shadows", "sneak"),
        ("I slip through the shadow of the crane", "sneak"),
        ("I sneak up to look for the key", "sneak"),
        ("We all slip past together", "group-sneak"),
        ("I lie low until they pass", "hide"),
        ("I shadow the courier", "shadow"),
        ("I follow her without being seen", "shadow"),
        ("I check if I am being followed", "scan"),
        ("I look around for a tail", "scan"),
        ("I scout the hills for spotters", "scout"),
        ("I stake the place out", "surveillance"),
        ("I watch the warehouse all night", "surveillance"),
        ("I follow the muddy tracks", "plain"),
        ("I hide the gun under my coat", "plain"),
        ("I lift his wallet", "plain"),
    ],
)
def test_the_stunt_is_read_from_the_players_words(words, stunt):
    assert stunt_in(words) == stunt


@pytest.mark.parametrize("goal", ["sneak", "scan", "tail", "stakeout", "pilfer"])
@pytest.mark.parametrize("against", ["", "against=ward"])
def test_harder_calls_have_higher_targets(goal, against):
    sitting, targets = stage(ward=person()), []
    for difficulty in DIFFICULTIES:
        sitting.send(f"/call recon {difficulty} goal={goal} {against}")
        targets.append(sitting.state.call.target)
    assert targets == sorted(set(targets))


def test_the_card_names_the_opposition_only_while_it_sets_the_target():
    sitting = stage(ward=person())
    sitting.send("/call recon goal=sneak")
    assert "Ward's Recon" in dict(sitting.game.card(sitting.state).rows)["Opposed by"]
    sitting.send("/overrule 9")
    assert "Opposed by" not in dict(sitting.game.card(sitting.state).rows)
