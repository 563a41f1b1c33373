"""Record the requests that a command sends to a language model, and replay answers to them from files.

python -m benchmarks.llm_replay FOLDER COMMAND [ARGUMENTS]

The command runs with its language model set to a stand-in on loopback. A request whose id is in a `.jsonl` file in
`FOLDER/answers/` gets that answer. Any other is refused, and is listed in `FOLDER/open/` for someone to answer.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HOW_TO_ANSWER = """\
Each NAME.system.txt is a system message, and NAME.user.txt has the user messages that were sent with it, each under a
line "=== ID". Answer each message on its own, as its system message says, from these files alone.
Write one line of JSON for each into ../answers/NAME.jsonl, or any other .jsonl file there: the reply, with its id.

{"id":"0a1b2c3d","answers":[{"ids":["some-entry/2"],"sure":true}]}
"""


def _id_of(*texts: str) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:8]


class Recording:
    """A folder of requests, and the answers that have been written for them."""

    def __init__(self, folder: Path) -> None:
        self._requests, self._open = folder / "requests", folder / "open"
        self._requests.mkdir(parents=True, exist_ok=True)
        (folder / "answers").mkdir(exist_ok=True)
        lines = (
            line for file in sorted(folder.glob("answers/*.jsonl")) for line in file.read_text("utf-8").split("\n")
        )
        self._answers = {answer.pop("id"): answer for answer in map(json.loads, filter(str.strip, lines))}
        self.tally: Counter[str] = Counter()

    def answer(self, system: str, user: str) -> str | None:
        """Return the answer to a request. If it has none, save the request."""
        id = _id_of(system, user)
        self.tally["answered" if id in self._answers else "unanswered"] += 1
        if id in self._answers:
            return json.dumps(self._answers[id])
        (self._requests / f"{id}.json").write_text(json.dumps([system, user]), "utf-8")
        return None

    def list_open(self) -> None:
        """Write out the requests that still lack an answer, grouped by their system message."""
        shutil.rmtree(self._open, ignore_errors=True)
        self._open.mkdir()
        by_system = defaultdict(list)
        for file in sorted(self._requests.glob("*.json")):  # By id, which parts a set's twin questions.
            if file.stem not in self._answers:
                system, user = json.loads(file.read_text("utf-8"))
                by_system[system].append(f"=== {file.stem}\n{user}\n")
        for system, users in by_system.items():
            (self._open / f"{_id_of(system)}.system.txt").write_text(f"{system}\n", "utf-8")
            (self._open / f"{_id_of(system)}.user.txt").write_text("\n".join(users), "utf-8")
        (self._open / "README.txt").write_text(HOW_TO_ANSWER, "utf-8")


def _stand_in(recording: Recording) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            sent = json.loads(self.rfile.read(int(self.headers["content-length"])))
            content = recording.answer(*(message["content"] for message in sent["messages"]))
            self.send_response(503 if content is None else 200)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]}).encode())

        def log_message(self, *_: object) -> None:
            """Keep the command's own output readable."""

    return ThreadingHTTPServer(("127.0.0.1", 0), Handler)


def main(arguments: list[str]) -> int:
    if len(arguments) < 2:
        sys.exit(__doc__)
    folder, *command = arguments
    recording = Recording(Path(folder))
    with _stand_in(recording) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        settings = {"REFEREE_LLM_URL": url, "REFEREE_LLM_MODEL": "replay", "REFEREE_LLM_KEY": ""}
        status = subprocess.call(command, env=os.environ | settings)
        server.shutdown()
    recording.list_open()
    answered, unanswered = recording.tally["answered"], recording.tally["unanswered"]
    print(f"{answered} requests were answered, and {unanswered} were not: see {folder}/open", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
