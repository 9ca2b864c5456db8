import pytest

from agent import api, prep
from agent.prep import drafting, export, sources
from knowledge import characters, mission_text, missions
from rules import games
from rules.errors import GameRunnerError
from rules.prep import parts
from rules.prep.build import build
from rules.prep.check import check
from rules.prep.outline import MIDDLE, OPENING
from rules.prep.playtest import playtest
from rules.story.view import word_pattern
from ui.cli.main import main


def drafted(premise="", game="rads", seed=1, **options):
    return drafting.from_tables(drafting.request(game, premise, seed=seed, **options))


def everything(mission):
    return " ".join(parts.prose(mission).values())


@pytest.mark.parametrize("game", games.ids())
def test_fifty_drafts_are_sound_varied_and_end(game):
    sheets = characters.make_sheets(game, characters.default_party(game), 0)
    drafts = [drafted(game=game, seed=seed) for seed in range(50)]
    for draft in drafts:
        assert check(draft.mission) == []
        assert "$" not in everything(draft.mission)
        assert all(not tally.stuck for tally in playtest(draft.mission, sheets, runs=2).styles.values())
    for field, least in (("plot", 5), ("shape", 6), ("culprit", 3)):
        assert len({getattr(draft.outline, field) for draft in drafts}) >= least


@pytest.mark.parametrize("game", games.ids())
def test_every_row_of_the_tables_can_be_used(game):
    tables, outline = sources.tables(game), drafted("Rescue Ann Lee", game).outline
    plots, kinds, starts = list(tables.plots), list(tables.kinds), list(tables.scenes["starts"])
    for n, place in enumerate(tables.places):
        stops = {key: stop.but(place=place) for key, stop in outline.stops.items()}
        stops[MIDDLE[0]] = stops[MIDDLE[0]].but(kind=kinds[n % len(kinds)])
        stops[OPENING] = stops[OPENING].but(kind=starts[n % len(starts)])
        plot = plots[n % len(plots)]
        cast = {s: m for s, m in outline.cast.items() if s != "subject" or tables.plots[plot].get("subject")}
        mission = build(outline.but(stops=stops, plot=plot, motive=n // len(plots) % 2, cast=cast), tables)
        assert check(mission) == []
        assert mission.secrets


@pytest.mark.parametrize(
    ("premise", "plot", "places", "people"),
    [
        ("Dr. Ilse Brandt was found dead in the Harlow mine. Sheriff Coy wants it hushed up.",
         "killing", ["Harlow mine"], ["Sheriff Coy"]),
        ("My sister Marguerite Okafor went missing at the Saltmarsh Cannery",
         "vanishing", ["Saltmarsh Cannery"], ["Marguerite Okafor"]),
        ("Get the defector Yuri Orlov out of Berlin", "escort", ["Berlin"], ["Yuri Orlov"]),
        ("Giant ants are attacking Dry Gulch", "creature", ["Dry Gulch"], ["The giant ant"]),
        ("Zoltan hires us to find his daughter, last seen at Pier 9", "vanishing", ["Pier 9"], ["Zoltan"]),
    ],
)  # fmt: skip
def test_a_draft_follows_its_premise(premise, plot, places, people):
    draft = drafted(premise)
    titles = " ".join(scene.title for scene in draft.mission.scenes.values())
    assert draft.outline.plot == plot
    assert all(place in titles for place in places)
    assert {*people} <= {person.name for person in draft.mission.people.values()}


def test_what_the_premise_gives_away_is_kept_from_the_players():
    mission = drafted(
        "The Star of Bengal was stolen from a museum, and the curator is secretly behind it"
    ).mission
    assert "the curator, arranged the theft of the Star of Bengal" in mission.conclusions["who"].text
    assert "secretly" in mission.truth and "secretly" not in prep.export_markdown(mission, players=True)


@pytest.mark.parametrize(
    "premise",
    ["$subject {0} <a|b> \\1 %s", "?", "失踪した灯台守", "X" * 700, "A " * 300, "Steal", "Ann Lee. " * 80, "The of 's",
     "Ab Cd, Ef Gh, Ij Kl, Mn Op, Qr St, Uv Wx and Yz Ab are missing at " + "Long" * 30 + " Hotel", "secretly"],
)  # fmt: skip
def test_any_premise_gives_a_sound_mission_that_round_trips(premise):
    mission = drafted(premise).mission
    assert check(mission) == []
    assert missions.parse(mission_text.dump(mission), "draft") == mission


def test_an_overlong_premise_is_refused():
    with pytest.raises(GameRunnerError, match="at most 800"):
        drafted("word " * 1000)


def test_notes_party_and_topics_to_leave_out_shape_the_draft():
    draft = drafted(notes="No fights, and a chase in the third scene")
    assert draft.outline.stops["scene-3"].kind == "chase"
    assert not any(o.fight for scene in draft.mission.scenes.values() for o in scene.obstacles.values())
    sizes = [characters.ready_made("rads")[:size] for size in (1, 4)]
    few, many = (
        drafted(party=party).mission.scenes["finale"].obstacles["finale-fight"].fight for party in sizes
    )
    assert len(few) < len(many)
    assert word_pattern(("tyre",)).search(" ".join(everything(drafted(seed=n).mission) for n in range(8)))
    for seed in range(8):
        assert not word_pattern(("tyre",)).search(everything(drafted(seed=seed, avoid=["tyre"]).mission))


def test_the_next_mission_keeps_the_living_and_the_promises():
    campaign = api.new_campaign("Run", "rads", seed=1)
    for line in (
        "/person carla loyal",
        "/person teague dead",
        '/note promise "the ring" You swore to return the ring.',
    ):
        assert campaign.play(line).refused is None
    campaign.play("/end")
    assert campaign.play("/mission A bomb at the opera").refused is None
    mission = campaign.state.mission
    carla = mission.people["carla-dunphy"]
    assert carla.attitude == "loyal" and "Carla" not in mission.conclusions["who"].text
    assert "Teague" not in everything(mission)
    assert "You swore to return the ring." in mission.premise


def test_a_campaign_does_not_repeat_a_recent_plot():
    campaign, plots = api.new_campaign("Long", "chrome", premise="", seed=2), []
    for _ in range(4):
        plots.append(campaign.state.mission.scenes["finale"].obstacles["finale-sure"].why)
        campaign.play("/end")
        campaign.start_mission(prep.draft_unseen("chrome", "", seed=2, after=campaign.state))
    assert len(set(plots)) == 4


def test_the_command_repeats_itself_and_never_loses_a_file(tmp_path):
    file = tmp_path / "m.yaml"
    command = ["prep", "A bomb at the opera", "--game", "ACTION", "--seed", "4", "-o", str(file)]
    assert main(command) == 0
    first = file.read_text(encoding="utf-8")
    file.write_text("my edits")
    assert main(command) == main(["check", str(file)]) == 0
    assert file.read_text(encoding="utf-8") == first
    assert (tmp_path / "m.yaml.1.bak").read_text() == "my edits"


ALL = [*missions.shipped(), *games.ids()]


@pytest.mark.parametrize("source", ALL)
def test_no_secret_reaches_a_handout(source):
    found = (
        [missions.load(source)]
        if source in missions.shipped()
        else [drafted("", source, n).mission for n in range(8)]
    )
    for mission in found:
        kept = [
            mission.truth,
            *(
                part.text
                for group in (mission.clues, mission.conclusions, mission.endings)
                for part in group.values()
            ),
        ]
        kept += [
            text for p in mission.people.values() for text in (p.secret, p.wants, p.hidden and p.name) if text
        ]
        handout = prep.export_markdown(mission, players=True).replace("\\", "")
        copy = prep.export_markdown(mission, players=False).replace("\\", "")
        assert mission.premise in handout
        assert all(text in copy and text not in handout for text in kept)
        assert not any(word_pattern(secret.words).search(handout) for secret in mission.secrets)


def test_the_copy_says_when_the_culprit_confesses():
    line = next(
        line
        for line in prep.export_markdown(drafted().mission, players=False).splitlines()
        if " why.**" in line
    )
    assert "is reached" in line


def test_a_handout_blacks_out_a_secret_that_was_written_into_the_briefing():
    mission = missions.starter("rads")
    word = mission.secrets[0].words[0]
    assert word not in export.printable(mission.but(premise=f"Find the {word}."), players=True)


@pytest.mark.parametrize("players", [True, False])
def test_printed_text_stays_text(players):
    typed = "<script>x</script> [a](b) ![c](d) *e* | # &amp;"
    mission = drafted().mission
    page = export.printable(
        parts.reworded(mission, dict.fromkeys(parts.prose(mission), typed)), players=players
    )
    assert "&lt;script&gt;x&lt;/script&gt; [a](b) ![c](d) *e* | # &amp;amp;" in page
    assert not any(tag in page for tag in ("<script", "<a ", "<img", "<em>e"))
