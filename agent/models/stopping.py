"""Stopping work that is waiting for a model, from another thread."""

import socket
import threading
from contextlib import suppress
from contextvars import ContextVar

from rules.errors import GameRunnerError


class Stopped(GameRunnerError):
    """Not a `ModelError`, so that nothing takes it for a failure and carries on without the model."""

    def __init__(self) -> None:
        super().__init__("Stopped, so that line was not played.")


class Stop(threading.Event):
    """Setting it hangs up on every request made while it is `CURRENT`, however silent the server."""

    def __init__(self) -> None:
        super().__init__()
        self._sockets: list[socket.socket] = []

    def set(self) -> None:
        super().set()
        for connected in list(self._sockets):
            # Closing would not wake the reader, and a TLS socket's own shutdown would let a writer go on in clear.
            with suppress(OSError):
                socket.socket.shutdown(connected, socket.SHUT_RDWR)

    def watch(self, connected: socket.socket) -> None:
        self._sockets.append(connected)
        if self.is_set():
            self.set()

    def check(self) -> None:
        if self.is_set():
            raise Stopped from None


CURRENT: ContextVar[Stop | None] = ContextVar("stop", default=None)


def current() -> Stop:
    """The stop of the work under way, or else one that nobody will set."""
    return CURRENT.get() or Stop()
