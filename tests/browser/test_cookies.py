import pytest

pytestmark = pytest.mark.browser

TAP_A_NAME = """document.querySelector('.tr').insertAdjacentHTML('beforeend',
    '<button data-act="me" data-name="Zoë; B">');
    document.querySelector('[data-act=me]').click()"""


def set_by_the_server(phone, tap):
    """The cookies in the server's reply to a tap, by name."""
    with phone.page.expect_response("**/keep-choices") as reply:
        tap()
    return dict(cookie.split("=", 1) for cookie in reply.value.header_values("set-cookie"))


def test_a_phones_choices_are_set_by_the_server_as_soon_as_they_are_made(phone):
    """Safari would drop after seven days a cookie that only a script had set."""
    year_or_more = "Max-Age=34560000; Path=/; SameSite=Lax"
    assert set_by_the_server(phone, lambda: phone.open("/")) == {"referee_game": f"all; {year_or_more}"}
    rally = phone.page.locator("a.game", has_text="24/7 Rally")
    assert set_by_the_server(phone, lambda: phone.tap(rally)) == {"referee_game": f"rally; {year_or_more}"}
    cookies = set_by_the_server(phone, lambda: phone.page.evaluate(TAP_A_NAME))
    assert cookies["referee_me"] == f"Zo%C3%AB%3B%20B; {year_or_more}"
