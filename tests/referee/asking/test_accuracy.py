"""Ask against the model-labelled questions that its weights were not fitted on. Run with `-s` to see the figures."""

import json
import re
from collections import Counter
from itertools import combinations

import pytest

from rules_kb.loading import library
from rules_kb.search.corpus import phrasings_of
from rules_kb.search.fitting import decides
from rules_kb.text.words import plain_words
from tests import TESTS

FOLDER = TESTS / "questions"
# The least share right first, with the model and by words alone.
LEAST_FIRST = {
    "sample": (0.93, 0.85),
    "held-out-rules": (0.93, 0.85),
    "held-out-stories": (0.93, 0.85),
    "held-out-disputes": (0.87, 0.75),
    "unseen-disputes": (0.87, 0.75),
}
# The least share settled and the most wrong, likewise.
AT_THE_TABLE = dict.fromkeys(("table", "table-2", "unseen-table"), ((0.85, 0.05), (0.7, 0.07))) | {
    "hard": ((0.82, 0.035), (0.7, 0.07)),
    "voices": ((0.75, 0.035), (0.7, 0.07)),
    "fresh": ((0.75, 0.04), (0.6, 0.08)),
}


def read(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def asked_of(referee, name):
    """To save time, word search gets only every other question."""
    return read(name)[:: 1 if referee.search.has_meaning("rally") else 2]


def share(marks):
    marks = list(marks)
    return sum(marks) / len(marks)


def wording(question):
    return question["game"], " ".join(plain_words(f"{question.get('after', '')} {question['q']}"))


def test_no_question_is_in_two_sets():
    sets = {path.stem: {wording(question) for question in read(path.stem)} for path in FOLDER.glob("*.jsonl")}
    assert len(sets) > len(LEAST_FIRST)
    assert {(a, b): both for a, b in combinations(sets, 2) if (both := sets[a] & sets[b])} == {}


def test_no_held_out_question_is_one_of_the_entries_phrasings():
    entries = library().entries.values()
    phrased = {(entry.game, " ".join(plain_words(each.text))) for entry in entries for each in phrasings_of(entry)}
    held_out = {
        wording(question)
        for name in ("held-out-*", "unseen-*", "voices", "fresh")
        for path in FOLDER.glob(f"{name}.jsonl")
        for question in read(path.stem)
    }
    assert held_out
    assert held_out & phrased == set()


@pytest.mark.parametrize("name", LEAST_FIRST)
def test_the_right_entry_comes_first(referee, name):
    answers = [(question, referee.ask(question["q"], question["game"]).first) for question in asked_of(referee, name)]
    fair = [(question, answer) for question, answer in answers if question["rules"]]
    first = share(decides(answer.hits[0].entry, question) for question, answer in fair)
    top_three = share(any(decides(hit.entry, question) for hit in answer.hits[:3]) for question, answer in fair)
    unsure, not_found = (share(answer.verdict == each for _, answer in fair) for each in ("unsure", "not-found"))
    refused = [not answer.covered for question, answer in answers if not question["rules"]]
    by_words = not referee.search.has_meaning("rally")
    print(
        f"\n{name}, {'words alone' if by_words else 'with the model'}: {len(fair)} fair, first {first:.1%}, top three "
        f"{top_three:.1%}, unsure {unsure:.1%}, not found {not_found:.1%}, off-topic {sum(refused)} of {len(refused)}"
    )
    assert first >= LEAST_FIRST[name][by_words]
    assert sum(refused) >= (0.8 if by_words else 0.85) * len(refused)
    if not by_words:
        assert top_three >= 0.98
        assert unsure <= (0.16 if "disputes" in name else 0.12)  # An open point must leave its own rule far behind.
        assert not_found <= 0.02


def mark(question, answer):
    """Settled if the first thing shown decides it, wrong if that is an Answer or result that does not, else open."""

    def of(part, wanted):
        return "open" if not part.covered else "settled" if part.hits[0].entry.id in wanted else "wrong"

    if question["style"] == "outside":
        claims_a_rule = answer.first.covered and (answer.first.worked or answer.first.hits[0].standing != "silent")
        return "wrong" if claims_a_rule else "settled"
    if question["style"] == "parts":
        if any(of(part, {each for ids in question["parts"] for each in ids}) == "wrong" for part in answer.parts):
            return "wrong"
        each = all(any(of(part, wanted) == "settled" for part in answer.parts) for wanted in question["parts"])
        return "settled" if each else "open"
    first = answer.first
    rule = of(first, question["rules"])
    if "says" not in question:
        return rule
    shown = first.worked.answer if first.worked else first.hits[0].answer if rule == "settled" else ""
    if all(re.search(pattern, shown, re.I) for pattern in question["says"]):
        return "settled"
    return "wrong" if first.worked or rule == "wrong" else "open"


@pytest.mark.parametrize("name", AT_THE_TABLE)
def test_questions_as_put_in_mid_game_are_settled_and_seldom_wrongly(referee, name):
    questions, by_words = asked_of(referee, name), not referee.search.has_meaning("rally")
    marks = [mark(each, referee.ask(each["q"], each["game"], after=each.get("after"))) for each in questions]
    settled, wrong = (marks.count(each) / len(marks) for each in ("settled", "wrong"))
    print(f"\n{name}, {'words alone' if by_words else 'with the model'}: settled {settled:.1%}, wrong {wrong:.1%}")
    count = Counter(zip((each["style"] for each in questions), marks, strict=True))
    for style, total in Counter(each["style"] for each in questions).items():
        print(f"  {style}: {count[style, 'settled']} of {total} settled, {count[style, 'wrong']} wrong")
    least, most = AT_THE_TABLE[name][by_words]
    assert settled >= least
    assert wrong <= most
