"""A slow line loses no tap, and a stalled one is announced and made good."""

import pytest
from playwright.sync_api import expect

from referee import calculate
from tests.browser.relay import Relay
from tests.browser.test_rulings import PIZZA, rulings

pytestmark = pytest.mark.browser

STOMP, TARGET = "/tools?game=claydonia&tool=stomp&target=60", '.control[data-key="target"]'
SLOWLY = {"timeout": 60_000}


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


def test_quick_ticks_all_count(new_phone, relay):
    phone = new_phone(relay).open("/setup?game=rally&players=4&step=table")
    ticks = phone.page.get_by_role("checkbox").and_(phone.page.locator(".tick"))
    relay.latency = 0.3
    count = ticks.evaluate_all("ticks => ticks.slice(0, 4).map(tick => tick.click()).length")
    assert ticks.evaluate_all("ticks => ticks.filter(tick => tick.ariaChecked === 'true').length") == count == 4
    phone.idle()
    relay.latency = 0
    assert phone.reload().page.locator('.tick[aria-checked="true"]').count() == 4


def test_quick_steps_and_a_typed_number_all_count(new_phone, relay):
    phone = new_phone(relay).open(STOMP)
    relay.latency = 0.3
    phone.page.locator(f"{TARGET} input").fill("20")
    more = phone.page.locator(f'{TARGET} [data-step="1"]')
    for _ in range(3):
        more.click()
    assert "target=23" in phone.idle().page.url
    assert phone.page.locator(f"{TARGET} input").input_value() == "23"


def test_quick_steps_along_a_track_all_count(new_phone, relay):
    phone = new_phone(relay).open("/setup?game=redoubt&players=5&step=start").tap("Start")
    phone.tap(phone.page.locator("summary", has_text="Tracks, jail"))
    relay.latency = 0.3
    phone.page.get_by_label("Engine: one on").evaluate("more => [1, 2, 3].forEach(() => more.click())")
    assert phone.idle().text(".tonight-track.engine b") == "3"


def test_a_link_copied_in_mid_tap_holds_that_tap(new_phone, relay):
    phone = new_phone(relay)
    phone.page.add_init_script("addEventListener('copy', ({target}) => (window.shared = target.value))")
    phone.open(STOMP)
    relay.latency = 0.3
    for _ in range(2):
        phone.page.locator(f'{TARGET} [data-step="1"]').click()
    assert "target=62" in phone.tap(phone.page.get_by_role("button", name="Copy link")).page.evaluate("shared")


def test_a_second_tap_while_the_first_is_on_its_way_counts_once(new_phone, relay):
    phone = new_phone(relay).open("/rules?game=rally&view=learn")
    relay.stall()
    for _ in range(2):
        phone.page.get_by_text("Next", exact=True).dispatch_event("click")
    relay.resume()
    assert "2 of" in phone.idle().text(".lesson header")


@pytest.mark.parametrize("comes_back", [Relay.resume, Relay.resume_closed, Relay.resume_forgotten])
def test_a_stalled_line_is_announced_and_made_good(new_phone, relay, comes_back):
    asker, counter, writer = (new_phone(relay).open(path) for path in ("/?game=clockdown&q=swap", STOMP, PIZZA))
    for_twenty = calculate("claydonia.stomp", target_hp=20)["headline"]
    assert counter.result() != for_twenty
    relay.stall()
    asker.page.get_by_label("Your question").fill("can i hit a broken player")
    counter.page.locator(f"{TARGET} input").fill("20")
    writer.page.get_by_label("Our house rule").fill("The loser")
    writer.page.get_by_text("Save house rule").click()
    for each in (asker, counter, writer):
        expect(each.page.locator(".tr-banner")).to_contain_text("not answering", **SLOWLY)
    expect(asker.page.locator(".card").first).to_have_css("opacity", "0.3")
    comes_back(relay)

    expect(asker.page.get_by_text("A broken player can be hit").first).to_be_visible(**SLOWLY)
    expect(counter.page.locator(".result p").first).to_have_text(for_twenty, **SLOWLY)
    assert counter.page.locator(f"{TARGET} input").input_value() == "20"
    expect(writer.page.locator(".card.ruling")).to_have_count(1, **SLOWLY)
    assert rulings(writer.idle()) == ["The loser"]
    assert [each.text(".tr-banner") for each in (asker, counter, writer)] == ["", "", ""]


def test_a_save_whose_reply_was_lost_is_made_once(new_phone, relay):
    phone = new_phone(relay).open(PIZZA)
    relay.lose_replies()
    phone.page.get_by_label("Our house rule").fill("The loser")
    phone.page.get_by_text("Save house rule").click()
    expect(phone.page.locator(".tr-banner")).to_contain_text("not answering", **SLOWLY)
    relay.resume_closed()
    expect(phone.page.locator('.tr-toast[role="status"]')).to_be_visible(**SLOWLY)
    assert rulings(phone.idle().open("/table?game=all")) == ["The loser"]


@pytest.mark.parametrize("way", ["bar", "back"])
def test_leaving_while_a_tap_is_on_its_way_keeps_the_new_screens_address(new_phone, relay, way):
    entry = "/rules?entry=claydonia.stomp"
    phone = new_phone(relay).open(entry).tap("Tools", "nav.pages")
    relay.latency = 0.3
    phone.page.locator('.control [data-step="1"]').first.click()
    if way == "bar":
        phone.page.locator("nav.pages").get_by_text("Rules").click()
    else:
        phone.page.go_back()
    expect(phone.page.locator('[data-entry="claydonia.stomp"]').first).to_be_visible(**SLOWLY)
    assert phone.idle().page.url == phone.base_url + entry


@pytest.mark.parametrize("latency", [0, 0.3])
def test_a_number_typed_just_before_a_tap_on_the_bar_neither_holds_it_up_nor_is_lost(new_phone, relay, latency):
    """The number is still on Streamlit's timer as the tap leaves its page."""
    entry = "/rules?entry=claydonia.stomp"
    phone = new_phone(relay).open(entry).tap("Tools", "nav.pages").visit(STOMP)
    relay.latency = latency
    phone.page.locator(f"{TARGET} input").fill("20")
    phone.page.locator("nav.pages").get_by_text("Rules").dispatch_event("click")
    assert phone.idle().page.url == phone.base_url + entry
    assert phone.page.locator('[data-entry="claydonia.stomp"]').first.is_visible()
    assert phone.tap("Tools", "nav.pages").page.locator(f"{TARGET} input").input_value() == "20"


def test_a_calculator_that_is_embedded_in_another_page_takes_taps(phone):
    phone.open(f"{STOMP}&embed=true").tap(phone.page.locator(f'{TARGET} [data-step="1"]'))
    assert phone.result() == calculate("claydonia.stomp", target_hp=61)["headline"]
