"""The real hub client, against a hub and a SOCKS proxy of our own on loopback."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rules_kb.search import download, model
from tests.browser.serving import ROOT

CONTENT, REVISION = b"weights" * 100, "ab" * 20
DIGEST = hashlib.sha256(CONTENT).hexdigest()
FETCH = f"""
import sys, pathlib
from rules_kb.search.download import fetch
fetch("some/model", "{REVISION}", {{"file.bin": "{DIGEST}"}}, pathlib.Path(sys.argv[1]))
"""


class Hub(BaseHTTPRequestHandler):
    """It answers a SOCKS 5 greeting too, and is then itself the far end of the tunnel."""

    def handle(self):
        self.tunnelled = self.rfile.peek(1)[:1] == b"\x05"
        if self.tunnelled:
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(b"\x05\x00")
            self.rfile.read(10)  # A request to connect to an IPv4 address.
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
        super().handle()

    def do_HEAD(self):
        self.server.seen.append((self.path, self.headers.get("authorization"), self.tunnelled))
        self.send_response(200)
        for name, value in {"x-repo-commit": REVISION, "etag": DIGEST, "content-length": len(CONTENT)}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(CONTENT)

    def log_message(self, *_):
        pass


@pytest.mark.parametrize("scheme", [None, "socks5", "socks"])
def test_the_pinned_revision_comes_with_no_token_and_through_a_proxy(scheme, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.seen, address = [], f"127.0.0.1:{hub.server_port}"
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        env |= {"HF_ENDPOINT": f"http://{address}", "HF_TOKEN": "hf_secret", "HF_HOME": str(tmp_path / "home")}
        env |= {"ALL_PROXY": f"{scheme}://{address}"} if scheme else {}
        subprocess.run([sys.executable, "-c", FETCH, tmp_path], env=env, cwd=ROOT, check=True, timeout=120)
        hub.shutdown()
    assert (tmp_path / "file.bin").read_bytes() == CONTENT
    assert set(hub.seen) == {(f"/some/model/resolve/{REVISION}/file.bin", None, bool(scheme))}


def test_a_failed_download_is_tried_again_after_a_while(monkeypatch):
    outcomes, now = [download.ModelUnavailableError("no network", passing=True), "the encoder"], [0.0]

    def load():
        if isinstance(outcome := outcomes.pop(0), Exception):
            raise outcome
        return outcome

    monkeypatch.delenv("REFEREE_SEARCH", raising=False)
    monkeypatch.setattr(model, "load_encoder", load)
    monkeypatch.setattr(model, "_SHARED", model._Shared())
    monkeypatch.setattr(model.time, "monotonic", lambda: now[0])
    for now[0] in (0, model.RETRY_SECONDS - 1):
        with pytest.raises(download.ModelUnavailableError, match="no network"):
            model.shared_encoder()
    now[0] = model.RETRY_SECONDS + 1
    assert model.shared_encoder() == "the encoder"
