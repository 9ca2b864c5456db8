"""The Prep page: from a premise to a mission that has been checked, playtested and printed."""

from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from agent import api, models
from agent.prep import drafting, export
from knowledge import characters, drafts, mission_text
from knowledge.drafts import Draft
from knowledge.saves import shelf
from rules import games
from rules.base import slug
from rules.errors import GameRunnerError
from rules.game import Game
from rules.prep import parts
from rules.prep.check import check
from rules.prep.legality import require_playable
from rules.story.mission import Mission
from ui.app import lore, party, prep_parts, prep_playtest, seats, shell, start, text
from ui.app.text import tag

PAGE = "prep"
VIEWS = ("Mission", "Check", "Playtest", "Export", "File")


def style() -> None:
    st.html(Path(__file__).with_suffix(".css"))


def page() -> None:
    style()
    if wanted := st.query_params.get("draft"):
        with text.errors():
            return _desk(drafts.load(wanted))
    _front()


def choose_game(key: str) -> Game[Any]:
    titles = {game.title: game for game in games.every()}
    return titles[
        st.segmented_control("Game", titles, default=next(iter(titles)), required=True, key=key) or ""
    ]


def begin(mission: Mission, chosen: party.Party, *, at_table: bool, name: str = "", books: Any = ()) -> None:
    """Starts a campaign on the mission, and leaves for its page."""
    if not chosen.files:
        raise GameRunnerError("The party needs at least one character.")
    name = name.strip() or shelf.free_name(mission.title)
    options: dict[str, Any] = {
        "party": chosen.files,
        "seed": chosen.seed,
        "lore": books,
        "at_table": at_table,
    }
    campaign = api.new_campaign(name, mission.game, mission=mission, **options)
    shell.go("table" if at_table else shell.HOME, campaign=campaign.name)


def _front() -> None:
    text.heading("Prep", 1)
    text.caption(
        "Draft a mission, have it played a thousand times to see where it breaks, then print it or run it."
    )
    game = choose_game("prep-game")
    hint = "A lighthouse keeper has vanished from Gull Point. The mayor is secretly behind it."
    about = "People and places that you name are used. A sentence with “secretly” is kept from the players."
    premise = st.text_area("Premise", placeholder=hint, max_chars=drafting.MAX_PREMISE, help=about)
    hint = "No fights. Make the second scene a chase."
    notes = st.text_input("Your notes", placeholder=hint, max_chars=drafting.MAX_NOTES, autocomplete="off")
    with st.expander(f"The {game.party}, lore and seed"):
        chosen = party.picker(game, key="prep-party")
        books = lore.picker(key="prep-lore")
        seed = st.number_input("Seed", 0, 10**9, None, placeholder="At random")
    if st.button("Draft a mission", type="primary", icon=":material/auto_awesome:"):
        with text.errors():
            _draft(drafting.request(game.id, premise, seed=seed, notes=notes, party=chosen.files, lore=books))
    _shelf(game)


def _draft(request: drafting.Request) -> None:
    model = models.current(wait=False)
    progress, first = st.progress(0.0, "Drafting"), None
    for update in drafting.draft(request, model, seats.DESK_USAGE):
        # Saved as it grows, so that leaving the page loses nothing.
        draft = update.draft.but(id=(first := first or update.draft.id))
        drafts.save(draft)
        progress.progress(update.share, text.label(update.said))
        if update.part:
            text.kicker(parts.labels(draft.mission)[update.part])
            words = parts.prose(draft.mission).items()
            text.prose(next((t for p, t in words if parts.part_of(p) == update.part and len(t) > 60), ""))
    st.session_state["prep-notice"] = update.said
    shell.go(PAGE, draft=draft.id)


def _open(mission: Mission) -> None:
    draft = Draft(
        mission=mission, party=tuple(map(dict, characters.default_party(games.load(mission.game).id)))
    )
    drafts.save(draft)
    shell.go(PAGE, draft=draft.id)


def _shelf(game: Game[Any]) -> None:
    titles = {game.id: game.title for game in games.every()}
    if listings := drafts.listings():
        text.kicker("Your drafts")
    for listing in listings:
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            text.show(tag("b", listing.title), tag("p.subtitle", titles.get(listing.game, "Damaged")))
            if st.button("Open", key=f"open-{listing.id}"):
                shell.go(PAGE, draft=listing.id)
            with st.popover("Delete", type="tertiary", key=f"delete-{listing.id}"):
                st.button(
                    "Delete it for good", key=f"sure-{listing.id}", on_click=drafts.delete, args=(listing.id,)
                )
    text.kicker("Or work on a copy of")
    with st.container(horizontal=True, gap="xsmall"):
        for key, ready in start.shipped(game).items():
            if st.button(text.label(ready.title), key=f"copy-{key}"):
                _open(ready)
        with st.popover("A mission file", icon=":material/upload:"):
            file = st.file_uploader("A mission file (YAML)", max_upload_size=1)
    if file:
        mission, faults = mission_text.review(file.getvalue(), file.name)
        if mission and mission.game in titles:
            _open(mission)
        prep_parts.show_faults(faults)


def _party(draft: Draft, game: Game[Any]) -> tuple[Draft, party.Party]:
    key = f"draft-{draft.id}"
    st.session_state.setdefault(f"{key}-{game.id}", party.Party(list(draft.party)))
    with st.expander(f"The {game.party}"):
        chosen = party.picker(game, key=key)
    if chosen.changes and chosen.files and tuple(chosen.files) != draft.party:
        draft = draft.but(party=tuple(map(dict, chosen.files)))
        drafts.save(draft)
    return draft, chosen


def _desk(draft: Draft) -> None:
    mission, game = draft.mission, games.load(draft.mission.game)
    faults = check(mission)
    if st.button("All drafts", type="tertiary", icon=":material/arrow_back:"):
        shell.go(PAGE)
    errors = sum(not fault.warning for fault in faults)
    verdict = f"{errors} to fix, {len(faults) - errors} to consider" if faults else "no faults found"
    about = f"{game.title} · {len(mission.scenes)} scenes · {verdict}"
    text.show(tag("h1", mission.title), tag("p.subtitle", about))
    with st.container(horizontal=True, gap="xsmall"):
        play = st.button("Play this", type="primary", icon=":material/play_arrow:", help="A solo campaign")
        run = st.button(
            "Run this", icon=":material/table_restaurant:", help="The GR's screen, for real players"
        )
        if draft.earlier:
            st.button(
                "Undo", type="tertiary", icon=":material/undo:", on_click=drafts.save, args=(draft.undone(),)
            )
    with st.container():
        if notice := st.session_state.pop("prep-notice", ""):
            text.notice(notice, "warning")
    news = st.container()
    draft, chosen = _party(draft, game)
    if play or run:
        with news, text.errors():
            begin(mission, chosen, at_table=run, books=draft.lore)
    view = st.segmented_control("View", VIEWS, default=VIEWS[0], required=True, label_visibility="collapsed")
    with st.container(key=f"view-{view}"), text.errors():
        if view == "Check":
            prep_parts.show_faults(
                faults and mission_text.review(mission_text.dump(mission), mission.title)[1]
            )
            prep_playtest.chart_of(mission)
        elif view == "Playtest":
            prep_playtest.view(draft)
        elif view == "Export":
            _export(draft)
        elif view == "File":
            prep_parts.whole_file(draft, mission_text.dump(mission))
        else:
            prep_parts.view(draft)
    prep_parts.conversation(draft)


def _export(draft: Draft) -> None:
    """Each file is made only when its button is pressed."""
    mission, stem = draft.mission, slug(draft.mission.title) or "mission"
    source = partial(mission_text.dump, mission)
    st.download_button(
        "Mission file",
        source,
        f"{stem}.yaml",
        "application/yaml",
        icon=":material/download:",
        on_click="ignore",
    )
    text.caption("To share, or to edit by hand. It holds every secret.")
    require_playable(mission)
    for players, whose, about in (
        (
            False,
            "GR's copy",
            f"Everything, with the odds for this {games.load(mission.game).party} and the rules.",
        ),
        (True, "Handout", "Only what the players know at the start."),
    ):
        text.heading(whose, 3)
        text.caption(about)
        options: dict[str, Any] = {"players": players, "party": draft.party}
        name = f"{stem}-{'handout' if players else 'gr'}"
        with st.container(horizontal=True, gap="xsmall"):
            page = partial(export.printable, mission, **options)
            st.download_button(
                f"{whose} to print",
                page,
                f"{name}.html",
                "text/html",
                icon=":material/print:",
                on_click="ignore",
            )
            markdown = partial(export.markdown, mission, **options)
            st.download_button(
                f"{whose} as Markdown", markdown, f"{name}.md", "text/markdown", on_click="ignore"
            )
