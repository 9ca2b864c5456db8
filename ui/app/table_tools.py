"""Quick tools beside the GR's screen: a call, a person, a foe, a complication, names and odds."""

import secrets

import streamlit as st

from agent import api
from agent.prep import quick
from rules.base import DIFFICULTIES, RISKS, percent
from rules.display import Card
from rules.prep import odds
from rules.prep.tables import capital
from rules.story.mission import Obstacle
from rules.story.people import Fight, Introduce
from ui.app import markup, text
from ui.app.sitting import Sitting
from ui.app.table_scene import button
from ui.app.text import Html, tag


def tools(sitting: Sitting) -> None:
    drawers = {
        "What do I ask them to roll?": _call,
        "A person": _person,
        "A foe": _foe,
        "A complication": _complication,
        "Names": _names,
        "Odds": _odds,
    }
    for title, draw in drawers.items():
        with st.expander(title, draw is _call), text.errors():
            draw(sitting)


def _seed(tool: str) -> int:
    """Stays the same until the tool's own button is pressed."""
    key = f"seed-{tool}"
    if (
        st.button("Another", f"another-{tool}", icon=":material/casino:", size="small")
        or key not in st.session_state
    ):
        st.session_state[key] = secrets.randbelow(1 << 32)
    return int(st.session_state[key])


def _call(sitting: Sitting) -> None:
    game, state = sitting.game, sitting.state
    using, difficulty, risk = keys = [f"call-{field}-{game.id}" for field in ("using", "difficulty", "risk")]
    with st.form("call", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        action = st.text_input("What the player does", placeholder="I climb the drainpipe", max_chars=300)
        asked = st.form_submit_button("Suggest a roll")
    with st.container():
        if asked and action.strip():
            with text.errors(), st.spinner("Weighing it up"):
                if call := api.call_for(action, game.id, wait=False).call:
                    st.session_state.update(zip(keys, (call.using, call.difficulty, call.risk), strict=True))
                    text.notice(f"Call for {call.using}, {call.difficulty}.")
                else:
                    text.notice("That needs no roll.")
    st.session_state.setdefault(difficulty, "standard")
    with st.container(horizontal=True):
        chosen = {
            "using": st.selectbox("Roll with", game.methods, key=using),
            "difficulty": st.selectbox("Difficulty", DIFFICULTIES, key=difficulty),
            "risk": st.selectbox("Harm if it fails", RISKS, key=risk),
        }
    cards = odds.cards(state, Obstacle.model_validate({"action": action, **chosen}))
    with st.container(horizontal=True, gap="xsmall"):
        for name, card in cards.items():
            chance = "" if card.odds is None else f" ({percent(card.odds)})"
            command = game.call_command.model_validate({"actor": name, "goal": action, **chosen})
            button(sitting, f"Call on {name}{chance}", command)


def _person(sitting: Sitting) -> None:
    who = quick.person(sitting.state, _seed("person"))
    facts = [("Voice", who.voice), ("Habit", who.habit), ("Wants", who.wants), ("Secret", who.secret)]
    text.show(tag("h3", who.name), tag("p.subtitle", who.role), markup.rows(facts))
    button(
        sitting,
        "Bring them in",
        Introduce(name=who.name, role=who.role, voice=who.voice, actor=sitting.actor),
    )


def _foe(sitting: Sitting) -> None:
    stock = sitting.game.stock
    with st.container(horizontal=True):
        kind = st.selectbox("Foe", stock, 1, format_func=lambda kind: f"{capital(kind)}: {stock[kind]}")
        count = st.number_input("How many", 1, 8, width=130)
    text.show(markup.panel(sitting.game.stat_block({"stock": kind}, capital(kind)), whole=True))
    button(sitting, "Start the fight", Fight(foes=(kind,) * count, actor=sitting.actor))


def _complication(sitting: Sitting) -> None:
    text.prose(quick.complication(_seed("complication")))


def _names(sitting: Sitting) -> None:
    text.show(markup.chips(quick.names(sitting.state, _seed("names"))))


def _cell(card: Card | None) -> Html:
    if card is None or card.odds is None:
        return tag("td", "–")
    return tag("td", percent(card.odds), " ", tag("small", card.target))


def _odds(sitting: Sitting) -> None:
    state = sitting.state
    difficulty = st.select_slider("Difficulty of the roll", DIFFICULTIES, "standard")
    names = state.living()
    rows = [
        tag("tr", tag("th", capital(using)), *(_cell(cards.get(name)) for name in names))
        for using, cards in odds.table(state, difficulty).items()
    ]
    text.show(tag("table.chances", tag("tr", tag("th"), *(tag("th", name) for name in names)), *rows))
    text.caption("The exact chance of success as they stand now, and the target, before any reroll.")
