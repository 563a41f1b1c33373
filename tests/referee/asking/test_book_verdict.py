from dataclasses import replace

import pytest

from referee.asking import book_verdict
from referee.asking.answer import Part, Verdict
from referee.asking.find.passages import FoundPassages
from referee.asking.reply import reply_to
from referee.asking.table_state import TableState
from referee.cli.answer_text import as_text
from referee.render.environment import render
from referee.shelf import catalogue, libraries, opened
from referee.table import rulings
from referee.table.database import StaleError
from referee.table.keys import new_key
from referee.table.store import Table
from referee.views.books import keeping
from tests import making_books
from tests.backups import exported, restore

pytestmark = pytest.mark.usefixtures("by_words")
WHIRLPOOL = "A boat that enters the whirlpool"
KRAKEN = (
    "# Kraken\n\nThe kraken drags the nearest dinghy under the waves.\n\n# Tides\n\nThe tide turns at noon each day."
)


@pytest.fixture
def bay(add, table):
    return add("bay.md", making_books.markdown(), table.id, name="Lantern Bay")


@pytest.fixture
def ask(words_alone, table):
    def ask(question, game=None):
        return words_alone.ask(question, game, TableState(table.id, [*table.rulings().values()]), wait=True)

    return ask


@pytest.fixture
def keep(monkeypatch, table):
    monkeypatch.setattr(keeping.phone, "table", lambda: table)
    monkeypatch.setattr(keeping.phone, "table_id", lambda: table.id)

    def keep(quote, question, **more):
        at = ",".join(map(str, quote.passage[:3]))
        fields = {"file": quote.file.id, "at": at, "words": quote.words, "question": question}
        return keeping.KEEPING_ACTIONS["keep-passage"](fields | more)

    return keep


def page(answer, table):
    library = libraries.with_books(catalogue.games(table.id))
    shown = {"game": answer.message.picked, "question": answer.message.typed, "rulings": {}, "corrections": ""}
    return render("answer.html", library, answer=answer, **shown)


@pytest.mark.parametrize("picked", [None, "rally", "Deep Water"])
def test_a_books_name_in_the_question_wins(add, ask, bay, table, picked):
    add("deep.md", KRAKEN, table.id, name="Deep Water")
    answer = ask("what does the whirlpool do in lantern bay", picked)
    assert answer.named_game.id == bay.game.id
    assert answer.first.quotes[0].deciding.startswith(WHIRLPOOL)
    assert "as you named it" in page(answer, table)


def test_the_longer_of_two_names_wins(add, ask, bay, table):
    longer = add("deep.md", KRAKEN, table.id, name="Lantern Bay Depths").game
    assert ask("the kraken in Lantern Bay Depths", bay.game.id).game.id == longer.id


def test_all_games_searches_this_tables_books_and_no_others(add, ask, bay, table, words_alone):
    add("deep.md", KRAKEN, table.id, name="Deep Water")
    answer = ask("kraken")
    assert answer.first.covered and reply_to(answer).results[0].deciding.startswith("The kraken")
    assert "<bdi>Deep Water</bdi> rulebook" in page(answer, table)
    assert "The kraken drags" in as_text(answer)
    assert not words_alone.ask("kraken", None, TableState("b2"), wait=True).first.quotes
    assert not words_alone.ask("kraken in Deep Water", None, TableState("b2"), wait=True).first.quotes


def test_two_books_that_both_answer_are_both_offered(add, ask, table):
    for name in ("Deep Water", "High Seas"):
        add(f"{name}.md", f"{KRAKEN} So goes {name}.", table.id, name=name)
    part = ask("kraken").first
    assert part.unsure and len({quote.file.game for quote in part.quotes[:2]}) == 2


def test_all_games_says_when_it_leaves_books_out(add, ask, table):
    for number in range(opened.IN_MEMORY + 1):
        assert ask("kraken").books_note is None
        add(f"{number}.md", f"{KRAKEN} Edition {number}.", table.id, name=f"Sea {number}")
    assert "Name another game" in page(ask("kraken"), table)


def test_a_checked_game_falls_back_on_its_files_only_where_its_entries_have_no_answer(add, ask, table):
    assert not ask("kraken", "rally").first.covered
    add("faq.md", f"{KRAKEN}\n\n# Time Jump\n\nA time jump is a leap in the dark.", table.id, game="rally")
    answer = ask("kraken", "rally")
    assert answer.first.covered and reply_to(answer).results[0].standing == "passage"
    assert "The kraken drags" in page(answer, table)
    by_entries = ask("time jump", "rally").first
    assert by_entries.covered and not by_entries.quotes
    assert not ask("kraken", "redoubt").first.quotes


@pytest.mark.parametrize(("game", "leads"), [("rally", False), ("own", True)])
def test_a_sure_passage_leads_unsure_entries_unless_those_know_the_whole_rulebook(ask, bay, game, leads):
    quote = ask("whirlpool", bay.game.id).first.quotes[0]
    found = FoundPassages([quote._replace(file=quote.file.model_copy(update={"game": game}))], 0.9, by_meaning=True)
    part = book_verdict.with_books(Part("whirlpool", Verdict.UNSURE), [found], libraries.checked().games["rally"])
    assert (part.covered, part.led_by_a_book, len(part.quotes)) == (leads, leads, 1)


def test_an_entry_is_no_answer_under_all_games_if_another_games_book_is_sure_too(ask, bay):
    by_entries = replace(ask("time jump").first, exact=False)
    found = FoundPassages(ask("whirlpool", bay.game.id).first.quotes, 0.9, by_meaning=True)
    part = book_verdict.with_books(by_entries, [found], None)
    assert by_entries.covered and part.unsure
    assert (part.quotes, part.choices[0]) == (found.quotes[:1], by_entries.hits[0])


def test_a_damaged_book_does_not_stop_the_entries_answering(ask, bay):
    (catalogue.folder_of(bay.file).path / "text.json").unlink()
    catalogue.sentences_of.cache_clear()
    assert ask("time jump").first.hits[0].entry.game == "rally"


def test_a_kept_passage_is_the_tables_answer_to_that_question_alone(ask, bay, keep, table):
    question = "what does the whirlpool do"
    quote = ask(question, bay.game.id).first.quotes[0]
    keep(quote, question)
    keep(quote, question)
    (kept,) = table.rulings().values()
    assert (kept.text, kept.marked, kept.origin) == (quote.words, quote.deciding, "Kept from bay.md, Sailing")
    assert ask("What does the whirlpool do?", bay.game.id).first.rulings == [kept]
    assert ask("two boats share a buoy", bay.game.id).first.rulings == []
    assert "Keep as our answer" not in page(ask(question, bay.game.id), table)
    assert rulings.reworded(kept, question, "It does nothing.").origin == "House rule"
    restore(other := Table(new_key()), exported(table))
    assert other.rulings() == table.rulings()


def test_keeping_another_passage_replaces_the_first_and_can_be_undone(ask, bay, keep, table):
    question = "what happens to a boat"
    one, other, *_ = ask(question, bay.game.id).first.quotes
    keep(one, question)
    (kept,) = table.rulings(trails=True).values()
    with pytest.raises(StaleError, match="already has"):
        keep(other, question)
    keep(other, question, id=kept.id, seen=str(kept.trail.version))
    assert table.rulings()[kept.id].text == other.words
    table.undo(kept.id, table.rulings(trails=True)[kept.id].trail.version)
    assert table.rulings()[kept.id].model_dump() == kept.model_dump()


@pytest.mark.parametrize("changed", [{"words": "Other words."}, {"at": "0,999,1"}, {"at": "x"}])
def test_only_the_words_that_were_shown_are_kept(ask, bay, keep, table, changed):
    with pytest.raises(ValueError, match="nothing was kept"):
        keep(ask("whirlpool", bay.game.id).first.quotes[0], "whirlpool", **changed)
    assert not table.rulings()


def test_a_row_is_shown_under_its_columns(add, ask, table):
    book = f"{KRAKEN}\n\n# Rewards\n\n| Captains | Pearls |\n|---|---|\n| 3 | 11 |\n| 4 | 12 |"
    answer = ask("how many pearls with 4 captains", add("deep.md", book, table.id).game.id)
    assert answer.first.quotes[0].words.startswith("Captains | Pearls\n")
    lead = page(answer, table).split("book-lead")[1].split("</table>")[0]
    assert ">Pearls</th>" in lead and "<mark>12</mark>" in lead and "11" not in lead
