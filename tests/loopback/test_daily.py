"""No fault costs a player the day's one try, or a server its post."""

import signal

import pytest

from tests.support.loopback.faults import Hold
from tests.support.loopback.process import locked
from tests.support.loopback.table import Table
from tests.support.waiting import until


@pytest.fixture
def table(bot):
    return Table(bot)


async def press(table, label):
    hub = await table.discord.slash(table.alice, table.channel, "daily").answer()
    return table.discord.press(table.alice, hub, label)


async def press_too_late(table, label):
    late = await press(table, label)
    late.expired = True
    await table.logged("Interaction", late.id, "no longer")


async def restart_owing_posts(bot, *tables):
    for table in tables:
        bot.rows(
            "INSERT INTO servers VALUES (?, 'new', NULL, 'classic', 1, 1, 0, 'UTC', ?)",
            table.channel.guild.id,
            table.channel.id,
        )
    await bot.kill()
    await bot.start()


async def test_only_a_board_that_was_shown_uses_up_the_try(table):
    await press_too_late(table, "Play the board")
    assert not table.bot.rows("SELECT * FROM rounds")
    await (await press(table, "Play the board")).answer()
    await press_too_late(table, "Your board")
    assert len(table.bot.rows("SELECT * FROM rounds")) == 1


async def test_a_failed_press_leaves_the_board_that_a_second_press_showed(table):
    first = await press(table, "Play the board")
    hold = table.fail("callback", Hold())
    await until(lambda: hold.reached)
    await table.discord.press(table.alice, first.pressed, "Play the board").answer()
    await table.enter("zzz")  # By now the bot has heard that the board arrived.
    first.expired = True
    hold.release()
    await table.logged("Interaction", first.id, "no longer")
    assert len(table.bot.rows("SELECT * FROM rounds")) == 1


async def test_a_finish_that_met_a_locked_database_can_be_pressed_again(table):
    board = await (await press(table, "Play the board")).answer()
    with locked(table.bot):
        finish = table.discord.press(table.alice, board, "Finish now")
        assert "not saved" in (await finish.answer()).text
    await table.discord.press(table.alice, board, "Finish now").answer()
    await until(lambda: "Daily board: 0 points" in board.text)
    assert not table.channel.public


async def test_one_servers_post_holds_up_no_other(bot):
    stuck, other = Table(bot), Table(bot)
    hold = stuck.fail("post", Hold())
    await restart_owing_posts(bot, stuck, other)
    await until(lambda: hold.reached and other.channel.public)
    hold.release()
    await until(lambda: stuck.channel.public)


async def test_sigterm_lets_a_post_be_noted(bot, table):
    hold = table.fail("post", Hold(), applied=True)
    await restart_owing_posts(bot, table)
    await until(lambda: hold.reached)
    bot.signal(signal.SIGTERM)
    await table.logged("Stopping")
    assert "restarting" in (await table.send("cat").answer()).text
    hold.release()
    assert await bot.exit_code() == 0
    assert bot.rows("SELECT posted FROM dailies") == [(1,)]
