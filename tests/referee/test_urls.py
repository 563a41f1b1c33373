"""Whatever a URL holds, a page draws a result or a notice."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some
from streamlit.testing.v1 import AppTest

from calculators.catalogue import calculators_of
from referee.views import url
from rules_kb.loading import library
from tests.browser.serving import ROOT

JUNK = [
    *[
        "",
        "0",
        "1",
        "2",
        "3",
        "6",
        "7",
        "17",
        "24",
        "-1",
        "150",
        "500",
        "9" * 5000,
        "1e3",
        "٣",
        "²",
        "nan",
        ",",
        ":",
        "1,1,1",
    ],
    *[
        "1,2,3,4,5,6,7,8",
        "0:0,9:9",
        "red",
        "red,red",
        "a,b,c,d,e,f",
        "Al,al",
        "all",
        "**x** ![](y) <b>",
        "\0",
        "🎲" * 50,
    ],
    *["[" * 3000, "claydonia.stomp", "rally.dispute.noon", "broken-gap:leave-gap", "second-move:finish-card,x:y"],
]
SCREENS = [
    *(("tools", {"game": game, "tool": each.tool}) for game in library().games for each in calculators_of(game)),
    *(("setup", {"game": game.id, "players": str(game.players.most)}) for game in library().games.values()),
    *(("rules", {"game": "rally", "view": view}) for view in ("all", "summary", "disputes", "graph", "pair")),
    ("rules", {"game": "rally", "view": "graph", "whole": "1"}),
    ("rules", {"entry": "rally.dispute.second-move"}),
    ("setup", {}),
    ("ask", {"game": "rally", "q": "ghost"}),
    ("table", {}),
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

    monkeypatch.setattr(url, "text", spy(text))
    monkeypatch.setattr(url, "number", spy(url.number, lambda default, least, most: [str(least), str(most)]))
    monkeypatch.setattr(url, "choice", spy(choice, lambda options, *_, **__: options))
    monkeypatch.setattr(url, "choices", spy(choices, lambda options, *_, **__: [*options, ",".join(options)]))
    monkeypatch.setattr("referee.asking.referee", lambda: words_alone)
    monkeypatch.setattr(words_alone, "load_in_background", lambda _: None)
    monkeypatch.setattr("referee.warm_up.search", lambda _: None)
    return seen


def draw(page, params):
    file = str(ROOT / "pages" / f"{page}.py")
    script = f"import runpy; from referee.views import header; header.show({page!r}); runpy.run_path({file!r})"
    app = AppTest.from_string(script, default_timeout=60)
    app.query_params.update(params)
    app.run()
    assert [(each.message, each.stack_trace) for each in app.exception] == [], params
    assert len(app.get("bidi_component")) >= 2, params


@pytest.mark.parametrize(
    ("page", "params"), SCREENS, ids=lambda each: "-".join(each.values()) if isinstance(each, dict) else each
)
def test_no_url_breaks_a_page(page, params, keys_read):
    draw(page, params)
    allowed = {
        key: sorted(values)
        for key, values in sorted(keys_read.items())
        if key not in ("game", "tool", "entry") or page == "rules"
    }
    values = {key: some.sampled_from(JUNK) | some.sampled_from(known or JUNK) for key, known in allowed.items()}

    @settings(max_examples=30)
    @given(some.fixed_dictionaries({}, optional=values))
    def survives(changes):
        draw(page, params | changes)

    survives()
