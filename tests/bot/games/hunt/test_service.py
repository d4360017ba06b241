"""The hunt's service, on a real SQLite file."""

import asyncio
import json

import pytest

from bot.app import App
from bot.games.hunt.queries import forget_old_guesses
from bot.games.hunt.service import Hunts
from bot.storage.database import open_database
from core.errors import Refusal
from core.games.shared.referee import Verdict
from core.venue import Asker, Player, Venue
from tests.support.chance import seeded_randoms
from tests.support.clocks import StillClock

ALICE = Asker(Player(7, "Alice"), Venue.server(5), manages=True)
NOON = 1_767_268_800


@pytest.fixture
async def app(tmp_path):
    async with open_database(tmp_path / "db") as database:
        app = App(database, clock=StillClock(NOON), new_random=seeded_randoms())
        yield app
        await app.close()


async def join(app):
    day = (await app.games[Hunts].today(ALICE)).day
    return day, (await app.database.value("SELECT targets FROM hunts")).split()


async def totals(app):
    return [leader.record[1:3] for leader in await app.league.by_points(ALICE, "all", "hunt")]


async def test_simultaneous_calls_deal_one_board_and_count_each_word_once(app):
    first, second = await asyncio.gather(
        app.games[Hunts].today(ALICE), app.games[Hunts].today(ALICE)
    )
    assert first == second
    day, targets = await join(app)
    receipts = await asyncio.gather(
        *(app.games[Hunts].enter(ALICE, day, word) for word in targets * 2)
    )
    accepted = [word for each in receipts for word in each.verdicts.get(Verdict.ACCEPTED, [])]
    assert sorted(accepted) == sorted(targets)
    state = await app.games[Hunts].state(ALICE, day)
    assert state.is_complete
    assert await totals(app) == [(state.points, 1)]


async def test_a_download_of_ones_data_does_not_spell_out_a_hint(app):
    day, targets = await join(app)
    await app.games[Hunts].hint(ALICE, day)
    await app.games[Hunts].enter(ALICE, day, targets[-1])
    exported = json.dumps(json.loads(await app.privacy.export(ALICE))["hunters"]["rows"])
    assert targets[-1] in exported
    assert targets[0] not in exported


async def test_a_fine_in_a_new_season_takes_nobody_below_zero(app):
    day, targets = await join(app)
    await app.games[Hunts].enter(ALICE, day, targets[0])
    await app.moderation.new_season(ALICE, 1)
    await app.games[Hunts].enter(ALICE, day, " ".join("jjj" + "j" * n for n in range(1, 30)))
    assert await totals(app) == [(0, 1)]


async def test_wrong_guesses_are_kept_only_while_the_hunt_is_open(app):
    day, _ = await join(app)
    await app.games[Hunts].enter(ALICE, day, "jjjj")
    for now, kept in ((NOON + 3600, "jjjj"), (NOON + 86400, "")):
        async with app.database.transaction() as transaction:
            await forget_old_guesses(transaction, now)
        assert await app.database.value("SELECT guesses FROM hunters") == kept


async def test_an_entry_during_a_deletion_is_not_acknowledged(app):
    day, targets = await join(app)
    entering = asyncio.create_task(app.games[Hunts].enter(ALICE, day, targets[0]))
    await asyncio.sleep(0)
    with app.roster.erasing(ALICE.id), pytest.raises(Refusal, match="being deleted"):
        await entering
    assert (await app.games[Hunts].state(ALICE, day)).found == []
