"""Other tests rely on a used phone being as good as a new one."""

import pytest

from tests.browser.drawer import Drawer

pytestmark = pytest.mark.browser


def test_a_phone_comes_out_wiped_unless_it_cannot_be(browser, server):
    drawer = Drawer(browser, server.url)
    used = drawer.take(server.url).open("/?game=rally").tap("Rules", within=".pages")
    traces = "[history.length - 1, localStorage.length, sessionStorage.length]"
    assert all([*used.page.evaluate(traces), used.context.cookies()])
    drawer.put_back(used)
    assert drawer.take(server.url) is used
    assert not any([*used.page.evaluate(traces), used.context.cookies()])

    used.page.add_init_script("window.fitted = true")
    drawer.put_back(used)
    assert used.page.is_closed()
