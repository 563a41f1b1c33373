"""What the model makes of a book: a vector for every token, read in the context of its paragraph and heading."""

import hashlib
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from rules_kb.books.folder import DAMAGED, Folder, write_whole
from rules_kb.books.models import BookError, Progress, Text
from rules_kb.search.model import Encoded, Encoder, Vectors, unit

Rows = NDArray[np.intp]
_STRETCH, _ENOUGH, _LONGEST = 110, 45, 256  # In tokens.
_HEADING_LENGTH = 70
_TEXTS_A_STEP = 16
_SCALE = 400  # No part of a unit vector comes near 127 / 400, bar a few outliers that lose nothing by being clipped.


def _paths(folder: Folder, encoder: Encoder) -> tuple[Path, Path]:
    name = f"vectors-1-{hashlib.sha256(encoder.fingerprint.encode()).hexdigest()[:12]}"
    return folder.path / f"{name}.tokens", folder.path / f"{name}.npz"


def was_prepared(folder: Folder) -> bool:
    """Say whether any model has read this book."""
    return any(folder.path.glob("vectors-*.npz"))


def _packed(vectors: Vectors) -> NDArray[np.int8]:
    return np.asarray(np.clip(np.rint(unit(vectors) * _SCALE), -127, 127), dtype=np.int8)


def _stretches(text: Text, counts: list[int]) -> Iterator[tuple[str, range]]:
    """Yield the runs of sentences that the model reads together, each after its heading."""
    for section in text.sections:
        heading = f"{section.title[:_HEADING_LENGTH]}: " if section.title else ""
        start, size = section.start, 0
        for at in range(section.start, section.stop):
            if at > start and (size + counts[at] > _STRETCH or (size > _ENOUGH and text.sentences[at].opens_paragraph)):
                yield heading, range(start, at)
                start, size = at, 0
            size += counts[at]
        if start < section.stop:
            yield heading, range(start, section.stop)


def _encoded(texts: list[str], encoder: Encoder, progress: Progress) -> Iterator[Encoded]:
    for start in range(0, len(texts), _TEXTS_A_STEP):
        progress(start / len(texts), "Getting it ready for questions")
        batch = dict(encoder.each(texts[start : start + _TEXTS_A_STEP], _LONGEST))
        yield from (batch[at] for at in range(len(batch)))


def prepare(folder: Folder, encoder: Encoder, progress: Progress) -> None:
    """Have the model read a book, and save what it makes of it.

    The tokens' vectors go to a file of their own, as a row of them for each sentence and then for each heading.
    """
    text, (tokens_path, rest_path) = folder.text(), _paths(folder, encoder)
    counts = [encoder.count_tokens(sentence.text) for sentence in text.sentences]
    stretches = list(_stretches(text, counts))
    texts = [heading + " ".join(text.sentences[at].text for at in run) for heading, run in stretches]
    read = _encoded(texts + [section.title[:_HEADING_LENGTH] for section in text.sections], encoder, progress)
    rows, sentences = [], []
    uses: Counter[int] = Counter()
    for (heading, run), encoded in zip(stretches, read, strict=False):
        start = encoder.count_tokens(heading)
        for at in run:
            own, start = slice(start, start + counts[at]), start + counts[at]
            words = encoded.words[own] if encoded.tokens[own] else encoded.whole[None]
            rows.append(_packed(words))
            sentences.append(_packed(unit(words).mean(axis=0)))
            uses.update(set(encoded.tokens[own]))
    rows += [_packed(each.words) if each.tokens else np.zeros_like(rows[0][:1]) for each in read]
    write_whole(tokens_path, b"".join(row.tobytes() for row in rows))
    rest = io.BytesIO()
    np.savez(
        rest,
        starts=np.cumsum([0, *map(len, rows)]),
        sentences=np.array(sentences),
        uses=np.array(list(uses.items())).reshape(-1, 2),
    )
    write_whole(rest_path, rest.getvalue())


class Meaning:
    """One book's vectors. Those of tokens stay on disk until their sentence looks likely.

    `uses` counts the sentences that have each token.
    No file is kept open or mapped between questions, as Windows could not then remove the book.
    """

    def __init__(self, tokens_path: Path, rest_path: Path) -> None:
        with rest_path.open("rb") as file, np.load(file) as rest:
            self._starts = rest["starts"]
            self._sentences = rest["sentences"].astype(np.float32) / _SCALE
            self.uses = Counter(dict(rest["uses"].tolist()))
        self._tokens_path, self._width = tokens_path, self._sentences.shape[1]
        if tokens_path.stat().st_size < self._starts[-1] * self._width:
            raise EOFError(f"{tokens_path.name} is cut short")

    @classmethod
    def kept(cls, folder: Folder, encoder: Encoder) -> Self | None:
        """Load what `prepare` saved. None means that this model has not read the book, or its files are damaged."""
        try:
            return cls(*_paths(folder, encoder))
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            return None

    def likeness(self, question: Vectors) -> Vectors:
        """Return how like each sentence a question is."""
        return np.asarray(self._sentences @ question, np.float32)

    def _tokens(self, rows: Rows) -> NDArray[np.int8]:
        """Read the vectors of these rows' tokens, end to end. Raises `BookError` if the book has left the disk."""
        starts, stops = self._starts[rows] * self._width, self._starts[rows + 1] * self._width
        content = bytearray()
        with suppress(OSError), self._tokens_path.open("rb") as file:
            for start, stop in zip(starts.tolist(), stops.tolist(), strict=True):
                file.seek(start)
                content += file.read(stop - start)
        if len(content) != (stops - starts).sum():
            raise BookError(DAMAGED)
        return np.frombuffer(content, np.int8).reshape(-1, self._width)

    def nearest(self, words: Vectors, rows: Rows) -> tuple[Vectors, Vectors]:
        """Return how like each of a question's tokens each row's nearest is, and how like theirs a row's are in all."""
        sizes = self._starts[rows + 1] - self._starts[rows]
        firsts = np.cumsum(sizes) - sizes
        likeness = words @ self._tokens(rows).astype(np.float32).T / _SCALE
        covered = np.add.reduceat(likeness.max(axis=0, initial=0), firsts) / sizes
        return np.asarray(np.maximum.reduceat(likeness, firsts, axis=1), np.float32), covered.astype(np.float32)
