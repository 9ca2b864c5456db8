"""The rules' commands as a model's tools, and its calls as commands."""

import json
from functools import cache
from typing import Any, Literal

from pydantic import ValidationError

from agent.models.types import Tool, ToolCall
from agent.referee.hearing import BadCall
from rules import engine
from rules.base import explain
from rules.command import Command

Mode = Literal["scene", "fight"]
# The rules check these again, so a model is not charged tokens for them.
_UNSAID = {"title", "default", "minLength", "maxLength", "additionalProperties"}


def _offered(game_id: str) -> dict[str, type[Command]]:
    return {verb: c for verb, c in engine.commands(game_id).items() if c.by == "gr" or c.proposable}


@cache
def _tools(game_id: str, mode: Mode) -> tuple[Tool, ...]:
    made = []
    for verb, command in _offered(game_id).items():
        if mode in command.modes:
            schema = _lean(command.model_json_schema())
            schema.pop("description", None)
            schema["properties"].get("actor", {}).pop("description", None)
            made.append(Tool(verb, command.summary(), schema))
    return tuple(made)


def tools(game_id: str, mode: Mode) -> list[Tool]:
    """The same list on every turn of a mode, so that prompt caches hit."""
    return list(_tools(game_id, mode))


def _lean(schema: dict[str, Any]) -> dict[str, Any]:
    lean = {key: value for key, value in schema.items() if key not in _UNSAID}
    options = [option for option in lean.get("anyOf", ()) if option.get("type") != "null"]
    if len(options) == 1:
        del lean["anyOf"]
        lean = _lean(options[0]) | lean
    if "properties" in lean:
        lean["properties"] = {name: _lean(field) for name, field in lean["properties"].items()}
    if "items" in lean:
        lean["items"] = _lean(lean["items"])
    return lean


def read_call(game_id: str, call: ToolCall) -> Command:
    """The command that a model asked for, or `BadCall`."""
    written = f"{call.name} {call.arguments}"[:300]
    command = _offered(game_id).get(call.name)
    if command is None:
        raise BadCall(written, f"There is no tool called “{call.name[:40]}”.")
    try:
        arguments = json.loads(call.arguments)
    except ValueError:
        arguments = None
    if not isinstance(arguments, dict):
        raise BadCall(written, "The arguments are not a whole JSON object.")
    try:
        # Models fill the fields they have no use for with null or nothing.
        return command.model_validate({k: v for k, v in arguments.items() if v not in (None, "")})
    except ValidationError as error:
        raise BadCall(written, f"In that call, {explain(error)}.") from None
