"""What a question costs, what is sent with it, and what happens when the server fails."""

import logging
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.asking.answer import Help
from referee.asking.llm import caps
from referee.asking.reply import reply_to
from referee.asking.table_state import TableState
from tests.stand_in import choice

QUESTION = "what do i need to roll to hit with a big arm"
SECRET = "sk-never-to-be-seen"


def assert_is_offline(answer, words_alone, why):
    assert answer.llm is Help.FAILED
    assert answer.llm_note.startswith("Answered without the language model") and why in answer.llm_note
    assert reply_to(answer).parts == reply_to(words_alone.ask(QUESTION, "claydonia")).parts


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        (429, "limiting how often"),
        (500, "status 500"),
        (307, "status 307"),
        (401, "REFEREE_LLM_KEY"),
        (404, "REFEREE_LLM_MODEL"),
        (b"<html>Welcome to nginx</html>", "not one of the choices"),
        (b'{"choices": []}', "not one of the choices"),
        ("You need a 4, I think.", "not one of the choices"),
        ({"answers": []}, "not one of the choices"),
        ({"answers": [{"ids": ["stomp"]}]}, "not one of the choices"),
        ({"answers": [choice("a-rule-of-my-own")]}, "not one of the choices"),
        ({"answers": [choice(op="rally.score")]}, "not one of the choices"),
    ],
)
def test_a_server_that_fails_is_asked_once_and_the_offline_answer_says_why(ask, llm, words_alone, reply, why):
    llm.reply = reply
    assert_is_offline(ask(QUESTION), words_alone, why)
    assert len(llm.sent) == 1


def test_a_server_that_is_down(ask, llm, words_alone):
    llm.__exit__()
    assert_is_offline(ask(QUESTION), words_alone, "could not be reached")


def test_a_slow_server_costs_the_stated_wait_and_is_tried_again_later(ask, llm, words_alone, monkeypatch):
    monkeypatch.setenv("REFEREE_LLM_SECONDS", "0.3")
    llm.may_reply.clear()
    assert_is_offline(ask(QUESTION), words_alone, "did not reply within 0.3 s")
    llm.chooses(choice("attack-sizes"))
    llm.may_reply.set()
    monkeypatch.delenv("REFEREE_LLM_SECONDS")
    assert ask(QUESTION).llm is Help.CHOSE


@pytest.mark.parametrize(
    ("name", "value"),
    [("URL", "localhost:11434"), ("URL", f"http://me:{SECRET}@127.0.0.1/v1"), ("MODEL", ""), ("SECONDS", "soon")],
)
def test_a_wrong_setting_is_named_but_not_shown(ask, llm, words_alone, monkeypatch, name, value):
    monkeypatch.setenv(f"REFEREE_LLM_{name}", value)
    assert_is_offline(answer := ask(QUESTION), words_alone, f"REFEREE_LLM_{name} must be")
    assert SECRET not in answer.llm_note and not llm.sent


def test_a_missing_library_names_the_extra(ask, words_alone, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    assert_is_offline(ask(QUESTION), words_alone, "`llm` extra")


def test_a_server_that_takes_no_schema_is_asked_without_one_and_may_think_aloud(ask, llm):
    said = '<think>Is it {this}?</think>```json\n{"answers": [{"ids": ["stomp"], "sure": true, "op": null}]}\n```'
    llm.reply = lambda sent: 400 if "response_format" in sent.body else said
    assert ask(QUESTION).first.hits[0].entry.id == "claydonia.stomp"
    assert ask("can i jump on him twice").llm is Help.CHOSE
    assert len(llm.sent) == 3


@pytest.mark.parametrize("key", ["", SECRET])
def test_only_our_own_settings_are_sent_and_the_key_is_never_logged(ask, llm, monkeypatch, caplog, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "for-another-program")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: for-another-program\nAuthorization: for-another-program")
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://{llm.server}/for-another-program")
    monkeypatch.setenv("REFEREE_LLM_KEY", key)
    llm.reply = 401  # Its message repeats the key.
    with caplog.at_level(logging.DEBUG):
        answer = ask(QUESTION)
    (sent,) = llm.sent
    assert sent.headers.get("authorization") == (f"Bearer {key}" if key else None)
    assert "for-another-program" not in str(sent) + caplog.text
    assert caplog.text and SECRET not in caplog.text + reply_to(answer).model_dump_json()


def test_a_repeated_question_is_paid_for_once_whatever_came_before_it(ask, llm):
    llm.chooses(choice("attack-sizes"))
    for after in ("who goes first", None, "how does stomp work"):
        assert ask(QUESTION, after=after).llm is Help.CHOSE
    assert ask(f" {QUESTION} ", table=TableState("another"), wait=False).llm is Help.CHOSE
    assert len(llm.sent) == 1


def test_a_follow_up_is_asked_again_after_another_question(ask, llm):
    llm.chooses(choice("stomp"), follows=True)
    assert ask("how often", after="how does stomp work").after == "how does stomp work"
    ask("how often", after="how does charge work")
    assert len(llm.sent) == 2


def test_while_it_thinks_others_are_answered_and_the_same_question_shares_the_call(ask, llm, words_alone):
    llm.chooses(choice("attack-sizes"))
    llm.may_reply.clear()
    with ThreadPoolExecutor() as phones:
        waiting = [phones.submit(ask, QUESTION) for _ in range(2)]
        assert llm.was_asked.wait(30)
        assert ask("stomp").first.covered
        meanwhile = ask(QUESTION, wait=False)
        assert not any(each.done() for each in waiting)
        llm.may_reply.set()
    assert meanwhile.llm is Help.THINKING and meanwhile.first.unsure and meanwhile.first.choices
    assert [each.result().llm for each in waiting] == [Help.CHOSE] * 2
    assert len(llm.sent) == 1


def test_each_table_and_the_server_have_a_cap_for_the_hour(ask, llm, monkeypatch):
    monkeypatch.setattr(caps, "FOR_A_TABLE", 2)
    monkeypatch.setattr(caps, "FOR_THE_SERVER", 3)
    llm.chooses(choice("attack-sizes"))
    notes = [ask(f"{QUESTION} {'?' * at}", table=TableState(table)).llm_note for at, table in enumerate("aaabb")]
    assert "this table has had its 2 calls" in notes[2] and "this server has had its 3 calls" in notes[4]
    assert len(llm.sent) == 3
    assert ask(QUESTION, table=TableState("a")).llm is Help.CHOSE
    later = time.time() + 3601
    monkeypatch.setattr(caps.time, "time", lambda: later)
    assert ask("how far can a blob fly", table=TableState("a")).llm is Help.CHOSE
