"""Who is in a round or a match, with or without a word."""

from bot.games.shared.names import REMEMBER
from bot.storage.database import Database, Reader
from core.games.rounds.round import Round
from core.venue import COMPUTER_ID, Player

_MATCH = "SELECT :match UNION SELECT id FROM rounds WHERE match_id = :match"


async def leave_dm_seat(database: Database, user_id: int) -> None:
    await database.write("DELETE FROM dm_seats WHERE user_id = ?", (user_id,))


async def add_player(database: Database, round_: Round, player: Player, team: int = 0) -> None:
    seat = "INSERT OR IGNORE INTO round_players SELECT id, ?, ? FROM rounds WHERE id = ?"
    await database.append(
        {seat: [(player.id, team, round_.id)], REMEMBER: [(round_.guild_id, *player)]}
    )


async def read_players(reader: Reader, round_id: int) -> list[int]:
    """The people who were given a place in it, and those who ended it with a standing."""
    rows = await reader.all(
        "SELECT user_id FROM round_players WHERE round_id = :id"
        " UNION SELECT user_id FROM standings WHERE round_id = :id",
        {"id": round_id},
    )
    return [row["user_id"] for row in rows if row["user_id"] != COMPUTER_ID]


async def read_match_seats(reader: Reader, round_: Round) -> dict[int, str]:
    """The names of those who play its match by direct message."""
    rows = await reader.all(
        f"SELECT user_id, name FROM dm_seats WHERE round_id IN ({_MATCH})", {"match": round_.match}
    )
    return {row["user_id"]: row["name"] for row in rows}
