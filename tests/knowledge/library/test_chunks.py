from hypothesis import given
from hypothesis import strategies as st

from knowledge.library import chunks, quotes, words
from knowledge.library.book import bind
from knowledge.library.importers.blocks import Block

PIECES = [
    "Roll again.",
    "The tide turns at dusk, as it always has.",
    "a | b",
    "x" * 700,
    "and on " * 120 + "end",
]
paragraphs = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map(" ".join).map(Block)
headings = st.builds(Block, st.sampled_from(["Tides", "Songs"]), st.integers(1, 3))


@given(st.lists(paragraphs | headings, min_size=1, max_size=8))
def test_every_paragraph_is_searched_and_every_passage_fits(blocks):
    book = bind([blocks], name="Book")
    cut = chunks.cut(book)
    searched = "".join(book.text[chunk.start : chunk.end] for chunk in cut).replace(" ", "")
    assert all(block.text.replace(" ", "") in searched for block in blocks if not block.level)
    taken = []
    for chunk in cut:
        start, end = chunks.widen(book, chunk, [])
        assert start <= chunk.start < end <= start + chunks.PASSAGE
        if span := chunks.widen(book, chunk, taken):
            assert all(span[1] <= start or end <= span[0] for start, end in taken)
            taken.append(span)


def test_slang_is_matched_in_any_inflection_but_not_backwards():
    assert [meaning for _, _, meaning in words.slang("he scarpered")] == ["flee, retreat"]
    assert words.slang("write it down") == []


def test_a_quote_is_located_in_the_books_own_words_and_whole_sentences():
    text = "Songs are loud and they carry far. You can’t sing twice in a round, unless you’re a siren."
    assert quotes.locate("SING  twice", text) == "You can’t sing twice in a round, unless you’re a siren."
    assert quotes.locate("You can't sing", text).startswith("You can’t")
    assert quotes.locate("You can sing twice", text) is quotes.locate("", text) is None
