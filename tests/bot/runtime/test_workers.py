"""Worker processes are reused, bounded, and shared fairly."""

import asyncio
import os
import subprocess
import sys
import time

import psutil
import pytest

from bot.runtime.workers import MAX_JOBS, OutOfTime, Priority, Workers
from core.board.notation import parse_board
from core.errors import Refusal
from tests.support.loopback.process import workers_of
from tests.support.waiting import BOUND_SECONDS, until

FOR_EVER = 600


@pytest.fixture
async def workers():
    workers = Workers()
    yield workers
    workers.close()


@pytest.fixture
async def hog(workers):
    tasks = []

    def hog(owner, times=1):
        for _ in range(times):
            work = workers.run(time.sleep, FOR_EVER, seconds=FOR_EVER, owner=owner)
            tasks.append(asyncio.create_task(work))
        return tasks[-times:]

    yield hog
    workers.close()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        assert isinstance(outcome, asyncio.CancelledError) or "interrupted" in str(outcome)


def start(workers, function=os.getpid, *args, owner=None, seconds=BOUND_SECONDS):
    work = workers.run(function, *args, seconds=seconds, owner=owner, priority=Priority.START)
    return asyncio.wait_for(work, BOUND_SECONDS)


async def test_one_persons_backlog_delays_and_refuses_only_them(workers, hog):
    hog(owner=1, times=MAX_JOBS + 1)
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="You have many"):
        await workers.run(os.getpid, seconds=1, owner=1)
    async with asyncio.timeout(BOUND_SECONDS):
        assert await workers.run(abs, -2, seconds=BOUND_SECONDS, owner=2) == 2


async def test_long_searches_leave_room_for_every_start_and_small_job(workers, hog):
    for owner in range(5):
        hog(owner)
    heavy = asyncio.create_task(workers.word_job(os.getpid, heavy=True))
    pids = await asyncio.gather(*(start(workers, owner=owner) for owner in range(40)))
    assert len(set(pids)) == 1, "One process is left for starts, and it is reused"
    assert await asyncio.wait_for(workers.word_job(abs, -2), BOUND_SECONDS) == 2
    assert not heavy.done()
    heavy.cancel()


async def test_idle_processes_make_way_for_other_kinds_of_job(workers, hog):
    others = set(workers_of(psutil.Process()))
    idle = set(await asyncio.gather(*(start(workers) for _ in range(2))))
    hog(1), hog(2)

    def running():
        return {each.pid for each in set(workers_of(psutil.Process())) - others}

    await until(lambda: len(running() - idle) == 2)
    await until(lambda: len(running()) == 2)


async def test_background_work_gives_way(workers, hog):
    others = set(workers_of(psutil.Process()))
    work = workers.run(time.sleep, FOR_EVER, seconds=FOR_EVER, priority=Priority.BACKGROUND)
    background = asyncio.create_task(work)
    await asyncio.sleep(0)
    hog(1)
    await until(lambda: len(set(workers_of(psutil.Process())) - others) == 2)
    assert not background.done()
    async with asyncio.timeout(BOUND_SECONDS):
        assert await workers.run(abs, -2, seconds=BOUND_SECONDS, owner=2) == 2
    with pytest.raises(Refusal, match="interrupted"):
        await background


async def test_a_cancelled_search_frees_its_place(workers, hog):
    [first], _ = hog(1), hog(2)
    third = asyncio.create_task(workers.run(abs, -2, seconds=BOUND_SECONDS))
    await until(lambda: len(workers_of(psutil.Process())) >= 2)
    first.cancel()
    assert await asyncio.wait_for(third, BOUND_SECONDS) == 2


async def test_no_failure_spoils_the_next_job(workers):
    pid = await start(workers)
    with pytest.raises(Refusal):
        await start(workers, parse_board, "ab")
    with pytest.raises(RuntimeError, match="ValueError"):
        await start(workers, int, "x")
    assert await start(workers) == pid
    with pytest.raises(OutOfTime):
        await start(workers, time.sleep, FOR_EVER, seconds=0.01)
    with pytest.raises(Refusal, match="interrupted"):
        await start(workers, os._exit, 1)
    idle = psutil.Process(await start(workers))
    idle.kill()
    await until(lambda: idle.status() == psutil.STATUS_ZOMBIE and idle.num_threads() == 1)
    assert await start(workers, abs, -2) == 2


def test_a_worker_loads_no_service_for_its_jobs():
    """With asyncio and the database, a new process would take twice as long to answer."""
    modules = (
        "bot.cli, bot.runtime.processes.worker, bot.games.puzzle.jobs, bot.tools.rack,"
        " bot.games.rounds.starting.jobs, core.games.bluff.words, core.games.quiz.question,"
        " core.games.shared.board_words, core.tools.invent.request"
    )
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "numpy" in loaded
    assert not {"asyncio", "sqlite3", "pydantic", "typer"}.intersection(loaded)
