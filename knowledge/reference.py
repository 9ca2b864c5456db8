"""Our own rules references, in which each rule has a stable id that play and lookup cite."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

FOLDER = Path(__file__).parent / "references"
COMMON = "table"

Origin = Literal["published", "earlier", "house", "yours"]
ORIGINS: dict[Origin, str] = {
    "published": "published rule",
    "earlier": "from an earlier edition",
    "house": "Game Runner's house rule",
    "yours": "your house rule",
}

_RULE = re.compile(r"### (?P<title>.+?)\s*\{#(?P<id>\S+)\s+\.(?P<origin>\w+)\}\s*\n(?P<body>.*)", re.S)
_COMMENT = re.compile(r"<!--\s*(asked as:|not covered:)?(.*?)-->", re.S)


class Passage(BaseModel):
    """A stretch of a book or of a reference, word for word."""

    model_config = ConfigDict(frozen=True)

    book: str
    heading: str
    page: int | None = None
    text: str
    rule: str | None = None
    origin: Origin | None = None
    game: str | None = None
    chapter: str = ""
    quote: str = Field(default="", description="The part of the text that an answer rests on.")
    start: int | None = Field(default=None, description="Where the text begins in an imported book.")
    asked_as: tuple[str, ...] = Field(default=(), exclude=True, description="Players' words, for search.")

    @property
    def source(self) -> str:
        """Where to find it: book, heading and page."""
        page = f"page {self.page}" if self.page is not None else ""
        return " · ".join(part for part in (self.book, self.heading, page) if part)


def names() -> list[str]:
    """The references there are: one for each game, and the common one."""
    return sorted(path.stem for path in FOLDER.glob("*.md"))


@cache
def read(name: str) -> dict[str, Passage]:
    """One reference's rules by id, in the order written; none if there is no such reference."""
    if name not in names():
        return {}
    source = (FOLDER / f"{name}.md").read_text(encoding="utf-8")
    book, chapter, rules = name, "", {}
    for section in re.split(r"^(?=#{1,3} )", source, flags=re.M):
        marks, _, title = section.partition("\n")[0].partition(" ")
        if marks == "#":
            book = title.strip()
        elif marks == "##":
            chapter = title.strip()
        elif marks == "###":
            rule = _RULE.match(section)
            if not rule or rule["id"] in rules:
                raise ValueError(f"The rule '{title}' in {name}.md needs an origin and an id of its own.")
            rules[rule["id"]] = Passage(
                book=book,
                heading=rule["title"],
                text=_unwrap(_COMMENT.sub("", rule["body"])),
                rule=rule["id"],
                origin=rule["origin"],
                game=None if name == COMMON else name,
                chapter=chapter,
                asked_as=_listed("asked as:", rule["body"]),
            )
    return rules


@cache
def not_covered(name: str) -> tuple[str, ...]:
    """Questions that players often ask and that this reference does not answer."""
    return _listed("not covered:", (FOLDER / f"{name}.md").read_text(encoding="utf-8"))


def _listed(label: str, source: str) -> tuple[str, ...]:
    listed = ";".join(words for marked, words in _COMMENT.findall(source) if marked == label)
    return tuple(" ".join(words.split()) for words in listed.split(";") if words.strip())


def _unwrap(body: str) -> str:
    """Join wrapped lines, so that a line break means a new paragraph, list item or table row."""
    return re.sub(r"(?<=\S)[ \t]*\n[ \t]*(?![-*] |\d+\. |\|)(?=\S)", " ", body.strip())


def rules_of(game: str) -> dict[str, Passage]:
    """A game's rules and those common to all games, by id."""
    return read(game) | read(COMMON)


def cite(rule_id: str) -> Passage | None:
    """The rule with this id, whose prefix names its reference."""
    return read(rule_id.partition(".")[0]).get(rule_id)
