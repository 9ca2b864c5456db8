"""Beside the story: the sheets, the scene, what is remembered, and how the table is run."""

from typing import get_args

import streamlit as st

from rules.slash import quoted
from rules.state import Fact, FactKind
from rules.story.notes import Avoid, Forget, Note, Pin, Tone
from rules.story.places import Spotlight
from ui.app import campaigns, lore, markup, shell, text
from ui.app.sitting import Sitting
from ui.app.text import Html, tag

FACTS_SHOWN = 12


def draw(sitting: Sitting) -> None:
    view = sitting.screen.view
    text.show(tag("h4.kicker", sitting.game.title), tag("h2.mission", view.mission))
    titles = [sitting.game.party.title(), "Scene", "Notes", "Table"]
    tabs = st.tabs([text.label(title) for title in titles], key="side", on_change="rerun")
    for tab, fill in zip(tabs, (_party, _scene, _notes, _table), strict=True):
        if tab.open:
            with tab:
                fill(sitting)


def glance(sitting: Sitting) -> Html:
    """One line that stays in sight, as a phone hides the sidebar."""
    view = sitting.screen.view
    name, left, most = sitting.game.reserve(sitting.state.sheets[sitting.actor])
    reserve = tag("span.reserve", f"{name} ", tag("b", left), f"/{most}")
    return tag("div.glance", tag("b", sitting.actor), reserve, tag("span.place", view.place))


def _party(sitting: Sitting) -> None:
    screen, view = sitting.screen, sitting.screen.view
    text.show(*map(markup.clock, view.clocks), *map(markup.panel, screen.board))
    apart = len(set(view.where.values())) > 1
    for (name, sheet), panel in zip(sitting.state.sheets.items(), screen.sheets, strict=True):
        where = markup.rows([("At", view.where[name])]) if apart else None
        with st.container(gap="xxsmall"):
            text.show(markup.panel(panel, where, items=sheet.items, active=name == sitting.actor))
            if name not in (view.actor, sitting.actor) and not sheet.dead:
                _button(sitting, f"Play as {name}", "switch_account", f"/{Spotlight.verb} {quoted(name)}")


def _button(sitting: Sitting, title: str, icon: str, line: str) -> None:
    st.button(
        text.label(title),
        key=sitting.key(line),
        icon=f":material/{icon}:",
        type="tertiary",
        size="small",
        disabled=sitting.busy,
        on_click=sitting.send,
        args=(line,),
    )


def _scene(sitting: Sitting) -> None:
    view = sitting.screen.view
    people = [
        tag(
            "div.person",
            tag("b", face.name),
            tag(f"span.chip.{face.attitude}", face.attitude),
            tag("p.subtitle", face.role),
        )
        for face in view.people
    ]
    sections = {
        "Goal": [tag("p", view.goal)] if view.goal and not view.ending else [],
        "People here": people,
        "Things here": [markup.chips(view.items)] if view.items else [],
        "Who is where": [markup.rows(list(view.where.items()))],
        "Clocks": [markup.clock(clock) for clock in view.clocks],
        "Worked out": [tag("p.lead", found) for found in view.conclusions],
        "Clues": [tag("p.lead", clue) for clue in view.clues],
    }
    text.show(
        tag("h3", view.place),
        markup.fold("Look around", tag("p", view.text)) if view.text else None,
        *(tag("section.part", tag("h4.kicker", title), *body) for title, body in sections.items() if body),
    )


def _notes(sitting: Sitting) -> None:
    facts = sorted(sitting.screen.view.facts.items(), key=lambda pair: pair[1].pinned)[::-1]
    text.caption(f"What the {sitting.game.runner} remembers. A pinned fact is kept in mind on every turn.")
    _fact_form(sitting, "Add a fact", "add", None)
    if len(facts) > FACTS_SHOWN:
        wanted = st.text_input("Find a fact", key="find-fact", type="search").casefold()
        facts = [(key, fact) for key, fact in facts if wanted in f"{fact.subject} {fact.text}".casefold()]
    for key, fact in facts[:FACTS_SHOWN]:
        with st.container(gap="xxsmall"):
            kind = tag("b.kicker", f"{fact.kind} · {fact.subject}")
            text.show(tag("div.fact.pinned" if fact.pinned else "div.fact", kind, tag("p", fact.text)))
            with st.container(horizontal=True):
                _button(sitting, "Unpin" if fact.pinned else "Pin", "keep", f"/{Pin.verb} {quoted(key)}")
                _fact_form(sitting, "Correct", "edit", fact)
                _button(sitting, "Forget", "close", f"/{Forget.verb} {quoted(key)}")
    if len(facts) > FACTS_SHOWN:
        text.caption(f"And {len(facts) - FACTS_SHOWN:,} older ones, which the box above finds.")


def _fact_form(sitting: Sitting, title: str, icon: str, fact: Fact | None) -> None:
    key = sitting.key(f"fact-{fact.kind}-{fact.subject}" if fact else "new-fact")

    def line() -> str:
        given = st.session_state
        kind, subject = (fact.kind, fact.subject) if fact else (given[f"{key}-kind"], given[f"{key}-about"])
        return f"/{Note.verb} {kind} subject={quoted(subject)} text={quoted(given[f'{key}-text'])}"

    popover = st.popover(title, icon=f":material/{icon}:", type="tertiary", size="small", key=key)
    with popover, st.form(f"{key}-form", border=False):
        if fact is None:
            st.selectbox("Kind", get_args(FactKind), key=f"{key}-kind", format_func=str.title)
            st.text_input("Who or what it is about", key=f"{key}-about", max_chars=60, required=True)
        st.text_area("The fact", fact.text if fact else "", key=f"{key}-text", required=True)
        st.form_submit_button("Remember it", disabled=sitting.busy, on_click=sitting.sender(line))


def _table(sitting: Sitting) -> None:
    campaign, view, given = sitting.campaign, sitting.screen.view, st.session_state
    auto, tone, avoid, books = map(sitting.key, ("autoroll", "tone", "avoid", "lore"))
    switch = sitting.sender(lambda: f"/autoroll {'on' if given[auto] else 'off'}")
    st.toggle("Roll each call at once", campaign.autoroll, key=auto, on_change=switch, disabled=sitting.busy)
    for key, verb, title, value, hint in (
        (tone, Tone.verb, "Tone", view.tone, "The game's own"),
        (
            avoid,
            Avoid.verb,
            "Topics to leave out",
            ", ".join(view.avoid),
            "Such as spiders, harm to children",
        ),
    ):
        st.text_input(
            title,
            value,
            key=key,
            placeholder=hint,
            disabled=sitting.busy,
            on_change=lambda key=key, verb=verb: sitting.send(f"/{verb} {quoted(given[key])}"),
        )
    chosen = lore.picker(key=books, chosen=campaign.lore, disabled=sitting.busy)
    if chosen is not None and set(chosen) != set(campaign.lore):
        campaign.set_lore(chosen)
        st.rerun()
    st.download_button(
        "Download the journal",
        campaign.journal,
        f"{campaigns.file_stem(campaign.name)}.md",
        "text/markdown",
        icon=":material/download:",
        on_click="ignore",
        width="stretch",
    )
    if st.button("New campaign", icon=":material/add:", width="stretch"):
        shell.go(shell.HOME, new="")
    with st.container(gap="xxsmall"):
        _button(sitting, "Recap the story", "history_edu", "/recap")
        _button(sitting, "List the commands", "terminal", "/help")
    text.caption("Start a line with ? to ask about the rules. It spends nothing.")
