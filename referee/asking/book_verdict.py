"""The verdict on a book's passages, by themselves or beside what a checked game's entries gave."""

from collections.abc import Sequence
from dataclasses import replace

from referee.asking.answer import Part, Verdict
from referee.asking.find.passages import FoundPassages
from referee.asking.find.rulings import RULINGS_SHOWN
from referee.shelf import printed
from rules_kb.models import Game

# How likely a book's first passage must be to be right, for an Answer and for Unsure.
_BY_MEANING, _BY_WORDS = (0.75, 0.15), (0.8, 0.1)
_WORTH_OFFERING_UNASKED, _LIKELIER_THAN_NOT = 0.3, 0.5
_PASSAGES = 3


def on_passages(found: FoundPassages) -> Verdict:
    """Return how sure we are that a book's first passage answers the question."""
    sure, worth_showing = _BY_MEANING if found.by_meaning else _BY_WORDS
    if found.confidence < worth_showing or not (found.by_meaning or found.shares_a_word):
        return Verdict.NOT_FOUND
    return Verdict.ANSWER if found.confidence >= sure else Verdict.UNSURE


def may_gain_from_books(part: Part, game: Game | None) -> bool:
    """Say whether books are worth searching. Under All games they are even after an Answer, which is for one game."""
    return not (part.worked or part.guess or part.needs or (game and part.covered))


def with_books(part: Part, found: Sequence[FoundPassages], game: Game | None) -> Part:
    """Add to what entries gave the passages that were `found` in each game's files, best first. They may lead."""
    rulings = [*part.rulings, *(ruling for each in found for ruling in each.rulings)]
    part = replace(part, rulings=rulings[:RULINGS_SHOWN])
    offered = [each for each in found if on_passages(each) is not Verdict.NOT_FOUND]
    if game is None:  # Of many books, one or another always has something faintly like the question.
        offered = [each for each in offered if each.confidence >= _WORTH_OFFERING_UNASKED]
    if part.covered:
        answered = {hit.entry.game for hit in part.hits[:1]}
        offered = [each for each in offered if _is_sure(each) and each.quotes[0].file.game not in answered]
    if not offered:
        return part
    best = offered[0]
    firsts = [each.quotes[0] for each in offered]
    part = replace(part, quotes=(firsts if part.covered else [*firsts, *best.quotes[1:]])[:_PASSAGES])
    if part.covered and not part.exact:  # An entry of one game and a book of another both answer.
        choices = [part.hits[0], *part.choices][:_PASSAGES]
        return replace(part, verdict=Verdict.UNSURE, led_by_a_book=True, choices=choices)
    if not _leads(best, part):
        return part
    is_the_only_game = game is not None or (
        sum(map(_is_sure, offered)) == 1 and (part.verdict is Verdict.NOT_FOUND or best.is_exact)
    )
    verdict = Verdict.ANSWER if _is_sure(best) and is_the_only_game else Verdict.UNSURE
    return replace(part, verdict=verdict, led_by_a_book=True, note=None, choices=part.choices if part.unsure else ())


def _is_sure(found: FoundPassages) -> bool:
    return on_passages(found) is Verdict.ANSWER


def _leads(best: FoundPassages, part: Part) -> bool:
    """Say whether a book's passages come before the entries.

    Entries that were written from the whole of a rulebook know its misprints and contradictions, so even when unsure
    they come before that rulebook. So do those of a question that asks back, such as for its game.
    """
    if not part.unsure:
        return not part.covered
    if (part.note and not part.provisional) or printed.is_marked(best.quotes[0].file.game):
        return False
    return best.confidence >= _LIKELIER_THAN_NOT
