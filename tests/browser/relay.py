"""A relay on loopback between a phone and a server, which can be slow or stop passing bytes without closing."""

import queue
import socket
import threading
import time
from contextlib import suppress


class Relay:
    """`latency` is the time there and back, in seconds."""

    def __init__(self, server):
        self.latency = 0.0
        self._port, self._listener = server.port, socket.create_server(("127.0.0.1", 0))
        self._passing, self._ends = threading.Event(), []
        self._forgotten = set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def stall(self):
        self._passing.clear()

    def resume(self):
        """What was held back arrives after all."""
        self._passing.set()

    def resume_closed(self):
        """As after a long stall: the server has given up on the open connections, and what was held back is lost."""
        for end in self._ends:
            self._close(end)
        self.resume()

    def resume_forgotten(self):
        """As when a router has forgotten the open connections: they stay open and silent, and new ones work."""
        self._forgotten.update(self._ends)
        self.resume()

    def lose_replies(self):
        """The server gets what the phone sends on the open connections, and the phone hears nothing."""
        self._forgotten.update(self._ends[::2])

    def _accept(self):
        with suppress(OSError):
            while True:
                phone = self._listener.accept()[0]
                server = socket.create_connection(("127.0.0.1", self._port))
                self._ends += [phone, server]
                for source, sink in ((phone, server), (server, phone)):
                    held = queue.SimpleQueue()
                    threading.Thread(target=self._read, args=(source, held), daemon=True).start()
                    threading.Thread(target=self._write, args=(held, sink), daemon=True).start()

    def _read(self, source, held):
        with suppress(OSError):
            while data := source.recv(65536):
                held.put((time.monotonic() + self.latency / 2, data))
        held.put((0, b""))

    def _write(self, held, sink):
        with suppress(OSError):
            while True:
                due, data = held.get()
                time.sleep(max(due - time.monotonic(), 0))
                self._passing.wait()
                if not data:
                    return None if sink in self._forgotten else self._close(sink)
                if sink not in self._forgotten:
                    sink.sendall(data)

    @staticmethod
    def _close(end):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)

    def __enter__(self):
        self.resume()
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._close(self._listener)
        self.resume_closed()
        for end in (self._listener, *self._ends):
            end.close()
