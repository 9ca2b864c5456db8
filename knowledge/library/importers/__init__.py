"""Reads a file, or a folder of files, into blocks of text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from knowledge.library.importers.blocks import Block, Unreadable, tidy
from knowledge.library.importers.plain import find_headings, read_plain

FORMATS = {
    ".pdf": "PDF",
    ".md": "Markdown",
    ".markdown": "Markdown",
    ".html": "HTML",
    ".htm": "HTML",
    ".xhtml": "HTML",
    ".docx": "DOCX",
    ".epub": "EPUB",
    ".txt": "text",
    ".text": "text",
    "": "text",
}
MAX_FILE_MB = 200
MAX_TEXT_MB = 20
MAX_FILES = 2000


@dataclass
class Extract:
    """The blocks of each file, and a sentence on each thing that was left out."""

    files: list[list[Block]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def extract(path: Path, progress: Callable[[float], None] = lambda _: None) -> Extract:
    found = Extract()
    if not path.is_dir():
        found.files.append(_read(path, found.notes, progress))
    else:
        _read_folder(path, found, progress)
    return found


def _read_folder(folder: Path, found: Extract, progress: Callable[[float], None]) -> None:
    files, others = _listing(folder)
    length = 0
    for done, file in enumerate(files):
        try:
            blocks = _read(file, found.notes, lambda part, done=done: progress((done + part) / len(files)))  # type: ignore[misc]
        except Unreadable as error:
            found.notes.append(f"Left out: {error}")
            continue
        if not blocks[0].level:
            blocks.insert(0, Block(tidy(file.stem), 1, blocks[0].page))
        found.files.append(blocks)
        length += sum(len(block.text) for block in blocks)
        if length > MAX_TEXT_MB * 2**20:
            raise Unreadable(f"{folder.name} holds more than the limit of {MAX_TEXT_MB} MB of text.")
        progress((done + 1) / len(files))
    if not found.files:
        why = f" ({found.notes[0].removeprefix('Left out: ').rstrip('.')})" if found.notes else ""
        raise Unreadable(f"The folder {folder.name} holds no file that can be imported{why}.")
    if others:
        more = f" and {len(others) - 5} more" if len(others) > 5 else ""
        found.notes.append(f"Left out, as not in a book's format: {', '.join(others[:5])}{more}.")


def _listing(folder: Path) -> tuple[list[Path], list[str]]:
    """The books' files in natural order, so that chapter 2 comes before 10, and the others' names."""
    files, others = [], []
    for path in folder.rglob("*"):
        if any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts) or not path.is_file():
            continue
        if path.suffix and path.suffix.lower() in FORMATS:
            files.append(path)
        else:
            others.append(path.name)
        if len(files) > MAX_FILES:
            raise Unreadable(f"The folder {folder.name} holds more than the limit of {MAX_FILES:,} files.")
    files.sort(key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), str(path).casefold()))
    return files, sorted(others)


def _read(file: Path, notes: list[str], progress: Callable[[float], None]) -> list[Block]:
    kind = FORMATS.get(file.suffix.lower())
    try:
        if not file.is_file():
            raise Unreadable("is not a file or a folder" if file.exists() else "does not exist")
        if kind is None:
            raise Unreadable("is not a PDF, Markdown, HTML, DOCX, EPUB or text file")
        limit = MAX_FILE_MB if kind in ("PDF", "DOCX", "EPUB") else MAX_TEXT_MB
        if file.stat().st_size > limit * 2**20:
            raise Unreadable(f"is larger than the limit of {limit} MB for {kind}")
        blocks, scanned = _parse(kind, file.read_bytes(), progress)
        if not blocks:
            raise Unreadable(
                "is scanned pictures with no text; run OCR on it first" if scanned else "has no text"
            )
        if sum(len(block.text) for block in blocks) > MAX_TEXT_MB * 2**20:
            raise Unreadable(f"holds more than the limit of {MAX_TEXT_MB} MB of text")
    except Unreadable as error:
        raise Unreadable(f"{file.name} {error}.") from error
    except OSError as error:
        raise Unreadable(f"{file.name} cannot be read: {error.strerror}.") from error
    if scanned:
        pages = f"Page {scanned[0]} of {file.name} is" if len(scanned) == 1 else ""
        pages = pages or f"Pages {_ranges(scanned)} of {file.name} are"
        notes.append(f"{pages} scanned or only pictures, and cannot be searched without OCR.")
    if all(block.level for block in blocks):
        return [replace(block, level=0) for block in blocks]
    return find_headings(blocks)


def _parse(kind: str, data: bytes, progress: Callable[[float], None]) -> tuple[list[Block], list[int]]:
    from knowledge.library.importers import markup

    if kind in ("text", "Markdown", "HTML") and not data.startswith(b"%PDF-"):
        reader = {"text": read_plain, "Markdown": markup.read_markdown, "HTML": markup.read_html}[kind]
        return reader(markup.decode(data)), []
    try:
        if kind in ("DOCX", "EPUB"):
            return (markup.read_docx if kind == "DOCX" else markup.read_epub)(data), []
        from knowledge.library.importers.pdf import read_pdf

        return read_pdf(data, progress)
    except Unreadable:
        raise
    except Exception as error:  # Each library has its own ways to fail on a broken file.
        raise Unreadable(f"is damaged, or is not a {kind} file".replace("a EPUB", "an EPUB")) from error


def _ranges(numbers: Sequence[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
