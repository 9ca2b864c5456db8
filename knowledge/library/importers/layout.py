"""The geometry of PDF pages: which text is a running header, and in what order the rest is read."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

MARGIN = 0.12


@dataclass(frozen=True)
class Span:
    """Words on one line with no wide gap between them: a line of a column, or of a table cell."""

    text: str
    left: float
    right: float
    y: float
    """The baseline, from the foot of the page."""
    size: float
    starts_bold: bool
    bold: bool

    def level_with(self, other: Span) -> bool:
        return abs(self.y - other.y) < 0.5 * max(self.size, other.size)


@dataclass
class Page:
    number: int
    width: float
    height: float
    spans: list[Span]


def body_size(pages: list[Page]) -> float:
    sizes: Counter[float] = Counter()
    for page in pages:
        for span in page.spans:
            sizes[span.size] += len(span.text)
    return sizes.most_common(1)[0][0] if sizes else 10.0


def drop_running_text(pages: list[Page], body: float) -> None:
    """Remove headers, footers and page numbers: margin lines whose place and wording recur."""
    places: defaultdict[tuple[int, float], list[tuple[Page, list[Span]]]] = defaultdict(list)
    for page in pages:
        for line in _margin_lines(page):
            places[round(line[0].y / 3), line[0].size].append((page, line))
    for (_, size), lines in places.items():
        # Large type must recur exactly, or "Chapter 1" and "Chapter 2" would go.
        digits = r"\d+|^[ivxlc]+$" if size <= 1.15 * body else r"^\d+$"
        wordings = [{re.sub(digits, "#", span.text) for span in line} for _, line in lines]
        seen = Counter(wording for line in wordings for wording in line)
        recurring = sum(any(seen[wording] > 1 for wording in line) for line in wordings)
        if 2 * recurring >= len(lines) >= max(2, len(pages) / 4):
            for page, line in lines:
                page.spans = [span for span in page.spans if span not in line]


def _margin_lines(page: Page) -> list[list[Span]]:
    """The one or two lines at the head and at the foot that stand clear of the text."""
    lines: list[list[Span]] = []
    for span in sorted(page.spans, key=lambda span: span.y):
        if lines and span.level_with(lines[-1][0]):
            lines[-1].append(span)
        else:
            lines.append([span])
    found = []
    for inward, edge in ((lines, 0.0), (lines[::-1], page.height)):
        for n, line in enumerate(inward[:2]):
            if abs(line[0].y - edge) > MARGIN * page.height:
                break
            if n + 1 == len(inward) or abs(inward[n + 1][0].y - line[0].y) > 1.7 * line[0].size:
                found += inward[: n + 1]
                break
    return found


def in_reading_order(page: Page) -> list[Span]:
    """Most files draw their text in the order it is read, so that order stands unless it cannot be right."""
    if starts := _interleaved_columns(page):
        return _by_column(page.spans, starts)
    runs: list[list[Span]] = []
    for span in page.spans:
        last = runs[-1][-1] if runs else None
        if last and (span.level_with(last) or _follows(last, span, page.width)):
            runs[-1].append(span)
        else:
            runs.append([span])
    # A chart or a character sheet has no reading order worth the search.
    if len(runs) > 200:
        return page.spans
    ordered: list[tuple[_Box, list[Span]]] = []
    for run in runs:
        box = _Box.around(run)
        place = next((n for n, (other, _) in enumerate(ordered) if box.precedes(other)), len(ordered))
        ordered.insert(place, (box, run))
    return [span for _, run in ordered for span in run]


def _follows(last: Span, span: Span, width: float) -> bool:
    """Down a column, or up and to the right a little, as from one tall cell of a table to the next."""
    if span.y > last.y:
        return span.left > last.left and span.y - last.y < 4 * span.size
    return span.left - last.left < width / 4


@dataclass(frozen=True)
class _Box:
    left: float
    right: float
    foot: float
    head: float

    @classmethod
    def around(cls, run: list[Span]) -> _Box:
        heights = [span.y for span in run]
        return cls(min(s.left for s in run), max(s.right for s in run), min(heights), max(heights))

    def precedes(self, other: _Box) -> bool:
        if self.right <= other.left:
            return self.foot <= other.head and other.foot <= self.head
        return self.left < other.right and self.foot > other.head


def _interleaved_columns(page: Page) -> list[float]:
    """Where each later column starts, if the page is drawn line by line across its columns."""

    def prose(span: Span) -> bool:
        return span.text.count(" ") >= 3 and span.right - span.left > page.width / 7

    jumps: defaultdict[int, list[Span]] = defaultdict(list)
    for last, span in pairwise(page.spans):
        if span.left > last.right and abs(span.y - last.y) < 1.5 * span.size and prose(last) and prose(span):
            jumps[round(span.left / 4)].append(last)
    return sorted(
        4 * start - 4
        for start, lefts in jumps.items()
        # The rows of a table begin afresh; the lines of a column run on.
        if len(lefts) >= 2 and 3 * sum(span.text[0].islower() for span in lefts) >= len(lefts)
        if 4 * start - median(span.left for span in lefts) > page.width / 4
    )


def _by_column(spans: list[Span], starts: list[float]) -> list[Span]:
    """Column by column, between the lines that run across them."""
    band, keyed = 0, []
    for span in sorted(spans, key=lambda span: (-round(span.y), span.left)):
        across = any(span.left < start < span.right for start in starts)
        keyed.append(((band + across, sum(span.left >= start for start in starts)), span))
        band += 2 * across
    return [span for _, span in sorted(keyed, key=lambda pair: pair[0])]
