from urllib.parse import quote

import pytest

pytestmark = pytest.mark.browser


def test_a_position_is_worked_out_and_one_tap_opens_its_calculator(phone):
    phone.open(f"/?game=claydonia&q={quote('he has 5 hp, odds that one medium attack kills him?')}")
    assert "34.7%" in phone.text(".worked .lead")
    assert "Read: a target on 5 HP; 1 medium attack." in phone.text(".worked .source")
    assert phone.flaws() == []
    phone.tap("Open in the calculator")
    assert "34.7% to kill a target on 5 HP" in phone.result()


def test_a_missing_input_is_supplied_with_a_tap(phone):
    phone.open(f"/?game=redoubt&q={quote('how many cards are left after dealing')}")
    assert "How many are playing?" in phone.text(".worked .lead")
    phone.tap(phone.page.locator(".worked a.button", has_text="6"))
    phone.page.locator(".worked .lead", has_text="6 cards are left").wait_for()
    assert phone.page.get_by_label("Your question").input_value().endswith("6 players")


def test_a_guess_is_corrected_by_a_chip_and_survives_a_reload(phone):
    phone.open(f"/?game=redoubt&q={quote('6 of us and my lodger stayed, how many cards are left after dealing')}")
    assert "6 cards are left" in phone.text(".guess .lead")
    phone.tap(phone.page.locator(".guess .chip summary"))
    assert phone.flaws() == []
    phone.tap(phone.page.locator(".guess .chip a.button", has_text="7"))
    phone.page.locator(".guess .lead", has_text="3 cards are left").wait_for()
    phone.reload()
    assert "With 7 players" in phone.text(".guess .lead")
