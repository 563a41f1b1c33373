from urllib.parse import parse_qs, urlsplit

import pytest

from referee.joining import keys_in
from referee.table.database import default_path
from referee.table.records import RecordKind
from referee.table.store import Table

pytestmark = pytest.mark.browser

RED_ROLES = ["Foam Cadet", "Foam Scope", "Chrono Scope", "Chrono Caster", "Tele Cadet", "Tele Caster"]


def query(phone):
    return {key: values[0] for key, values in parse_qs(urlsplit(phone.page.url).query).items()}


def give_names(phone, names):
    if not phone.page.locator("textarea").is_visible():
        phone.tap(phone.page.locator("summary", has_text="names"))
    phone.page.locator("textarea").fill(names)
    phone.tap("Use these names")


def test_from_we_are_seven_to_a_finished_checklist(phone):
    phone.open("/setup").tap("7")
    assert phone.page.locator(".tile b").all_inner_texts() == ["Claydonia", "ClockDown", "Spaceship Redoubt"]
    assert "24/7 Rally takes 2 to 6 players: you are 1 too many" in phone.text(".misfits")
    assert phone.flaws() == []

    phone.tap(phone.page.locator(".tile", has_text="Spaceship Redoubt"))
    assert "Deal 21 of the 24 cards" in phone.result()
    assert "Admiral counts as red" in phone.text(".tasks")
    for tick in phone.page.get_by_role("checkbox").all():
        assert phone.page.locator(".ready").count() == 0
        phone.tap(tick)
    assert "Ready to play" in phone.reload().text(".ready")
    assert phone.flaws() == []

    phone.tap(phone.page.get_by_role("checkbox"))
    assert phone.page.locator(".ready").count() == 0


def test_a_count_that_does_not_fit_leads_to_games_that_do(phone):
    phone.open("/setup?game=clockdown&players=4")
    assert phone.text(".notice") == "ClockDown takes 6 to 17 players, so you are 2 short."
    phone.tap(phone.page.locator(".tile", has_text="Rally")).tap("Teams of two")
    assert phone.result().startswith("Teams of two, with 1 Wanderer")


def test_a_second_phone_sees_the_same_draw(phone, new_phone, server):
    phone.open("/setup?game=rally&players=6&seed=5&done=clock,figures").tap("Teams of three")
    give_names(phone, " Ann, Zoë\n<b>Cy</b>; Di,, Ed and Flo ")
    assert sorted(phone.page.locator(".turn-order b").all_inner_texts()) == [
        "<b>Cy</b>",
        "Ann",
        "Di",
        "Ed",
        "Flo",
        "Zoë",
    ]
    phone.tap(phone.page.locator("[data-task=clock] .tick")).tap(phone.page.locator("[data-task=figures] .tick"))

    phone.tap("Draw again")
    assert query(phone)["seed"] != "5" and query(phone)["done"] == "clock"
    other = new_phone(server, dark=True).open(phone.page.url)
    assert other.text() == phone.text()
    assert other.flaws() == []


def test_names_that_cannot_be_used_say_why(phone):
    phone.open("/setup?game=singularity&players=3")
    give_names(phone, "Ann, Bo, ANN")
    assert "'ANN' is there twice" in phone.text(".notice")
    give_names(phone, "Ann, Bo, Cy, Di")
    assert "4 names for 3 players" in phone.text(".notice")
    assert phone.tap("We are 4").result().startswith("8 pieces")
    assert "Di" in phone.text(".turn-order")


def test_an_agreement_is_one_tap_and_the_checklist_follows_it(phone, new_phone, server):
    phone.open("/setup?game=rally&players=5&seed=1")
    assert phone.page.locator(".agree").count() == 5
    phone.tap(phone.page.locator(".agree [data-reading=choose-pile]"))
    assert "Chosen" in phone.text(".agree [data-reading=choose-pile]")
    assert "7 Boosters face down" in phone.text("[data-task=piles]")
    assert "7 Boosters face down" in new_phone(server).open(phone.page.url).text("[data-task=piles]")

    phone.tap("Undo", within=".agree")
    assert "Boosters stay in the box" in phone.text("[data-task=piles]")


def test_the_ritual_goes_one_call_at_a_time_and_can_speak(phone):
    phone.open("/setup?game=clockdown&players=7&seed=1")
    phone.page.evaluate("() => { window.said = []; speechSynthesis.speak = words => said.push(words.text); }")
    phone.tap("Start the ritual").tap("Start, and speak it aloud")
    calls = ["Close your eyes", "Team Blue", "Team Red", "Hand down", "Open your eyes"]
    for call in calls:
        assert phone.text(".call h1") == f"“{call}”"
        assert phone.flaws() == []
        phone.tap(phone.page.locator(".call"))
    assert [words.split(".")[0] for words in phone.page.evaluate("said")] == calls
    assert phone.page.locator("[data-task=ritual] .tick").get_attribute("aria-checked") == "true"

    phone.tap("Start the ritual").tap("Start, with text only").tap(phone.page.locator(".call"))
    assert len(phone.page.evaluate("said")) == len(calls)
    assert phone.reload().text(".call h1") == "“Team Blue”"


def test_an_owner_ticks_off_the_role_cards_once(phone, new_phone, server):
    phone.open("/setup?game=clockdown&players=9").tap(phone.page.locator(".box summary"))
    for role in RED_ROLES:
        phone.tap(f"Red {role}")
    phone.tap("Red Foam Caster")
    assert "untick one first" in phone.text(".tr-toast")
    assert phone.tap("Blue has the same").flaws() == []

    phone.open("/setup?game=clockdown&players=10")
    red, blue = phone.page.locator("[data-task=roles] .tick li").all_inner_texts()
    assert red.removeprefix("Red") == blue.removeprefix("Blue")
    assert sum(role in red for role in RED_ROLES) == 3
    assert red in new_phone(server).open(phone.page.url).text("[data-task=roles] .tick")


def test_a_malformed_note_of_roles_is_passed_over_and_its_other_keys_kept(phone, server):
    phone.open("/setup?game=clockdown&players=6")
    key = keys_in({cookie["name"]: cookie["value"] for cookie in phone.page.context.cookies()})[0]
    table = Table(key, server.log.parent / "data" / default_path().name)
    note = {"red": ["tele-scope", {}, "wizard"], "blue": 7, "shelf": "top"}
    table.revise(RecordKind.COMPONENT_NOTE, "clockdown.roles", lambda _: note)

    phone.reload().tap(phone.page.locator(".box summary")).tap("Blue Foam Cadet")
    assert phone.page.locator(".box h3").all_inner_texts() == ["Red: 1 of 6", "Blue: 1 of 6"]
    assert table.document(RecordKind.COMPONENT_NOTE, "clockdown.roles") == note | {"blue": ["foam-cadet"]}


def test_junk_in_the_link_gives_notices_and_a_checklist(phone):
    phone.open("/setup?game=clockdown&players=8&seed=x&mode=x&done=x&ritual=99&red=x&r=x")
    assert phone.page.locator(".notice").count() == 6
    assert phone.result().startswith("4 Red and 4 Blue")
    assert "How many are you?" in phone.open("/setup?players=lots").text()


@pytest.mark.parametrize(("players", "mode"), [(2, "duel"), (4, "teams-of-two"), (6, "teams-of-three")])
def test_the_score_sheet_opens_with_the_sides_that_were_drawn(phone, players, mode):
    phone.open(f"/setup?game=rally&players={players}&mode={mode}&seed=2")
    sides = phone.page.locator("[data-task=figures] .tick li").all_inner_texts()
    colours = [[colour for colour in ("Red", "Blue", "Green", "Purple", "Yellow") if colour in side] for side in sides]
    sheet = phone.tap("Score sheet").text()
    assert len(colours) == 2 and all(" + ".join(side) in sheet for side in colours)


def test_the_checklist_outlasts_a_look_at_another_page(phone):
    phone.open("/setup?game=redoubt&players=6").tap(phone.page.get_by_role("checkbox"))
    left = query(phone)
    assert phone.tap("Tools").tap("Deck odds").result().startswith("With 6 players")
    assert query(phone)["players"] == "6"
    assert "6 players · 1 of 10 done" in phone.tap("Setup").text(".carry-on")
    assert phone.flaws() == []
    assert query(phone.tap(phone.page.locator(".carry-on"))) == left


def test_the_circle_opens_on_the_party_that_was_set_up(phone):
    phone.open("/setup?game=clockdown&players=6&names=Ann,Bo,Cy,Dee,Eve,Fay")
    order = phone.page.locator(".turn-order b").all_inner_texts()
    assert phone.tap("Tools").page.locator(".seat b").all_inner_texts() == order
