"""The first screen: one click starts a game, and the details are there for those who want them."""

from functools import cache
from typing import Any

import streamlit as st

from agent import api
from knowledge import missions
from knowledge.saves import shelf
from rules import games
from rules.errors import GameRunnerError
from rules.game import Game
from rules.story.mission import Mission
from ui.app import campaigns, lore, party, shell, text
from ui.app.text import tag

RECENT = 3
SHIPPED, PREMISE, SURPRISE, FILE = SOURCES = ("Ready", "My premise", "Surprise me", "A file")


@cache
def shipped(game: Game[Any]) -> dict[str, Mission]:
    return {key: missions.load(path) for key, path in missions.shipped(game.id).items()}


def preload() -> None:
    for game in games.every():
        missions.starter(game.id)


def screen() -> None:
    wanted = st.query_params.get("new", "")
    with st.container(key=f"start-{wanted in games.ids()}"):
        if wanted in games.ids():
            _set_up(games.load(wanted))
        else:
            _front()


def _front() -> None:
    pitch = "Say what you do. The dice are real, every ruling cites its rule, and the story remembers."
    text.show(tag("header.hero", tag("h1", "Game Runner"), tag("p", pitch)))
    shell.model_trouble()
    recent = [listing for listing in shelf.listings() if not listing.fault and not listing.at_table]
    if recent:
        text.kicker("Carry on")
        for listing in recent[:RECENT]:
            with st.container(horizontal=True, vertical_alignment="center", border=True):
                text.show(campaigns.summary(listing))
                if st.button("Continue", key=f"continue-{listing.path.stem}", icon=":material/play_arrow:"):
                    shell.go(shell.HOME, campaign=listing.name)
    text.kicker("Or start a new game" if recent else "Pick a game")
    every, picked = games.every(), None
    for first in range(0, len(every), 2):
        for game, column in zip(every[first:], st.columns(2), strict=False):
            with column:
                picked = game if _poster(game) else picked
    if picked:
        with text.errors():
            _begin(picked, "", missions.starter(picked.id))


def _poster(game: Game[Any]) -> bool:
    with st.container(
        key=f"poster-{game.rank % 4}-{game.id}", height="stretch", vertical_alignment="distribute"
    ):
        first = tag("p.subtitle", "First mission: ", tag("em", missions.starter(game.id).title))
        text.show(tag("div.poster", tag("h2", game.title), tag("p", game.blurb), first))
        with st.container(horizontal=True, vertical_alignment="center"):
            play = st.button(text.label(f"Play {game.title}"), key=f"play-{game.id}", type="primary")
            if st.button("Set it up", key=f"set-up-{game.id}", type="tertiary", icon=":material/tune:"):
                shell.go(shell.HOME, new=game.id)
    return play


def _set_up(game: Game[Any]) -> None:
    if st.button("All games", type="tertiary", icon=":material/arrow_back:"):
        shell.go(shell.HOME, new="")
    text.show(tag("h1", game.title), tag("p.subtitle", game.blurb))
    text.heading("The mission")
    source = st.segmented_control(
        "Mission", SOURCES, default=SHIPPED, required=True, label_visibility="collapsed"
    )
    with st.container():
        mission, premise = _mission(game, source or SHIPPED)
    text.heading(f"The {game.party}")
    with st.container():
        chosen = party.picker(game, key="party")
    text.heading("The table")
    left, right = st.columns(2)
    name = left.text_input("Campaign name", placeholder="The mission's title", max_chars=shelf.MAX_NAME)
    tone = right.text_input("Tone", placeholder="The game's own", max_chars=120)
    left, right = st.columns(2)
    avoid = left.text_input("Topics to leave out", placeholder="Such as spiders, harm to children")
    with right:
        books = lore.picker(key="lore")
    if st.button("Begin", type="primary", icon=":material/play_arrow:", width="stretch"):
        with text.errors():
            if mission is None and premise is None:
                raise GameRunnerError("Choose a mission first.")
            if not chosen.files:
                raise GameRunnerError(f"The {game.party} needs at least one {game.hero}.")
            options = {
                "tone": tone,
                "avoid": [avoid],
                "lore": books,
                "party": chosen.files,
                "seed": chosen.seed,
            }
            _begin(game, name, mission, premise=premise, **options)


def _mission(game: Game[Any], source: str) -> tuple[Mission | None, str | None]:
    if source == SHIPPED:
        ready = shipped(game)
        key = st.radio(
            "Which one",
            ready,
            format_func=lambda key: text.label(ready[key].title),
            label_visibility="collapsed",
        )
        text.prose(ready[key].premise)
        return ready[key], None
    if source == FILE:
        file = st.file_uploader("A mission file (YAML)", max_upload_size=1)
        with text.errors():
            return missions.parse(file.getvalue(), file.name) if file else None, None
        return None, None
    premise = ""
    if source == PREMISE:
        hint = "Every night the lighthouse shines a little further inland."
        premise = st.text_area("What is it about?", placeholder=hint, max_chars=500)
    text.caption(f"The {game.runner} drafts a mission and keeps its secrets from you.")
    return None, premise


def _begin(game: Game[Any], name: str, mission: Mission | None, **options: Any) -> None:
    name = name.strip() or shelf.free_name(mission.title if mission else f"A new {game.title} story")
    with st.spinner("Setting the scene" if mission else "Drafting your mission", show_time=mission is None):
        campaign = api.new_campaign(name, game.id, mission=mission, **options)
        # Noted at once, as a second click may cut this run short at its next drawing.
        st.session_state["campaign"] = campaign.name
        st.session_state.pop(f"party-{game.id}", None)
    shell.go(shell.HOME, campaign=campaign.name)
