"""What a player does while Streamlit's script is still on its way, and the hand-over once it has come."""

import pytest

pytestmark = pytest.mark.browser

PLACES = """() => [...document.querySelectorAll('.tr :is(a, p, h1, h2, summary, button)')]
    .filter(each => each.checkVisibility()).map(each => each.getBoundingClientRect())
    .map(({x, y, width, height}) => [x, y, width, height].map(Math.round))"""


def open_without_streamlit(phone, path):
    """Returns a function that lets Streamlit start."""
    phone.open("/")  # A cold server sends no first page.
    held = []
    phone.page.route("**/static/js/index.*.js", lambda route: held.append(route))
    phone.page.goto(phone.base_url + path, wait_until="commit")
    phone.page.wait_for_function("window.referee && document.body.offsetWidth && document.fonts.status === 'loaded'")

    def start():
        assert phone.page.locator("#first-page").is_visible()
        held[0].continue_()
        phone.idle()
        assert phone.page.locator("#first-page").count() == 0

    return start


def test_an_entry_stays_where_it_is_with_its_folds_and_typing(phone):
    start = open_without_streamlit(phone, "/rules?entry=clockdown.dispute.broken-gap")
    phone.page.get_by_text("Why it is open").click()
    phone.page.get_by_text("Deadlocked?").click()
    phone.page.get_by_label("Our own ruling").fill("Mind the gap")
    before = phone.page.evaluate(PLACES)
    start()
    assert phone.page.evaluate(PLACES) == before and before[0][1] < 0
    phone.page.keyboard.type("s")
    assert phone.page.get_by_label("Our own ruling").input_value() == "Mind the gaps"


def test_a_question_that_is_typed_meanwhile_is_answered_and_typing_goes_on(phone):
    start = open_without_streamlit(phone, "/?game=singularity")
    box = phone.page.get_by_label("Your question")
    box.fill("magnet")
    # Streamlit's first run is past reading the address by the time that the header is mounted.
    phone.page.evaluate("""() => {
        const draw = referee.drawSurface;
        referee.drawSurface = surface => {
            referee.drawSurface = draw;
            document.execCommand("insertText", false, "ar");
            draw(surface);
        };
    }""")
    start()
    phone.page.wait_for_url("**q=magnetar")
    assert "odd" in phone.idle().text("article")
    phone.page.keyboard.type("s")
    assert box.input_value() == "magnetars"
