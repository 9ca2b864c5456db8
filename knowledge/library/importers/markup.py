"""HTML, and the formats that become HTML: Markdown, DOCX and EPUB."""

import io
import posixpath
import re
import zipfile
from collections.abc import Mapping
from urllib.parse import unquote

from lxml import etree

from knowledge.library.importers.blocks import CELL, MINOR, Block, Unreadable, could_be_heading, tidy

MAX_UNPACKED_MB = 100

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_UNSEEN = {"title", "script", "style", "nav", "template", "noscript", "svg", "select", "button", "iframe"}
_BLOCKS = {*_HEADINGS, "p", "div", "li", "dt", "dd", "br", "hr", "pre", "blockquote", "section", "article"}
_BLOCKS |= {"aside", "header", "footer", "table", "tr", "caption", "figcaption", "summary", "ul", "ol"}
_BOLD = {"b", "strong", "dt", "caption"}
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n[\w-]+:.*?\n(---|\.\.\.)[ \t]*\n", re.S)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".otf", ".ttf", ".woff", ".woff2", ".emf", ".tiff")


class _Reader:
    """Turns the parser's events into blocks."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.parts: list[str] = []
        self.lists: list[int | None] = []
        self.marker = ""
        self.unseen = self.bold = self.cells = self.level = self.pre = 0
        self.all_bold = True

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        hidden = "hidden" in attributes or re.search(r"display:\s*none", attributes.get("style", ""))
        if self.unseen or tag in _UNSEEN or hidden or attributes.get("role") == "navigation":
            self.unseen += 1
            return
        if tag in _HEADINGS or tag == "table":
            # A table that holds headings or tables is only there to lay out the page.
            self.cells = 0
        self._edge(tag)
        self.level = _HEADINGS.get(tag, self.level)
        self.bold += tag in _BOLD
        self.pre += tag == "pre"
        if tag in ("td", "th"):
            self.parts += [CELL] if self.cells else []
            self.cells += 1
        elif tag in ("ul", "ol"):
            first = attributes.get("start", "1")
            self.lists.append(None if tag == "ul" else int(first[:6]) if first.isdecimal() else 1)
        elif tag == "li" and not self.cells:
            number = self.lists[-1] if self.lists else None
            self.marker = "- " if number is None else f"{number}. "
            if number is not None:
                self.lists[-1] = number + 1

    def end(self, tag: str) -> None:
        if self.unseen:
            self.unseen -= 1
            return
        if tag in ("tr", "table"):
            self.all_bold &= self.cells < 2
            self.cells = 0
        self._edge(tag)
        self.level = 0 if tag in _HEADINGS else self.level
        self.bold -= tag in _BOLD
        self.pre -= tag == "pre"
        if tag in ("ul", "ol"):
            self.lists.pop()

    def data(self, text: str) -> None:
        if self.unseen:
            return
        for n, line in enumerate(text.split("\n") if self.pre else [text]):
            if n:
                self._edge("br")
            self.all_bold &= bool(self.bold) or not line.strip()
            self.parts.append(line)

    def close(self) -> list[Block]:
        self._flush()
        return self.blocks

    def _edge(self, tag: str) -> None:
        if tag in _BLOCKS and (self.cells or (tag == "br" and self.level)):
            self.parts.append(" ")
        elif tag in _BLOCKS:
            self._flush()

    def _flush(self) -> None:
        text = tidy("".join(self.parts))
        if self.level:
            text = re.sub(r" ?(\{[#.-][^{}]*\}|¶)$", "", text)
        if text.strip("| "):
            minor = self.all_bold and not self.marker and could_be_heading(text)
            level = self.level or (MINOR if minor else 0)
            self.blocks.append(Block(text if level else self.marker + text, level))
            self.marker = ""
        self.parts, self.all_bold = [], True


def read_html(html: str) -> list[Block]:
    parser = etree.HTMLParser(target=_Reader(), huge_tree=True, encoding="utf-8")
    parser.feed(html.encode("utf-8", "replace") or b" ")
    blocks: list[Block] = parser.close()
    return blocks


def read_markdown(text: str) -> list[Block]:
    from markdown_it import MarkdownIt

    # Rule books hold no code, so an indented paragraph is a paragraph.
    markdown = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable("code")
    return read_html(markdown.render(_FRONT_MATTER.sub("", "\n".join(text.splitlines()) + "\n")))


def read_docx(data: bytes) -> list[Block]:
    import mammoth

    _archive(data)
    styles = "p[style-name='Title'] => h1:fresh"
    converted = mammoth.convert_to_html(io.BytesIO(data), style_map=styles, convert_image=lambda _: [])
    return read_html(converted.value)


def read_epub(data: bytes) -> list[Block]:
    archive = _archive(data)

    def xml(name: str) -> etree._Element:
        return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False))

    package_name = xml("META-INF/container.xml").find(".//{*}rootfile").get("full-path")
    package, folder = xml(package_name), posixpath.dirname(package_name)
    files = {
        item.get("id"): posixpath.normpath(posixpath.join(folder, unquote(item.get("href"))))
        for item in package.iterfind(".//{*}item")
    }
    chapters = list(dict.fromkeys(files[item.get("idref")] for item in package.iterfind(".//{*}itemref")))
    if "META-INF/encryption.xml" in archive.namelist():
        locked = xml("META-INF/encryption.xml").iterfind(".//{*}CipherReference")
        if {unquote(each.get("URI", "")) for each in locked} & set(chapters):
            raise Unreadable("is locked by DRM")
    return [
        block
        for name in chapters
        if not name.lower().endswith(_PICTURES)
        for block in read_html(decode(archive.read(name)))
    ]


def decode(data: bytes) -> str:
    from bs4.dammit import EncodingDetector, UnicodeDammit

    legacy = EncodingDetector.find_declared_encoding(data, is_html=True) or "windows-1252"
    text = UnicodeDammit(data, user_encodings=["utf-8", legacy]).unicode_markup or ""
    if "\0" in text:
        raise Unreadable("is not text in UTF-8, or in UTF-16 with a byte order mark")
    return text


def _archive(data: bytes) -> zipfile.ZipFile:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("has a password or is in Word's old format; save a plain .docx copy")
    archive = zipfile.ZipFile(io.BytesIO(data))
    if any(entry.flag_bits & 1 for entry in archive.infolist()):
        raise Unreadable("has a password; save a copy without one")
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_MB * 2**20 + len(data):
        raise Unreadable(f"would grow by more than the limit of {MAX_UNPACKED_MB} MB when unpacked")
    return archive
