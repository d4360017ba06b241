"""A flood of interactions from one server waits its turn, and what is too late is dropped."""

import asyncio

import pytest

from bot import _intake
from bot._intake import AT_A_TIME, FLOOD, Intake, arrival


@pytest.fixture(autouse=True)
def no_gathering(monkeypatch):
    monkeypatch.setattr(_intake, "_GATHER_SECONDS", 0)


async def let_in(*floods):
    """Each flood is a server and a count. All arrive in one turn of the event loop."""
    begun, so_far = [], []
    intake = Intake(lambda each: begun.append((each["guild_id"], each["n"], arrival.get())))
    for server, count in floods:
        for n in range(count):
            intake.take({"guild_id": server, "n": n})
    for _ in range(1000):
        so_far.append(len(begun))
        await asyncio.sleep(0)
    apart = zip(so_far, so_far[_intake._TURNS_APART :], strict=False)
    assert max(after - before for before, after in apart) == AT_A_TIME
    return begun


async def test_another_server_goes_ahead_of_a_flood_whose_order_is_kept():
    begun = await let_in(("busy", 1000), ("other", 1))
    assert [server for server, _, _ in begun].index("other") == 2
    assert [n for server, n, _ in begun if server == "busy"] == list(range(1000))
    assert begun[-1][2] <= begun[2][2]  # Each is timed from when it came, not from its turn.


async def test_the_first_after_a_lull_is_begun_at_once_and_the_next_together(monkeypatch):
    monkeypatch.setattr(_intake, "_GATHER_SECONDS", 0.01)
    begun = []
    intake = Intake(lambda each: begun.append(each["n"]))
    for n in range(3):
        intake.take({"n": n})
    assert begun == [0]
    await asyncio.sleep(0)
    assert begun == [0]
    await asyncio.sleep(0.02)  # Its timer is due first, however slow the machine is.
    assert begun == [0, 1, 2]
    await asyncio.sleep(0.02)
    intake.take({"n": 3})
    assert begun == [0, 1, 2, 3]


@pytest.mark.parametrize(("count", "kept"), [(FLOOD, FLOOD), (1000, 1 + FLOOD)])
async def test_stale_interactions_are_dropped_only_in_a_flood(monkeypatch, caplog, count, kept):
    monkeypatch.setattr(_intake, "STALE_SECONDS", -1)
    begun = await let_in(("busy", count))
    assert (len(begun), begun[-1][1]) == (kept, count - 1)
    assert caplog.text.count("Overloaded") == (kept < count)


async def test_one_that_cannot_be_read_holds_up_no_other(caplog):
    begun = []
    intake = Intake(lambda each: begun.append(each["n"]))
    for each in ({}, {}, {"n": 1}):
        intake.take(each)
    await asyncio.sleep(0.01)
    assert begun == [1]
    assert "could not be read" in caplog.text
