"""Running searches in other processes, so that rounds never feel them, and sharing those fairly."""

from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeVar

from bot.runtime.processes.pool import JobKind, Pool
from core.errors import Refusal
from core.i18n import mark, tr

T = TypeVar("T")

MAX_JOBS = 30
"""How many of one person's jobs may wait."""
WORD_JOB_SECONDS = 30
INTERRUPTED = mark("That search was interrupted: try it again.")


class Priority(IntEnum):
    START = 0
    """A game is waiting to begin."""
    LOOKUP = 1
    """Someone asked for an answer that may take long."""
    BACKGROUND = 2
    """Nobody is waiting, so it is interrupted if its process is needed."""


# A job begins only while fewer than this many run, since each process takes some 70 MB.
# Whatever runs, one start may too.
_ROOM: dict[int, int] = {Priority.START: 2, Priority.LOOKUP: 2, Priority.BACKGROUND: 1}
_SEARCHES = {
    Priority.START: JobKind(Priority.START, niceness=5, idle_seconds=120),
    Priority.LOOKUP: JobKind(Priority.LOOKUP, niceness=10),
    Priority.BACKGROUND: JobKind(Priority.BACKGROUND, niceness=10, gives_way=True),
}
_HEAVY_WORDS = JobKind(Priority.LOOKUP, niceness=10, idle_seconds=60)
_SMALL_WORDS = JobKind(0, niceness=5, idle_seconds=240)


class OutOfTime(Refusal):
    """The worker was stopped at its limit."""


class Workers:
    """Two processes for searches, a third for a start if lookups hold both, and one for small jobs.

    A job is a module-level function, whose arguments and result can be pickled. The worker imports
    its module, so that should hold no service. Its `owner` is the person who asked: people take
    turns, and only their own backlog gets a job refused.
    """

    def __init__(self) -> None:
        self._searches = Pool(_ROOM, assured=Priority.START)
        self._small = Pool({_SMALL_WORDS.rank: 1})

    async def run(
        self,
        function: Callable[..., T],
        *args: Any,
        seconds: float,
        owner: int | None = None,
        priority: Priority = Priority.LOOKUP,
    ) -> T:
        """`seconds` run from the job's turn, and include the start of its process."""
        return await _run(self._searches, _SEARCHES[priority], owner, function, args, seconds)

    async def word_job(
        self, function: Callable[..., T], *args: Any, owner: int | None = None, heavy: bool = False
    ) -> T:
        """For work that is quick once its indexes are built. Small jobs wait for no heavy one."""
        pool, kind = (self._searches, _HEAVY_WORDS) if heavy else (self._small, _SMALL_WORDS)
        return await _run(pool, kind, owner, function, args, WORD_JOB_SECONDS)

    def close(self) -> None:
        """Every search, running or waiting, ends with a refusal that its user can be told."""
        self._searches.close()
        self._small.close()


async def _run(
    pool: Pool,
    kind: JobKind,
    owner: int | None,
    function: Callable[..., T],
    args: Any,
    seconds: float,
) -> T:
    if pool.queue.backlog(kind.rank, owner) >= MAX_JOBS:
        raise Refusal(tr("You have many searches waiting: let them finish first."))
    try:
        outcome: T | Exception = await pool.run(kind, owner, function, args, seconds)
    except TimeoutError:
        late = tr("That search did not finish in {seconds} seconds.", seconds=f"{seconds:g}")
        raise OutOfTime(late) from None
    except (EOFError, OSError):
        raise Refusal(tr(INTERRUPTED)) from None
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
