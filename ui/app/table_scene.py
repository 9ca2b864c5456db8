"""The mission on the GR's screen, secrets and all: the scene, its people, and the clues."""

import streamlit as st

from agent.prep.glossing import Gloss
from rules.calls import Attempt
from rules.command import Command
from rules.prep import odds
from rules.prep.tables import capital
from rules.slash import to_line
from rules.story.drive import Reveal, Stir
from rules.story.outcomes import open_obstacles
from rules.story.people import Change, Talk, open_topics
from rules.story.places import Cut, End, Go, open_exits
from ui.app import markup, text
from ui.app.sitting import Sitting
from ui.app.text import paragraphs, tag

FATES = ("hostile", "wary", "neutral", "friendly", "loyal", "gone", "dead")


def button(sitting: Sitting, label: str, command: Command, able: bool = True, *, where: str = "") -> None:
    """A button for one command, which is off while the rules would refuse it."""
    free = not (command.calm and sitting.game.busy(sitting.state))
    key = sitting.key(f"{where}{to_line(command)}")
    options = {"on_click": sitting.send, "args": (command,), "disabled": not (able and free), "wrap": True}
    st.button(text.label(label), key, size="small", **options)  # type: ignore[arg-type]


def scene(sitting: Sitting) -> None:
    state, actor = sitting.state, sitting.actor
    here, gloss, marks = state.scene_of(actor), Gloss(state.mission), state.story.marks
    notes = [(name, words) for name, words in (("Goal", here.goal), ("Notes", here.notes)) if words]
    looks = [(capital(name), words) for name, words in here.details.items()]
    looks += [("To hand", ", ".join(here.items))] * bool(here.items)
    story = markup.rows([("Briefing", state.mission.premise), ("The truth", state.mission.truth)])
    text.show(
        markup.fold("The briefing and the truth", story, unfolded=len(sitting.campaign.turns(2)) == 1),
        here.text and tag("div.aloud", paragraphs(here.text)),
        markup.rows(notes),
        markup.fold("A closer look", markup.rows(looks)) if looks else None,
    )
    ready = open_obstacles(state, actor)
    if ready:
        text.kicker("They might")
    for key, obstacle in ready.items():
        cards = odds.cards(state, obstacle)
        with st.container(gap="xxsmall"):
            button(sitting, obstacle.action, Attempt(obstacle=key, actor=actor))
            text.caption(f"{gloss.roll(obstacle, cards)} {gloss.terms(obstacle, cards)}")
    later = [
        (obstacle.action, gloss.gate(obstacle.but(unless=())))
        for key, obstacle in here.obstacles.items()
        if key not in ready and f"{key}.tried" not in marks and marks.isdisjoint(obstacle.unless)
    ]
    if later:
        text.show(markup.fold("Not open yet", markup.rows(later)))
    if not state.story.ending:
        _moving_on(sitting)


def _moving_on(sitting: Sitting) -> None:
    state, actor = sitting.state, sitting.actor
    text.kicker("Moving on")
    with st.container(horizontal=True, gap="xsmall"):
        for n, way in enumerate(open_exits(state, actor)):
            button(sitting, way.action, Go(place=way.to, actor=actor), where=str(n))
        button(sitting, "It stalls: bring on a complication", Stir(actor=actor))
        with st.popover("Cut to", size="small", key=sitting.key("cut")):
            for n, (key, place) in enumerate(state.mission.scenes.items(), 1):
                button(sitting, f"{n}. {place.title}", Cut(scene=key))
            button(sitting, "End the mission", End())


def people(sitting: Sitting) -> None:
    state, actor = sitting.state, sitting.actor
    seen = state.present(actor)
    if not (present := state.present(actor, hidden=True)):
        text.caption("Nobody else is here. Tools can make someone up.")
    for key in present:
        person = state.mission.people[key]
        facts = {"Voice": person.voice, "Seems": person.cover, "Wants": person.wants, "Secret": person.secret}
        with st.container(border=True, gap="xsmall"):
            about = ", ".join(filter(None, (person.role, state.attitude(key), "unseen" * (key not in seen))))
            text.show(
                tag("h3", person.name),
                tag("p.subtitle", about),
                markup.rows([row for row in facts.items() if row[1]]),
                markup.fold(
                    "Stats", markup.panel(sitting.game.stat_block(person.stats, person.name), whole=True)
                ),
            )
            if key in seen:
                _talk(sitting, key)


def _talk(sitting: Sitting, key: str) -> None:
    state = sitting.state
    for name, topic in open_topics(state, key).items():
        with st.container(gap="xxsmall"):
            asked = " (asked)" * (name in state.story.marks)
            button(sitting, topic.ask + asked, Talk(person=key, topic=name, actor=sitting.actor))
            text.caption(f"{'A lie: ' * topic.lie}“{topic.says}”")
    with (
        st.popover("Now they are", size="small", key=sitting.key(f"now-{key}")),
        st.container(horizontal=True),
    ):
        for fate in FATES:
            button(sitting, fate, Change(person=key, now=fate, actor=sitting.actor))


def clues(sitting: Sitting) -> None:
    mission, story = sitting.state.mission, sitting.state.story
    numbers = Gloss(mission).clues
    groups = {
        key: [name for name, c in mission.clues.items() if key in c.supports] for key in mission.conclusions
    }
    groups[""] = [name for name, clue in mission.clues.items() if not clue.supports]
    for key, names in groups.items():
        if conclusion := mission.conclusions.get(key):
            found = sum(name in story.clues for name in names)
            status = "Worked out" if key in story.marks else f"{found} of {conclusion.clues} clues"
            text.show(tag("h4.kicker", status), tag("div.aloud", conclusion.text))
        elif names:
            text.kicker("Leads and loose ends")
        for name in names:
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                text.show(tag("p", tag("b", f"{numbers[name]}. "), mission.clues[name].text))
                found = name in story.clues
                button(sitting, "Found" if found else "Reveal", Reveal(clue=name), not found, where=key)
