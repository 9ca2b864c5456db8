"""The immutable model that all of the rules' values build on, and words shared by every game."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, Self, SupportsFloat, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from rules.errors import Refusal

Difficulty = Literal["trivial", "easy", "standard", "hard", "desperate"]
Risk = Literal["none", "minor", "serious", "severe"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
RISKS: tuple[Risk, ...] = get_args(Risk)

MAX_TEXT = 2000
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT)]


class Frozen(BaseModel):
    # Deferred building keeps short commands from paying for every game's validators.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, unvalidated. Untouched parts are shared, which saves rely on."""
        copy = object.__new__(type(self))
        # model_copy does the same at three times the cost, and playtests do little else.
        object.__setattr__(copy, "__dict__", self.__dict__ | changes)
        object.__setattr__(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__ | changes.keys())
        object.__setattr__(copy, "__pydantic_extra__", None)
        object.__setattr__(copy, "__pydantic_private__", None)
        return copy


def put[K, V](mapping: Mapping[K, V], key: K, value: V) -> dict[K, V]:
    return {**mapping, key: value}


def without[K, V](mapping: Mapping[K, V], key: K) -> dict[K, V]:
    return {k: v for k, v in mapping.items() if k != key}


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", text).casefold()).strip("-")


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def percent(chance: SupportsFloat) -> str:
    """Whole per cent, but never 0% or 100% for what is not certain."""
    odds = float(chance)
    return "<1%" if 0 < odds < 0.01 else ">99%" if 0.99 < odds < 1 else f"{odds:.0%}"


def matches(wanted: str, names: Mapping[str, str]) -> list[str]:
    """Keys whose key or name is `wanted`; failing that, those whose name holds it as whole words."""
    key = slug(wanted)
    exact = [k for k, name in names.items() if key in (slug(k), slug(name))]
    return exact or [k for k, name in names.items() if key and f"-{key}-" in f"-{slug(name)}-"]


def find(wanted: str, names: Mapping[str, str], *, what: str, rule: str) -> str:
    """The one key that `wanted` names, however it was capitalised, or a refusal that lists the options."""
    if wanted in names:
        return wanted
    found = matches(wanted, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(rule, f"“{wanted}” could be {listed((names[k] for k in found), 'or')}.")
    options = f"; try {listed(list(names.values())[:8], 'or')}" if names else ""
    raise Refusal(rule, f"There is no {what} called “{wanted}” here{options}.")


def explain(error: ValidationError) -> str:
    """The first fault in a validation error, as a clause that names its place."""
    fault = error.errors()[0]
    place = ".".join(str(part) for part in fault["loc"])
    if fault["type"] == "missing":
        return f"{place} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{place} is not a known field"
    message = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
    return f"{place}{' ' if message.startswith('should') else ': '}{message}" if place else message
