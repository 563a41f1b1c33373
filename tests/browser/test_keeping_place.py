"""Back, tabs, redraws and the keyboard never lose the player's place."""

import pytest

from tests.browser.driving import MAIN
from tests.browser.tables import start_game, wait_for
from tests.browser.test_rulings import join_link, rulings

pytestmark = pytest.mark.browser

DISPUTE = "/rules?entry=clockdown.dispute.broken-gap"
SCROLLED = f"document.querySelector('{MAIN}').scrollTop"


def back(phone):
    phone.page.go_back()
    return phone.idle()


def test_ask_keeps_its_question_and_answer_across_tabs(phone):
    phone.open("/?game=clockdown").page.get_by_label("Your question").fill("can i hit a broken player")
    phone.tap("Rules", within=".pages").tap("Ask", within=".pages")
    assert phone.page.get_by_label("Your question").input_value() == "can i hit a broken player"
    assert "A broken player can be hit" in phone.text()
    assert phone.tap("Ask", within=".pages").page.get_by_label("Your question").input_value() == ""


def test_a_calculator_keeps_its_scenario_across_tabs(phone):
    example = phone.open("/tools?game=redoubt&tool=call").result()
    changed = phone.tap("Red called").result()
    assert changed != example
    assert phone.tap("Rules", within=".pages").tap("Tools", within=".pages").result() == changed
    assert phone.tap("Deck").tap("Who won?").result() == changed


def test_back_and_the_tab_return_to_the_same_scroll_and_folds(phone):
    page = phone.open("/rules?game=claydonia").page
    for name in ("bite", "stomp"):
        phone.tap(page.locator(f'[data-entry="claydonia.{name}"] > summary'))
    link = page.locator('[data-entry="claydonia.stomp"] a.button')
    link.scroll_into_view_if_needed()
    page.evaluate(f"document.querySelector('{MAIN}').scrollBy(0, 200)")
    place = page.evaluate(SCROLLED)
    assert place > 500
    for away_and_back in (lambda: back(phone.tap(link)), lambda: phone.tap("Ask").tap("Rules", within=".pages")):
        away_and_back()
        page.wait_for_function(f"Math.abs({SCROLLED} - {place}) < 5")
        opened = page.locator("details[open]").evaluate_all("folds => folds.map(fold => fold.dataset.entry)")
        assert opened == ["claydonia.bite", "claydonia.stomp"]


def test_back_keeps_the_game(phone):
    page = phone.open("/rules").page
    phone.tap(page.locator("a.game", has_text="24/7 Rally")).tap("Summary").tap(page.locator(".sheet a"))
    assert "entry=rally." in page.url
    assert [back(phone).text(".picker .name") for _ in range(3)] == ["24/7 Rally", "24/7 Rally", "All games"]


def test_a_number_typed_with_no_enter_goes_to_the_monster_that_was_shown(phone):
    phone.open("/tools?game=claydonia&tool=duel").page.locator(".stepper input").first.fill("33")
    second = phone.page.get_by_label("Edit the second monster")
    second.dispatch_event("click")  # As on an iPhone, the field keeps the focus.
    phone.idle()
    assert "33 HP" in phone.page.get_by_label("Edit the first monster").inner_text()
    assert "50 HP" in second.inner_text()
    assert second.get_attribute("aria-current") == "true"


def test_a_number_out_of_bounds_is_refused_aloud(phone):
    field = phone.open("/tools?game=claydonia&tool=stomp&target=5").page.locator('[data-key="target"] input')
    field.fill("99999")
    field.press("Enter")
    assert "must be a whole number from" in phone.idle().text(".tr-toast")
    assert field.input_value() == "5"
    assert phone.tap("Ask", within=".pages").page.locator(".tr-toast").count() == 0


def test_the_tonight_tab_returns_to_setup_only_until_a_game_is_going(phone):
    def away_and_back():
        return phone.tap("Rules", within=".pages").tap("Tonight", within=".pages").page.url

    drawn = phone.open("/setup?game=redoubt&players=5").page.url
    assert away_and_back() == drawn
    start_game(phone).visit("/setup?game=redoubt")
    away_and_back()
    assert wait_for(phone, "Tracks, jail").page.url.endswith("/tonight?game=redoubt")
    assert "/rules" in back(phone).page.url


def test_another_phones_change_disturbs_no_typing(new_phone, server):
    host, friend = new_phone(server), new_phone(server)
    friend.open(join_link(host)).open(DISPUTE)
    host.open(DISPUTE).tap("Deadlocked? Draw lots, or write your own")
    field = host.page.get_by_label("Our own ruling")
    field.fill("Half a sentence")
    field.press("ArrowLeft")
    before = field.bounding_box()["y"]
    friend.tap("Adopt “They leave a gap”")
    host.page.locator(".card.ruling").wait_for()
    assert field.bounding_box()["y"] == pytest.approx(before, abs=2)
    host.page.keyboard.type("!")
    assert field.input_value() == "Half a sentenc!e"
    assert "leaves an empty place" in rulings(host)[0]


def test_another_phones_change_leaves_the_question_box_alone(new_phone, server):
    host, friend = new_phone(server), new_phone(server)
    friend.open(join_link(host)).open(DISPUTE)
    box = host.open("/?game=clockdown").page.get_by_label("Your question")
    box.press_sequentially("do broken ")
    friend.page.get_by_text("Adopt “They leave a gap”").click()
    host.page.keyboard.type("players leave a gap", delay=60)
    host.page.locator(".card.ruling").wait_for()
    assert host.idle().page.evaluate("document.activeElement.value") == "do broken players leave a gap"


def test_a_double_tap_on_next_counts_once_in_a_lesson_and_in_the_ritual(phone):
    box = phone.open("/rules?game=rally&view=learn").page.get_by_text("Next", exact=True).bounding_box()
    assert "2 of" in phone.double_tap(box).text(".lesson header")
    box = phone.visit("/setup?game=clockdown&players=7&seed=1&ritual=1").page.locator(".call").bounding_box()
    assert phone.double_tap(box).text(".call .say") == "“Team Blue”"


def test_escape_shuts_the_picker_and_space_ticks_a_step(phone):
    page = phone.open("/setup?game=rally&players=4&step=table").tap(phone.page.locator(".picker summary")).page
    assert page.locator(".picker .options").is_visible()
    page.keyboard.press("Escape")
    assert not page.locator(".picker .options").is_visible()
    page.locator(".tick").first.press("Space")
    assert phone.idle().reload().page.locator(".tick").first.get_attribute("aria-checked") == "true"
