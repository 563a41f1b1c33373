import pytest

from tests import making_books


def cell(text, settings=""):
    return f"<w:tc><w:tcPr>{settings}</w:tcPr><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>"


WORD_ROWS = [
    cell("Players") + cell("Cards") + cell("Coins"),
    cell(2) + cell(7, '<w:vMerge w:val="restart"/>') + cell(10),
    cell(3) + cell("", "<w:vMerge/>") + cell(8),
    cell(4) + cell(5, '<w:gridSpan w:val="2"/>'),
]
PLAIN = "Players,Cards,Coins\n2,7,10\n3,7,8\n4,5,5\n"
TABLES = {
    "merged.html": "<table><tr><th>Players<th>Cards<th>Coins<tr><td>2<td rowspan=2>7<td>10<tr><td>3<td>8"
    "<tr><td><s>9</s><td><s>9</s><td><s>9</s><tr><td>4<td colspan=2>5</table>",
    "merged.docx": making_books.word_of(f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in WORD_ROWS)}</w:tbl>"),
    "bars.md": PLAIN.replace(",", "|").replace("\n", "\n-|-|-\n", 1),
    "bars.txt": PLAIN.replace(",", " | ").replace("\n", "\n---|---|---\n", 1),
    "tabs.txt": PLAIN.replace(",", "\t"),
    "spaces.txt": PLAIN.replace(",", "     "),
}


@pytest.mark.parametrize("name", TABLES)
def test_each_cell_of_a_row_knows_its_column(opened, name):
    blocks = opened(name, TABLES[name]).blocks
    assert [block.text for block in blocks] == PLAIN.replace(",", " | ").splitlines()
    assert blocks[2].cells == (("Players", "3"), ("Cards", "7"), ("Coins", "8"))


def test_a_header_may_have_two_rows_or_none(opened):
    two = "<table><tr><th rowspan=2>Ship<th colspan=2>Cost<tr><th>wood<th>ore<tr><td>Cog<td><td>1</table>"
    none = "<table><tr><td>Sail<td>Move one space.<tr><td>Dock<td>Stop and pay.</table>"
    assert opened("a.html", two).blocks[-1].cells == (("Ship", "Cog"), ("Cost wood", ""), ("Cost ore", "1"))
    assert opened("a.html", none).blocks[-1].cells == (("", "Dock"), ("", "Stop and pay."))


def test_a_list_that_is_set_with_tabs_is_no_table(lines):
    assert lines("a.txt", "•\tRoll.\n•\tPay.\n1.\tSail.\n2.\tDock.") == ["• Roll.", "• Pay.", "1. Sail.", "2. Dock."]


def test_plain_headings_take_their_levels_from_numbers_and_underlines(lines):
    source = "Sailing\n=======\n\nRoll.\n\nStorms\n------\n\nWait.\n\n2.1 Gales\n\nScore 2**3."
    assert lines("a.txt", source) == ["# Sailing", "Roll.", "## Storms", "Wait.", "### 2.1 Gales", "Score 2**3."]
