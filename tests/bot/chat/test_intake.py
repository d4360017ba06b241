"""A flood of interactions from one server waits its turn, and what is too late is dropped."""

import asyncio

import discord
import pytest

from bot.chat import intake as _intake
from bot.chat.askers import asker, venue_of
from bot.chat.intake import AT_A_TIME, FLOOD, Intake, arrival
from core.venue import Venue
from tests.support.loopback.payloads import BOT
from tests.support.loopback.server import Discord

BUSY, OTHER = 10, 11


def sent(n, server=BUSY):
    return {"id": "1", "guild_id": server, "n": n}


@pytest.fixture(autouse=True)
def no_gathering(monkeypatch):
    monkeypatch.setattr(_intake, "_GATHER_SECONDS", 0)


async def let_in(*floods):
    """Each flood is a server and a count. All arrive in one turn of the event loop."""
    begun, so_far = [], []
    intake = Intake(lambda each: begun.append((each["guild_id"], each["n"], arrival.get())))
    for server, count in floods:
        for n in range(count):
            intake.take(sent(n, server))
    for _ in range(1000):
        so_far.append(len(begun))
        await asyncio.sleep(0)
    apart = zip(so_far, so_far[_intake._TURNS_APART :], strict=False)
    assert max(after - before for before, after in apart) == AT_A_TIME
    return begun


async def test_another_server_goes_ahead_of_a_flood_whose_order_is_kept():
    begun = await let_in((BUSY, 1000), (OTHER, 1))
    assert [server for server, _, _ in begun].index(OTHER) == 2
    assert [n for server, n, _ in begun if server == BUSY] == list(range(1000))
    assert begun[-1][2] <= begun[2][2]  # Each is timed from when it came, not from its turn.


async def test_the_first_after_a_lull_is_begun_at_once_and_the_next_together(monkeypatch):
    monkeypatch.setattr(_intake, "_GATHER_SECONDS", 0.01)
    begun = []
    intake = Intake(lambda each: begun.append(each["n"]))
    for n in range(3):
        intake.take(sent(n))
    assert begun == [0]
    await asyncio.sleep(0)
    assert begun == [0]
    await asyncio.sleep(0.02)  # Its timer is due first, however slow the machine is.
    assert begun == [0, 1, 2]
    await asyncio.sleep(0.02)
    intake.take(sent(3))
    assert begun == [0, 1, 2, 3]


@pytest.mark.parametrize(("count", "kept"), [(FLOOD, FLOOD), (1000, 1 + FLOOD)])
async def test_stale_interactions_are_dropped_only_in_a_flood(monkeypatch, caplog, count, kept):
    monkeypatch.setattr(_intake, "STALE_SECONDS", -1)
    begun = await let_in((BUSY, count))
    assert (len(begun), begun[-1][1]) == (kept, count - 1)
    assert caplog.text.count("Overloaded") == (kept < count)


async def test_one_that_cannot_be_read_holds_up_no_other(caplog):
    begun = []
    intake = Intake(lambda each: begun.append(each["n"]))
    for each in ({"id": "1"}, {"id": "1"}, sent(1)):
        intake.take(each)
    await asyncio.sleep(0.01)
    assert begun == [1]
    assert "could not be read" in caplog.text


async def test_a_game_waits_for_its_own_venues_backlog_alone(monkeypatch):
    monkeypatch.setattr(_intake, "_TRANSIT_SECONDS", 0)
    monkeypatch.setattr(_intake, "_RECHECK_SECONDS", 0)
    begun = []
    intake = Intake(lambda each: begun.append(each["guild_id"]))
    for server in [BUSY] * 1000 + [OTHER] * 50:
        intake.take(sent(0, server))
    await intake.catch_up([Venue.server(OTHER)], until=0)
    assert begun.count(OTHER) == 50
    assert begun.count(BUSY) < 200
    await intake.drain()
    assert begun.count(BUSY) == 1000


async def test_an_interaction_queues_in_the_venue_where_it_will_be_played():
    place, client = Discord(0), discord.Client(intents=discord.Intents(guilds=True))
    client._connection.user = discord.ClientUser(state=client._connection, data=BOT)
    ann = place.add_user("Ann")
    channels = place.add_channel(), ann.dms, place.add_group_dm(ann), place.add_foreign_channel(ann)
    payloads = [place.slash(ann, channel, "help").payload() for channel in channels]
    both_installs = payloads[0]["authorizing_integration_owners"] | {"1": str(ann.id)}
    payloads.append(payloads[0] | {"authorizing_integration_owners": both_installs})
    read = [discord.Interaction(data=each, state=client._connection) for each in payloads]
    assert list(map(venue_of, payloads)) == [asker(each).venue for each in read]
    assert len(set(map(venue_of, payloads))) == len(channels)
