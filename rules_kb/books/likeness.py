"""Telling that two files are copies or editions of one book, without opening either again."""

import heapq
import re
import zlib

_WORD = re.compile(r"\w+")
_RUN = 3  # Words. A run survives a new layout, and few are shared by two books, even of one game.
_KEPT = 64
_DIGITS = 8
_SAME_BOOK_FROM = 0.35


def fingerprint(text: str) -> str:
    """Return the lowest hashes of a text's runs of words, which are a fair sample of them all (MinHash)."""
    words = _WORD.findall(text.casefold())
    hashes = {zlib.crc32(" ".join(words[at : at + _RUN]).encode()) for at in range(len(words) - _RUN + 1)}
    return "".join(f"{each:0{_DIGITS}x}" for each in heapq.nsmallest(_KEPT, hashes))


def _hashes(of: str) -> set[str]:
    return {of[at : at + _DIGITS] for at in range(0, len(of), _DIGITS)}


def resemblance(one: str, other: str) -> float:
    """Return about what share of two fingerprints' runs of words is in both texts."""
    first, second = _hashes(one), _hashes(other)
    sample = set(heapq.nsmallest(_KEPT, first | second))
    return len(sample & first & second) / len(sample) if sample else 0.0


def are_one_book(one: str, other: str) -> bool:
    return resemblance(one, other) >= _SAME_BOOK_FROM
