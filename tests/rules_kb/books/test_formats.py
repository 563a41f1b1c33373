import codecs
import io
import socket
import textwrap
import zipfile

import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_kb.books import limits
from rules_kb.books.cutting import cut, sentences_in
from rules_kb.books.language import is_garbled, language_of
from rules_kb.books.marks import marks
from rules_kb.books.models import Block, BookError
from rules_kb.books.prose import letters
from tests import making_books
from tests.making_books import FILES, RULES, SENTENCES

RUSSIAN = "Каждый игрок получает шесть карт. Фонарь стоит три монеты. В тумане лодка без фонаря стоит на месте. " * 3
GERMAN = "Jeder Spieler erhält sechs Karten und würfelt. Eine Laterne kostet drei Münzen am großen Leuchtturm. " * 3


def outline(document):
    text = cut(document.blocks)
    return [(each.title, text.quote(each.start, each.stop).split("\n")) for each in text.sections]


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_paragraphs_under_the_same_headings(opened, name):
    document = opened(name, FILES[name]())
    assert outline(document) == RULES
    assert [each.text for each in cut(document.blocks).sentences] == SENTENCES
    assert [each.page for each in cut(document.blocks).sections] == ([1, 1, 2, 2] if ".pdf" in name else [None] * 4)


@pytest.mark.parametrize("name", ["lantern-bay.txt", "lantern-bay.md", "lantern-bay.html"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", " \n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_text_is_the_same_however_it_was_saved(opened, name, ending, encoding):
    assert outline(opened(name, FILES[name]().decode().replace("\n", ending).encode(encoding))) == RULES


def test_a_few_foreign_letters_do_not_change_how_the_rest_is_decoded(opened):
    assert outline(opened("a.txt", f"{making_books.plain()}\nShout 箔核弓福 to win."))[0] == RULES[0]


def test_text_that_was_wrapped_is_joined_again_and_form_feeds_count_pages(opened):
    wrapped = ["\n\n".join([title, *(textwrap.fill(text, 50) for text in texts)]) for title, texts in RULES]
    document = opened("a.txt", "\n\f".join(wrapped))
    text = cut(document.blocks)
    assert [each.text for each in text.sentences] == SENTENCES
    assert [(each.title, each.page) for each in text.sections] == [(title, n) for n, (title, _) in enumerate(RULES, 1)]


def test_a_pdf_is_read_by_where_its_lines_are_and_not_by_the_order_they_were_drawn(opened):
    def page(number, left, right):
        lines = making_books.column([right], across=280) + making_books.column([left])
        running = [(40, 30, 9, "Lantern Bay rules of play"), (255, 620, 9, str(number))]
        return sorted(lines, key=lambda line: (line[2], line[1], line[0])) + running  # Row by row, headings last.

    more = [(f"{title} Again", [f"Again: {text}" for text in texts]) for title, texts in RULES[:2]]
    pages = [page(1, *RULES[:2]), page(2, *RULES[2:]), page(3, *more)]
    assert outline(opened("a.pdf", making_books.pdf_of(pages))) == [*RULES, *more]


def test_a_sentence_is_whole_across_a_hyphen_and_a_page(opened):
    first = [(40, 500, 10, "A boat that runs aground must un-"), (40, 512, 10, "load all of its crates onto the")]
    document = opened("a.pdf", making_books.pdf_of([first, [(40, 100, 10, "nearest island. It then sails on.")]]))
    whole = "A boat that runs aground must unload all of its crates onto the nearest island."
    assert [each[:2] for each in cut(document.blocks).sentences] == [(whole, 1), ("It then sails on.", 2)]
    (begun,) = marks(document.sheets[0], [whole])
    (ended,) = marks(document.sheets[1], [begun.rest])
    assert [(len(each.marks), each.rest) for each in (begun, ended)] == [(2, "nearestisland"), (1, "")]


@pytest.mark.parametrize("extra", ["", "/Rotate 90", "/CropBox[20 100 510 630]"])
def test_a_sentence_is_marked_where_its_ink_is(opened, tmp_path, extra):
    from PIL import ImageOps

    from rules_kb.books.formats.pdf.file import picture

    (sheet,) = opened("a.pdf", making_books.pdf_of([[(90, 200, 12, SENTENCES[0])]], extra)).sheets
    (mark,) = marks(sheet, [SENTENCES[0]])[0].marks
    ink = ImageOps.invert(picture(tmp_path / "a.pdf", 1, round(max(sheet.width, sheet.height)), sheet.turn)).getbbox()
    assert mark.box == pytest.approx(ink, abs=5)


def test_lists_and_tables_keep_their_items_and_rows(opened):
    source = "# Prices\n\n3. Pay the toll first.\n4. Then sail on.\n\n| Ware | Coins |\n|-|-|\n| **Oil** | 4 |\n"
    assert outline(opened("a.md", source)) == [
        ("Prices", ["3. Pay the toll first.", "4. Then sail on.", "Ware | Coins", "Oil | 4"])
    ]


def test_reading_fetches_nothing_and_keeps_no_script(opened, monkeypatch, tmp_path):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection was opened"))
    (other := tmp_path / "other.txt").write_text("Another file's words.")
    page = f"""<!DOCTYPE x [<!ENTITY e SYSTEM "{other.as_uri()}">]><link rel=stylesheet href="http://127.0.0.1:9/a">
        <script>alert(1)</script><iframe src="{other.as_uri()}"></iframe><img src="http://127.0.0.1:9/b">
        <p>Sail &lt;b&gt; on &e;</p>"""
    text = " ".join(block.text for block in opened("a.html", page).blocks)
    assert "Sail <b> on" in text
    assert "Another" not in text
    assert "alert" not in text


def encrypted():
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(making_books.pdf()))
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def archive(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as made:
        made.writestr(name, content)
    return file.getvalue()


def shifted(text):
    return "".join(chr(ord(mark) - 29) if "a" <= mark <= "z" else mark for mark in text)


REFUSED = {
    "empty.pdf": (bytes, "empty"),
    "blank.txt": (lambda: " \n\n", "no words"),
    "locked.pdf": (encrypted, "encrypted"),
    "short.pdf": (lambda: making_books.pdf()[:-700], "cut short"),
    "short.docx": (lambda: making_books.word()[:-40], "cut short"),
    "broken.docx": (lambda: archive("word/document.xml", "<w:doc"), "damaged"),
    "sheet.xlsx": (lambda: archive("xl/workbook.xml", ""), "another kind"),
    "login.pdf": (making_books.web_page, "something else inside"),
    "old.doc": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old Word file"),
    "photo.txt": (lambda: b"\x89PNG\r\n" + bytes(600), "a picture"),
    "song.mp3": (lambda: b"ID3", r"\.mp3 file cannot be read"),
    "noise.txt": (lambda: bytes(range(256)) * 20, "not text|garbled"),
    "stray.txt": (lambda: "Pay 3–5 coins.\n".encode() + "The café is shut.".encode("cp1252"), "Line 2 has a letter"),
    "scan.pdf": (lambda: making_books.scan(making_books.pdf()), r"a scan.*pip install .table-referee\[ocr\]"),
    "garbled.pdf": (lambda: making_books.pdf([(t, [shifted(each) for each in ps]) for t, ps in RULES]), "garbled.*ocr"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_cause(opened, no_ocr, name):
    make, cause = REFUSED[name]
    with pytest.raises(BookError, match=cause):
        opened(name, make())


@pytest.mark.parametrize("limit", ["FILE_BYTES", "PAGES", "CHARACTERS"])
def test_a_book_past_a_limit_is_refused(opened, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(BookError, match="limit"):
        opened("a.pdf", making_books.pdf())


def test_one_garbled_page_is_left_out_and_named(opened, no_ocr):
    bad = [(title, [shifted(text) for text in texts]) for title, texts in RULES[:2]]
    document = opened("a.pdf", making_books.pdf([*RULES, *bad]))
    assert outline(document) == RULES
    assert "No text could be read on page 3" in document.notes[0]


def test_a_scan_is_read_with_the_ocr_extra_even_if_it_lies_sideways(opened):
    pytest.importorskip("rapidocr")
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(making_books.scan(making_books.pdf(RULES[2:]))))
    writer.pages[0].rotate(270)
    writer.write(sideways := io.BytesIO())
    document = opened("scan.pdf", sideways.getvalue())
    assert [(title, letters("".join(texts))) for title, texts in outline(document)] == [
        (title, letters("".join(texts))) for title, texts in RULES[2:]
    ]
    assert "check numbers" in document.notes[0]


def test_garbled_text_is_told_from_other_languages():
    english = making_books.plain()
    assert not any(
        map(is_garbled, [english, RUSSIAN, GERMAN, "每位玩家拿六张牌，然后掷骰子。" * 20, "1 2 3 | 4 5 6\n" * 50])
    )
    wrong_page, private = (
        RUSSIAN.encode("cp1251").decode("latin-1"),
        "".join(chr(0xE000 + ord(c) % 99) for c in english),
    )
    assert all(map(is_garbled, [shifted(english), wrong_page, private, codecs.encode(english, "rot13")]))
    assert [language_of(text) for text in (english, RUSSIAN, GERMAN)] == ["en", "ru", "de"]


def test_sentences_end_at_stops_but_not_at_short_forms():
    text = "1. Pay 2.5 coins, e.g. Ann pays (see p. 4). Is it “fog?” Then wait! Roll a 6. Go."
    assert list(sentences_in(text)) == [
        "1. Pay 2.5 coins, e.g. Ann pays (see p. 4).",
        "Is it “fog?”",
        "Then wait!",
        "Roll a 6.",
        "Go.",
    ]


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from([*SENTENCES, "x" * 700, "and so", "un-", "7."]), min_size=1, max_size=60)))
def test_cutting_loses_no_letter_and_every_sentence_fits_a_passage(paragraphs):
    blocks = [Block(f"{' '.join(each)} {number}") for number, each in enumerate(paragraphs)]
    text = cut(blocks)
    assert letters("".join(text.quote(*each[3:]) for each in text.sections)) == letters("".join(b.text for b in blocks))
    assert all(0 < len(each.text) <= limits.PASSAGE for each in text.sentences)
