"""Requests to one OpenAI-compatible server: bounded waits, a few retries, and failures as one sentence."""

import ipaddress
import json
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from agent.models import failures, stopping
from agent.models.dialect import Dialect
from agent.models.types import ModelError, Usage

Json = dict[str, Any]

CONNECT_SECONDS = 5.0
RETRY_PAUSES = (0.5, 2.0)
# What a stranger to this protocol, such as a web page, makes the client or our reading of it raise.
_GARBLED = (ValueError, LookupError, TypeError, AttributeError)


class Unsupported(ModelError):
    """The server has just turned down tools or schemas, so the question must be put another way."""


class Connection:
    """`patience` is how many seconds the server may stay silent, and `pace` how many it gets per token."""

    def __init__(
        self, name: str, base_url: str, key: str | None, *, embedded: bool, patience: float | None
    ) -> None:
        address = urlsplit(base_url)
        nearby = _is_loopback(address.hostname or "")
        self.host = address.netloc
        self.is_openai = address.hostname == "api.openai.com"
        self.dialect = Dialect(openai=self.is_openai)
        self._name, self._key = name, key
        self._server = "The local model" if embedded else f"The server at {self.host}"
        # A laptop's processor may read a cold prompt for minutes.
        self._patience = patience or (300.0 if embedded else 120.0 if nearby else 45.0)
        self._pace = self._patience / 600
        self._client = openai.OpenAI(
            base_url=base_url,
            # Without a key of ours the client would send the environment's.
            api_key=key or "no-key",
            max_retries=0,
            # Each request gets a connection of its own, so that Stop knows which one to hang up.
            http_client=httpx2.Client(
                trust_env=not nearby,
                limits=httpx2.Limits(max_keepalive_connections=0),
                event_hooks={"request": [_make_stoppable]},
            ),
        )

    def complete(self, request: Json, usage: Usage) -> Json:
        """The reply's first choice."""
        with self._explained():
            reply = json.loads(self._send(request, usage).read())
            _count(usage, reply)
            choice: Json = reply["choices"][0]
            self._check_willing(choice, choice["message"])
            return choice

    def stream(self, request: Json, usage: Usage) -> Generator[str]:
        """The text of each chunk, which may be empty. Closing this hangs up, and the server stops."""
        with self._explained():
            request = {**request, "stream": True, "stream_options": {"include_usage": True}}
            response = self._send(request, usage)
            # Keep-alive lines would otherwise let a stalled server hold us for ever.
            deadline = time.monotonic() + self._allowance(request)
            watchdog = threading.Timer(self._allowance(request), response.close)
            watchdog.daemon = True
            watchdog.start()
            tally: Json = {}
            pieces, finished = 0, False
            try:
                if "event-stream" not in response.headers.get("content-type", "event-stream"):
                    raise ValueError("not a stream")
                chunks: Iterator[Any] = iter(
                    openai.Stream(cast_to=object, response=response, client=self._client)
                )
                for chunk in chunks:
                    tally.update({name: chunk[name] for name in ("usage", "timings") if chunk.get(name)})
                    for choice in chunk.get("choices") or ():
                        delta = choice.get("delta") or {}
                        self._check_willing(choice, delta)
                        finished = finished or bool(choice.get("finish_reason"))
                        pieces += bool(delta.get("content"))
                        yield delta.get("content") or ""
                if not finished:
                    raise httpx2.ReadError("no last chunk")
            except openai.APIConnectionError, httpx2.TransportError, httpx2.StreamError:
                if time.monotonic() >= deadline:
                    raise httpx2.ReadTimeout("stalled") from None
                raise
            finally:
                watchdog.cancel()
                response.close()
                # The server's count comes last, so a stream cut short has to be estimated.
                guess = {"prompt_tokens": len(str(request["messages"])) // 4, "completion_tokens": pieces}
                _count(usage, tally or {"usage": guess})

    def listed_window(self) -> int | None:
        """The context length in the server's list of models, as vLLM, OpenRouter and llama.cpp give it."""
        try:
            listing: Any = self._client.get("/models", cast_to=object, options={"timeout": CONNECT_SECONDS})
            models = listing["data"]
            entry = models[0] if len(models) == 1 else {each["id"]: each for each in models}[self._name]
            return int(entry.get("max_model_len") or entry.get("context_length") or entry["meta"]["n_ctx"])
        except (openai.APIError, *_GARBLED):
            stopping.current().check()
            return None

    def _send(self, request: Json, usage: Usage) -> httpx2.Response:
        usage.calls += 1
        pauses = list(RETRY_PAUSES)
        silence = self._patience if request.get("stream") else self._allowance(request)
        while True:
            stopping.current().check()
            body = self.dialect.phrase(request)
            try:
                return self._client.post(
                    "/chat/completions",
                    cast_to=httpx2.Response,
                    body=body,
                    options={"timeout": httpx2.Timeout(silence, connect=CONNECT_SECONDS)},
                    stream=bool(request.get("stream")),
                )
            except openai.APIStatusError as error:
                disliked = error.status_code in (400, 404, 422) and not failures.overflowed(error)
                if disliked and self.dialect.learn(body, str(error.body)):
                    if lost := {"tools", "response_format"} & self.dialect.dropped & set(body):
                        usage.calls, usage.retries = usage.calls - 1, usage.retries + 1
                        raise Unsupported(f"{self._server} does not take {lost.pop()}.") from None
                elif pauses and failures.passing(error):
                    stopping.current().wait(pauses.pop(0))
                else:
                    raise
                usage.retries += 1

    def _allowance(self, request: Json) -> float:
        return self._patience + self._pace * int(request["max_tokens"])

    def _check_willing(self, choice: Json, message: Json) -> None:
        if message.get("refusal") or choice.get("finish_reason") == "content_filter":
            raise ModelError(f"{self._name} declined to answer that; try putting it another way.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (openai.APIError, httpx2.HTTPError, httpx2.StreamError, *_GARBLED) as error:
            stopping.current().check()
            # Not chained: the server's own words may hold the key, and tracebacks get logged.
            raise failures.explain(error, server=self._server, name=self._name, key=self._key) from None


def _make_stoppable(request: httpx2.Request) -> None:
    stop = stopping.current()

    def trace(event: str, details: Json) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            stop.watch(details["return_value"].get_extra_info("socket"))

    request.extensions["trace"] = trace


def _count(usage: Usage, reply: Json) -> None:
    if counts := reply.get("usage"):
        usage.prompt_tokens += counts.get("prompt_tokens") or 0
        usage.cached_tokens += (counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        usage.completion_tokens += counts.get("completion_tokens") or 0
    elif timings := reply.get("timings"):
        usage.prompt_tokens += timings.get("cache_n", 0) + timings.get("prompt_n", 0)
        usage.cached_tokens += timings.get("cache_n", 0)
        usage.completion_tokens += timings.get("predicted_n", 0)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
