"""What became of each round: its misses, its ruling and how it was credited."""

import json
from collections import defaultdict
from datetime import date
from typing import NamedTuple

from bot.storage.database import Database, Reader, Transaction
from core.games.rounds.round import Round
from core.games.shared.misses import Miss
from core.venue import Asker


class Credit(NamedTuple):
    day: date
    players: int
    """A team counts as one."""
    best_before: int | None = None


async def save_outcome(
    transaction: Transaction, round_: Round, credit: Credit | None = None
) -> None:
    await transaction.run(
        "UPDATE rounds SET started_at = ?, ends_at = ? WHERE id = ?",
        (round_.started_at, round_.ends_at, round_.id),
    )
    await transaction.run(
        "REPLACE INTO round_outcomes VALUES (?, ?, ?, ?, ?)",
        (round_.id, round_.ruling, *((str(credit.day), *credit[1:]) if credit else [None] * 3)),
    )


async def read_credit(reader: Reader, round_id: int) -> Credit | None:
    row = await reader.one(
        "SELECT credited_on, players, best_before FROM round_outcomes"
        " WHERE round_id = ? AND credited_on IS NOT NULL",
        (round_id,),
    )
    return Credit(date.fromisoformat(row[0]), row[1], row[2]) if row else None


async def save_times(database: Database, round_: Round) -> None:
    """Of a round in play that has been stopped or set back, with its ruling."""
    async with database.transaction() as transaction:
        sql = "SELECT 1 FROM rounds WHERE id = ? AND scored_at IS NULL"
        if await transaction.one(sql, (round_.id,)):
            await save_outcome(transaction, round_)


async def read_misses(reader: Reader, round_id: int) -> dict[int, dict[str, Miss]]:
    listed = await reader.value(
        "SELECT json_group_array(json_array(user_id, word, kind)) FROM misses WHERE round_id = ?",
        (round_id,),
    )
    misses: dict[int, dict[str, Miss]] = defaultdict(dict)
    for user_id, word, kind in json.loads(listed):
        misses[user_id][word] = Miss(kind)
    return dict(misses)


async def forget_guesses(transaction: Transaction, round_id: int) -> None:
    """Once they are fined they are of no use, and may be anything that somebody typed."""
    await transaction.run(
        "DELETE FROM misses WHERE round_id = ? AND kind = ?", (round_id, Miss.OFF_BOARD)
    )


async def last_scored(
    reader: Reader, asker: Asker, since: float, until: float
) -> tuple[float, int] | None:
    """The time and id of the last round then that was the channel's, or one of the asker's own."""
    row = await reader.one(
        "SELECT scored_at, id FROM rounds INDEXED BY rounds_by_end WHERE guild_id = :guild"
        " AND scored_at BETWEEN :since AND :until"
        " AND iif(channel_id IS NULL, started_by = :user,"
        "  channel_id = :channel AND duel_id IS NULL)"
        " UNION SELECT scored_at, id FROM dm_seats JOIN rounds"
        " ON id = round_id OR match_id = round_id"
        " WHERE :alone AND user_id = :user AND scored_at BETWEEN :since AND :until"
        " ORDER BY 1 DESC, 2 DESC LIMIT 1",
        {"guild": asker.venue.id, "channel": asker.channel_id, "user": asker.id}
        | {"alone": asker.is_alone, "since": since, "until": until},
    )
    return (row[0], row[1]) if row else None
