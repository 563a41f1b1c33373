from types import SimpleNamespace

from referee.shelf import printed_page
from rules_kb.books.models import Box, Line, Sheet

ACROSS = "This opening runs right across the page, over both of the columns that are printed below it on the sheet."
LEFT = [f"The {bird} perches on the left of the quay." for bird in ("gull", "tern", "skua", "puffin", "heron", "swan")]
RIGHT = "Boats are moored over on the right."


def close_ups(monkeypatch, lines, sentences, deciding):
    sheet = Sheet(800, 600, [Line(text, Box(*box), 10) for text, box in lines])
    monkeypatch.setattr(printed_page.catalogue, "folder_of", lambda _: SimpleNamespace(sheets=lambda *_: {1: sheet}))
    return printed_page.of(None, 1, range(1, 2), sentences, deciding).close_ups


def test_a_close_up_is_of_the_deciding_sentences_column_and_opens_just_above_it(monkeypatch):
    lines = [
        (ACROSS, (40, 40, 760, 50)),
        *((text, (40, 60 + 12 * at, 260, 70 + 12 * at)) for at, text in enumerate(LEFT)),
    ]
    lines.append((RIGHT, (500, 60, 720, 70)))
    (view,) = close_ups(monkeypatch, lines, [text for text, _ in lines], 5)
    assert view.shown.left < 40 and 260 < view.shown.right < 300 and not view.is_wide
    assert 60 < view.shown.top < 108 < 118 < view.shown.bottom


def test_a_column_too_wide_for_a_phone_opens_where_the_deciding_sentence_starts(monkeypatch):
    (view,) = close_ups(monkeypatch, [(f"{LEFT[0]} {RIGHT}", (40, 40, 760, 50))], [LEFT[0], RIGHT], 1)
    assert view.is_wide and 0.45 < view.opens_at < 0.6
