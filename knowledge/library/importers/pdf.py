"""PDF, read by PDFium: words and their places become headings, paragraphs and table rows."""

import ctypes
import math
import re
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import pypdfium2
from pypdfium2 import raw

from knowledge.library.importers import layout
from knowledge.library.importers.blocks import (
    BULLET,
    CELL,
    MINOR,
    Block,
    Unreadable,
    could_be_heading,
    ends_sentence,
    tidy,
)
from knowledge.library.importers.layout import Page, Span

MAX_PAGES = 5000
# PDFium's mark for a hyphen at the end of a line.
BROKEN = "\x02"

_WORD = re.compile(r"[^\s\x02]+\x02?")
_BOLD = re.compile(rb"bold|black|heavy|demi|-bd|bx\d", re.I)
_CONTENTS_LINE = re.compile(r"(\. ?){6}[ |]*\d+$")
_SECTION_NUMBER = re.compile(r"\d+(\.\d+)+ ")
# PDFium is not thread-safe, and the app runs each tab on a thread.
_one_at_a_time = threading.Lock()


def read_pdf(data: bytes, progress: Callable[[float], None]) -> tuple[list[Block], list[int]]:
    """The text, and the numbers of the pages that are only pictures."""
    with _one_at_a_time:
        pages, pictured = _pages(data, progress)
    body = layout.body_size(pages)
    layout.drop_running_text(pages, body)
    scanned = [p.number for p in pages if p.number in pictured and sum(len(s.text) for s in p.spans) < 20]
    lines = [line for page in pages for line in _lines(page) if not _CONTENTS_LINE.search(line.text)]
    return list(_blocks(lines, body)), scanned


def _pages(data: bytes, progress: Callable[[float], None]) -> tuple[list[Page], set[int]]:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("has a password; save a copy without one") from error
        raise
    with document:
        if len(document) > MAX_PAGES:
            raise Unreadable(f"has more than the limit of {MAX_PAGES:,} pages")
        pages, pictured = [], set()
        for number, page in enumerate(document, 1):
            spans = list(_spans(page.get_textpage()))
            pages.append(Page(number, page.get_width(), page.get_height(), spans))
            if len(spans) < 10 and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
                pictured.add(number)
            page.close()
            progress(number / len(document))
        return pages, pictured


def _spans(page: Any) -> Iterator[Span]:
    handle, box, matrix = page.raw, raw.FS_RECTF(), raw.FS_MATRIX()
    font, x, y = ctypes.create_string_buffer(128), ctypes.c_double(), ctypes.c_double()
    text = "".join(
        chr(min(raw.FPDFText_GetUnicode(handle, at), 0x10FFFF)) for at in range(page.count_chars())
    )

    def bold(at: int) -> bool:
        raw.FPDFText_GetFontInfo(handle, at, font, len(font), None)
        return bool(_BOLD.search(font.value))

    def size_at(at: int) -> float:
        raw.FPDFText_GetMatrix(handle, at, matrix)
        return float(round(2 * raw.FPDFText_GetFontSize(handle, at) * math.hypot(matrix.c, matrix.d)) / 2)

    def span() -> Span:
        first, last = words[0].start(), words[-1].start()
        wording = tidy(" ".join(word[0] for word in words)) + BROKEN * words[-1][0].endswith(BROKEN)
        # The smaller size, so that a drop capital does not make a heading.
        smaller = min(size, size_at(last)) if len(words) > 3 else size
        all_bold = all(bold(word.start()) for word in words)
        return Span(wording, left, right, baseline, smaller, bold(first), all_bold)

    words: list[re.Match[str]] = []
    left = right = baseline = size = 0.0
    for word in _WORD.finditer(text):
        if not tidy(word[0]):
            continue
        raw.FPDFText_GetCharOrigin(handle, word.start(), x, y)
        # A bullet or a section's number is set well apart from its text.
        label = len(words) == 1 and (
            BULLET.match(f"{words[0][0]} ") or _SECTION_NUMBER.match(f"{words[0][0]} ")
        )
        if words and (
            abs(y.value - baseline) > size / 2 or not -size < x.value - right < size * (3 if label else 0.9)
        ):
            yield span()
            words = []
        if not words:
            left, baseline, size = x.value, y.value, size_at(word.start())
        words.append(word)
        raw.FPDFText_GetLooseCharBox(handle, word.end() - 1, box)
        right = box.right
    if words:
        yield span()


@dataclass
class _Line:
    """A line of prose, or a whole table row with its wrapped cells."""

    page: int
    first: Span
    last: Span
    cells: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return CELL.join(self.cells)


def _lines(page: Page) -> list[_Line]:
    lines: list[_Line] = []
    for span in layout.in_reading_order(page):
        line = lines[-1] if lines else None
        drop = line.last.y - span.y if line else 0
        if line and span.left >= line.last.right and -5 * span.size < drop < span.size / 2:
            line.cells.append(span.text)
            line.last = span
        elif line and len(line.cells) > 1 and 0 < drop < 1.5 * span.size and span.left > line.first.right:
            line.cells[-1] = _join(line.cells[-1], span.text)
            line.last = span
        else:
            lines.append(_Line(page.number, span, span, [span.text]))
    for line in lines:
        # Justified prose can have gaps as wide as a table's.
        if len(line.cells) > 1 and line.cells[0][0].islower() and all(c[0].islower() for c in line.cells):
            line.cells = [" ".join(line.cells)]
    return lines


def _join(before: str, after: str) -> str:
    return before + after if before.endswith((BROKEN, "-", "—")) else f"{before} {after}"


def _blocks(lines: list[_Line], body: float) -> Iterator[Block]:
    steps = Counter(
        round((a.last.y - b.first.y) / b.first.size, 1) for a, b in pairwise(lines) if b.first.size
    )
    leading = next((step for step, _ in steps.most_common() if step >= 1), 1.2)
    groups: list[list[_Line]] = []
    for line in lines:
        if groups and _continues(groups[-1][-1], line, leading, body):
            groups[-1].append(line)
        else:
            groups.append([line])
    sizes = sorted(
        {group[0].first.size for group in groups if group[0].first.size > 1.12 * body}, reverse=True
    )
    words = Counter(word for line in lines for word in re.findall(r"[\w-]+", line.text.lower()))
    for group in groups:
        level = _level(group, sizes, body)
        for page in dict.fromkeys(line.page for line in group):
            text = ""
            for line in (line for line in group if line.page == page):
                text = _join(text, line.text) if text else line.text
            yield Block(_mend(text, words), level, page, joined=page != group[0].page)


def _continues(before: _Line, line: _Line, leading: float, body: float) -> bool:
    last, span = before.last, line.first
    if len(before.cells) > 1 or len(line.cells) > 1 or abs(last.size - span.size) > 0.5:
        return False
    drop = (last.y - span.y) / (span.size or body)
    if BULLET.match(line.text) and (not line.text[0].isdigit() or ends_sentence(before.text)):
        return False
    if line.page != before.page or drop < 0:
        runs_on = not ends_sentence(before.text) and before.text.count(" ") > 3 and not span.starts_bold
        return span.size <= 1.12 * body and (line.text[0].islower() or runs_on)
    if drop > leading + 0.3:
        return False
    if line.text[0].islower() or (span.size > 1.12 * body and not _SECTION_NUMBER.match(line.text)):
        return True
    if span.bold != last.bold and could_be_heading(before.text if last.bold else line.text):
        return False
    short = last.right + (line.text.find(" ") + 2) * span.size / 2 < span.right
    if ends_sentence(before.text):
        return not (short or span.starts_bold or span.left - last.left > span.size / 2)
    return not span.starts_bold and not (short and len(before.text) < 35)


def _level(group: list[_Line], sizes: list[float], body: float) -> int:
    span, text = group[0].first, " ".join(line.text for line in group)
    if len(text) > 100 or not re.search(r"[^\W\d]{2}", text) or len(group[0].cells) > 2:
        return 0
    number = _SECTION_NUMBER.match(text)
    if span.size in sizes:
        return sizes.index(span.size) + 1
    if span.size >= body and all(line.first.bold for line in group) and could_be_heading(text):
        return len(sizes) + (number[0].count(".") if number else MINOR)
    return 0


def _mend(text: str, words: Counter[str]) -> str:
    """Close up a word broken across lines, keeping its hyphen if the book spells it with one."""

    def whole(found: re.Match[str]) -> str:
        hyphenated, closed = f"{found[1]}-{found[2]}", found[1] + found[2]
        if words[hyphenated.lower()] or words[closed.lower()]:
            return hyphenated if words[hyphenated.lower()] > words[closed.lower()] else closed
        two_words = words[found[1].lower()] > 1 and words[found[2].lower()] > 1
        return hyphenated if two_words or not closed.isalpha() else closed

    return re.sub(rf"\b(\w+){BROKEN}(\w+)", whole, text).replace(BROKEN, "-")
