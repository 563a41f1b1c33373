"""Keeps the server's memory near what it uses. Only glibc needs this, and elsewhere it does nothing."""

import ctypes
import gc
import sys

_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" and hasattr(ctypes.CDLL(None), "malloc_trim") else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
# Python 3.11 has (700, 10, 10). A page that is running through a young collection stays until a full one, and with
# 170 phones a full one takes 70 ms. So both are made rarer.
_COLLECTION_THRESHOLDS = (2000, 10, 20)


def keep_compact() -> None:
    """Call it before any thread starts.

    Each run of a page is a new thread, and each of glibc's arenas for those would keep its own peak. Left to itself,
    glibc also puts ever larger arrays on the heap, where the holes that they leave are not given back.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 1_000_000)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 3_000_000)


def settle() -> None:
    """After loading: give back what that freed, and keep the rest out of full collections, which stall phones."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    if _GLIBC:
        _GLIBC.malloc_trim(0)
