"""A stand-in on loopback for a server that speaks OpenAI's chat protocol."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Sent(NamedTuple):
    headers: dict
    body: dict

    @property
    def user(self):
        return self.body["messages"][1]["content"]


def choice(*ids, sure=True, **more):
    return {"ids": list(ids), "sure": sure, **more}


class StandIn:
    """Replies with `reply`: a status, a raw body, the model's text, its JSON, or a function of what was `Sent`.

    It holds each reply back while `may_reply` is clear.
    """

    def __init__(self):
        self.sent, self.reply = [], 500
        self.may_reply, self.was_asked = threading.Event(), threading.Event()
        self.may_reply.set()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                status, content = stand_in._answer(Sent({k.lower(): v for k, v in self.headers.items()}, body))
                self.send_response(status)
                self.send_header("content-type", "application/json")
                self.end_headers()
                self.wfile.write(content)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # A client that gave up has closed its end.
        self.server = f"127.0.0.1:{self._server.server_port}"
        self.settings = {"REFEREE_LLM_URL": f"http://{self.server}/v1", "REFEREE_LLM_MODEL": "stand-in"}

    def chooses(self, *choices, **more):
        self.reply = {"answers": list(choices), **more}

    def _answer(self, sent):
        self.sent.append(sent)
        self.was_asked.set()
        self.may_reply.wait(300)
        reply = self.reply(sent) if callable(self.reply) else self.reply
        if isinstance(reply, int):
            return reply, json.dumps({"error": {"message": f"Refused {sent.headers.get('authorization')}"}}).encode()
        if isinstance(reply, bytes):
            return 200, reply
        content = reply if isinstance(reply, str) else json.dumps(reply)
        return 200, json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]}).encode()

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.may_reply.set()
        self._server.shutdown()
        self._server.server_close()
