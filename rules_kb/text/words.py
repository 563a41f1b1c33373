"""Questions and phrasings as comparable words: folded, spelt right, in the game's own terms, and stemmed."""

import re
import sys
import threading
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

_WORD = re.compile(r"[^\W_]+")
_FILLER = """
a about am an and any anybody anyone are as at be been being but by can could did do does doing for from get gets got
had has have he her him his how i id if ill im in is it its ive just me much my of on or our please she should so some
somebody someone still that thats the their them then there these they theyre this those to us was we were what whats
when which will with would you your youre
"""
FILLER = frozenset(_FILLER.split())
_CONTRACTED = """
aint arent cant couldnt couldve didnt doesnt dont hadnt hasnt havent hes isnt itll mustnt neednt shes shouldnt shouldve
theres theyd theyll theyve wasnt werent weve wheres whos wont wouldnt wouldve youd youll youve
"""
_CONTRACTIONS = frozenset(_CONTRACTED.split())  # Without their apostrophes they look like slips: "wont" for "want".
_TEXTED = """
u you, ur your, r are, y why, w with, n and, b4 before, wat what, wot what, wut what, wats whats, wen when, wer where,
hw how, duz does, dus does, ppl people, pts points, pt point, rnd round, rnds rounds, atk attack, atks attacks,
bak back, nxt next, mny many, abt about, bout about, cuz because, coz because, bc because, sum1 someone, some1 someone,
any1 anyone, no1 nobody, evry1 everyone, every1 everyone, smth something, sth something, ea each, diff different,
plz please, pls please, thru through, tho though, rite right, gos goes, jus just, hav have, wud would, shud should,
cud could, 1st first, 2nd second, m8 friend, opp opponent, opps opponents, ded dead, num number,
enuf enough, dwn down, wich which, wher where, frm from, othr other
"""
_SHORTHAND = dict(map(str.split, _TEXTED.split(",")))
_stemmers = threading.local()


def plain_words(text: str) -> list[str]:
    """The words of a text, without letter case, accents or apostrophes."""
    if text.isascii():
        return _WORD.findall(text.lower().replace("'", "").replace("`", ""))
    plain = unicodedata.normalize("NFKD", text.replace("´", "")).casefold()
    return _WORD.findall(re.sub("['’‘`\u0300-\u036f\u00ad\u200b-\u200d\u2060]", "", plain))


def stems(words: list[str]) -> list[str]:
    if not hasattr(_stemmers, "english"):  # A stemmer must not be shared between threads.
        _stemmers.english = snowballstemmer.stemmer("english")
    stemmed: list[str] = _stemmers.english.stemWords(words)
    return stemmed


class Vocabulary:
    """The words that one game's entries use, and its slang."""

    def __init__(self, texts: Iterable[str], slang: Mapping[str, str]) -> None:
        self._slang = {" ".join(plain_words(said)): " ".join(plain_words(meant)) for said, meant in slang.items()}
        longest_first = sorted(self._slang, key=len, reverse=True)
        self._slang_pattern = re.compile(rf"\b(?:{'|'.join(longest_first)})\b") if longest_first else None
        # Interned, the words that several games use are held once.
        self._counts = Counter(map(sys.intern, plain_words(" ".join([*texts, *slang, *FILLER]))))
        self._words = list(self._counts)
        rare_first = (word for word, _ in reversed(self._counts.most_common()) if len(word) > 4)
        self._by_sound = {sys.intern(_sound(word)): word for word in rare_first}
        self._by_letter: dict[str, list[str]] = {}
        for word in self._words:
            self._by_letter.setdefault(word[0], []).append(word)
        self._by_stem: dict[str, tuple[str, ...]] = {}
        for word, stem in zip(self._words, map(sys.intern, stems(self._words)), strict=True):
            self._by_stem[stem] = (*self._by_stem.get(stem, ()), word)

    def __contains__(self, word: object) -> bool:
        return word in self._counts

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def corrected(self, words: list[str], english: Container[str] = (), spared: Container[str] = ()) -> list[str]:
        """Mend typos. A word in `english` or `spared` is left alone: "hotel" is a sign of another game, not a slip."""
        return [
            _SHORTHAND.get(word) or (word if word in self._counts or word in spared else self._mended(word, english))
            for word in words
        ]

    def _mended(self, word: str, english: Container[str]) -> str:
        if not 3 <= len(word) <= 25 or not word.isalpha() or word in english or word in _CONTRACTIONS:
            return word
        if kin := self._by_stem.get(stem := stems([word])[0]):
            # Word search already reads "larg" as "large", but the model does not.
            if slip := process.extractOne(word, kin, scorer=OSA.distance, score_cutoff=1):
                return slip[0]
            if word != stem:
                return word
        near = process.extract(word, self._like(word), scorer=OSA.distance, score_cutoff=1 + (len(word) > 6), limit=20)
        ranked = [
            (distance, known[0] != word[0], not _same_letters(word, known), -self._counts[known], known)
            for known, distance, _ in near
            if _same_letters(word, known) or (len(word) > 3 and known[0] == word[0])
        ]
        if ranked:
            return min(ranked)[-1]
        if len(_sound(word)) > 2 and _sound(word) in self._by_sound:
            return self._by_sound[_sound(word)]
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        run_together = next((f"{a} {b}" for a, b in halves if a in self._counts and b in self._counts), word)
        half_typed = (known for known in self._like(word) if known.startswith(word))
        return max(half_typed, key=self._counts.__getitem__, default=run_together)

    def _like(self, word: str) -> list[str]:
        """The words that it might be a slip for: a slip seldom spoils both of the first two letters."""
        return [known for letter in dict.fromkeys(word[:2]) for known in self._by_letter.get(letter, ())]

    def in_game_terms(self, words: list[str]) -> list[str]:
        text = " ".join(words)
        if self._slang_pattern:
            text = self._slang_pattern.sub(lambda said: self._slang[said[0]], text)
        return ["a" if word == "an" else word for word in text.split()]


def _sound(word: str) -> str:
    """A word's first letter and its consonants, which survive spelling by ear: "abuv", "midnite", "missels"."""
    return re.sub(r"(.)\1+", r"\1", word[0] + re.sub("gh|[aeiou]", "", word[1:]))


def _same_letters(typed: str, known: str) -> bool:
    """Whether the slip only swapped, dropped or doubled letters, the commonest kinds."""
    return set(typed) <= set(known) and (len(typed) <= len(known) or set(typed) == set(known))
