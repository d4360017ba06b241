"""Each match's running totals, and who won it."""

from collections import Counter

from bot.storage.database import Reader, Transaction
from core.games.rounds.modes import Mode
from core.games.rounds.round import Round
from core.games.rounds.teams import side_of
from core.venue import COMPUTER_ID

_ROUNDS = "SELECT :match UNION SELECT id FROM rounds WHERE match_id = :match"
_COMPUTERS_IN_RANKED_ROUNDS = (
    f"user_id = {COMPUTER_ID} AND EXISTS"
    " (SELECT 1 FROM standings AS theirs WHERE theirs.round_id = standings.round_id AND ranked)"
)


async def read_match_totals(reader: Reader, round_: Round) -> dict[int, int]:
    """Each player's score in the match, or their team's, up to and including this round."""
    return (await _totals(reader, round_, "round_id <= :id"))[0]


async def read_match_teams(reader: Reader, round_: Round) -> dict[int, int]:
    """The team of everyone who has had one in the match."""
    rows = await reader.all(
        f"SELECT user_id, team FROM round_players WHERE team AND round_id IN ({_ROUNDS})",
        {"match": round_.match},
    )
    return {row["user_id"]: row["team"] for row in rows}


async def settle_match(transaction: Transaction, round_: Round) -> None:
    """After one of its rounds has been scored or voided. It is won once the last is scored."""
    if round_.match_length == 1 or round_.mode is Mode.COOP:
        return
    await transaction.run("DELETE FROM match_wins WHERE match_id = ?", (round_.match,))
    if not await transaction.value(
        "SELECT 1 FROM rounds WHERE match_id = ? AND match_round = match_length"
        " AND scored_at IS NOT NULL",
        (round_.match,),
    ):
        return
    totals, sides = await _totals(transaction, round_, "ranked")
    computer, _ = await _totals(transaction, round_, _COMPUTERS_IN_RANKED_ROUNDS)
    if sides > 1 and (best := max((totals | computer).values())):
        await transaction.run_many(
            "INSERT INTO match_wins VALUES (?, ?, ?)",
            [
                (player, round_.guild_id, round_.match)
                for player in totals
                if totals[player] == best
            ],
        )


async def _totals(reader: Reader, round_: Round, counted: str) -> tuple[dict[int, int], int]:
    """And how many sides there are. A team's total is also that of a member who came late."""
    rows = await reader.all(
        "SELECT round_id, user_id, team, iif(helped, 0, coalesce(score, points)) FROM standings"
        f" WHERE round_id IN ({_ROUNDS}) AND {counted} ORDER BY team",
        {"match": round_.match, "id": round_.id},
    )
    sides = {player: side_of(player, team) for _, player, team, _ in rows}
    scores = {(number, side_of(player, team)): score for number, player, team, score in rows}
    totals: Counter[tuple[int, int]] = Counter()
    for (_, side), score in scores.items():
        totals[side] += score
    return {player: totals[side] for player, side in sides.items()}, len(totals)


async def count_wins(reader: Reader, guild_id: int, user_id: int) -> int:
    sql = "SELECT count(*) FROM match_wins WHERE user_id = ? AND guild_id = ?"
    return int(await reader.value(sql, (user_id, guild_id)))


async def clear_wins(transaction: Transaction, guild_id: int, user_id: int) -> None:
    sql = "DELETE FROM match_wins WHERE user_id = ? AND guild_id = ?"
    await transaction.run(sql, (user_id, guild_id))
