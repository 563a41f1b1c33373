import pytest

from calculators.claydonia.tonight.state import Damage
from calculators.tonight.events import started
from referee.table import read_keys, rulings
from rules_kb.loading import library
from tests import making_books


@pytest.fixture
def club(table, add, by_words):
    """A table with a ruling, a house rule, a book and a game in play. It gives the table's read-only key."""
    table.save(rulings.adopted(library()["clockdown.dispute.repeat-failure"], "anyone"))
    table.add(rulings.house_rule("rally", "Who buys the pizza?", "Whoever brought no snacks."))
    add("bay.txt", making_books.plain(), table.id, name="Lantern Bay")
    table.games.append("g", started("g", "claydonia", ("Annika", "Bo", "Cy")))
    table.games.append("g", Damage(id="hit", fighter=0, amount=3).stored())
    return read_keys.make(table)
