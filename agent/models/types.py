"""What callers of a language model need to name, without the cost of importing a client."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from rules.errors import GameRunnerError

Role = Literal["referee", "narrator", "desk"]
"""Who is asking; the desk does lookup, prep and the reading of lines. The local model keeps a prompt cache for each."""

ROLES: tuple[Role, ...] = get_args(Role)

Message = dict[str, Any]


class ModelError(GameRunnerError):
    """The model could not be set up or did not answer. The message never holds a key."""


class BadReply(ModelError):
    """The server works, but this reply was cut short or malformed, so asking again may help."""


@dataclass
class Usage:
    """A running count. `calls` leaves out `retries`; `prompt_tokens` includes `cached_tokens`."""

    calls: int = 0
    retries: int = 0
    prompt_tokens: int = 0
    cached_tokens: int = 0
    completion_tokens: int = 0


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]


@dataclass(frozen=True)
class Shape:
    """What the embedded model may write: a GBNF grammar, less some words."""

    grammar: str
    banned: Sequence[str] = ()


@dataclass(frozen=True)
class ToolCall:
    """`arguments` is the model's own text: it may not be JSON, and `name` may not be a tool."""

    id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class Status:
    """What is in use. `done` and `total` count the bytes of a download or conversion under way."""

    label: str
    state: Literal["none", "preparing", "ready", "failed"]
    sentence: str
    done: int = 0
    total: int = 0
