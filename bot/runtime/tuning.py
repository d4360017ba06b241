"""Settings of the interpreter that suit a process which takes a great many small entries."""

import ctypes
import gc
import platform
import sys


def tune_for_serving() -> None:
    # An entry leaves no cycles. By default the collector would still walk all those in flight,
    # again and again, and so cost the most just when there is least time.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 1, 1)
    # The database thread needs the interpreter a few dozen times for one commit.
    sys.setswitchinterval(0.001)


def give_back_large_blocks() -> None:
    """Or glibc keeps them: the buffers of pictures, and 50 MB from building the English pack."""
    if platform.libc_ver()[0] == "glibc":
        mmap_threshold = -3
        ctypes.CDLL(None).mallopt(mmap_threshold, 128 * 1024)
