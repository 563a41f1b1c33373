import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import jsonschema
import pytest

import referee
from referee.api import batch, http, ops
from referee.api.worker import NoReplyError, Worker
from referee.server.joining import COOKIE
from referee.table import read_keys, rulings
from referee.table.keys import new_key
from referee.table.store import Table
from rules_kb.loading import library
from tests.browser.serving import ROOT, Server

SITE = "https://club.example"
CAPTURE = {"captor": "red", "target": "other", "earlier_failure": "captor"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"REFEREE_SEARCH": "words", "REFEREE_API_ORIGINS": SITE}
    with Server(tmp_path_factory.mktemp("api"), env=settings) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


def post(server, op, body, **headers):
    """The server believes a proxy on loopback, so `x_forwarded_for` gives a caller an allowance of its own."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
    content = body if isinstance(body, bytes) else json.dumps(body)
    connection.request("POST", f"/api/{op}", content, {name.replace("_", "-"): v for name, v in headers.items()})
    reply = connection.getresponse()
    return reply.status, json.load(reply), reply.headers


def test_every_op_gives_what_batch_gives_and_fits_its_description(server, monkeypatch):
    monkeypatch.setenv("REFEREE_SEARCH", "words")
    described = json.loads(server.get("/api/openapi.json"))
    assert list(described["paths"]) == [f"/{name}" for name in ops.names()]
    general = {"ask": {"q": "im on 22 and play a 3", "game": "rally"}, "entries": {}, "lesson": {"game": "rally"}}
    general |= {"games": {}, "entry": {"id": "clockdown.dispute.broken-gap"}}
    for name in ops.names():
        operation = described["paths"][f"/{name}"]["post"]
        taken, given = (
            each["content"]["application/json"] for each in (operation["requestBody"], operation["responses"]["200"])
        )
        fields = general.get(name, taken.get("example"))
        status, reply, _ = post(server, name, fields)
        assert status == 200, reply
        for value, part in ((fields, taken), (reply, given)):
            jsonschema.Draft202012Validator(part["schema"] | {"components": described["components"]}).validate(value)
        if name != "ask" and (name != "setup" or "seed" in fields):
            assert reply == json.loads(json.dumps(batch.reply(json.dumps({"op": name, **fields}).encode())))


@pytest.mark.parametrize(
    ("op", "body", "status", "faults"),
    [
        ("dance", {}, 404, {"op": "is unknown"}),
        ("ask", {}, 422, {"q": "is missing"}),
        ("ask", {"q": "x" * 2001}, 422, {"q": "2,001 characters"}),
        ("ask", {"q": "x", "game": "chess"}, 422, {"game": "no game called"}),
        ("ask", {"op": "entries"}, 422, {"op": "the op in the address"}),
        ("setup", {"game": "rally", "players": "4"}, 422, {"players": "quotes"}),
        (
            "redoubt.call",
            {"caller": "pink", "opponents_free": -1},
            422,
            {"caller": "must be", "opponents_free": "from 0"},
        ),
        ("ask", b"{oops", 400, {"": "not valid JSON"}),
        ("ask", b"[]", 400, {"": "must be a JSON object"}),
        ("ask", b'{"q": "\xff"}', 400, {"": "UTF-8"}),
        ("ask", b" " * (http.LARGEST_BODY + 1), 413, {"": "100,000 bytes"}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_names_each_field_and_its_cause(server, op, body, status, faults):
    got, reply, _ = post(server, op, body)
    said = {fault["field"]: fault["message"] for fault in reply["faults"]}
    assert got == status
    assert [field for field, cause in faults.items() if cause not in said.get(field, "")] == [], reply


def test_a_tables_cookie_changes_nothing(server):
    table = Table(new_key(), server.log.parent / "data" / "tables.sqlite3")
    table.save(rulings.adopted(library()["clockdown.dispute.repeat-failure"], "anyone"))
    assert post(server, "clockdown.capture", CAPTURE, cookie=f"{COOKIE}={table.key}")[1]["winner"] is None


def test_a_tables_key_brings_its_rulings_until_it_is_revoked(server):
    table = Table(new_key(), server.log.parent / "data" / "tables.sqlite3")
    table.save(rulings.adopted(library()["clockdown.dispute.repeat-failure"], "anyone"))
    key = read_keys.make(table)

    def capture(authorization):
        status, reply, _ = post(server, "clockdown.capture", CAPTURE, authorization=authorization)
        return status, reply.get("winner")

    assert capture(f"Bearer {key}") == (200, "blue")
    assert capture("Basic Y2x1YjpwaXp6YQ==") == (200, None)
    assert {capture(wrong) for wrong in (key, "Bearer", f"Bearer {table.key}", "Bearer é")} == {(401, None)}
    read_keys.revoke(table)
    status, refusal, headers = post(server, "games", {}, authorization=f"Bearer {key}")
    assert (status, headers["www-authenticate"], "revoked" in refusal["error"]) == (401, "Bearer", True)
    assert key not in server.output() + json.dumps(refusal)


def test_only_the_named_sites_may_read_a_reply_in_a_browser(server):
    allowed = [post(server, "redoubt.deck", {"players": 5}, origin=site)[2] for site in (SITE, "https://other.example")]
    assert [headers["access-control-allow-origin"] for headers in allowed] == [SITE, None]


def test_one_address_is_held_to_its_rate_and_others_go_on(server):
    statuses = [post(server, "ask", b"[]", x_forwarded_for="127.0.0.2")[0] for _ in range(http.REQUESTS_A_MINUTE + 1)]
    assert statuses == [400] * http.REQUESTS_A_MINUTE + [429]
    assert post(server, "redoubt.deck", {"players": 5}, x_forwarded_for="127.0.0.3")[0] == 200


def test_pages_are_served_while_the_work_is_stuck_and_the_queue_is_bounded(server):
    post(server, "redoubt.deck", {"players": 5})
    # On Windows the first only starts the real one.
    *_, worker = (each for each in server.python().children(recursive=True) if "referee.api.working" in each.cmdline())
    turned_away = threading.Event()

    def call(_):
        status = post(server, "redoubt.deck", {"players": 5}, x_forwarded_for="127.0.0.4")[0]
        turned_away.set()
        return status

    worker.suspend()
    with ThreadPoolExecutor(http.MOST_WAITING + 2) as pool:
        statuses = pool.map(call, range(http.MOST_WAITING + 2))
        try:
            assert turned_away.wait(50)
            assert json.loads(server.get("/health"))["status"] == "ok"
            assert b"<title>Table Referee" in server.get("/rules")
        finally:
            worker.resume()
    assert sorted(statuses) == [200] * (http.MOST_WAITING + 1) + [429]


def test_work_past_its_time_is_stopped_and_the_next_request_is_answered():
    worker = Worker()
    with pytest.raises(NoReplyError):
        worker.reply({"op": "entries"}, seconds=0.001)
    assert json.loads(worker.reply({"op": "redoubt.deck", "players": 5}, seconds=120)[1])["cards"] == 24
    worker.stop()


def test_the_readmes_python_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.S)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"# → (.*)", example) != []


def test_the_python_api_refuses_with_the_fields_at_fault():
    assert all(callable(getattr(referee, name)) for name in referee.__all__)
    assert len(referee.entries("rally")) == len(library().of_game("rally"))
    assert referee.lesson("rally")[0]["rules"]
    with pytest.raises(referee.RefusedError) as raised:
        referee.calculate("redoubt.deck", players=99)
    assert [fault.field for fault in raised.value.faults] == ["players"]
