"""One person or server at its heaviest, within every limit. For tests and for benchmarks.

A scene prepares itself on a running bot, and returns a function. That function plays the scene,
and returns a line on how it went for those in it.
"""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from random import Random

from bot.games.shared.names import REMEMBER
from core.lexicon import shipped_lexicon
from tests.support.history import ENTRIES_A_ROUND, add_history
from tests.support.loopback.table import Table
from tests.support.waiting import until

LONG_SECONDS = 600
HARD_PUZZLE = (
    "stone tones notes onset crane react trace cater plant slant grand grain train brain"
    " mound round sound bound light night"
)
MANY_TILES = "eeeeaaaiiioootttnnrrsslldcumphgbyfvk????"


async def answered(interactions):
    await until(lambda: all(each.answers for each in interactions), LONG_SECONDS)
    return f"the slowest in {max(each.answered_at - each.sent_at for each in interactions):.1f} s"


def ask_for_racks(table, *, many_tiles):
    racks = [MANY_TILES] * many_tiles + ["6x6"] * 8
    ask = table.discord.slash
    return [ask(table.bob, table.channel, "rack", letters=each, order="score") for each in racks]


def add_night(connection, channel, guests, programme, starts_at, stage="planned"):
    """With the bot down, since it would not notice. One that is planned is announced at once."""
    guild_id, local = channel.guild.id, datetime.fromtimestamp(starts_at, UTC).replace(tzinfo=None)
    due_at = 0 if stage == "planned" else starts_at
    [(night_id,)] = connection.execute(
        "INSERT INTO nights VALUES (NULL, ?, ?, ?, ?, 0, ?, ?, ?, 0, NULL, NULL) RETURNING id",
        (guild_id, channel.id, programme, local.isoformat(), starts_at, stage, due_at),
    )
    for guest in guests:
        connection.execute("INSERT INTO night_guests VALUES (?, ?)", (night_id, guest.id))
        connection.execute(REMEMBER, (guild_id, guest.id, guest.name))


async def word_list(bot, words=19_990):
    """A large word list is edited during heavy racks"""
    table, moderator = Table(bot), bot.discord.add_user("Mod", moderator=True)
    sample = Random(1).sample(shipped_lexicon().offered(), words)
    rows = [(table.channel.guild.id, word + "zq" * (n % 2), n % 2) for n, word in enumerate(sample)]
    with bot.connect() as connection:
        connection.execute("BEGIN")
        connection.executemany("INSERT INTO house_words VALUES (?, ?, ?)", rows)
        connection.execute("COMMIT")

    async def play():
        racks, edits = ask_for_racks(table, many_tiles=0), []
        for _, word, _ in rows[:3]:
            edits.append(bot.discord.slash(moderator, table.channel, "settings", remove=word))
            await answered(edits)
            await table.start(board=None)
            await table.stop()
            await asyncio.sleep(1)
        await answered(racks)
        return f"3 edits, {await answered(edits)}"

    return play


async def puzzles(bot, seconds=20):
    """Four /puzzle solve"""
    table = Table(bot)

    async def play():
        options = {"words": HARD_PUZZLE, "size": 5, "seconds": seconds}
        ask = bot.discord.slash
        asked = [ask(table.bob, table.channel, "puzzle solve", **options) for _ in range(4)]
        return f"4 searches, {await answered(asked)}"

    return play


async def racks(bot):
    """28 heavy racks"""
    table = Table(bot)

    async def play():
        return f"28 racks, {await answered(ask_for_racks(table, many_tiles=20))}"

    return play


async def crowd(bot, players=500, words=60):
    """500 players press My list"""
    table, random = Table(bot), Random(1)
    board = await table.start(board=None, dice="super_big", rich=True)
    legal = bot.legal_words(board.round_of("Enter words"))
    people, entries = [bot.discord.add_user(f"Player {n}") for n in range(players)], []
    for person in people:
        entries.append(table.send(" ".join(random.sample(legal, words)), person))
        await asyncio.sleep(0.01)
    await answered(entries)

    async def play():
        await table.stop()
        results, presses = await table.results(), []
        for person in people:
            presses.append(bot.discord.press(person, results, "My list"))
            await asyncio.sleep(0.02)
        return f"{players} lists, {await answered(presses)}"

    return play


async def midnight(bot, servers=2000):
    """2,000 daily posts at midnight"""
    await bot.stop()
    channels = [bot.discord.add_channel() for _ in range(servers)]
    yesterday = (datetime.now(UTC) - timedelta(days=1)).date().isoformat()
    with bot.connect() as connection:
        connection.execute("BEGIN")
        for channel in channels:
            connection.execute(
                "INSERT INTO servers VALUES (?, 'new', NULL, 'classic', 1, 1, 0, 'UTC', ?)",
                (channel.guild.id, channel.id),
            )
            connection.execute(
                "INSERT INTO dailies VALUES (?, ?, ?, 'REIB/WETS/HRIT/MFAR', 'x', 1)",
                (channel.guild.id, yesterday, time.time() - 1),
            )
        connection.execute("COMMIT")
    await bot.start()

    def posted():
        return sum(any(message.text for message in channel.public) for channel in channels)

    async def play():
        while posted() < servers and bot.running:  # noqa: ASYNC110 - counting is too dear for until
            await asyncio.sleep(0.5)
        ours = set(channels)
        times = [each.at for each in bot.discord.sent("post") if each.channel in ours]
        return f"{posted()} posts in {times[-1] - times[0]:.0f} s"

    return play


async def direct_messages(bot, rounds=15, rate=60, seconds=12):
    """60 DM entries a second"""
    discord, seats = bot.discord, []
    for _ in range(rounds):
        board = await Table(bot).start(board=None)
        legal = bot.legal_words(board.round_of("Enter words"))
        people = [discord.add_user("Player") for _ in range(8)]
        await answered([discord.press(person, board, "Type in DMs") for person in people])
        seats += [(person, legal) for person in people]

    async def play():
        began, count = time.monotonic(), rate * seconds
        for n in range(count):
            person, legal = seats[n % len(seats)]
            discord.send_dm(person, legal[n // len(seats) % len(legal)])
            await asyncio.sleep(began + n / rate - time.monotonic())
        ended = time.monotonic()

        def receipts():
            return [each.at for each in discord.sent("post") if not each.channel.guild]

        await until(lambda: receipts()[-1] < time.monotonic() - 1)
        return f"{count} entries, the last receipt {receipts()[-1] - ended:.1f} s after them"

    return play


async def erasure(bot, entries=5_000_000):
    """A heavy player deletes their data"""
    table, press = Table(bot), bot.discord.press
    with bot.connect() as connection:
        add_history(connection, table.channel.guild.id, table.bob.id, entries // ENTRIES_A_ROUND)

    async def play():
        card = await bot.discord.slash(table.bob, table.channel, "privacy").answer()
        download = await answered([press(table.bob, card, "Download my data")])
        await press(table.bob, card, "Delete my data").answer()
        deletion = await answered([press(table.bob, card, "Delete it all")])
        assert "has been deleted" in card.text
        return f"downloading, {download}; deleting, {deletion}"

    return play


async def empty_stock(bot, servers=20):
    """20 servers open the daily puzzle on an empty stock"""
    tables = [Table(bot) for _ in range(servers)]
    hubs = [await bot.discord.slash(each.bob, each.channel, "daily").answer() for each in tables]

    async def play():
        bot.rows("DELETE FROM puzzle_stock")
        presses = [
            bot.discord.press(table.bob, hub, "Play the puzzle")
            for table, hub in zip(tables, hubs, strict=True)
        ]
        slowest = await answered(presses)
        opened = sum(bool(each.answers[0].button("Hint")) for each in presses)
        return f"{opened} of {servers} opened, {slowest}"

    return play


SCENES = (word_list, puzzles, racks, crowd, midnight, direct_messages, erasure, empty_stock)
