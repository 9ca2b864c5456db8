"""What one drawing of the Play page shows, and the way that its buttons send lines."""

from collections.abc import Callable

import streamlit as st

from rules.command import Command
from rules.errors import GameRunnerError
from rules.slash import to_line
from ui.app import text
from ui.app.seats import Seat

BOX = "say"
# A line that is answered within this time is drawn once, with no flicker of a wait.
QUICK_SECONDS = 0.35


class Sitting:
    """Lines are sent with the revision that was on show, so that a double click or a stale tab counts once."""

    def __init__(self, seat: Seat, *, busy: bool) -> None:
        self.seat, self.campaign, self.busy = seat, seat.campaign, busy
        self.revision = self.campaign.revision
        self.game, self.state, self.screen = self.campaign.game, self.campaign.state, self.campaign.screen()
        acting = self.game.acting(self.state)
        self.actor = acting if acting in self.state.sheets else self.screen.view.actor

    def key(self, name: str) -> str:
        """A widget's key that lasts until play moves on, when the widget starts afresh."""
        return f"{name}-{self.campaign.save.meta['id']}-{self.revision}"

    def send(self, line: str | Command) -> bool:
        """For a widget's callback. False if another line is still under way."""
        try:
            job = self.seat.send(line if isinstance(line, str) else to_line(line), self.revision)
        except GameRunnerError as error:
            text.toast(str(error))
            return False
        if job:
            st.session_state["job"] = job
            job.done.wait(QUICK_SECONDS)
        return job is not None

    def send_typed(self) -> None:
        line = st.session_state[BOX] or ""
        stale = self.campaign.revision != self.revision
        sent = self.send(line)
        job = st.session_state.get("job")
        if not sent or (stale and job and job.reply and job.reply.refused):
            st.session_state[BOX] = line
        if not sent:
            text.toast(f"The {self.game.runner} is still on the last line; yours is kept in the box.")

    def sender(self, line: Callable[[], str | Command]) -> Callable[[], None]:
        """A callback for a line that is known only once its form is in."""

        def callback() -> None:
            self.send(line())

        return callback
