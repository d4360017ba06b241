"""The round that two attempts at a duel's board become."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.rounds.queries.rounds import add_round, read_solution, round_from
from bot.storage.database import Database, Reader
from core.games.rounds.round import Round, RoundKind


async def merge(database: Database, halves: Sequence[Round]) -> Round:
    """It has no channel until it is scored, since a channel has one unscored round at most."""
    last = max(halves, key=lambda half: half.started_at)
    async with database.transaction() as transaction:
        if whole := await read_whole(transaction, last):
            return whole
        planned = replace(last, game=RoundKind.BOGGLE, scored_at=None, announced=False)
        whole = await add_round(transaction, planned, await read_solution(transaction, last.id), {})
        assert whole
        for half in halves:
            await transaction.run(
                "INSERT INTO entries SELECT ?, user_id, word, position, 0, second FROM entries"
                " WHERE round_id = ?",
                (whole.id, half.id),
            )
            sql = "UPDATE misses SET round_id = ? WHERE round_id = ?"
            await transaction.run(sql, (whole.id, half.id))
    return whole


async def publish(
    database: Database, round_id: int, channel_id: int, message_id: int | None
) -> bool:
    """True for the first caller only."""
    async with database.transaction() as transaction:
        return bool(
            await transaction.all(
                "UPDATE rounds SET channel_id = ?, message_id = ?"
                " WHERE id = ? AND channel_id IS NULL RETURNING id",
                (channel_id, message_id, round_id),
            )
        )


async def read_whole(reader: Reader, half: Round) -> Round | None:
    sql = "SELECT * FROM ruled_rounds WHERE duel_id = ? AND game = 'boggle'"
    row = await reader.one(sql, (half.duel_id,))
    return round_from(row) if row else None


async def read_wins(reader: Reader, round_: Round, players: Sequence[int]) -> dict[int, int]:
    """In the ranked duels between these two, up to and including this one."""
    if not round_.duel_id or len(players) != 2:
        return {}
    [wins] = await reader.all(
        "SELECT total(one.place < other.place), total(one.place > other.place)"
        " FROM standings AS one JOIN rounds ON id = one.round_id"
        " JOIN standings AS other ON other.round_id = id"
        " WHERE one.user_id = ? AND other.user_id = ? AND one.guild_id = ? AND one.round_id <= ?"
        " AND one.ranked = 1 AND other.ranked AND duel_id IS NOT NULL",
        (*players, round_.guild_id, round_.id),
    )
    return dict(zip(players, map(int, wins), strict=True))
