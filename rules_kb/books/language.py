"""Whether extracted text is language at all, and which."""

import re
import unicodedata
from collections import Counter

ENGLISH = "en"
OTHER_LANGUAGE = "This book is not in English, so it is searched by its words alone. Ask in the book's own language."
_ENOUGH_TO_JUDGE = 120
_VOWELS = frozenset("aeiouyæøœıаеиоуыэюяіє")
_COMMON_ENGLISH = frozenset(["the", "and", "of", "to", "you", "your", "is", "if", "with", "each", "may", "that"])


def is_garbled(text: str) -> bool:
    """Say whether a text is no language.

    A font with no map to Unicode gives unprintable codes, runs of accents, or letters that nobody could say.
    """
    counts = Counter("".join(text.lower().split()))
    if counts.total() < _ENOUGH_TO_JUDGE:
        return False
    kinds: Counter[str] = Counter()
    for mark, count in counts.items():
        if mark == "\ufffd" or unicodedata.category(mark) in ("Cc", "Co", "Cn", "Cs"):
            kinds["unprintable"] += count
        elif mark.isalpha():
            kinds["letter"] += count
            if unicodedata.name(mark, "").startswith(("LATIN", "CYRILLIC")):
                kinds["spelt"] += count
                if unicodedata.normalize("NFD", mark)[0] in _VOWELS:
                    kinds["vowel"] += count
                if "\x80" <= mark <= "\xff":
                    kinds["accented"] += count
        elif not (mark.isdigit() or mark in "._-–—=…·|•" or unicodedata.category(mark).startswith("M")):
            kinds["sign"] += count
    if kinds["unprintable"] > 0.25 * counts.total() or kinds["sign"] > max(kinds["letter"], _ENOUGH_TO_JUDGE / 2):
        return True
    spelt = kinds["spelt"]
    enough = spelt > max(_ENOUGH_TO_JUDGE, kinds["letter"] / 2)
    return enough and (kinds["vowel"] < 0.27 * spelt or kinds["accented"] > 0.45 * spelt)


def language_of(text: str) -> str:
    """Return a text's ISO 639-1 code. English is told by its commonest words, which saves loading the classifier."""
    step = max(1, len(text) // 20_000)
    sample = " ".join(text[at : at + 1000] for at in range(0, len(text), 1000 * step))
    words = re.findall(r"\w+", sample.lower())
    if sum(word in _COMMON_ENGLISH for word in words) > 0.08 * len(words) or (len(words) < 40 and sample.isascii()):
        return ENGLISH
    import py3langid

    return str(py3langid.classify(sample)[0])
