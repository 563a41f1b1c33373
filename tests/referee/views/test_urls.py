"""Whatever a URL holds, a page draws a result or a notice."""

import json
import re
from html import unescape
from random import Random

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from calculators.core.refusals import RefusedError
from calculators.redoubt.catalogue import DECK
from calculators.registry import calculators_of
from referee.frame import url
from referee.games.redoubt.screens import SCREENS as REDOUBT
from rules_kb.loading import library
from tests.addresses import address_of
from tests.browser.serving import ROOT
from tests.strategies import scenarios

JUNK = [
    *["", "0", "00", "1", "2", "3", "6", "7", "17", "24", "-1", "150", "500", "9" * 5000, "1e3", "٣", "²", "nan"],
    *[",", ":", "1,1,1", "1,2,3,4,5,6,7,8", "0:0,9:9", "red", "red,red", "a,b,c,d,e,f", "Al,al", "all", "custom"],
    *["**x** ![](y) <b>", "\0", "🎲" * 50, "\u202e", "[" * 3000, "claydonia.stomp", "rally.dispute.noon"],
    *["broken-gap:leave-gap", "second-move:finish-card,x:y", "example", "table"],
]
CALCULATORS = [each for game in library().games for each in calculators_of(game)]
every_calculator = pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.op)
FRAME = re.compile(r"header|arrival|.*-tabs|tool-picker|notice-url-.*")
SCREENS = [
    *(("setup", {"game": game.id, "players": str(game.players.most)}) for game in library().games.values()),
    *(("rules", {"game": "rally", "view": view}) for view in ("all", "summary", "learn", "disputes", "graph", "pair")),
    ("rules", {"game": "rally", "view": "graph", "whole": "1"}),
    ("rules", {"entry": "rally.dispute.second-move"}),
    ("setup", {}),
    ("ask", {"game": "rally", "q": "ghost"}),
    ("table", {}),
    ("tonight", {"game": "rally"}),
]


@pytest.fixture
def keys_read(monkeypatch, words_alone):
    """Each URL key that a page looks at, with the values that it allows, learnt as the page runs."""
    seen, text, choice, choices = {}, url.text, url.choice, url.choices

    def spy(real, values=lambda *_, **__: ()):
        def spying(key, *arguments, **options):
            seen.setdefault(key, set()).update(values(*arguments, **options))
            return real(key, *arguments, **options)

        return spying

    monkeypatch.setattr(type(st.context), "cookies", {})  # AppTest has none, and gives a mock.
    monkeypatch.setattr(url, "text", spy(text))
    monkeypatch.setattr(url, "number", spy(url.number, lambda default, least, most: [str(least), str(most)]))
    monkeypatch.setattr(url, "choice", spy(choice, lambda options, *_, **__: options))
    monkeypatch.setattr(url, "choices", spy(choices, lambda options, *_, **__: [*options, ",".join(options)]))
    monkeypatch.setattr("referee.api.shared_referee.shared_referee", lambda: words_alone)
    monkeypatch.setattr(words_alone.loader, "start", lambda _: None)
    monkeypatch.setattr("referee.server.warm_up.search", lambda _: None)
    return seen


class Screen:
    """One page, drawn again and again in one session."""

    def __init__(self, page):
        file = str(ROOT / "pages" / f"{page}.py")
        script = f"import runpy; from referee.views import header; header.show({page!r}); runpy.run_path({file!r})"
        self.page, self.app = page, AppTest.from_string(script, default_timeout=60)

    def draw(self, params):
        """The text of a calculator's result, or on another page the markup of whatever is not the frame."""
        self.app.query_params = dict(params)
        self.app.run()
        assert [(each.message, each.stack_trace) for each in self.app.exception] == [], params
        if self.page == "tools":
            parts = [re.search(r"<p>(.*?)</p>", each.proto.body, re.DOTALL)[1] for each in self.app.get("html")]
        else:
            surfaces = [json.loads(each.proto.json) for each in self.app.get("bidi_component")]
            parts = [surface["html"] for surface in surfaces if not FRAME.fullmatch(surface["key"])]
        assert "".join(parts).strip(), f"nothing but the frame was drawn for {params}"
        return "".join(parts)


def scrambled(params, allowed, random):
    """A few keys changed, each to junk or to a value that it allows."""
    keys = random.sample(sorted(allowed), random.randint(1, min(4, len(allowed))))
    return params | {key: random.choice(random.choice([JUNK, sorted(allowed[key]) or JUNK])) for key in keys}


def keys_of(query):
    return {
        key: {*control.options, *map(str, (*control.span[:1], *control.span[-1:]))}
        for key, control in query.controls.items()
    }


def test_a_page_that_draws_only_its_frame_is_caught(keys_read, monkeypatch):
    monkeypatch.setattr(REDOUBT.tool_for(DECK), "draw", lambda page: None)
    monkeypatch.setattr("referee.views.our_table.show", lambda: None)
    for page in ("tools", "table"):
        with pytest.raises(AssertionError, match="nothing but the frame"):
            Screen(page).draw({"game": "redoubt", "tool": "deck"})


@pytest.mark.parametrize(
    ("page", "params"), SCREENS, ids=lambda each: "-".join(each.values()) if isinstance(each, dict) else each
)
def test_no_url_breaks_a_page(page, params, keys_read):
    screen, random = Screen(page), Random(1)
    screen.draw(params)
    for _ in range(12):
        allowed = {key: values for key, values in keys_read.items() if key not in ("game", "entry") or page == "rules"}
        screen.draw(scrambled(params, allowed or {"game": ()}, random))


@every_calculator
def test_no_url_breaks_an_address(calculator):
    """A walk that keeps each change that was allowed, so that it reaches keys which depend on others."""
    address, random, params = address_of(calculator.op), Random(1), {}
    for _ in range(60):
        opened = address.read(tried := scrambled(params, keys_of(address.read(params).query), random))
        params = {key: value for key, value in tried.items() if key not in opened.query.complaints}
        if max(map(len, params.values()), default=0) < 3:  # Large numbers are slow, and are tried elsewhere.
            try:
                assert calculator.work(opened.fields).outcome.headline
            except RefusedError as refusal:
                assert all(fault.label for fault in refusal.faults), tried


@every_calculator
def test_a_calculator_draws_its_example_any_link_and_junk(calculator, keys_read):
    address, random, screen = address_of(calculator.op), Random(3), Screen("tools")
    here = {"game": calculator.game, "tool": calculator.tool}
    screen.draw(here)
    screen.draw(here | address.empty)
    for fields in scenarios(calculator, random, 3):
        params = here | address.write(fields)
        shown = screen.draw(params)
        if not address.stored:
            assert unescape(shown) == calculator.work(fields).outcome.headline
        allowed = {key: values for key, values in keys_read.items() if key not in here}
        screen.draw(
            scrambled(params, allowed | keys_of(address.read(params).query) | {"undo": (), "typed": ()}, random)
        )
