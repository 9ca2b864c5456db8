"""Small books made on the spot, and the switches for the search models."""

import io
import zipfile

import pytest

from knowledge import embedder

HARBOUR = """# Harbour Lights

## Danger

### Retreat
A sailor who flees a fight must pass a Nerve test. On a failure they drop whatever they hold.

### Falling overboard
A sailor in open water loses 2 Grit each round until someone throws a line.

### Unconsciousness
At 0 Grit a sailor is unconscious for one hour. An unconscious sailor cannot be targeted by songs.

## Trade

### Prices
Ammo is $5 and rope is $2.

| Boat | Crew | Cost |
|---|---|---|
| Skiff | 2 | 40 crowns |
| Cutter | 6 | 300 crowns |
"""


def need_models():
    from agent import lookup

    if not lookup.prepare(wait=True):
        pytest.skip("The search models cannot be downloaded.")


def go_offline(monkeypatch):
    """As on a first run with no network."""
    monkeypatch.setattr(embedder.Encoder, "ready", lambda self: False)
    monkeypatch.setattr(embedder.Encoder, "prepare", lambda self, wait: False)


def written(folder, name, content):
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return file


def pdf(*pages, locked=False):
    """A page is a list of (x, y, size, text), drawn in that order, or None for a picture."""
    picture = b"q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI Q"
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for n, page in enumerate(pages):
        lines = (f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET" for x, y, size, text in page or ())
        drawing = picture if page is None else "\n".join(lines).encode()
        objects.append(
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >>"
            b" /Contents %d 0 R >>" % (5 + 2 * n)
        )
        objects.append(b"<< /Length %d >>\nstream\n%s\nendstream" % (len(drawing), drawing))
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % pair for pair in enumerate(objects, 1))
    key = b"<" + b"ab" * 32 + b">"
    lock = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O %s /U %s >>" % (key, key)
    return b"%PDF-1.4\n" + body + b"trailer\n<< /Root 1 0 R " + lock * locked + b" >>\n%%EOF"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def docx(*paragraphs):
    """Each paragraph is (style, text)."""
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'
        for style, text in paragraphs
    )
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return zipped(
        {"word/document.xml": f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'}
    )


def epub(*chapters, **more):
    """The files are stored last chapter first, so only the spine gives their order."""
    numbers = range(len(chapters))
    items = "".join(f'<item id="c{n}" href="part%20{n}.xhtml"/>' for n in reversed(numbers))
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    page = '<?xml version="1.0" encoding="UTF-8"?><html><head><title/></head><body>{}</body></html>'
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
            "book/all.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **{f"book/part {n}.xhtml": page.format(chapters[n]) for n in reversed(numbers)},
            **more,
        }
    )
