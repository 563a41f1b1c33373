"""The sentence model: finding or fetching its files, and turning text into vectors."""

import hashlib
import json
import logging
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.disk_cache import cache_folder

Vectors = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
SHA256 = {
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_LONGEST = 128
_TOKENS_A_BATCH = 256  # Larger batches are no faster.


class ModelUnavailableError(Exception):
    """The message says why."""


class Encoded(NamedTuple):
    """A text as the model reads it: a unit vector for the whole, and a vector in `words` for each of its tokens."""

    whole: Vectors
    tokens: list[int]
    words: Vectors


def unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True), dtype=np.float32)


def _digest(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _download(name: str, folder: Path) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    # With no network this fails at once, where the download itself would retry for half a minute.
    get_hf_file_metadata(hf_hub_url(REPOSITORY, name, revision=REVISION), timeout=constants.HF_HUB_ETAG_TIMEOUT)
    (folder / name).unlink(missing_ok=True)
    hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder)


def _fetch(folder: Path) -> None:
    """Make sure that both files are there and whole. Nothing is asked of the network if they are."""
    for name, digest in SHA256.items():
        if _digest(folder / name) == digest:
            continue
        try:
            _download(name, folder)
        except Exception as error:  # The hub's client raises errors of several libraries.
            raise ModelUnavailableError(f"the model could not be downloaded ({type(error).__name__})") from error
        if _digest(folder / name) != digest:
            raise ModelUnavailableError("the model's download was damaged")


class Encoder:
    """Unit vectors for texts. Threads may share it."""

    def __init__(self, folder: Path, fingerprint: str) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # A question is too short to gain from more, and idle workers spin.
        options.enable_cpu_mem_arena = False  # The arena grows with each burst of questions, and never shrinks.
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(folder / WEIGHTS, options, providers=["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_file(folder / TOKENIZER)
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self.fingerprint = fingerprint
        pieces = json.loads((folder / TOKENIZER).read_bytes())["model"]["vocab"]
        # The list runs from common to rare, and its rare short words are mostly names and abbreviations.
        self.english = frozenset(word for word, rank in pieces.items() if len(word) > 3 or rank < 10_000)

    def each(self, texts: Sequence[str]) -> Iterator[tuple[int, Encoded]]:
        """Each text with its place, out of order: texts of one length go through together, so that none is padded."""
        tokens = [self._tokenizer.encode(text).ids[:_LONGEST] for text in texts]
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        for length, rows in by_length.items():
            for start in range(0, len(rows), size := _TOKENS_A_BATCH // length):
                batch = rows[start : start + size]
                for row, vectors in zip(batch, self._run([tokens[row] for row in batch]), strict=True):
                    # The first and last tokens only mark the ends.
                    yield row, Encoded(unit(vectors.mean(axis=0)), tokens[row][1:-1], vectors[1:-1])

    def one(self, text: str) -> Encoded:
        return next(self.each([text]))[1]

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = {row: encoded.whole for row, encoded in self.each(texts)}
        return np.array([vectors[row] for row in range(len(texts))], dtype=np.float32)

    def _run(self, tokens: list[list[int]]) -> Vectors:
        ids = np.array(tokens, dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors: Vectors = self._session.run(None, feed)[0]
        return vectors


def load_encoder() -> Encoder:
    """The model from the folder in `REFEREE_MODEL`, or else from the cache, downloaded if need be."""
    if named := os.environ.get("REFEREE_MODEL"):
        folder = Path(named).expanduser()
        digests = [_digest(folder / name) or "" for name in SHA256]
        if not all(digests):
            raise ModelUnavailableError(f"the folder in REFEREE_MODEL must hold {WEIGHTS} and {TOKENIZER}")
    else:
        folder, digests = cache_folder() / "model", list(SHA256.values())
        _fetch(folder)
    try:
        encoder = Encoder(folder, "".join(digests))
        encoder.encode(["a first run"])
    except Exception as error:  # onnxruntime's errors share no narrower base.
        raise ModelUnavailableError(f"the model's files could not be loaded ({type(error).__name__})") from error
    return encoder
