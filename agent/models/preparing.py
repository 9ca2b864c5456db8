"""Gets the local model ready in the background, so that play need not wait for it."""

import sys
import threading
import time
from typing import TYPE_CHECKING

from agent.models import stopping
from agent.models.settings import Settings
from agent.models.types import Status
from knowledge.hub import HubError
from rules.errors import GameRunnerError

if TYPE_CHECKING:
    from agent.models.local import LocalServer

WITHOUT = "No model"
MEANWHILE = "play goes on with no language model until it can be downloaded"
RETRY_SECONDS = 120


class Preparation:
    def __init__(self, settings: Settings) -> None:
        self.wanted = (settings.gguf, settings.window)
        self.status = Status(WITHOUT, "preparing", "Getting the local model ready.")
        self.server: LocalServer | None = None
        self._failed_at: float | None = None
        self._stopped = self._announced = False
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._run, args=(settings,), name="local model", daemon=True)
        self._thread.start()

    @property
    def spent(self) -> bool:
        """Whether to begin again: the server has died, or the network has had time to come back."""
        if server := self.server:
            return not server.running
        return self._failed_at is not None and time.monotonic() - self._failed_at > RETRY_SECONDS

    def wait(self) -> None:
        """Returns when the model is ready or has failed, reporting on standard error meanwhile."""
        shown = None
        while self._thread.is_alive():
            status = self.status
            step = (status.total, 10 * status.done // status.total) if status.total else None
            # Loading is routine, and scripts should not have to hear of it.
            if step != shown and status.total > 10**7:
                print(status.sentence, file=sys.stderr, flush=True)
            shown = step
            self._thread.join(0.2)
            stopping.current().check()
        if self.status.state == "failed" and not self._announced:
            self._announced = True
            print(self.status.sentence, file=sys.stderr, flush=True)

    def stop(self) -> None:
        with self._lock:
            self._stopped, server, self.server = True, self.server, None
        if server:
            server.stop()

    def _report(self, doing: str, done: int, total: int) -> None:
        if self._stopped:
            raise GameRunnerError("Another model was chosen.")
        amount = f": {done / 1e9:.1f} of {total / 1e9:.1f} GB" if total > 10**8 else ""
        self.status = Status(WITHOUT, "preparing", f"{doing}{amount}.", done, total)

    def _run(self, settings: Settings) -> None:
        why = "The local model could not be started."
        try:
            from agent.models import local

            server = local.start(settings, self._report)
            with self._lock:
                self.server = server
            self.status = Status(server.model.label, "ready", f"{server.model.name} runs on this machine.")
            if self._stopped:
                self.stop()
        except HubError as error:
            why = (
                str(error)
                if error.refused
                else f"{str(error).partition(';')[0].rstrip('.')}, so {MEANWHILE}."
            )
        except GameRunnerError as error:
            why = str(error)
        except OSError as error:
            why = f"The local model could not be started: {error}."
        finally:
            if self.status.state != "ready":
                self._failed_at = time.monotonic()
                self.status = Status(WITHOUT, "failed", why)
