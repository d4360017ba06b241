"""Lobbies, each kept only until it starts or lapses."""

import json
from collections.abc import Mapping
from typing import Any

from bot.games.league.ratings import read_skills
from bot.games.shared.names import REMEMBER, read_names
from bot.storage.database import Database, Reader, Transaction
from core.games.rounds.lobby import Lobby
from core.games.rounds.teams import split
from core.venue import Player


async def add_lobby(
    database: Database,
    guild_id: int,
    channel_id: int,
    options: dict[str, Any],
    closes_at: float,
    host: Player,
) -> int | None:
    """Its id, or None if the channel has one."""
    async with database.transaction() as transaction:
        lobby_id: int | None = await transaction.value(
            "INSERT INTO lobbies (guild_id, channel_id, options, closes_at) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO NOTHING RETURNING id",
            (guild_id, channel_id, json.dumps(options), closes_at),
        )
        if lobby_id:
            await join(transaction, lobby_id, guild_id, host)
    return lobby_id


async def read_lobby(reader: Reader, lobby_id: int) -> Lobby | None:
    if (row := await reader.one("SELECT * FROM lobbies WHERE id = ?", (lobby_id,))) is None:
        return None
    joined = await reader.all(
        "SELECT user_id, team FROM lobby_players WHERE lobby_id = ? ORDER BY rowid", (lobby_id,)
    )
    players = await read_names(reader, row["guild_id"], (user_id for user_id, _ in joined))
    options, team_of = json.loads(row["options"]), {}
    if teams := options.get("teams"):
        skills = await read_skills(reader, row["guild_id"], players)
        ratings = {player: skill.rating for player, skill in skills.items()}
        team_of = split(ratings, teams, {player: team for player, team in joined if team})
    return Lobby(**dict(row) | {"options": options}, players=players, team_of=team_of)


async def set_teams(transaction: Transaction, lobby_id: int, team_of: Mapping[int, int]) -> None:
    await transaction.run_many(
        "UPDATE lobby_players SET team = ? WHERE lobby_id = ? AND user_id = ?",
        [(team, lobby_id, player) for player, team in team_of.items()],
    )


async def lobby_in(reader: Reader, channel_id: int) -> int:
    """The id of the channel's lobby, or 0."""
    sql = "SELECT id FROM lobbies WHERE channel_id = ?"
    return int(await reader.value(sql, (channel_id,)) or 0)


async def closing_times(reader: Reader) -> dict[int, float]:
    return {row[0]: row[1] for row in await reader.all("SELECT id, closes_at FROM lobbies")}


async def join(transaction: Transaction, lobby_id: int, guild_id: int, player: Player) -> None:
    await transaction.run(
        "INSERT OR IGNORE INTO lobby_players SELECT id, ?, 0 FROM lobbies WHERE id = ?",
        (player.id, lobby_id),
    )
    await transaction.run(REMEMBER, (guild_id, *player))


async def leave(database: Database, lobby_id: int, user_id: int) -> None:
    sql = "DELETE FROM lobby_players WHERE lobby_id = ? AND user_id = ?"
    await database.write(sql, (lobby_id, user_id))


async def set_message(database: Database, lobby_id: int, message_id: int) -> None:
    await database.write("UPDATE lobbies SET message_id = ? WHERE id = ?", (message_id, lobby_id))


async def delete_lobby(database: Database, lobby_id: int) -> None:
    await database.write("DELETE FROM lobbies WHERE id = ?", (lobby_id,))
