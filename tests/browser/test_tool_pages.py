"""What every calculator's page does."""

import time

import pytest

from calculators.claydonia.catalogue import DUEL
from calculators.tonight.events import started
from referee.server.joining import COOKIE
from referee.table.store import Table

pytestmark = pytest.mark.browser

ATTACK = "/tools?game=claydonia&tool=attack"


def label(phone):
    return phone.page.locator(".result .tag").all_inner_texts()


def test_an_example_is_labelled_until_it_is_changed_and_the_change_survives_other_tabs(phone):
    assert label(phone.open(ATTACK).reload().tap("Exactly")) == ["Example"]
    mine = phone.type("Target's hit points", 9).result()
    assert (label(phone), phone.page.locator(".result .share").count()) == ([], 1)
    assert phone.tap(DUEL.label).tap("Attack").result() == mine
    assert phone.tap("Rules", within=".pages").tap("Tools", within=".pages").result() == mine
    assert phone.tap("Start empty").result().startswith("Still needed: target's hit points")
    phone.page.go_back()
    assert phone.idle().result() == mine


def test_a_dial_survives_other_tabs_and_follows_the_latest_change(phone):
    card = phone.open("/tools?game=rally&tool=move").tap("Hours, Blue + Red: 6+1").result()
    assert phone.tap("Midnight").tap("Play a card").result() == card
    assert phone.tap("Ask", within=".pages").tap("Tools", within=".pages").result() == card
    phone.tap("Midnight").tap("Put Red on 19:00").tap("Score")
    assert phone.page.get_by_label("Pick Red, on 19:00").count() == 1


def test_a_link_gives_its_senders_result_at_a_table_with_other_rulings(phone, new_phone, server):
    gap = "/tools?game=clockdown&players=6&broken=2"
    sent = phone.open(gap).result()
    other = new_phone(server).open(gap)
    assert other.tap(other.page.locator("[data-act=adopt][data-reading=leave-gap]")).result() != sent
    own, their_link = other.result(), other.page.url
    assert other.open(phone.page.url).result() == sent
    assert phone.open(their_link).result() == own


def test_a_calculator_follows_tonights_game_but_its_link_does_not(phone, new_phone, server):
    phone.open("/tools?game=clockdown&tool=break")
    key = next(cookie["value"] for cookie in phone.context.cookies() if cookie["name"] == COOKIE)
    names = ["Ann", "Bo", "Cy", "Dee", "Eve", "Fay"]
    games = Table(key, server.log.parent / "data" / "tables.sqlite3").games
    games.append("g1", started("g1", "clockdown", names, at=time.time()))
    phone.page.get_by_text("Tonight's game", exact=True).wait_for()
    watcher = new_phone(server)
    watcher.context.add_cookies(phone.context.cookies())
    assert watcher.open("/tools?game=clockdown").result().startswith("Ann is adjacent to Bo and Fay")
    link = watcher.page.url

    assert phone.tap("Dee").result() == "Dee breaks. Bo goes next."
    phone.tap("Apply to tonight's game")
    watcher.page.get_by_label("Dee, broken").wait_for()
    assert watcher.tap("Eve").tap("Reset to tonight").page.get_by_label("Eve, broken").count() == 0
    stranger = new_phone(server).open(link)
    assert (label(stranger), stranger.result()[:29]) == ([], "Ann is adjacent to Bo and Fay")
