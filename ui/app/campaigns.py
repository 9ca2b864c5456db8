"""The Campaigns page: opening, renaming, copying, exporting, importing and deleting them."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

import streamlit as st

from agent import api
from knowledge.saves import shelf
from knowledge.saves.shelf import Listing
from rules import games
from ui.app import shell, text
from ui.app.text import Html, join, tag

PER_PAGE = 15


def page() -> None:
    text.heading("Campaigns", 1)
    with st.container(horizontal=True):
        if st.button("New campaign", type="primary", icon=":material/add:"):
            shell.go(shell.HOME, new="")
        with st.popover("Import", icon=":material/upload:", key=_key("import")):
            if file := st.file_uploader("A campaign file", key=_key("file")):
                name = "".join(filter(str.isprintable, Path(file.name).stem)).strip() or "Imported"
                load = partial(shelf.from_bytes, file.getvalue(), label=file.name)
                _change(lambda: f"Imported as “{load(shelf.free_name(name))}”.")
    if said := st.session_state.pop("shelf-said", ""):
        text.toast(said)
    found = shelf.listings()
    if not found:
        text.notice(
            "There are no campaigns yet. Each one is saved after every turn, and will be listed here."
        )
    for listing in _paged(found, "campaigns"):
        with st.container(
            horizontal=True, wrap=False, gap="xsmall", vertical_alignment="center", border=True
        ):
            text.show(summary(listing))
            _actions(listing)
    if deleted := shelf.listings(deleted=True):
        with st.expander(f"Deleted campaigns ({len(deleted)})", expanded=said.startswith("Deleted")):
            for listing in _paged(deleted, "deleted"):
                _deleted(listing)


def summary(listing: Listing) -> Html:
    days = (date.today() - listing.played.date()).days
    day = {0: "today", 1: "yesterday"}.get(days, f"{listing.played.day} {listing.played:%B %Y}")
    game = games.load(listing.game).title if listing.game in games.ids() else listing.game
    about = f"{game}{' at the table' * listing.at_table} · played {day}, {listing.played:%H:%M}"
    return join(tag("h3", listing.name), tag("p.subtitle", listing.fault or about))


def file_stem(name: str) -> str:
    """As near to the name as every system allows, since an imported campaign is named after its file."""
    return re.sub(r'[\\/:*?"<>|]', "-", name).strip(". ") or "campaign"


def _key(name: str) -> str:
    """Menus close and forms empty after each change."""
    return f"{name}-{st.session_state.get('shelf-changes', 0)}"


def _change(action: Callable[[], str]) -> None:
    with text.errors():
        st.session_state["shelf-said"] = action()
        st.session_state["shelf-changes"] = st.session_state.get("shelf-changes", 0) + 1
        st.rerun()


def _paged(found: list[Listing], key: str) -> list[Listing]:
    pages = -(-len(found) // PER_PAGE)
    first = (st.pagination(pages, key=f"{key}-{pages}") - 1) * PER_PAGE if pages > 1 else 0
    return found[first : first + PER_PAGE]


def _actions(listing: Listing) -> None:
    name, key = listing.name, _key(listing.path.stem)
    if not listing.fault and st.button("Open", key=f"{key}-open"):
        shell.go("table" if listing.at_table else shell.HOME, campaign=name)
    with st.popover("More", key=f"{key}-more"):
        if not listing.fault:
            with st.form(f"{key}-form", border=False):
                new = st.text_input("Name", name, max_chars=shelf.MAX_NAME, key=f"{key}-name")
                with st.container(horizontal=True):
                    renaming = st.form_submit_button("Rename", icon=":material/edit:")
                    copying = st.form_submit_button("Copy", icon=":material/content_copy:")
            if renaming:
                _change(lambda: _rename(name, new))
            if copying:
                _change(lambda: f"Copied to “{shelf.copy(name, shelf.free_name(new))}”.")
            stem = file_stem(name)
            for title, data, suffix in (
                ("Export the campaign file", partial(shelf.to_bytes, name), shelf.SUFFIX),
                ("Download the journal", lambda: api.open_campaign(name).journal(), ".md"),
            ):
                icon = ":material/download:"
                st.download_button(
                    title,
                    data,
                    stem + suffix,
                    key=key + suffix,
                    icon=icon,
                    on_click="ignore",
                    width="stretch",
                )
        if st.button("Delete", key=f"{key}-delete", icon=":material/delete:", width="stretch"):
            _change(lambda: _delete(listing))


def _rename(name: str, new: str) -> str:
    new = shelf.rename(name, new)
    if st.session_state.get("campaign") == name:
        st.session_state["campaign"] = new
    return f"Renamed to “{new}”."


def _delete(listing: Listing) -> str:
    api.delete_campaign(listing)
    return f"Deleted “{listing.name}”. Restore, below, brings it back."


def _deleted(listing: Listing) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        text.show(summary(listing))
        if st.button("Restore", key=f"restore-{listing.path.stem}", icon=":material/restore_from_trash:"):
            _change(lambda: f"Restored as “{shelf.restore(listing)}”.")
        with st.popover("Erase", icon=":material/delete_forever:", key=_key(f"erase-{listing.path.stem}")):
            if st.button("Erase it for good", key=f"sure-{listing.path.stem}"):
                _change(lambda: _erase(listing))


def _erase(listing: Listing) -> str:
    api.erase_campaign(listing)
    return f"Erased “{listing.name}” for good."
