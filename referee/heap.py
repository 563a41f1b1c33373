"""Keeps the server's memory near what it uses. Only glibc needs this, and elsewhere it does nothing."""

import ctypes
import gc
import sys

_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" and hasattr(ctypes.CDLL(None), "malloc_trim") else None
_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Each run of a page is a new thread, and each of glibc's arenas for those would keep its own peak."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def settle() -> None:
    """After loading: give back what that freed, and keep the rest out of full collections, which stall phones."""
    gc.collect()
    gc.freeze()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
