"""A night's game is begun and shown once, whenever the bot dies."""

import asyncio
import time

import pytest

from tests.support.loopback.faults import Hold
from tests.support.loopback.many_servers import add_night
from tests.support.loopback.table import Table
from tests.support.waiting import until

TABLES = {"boggle": "rounds", "quiz": "quizzes", "bluff": "bluffs"}


@pytest.fixture
async def bot(new_bot):
    """In a hurry, a quiz would not outlast a restart."""
    return await new_bot(hurry=False).start()


async def hold_the_first_game(bot, game, *, is_posted):
    table = Table(bot)
    await bot.stop()
    with bot.connect() as connection:
        add_night(connection, table.channel, [table.alice], game, time.time(), "waiting")
    hold = table.fail("post", Hold(), applied=is_posted)
    await bot.start()
    await until(lambda: hold.reached)
    return table, hold


@pytest.mark.parametrize("game", TABLES)
async def test_a_game_that_was_posted_and_never_noted_is_taken_up(bot, game):
    table, _ = await hold_the_first_game(bot, game, is_posted=True)
    await bot.kill()
    bot.rows("UPDATE nights SET game_id = NULL")
    await bot.start()
    noted = f"SELECT game.message_id FROM {TABLES[game]} AS game, nights WHERE game_id = game.id"
    [message] = table.channel.public
    await until(lambda: bot.rows(noted) == [(message.id,)])
    assert len(table.sent("post")) == 2
    assert table.channel.public == [message]


async def test_a_board_that_is_held_up_past_its_countdown_gets_its_tiles(bot):
    table, hold = await hold_the_first_game(bot, "boggle", is_posted=False)
    [(started_at,)] = bot.rows("SELECT started_at FROM rounds")
    await asyncio.sleep(started_at + 0.5 - time.time())
    hold.release()
    [board] = await until(lambda: table.channel.public)
    await until(lambda: board.files)
    assert "Get ready" not in board.text
