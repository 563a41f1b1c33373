"""Kills, crowds and a full disk, on the real server. A save counts as confirmed once a phone has been told so."""

import itertools
import json
import random
import secrets
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from referee.table.cookies import COOKIE
from referee.table.keys import new_key
from referee.table.store import Table
from tests.browser.serving import Server

SAVED = "Saved as a house rule."
PATIENCE_SECONDS = 60
MID_WRITE_KILLS = 6  # Each kill costs a start. test_store_faults.py has many more, without a server.


class Phone:
    """The "Our table" page, over Streamlit's own protocol, as a browser sends it."""

    def __init__(self, socket):
        self._socket, self.rulings_html = socket, ""
        self._rerun()

    def _rerun(self, act=None):
        message, notice = BackMsg(), None
        state = message.rerun_script
        state.page_name, state.query_string = "table", "game=rally"
        if act:
            state.widget_states.widgets.add(id=self._surface, json_value="{}")
            state.widget_states.widgets.add(
                id=f"$$STREAMLIT_INTERNAL_KEY_{self._surface}__events",
                json_trigger_value=json.dumps([{"event": "act", "value": act}]),
            )
        self._socket.send(message.SerializeToString())
        while not (reply := ForwardMsg.FromString(self._socket.recv(PATIENCE_SECONDS))).HasField("script_finished"):
            component = reply.delta.new_element.bidi_component
            data = json.loads(component.json or "{}")
            notice = data.get("receipt") or notice
            if component.id.endswith("surface-rulings"):
                self._surface, self.rulings_html = component.id, data["html"]
        return notice and notice[1]

    def save(self, name):
        """Send the house rule form, and return what the page says about it."""
        return self._rerun(
            {
                "act": "house-rule",
                "event": secrets.token_hex(16),
                "game": "rally",
                "question": name,
                "text": f"{name} " * 50,
            }
        )


@contextmanager
def phone_at(server, table):
    url, cookie = f"ws://127.0.0.1:{server.port}/_stcore/stream", {"Cookie": f"{COOKIE}={table.key}"}
    with connect(url, additional_headers=cookie, proxy=None, max_size=None) as socket:
        yield Phone(socket)


def whole_rulings(table):
    saved = table.rulings().values()
    assert all(ruling.text == f"{ruling.question} " * 50 for ruling in saved)
    return {ruling.question for ruling in saved}


@pytest.fixture
def server(tmp_path):
    """Not yet started."""
    server = Server(tmp_path, env={"REFEREE_SEARCH": "words"})
    yield server
    assert "Traceback" not in server.output(), server.output()


def test_kills_in_the_middle_of_saves_lose_no_confirmed_save(server, data_folder):
    chance, journal, mid_write = random.Random(50), data_folder / "tables.sqlite3-journal", 0
    tables, confirmed = [Table(new_key()) for _ in range(2)], {}

    def keep_saving(phone, prefix, saved):
        with pytest.raises(ConnectionClosed):
            for number in itertools.count():
                assert phone.save(f"{prefix}-{number}") == SAVED
                saved.add(f"{prefix}-{number}")

    for kill, table in zip(range(50), itertools.cycle(tables)):
        saved = confirmed.setdefault(table.key, set())
        # Only the server opens the store between kills, so it is the one that recovers from a half-made save.
        with ThreadPoolExecutor(1) as pool, server, phone_at(server, table) as phone:
            assert [name for name in saved if f">{name}<" not in phone.rulings_html] == []
            assert phone.save(f"{kill}-first") == SAVED
            saved.add(f"{kill}-first")
            saving = pool.submit(keep_saving, phone, kill, saved)
            time.sleep(chance.random() * 0.1)
            while not journal.exists() and not saving.done():
                time.sleep(0)
            time.sleep(chance.random() * 0.001)
            server.stop()
            saving.result()
        if (mid_write := mid_write + journal.exists()) >= MID_WRITE_KILLS:
            break
    assert mid_write > 0
    assert all(whole_rulings(table) >= confirmed[table.key] for table in tables)
    with closing(sqlite3.connect(data_folder / "tables.sqlite3")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_seventeen_phones_save_to_one_table_at_once(server, table):
    together = threading.Barrier(17, timeout=PATIENCE_SECONDS)

    def play(seat):
        with phone_at(server, table) as phone:
            together.wait()
            return [phone.save(f"{seat}-{turn}") for turn in range(5)]

    with server, ThreadPoolExecutor(17) as pool:
        assert list(pool.map(play, range(17))) == [[SAVED] * 5] * 17
    assert whole_rulings(table) == {f"{seat}-{turn}" for seat in range(17) for turn in range(5)}


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="no limit on file size can stand in for a full disk")
def test_a_full_disk_gives_the_phone_a_message_and_saving_goes_on_once_there_is_room(server, table):
    with server, phone_at(server, table) as phone:
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (80_000, usual[1]))
        told = {f"full-{number}": phone.save(f"full-{number}") for number in range(80)}
        assert "Nothing was saved, because the server's disk is full" in told["full-79"]
        assert whole_rulings(table) == {name for name, said in told.items() if said == SAVED} != set()
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert phone.save("full-79") == SAVED
    assert "full-79" in whole_rulings(table)
