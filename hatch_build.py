"""Leaves onnxruntime out where it has no wheel and no marker in `requirements.txt` can say so."""

import os
import sysconfig
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class WithoutTheModel(MetadataHookInterface):
    """On musl, as on Alpine, or if the installer asks for word search alone."""

    def update(self, metadata: dict[str, Any]) -> None:
        on_musl = "musl" in (sysconfig.get_config_var("HOST_GNU_TYPE") or "")
        if on_musl or os.environ.get("REFEREE_INSTALL") == "words":
            metadata["dependencies"] = [each for each in metadata["dependencies"] if not each.startswith("onnxruntime")]
