"""How like a question each of some texts is, by words and by meaning."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rules_kb.disk_cache import remembered
from rules_kb.search.model import Encoder, Vectors
from rules_kb.search.terms import TermIndex, Terms

_MEANING_SHARE = 0.7


class Query(NamedTuple):
    """A text as one game reads it. It has a vector only if the model is in use."""

    words: list[str]
    terms: Terms
    vector: Vectors | None


class Likeness(NamedTuple):
    """Cosines against each text of a phrasebook."""

    words: Vectors
    meaning: Vectors | None

    def blended(self) -> Vectors:
        if self.meaning is None:
            return self.words
        return np.asarray(_MEANING_SHARE * self.meaning + (1 - _MEANING_SHARE) * self.words, dtype=np.float32)


class Phrasebook(NamedTuple):
    terms: TermIndex
    vectors: Vectors | None

    def likeness(self, query: Query) -> Likeness:
        meaning = None if self.vectors is None or query.vector is None else self.vectors @ query.vector
        return Likeness(self.terms.cosines(query.terms), meaning)

    def likeness_within(self, rows: slice) -> Likeness:
        """Some of the texts against those up to the last of them."""
        meaning = None if self.vectors is None else self.vectors[rows] @ self.vectors[: rows.stop].T
        return Likeness(self.terms.cosines_within(rows)[:, : rows.stop], meaning)


def vectors_of(texts: Sequence[str], encoder: Encoder, keep_as: str | None) -> Vectors:
    """`keep_as` names the vectors in the disk cache. A table's own words are not kept there."""
    if keep_as is None:
        return encoder.encode(texts)
    content = remembered(f"{keep_as}-vectors", [encoder.fingerprint, *texts], lambda: encoder.encode(texts).tobytes())
    return np.frombuffer(content, dtype=np.float32).reshape(len(texts), -1)
