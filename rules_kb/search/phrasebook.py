"""How like a question each of some texts is, by words and by meaning."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rules_kb.disk_cache import remembered
from rules_kb.search.model import Encoder, Vectors
from rules_kb.search.terms import TermIndex, Terms

_MEANING_SHARE = 0.7


class Query(NamedTuple):
    """A question in one game's terms. It has a vector only if the model is in use."""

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
    """Some texts, ready to have a question held against them."""

    terms: TermIndex
    vectors: Vectors | None

    def likeness(self, query: Query) -> Likeness:
        meaning = None if self.vectors is None or query.vector is None else self.vectors @ query.vector
        return Likeness(self.terms.cosines(query.terms), meaning)

    def likeness_within(self, rows: slice) -> Likeness:
        """Hold some of the texts against them all."""
        meaning = None if self.vectors is None else self.vectors[rows] @ self.vectors.T
        return Likeness(self.terms.cosines_within(rows), meaning)


def vectors_of(texts: Sequence[str], encoder: Encoder, keep_as: str | None) -> Vectors:
    """Return the texts' vectors. `keep_as` names them in the disk cache, where a table's own words never go."""
    if keep_as is None:
        return encoder.encode(texts)
    content = remembered(f"{keep_as}-vectors", [encoder.fingerprint, *texts], lambda: encoder.encode(texts).tobytes())
    return np.frombuffer(content, dtype=np.float32).reshape(len(texts), -1)
