"""Reading a message as typed: its sentences, which of them ask something, and how many questions it holds."""

import re
from itertools import pairwise

from rules_kb.text.words import FILLER, plain_words

_WH = r"(?:what|wat|wot|who|how|when|wen|where|wher|which|wich|why)(?:['’]?s|['’]?re)?|whose"
_VERB = r"(?:can|could|do|does|duz|did|is|are|am|was|were|will|would|should|must|may|has|have)(?:n?['’]?t)?"
_SUBJECT = r"i|we|you|u|he|she|they|it|that|there|the|a|an|my|our|his|her|this|some\w+|any\w+|every\w+|people"
_OPENER = rf"(?:(?:{_WH})\b|{_VERB}\b|explain\b|remind me\b|tell me\b)"
_LEAD = r"(?:(?:so|and|but|ok|okay|oh|anyway|now|then|well|hey|please|first|firstly)\b[\s,]*)*"
_ASKS = re.compile(rf"\W*{_LEAD}{_OPENER}", re.I)
_ASKS_LATER = re.compile(
    rf"[,:;] {_LEAD}(?:{_VERB} (?:{_SUBJECT})\b|(?:what|wat|how|why)\b(?! (?:{_SUBJECT})\b)|(?:{_WH})\b[^.]*$)"
    r"|\b(?:wondering|(?:want|need) to know|not sure (?:if|whether)|question is)\b",
    re.I,
)
_SENTENCE_END = re.compile(r"(?:(?<=[.?!])|(?<=[.?!][\"”’)]))(?<!\bvs\.)(?<!\be\.g\.)\s+|\s*\n\s*|(?<=\?)(?=[^\W\d])")

_COUNTERS = ("123456", "abcdef", ("i", "ii", "iii", "iv"))
_ITEM = re.compile(r"(?:^|(?<=\s))\(?(?:q ?)?([1-6a-f]|i{1,3}|iv)(?:\)\s*|[.:]\s+)", re.I)
_BULLET = re.compile(r"(?:^|\n)\s*[-*•]\s+")
_TOPIC = r"(?:questions?|things?|ones?|qs?|queries|points?|note|topic)"
_PREAMBLE = re.compile(
    rf"^\W*(?:(?:ok|so|right|hi|i have|i['’]?ve got|got|just|a)\W+)*"
    rf"(?:(?:two|three|four|[234]|few|couple(?: of)?|some|several|quick)\s+)+{_TOPIC}\s*[-–—:.,;]+\s*",
    re.I,
)
_ANOTHER = (
    rf"separately|unrelated(?:ly)?|by the way|btw|secondly|thirdly|lastly|while (?:i['’]?m|we['’]?re) (?:here|at it)"
    rf"|(?:on )?(?:a |the )?(?:another|separate|different|other|second|third|last|next|unrelated|one more) {_TOPIC}"
    rf"(?: is\b|(?=\s*[,:.–—-]| {_OPENER}))"
)
_NEW_SUBJECT = re.compile(
    # A word such as "also" starts a question only after a stop, or before a question's first word.
    rf"(?:^|(?<=[.?!,;\n]))\s*(?:(?:oh|and|then|totally|completely),? )*(?:{_ANOTHER}|also|oh,? and"
    rf"|(?:plus|one more|second|third|finally)(?=[,:]| {_OPENER}))\b[\s,:.–—-]*(?:but )?"
    rf"|\s(?:(?:oh|and) )*(?:also|oh and|{_ANOTHER}),? (?:but )?(?=(?:{_WH})\b|{_VERB} (?:{_SUBJECT})\b)",
    re.I,
)
_AND_ASKS = re.compile(
    rf"(?:[,;]\s*(?:and |& )?|\s[&/+–—-]\s)(?={_OPENER})|\sand (?=(?:{_WH})\b|{_VERB} (?:{_SUBJECT})\b)", re.I
)
_CONDITION = re.compile(r"\W*(?:when|wen) (?:i|we|you|he|she|they|it|the|a|my|some\w+)\b", re.I)
_EMPTY = FILLER | frozenset(
    plain_words(
        "who whos right wrong correct true ok okay allowed legal fair not no yes or really actually happen happens now"
        " why work works rule rules possible sure surely mean means way it supposed meant say says deal help go goes"
        " isnt cant dont doesnt anyone know any ideas thoughts then next exactly even count counts thanks lol"
    )
)
_STORY_WORDS = 28


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if plain_words(each)]


def telling(text: str) -> list[str]:
    """The words that say what a question is about. "Who's right?" has none."""
    return [word for word in plain_words(text) if word not in _EMPTY]


def is_asking(sentence: str) -> bool:
    if "?" in sentence[-4:]:
        return True
    return bool(_ASKS.match(sentence) and not _CONDITION.match(sentence)) or bool(_ASKS_LATER.search(sentence))


def _listed(text: str) -> list[str]:
    """The items of "1) … 2) …", "a. … b. …" or a list of bullets."""
    marks = list(_ITEM.finditer(text))
    for counter in _COUNTERS:
        run: list[re.Match[str]] = []
        for mark in marks:
            if len(run) < len(counter) and mark[1].lower() == counter[len(run)]:
                run.append(mark)
        # "I rolled a 1. He rolled a 2. Who starts?" is no list.
        if len(run) > 1 and (")" in run[0][0] or not re.search(r"\w\s*$", text[: run[0].start()])):
            return [text[mark.end() : end and end.start()] for mark, end in pairwise([*run, None]) if mark]
    items = _BULLET.split(text)[1:]
    return items if len(items) > 1 and all(map(is_asking, items)) else []


def _by_new_subject(text: str) -> list[str]:
    """In a story, "also" may only add to the background. It starts a new question if one was asked before it."""
    pieces, start = [], 0
    for mark in _NEW_SUBJECT.finditer(text):
        before, rest = text[start : mark.start()], text[mark.end() :]
        asked = any(map(is_asking, sentences(before))) or len(text.split()) <= _STORY_WORDS // 2
        if asked and plain_words(before) and telling(rest):
            pieces.append(before)
            start = mark.end()
    return [*pieces, text[start:]]


def _clauses(sentence: str) -> list[str]:
    """ "Who starts, and how do you win" is two questions. "If I start, how do I win" is one."""
    pieces, start = [], 0
    for mark in _AND_ASKS.finditer(sentence):
        before, rest = sentence[start : mark.start()], sentence[mark.end() :]
        only_a_comma = mark[0].strip() == ","
        is_a_list = not only_a_comma or (len(_AND_ASKS.findall(sentence)) > 1 and bool(_ASKS.match(before)))
        if is_a_list and is_asking(before) and _stands(before) and _stands(rest):
            pieces.append(before)
            start = mark.end()
    return [*pieces, sentence[start:]]


def _stands(question: str) -> bool:
    """Whether it asks something of its own, as "who's right" and "or does he?" do not."""
    words = plain_words(question)
    return bool(words) and words[0] not in ("or", "like", "because", "since") and bool(telling(question))


def _by_question(text: str) -> list[str]:
    """A piece for each question, with the statements that lead up to it. A story's questions are all one matter."""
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
    """The separate questions of a message, as typed and in order. Most messages have one."""
    body = _PREAMBLE.sub("", text)
    pieces = _listed(body) or [each for piece in _by_new_subject(body) for each in _by_question(piece)]
    pieces = [piece.strip(" \t\r\n,;") for piece in pieces if plain_words(piece)]
    return pieces if len(pieces) > 1 else [text]


def is_announced(text: str) -> bool:
    """Whether a message says that it has several questions, by numbering them or with a word such as "also"."""
    return bool(_PREAMBLE.match(text) or _listed(text)) or len(_by_new_subject(text)) > 1


def without_opening(question: str) -> str:
    """A later question of a message, less the "and" that only joined it on."""
    return re.sub(r"^\W*(?:(?:and|oh|so|but|then)\b\W*)+(?=\w)", "", question, flags=re.I)
