import pytest

from knowledge.library import importers
from knowledge.library.book import bind
from knowledge.library.importers import extract, markup
from knowledge.library.importers.blocks import Unreadable
from tests.books import HARBOUR, docx, epub, pdf, written, zipped


@pytest.fixture
def read(tmp_path):
    return lambda name, content: bind(extract(written(tmp_path, name, content)).files, name="Book")


def cited(book, words):
    at = book.text.index(words)
    passage = book.passage(at, at + len(words), at=at)
    return passage.heading, passage.page


def test_markdown_keeps_headings_tables_and_dollars(read):
    book = read("a.md", "---\ntitle: Harbour\n---\n" + HARBOUR)
    assert cited(book, "Ammo is $5 and rope is $2.") == ("Trade › Prices", None)
    assert book.text.startswith("Harbour Lights\n")
    assert book.text.endswith("Boat | Crew | Cost\nSkiff | 2 | 40 crowns\nCutter | 6 | 300 crowns")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["a.MD", "a.txt", "a.html"])
def test_a_file_reads_the_same_however_it_was_saved(read, name, encoding):
    text = "Café rules\n\nA sailor’s pay is £3 — no more.\n"
    assert read(name, text.replace("\n", "\r\n").encode(encoding)) == read(name, text)


def test_html_drops_what_a_reader_would_not_see(read):
    book = read(
        "a.html",
        "<title>Tab</title><nav><a>Home</a></nav><h1>Songs</h1><script>alert(1)</script>"
        "<p hidden>Secret<p>Sing <b>loud</b>ly &amp; long.<ol start=3><li><p>Breathe<li>Sing</ol>"
        "<p><b>Shanties</b><table><tr><td><p>Haul</p><td><td>2</table>",
    )
    assert book.text == "Songs\nSing loudly & long.\n3. Breathe\n4. Sing\nShanties\nHaul | | 2"
    assert cited(book, "Haul") == ("Songs › Shanties", None)


def test_plain_text_is_unwrapped_and_its_headings_are_found(read):
    book = read(
        "a.txt",
        "Stunts\nVault\nBasic Action\nYou leap over anything lower than your shoulder, and may land on\n"
        "Deck Two if it is near.\nYou can carry:\nRope\nLamp\n- Oil\n\fDive\nYou go under.\nDepth\tTime\n",
    )
    assert cited(book, "may land on Deck Two") == ("Vault › Basic Action", 1)
    assert cited(book, "Rope\nLamp") == ("Vault › Basic Action", 1)
    assert cited(book, "Depth | Time") == ("Stunts › Dive", 2)


def test_docx_and_epub_keep_their_headings_and_order(read):
    assert cited(read("a.docx", docx(("Heading1", "Tides"), ("Normal", "They turn."))), "turn")[0] == "Tides"
    book = read("a.epub", epub("<h1>One</h1><p>First.</p>", "<h1>Two</h1><p>Second.</p>"))
    assert book.text == "One\nFirst.\nTwo\nSecond."


LEFT = [
    "A sailor who is swept over the side must",
    "swim for the nearest line, and each round",
    "that they spend in the water costs them",
]
RIGHT = [
    "two points of Grit unless a friend on deck",
    "has thrown them something that floats",
    "or the sea is calm that day.",
]


@pytest.mark.parametrize("order", ["by column", "right first", "across"])
def test_a_sentence_across_two_columns_is_read_in_order(read, order):
    left = [(60, 680 - 12 * n, 10, line) for n, line in enumerate(LEFT)]
    right = [(320, 680 - 12 * n, 10, line) for n, line in enumerate(RIGHT)]
    across = [line for pair in zip(left, right, strict=True) for line in pair]
    drawn = {"by column": left + right, "right first": right + left, "across": across}[order]
    assert read("a.pdf", pdf([(60, 705, 18, "Overboard"), *drawn])).text == "Overboard\n" + " ".join(
        LEFT + RIGHT
    )


def test_a_pdf_keeps_headings_tables_and_pages_but_not_running_headers(read):
    def page(n, *lines):
        return [(60, 760, 9, "Harbour Lights"), (60, 715, 18, f"Chapter {n}"), *lines, (300, 30, 9, str(n))]

    table = [
        (60, 660, 10, "Skiff"),
        (200, 660, 10, "40 crowns"),
        (60, 648, 10, "Cutter"),
        (200, 648, 10, "300"),
    ]
    broken = [(60, 690, 10, "Every boat in the harbour must carry a naviga-"), (60, 678, 10, "tor at night.")]
    book = read(
        "a.pdf", pdf(page(1, *broken), page(2, (60, 690, 10, "Boats are sold here."), *table), page(3))
    )
    assert cited(book, "carry a navigator at night.") == ("Chapter 1", 1)
    assert cited(book, "Skiff | 40 crowns\nCutter | 300\nChapter 3") == ("Chapter 2", 2)
    assert "Harbour Lights" not in book.text


def test_scanned_pages_are_named(tmp_path):
    words = [(60, 400, 10, "There is some real text on this page.")]
    found = extract(written(tmp_path, "a.pdf", pdf(words, None, None, None, [], None)))
    assert found.notes[0].startswith("Pages 2–4, 6 of a.pdf are scanned")


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("a.pdf", pdf(None, None), "is scanned"),
        ("a.pdf", pdf([], locked=True), "has a password"),
        ("a.pdf", b"nonsense", "is damaged, or is not a PDF"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "has a password"),
        ("a.epub", zipped({"x": "y"}), "is not an EPUB"),
        (
            "a.epub",
            epub("x", **{"META-INF/encryption.xml": '<e><CipherReference URI="book/part%200.xhtml"/></e>'}),
            "DRM",
        ),
        ("a.txt", b"\x89PNG\0\0\0", "is not text"),
        ("a.md", " \n", "has no text"),
        ("a.xlsx", "x", "is not a PDF, Markdown"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named_with_its_cause(read, name, content, why):
    with pytest.raises(Unreadable, match=f"^{name} .*{why}"):
        read(name, content)


def test_files_past_the_limits_are_refused(read, monkeypatch):
    monkeypatch.setattr(importers, "MAX_TEXT_MB", 1)
    monkeypatch.setattr(markup, "MAX_UNPACKED_MB", 1)
    with pytest.raises(Unreadable, match="larger than the limit of 1 MB"):
        read("a.txt", "word " * 300_000)
    with pytest.raises(Unreadable, match="limit of 1 MB when unpacked"):
        read("a.docx", zipped({"word/document.xml": "0" * 3_000_000}))


def test_a_folder_is_read_in_natural_order_and_says_what_it_left_out(tmp_path):
    files = {
        "ch10.txt": "Last.",
        "ch2.md": "# Two\nFirst.",
        "bad.pdf": "x",
        "map.png": "x",
        ".git/a.md": "No.",
    }
    for name, content in files.items():
        written(tmp_path / "book", name, content)
    found = extract(tmp_path / "book")
    assert bind(found.files, name="Book").text == "Two\nFirst.\nch10\nLast."
    assert "bad.pdf is damaged" in found.notes[0]
    assert "map.png" in found.notes[1]
