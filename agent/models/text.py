"""Tidies a reply as it arrives."""

from collections.abc import Iterable, Iterator, Sequence

_OPEN, _CLOSE = "<think>", "</think>"


def without_thinking(pieces: Iterable[str]) -> Iterator[str]:
    """Drops the thinking that some servers leave at the start of a reply."""
    rest, start = iter(pieces), ""
    for piece in rest:
        start = (start + piece).lstrip()
        if start.startswith(_OPEN) and _CLOSE in start:
            start = start.partition(_CLOSE)[2].lstrip()
        if not start.startswith(_OPEN) and not _OPEN.startswith(start):
            yield start
            break
    yield from filter(None, rest)


def until(pieces: Iterable[str], stop: Sequence[str]) -> Iterator[str]:
    """Ends before the first stop text, which not every server looks for."""
    held = ""
    for piece in pieces:
        held += piece
        if found := [held.index(each) for each in stop if each in held]:
            held = held[: min(found)]
            break
        safe = next(n for n in range(len(held) + 1) if n == len(held) or _could_stop(held[n:], stop))
        if safe:
            yield held[:safe]
        held = held[safe:]
    if held:
        yield held


def _could_stop(text: str, stop: Sequence[str]) -> bool:
    return any(each.startswith(text) for each in stop)
