"""Slash lines to commands and back.

`/verb a b name=value flag`: values fill the fields in order, and `as=NAME` names the actor. A yes-or-no field
is set by its bare name. A value with spaces takes double quotes, a list takes commas, and a free-text field,
or the last field to be filled, takes the rest of the line as typed.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import ValidationError

from rules.base import MAX_TEXT, explain, slug
from rules.command import Command
from rules.errors import Refusal

_TOKEN = re.compile(r'(?:([A-Za-z_]+)=)?("(?:[^"\\]|\\.)*"(?!\S)|“[^”]*”|\S+)')


@dataclass(frozen=True)
class _Slot:
    kind: Literal["flag", "number", "word", "text"]
    many: bool
    options: dict[str, str]

    def read(self, value: str) -> Any:
        if self.many:
            parts = re.split(r"[,\s]+" if self.kind == "number" else r"\s*,\s*", value)
            return [self._one(part) for part in parts if part]
        return self._one(value)

    def _one(self, value: str) -> str:
        return value.replace("−", "-") if self.kind == "number" else self.options.get(slug(value), value)


@cache
def _slots(command: type[Command]) -> dict[str, _Slot]:
    slots = {}
    for name, field in command.model_fields.items():
        inner: Any = field.annotation
        limits, many = list(field.metadata), False
        while (origin := get_origin(inner)) in (Union, UnionType, tuple, list, Annotated):
            many |= origin in (tuple, list)
            limits += get_args(inner)[1:]
            inner = next(arg for arg in get_args(inner) if arg is not NoneType)
        options = {slug(str(o)): o for o in get_args(inner)} if origin is Literal else {}
        free = any(getattr(limit, "max_length", 0) == MAX_TEXT for limit in limits)
        kind: Any = "flag" if inner is bool else "number" if inner is int else "text" if free else "word"
        slots[name] = _Slot(kind, many, options)
    return slots


def _positions(command: type[Command]) -> list[str]:
    return [name for name, slot in _slots(command).items() if slot.kind != "flag" and name != "actor"]


def _unquote(value: str) -> str:
    if len(value) > 1 and value[0] + value[-1] in ('""', "“”"):
        try:
            return str(json.loads(value))
        except ValueError:
            return value[1:-1]
    return value


def parse(line: str, commands: Mapping[str, type[Command]]) -> Command:
    verb, _, rest = " ".join(line.split()).removeprefix("/").partition(" ")
    command = commands.get(verb.casefold())
    if command is None:
        near = get_close_matches(verb[:40].casefold(), commands, n=1, cutoff=0.72)
        hint = f"did you mean /{near[0]}?" if near else "/help lists them."
        raise Refusal("table.commands", f"There is no /{verb[:40]} command in this game; {hint}")
    slots = _slots(command)
    values: dict[str, Any] = {}
    loose: list[re.Match[str]] = []
    for token in _TOKEN.finditer(rest):
        key = "actor" if (token[1] or "").casefold() == "as" else (token[1] or "").casefold()
        if key in slots:
            values[key] = slots[key].read(_unquote(token[2]))
        elif key != "actor":
            loose.append(token)
    free = [name for name in _positions(command) if name not in values]
    words = [token[0] for token in loose]
    while words:
        flag = words[0].casefold().replace("-", "_")
        # Free text may well start with a flag's word, so there a flag counts only if nothing but flags follow.
        prose = free and slots[free[0]].kind == "text" and not all(w.casefold() in slots for w in words)
        if flag in slots and slots[flag].kind == "flag" and not prose:
            values[flag] = True
            words.pop(0)
            continue
        if not free:
            raise Refusal(command.rule, f"“{words[0][:40]}” does not fit; type {usage(command)}.")
        name = free.pop(0)
        slot = slots[name]
        if _skips(command, name, words[0]) and free:
            continue
        take = _span(slots, slot, words, last=not free)
        values[name] = slot.read(_unquote(" ".join(words[:take])))
        del words[:take]
    try:
        return command.model_validate(values)
    except ValidationError as error:
        raise Refusal(command.rule, f"In /{command.verb}, {explain(error)}; type {usage(command)}.") from None


def _skips(command: type[Command], name: str, word: str) -> bool:
    """Whether an optional number or choice was left out, so that `word` belongs to a later field."""
    slot = _slots(command)[name]
    if command.model_fields[name].is_required() or slot.many:
        return False
    if slot.options:
        return not any(f"{option}-".startswith(f"{slug(word)}-") for option in slot.options)
    return slot.kind == "number" and not re.fullmatch(r"[+−-]?[\d.]+", word)


def _span(slots: Mapping[str, _Slot], slot: _Slot, words: list[str], *, last: bool) -> int:
    """How many of the words the field takes."""
    if words[0][0] in '"“' and not (last and slot.kind == "text"):
        return 1
    if slot.kind == "text":
        return len(words)
    if slot.options and not slot.many:
        spans = (n for n in (4, 3, 2) if n <= len(words) and words[n - 1].isalnum())
        return next((n for n in spans if slug(" ".join(words[:n])) in slot.options), 1)
    if last and (slot.many or slot.kind == "word"):
        flags = (i for i, w in enumerate(words) if i and w in slots and slots[w].kind == "flag")
        return next(flags, len(words))
    return 1


def to_line(command: Command) -> str:
    """The shortest line that parses back to the same command."""
    kind = type(command)
    slots, parts, in_order = _slots(kind), [f"/{kind.verb}"], True
    given = {n: v for n, v in command.__dict__.items() if v != kind.model_fields[n].default}
    for name in _positions(kind):
        if name not in given:
            in_order = False
            continue
        shown = quoted(given[name])
        in_order = in_order and shown.casefold().replace("-", "_") not in slots
        parts.append(shown if in_order else f"{name}={shown}")
        in_order = in_order and slots[name].kind != "text"
    prose = any(slot.kind == "text" for slot in slots.values())
    for name, value in given.items():
        if slots[name].kind == "flag":
            parts.append(name if value and not prose else f"{name}={'yes' if value else 'no'}")
    if "actor" in given:
        parts.append(f"as={quoted(given['actor'])}")
    return " ".join(parts)


def quoted(value: Any) -> str:
    text = ",".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    return text if re.fullmatch(r"[\w,.+:'-]+", text) else json.dumps(text, ensure_ascii=False)


def usage(command: type[Command]) -> str:
    parts = [f"/{command.verb}"]
    slots = _slots(command)
    for name in _positions(command):
        options = slots[name].options.values()
        word = "|".join(map(str, options)) if 0 < len(options) <= 5 else name.upper()
        parts.append(word if command.model_fields[name].is_required() else f"[{word}]")
    return " ".join(parts + [f"[{name}]" for name, slot in slots.items() if slot.kind == "flag"])
