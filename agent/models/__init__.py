"""The language model in use: the embedded one, one at an OpenAI-compatible server, or none."""

import atexit
import threading
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from agent.models import schemas
from agent.models import settings as choice
from agent.models.preparing import WITHOUT, Preparation
from agent.models.settings import LOCAL, NONE, OPENAI_URL, Settings
from agent.models.types import ModelError, Status, Tool, Usage
from rules.errors import GameRunnerError

if TYPE_CHECKING:
    from agent.models.client import Model

__all__ = ["Settings", "Status", "absent", "choose", "current", "status", "stop", "test_connection"]

_NO_MODEL = "No model is in use: calls come from worked examples, and the story from the mission's text."
_lock = threading.RLock()
_local: Preparation | None = None


def current(*, wait: bool) -> Model | None:
    """The model to use now, or None to play without one: by choice, or as the local model is not ready.

    With `wait`, the local model is waited for, and progress or failure is told on standard error.
    """
    settings = choice.load()
    if settings.model == NONE:
        return None
    if settings.model != LOCAL:
        return _named(settings.model, settings.url, choice.key_for(settings), settings.window)
    preparation = _prepare(settings)
    if wait:
        preparation.wait()
    server = preparation.server
    return server.model if server else None


def absent() -> bool:
    """Whether the model in use has yet to be downloaded."""
    from agent.models import weights

    settings = choice.load()
    return settings.model == LOCAL and not weights.present(settings.gguf)


def status() -> Status:
    """What is in use. It starts nothing and asks no server."""
    try:
        settings = choice.load()
        if settings.model == NONE:
            return Status(WITHOUT, "none", _NO_MODEL)
        if settings.model == LOCAL:
            idle = Status(WITHOUT, "preparing", "The local model starts when it is first needed.")
            local = _local
            return local.status if local and not (local.server and local.spent) else idle
        _need_key(settings.url, choice.key_for(settings))
        host = urlsplit(settings.url).netloc
        return Status(f"{settings.model} at {host}", "ready", f"What you play and ask is sent to {host}.")
    except ModelError as error:
        return Status(WITHOUT, "failed", str(error))


def choose(settings: Settings, key: str | None = None) -> None:
    """Use `settings` from now on. The local model starts getting ready at once."""
    choice.save(settings, key)
    if settings.model != LOCAL or (_local and _local.status.state == "failed"):
        stop()
    if settings.model == LOCAL:
        _prepare(settings)


def test_connection(settings: Settings, key: str | None = None) -> tuple[bool, str]:
    """Whether `settings` would work, and why. A named model is asked for one tool call."""
    try:
        if settings.model == NONE:
            return True, _NO_MODEL
        if settings.model == LOCAL:
            return _test_local(settings)
        from agent.models.client import Model

        key = choice.key_for(settings, key)
        _need_key(settings.url, key)
        model = Model(settings.model, base_url=settings.url, api_key=key, patience=30)
        tool = Tool("ready", "Says that you are ready.", schemas.record("ready", {"type": "boolean"}))
        question = [{"role": "user", "content": "Call the ready tool."}]
        if not model.call_tools("desk", question, [tool], max_tokens=64, usage=Usage()):
            return False, f"{model.label} answers, but made no tool call, so it cannot referee."
        return True, f"{model.label} answers and calls tools."
    except GameRunnerError as error:
        return False, str(error)


@atexit.register
def stop() -> None:
    """Stop the local model, if it is running."""
    global _local
    with _lock:
        stopping, _local = _local, None
    if stopping:
        stopping.stop()


def _prepare(settings: Settings) -> Preparation:
    global _local
    with _lock:
        if _local is None or _local.spent or _local.wanted != (settings.gguf, settings.window):
            stop()
            _local = Preparation(settings)
        return _local


def _test_local(settings: Settings) -> tuple[bool, str]:
    from agent.models import weights

    if (local := _local) and local.wanted == (settings.gguf, settings.window):
        return local.status.state != "failed", local.status.sentence
    path = weights.present(settings.gguf)
    if path is None:
        size = "" if settings.gguf else " (2.5 GB)"
        return True, f"The local model{size} will be downloaded when it is first needed."
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            return False, f"{path} is not a GGUF file."
    return True, f"{path.stem} is on this machine ({path.stat().st_size / 1e9:.1f} GB)."


@lru_cache(maxsize=1)
def _named(name: str, url: str, key: str | None, window: int | None) -> Model:
    """Kept, with its open connection and what it has learned of the server."""
    from agent.models.client import Model

    _need_key(url, key)
    return Model(name, base_url=url, api_key=key, window=window)


def _need_key(url: str, key: str | None) -> None:
    if url == OPENAI_URL and not key:
        raise ModelError("OpenAI needs an API key: set OPENAI_API_KEY, or enter one on the model page.")
