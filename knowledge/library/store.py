"""Imported books on disk: one JSON file each, replaced in a single step."""

import hashlib
import unicodedata
from pathlib import Path

from pydantic import BaseModel, ValidationError

from knowledge import atomic, home
from knowledge.library.book import FORMAT, Book
from rules.errors import GameRunnerError

MAX_NAME = 80

_read: dict[Path, tuple[tuple[int, int, int], Book]] = {}


class LibraryError(GameRunnerError):
    """A book is missing, damaged or cannot be kept."""


class _Version(BaseModel):
    format: int


def clean_name(name: str) -> str:
    cleaned = " ".join(unicodedata.normalize("NFC", name).split())
    if not 0 < len(cleaned) <= MAX_NAME or not cleaned.isprintable():
        raise LibraryError(f"A book needs a name of 1 to {MAX_NAME} printable characters.")
    return cleaned


def _file(name: str) -> Path:
    """Capitals do not tell books apart, and no name can lead out of the folder."""
    key = clean_name(name).casefold()
    readable = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in key)[:40]
    return home.folder("books") / f"{readable}-{hashlib.sha256(key.encode()).hexdigest()[:10]}.json"


def _load(file: Path) -> Book:
    """The same object until the file changes, whichever process changes it."""
    status = file.stat()
    version = status.st_ino, status.st_mtime_ns, status.st_size
    if file not in _read or _read[file][0] != version:
        data = file.read_bytes()
        try:
            if _Version.model_validate_json(data).format > FORMAT:
                raise LibraryError(f"The book in {file} was saved by a newer Game Runner; update to read it.")
            _read[file] = version, Book.model_validate_json(data)
        except ValidationError:
            raise LibraryError(f"The book in {file} is damaged; import it again or remove it.") from None
    return _read[file][1]


def scan() -> tuple[list[Book], list[str]]:
    """The books by name, and a sentence on each that cannot be opened."""
    found, faults = [], []
    for file in home.folder("books").glob("*.json"):
        try:
            found.append(_load(file))
        except LibraryError as error:
            faults.append(str(error))
        except FileNotFoundError:
            continue
    return sorted(found, key=lambda book: book.name.casefold()), faults


def books() -> list[Book]:
    return scan()[0]


def exists(name: str) -> bool:
    return _file(name).exists()


def load(name: str) -> Book:
    try:
        return _load(_file(name))
    except FileNotFoundError:
        names = ", ".join(book.name for book in books())
        others = f"the books are {names}" if names else "none has been imported"
        raise LibraryError(f"There is no book called “{name}”; {others}.") from None


def save(book: Book) -> None:
    try:
        atomic.write(_file(book.name), book.model_dump_json().encode())
    except OSError as error:
        raise LibraryError(f"“{book.name}” could not be saved: {error.strerror}.") from error


def delete(name: str) -> None:
    if not exists(name):
        load(name)
    _file(name).unlink()
    _read.pop(_file(name), None)
