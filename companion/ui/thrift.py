"""How the threads that read the camera stay out of the way."""

import ctypes
import os
import threading
from contextlib import suppress

NICENESS = 19  # the lowest
_LIBC = ctypes.CDLL(None)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h


def lower_priority() -> None:
    with suppress(OSError, AttributeError):  # on Linux, a thread has its own priority
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)


def keep_large_blocks_apart() -> None:
    """Or glibc raises both limits as it goes, and the holes in its heap add 80 MB to a reading."""
    with suppress(OSError, AttributeError):
        _LIBC.mallopt(_M_MMAP_THRESHOLD, 2**20)
        _LIBC.mallopt(_M_TRIM_THRESHOLD, 4 * 2**20)


def give_memory_back() -> None:
    """glibc would keep, for each thread, the most that one reading has ever taken."""
    with suppress(OSError, AttributeError):
        _LIBC.malloc_trim(0)
