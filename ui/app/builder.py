"""Building a character from a game's own steps, which offer nothing illegal."""

from itertools import groupby
from typing import Any

import streamlit as st

from agent import party
from knowledge import characters
from knowledge.characters import CharacterFile
from rules.base import slug
from rules.display import Answer, Step
from rules.game import Game
from ui.app import markup, text


def build(game: Game[Any], *, key: str, seed: int) -> CharacterFile | None:
    """Draws the steps beside the sheet that they make. Returns the character once the player adds it."""
    answers: dict[str, Answer] = st.session_state.setdefault(f"{key}-answers", {})
    asking, showing = st.columns([3, 2], gap="medium")
    with asking:
        for group, members in groupby(game.steps(answers), lambda step: step.group):
            steps = list(members)
            if group not in ("", steps[0].label):
                text.kicker(group)
            for step in steps:
                with st.container(gap="xxsmall"):
                    _ask(step, answers, f"{key}-step-{step.key}")
    with showing, st.container(key="built"), text.errors():
        file = party.built(game, answers)
        (sheet,) = characters.make_sheets(game.id, [file], seed)
        text.show(markup.panel(game.panel(sheet), items=sheet.items, whole=True))
        with st.container(horizontal=True):
            add = st.button(text.label(f"Add to the {game.party}"), type="primary", key=f"{key}-add")
            name = f"{slug(sheet.name) or 'character'}.yaml"
            st.download_button(
                "Download", party.to_yaml(file), name, icon=":material/download:", on_click="ignore"
            )
        return file if add else None
    return None


def _ask(step: Step, answers: dict[str, Answer], key: str) -> None:
    def record() -> None:
        answers[step.key] = st.session_state[key]

    options = {option.value: option for option in step.options}
    title, given = text.label(step.label), answers.get(step.key)
    # To swap one of two required choices, a player must be able to pass through having only one.
    short = isinstance(given, list) and len(given) < step.low and set(given) <= options.keys()
    shown = st.session_state[key] = given if short else step.value
    common: dict[str, Any] = {"key": key, "on_change": record}
    if step.kind == "text":
        st.text_input(title, autocomplete="off", **common)
    elif step.kind == "number":
        st.number_input(title, step.low, step.high, step=1, **common)
    elif step.kind == "one":
        st.selectbox(title, options, format_func=lambda value: options[value].label, **common)
    else:
        st.multiselect(
            title,
            options,
            format_func=lambda value: options[value].label,
            max_selections=step.high or None,
            disabled=not step.high,
            select_all=False,
            placeholder="None",
            **common,
        )
    chosen = shown if isinstance(shown, list) else [shown]
    notes = [
        f"{option.label}: {option.help}" for option in step.options if option.value in chosen and option.help
    ]
    if told := "\n".join(filter(None, [f"Choose {step.low}." * short, step.help, *notes])):
        text.caption(told)
    if len(explained := [(option.label, option.help) for option in step.options if option.help]) > 1:
        text.show(markup.fold("Compare them", markup.rows(explained)))
