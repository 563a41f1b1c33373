"""Load what the first visitor will need while their browser is still starting."""

import threading
from importlib import import_module


def _load() -> None:
    import_module("referee.views.header")
    import_module("rules_kb.loading").library()


def start() -> None:
    threading.Thread(target=_load, name="warm-up", daemon=True).start()
