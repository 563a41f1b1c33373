"""The model-labelled questions in `questions/`. Run this file with some of their names to see a score.

A line is `question || expected`, under a `[game]` heading. The expected part is patterns that the answer must all
have, parted by `;;`, or `-` for no sure result, or `?` for a request for one input. With `~` before the patterns, the
result is only a guess. `before >> question` is a follow-up.
"""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from referee.asking import work_out as stage
from referee.asking.guess import Guess, Result
from referee.asking.read import Question
from referee.asking.table_state import NO_TABLE
from referee.asking.worked import Needs, Worked
from referee.games.questions import QUESTIONS

FOLDER = Path(__file__).parent / "questions"


def work_out(question, game, *, after=None, story=None, table=NO_TABLE):
    return stage.work_out(Question(question, after, story), game, QUESTIONS, table)


class Case(NamedTuple):
    game: str
    after: str | None
    question: str
    expected: str

    def work(self) -> Result | None:
        return work_out(self.question, self.game, after=self.after)

    def mark(self, found: Result | None) -> str:
        """`right`, `wrong` for a result that is not the expected one, or `open` for none where one was expected."""
        asks_back = isinstance(found, Needs) or (isinstance(found, Guess) and found.either is not None)
        if self.expected in ("-", "?"):
            if isinstance(found, Worked):
                return "wrong"
            return "right" if asks_back == (self.expected == "?") else "open"
        is_a_guess = self.expected.startswith("~")
        if not isinstance(found, Guess if is_a_guess else Worked):
            return "wrong" if isinstance(found, Worked) else "open"
        answer = found.worked.answer if is_a_guess else found.answer
        patterns = self.expected.removeprefix("~").split(";;")
        return "right" if all(re.search(each.strip(), answer, re.IGNORECASE) for each in patterns) else "wrong"


def cases(name: str) -> list[Case]:
    found, game = [], ""
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            game = line.strip("[]")
        elif line:
            asked, expected = line.split(" || ")
            after, _, question = asked.rpartition(" >> ")
            found.append(Case(game, after or None, question, expected))
    return found


if __name__ == "__main__":
    for name in sys.argv[1:]:
        marks: Counter[tuple[bool, str]] = Counter()
        for case in cases(name):
            worked = case.work()
            marks[case.expected == "-", mark := case.mark(worked)] += 1
            if mark != "right":
                print(
                    f"{mark}: {case.after or ''} {case.question}\n    wanted {case.expected}, got "
                    f"{getattr(worked, 'answer', worked)}"
                )
        for none_wanted, kind in ((False, "positions"), (True, "other questions")):
            print(name, kind, {mark: marks[none_wanted, mark] for mark in ("right", "open", "wrong")})
