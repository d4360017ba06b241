"""Points for the leaderboards, from every game."""

from collections.abc import Iterable

from bot.games.league.totals import add_to_totals
from bot.games.settings.queries import read_settings
from bot.storage.database import Reader, Transaction
from core.games.league.scores import Score, Total


async def record_scores(
    transaction: Transaction, guild_id: int, game: str, at: float, scores: Iterable[Score]
) -> None:
    """Add one play each. Call it in the transaction that marks the game over, so it counts once."""
    day = (await read_settings(transaction, guild_id)).day(at)
    await add_to_totals(transaction, guild_id, game, day, scores)


async def read_totals(reader: Reader, guild_id: int, period: str, game: str | None) -> list[Total]:
    """Everyone's totals for a period's key, best first, in one game or in all."""
    rows = await reader.all(
        "SELECT user_id, sum(points), sum(plays), sum(wins) FROM totals"
        " WHERE guild_id = ? AND period = ? AND game = coalesce(?, game)"
        " GROUP BY user_id ORDER BY 2 DESC, 3, 1",
        (guild_id, period, game),
    )
    return [Total(*row) for row in rows]
