"""Each venue's daily hunt, and how far each player has got."""

import json
from collections.abc import Iterable
from dataclasses import replace

from bot.games.league.results import Contest, Result, record
from bot.games.league.totals import add_to_totals
from bot.games.shared.day_queries import IS_OPEN, stored_board
from bot.games.shared.guard import OpenGame
from bot.storage.database import Database, Reader, Row, Transaction
from core.board.notation import parse_board
from core.games.hunt.rules import Hunt, HuntScore, HuntState, Progress
from core.games.league.periods import Period
from core.games.league.scores import Score
from core.games.shared.day import Daily
from core.games.shared.referee import Solution
from core.games.shared.secret_tiles import SecretTiles
from core.i18n import mark
from core.venue import Asker

GAME = "hunt"
_IS_SECRET = mark("That would show the hunt's words, which stay secret until tomorrow.")
_DAY = "guild_id = ? AND day = ?"


def _key(daily: Daily | Hunt) -> tuple[int, str]:
    return daily.guild_id, str(daily.day)


def hunt_columns(hunt: Hunt) -> list[str]:
    """Its board, targets, bonus words and barred words."""
    lists = hunt.targets, hunt.solution.legal.difference(hunt.targets), hunt.solution.barred
    return [str(hunt.board), *map(" ".join, lists)]


def words_from(row: Row) -> tuple[tuple[str, ...], Solution]:
    targets = tuple(row["targets"].split())
    legal, barred = frozenset([*targets, *row["bonus"].split()]), frozenset(row["barred"].split())
    return targets, Solution(legal, barred)


def progress_columns(progress: Progress) -> list[str]:
    lists = progress.words, sorted(progress.guesses), map(str, progress.hinted)
    return list(map(" ".join, lists))


def progress_from(row: Row) -> Progress:
    words, guesses, hinted = (row[column].split() for column in ("words", "guesses", "hinted"))
    return Progress(tuple(words), frozenset(guesses), tuple(map(int, hinted)))


async def read_hunt(reader: Reader, daily: Daily) -> Hunt | None:
    row = await reader.one(f"SELECT * FROM hunts WHERE {_DAY}", _key(daily))
    if row is None:
        return None
    board = parse_board(row["board"], daily.language.alphabet)
    day = daily.guild_id, daily.day, daily.closes_at
    return Hunt(*day, board, *words_from(row), daily.language)


async def add_hunt(database: Database, hunt: Hunt) -> None:
    """Unless someone else dealt first."""
    await database.write(
        "INSERT OR IGNORE INTO hunts VALUES (?, ?, ?, ?, ?, ?)",
        (*_key(hunt), *hunt_columns(hunt)),
    )


async def read_progress(reader: Reader, hunt: Hunt, user_id: int) -> Progress:
    sql = f"SELECT words, guesses, hinted FROM hunters WHERE {_DAY} AND user_id = ?"
    if (row := await reader.one(sql, (*_key(hunt), user_id))) is None:
        return Progress()
    return progress_from(row)


async def save_progress(
    transaction: Transaction,
    hunt: Hunt,
    user_id: int,
    progress: Progress,
    now: float,
    *,
    is_helped: bool,
) -> HuntState:
    """The leaderboards move with it, so nothing is left to score when the day ends."""
    who, state = (*_key(hunt), user_id), replace(HuntState.of(hunt, progress), is_helped=is_helped)
    sql = f"SELECT words != '', points, ranked FROM hunters WHERE {_DAY} AND user_id = ?"
    had_words, had_points, ranked = await transaction.one(sql, who) or (False, 0, True)
    ranked = ranked and not is_helped
    await transaction.run(
        "REPLACE INTO hunters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*who, *progress_columns(progress), len(state.found), state.points, now, ranked),
    )
    is_first = bool(progress.words) and not had_words
    if ranked and (is_first or state.points != had_points):
        await _credit(transaction, hunt, Score(user_id, state.points - had_points), is_first)
        if progress.words:
            contest, result = (
                Contest(hunt.guild_id, GAME, str(hunt.day)),
                Result(user_id, state.points),
            )
            await record(transaction, contest, hunt.day, [result], is_daily=True)
    return state


async def _credit(transaction: Transaction, hunt: Hunt, gain: Score, is_first: bool) -> None:
    await add_to_totals(transaction, hunt.guild_id, GAME, hunt.day, [gain], plays=int(is_first))
    # If a season began during the day, the first word and its points are in the one before.
    await transaction.run_many(
        "UPDATE totals SET points = max(0, points), plays = max(1, plays)"
        " WHERE guild_id = ? AND period = ? AND user_id = ? AND game = ?",
        [(hunt.guild_id, period.key(hunt.day), gain.user_id, GAME) for period in Period],
    )


async def last_active(reader: Reader, daily: Daily | Hunt, user_id: int) -> float | None:
    """When the player last opened the day's hunt, or made a move in it."""
    sql = f"SELECT active_at FROM hunters WHERE {_DAY} AND user_id = ?"
    at: float | None = await reader.value(sql, (*_key(daily), user_id))
    return at


async def hunt_scores(reader: Reader, daily: Daily) -> list[HuntScore]:
    """Of those with a word, best first."""
    if (hunt := await read_hunt(reader, daily)) is None:
        return []
    rows = await reader.all(
        f"SELECT user_id, points, found FROM hunters WHERE {_DAY} AND ranked AND words != ''"
        " ORDER BY points DESC, found DESC, active_at",
        _key(daily),
    )
    return [HuntScore(user, points, found, len(hunt.targets)) for user, points, found in rows]


async def unrank(database: Database, guild_id: int, user_id: int) -> None:
    """Today's too, which then earns nothing more."""
    await database.write(
        "UPDATE hunters INDEXED BY hunters_by_user SET ranked = 0"
        " WHERE user_id = ? AND guild_id = ?",
        (user_id, guild_id),
    )


async def forget_old_guesses(transaction: Transaction, now: float) -> None:
    """Once they are fined they are of no use, and may be anything that somebody typed."""
    await transaction.run(
        "UPDATE hunters INDEXED BY hunters_with_guesses SET guesses = '' WHERE guesses != ''"
        " AND NOT EXISTS (SELECT 1 FROM dailies WHERE dailies.guild_id = hunters.guild_id"
        "  AND dailies.day = hunters.day AND closes_at > ?)",
        (now,),
    )


def hunt_key(guild_id: int, day: object) -> str:
    return f"hunt {guild_id} {day}"


_TRIED = f"hunters JOIN dailies USING (guild_id, day) WHERE user_id = :user AND {IS_OPEN}"


async def open_games(reader: Reader, asker: Asker, now: float) -> Iterable[OpenGame]:
    rows = await reader.value(
        "SELECT json_group_array(json_array(guild_id, day, closes_at, hunts.board, language,"
        " guild_id = :guild OR EXISTS (SELECT 1 FROM hunters WHERE guild_id = dailies.guild_id"
        "  AND day = dailies.day AND user_id = :user))) FROM dailies INDEXED BY open_dailies"
        " JOIN hunts USING (guild_id, day) LEFT JOIN daily_languages USING (guild_id, day)"
        " WHERE closes_at > :now",
        {"guild": asker.venue.id, "user": asker.id, "now": now},
    )
    return (
        OpenGame(
            hunt_key(guild_id, day),
            closes_at,
            is_near,
            SecretTiles(_IS_SECRET, stored_board(board, code)),
        )
        for guild_id, day, closes_at, board, code, is_near in json.loads(rows)
    )


async def open_tries(reader: Reader, user_id: int, now: float) -> dict[str, float]:
    """Those in which the person has made a move."""
    rows = await reader.all(
        f"SELECT guild_id, day, closes_at FROM {_TRIED} AND words || guesses || hinted != ''",
        {"user": user_id, "now": now},
    )
    return {hunt_key(guild_id, day): closes_at for guild_id, day, closes_at in rows}
