"""Attempts at the daily board, and the daily post."""

import json
from collections.abc import Iterable
from datetime import date

from bot.games.daily.results import Posted
from bot.games.shared.day_queries import IS_OPEN, stored_board
from bot.games.shared.days import DAILY_BOARD_IS_SECRET
from bot.games.shared.guard import OpenGame
from bot.storage.database import Database, Reader
from core.games.shared.day import LONGEST_DAY_SECONDS, BoardScore, Daily, daily_board_key
from core.games.shared.secret_tiles import SecretTiles
from core.venue import Asker


async def servers_owed_a_post(reader: Reader, now: float) -> dict[int, int]:
    """The daily channel of each server that has one and has not had today's post."""
    rows = await reader.all(
        "SELECT guild_id, daily_channel_id FROM servers"
        " WHERE daily_channel_id IS NOT NULL AND guild_id NOT IN (SELECT guild_id FROM departures)"
        " AND NOT coalesce((SELECT posted AND closes_at > ? FROM dailies"
        "  WHERE dailies.guild_id = servers.guild_id AND closes_at <= ?"
        "  ORDER BY day DESC LIMIT 1), 0)",
        (now, now + LONGEST_DAY_SECONDS),
    )
    return {row["guild_id"]: row["daily_channel_id"] for row in rows}


async def set_posted(database: Database, daily: Daily, message: tuple[int, int] | None) -> None:
    """`message` is the ids of its channel and itself, unless Discord refused it."""
    key = {"guild": daily.guild_id, "day": str(daily.day)}
    async with database.transaction() as transaction:
        await transaction.run(
            "UPDATE dailies SET posted = 1 WHERE guild_id = :guild AND day = :day", key
        )
        await transaction.run(
            "DELETE FROM daily_posts WHERE guild_id = :guild AND day < date(:day, '-1 day')", key
        )
        if message:  # A result may have come while it was on its way.
            await transaction.run(
                "REPLACE INTO daily_posts VALUES (:guild, :day, :channel, :message, EXISTS"
                " (SELECT 1 FROM league_results WHERE guild_id = :guild AND day = :day))",
                key | {"channel": message[0], "message": message[1]},
            )


async def stale_posts(reader: Reader) -> list[Posted]:
    """The database's triggers count the changes."""
    rows = await reader.value(
        "SELECT json_group_array(json_array(guild_id, day, channel_id, message_id, changes))"
        " FROM daily_posts WHERE changes > 0"
    )
    return [Posted(guild, date.fromisoformat(day), *rest) for guild, day, *rest in json.loads(rows)]


async def set_redrawn(database: Database, post: Posted) -> None:
    sql = "UPDATE daily_posts SET changes = max(0, changes - ?) WHERE guild_id = ? AND day = ?"
    await database.append({sql: [(post.changes, post.guild_id, str(post.day))]})


async def forget_post(database: Database, post: Posted) -> None:
    sql = "DELETE FROM daily_posts WHERE guild_id = ? AND day = ?"
    await database.write(sql, (post.guild_id, str(post.day)))


async def league_points(reader: Reader, daily: Daily) -> dict[int, int]:
    """What the day's daily games have earned each player."""
    rows = await reader.value(
        "SELECT json_group_array(json_array(user_id, points)) FROM (SELECT user_id,"
        " total(points) AS points FROM league_results INDEXED BY league_days"
        " WHERE guild_id = ? AND day = ? AND is_daily GROUP BY user_id)",
        (daily.guild_id, str(daily.day)),
    )
    return {user_id: int(points) for user_id, points in json.loads(rows)}


async def attempt_id(reader: Reader, guild_id: int, day: date, user_id: int) -> int | None:
    """The round in which the player tried this daily board."""
    round_id: int | None = await reader.value(
        "SELECT id FROM rounds WHERE guild_id = ? AND day = ? AND started_by = ?",
        (guild_id, str(day), user_id),
    )
    return round_id


async def has_attempts_in_play(reader: Reader, daily: Daily) -> bool:
    return bool(
        await reader.one(
            "SELECT 1 FROM rounds WHERE guild_id = ? AND day = ? AND scored_at IS NULL",
            (daily.guild_id, str(daily.day)),
        )
    )


async def board_scores(reader: Reader, daily: Daily) -> list[BoardScore]:
    rows = await reader.all(
        "SELECT user_id, points, best_word FROM rounds JOIN standings ON round_id = rounds.id"
        " WHERE rounds.guild_id = ? AND day = ? AND ranked ORDER BY points DESC, rounds.id",
        (daily.guild_id, str(daily.day)),
    )
    return [BoardScore(*row) for row in rows]


async def read_share(reader: Reader, round_id: int | None) -> float | None:
    """Of the familiar words, once the attempt has been scored."""
    share: float | None = await reader.value(
        "SELECT share FROM standings WHERE round_id = ?", (round_id,)
    )
    return share


async def first_attempt(reader: Reader, daily: Daily) -> int:
    """The id of the day's first round, whose rules hold for all the others; or 0."""
    round_id = await reader.value(
        "SELECT min(id) FROM rounds INDEXED BY one_attempt_a_day WHERE guild_id = ? AND day = ?",
        (daily.guild_id, str(daily.day)),
    )
    return int(round_id or 0)


_TRIED = (
    "SELECT guild_id, day, closes_at, board FROM members JOIN dailies USING (guild_id)"
    f" WHERE user_id = :user AND {IS_OPEN} AND EXISTS (SELECT 1 FROM rounds"
    "  WHERE rounds.guild_id = dailies.guild_id AND rounds.day = dailies.day"
    "  AND started_by = :user)"
)


async def open_games(reader: Reader, asker: Asker, now: float) -> Iterable[OpenGame]:
    rows = await reader.value(
        "SELECT json_group_array(json_array(guild_id, day, closes_at, dailies.board, language,"
        " guild_id = :guild OR EXISTS (SELECT 1 FROM rounds WHERE guild_id = dailies.guild_id"
        "  AND day = dailies.day AND started_by = :user))) FROM dailies INDEXED BY open_dailies"
        " LEFT JOIN daily_languages USING (guild_id, day)"
        " WHERE closes_at > :now",
        {"guild": asker.venue.id, "user": asker.id, "now": now},
    )
    return (
        OpenGame(
            daily_board_key(guild_id, day),
            closes_at,
            is_near,
            SecretTiles(DAILY_BOARD_IS_SECRET, stored_board(board, code)),
        )
        for guild_id, day, closes_at, board, code, is_near in json.loads(rows)
    )


async def open_tries(reader: Reader, user_id: int, now: float) -> dict[str, float]:
    rows = await reader.all(_TRIED, {"user": user_id, "now": now})
    return {daily_board_key(row["guild_id"], row["day"]): row["closes_at"] for row in rows}
