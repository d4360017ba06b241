"""Bars, seasons, and taking results back off the table."""

import json
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from bot.games.league.ratings import save_skills
from bot.games.rounds.queries.rounds import round_from
from bot.storage.database import Database, Reader, Transaction
from core.games.league.scores import Format, Period, Placing, season_key
from core.games.league.skill import Skill
from core.games.rounds.round import Round

_PAGE = 40
_STANDINGS_AT_ONCE = 500


class Played(NamedTuple):
    round: Round
    placings: list[Placing]
    """Those that still count, best first."""


async def read_bars(reader: Reader) -> set[tuple[int, int]]:
    return {(row[0], row[1]) for row in await reader.all("SELECT guild_id, player_id FROM bars")}


async def set_bar(database: Database, guild_id: int, user_id: int, *, barred: bool) -> None:
    add = "INSERT OR IGNORE INTO bars VALUES (?, ?)"
    remove = "DELETE FROM bars WHERE guild_id = ? AND player_id = ?"
    await database.write(add if barred else remove, (guild_id, user_id))


async def end_season(
    transaction: Transaction, guild_id: int, number: int, at: float, today: date
) -> None:
    kept = {"guild": guild_id, "season": season_key(number)}
    await transaction.run("INSERT INTO seasons VALUES (?, ?, ?)", (guild_id, number, at))
    await transaction.run(
        "UPDATE totals SET period = :season WHERE guild_id = :guild AND period = 'all'", kept
    )
    await transaction.run_many(
        "DELETE FROM totals WHERE guild_id = ? AND period = ?",
        [(guild_id, period.key(today)) for period in (Period.WEEK, Period.MONTH)],
    )
    await transaction.run(
        "INSERT INTO past_ratings SELECT guild_id, :season, user_id, mu, sigma, rounds"
        " FROM ratings WHERE guild_id = :guild",
        kept,
    )
    await transaction.run("DELETE FROM ratings WHERE guild_id = ?", (guild_id,))


_PLAYED = (
    "SELECT *, (SELECT json_group_array(json_array(user_id, place, points)) FROM standings"
    "  WHERE round_id = id AND ranked) AS placings FROM ruled_rounds"
)


async def _played(reader: Reader, condition: str, *parameters: float) -> list[Played]:
    return [
        Played(
            round_from(row),
            [Placing(*p) for p in sorted(json.loads(row["placings"]), key=lambda p: p[1])],
        )
        for row in await reader.all(f"{_PLAYED} WHERE {condition}", parameters)
    ]


async def read_played(reader: Reader, guild_id: int, round_id: int) -> Played | None:
    condition = "id = ? AND guild_id = ? AND scored_at IS NOT NULL"
    return next(iter(await _played(reader, condition, round_id, guild_id)), None)


async def latest_played(reader: Reader, guild_id: int, season: int, limit: int) -> list[Played]:
    """Rounds that still count for somebody, the latest first."""
    condition = "guild_id = ? AND season = ? AND scored_at IS NOT NULL AND placings != '[]'"
    return await _played(
        reader, f"{condition} ORDER BY scored_at DESC LIMIT ?", guild_id, season, limit
    )


async def played_after(
    reader: Reader, guild_id: int, season: int, after: tuple[float, float]
) -> list[Played]:
    """The next few in order of scoring, after a time of scoring and a round's id."""
    condition = "guild_id = ? AND season = ? AND (scored_at, id) > (?, ?)"
    return await _played(
        reader, f"{condition} ORDER BY scored_at, id LIMIT ?", guild_id, season, *after, _PAGE
    )


async def unrank_round(transaction: Transaction, round_id: int) -> None:
    await transaction.run("UPDATE standings SET ranked = 0 WHERE round_id = ?", (round_id,))


async def find_best_again(transaction: Transaction, round_: Round, user_id: int) -> None:
    """The player's personal best in this round's format, from the rounds that still count."""
    best = {"guild": round_.guild_id, "user": user_id, **Format.of(round_)._asdict()}
    alike = (
        "game = :game AND dice = :dice AND mode = :mode AND seconds = :seconds"
        " AND coalesce(language, 'en') = :language"
    )
    await transaction.run(
        f"DELETE FROM personal_bests WHERE guild_id = :guild AND user_id = :user AND {alike}", best
    )
    await transaction.run(
        "INSERT INTO personal_bests SELECT :guild, :user, :game, :dice, :mode, :seconds,"
        " :language, points FROM standings JOIN round_outcomes USING (round_id)"
        " LEFT JOIN round_languages USING (round_id) JOIN rounds ON id = round_id"
        " WHERE user_id = :user AND standings.guild_id = :guild AND ranked = 1"
        f" AND players = 1 AND points AND {alike} ORDER BY points DESC LIMIT 1",
        best,
    )


async def unrank_some(transaction: Transaction, guild_id: int, user_id: int) -> bool:
    """A batch of the player's standings. False once none is left."""
    return bool(
        await transaction.value(
            "UPDATE standings SET ranked = 0 WHERE user_id = :user AND round_id IN"
            " (SELECT round_id FROM standings WHERE user_id = :user AND guild_id = :guild"
            "  AND ranked = 1 LIMIT :batch) RETURNING 1",
            {"user": user_id, "guild": guild_id, "batch": _STANDINGS_AT_ONCE},
        )
    )


async def clear_totals(transaction: Transaction, guild_id: int, user_id: int, today: date) -> None:
    """Finished seasons stay as they were."""
    rows = [(guild_id, user_id, period.key(today)) for period in Period]
    for table in ("totals", "solo_totals"):
        sql = f"DELETE FROM {table} WHERE guild_id = ? AND user_id = ? AND period = ?"
        await transaction.run_many(sql, rows)
    # Their latest solves leave the puzzles' rankings. The rows stay, so there is no second try.
    await transaction.run(
        "UPDATE puzzle_attempts SET outcome = 'gave_up', points = 0 WHERE user_id = ?"
        " AND guild_id = ? AND outcome = 'solved'"
        " AND date(started_at, 'unixepoch', '+2 days') >= ?",
        (user_id, guild_id, str(today)),
    )
    for table in ("personal_bests", "streaks"):
        sql = f"DELETE FROM {table} WHERE guild_id = ? AND user_id = ?"
        await transaction.run(sql, (guild_id, user_id))


async def mark_stale(transaction: Transaction, guild_id: int) -> None:
    await transaction.run("INSERT OR IGNORE INTO stale_ratings VALUES (?)", (guild_id,))


async def stale_servers(reader: Reader) -> list[int]:
    return [row["guild_id"] for row in await reader.all("SELECT guild_id FROM stale_ratings")]


async def replace_skills(
    transaction: Transaction, guild_id: int, skills: Mapping[int, Skill]
) -> None:
    for table in ("ratings", "stale_ratings"):
        await transaction.run(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    await save_skills(transaction, guild_id, skills)
