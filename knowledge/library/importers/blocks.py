"""What every importer yields: a book as a flat run of headings, paragraphs and table rows."""

import re
import unicodedata
from dataclasses import dataclass

from rules.errors import GameRunnerError

CELL = " | "
BULLET = re.compile(r"([-*+–] |[•●▪■◦‣]|\d{1,2}[.)] )")
# A heading that is only bold, or only short, ranks below every marked one.
MINOR = 9

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff\ufffe\uffff]"
)
_HYPHEN = re.compile("(-\xad)?[\u2010\u2011]+")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


class Unreadable(GameRunnerError):
    """A file cannot be imported."""


@dataclass(frozen=True)
class Block:
    text: str
    level: int = 0
    """A heading's depth, from 1; 0 for anything else."""
    page: int | None = None
    joined: bool = False
    """It goes on from the block before, as a paragraph does across a page break."""


def tidy(text: str) -> str:
    """One line with single spaces, in the letters that a reader would type."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _HYPHEN.sub("-", text))
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def ends_sentence(text: str) -> bool:
    return text.rstrip("\"'”’)]*").endswith((".", "!", "?", ":", "…", "。"))


def could_be_heading(text: str) -> bool:
    """Short, and neither a sentence, a list item, a table row nor a label with its value."""
    title = re.sub(r"^[\d.]+ (\| )?", "", text)
    return (
        1 < len(title) <= 60
        and len(title.split()) <= 9
        and title[0].isalpha()
        and not title[0].islower()
        and not title.rstrip("\"'”’)").endswith((".", "!", ":", ",", ";", "…"))
        and CELL not in title
        and not re.search(r": [^A-Z]", title)
    )
