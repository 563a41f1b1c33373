"""The frame's files are fetched all at once, kept for good, and never stale."""

import asyncio
import re
from urllib.parse import urljoin

import pytest
from starlette.requests import Request
from starlette.routing import Match

from referee.frame import adapter
from referee.server import assets
from referee.server.app_page import AppPage

CACHES = (assets._versioned_files, assets._version, assets._versioned_text)


@pytest.fixture(autouse=True)
def read_afresh():
    yield
    for each in CACHES:
        each.cache_clear()


def get(path):
    scope = {"type": "http", "method": "GET", "path": path, "headers": []}
    route, (_, found) = next(
        (each, each.matches(scope)) for each in assets.ROUTES if each.matches(scope)[0] is Match.FULL
    )
    return asyncio.run(route.endpoint(Request(scope | found)))


def modules_in_the_page():
    return re.findall(r'<script type="module"[^>]* src="([^"]+)"', AppPage(adapter.page_html(), []).html("ask", {}, {}))


def test_the_page_starts_only_our_script_and_names_every_module_that_it_imports():
    main, *others = modules_in_the_page()
    assert main.endswith("/main.js") and not any("/static/" in each for each in others)
    imported = {
        urljoin(module, name)
        for module in (main, *others)
        for name in re.findall(r'from "(\./[\w.]+)";', get(module).body.decode())
    }
    assert imported == set(others) and len(others) > 10


def test_a_changed_module_moves_them_all_and_the_old_address_is_no_longer_kept(monkeypatch):
    before = modules_in_the_page()[0]
    assert "immutable" in get(before).headers["cache-control"]

    upgraded = assets._versioned_files() | {"toast.js": b"// Changed."}
    monkeypatch.setattr(assets, "_versioned_files", lambda: upgraded)
    assets._version.cache_clear()
    after = modules_in_the_page()[0]
    assert after != before and "immutable" in get(after).headers["cache-control"]
    assert (get(before).status_code, get(before).headers["cache-control"]) == (200, "no-store")


@pytest.mark.parametrize("path", ["/frame/main.js", "/frame/0/nothing.js", "/frame/0/..", "/frame/assets.py"])
def test_no_other_file_is_served(path):
    assert get(path).status_code == 404
