"""`referee mcp`, as the official client meets it."""

import json
import os
import re
import subprocess
import sys

import anyio
import jsonschema
import pytest
from mcp import Client, StdioServerParameters
from mcp.shared.exceptions import MCPError
from typer.testing import CliRunner

import run
from referee.api import ops
from referee.api.assistant.calculating import calculators
from referee.api.assistant.compact import rounded
from referee.api.assistant.server import server_for
from referee.api.assistant.tools import TOOLS
from referee.cli.main import app
from referee.table import read_keys
from rules_kb.loading import library
from tests.browser.serving import ROOT

REPEAT = "clockdown.dispute.repeat-failure"
CAPTURE = {"op": "clockdown.capture", "input": {"captor": "red", "target": "other", "earlier_failure": "captor"}}
WITHOUT_STREAMLIT = "import sys; sys.modules['streamlit'] = None; from referee.cli.main import main; main()"


def read(result):
    """Return a tool's reply, or the text of its refusal."""
    return result.content[0].text if result.is_error else json.loads(result.content[0].text)


def call(key, tool, **arguments):
    async def once():
        async with Client(server_for(key)) as client:
            return read(await client.call_tool(tool, arguments))

    return anyio.run(once)


def test_the_command_follows_a_table_until_its_key_is_revoked(club, table):
    settings = os.environ | {"REFEREE_TABLE_KEY": club}
    command = StdioServerParameters(
        command=sys.executable, args=["-c", WITHOUT_STREAMLIT, "mcp"], env=settings, cwd=ROOT
    )

    async def session():
        async with Client(command) as client:
            tools = (await client.list_tools()).tools
            assert [tool.name for tool in tools if tool.annotations.read_only_hint] == list(TOOLS)
            assert (
                "Annika's monster 47" in read(await client.call_tool("search_rules", {"q": "who is winning"}))["text"]
            )
            assert read(await client.call_tool("run_calculator", CAPTURE))["figures"]["winner"] == "blue"
            with pytest.raises(MCPError, match="the tools are"):
                await client.call_tool("dance", {})
            read_keys.revoke(table)
            for tool in tools:
                assert "revoked" in read(await client.call_tool(tool.name, {}))

    anyio.run(session)


def test_an_older_client_reads_nothing_but_the_protocol_on_standard_output(club):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "search_rules", "arguments": {"q": "stomp"}}},
    ]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    settings = os.environ | {"REFEREE_TABLE_KEY": club}
    with subprocess.Popen([sys.executable, "-m", "referee", "mcp"], cwd=ROOT, env=settings, **pipes) as process:
        replies = []
        for message in messages:
            process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            process.stdin.flush()
            if "id" in message:
                replies.append(json.loads(process.stdout.readline()))
        rest, log = process.communicate(timeout=60)
    assert "claydonia.stomp" in replies[1]["result"]["content"][0]["text"]
    assert (rest, process.returncode, club.encode() in log) == (b"", 0, False)


def test_it_says_why_it_cannot_start(monkeypatch):
    monkeypatch.setenv("REFEREE_TABLE_KEY", "readonly_0123456789")
    wrong = CliRunner().invoke(app, ["mcp"])
    assert (wrong.exit_code, wrong.stdout) == (1, "")
    assert "REFEREE_TABLE_KEY" in wrong.stderr and "0123456789" not in wrong.stderr
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert "run.py mcp" in CliRunner().invoke(app, ["mcp"]).stderr


def test_run_py_installs_the_extra_once_and_keeps_it(tmp_path, monkeypatch, capsys):
    installs = []
    (python := tmp_path / "python").touch()
    (tmp_path / "installed").write_text("for other requirements")
    for name, value in {"VENV": tmp_path, "PYTHON": python, "pip_install": installs.append}.items():
        monkeypatch.setattr(run, name, value)
    for arguments in ([], ["mcp"], ["ask", "mcp"], ["mcp"], ["test"], ["mcp"]):
        run.install(run.extras_for(arguments))
    assert installs == [set(), {"mcp"}, {"dev", "mcp"}]
    assert capsys.readouterr().out == ""


def test_the_manual_and_the_descriptions_name_the_real_tools():
    manual = (ROOT / "docs" / "assistants.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(\w+)`", manual, re.M) == list(TOOLS)
    for tool in TOOLS.values():
        jsonschema.Draft202012Validator.check_schema(tool.schema)
        assert set(re.findall(r"\b[a-z]+_[a-z_]+\b", tool.description)) <= set(TOOLS)


def test_every_calculator_runs_on_its_example_which_fits_its_schema():
    for op in calculators():
        described = call(None, "describe_calculator", op=op)
        jsonschema.validate(described["example"], described["schema"])
        reply, whole = (
            call(None, "run_calculator", op=op, input=described["example"]),
            ops.run(op, described["example"]),
        )
        assert reply["result"] == whole["headline"]
        assert [step["text"] for step in reply["steps"]] == [step["text"] for step in whole["steps"]]


def test_a_result_says_whose_reading_it_follows(club):
    assert "our suggestion" in call(None, "run_calculator", **CAPTURE)["disputes"][0]["follows"]
    assert call(club, "run_calculator", **CAPTURE)["disputes"][0]["follows"] == "anyone: the table's ruling"


def test_an_entry_has_its_standing_readings_and_ruling(club):
    entry, ours = call(club, "read_entry", id=REPEAT), library()[REPEAT]
    assert (entry["standing"], entry["table_ruling"]["text"]) == (ours.standing, ours.reading("anyone").ruling)
    assert [each["is"] for each in entry["readings"]] == ["our suggestion, not a rule", "another reading"]
    assert call(None, "read_entry", id="claydonia.critical-hit-table")["table"][:2] == [
        ["Roll", "Result"],
        ["2", "Stomp"],
    ]
    assert call(club, "outline_game", game="rally")["table_rulings"][0]["text"] == "Whoever brought no snacks."


def test_a_passage_is_read_only_with_its_tables_key(club):
    found = call(club, "search_rules", q="what does the whirlpool do", game="Lantern Bay")
    assert found["verdict"] != "answer" and found["advice"]
    passage = found["results"][0]["id"]
    assert "loses one crate" in call(club, "read_entry", id=passage)["text"]
    assert call(None, "read_entry", id=passage).startswith("id: no entry")
    assert "Lantern Bay" in str(call(club, "list_games")) and "Lantern Bay" not in str(call(None, "list_games"))


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("im on 22 and play a 3", "answer"),
        ("im on 22 and play a 3 after the zorp", "guess"),
        ("who buys the pizza", "table-ruling"),
        ("xylophone tuning", "not-found"),
    ],
)
def test_only_an_answer_comes_without_advice(club, question, verdict):
    reply = call(club, "search_rules", q=question, game="rally")
    assert (reply["verdict"], "advice" in reply) == (verdict, verdict != "answer")


def test_a_setup_is_drawn_afresh_unless_it_has_a_seed():
    drawn = [call(None, "set_up_game", game="rally", players=4) for _ in range(3)]
    assert len({each["seed"] for each in drawn}) > 1
    assert call(None, "set_up_game", game="rally", players=4, seed=drawn[0]["seed"]) == drawn[0]


def test_a_refusal_names_the_key_and_the_way_on():
    assert call(None, "search_rules").startswith("q: is missing")
    assert "describe_calculator" in call(None, "run_calculator", op="redoubt.deck", input={})
    assert "is no calculator" in call(None, "run_calculator", op="entries", input={})


def test_rounding_makes_nothing_certain_or_impossible():
    assert rounded({"a": [5 / 12, 0.999999, 1e-9, 123.456789]}) == {"a": [0.4167, 0.999999, 1e-9, 123.4568]}
