"""JSON schemas in the forms that servers enforce, and tool calls for models that have no tools."""

import json
from collections.abc import Sequence
from typing import Any

from agent.models.types import Message, Tool

Schema = dict[str, Any]


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def grammar(schema: Schema) -> str:
    """`schema` for LLGuidance, which xllamacpp is built with. No whitespace: every token takes time."""
    # Without leniency, one keyword that it does not know would leave the reply unconstrained.
    options = {"whitespace_flexible": False, "coerce_one_of": True, "lenient": True}
    return f"%llguidance {{}}\nstart: %json {compact({**_closed(schema), 'x-guidance': options})}"


def response_format(schema: Schema) -> dict[str, Any]:
    """Strict where the schema fits OpenAI's strict mode without a change of meaning."""
    closed = _closed(schema)
    strict = schema.get("type") == "object" and _fits_strict_mode(closed)
    wanted = {"name": "reply", "strict": strict, "schema": closed if strict else schema}
    return {"type": "json_schema", "json_schema": wanted}


def _closed(schema: Schema) -> Schema:
    """Unless told otherwise, a model may add fields of its own until its tokens run out."""

    def close(node: Schema) -> Schema:
        is_record = node.get("type") == "object" and "properties" in node
        return {"additionalProperties": False, **node} if is_record else node

    closed: Schema = json.loads(compact(schema), object_hook=close)
    return closed


def _fits_strict_mode(node: object) -> bool:
    if isinstance(node, list):
        return all(map(_fits_strict_mode, node))
    if not isinstance(node, dict):
        return True
    if node.get("type") == "object" and (
        node.get("additionalProperties") is not False
        or set(node.get("required", ())) != set(node.get("properties", ()))
    ):
        return False
    return not {"oneOf", "allOf"} & set(node) and all(map(_fits_strict_mode, node.values()))


def fields(named: dict[str, Schema]) -> Schema:
    """The schema of an object with exactly these fields."""
    return {"type": "object", "properties": named, "required": list(named), "additionalProperties": False}


def record(name: str, value: Schema) -> Schema:
    """The schema of an object with one field."""
    return fields({name: value})


def one_call(tools: Sequence[Tool]) -> Schema:
    """The schema of `{"tool_name":{arguments}}`, the shortest way to write a call as JSON."""
    choices: list[Schema] = []
    definitions: Schema = {}
    for tool in tools:
        # References are resolved from the root, where two tools' definitions may share a name.
        schema = json.loads(compact(tool.schema).replace('"#/$defs/', f'"#/$defs/{tool.name}-'))
        definitions |= {f"{tool.name}-{name}": part for name, part in schema.pop("$defs", {}).items()}
        choices.append(record(tool.name, schema))
    return {"anyOf": choices, **({"$defs": definitions} if definitions else {})}


def without_tools(messages: Sequence[Message]) -> list[Message]:
    """Earlier tool calls and their results as plain turns, written as `one_call` has the model write them."""
    plain = []
    for message in messages:
        if calls := message.get("tool_calls"):
            lines = [_written(call["function"]["name"], call["function"]["arguments"]) for call in calls]
            plain.append({"role": "assistant", "content": "\n".join(lines)})
        elif message["role"] == "tool":
            plain.append({"role": "user", "content": message["content"]})
        else:
            plain.append(message)
    return plain


def _written(name: str, arguments: str) -> str:
    try:
        return compact({name: json.loads(arguments)})
    except ValueError:
        return f"{{{compact(name)}:{arguments}}}"
