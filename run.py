#!/usr/bin/env python3
"""Run Table Referee from a clone, on a machine that has only Python and pip.

python run.py [ARGUMENTS]        the `referee` command; with no arguments, the app
python run.py test [ARGUMENTS]   the tests; the arguments go to pytest
python run.py benchmark [NAMES]  the benchmarks

The first run makes a `.venv` here and installs what is needed, with the development tools only for `test` and
`benchmark`, and an optional extra only once it is used. Later runs need no network.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
TOOLS = {"test": "pytest", "benchmark": "benchmarks"}


def extras_for(arguments: list[str]) -> set[str]:
    """Return the optional extras that a command needs."""
    command = arguments[0] if arguments else None
    if command in TOOLS:
        return {"dev"}
    extras = set()
    if command == "mcp":
        extras.add("mcp")
    if os.environ.get("REFEREE_LLM_URL"):
        extras.add("llm")
    return extras


def pip_install(extras: set[str], **settings: str) -> str | None:
    """What pip said, if it failed."""
    project = f".[{','.join(sorted(extras))}]" if extras else "."
    command = [str(PYTHON), "-m", "pip", "install", "-q", "-e", project]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | settings, capture_output=True, text=True, errors="replace"
    )
    return done.stderr or done.stdout or f"pip ended with status {done.returncode}." if done.returncode else None


def install(extras: set[str]) -> None:
    """Install the project, unless that was done here for these very requirements."""
    listed = b"".join(path.read_bytes() for path in [ROOT / "pyproject.toml", *sorted(ROOT.glob("requirements*.txt"))])
    digest = hashlib.sha256(listed + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "installed"
    noted = stamp.read_text().split() if PYTHON.exists() and stamp.exists() else []
    if noted[:1] == [digest]:
        installed = set(noted[1:])
        if "dev" in installed or extras <= installed:  # The development tools include every other extra.
            return
        extras = extras | installed
    print("Setting up in .venv, which takes a minute or two the first time…", file=sys.stderr)
    try:
        if not (PYTHON.exists() and stamp.exists()):
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt", clear=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{VENV} could not be made: {error}\nOn Debian and Ubuntu, install the python3-venv package.")
    complaint = pip_install(extras)
    if complaint and "onnxruntime" in complaint:
        print("onnxruntime has no build for this computer, so search will go by words alone.", file=sys.stderr)
        complaint = pip_install(extras, REFEREE_INSTALL="words")
    if complaint:
        sys.exit(f"{complaint}\nSetting up failed, for the reason that pip gives above. It needs a network this once.")
    stamp.write_text(" ".join([digest, *sorted(extras)]))


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Table Referee needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    tool = TOOLS.get(arguments[0]) if arguments else None
    install(extras_for(arguments))
    if tool:
        os.chdir(ROOT)
    command = [str(PYTHON), "-m", *([tool, *arguments[1:]] if tool else ["referee", *arguments])]
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the command too, which then stops by itself.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
