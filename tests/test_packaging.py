"""Installed outside the checkout, the product serves and answers: with old libraries, and with no onnxruntime."""

import json
import os
import re
import subprocess
import sys
import sysconfig

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import Phone
from tests.browser.serving import CHROMIUM_FLAGS, ROOT, Server, find_chromium

pytestmark = pytest.mark.packaging

UV = (sys.executable, "-m", "uv", "-q")
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
BOOK = "Lanterns\n\nEach player draws two cards on their turn.\n\nA player whose lantern is dark cannot be robbed.\n"


@pytest.fixture(autouse=True)
def not_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel_with_the_lowest_bounds(folder):
    run(*UV, "build", "--out-dir", folder / "dist", ROOT)
    (wheel,) = (folder / "dist").glob("*.whl")
    return ["--resolution", "lowest-direct", "-r", ROOT / "requirements.txt", wheel]


def git_url(_):
    return [f"git+{ROOT.as_uri()}"]


@pytest.mark.parametrize("source", [wheel_with_the_lowest_bounds, git_url])
def test_an_installed_copy_serves_and_answers(source, tmp_path):
    referee = tmp_path / "env" / SCRIPTS / "referee"
    run(*UV, "venv", "--python", sys.executable, tmp_path / "env")
    run(*UV, "pip", "install", "--python", tmp_path / "env", *source(tmp_path))
    (record,) = tmp_path.glob("env/**/site-packages/table_referee-*/RECORD")
    assert {line.split("/")[0] for line in record.read_text().splitlines()} == {
        *("referee", "calculators", "rules_kb", "..", record.parent.name)
    }
    assert list(tmp_path.glob("env/**/site-packages/referee/py.typed"))

    answer = json.loads(run(referee, "ask", "stomp", "--game", "claydonia", "--json", cwd=tmp_path))
    assert (answer["results"][0]["id"], answer["search"]) == ("claydonia.stomp", "meaning")
    assert "27.8%" in run(referee, "ask", "chance to hit with a three dice claw", "--game", "claydonia", cwd=tmp_path)
    run(referee, "export", "--output", "all.html", cwd=tmp_path)
    assert 'id="rally.scoring"' in (tmp_path / "all.html").read_text(encoding="utf-8")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        page, markup = browser.new_page(), "".join(f"<p>{line}</p>" for line in BOOK.splitlines())
        page.set_content(markup)
        for kind, content in {"pdf": page.pdf(), "md": BOOK.encode(), "html": markup.encode()}.items():
            (tmp_path / f"book.{kind}").write_bytes(content)
            run(referee, "add", f"book.{kind}", "--name", kind, cwd=tmp_path)
            assert "cannot be robbed" in run(referee, "ask", "can I rob a dark player", "--game", kind, cwd=tmp_path)

        # The Dockerfile's command and health check, held to loopback.
        health, command = map(json.loads, re.findall(r"CMD (\[.*\])", (ROOT / "Dockerfile").read_text()))
        with Server(
            tmp_path, command=[referee, *command[1:], "--address", "127.0.0.1", "--port"], cwd=tmp_path
        ) as server:
            run(referee.with_name("python"), *health[1:], server.port, cwd=tmp_path)
            phone = Phone(browser, server.url)
            assert "12d6" in phone.open("/rules?entry=claydonia.stomp").text("article")
            assert "odd" in phone.open("/?game=singularity&q=magnetar").text("article")
            assert phone.open("/tools?game=rally").result()
            assert (
                phone.context.request.post(f"{server.url}/api/redoubt.deck", data={"players": 5}).json()["cards"] == 24
            )
            assert "/ask" in json.loads(server.get("/api/openapi.json"))["paths"]
            assert server.get("/frame/icon-192.png").startswith(b"\x89PNG")
            assert phone.outside == []
    assert "Traceback" not in server.output()


def test_run_py_sets_up_word_search_where_onnxruntime_cannot_be_had(tmp_path):
    run("git", "clone", "-q", ROOT, clone := tmp_path / "clone")
    (tmp_path / "no-such-version.txt").write_text("onnxruntime==0.0.0\n")
    env = os.environ | {"PIP_CONSTRAINT": str(tmp_path / "no-such-version.txt"), "PIP_NO_COMPILE": "1"}
    command = [sys.executable, clone / "run.py", "ask", "stomp", "--game", "claydonia", "--json"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert "onnxruntime has no build for this computer" in done.stderr
    answer = json.loads(done.stdout)
    assert (answer["results"][0]["id"], answer["search"]) == ("claydonia.stomp", "words")
    installed = {path.name for path in clone.glob(".venv/**/site-packages/*")}
    assert "streamlit" in installed
    assert installed.isdisjoint(["onnxruntime", "pytest", "mypy", "ruff", "playwright", "rapidocr"])


@pytest.mark.parametrize(
    ("platform", "python", "has_model"),
    [
        ("x86_64-apple-darwin", "3.12", True),
        ("x86_64-apple-darwin", "3.14", False),
        ("aarch64-apple-darwin", "3.13", True),
        ("x86_64-pc-windows-msvc", "3.13", True),
        ("x86_64-manylinux_2_28", "3.15", False),
        ("x86_64-unknown-linux-musl", "3.12", False),
    ],
)
def test_other_computers_have_a_wheel_for_everything_that_we_ask_for(platform, python, has_model, monkeypatch):
    """Only resolved, not run. Streamlit's watchdog is pure Python, so its source will do."""
    from hatch_build import WithoutTheModel

    monkeypatch.setattr(sysconfig, "get_config_var", lambda _: platform)
    metadata = {"dependencies": (ROOT / "requirements.txt").read_text().splitlines()}
    WithoutTheModel(str(ROOT), {}).update(metadata)
    flags = ["--python-platform", platform, "--python-version", python, "--only-binary=:all:", "--no-binary=watchdog"]
    resolved = run(sys.executable, "-m", "uv", "pip", "compile", "-", *flags, input="\n".join(metadata["dependencies"]))
    assert ("onnxruntime==" in resolved) == has_model
