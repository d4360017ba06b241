"""The running sums behind leaderboards and stats, and personal bests."""

import json
from collections.abc import Iterable
from datetime import date

from bot.storage.database import Reader, Transaction
from core.games.league.periods import Period, season_key
from core.games.league.scores import Format, Score, Total
from core.games.rounds.modes import Mode


def _table(solo: bool) -> str:
    return "solo_totals" if solo else "totals"


async def add_to_totals(
    transaction: Transaction,
    guild_id: int,
    game: str,
    day: date,
    scores: Iterable[Score],
    *,
    solo: bool = False,
    plays: int = 1,
    finished_season: int | None = None,
) -> None:
    """A finished season has one table, since its week and month went with it."""
    keys = [season_key(finished_season)] if finished_season else [p.key(day) for p in Period]
    listed = json.dumps(list(scores))
    await transaction.run_many(
        f"INSERT INTO {_table(solo)} SELECT ?, ?, json_extract(value, '$[0]'), ?,"
        " json_extract(value, '$[1]'), ?, json_extract(value, '$[2]') FROM json_each(?) WHERE true"
        " ON CONFLICT DO UPDATE SET points = points + excluded.points,"
        " plays = plays + excluded.plays, wins = wins + excluded.wins",
        [(guild_id, key, game, plays, listed) for key in keys],
    )


async def take_from_totals(
    transaction: Transaction,
    guild_id: int,
    game: str,
    day: date,
    scores: Iterable[Score],
    *,
    solo: bool,
) -> None:
    row = "guild_id = :guild AND period = :period AND user_id = :user_id AND game = :game"
    rows = [
        {"guild": guild_id, "period": period.key(day), "game": game, **score._asdict()}
        for score in scores
        for period in Period
    ]
    await transaction.run_many(f"DELETE FROM {_table(solo)} WHERE {row} AND plays = 1", rows)
    await transaction.run_many(
        f"UPDATE {_table(solo)} SET points = max(0, points - :points), plays = plays - 1,"
        f" wins = max(0, wins - :won) WHERE {row}",
        rows,
    )


async def read_player_totals(
    reader: Reader, guild_id: int, user_id: int, period: str, *, solo: bool = False
) -> dict[str, Total]:
    """By game."""
    rows = await reader.all(
        f"SELECT game, points, plays, wins FROM {_table(solo)}"
        " WHERE guild_id = ? AND period = ? AND user_id = ?",
        (guild_id, period, user_id),
    )
    return {game: Total(user_id, *sums) for game, *sums in rows}


async def read_bests(reader: Reader, guild_id: int, user_id: int) -> dict[Format, int]:
    """The highest first."""
    rows = await reader.all(
        "SELECT game, dice, mode, seconds, language, points FROM personal_bests"
        " WHERE guild_id = ? AND user_id = ? ORDER BY points DESC",
        (guild_id, user_id),
    )
    return {
        Format(game, dice, Mode(mode), time, code): points
        for game, dice, mode, time, code, points in rows
    }


async def raise_best(
    transaction: Transaction, guild_id: int, played: Format, score: Score
) -> int | None:
    """Returns the best that stood before, if there was one."""
    before = (await read_bests(transaction, guild_id, score.user_id)).get(played)
    if score.points > (before or 0):
        await transaction.run(
            "REPLACE INTO personal_bests VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (guild_id, score.user_id, *played, score.points),
        )
    return before


async def clear_totals(transaction: Transaction, guild_id: int, user_id: int, today: date) -> None:
    """Finished seasons stay as they were."""
    rows = [(guild_id, user_id, period.key(today)) for period in Period]
    for table in ("totals", "solo_totals"):
        sql = f"DELETE FROM {table} WHERE guild_id = ? AND user_id = ? AND period = ?"
        await transaction.run_many(sql, rows)
    for table in ("personal_bests", "streaks"):
        sql = f"DELETE FROM {table} WHERE guild_id = ? AND user_id = ?"
        await transaction.run(sql, (guild_id, user_id))


async def read_totals(reader: Reader, guild_id: int, period: str, game: str) -> list[Total]:
    """Everyone's totals for a period's key, best first."""
    rows = await reader.all(
        "SELECT user_id, points, plays, wins FROM totals"
        " WHERE guild_id = ? AND period = ? AND game = ? ORDER BY 2 DESC, 3, 1",
        (guild_id, period, game),
    )
    return [Total(*row) for row in rows]
