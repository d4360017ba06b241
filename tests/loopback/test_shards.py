"""Two processes, each with a shard and a database of its own."""

import json
import time

from tests.support.loopback.table import Table
from tests.support.waiting import until


async def test_each_process_serves_its_own_servers(discord, new_bot):
    channels = [discord.add_channel() for _ in range(2)]
    bots = [
        await new_bot(shard, TUMBLEWORD_SHARD_COUNT="2", TUMBLEWORD_SHARD_IDS=shard).start()
        for shard in "01"
    ]
    first, second = tables = list(map(Table, bots, channels))
    boards = [await table.play() for table in tables]

    # Direct messages reach shard 0 alone, so only its boards offer them.
    assert not boards[1].button("Type in DMs")
    await discord.press(first.bob, boards[0], "Type in DMs").answer()
    discord.send_dm(first.bob, "cat")
    await until(lambda: first.saved_words() == ["cat", "stone"])

    await bots[0].kill()
    assert "Your 2 words" in (await second.enter("old")).text
    await second.stop()
    await bots[0].start()
    await first.stop()

    # Both are round 1 of their databases, and Discord must not take one for the other.
    assert "Alice wins" in (await first.results()).text
    assert "Alice scores 3" in (await second.results()).text
    for bot, channel in zip(bots, channels, strict=True):
        [line] = (await bot.command("export")).splitlines()
        assert json.loads(line)["guild_id"] == channel.guild.id


async def test_one_process_runs_several_shards(discord, new_bot):
    bot = await new_bot(TUMBLEWORD_SHARD_COUNT="2").start()
    await until(lambda: len(discord.gateway.sessions) == 2)
    tables = [Table(bot), Table(bot)]
    for table in tables:
        assert (await table.play()).button("Type in DMs")
    discord.gateway.sessions[1].cut()
    for table in tables:
        assert "Your 2 words" in (await table.enter("cat")).text
    assert [discord.gateway.sessions[shard].resumes for shard in (0, 1)] == [0, 1]


async def test_processes_share_the_global_limit(discord, new_bot):
    await new_bot(TUMBLEWORD_SHARD_COUNT="4", TUMBLEWORD_SHARD_IDS="0").start()
    people = [discord.add_user(f"P{number}") for number in range(30)]
    began = time.monotonic()
    for person in people:
        discord.send_dm(person, "hello")
    await until(lambda: all(person.dms.public for person in people))
    # A lower bound, which a slow machine cannot break: a quarter of 50 is 12 a second.
    assert discord.sent("post")[-1].at - began >= 2


async def test_a_small_share_of_the_limit_is_not_spent_in_one_burst(discord, new_bot):
    await new_bot(TUMBLEWORD_SHARD_COUNT="16", TUMBLEWORD_SHARD_IDS="0").start()
    people = [discord.add_user(f"P{number}") for number in range(4)]
    await until(lambda: discord.sent("sync"))
    began = time.monotonic()
    for person in people:
        discord.send_dm(person, "hello")
    await until(lambda: all(person.dms.public for person in people))
    assert discord.sent("post")[-1].at - began >= 3 / (50 / 16)


async def test_after_a_split_only_the_new_machine_posts_a_servers_results(discord, new_bot):
    channels = [discord.add_channel() for _ in range(2)]
    whole = await new_bot("0").start()
    stays, moves = (Table(whole, channel) for channel in channels)
    await moves.play()
    await stays.play()
    backup = (await whole.command("backup")).strip()
    await whole.stop()
    old, new = (new_bot(n, TUMBLEWORD_SHARD_COUNT="2", TUMBLEWORD_SHARD_IDS=n) for n in "01")
    await new.command("restore", backup)

    await new.start()
    assert "Your 2 words" in (await moves.enter("cat")).text
    old.rows("UPDATE rounds SET ends_at = 0")
    await old.start()
    await stays.results()
    await stays.play()  # Results are posted in turn, so these come after any that were owed.
    await stays.stop()
    await until(lambda: len(stays.channel.results) == 2)
    assert not moves.sent("post")
    await moves.stop()
    assert "Alice scores 3" in (await moves.results()).text
