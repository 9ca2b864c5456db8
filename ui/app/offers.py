"""Offers as buttons. A click calls `send` with the offer's line, before the page is drawn again."""

from collections.abc import Callable, Sequence
from typing import Literal

import streamlit as st

from rules.display import Offer
from rules.slash import to_line
from ui.app import text

Send = Callable[[str], None]

FEW = 6
MAX_ASKED = 300


def buttons(offers: Sequence[Offer], send: Send, *, key: str) -> None:
    """Every offer in sight, the first as the main one. Many are laid out by group.

    Put the campaign's revision in `key`, so that a late click cannot land on a different button.
    """
    _ask(offers, key)
    few = len(offers) <= FEW
    for group, members in ({"": list(enumerate(offers))} if few else _grouped(offers)).items():
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            if group and len(members) > FEW:
                with st.popover(text.label(_title(group)), key=f"{key}-{group}", size="small"):
                    _listed(members, send, key)
                continue
            if group:
                st.html(text.tag("div.gr", text.tag("b.kicker", group)), width=78)
            for n, offer in members:
                kind: Literal["primary", "secondary"] = "secondary" if n or not few else "primary"
                _button(offer, send, key, n, kind=kind, small=not few, tooltip=offer.help)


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
        question = f"{_title(offer.command.verb)}: {about[:1].lower()}{about[1:].rstrip('.')} (optional)"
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
