"""An answer as other programs get it. Batch, `--json`, the HTTP API and its OpenAPI description come from `Reply`."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from referee.asking.answer import Answer, Help, Part, Verdict
from referee.asking.chat_text import Rulings, as_chat_text, rulings_on
from referee.asking.find.passages import Quote
from referee.asking.guess import Guess
from referee.asking.worked import Needs, Worked
from referee.render import links
from referee.table.shown_rulings import TableRuling, shown
from rules_kb.models import Reading, Standing
from rules_kb.search.index import Hit


class _Described(BaseModel):
    """A reply, or a part of one. Every field has a description, and later releases may add keys."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Result(_Described):
    """An entry of a checked game, or a passage of a book, that may answer a question."""

    id: str = Field(description="The entry's permanent id. A passage's id holds only while its file is unchanged.")
    answer: str = Field(description="The entry's sentence that best fits the question, or the whole passage.")
    rules: Sequence[str] = Field(
        description="The rulebook's own entries that it rests on, most decisive first. Empty for a passage."
    )
    game: str = Field(description="The game's id.")
    title: str = Field(description="The entry's title, or the heading that the passage is under.")
    standing: Standing | Literal["passage"] = Field(
        description="What it stands on: `rulebook`, `contradiction`, `unclear`, `silent`, `component` or `passage`."
    )
    source: str = Field(description="The section of the rulebook, or the name of the passage's file.")
    readings: Sequence[Reading] = Field(
        description="An open point's readings, the suggested one first, each with `id`, `name`, `ruling` and `case`."
    )
    link: str = Field(description="The path of its page in the app.")
    page: int | None = Field(description="The passage's page. Null for an entry, and for a file that has no pages.")
    deciding: str | None = Field(description="The passage's sentence that is likeliest to answer. Null for an entry.")


class WorkedAnswer(_Described):
    """The result of a position that a question described."""

    op: str | None = Field(description="The op that gave it. Null for a row of a printed table, or a small sum.")
    input: dict[str, Any] = Field(description="The fields with which that op gives the same result.")
    answer: str = Field(description="The result, as a sentence.")
    link: str | None = Field(description="The path of the calculator on this input or, with no op, of the entry.")
    read: Sequence[str] = Field(description="What was read from the question.")
    assumed: Sequence[str] = Field(description="What the question left out, and was taken as usual.")
    rules: Sequence[str] = Field(description="The entries that the result rests on, most decisive first.")


class GuessedAnswer(WorkedAnswer):
    """The result of a position that was not wholly read, for the player to confirm or correct."""

    unread: Sequence[str] = Field(description="The words that could change the result, and were not read.")


class NeededChoice(_Described):
    """One value that a missing input may have."""

    label: str = Field(description="The value, in a word or two.")
    q: str = Field(description="The question to ask next, which has this value in it.")
    answer: str | None = Field(description="The result with this value, where there are just two to choose from.")


class NeededInput(_Described):
    """A request for the one input that a position lacks."""

    question: str = Field(description="Asks for the input.")
    read: Sequence[str] = Field(description="What was read from the question so far.")
    choices: Sequence[NeededChoice] = Field(
        description="The values to choose from, each with its `label`, the `q` that supplies it and any `answer`."
    )


class HeardTerm(_Described):
    """Words of a question that were taken for one of the game's terms."""

    typed: str = Field(description="The words as they were typed or dictated.")
    meant: str = Field(description="The term that they sound like, or are short for.")


class ReplyPart(_Described):
    """The answer to one question."""

    q: str = Field(description="The question that this answers.")
    verdict: Verdict = Field(description="`answer`, `unsure` or `not-found`.")
    message: str | None = Field(description="What to show in place of an answer. Null when the verdict is `answer`.")
    after: str | None = Field(description="The question before, if this one was read with it.")
    heard: Sequence[HeardTerm] = Field(
        description="The words that were taken for the game's terms, or for numbers. Usually empty."
    )
    worked: WorkedAnswer | None = Field(
        description="The result, if the question described a position that could be worked out."
    )
    guess: GuessedAnswer | None = Field(
        description="The result of a position that was only guessed. With one, the verdict is never `answer`."
    )
    needs: NeededInput | None = Field(
        description="A request for the one input that the position lacks, if it lacks one."
    )
    covered: bool = Field(description="Whether the verdict is `answer`.")
    results: Sequence[Result] = Field(description="The nearest entries or passages, best first, whatever the verdict.")
    calculator: str | None = Field(description="The op of a calculator that may help.")
    rulings: Sequence[TableRuling] = Field(
        description="The table's rulings that bear on it, which outrank `results`. Empty without a table's key."
    )


class Reply(ReplyPart):
    """The answer to a message. Its top level repeats the first of its `parts`."""

    text: str = Field(description="The answer to the whole message as plain text, ready to post in a chat.")
    parts: Sequence[ReplyPart] = Field(description="The keys above, for each question in the message, in order.")
    named_game: str | None = Field(
        description="The id of the game that was searched, if a question named it and it is not the given `game`."
    )
    search: Literal["meaning", "words"] = Field(
        description="`meaning` if the model took part in the search, and `words` if it did not."
    )
    note: str | None = Field(description="Says why the search went by words alone. Null when it went by meaning.")
    llm: Literal["chose", "failed"] | None = Field(
        description="`chose` if the host's language model chose the answer, `failed` if it could not, or else null."
    )
    llm_note: str | None = Field(description="A line to show, which says that the language model helped or why not.")


def reply_to(answer: Answer, rulings: Rulings | None = None) -> Reply:
    """Return an answer as its reply. `rulings` are all that the asker's table has, by id."""
    rulings = rulings or {}
    parts = [_part(answer, part, rulings) for part in answer.parts]
    return Reply(
        **dict(parts[0]),
        text=as_chat_text(answer, rulings),
        parts=parts,
        named_game=answer.named_game.id if answer.named_game else None,
        search="words" if answer.search_note else "meaning",
        note=answer.search_note,
        llm=None if answer.llm is None else "chose" if answer.llm is Help.CHOSE else "failed",
        llm_note=answer.llm_note,
    )


def _part(answer: Answer, part: Part, rulings: Rulings) -> ReplyPart:
    entries, passages = map(_entry, part.hits), map(_passage, part.quotes)
    return ReplyPart(
        q=answer.question_of(part),
        verdict=part.verdict,
        message=answer.in_place_of_an_answer(part),
        after=answer.after_of(part),
        heard=[HeardTerm(typed=each.typed, meant=each.meant) for each in part.heard],
        worked=_worked(part.worked) if part.worked else None,
        guess=_guessed(part.guess) if part.guess else None,
        needs=_needed(part.needs) if part.needs else None,
        covered=part.covered,
        results=[*passages, *entries] if part.led_by_a_book else [*entries, *passages],
        calculator=part.calculator.op if part.calculator else None,
        rulings=[shown(ruling) for ruling in rulings_on(part, rulings)],
    )


def _entry(hit: Hit) -> Result:
    entry = hit.entry
    return Result(
        id=entry.id,
        answer=hit.answer,
        rules=entry.rests_on,
        game=entry.game,
        title=entry.title,
        standing=hit.standing,
        source=entry.source,
        readings=entry.readings,
        link=links.entry(entry.id),
        page=None,
        deciding=None,
    )


def _passage(quote: Quote) -> Result:
    return Result(
        id=f"{quote.file.game}.{quote.file.id}.{quote.passage.start}",
        answer=quote.words,
        rules=(),
        game=quote.file.game,
        title=quote.section.title,
        standing="passage",
        source=quote.file.name,
        readings=(),
        link=quote.link,
        page=quote.page,
        deciding=quote.deciding,
    )


def _worked(worked: Worked) -> WorkedAnswer:
    return WorkedAnswer(
        op=worked.op,
        input=worked.input,
        answer=worked.answer,
        link=worked.link,
        read=worked.read,
        assumed=worked.assumed,
        rules=worked.rules,
    )


def _guessed(guess: Guess) -> GuessedAnswer:
    return GuessedAnswer(**dict(_worked(guess.worked)), unread=guess.unread)


def _needed(needs: Needs) -> NeededInput:
    choices = [
        NeededChoice(label=label, q=question, answer=needs.outcomes.get(label))
        for label, question in needs.taps.items()
    ]
    return NeededInput(question=needs.prompt, read=needs.read, choices=choices)
