"""The Play page: the story so far, what is open, and a box to say what you do."""

import time
from dataclasses import dataclass

import streamlit as st

from agent import models
from agent.play.reply import Reply
from rules.base import MAX_TEXT
from rules.errors import GameRunnerError
from ui.app import choosing, markup, seats, sidebar, start, text
from ui.app.seats import Job, Seat
from ui.app.sitting import BOX, Sitting
from ui.app.text import Html, join, paragraphs, tag

TURNS_SHOWN = 16
TURNS_MORE = 50
AWAY_SECONDS = 30 * 60


@dataclass
class _Visit:
    """One tab's stay with one campaign."""

    name: str
    revision: int
    away: bool
    shown: int = TURNS_SHOWN


def page() -> None:
    # The address decides. Coming back from another page, which clears it, returns to the same campaign.
    name = st.query_params.get("campaign") or st.session_state.get("campaign")
    if not name or "new" in st.query_params:
        return start.screen()
    try:
        seat = seats.seat(name)
    except GameRunnerError as error:
        if "campaign" in st.query_params:
            text.notice(str(error), "error")
        st.session_state.pop("campaign", None)
        st.query_params.clear()
        return start.screen()
    st.session_state["campaign"] = name
    if "campaign" not in st.query_params:
        st.query_params["campaign"] = name
    st.set_page_config(page_title=f"{seat.campaign.name} · Game Runner")
    _table(seat)


def _table(seat: Seat) -> None:
    campaign = seat.campaign
    if (status := models.status()).state != "preparing":
        seat.resume()
    seat.warm_for(status.label)
    job = seat.job if seat.job and seat.job.running else None
    if job:
        st.session_state["job"] = job
    sitting, visit = Sitting(seat, busy=job is not None), _visit(seat)
    with st.container(key="story"):
        _transcript(sitting, visit, job)
    with st.container(key="now"):
        if job:
            _live(sitting, job, saved=job.turn is not None)
        else:
            _aside(sitting, visit)
            choosing.controls(sitting)
    with st.sidebar:
        sidebar.draw(sitting)
    with st.bottom, st.container(gap="xxsmall"):
        # follow.js scrolls to what is new whenever this changes.
        beat = f"{sitting.key('beat')}-{id(st.session_state.get('job'))}-{sitting.busy}"
        text.show(sitting.hand_back(), tag("div", sidebar.glance(sitting), data_beat=beat))
        hint = "Or say it in your own words" if sitting.screen.choices else f"What does {sitting.actor} do?"
        hint = hint if campaign.state.living() else "Ask a rules question with ?"
        st.chat_input(hint, key=BOX, on_submit=sitting.send_typed)


def _visit(seat: Seat) -> _Visit:
    campaign = seat.campaign
    visit: _Visit | None = st.session_state.get("visit")
    if visit is None or visit.name != campaign.name:
        away = time.time() - campaign.save.path.stat().st_mtime > AWAY_SECONDS
        visit = st.session_state["visit"] = _Visit(campaign.name, campaign.revision, away)
    return visit


def _transcript(sitting: Sitting, visit: _Visit, job: Job | None) -> None:
    turns = sitting.campaign.turns(visit.shown + 1)
    with st.container(key="earlier", horizontal_alignment="center"):
        if len(turns) > visit.shown:
            more = visit.shown + TURNS_MORE
            icon = ":material/history:"
            st.button(
                "Earlier turns", icon=icon, type="tertiary", on_click=setattr, args=(visit, "shown", more)
            )
    standing = [turn for turn in turns[-visit.shown :] if job is None or turn.id <= job.after]
    text.show(tag("div.transcript", *(markup.turn(turn, sitting.state) for turn in standing), role="log"))


@st.fragment(run_every=0.25)
def _live(sitting: Sitting, job: Job, *, saved: bool) -> None:
    if not job.running or saved != (job.turn is not None):
        st.rerun()
    state, so_far = sitting.campaign.state, " ".join(job.told)
    if job.turn:
        body = markup.turn(job.turn, state, so_far=so_far)
    else:
        body = tag("article.turn", markup.said(job.line, state), tag("div.prose", paragraphs(so_far)))
    text.show(body)
    with st.container(horizontal=True, vertical_alignment="center"):
        text.show(tag("p.working", tag("i"), tag("i"), tag("i"), f" {job.doing}", role="status"))
        about = "Keeps the dice and shows the plain result (Esc)" if saved else "Takes the line back (Esc)"
        icon = ":material/stop_circle:"
        st.button("Stop", "stop", icon=icon, on_click=sitting.stop, args=(job,), help=about, size="small")


def _aside(sitting: Sitting, visit: _Visit) -> None:
    """What is said beside the story: a recap, an answer, a refusal. None of it is saved."""
    job: Job | None = st.session_state.get("job")
    if job and job is sitting.seat.job and job.reply and not job.stopped:
        shown = _answer(job.line, job.reply)
        shown = shown and tag("div", shown, data_news=None if job.reply.turn else "")
    elif visit.revision == sitting.revision and len(sitting.campaign.turns(3)) > 2:
        recap = tag("div.prose", paragraphs(sitting.campaign.recap()))
        shown = tag(
            "div.aside",
            markup.fold("The story so far", recap, unfolded=visit.away),
            data_news="" if visit.away else None,
        )
    else:
        shown = Html()
    # Said on arrival, and not again after each turn. The header goes on showing it.
    if visit.revision == sitting.revision and (status := models.status()).state == "failed":
        shown = join(text.alert(status.sentence, "warning"), shown)
    with st.container():
        if shown:
            text.show(shown)


def _answer(line: str, reply: Reply) -> Html:
    notice = text.alert(reply.notice, "warning") if reply.notice else Html()
    if reply.turn or not (reply.refused or reply.text):
        return notice
    typed = None if line.startswith("/") and not reply.refused else tag("p.said", line[:MAX_TEXT])
    cited = [markup.citation(passage) for passage in reply.citations]
    if reply.refused:
        return join(typed, notice, tag("div.notice.error", paragraphs(reply.refused), *cited, role="alert"))
    body = paragraphs(reply.text)
    if line.startswith("/help"):
        body = markup.rows([entry.partition("  ")[::2] for entry in reply.text.splitlines()])
    return join(typed, notice, tag("div.aside", body, *cited, role="status"))
