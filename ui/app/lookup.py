"""The Lookup page: a chat about the rules, in which every answer can be checked against its book."""

import streamlit as st

from agent import lookup
from agent.lookup.answer import Answer
from knowledge.reference import ORIGINS, Passage
from rules import games
from ui.app import markup, seats, shell, text
from ui.app.text import Html, join, tag

KEPT = 30
EXAMPLES = ("Can I try again after a failed roll?", "Who goes first in a fight?", "How do we run away?")
BY = {"rules": "Worked out by the rules", "model": "The model's words, checked against the quote"}

Scope = tuple[str | None, str | None]
"""A game's id, or else a book's name."""


def page() -> None:
    text.heading("Lookup", 1)
    game, book = scope = _scope()
    chat: list[tuple[str, Answer]] = st.session_state.setdefault("lookup-chats", {}).setdefault(scope, [])
    for question, answer in chat:
        text.show(_turn(question, answer))
    typed = st.chat_input("Ask in your own words", max_chars=lookup.MAX_QUESTION, submit_mode="disable")
    opening = st.empty()
    if not chat and not typed:
        with opening.container():
            text.caption("Each answer comes with its quote. Click a quote's source to read it in context.")
            with st.container(horizontal=True):
                typed = next(iter([example for example in EXAMPLES if st.button(example)]), None)
    if typed:
        opening.empty()
        turn = st.empty()
        with turn.container():
            text.show(tag("article.turn", tag("p.said", typed)))
            with st.spinner("Looking it up"):
                history, model = [question for question, _ in chat], lookup.reader()
                answer = lookup.ask(
                    typed,
                    game=game,
                    book=book,
                    history=history,
                    model=model,
                    usage=seats.DESK_USAGE,
                    wait=False,
                )
                chat[:] = [*chat[-KEPT:], (typed, answer)]
        with turn:
            text.show(_turn(typed, answer))


def _turn(question: str, answer: Answer) -> Html:
    return tag("article.turn", tag("p.said", question), shown(answer))


def _scope() -> Scope:
    """Each game and book has a chat of its own, so that a follow-up never crosses from one to another."""
    labels: dict[Scope, str] = {(game.id, None): game.title for game in games.every()}
    labels |= {(None, book.name): f"{book.name} (your book)" for book in lookup.books()}
    scopes = list(labels)
    wanted = st.query_params.get("game"), st.query_params.get("book")
    start = next((s for s in (wanted, st.session_state.get("lookup-last")) if s in labels), scopes[0])
    with st.container(horizontal=True, vertical_alignment="bottom"):
        scope = st.selectbox(
            "Rules of", scopes, scopes.index(start), format_func=labels.__getitem__, key="lookup-scope"
        )
        if st.button("Add a book", icon=":material/library_add:"):
            shell.go("library")
    st.session_state["lookup-last"] = scope
    st.query_params.from_dict(
        {name: value for name, value in zip(("game", "book"), scope, strict=True) if value}
    )
    return scope


def shown(answer: Answer) -> Html:
    nearest = [markup.citation(passage, passage.book) for passage in answer.nearest]
    key = answer.citations[0].quote if answer.citations else ""
    return join(
        tag("div.prose", *(_stressed(part, key) for part in answer.answer.split("\n\n"))),
        answer.by in BY and tag("div.caption", BY[answer.by]),
        *map(_quoted, answer.citations),
        bool(nearest) and markup.fold("What came closest", *nearest),
        bool(answer.note) and text.alert(answer.note),
    )


def _stressed(paragraph: str, key: str) -> Html:
    """In a longer answer, the sentence that settles the question stands out."""
    if not key or key == paragraph:
        return tag("p", paragraph)
    before, found, after = paragraph.partition(key)
    return tag("p", before, tag("b", found) if found else None, after)


def _quoted(passage: Passage) -> Html:
    """The quote and its source. A click opens the text around it, with the quote marked."""
    source = passage.source + (f" · {ORIGINS[passage.origin]}" if passage.origin else "")
    quote = tag("p", f"“{passage.quote}”") if passage.quote else None
    summary = tag("summary", quote, tag("span.rule", f"§\u00a0{source}"))
    if context := lookup.in_context(passage):
        before, words, after = context
        marked = tag("mark", words) if passage.quote else words
        body = tag("p", before, marked, after, style="white-space:pre-line;margin-top:0.6rem")
    else:
        body = text.alert("This book has since been changed or removed.")
    return tag("blockquote.passage", tag("details.cited", summary, body))
