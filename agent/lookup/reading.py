"""What a language model is asked in lookup. Nothing it says is used until it has been checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from agent.lookup import support
from agent.models import schemas
from agent.models.types import Usage
from knowledge.library import quotes
from knowledge.reference import Passage
from prompts.render import render

if TYPE_CHECKING:
    from agent.models.client import Model

MAX_RULING = 240

_TEXT = {"type": "string"}
_READING = {
    "type": "object",
    "properties": {"covered": {"type": "boolean"}, "quote": _TEXT, "ruling": _TEXT},
    "required": ["covered", "quote", "ruling"],
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Reading:
    """`passage` holds a quote found word for word, and `ruling` is empty unless the quote bears it out."""

    covered: bool
    passage: Passage | None = None
    ruling: str = ""


def _ask(model: Model, task: str, data: object, schema: dict[str, Any], usage: Usage) -> dict[str, Any]:
    # A book's text travels as JSON strings in the user's turn, so it cannot pose as an instruction.
    messages = [
        {"role": "system", "content": render(f"lookup/{task}.jinja")},
        {"role": "user", "content": schemas.compact(data)},
    ]
    return model.json("desk", messages, schema, max_tokens=320, usage=usage)


def read(model: Model, question: str, passages: Sequence[Passage], usage: Usage) -> Reading:
    shown = [
        {"heading": each.heading, "house_rule": each.origin == "yours", "text": each.text}
        for each in passages
    ]
    reply = _ask(model, "read", {"passages": shown, "question": question}, _READING, usage)
    if reply.get("covered") is False:
        return Reading(covered=False)
    for passage in passages:
        if quote := quotes.locate(str(reply.get("quote", ""))[:1000], passage.text):
            ruling = " ".join(str(reply.get("ruling", "")).split())
            wordings = (ruling, support.without_verdict(ruling)) if len(ruling) <= MAX_RULING else ()
            checked = next((each for each in wordings if support.borne_out(each, quote, question)), "")
            return Reading(True, quotes.cited(passage, quote), checked)
    return Reading(covered=True)


def reword(model: Model, question: str, passages: Sequence[Passage], usage: Usage) -> str:
    """The question as a rule book would put it. It is only ever searched for, never shown."""
    data = {"nearby_headings": [each.heading for each in passages], "question": question}
    return str(_ask(model, "reword", data, schemas.record("search", _TEXT), usage).get("search", ""))[:300]
