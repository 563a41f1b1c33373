"""What `referee mcp` checks before it serves."""

import os
import sys
from importlib.util import find_spec

from referee.table.database import default_path
from referee.table.read_keys import ReadOnlyTable, UnknownKeyError

KEY_SETTING = "REFEREE_TABLE_KEY"
_NO_SDK = (
    "`referee mcp` needs the optional extra `mcp`. In a clone, run `python3 run.py mcp`, which installs it. "
    'Otherwise run `pip install ".[mcp]"` in the folder from which you installed Table Referee.'
)


def serve() -> None:
    """Serve until standard input ends. Raises `ValueError` or `StoreError` if the SDK is missing or the key wrong."""
    if find_spec("mcp") is None:
        raise ValueError(_NO_SDK)
    key = os.environ.get(KEY_SETTING, "").strip() or None
    try:
        if key:
            ReadOnlyTable(key).exists()
    except UnknownKeyError as error:
        raise ValueError(f"{KEY_SETTING}: {error} The tables looked at are in {default_path().parent}.") from None

    from referee.api.assistant import server

    print(f"Table Referee is serving an assistant, and follows {'its table' if key else 'no table'}.", file=sys.stderr)
    server.serve(key)
