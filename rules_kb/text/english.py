"""Which words are ordinary English, which of those say little, and what texting shorthand stands for."""

import re
import zlib
from array import array
from bisect import bisect_left
from functools import cache
from importlib.metadata import version

from spellchecker import SpellChecker

from rules_kb.disk_cache import remembered
from rules_kb.text.words import word_set

FILLER = word_set(
    """a about am an and any anybody anyone are as at be been being but by can could did do does doing for from get gets
    got had has have he her him his how i id if ill im in is it its ive just me much my of on or our please she should
    so some somebody someone still that thats the their them then there these they theyre this those to us was we were
    what whats when which will with would you your youre"""
)
"""Words that say nothing of what a question is about."""

SMALL_WORDS = (FILLER - {"will"}) | word_set(
    """after again ago aint all almost alone along already also altogether always another anything anyway arent argh
    around atm away back basically because before behind both btw came cant couldnt couldve currently didnt doesnt done
    dont down dude each eg earlier either else even ever every everybody everyone exactly far finally getting go goes
    going gone gonna gotten hadnt haha hasnt havent having hello help here heres hers hes hey hi hmm hows hp ie instead
    into isnt itll last later left lets like literally lmao lol many mate maybe meanwhile mine minus more most must
    mustnt myself nah need neednt needs neither never next no nobody none nope nor not nothing now off oh ok okay omg
    once ones only onto oops other others ours out over pls plus plz pm poor quick right rn said same sat says shes
    shouldnt shouldve since sorry stood such sure than thanks theirs theres theyd theyll theyve tho though through thx
    today tonight too total twice ugh uh um until up very vs wait wanna wasnt well went werent weve where wheres while
    who whos whose why without wont wouldnt wouldve wow yeah yep yes yesterday yet youd youll yours youve"""
)
"""The words that hold table talk together, in any game. None is a slip or a name, even with a capital."""

_SHORTHAND = """
u you, ur your, r are, y why, w with, wit with, n and, v vs, b4 before, wat what, wot what, wut what, wats whats,
wen when, wer where, wher where, hw how, duz does, dus does, ppl people, plyrs players, pts points, pt point, rnd round,
rnds rounds, atk attack, atks attacks, bak back, bk back, nxt next, mny many, abt about, bout about, cuz because,
coz because, bc because, sum1 someone, some1 someone, any1 anyone, no1 nobody, evry1 everyone, every1 everyone,
smth something, sth something, ea each, diff different, plz please, pls please, thru through, tho though, rite right,
gos goes, jus just, hav have, wud would, shud should, cud could, 1st first, 2nd second, 3rd third, m8 friend,
opp opponent, opps opponents, ded dead, num number, prob probability, enuf enough, dwn down, wich which, frm from,
othr other, blu blue, dmg damage
"""
SHORTHAND = dict(pair.split() for pair in _SHORTHAND.split(","))

# By a word's length, how often the dictionary must have met it. Almost any two or three letters are some rare word,
# and are likelier to be a slip. A long word is seldom typed by accident.
_LEAST_USES = {2: 5000, 3: 300, 4: 51, 5: 51, 6: 51}
_BRITISH_SPELLING = re.compile(r"(?<=\w{3})(?:our|is(?=e|ing|ation))")
_AMERICAN = {"our": "or", "is": "iz"}


def _checksum(word: str) -> int:
    return zlib.crc32(word.encode(errors="replace"))


@cache
def _dictionary() -> "array[int]":
    """Return the sorted checksums of pyspellchecker's English words, which take far less memory than the words."""

    def make() -> bytes:
        uses = SpellChecker(language="en").word_frequency.dictionary
        words = (word for word, count in uses.items() if word.isalpha() and count >= _LEAST_USES.get(len(word), 0))
        return array("I", sorted(map(_checksum, words))).tobytes()

    return array("I", remembered("english-words", [version("pyspellchecker"), str(_LEAST_USES)], make))


def _is_in_dictionary(word: str) -> bool:
    checksums, checksum = _dictionary(), _checksum(word)
    place = bisect_left(checksums, checksum)
    return place < len(checksums) and checksums[place] == checksum


def is_english(word: str) -> bool:
    """Say whether a plain word is ordinary English, in American or British spelling."""
    if word in SMALL_WORDS or _is_in_dictionary(word):
        return True
    return _is_in_dictionary(_BRITISH_SPELLING.sub(lambda found: _AMERICAN[found[0]], word))
