"""Campaigns that are open in the app, shared by every tab.

A line is played on a thread of its own, so that a click, a refresh or a closed tab never cuts a turn short.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from agent import api
from agent.campaign import Campaign
from agent.models.types import Usage
from agent.play.reply import Reply, Saved, Sentence, Update, Working
from knowledge.saves import shelf
from knowledge.saves.turn import Turn
from rules.errors import GameRunnerError

BUG = "Game Runner hit a fault of its own on that line; the campaign is safe, and the terminal has details."

# What pages other than Play have asked of the model.
DESK_USAGE = Usage()


@dataclass
class Job:
    """One line under way. `after` is the id of the last turn that stood before it."""

    line: str
    after: int = 0
    doing: str = "Thinking"
    turn: Turn | None = None
    told: list[str] = field(default_factory=list)
    reply: Reply | None = None
    stopped: bool = False
    revision_when_saved: int | None = None
    done: threading.Event = field(default_factory=threading.Event)

    @property
    def running(self) -> bool:
        """Once stopped with its dice saved, it is over for the player, while the plain result is being saved."""
        return not self.done.is_set() and not (self.stopped and self.turn)


class Seat:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.job: Job | None = None
        self._resumed: int | None = None
        self._lock = threading.Lock()
        self._warmed = ""

    @property
    def idle(self) -> bool:
        return self.job is None or self.job.done.is_set()

    def send(self, line: str, revision: int) -> Job | None:
        """Starts playing the line, unless another is under way."""
        last = self.job

        def updates() -> Iterator[Update]:
            # Settling a stopped turn raises the revision, but shows the player nothing new.
            settled = last is not None and last.stopped and revision == last.revision_when_saved
            return self.campaign.send(line, revision=self.campaign.revision if settled else revision)

        job = Job(line)
        # A save that cannot be read is reported by the turn itself.
        with suppress(GameRunnerError):
            job.after = self.campaign.turns(1)[-1].id
        return self._start(job, updates)

    def resume(self) -> Job | None:
        """Starts narrating a turn that was saved and never told. One that cannot be settled is not tried twice."""
        turn = self.campaign.pending() if self.idle else None
        if turn is None or turn.id == self._resumed:
            return None
        self._resumed = turn.id
        job = Job(turn.line, turn.id - 1, turn=turn, revision_when_saved=self.campaign.revision)
        return self._start(job, self.campaign.resume)

    def warm_for(self, model: str) -> None:
        """Gets the first turn ready, and again when another model comes into use. Each turn warms the next."""
        if model != self._warmed and self.idle:
            self._warmed = model
            self.campaign.warm()

    def stop(self) -> None:
        if self.job and self.job.running:
            self.job.stopped, self.job.doing = True, "Stopping"
            self.campaign.interrupt()

    def _start(self, job: Job, updates: Callable[[], Iterator[Update]]) -> Job | None:
        with self._lock:
            last = self.job
            if last and last.running:
                return None
            self.job = job
        threading.Thread(target=self._play, args=(job, updates, last), name="turn", daemon=True).start()
        return job

    def _play(self, job: Job, updates: Callable[[], Iterator[Update]], last: Job | None) -> None:
        try:
            if last:
                last.done.wait()
            for update in updates():
                self._note(job, update)
                # Stop may have come before the turn had begun.
                if job.stopped:
                    self.campaign.interrupt()
            if job.stopped:
                self.campaign.stop()
        except GameRunnerError as error:
            job.reply = Reply(refused=str(error))
        except Exception:
            logging.getLogger(__name__).exception("A turn failed.")
            job.reply = Reply(refused=BUG)
        finally:
            job.done.set()
        self.campaign.warm()

    def _note(self, job: Job, update: Update) -> None:
        if isinstance(update, Working):
            job.doing = update.doing
        elif isinstance(update, Saved):
            job.revision_when_saved, job.turn = self.campaign.revision, update.turn
        elif isinstance(update, Sentence):
            job.told.append(update.text)
        else:
            job.reply = update


_seats: dict[tuple[Path, int], Seat] = {}
_opening = threading.Lock()


def seat(name: str) -> Seat:
    """The open campaign of this name, brought up to date with whatever else has played it."""
    path = shelf.path_of(name)
    # Another campaign may since have taken the name, but not the file's number.
    key = path, path.stat().st_ino if path.exists() else 0
    with _opening:
        if key not in _seats:
            _seats[key] = Seat(api.open_campaign(name))
    found = _seats[key]
    if found.idle:
        found.campaign.refresh()
    return found


def usage() -> Usage:
    """What the model has been asked since the app started."""
    counts = [vars(DESK_USAGE), *(vars(found.campaign.usage) for found in list(_seats.values()))]
    return Usage(**{name: sum(count[name] for count in counts) for name in counts[0]})
