"""Running searches in short-lived processes, so that rounds never feel them."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from core.errors import Refusal

T = TypeVar("T")

RUNNING_AT_ONCE = 2
MAX_JOBS = 8
NICENESS = 10
INTERRUPTED = "That search was interrupted: try it again."


class OutOfTime(Refusal):
    """The worker was stopped at its limit."""


class Workers:
    """One fresh process for each job: it can be killed at any moment, and none idles."""

    def __init__(self) -> None:
        self._supervisors = ThreadPoolExecutor(RUNNING_AT_ONCE, "worker")
        self._running: set[BaseProcess] = set()
        self._jobs = 0
        self._closed = False

    async def run(self, function: Callable[..., T], *args: Any, seconds: float) -> T:
        """Call a module-level function. `seconds` includes the start of its process."""
        if self._closed:
            raise Refusal(INTERRUPTED)
        if self._jobs >= MAX_JOBS:
            raise Refusal("I am busy with other searches: try again in a few seconds.")
        self._jobs += 1
        try:
            loop = asyncio.get_running_loop()
            outcome: T = await loop.run_in_executor(
                self._supervisors, self._supervise, function, args, seconds
            )
            return outcome
        finally:
            self._jobs -= 1

    def _supervise(self, function: Callable[..., Any], args: Any, seconds: float) -> Any:
        if self._closed:
            raise Refusal(INTERRUPTED)
        context = multiprocessing.get_context("spawn")
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(sender.send, function, args), daemon=True)
        with receiver:
            with sender:
                process.start()
            self._running.add(process)
            try:
                if self._closed:  # It was still starting when `close` killed the others.
                    process.kill()
                if not receiver.poll(seconds):
                    raise OutOfTime(f"That search did not finish in {seconds:g} seconds.")
                outcome = receiver.recv()
            except (EOFError, OSError):
                raise Refusal(INTERRUPTED) from None
            finally:
                self._running.discard(process)
                process.kill()
                process.join()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        """Every search, running or waiting, ends with a refusal that its user can be told."""
        self._closed = True
        self._supervisors.shutdown(wait=False)
        for process in tuple(self._running):
            process.kill()


def _work(send: Callable[[Any], None], function: Callable[..., Any], args: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        send(function(*args))
    except Refusal as refusal:
        send(refusal)
    except Exception:
        send(RuntimeError(traceback.format_exc()))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
