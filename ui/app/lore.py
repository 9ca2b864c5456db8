"""Choosing the imported books that the narrator may draw on."""

from collections.abc import Sequence

import streamlit as st


def picker(*, key: str, chosen: Sequence[str] = (), disabled: bool = False) -> list[str]:
    from agent import lookup

    names = sorted({*chosen, *(book.name for book in lookup.books("lore"))})
    return st.multiselect(
        "Lore books",
        names,
        list(chosen),
        key=key,
        placeholder="None" if names else "Add some in the Library",
        help="The narrator draws on these for places, people and history.",
        disabled=disabled or not names,
    )
