"""Who gets the LLM: the commands, and over HTTP only a caller with a table's key."""

import json

import pytest
from typer.testing import CliRunner

from benchmarks import llm_replay
from referee.api import batch, ops
from referee.api.caller import Caller
from referee.cli.main import app
from referee.games.llm_trial import GAME, TRIALS
from referee.table import read_keys
from tests.stand_in import choice

ASKED = {"q": "Wie oft darf ich stampfen?", "game": "claydonia"}


@pytest.fixture(autouse=True)
def shared(words_alone, monkeypatch, by_words):
    for module in ("referee.api.shared_referee", "referee.cli.llm_trial"):
        monkeypatch.setattr(f"{module}.shared_referee", lambda: words_alone)
    monkeypatch.setattr(words_alone.loader, "load", lambda games: None)


def test_batch_and_the_command_use_it_and_say_so(llm):
    llm.chooses(choice("stomp"))
    reply = batch.reply(json.dumps({"op": "ask", **ASKED}).encode())
    assert (reply["llm"], reply["results"][0]["id"]) == ("chose", "claydonia.stomp")
    assert reply["llm_note"] in reply["text"]
    assert reply["llm_note"] in CliRunner().invoke(app, ["ask", ASKED["q"], "--game", "claydonia"]).output


def test_over_http_it_is_only_for_a_caller_with_a_key_which_is_not_sent(llm, table):
    llm.chooses(choice("stomp"))
    assert ops.run("ask", ASKED, Caller.with_key(None, is_remote=True))["llm"] is None
    assert not llm.sent
    key = read_keys.make(table)
    assert ops.run("ask", ASKED, Caller.with_key(key, is_remote=True))["llm"] == "chose"
    assert key not in str(llm.sent) and table.key not in str(llm.sent)


def knowing_the_answers(sent):
    trial = next(each for each in TRIALS if each.question in sent.user)
    chosen = choice(*(rule.removeprefix(f"{GAME}.") for rule in trial.rules))
    return {"answers": [chosen | ({"op": "sum", "input": {"terms": [5, "*", 2]}} if trial.figure else {})]}


@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        (knowing_the_answers, 0, "8 of 8 right"),
        ({"answers": [choice("pulsar")]}, 1, "Not good enough"),
        ({"answers": [choice(sure=False)]}, 1, "Not good enough"),
        (503, 1, "Not usable"),
    ],
)
def test_referee_llm_says_whether_a_model_is_good_enough(llm, reply, status, said):
    llm.reply = reply
    done = CliRunner().invoke(app, ["llm"])
    assert (done.exit_code, said in done.output) == (status, True), done.output


def test_referee_llm_with_no_settings_names_them():
    done = CliRunner().invoke(app, ["llm"])
    assert done.exit_code == 1 and "REFEREE_LLM_URL" in done.output


def test_a_request_is_recorded_and_then_answered_from_a_file(tmp_path, monkeypatch):
    replies = []

    def run_the_command(command, env):
        for name in ("REFEREE_LLM_URL", "REFEREE_LLM_MODEL"):
            monkeypatch.setenv(name, env[name])
        replies.append(ops.run("ask", ASKED))

    monkeypatch.setattr(llm_replay.subprocess, "call", run_the_command)
    llm_replay.main([str(tmp_path), "a-command"])
    (listing,) = tmp_path.glob("open/*.user.txt")
    answer = {"id": listing.read_text("utf-8").split()[1], "answers": [choice("stomp")]}
    (tmp_path / "answers" / "mine.jsonl").write_text(json.dumps(answer))
    llm_replay.main([str(tmp_path), "a-command"])
    assert [reply["llm"] for reply in replies] == ["failed", "chose"]
    assert replies[1]["results"][0]["id"] == "claydonia.stomp"
    assert not any(tmp_path.glob("open/*.user.txt"))
