"""What one drawing of the Play page shows, and the way that its buttons send lines."""

from collections.abc import Callable

import streamlit as st

from rules.base import MAX_TEXT
from rules.command import Command
from rules.slash import to_line
from ui.app import text
from ui.app.seats import Job, Seat

BOX, HELD = "say", "held"
# A line that is answered within this time is drawn once, with no flicker of a wait.
QUICK_SECONDS = 0.35


class Sitting:
    """Lines are sent with the revision that was on show, so that a double click or a stale tab counts once."""

    def __init__(self, seat: Seat, *, busy: bool) -> None:
        self.seat, self.campaign, self.busy = seat, seat.campaign, busy
        self.revision = self.campaign.revision
        self.game, self.state, self.screen = self.campaign.game, self.campaign.state, self.campaign.screen()
        acting = self.game.acting(self.state)
        self.actor = acting if acting and acting in self.state.sheets else self.screen.view.actor

    def key(self, name: str) -> str:
        """A widget's key that lasts until play moves on, when the widget starts afresh."""
        return f"{name}-{self.campaign.save.meta['id']}-{self.revision}"

    def send(self, line: str | Command) -> None:
        """For a widget's callback. While another line is under way, this one is dropped."""
        self._start(line if isinstance(line, str) else to_line(line))

    def send_typed(self) -> None:
        """A line too early, late or long to be played is held, unless it is the same line again."""
        line, last = st.session_state[BOX] or "", self.seat.job
        job = self._start(line)
        early = job is None and last is not None and last.line != line
        late = job and job.reply and job.reply.refused and self.campaign.revision != self.revision
        if early or late or len(line) > MAX_TEXT:
            st.session_state[HELD] = line

    def stop(self, job: Job) -> None:
        """A line that is stopped before it was played goes back to the box."""
        self.seat.stop()
        job.done.wait(QUICK_SECONDS)
        if job.turn is None and job.stopped:
            st.session_state.setdefault(HELD, job.line)

    def hand_back(self) -> text.Html:
        """Puts a held line back in the box once it can be sent, or else says so. Call it before the box is drawn."""
        if HELD in st.session_state and self.busy:
            return text.tag(
                "p.caption", f"Not sent yet; it comes back after this turn: {st.session_state[HELD]}"
            )
        if HELD in st.session_state:
            st.session_state[BOX] = st.session_state.pop(HELD)
        return text.Html()

    def sender(self, line: Callable[[], str | Command]) -> Callable[[], None]:
        """A callback for a line that is known only once its form is in."""

        def callback() -> None:
            self.send(line())

        return callback

    def _start(self, line: str) -> Job | None:
        job = self.seat.send(line, self.revision)
        if job:
            st.session_state["job"] = job
            job.done.wait(QUICK_SECONDS)
        return job
