"""Pieces of Markdown in which a mission's words stay text."""

from collections.abc import Iterable, Iterator, Sequence

from agent.play.journal import as_text
from knowledge import reference


def line(text: str) -> str:
    """Text on one line, so that it cannot leave its heading, cell or list item."""
    return as_text(" ".join(text.split()))


def paragraphs(text: str, lead: str = "") -> str:
    return f"\n{lead}\n".join(f"{lead}{line(part)}" for part in text.split("\n") if part.strip())


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))


def cited(ids: Iterable[str]) -> Iterator[str]:
    yield "## Rules"
    for passage in filter(None, map(reference.cite, dict.fromkeys(ids))):
        origin = f", {reference.ORIGINS[passage.origin]}" if passage.origin else ""
        yield f"**{line(passage.heading)}.** {line(passage.text)} *({line(passage.book + origin)})*"
