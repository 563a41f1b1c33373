"""The sentence model: finding its files, and turning text into vectors."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.disk_cache import cache_folder
from rules_kb.onnx import start_onnxruntime
from rules_kb.search.download import ModelUnavailableError, digest_of, fetch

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
RETRY_SECONDS = 60


class Encoded(NamedTuple):
    """A text as the model reads it: a unit vector for the whole, and a vector in `words` for each of its tokens."""

    whole: Vectors
    tokens: list[int]
    words: Vectors


def unit(vectors: Vectors) -> Vectors:
    """Scale vectors to a length of 1, so that their products are cosines."""
    return np.asarray(vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), dtype=np.float32)


def _encoded(tokens: list[int], vectors: Vectors) -> Encoded:
    return Encoded(unit(vectors.mean(axis=0)), tokens[1:-1], vectors[1:-1])  # The first and last only mark the ends.


class Encoder:
    """Unit vectors for texts. Threads may share it."""

    def __init__(self, folder: Path, fingerprint: str) -> None:
        from tokenizers import Tokenizer

        onnxruntime = start_onnxruntime()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # A question is too short to gain from more, and idle workers spin.
        options.enable_mem_pattern = False  # It keeps a plan for every length of question.
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(folder / WEIGHTS, options, providers=["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_file(folder / TOKENIZER)
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self.fingerprint = fingerprint

    def each(self, texts: Sequence[str], longest: int = _LONGEST) -> Iterator[tuple[int, Encoded]]:
        """Yield each text with its place, out of order. Texts of one length go together, so that none is padded."""
        tokens = [self._tokenizer.encode(text).ids[:longest] for text in texts]
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        for length, rows in by_length.items():
            size = max(_TOKENS_A_BATCH // length, 1)
            for start in range(0, len(rows), size):
                batch = rows[start : start + size]
                for row, vectors in zip(batch, self._run([tokens[row] for row in batch]), strict=True):
                    yield row, _encoded(tokens[row], vectors)

    def count_tokens(self, text: str) -> int:
        """Count a text's tokens, without the two that mark its ends."""
        return len(self._tokenizer.encode(text).ids) - 2

    def one(self, text: str, longest: int = _LONGEST) -> Encoded:
        return next(self.each([text], longest))[1]

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Return a unit vector for each text, in order."""
        vectors = {row: encoded.whole for row, encoded in self.each(texts)}
        return np.array([vectors[row] for row in range(len(texts))], dtype=np.float32)

    def _run(self, tokens: list[list[int]]) -> Vectors:
        ids = np.array(tokens, dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors: Vectors = self._session.run(None, feed)[0]
        return vectors


def load_encoder() -> Encoder:
    """Load the model from the folder in `REFEREE_MODEL`, or else from the cache, downloaded if need be."""
    if not (find_spec("onnxruntime") and find_spec("tokenizers")):
        raise ModelUnavailableError("onnxruntime, which runs the model, is not installed on this computer")
    if named := os.environ.get("REFEREE_MODEL"):
        folder = Path(named).expanduser()
        digests = [digest_of(folder / name) or "" for name in SHA256]
        if not all(digests):
            raise ModelUnavailableError(f"the folder in REFEREE_MODEL must hold {WEIGHTS} and {TOKENIZER}")
    else:
        folder, digests = cache_folder() / "model", list(SHA256.values())
        fetch(REPOSITORY, REVISION, SHA256, folder)
    try:
        encoder = Encoder(folder, "".join(digests))
        encoder.encode(["a first run"])
    except Exception as error:  # onnxruntime's errors share no narrower base.
        raise ModelUnavailableError(f"the model's files could not be loaded ({type(error).__name__})") from error
    return encoder


class _Shared:
    """The model once it has loaded, or else why it last failed to."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._encoder: Encoder | None = None
        self._failure: ModelUnavailableError | None = None
        self._retry_at = 0.0

    def get(self) -> Encoder:
        with self._lock:
            if self._encoder is None:
                if self._failure and time.monotonic() < self._retry_at:
                    raise ModelUnavailableError(str(self._failure), passing=self._failure.passing)
                try:
                    self._encoder = load_encoder()
                except ModelUnavailableError as error:
                    self._failure, self._retry_at = error, time.monotonic() + RETRY_SECONDS
                    raise
            return self._encoder


_SHARED = _Shared()


def is_words_only() -> bool:
    """Say whether the host has turned the model off."""
    return os.environ.get("REFEREE_SEARCH", "").strip().lower() == "words"


def shared_encoder() -> Encoder:
    """Return this process's one model. It waits for a download, and tries again `RETRY_SECONDS` after a failure."""
    if is_words_only():
        raise ModelUnavailableError("REFEREE_SEARCH is set to words")
    return _SHARED.get()
