"""Sharing the search for the best board among processes, one for each core."""

import multiprocessing
import signal
import sys
from collections.abc import Generator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import cast

from bot.runtime.interrupts import ctrl_c_deferred
from bot.runtime.processes.pack_loans import PackRequest, borrow, lend
from core.packs.opening import pack_source
from core.solver.best import BestSearch, ClimbProgress
from core.solver.scorer import Engine


def search_in_processes(
    search: BestSearch, engine: Engine, processes: int, climbs: int | None
) -> Generator[ClimbProgress, None, None]:
    """The steps of all the climbs as they are made. Closing the generator ends the processes."""
    context = multiprocessing.get_context("spawn")
    climb_numbers = range(climbs or sys.maxsize)
    workers = {}
    try:
        for first in climb_numbers[:processes]:
            ours, theirs = context.Pipe()
            share = climb_numbers[first::processes]
            worker = context.Process(target=_work, args=(theirs, share, engine), daemon=True)
            with ctrl_c_deferred():  # A new process cannot ignore it until its imports are done.
                worker.start()
                theirs.close()
                workers[ours] = worker
        # Sent now, not as an argument: the word list fills a pipe, and starts would queue up.
        for pipe in workers:
            pipe.send(search)
        while workers:
            for pipe in cast(list[Connection], wait(list(workers))):
                try:
                    if isinstance(message := pipe.recv(), PackRequest):
                        lend(pipe, message)
                    else:
                        yield message
                except EOFError:
                    worker = workers.pop(pipe)
                    worker.join()
                    if worker.exitcode:
                        raise RuntimeError(f"A search process exited {worker.exitcode}.") from None
    finally:
        for worker in workers.values():
            worker.terminate()
            worker.join()


def _work(pipe: Connection, climb_numbers: range, engine: Engine) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer.
    pack_source.set(partial(borrow, pipe))
    with suppress(EOFError, ConnectionError):  # The parent is gone, so nobody wants the result.
        search: BestSearch = pipe.recv()
        for step in search.steps(climb_numbers, engine):
            pipe.send(step)
