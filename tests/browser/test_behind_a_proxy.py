"""The manual's nginx block, with HTTPS on loopback and the app under a sub-path."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time

import pytest

from tests.browser.driving import Phone
from tests.browser.serving import ROOT, Server, free_port

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(sys.platform == "win32", reason="this nginx configuration is written for Unix"),
]

CONFIG = """
daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors;
events {{}}
http {{
  access_log {folder}/requests;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate {folder}/cert; ssl_certificate_key {folder}/key;
    {block}
    location / {{ return 410; }}
  }}
}}
"""
MANUAL = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
SETTINGS = dict(re.findall(r"-e (STREAMLIT_\w+)=(\S+)", MANUAL)) | {"REFEREE_SEARCH": "words"}
NAMES = [SETTINGS["STREAMLIT_SERVER_ALLOWED_HOSTS"], "other.example"]


@pytest.fixture
def club(tmp_path):
    """The app's address, and the proxy's log of requests."""
    if not (nginx := shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")):
        pytest.fail("nginx is not installed") if os.environ.get("REFEREE_NO_SKIPS") else pytest.skip("needs nginx")
    (block,) = re.findall(r"```nginx\n(.*?)```", MANUAL, re.S)
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=club -keyout key -out cert"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    with Server(tmp_path, env=SETTINGS, base="/referee") as server:
        port, config = free_port(), tmp_path / "nginx.conf"
        config.write_text(CONFIG.format(folder=tmp_path, port=port, block=block.replace("8501", str(server.port))))
        with subprocess.Popen([nginx, "-c", config, "-e", tmp_path / "errors"]) as proxy:
            for _ in range(500):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}/referee", tmp_path / "requests"
            proxy.terminate()
        check = [sys.executable, "-m", "referee.server.health", str(server.port)]
        assert subprocess.run(check, env=os.environ | SETTINGS, cwd=ROOT).returncode == 0
    assert "Traceback" not in server.output(), server.output()


def test_two_phones_join_rule_add_a_book_and_follow_links(browser, club, tmp_path):
    address, requests = club
    host, guest = (Phone(browser, address, any_certificate=True) for _ in range(2))
    link = host.open("/table?view=invite").page.locator("input[readonly]").first.input_value()
    assert link.startswith(f"{address}/join/")
    guest.open(link)
    assert guest.page.url.startswith(f"{address}/table")
    ours = [cookie for cookie in guest.context.cookies() if cookie["name"].startswith("referee")]
    assert {(cookie["secure"], cookie["path"].rstrip("/")) for cookie in ours} == {(True, "/referee")}

    guest.open("/rules?entry=clockdown.dispute.broken-gap")
    host.open("/rules?entry=clockdown.dispute.broken-gap").tap(host.page.locator("button[data-act=adopt]"))
    guest.page.locator(".card.ruling").wait_for()

    assert guest.tap("Tools").result()
    assert guest.page.url.startswith(f"{address}/tools")
    assert guest.reload().result()
    hrefs = guest.page.eval_on_selector_all(".tr a[href]", "all => all.map(each => each.href)")
    assert [href for href in hrefs if not href.startswith(f"{address}/")] == []

    book = tmp_path / "Lanterns.txt"
    book.write_text("Lanterns\n\nEach player draws two cards on their turn. A dark player cannot be robbed.\n" * 3)
    with host.open("/books").page.expect_file_chooser() as chooser:
        host.page.locator("[data-upload]").first.click()
    chooser.value.set_files(book)
    host.page.wait_for_url(re.compile("game=lanterns"), timeout=90_000)

    assert host.context.request.post(f"{address}/api/redoubt.deck", data={"players": 5}).json()["cards"] == 24
    assert host.context.request.get(f"{address}/api/openapi.json").json()["servers"] == [{"url": "/referee/api"}]
    by_name = [host.context.request.get(f"{address}/health", headers={"host": name}).status for name in NAMES]
    assert by_name == [200, 400]
    assert [line for line in requests.read_text().splitlines() if '" 410 ' in line] == []
    for phone in (host, guest):
        phone.context.close()
        assert phone.outside == []
