"""Refit `weights.json`: `python -m rules_kb.search.fitting tests/questions/tuning-*.jsonl`.

Run it when the evidence changes, or after many new phrasings. It prints figures from five-fold cross-validation.
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules_kb.loading import library
from rules_kb.models import Entry, Kind
from rules_kb.search import judging
from rules_kb.search.engine import Search
from rules_kb.search.evidence import CANDIDATES, Evidence
from rules_kb.search.focus import Focus, Shape, asked_again, following, short
from rules_kb.search.index import SURE, SURE_BY_WORDS, GameIndex

Question = Mapping[str, Any]
_TIDY = ("keyword", "question", "situation", "typo")
_COUNTED_TWICE = ("detail", "numbers")  # They are few, and are where a wrong Answer is likeliest.
_PARTS, _STEPS = 5, 14
_RANK_PENALTY, _VERDICT_PENALTY = 0.3, 0.03


class Case(NamedTuple):
    """`right` marks the candidates that decide the question. It is None if the rules do not cover it."""

    question: Question
    evidence: Evidence
    right: NDArray[np.bool_] | None


class Sequel(NamedTuple):
    """A question read alone, and with one before it."""

    within: GameIndex
    words: list[str]
    alone: Evidence
    together: Evidence
    follows: bool


def decides(entry: Entry, question: Question) -> bool:
    """Say whether an entry answers a labelled question.

    The tidy sets label only rules and disputes, so there any other entry stands for its first two rules.
    """
    stands_in = question["style"] in _TIDY and entry.kind is not Kind.DISPUTE
    return bool({entry.id, *(entry.rules[:2] if stands_in else ())} & set(question["rules"]))


def _case(index: GameIndex, question: Question, focus: Focus) -> Case:
    evidence = index.gatherer.evidence(focus)
    right = [decides(index.corpus.entries[number], question) for number in evidence.candidates]
    return Case(question, evidence, np.array(right) if question["rules"] else None)


def _gather(index: GameIndex, questions: Sequence[Question]) -> Iterator[Case | Sequel]:
    """Yield the examples to fit. A question that stands alone is also tried after an unrelated one."""
    draw = random.Random(0)
    earlier = [question["after"] for question in questions if "after" in question]
    for question in questions:
        focus, follows = index.focus(question["q"]), question.get("follows", False)
        alone, words = _case(index, question, focus), focus.words()
        before = index.focus(question.get("after") or draw.choice(earlier or [question["q"]]))
        again = asked_again(before.gist(), words, index.corpus)
        if not follows:
            yield alone
        elif again:
            yield _case(index, question, short(again))
        if focus.is_brief and not again and ("after" in question or draw.random() < 0.4):
            together = _case(index, question, following(before, words))
            yield Sequel(index, words, alone.evidence, together.evidence, follows)
            if follows or together.right is None:
                yield together


def _ranking(cases: Sequence[Case], start: Mapping[str, float]) -> dict[str, float]:
    """Fit the weights that rank candidates: a conditional logit, by Newton's method, held near `start`."""
    usable = [(case.evidence, case.right) for case in cases if case.right is not None and case.right.any()]
    usable = [(evidence, right) for evidence, right in usable if len(right) == CANDIDATES]
    names = list(dict.fromkeys(name for evidence, _ in usable for name in evidence.of_entries))
    nothing = np.zeros(CANDIDATES)
    measures = np.array([[each.of_entries.get(name, nothing) for name in names] for each, _ in usable]).swapaxes(1, 2)
    right, flat = np.array([right for _, right in usable]), measures.reshape(-1, len(names))
    weights = prior = np.array([start.get(name, 0.0) for name in names])
    for _ in range(_STEPS):
        totals = measures @ weights
        shares = np.exp(totals - totals.max(axis=1, keepdims=True))
        shares /= shares.sum(axis=1, keepdims=True)
        wanted = shares * right / (shares * right).sum(axis=1, keepdims=True)
        means = np.einsum("qe,qef->qf", shares, measures)
        curve = (flat * shares.reshape(-1, 1)).T @ flat - means.T @ means + _RANK_PENALTY * np.eye(len(names))
        slope = (wanted - shares).ravel() @ flat - _RANK_PENALTY * (weights - prior)
        weights = weights + 0.7 * np.linalg.solve(curve, slope)
    return dict(zip(names, weights.tolist(), strict=True))


def _logistic(examples: Iterable[tuple[Mapping[str, float], bool]], penalty: float) -> dict[str, float]:
    """Fit a logistic regression, by Newton's method. `penalty` holds all but the offset near 0."""
    rows, truths = zip(*examples, strict=True)
    names = ["offset", *dict.fromkeys(name for row in rows for name in row)]
    measures = np.array([[1.0, *(row.get(name, 0.0) for name in names[1:])] for row in rows])
    weights, penalties = np.zeros(len(names)), np.array([1e-6] + [penalty] * (len(names) - 1))
    for _ in range(_STEPS):
        chances = 0.5 + 0.5 * np.tanh(measures @ weights / 2)
        curve = (measures.T * (chances * (1 - chances))) @ measures + np.diag(penalties)
        weights += 0.7 * np.linalg.solve(curve, (np.array(truths) - chances) @ measures - penalties * weights)
    return dict(zip(names, weights.tolist(), strict=True))


def fit(cases: Sequence[Case], sequels: Sequence[Sequel]) -> dict[str, dict[str, float]]:
    """Fit every model. Stories and follow-ups are few, so each shape's ranking starts from that of all shapes."""
    cases = [*cases, *(case for case in cases if case.question["style"] in _COUNTED_TWICE)]
    shared = _ranking(cases, {})
    models = {f"rank {s}": _ranking([case for case in cases if case.evidence.shape is s], shared) for s in Shape}
    seen = []
    for case in cases:
        shares = judging.shares_of(models[f"rank {case.evidence.shape}"], case.evidence)
        seen.append((judging.measures_of(case.evidence, shares), case.right, int(shares.argmax())))
    models["covered"] = _logistic(((measures, right is not None) for measures, right, _ in seen), _VERDICT_PENALTY)
    of_covered = ((measures, bool(right[best])) for measures, right, best in seen if right is not None)
    models["right"] = _logistic(of_covered, 1.0)
    models["follows"] = _logistic(((_following(models, each), each.follows) for each in sequels), 0.1)
    return models


def _following(models: judging.Models, sequel: Sequel) -> dict[str, float]:
    alone, joined = judging.judge(models, sequel.alone), judging.judge(models, sequel.together)
    leaning = sequel.within.leaning(sequel.words, sequel.alone, alone, sequel.together)
    return judging.following_measures(leaning, alone, joined)


def cross_validated(cases: Sequence[Case], sequels: Sequence[Sequel]) -> Iterator[tuple[Case, judging.Judgement]]:
    """Judge each case by models that were fitted without it."""
    for part in range(_PARTS):
        models = fit([case for place, case in enumerate(cases) if place % _PARTS != part], sequels)
        yield from ((case, judging.judge(models, case.evidence)) for case in cases[part::_PARTS])


def _report(judged: Iterable[tuple[Case, judging.Judgement]], sure: float) -> Iterator[str]:
    counts: Counter[tuple[str, str]] = Counter()
    for case, judgement in judged:
        answered = judgement.covered * judgement.right > sure
        first = case.right is not None and bool(case.right[judgement.order[0]])
        style = "outside" if case.right is None else case.question["style"]
        settled = not answered if case.right is None else answered and first
        counts.update({(style, "all"): 1, (style, "first"): first, (style, "settled"): settled})
        counts[style, "wrong"] += answered and not first
    for style in sorted({style for style, _ in counts}):
        shares = (f"{name} {counts[style, name] / counts[style, 'all']:.1%}" for name in ("first", "settled", "wrong"))
        yield f"  {style}: {counts[style, 'all']} questions, {', '.join(shares)}"


def gathered(questions: Sequence[Question], with_meaning: bool) -> tuple[list[Case], list[Sequel]]:
    """Put the labelled questions through search, and return the evidence on each."""
    search = Search(library())
    found: list[Case | Sequel] = []
    for game in library().games:
        if (index := search.load_meaning(game) if with_meaning else search.index(game)) is None:
            raise SystemExit(f"Refitting needs the model: {search.words_only_because}.")
        found += _gather(index, [each for each in questions if each["game"] == game and "rules" in each])
    return [each for each in found if isinstance(each, Case)], [each for each in found if isinstance(each, Sequel)]


def main(paths: Sequence[str]) -> None:
    if not paths:
        raise SystemExit(__doc__)
    questions = [json.loads(line) for path in paths for line in Path(path).read_text(encoding="utf-8").splitlines()]
    weights = {}
    for name, sure in (("meaning", SURE), ("words", SURE_BY_WORDS)):
        cases, sequels = gathered(questions, name == "meaning")
        print(f"Search by {name}", *_report(cross_validated(cases, sequels), sure), sep="\n")
        models = fit(cases, sequels).items()
        weights[name] = {model: {key: round(value, 2) for key, value in each.items()} for model, each in models}
    judging.FILE.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
