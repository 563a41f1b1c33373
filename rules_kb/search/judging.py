"""From evidence to chances, by the weights that `python -m rules_kb.search.fitting` writes to `weights.json`.

Four small linear models, each fitted with the sentence model and without: which candidate is right; whether the rules
cover the question at all; whether, if they do, the first candidate is right; and whether a question follows on.
"""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rules_kb.search.evidence import Evidence
from rules_kb.search.focus import Shape
from rules_kb.search.model import Vectors

FILE = Path(__file__).with_name("weights.json")
_WORD_FOR_WORD = 0.99
_OF_ASKED = ("asked: score", "asked: word match", "asked: nearest meaning", "asked: nearest words")
Weights = Mapping[str, float]
Models = Mapping[str, Weights]


class Judgement(NamedTuple):
    """`order` sorts the candidates best first, and `shares` is then each one's chance, if any is right."""

    order: list[int]
    shares: list[float]
    covered: float
    right: float
    measures: dict[str, float]

    @property
    def is_word_for_word(self) -> bool:
        """Whether the question is one of the first candidate's own phrasings."""
        return self.measures["nearest words"] > _WORD_FOR_WORD


@cache
def fitted(with_meaning: bool) -> Models:
    """Return the shipped weights, for search with the sentence model or without."""
    models: Models = json.loads(FILE.read_text(encoding="utf-8"))["meaning" if with_meaning else "words"]
    return models


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return math.log(chance / (1 - chance))


def chance(weights: Weights, measures: Mapping[str, float], head_start: float = 0) -> float:
    """Return the chance that a logistic model gives for these measures, with a `head_start` in log odds."""
    total = head_start + weights["offset"] + sum(weights.get(name, 0) * value for name, value in measures.items())
    return 0.5 + 0.5 * math.tanh(total / 2)


def shares_of(weights: Weights, evidence: Evidence) -> Vectors:
    """Return each candidate's chance of being right, if any is."""
    totals = np.array([weights.get(name, 0) for name in evidence.of_entries]) @ list(evidence.of_entries.values())
    raised = np.exp(totals - totals.max())
    return np.asarray(raised / raised.sum(), dtype=np.float32)


def measures_of(evidence: Evidence, shares: Vectors) -> dict[str, float]:
    """Return what a verdict rests on. A story is less like any phrasing than a keyword is, so has its own offsets."""
    best = int(shares.argmax())
    of_best = {
        name.removeprefix("whole: "): float(values[best])
        for name, values in evidence.of_entries.items()
        if not name.startswith(("near: ", "asked: ")) and not name.endswith("of a point")
    }
    measures = (
        evidence.of_question
        | of_best
        | {"share": float(shares[best]), "odds": min(log_odds(float(shares[best])), 6) / 3}
    )
    with_kin = float(shares[best] + shares @ evidence.kin[best])
    measures |= {"share with kin": with_kin, "odds with kin": min(log_odds(with_kin), 6) / 3}
    if evidence.shape is not Shape.SHORT:
        asked = {name: float(values[best]) for name, values in evidence.of_entries.items() if name in _OF_ASKED}
        measures |= {f"{evidence.shape}, {name}": value for name, value in asked.items()} | {evidence.shape: 1.0}
    return measures


def judge(models: Models, evidence: Evidence) -> Judgement:
    """Rank the candidates, and give the chances that the rules cover the question and that the first is right."""
    shares = shares_of(models[f"rank {evidence.shape}"], evidence)
    order, measures = np.argsort(-shares, kind="stable"), measures_of(evidence, shares)
    covered, right = chance(models["covered"], measures), chance(models["right"], measures)
    if measures["nearest words"] > _WORD_FOR_WORD:  # One of the entry's own phrasings needs no guessing.
        covered, right = max(covered, 0.98), max(right, 0.98)
    return Judgement(order.tolist(), shares[order].tolist(), covered, right, measures)


def following_measures(cues: Weights, alone: Judgement, joined: Judgement) -> dict[str, float]:
    """Return the measures of whether a question makes more sense with the one before it than by itself."""
    return {
        **cues,
        "covered alone": min(max(log_odds(alone.covered), -6), 6) / 5,
        "right alone": log_odds(alone.right) / 5,
        "covered together": min(max(log_odds(joined.covered), -6), 6) / 5,
        "right together": log_odds(joined.right) / 5,
        "gain in score": joined.measures["score"] - alone.measures["score"],
        "gain in likeness": joined.measures["nearest inside"] - alone.measures["nearest inside"],
        **{f"{name} alone": alone.measures[name] for name in ("outside score", "strangeness", "length", "named")},
        "another game": alone.measures["another game"],
    }
