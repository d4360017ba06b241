"""What the host sees when the bot starts, or cannot."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from discord import Permissions

from tests.support.loopback.faults import ALWAYS, Hold, cloudflare, error, reset
from tests.support.loopback.payloads import APPLICATION_ID
from tests.support.loopback.process import locked, refusal
from tests.support.loopback.table import Table
from tests.support.waiting import until


async def test_a_bad_token_gets_one_sentence(new_bot):
    bot = new_bot(DISCORD_TOKEN="not.the.token", TUMBLEWORD_LOG_LEVEL="DEBUG")
    await bot.launch()
    assert "Discord rejected DISCORD_TOKEN" in await refusal(bot)
    assert "not.the.token" not in bot.log
    assert not bot.printed


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(reset, "cannot be reached"), (error(503), "cannot be reached"), (cloudflare(429), "429")],
    ids=["reset", "503", "proxy 429"],
)
async def test_a_failed_login_gets_one_sentence(discord, new_bot, fault, cause):
    discord.fail("login", None, fault, ALWAYS)
    bot = new_bot()
    await bot.launch()
    assert cause in await refusal(bot)


async def test_too_few_shards_get_one_sentence(discord, bot):
    await discord.gateway.sessions[0].close(4011)
    assert "TUMBLEWORD_SHARD_COUNT" in await refusal(bot)
    assert discord.gateway.identifies == 1


async def test_results_wait_for_a_new_token(discord, new_bot):
    bot = await new_bot().start()
    table = Table(bot)
    await table.play()
    discord.token = "after.the.reset"
    await table.stop()
    await until(lambda: table.sent("post"))
    await discord.gateway.sessions[0].close(4004)
    assert "Discord rejected DISCORD_TOKEN" in await refusal(bot)
    assert len(table.sent("post")) == 1

    await new_bot().start()
    assert "Alice scores 2" in (await table.results()).text
    assert not table.sent("followup")


async def test_a_database_from_a_newer_version_is_left_untouched(discord, bot, new_bot):
    await Table(bot).play()
    await bot.stop()
    bot.rows("PRAGMA user_version = 999")
    before = {path: path.read_bytes() for path in bot.folder.glob("*.sqlite3*")}
    older = new_bot()
    await older.launch()
    assert "newer Tumbleword" in await refusal(older)
    assert {path: path.read_bytes() for path in bot.folder.glob("*.sqlite3*")} == before
    assert len(discord.sent("login")) == 1


async def test_the_invite_link_is_printed_and_commands_sync_only_when_changed(discord, bot):
    def fingerprint():
        return bot.rows("SELECT value FROM meta WHERE key = 'commands'")

    await until(fingerprint)
    assert {"boggle", "w"} <= {command["name"] for command in discord.commands}
    link = parse_qs(urlsplit(re.search(r"https://\S+", bot.printed)[0]).query)
    assert link["client_id"] == [APPLICATION_ID]
    assert link["scope"] == ["bot applications.commands"]
    asked = {name for name, given in Permissions(int(link["permissions"][0])) if given}
    assert asked == {"read_messages", "send_messages", "send_messages_in_threads", "attach_files"}
    assert "[WARNING" not in bot.log

    await bot.stop()
    await Table(await bot.start()).play()
    assert len(discord.sent("sync")) == 1

    await bot.stop()
    current = fingerprint()
    bot.rows("UPDATE meta SET value = 'of an older version' WHERE key = 'commands'")
    await bot.start()
    await until(lambda: fingerprint() == current)
    assert len(discord.sent("sync")) == 2


async def test_rounds_do_not_wait_for_commands_to_sync(discord, new_bot):
    hold = discord.fail("sync", None, Hold(then=error(503)))
    await Table(await new_bot().start()).play()
    hold.release()
    await until(lambda: discord.commands)


async def test_synced_commands_are_noted_once_the_database_is_back(discord, new_bot):
    hold = discord.fail("sync", None, Hold())
    bot = await new_bot().start()
    with locked(bot):
        hold.release()
        await until(lambda: "will be tried again" in bot.log)
    await until(lambda: bot.rows("SELECT 1 FROM meta WHERE key = 'commands'"))
