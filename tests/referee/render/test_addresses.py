"""Every input has a link that opens on it, and every calculator describes its inputs."""

import json
import re
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from calculators.core.refusals import MISSING, RefusedError
from calculators.registry import calculators_of
from calculators.setting_up import SETUP
from rules_kb.loading import library
from tests import TESTS
from tests.addresses import address_of, link
from tests.strategies import scenarios

CALCULATORS = [each for game in library().games for each in calculators_of(game)]
every_calculator = pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.op)


def opened(url):
    params = dict(parse_qsl(urlsplit(url).query, keep_blank_values=True))
    return address_of(f"{params.pop('game')}.{params.pop('tool')}").read(params)


@every_calculator
def test_a_link_opens_on_the_same_result(calculator):
    drawn = list(scenarios(calculator, Random(1), 25))
    assert len(drawn) == 25
    for fields in drawn:
        url = link(calculator.op, fields)
        back = opened(url)
        assert back.query.complaints == {}, url
        wanted, got = calculator.work(fields).outcome, calculator.work(back.fields).outcome
        assert (got.headline, got.result()) == (wanted.headline, wanted.result()), (fields, url)


@every_calculator
def test_a_link_with_an_input_missing_asks_for_it_and_borrows_nothing(calculator):
    address = address_of(calculator.op)
    assert address.read(address.empty).query.complaints == {}
    for name, field in calculator.scenario.model_fields.items():
        if field.is_required() and calculator.field(name).kind not in (tuple, dict):
            back = opened(link(calculator.op, {key: each for key, each in calculator.example.items() if key != name}))
            with pytest.raises(RefusedError) as refusal:
                calculator.work(back.fields)
            assert name in [fault.field.split(".")[0] for fault in refusal.value.faults if fault.message == MISSING]


def test_links_of_the_first_release_open_on_the_input_that_they_gave_then():
    lines = (TESTS / "formats" / "tool-urls-1.jsonl").read_text("utf-8").splitlines()
    seen = set()
    for case in map(json.loads, lines):
        params = dict(parse_qsl(urlsplit(case["url"]).query))
        calculator, back = address_of(f"{params['game']}.{params['tool']}").calculator, opened(case["url"])
        wanted, got = calculator.work(case["input"]).outcome, calculator.work(back.fields).outcome
        assert (got.headline, got.result(), back.query.complaints) == (wanted.headline, wanted.result(), {}), case
        seen.add(calculator.op)
    assert seen == {each.op for each in CALCULATORS} - {"rally.sheet"}


def test_a_hand_goes_in_no_link():
    hand = [{"character": "engineer", "red": True}, {"character": "medical"}, {"character": "science"}]
    assert link("redoubt.deck", {"players": 6, "hand": hand}) == link("redoubt.deck", {"players": 6})


def test_a_name_comes_back_whole_whatever_marks_it_has():
    names = ["Smith, Jr.", 'Al "Ace", B', '"Bo"', "1. Cy", "Di;Ed", "李，明", "Flo"]
    assert opened(link("clockdown.adjacency", {"circle": names, "player": "Flo"})).fields["circle"] == names
    counts = dict.fromkeys(names[:3], 1)
    assert opened(link("singularity.score", {"collected": counts})).fields["collected"] == counts


def test_a_link_carries_its_readings():
    fields = {"captor": "red", "target": "other", "readings": {"clockdown.dispute.repeat-failure": "anyone"}}
    assert link("clockdown.capture", fields) == (
        "/tools?game=clockdown&tool=capture&captor=red&target=other&r=repeat-failure:anyone"
    )


def _shapes(schema):
    """The schemas of a field's values, and of their items."""
    for each in schema.get("anyOf", [schema]):
        yield each
        for inner in (each.get("items"), each.get("additionalProperties"), *each.get("prefixItems", ())):
            yield from _shapes(inner) if isinstance(inner, dict) else ()


@pytest.mark.parametrize("calculator", [*CALCULATORS, SETUP], ids=lambda each: each.op)
def test_every_field_has_a_label_a_description_and_bounds(calculator):
    schema = calculator.scenario.model_json_schema()
    limits = {"integer": "maximum", "number": "maximum", "array": "maxItems", "object": "maxProperties"}
    for model in (schema, *schema.get("$defs", {}).values()):
        for name, field in model.get("properties", {}).items():
            assert field.get("description"), name
            assert not re.search(r"\w_\w", field.get("title", "")), name
            assert all(limits[each["type"]] in each for each in _shapes(field) if each.get("type") in limits), name


@every_calculator
def test_no_refusal_shows_a_code_name(calculator):
    wrong_kinds = [{**calculator.example, name: [[]]} for name in calculator.scenario.model_fields]
    refusals = [*wrong_kinds, *scenarios(calculator, Random(2), 15, valid=False)]
    for fields in refusals:
        with pytest.raises(RefusedError) as refusal:
            calculator.work(fields)
        assert not re.search(r"[a-z][_.][a-z0-9]", str(refusal.value)), fields
        for fault in refusal.value.faults:
            assert fault.label == calculator.field(fault.field).full_label
