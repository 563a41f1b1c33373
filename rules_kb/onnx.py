"""The one place that starts onnxruntime, which would otherwise report to its maker."""

import os
from typing import Any


def start_onnxruntime() -> Any:
    """The module, with its telemetry off. Call this before importing a library that uses it, too."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read once, as the library loads.
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # Older builds for Windows do not read the variable.
    return onnxruntime
