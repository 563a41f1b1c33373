"""A text's sentences, which of them ask something, and which words say what it is about."""

import re
from collections.abc import Sequence

from rules_kb.text.english import FILLER
from rules_kb.text.words import plain_words, word_set

# Pieces of patterns for a text as it was typed, so with the commonest shorthand.
QUESTION_WORD = r"(?:what|wat|wot|who|how|when|wen|where|wher|which|wich|why)(?:['’]?s|['’]?re)?|whose"
HELPING_VERB = r"(?:can|could|do|does|duz|did|is|are|am|was|were|will|would|should|must|may|has|have)(?:n?['’]?t)?"
SUBJECT = r"i|we|you|u|he|she|they|it|that|there|the|a|an|my|our|his|her|this|some\w+|any\w+|every\w+|people"
OPENER = rf"(?:(?:{QUESTION_WORD})\b|{HELPING_VERB}\b|explain\b|remind me\b|tell me\b)"
_LEAD = r"(?:(?:so|and|but|ok|okay|oh|anyway|now|then|well|hey|please|first|firstly)\b[\s,]*)*"
_ASKS = re.compile(rf"\W*{_LEAD}{OPENER}", re.I)
_ASKS_LATER = re.compile(
    rf"[,:;] {_LEAD}(?:{HELPING_VERB} (?:{SUBJECT})\b"
    rf"|(?:what|wat|how|why)\b(?! (?:{SUBJECT})\b)|(?:{QUESTION_WORD})\b[^.]*$)"
    r"|\b(?:wondering|(?:want|need) to know|not sure (?:if|whether)|question is)\b",
    re.I,
)
_CONDITION = re.compile(r"\W*(?:when|wen) (?:i|we|you|he|she|they|it|the|a|my|some\w+)\b", re.I)
_NOT_AFTER_A_SHORT_FORM = r"(?<!\b[vV]s\.)(?<!\b[eE]\.g\.)(?<!\b[iI]\.e\.)"
SENTENCE_END = re.compile(rf"(?:(?<=[.?!])|(?<=[.?!][\"”’)])){_NOT_AFTER_A_SHORT_FORM}\s+|\s*\n\s*|(?<=\?)(?=[^\W\d])")
_SAYS_NOTHING = FILLER | word_set(
    """who whos right wrong correct true ok okay allowed legal fair not no yes or really actually happen happens now why
    work works rule rules possible sure surely mean means way it supposed meant say says deal help go goes isnt cant
    dont doesnt anyone know any ideas thoughts then next exactly even count counts thanks lol"""
)

# Where the asking starts within a sentence, in lower case with no apostrophes.
_PRONOUN = r"(?:i|we|he|she|it|they|you|that|this|there|any\w+|my|his|her|our|the|a)"
_ASKING_WORDS = re.compile(
    r"\b(?:how (?:many|much|far|likely|often|long|big|fast|close)|odds|chances?|probability|now what|what now|"
    r"(?:what|where|who)s? (?:do|does|did|is(?! (?:red|blue),)|are|would|will|can|happens?|wins?|won|goes|gets?|now))\b"
    r"|(?:^|(?<=[,;:] )|(?<=\bso )|(?<=\bbut )|(?<=\band ))(?!who (?:is (?:red|blue),|(?:flipped|turn\w+|had|then|"
    r"showed|revealed)\b))(?:whats?|wheres?|whos?|whose|which|how|why)\b"
    rf"|\b(?:do|does|can|could|may|must|should|would|will|am|shall|did|have) (?:i|we)\b|\bdoes {_PRONOUN}\b"
    rf"|(?:^|(?<=[,;:] )|(?<=\bso ))(?:(?:is|are|was|has|do|did|will|would) {_PRONOUN}|can|does|should)\b"
    r"|\b(?:can|is|are|will|has) (?:he|she|they)\b|\bis (?:that|this|it) (?:a|ok|okay|legal|allowed|enough)\b"
    r"|\b(?:whats|wheres|whos|whose)\b|\b(?:what|where) am\b"
    r"|\b(?:what|which)(?: [a-z]+){1,2} (?:do|does|did|will|would|should) (?:i|we|he|she|it)\b"
)
_END_OF_A_CLAUSE = re.compile(r"[,;:] ")
_ENDS_IN_A_FIGURE = re.compile(r"(?<!anyone at )(?<!anyone on )(?<!or )(?<!\d)\d+\w*\?$")
_DIGIT = re.compile(r"\d")


def sentences(text: str) -> list[str]:
    """Return a text's sentences as they were typed. Each line starts a new one."""
    return [each for each in SENTENCE_END.split(text.strip()) if plain_words(each)]


def telling(text: str) -> list[str]:
    """Return the words that say what a question is about. "Who's right?" has none."""
    return [word for word in plain_words(text) if word not in _SAYS_NOTHING]


def opens_by_asking(sentence: str) -> bool:
    """Say whether a sentence starts as a question does, after any "so" or "okay"."""
    return _ASKS.match(sentence) is not None


def is_asking(sentence: str) -> bool:
    """Say whether a sentence asks something, with a question mark or without. "When I roll, he moves" does not."""
    if "?" in sentence[-4:] or _ASKS_LATER.search(sentence):
        return True
    return opens_by_asking(sentence) and not _CONDITION.match(sentence)


def outwards(place: int, count: int) -> list[int]:
    """Return the places of a story's other sentences: back from this one to the start, and then on to the end."""
    return [*range(place - 1, -1, -1), *range(place + 1, count)]


def point_of(story: Sequence[str], least_telling: int) -> list[int]:
    """Return the places of the sentences that hold a story's question, the last that asks first.

    "Who's right?" needs the sentence before it, and a question that opens its story needs those after. So sentences
    are added until they have this many telling words.
    """
    asking = [place for place, sentence in enumerate(story) if is_asking(sentence)]
    marked = [place for place in asking if "?" in story[place]]
    last = (marked or asking or [len(story) - 1])[-1]
    point = [last, *(place for place in marked if last - 2 <= place < last)]
    for place in outwards(last, len(story)):
        if sum(len(telling(story[each])) for each in point) >= least_telling:
            break
        if place not in point:
            point.append(place)
    return point


def _asking_clause(sentence: str, *, is_last: bool) -> str:
    asking = _ASKING_WORDS.search(sentence)
    if asking is None:
        # "Red 20, blue 4?" only states a position.
        is_a_question = sentence.endswith("?") and not _ENDS_IN_A_FIGURE.search(sentence)
        return _END_OF_A_CLAUSE.split(sentence)[-1] if is_a_question else ""
    if asking.start() and asking[0].startswith(("who", "which")) and sentence.endswith(".") and not is_last:
        return ""  # As in "I captured Tom, who was red."
    lead = _END_OF_A_CLAUSE.split(sentence[: asking.start()])[-1]
    if len(lead.split()) > 2 or _DIGIT.search(lead):
        lead = ""
    return lead + sentence[asking.start() :]


def statements(text: str) -> str:
    """Return what a text states, as it was typed, without what it asks: "I have 3 legs" before "how far do I go?"."""
    stated = []
    for sentence in sentences(text):
        asking = _ASKING_WORDS.search(sentence.lower())
        if asking is None and not is_asking(sentence):
            stated.append(sentence)
        elif asking and not opens_by_asking(sentence) and telling(lead := sentence[: asking.start()]):
            stated.append(f"{lead.rstrip(' ,;:')}.")
    return " ".join(stated)


def asking_clauses(text: str) -> str:
    """Return the clauses that ask, from a text in lower case with no apostrophes. A bare statement has none."""
    said = sentences(text)
    clauses = (_asking_clause(sentence, is_last=sentence == said[-1]) for sentence in said)
    return " ".join(filter(None, clauses))
