import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.drawer import Drawer
from tests.browser.serving import CHROMIUM_FLAGS, NO_EXTRAS, Server, find_chromium


@pytest.fixture(scope="session")
def chromium():
    path = find_chromium()
    if path is None:
        reason = "Chromium is not on PATH; install it, or name it in REFEREE_CHROMIUM"
        pytest.fail(reason) if os.environ.get("REFEREE_NO_SKIPS") else pytest.skip(reason)
    return path


@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*CHROMIUM_FLAGS, NO_EXTRAS])


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    """For the session, as a cold server is slow for seconds."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


@pytest.fixture(scope="package")
def drawer(browser, server):
    return Drawer(browser, server.url)


@pytest.fixture
def new_phone(drawer):
    """Makes phones, each with its own cookies, and fails the test if one of them asks for an outside host."""
    phones = []

    def make(server, **options):
        phones.append(drawer.take(server.url, **options))
        return phones[-1]

    yield make
    for phone in phones:
        drawer.put_back(phone)
    assert [url for phone in phones for url in phone.outside] == []


@pytest.fixture
def phone(new_phone, server):
    return new_phone(server)
