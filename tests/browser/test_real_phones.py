"""What phones do besides the plain path: lose the server, tap twice, open two tabs, reload and go back."""

import time

import pytest

from tests.browser.serving import Server
from tests.browser.test_rulings import GAP, PIZZA, join_link, rulings

pytestmark = pytest.mark.browser

DISPUTE = "/rules?entry=clockdown.dispute.broken-gap"


def test_pages_left_open_through_a_restart_go_on_working(new_phone, tmp_path):
    with Server(tmp_path) as server:
        writer, asker = new_phone(server).open(PIZZA), new_phone(server).open(GAP)
        reader = new_phone(server).open(DISPUTE)
        duellist = new_phone(server).open("/tools?game=claydonia&tool=stomp&target=45")
        scorer = new_phone(server).open("/tools?game=rally&tool=sheet").tap("Type in round 1")
        scorer.page.get_by_label("Red", exact=True).fill("7")
        before = duellist.result()
        writer.page.get_by_label("Our house rule").fill("The loser")
        server.stop()
        for phone in (writer, asker, reader, duellist, scorer):
            phone.page.wait_for_function("referee.line.state === 'down'")
        writer.page.get_by_text("Save house rule").dispatch_event("click")
        assert "lost touch with the server" in writer.text(".tr-toast")
        server.start()

        assert rulings(writer.reconnected().tap("Save house rule")) == ["The loser"]
        assert len(rulings(reader.reconnected().tap("Adopt “They leave a gap”"))) == 1
        asker.reconnected().type("Your question", "can i hit a broken player")
        asker.page.get_by_text("A broken player can be hit").first.wait_for()
        assert duellist.reconnected().result() == before
        assert duellist.type("Target's HP, for the chance to kill (0 to skip)", 30).result() != before
        assert scorer.reconnected().tap("Add round 1").result().startswith("Points: Red 7")
    assert "Traceback" not in server.output()


def test_a_double_tap_adopts_the_reading_that_was_tapped(phone):
    button = phone.open(DISPUTE).page.get_by_text("Adopt “They leave a gap”")
    button.scroll_into_view_if_needed()
    phone.double_tap(button.bounding_box())
    assert "leaves an empty place" in rulings(phone)[0]


def test_typing_between_two_quick_taps_makes_both_count(phone):
    button = phone.open("/setup?game=rally&players=2").page.get_by_text("Use these names")
    started = time.time()
    for later, names in ((0, "Ana, Ana"), (0.2, "Ana, Bo")):  # The first is refused, so the form stays put.
        phone.page.locator("textarea[name=names]").fill(names)
        phone.tap_at(button.bounding_box(), started + later)
    assert phone.reload().page.locator("textarea[name=names]").input_value() == "Ana, Bo"


def test_an_older_tab_follows_the_phone_to_a_new_table(new_phone, server):
    host, guest = new_phone(server), new_phone(server)
    host.open(DISPUTE).tap("Adopt “They leave a gap”")
    guest.open(GAP)
    guest.context.new_page().goto(join_link(host))
    guest.page.locator(".ruling").wait_for()
    assert "leaves an empty place" in rulings(guest)[0]


def test_a_reload_follows_the_tables_change_of_mind(new_phone, server):
    host, friend = new_phone(server), new_phone(server)
    host.open(DISPUTE).tap("Adopt “They leave a gap”")
    before = (
        friend.open(join_link(host)).open("/tools?game=clockdown&tool=adjacency&players=8&player=1&broken=2").result()
    )
    host.open(DISPUTE).tap("Adopt “Skip over them”")
    assert friend.reload().result() != before
    assert "This link uses" not in friend.text()


def test_the_picker_keeps_the_question_and_the_current_game_changes_nothing(phone):
    phone.open("/?game=clockdown&q=old").type("Your question", "who goes first")
    phone.tap(phone.page.locator(".picker summary")).tap(phone.page.locator(".picker a", has_text="Rally"))
    assert phone.page.get_by_label("Your question").input_value() == "who goes first"
    drawn = phone.open("/setup?game=rally&players=4&seed=1&done=clock").page.url
    phone.tap(phone.page.locator(".picker summary")).tap(phone.page.locator(".picker a", has_text="Rally"))
    assert phone.page.url == drawn
