"""An evening with a game that is known only by its rulebook."""

import pytest

from referee.table.rulings import house_rule
from tests import making_books
from tests.browser.tables import at_one_table, start_game, table_of, wait_for
from tests.browser.test_books import ask, upload

pytestmark = pytest.mark.browser


def offered(phone):
    return phone.page.locator(".picker .options bdi").all_text_contents()


def test_a_book_is_learnt_set_up_and_scored_on_two_phones(phone, new_phone, server):
    upload(phone.open("/books"), "Choose the rulebook", "fog.md", making_books.markdown().encode())
    assert phone.page.locator(".pages span").all_inner_texts() == ["Ask", "Rules", "Tonight", "Our table"]
    assert offered(phone)[0] == "Fog"
    phone.tap("Learn it").tap("Next").tap("Next").tap("Choose the section").tap("Sailing")
    assert "roll the die and sail" in phone.text(".lesson")

    # A range that leaves the table's own draft out must not strand it.
    phone.tap("Next").tap("Let's play").tap("6").visit("/setup?game=Fog&players=21")
    phone.type("Fewest", 2).type("Most", 4).tap("Save").visit("/setup?game=Fog").tap("2")
    assert "Lay the harbour board" in phone.tap("Next: set it out").text(".tasks")
    guest = at_one_table(start_game(phone), new_phone(server), server)
    assert "roll the die and sail" in guest.tap("What can I do on my turn?").text(".lesson")
    guest.tap("Tonight", ".pages").tap("Player 1", ".tonight-list").tap("Add 7 for Player 1")
    wait_for(phone, "Player 1 scored 7 points").tap(phone.page.get_by_text("How we score")).tap("Round by round")
    wait_for(guest, "Add round 1").type("Player 1 in round 1", -4)
    phone.type("Player 2 in round 1", 9).tap("Add round 1")
    wait_for(guest, "Save round 1").tap("Save round 1")
    assert guest.barriers() == []
    assert "Totals: 9 for Player 2, 3 for Player 1." in ask(phone.tap("Ask", ".pages"), "who is winning").text()


def test_an_icon_at_no_table_says_how_to_join_and_a_lost_games_ruling_has_its_name(phone, server):
    assert "This icon is not at a table yet" in phone.open("/?icon=1").text()
    table_of(phone, server).add(house_rule("old-harbour-1a2b3c", "Who sails first?", "The host."))
    shown = phone.visit("/table?game=all&icon=1").text()
    assert "This icon" not in shown and "Old Harbour" in phone.text(".ruling") and "1a2b3c" not in shown


def test_looking_makes_no_table_and_a_hidden_game_can_be_shown_again(phone, server):
    phone.open("/?game=all").visit("/setup?game=rally&players=4").visit("/table?game=all&view=games")
    assert not table_of(phone, server).exists()
    every = offered(phone)
    assert offered(phone.tap(every[0], ".tiles")) == every[1:]
    assert offered(phone.tap(every[0], ".tiles")) == every
