"""How each player did in each finished round."""

import json
from collections import defaultdict
from collections.abc import AsyncIterator, Container, Mapping, Sequence

from bot.games.rounds.queries.rounds import round_from
from bot.storage.database import Reader, Transaction
from core.board.scoring import longest_first
from core.games.rounds.modes import Standing
from core.games.rounds.round import Round

EXPORT_PAGE = 500


async def claim_scoring(transaction: Transaction, round_id: int, at: float) -> bool:
    """Mark the round scored, which frees its channel. True for the first caller only."""
    return bool(
        await transaction.all(
            "UPDATE rounds SET scored_at = ? WHERE id = ? AND scored_at IS NULL RETURNING id",
            (at, round_id),
        )
    )


async def save_standings(
    transaction: Transaction,
    round_: Round,
    standings: Sequence[Standing],
    ranked: Container[int],
    shares: Mapping[int, float],
    best_words: Mapping[int, str],
) -> None:
    await transaction.run_many(
        "UPDATE entries SET struck = 1 WHERE round_id = ? AND user_id = ?"
        " AND word IN (SELECT value FROM json_each(?))",
        [(round_.id, s.player, json.dumps(s.struck)) for s in standings if s.struck],
    )
    await transaction.run_many(
        "INSERT INTO standings (round_id, user_id, guild_id, ranked, place, points, fine, share,"
        " best_word, helped, guessed, team, par, score, pace)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(round_.id, s.player, round_.guild_id, s.player in ranked),
                *(s.place, s.points, s.fine),
                *(shares[s.player], best_words[s.player], s.is_helped, s.is_guesser),
                *(s.team, s.par, s.score),
                max(0, round_.scoring.total(s.words) - s.fine) / round_.yardstick,
            )
            for s in standings
        ],
    )


async def read_standings(reader: Reader, round_id: int) -> list[Standing]:
    lists: dict[tuple[int, int], list[str]] = defaultdict(list)
    for user_id, struck, words in await reader.all(
        "SELECT user_id, struck, json_group_array(word) FROM entries WHERE round_id = ?"
        " GROUP BY user_id, struck",
        (round_id,),
    ):
        lists[user_id, struck] = json.loads(words)
    rows = await reader.all(
        "SELECT * FROM standings WHERE round_id = ? ORDER BY place",
        (round_id,),
    )
    return [
        Standing(
            row["user_id"],
            row["place"],
            row["points"],
            row["fine"],
            scored=longest_first(lists[row["user_id"], False]),
            struck=longest_first(lists[row["user_id"], True]),
            is_helped=bool(row.get("helped")),  # `export` also reads a database of an old format.
            score=row["points"] if row.get("score") is None else row["score"],
            team=row.get("team", 0),
            par=row.get("par"),
            is_guesser=bool(row.get("guessed")),
        )
        for row in map(dict, rows)
    ]


async def finished_rounds(reader: Reader, now: float) -> AsyncIterator[Round]:
    """Oldest first, a page at a time, so that a slow consumer never holds the database open.

    Attempts at a daily board wait until nobody can be playing it. A duel comes as one round.
    """
    # A database that the bot has yet to upgrade has no rulings.
    is_ruled = await reader.value("SELECT 1 FROM sqlite_master WHERE name = 'ruled_rounds'")
    last, source = 0, "ruled_rounds" if is_ruled else "rounds"
    while rows := await reader.all(
        f"SELECT * FROM {source} AS played WHERE id > ? AND scored_at IS NOT NULL"
        " AND game != 'duel' AND NOT EXISTS ("
        " SELECT 1 FROM dailies WHERE guild_id = played.guild_id AND day = played.day AND"
        " (closes_at > ? OR EXISTS (SELECT 1 FROM rounds WHERE guild_id = played.guild_id"
        "  AND day = played.day AND scored_at IS NULL))) ORDER BY id LIMIT ?",
        (last, now, EXPORT_PAGE),
    ):
        last = rows[-1]["id"]
        for row in rows:
            yield round_from(row)
