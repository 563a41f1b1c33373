import json
import os
import socket
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import psutil
import pytest
from streamlit import config

from referee import launcher, network
from referee.table import rulings
from referee.table.transfer import export_table
from tests.browser.serving import ROOT, Server


def referee(*arguments, stdin=""):
    env = os.environ | {"REFEREE_SEARCH": "words", "PYTHONIOENCODING": "utf-8"}
    command = [sys.executable, "-m", "referee", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, env=env, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
    assert "Traceback" not in done.stderr
    return done


def test_help_and_version():
    assert all(word in referee("--help").stdout for word in ("ask", "batch", "export", "setup", "--share"))
    assert referee("--version").stdout.startswith("Table Referee 1.")


def test_ask_gives_standing_answer_and_source_as_text_or_json():
    text = referee("ask", "stomp", "--game", "Clay-O-Rama").stdout
    assert text.startswith("The rulebook says: ")
    assert "Claydonia rulebook, Part 2" in text
    asked = referee("ask", "stomp", "--json")
    assert json.loads(asked.stdout)["results"][0]["rules"] == ["claydonia.stomp"]
    assert asked.stdout == referee("batch", stdin='{"op": "ask", "q": "stomp"}').stdout
    assert "word search alone" in asked.stderr


def test_setup_prints_a_checklist_that_its_seed_repeats():
    arguments = ("setup", "singularity", 3, "--names", "Zoë, Al,Bo", "--seed", 4)
    assert "Zoë" in (printed := referee(*arguments).stdout)
    assert referee(*arguments).stdout == printed
    assert json.loads(referee(*arguments, "--json").stdout)["counts"]["pieces"] == 6


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", ""], "empty"),
        (["ask", "stomp", "--game", "chess"], "no game called 'chess'"),
        (["setup", "clockdown", "5"], "6 to 17"),
        (["setup", "rally", "2", "--names", "Al, al"], "twice"),
        (["export", "--output", "no/such/folder.html"], "could not be written"),
        (["export", "--output", "unused.html", "--table", "nonsense"], "neither a join link nor a file"),
        (["--address", "127.0.0.1"], "needs --share"),
    ],
)
def test_bad_input_is_named_and_exits_1(arguments, message):
    done = referee(*arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr


def test_export_takes_rulings_from_a_join_link_or_a_table_file(table, tmp_path):
    table.save(rulings.house_rule("rally", "Who deals?", "The <tallest> player"))
    (tmp_path / "table.json").write_text(export_table(table), encoding="utf-8")
    output = tmp_path / "rally.html"
    for source in (f"http://127.0.0.1:8501/join/{table.key}", tmp_path / "table.json"):
        assert "1 table ruling" in referee("export", "rally", "--output", output, "--table", source).stdout
        html = output.read_text(encoding="utf-8")
        assert "The &lt;tallest&gt; player" in html
        assert table.key not in html
        assert 'id="claydonia.stomp"' not in html
    referee("export", "--output", output)
    assert "tallest" not in output.read_text(encoding="utf-8")


def test_a_port_in_use_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = referee("--port", port := taken.getsockname()[1])
    assert done.returncode == 1
    assert f"Port {port} is already in use" in done.stderr


def test_the_server_listens_on_loopback_alone(tmp_path):
    with Server(tmp_path, env={"REFEREE_SEARCH": "words"}) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN] == ["127.0.0.1"]
    assert f"Table Referee is at {server.url}" in server.output()


def test_the_browser_is_opened_once_the_server_listens(monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with socket.create_server(("127.0.0.1", 0)) as server:
        launcher._open_when_ready("0.0.0.0", port := server.getsockname()[1])
    assert opened == [f"http://127.0.0.1:{port}"]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not give a socket's descriptor")
def test_connections_send_without_delay():
    with socket.create_server(("127.0.0.1", 0)) as server:
        network.send_without_delay(server.getsockname()[1])
        with socket.create_connection(server.getsockname()), server.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_share_asks_for_every_address_and_prints_the_wifi_one(monkeypatch, capsys):
    """Nothing is bound here: the interfaces and Streamlit are stand-ins."""
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20", "eth0": "192.168.0.2"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in cards})
    monkeypatch.setattr(network, "why_cannot_listen", lambda *_: None)
    monkeypatch.setattr(os, "environ", {})
    started = []
    monkeypatch.setattr("streamlit.web.cli.main", lambda arguments, **_: started.extend(arguments))
    launcher.serve(8501, None, share=True, open_browser=False)
    assert "--server.address=0.0.0.0" in started
    assert os.environ[network.SHARE_URL] == "http://192.168.1.20:8501"
    assert "can open http://192.168.1.20:8501" in capsys.readouterr().out


def test_streamlit_still_has_every_setting_that_we_rely_on():
    settings = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8"))
    names = {f"{section}.{key}" for section in settings.keys() - {"theme"} for key in settings[section]}
    assert {"runner.postScriptGC", "logger.hideWelcomeMessage"} <= names <= set(config._config_options_template)
