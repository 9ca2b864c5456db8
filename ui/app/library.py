"""The Library page: importing, listing, replacing and removing the user's own books."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from agent import lookup
from knowledge.library.book import Book, Kind
from knowledge.library.importers import FORMATS, MAX_FILE_MB
from knowledge.library.store import MAX_NAME
from rules import games
from ui.app import shell, text
from ui.app.text import tag

KINDS: dict[Kind, str] = {
    "rules": "Quoted in answers",
    "house rules": "Win over other rules in answers",
    "lore": "For the narrator and for prep",
}


def page() -> None:
    text.heading("Library", 1)
    text.caption(f"Your own books, kept on this machine. {lookup.NOT_A_GAME}")
    if said := st.session_state.pop("library-said", ""):
        text.notice(said, "success")
    for fault in lookup.faults():
        text.notice(fault, "error")
    books = lookup.books()
    with st.expander("Add or replace a book", expanded=not books, icon=":material/library_add:"):
        _form(st.session_state.setdefault("library-changes", 0))
    for book in books:
        _listed(book)


def _form(changes: int) -> None:
    """The form empties after each change, as its keys change."""
    whole_folder = st.toggle("A whole folder", key=f"folder-{changes}")
    files = st.file_uploader(
        "PDF, Markdown, HTML, DOCX, EPUB or text. Several files make one book.",
        type=[suffix for suffix in FORMATS if suffix],
        accept_multiple_files="directory" if whole_folder else True,
        max_upload_size=MAX_FILE_MB,
        key=f"files-{changes}-{whole_folder}",
    )
    suggested = Path(Path(files[0].name).parts[0]).stem[:MAX_NAME] if files else ""
    name = (
        st.text_input("Name", max_chars=MAX_NAME, placeholder=suggested, key=f"name-{changes}") or suggested
    )
    kind = st.radio(
        "It holds",
        get_args(Kind),
        format_func=str.capitalize,
        captions=list(KINDS.values()),
        horizontal=True,
        key=f"kind-{changes}",
    )
    titles = {game.id: game.title for game in games.every()}
    nothing = "Every game" if kind == "house rules" else "None of these: it stands alone"
    game = st.selectbox(
        "For the game", titles, None, titles.__getitem__, placeholder=nothing, key=f"game-{changes}"
    )
    with text.errors():
        replacing = bool(name.strip()) and lookup.has_book(name)
        if replacing:
            text.notice(f"This takes the place of the book called “{name}”.", "warning")
        if st.button("Replace" if replacing else "Import", type="primary", disabled=not files):
            book = _import(files, name, game, kind)
            _changed(f"{'Replaced' if replacing else 'Imported'} “{book.name}”: {book.summary}.")


def _import(files: Sequence[UploadedFile], name: str, game: str | None, kind: Kind) -> Book:
    bar = st.progress(0.0, "Reading…")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / "upload"
            for n, file in enumerate(files):
                # Only the last part of a name is a name; the number keeps two of one name apart.
                parent = folder / " ".join([*Path(file.name).as_posix().strip("./").split("/"), str(n)])
                parent.mkdir(parents=True)
                (path := parent / Path(file.name).name).write_bytes(file.getvalue())

            def progress(stage: str, done: float) -> None:
                bar.progress(done, f"{stage}…")

            source = path if len(files) == 1 else folder
            return lookup.import_book(source, name, game=game, kind=kind, progress=progress)
    finally:
        bar.empty()


def _listed(book: Book) -> None:
    with st.container(horizontal=True, vertical_alignment="center", border=True):
        summary = book.summary[0].upper() + book.summary[1:]
        text.show(
            tag("h3", book.name), tag("p.subtitle", summary), *(text.alert(n, "warning") for n in book.notes)
        )
        if st.button("Ask", icon=":material/search:", key=f"ask-{book.name}"):
            shell.go("lookup", book=book.name)
        with st.popover("Remove", icon=":material/delete:", key=f"removing-{book.name}"):
            text.caption("Its text leaves the library. Your own file is not touched.")
            if st.button("Remove it", type="primary", key=f"remove-{book.name}"):
                lookup.remove_book(book.name)
                _changed(f"Removed “{book.name}”.")


def _changed(said: str) -> None:
    st.session_state["library-said"] = said
    st.session_state["library-changes"] += 1
    st.rerun()
