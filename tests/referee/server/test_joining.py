"""Join links, codes, cookies and the live socket, on a small app that has only those."""

import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import HTMLResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from referee.render import network
from referee.server import joining, live, routes
from referee.server.watcher import Watcher
from referee.table import codes, cookies, hosts, keys, rulings
from referee.table.database import SHUT_OUT, ShutOutError, StoreError
from referee.table.store import Table

RULE = rulings.house_rule("rally", "Who pays?", "The loser.")


@pytest.fixture
def new_phone(monkeypatch):
    monkeypatch.setattr(joining, "CODES", codes.Codes())
    monkeypatch.setattr(live, "_watcher", Watcher())

    def make(base="", **headers):
        monkeypatch.setattr(network._Server, "base_path", base)
        page = Route("/{page:path}", lambda _: HTMLResponse("A page"))
        app = Starlette(
            routes=[*routes.under(base, [*joining.ROUTES, *live.ROUTES]), page],
            middleware=[Middleware(joining.TableCookie)],
        )
        phone = TestClient(app, headers={"accept": "text/html", **headers}, follow_redirects=False)
        phone.get(f"{base}/")
        return phone

    return make


def key_of(phone):
    return cookies.keys_in(phone.cookies)[0]


def replace(host):
    return hosts.replace_link(Table(key_of(host)), cookies.secret_in(host.cookies))


def is_host(phone):
    return hosts.is_host(Table(key_of(phone)), cookies.secret_in(phone.cookies))


@pytest.mark.parametrize(
    ("path", "refused"), [("/join", "empty"), ("/join/", "empty"), ("/join/abc", "link"), ("/join?code=BBBBBB", "code")]
)
def test_a_link_that_opens_nothing_leads_to_a_message(new_phone, path, refused):
    reply = new_phone().get(path)
    assert (reply.headers["location"], reply.headers.get("set-cookie")) == (f"/table?view=join&refused={refused}", None)


def test_under_a_base_path_behind_https_everything_stays_under_it(new_phone, table):
    reply = new_phone("/club", **{"x-forwarded-proto": "https"}).get(f"/club/join/{table.key}?game=rally")
    assert reply.headers["location"] == f"/club/table?game=rally&joined={keys.tag(table.key)}"
    assert [cookie.partition("Path=")[2] for cookie in reply.headers.get_list("set-cookie")] == [
        "/club; HttpOnly; SameSite=Lax; Secure"
    ] * 2


def test_only_the_phone_that_made_a_table_is_its_host(new_phone):
    host, guest = new_phone(), new_phone()
    guest.get(f"/join/{key_of(host)}")
    assert (is_host(host), is_host(guest)) == (True, False)
    with pytest.raises(StoreError, match="Only this table's host"):
        replace(guest)


def test_no_phone_at_a_version_1_table_can_lock_the_others_out(new_phone, table):
    (phone := new_phone()).get(f"/join/{table.key}")
    with pytest.raises(StoreError, match="Only this table's host"):
        replace(phone)


def test_a_hosts_link_makes_its_first_opener_the_only_host_and_shuts_nobody_out(new_phone):
    old_host, new_host, guest = new_phone(), new_phone(), new_phone()
    (table := Table(key_of(old_host))).save(RULE)
    key = hosts.new_host_key(table)
    for phone in (new_host, guest, new_host):
        phone.get(f"/join/{key}")
    assert [is_host(phone) for phone in (old_host, new_host, guest)] == [False, True, False]
    assert table.rulings() == Table(key).rulings() == {RULE.id: RULE}
    assert replace(new_host).rulings() == {RULE.id: RULE}
    new_host.get("/")
    assert is_host(new_host)
    for phone in (old_host, guest):
        with pytest.raises(ShutOutError):
            Table(key_of(phone)).rulings()


def test_a_replaced_link_shuts_its_phones_out_and_keeps_the_table(new_phone):
    host, guest = new_phone(), new_phone()
    (old := Table(key_of(host))).save(RULE)
    guest.get(f"/join/{old.key}")
    table_id = old.id
    replace(host)
    host.get("/")
    new = replace(host)
    for phone in (host, guest):
        phone.get("/")
    assert (key_of(host), key_of(guest)) == (new.key, old.key)
    assert (new.id, list(new.rulings())) == (table_id, [RULE.id])
    for use in (old.rulings, old.touch, lambda: old.id, lambda: replace(guest)):
        with pytest.raises(ShutOutError):
            use()
    assert new_phone().get(f"/join/{old.key}").headers["location"].endswith("refused=replaced")


def test_a_code_or_a_pasted_link_joins_and_wrong_tries_are_limited(new_phone, table):
    code = joining.CODES.of(table.key)
    for typed in (f" {code[:3].lower()}-{code[3:]} ", f"http://192.168.1.5:8501/join/{table.key}?game=rally"):
        (phone := new_phone()).get("/join", params={"code": typed})
        assert key_of(phone) == table.key
    for _ in range(codes.WRONG_TRIES_A_MINUTE):
        phone.get("/join?code=AAAAAA")
    assert phone.get(f"/join?code={code}").headers["location"].endswith("refused=tries")


def test_a_code_lapses(monkeypatch):
    code = (held := codes.Codes()).of("key")
    assert (held.of("key"), held.key_for(code)) == (code, "key")
    monkeypatch.setattr(codes, "MINUTES", 0)
    assert held.key_for(code) is None


def test_a_socket_hears_only_of_its_own_table_and_the_host_follows_a_new_link(new_phone):
    with new_phone() as host:
        mine, stranger = Table(key_of(host)), Table(keys.new_key())
        as_guest = {"cookie": f"{cookies.COOKIE}={mine.key}"}
        with host.websocket_connect("/live") as own, host.websocket_connect("/live", headers=as_guest) as guests:
            assert (own.receive_text(), guests.receive_text()) == ("0", "0")
            for _ in range(3):
                stranger.touch()
            mine.save(RULE)
            assert (own.receive_text(), guests.receive_text()) == ("1", "1")
            replace(host)
            assert (own.receive_text(), guests.receive_text()) == ("2", SHUT_OUT)
