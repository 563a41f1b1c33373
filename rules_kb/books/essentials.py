"""Finding by their headings the sections that teach a game: its goal, its setup, a turn and its end."""

import re
from enum import StrEnum

from rules_kb.books.models import Text

MOST_SECTIONS = 12
_LEAST_CHARACTERS = 40
_MOST_DOUBT = 2
_AT_THE_BACK = 0.6  # Of a book's sentences. What is set up or played from there on is mostly a variant.
_NUMBERING = re.compile(r"^\W*(?:(?:part|chapter|section|step) )?(?:\d+(?:\.\d+)*\W*|[ivx]+[.):]|[a-z][.)])\s+", re.I)
_STEP = re.compile(r"\W*(?:(?:step|phase) \w+\b|(?:\d{1,2}|[a-z])[.)] )", re.I)
_SMALL_WORDS = frozenset({"a", "an", "the", "your", "s"})
_APART = re.compile(
    r"\b(?:variants?|variations?|solo|solitaire|expansions?|advanced|expert|optional|examples?|tournament|credits"
    r"|faq|questions|index|glossary|contents)\b"
)


class Essential(StrEnum):
    """One of the four things that a newcomer must be told, in the order of telling."""

    GOAL = "goal"
    SETUP = "setup"
    TURN = "turn"
    END = "end"

    @property
    def label(self) -> str:
        return {"goal": "The goal", "setup": "Setting up", "turn": "A turn", "end": "The end"}[self]

    @property
    def question(self) -> str:
        """How a player would ask for it."""
        return {
            "goal": "What is the goal of the game?",
            "setup": "How do we set up the game?",
            "turn": "What can I do on my turn?",
            "end": "When does the game end?",
        }[self]


def _headings(*patterns: str) -> tuple[re.Pattern[str], ...]:
    return tuple(map(re.compile, patterns))


# Fewer characters under a heading are more often a caption, or a line of the contents.
_SHORT = {Essential.GOAL: 80, Essential.SETUP: 250, Essential.TURN: 250, Essential.END: 80}
# Whole headings as `plain_heading` gives them, the surest first.
_HEADINGS = {
    Essential.GOAL: _headings(
        r"(?:game )?(?:goal|object|objective|aim|idea|purpose)s?(?: of (?:game|play))?|how to win",
        r"(?:game )?(?:overview|summary|concept)(?: of game| and .*)?"
        r"|.* and (?:goal|object|objective|aim)(?: of game)?",
        r"introduction|about (?:this )?game|winning(?: game)?|victory(?: conditions?)?",
    ),
    Essential.SETUP: _headings(
        r"(?:game |basic |general |standard |initial |how to )?(?:set ?up|setting up|preparations?)(?: (?:of )?game)?",
        r"(?:set ?up|setting up|preparing) \D*|getting (?:started|ready)|before (?:you )?(?:begin|play|start)\w*"
        r"|(?:starting|start of) game|deal(?:ing)?(?: cards)?",
        r"\D* set ?up(?: for \D*)?",
    ),
    Essential.TURN: _headings(
        r"(?:game |player |on |taking |playing |overview of )?turns?(?: overview| sequence| structure| summary)?"
        r"|how to play(?: game)?|game ?play(?: overview)?|playing(?: game)?|(?:let )?play"
        r"|(?:sequence|order|course|flow) of (?:play|game|turn)|game (?:flow|sequence)",
        r"(?:game )?rounds?(?: overview| sequence| structure| summary)?|playing (?:round|hand|chapter)|turn order"
        r"|(?:game |turn )?phases",
        r"game|(?:basic |game )?rules(?: of (?:game|play))?",
    ),
    Essential.END: _headings(
        r"(?:game ?end|end of game|ending game|end ?game|game over)(?: .*)?|.* and (?:game end|end of game)",
        r"(?:.* and )?(?:winning|ending|victory)(?: game| conditions?| and .*| overall game)?|final scor\w+|who wins"
        r"|win conditions?|finishing (?:game|scenario)",
        r"end of (?!.*(?:turn|round|phase)).*|scoring",
    ),
}
# A heading that goes on with the same matter, when it comes straight after.
_GOES_ON = {
    Essential.SETUP: re.compile(r"\bset ?up\b|\bsetting up\b"),
    Essential.TURN: re.compile(r"\b(?:turn|round|phase)s?\b"),
    Essential.END: re.compile(r"\b(?:scor(?:es?|ing)|points|winn(?:er|ing)|ties?)\b"),
}


def plain_heading(title: str) -> str:
    """Return a heading's words in small letters, without its number, its marks and such words as "the"."""
    words = re.findall(r"[^\W_]+", _NUMBERING.sub("", title).replace("&", " and ").casefold())
    return " ".join(word for word in words if word not in _SMALL_WORDS)


def _rank(heading: str, essential: Essential) -> int | None:
    """Return how surely a plain heading is about an essential, where 0 is the surest, or None if it is not."""
    return next((rank for rank, pattern in enumerate(_HEADINGS[essential]) if pattern.fullmatch(heading)), None)


def _goes_on(title: str, essential: Essential) -> bool:
    if essential in (Essential.SETUP, Essential.TURN) and _STEP.match(title):
        return True
    return essential in _GOES_ON and _GOES_ON[essential].search(plain_heading(title)) is not None


def extent(text: Text, first: int, essential: Essential) -> range:
    """Return the sections that belong with this one: those under it, and any next to it that go on with its matter.

    They stop at another essential's heading, as a book's levels are often only the sizes of its type.
    """
    level, others = text.sections[first].level, [each for each in Essential if each is not essential]
    stop = first + 1
    for before, section in zip(text.sections[first:], text.sections[stop : first + MOST_SECTIONS], strict=False):
        heading = plain_heading(section.title)
        if _APART.search(heading) or any(_rank(heading, other) == 0 for other in others):
            break
        is_under = bool(text.sections[first].title) and section.level > level
        is_beside = section.level == level and _goes_on(section.title, essential)
        if not (is_under or is_beside or (section.title and section.title == before.title)):
            break
        stop += 1
    return range(first, stop)


def _length(text: Text, sections: range) -> int:
    sentences = text.sentences[text.sections[sections[0]].start : text.sections[sections[-1]].stop]
    return sum(len(sentence.text) for sentence in sentences)


def find(text: Text, essential: Essential) -> int | None:
    """Return the section with which an essential most likely begins, or None if no heading names it.

    Each doubt about a section counts as much as a less sure heading. Among equals, the first is taken.
    """
    candidates = []
    for number, (section, path) in enumerate(zip(text.sections, text.paths(), strict=True)):
        heading = plain_heading(section.title)
        if (rank := _rank(heading, essential)) is None or _APART.search(heading):
            continue
        length = _length(text, extent(text, number, essential))
        doubts = [
            length < _SHORT[essential],
            any(_APART.search(plain_heading(above)) for above in path),
            essential is not Essential.END and section.start > _AT_THE_BACK * len(text.sentences),
        ]
        if length >= _LEAST_CHARACTERS and rank + sum(doubts) <= _MOST_DOUBT:
            candidates.append((rank + sum(doubts), number))
    return min(candidates)[1] if candidates else None
