"""After upgrading Streamlit, run this: it names each assumption of the frame's three adapters that broke."""

import re
from pathlib import Path

import pytest
import streamlit
from streamlit import config
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from referee.frame import adapter
from tests.browser.serving import ROOT

ADAPTER = [ROOT / "referee" / name for name in ("frame/adapter.py", "frame/scripts/adapter.js", "frame/adapter.css")]
HIDDEN_SETTINGS = ("runner.postScriptGC", "logger.hideWelcomeMessage")  # In `config.toml`, and in no documentation.
INTERNALS = re.compile(r"data-test|\.st-key-|\.st[A-Z]\w+|st\.runtime|streamlit\.(?:runtime|proto)|PopStateEvent")


def in_the_bundle():
    """Each test id and class that the adapter names must still be in Streamlit's scripts."""
    ours = "".join(path.read_text(encoding="utf-8") for path in ADAPTER)
    theirs = b"".join(path.read_bytes() for path in (Path(streamlit.__file__).parent / "static").rglob("*.js"))
    names = {*re.findall(r'data-testid="(\w+)"', ours), *re.findall(r"\.(st[A-Z]\w+)", ours)}
    names |= {"st-key-", "stCommVersion", *re.findall(r"data-test-[a-z-]+", ours)}
    return {f"the page has {name}": name.encode() in theirs for name in sorted(names)}


def on_the_server():
    fields, settings = ForwardMsg.DESCRIPTOR.fields_by_name, config.get_config_options()
    return {f"the setting {name} exists": name in settings for name in HIDDEN_SETTINGS} | {
        "a rerun starts with the byte 5a": BackMsg(rerun_script={}).SerializeToString() == b"\x5a\x00",
        "a heartbeat is 88 01 01": BackMsg(app_heartbeat=True).SerializeToString() == b"\x88\x01\x01",
        "new_session is field 4": fields["new_session"].number == 4,
        "script_finished is field 6": fields["script_finished"].number == 6,
        "FINISHED_EARLY_FOR_RERUN is 2": ForwardMsg.FINISHED_EARLY_FOR_RERUN == 2,
        "its page is static/index.html": '<div id="root">' in adapter.page_html(),
    }


IN_THE_BROWSER = {
    "a run's start and end are heard on the socket": "window.referee?.isBusy() === false",
    "a component draws a surface": "document.querySelector('.stBidiComponent .tr .top')",
    "a widget's key is a class": "referee.streamlit.questionBox()",
    "stMain is what scrolls": "getComputedStyle(referee.streamlit.scroller()).overflowY === 'auto'",
    "popstate runs the page in the address bar": """(window.moved ??= !history.replaceState({}, "", "/rules?game=rally")
        && referee.streamlit.rerun(), document.querySelector('[data-entry^="rally."]') && !referee.isBusy())""",
    "a heartbeat is answered": """(window.pinged ??= (referee.streamlit.ping(), performance.now()),
        referee.line.heardAt > pinged)""",
    "a close event makes it reconnect": """(window.cut ??= (referee.streamlit.hangUp(), true),
        window.fell ||= referee.line.state !== 'up', fell && referee.line.state === 'up')""",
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
