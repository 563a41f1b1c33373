"""Parting a message, as it was typed, into the separate questions that it holds."""

import re

from rules_kb.text.sentences import (
    HELPING_VERB,
    OPENER,
    QUESTION_WORD,
    SUBJECT,
    is_asking,
    opens_by_asking,
    sentences,
    telling,
)
from rules_kb.text.words import plain_words

# The marks of a list, as in "1) … 2) …".
_COUNTERS = ("123456", "abcdef", ("i", "ii", "iii", "iv"))
_ITEM = re.compile(r"(?:^|(?<=\s))\(?(?:q ?)?([1-6a-f]|i{1,3}|iv)(?:\)\s*|[.:]\s+)", re.I)
_BULLET = re.compile(r"(?:^|\n)\s*[-*•]\s+")
_TOPIC = r"(?:questions?|things?|ones?|qs?|queries|points?|note|topic)"
# As in "I have two quick questions:".
_PREAMBLE = re.compile(
    rf"^\W*(?:(?:ok|so|right|hi|i have|i['’]?ve got|got|just|a)\W+)*"
    rf"(?:(?:two|three|four|[234]|few|couple(?: of)?|some|several|quick)\s+)+{_TOPIC}\s*[-–—:.,;]+\s*",
    re.I,
)
_ANOTHER = (
    rf"separately|unrelated(?:ly)?|by the way|btw|secondly|thirdly|lastly|while (?:i['’]?m|we['’]?re) (?:here|at it)"
    rf"|(?:on )?(?:a |the )?(?:another|separate|different|other|second|third|last|next|unrelated|one more) {_TOPIC}"
    rf"(?: is\b|(?=\s*[,:.–—-]| {OPENER}))"
)
# In "and do a long rest" the verb is no helper. It is in "and do the reds win", where a plural follows.
_ANOTHER_ACTION = (
    r"(?:do|have) (?:an?|it|that|this|some\w*|any\w*|every\w*|nothing|another|both"
    r"|(?:the|my|our|his|her)(?! (?:\w+ )?(?:\w+s|people|dice)\b))\b"
)
_PLAINLY_ASKS = rf"(?!{_ANOTHER_ACTION})(?:(?:{QUESTION_WORD})\b|{HELPING_VERB} (?:{SUBJECT})\b)"
_NEW_SUBJECT = re.compile(
    # A word such as "also" starts a question only after a stop, or before a question's first word.
    rf"(?:^|(?<=[.?!,;\n]))\s*(?:(?:oh|and|then|totally|completely),? )*(?:{_ANOTHER}|also|oh,? and"
    rf"|(?:plus|one more|second|third|finally)(?=[,:]| {OPENER}))\b[\s,:.–—-]*(?:but )?"
    rf"|\s(?:(?:oh|and) )*(?:also|oh and|{_ANOTHER}),? (?:but )?(?={_PLAINLY_ASKS})",
    re.I,
)
# A comma or an "and" before the first word of a question.
_AND_ASKS = re.compile(
    rf"(?:[,;]\s*(?:and |& )?|\s[&/+–—-]\s)(?!{_ANOTHER_ACTION})(?={OPENER})"
    rf"|\sand (?={_PLAINLY_ASKS})",
    re.I,
)
_GOES_ON = re.compile(r"\W*(?:or|like|because|since|i\.? ?e|e\.? ?g|as in|i mean|meaning|in other words)\b", re.I)
_STORY_WORDS = 28
_ENDS_IN_A_WORD = re.compile(r"\w\s*$")
_JOINING_WORDS = re.compile(r"^\W*(?:(?:and|oh|so|but|then)\b\W*)+(?=\w)", re.I)


def _listed(text: str) -> list[str]:
    """Return the items of "1) … 2) …", "a. … b. …" or a list of bullets."""
    marks = list(_ITEM.finditer(text))
    for counter in _COUNTERS:
        run: list[re.Match[str]] = []
        for mark in marks:
            if len(run) < len(counter) and mark[1].lower() == counter[len(run)]:
                run.append(mark)
        # "I rolled a 1. He rolled a 2. Who starts?" is no list.
        if len(run) > 1 and (")" in run[0][0] or not _ENDS_IN_A_WORD.search(text[: run[0].start()])):
            stops = [*(mark.start() for mark in run[1:]), len(text)]
            return [text[mark.end() : stop] for mark, stop in zip(run, stops, strict=True)]
    items = _BULLET.split(text)[1:]
    return items if len(items) > 1 and all(map(is_asking, items)) else []


def _by_new_subject(text: str) -> list[str]:
    """Part a text at each word such as "also". In a story it parts nothing until a question has come."""
    pieces, start = [], 0
    for mark in _NEW_SUBJECT.finditer(text):
        before, rest = text[start : mark.start()], text[mark.end() :]
        asked = any(map(is_asking, sentences(before))) or len(text.split()) <= _STORY_WORDS // 2
        if asked and plain_words(before) and telling(rest):
            pieces.append(before)
            start = mark.end()
    return [*pieces, text[start:]]


def _clauses(sentence: str) -> list[str]:
    """Part a sentence into its questions. "Who starts, and how do I win" has two, "If I start, do I win" one."""
    pieces, start = [], 0
    for mark in _AND_ASKS.finditer(sentence):
        before, rest = sentence[start : mark.start()], sentence[mark.end() :]
        only_a_comma = mark[0].strip() == ","
        is_a_list = not only_a_comma or (len(_AND_ASKS.findall(sentence)) > 1 and opens_by_asking(before))
        if is_a_list and is_asking(before) and _stands(before) and _stands(rest):
            pieces.append(before)
            start = mark.end()
    return [*pieces, sentence[start:]]


def _stands(question: str) -> bool:
    """Say whether a question asks something of its own, as "who's right" and "i.e. does he?" do not."""
    return not _GOES_ON.match(question) and bool(telling(question))


def _by_question(text: str) -> list[str]:
    """Part a text after each question, with the statements that lead up to it. A story's questions are one matter."""
    said = sentences(text)
    if sum(len(each.split()) for each in said if not is_asking(each)) > _STORY_WORDS:
        return [text]
    pieces: list[str] = []
    pending: list[str] = []
    for sentence in said:
        if not is_asking(sentence):
            pending.append(sentence)
            continue
        first, *more = _clauses(sentence)
        if pieces and not _stands(" ".join([*pending, first])):
            pending.insert(0, pieces.pop())
        pieces += [" ".join([*pending, first]), *more]
        pending = []
    if len(pieces) < 2:
        return [text]
    return [*pieces[:-1], " ".join([pieces[-1], *pending])]


def questions(text: str) -> list[str]:
    """Return the separate questions of a message, as typed and in order. Most messages have one."""
    body = _PREAMBLE.sub("", text)
    pieces = _listed(body) or [each for piece in _by_new_subject(body) for each in _by_question(piece)]
    pieces = [piece.strip(" \t\r\n,;") for piece in pieces if plain_words(piece)]
    return pieces if len(pieces) > 1 else [text]


def without_opening(question: str) -> str:
    """Return a later question of a message, less the "and" that only joined it on."""
    return _JOINING_WORDS.sub("", question)
