"""onnxruntime reads its switch for telemetry once, as it loads."""

import os
import subprocess
import sys

import pytest

from tests.browser.serving import ROOT

# It stops short of loading the library, so that a failure of this test reports nothing to anyone.
WATCH = """
import os, sys

def watch(event, details):
    if event == "import" and details[0].partition(".")[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)

sys.addaudithook(watch)
"""
USERS = {
    "tokenizers": "from rules_kb.search.model import Encoder; Encoder(None, '')",
    "rapidocr": "from rules_kb.books.formats import ocr; from rules_kb.books.models import Sheet\n"
    "ocr.sheet_in(None, Sheet(1, 1, []))",
}


@pytest.mark.parametrize("library", USERS)
def test_telemetry_is_off_before_onnxruntime_loads(library):
    pytest.importorskip(library)
    env = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    command = [sys.executable, "-c", WATCH + USERS[library]]
    assert subprocess.check_output(command, env=env, cwd=ROOT, timeout=120).strip() == b"1"
