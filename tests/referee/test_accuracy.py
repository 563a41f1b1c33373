"""Search against the model-labelled questions. Run with `-s` to see the figures."""

import json
from pathlib import Path

import pytest

from rules_kb.models import Kind

FOLDER = Path(__file__).parents[1] / "questions"
# The least share right first, with the model and by words alone.
LEAST_FIRST = {
    "sample": (0.93, 0.85),
    "tuning-rules": (0.93, 0.85),
    "tuning-stories": (0.93, 0.85),
    "held-out-rules": (0.93, 0.85),
    "held-out-stories": (0.93, 0.85),
    "tuning-disputes": (0.90, 0.75),
    "held-out-disputes": (0.90, 0.75),
}


def is_right(entry, question):
    """A settled point or a term also stands for the first two rules that it rests on. A dispute stands for itself."""
    return bool({entry.id, *(() if entry.kind is Kind.DISPUTE else entry.rules[:2])} & set(question["rules"]))


def share(marks):
    marks = list(marks)
    return sum(marks) / len(marks)


@pytest.mark.parametrize("name", LEAST_FIRST)
def test_the_right_entry_comes_first(referee, name):
    questions = [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
    answers = [(question, referee.ask(question["q"], question["game"])) for question in questions]
    fair = [(question, answer) for question, answer in answers if question["rules"]]
    first = share(is_right(answer.hits[0].entry, question) for question, answer in fair)
    top_three = share(any(is_right(hit.entry, question) for hit in answer.hits[:3]) for question, answer in fair)
    wrongly_refused = share(not answer.covered for _, answer in fair)
    refused = [not answer.covered for question, answer in answers if not question["rules"]]
    by_words = not referee.search.has_meaning("rally")
    print(
        f"\n{name}, {'words alone' if by_words else 'with the model'}: {len(fair)} fair, first {first:.1%}, top three "
        f"{top_three:.1%}, wrongly refused {wrongly_refused:.1%}, off-topic refused {sum(refused)} of {len(refused)}"
    )
    assert first >= LEAST_FIRST[name][by_words]
    if not by_words:
        assert top_three >= 0.98
        assert wrongly_refused <= 0.02
        assert sum(refused) >= 0.85 * len(refused)
