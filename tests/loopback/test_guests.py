"""Rounds where the bot is only someone's own app, and answers to games that fail to arrive."""

import pytest

from tests.support.loopback.faults import error
from tests.support.loopback.table import Table, closed
from tests.support.waiting import until


@pytest.fixture
def group(discord, bot):
    table = Table(bot)
    table.channel = discord.add_group_dm(table.alice, table.bob)
    return table


async def enter(table, player, board, words):
    return await table.discord.submit(
        await table.discord.open_box(player, board), words=words
    ).answer()


async def test_a_round_in_a_group_needs_no_post_or_edit_in_the_channel(group):
    board = await group.play()
    assert not board.button("Type in DMs")
    await enter(group, group.bob, board, "stone cat")
    await until(lambda: "Bob **2** · Alice **1**" in board.text)
    await group.stop()
    results = await group.results()
    assert "Bob wins!" in results.text
    await closed(board)
    assert "stone" in (await group.discord.press(group.bob, results, "My list").answer()).text
    assert (await group.discord.press(group.bob, results, "Play again").answer()).files
    assert not group.sent("post") + group.sent("edit")


async def test_after_a_restart_a_groups_results_follow_a_players_press(group, bot):
    board = await group.play()
    await bot.kill()
    await bot.start()
    await enter(group, group.bob, board, "cat")
    await group.stop()
    assert "Alice wins!" in (await group.results()).text
    assert bot.rows("SELECT * FROM departures") == []


async def test_with_no_press_they_are_behind_the_boards_button(group, bot):
    board = await group.play()
    await bot.kill()
    bot.rows("UPDATE rounds SET ends_at = 0")
    await bot.start()
    await group.announced()
    over = await group.discord.press(group.bob, board, "Enter words").answer()
    assert "Alice scores 2" in (await group.discord.press(group.bob, over, "Results").answer()).text


async def test_a_puzzle_or_a_grid_that_is_never_shown_is_undone(bot):
    table = Table(bot)

    async def too_late(interaction):
        interaction.expired = True
        await table.logged("Interaction", interaction.id, "no longer")

    await too_late(table.discord.slash(table.alice, table.channel, "puzzle new"))
    assert bot.rows("SELECT * FROM puzzles") == []
    hub = await table.discord.slash(table.alice, table.channel, "daily").answer()
    await too_late(table.discord.press(table.alice, hub, "Play the puzzle"))
    assert bot.rows("SELECT * FROM puzzle_attempts") == []


async def test_each_reason_for_no_direct_message_has_its_sentence(bot):
    table = Table(bot)
    board = await table.start()
    table.discord.fail("open_dm", None, error(400, 40003))
    table.discord.fail("post", table.bob.dms, error(403, 50278))
    for cause in ("too fast", "share a server"):
        assert cause in (await table.discord.press(table.bob, board, "Type in DMs").answer()).text
    assert bot.rows("SELECT * FROM dm_seats") == []
