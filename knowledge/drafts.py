"""The missions that a GR is working on, kept in the data folder."""

import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from knowledge import home
from knowledge.files import FileError
from rules.base import Frozen, slug
from rules.prep.outline import Outline
from rules.story.mission import Mission

UNDO_STEPS = 20


class Version(Frozen):
    """A mission that came from a file has no outline, so the tables cannot redo its parts."""

    mission: Mission
    outline: Outline | None = None


class Draft(Version):
    """`earlier` holds what each accepted change replaced, the latest last."""

    id: str = Field(default_factory=lambda: secrets.token_hex(6))
    locked: tuple[str, ...] = ()
    party: tuple[dict[str, Any], ...] = ()
    lore: tuple[str, ...] = ()
    earlier: tuple[Version, ...] = ()

    def accepting(self, version: Version) -> Draft:
        earlier = (*self.earlier, Version(mission=self.mission, outline=self.outline))[-UNDO_STEPS:]
        return self.but(mission=version.mission, outline=version.outline, earlier=earlier)

    def undone(self) -> Draft:
        *earlier, last = self.earlier
        return self.but(mission=last.mission, outline=last.outline, earlier=tuple(earlier))


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    game: str


def _path(draft_id: str) -> Path:
    return home.folder("drafts") / f"{slug(draft_id)[:40]}.json"


def write_whole(path: Path, text: str) -> None:
    """A reader sees the old text or the new, never a part."""
    scratch = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        scratch.write_text(text, encoding="utf-8")
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def save(draft: Draft) -> None:
    write_whole(_path(draft.id), draft.model_dump_json(exclude_defaults=True))


def load(draft_id: str) -> Draft:
    try:
        return Draft.model_validate_json(_path(draft_id).read_bytes())
    except FileNotFoundError:
        raise FileError("There is no such draft; it may have been deleted.") from None
    except ValidationError:
        raise FileError(f"The draft in {_path(draft_id)} is damaged.") from None


def listings() -> list[Listing]:
    """Most recently changed first. A damaged one is listed by its file's name."""
    found = []
    for path in sorted(home.folder("drafts").glob("*.json"), key=lambda path: -path.stat().st_mtime):
        try:
            mission = _Heading.model_validate_json(path.read_bytes()).mission
            found.append(Listing(path.stem, str(mission.get("title")), str(mission.get("game"))))
        except ValidationError:
            found.append(Listing(path.stem, path.name, ""))
    return found


class _Heading(Frozen, extra="ignore"):
    mission: dict[str, Any]


def delete(draft_id: str) -> None:
    _path(draft_id).unlink(missing_ok=True)


def write_over(path: Path, text: str) -> Path | None:
    """Writes a mission file. One that was there may hold hand edits, so it is kept, and its new path returned."""
    kept = None
    if path.is_file() and path.read_bytes() not in (b"", text.encode()):
        spare = (path.with_name(f"{path.name}.{n}.bak") for n in range(1, 10_000))
        kept = next(name for name in spare if not name.exists())
        kept.write_bytes(path.read_bytes())
    path.write_bytes(text.encode())
    return kept
