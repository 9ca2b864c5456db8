"""Offers as buttons. A click calls `send` with the offer's line, before the page is drawn again."""

from collections.abc import Callable, Sequence
from typing import Literal

import streamlit as st

from rules.display import Offer
from rules.slash import to_line
from ui.app import text

Send = Callable[[str], None]

FEW = 6
IN_A_ROW = 7
MAX_ASKED = 300


def buttons(offers: Sequence[Offer], send: Send, *, key: str) -> None:
    """The first offer is the main one. Many are laid out by group, with the tail of a long group in a menu.

    Put the campaign's revision in `key`, so that a late click cannot land on a different button.
    """
    if not offers:
        return
    if offers[0].asks:
        _ask(offers, key)
    few = len(offers) <= FEW
    for group, members in ({"": list(enumerate(offers))} if few else _grouped(offers)).items():
        line = st.container(horizontal=True, wrap=False, gap="xsmall")
        if not few and any(offer.group for offer in offers):
            line.html(text.tag("div.gr", text.tag("b.kicker", group)), width=68)
        with line.container(horizontal=True, gap="xsmall"):
            rest = members[IN_A_ROW - 1 :] if len(members) > IN_A_ROW else []
            for n, offer in members[: len(members) - len(rest)]:
                kind: Literal["primary", "secondary"] = "secondary" if n else "primary"
                _button(offer, send, key, n, kind=kind, small=not few, tooltip=offer.help)
            if rest:
                with st.popover(f"{len(rest)} more", key=f"{key}-{group}", size="small"):
                    _listed(rest, send, key)
    if not offers[0].asks:
        _ask(offers, key)


def menu(title: str, offers: Sequence[Offer], send: Send, *, key: str) -> None:
    """The offers tucked behind one button, each with its explanation."""
    with st.popover(text.label(title), icon=":material/bolt:", type="tertiary", key=key):
        _ask(offers, key)
        for group, members in _grouped(offers).items():
            if group:
                text.kicker(group)
            _listed(members, send, key)


def _title(words: str) -> str:
    return words[:1].upper() + words[1:].replace("_", " ")


def _grouped(offers: Sequence[Offer]) -> dict[str, list[tuple[int, Offer]]]:
    groups: dict[str, list[tuple[int, Offer]]] = {}
    for n, offer in enumerate(offers):
        groups.setdefault(offer.group, []).append((n, offer))
    return groups


def _listed(members: Sequence[tuple[int, Offer]], send: Send, key: str) -> None:
    for n, offer in members:
        with st.container(gap="xxsmall"):
            _button(offer, send, key, n, small=True)
            if offer.help:
                text.caption(offer.help)


def _ask(offers: Sequence[Offer], key: str) -> None:
    for field, offer in {offer.asks: offer for offer in reversed(offers) if offer.asks}.items():
        about = type(offer.command).model_fields[field].description or f"{_title(field)}?"
        alone = sum(other.asks == field for other in offers) == 1
        whose = f", for “{offer.label.partition(' (')[0]}”" if alone else ""
        question = f"{about.rstrip('.')} (optional{whose})"
        st.text_input(
            text.label(question),
            key=f"{key}-asks-{field}",
            placeholder=question,
            max_chars=MAX_ASKED,
            label_visibility="collapsed",
            autocomplete="off",
        )


def _button(
    offer: Offer,
    send: Send,
    key: str,
    n: int,
    *,
    kind: Literal["primary", "secondary"] = "secondary",
    small: bool = False,
    tooltip: str = "",
) -> None:
    def click() -> None:
        words = st.session_state.get(f"{key}-asks-{offer.asks}", "").strip()
        send(to_line(offer.command.but(**{offer.asks: words})) if words else offer.line)

    st.button(
        text.label(offer.label),
        key=f"{key}-{n}",
        help=text.label(tooltip) or None,
        type=kind,
        size="small" if small else None,
        wrap=True,
        on_click=click,
    )
