"""Keeps the server's memory near what it uses. Only glibc needs this, and elsewhere it does nothing."""

import ctypes
import gc
import sys
import threading
import time

_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" and hasattr(ctypes.CDLL(None), "malloc_trim") else None
_M_ARENA_MAX = -8
_TRIM_SECONDS = 10


def _keep_trimming(glibc: ctypes.CDLL) -> None:
    while True:
        time.sleep(_TRIM_SECONDS)
        glibc.malloc_trim(0)


def keep_small() -> None:
    """Each run of a page is a new thread, and each arena for those would keep its own peak. So would the one heap."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        threading.Thread(target=_keep_trimming, args=[_GLIBC], name="heap", daemon=True).start()


def settle() -> None:
    """After loading: give back what that freed, and keep the rest out of full collections, which stall phones."""
    gc.collect()
    gc.freeze()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
