import re
from urllib.parse import quote

import pytest

from tests.browser.serving import ROOT, Server, streamlit_run

pytestmark = pytest.mark.browser


def ask(phone, question):
    phone.type("Your question", question)
    return phone.text(".st-key-surface-answer")


def test_a_player_picks_a_game_asks_and_reads_the_answer_on_the_first_screen(phone):
    phone.open("/").tap(phone.page.locator("a.game", has_text="ClockDown"))
    phone.page.get_by_label("Your question").press_sequentially("can i still hit someone whos sat down", delay=20)
    card = phone.page.locator('article[data-entry="clockdown.broken"]')
    lead = card.locator(".lead", has_text=re.compile("can (still )?be hit")).filter(has_text="cannot be captured")
    source = card.get_by_text("Breaking the Continuum")
    for part in (lead, source):
        box = part.bounding_box()
        assert box["y"] + box["height"] < phone.page.viewport_size["height"]
    assert phone.idle().page.get_by_label("Your question").input_value() == "can i still hit someone whos sat down"
    assert phone.flaws() == []
    assert "be hit with the die" in phone.reload().text("article")


def test_the_game_is_remembered_but_not_the_questions(phone):
    phone.open("/?game=rally")
    steps = phone.page.evaluate("history.length")
    ask(phone, "time jump")
    ask(phone, "recycle")
    assert phone.page.evaluate("history.length") == steps
    assert "24/7 Rally" in phone.open("/").text(".picker summary")


def test_with_no_game_chosen_the_answer_names_its_game(phone):
    phone.open("/")
    assert "Claydonia" in ask(phone, "stomp").splitlines()[0]


def test_a_deep_link_opens_on_a_cold_server_under_plain_streamlit(new_phone, tmp_path):
    with Server(tmp_path, command=streamlit_run(ROOT / "app.py"), cwd=tmp_path) as cold:
        phone = new_phone(cold).open("/rules?entry=claydonia.stomp")
        assert "12d6" in phone.text("article")
        assert "Claydonia" in phone.text(".picker summary")
        linked = phone.page.locator("details.fold", has_text="Standard to-hit roll").first
        phone.tap(linked.locator("summary"))
        assert "7" in linked.locator("p").first.inner_text()
        phone.tap(linked.locator("a"))
        assert phone.page.url.endswith("entry=claydonia.standard-to-hit")
        phone.page.go_back()
        assert phone.idle().text("#root h1") == "Stomp"
    assert "Traceback" not in cold.output()


def test_word_search_says_that_it_is_alone(new_phone, tmp_path):
    with Server(tmp_path, env={"REFEREE_SEARCH": "words"}) as server:
        assert "Searching by words alone" in ask(new_phone(server).open("/?game=singularity"), "pulsar")


def test_bad_input_gets_a_clear_message(phone):
    phone.open("/?game=claydonia")
    assert "100,000 characters" in ask(phone, "a" * 100_000)
    assert len(phone.page.url) < 200
    assert "no words to look up" in ask(phone, "🎲🎲🎲")
    assert "Type a question" in ask(phone, "   ")
    assert "We found nothing on that" in ask(phone, "![](http://example.invalid/x) <img src=//example.invalid/y>")
    assert "There is no game called '**chess**'" in phone.open("/?game=**chess**").text()
    assert "There is no entry '<b>x</b>'" in phone.open(f"/rules?entry={quote('<b>x</b>')}").text()


def test_the_reference_filters_by_kind_and_has_real_tables(phone):
    phone.open("/rules?game=claydonia").tap("Power", within=".chips")
    assert phone.page.locator("details[data-entry]").count() == 26
    phone.tap("Table", within=".chips").reload()
    assert phone.page.locator('[data-entry="claydonia.attack-sizes"] tbody tr').count() == 6


def test_the_graph_recentres_on_a_tap_and_explains_a_pair(phone):
    phone.open("/rules?view=graph&entry=clockdown.chrono")
    phone.tap(phone.page.locator('.neighbours a[aria-label^="Being broken"]'))
    assert "Being broken" in phone.page.locator(".neighbours .centre").text_content()
    assert phone.page.locator("article").get_attribute("data-entry") == "clockdown.broken"
    pair = "/rules?game=claydonia&view=pair&first=claydonia.{}&second=claydonia.{}"
    assert phone.open(pair.format("drop", "flight")).page.locator('[data-entry$="flight-drop"]').count() == 1
    assert "no ruling recorded on Endurance with Teleport" in phone.open(pair.format("endurance", "teleport")).text()


def top_of(locator):
    return locator.first.bounding_box()["y"]


def test_a_follow_up_says_what_it_was_read_with_and_one_tap_drops_that(phone):
    phone.open("/?game=clockdown")
    ask(phone, "can I capture the person next to me")
    phone.page.wait_for_selector("article[data-entry]")
    assert "Read with “can I capture the person next to me”" in ask(phone, "and if he's broken?")
    assert "cannot be captured" in phone.text(".lead")
    assert top_of(phone.page.locator(".lead")) < phone.page.viewport_size["height"] / 3
    phone.page.wait_for_url(re.compile("after="))
    assert "Read with" in phone.reload().text(".assumed")
    phone.tap("New subject")
    assert phone.page.locator(".assumed").count() == 0
    assert phone.page.get_by_label("Your question").input_value() == "and if he's broken?"
    assert "Read with" not in ask(phone, "how many people can play")


def test_how_do_you_play_offers_the_lesson(phone):
    phone.open("/?game=rally&q=how+do+you+play").tap("Learn it in five minutes")
    assert "view=learn" in phone.page.url


@pytest.mark.parametrize(
    ("path", "shows"),
    [
        ("/?game=clockdown&q=what+is+foam%3F+also+can+I+dodge", "h2.part + .card"),
        ("/?game=claydonia&q=endurance+with+teleport", "[data-verdict=unsure]"),
        ("/?game=claydonia&q=capital+of+Peru", "[data-verdict=not-found]"),
        ("/?game=claydonia&q=in+rally+who+goes+first", ".assumed ~ div .lead"),
        ("/?game=rally&q=im+on+22+and+play+a+3", ".worked .lead"),
    ],
)
def test_each_kind_of_reply_starts_in_the_top_third_and_has_no_barrier(phone, path, shows):
    shown = phone.open(path).page.locator(shows).first
    shown.wait_for()
    assert top_of(shown) < phone.page.viewport_size["height"] / 3
    assert phone.barriers() == []


def test_on_a_desktop_the_rule_stands_beside_its_answer(new_phone, server):
    card = new_phone(server, width=1200).open("/?game=claydonia&q=stomp").page.locator("article")
    lead, rule = card.locator(".lead").bounding_box(), card.get_by_text("shoe").last.bounding_box()
    assert rule["x"] >= lead["x"] + lead["width"]


def test_the_row_asked_about_is_marked_and_not_it_opens_the_other_choices(phone):
    phone.open("/?game=claydonia")
    for roll, power in ((9, "Poke"), (4, "Slam")):
        ask(phone, f"what is {roll} on the critical hit table")
        assert phone.text("tr[aria-current]").split() == [str(roll), power]
    assert "is Stomp" not in phone.text("article[data-entry] .lead")
    choices = phone.page.locator("details.quiet .hit:visible")
    assert choices.count() == 0
    phone.tap(phone.page.locator("summary", has_text="Not it?"))
    assert choices.count() == 3
