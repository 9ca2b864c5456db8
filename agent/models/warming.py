"""Reads prompts into the local server's cache while nobody is waiting for it."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from agent.models.connection import Connection, Json
from agent.models.types import ModelError, Role, Usage


class Warmer:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._changed = threading.Condition()
        self._wanted: dict[Role, Json] = {}
        self._real_requests = 0
        self._working = False
        self._read_once: set[Role] = set()

    def add(self, role: Role, request: Json) -> None:
        """Replaces whatever was waiting to be read for `role`."""
        with self._changed:
            self._wanted[role] = {**request, "max_tokens": 1, "return_progress": True}
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="warm prompts", daemon=True).start()

    def clear(self) -> None:
        with self._changed:
            self._wanted.clear()

    def behind(self, role: Role) -> bool:
        """Whether `role`'s first prompt is still waiting to be read."""
        with self._changed:
            return role in self._wanted and role not in self._read_once

    def wait(self, seconds: float) -> bool:
        """Whether everything was read in time."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._working, seconds)

    @contextmanager
    def giving_way(self, role: Role) -> Iterator[None]:
        """Holds warming back during a real request, which leaves its own prompt in `role`'s cache."""
        with self._changed:
            self._real_requests += 1
            self._wanted.pop(role, None)
        try:
            yield
        finally:
            with self._changed:
                self._real_requests -= 1
                self._changed.notify_all()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._real_requests)
                if not self._wanted:
                    self._working = False
                    self._changed.notify_all()
                    return
                role, request = next(iter(self._wanted.items()))
            if self._read(role, request):
                with self._changed:
                    self._read_once.add(role)
                    if self._wanted.get(role) is request:
                        del self._wanted[role]

    def _read(self, role: Role, request: Json) -> bool:
        """False if cut short. The server reports after each small batch, and keeps what it has read."""
        with suppress(ModelError), closing(self._connection.stream(request, Usage())) as batches:
            for _ in batches:
                if self._real_requests or self._wanted.get(role) is not request:
                    return False
        return True
