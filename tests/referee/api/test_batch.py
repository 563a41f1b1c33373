import io
import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.registry import calculators_of
from calculators.setting_up import SETUP
from referee.api import batch
from referee.table import rulings
from rules_kb.loading import library
from tests import TESTS
from tests.strategies import json_values, mutated

CASES = [json.loads(line) for line in (TESTS / "cases.jsonl").read_text("utf-8").splitlines()]
CALCULATORS = [*(each for game in library().games for each in calculators_of(game)), SETUP]
every_calculator = pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.op)


def reply(request):
    return json.loads(json.dumps(batch.reply(json.dumps(request).encode()), allow_nan=False))


def example(calculator):
    return json.loads(json.dumps({"op": calculator.op, **calculator.example}))


def assert_shows_its_work(answer):
    assert answer["headline"]
    assert answer["steps"]
    assert all(
        step["text"] and step["rules"] and set(step["rules"]) <= set(library().entries) for step in answer["steps"]
    )
    assert set(answer["assumed"]) <= set(library().entries)


def matches(got, wanted):
    if isinstance(wanted, dict):
        return all(matches(got[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return sorted(got) == sorted(wanted)
    return math.isclose(got, wanted, abs_tol=1e-9) if isinstance(wanted, float) else got == wanted


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["input"]["op"])
def test_independently_worked_cases(case):
    answer = reply(case["input"])
    assert answer["error"] if case["expect"] == "error" else matches(answer, case["expect"])


@every_calculator
def test_each_example_shows_its_work_under_every_reading_that_it_meets(calculator):
    answer = reply(example(calculator))
    assert_shows_its_work(answer)
    assert set(calculator.serves) <= set(library().entries)
    offered = {(other["dispute"], other["reading"]): other["headline"] for other in answer["alternatives"]}
    for dispute in answer["readings"]:
        for reading in library()[dispute].readings:
            other = reply(example(calculator) | {"readings": answer["readings"] | {dispute: reading.id}})
            if "error" not in other:
                assert_shows_its_work(other)
                assert other["readings"][dispute] == reading.id
                assert offered.get((dispute, reading.id), other["headline"]) == other["headline"]


@every_calculator
@settings(max_examples=120)
@given(data=st.data())
def test_a_mangled_line_gets_a_result_or_a_refusal(calculator, data):
    answer = reply(data.draw(mutated(example(calculator), tuple(calculator.scenario.model_fields))))
    if "error" in answer:
        assert 10 < len(answer["error"]) < 2500
    else:
        assert_shows_its_work(answer)


@settings(max_examples=300)
@given(st.binary(max_size=60) | json_values.map(lambda value: json.dumps({"op": value}).encode()))
def test_junk_is_refused(line):
    assert batch.reply(line)["error"]


def test_bad_lines_are_named_and_the_run_goes_on():
    lines = {
        b"{oops": "not valid JSON",
        b"": "the line is empty",
        b"[1]": "must be a JSON object",
        b"\xff\xfe": "must be UTF-8",
        b"[" * 100_000: "nested more than 20",
        b" " * 2_500_000: "limit of 1,000,000 bytes",
        b'{"op": "dance"}': "'dance' is unknown; the ops are games, entries, entry, ask, lesson, setup, claydonia.",
        b'{"op": "ask"}': "Question: is missing",
        b'{"op": "ask", "q": "x", "gmae": 1}': "unknown key 'gmae'; the keys are q, game",
        b'{"op": "entries", "game": "chess"}': "no game called 'chess'",
        b'{"op": "redoubt.deck", "players": 99}': "Players: must be a whole number from 5 to 7",
        b'{"op": "redoubt.deck", "players": 5, "readings": {"rally.dispute.second-move": "x"}}': "stop, finish-card",
    }
    sink = io.StringIO()
    batch.run(io.BytesIO(b"\n".join([*lines, b'\xef\xbb\xbf{"op": "entries", "game": "rally"}\r'])), sink)
    *refusals, last = map(json.loads, sink.getvalue().splitlines())
    assert [wanted for wanted, got in zip(lines.values(), refusals, strict=True) if wanted not in got["error"]] == []
    assert [entry["id"] for entry in last["entries"]] == [entry.id for entry in library().of_game("rally")]


def test_batch_ignores_saved_tables(table):
    table.save(rulings.adopted(library()["clockdown.dispute.repeat-failure"], "anyone"))
    assert (
        reply({"op": "clockdown.capture", "captor": "red", "target": "other", "earlier_failure": "captor"})["winner"]
        is None
    )
