"""The dailies and puzzles that are still open, as one person meets them."""

from hashlib import sha256

from bot.games.daily.queries import board_and_language
from bot.games.puzzle.queries import proved_from
from bot.storage.database import Reader, Transaction
from core.board import Board
from core.games.puzzle.model import ProvedPuzzle
from core.games.shared.day import Daily
from core.language import Language

Boards = set[tuple[Board, Language]]

_LANGUAGES = "LEFT JOIN daily_languages USING (guild_id, day)"
_TRIED_DAILIES = (
    "SELECT guild_id, day, closes_at, board FROM members JOIN dailies USING (guild_id)"
    " WHERE user_id = :user AND day >= date(:now, 'unixepoch', '-2 days') AND closes_at > :now"
    " AND EXISTS (SELECT 1 FROM rounds WHERE rounds.guild_id = dailies.guild_id"
    "  AND rounds.day = dailies.day AND started_by = :user)"
)
_TRIED_HUNTS = (
    "SELECT guild_id, day, closes_at, hunts.board, words || guesses || hinted != '' AS has_moved"
    " FROM hunters JOIN dailies USING (guild_id, day) JOIN hunts USING (guild_id, day)"
    " WHERE user_id = :user AND day >= date(:now, 'unixepoch', '-2 days') AND closes_at > :now"
)
_TRIED_PUZZLES = (
    "SELECT id, closes_at FROM puzzle_attempts JOIN puzzles ON id = puzzle_id"
    " WHERE user_id = :user AND closes_at > :now"
)


async def daily_boards(reader: Reader, guild_id: int, user_id: int, now: float) -> Boards:
    """The venue's open one, and those that the person has begun elsewhere."""
    rows = await reader.all(
        f"SELECT board, language FROM ({_TRIED_DAILIES}) {_LANGUAGES}"
        f" UNION SELECT board, language FROM dailies {_LANGUAGES} WHERE"
        " guild_id = :guild AND day >= date(:now, 'unixepoch', '-2 days') AND closes_at > :now",
        {"guild": guild_id, "user": user_id, "now": now},
    )
    return set(map(board_and_language, rows))


async def hunt_boards(reader: Reader, guild_id: int, user_id: int, now: float) -> Boards:
    """The venue's open one, and those that the person has seen elsewhere."""
    rows = await reader.all(
        f"SELECT board, language FROM ({_TRIED_HUNTS}) {_LANGUAGES} UNION SELECT hunts.board,"
        f" language FROM hunts JOIN dailies USING (guild_id, day) {_LANGUAGES} WHERE"
        " guild_id = :guild AND day >= date(:now, 'unixepoch', '-2 days') AND closes_at > :now",
        {"guild": guild_id, "user": user_id, "now": now},
    )
    return set(map(board_and_language, rows))


async def puzzles(reader: Reader, guild_id: int, user_id: int, now: float) -> list[ProvedPuzzle]:
    """The venue's open ones, and those that the person has begun elsewhere."""
    rows = await reader.all(
        f"SELECT body FROM puzzles WHERE id IN (SELECT id FROM ({_TRIED_PUZZLES}))"
        " UNION SELECT body FROM puzzles WHERE guild_id = :guild AND closes_at > :now",
        {"guild": guild_id, "user": user_id, "now": now},
    )
    return [proved_from(row["body"]) for row in rows]


def board_try(guild_id: int, day: object) -> str:
    return f"board {guild_id} {day}"


def hunt_try(guild_id: int, day: object) -> str:
    return f"hunt {guild_id} {day}"


def puzzle_try(puzzle_id: int) -> str:
    return f"puzzle {puzzle_id}"


def _mark(game: str, user_id: int) -> str:
    return sha256(f"{game} {user_id}".encode()).hexdigest()


async def keep_tries_spent(transaction: Transaction, user_id: int, now: float) -> None:
    """Before a person's rows go, so that deleting them buys no second try."""
    who = {"user": user_id, "now": now}
    tries = {board_try(r[0], r[1]): r[2] for r in await transaction.all(_TRIED_DAILIES, who)}
    hunts = await transaction.all(_TRIED_HUNTS, who)
    tries |= {hunt_try(r[0], r[1]): r[2] for r in hunts if r["has_moved"]}
    tries |= {puzzle_try(r[0]): r[1] for r in await transaction.all(_TRIED_PUZZLES, who)}
    await transaction.run_many(
        "REPLACE INTO spent_tries VALUES (?, ?)",
        [(_mark(game, user_id), closes_at) for game, closes_at in tries.items()],
    )


async def is_spent(reader: Reader, game: str, user_id: int) -> bool:
    return bool(
        await reader.one("SELECT 1 FROM spent_tries WHERE mark = ?", (_mark(game, user_id),))
    )


async def forget_closed_tries(transaction: Transaction, now: float) -> None:
    await transaction.run("DELETE FROM spent_tries WHERE closes_at <= ?", (now,))


async def first_attempt(reader: Reader, daily: Daily) -> int:
    """The id of the day's first round, whose rules hold for all the others; or 0."""
    round_id = await reader.value(
        "SELECT min(id) FROM rounds INDEXED BY one_attempt_a_day WHERE guild_id = ? AND day = ?",
        (daily.guild_id, str(daily.day)),
    )
    return int(round_id or 0)
