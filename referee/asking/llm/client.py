"""Sends a request to the host's LLM, once, within the caps and the wait."""

import threading
from concurrent.futures import Future
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from referee.asking.llm import caps, choices
from referee.asking.llm.choices import Choices, Request
from referee.asking.llm.settings import KEY, MODEL, URL, LlmError, Settings

if TYPE_CHECKING:
    from openai import OpenAI

_REPLIES_KEPT = 2000
_OUR_HEADERS = frozenset(["host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"])
_OPTIONS: dict[str, Any] = {
    "temperature": 0,
    "max_tokens": 4096,
    "response_format": {"type": "json_schema", "json_schema": {"name": "choices", "schema": choices.SCHEMA}},
}
_REFUSALS = {
    400: "its server refused the request, which may be too long for the model's context",
    401: f"its server did not accept {KEY}",
    403: f"its server did not accept {KEY}",
    404: f"its server found nothing under {URL} and {MODEL}",
    429: "its server is limiting how often it may be asked",
}


class Client:
    """One server's LLM, with the replies that it has given to this process. Threads may share it."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._replies: dict[Request, Choices] = {}
        self._under_way: dict[Request, Future[Choices]] = {}
        self._lock = threading.RLock()
        self._takes_options = True

    def known(self, request: Request) -> Choices | None:
        """Return the reply that this request has had already, if any."""
        return self._replies.get(request)

    def keep(self, request: Request, reply: Choices) -> None:
        """Keep a reply, so that the request need not be sent. The oldest makes way for it."""
        with self._lock:
            self._replies[request] = reply
            if len(self._replies) > _REPLIES_KEPT:
                del self._replies[next(iter(self._replies))]

    def send(self, request: Request, table: str | None, seconds: float) -> Choices:
        """Return the reply, or raise `LlmError` within `seconds`. Those who ask the same thing share one call."""
        with self._lock:
            if reply := self.known(request):
                return reply
            if (call := self._under_way.get(request)) is None:
                call = self._under_way[request] = Future()
                threading.Thread(target=self._call, args=[request, table, call], name="llm", daemon=True).start()
        try:
            return call.result(seconds)  # The library's own timeout would start again with each byte that came.
        except TimeoutError:
            raise self._too_slow() from None
        finally:
            with self._lock:
                self._under_way.pop(request, None)

    def _too_slow(self) -> LlmError:
        return LlmError(f"it did not reply within {self.settings.seconds:g} s")

    def _call(self, request: Request, table: str | None, call: Future[Choices]) -> None:
        try:
            caps.count_a_call(table)
            reply = choices.parse(self._content(request))
        except LlmError as error:
            call.set_exception(error)
        except Exception:  # The library does not check a reply's shape, so a web page or other JSON fails in any way.
            call.set_exception(LlmError(choices.NONSENSE))
        else:
            self.keep(request, reply)
            call.set_result(reply)

    def _content(self, request: Request) -> str:
        import openai

        try:
            try:
                return self._completion(request, _OPTIONS if self._takes_options else {})
            except openai.BadRequestError:
                if not self._takes_options:
                    raise
                content = self._completion(request, {})  # Some models take no temperature, and some servers no schema.
                self._takes_options = False
                return content
        except openai.APITimeoutError:
            raise self._too_slow() from None
        except openai.APIConnectionError:
            raise LlmError("its server could not be reached") from None
        except openai.APIStatusError as error:
            status = error.status_code
            raise LlmError(_REFUSALS.get(status, f"its server failed, with status {status}")) from None

    def _completion(self, request: Request, options: dict[str, Any]) -> str:
        completion = self._library.chat.completions.create(
            model=self.settings.model,
            messages=[{"role": "system", "content": request.system}, {"role": "user", "content": request.user}],
            **options,
        )
        return str(completion.choices[0].message.content)

    def prepare(self) -> None:
        """Import the library, which takes a moment that is no part of the wait. Raises `LlmError` if it is missing."""
        try:
            _ = self._library.chat.completions
        except ImportError:
            raise LlmError("its library is missing, and the host must install the `llm` extra") from None

    @cached_property
    def _library(self) -> "OpenAI":
        import openai

        sender = openai.DefaultHttpxClient(follow_redirects=False, event_hooks={"request": [self._set_headers]})
        return openai.OpenAI(
            base_url=self.settings.url,
            api_key="unused",
            timeout=self.settings.seconds,
            max_retries=0,
            http_client=sender,
        )

    def _set_headers(self, request: Any) -> None:
        """Drop the headers that the library takes from its own variables, and add our key, which it thus never logs."""
        for name in set(request.headers) - _OUR_HEADERS:
            del request.headers[name]
        if self.settings.key:
            request.headers["authorization"] = f"Bearer {self.settings.key}"


client_for = lru_cache(maxsize=1)(Client)
"""Returns the one client that a process shares."""
