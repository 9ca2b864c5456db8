from streamlit.testing.v1 import AppTest

from agent import lookup
from tests.books import go_offline, written


def opened(name, **query):
    app = AppTest.from_string(f"from ui.app import {name}; {name}.page()", default_timeout=30)
    app.query_params.update(query)
    return app.run()


def html(app):
    assert not app.exception
    return "".join(element.proto.body for element in app.get("html"))


def test_an_answer_marks_its_quote_in_context_and_a_books_text_stays_text(tmp_path, monkeypatch):
    go_offline(monkeypatch)
    text = "Prices\nThe shop opens at dawn each day. Rope is $2 <img src=x> a yard.\n"
    lookup.import_book(written(tmp_path, "a.txt", text), "<i>Shop")
    app = opened("lookup", book="<i>Shop")
    page = html(app.chat_input[0].set_value("price of rope").run())
    assert "each day. <mark>Rope is $2 &lt;img src=x&gt; a yard.</mark>" in page
    assert "&lt;i&gt;Shop · Prices" in page
    lookup.import_book(written(tmp_path, "a.txt", "Nothing is for sale."), "<i>Shop")
    assert "has since been changed" in html(app.run())


def test_the_library_imports_an_upload_and_removes_it(monkeypatch):
    go_offline(monkeypatch)
    app = opened("library")
    assert lookup.NOT_A_GAME in html(app)
    app.file_uploader[0].set_value([("Town.md", b"# Mill\nIt burned.", "text/markdown")]).run()
    app.radio[0].set_value("lore").run()
    assert "Imported “Town”: lore, 3 words." in html(app.button[0].click().run())
    assert "Removed “Town”." in html(app.button("remove-Town").click().run())
    assert lookup.books() == []
