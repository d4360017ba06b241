"""A bounded set of worker processes, kept warm between jobs of the same kind."""

import asyncio
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from bot.runtime.fair_queue import FairQueue
from bot.runtime.processes.worker import Worker
from core.i18n import current_locale


@dataclass(frozen=True, slots=True, eq=False)
class JobKind:
    """A process does only one kind of job, so that it holds only what that kind loads."""

    rank: int
    niceness: int
    idle_seconds: float = 0
    gives_way: bool = False
    """Whether it is stopped when another job needs the room."""


@dataclass(slots=True, eq=False)
class _Job:
    kind: JobKind
    function: Callable[..., Any]
    args: Any
    seconds: float
    locale: str = field(default_factory=current_locale)
    worker: Worker | None = None
    stopped: bool = False


@dataclass(slots=True, eq=False)
class _Idle:
    kind: JobKind
    worker: Worker
    timer: threading.Timer = field(init=False)


class Pool:
    def __init__(self, room: Mapping[int, int], assured: int | None = None) -> None:
        """As for `FairQueue`. Idle processes count against the largest room."""
        self.queue = FairQueue(room, assured)
        self._size = max(room.values())
        self._threads = ThreadPoolExecutor(self._size + 1, "worker")
        self._lock = threading.Lock()  # Over all that follows, and each job's last two fields.
        self._jobs: set[_Job] = set()
        self._idle: list[_Idle] = []
        self._closed = False

    async def run(
        self,
        kind: JobKind,
        owner: int | None,
        function: Callable[..., Any],
        args: Any,
        seconds: float,
    ) -> Any:
        """As `Worker.call`, when the owner's turn comes. Cancelling it kills the process."""
        if not kind.gives_way:
            self._make_way()
        async with self.queue.place(kind.rank, owner):
            if self._closed:
                raise EOFError
            job = _Job(kind, function, args, seconds)
            try:
                return await asyncio.get_running_loop().run_in_executor(
                    self._threads, self._supervise, job
                )
            except asyncio.CancelledError:
                self._stop(job)
                raise

    def close(self) -> None:
        with self._lock:
            self._closed = True
            jobs, idlers = tuple(self._jobs), tuple(self._idle)
        for job in jobs:
            self._stop(job)
        for idle in idlers:
            self._retire(idle)
        self._threads.shutdown(wait=False)

    def _make_way(self) -> None:
        with self._lock:
            jobs = tuple(self._jobs)
        for job in jobs if len(jobs) >= self._size else ():
            if job.kind.gives_way:
                self._stop(job)

    def _stop(self, job: _Job) -> None:
        with self._lock:
            job.stopped = True
            if job.worker:
                job.worker.kill()

    def _supervise(self, job: _Job) -> Any:
        worker, is_reusable = None, False
        try:
            worker = self._warm_worker(job) or Worker(job.kind.niceness)
            with self._lock:
                job.worker = worker
                if job.stopped:  # While the process was starting.
                    raise EOFError
            outcome = worker.call(job.function, job.args, job.seconds, job.locale)
            is_reusable = True
            return outcome
        finally:
            with self._lock:
                self._jobs.discard(job)
                job.worker = None
                keep = is_reusable and job.kind.idle_seconds and not (job.stopped or self._closed)
                if worker and keep:
                    self._keep_idle(_Idle(job.kind, worker))
            if worker and not keep:
                worker.end()

    def _warm_worker(self, job: _Job) -> Worker | None:
        """If there is none, room is made for a new one."""
        with self._lock:
            if self._closed:
                raise EOFError
            self._jobs.add(job)
            for idle in reversed(self._idle):  # The latest, so that spare ones run out.
                if idle.kind is job.kind and idle.worker.alive:
                    self._idle.remove(idle)
                    idle.timer.cancel()
                    return idle.worker
            surplus = self._idle[: max(len(self._jobs) + len(self._idle) - self._size, 0)]
        for idle in surplus:
            self._retire(idle)
        return None

    def _keep_idle(self, idle: _Idle) -> None:
        idle.timer = threading.Timer(idle.kind.idle_seconds, self._retire, [idle])
        idle.timer.daemon = True
        idle.timer.start()
        self._idle.append(idle)

    def _retire(self, idle: _Idle) -> None:
        with self._lock:
            if idle not in self._idle:
                return
            self._idle.remove(idle)
        idle.timer.cancel()
        idle.worker.end()
