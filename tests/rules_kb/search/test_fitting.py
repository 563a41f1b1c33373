"""The sums behind search, against slower and plainer ones."""

import json

import numpy as np

from rules_kb.loading import library
from rules_kb.search import fitting, judging
from rules_kb.search.corpus import Corpus
from rules_kb.search.terms import terms_of
from tests import TESTS


def test_cosines_between_texts_are_the_sums_over_their_shared_terms():
    corpus = Corpus(library().games["singularity"], library().of_game("singularity"))
    weighted = [corpus.rarity.weighted(terms_of(text.split())) for text in corpus.texts]
    plain = [[sum(v * other.get(k, 0) for k, v in one.items()) for other in weighted] for one in weighted[300:310]]
    assert np.abs(corpus.terms.cosines_within(slice(300, 310)) - plain).max() < 1e-5
    assert np.abs(corpus.terms.cosines(weighted[300]) - plain[0]).max() < 1e-5


def test_a_refit_gives_every_model_that_ships_and_puts_its_own_questions_right():
    lines = (TESTS / "questions" / "tuning-table.jsonl").read_text(encoding="utf-8").splitlines()
    cases, sequels = fitting.gathered([json.loads(line) for line in lines[::4]], with_meaning=False)
    models = fitting.fit(cases, sequels)
    shipped = judging.fitted(False)
    assert {name: set(each) for name, each in models.items()} == {name: set(each) for name, each in shipped.items()}
    judged = [(case.right, judging.judge(models, case.evidence)) for case in cases]
    assert np.mean([right[judgement.order[0]] for right, judgement in judged if right is not None]) > 0.8
    assert np.mean([(judgement.covered > 0.5) == (right is not None) for right, judgement in judged]) > 0.85
