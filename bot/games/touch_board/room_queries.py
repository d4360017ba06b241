"""A party's rooms."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from bot.storage.database import Database, Reader, Transaction
from core.games.puzzle.model import Level
from core.games.rounds.modes import Mode
from core.games.touch_board import Choices, GameKind, PartyGame, Room, RoomScore, Target
from core.language import Language
from core.venue import Venue

_PARTY = Venue.party().id


async def add_room(
    transaction: Transaction, code: str, closes_at: float, language: Language
) -> int:
    room_id = await transaction.value(
        "INSERT INTO rooms (code, choices, closes_at) VALUES (?, ?, ?) RETURNING id",
        (code, json.dumps(asdict(Choices(language=language.code))), closes_at),
    )
    return int(room_id)


async def open_rooms(reader: Reader, now: float) -> dict[str, int]:
    """Their ids by code, those with a game or company first, and then the last to be used."""
    rows = await reader.all(
        "SELECT code, id FROM rooms WHERE closes_at > ? ORDER BY kind IS NOT NULL OR 1 < ("
        "  SELECT count(*) FROM links WHERE kind = ? AND target_id = rooms.id"
        ") DESC, closes_at DESC",
        (now, GameKind.ROOM),
    )
    return {row["code"]: row["id"] for row in rows}


async def is_open(reader: Reader, room_id: int, now: float) -> bool:
    return bool(await reader.value("SELECT closes_at > ? FROM rooms WHERE id = ?", (now, room_id)))


async def read_room(reader: Reader, room_id: int) -> Room | None:
    if (row := await reader.one("SELECT * FROM rooms WHERE id = ?", (room_id,))) is None:
        return None
    players = await reader.all(
        "SELECT user_id, name FROM links WHERE kind = ? AND target_id = ?"
        " ORDER BY user_id IS NOT ?, rowid",
        (GameKind.ROOM, room_id, row["leader_id"]),
    )
    chosen = json.loads(row["choices"])
    chosen.update(
        game=PartyGame(chosen["game"]), mode=Mode(chosen["mode"]), level=Level(chosen["level"])
    )
    playing = Target(GameKind(row["kind"]), row["target_id"]) if row["kind"] else None
    names = {player["user_id"]: player["name"] for player in players}
    return Room(room_id, row["code"], Choices(**chosen), playing, names)


async def save_choices(database: Database, room_id: int, choices: Choices) -> None:
    await database.write(
        "UPDATE rooms SET choices = ? WHERE id = ?", (json.dumps(asdict(choices)), room_id)
    )


async def save_language(transaction: Transaction, room_id: int, language: Language) -> None:
    await transaction.run(
        "UPDATE rooms SET choices = json_set(choices, '$.language', ?) WHERE id = ?",
        (language.code, room_id),
    )


async def save_playing(transaction: Transaction, room_id: int, playing: Target | None) -> None:
    await transaction.run(
        "UPDATE rooms SET kind = ?, target_id = ? WHERE id = ?",
        (*(playing or (None, None)), room_id),
    )


async def keep_open(transaction: Transaction, room_id: int, until: float) -> None:
    await transaction.run("UPDATE rooms SET closes_at = ? WHERE id = ?", (until, room_id))
    await transaction.run(
        "UPDATE links SET expires_at = ? WHERE kind = ? AND target_id = ?",
        (until, GameKind.ROOM, room_id),
    )


async def read_scores(reader: Reader, user_ids: Iterable[int]) -> dict[int, RoomScore]:
    rows = await reader.all(
        "SELECT user_id, sum(points), (SELECT count(*) FROM match_wins"
        "  WHERE user_id = totals.user_id AND guild_id = totals.guild_id), sum(wins)"
        " FROM totals WHERE guild_id = ? AND period = 'all'"
        " AND user_id IN (SELECT value FROM json_each(?)) GROUP BY user_id",
        (_PARTY, json.dumps(list(user_ids))),
    )
    return {user_id: RoomScore(*score) for user_id, *score in rows}
