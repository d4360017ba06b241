"""Waiting on a condition, so that no test depends on how fast the machine is."""

import asyncio
import inspect
import time

BOUND_SECONDS = 60


async def until(condition, seconds=BOUND_SECONDS):
    """The condition's value, once it is true."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Never true: {inspect.getsource(condition).strip()}")
        await asyncio.sleep(0.01)
    return value
