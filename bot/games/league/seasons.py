"""A venue's seasons, which are numbered from 1."""

from datetime import date

from bot.storage.database import Reader, Transaction
from core.games.league.periods import Period, season_key


async def current_season(reader: Reader, guild_id: int) -> int:
    sql = "SELECT count(*) + 1 FROM seasons WHERE guild_id = ?"
    return int(await reader.value(sql, (guild_id,)))


async def end_season(
    transaction: Transaction, guild_id: int, number: int, at: float, today: date
) -> None:
    kept = {"guild": guild_id, "season": season_key(number)}
    await transaction.run("INSERT INTO seasons VALUES (?, ?, ?)", (guild_id, number, at))
    await transaction.run(
        "UPDATE totals SET period = :season WHERE guild_id = :guild AND period = 'all'", kept
    )
    for table in ("totals", "league_totals"):
        await transaction.run_many(
            f"DELETE FROM {table} WHERE guild_id = ? AND period = ?",
            [(guild_id, period.key(today)) for period in (Period.WEEK, Period.MONTH)],
        )
    await transaction.run(
        "INSERT INTO past_ratings SELECT guild_id, :season, user_id, mu, sigma, rounds"
        " FROM ratings WHERE guild_id = :guild",
        kept,
    )
    await transaction.run("DELETE FROM ratings WHERE guild_id = ?", (guild_id,))
