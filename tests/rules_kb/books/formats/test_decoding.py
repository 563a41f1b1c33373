import pytest

from rules_kb.books.formats.decoding import decoded
from rules_kb.books.models import BookError
from tests import making_books

POLISH = "Każdy gracz bierze trzy łodzie i dwanaście monet. Grę zaczyna najmłodszy gracz, który ma pięć kart. "
UNDECLARED = [
    ("cp1250", POLISH),
    ("cp1251", "Каждый игрок получает шесть карт. Фонарь стоит три монеты."),
    ("koi8-r", "Каждый игрок получает шесть карт. Фонарь стоит три монеты."),
    ("cp932", "各プレイヤーはカードを五枚引きます。①サイコロを振って、その数だけ船を進めます。"),
    ("gbk", "每位玩家拿六张牌，然后掷骰子。游戏结束时，分数最高的玩家获胜。"),
    ("cp1252", "Each player’s café holds 3–5 coins."),
    ("cp1252", f"{making_books.plain()} Score ¼ of a point."),
    ("cp1252", making_books.plain().encode("ascii", "ignore").decode() * 400 + making_books.plain()),
    ("utf-8", "Deal five cards. " * 20_000 + POLISH),
]


@pytest.mark.parametrize(("encoding", "text"), UNDECLARED, ids=[encoding for encoding, _ in UNDECLARED])
def test_a_text_that_declares_nothing_is_decoded(encoding, text):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("declaration", "encoding", "words"),
    [
        ('<meta charset="windows-1250">', "cp1250", "Pay ą"),
        ("<META HTTP-EQUIV=Content-Type CONTENT='text/html; charset=ISO-8859-2'>", "iso8859-2", "Pay ąś"),
        ('<?xml version="1.0" encoding="windows-1257"?>', "cp1257", "Pay ā"),
        ("<meta charset=iso-8859-1>", "cp1252", "Pay 3–5"),
        ("<meta charset=Shift_JIS>", "cp932", "Pay 五"),
        ("<meta charset=windows-1252>", "utf-8", "Saved again as UTF-8: café, 3–5"),
    ],
)
def test_a_declared_character_set_is_obeyed(declaration, encoding, words):
    text = f"{declaration}<p>{words}</p>"
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("start", ["", "\ufeff"])
def test_utf_8_with_a_stray_byte_is_refused_with_its_line(start):
    with pytest.raises(BookError, match="Line 3"):
        decoded(f"{start}Pay 3–5 coins.\n\n".encode() + b"The caf\xe9 is shut.")
