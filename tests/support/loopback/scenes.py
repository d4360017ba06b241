"""One person or server at its heaviest, within every limit. For tests and for benchmarks.

A scene prepares itself on a running bot, and returns a function. That function plays the scene,
checks that its work was really done, and returns a line on how it went for those in it.
"""

import asyncio
import time
from random import Random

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


async def answered(interactions, proof):
    """Each answer has that text or button, which a refusal would lack."""
    await until(lambda: all(each.answers for each in interactions), LONG_SECONDS)
    for answer in (each.answers[0] for each in interactions):
        assert proof in answer.text or answer.button(proof), answer.text
    return f"the slowest in {max(each.answered_at - each.sent_at for each in interactions):.1f} s"


def ask_for_racks(table, *, many_tiles):
    racks = [MANY_TILES] * many_tiles + ["6x6"] * 8
    ask = table.discord.slash
    return [ask(table.bob, table.channel, "rack", letters=each, order="score") for each in racks]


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
            await answered(edits, "Banned")
            await table.start(board=None)
            await table.stop()
            await asyncio.sleep(1)
        await answered(racks, "###")
        return f"3 edits, {await answered(edits, 'Banned')}"

    return play


async def puzzles(bot, seconds=20):
    """Four /puzzle solve"""
    table = Table(bot)

    async def play():
        options = {"words": HARD_PUZZLE, "size": 5, "seconds": seconds}
        ask = bot.discord.slash
        asked = [ask(table.bob, table.channel, "puzzle solve", **options) for _ in range(4)]
        return f"4 searches, {await answered(asked, '###')}"

    return play


async def racks(bot):
    """28 heavy racks"""
    table = Table(bot)

    async def play():
        return f"28 racks, {await answered(ask_for_racks(table, many_tiles=20), '###')}"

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
    await answered(entries, "✅")

    async def play():
        await table.stop()
        results, presses = await table.results(), []
        for person in people:
            presses.append(bot.discord.press(person, results, "My list"))
            await asyncio.sleep(0.02)
        return f"{players} lists, {await answered(presses, 'point')}"

    return play


async def direct_messages(bot, rounds=15, rate=60, seconds=12):
    """60 DM entries a second"""
    discord, seats = bot.discord, []
    for _ in range(rounds):
        board = await Table(bot).start(board=None)
        legal = bot.legal_words(board.round_of("Enter words"))
        people = [discord.add_user("Player") for _ in range(8)]
        presses = [discord.press(person, board, "Type in DMs") for person in people]
        await answered(presses, "in your direct messages")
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
        assert sum("✅" in each.text for person, _ in seats for each in person.dms.public) == count
        return f"{count} entries, the last receipt {receipts()[-1] - ended:.1f} s after them"

    return play


async def erasure(bot, entries=5_000_000):
    """A heavy player deletes their data"""
    table, press = Table(bot), bot.discord.press
    with bot.connect() as connection:
        add_history(connection, table.channel.guild.id, table.bob.id, entries // ENTRIES_A_ROUND)

    async def play():
        card = await bot.discord.slash(table.bob, table.channel, "privacy").answer()
        download = await answered([press(table.bob, card, "Download my data")], "data")
        await press(table.bob, card, "Delete my data").answer()
        deletion = await answered([press(table.bob, card, "Delete it all")], "has been deleted")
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
        return f"{servers} opened, {await answered(presses, 'Hint')}"

    return play
