import pytest
from PIL import Image

from rules_kb.books.formats import ocr
from rules_kb.books.models import BookError, Sheet
from tests import making_books

pytestmark = pytest.mark.usefixtures("no_ocr")
RULE = ["On your turn you roll both dice and", "move your boat that many spaces on", "along the coast of the bay."]
WHOLE = " ".join(RULE)
WIDTH = 6  # Of a letter of Courier at 10 points.


def text(words, across=50, up=500, size=10, font="F"):
    return f"BT /{font} {size} Tf {across} {up} Td ({words}) Tj ET\n"


def rule(up=500):
    return "".join(text(line, up=up - 12 * number) for number, line in enumerate(RULE))


def stream(content, keys=""):
    return f"<<{keys}/Length {len(content)}>>\nstream\n{content}\nendstream"


def pdf(drawn, page="", catalogue="", resources="", more=()):
    """One page. The objects in `more` are numbered from 6. Font U has its own map to Unicode, and P has pictures."""
    courier = "/Type/Font/Subtype/Type1/BaseFont/Courier"
    fonts = f"/Font<</F<<{courier}>>/U<<{courier}/ToUnicode 5 0 R>>/P<<{courier}Dingbats>>>>"
    codes = "<40> <D835DFD1> <61> <05D0> <62> <05D1> <63> <05D2> <64> <05D3>"
    return making_books.pdf_of_objects(
        [
            f"<</Type/Catalog/Pages 2 0 R{catalogue}>>",
            "<</Type/Pages/Count 1/Kids[3 0 R]>>",
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 520 640]/Contents 4 0 R/Resources<<{fonts}{resources}>>{page}>>",
            stream(drawn),
            stream(
                f"begincmap 1 begincodespacerange <00> <FF> endcodespacerange 5 beginbfchar {codes} endbfchar endcmap"
            ),
            *more,
        ]
    )


@pytest.mark.parametrize("shown", [0, 90, 180, 270])
@pytest.mark.parametrize("matrix", ["1 0 0 1 0 0", "0 1 -1 0 600 0", "-1 0 0 -1 520 640"])
def test_text_is_read_in_order_whichever_way_it_is_drawn_or_shown(lines, shown, matrix):
    assert lines("a.pdf", pdf(f"{matrix} cm {rule()}", f"/Rotate {shown}")) == [WHOLE]


def test_a_leaflet_that_is_half_upside_down_is_read_whole(lines):
    other = rule().replace("boat", "ship")
    assert sorted(lines("a.pdf", pdf(f"{rule()} -1 0 0 -1 520 640 cm {other}"))) == [
        WHOLE,
        WHOLE.replace("boat", "ship"),
    ]


def test_a_picture_font_s_letters_are_bullets_or_nothing(lines):
    drawn = "BT 50 500 Td /P 10 Tf (u) Tj /F 10 Tf ( Deal a card ) Tj /P 10 Tf (n) Tj /F 10 Tf (.) Tj ET"
    assert lines("a.pdf", pdf(drawn)) == ["• Deal a card."]


LAYERS = "/OCProperties<</OCGs[6 0 R 7 0 R]/D<</OFF[7 0 R]>>>>"
DEAD = text("Docks are free.", up=300)
UNSEEN = {
    "a layer": f"/OC/Off BDC {DEAD} EMC",
    "a group of layers": f"/OC<</Type/OCMD>> BDC EMC /OC/Group BDC {DEAD} EMC",
    "a form on a layer": "/Form Do",
    "white": f"1 g {DEAD}",
    "invisible": f"3 Tr {DEAD}",
}


@pytest.mark.parametrize("how", UNSEEN)
def test_text_that_does_not_show_is_not_read(lines, how):
    more = ["<</Type/OCG/Name(a)>>", "<</Type/OCG/Name(b)>>", stream(DEAD, "/Subtype/Form/BBox[0 0 520 640]/OC 7 0 R")]
    resources = "/Properties<</On 6 0 R/Off 7 0 R/Group<</Type/OCMD/OCGs[7 0 R]>>>>/XObject<</Form 8 0 R>>"
    assert lines("a.pdf", pdf(f"/OC/On BDC {rule()} EMC {UNSEEN[how]}", "", LAYERS, resources, more)) == [WHOLE]


IMAGE = stream("80>", "/Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray/Filter/ASCIIHexDecode")
SCAN = {"resources": "/XObject<</I 6 0 R/Form 7 0 R>>", "more": [IMAGE, stream("/I Do", "/Subtype/Form/BBox[0 0 1 1]")]}
COVERED = "q 520 0 0 640 0 0 cm /Form Do Q"


def test_white_on_black_is_read_and_so_is_the_invisible_text_over_a_scan(lines):
    assert lines("a.pdf", pdf(f"0 0 520 640 re f 1 g {rule()}")) == [WHOLE]
    longer = rule() + rule(300).replace("boat", "ship")
    assert lines("a.pdf", pdf(f"{COVERED} 3 Tr {longer}", **SCAN))[0] == WHOLE


@pytest.mark.parametrize(
    ("name", "catalogue", "script"),
    [
        ("bay.pdf", "", None),
        ("Правила.pdf", "", "Cyrillic"),
        ("bay-ru.pdf", "", "Cyrillic"),
        ("a.pdf", "/Lang(ar-EG)", "Arabic"),
    ],
)
def test_a_scan_is_refused_and_sent_for_ocr_only_if_that_may_read_it(opened, name, catalogue, script):
    with pytest.raises(BookError, match=f"a scan.*{script or 'only if it is in the Latin alphabet'}") as refusal:
        opened(name, pdf(COVERED + text("Scanned with a phone"), "", catalogue, **SCAN))
    assert ("pip install" in str(refusal.value)) == (script is None)


def test_ocr_that_makes_out_only_the_punctuation_has_read_nothing(monkeypatch):
    import numpy as np

    class Found:
        boxes = [np.array([[0, top], [400, top + 12]]) for top in (0, 20, 40)]
        txts, scores = ["  .   -", "TAKE", " — . ."], [0.95] * 3

    monkeypatch.setattr(ocr, "_engine", lambda: lambda picture: Found)
    assert ocr.sheet_in(Image.new("RGB", (520, 640)), Sheet(520, 640, [])) is None


DRAW = text("You draw 32 cards.")
THREE = 50 + 9 * WIDTH
CHANGED = {
    "You draw 2 cards.": pdf(f"{DRAW} {THREE} 502.5 {WIDTH} 0.6 re f"),
    "You draw 32 cards.": pdf(f"{DRAW} {THREE} 498 {WIDTH} 0.6 re f 20 502.5 400 0.6 re f"),
    "You draw 42 cards.": pdf(
        DRAW,
        f"/Annots[<</Subtype/StrikeOut/Rect[{THREE} 497 {THREE + WIDTH} 509]>>"
        f"<</Subtype/Caret/Contents(4)/Rect[{THREE + 4} 496 {THREE + 8} 502]>>]",
    ),
    "Score 5² points.": pdf(text("Score 5") + text("2", 92, 504, 6) + text("points.", 102)),
    "Score 1 1/2 now.": pdf(
        text("Score 1") + text("1", 94, 505, 7) + text("2", 94, 496, 7) + text("now.", 105) + "94 503 4.2 0.4 re f"
    ),
    "TAKE 3 NOW.": pdf(text("TAKE @ NOW.", font="U")),
    "דג 2D6 בא": pdf(text("ab 2D6 cd", font="U")),
    "Start with 12 coins.": pdf(
        text("Start with") + text("coins.", 160),
        "/Annots[6 0 R]",
        "/AcroForm<</Fields[6 0 R]>>",
        more=["<</Type/Annot/Subtype/Widget/FT/Tx/T(a)/V(12)/Rect[115 496 155 510]>>"],
    ),
}


@pytest.mark.parametrize("wanted", CHANGED)
def test_a_line_reads_as_the_page_shows_it(opened, wanted):
    assert [block.text for block in opened("a.pdf", CHANGED[wanted]).blocks] == [wanted]


def test_a_note_follows_the_paragraph_that_it_is_beside(lines):
    notes = """<</Subtype/Text/Contents(Now three dice.)/Rect[300 490 320 510]>>
        <</Subtype/FreeText/Contents(Errata: no docks.)/Rect[50 250 300 270]>>
        <</Subtype/FreeText/F 2/Contents(Hidden.)/Rect[50 200 300 220]>>"""
    read = lines("a.pdf", pdf(rule() + DEAD, f"/Annots[{notes}]"))
    assert read == [WHOLE, "[Comment: Now three dice.]", "Docks are free.", "Errata: no docks."]


def test_a_footnote_follows_its_sentence_and_a_list_is_no_footnote(lines):
    body = text("Pass once.") + text("1", 110, 504, 6) + text("Go on.", 120) + text("1. Roll the dice.", up=400)
    assert lines("a.pdf", pdf(body)) == ["Pass once.¹ Go on.", "1. Roll the dice."]
    with_note = body + text("1 Not last.", up=90, size=8)
    assert lines("a.pdf", pdf(with_note)) == ["Pass once. [Not last.] Go on.", "1. Roll the dice."]


CELLS = [
    ("Players", 0, 0),
    ("Cards", 1, 0),
    ("Coins", 2, 0),
    ("2", 0, 1),
    ("7", 1, 1),
    ("10", 2, 1),
    ("3", 0, 2),
    ("8", 2, 2),
]


def test_a_ruled_table_keeps_its_columns_and_its_merged_cell(opened):
    frames = [(50 + 60 * x, 380 - 20 * y, 20) for _, x, y in CELLS if (x, y) != (1, 1)] + [(110, 340, 40)]
    drawn = "".join(text(words, 55 + 60 * x, 386 - 20 * y) for words, x, y in CELLS)
    drawn += "".join(f"{left} {bottom} 60 {height} re S\n" for left, bottom, height in frames)
    blocks = opened("a.pdf", pdf(rule() + drawn + DEAD)).blocks
    assert [block.text for block in blocks] == [
        WHOLE,
        "Players | Cards | Coins",
        "2 | 7 | 10",
        "3 | 7 | 8",
        "Docks are free.",
    ]
    assert blocks[3].cells[1] == ("Cards", "7")


def test_tags_give_a_table_its_columns_and_a_heading_its_level(lines):
    pieces = [(words, 55 + 60 * x, 386 - 20 * y) for words, x, y in CELLS] + [("Hands", 50, 560), ("Deals", 50, 530)]
    drawn = "".join(f"/P<</MCID {number}>> BDC {text(*piece)} EMC " for number, piece in enumerate(pieces))

    def tag(name, parent, kids):
        return f"<</Type/StructElem/S/{name}/P {parent} 0 R/Pg 3 0 R/K {kids}>>"

    def references(numbers):
        return f"[{' '.join(f'{number} 0 R' for number in numbers)}]"

    rows = [[11 + at for at, (_, _, y) in enumerate(CELLS) if y == row] for row in range(3)]
    more = [f"<</Type/StructTreeRoot/K {references([19, 20, 7])}/ParentTree<</Nums[0 {references(range(11, 21))}]>>>>"]
    more += [tag("Table", 6, references([8, 9, 10])), *(tag("TR", 7, references(row)) for row in rows)]
    more += [*(tag("TD", 8 + y, at) for at, (_, _, y) in enumerate(CELLS)), tag("H1", 6, 8), tag("H2", 6, 9)]
    file = pdf(drawn + rule(), "/StructParents 0", "/StructTreeRoot 6 0 R/MarkInfo<</Marked true>>", more=more)
    assert lines("a.pdf", file) == ["# Hands", "## Deals", WHOLE, "Players | Cards | Coins", "2 | 7 | 10", "3 | | 8"]
