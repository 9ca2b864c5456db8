"""An imported book: its extracted text, and where each heading and page begins."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict

from knowledge.library.importers.blocks import Block
from knowledge.reference import Passage
from rules import games

Kind = Literal["rules", "house rules", "lore"]
FORMAT = 1


class Section(BaseModel):
    """From a heading to the next one. `path` is the headings above it, then its own."""

    start: int
    path: tuple[str, ...]


class Book(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    name: str
    kind: Kind = "rules"
    game: str | None = None
    notes: tuple[str, ...] = ()
    text: str
    """One line for each heading, paragraph, list item and table row."""
    sections: tuple[Section, ...]
    pages: tuple[tuple[int, int | None], ...]
    """Where each page starts, and its number."""

    @property
    def summary(self) -> str:
        """What it is and how long, as in "rules for RADS, 12 pages, 4,000 words"."""
        title = games.load(self.game).title if self.game in games.ids() else self.game
        scope = f" for {title}" if title else " for every game" if self.kind == "house rules" else ""
        counts = {"page": sum(n is not None for _, n in self.pages), "word": len(self.text.split())}
        sizes = [f"{count:,} {unit}{'s' * (count > 1)}" for unit, count in counts.items() if count]
        return ", ".join([self.kind + scope, *sizes])

    def page_at(self, place: int) -> int | None:
        return self.pages[bisect_right(self.pages, place, key=lambda page: page[0]) - 1][1]

    def section_at(self, place: int) -> int:
        return bisect_right(self.sections, place, key=lambda section: section.start) - 1

    def passage(self, start: int, end: int, *, at: int) -> Passage:
        """The text between two places, cited by the heading and page of the place `at`."""
        path = self.sections[self.section_at(at)].path
        return Passage(
            book=self.name,
            heading=" › ".join(path[-2:]),
            chapter=" › ".join(path[:-2]),
            page=self.page_at(at),
            text=self.text[start:end],
            origin="yours" if self.kind == "house rules" else None,
            game=self.game,
            start=start,
        )


def bind(files: Iterable[list[Block]], *, name: str) -> Book:
    """Join the blocks of each file into one book."""
    parts: list[str] = []
    sections: list[Section] = []
    pages: list[tuple[int, int | None]] = []
    place = 0
    for blocks in files:
        above: list[Block] = []
        for n, block in enumerate(blocks):
            if parts:
                parts.append(" " if block.joined else "\n")
                place += 1
            if block.level:
                above = [*(heading for heading in above if heading.level < block.level), block]
            if (block.level or n == 0) and not (block.joined and sections):
                sections.append(Section(start=place, path=tuple(heading.text[:150] for heading in above)))
            if not pages or pages[-1][1] != block.page:
                pages.append((place, block.page))
            parts.append(block.text)
            place += len(block.text)
    return Book(name=name, text="".join(parts), sections=tuple(sections), pages=tuple(pages))
