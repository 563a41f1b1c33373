"""Installed outside the checkout, the product serves the app and answers."""

import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import Phone
from tests.browser.serving import CHROMIUM_FLAGS, ROOT, Server, find_chromium

pytestmark = pytest.mark.packaging


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT)
    return next((folder / "dist").glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_and_answers(source, tmp_path):
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(scripts / "pip", "install", "-q", source(tmp_path))
    assert not [path for name in ("app.py", "pages", "tests") for path in tmp_path.glob(f"env/**/site-packages/{name}")]

    answer = json.loads(run(scripts / "referee", "ask", "stomp", "--json", cwd=tmp_path))
    assert answer["results"][0]["id"] == "claydonia.stomp"
    run(scripts / "referee", "export", "--output", "all.html", cwd=tmp_path)
    assert 'id="rally.scoring"' in (tmp_path / "all.html").read_text(encoding="utf-8")

    command = [str(scripts / "referee"), "--no-browser", "--port"]
    with Server(tmp_path, command=command, cwd=tmp_path) as server, sync_playwright() as playwright:
        phone = Phone(playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS), server.url)
        assert "12d6" in phone.open("/rules?entry=claydonia.stomp").text("article")
        assert "odd" in phone.open("/?game=singularity&q=magnetar").text("article")
        assert phone.open("/tools?game=rally").result()
        background = phone.page.evaluate("getComputedStyle(document.querySelector('.stApp')).backgroundColor")
        assert (background, phone.outside) == ("rgb(247, 245, 240)", [])
    assert "Traceback" not in server.output()
