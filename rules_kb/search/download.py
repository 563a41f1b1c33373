"""A model's files from Hugging Face, at a pinned revision and checked against their digests."""

import hashlib
import logging
import os
from collections.abc import Mapping
from pathlib import Path


class ModelUnavailableError(Exception):
    """The message says why. It is `passing` if a later try may succeed, as when the network was down."""

    def __init__(self, *message: object, passing: bool = False) -> None:
        super().__init__(*message)
        self.passing = passing


def digest_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _download(repository: str, revision: str, name: str, folder: Path) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    for variable in ("all_proxy", "ALL_PROXY"):  # GNOME writes `socks://`, which the hub's client does not know.
        if os.environ.get(variable, "").startswith("socks://"):
            os.environ[variable] = os.environ[variable].replace("socks", "socks5", 1)
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # With no network this fails at once, where the download itself would retry for half a minute.
    # The models are public, so the user's token stays at home.
    url = hf_hub_url(repository, name, revision=revision)
    get_hf_file_metadata(url, token=False, timeout=constants.HF_HUB_ETAG_TIMEOUT)
    (folder / name).unlink(missing_ok=True)
    hf_hub_download(repository, name, revision=revision, local_dir=folder, token=False)


def fetch(repository: str, revision: str, digests: Mapping[str, str], folder: Path) -> None:
    """Make sure that each file is in `folder`, and whole. Nothing is asked of the network if they are."""
    for name, digest in digests.items():
        if digest_of(folder / name) == digest:
            continue
        try:
            _download(repository, revision, name, folder)
        except Exception as error:  # The hub's client raises errors of several libraries.
            reason = f"the model could not be downloaded ({type(error).__name__})"
            raise ModelUnavailableError(reason, passing=True) from error
        if digest_of(folder / name) != digest:
            raise ModelUnavailableError("the model's download was damaged", passing=True)
