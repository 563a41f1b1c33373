"""What the model makes of a game's phrasings: a vector for each, and one for each word that they use.

A whole sentence's vector blurs a story that has two subjects. Word by word, the entry that has something like every
word of the question beats one that is very like half of it.
"""

import io
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from rules_kb.disk_cache import remembered
from rules_kb.search.corpus import Corpus
from rules_kb.search.model import Encoder, Vectors, unit

_AXES = 128  # Of the model's 384. The rest would cost memory and rank no better.
_FORMAT = 2  # Part of the cache key.

Progress = Callable[[float], None]
"""Is told what share of a game's phrasings the model has read."""


class Meaning(NamedTuple):
    """A word here is one of the model's tokens.

    `words` has a vector, along `axes`, for each id in `tokens`, and `uses` counts the phrasings that have it. `used`
    lists the rows of `words` that each entry uses, from that entry's place in `starts`. `phrased` and
    `phrased_starts` do the same for each phrasing.
    """

    phrasings: Vectors
    tokens: NDArray[np.int64]
    uses: Vectors
    axes: Vectors
    words: Vectors
    used: NDArray[np.int64]
    starts: NDArray[np.int64]
    phrased: NDArray[np.int32]
    phrased_starts: NDArray[np.int32]

    @classmethod
    def of(cls, corpus: Corpus, encoder: Encoder, progress: Progress | None = None) -> Self:
        """Return what the model makes of a corpus, from the disk cache if it is there."""

        def make() -> bytes:
            file = io.BytesIO()
            np.savez(file, *_read(corpus, encoder, progress))
            return file.getvalue()

        inputs = [encoder.fingerprint, str((_FORMAT, _AXES, corpus.starts.tolist())), *corpus.texts]
        with np.load(io.BytesIO(remembered(f"{corpus.game.id}-vectors", inputs, make))) as arrays:
            return cls(*arrays.values())

    def rarity(self, tokens: list[int]) -> Vectors:
        """Return how seldom the phrasings use each of these tokens."""
        rows = np.searchsorted(self.tokens, tokens).clip(max=len(self.tokens) - 1)
        uses = np.where(self.tokens[rows] == tokens, self.uses[rows], 0)
        return np.asarray(np.log1p(len(self.phrasings) / (1 + uses)), dtype=np.float32)


def _read(corpus: Corpus, encoder: Encoder, progress: Progress | None) -> Meaning:
    entry_of = np.repeat(np.arange(len(corpus.starts) - 1), np.diff(corpus.starts))
    phrasings: dict[int, Vectors] = {}
    own: dict[int, list[int]] = {}
    sums: dict[int, Vectors] = {}
    uses: Counter[int] = Counter()
    by_entry: defaultdict[int, set[int]] = defaultdict(set)
    for row, encoded in encoder.each(corpus.texts):
        phrasings[row] = encoded.whole
        if progress:
            progress(len(phrasings) / len(corpus.texts))
        if entry_of[row] == len(corpus.entries):
            continue
        own[row] = sorted(set(encoded.tokens))
        uses.update(set(encoded.tokens))
        by_entry[entry_of[row]].update(encoded.tokens)
        for token, vector in zip(encoded.tokens, unit(encoded.words), strict=True):
            sums[token] = sums.get(token, 0) + vector
    tokens = sorted(sums)
    words = unit(np.array([sums[token] for token in tokens]))
    axes = np.linalg.eigh(words.T @ words).eigenvectors[:, -_AXES:]
    used = [np.searchsorted(tokens, sorted(by_entry[entry])) for entry in range(len(corpus.entries))]
    phrased = [own[row] or tokens[:1] for row in range(len(own))]
    return Meaning(
        phrasings=np.array([phrasings[row] for row in range(len(corpus.texts))]),
        tokens=np.array(tokens),
        uses=np.array([uses[token] for token in tokens], dtype=np.float32),
        axes=axes,
        words=unit(words @ axes),
        used=np.concatenate(used),
        starts=np.cumsum([0, *map(len, used[:-1])]),
        phrased=np.searchsorted(tokens, [token for each in phrased for token in each]).astype(np.int32),
        phrased_starts=np.cumsum([0, *map(len, phrased)], dtype=np.int32),
    )
