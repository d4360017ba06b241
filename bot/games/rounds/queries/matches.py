"""Who won each match."""

from bot.storage.database import Reader, Transaction
from core.games.rounds.modes import Mode
from core.games.rounds.round import Round

_ROUNDS = "SELECT :match UNION SELECT id FROM rounds WHERE match_id = :match"


async def settle_match(transaction: Transaction, round_: Round) -> None:
    """After one of its rounds has been scored or voided. It is won once the last is scored."""
    if round_.match_length == 1 or round_.mode is Mode.COOP:
        return
    match = {"match": round_.match, "guild": round_.guild_id}
    await transaction.run("DELETE FROM match_wins WHERE match_id = :match", match)
    await transaction.run(
        "INSERT INTO match_wins SELECT user_id, :guild, :match FROM ("
        "  SELECT user_id, sum(points) AS points, max(sum(points)) OVER () AS best,"
        f"  count(*) OVER () AS players FROM standings WHERE ranked AND round_id IN ({_ROUNDS})"
        "  GROUP BY user_id) WHERE points = best AND points > 0 AND players > 1 AND EXISTS ("
        "  SELECT 1 FROM rounds WHERE match_id = :match AND match_round = match_length"
        "  AND scored_at IS NOT NULL)",
        match,
    )


async def count_wins(reader: Reader, guild_id: int, user_id: int) -> int:
    sql = "SELECT count(*) FROM match_wins WHERE user_id = ? AND guild_id = ?"
    return int(await reader.value(sql, (user_id, guild_id)))


async def clear_wins(transaction: Transaction, guild_id: int, user_id: int) -> None:
    sql = "DELETE FROM match_wins WHERE user_id = ? AND guild_id = ?"
    await transaction.run(sql, (user_id, guild_id))
