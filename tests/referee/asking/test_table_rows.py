import pytest

from referee.asking.table_rows import recites, rows_asked_about
from rules_kb.loading import library


@pytest.mark.parametrize(
    ("entry", "question", "answer", "firsts"),
    [
        ("claydonia.movement", "I have 4 legs", "With 4 legs, the monster moves 3 hand-spans.", ["3-4"]),
        ("claydonia.movement", "nine legs?", "A monster with five or more legs moves 4 hand-spans.", ["5 or more"]),
        ("claydonia.movement", "a snake", "A monster with no legs moves 1 hand-span.", ["0"]),
        ("claydonia.movement", "what is a span", "Each is usually 5 to 6 inches.", []),
        ("claydonia.critical-hit-table", "I got 4 and 5", "9 on the Critical Hit Table is Poke.", ["9"]),
        ("claydonia.critical-hit-table", "where is poke", "7 is Poison, 8 is Change Places, 9 is Poke.", ["9"]),
        ("claydonia.critical-hit-table", "the table", "7 is Poison, 8 is Change Places, 9 is Poke.", []),
        ("redoubt.deck", "how many engineers", "The deck has 3 Admiral, 5 Engineer and 2 Medical.", ["Engineer"]),
    ],
)
def test_the_row_that_was_asked_about_is_found_and_no_other(entry, question, answer, firsts):
    table = library()[entry].table
    first_column = next(iter(table.columns))
    assert [table.rows[place][first_column] for place in rows_asked_about(table, question, answer)] == firsts


def test_a_sentence_that_reads_out_many_rows_is_a_recital():
    entry = library()["claydonia.critical-hit-table"]
    assert [recites(entry.table, each.answer) for each in (entry, *entry.facts)] == [False, True, True]
