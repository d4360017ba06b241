"""Points for the leaderboards, from every game."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bot.storage.database import Reader, Transaction
from bot.storage.servers import read_settings


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, day: date) -> str:
        return day.strftime({"week": "%G-W%V", "month": "%Y-%m", "all": "all"}[self])


class Score(NamedTuple):
    user_id: int
    points: int
    won: bool = False


class Total(NamedTuple):
    user_id: int
    points: int
    plays: int
    wins: int


async def record_scores(
    transaction: Transaction, guild_id: int, game: str, at: float, scores: Iterable[Score]
) -> None:
    """Add one play each. Call it in the transaction that marks the game over, so it counts once."""
    day = (await read_settings(transaction, guild_id)).day(at)
    await transaction.run_many(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE"
        " SET points = points + excluded.points, plays = plays + 1, wins = wins + excluded.wins",
        [
            (guild_id, period.key(day), score.user_id, game, score.points, score.won)
            for score in scores
            for period in Period
        ],
    )


async def read_totals(reader: Reader, guild_id: int, period: str, game: str | None) -> list[Total]:
    """Everyone's totals for a period's key, best first, in one game or in all."""
    rows = await reader.all(
        "SELECT user_id, sum(points), sum(plays), sum(wins) FROM totals"
        " WHERE guild_id = ? AND period = ? AND game = coalesce(?, game)"
        " GROUP BY user_id ORDER BY 2 DESC, 3, 1",
        (guild_id, period, game),
    )
    return [Total(*row) for row in rows]
