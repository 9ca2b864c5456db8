"""What every page shares: the style, the way between pages, and the model in use."""

import importlib
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

import streamlit as st

from agent import models
from ui.app import seats, text
from ui.app.text import tag

FOLDER = Path(__file__).parent
HOME = "play"
SIDEBAR_PIXELS = 340
DRAWN = threading.Event()
# By module, which is also the page's address.
PAGES = {
    HOME: ("Play", "casino"),
    "campaigns": ("Campaigns", "auto_stories"),
    "lookup": ("Lookup", "search"),
    "library": ("Library", "library_books"),
    "prep": ("Prep", "edit_note"),
    "table": ("GR screen", "table_restaurant"),
    "model": ("Model", "memory"),
}


def run() -> None:
    icon = _file("icon.svg")
    st.set_page_config(
        page_icon=icon,
        initial_sidebar_state=SIDEBAR_PIXELS,
        menu_items={"About": "An AI Game Runner for tabletop games."},
    )
    st.html(f"<style>{_file('style.css')}{_file('story.css')}</style>")
    st.logo(icon)
    chosen = st.navigation([_page(name) for name in PAGES], position="top")
    st.set_page_config(page_title=f"{chosen.title} · Game Runner")
    with st.container(key="model-badge", gap=None):
        st.html(f"<script>{_file('follow.js')}</script>", unsafe_allow_javascript=True)
        state = models.status().state
        watching(_badge)(state)
    chosen.run()
    DRAWN.set()


def go(page: str, **query: str) -> NoReturn:
    """Leaves for one of `PAGES`, as in `go("play", campaign=name)`."""
    st.switch_page(_page(page), query_params=query)


def watching(draw: Callable[..., None]) -> Callable[..., None]:
    """`draw`, repeated by itself for as long as the model is getting ready."""
    return st.fragment(draw, run_every=1.5 if models.status().state == "preparing" else None)


def model_trouble() -> None:
    """The sentence on why there is no model, if one was wanted. The header has no room for it."""

    def draw() -> None:
        if (status := models.status()).state == "failed":
            text.notice(status.sentence, "warning")

    watching(draw)()


@cache
def _file(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def _page(name: str) -> Any:
    def show() -> None:
        with text.errors():
            importlib.import_module(f"ui.app.{name}").page()

    title, icon = PAGES[name]
    return st.Page(show, title=title, icon=f":material/{icon}:", url_path=name, default=name == HOME)


def _badge(state: str) -> None:
    status, used = models.status(), seats.usage()
    # Play has a turn to narrate or warm once the model is ready. Elsewhere this would only close a dialog.
    if status.state != state and "campaign" in st.query_params:
        st.rerun()
    tokens = used.prompt_tokens + used.completion_tokens
    if status.state == "preparing":
        lines = status.sentence.partition(": ")[0], "Play goes on without it"
    else:
        lines = status.label, "See the Model page" if status.state == "failed" else f"{tokens:,} tokens used"
    detail = tag("span", lines[1])
    if status.total:
        amount = f"{status.done / 1e9:.1f} of {status.total / 1e9:.1f} GB" if status.total > 10**8 else ""
        detail = tag("span.amount", tag("progress", value=status.done, max=status.total), amount)
    words = tag("div", tag("b", lines[0]), detail)
    text.show(tag(f"div.badge.{status.state}", tag("i"), words, title=status.sentence))
