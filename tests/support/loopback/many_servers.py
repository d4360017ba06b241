"""Scenes in which something falls due in many servers at once. See `scenes.py`.

But for `owe_daily_posts` and `add_night`, they need a bot that runs on `sunday_noon`'s clock.
"""

import asyncio
import json
import time
from collections import Counter
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime, timedelta

from bot.games.night.runner import LOBBY_SECONDS
from bot.games.rounds.playing.live import GRACE_SECONDS
from bot.games.shared.names import REMEMBER
from core.games.league.periods import week_of
from core.venue import COMPUTER_ID
from tests.support.loopback.scenes import LONG_SECONDS, answered
from tests.support.loopback.table import Table

AT_MIDNIGHT, IN_THE_EVENING = "Etc/GMT-12", "Etc/GMT-7"
"""At noon in UTC."""
LEAD_SECONDS = 60
"""For the other server to arrive. What is skipped must not end its ten-minute round."""


def today():
    return datetime.fromtimestamp(time.time(), UTC).date()


@asynccontextmanager
async def while_down(bot):
    """One transaction, between a stop and a start."""
    await bot.stop()
    with bot.connect() as connection:
        connection.execute("BEGIN")
        yield connection
        connection.execute("COMMIT")
    await bot.start()


async def in_the_end(condition):
    """For a condition that is too dear to ask as often as `until` does."""
    async with asyncio.timeout(LONG_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.5)


def add_server(connection, channel, zone, daily_channel_id=None):
    connection.execute(
        "INSERT INTO servers VALUES (?, 'new', NULL, 'classic', 1, 1, 0, ?, ?)",
        (channel.guild.id, zone, daily_channel_id),
    )


def add_night(connection, channel, guests, programme, starts_at, stage="planned"):
    """With the bot down, since it would not notice. One that is planned is announced at once."""
    guild_id, local = channel.guild.id, datetime.fromtimestamp(starts_at, UTC).replace(tzinfo=None)
    due_at = 0 if stage == "planned" else starts_at
    message_id = channel.add_message().id if stage == "announced" else None
    [(night_id,)] = connection.execute(
        "INSERT INTO nights VALUES (NULL, ?, ?, ?, ?, 0, ?, ?, ?, 0, NULL, ?) RETURNING id",
        (guild_id, channel.id, programme, local.isoformat(), starts_at, stage, due_at, message_id),
    )
    for guest in guests:
        connection.execute("INSERT INTO night_guests VALUES (?, ?)", (night_id, guest.id))
        connection.execute(REMEMBER, (guild_id, guest.id, guest.name))


def owe_daily_posts(connection, channels, zone, day):
    """That day has just closed in each server."""
    for channel in channels:
        add_server(connection, channel, zone, channel.id)
        connection.execute(
            "INSERT INTO dailies VALUES (?, ?, ?, 'REIB/WETS/HRIT/MFAR', 'x', 1)",
            (channel.guild.id, str(day), time.time() - 1),
        )


def add_two_weeks(connection, sunday, players):
    """In every server, each of that many players has had a result on each day."""
    days = [sunday - timedelta(n) for n in range(14)]
    everyone = f"servers, json_each('{list(range(1, players + 1))}') AS player"
    connection.execute(f"INSERT INTO members SELECT guild_id, value, 'P' || value FROM {everyone}")
    connection.execute(
        "INSERT INTO league_results (guild_id, game, contest, user_id, day, season, is_daily,"
        " score, best_word, points) SELECT guild_id, 'daily', day.value, player.value, day.value,"
        f" 1, 1, player.value, 'stone', player.value FROM {everyone}, json_each(?) AS day",
        (json.dumps(days, default=date.isoformat),),
    )
    for each, day in enumerate((days[-1], sunday), 6):
        connection.execute(
            f"INSERT INTO league_totals SELECT guild_id, ?, value, value * ? FROM {everyone}",
            (week_of(day).key, each),
        )


def saying(channels, words):
    """How many messages hold them."""
    return sum(words in message.text for channel in channels for message in channel.public)


def with_button(channels, label):
    return [message for channel in channels for message in channel.public if message.button(label)]


async def week(bot, servers=2000, players=10):
    """2,000 servers' week closes"""
    async with while_down(bot) as connection:
        channels = [bot.discord.add_channel() for _ in range(servers)]
        owe_daily_posts(connection, channels, AT_MIDNIGHT, today())
        add_two_weeks(connection, today(), players)

    async def play():
        await in_the_end(lambda: all(any(m.components for m in c.public) for c in channels))
        assert saying(channels, f"Most improved: P{players}") == servers
        times = [each.at for each in bot.discord.sent("post")]
        return f"{servers} daily posts, each with its recap, in {times[-1] - times[0]:.0f} s"

    return play


async def nights(bot, servers=200, guests=4):
    """200 game nights start together"""
    discord, starts_at = bot.discord, time.time() + LEAD_SECONDS
    async with while_down(bot) as connection:
        tables = [Table(bot) for _ in range(servers)]
        channels = [table.channel for table in tables]
        people = {each: [discord.add_user("Guest") for _ in range(guests)] for each in channels}
        for channel in channels:
            add_night(connection, channel, people[channel], "boggle", starts_at, "announced")

    async def stage(at, is_over):
        """The wait until that time is skipped. Gives the seconds that all servers then took."""
        bot.clock.skip_to(at)
        await in_the_end(is_over)
        return f"{time.time() - at:.0f} s"

    def have_tiles():
        return sum(board.files for board in with_button(channels, "Enter words")) == servers

    async def play():
        lobbies = await stage(starts_at, lambda: saying(channels, "is starting") == servers)
        boards = await stage(starts_at + LOBBY_SECONDS, have_tiles)
        entries = []
        for table, board in zip(tables, with_button(channels, "Enter words"), strict=True):
            legal = bot.legal_words(board.round_of("Enter words"))
            entries += map(table.send, legal, people[table.channel])
            await asyncio.sleep(0.01)
        await answered(entries, "✅")
        [(ends_at,)] = bot.rows("SELECT min(ends_at) FROM rounds WHERE NOT started_by")
        winners = await stage(ends_at + GRACE_SECONDS, lambda: saying(channels, "🏆") >= servers)
        await in_the_end(lambda: not bot.rows("SELECT 1 FROM nights"))
        assert len(with_button(channels, "More")) == servers
        assert len(with_button(channels, "Start a game")) == servers
        return f"lobbies in {lobbies}, boards' tiles in {boards}, results and winners in {winners}"

    return play


async def reminders(bot, people=5000, servers=50, absent=50):
    """5,000 reminders fall due"""
    # They are sent at a fixed, slow pace, but passed over as fast as they can be read. So most of
    # these people have played, which is the heavier work and lets the scene end.
    due_at = time.time() + LEAD_SECONDS
    async with while_down(bot) as connection:
        channels = [bot.discord.add_channel() for _ in range(servers)]
        for channel in channels:
            add_server(connection, channel, IN_THE_EVENING)
        everyone = [bot.discord.add_user("Player") for _ in range(people)]
        owed = set(everyone[:: people // absent])
        for n, person in enumerate(everyone):
            channel, day = channels[n % servers], today() - timedelta(person in owed)
            connection.execute(
                "INSERT INTO reminders VALUES (?, ?, ?, ?, 0, 'en-GB', ?, '0001-01-01', 0)",
                (person.id, channel.guild.id, channel.id, person.dms.id, due_at),
            )
            connection.execute(
                "INSERT INTO streaks VALUES (?, ?, ?, 3, 3, 0)",
                (channel.guild.id, person.id, str(day)),
            )

    async def play():
        bot.clock.skip_to(due_at)
        await in_the_end(lambda: not bot.rows("SELECT 1 FROM reminders WHERE due_at = ?", due_at))
        await in_the_end(lambda: saying((each.dms for each in owed), "not played") == absent)
        assert Counter(p for p in everyone for _ in p.dms.public) == Counter(owed)
        return f"{people} looked at and {absent} sent, in {time.time() - due_at:.0f} s"

    return play


async def computers(bot, rounds=300, rate=30, seconds=20):
    """300 rounds against computers"""
    tables = [Table(bot) for _ in range(rounds)]
    channels = [table.channel for table in tables]

    async def start(table, after):
        await asyncio.sleep(after)
        asked = table.ask_to_start(board=None, seconds=seconds, against="hard")
        await answered([asked], "Enter words")
        legal = bot.legal_words(asked.answers[0].round_of("Enter words"))
        await answered([table.send(" ".join(legal[:5]))], "✅")

    async def play():
        await asyncio.gather(*(start(table, n / rate) for n, table in enumerate(tables)))
        await in_the_end(lambda: all(channel.results for channel in channels))
        assert all("Computer" in result.text for each in channels for result in each.results)
        [(planned,)] = bot.rows("SELECT sum(json_array_length(finds)) FROM computer_plans")
        [(found,)] = bot.rows("SELECT count(*) FROM entries WHERE user_id = ?", COMPUTER_ID)
        assert found == planned > rounds
        [(ended_at,)] = bot.rows("SELECT max(ends_at) FROM rounds WHERE against IS NOT NULL")
        late = time.time() - ended_at - GRACE_SECONDS
        return f"they found {found} words; the last results came {late:.0f} s after their round"

    return play
