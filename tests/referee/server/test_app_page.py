"""The HTML and the static files that a phone gets before Streamlit has started."""

import gzip
import re
import threading
from html import unescape

import pytest
import streamlit
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.testclient import TestClient

from referee.frame import adapter
from referee.render import network
from referee.server import assets, compressed, routes, shell, warm_up
from referee.server.app_page import AppPage
from referee.table import rulings
from referee.table.cookies import COOKIE
from referee.views import header
from rules_kb.loading import library

STOMP, GAP = library()["claydonia.stomp"], library()["clockdown.dispute.broken-gap"]
MARKUP = '"><script>alert(1)</script><a href="/x">'


@pytest.fixture
def new_phone(monkeypatch):
    monkeypatch.setattr(warm_up, "pages_are_loaded", threading.Event())
    warm_up.pages_are_loaded.set()
    # With no session, Streamlit would give every phone one shared state.
    for name in ("session_state", "query_params", "context"):
        monkeypatch.setattr(streamlit, name, None)

    def make(base="", **cookies):
        monkeypatch.setattr(network._Server, "base_path", base)
        ours = routes.under(base, [*assets.ROUTES, *shell.ROUTES])
        page = AppPage(adapter.page_html(), adapter.late_scripts())
        middleware = [
            Middleware(compressed.HashedFiles, adapter.hashed_files()),
            Middleware(shell.Shell, page, header.TITLES, ours),
        ]
        return TestClient(Starlette(routes=ours, middleware=middleware), cookies=cookies)

    return make


def first_page(reply):
    return re.search(r'<div id="first-page".*(?=<div id="root">)', reply.text, re.S)[0]


def preview(reply):
    tags = [re.search(rf'property="og:{name}" content="([^"]*)"', reply.text) for name in ("title", "description")]
    return [unescape(tag[1]) for tag in tags]


def test_a_linked_entry_is_in_the_html_and_in_its_preview(new_phone):
    reply = new_phone().get(f"/rules?entry={STOMP.id}")
    assert STOMP.answer in unescape(first_page(reply))
    assert preview(reply) == ["Stomp · Claydonia", f"The rulebook says: {STOMP.answer}"]
    assert preview(new_phone().get(f"/rules?entry={GAP.id}"))[1].startswith("The rulebook is unclear")


def test_ask_has_the_games_or_else_the_examples_of_the_phones_game(new_phone):
    cards = first_page(new_phone().get("/"))
    assert re.findall(r'class="game themed".*?game=(\w+)', cards) == list(library().games)
    examples = unescape(first_page(new_phone(referee_game="rally").get("/")))
    assert library().games["rally"].examples[0] in examples and "Which game" not in examples


@pytest.mark.parametrize("query", ["", "game=rally", "game=gone", "entry=rally.gone", "joined=1", "view=x&q=%00"])
def test_every_page_starts_with_its_header(new_phone, table, query):
    phone = new_phone(**{COOKIE: table.key})
    for page in header.TITLES:
        assert '<nav class="pages"' in first_page(phone.get(f"/{page}?{query}"))


def test_a_browser_that_has_had_no_cookie_yet_is_not_told_that_it_refuses_them(new_phone):
    assert "refuses cookies" not in new_phone().get("/table?joined=1").text


def test_a_ruling_comes_first_for_its_own_table_alone_and_is_not_cached(new_phone, table):
    table.save(rulings.adopted(GAP, "leave-gap").model_copy(update={"text": f"Mind the gap {MARKUP}"}))
    ours = new_phone(**{COOKIE: table.key}).get(f"/rules?entry={GAP.id}")
    theirs = new_phone().get(f"/rules?entry={GAP.id}")
    assert first_page(ours).index("Mind the gap") < first_page(ours).index("<article")
    assert "Mind the gap" not in theirs.text and preview(ours) == preview(theirs)
    assert ours.headers["cache-control"] == "private, no-store"
    assert table.key not in ours.text and "<script>alert" not in ours.text


@pytest.mark.parametrize("key", ["q", "game", "entry"])
def test_a_links_text_stays_text(new_phone, key):
    reply = new_phone("/club").get("/club/", params={key: MARKUP})
    assert "<script>alert" not in reply.text and "/club/x" not in reply.text
    if key == "q":
        assert preview(reply)[0] == MARKUP == unescape(re.search('<input[^>]* value="([^"]*)"', reply.text)[1])


def test_every_address_is_under_the_base_path(new_phone):
    page = new_phone("/club").get(f"/club/rules?entry={STOMP.id}").text
    addresses = re.findall(r' (?:href|src)="(/[^"]*)"', page)
    assert "/club/tools?game=claydonia" in addresses
    assert [each for each in addresses if not each.startswith("/club/") or each.startswith("/club/club")] == []


def test_streamlit_still_starts_if_there_can_be_no_first_page(new_phone, monkeypatch, caplog):
    monkeypatch.setattr(header, "show", lambda _: 1 / 0)
    broken = new_phone().get("/").text
    assert "ZeroDivisionError" in caplog.text
    warm_up.pages_are_loaded.clear()
    assert new_phone().get("/").text == broken and '<div id="root">' in broken and 'id="first-page"' not in broken


@pytest.mark.parametrize("base", ["", "/club"])
def test_scripts_and_styles_are_compressed_once_and_kept_for_good(new_phone, monkeypatch, base):
    assets._versioned_text.cache_clear()
    compress, sizes = gzip.compress, []
    monkeypatch.setattr(gzip, "compress", lambda text, *more, **named: sizes.append(len(text)) or compress(text, 1))
    phone = new_phone(base)
    named = re.findall(r' (?:href|src)="([^"]+\.(?:js|css))"', phone.get(f"{base}/").text)
    addresses = {re.sub(r"^\.", base, each) for each in named}
    assert any("TextInput" in each for each in addresses)
    for address in addresses:
        plain = phone.get(address, headers={"accept-encoding": "identity"})
        assert "content-encoding" not in plain.headers
        for reply in (phone.get(address), phone.get(address)):
            assert (reply.headers["content-encoding"], reply.content) == ("gzip", plain.content)
            assert "immutable" in reply.headers["cache-control"] and reply.headers["vary"] == "accept-encoding"
    assert len(sizes) == len(addresses) and max(sizes) > 1e6
    assert "cache-control" not in phone.get(f"{base}/static/js/index.00000000.js").headers
