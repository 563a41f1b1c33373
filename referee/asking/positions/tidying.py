"""A question as typed, made regular: lower case, digits for number words, slips mended, and the game's own terms."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from referee.asking.positions.known_words import known_words
from referee.asking.positions.patterns import compiled
from rules_kb.text.numbers import ORDINALS
from rules_kb.text.scanning import Word, rewritten, scan
from rules_kb.text.spelling import Vocabulary
from rules_kb.text.words import regular, word_set

_COMMON_KEYWORDS = (
    "chance chances probability likely players people points score cards rolled played plays average happens damage "
    "winner starting against"
)
# The one way that sentences' patterns write each of these. A "one" that is no number is written "ones".
_WRITTEN = {"an": "a", "versus": "vs", "one": "ones", "noone": "nobody", **ORDINALS}
_LETTERS = re.compile("[a-z]+")

RELATIVES = word_set(
    """aunt boyfriend brother cousin daughter flatmate friend girlfriend granddaughter grandson husband nephew niece
    roommate sister son uncle wife"""
)
KIN = RELATIVES | word_set("auntie dad daddy gran grandad grandma grandpa granny mom mommy mum mummy nan nana")
"""Each of these names one player. Tidying takes the "my" off it, which would otherwise name the asker too."""

Rewrites = list[tuple[re.Pattern[str], str]]


def _rewrites(*pairs: tuple[str, str]) -> Rewrites:
    return [(re.compile(pattern, re.IGNORECASE), into) for pattern, into in pairs]


_IDIOMS = _rewrites(
    (r"\b24 ?/ ?7\b", ""),
    (r"\b([ap])\.m\b\.?", r"\1m"),
    (r"\bo[' ]?clock\b", "oclock"),
    (r"\b(?:one|1)[ -](?:on|v|vs)[ -](?:one|1)\b|\b1v1\b", "head to head"),
    (r"\b(don'?t|didn'?t|doesn'?t|not|never) (have|had|got|hold) one\b(?! card)", r"\1 \2 it"),
    (r"\bno[ -]one\b", "nobody"),
    (r"\b(?:aunt(?:ie|y)?|uncle|cousin|grandma|grandpa|granny|mrs?|ms|dr)\.? (?=(?-i:[A-Z][a-z]))", ""),
    (rf"\b(?:my|our) (?:(?:little|big|older|younger|best|baby) )?(?:{'|'.join(RELATIVES)}) (?=(?-i:[A-Z][a-z]))", ""),
    (rf"\b(?:my|our) (?:(?:little|big|older|younger|best|baby) )?({'|'.join(KIN)})(?:'?s)?\b(?<!friends)", r"\1"),
    (r"\b((?:on |at )?\d[\d:]*(?: ?[ap]m)?) \((red|blue|green|purple|yellow)\)", r"\2 \1"),
)
_SIGNS = _rewrites(
    (r"\s[-–—]+\s|[–—()\[\]]|->|→", " , "),  # Dashes, brackets and arrows part clauses.
    (r"[\r\n]+|\.{2,}|…", " . "),  # A new line starts a sentence.
    (r"(?<=[^\W_])-(?=[^\W\d_])|(?<=[^\W\d_])-(?=\d+ ?d\d)", " "),  # A hyphen that is no minus sign.
    (r"[\"“”*_#~=]", " "),
    (r"&", " and "),
    (r"%", " percent "),
    (r"×", "x"),
    (r"\bw/", "with "),
    (r"(?<=[a-z])(?=[+/])|(?<=/)(?=[a-z])|(?<=\d)(?=/[a-z ])", " "),  # A plus or a slash beside a word.
)
_APOSTROPHES = _rewrites(
    (r"\b(he|she|it|what|who|where|there|that|how|here|let)'s\b", r"\1s"),
    (r"'s\b|'", ""),
)
_AMOUNTS = _rewrites(
    (r"\b(\d+) d ?(\d+)s?\b|\b(\d+)d(\d+)s\b", r"\1\3d\2\4"),  # "2 d 6" and "2d6s" are "2d6".
    (r"\b(\d+) and a half\b", r"\1.5"),
    (r"\b(my|his|her|their) (?:only|single|lone|sole) card\b", r"\1 1 card"),
    (r"\b(?:a|(my|his|her|their)) pair of (?!dice\b|\d)", r"\1 2 "),
    (r"\bapiece\b", "each"),
    (r"\bleftover\b", "left over"),
    (r"\b(?:gone|went) (?:astray|walkabout|awol)\b|\b(?:vanished|disappeared|mislaid)\b", "missing"),
    (r"\b(?:handed|doled|dished) out\b(?! of)", "dealt"),
    (r"\b(i|we) (?:hand|dole|dish) out\b", r"\1 deal"),
    (r"\b(?:bag|bags|bagged|netted|notched(?: up)?|racked up)(?= (?:another )?\d)", "got"),
    (r"\btheirs(?= (?:only |just )?\d+ (?:of us|people|players|playing)\b)", "theres"),
    (r"(?<!the )(?<!my )\b(only|just|but|except) ones\b", r"\1 1"),
    (r"\b((?:every\w*|all)(?: (?:of )?(?:the|us|them))?(?: \w+)?) but (?=\d)", r"\1 except "),
)
# The other ways to ask what sentences know as "how many", "who wins" and "should".
_QUESTIONS = _rewrites(
    (r"\bwhat number of\b|\bwhat number(?= are\b)|\b(?:whats|what is) the (?:total )?number of\b", "how many"),
    (r"\bwhat size (?:of )?hand\b|\bhow big a hand\b", "how many cards"),
    (r"\b(?:which (?:side|team|player|of us|colou?r)|who) (?:takes (?:it|the game)|comes out on top)\b", "who wins"),
    (r"\bwhich (?:side|team|player|of us)(?= (?:has )?(?:wins|won|loses|lost)\b)", "who"),
    (r"\b(?:who is|whos) (?:the )?(?:victor|victorious|champion(?= ?\?))\b", "who wins"),
    (r"\bwho (?:kicks|leads|starts us) off\b", "who goes 1st"),
    (r"\b(?:can|will) we manage\b", "can we play"),
    (r"\bsufficient\b", "enough"),
    (r"\bought (\w+) to\b", r"should \1"),
    (r"\bwhat must (\w+) (roll|throw|get|play)\b", r"what do \1 need to \2"),
    (r"\bhow (?:thick|large|tall) is\b", "how big is"),
)
_SPACING = _rewrites(
    # A run of punctuation becomes its first mark and any question mark, with a space after it and none before.
    (r"\s*([,;?!]|[.:](?!\d)|(?<!\d)[.:])[\s,.?!]*?(\??)[\s,.!]*", r"\1\2 "),
    (r"\s+", " "),
)


@dataclass(frozen=True, eq=False)
class Dialect:
    """How players talk in one game.

    Slips are mended towards `keywords`. `terms` rewrites patterns in order, so that sentences need only one word for
    each thing. Each of `kinds` matches words that a follow-up may swap for one another. `background` matches numbers,
    and `harmless` lists words, that never bear on a result. `counted` matches the things that a number is said of,
    before which a dictated "for" may be a 4. `players` lists words, such as colours, that name a player.
    """

    keywords: str
    terms: Mapping[str, str | Callable[[re.Match[str]], str]] = field(default_factory=dict)
    kinds: tuple[str, ...] = ()
    background: tuple[str, ...] = ()
    harmless: str = ""
    counted: str = "(?!)"
    players: str = ""

    @cached_property
    def own_words(self) -> frozenset[str]:
        """The keywords and the words that `terms` writes, which are no names however strange they look."""
        written = " ".join(into for into in self.terms.values() if isinstance(into, str))
        return word_set(self.keywords) | frozenset(_LETTERS.findall(written))

    @cached_property
    def harmless_words(self) -> frozenset[str]:
        return word_set(self.harmless)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """What slips are mended into. A position may name players whom we have never heard of."""
        return Vocabulary([self.keywords, _COMMON_KEYWORDS], spared=known_words(), expects_names=True)


def _rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, into in rewrites:
        text = pattern.sub(into, text)
    return text


@lru_cache(maxsize=64)
def _scanned(typed: str, dialect: Dialect) -> tuple[str, list[Word]]:
    """Return a question with its idioms and signs made regular, and its words."""
    text = _rewritten(regular(typed), _IDIOMS + _SIGNS)
    return text, scan(text, dialect.vocabulary)


def _as_patterns_write_it(word: Word) -> str:
    if word.name is not None:
        return word.typed
    if word.number is not None and not word.text.isdecimal():
        return str(word.number)
    return _WRITTEN.get(word.text) or (word.text if word.is_mended else word.typed)


def capitalised(typed: str, dialect: Dialect) -> dict[str, str]:
    """Return the names that have a capital, from how `tidy` writes each to how it was typed."""
    names = (word.typed.removesuffix("'s") for word in _scanned(typed, dialect)[1] if word.name is not None)
    return {_rewritten(name.lower(), _APOSTROPHES): name for name in names if name[0].isupper() and not name.isupper()}


@lru_cache(maxsize=64)
def tidy(typed: str, dialect: Dialect) -> str:
    """Return a question in the form that sentences' patterns are written for."""
    text = rewritten(*_scanned(typed, dialect), _as_patterns_write_it).lower()
    text = _rewritten(text, _APOSTROPHES + _AMOUNTS + _QUESTIONS + _SPACING)
    for term, meaning in dialect.terms.items():
        text = compiled(term).sub(meaning, text)
    return " ".join(text.split()).strip(" ,.")
