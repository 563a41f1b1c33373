"""A small checked game made of the guide's own examples, and the command to try it with."""

import os
import re
import subprocess
import sys

from tests.browser.serving import ROOT

GUIDE = ROOT / "docs" / "writing-entries.md"


def write_lanterns(games, name="lanterns"):
    """Returns the game's folder, which is made under `games`."""
    rule, dispute, game = re.findall(r"```yaml\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.S)[:3]
    folder = games / name
    folder.mkdir(parents=True)
    for file, text in {"rules": rule, "disputes": dispute, "game": game}.items():
        text = re.sub(r"\blanterns\b", name, text).replace("name: Lanterns", f"name: {name.title()}")
        (folder / f"{file}.yaml").write_text(text, encoding="utf-8")
    return folder


def referee(*arguments, stdin=""):
    env = os.environ | {"REFEREE_SEARCH": "words", "PYTHONIOENCODING": "utf-8"}
    command = [sys.executable, "-m", "referee", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, env=env, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
    assert "Traceback" not in done.stderr
    return done
