import re
from urllib.parse import quote

import pytest

from tests.browser.serving import ROOT, Server, streamlit_run

pytestmark = pytest.mark.browser


def ask(phone, question):
    phone.type("Your question", question)
    return phone.text(".st-key-surface-answer")


def test_a_player_picks_a_game_asks_and_reads_the_answer_on_the_first_screen(phone):
    phone.open("/").tap(phone.page.locator("a.tile", has_text="ClockDown"))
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
        assert phone.idle().text("h1") == "Stomp"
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
    assert "does not seem to cover" in ask(phone, "![](http://example.invalid/x) <img src=//example.invalid/y>")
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
    assert "do not affect each other, as far as the rulebook says" in phone.open(pair.format("toss", "teleport")).text()


def test_a_dot_of_the_whole_graph_opens_its_entry(phone):
    phone.open("/rules?game=clockdown&view=graph&whole=1&kinds=weakness")
    box = phone.page.locator("canvas").bounding_box()
    spot = phone.page.locator("canvas").evaluate("""canvas => {
        const {data, width} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        let at = 0;
        while (at < data.length && !(data[at] === 0x3a && data[at + 1] === 0x9f && data[at + 3] === 255)) at += 4;
        return [at / 4 % width, Math.floor(at / 4 / width)];
    }""")
    phone.page.touchscreen.tap(box["x"] + spot[0] + 2, box["y"] + spot[1] + 8)
    phone.page.wait_for_selector(".neighbours")
    assert "Weakness" in phone.page.locator(".neighbours .centre").text_content()


@pytest.mark.parametrize(("width", "dark"), [(390, True), (1200, False)])
def test_every_shared_page_fits_and_has_labelled_thumb_sized_controls(new_phone, server, width, dark):
    phone = new_phone(server, width=width, dark=dark)
    views = [f"/rules?game=claydonia&view={view}" for view in ("all", "summary", "disputes", "graph", "pair")]
    others = ["/?game=all", "/?game=rally&q=morning+shift", "/rules?entry=redoubt.deck", "/table", "/tools?game=all"]
    assert {path: flaws for path in [*views, *others] if (flaws := phone.open(path).flaws())} == {}
