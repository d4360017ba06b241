"""Who goes next, and how long a pause is."""

import asyncio
from itertools import islice

from bot.runtime import retry
from bot.runtime.fair_queue import FairQueue


async def order_of(line, asks):
    """Each ask is a rank and an owner. All of them arrive while one place is held."""
    served = []

    async def ask(rank, owner):
        async with line.place(rank, owner):
            served.append(f"{owner}{rank}")
            await asyncio.sleep(0)

    async with line.place(0):
        tasks = [asyncio.create_task(ask(int(rank), owner)) for owner, rank in asks.split()]
        await asyncio.sleep(0)
    await asyncio.gather(*tasks)
    return " ".join(served)


async def test_ranks_go_in_order_and_owners_take_turns():
    served = await order_of(FairQueue({0: 1, 1: 1}), "a1 a1 a1 b1 c0 c0 b1 d0")
    assert served == "c0 d0 c0 a1 b1 a1 b1 a1"


async def test_giving_up_at_any_moment_leaves_the_line_free():
    line = FairQueue({0: 1})

    async def ask():
        async with line.place(0, "a"):
            await asyncio.Event().wait()

    async with line.place(0):
        waiting, just_called, holding = (asyncio.create_task(ask()) for _ in range(3))
        await asyncio.sleep(0)
        waiting.cancel()
    just_called.cancel()
    await asyncio.sleep(0.01)
    holding.cancel()
    await asyncio.wait([waiting, just_called, holding])
    assert await asyncio.wait_for(order_of(line, "a0"), 60) == "a0"


def test_pauses_double_to_a_limit_and_begin_anew_after_calm(monkeypatch):
    pauses = retry.growing_pauses(0, 10)
    assert list(islice(pauses, 7)) == [0, 1, 2, 4, 8, 10, 10]
    monkeypatch.setattr(retry, "CALM_SECONDS", -11)
    assert next(pauses) == 0
