"""A question as typed, made regular: lower case, digits for number words, slips mended, and the game's own terms."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num.lang import LANG
from text_to_num.transforms import alpha2digit

from referee.asking.positions.english import ALSO_NAMES, NEVER_NAMES, is_inflected, known_words
from referee.asking.positions.patterns import compiled, words

_WORD = re.compile(r"[^\W\d_]+")
_NUMBER_WORD = "|".join(word for word in LANG["en"].NUMBERS if word.isalpha() and not word.endswith("s"))
_SPELT = re.compile(
    rf"\b(?:(?:{_NUMBER_WORD})(?: (?!one )(?:{_NUMBER_WORD})|(?<=ty) one)*|zero|first|second|third|fourth|fifth)\b"
)
_AFTER_A_NAME = re.compile(r",|'s\b| (?:is|was|has|had|got|took|and|hits?|\w+ed|\w+s)\b")
_SHORTEST_MENDED = 5
_COMMON_KEYWORDS = words(
    "chance chances probability likely players people points score cards rolled played plays average happens damage "
    "winner starting"
)
_SHORTHAND = {
    "u": "you", "ur": "your", "wat": "what", "wot": "what", "wats": "whats", "wher": "where",
    "ppl": "people", "pts": "points", "pt": "point", "hw": "how", "mny": "many", "prob": "probability",
    "versus": "vs", "v": "vs", "an": "a", "wit": "with", "blu": "blue", "nxt": "next",
    "n": "and", "w": "with", "bk": "back", "plyrs": "players", "agaisnt": "against",
}  # fmt: skip
_PRONOUN_ONE = re.compile(
    r"\b(no|the|this|that|which|other|another|each|last|any|every|next|first|second|same|wrong|right|new|neutral|big|"
    r"small|medium|large|giant|huge|red|blue|green|purple|yellow|only|dead|spare|normal|ordinary|a) one"
    r"(?= (?:that|who|which|is|was|has|had|i|we|of|on|at|in|with|to|do|does|gets?|got|needs?|left|still|standing|"
    r"nobody|wins|goes|for|and|too|instead|called|doubted|else|alive)\b|\s*[.,?!;]|$)"
)
_RESHAPED = [
    (re.compile(pattern), into)
    for pattern, into in (
        (r"\b(he|she|it|what|who|where|there|that|how|here|let)'s\b", r"\1s"),
        (r"'s\b|'|[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]", ""),
        (r"\b24 ?/ ?7\b", ""),
        (r"\b([ap])\.m\b\.?", r"\1m"),
        (r"\bo ?clock\b", "oclock"),
        (r"\b(?:one|1)[ -](?:on|v|vs)[ -](?:one|1)\b|\b1v1\b", "head to head"),
        (r"\b(dont|didnt|doesnt|not|never) (have|had|got|hold) one\b(?! card)", r"\1 \2 it"),
        (r"\bno[ -]one\b|\bnoone\b", "nobody"),
        (r"\b((?:on |at )?\d[\d:]*(?: ?[ap]m)?) \((red|blue|green|purple|yellow)\)", r"\2 \1"),
        (r"\s[-–—]+\s|[–—()\[\]]|->|→", " , "),
        (r"[\r\n]+|\.{2,}|…", " . "),
        (r"(?<=[^\W_])-(?=[^\W\d_])|(?<=[^\W\d_])-(?=\d+ ?d\d)|[\"“”*_#~=]", " "),
        (r"&", " and "),
        (r"%", " percent "),
        (r"×", "x"),
        (r"\bw/", "with "),
        (r"\br(?= [a-z])", "are"),
        (r"(?<=\d)(?!d\d|(?:st|nd|rd|th|h)\b)(?=[a-z])|(?<=[a-z]{2})(?=\d)|(?<=\bx)(?=\d)", " "),
        (r"(?<=[a-z])(?=[+/])|(?<=/)(?=[a-z])|(?<=\d)(?=/[a-z ])", " "),
    )
]
_SPACED = [
    (re.compile(pattern), into)
    for pattern, into in (
        (r"\b(\d+) d ?(\d+)s?\b|\b(\d+)d(\d+)s\b", r"\1\3d\2\4"),
        (r"\b(\d+) and a half\b", r"\1.5"),
        (r"\b(?:a|1) (?:couple|pair)(?: of)?\b", "2"),
        (r"\ba single\b", "1"),
        (r"\bhalf a dozen\b", "6"),
        (r"\ba dozen\b", "12"),
        (r"\b(my|his|her|their) only card\b", r"\1 1 card"),
        (r"\s*([,;?!]|[.:](?!\d)|(?<!\d)[.:])[\s,.?!]*?(\??)[\s,.!]*", r"\1\2 "),
        (r"\s+", " "),
    )
]


@dataclass(frozen=True, eq=False)
class Dialect:
    """How players talk in one game.

    Slips are mended towards `keywords`. `terms` rewrites patterns in order, so that sentences need only one word for
    each thing. Each of `kinds` matches words that a follow-up may swap for one another, and `background` matches
    numbers that never bear on a result.
    """

    keywords: str
    terms: Mapping[str, str | Callable[[re.Match[str]], str]] = field(default_factory=dict)
    kinds: tuple[str, ...] = ()
    background: tuple[str, ...] = ()

    @cached_property
    def coined(self) -> frozenset[str]:
        """The words that `terms` writes, which are no names however strange they look."""
        return frozenset(word for into in self.terms.values() if isinstance(into, str) for word in _WORD.findall(into))


@cache
def _keywords(dialect: Dialect) -> tuple[str, ...]:
    return tuple(sorted(words(dialect.keywords) | _COMMON_KEYWORDS))


@lru_cache(maxsize=1024)
def _mended(word: str, dialect: Dialect) -> str:
    if word in _SHORTHAND or len(word) < _SHORTEST_MENDED - 1 or word in known_words() or _SPELT.fullmatch(word):
        return _SHORTHAND.get(word, word)
    near = process.extractOne(word, _keywords(dialect), scorer=OSA.distance, score_cutoff=1 + (len(word) > 7))
    if near is None or near[0][0] != word[0] or (word.startswith(near[0]) and word[len(near[0]) :] in ("s", "d", "ed")):
        return word
    return near[0] if len(word) >= _SHORTEST_MENDED or sorted(word) == sorted(near[0]) else word


def _plain(typed: str) -> str:
    return re.sub("[’‘`]", "'", unicodedata.normalize("NFKC", typed.replace("´", "'")))


def capitalised(typed: str, dialect: Dialect) -> dict[str, str]:
    """The words whose capital marks them as names, from lower case to as typed."""
    plain, found = _plain(typed), {}
    for word in _WORD.finditer(plain):
        lower = word[0].lower()
        if not word[0][0].isupper() or word[0].isupper() or lower in _keywords(dialect) or lower in NEVER_NAMES:
            continue
        opens = plain[max(word.start() - 3, 0) : word.start()].rstrip()[-1:] in ("", ".", "?", "!")
        opens &= not (lower in ALSO_NAMES and _AFTER_A_NAME.match(plain, word.end()))
        if not (opens and (lower in known_words() or is_inflected(lower) or _mended(lower, dialect) != lower)):
            found[lower] = word[0]
    return {lower: name for lower, name in found.items() if not _SPELT.fullmatch(lower)}


@lru_cache(maxsize=64)
def tidy(typed: str, dialect: Dialect) -> str:
    names, text = capitalised(typed, dialect), _plain(typed).lower()
    for pattern, into in _RESHAPED:
        text = pattern.sub(into, text)
    text = _WORD.sub(lambda word: word[0] if word[0] in names else _mended(word[0], dialect), text)
    text = _PRONOUN_ONE.sub(r"\1 ones", text)
    # The library leaves a "one" within a sentence alone, so it is given each number by itself.
    text = _SPELT.sub(lambda spelt: alpha2digit(spelt[0], "en", ordinal_threshold=0), text)
    for pattern, into in _SPACED:
        text = pattern.sub(into, text)
    for term, meaning in dialect.terms.items():
        text = compiled(term).sub(meaning, text)
    return " ".join(text.split()).strip(" ,.")
