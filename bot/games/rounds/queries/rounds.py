"""Rounds, and the words entered in them.

Lists of words cross to SQLite as one JSON value. Its thread has to win back the interpreter
lock after every row, which is slow just when the bot is busy.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace

from bot.games.league.seasons import current_season
from bot.games.rounds.queries.computers import add_plan
from bot.games.shared.names import REMEMBER
from bot.storage.database import Database, Parameters, Reader, Row, Transaction
from bot.storage.piecemeal import change_piecemeal
from core.board import Board
from core.board.letters import Letters
from core.errors import Refusal
from core.games.rounds.computer import ComputerLevel, ComputerPlan, Find
from core.games.rounds.modes import Entry, Mode
from core.games.rounds.round import Origin, Round, RoundKind, Ruling
from core.games.shared.misses import Miss
from core.games.shared.referee import Solution
from core.i18n import tr
from core.language import EN, Language
from core.venue import COMPUTER_ID, Asker, Player

_PLAIN_COLUMNS = [
    f.name for f in fields(Round) if f.name not in ("id", "board", "ruling", "language")
]
_ADD_WORDS = "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, 0, ?)"
_ADD_MISSES = "INSERT OR IGNORE INTO misses VALUES (?, ?, ?, ?)"


def round_from(row: Row) -> Round:
    stored = dict(row)
    plain = {column: stored[column] for column in _PLAIN_COLUMNS if column in stored}
    plain.update(game=RoundKind(row["game"]), mode=Mode(row["mode"]), origin=Origin(row["origin"]))
    plain.update(id=row["id"], ruling=stored.get("ruling") and Ruling(stored["ruling"]))
    plain.update(language=Language(stored.get("language") or EN.code))
    plain.update(against=stored.get("against") and ComputerLevel(stored["against"]))
    tiles = tuple(row["tiles"].split())
    if plain["game"] is RoundKind.SCRAMBLE:
        plain.update(dice=None)
        return Round(board=Letters(tiles), **plain)
    return Round(board=Board(tiles, row["width"]), **plain)


async def add_round(
    transaction: Transaction,
    round_: Round,
    solution: Solution,
    players: Mapping[int, int],
    computer: ComputerPlan | None = None,
) -> Round | None:
    """The round with its id; None if its channel, place in a match or daily attempt is taken.

    `players` gives the team, or 0, of each who is in it from the start.
    """
    round_ = replace(round_, season=await current_season(transaction, round_.guild_id))
    row = replace(round_, dice=round_.dice or "")
    values = [getattr(row, column) for column in _PLAIN_COLUMNS]
    round_id = await transaction.value(
        f"INSERT INTO rounds (tiles, width, {', '.join(_PLAIN_COLUMNS)})"
        f" VALUES (?, ?{', ?' * len(values)}) ON CONFLICT DO NOTHING RETURNING id",
        (" ".join(round_.board.tiles), round_.board.width, *values),
    )
    if round_id is None:
        return None
    await transaction.run(
        "INSERT INTO round_words VALUES (?, ?, ?)",
        (round_id, " ".join(sorted(solution.legal)), " ".join(sorted(solution.barred))),
    )
    await transaction.run_many(
        "INSERT OR IGNORE INTO round_players VALUES (?, ?, ?)",
        [(round_id, *seat) for seat in players.items()],
    )
    if computer:
        await add_plan(transaction, round_id, computer)
    if not round_.language.is_implied:
        await transaction.run(
            "INSERT INTO round_languages VALUES (?, ?)", (round_id, round_.language.code)
        )
    return replace(round_, id=round_id)


async def read_round(reader: Reader, round_id: int) -> Round:
    row = await reader.one("SELECT * FROM ruled_rounds WHERE id = ?", (round_id,))
    if row is None:
        raise Refusal(tr("That round is no longer on record."))
    return round_from(row)


async def last_in_channel(reader: Reader, asker: Asker, since: float) -> Round | None:
    """A duel is posted in a channel, but was not played there."""
    row = await reader.one(
        "SELECT * FROM ruled_rounds WHERE guild_id = ? AND scored_at >= ? AND channel_id = ?"
        " AND duel_id IS NULL ORDER BY scored_at DESC, id DESC LIMIT 1",
        (asker.venue.id, since, asker.channel_id),
    )
    return round_from(row) if row else None


async def read_solution(reader: Reader, round_id: int) -> Solution:
    [row] = await reader.all("SELECT * FROM round_words WHERE round_id = ?", (round_id,))
    return Solution(frozenset(row["legal"].split()), frozenset(row["barred"].split()))


async def unscored_rounds(reader: Reader) -> list[Round]:
    rows = await reader.all(
        "SELECT * FROM ruled_rounds WHERE id IN"
        " (SELECT id FROM rounds INDEXED BY one_round_a_channel WHERE scored_at IS NULL)"
    )
    return [round_from(row) for row in rows]


async def unannounced_rounds(reader: Reader) -> list[int]:
    rows = await reader.all(
        "SELECT id FROM rounds"
        " WHERE NOT announced AND channel_id IS NOT NULL AND scored_at IS NOT NULL"
    )
    return [row["id"] for row in rows]


async def set_message(database: Database, round_id: int, message_id: int) -> None:
    await database.append(
        {"UPDATE rounds SET message_id = ? WHERE id = ?": [(message_id, round_id)]}
    )


async def set_announced(database: Database, round_id: int) -> None:
    await database.append({"UPDATE rounds SET announced = 1 WHERE id = ?": [(round_id,)]})


async def delete_round(database: Database, round_id: int) -> None:
    await database.write("DELETE FROM rounds WHERE id = ?", (round_id,))


async def void_round(database: Database, round_id: int, at: float) -> None:
    """Free its channel with no standings and nothing to post. Its words are kept."""
    await database.write(
        "UPDATE rounds SET scored_at = ?, announced = 1 WHERE id = ?", (at, round_id)
    )


async def add_entries(
    database: Database,
    round_: Round,
    player: Player,
    words: Sequence[str],
    position: int,
    second: int,
    misses: Mapping[str, Miss],
) -> None:
    """Returns once the words are committed. `position` orders this submission in the round."""
    key = (round_.id, player.id)
    statements: dict[str, list[Parameters]] = {
        _ADD_WORDS: [(*key, word, place, second) for place, word in enumerate(words, position)],
        REMEMBER: [(round_.guild_id, *player)],
    }
    if misses:
        statements[_ADD_MISSES] = [(*key, word, kind.value) for word, kind in misses.items()]
    await database.append(statements)


async def add_finds(
    database: Database, round_id: int, finds: Sequence[Find], position: int
) -> None:
    """The computer's entries."""
    rows: list[Parameters] = [
        (round_id, COMPUTER_ID, word, place, second)
        for place, (second, word) in enumerate(finds, position)
    ]
    await database.append({_ADD_WORDS: rows})


async def read_entries(reader: Reader, round_id: int) -> list[Entry]:
    """In order of arrival."""
    entries = await reader.value(
        "SELECT json_group_array(json_array(position, user_id, word))"
        " FROM entries WHERE round_id = ?",
        (round_id,),
    )
    return [Entry(user_id, word) for _, user_id, word in sorted(json.loads(entries))]


async def next_position(reader: Reader, round_id: int) -> int:
    last = await reader.value("SELECT max(position) FROM entries WHERE round_id = ?", (round_id,))
    return 0 if last is None else int(last) + 1


async def take_dm_seat(database: Database, round_id: int, player: Player) -> None:
    await database.write("REPLACE INTO dm_seats VALUES (?, ?, ?)", (*player, round_id))


async def rounds_started(reader: Reader, user_id: int) -> list[int]:
    started = "SELECT json_group_array(id) FROM rounds WHERE started_by = ?"
    return list(json.loads(await reader.value(started, (user_id,))))


async def disown_rounds(database: Database, user_id: int) -> None:
    """Their private rounds go. The others stay for their players, as started by nobody."""
    private = "started_by = ? AND channel_id IS NULL"
    await change_piecemeal(database, "rounds", "DELETE FROM rounds", private, user_id)
    disown = "UPDATE rounds SET started_by = 0"
    await change_piecemeal(database, "rounds", disown, "started_by = ?", user_id)
