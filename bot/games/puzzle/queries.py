"""Logic puzzles, their stock, and each player's attempt."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from pydantic import TypeAdapter

from bot.games.shared.guard import OpenGame
from bot.storage.database import Database, Reader, Row, Transaction
from core.board import Board
from core.games.puzzle.attempt import Attempt, Kind, Outcome, SetPuzzle
from core.games.puzzle.hints.advice import Advice
from core.games.puzzle.model import Level, ProvedPuzzle, Puzzle
from core.games.puzzle.secret import SecretPuzzle
from core.language import EN, Language
from core.venue import Asker

_ADVICE: TypeAdapter[Advice | None] = TypeAdapter(Advice | None, config={"defer_build": True})
# The release's bodies name no language.
_IN_LANGUAGE = "coalesce(json_extract(body, '$.language'), 'en') = ?"


def body_of(proved: ProvedPuzzle) -> str:
    code = proved.puzzle.language.code
    extras = {"language": code, "level": proved.level, "solution": proved.solution.tiles}
    return json.dumps(asdict(proved.puzzle) | extras, separators=(",", ":"))


def proved_from(body: str) -> ProvedPuzzle:
    fields = json.loads(body)
    size, tiles = fields["size"], fields["tiles"] and tuple(fields["tiles"])
    language = Language(fields.get("language", EN.code))
    puzzle = Puzzle(size, tuple(fields["words"]), tuple(fields["given"]), tiles, language)
    return ProvedPuzzle(puzzle, Level(fields["level"]), Board(tuple(fields["solution"]), size))


def _set_puzzle(row: Row) -> SetPuzzle:
    return SetPuzzle(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        message_id=row["message_id"],
        day=row["day"],
        proved=proved_from(row["body"]),
        closes_at=row["closes_at"],
        maker_id=row["user_id"],
    )


def _attempt(row: Row) -> Attempt:
    converted: dict[str, Any] = {
        "grid": tuple(row["grid"].split()),
        "outcome": Outcome(row["outcome"]),
        "history": tuple(tuple(line.split()) for line in row["history"].splitlines()),
        "advice": _ADVICE.validate_json(row["advice"]),
    }
    return Attempt(**(dict(row) | converted))


async def add_stock(database: Database, puzzles: Iterable[ProvedPuzzle]) -> None:
    async with database.transaction() as transaction:
        await transaction.run_many(
            "INSERT INTO puzzle_stock (size, level, body) VALUES (?, ?, ?)",
            [(proved.puzzle.size, proved.level, body_of(proved)) for proved in puzzles],
        )


async def take_stock(
    transaction: Transaction, kind: Kind, language: Language
) -> ProvedPuzzle | None:
    body = await transaction.value(
        "DELETE FROM puzzle_stock WHERE id ="
        f" (SELECT min(id) FROM puzzle_stock WHERE size = ? AND level = ? AND {_IN_LANGUAGE})"
        " RETURNING body",
        (*kind, language.code),
    )
    return proved_from(body) if body else None


async def count_stock(reader: Reader, language: Language) -> Counter[Kind]:
    sql = f"SELECT size, level FROM puzzle_stock WHERE {_IN_LANGUAGE}"
    rows = await reader.all(sql, (language.code,))
    return Counter((size, Level(level)) for size, level in rows)


async def add_puzzle(
    transaction: Transaction,
    proved: ProvedPuzzle,
    *,
    guild_id: int,
    channel_id: int | None,
    day: str | None,
    created_at: float,
    closes_at: float,
    maker_id: int | None = None,
) -> SetPuzzle:
    canonical = str(proved.solution.canonical())
    [row] = await transaction.all(
        "INSERT INTO puzzles"
        " (guild_id, channel_id, day, body, canonical, created_at, closes_at, user_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
        (guild_id, channel_id, day, body_of(proved), canonical, created_at, closes_at, maker_id),
    )
    await transaction.run_many(
        "INSERT INTO puzzle_clues VALUES (?, ?, ?)",
        [(word, closes_at, row["id"]) for word in proved.puzzle.words],
    )
    return _set_puzzle(row)


async def save_message(database: Database, puzzle_id: int, message_id: int | None) -> None:
    await database.write("UPDATE puzzles SET message_id = ? WHERE id = ?", (message_id, puzzle_id))


async def read_puzzle(reader: Reader, guild_id: int, puzzle_id: int) -> SetPuzzle | None:
    row = await reader.one(
        "SELECT * FROM puzzles WHERE id = ? AND guild_id = ?", (puzzle_id, guild_id)
    )
    return _set_puzzle(row) if row else None


async def read_daily(reader: Reader, guild_id: int, day: str) -> SetPuzzle | None:
    row = await reader.one("SELECT * FROM puzzles WHERE guild_id = ? AND day = ?", (guild_id, day))
    return _set_puzzle(row) if row else None


async def save_attempt(transaction: Transaction, attempt: Attempt) -> None:
    converted = {
        "grid": " ".join(attempt.grid),
        "history": "\n".join(" ".join(grid) for grid in attempt.history),
        "advice": _ADVICE.dump_json(attempt.advice).decode(),
    }
    await transaction.run(
        "REPLACE INTO puzzle_attempts VALUES (:puzzle_id, :user_id, :guild_id, :grid, :started_at,"
        " :outcome, :seconds, :hints, :points, :hint_text, :history, :advice, :hint_page,"
        " :hint_points, :hint_turn)",
        asdict(replace(attempt, history=(), advice=None)) | converted,
    )


async def read_attempt(reader: Reader, puzzle_id: int, user_id: int) -> Attempt | None:
    row = await reader.one(
        "SELECT * FROM puzzle_attempts WHERE puzzle_id = ? AND user_id = ?", (puzzle_id, user_id)
    )
    return _attempt(row) if row else None


async def read_attempts(reader: Reader, puzzle_id: int) -> list[Attempt]:
    """Solvers first, by points and then by time; then those who gave up or are still playing."""
    rows = await reader.all(
        "SELECT * FROM puzzle_attempts WHERE puzzle_id = ?"
        " ORDER BY outcome != 'solved', outcome, points DESC, seconds, started_at",
        (puzzle_id,),
    )
    return [_attempt(row) for row in rows]


async def has_unaided_solver(reader: Reader, puzzle_id: int) -> bool:
    sql = "SELECT 1 FROM puzzle_attempts WHERE puzzle_id = ? AND points AND NOT hints"
    return bool(await reader.value(sql, (puzzle_id,)))


async def has_solved_any(reader: Reader, user_id: int) -> bool:
    sql = "SELECT 1 FROM puzzle_attempts WHERE user_id = ? AND outcome = 'solved' LIMIT 1"
    return bool(await reader.value(sql, (user_id,)))


async def closing_times(reader: Reader, since: float) -> dict[int, float]:
    rows = await reader.all(
        "SELECT id, closes_at FROM puzzles WHERE NOT announced AND day IS NULL AND closes_at > ?",
        (since,),
    )
    return {row["id"]: row["closes_at"] for row in rows}


async def venue_of(reader: Reader, puzzle_id: int) -> int | None:
    sql = "SELECT guild_id FROM puzzles WHERE id = ?"
    guild_id: int | None = await reader.value(sql, (puzzle_id,))
    return guild_id


async def set_announced(database: Database, puzzle_id: int) -> None:
    await database.append({"UPDATE puzzles SET announced = 1 WHERE id = ?": [(puzzle_id,)]})


async def delete_unplayed(database: Database, puzzle_id: int) -> None:
    await database.write(
        "DELETE FROM puzzles"
        " WHERE id = :id AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE puzzle_id = :id)",
        {"id": puzzle_id},
    )


async def delete_untouched(database: Database, attempt: Attempt) -> None:
    await database.write(
        "DELETE FROM puzzle_attempts"
        " WHERE puzzle_id = ? AND user_id = ? AND grid = ? AND outcome = ? AND NOT hints",
        (attempt.puzzle_id, attempt.user_id, " ".join(attempt.grid), attempt.outcome),
    )


def puzzle_key(puzzle_id: int) -> str:
    return f"puzzle {puzzle_id}"


_TRIED = (
    "SELECT id, closes_at FROM puzzle_attempts JOIN puzzles ON id = puzzle_id"
    " WHERE puzzle_attempts.user_id = :user AND closes_at > :now"
)


async def open_games(reader: Reader, asker: Asker, now: float) -> Iterable[OpenGame]:
    rows = await reader.value(
        "SELECT json_group_array(json_array(id, closes_at, body, guild_id = :guild OR EXISTS"
        " (SELECT 1 FROM puzzle_attempts WHERE puzzle_id = id AND user_id = :user)))"
        " FROM puzzles WHERE closes_at > :now",
        {"guild": asker.venue.id, "user": asker.id, "now": now},
    )
    return (
        OpenGame(puzzle_key(puzzle_id), closes_at, is_near, SecretPuzzle(proved_from(body)))
        for puzzle_id, closes_at, body, is_near in json.loads(rows)
    )


async def open_tries(reader: Reader, user_id: int, now: float) -> dict[str, float]:
    rows = await reader.all(_TRIED, {"user": user_id, "now": now})
    return {puzzle_key(puzzle_id): closes_at for puzzle_id, closes_at in rows}


async def unrank(database: Database, guild_id: int, user_id: int, today: date) -> None:
    """Their latest solves leave the rankings. The rows stay, so there is no second try."""
    await database.write(
        "UPDATE puzzle_attempts SET outcome = 'gave_up', points = 0 WHERE user_id = ?"
        " AND guild_id = ? AND outcome = 'solved'"
        " AND date(started_at, 'unixepoch', '+2 days') >= ?",
        (user_id, guild_id, str(today)),
    )


async def with_advice(reader: Reader, user_id: int) -> list[Attempt]:
    sql = "SELECT * FROM puzzle_attempts WHERE user_id = ? AND advice != 'null'"
    return [_attempt(row) for row in await reader.all(sql, (user_id,))]
