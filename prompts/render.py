"""Fills the templates of this package, and holds prompts to a token budget."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

FOLDER = Path(__file__).parent
_PIECES = re.compile(r"[A-Za-z]{1,7}|\S|\n")


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(FOLDER)
    return jinja2.Environment(
        loader=loader,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def render(template: str, /, **values: Any) -> str:
    """`template` is a path within this package. Values are only ever text, never templates."""
    return _templates().get_template(template).render(values).strip()


@cache
def data(name: str) -> Any:
    """A YAML file of this package."""
    return yaml.load((FOLDER / name).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def game_notes(game: str) -> dict[str, Any]:
    """A game's `voice`, `referee` brief, `names` and `moves`."""
    notes: dict[str, Any] = data(f"games/{game}.yaml")
    return notes


def tokens(text: str) -> int:
    """An estimate that errs high, as each server has a tokenizer of its own."""
    return len(_PIECES.findall(text)) + (len(text.encode()) - len(text)) // 2


def clip(text: str, budget: int) -> str:
    """As many whole sentences as fit; failing that, as many words."""
    if tokens(text) <= budget:
        return text
    sentences = fit(re.split(r"(?<=[.!?])\s+", text), budget)
    return " ".join(sentences) or " ".join(fit(text.split(), budget - 1)) + "…"


def fit(parts: Iterable[str], budget: int) -> list[str]:
    """The leading parts that fit together."""
    kept = []
    for part in parts:
        budget -= tokens(part)
        if budget < 0:
            break
        kept.append(part)
    return kept
