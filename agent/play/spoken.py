"""The player's own words in a slash line."""

from rules import engine
from rules.base import MAX_TEXT
from rules.errors import Refusal


def own_words(game_id: str, line: str) -> str:
    """The free text of a command, such as the oracle's question or how a reroll is made; often none."""
    try:
        command = engine.parse(game_id, line)
    except Refusal:
        return ""
    free = (
        name
        for name, field in type(command).model_fields.items()
        if any(getattr(limit, "max_length", 0) == MAX_TEXT for limit in field.metadata)
    )
    return " ".join(words for name in free if (words := getattr(command, name)))
