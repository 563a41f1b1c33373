"""Small facts about running text, which the formats and the cutting share."""

import re
import unicodedata

BULLET = re.compile(r"\s*(?:[•●○◦▪■□►▶▸➤➢✓✔❖◆♦★»·]|[-–*+]\s|\(?(?:\d{1,2}|[a-zA-Z])\)\s|\d{1,2}\.\s)")
CONTENTS_LINE = re.compile(r"(?:(?:\. ?){4}|…{2}) ?\d+$|^[^(.]{3,50} pp?\. ?\d+(?:[–-]\d+)?$")
"""A line of a table of contents or an index, which ends in the number of a page."""
_ENDS = re.compile(r"""[.!?…。！？][\s"'”’»)\]*]*$""")
_LEADS_ON = re.compile(r"(?:[,(&/]|\b(?:a|an|and|as|at|by|for|from|if|in|is|of|on|or|that|the|to|with|your))$")
_BROKEN_WORD = re.compile(r"[^\W\d_]-$")
_LABEL = re.compile(
    r"(?:\d[\w.]*\s+|[•●·–*-]\s*|[a-zA-Z][.)]\s+)?"
    r"(?P<label>[“\"]?[A-Z][^.:!?,;]{1,36}?)(?:[:–—]|\s-|(?P<stop>\s?\.))\s+\S"
)
# Ligatures, Arabic's joined forms, and the bold and italic letters of equations.
_STYLED = (*range(0xFB00, 0xFB07), *range(0xFE70, 0xFEFD), *range(0x1D400, 0x1D800))
_PLAIN_LETTERS = {code: unicodedata.normalize("NFKC", chr(code)) for code in _STYLED}
_STRUCK_LETTER = re.compile(r"\S[\u0335\u0336](?:.[\u0335\u0336])*")
_ICON_IN_A_NUMBER = re.compile(r"(?<=\d)[\ue000-\uf8ff]+(?=\d)")
# Control codes, icon fonts' private characters, and marks that would reorder the text around them.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060-\u2069\ud800-\uf8ff\ufeff\ufffc-\uffff]"
)


def tidy(text: str) -> str:
    """Return a text with single spaces, in plain letters, and with nothing that is struck out or cannot be seen."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _STRUCK_LETTER.sub("", text)).translate(_PLAIN_LETTERS)
        text = _ICON_IN_A_NUMBER.sub(" ", text)
    return " ".join(_UNSEEN.sub("", text).split())


def letters(text: str) -> str:
    """Return what is left of a text without spaces, marks and letter case, which is the same in any layout."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).lower())


def ends_sentence(text: str) -> bool:
    return bool(_ENDS.search(text[-12:]))


def asks(sentence: str) -> bool:
    """Say whether a sentence of a book is a question."""
    return sentence.rstrip("\"'”’»)").endswith(("?", "？"))


def runs_on(before: str, after: str) -> bool:
    """Say whether `after` plainly carries on a sentence that `before` began."""
    if ends_sentence(before) or BULLET.match(after):
        return False
    return after.lstrip('(“"«')[:1].islower() or bool(_LEADS_ON.search(before[-12:]))


def label_of(paragraph: str) -> str | None:
    """Return the few words that open a paragraph to name its subject, as in "Short rest: During cleanup…"."""
    found = _LABEL.match(paragraph)
    if not found or found["label"].count(" ") > 4 or CONTENTS_LINE.search(paragraph):
        return None
    words = found["label"].split()
    is_a_short_sentence = found["stop"] == "." and any(len(word) > 4 and word.islower() for word in words[1:])
    return None if is_a_short_sentence else found["label"]


def joined(lines: list[str]) -> str:
    """Join lines into a paragraph. A word broken over two is mended, unless its second half is a name or a number."""
    parts = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if _BROKEN_WORD.search(line[-2:]) and following:
            parts.append(line[:-1] if following[0].islower() else line)
        else:
            parts.append(f"{line} ")
    return "".join(parts).strip()


def could_head(text: str) -> bool:
    """Say whether this is short and wordy enough for a heading."""
    starts_small = next(filter(str.isalnum, text), "a").islower() and not BULLET.match(text)
    if len(text) > 80 or text[-1:] in ",;" or starts_small:
        return False
    wordy = sum(map(str.isalpha, text))
    return wordy >= 3 and wordy > len(text.replace(" ", "")) / 2 and not (text.endswith(".") and text.count(" ") > 3)
