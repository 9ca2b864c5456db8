"""The GR's screen: a human referees for real players, and the rules keep the sheets, dice and story."""

from dataclasses import replace

import streamlit as st

from knowledge import drafts, missions
from knowledge.saves import shelf
from rules.base import MAX_TEXT
from rules.story.drive import Tick
from rules.story.places import Spotlight
from ui.app import (
    campaigns,
    choosing,
    markup,
    offers,
    party,
    prep,
    seats,
    shell,
    start,
    table_scene,
    table_tools,
    text,
)
from ui.app.sitting import BOX, Sitting
from ui.app.text import tag

PAGE = "table"
LOG_TURNS = 60
WAIT_SECONDS = 60


def page() -> None:
    prep.style()
    name = st.query_params.get("campaign") or st.session_state.get(PAGE)
    if name and "new" not in st.query_params:
        st.session_state.pop(PAGE, None)
        with text.errors():
            seat = seats.seat(name)
            if seat.campaign.at_table:
                st.session_state[PAGE] = st.query_params["campaign"] = name
                return _screen(seat)
            text.notice(f"“{name}” is a solo campaign, and this screen would show its secrets.", "warning")
    _front()


def _front() -> None:
    text.heading("The GR's screen", 1)
    text.caption(
        "For a game with real players. You referee, and the rules keep the sheets, dice, clues and clocks."
    )
    if running := [listing for listing in shelf.listings() if listing.at_table]:
        text.kicker("Carry on")
    for listing in running:
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            text.show(campaigns.summary(listing))
            if st.button("Continue", key=f"continue-{listing.path.stem}"):
                shell.go(PAGE, campaign=listing.name)
    text.kicker("A new table")
    game = prep.choose_game("table-game")
    own = {
        listing.id: f"{listing.title} (your draft)"
        for listing in drafts.listings()
        if listing.game == game.id
    }
    titles = {key: mission.title for key, mission in start.shipped(game).items()} | own
    key = st.selectbox("Mission", titles, format_func=titles.__getitem__)
    chosen = party.picker(game, key="table-party")
    name = st.text_input("Campaign name", placeholder="The mission's title", max_chars=shelf.MAX_NAME)
    if st.button("Run it", type="primary", icon=":material/play_arrow:"):
        with text.errors():
            prep.begin(
                drafts.load(key).mission if key in own else missions.load(key),
                chosen,
                at_table=True,
                name=name,
            )


def _screen(seat: seats.Seat) -> None:
    if seat.job and not seat.idle:
        with st.spinner(seat.job.doing):
            seat.job.done.wait(WAIT_SECONDS)
    sitting = Sitting(seat, busy=False)
    state = sitting.state
    with st.sidebar:
        _sidebar(sitting)
    scene = state.scene_of(sitting.actor)
    text.show(tag("p.subtitle", f"{sitting.campaign.name} · {sitting.game.title}"), tag("h1", scene.title))
    _who_acts(sitting)
    with st.container(key="latest"):
        _latest(sitting)
    with st.container(key="open"):
        if sitting.screen.choices:
            choosing.choice(sitting)
        elif sitting.screen.view.ending:
            choosing.ending(sitting)
    with st.container(key="tools", horizontal=True, gap="small", vertical_alignment="center"):
        choosing.own_dice(sitting)
        if sitting.screen.card:
            choosing.overrule(sitting)
        if sitting.screen.offers:
            offers.menu("Moves", sitting.screen.offers, sitting.send, key=sitting.key("moves"))
        choosing.oracle(sitting)
        undo = {"icon": ":material/undo:", "type": "tertiary", "on_click": sitting.send, "args": ("/undo",)}
        st.button("Undo", sitting.key("undo"), **undo)  # type: ignore[arg-type]
    views = {
        "Scene": table_scene.scene,
        "People": table_scene.people,
        "Clues": table_scene.clues,
        "Tools": table_tools.tools,
        "Log": _log,
    }
    view = st.segmented_control("View", views, default="Scene", required=True, label_visibility="collapsed")
    with st.container(key=f"view-{view}"):
        views[view or "Scene"](sitting)
    with st.bottom:
        # follow.js scrolls to what is new whenever this changes.
        text.show(sitting.hand_back(), tag("div", data_beat=f"{sitting.key('beat')}-{id(seat.job)}"))
        hint = "/help, or ? and a rules question"
        st.chat_input(hint, key=BOX, max_chars=MAX_TEXT, on_submit=sitting.send_typed)


def _who_acts(sitting: Sitting) -> None:
    names = {text.label(name): name for name in sitting.state.living()}
    key = sitting.key("acts")
    st.pills(
        "Who acts",
        names,
        default=next((label for label, name in names.items() if name == sitting.actor), None),
        required=True,
        key=key,
        disabled=sitting.game.acting(sitting.state) is not None,
        on_change=sitting.sender(lambda: Spotlight(name=names[st.session_state[key]])),
    )


def _latest(sitting: Sitting) -> None:
    job, turn = sitting.seat.job, sitting.campaign.turns(1)[-1]
    ours = job is st.session_state.get("job")
    reply = job.reply if job and ours else None
    if reply and not reply.turn:
        said = text.alert(reply.refused, "error") if reply.refused else text.alert(reply.text)
        text.show(tag("div", said, *map(markup.citation, reply.citations), data_news=""))
    else:
        # A scene's own text is in the Scene view.
        rest = replace(turn, events=tuple(event for event in turn.events if event.kind != "scene"))
        text.show(tag("div.transcript", markup.turn(rest, sitting.state), data_news="" if reply else None))


def _log(sitting: Sitting) -> None:
    campaign = sitting.campaign
    st.download_button("The players' journal", campaign.journal, "journal.md", "text/markdown", size="small")
    text.show(
        tag("div.transcript", *(markup.turn(turn, sitting.state) for turn in campaign.turns(LOG_TURNS)))
    )


def _sidebar(sitting: Sitting) -> None:
    state = sitting.state
    for key, clock in zip(state.mission.clocks, sitting.screen.view.clocks, strict=True):
        with st.container(horizontal=True, vertical_alignment="center", gap="xxsmall", wrap=False):
            text.show(markup.clock(clock))
            for sign, ticks, able in (("−1", -1, clock.value > 0), ("+1", 1, True)):
                table_scene.button(
                    sitting, sign, Tick(clock=key, ticks=ticks), able and key not in state.story.marks
                )
    text.show(*map(markup.panel, sitting.screen.board))
    for sheet, panel in zip(state.sheets.values(), sitting.screen.sheets, strict=True):
        text.show(markup.panel(panel, items=sheet.items, active=sheet.name == sitting.actor))
    if st.button("Other tables", type="tertiary", icon=":material/arrow_back:"):
        shell.go(PAGE, new="")
