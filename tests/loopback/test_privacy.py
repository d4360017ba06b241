"""/privacy, where the bot is several processes or its disk refuses."""

import pytest

from tests.support.loopback.marks import each_fault
from tests.support.loopback.table import Table


async def ask_to_delete(table):
    card = await table.discord.slash(table.alice, table.channel, "privacy").answer()
    return await table.discord.press(table.alice, card, "Delete my data").answer()


async def confirm(table, asked):
    return (await table.discord.press(table.alice, asked, "Delete it all").answer()).text


async def test_one_of_several_machines_speaks_only_for_itself(discord, new_bot):
    bot = new_bot("0", TUMBLEWORD_SHARD_COUNT="2", TUMBLEWORD_SHARD_IDS="0")
    channels = [discord.add_channel() for _ in range(2)]
    [ours] = [channel for channel in channels if (channel.guild.id >> 22) % 2 == 0]
    table = Table(await bot.start(), ours)
    asked = await ask_to_delete(table)
    assert "every server" not in asked.text
    assert "`/privacy` in each server and chat" in asked.text
    done = await confirm(table, asked)
    assert "on this machine has been deleted" in done
    assert "`/privacy` in each server and chat" in done


@pytest.mark.asyncio(loop_scope="module")
@each_fault
async def test_a_deletion_that_cannot_be_written_is_not_confirmed(table, fault):
    await table.play()
    await table.stop()
    await table.results()
    await table.announced()
    asked = await ask_to_delete(table)
    with fault(table.bot):
        assert "not saved" in await confirm(table, asked)
    assert "has been deleted" in await confirm(table, asked)
