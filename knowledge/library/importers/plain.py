"""Plain text, in which paragraphs may be wrapped and headings are not marked."""

import re
from dataclasses import replace
from itertools import groupby

from knowledge.library.importers.blocks import BULLET, CELL, Block, could_be_heading, ends_sentence, tidy

# A shorter line was ended on purpose, not by wrapping; a longer one was never wrapped.
WRAPPED = range(45, 133)
LONGEST_STACK = 3


def read_plain(text: str) -> list[Block]:
    pages = text.rstrip().split("\f")
    blocks = [
        Block(paragraph, page=number if len(pages) > 1 else None)
        for number, page in enumerate(pages, 1)
        for paragraph in _paragraphs(page)
    ]
    return find_headings(blocks)


def _paragraphs(page: str) -> list[str]:
    paragraphs: list[list[str]] = []
    before = ""
    for raw in page.splitlines():
        raw = re.sub(r"^\s*([-*+•]|\d{1,2}[.)])\t", r"\1 ", raw)
        line = tidy(CELL.join(cell for cell in raw.split("\t") if cell.strip()))
        if not line.strip("-=_*~|+ "):
            line = ""
        elif _wraps(before, line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([re.sub(r"^#{1,6} ", "", line)])
        before = line
    return [" ".join(lines) for lines in paragraphs]


def _wraps(before: str, line: str) -> bool:
    if not before or CELL in before or CELL in line or BULLET.match(line):
        return False
    if line[0].islower() and not ends_sentence(before):
        return True
    return len(before) in WRAPPED and not ends_sentence(before) and not BULLET.match(before)


def find_headings(blocks: list[Block]) -> list[Block]:
    """In a text with no marked headings, take a short line that comes before prose for one."""
    if any(block.level for block in blocks):
        return blocks
    runs = [
        (short, list(run))
        for short, run in groupby(blocks, lambda b: could_be_heading(b.text) and not BULLET.match(b.text))
    ]
    found: list[Block] = []
    for n, (short, run) in enumerate(runs):
        listed = bool(found) and found[-1].text.endswith(":") and len(run) > 1
        if not short or n == len(runs) - 1:
            found += run
        elif listed or len(run) > LONGEST_STACK:
            # A list of short items, whose last line may still head the prose that follows.
            found += [*run[:-1], replace(run[-1], level=2 if len(runs[n + 1][1][0].text) > 80 else 0)]
        else:
            found += [replace(block, level=level) for level, block in enumerate(run, 2 if found else 1)]
    return found
