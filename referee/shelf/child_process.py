"""Run a job on a user's file in a child process, and stop it if it takes too much time or memory."""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import psutil

import rules_kb
from referee.shelf import limits
from rules_kb.books.folder import Folder
from rules_kb.books.models import BookError, Progress

COMMAND = [sys.executable, "-P", "-m", "rules_kb.books.child"]
_LOOK_SECONDS = 0.05
_SIMPLER = "Save a simpler copy, such as by printing it to a new PDF."


class InterruptedJobError(BookError):
    """The child died or could not write, which may be no fault of the file's."""


def _listen(output: IO[bytes], events: "queue.Queue[dict[str, Any] | None]") -> None:
    for line in output:
        with suppress(ValueError):  # A library's own chatter.
            if isinstance(event := json.loads(line), dict):
                events.put(event)
    events.put(None)


def _follow(child: psutil.Process, events: "queue.Queue[dict[str, Any] | None]", progress: Progress) -> dict[str, Any]:
    # A step is capped by the processor's time, so that a busy server or a slow download refuses no good file.
    deadline, used, step_began = time.monotonic() + limits.READING_SECONDS, 0.0, 0.0
    while True:
        with suppress(queue.Empty):
            if (event := events.get(timeout=_LOOK_SECONDS)) is None:
                raise InterruptedJobError(f"The file could not be read, and may be damaged. {_SIMPLER}")
            if "refusal" in event:
                raise BookError(event["refusal"])
            if "interruption" in event:
                raise InterruptedJobError(event["interruption"])
            if "result" in event:
                return dict(event["result"])
            progress(event["share"], event["doing"])
            step_began = used
        with suppress(psutil.Error):
            # On Windows a virtual environment's Python only starts the real one.
            family = [child, *child.children()] if sys.platform == "win32" else [child]
            used = sum(sum(each.cpu_times()[:2]) for each in family)
            if sum(each.memory_info().rss for each in family) > limits.MEMORY_BYTES:
                raise BookError(f"The file needs over {limits.MEMORY_BYTES / 1e9:g} GB of memory to read. {_SIMPLER}")
        if used - step_began > limits.STEP_SECONDS or time.monotonic() > deadline:
            raise BookError(f"The file takes too long to read. {_SIMPLER}")


def run(job: str, folder: Folder, detail: str = "", progress: Progress = lambda share, doing: None) -> dict[str, Any]:
    """Run one of the jobs of `rules_kb.books.child`, and return its result. The child ends when this process does."""
    paths = [str(Path(rules_kb.__file__).parents[1]), os.environ.get("PYTHONPATH")]
    with subprocess.Popen(
        [*COMMAND, str(os.getpid()), job, str(folder.path), detail],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
    ) as child:
        events: queue.Queue[dict[str, Any] | None] = queue.Queue()
        threading.Thread(target=_listen, args=[child.stdout, events], daemon=True).start()
        try:
            process = psutil.Process(child.pid)
            if job != "draw":  # Somebody is waiting for a picture, as for an answer.
                with suppress(psutil.Error):
                    process.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5))
            return _follow(process, events, progress)
        finally:
            child.kill()
