"""The user's campaigns: listing, naming, copying, exporting, importing and deleting them."""

import hashlib
import secrets
import sqlite3
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock

from knowledge import home
from knowledge.saves.store import Save, SaveError, connect, read_meta
from knowledge.saves.turn import Turn
from rules.base import slug
from rules.state import State

SUFFIX = ".campaign"
MAX_NAME = 60
MAX_IMPORT = 200_000_000


@dataclass(frozen=True)
class Listing:
    """`fault` says why a campaign cannot be opened. `at_table` marks one run from the GR's screen."""

    name: str
    game: str
    played: datetime
    path: Path
    at_table: bool = False
    fault: str = ""


def clean(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name or len(name) > MAX_NAME or not name.isprintable():
        raise SaveError(f"A campaign's name needs 1 to {MAX_NAME} printable characters.")
    return name


def path_of(name: str) -> Path:
    """A name is never used as a path. The hash keeps apart names that differ only in punctuation."""
    name = clean(name)
    digest = hashlib.sha256(name.casefold().encode()).hexdigest()[:8]
    return home.folder("campaigns") / f"{slug(name)[:40]}-{digest}{SUFFIX}"


def open_save(name: str) -> Save:
    return Save(path_of(name), clean(name))


def listings(*, deleted: bool = False) -> list[Listing]:
    """Most recently played first."""
    found = []
    for path in home.folder("deleted" if deleted else "campaigns").glob(f"*{SUFFIX}"):
        played, label = datetime.fromtimestamp(path.stat().st_mtime), path.stem.rpartition("-")[0]
        try:
            with connect(path, label) as db:
                meta = read_meta(db)
                found.append(Listing(meta["name"], meta["game"], played, path, bool(meta.get("at_table"))))
        except SaveError as error:
            found.append(Listing(label, "", played, path, fault=str(error)))
    return sorted(found, key=lambda listing: listing.played, reverse=True)


def require_free(name: str) -> None:
    if path_of(name).exists():
        raise SaveError(f"There is already a campaign called “{clean(name)}”.")


def free_name(name: str) -> str:
    stem = clean(name[: MAX_NAME - 4])
    names = (stem if n == 1 else f"{stem} {n}" for n in range(1, 1000))
    return next(name for name in names if not path_of(name).exists())


@contextmanager
def _new_file(name: str) -> Iterator[Path]:
    """A scratch file that becomes the campaign only once it is whole, and never replaces another."""
    target = path_of(name)
    scratch = target.with_name(f"{secrets.token_hex(8)}.tmp")
    try:
        with FileLock(target.parent / "shelf.lock"):
            require_free(name)
            yield scratch
            scratch.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise SaveError(f"The campaign could not be saved: {getattr(error, 'strerror', error)}.") from None
    finally:
        scratch.unlink(missing_ok=True)


def create(name: str, state: State, opening: Turn, meta: Mapping[str, Any]) -> Save:
    with _new_file(name) as scratch:
        Save.create(scratch, state, opening, {**meta, "name": clean(name), "id": secrets.token_hex(8)})
    return open_save(name)


def to_bytes(name: str) -> bytes:
    """The whole campaign as a file, secrets and all, read in one transaction."""
    with connect(path_of(name), name) as db:
        return db.serialize()


def from_bytes(data: bytes, name: str, *, label: str = "") -> str:
    """Adds a campaign file under `name`, once all of it has been read without fault."""
    if len(data) > MAX_IMPORT:
        raise SaveError(f"A campaign file may be at most {MAX_IMPORT // 1_000_000} MB.")
    with _new_file(name) as scratch:
        scratch.write_bytes(data)
        save = Save(scratch, label or name)
        save.turns()
        # A copy gets an id of its own, so that it never shares its memory index with the original.
        save.set_meta(name=clean(name), id=secrets.token_hex(8))
    return clean(name)


def copy(name: str, new_name: str) -> str:
    return from_bytes(to_bytes(name), new_name)


def rename(name: str, new_name: str) -> str:
    save, target = open_save(name), path_of(new_name)
    with FileLock(target.parent / "shelf.lock"):
        if target != save.path:
            require_free(new_name)
        save.set_meta(name=clean(new_name))
        save.path.rename(target)
    return clean(new_name)


def delete(path: Path) -> None:
    """Moves a campaign to the deleted ones, from which `restore` brings it back."""
    if not path.exists():
        raise SaveError("There is no such campaign.")
    path.rename(home.folder("deleted") / f"{path.stem.rpartition('-')[0]}-{secrets.token_hex(4)}{SUFFIX}")


def restore(listing: Listing) -> str:
    name = free_name(listing.name)
    from_bytes(listing.path.read_bytes(), name)
    listing.path.unlink()
    return name
