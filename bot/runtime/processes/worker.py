"""One worker process, which does jobs one after another until it is killed."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from bot.runtime.processes.pack_loans import PackRequest, borrow, lend
from core.errors import Refusal
from core.i18n import speak
from core.packs.opening import pack_source


class Worker:
    """Making one, `call` and `end` all block, so they belong in a thread."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, niceness), daemon=True)
        with theirs:
            self._process.start()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def call(self, function: Callable[..., Any], args: Any, seconds: float, locale: str) -> Any:
        """What it returned or raised. Raises TimeoutError, or EOFError or OSError if it died."""
        self._pipe.send((function, args, locale))
        deadline = time.monotonic() + seconds
        while self._pipe.poll(deadline - time.monotonic()):
            if not isinstance(message := self._pipe.recv(), PackRequest):
                return message
            lend(self._pipe, message)
        raise TimeoutError

    def kill(self) -> None:
        self._process.kill()

    def end(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()


def _work(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    pack_source.set(partial(borrow, pipe))
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_outcome(pipe.recv_bytes()))


def _outcome(job: bytes) -> bytes:
    try:
        function, args, locale = pickle.loads(job)
        speak(locale)
        return pickle.dumps(function(*args))
    except Refusal as refusal:
        return pickle.dumps(refusal)
    except Exception:
        return pickle.dumps(RuntimeError(traceback.format_exc()))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
