"""One language model, wherever it runs, and the five things we ask of it."""

import json
import re
from collections.abc import Generator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import cached_property
from typing import Any

from agent.models import picking, schemas, text
from agent.models.connection import Connection, Json, Unsupported
from agent.models.settings import OPENAI_URL
from agent.models.types import ROLES, BadReply, Message, Role, Shape, Tool, ToolCall, Usage
from agent.models.warming import Warmer

OPENAI_WINDOW = 128_000
# Ollama's default, beyond which it drops messages without saying so.
CAUTIOUS_WINDOW = 4096


class Model:
    """`small` marks the embedded llama.cpp server, with its cache slots, grammars and prefills; `warming`
    lets `warm` use it in the background. `patience` is how many seconds the server may stay silent."""

    def __init__(
        self,
        name: str,
        *,
        base_url: str = OPENAI_URL,
        api_key: str | None = None,
        native_tools: bool = True,
        small: bool = False,
        window: int | None = None,
        warming: bool = False,
        patience: float | None = None,
    ) -> None:
        self._connection = Connection(name, base_url, api_key, embedded=small, patience=patience)
        self.name, self.base_url, self.api_key = name, base_url, api_key
        self.label = f"{name} (local)" if small else f"{name} at {self._connection.host}"
        self.native_tools = native_tools
        self.small = small
        self.roles_used: set[Role] = set()
        self._window = window
        self._warmer = Warmer(self._connection) if warming else None
        self._last_offer: dict[Role, Json] = {}

    @cached_property
    def window(self) -> int:
        """How many tokens one role's prompt and reply may come to."""
        if self._window:
            return self._window
        if self._connection.is_openai:
            return OPENAI_WINDOW
        return self._connection.listed_window() or CAUTIOUS_WINDOW

    def call_tools(
        self, role: Role, messages: Sequence[Message], tools: Sequence[Tool], *, max_tokens: int, usage: Usage
    ) -> list[ToolCall]:
        """The model's calls, in order and unchecked; none if it only talked.

        Without `native_tools` the prompt must describe the tools, and the reply is one call, written
        `{"tool_name":{arguments}}`. Tool calls and results among `messages` are rewritten to match.
        """
        if self.native_tools:
            try:
                choice = self._complete(role, messages, usage, max_tokens=max_tokens, **_offering(tools))
            except Unsupported:
                self.native_tools = False
                listing = "\n".join(f"{tool.name}: {tool.description}" for tool in tools)
                messages = _adding(messages, f"Call one of these tools.\n{listing}")
            else:
                calls = choice["message"].get("tool_calls") or ()
                return [_native_call(n, call) for n, call in enumerate(calls)]
        written = self._constrained(role, messages, schemas.one_call(tools), max_tokens, 0, usage)
        with suppress(BadReply):
            parts = enumerate(_object_in(written).items())
            return [ToolCall(f"call_{n}", name, schemas.compact(value)) for n, (name, value) in parts]
        cut = re.match(r'\s*\{\s*"([^"]+)"\s*:(.*)', written, re.DOTALL)
        return [ToolCall("call_0", cut[1], cut[2])] if cut else []

    def json(
        self,
        role: Role,
        messages: Sequence[Message],
        schema: dict[str, Any],
        *,
        max_tokens: int,
        temperature: float = 0,
        usage: Usage,
    ) -> dict[str, Any]:
        """An object that the caller should still validate. `BadReply` if it is cut short or not JSON."""
        return _object_in(self._constrained(role, messages, schema, max_tokens, temperature, usage))

    def pick(
        self,
        role: Role,
        messages: Sequence[Message],
        options: Sequence[str],
        *,
        prefill: str = "",
        usage: Usage,
    ) -> dict[str, float]:
        """Each option's probability, in one call. Options that begin differently are the quickest to tell
        apart. Only the local server gives shades; elsewhere the answer gets 1 and the rest 0."""
        if len(options) == 1:
            return {options[0]: 1.0}
        if self.small:
            messages = _starting(messages, picking.lead_in(prefill, options))
            choice = self._complete(role, messages, usage, **picking.request(options))
            if steps := (choice.get("logprobs") or {}).get("content"):
                return picking.weigh(options, steps)
            answer = choice["message"].get("content")
        else:
            schema = schemas.record("answer", {"type": "string", "enum": list(options)})
            limit = 24 + max(map(len, options))
            answer = self.json(role, messages, schema, max_tokens=limit, usage=usage).get("answer")
        weights = {option: float(option.casefold() == str(answer).strip().casefold()) for option in options}
        if not any(weights.values()):
            raise BadReply("The model's answer was not one of the options.")
        return weights

    def stream(
        self,
        role: Role,
        messages: Sequence[Message],
        *,
        max_tokens: int,
        temperature: float,
        stop: Sequence[str] = (),
        prefill: str = "",
        shape: Shape | None = None,
        usage: Usage,
    ) -> Generator[str]:
        """The whole reply in pieces; on the local server, `prefill` and then text of `shape`. Close it to stop."""
        options: Json = {"max_tokens": max_tokens, "temperature": temperature}
        if stop:
            options["stop"] = list(stop)[:4]
        if self.small:
            messages = _starting(messages, prefill)
            # Every chunk then carries the counts, so stopping early loses none.
            options["timings_per_token"] = True
            # Small models fall into loops, and copy whole phrases from their prompt.
            options |= {"dry_multiplier": 0.8, "dry_allowed_length": 3, "dry_penalty_last_n": 256}
            if shape:
                options |= {"grammar": shape.grammar, "logit_bias": [[f" {w}", False] for w in shape.banned]}
        request = self._request(role, messages, **options)
        with self._turn(role), closing(self._connection.stream(request, usage)) as pieces:
            if self.small and prefill:
                # The prefill waits for the first piece, so that a failure leaves no half sentence.
                for n, piece in enumerate(text.until(pieces, stop)):
                    yield piece if n else prefill + piece
            else:
                yield from text.until(text.without_thinking(pieces), stop)

    def warm(
        self,
        role: Role,
        messages: Sequence[Message],
        *,
        tools: Sequence[Tool] = (),
        usage: Usage | None = None,
    ) -> None:
        """Has the local server read the start of `role`'s next prompt in the background. It adds nothing
        to `usage`. Native tools are part of a prompt: by default, those of its last request."""
        if self._warmer and messages:
            offered = _offering(tools) if tools and self.native_tools else self._last_offer.get(role, {})
            self._warmer.add(role, self._request(role, messages, **offered))

    def is_cold(self, role: Role) -> bool:
        """Whether a request now would first have to read the prompt that `warm` was given."""
        return bool(self._warmer and self._warmer.behind(role))

    def wait_until_warm(self, seconds: float) -> bool:
        """Stands in for a player's reading time, for those who measure."""
        return not self._warmer or self._warmer.wait(seconds)

    def stop_warming(self) -> None:
        if self._warmer:
            self._warmer.clear()

    def _constrained(
        self,
        role: Role,
        messages: Sequence[Message],
        schema: dict[str, Any],
        max_tokens: int,
        temperature: float,
        usage: Usage,
    ) -> str:
        options: Json = {"max_tokens": max_tokens, "temperature": temperature}
        if self.small:
            options["grammar"] = schemas.grammar(schema)
        elif "response_format" in self._connection.dialect.dropped:
            messages = _adding(messages, f"Reply only with JSON of this schema: {schemas.compact(schema)}")
        else:
            options["response_format"] = schemas.response_format(schema)
        try:
            choice = self._complete(role, messages, usage, **options)
        except Unsupported:
            return self._constrained(role, messages, schema, max_tokens, temperature, usage)
        return "".join(text.without_thinking([str(choice["message"].get("content") or "")]))

    def _complete(self, role: Role, messages: Sequence[Message], usage: Usage, **options: Any) -> Json:
        with self._turn(role):
            return self._connection.complete(self._request(role, messages, **options), usage)

    def _request(self, role: Role, messages: Sequence[Message], **options: Any) -> Json:
        self.roles_used.add(role)
        self._last_offer[role] = {"tools": options["tools"]} if "tools" in options else {}
        turns = list(messages) if self.native_tools else schemas.without_tools(messages)
        if self.small:
            turns, options = list(map(_inert, turns)), {"id_slot": ROLES.index(role), **options}
        return {"model": self.name, "messages": turns, **options}

    def _turn(self, role: Role) -> AbstractContextManager[None]:
        return self._warmer.giving_way(role) if self._warmer else nullcontext()


def _offering(tools: Sequence[Tool]) -> Json:
    functions = ({"name": t.name, "description": t.description, "parameters": t.schema} for t in tools)
    offered = [{"type": "function", "function": function} for function in functions]
    return {"tools": offered, "tool_choice": "required", "temperature": 0}


def _native_call(position: int, call: Json) -> ToolCall:
    function = call.get("function") or {}
    arguments = function.get("arguments") or "{}"
    written = arguments if isinstance(arguments, str) else schemas.compact(arguments)
    return ToolCall(call.get("id") or f"call_{position}", function.get("name") or "", written)


def _inert(message: Message) -> Message:
    """llama.cpp would read `<|im_end|>` in a player's or a book's text as the end of the turn."""
    content = message.get("content")
    return {**message, "content": content.replace("<|", "< |")} if isinstance(content, str) else message


def _starting(messages: Sequence[Message], prefill: str) -> Sequence[Message]:
    return [*messages, {"role": "assistant", "content": prefill}] if prefill else messages


def _adding(messages: Sequence[Message], instruction: str) -> list[Message]:
    """Joined to the last turn, as some templates refuse two turns running from the user."""
    *earlier, last = schemas.without_tools(messages)
    return [*earlier, {**last, "content": f"{last['content']}\n\n{instruction}"}]


def _object_in(written: str) -> Json:
    """Servers that do not enforce a schema may wrap the object in prose or a code fence."""
    try:
        found: Json = json.JSONDecoder(strict=False).raw_decode(written, written.index("{"))[0]
    except ValueError:
        raise BadReply("The model's reply was cut short or was not the JSON asked for.") from None
    return found
