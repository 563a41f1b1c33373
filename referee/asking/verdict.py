"""The last stage: from what was found and what was worked out, decide what a question is shown, and how surely."""

import re
from collections.abc import Sequence
from dataclasses import replace

from referee.asking.answer import Part, Verdict
from referee.asking.book_verdict import on_passages
from referee.asking.find.entries import FoundEntries
from referee.asking.find.passages import FoundPassages
from referee.asking.guess import Guess, Result
from referee.asking.head_count import head_count
from referee.asking.read import MOST_QUESTIONS, Question
from referee.asking.worked import Needs, Worked
from rules_kb.loading import library
from rules_kb.models import Entry, Kind
from rules_kb.search.index import HITS, WORTH_SHOWING, Hit
from rules_kb.text.language import is_foreign
from rules_kb.text.words import plain_words

WHICH_GAME = "More than one game has a rule for that. Which are you playing?"
NOT_NOTED = "We could not answer that from tonight's game. Is it one of these rules?"
IS_THIS_IT = "Is this your position?"
NOT_READY = "Search is still starting, so these are only the closest matches."
ENGLISH_ONLY = "Only English works so far. Please ask that in English."
TOO_MANY = f"One message gets {MOST_QUESTIONS} answers at most. Please ask the rest again."

_FEW_WORDS, _MOST_WORDS_TO_GUESS, _STORY_WORDS = 9, 40, 55
_ANOTHER_GAME_WITHIN, _SURE_DESPITE_FIGURES = 1.0, 1.5  # In log odds.
_CHOICES = 3
_WANTS_A_LESSON = re.compile(
    r"\bhow (?:(?:do|does|can) (?:you|i|we|one|u) |to |2 )play(?: (?:this|it|the|game))*$"
    r"|\bwhat(?: are|s| r) the rules$|^(?:the )?(?:rules|tutorial|learn)$|\b(?:teach|never played)\b"
    r"|\bexplain (?:the|this) (?:game|rules)$|\bhow does (?:the|this) game work$"
)


def give(question: Question, found: FoundEntries | FoundPassages, result: Result | None) -> Part:
    """Build the answer to one question, from what was found for it and the `result` of working it out."""
    if isinstance(found, FoundEntries):
        return _on_entries(question, found, result)
    if isinstance(result, Worked | Needs):
        return _from_tonight_alone(question, result)
    return Part(question.text, on_passages(found), quotes=found.quotes, after=question.after, rulings=found.rulings)


def parts_to_show(parts: Sequence[Part], left_over: str) -> Sequence[Part]:
    """Return a message's parts: only the first if they all say the same, and one more for questions past the limit."""
    if left_over:
        return [*parts, Part(left_over, Verdict.NOT_FOUND, note=TOO_MANY)]
    return parts if len({_what_it_says(part) for part in parts}) > 1 else parts[:1]


def _what_it_says(part: Part) -> str:
    if part.worked:
        return part.worked.answer
    if part.guess:
        return part.guess.worked.answer
    if part.needs:
        return part.needs.prompt
    return part.hits[0].answer if part.covered and part.hits and not part.led_by_a_book else part.question


def _from_tonight_alone(question: Question, result: Worked | Needs) -> Part:
    """Show what tonight's game says with no rule under it, as none bears on it."""
    if isinstance(result, Needs):
        return Part(question.text, Verdict.UNSURE, needs=result)
    return Part(question.text, Verdict.ANSWER, worked=result)


def _on_entries(question: Question, found: FoundEntries, result: Result | None) -> Part:
    if not _is_exact(found) and is_foreign(question.text):
        return Part(question.text, Verdict.NOT_FOUND, found.hits, note=ENGLISH_ONLY)
    if isinstance(result, Guess):
        if _is_worth_a_guess(question, found, result):
            return _led_by_guess(question, found, result)
        result = None
    if result and result.from_tonight and not (isinstance(result, Worked) and result.rules):
        return _from_tonight_alone(question, result)

    verdict, note = _by_search(found)
    rule = found.hits[0].entry if verdict is Verdict.ANSWER else None
    if result is None:
        if rule and not found.exact and _asks_how_a_player_stands(question, found):
            verdict, note = Verdict.UNSURE, NOT_NOTED
        elif rule and _numbers_cast_doubt(question, found):
            verdict = Verdict.UNSURE
        return _led_by_search(question, found, verdict, note)
    if rule and _may_be_background(question) and not _rests_on(result, rule):
        return _led_by_search(question, found, verdict, note)
    if isinstance(result, Needs):
        return _led_by_search(question, found, verdict, note, result)
    return _led_by_result(question, found, result, rule)


def _by_search(found: FoundEntries) -> tuple[Verdict, str | None]:
    """Return the verdict that search would give by itself, with its note."""
    if found.model_is_loading and not _is_exact(found):
        return Verdict.UNSURE, NOT_READY
    if _is_sure(found):
        return Verdict.ANSWER, None
    if found.pair:
        return Verdict.UNSURE, found.pair.note
    verdict = Verdict.UNSURE if found.chance_covered > WORTH_SHOWING else Verdict.NOT_FOUND
    return verdict, WHICH_GAME if _is_torn_between_games(found) else None


def _is_sure(found: FoundEntries) -> bool:
    return bool(found.hits) and found.hits[0].confidence > 0 and not _is_torn_between_games(found)


def _is_exact(found: FoundEntries) -> bool:
    return found.exact and _is_sure(found)


def _is_torn_between_games(found: FoundEntries) -> bool:
    """Say whether another game fits nearly as well, as each does for "who goes first" when none is chosen."""
    if found.pair or not found.rivals:
        return False
    nearly_as_sure = max(found.hits[0].confidence - _ANOTHER_GAME_WITHIN, 0)
    return any(rival.confidence > nearly_as_sure for rival in found.rivals)


def _asks_how_a_player_stands(question: Question, found: FoundEntries) -> bool:
    """A few words on one of tonight's players ask how things stand, which no rule says. "Can I" does ask for a rule."""
    if not found.names_a_player:
        return False
    words = plain_words(question.text)
    return len(words) <= _FEW_WORDS and words[:2] not in (["can", "i"], ["may", "i"])


def _numbers_cast_doubt(question: Question, found: FoundEntries) -> bool:
    """Say whether numbers that gave no result leave a rule in doubt. A bare "we are six" asks for no rule at all."""
    if head_count(question.text) and not found.exact:
        return True
    return _has_unread_figures(question) and found.hits[0].confidence < _SURE_DESPITE_FIGURES


def _has_unread_figures(question: Question) -> bool:
    """Say whether a question is full of figures. No calculator read them, and they mislead search too."""
    words = plain_words(question.text)
    return len(words) <= _STORY_WORDS and sum(word.isdigit() for word in words) > 2


def _is_a_story(question: Question) -> bool:
    return len(question.text.split()) > _STORY_WORDS


def _may_be_background(question: Question) -> bool:
    """Say whether a result's numbers came from a long story, or from another question of the same message."""
    has_no_number_of_its_own = question.story is not None and not any(map(str.isdigit, question.text))
    return has_no_number_of_its_own or _is_a_story(question)


def _rests_on(result: Worked | Needs, rule: Entry) -> bool:
    return isinstance(result, Worked) and not {rule.id, *rule.rests_on}.isdisjoint(result.rules)


def _wants_a_lesson(question: Question) -> bool:
    return _WANTS_A_LESSON.search(" ".join(plain_words(question.text))) is not None


def _led_by_search(
    question: Question, found: FoundEntries, verdict: Verdict, note: str | None, needs: Needs | None = None
) -> Part:
    """Show what search found, and under it the request for a position's missing input, if there is one."""
    return Part(
        question.text,
        verdict,
        found.hits,
        needs=needs,
        choices=_choices(found, verdict),
        note=note,
        after=question.after if found.follows else None,
        rulings=found.rulings,
        calculator=None if needs else found.calculator,
        exact=_is_exact(found),
        section=found.section if _is_sure(found) else None,
        both=found.pair.both if found.pair else (),
        offers_lesson=_wants_a_lesson(question),
        provisional=note == NOT_READY,
    )


def _choices(found: FoundEntries, verdict: Verdict) -> list[Hit]:
    if verdict is not Verdict.ANSWER:
        return found.hits[: 2 if found.pair else _CHOICES]
    if found.exact or found.pair:
        return []
    return found.hits[1 : 1 + _CHOICES]


def _led_by_result(question: Question, found: FoundEntries, worked: Worked, rule: Entry | None) -> Part:
    """Show a result as the Answer, above the `rule` that search is sure of, or else above the one that decides it."""
    hits = found.hits
    if not _is_exact(found) and not (rule and _belongs_under(worked, rule, question)):
        deciding = library()[worked.rules[0]]
        hits = [Hit(deciding, (), 1.0, 1.0), *(hit for hit in hits if hit.entry.id != deciding.id)][:HITS]
    return Part(
        question.text,
        Verdict.ANSWER,
        hits,
        worked=worked,
        choices=[] if _is_exact(found) else hits[1 : 1 + _CHOICES],
        after=question.after if worked.follows or found.follows else None,
        rulings=found.rulings,
        exact=_is_exact(found),
        offers_lesson=_wants_a_lesson(question),
    )


def _is_worth_a_guess(question: Question, found: FoundEntries, guess: Guess) -> bool:
    """Say whether to show a guess. It takes the place of a sure rule only if the question itself asks for a result.

    A long question keeps its sure rule, as its figures are often only background.
    """
    if not _is_sure(found):
        return True
    if len(question.text.split()) > _MOST_WORDS_TO_GUESS:
        return False
    is_about_that_rule = _rests_on(guess.worked, found.hits[0].entry)
    return guess.is_what_was_asked and not found.exact and (is_about_that_rule or not _may_be_background(question))


def _led_by_guess(question: Question, found: FoundEntries, guess: Guess) -> Part:
    """Show a guess above the nearest rules. None of those is the Answer, as the words that were not read may decide."""
    part = _led_by_search(question, found, Verdict.UNSURE, IS_THIS_IT, guess.either)
    return replace(part, guess=guess, calculator=None, after=question.after if guess.worked.follows else part.after)


def _belongs_under(worked: Worked, rule: Entry, question: Question) -> bool:
    """Say whether a result rests on a rule. A dispute that only touches the same rule is beside a short question."""
    is_beside_the_point = rule.kind is Kind.DISPUTE and rule.id not in worked.rules and not _is_a_story(question)
    return _rests_on(worked, rule) and not is_beside_the_point
