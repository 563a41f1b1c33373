"""The word-by-word match, against the same sum done the slow way."""

import math
from itertools import pairwise

import numpy as np
from pytest import approx

from rules_kb.loading import library
from rules_kb.search.corpus import Corpus
from rules_kb.search.matching import Matcher
from rules_kb.search.meaning import Meaning
from rules_kb.search.model import unit
from rules_kb.search.packed import Packed


def test_word_match_is_the_weighted_likeness_to_each_entrys_nearest_word(with_meaning):
    encoder = with_meaning.search.index("singularity").encoder
    corpus = Corpus(library().games["singularity"], library().of_game("singularity"))
    meaning, question = Meaning.of(corpus, encoder), encoder.one("my zeppelin fell through the wormhole")
    tokens = [set(encoder._tokenizer.encode(text).ids[1:-1]) for text in corpus.texts[: corpus.starts[-2]]]
    vector_of = dict(zip(meaning.tokens.tolist(), meaning.words, strict=True))
    weights = [
        math.log(1 + len(corpus.texts) / (1 + sum(token in each for each in tokens))) for token in question.tokens
    ]
    expected = []
    for start, end in pairwise(corpus.starts[:-1]):
        used = set().union(*(tokens[row] for row in range(start, end)))
        nearest = [max(vector_of[token] @ unit(word @ meaning.axes) for token in used) for word in question.words]
        expected.append(sum(weight * near for weight, near in zip(weights, nearest, strict=True)) / sum(weights))
    few = np.array([7, 2, 30])
    measures = Matcher(meaning, corpus.starts).match(question, few).measures()
    assert measures["word match"].tolist() == approx([expected[each] for each in few], abs=2e-3)


def test_packed_vectors_give_nearly_the_same_cosines():
    vectors = unit(np.random.default_rng(2).normal(size=(1300, 384)) * np.linspace(0, 1, 384))
    odd = np.arange(1300) % 2 == 1
    assert Packed(vectors).cosines(vectors[:3]) == approx(vectors[:3] @ vectors.T, abs=3e-3)
    assert Packed(vectors).cosines(vectors[:3], odd) == approx(vectors[:3] @ vectors[odd].T, abs=3e-3)
