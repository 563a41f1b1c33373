import pytest

from rules_kb.books.cutting import cut
from rules_kb.books.formats.plain import read_plain
from rules_kb.books.limits import PASSAGE
from rules_kb.books.passages import Passage, lead_of
from rules_kb.books.ranking import Index

BOOK = """
# Setting Up

Each captain draws five cargo cards from the deck.

# Example of Play

Ann has no wind, and so she rows her boat two buoys.

# 1 Smugglers

## 1.1 Dawn

Hide one crate under any sail that you own.

# 2 Wardens

## 2.1 Dawn

Search one boat that lies beside the pier.

2.1.1 Bribes. A bribed warden looks away until dusk.

2.1.2 Fines. Every hidden crate that is found goes to the bank.

# Sailing

Each captain draws two cargo cards from the deck. With no wind, a captain rows the boat one buoy.

## Rolling a 7 and Raising the Kraken

Nobody fishes, and every net is emptied. The tallest mast then snaps.

# Harbour Works

A pier is a fine thing, and the pier shelters the boats that lie at it.

Pier Requires: 3 Planks & 2 Ropes

# Rewards

| Captains | Pearls | Shells |
|---|---|---|
| 3 | 11 | 20 |
| 4 | 12 | 30 |

# Solo Variant

Each captain draws nine cargo cards from the deck.

# Questions

## Q: What is rafting?

A: Rafting is tying up to another boat. Example: Ann ties up to Bo, and both drift.

## Q: Is that in the rules?

A: No.
"""


def text_of(book):
    return cut(read_plain(book))


TEXT = text_of(BOOK)


def first(question, text=TEXT):
    ranked = Index([text], "en").rank(question)
    return ranked, text.sentences[ranked.passages[0].deciding].text


@pytest.mark.parametrize(
    ("question", "deciding"),
    [
        ("how many crates or boats for smugglers at dawn", "Hide one crate"),
        ("how many crates or boats for wardens at dawn", "Search one boat"),
        ("how many cargo cards do I draw", "Each captain draws two"),
        ("how many cargo cards do I draw at the start", "Each captain draws five"),
        ("how many cargo cards do I draw playing alone", "Each captain draws nine"),
        ("how far do I row with no wind", "With no wind"),
        ("how much does a pier cost", "Pier Requires"),
        ("how many pearls with 4 captains", "4 | 12 | 30"),
    ],
)
def test_a_sentence_is_found_by_what_it_stands_under(question, deciding):
    assert first(question)[1].startswith(deciding)


@pytest.mark.parametrize(
    ("question", "deciding"),
    [
        ("what happens when I roll a 7", "Nobody fishes"),
        ("raising the kraken?", "Nobody fishes"),
        ("warden dawn", "Search one boat"),
        ("2.1.2", "Every hidden crate"),
        ("what does rule 1.1 say", "Hide one crate"),
        ("bribes", "A bribed warden"),
    ],
)
def test_a_heading_or_a_number_is_an_exact_hit(question, deciding):
    ranked, found = first(question)
    assert ranked.is_exact and ranked.confidence > 0.9
    assert found.startswith(deciding)


@pytest.mark.parametrize("question", ["what happens when I roll a 6", "2.1.3", "2", "who is raising the kraken"])
def test_a_question_that_differs_from_a_heading_is_no_exact_hit(question):
    assert not first(question)[0].is_exact


def test_a_heading_that_two_chapters_have_gives_both_and_is_not_sure():
    ranked, _ = first("dawn")
    assert not ranked.is_exact and ranked.confidence <= 0.5
    chapters = {TEXT.paths()[TEXT.section_at(each.start)][0] for each in ranked.passages[:2]}
    assert chapters == {"1 Smugglers", "2 Wardens"}


def test_an_example_in_a_list_of_questions_comes_with_the_no_that_follows_it():
    passage = first("can we do rafting")[0].passages[0]
    words = TEXT.quote(passage.start, passage.stop)
    assert words.startswith("Q: What is rafting?") and words.endswith("Q: Is that in the rules?\nA: No.")


def test_a_passage_never_ends_between_a_question_and_its_answer():
    filler = "The gulls wheel above the quay while the nets are mended. " * 9
    text = text_of(
        f"# Notes\n\n{filler}\n\nMay a gull steal?\n\nNever, whatever the weather is like, and however hungry it is."
    )
    for question in ("gulls mended nets", "may a gull steal"):
        for passage in first(question, text)[0].passages:
            words = text.quote(passage.start, passage.stop)
            assert ("steal?" in words) == ("Never" in words)


def test_a_row_deep_in_a_table_keeps_its_columns_and_room_for_them():
    rows = "\n".join(f"| fish{number} | {number} | {number + 1} |" for number in range(90))
    text = text_of(f"# Catch\n\n| Fish | Weight | Worth |\n|---|---|---|\n{rows}")
    passage = first("fish50", text)[0].passages[0]
    assert text.pieces(passage.deciding, passage.deciding + 1)[0][1] == ["Fish", "Weight", "Worth"]
    assert len(f"Fish | Weight | Worth\n{text.quote(passage.start, passage.stop)}") <= PASSAGE
    assert text.pieces(0, 3) == [(range(3), ["Fish", "Weight", "Worth"])]


@pytest.mark.parametrize(
    ("words", "deciding", "lead"),
    [
        ("The tide turns at noon each day. Boats may then leave the quay. Gulls stay where they are.", 1, [1]),
        ("Boats may leave the quay at noon. However, none may do so in fog. Gulls stay put.", 0, [0, 1]),
        ("A boat may ram another at sea. This costs the rammer one sail. Gulls stay put.", 1, [0, 1]),
        ("May a boat ram another at sea?\n\nOnly with the wind behind it. Gulls stay put.", 1, [0, 1]),
        ("On your turn do one thing:\n\n- Sail one buoy.\n- Mend one net.\n\nThe gulls stay put.", 0, [0, 1, 2]),
    ],
)
def test_the_lead_has_what_the_deciding_sentence_cannot_be_read_without(words, deciding, lead):
    text = text_of(words)
    assert list(lead_of(text, Passage(0, len(text.sentences), deciding, 1))) == lead


def test_the_likeliest_sentences_are_distinct_and_each_lies_in_its_passage():
    likeliest = Index([TEXT], "en").likeliest("how many cargo cards do I draw", None, 8)
    assert TEXT.sentences[likeliest[0].deciding].text.startswith("Each captain draws two")
    assert len({each.deciding for each in likeliest}) == 8
    assert all(each.start <= each.deciding < each.stop for each in likeliest)


@pytest.mark.parametrize("false", ["C B B", "Sailing, continued", "Illustration 4", "Sailing . . . . . . 4"])
def test_a_false_heading_does_not_part_a_section(false):
    text = text_of(
        f"Sailing\n\nSail one buoy with the wind behind you.\n\n{false}\n\nRow one buoy when the wind has dropped."
    )
    assert [section.title for section in text.sections] == ["Sailing"]
