"""Whatever a player, a model, a book or a mission says goes to the page through here, and stays text.

Streamlit reads Markdown in every label, caption, tooltip, alert and toast: pass those through `label`. It
reads none in the options of a select box, in placeholders, or in `st.text`.
"""

import html
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import streamlit as st

from rules.errors import GameRunnerError

Mood = Literal["info", "success", "warning", "error"]

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Links, emoji, icons, arrows and dashes are found after escapes are read, so these are broken up instead.
_FOUND_LATE = re.compile(r":(?=\S)|@|www(?=\.)|-(?=[->])|<(?=[-=])|[>~](?==)", re.IGNORECASE)
_WORD_JOINER = "\u2060"


def label(text: str) -> str:
    """Markdown that shows `text` as it is, on one line."""
    apart = _FOUND_LATE.sub(rf"\g<0>{_WORD_JOINER}", " ".join(text.split()))
    return _PUNCTUATION.sub(r"\\\g<0>", apart)


class Html(str):
    """Markup made by `tag`. Any other string is text."""


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """An element: `tag("p.lead", "text", title="more")`. Empty children and None attributes are left out."""
    element, *classes = name.split(".")
    given = {"class": " ".join(classes) or None, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{html.escape(str(value))}"'
        for key, value in given.items()
        if value is not None
    )
    return Html(f"<{element}{written}>{join(*children)}</{element}>")


def join(*children: object) -> Html:
    kept = (child for child in children if child is not None and child is not False)
    return Html("".join(child if isinstance(child, Html) else html.escape(str(child)) for child in kept))


def paragraphs(text: str) -> Html:
    """Blank lines part paragraphs, and single line breaks are kept."""
    return join(*(tag("p", part.strip("\n")) for part in re.split(r"\n\s*\n", text) if part.strip()))


def show(*children: object) -> None:
    st.html(tag("div.gr", *children))


def prose(text: str) -> None:
    show(tag("div.prose", paragraphs(text)))


def caption(text: str) -> None:
    show(tag("div.caption", paragraphs(text)))


def heading(text: str, level: int = 2) -> None:
    show(tag(f"h{level}", text))


def kicker(text: str) -> None:
    """A small heading in capitals."""
    show(tag("h4.kicker", text))


def notice(text: str, mood: Mood = "info") -> None:
    show(alert(text, mood))


def alert(text: str, mood: Mood = "info") -> Html:
    return tag(f"div.notice.{mood}", paragraphs(text), role="alert" if mood == "error" else "status")


def toast(text: str) -> None:
    st.toast(label(text))


@contextmanager
def errors() -> Iterator[None]:
    """Shows the sentence of an error that the user can act on, and goes on after the block."""
    try:
        yield
    except GameRunnerError as error:
        notice(str(error), "error")
    except OSError as error:
        notice(f"{error.filename or 'A file'} cannot be used: {error.strerror or error}.", "error")
