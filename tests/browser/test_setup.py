from urllib.parse import parse_qs, urlsplit

import pytest

from calculators.replay import replay
from calculators.setting_up import SETUP
from referee.table.records import RecordKind
from referee.table.rulings import adopted
from rules_kb.loading import library
from tests.browser.tables import at_one_table, start_game, table_of, wait_for

pytestmark = pytest.mark.browser

SLOW_LINE = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
        const copy = message.slice();
        setTimeout(() => send.call(this, copy), 300);
    };
}"""
TIE = "singularity.dispute.opening-tie"
REDOUBT = library().games["redoubt"]
RED_ROLES = ["Foam Cadet", "Foam Scope", "Chrono Scope", "Chrono Caster", "Tele Cadet", "Tele Caster"]


def query(phone):
    return {key: values[0] for key, values in parse_qs(urlsplit(phone.page.url).query).items()}


def give_names(phone, names):
    phone.page.locator("textarea").fill(names)
    return phone.tap("Use these names")


def step(phone, name):
    return phone.tap(name, within=".stages")


def turn_order(phone):
    """The names in turn order, which the last step folds. The phone is left on that step."""
    return step(phone, "Play").page.locator(".turn-order b").all_text_contents()


def pinned(phone):
    """Tap the way on, which must be in view with no scrolling."""
    button = phone.page.locator(".next-step .primary")
    box = button.bounding_box()
    assert box["y"] + box["height"] <= phone.page.locator(".pages").bounding_box()["y"]
    assert phone.flaws() == []
    return phone.tap(button)


def test_from_we_are_seven_by_way_of_the_lesson_to_the_first_turn(phone):
    phone.open("/?game=all").tap("Set up a game: how many are you?").tap("7")
    assert phone.page.locator(".tile b").all_inner_texts() == ["Claydonia", "ClockDown", "Spaceship Redoubt"]
    assert "24/7 Rally takes 2 to 6 players: you are 1 too many" in phone.text(".misfits")
    assert phone.flaws() == []

    phone.tap(phone.page.locator(".tile", has_text="Spaceship Redoubt"))
    assert "Deal 21 of the 24 cards" in phone.result() and "%" not in phone.text()
    phone.page.locator("textarea").fill("A, B, C, D, E, F, G")
    assert "Admiral counts as red" in pinned(phone).text(".tasks")
    assert "%" not in pinned(phone).text()
    assert "2 red players: " in phone.tap("Why?", within="[data-task=invaders]").text()

    phone.tap("Learn the game").visit(f"/rules?{urlsplit(phone.page.url).query}&card={len(REDOUBT.lesson)}")
    assert query(phone.tap("Let's play"))["step"] == "start"
    seated = "".join(turn_order(phone))
    assert len(seated) == 7 and seated in "ABCDEFG" * 2
    assert urlsplit(pinned(phone).page.url).path == "/tonight"


def test_a_count_that_does_not_fit_leads_to_games_that_do(phone):
    phone.open("/setup?game=clockdown&players=4")
    assert phone.text(".notice") == "ClockDown takes 6 to 17 players, so you are 2 short."
    phone.tap(phone.page.locator(".tile", has_text="Rally")).tap("Teams of two")
    assert phone.result().startswith("Teams of two, with 1 Wanderer")


def test_a_link_shows_another_table_the_same_draw(phone, new_phone, server):
    phone.open("/setup?game=rally&players=6&seed=5&done=clock,figures").tap("Teams of three")
    give_names(phone, " Ann, Zoë\n<b>Cy</b>; Di,, Ed and Flo ")
    assert "clockwise: Ann, Zoë, <b>Cy</b>, Di, Ed, Flo." in phone.text(".tasks")
    assert "in the order that we drew" in phone.tap("Draw seats").text(".tasks")
    step(phone, "Set out").tap(phone.page.locator("[data-task=clock] .tick"))
    phone.tap(phone.page.locator("[data-task=figures] .tick"))

    step(phone, "Players").tap("Draw again")
    assert query(phone)["seed"] != "5" and query(phone)["done"] == "clock"
    other = new_phone(server, dark=True).open(phone.page.url)
    assert (other.result(), other.text(".tasks")) == (phone.result(), phone.text(".tasks"))
    assert step(other, "Set out").text(".tasks") == step(phone, "Set out").text(".tasks")
    assert other.flaws() == []


def test_names_that_cannot_be_used_say_why(phone):
    phone.open("/setup?game=singularity&players=3")
    assert "'ANN' is there twice" in give_names(phone, "Ann, Bo, ANN").text(".notice")
    assert "4 names for 3 players" in give_names(phone, "Ann, Bo, Cy, Di").text(".notice")
    assert phone.tap("We are 4").result().startswith("8 pieces")
    phone.tap("This is our turn order, so draw no first player")
    assert turn_order(phone) == ["Ann", "Bo", "Cy", "Di"]


def test_names_that_were_only_typed_outlast_next_a_latecomer_and_another_phones_start(phone, new_phone, server):
    phone.open("/setup?game=redoubt&players=6").page.locator("textarea").fill("Ann, Bo, Cy, Di, Ed")
    assert "1 player has no name" in pinned(phone).text(".notice")
    other = at_one_table(phone, new_phone(server), server)
    phone.page.locator("textarea").fill("Ann, Bob, Cy, Di, Ed, Flo")
    start_game(other)
    wait_for(phone, "What you typed is kept here").tap("Use these names")
    seated = replay(table_of(phone, server).games.current().events).names
    assert "Ann Bob Cy Di Ed Flo" in " ".join(seated * 2)


def test_an_agreement_is_one_tap_and_the_checklist_follows_it(phone, new_phone, server):
    phone.open("/setup?game=rally&players=4&mode=teams-of-two&seed=1&step=start")
    phone.tap(phone.page.locator(".agreements > summary"))
    phone.tap(phone.page.locator(".agree:has([data-reading=points]) summary"))
    phone.tap(phone.page.locator(".agree [data-reading=points]"))
    assert "Chosen" in phone.text(".agree [data-reading=points]")
    assert "Partners add" in phone.text("[data-task=goal] .tick-row")
    assert "Partners add" in new_phone(server).open(phone.page.url).text("[data-task=goal] .tick-row")

    phone.tap("Undo", within=".agree")
    assert "both your figures" in phone.text("[data-task=goal] .tick-row")


def test_the_ritual_goes_one_call_at_a_time_and_can_speak(phone):
    phone.open("/setup?game=clockdown&players=7&seed=1&step=start")
    phone.page.evaluate("() => { window.said = []; speechSynthesis.speak = words => said.push(words.text); }")
    phone.tap("Start the ritual").tap("Start, and speak it aloud")
    calls = ["Close your eyes", "Team Blue", "Team Red", "Hand down", "Open your eyes"]
    for call in calls:
        assert phone.text(".call .say") == f"“{call}”"
        assert phone.flaws() == []
        phone.tap(phone.page.locator(".call"))
    assert [words.split(".")[0] for words in phone.page.evaluate("said")] == calls
    assert phone.page.locator("[data-task=ritual] .tick").get_attribute("aria-checked") == "true"

    phone.tap("Start the ritual").tap("Start, with text only").tap(phone.page.locator(".call"))
    assert len(phone.page.evaluate("said")) == len(calls)
    assert phone.reload().text(".call .say") == "“Team Blue”"


def test_an_owner_ticks_off_the_role_cards_once(phone, new_phone, server):
    phone.open("/setup?game=clockdown&players=9&step=table").tap(phone.page.locator(".box summary"))
    for role in RED_ROLES:
        phone.tap(f"Red {role}")
    phone.tap("Red Foam Caster")
    assert "untick one first" in phone.text(".tr-toast")
    assert phone.tap("Blue has the same").flaws() == []

    phone.open("/setup?game=clockdown&players=10&step=table")
    red, blue = phone.page.locator("[data-task=roles] .tick-row li").all_inner_texts()
    assert red.removeprefix("Red") == blue.removeprefix("Blue")
    assert sum(role in red for role in RED_ROLES) == 3
    assert red in new_phone(server).open(phone.page.url).text("[data-task=roles] .tick-row")


def test_a_malformed_note_of_roles_is_passed_over_and_its_other_keys_kept(phone, server):
    phone.open("/setup?game=clockdown&players=6&step=table")
    table = table_of(phone, server)
    note = {"red": ["tele-scope", {}, "wizard"], "blue": 7, "shelf": "top"}
    table.revise(RecordKind.COMPONENT_NOTE, "clockdown.roles", lambda _: note)

    phone.reload().tap(phone.page.locator(".box summary")).tap("Blue Foam Cadet")
    assert phone.page.locator(".box h3").all_inner_texts() == ["Red: 1 of 6", "Blue: 1 of 6"]
    assert table.document(RecordKind.COMPONENT_NOTE, "clockdown.roles") == note | {"blue": ["foam-cadet"]}


def test_junk_in_the_link_gives_notices_and_a_checklist(phone):
    phone.open("/setup?game=clockdown&players=8&seed=x&mode=x&ritual=99&red=x&r=x")
    assert phone.page.locator(".notice").count() == 5
    assert phone.result().startswith("4 Red and 4 Blue")
    assert "How many are you?" in phone.open("/setup?game=rally&players=lots").text()


def test_two_phones_share_the_draw_its_undo_and_its_ticks_and_start_one_game(new_phone, server):
    host, guest = new_phone(server), new_phone(server)
    host.open("/setup?game=singularity").tap("4")
    drawn = give_names(host, "1.Ann\n2.Bo\n3.Cy\n4.Bartholomew-Featherstonehaugh").result()
    at_one_table(host, guest, server)
    assert urlsplit(guest.page.url).path == "/setup" and guest.result() == drawn
    assert guest.flaws() == []

    seed = query(host)["seed"]
    host.tap("Draw again")
    wait_for(guest, "Undo the new draw")
    assert query(guest)["seed"] == query(host)["seed"] != seed
    assert guest.tap("Undo the new draw").result() == drawn
    step(wait_for(host, "Undo the names"), "Set out")
    step(guest, "Set out").tap(guest.page.locator("[data-task=cards] .tick"))
    host.page.locator("[data-task=cards] [aria-checked=true]").wait_for()

    order = turn_order(host)
    assert turn_order(guest) == order
    for phone in (host, guest):
        phone.page.get_by_role("button", name="Start", exact=True).evaluate("b => setTimeout(() => b.click(), 300)")
    host.page.wait_for_url("**/tonight*")
    guest.idle()
    games = table_of(host, server).games
    assert len(games.listed()) == 1 and [seat["name"] for seat in games.current().events[0]["seats"]] == order
    assert urlsplit(at_one_table(host, new_phone(server), server).page.url).path == "/tonight"

    host.open("/setup?game=rally").tap(host.page.locator(".carry-on", has_text="The same 4"))
    assert "clockwise: Ann, Bo, Cy, Bartholomew" in host.text(".tasks")


def test_the_checklist_and_ritual_outlast_start_and_spare_names_are_asked_about(phone):
    phone.open("/setup?game=clockdown&players=7&names=Ann,Bo,Cy,Di,Ed,Flo,Gus")
    first = turn_order(phone)[0]
    phone.tap("Start").tap("Setup").tap(phone.page.locator(".started summary"))
    assert f"Give the die to {first}" in phone.text(".started") and phone.flaws() == []
    assert f"{first} holds the die" in phone.tap("Start the ritual").text()
    phone.tap("Start, with text only")
    while phone.page.locator(".call").count():
        phone.tap(phone.page.locator(".call"))
    assert "Open tonight's game" in phone.text()

    assert "7 names for 4 players, so take 3 out" in phone.visit("/setup?game=rally&players=4").text()
    assert "Undo" not in phone.visit("/setup?game=clockdown&players=7").text()


def test_quick_ticks_on_a_slow_line_all_count_and_space_ticks(phone, server):
    phone.page.add_init_script(SLOW_LINE)
    ticks = phone.open("/setup?game=redoubt&players=6&step=table").page.get_by_role("checkbox")
    ticks.evaluate_all("all => all.slice(0, 4).forEach(tick => tick.click())")
    ticks.nth(4).press("Space")
    phone.idle()
    assert len(table_of(phone, server).document(RecordKind.SETUP, "redoubt")["done"]) == 5


def test_a_double_tap_on_next_makes_one_call(phone):
    phone.open("/setup?game=clockdown&players=7&seed=1&ritual=1").page.locator(".call").dblclick(delay=80)
    assert phone.idle().text(".call .say") == "“Team Blue”"


def test_a_link_names_the_same_first_player_at_a_table_with_another_ruling(phone, new_phone, server):
    other = new_phone(server).open("/setup?game=singularity&players=6")
    table_of(other, server).save(adopted(library()[TIE], "all-reroll"))

    def first(seed, **readings):
        return SETUP.run(SETUP.scenario(game="singularity", players=6, seed=seed, readings=readings)).first

    seed = next(seed for seed in range(99) if first(seed) != first(seed, **{TIE: "all-reroll"}))
    phone.open(f"/setup?game=singularity&players=6&seed={seed}")
    assert f"{first(seed)} goes first" in other.open(phone.page.url).result() == phone.result()
    assert "This link uses" in other.reload().text()
    assert f"{first(seed, **{TIE: 'all-reroll'})} goes first" in other.tap("Use our table's rulings").result()


def test_a_users_book_gets_seats_a_first_player_a_start_and_house_rules(phone, tmp_path):
    (book := tmp_path / "Skittles.txt").write_text("Skittles\n\n" + "Each player rolls the ball twice in a turn. " * 20)
    with phone.open("/books").page.expect_file_chooser() as chooser:
        phone.page.locator("[data-upload]").first.click()
    chooser.value.set_files(book)
    phone.page.locator(".picker summary", has_text="Skittles").wait_for(timeout=90_000)
    game = query(phone.idle())["game"]
    assert "We found no heading" in phone.visit(f"/setup?game={game}&players=3&names=Ann,Bo,Cy&step=table").text()
    first = turn_order(phone)[0]
    assert first in phone.tap("Start").text() and urlsplit(phone.page.url).path == "/tonight"
    phone.visit(f"/table?game={game}").tap("Add a house rule").page.get_by_label("The question").fill("Who resets?")
    phone.page.get_by_label("Our house rule").fill("Whoever bowled last.")
    assert "Skittles" in phone.tap("Save house rule").text(".ruling")


def test_a_link_saves_nothing_and_no_phone_replaces_a_draw_unasked(new_phone, server):
    first, second = new_phone(server), new_phone(server)
    table = table_of(first.open("/setup?game=singularity&players=4&names=Ann,Bo,Cy,Di"), server)
    at_one_table(first, second, server).visit("/setup?game=singularity&players=4&names=Ann,Bo,Cy,Di")
    assert (query(second)["seed"], table.exists()) == (query(first)["seed"], False)

    drawn = first.visit("/setup?game=singularity").tap("3").result()
    second.visit("/setup?game=all&players=4").tap(second.page.locator(".tile", has_text="Singularity"))
    assert (second.result(), second.flaws()) == (drawn, [])
    assert "already setting this up, for 3" in second.text(".notice")
    assert "Your table has its own, for 3" in second.visit("/setup?game=singularity&players=5&seed=1").text(".notice")
    assert first.reload().result() == drawn
    second.tap("Use this one")
    wait_for(first, "We are 5")


def test_a_complaint_goes_once_the_retry_works(phone, server):
    phone.open("/setup?game=redoubt").tap("6")
    store = table_of(phone, server).path
    store.chmod(0o444)
    try:
        assert "Nothing was saved" in phone.tap("Draw again").text(".tr-toast")
    finally:
        store.chmod(0o644)
    assert phone.tap("Draw again").page.locator(".tr-toast").count() == 0
