"""Putting off Ctrl+C through steps that would answer it with a traceback."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker


@contextmanager
def ctrl_c_deferred() -> Iterator[None]:
    """Ctrl+C takes effect when the block ends. A process started in it begins deaf to Ctrl+C."""
    pressed: list[int] = []
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, lambda number, _frame: pressed.append(number))
            undo.callback(signal.signal, signal.SIGINT, handler)
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Its own start would lift the mask.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)
