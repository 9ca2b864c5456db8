"""A campaign as Markdown, in the player's view."""

import re
from collections.abc import Sequence

from knowledge.saves.turn import Turn
from rules.events import Event
from rules.state import State
from rules.story.view import player_view


def as_text(text: str) -> str:
    """Escapes what a Markdown reader would take for HTML, a link, an image, maths or emphasis."""
    escaped = re.sub(r"([\\`*_\[\]<>$|~&#])", r"\\\1", text)
    return re.sub(r"^(\s*\d*)([-+=]|(?<=\d)[.)])", r"\1\\\2", escaped, flags=re.MULTILINE)


def _event(event: Event) -> str:
    text, title = as_text(event.text), as_text(event.title)
    if event.kind in ("scene", "ending"):
        return f"## {title}\n\n{text}"
    if event.kind == "speech":
        return f"**{title}:** “{text}”"
    if event.kind == "clue":
        return f"> **{title}.** {text}"
    return text if event.kind == "story" else f"*{text}*"


def journal(name: str, state: State, turns: Sequence[Turn]) -> str:
    parts = [f"# {as_text(name)}"]
    for turn in turns:
        if turn.line and not turn.line.startswith("/"):
            parts.append(f"**▸ {as_text(' '.join(turn.line.split()))}**")
        parts += [_event(event) for event in turn.results if event.kind != "call"]
        parts += [as_text(turn.narration), *map(_event, turn.after)]
    if facts := player_view(state).facts.values():
        parts += ["## Remembered", "\n".join(f"- {as_text(fact.text)}" for fact in facts)]
    return "\n\n".join(part for part in parts if part) + "\n"
