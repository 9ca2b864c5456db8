"""Under the story: the open call or choice, things to try, and the tools of the table."""

from typing import get_args

import streamlit as st

from rules.calls import EnterDice, Overrule
from rules.slash import quoted
from rules.story.drive import Oracle
from ui.app import markup, offers, text
from ui.app.sitting import Sitting
from ui.app.text import tag


def controls(sitting: Sitting) -> None:
    screen = sitting.screen
    with st.container(key="open"):
        if screen.choices:
            choice(sitting)
        elif screen.view.ending:
            ending(sitting)
        elif screen.suggestions:
            _suggestions(sitting)
    _tools(sitting)


def choice(sitting: Sitting) -> None:
    screen = sitting.screen
    with st.container(key="choice"):
        if screen.card:
            text.show(markup.card(screen.card, screen.stakes))
        elif screen.prompt:
            text.show(tag("p.prompt", screen.prompt))
        with st.container(gap="xsmall"):
            offers.buttons(screen.choices, sitting.send, key=sitting.key("choice"))


def _suggestions(sitting: Sitting) -> None:
    with st.container(key="ideas", gap="xsmall"):
        text.kicker("You might")
        for n, idea in enumerate(sitting.screen.suggestions):
            key = sitting.key(f"idea-{n}")
            st.button(text.label(idea), key=key, on_click=sitting.send, args=(idea,), width="stretch")


def ending(sitting: Sitting) -> None:
    with st.container(key="choice"):
        text.show(tag("p.prompt", f"The mission is over: {sitting.screen.view.ending}"))
        if not sitting.state.living():
            return text.caption(f"Nobody in the {sitting.game.party} is left. Undo, or start a new campaign.")
        key = sitting.key("premise")
        with st.form(sitting.key("next"), border=False):
            hint = "A premise for the next one, or leave it to the " + sitting.game.runner
            st.text_input("Premise", key=key, placeholder=hint, max_chars=500, label_visibility="collapsed")
            onward = sitting.sender(lambda: f"/mission {st.session_state[key]}")
            st.form_submit_button("Next mission", type="primary", on_click=onward)


def _tools(sitting: Sitting) -> None:
    screen = sitting.screen
    with st.container(key="tools", horizontal=True, gap="small", vertical_alignment="center"):
        if screen.offers and not screen.view.ending:
            offers.menu("Moves", screen.offers, sitting.send, key=sitting.key("moves"))
        if screen.card:
            overrule(sitting)
        own_dice(sitting)
        oracle(sitting)
        # A call has no story yet to tell again.
        for name, icon in (("Undo", "undo"), ("Retell", "replay"))[: 1 if screen.card else 2]:
            st.button(
                name,
                key=sitting.key(name),
                icon=f":material/{icon}:",
                type="tertiary",
                on_click=sitting.send,
                args=(f"/{name.lower()}",),
            )


def _popover(sitting: Sitting, title: str, icon: str) -> st.delta_generator.DeltaGenerator:
    """A form behind a small button. Enter sends it."""
    popover = st.popover(title, icon=f":material/{icon}:", type="tertiary", key=sitting.key(icon))
    return popover.form(sitting.key(f"{icon}-form"), border=False)


def overrule(sitting: Sitting) -> None:
    card, game = sitting.screen.card, sitting.game
    assert card
    using, target = sitting.key("using"), sitting.key("target")

    def line() -> Overrule:
        # What is left as it was is not sent, so that the game can work out a new method's own target.
        method, number = st.session_state[using], st.session_state[target]
        return Overrule(
            using=None if method == card.using else method, target=None if number == now else number
        )

    with _popover(sitting, "Overrule", "gavel"):
        methods = list(dict.fromkeys([card.using, *game.methods]))
        st.selectbox("Roll with", methods, key=using, format_func=str.title)
        now = card.target if card.target in game.targets else None
        st.number_input("Target", game.targets[0], game.targets[-1], now, key=target)
        st.form_submit_button("Overrule the call", on_click=sitting.sender(line))
        text.caption("You have the last word. It is logged, and can be undone.")


def own_dice(sitting: Sitting) -> None:
    waiting, key = sitting.state.entered, sitting.key("faces")
    title = f"My dice ({len(waiting)})" if waiting else "My dice"
    with _popover(sitting, title, "casino"):
        st.text_input("Faces that you rolled", key=key, max_chars=200, autocomplete="off")
        text.caption(f"They are used for the next roll: {sitting.game.dice_help} Enter none to clear them.")
        line = sitting.sender(lambda: f"/{EnterDice.verb} {st.session_state[key]}")
        st.form_submit_button("Use these dice", on_click=line)


def oracle(sitting: Sitting) -> None:
    question, odds = sitting.key("question"), sitting.key("odds")
    field = Oracle.model_fields["odds"]
    with _popover(sitting, "Oracle", "flare"):
        hint = "Is the back door unlocked?"
        st.text_input("A yes-or-no question", key=question, placeholder=hint, max_chars=300, required=True)
        st.select_slider("How likely is a yes?", get_args(field.annotation), field.default, key=odds)
        state = st.session_state
        line = sitting.sender(lambda: f"/{Oracle.verb} {state[odds]} {quoted(state[question])}")
        st.form_submit_button("Ask the oracle", on_click=line)
