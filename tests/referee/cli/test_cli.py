import json
import socket

import psutil
import pytest

from referee.shelf.backup import table_file
from referee.table import rulings
from tests.browser.serving import Server
from tests.own_game import referee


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
    assert "Searching by words alone" in asked.stderr


def test_a_guess_is_put_as_a_question_and_is_never_the_answer():
    asked = ("ask", "6 of us and a lodger, how many cards are left after dealing", "--game", "redoubt")
    text, reply = referee(*asked).stdout, json.loads(referee(*asked, "--json").stdout)
    assert text.startswith("Is this your position?\nRead: 6 players")
    assert "Not read: lodger" in text
    assert f"If so: {reply['guess']['answer']}" in text
    assert (reply["verdict"], reply["worked"], reply["guess"]["input"]) == ("unsure", None, {"players": 6})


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
    (tmp_path / "table.json").write_text(table_file(table), encoding="utf-8")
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
        sockets = server.python().net_connections()
    assert [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN] == ["127.0.0.1"]
    assert f"Table Referee is at {server.url}" in server.output()
