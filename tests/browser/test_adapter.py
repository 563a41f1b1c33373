"""After upgrading Streamlit, run this: it names each assumption of `views/adapter.*` and `adapter.css` that broke."""

import inspect
import re
from pathlib import Path

import pytest
import streamlit
from streamlit import config
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.state import SessionState
from streamlit.runtime.state.common import WidgetMetadata

from referee.frame import adapter
from tests.browser.serving import ROOT

ADAPTER = [ROOT / "referee" / name for name in ("frame/adapter.py", "frame/scripts/adapter.js", "frame/adapter.css")]
INTERNALS = re.compile(r"data-test|\.st-key-|\.st[A-Z]\w+|st\.runtime|streamlit\.(?:runtime|proto)|PopStateEvent")


def in_the_bundle():
    """Each test id and class that the adapter names must still be in Streamlit's scripts."""
    ours = "".join(path.read_text(encoding="utf-8") for path in ADAPTER)
    theirs = b"".join(path.read_bytes() for path in (Path(streamlit.__file__).parent / "static").rglob("*.js"))
    names = {*re.findall(r'data-testid="(\w+)"', ours), *re.findall(r"\.(st[A-Z]\w+)", ours)}
    names |= {"st-key-", "stCommVersion", *re.findall(r"data-test-[a-z-]+", ours)}
    return {f"the page has {name}": name.encode() in theirs for name in sorted(names)}


def theme_sent(write):
    theme = ForwardMsg().new_session.custom_theme
    write(theme)
    for section in ("light", "dark", "sidebar"):
        write(getattr(theme, section), f"theme.{section}")
    return theme


def state_shown(presenter, sent):
    session = SessionState()
    session._set_widget_metadata(WidgetMetadata("triggers", list, list, "json_trigger_value"))
    session._new_widget_state.set_from_value("triggers", sent)
    return presenter("triggers")({}, session)


def on_the_server():
    tap, mounting = [{"event": "act", "value": "save"}], adapter.bidi.BidiComponentMixin._bidi_component
    fields, settings = ForwardMsg.DESCRIPTOR.fields_by_name, config.get_config_options()
    return {f"the setting {name} exists": name in settings for name in adapter.HIDDEN_SETTINGS} | {
        "a rerun starts with the byte 5a": BackMsg(rerun_script={}).SerializeToString() == b"\x5a\x00",
        "a heartbeat is 88 01 01": BackMsg(app_heartbeat=True).SerializeToString() == b"\x88\x01\x01",
        "new_session is field 4": fields["new_session"].number == 4,
        "script_finished is field 6": fields["script_finished"].number == 6,
        "FINISHED_EARLY_FOR_RERUN is 2": ForwardMsg.FINISHED_EARLY_FOR_RERUN == 2,
        "the theme that we keep is the one that it would send": (
            theme_sent(adapter._copy_theme) == theme_sent(adapter._write_theme)
            and theme_sent(adapter._copy_theme).dark.primary_color.startswith("#")
        ),
        "a component's presenter can be replaced": "make_bidi_component_presenter" in inspect.getsource(mounting),
        "ours passes a tap on": state_shown(adapter._presenter, tap) == {"act": "save"},
        "ours leaves an idle state plain": type(state_shown(adapter._presenter, None)) is dict,
        "its own still makes a class, or ours can go": (
            type(state_shown(adapter.make_bidi_component_presenter, None)) is not dict
        ),
        "its page is static/index.html": '<div id="root">' in adapter.page_html(),
    }


IN_THE_BROWSER = {
    "a run's start and end are heard on the socket": "window.refereeLine?.busy === false",
    "a component draws a surface": "document.querySelector('.stBidiComponent .tr .top')",
    "a widget's key is a class": "refereeStreamlit.questionBox()",
    "stMain is what scrolls": "getComputedStyle(refereeStreamlit.scroller()).overflowY === 'auto'",
    "popstate runs the page in the address bar": """(window.moved ??= !history.replaceState({}, "", "/rules?game=rally")
        && refereeStreamlit.rerun(), document.querySelector('[data-entry^="rally."]') && !refereeLine.busy)""",
    "a heartbeat is answered": """(window.pinged ??= (refereeStreamlit.ping(), performance.now()),
        refereeLine.heardAt > pinged)""",
    "a close event makes it reconnect": """(window.cut ??= (refereeStreamlit.hangUp(), true),
        window.fell ||= refereeLine.state !== 'up', fell && refereeLine.state === 'up')""",
}


@pytest.mark.browser
def test_streamlit_is_still_as_the_adapter_expects(phone):
    holds = in_the_bundle() | on_the_server()
    phone.page.goto(phone.base_url + "/?game=rally")
    for claim, condition in IN_THE_BROWSER.items():
        try:
            holds[claim] = bool(phone.page.wait_for_function(condition, polling=5))
        except Exception:  # Whatever went wrong, the other claims are still worth trying.
            holds[claim] = False
    assert [claim for claim, held in holds.items() if not held] == []


def test_only_the_adapter_leans_on_streamlits_internals():
    files = [ROOT / "app.py", *(ROOT / "pages").glob("*.py"), *(ROOT / "referee").rglob("*")]
    sources = [path for path in files if path.suffix in (".py", ".js", ".css", ".html") and path not in ADAPTER]
    assert [str(path) for path in sources if INTERNALS.search(path.read_text(encoding="utf-8"))] == []
