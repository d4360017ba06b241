"""The words of games of Bluff, each player's hand, and the servers' own dictionaries."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields

from bot.games.league.results import Contest, Result, record
from bot.games.league.totals import add_to_totals
from bot.games.settings.queries import read_settings
from bot.games.shared.names import REMEMBER
from bot.storage.database import Database, Reader, Row, Transaction
from core.errors import Refusal
from core.games.bluff.rules import MOST_WRITERS, Bluff, Hand, Phase, score, winner
from core.games.league.scores import Score
from core.i18n import tr
from core.language import Language
from core.venue import Player

GAME = "bluff"
_IN_SET = "(id = :set OR first_id = :set)"
_HAND = "bluff_id = ? AND user_id = ?"


def _bluff(row: Row) -> Bluff:
    values = {field.name: row[field.name] for field in fields(Bluff)}
    values.update(language=Language(row["language"]), phase=Phase(row["phase"]))
    return Bluff(**values)


async def add_bluff(transaction: Transaction, bluff: Bluff, players: Iterable[int]) -> Bluff:
    values = {field.name: getattr(bluff, field.name) for field in fields(Bluff)}
    values |= {"id": None, "language": bluff.language.code}
    rows = await transaction.all(
        f"INSERT INTO bluffs ({', '.join(values)}) VALUES (:{', :'.join(values)})"
        " ON CONFLICT DO NOTHING RETURNING *",
        values,
    )
    if not rows:
        raise Refusal(tr("A game of Bluff is running in this channel: join that one."))
    await expect(transaction, rows[0]["id"], players)
    return _bluff(rows[0])


async def expect(transaction: Transaction, bluff_id: int, user_ids: Iterable[int]) -> None:
    await transaction.run_many(
        "INSERT OR IGNORE INTO bluff_hands (bluff_id, user_id) SELECT id, ? FROM bluffs"
        " WHERE id = ?",
        [(user_id, bluff_id) for user_id in user_ids],
    )


async def read_bluff(reader: Reader, bluff_id: int) -> Bluff | None:
    row = await reader.one("SELECT * FROM bluffs WHERE id = ?", (bluff_id,))
    return _bluff(row) if row else None


async def read_set(reader: Reader, set_id: int) -> list[Bluff]:
    """A game's words so far, in order."""
    rows = await reader.all(f"SELECT * FROM bluffs WHERE {_IN_SET} ORDER BY id", {"set": set_id})
    return list(map(_bluff, rows))


async def used_words(reader: Reader, guild_id: int) -> set[str]:
    """Those that the server has played lately, or has in its dictionary."""
    ours = "SELECT spelling FROM {} WHERE guild_id = :guild"
    sql = " UNION ".join(map(ours.format, ("bluffs", "coined_words")))
    return {row["spelling"] for row in await reader.all(sql, {"guild": guild_id})}


async def unannounced(reader: Reader) -> list[Bluff]:
    return list(map(_bluff, await reader.all("SELECT * FROM bluffs WHERE NOT announced")))


async def read_hands(reader: Reader, bluff_id: int) -> list[Hand]:
    """In the order of writing."""
    rows = await reader.all(
        "SELECT user_id, meaning, choice, vote, points FROM bluff_hands WHERE bluff_id = ?"
        " ORDER BY written_at",
        (bluff_id,),
    )
    return [Hand(*row) for row in rows]


async def read_points(reader: Reader, bluff: Bluff) -> dict[int, int]:
    """Everyone's in its game, up to and including this word."""
    rows = await reader.all(
        "SELECT user_id, sum(points) FROM bluffs JOIN bluff_hands ON id = bluff_id"
        f" WHERE {_IN_SET} AND id <= :last AND points IS NOT NULL GROUP BY user_id",
        {"set": bluff.set_id, "last": bluff.id},
    )
    return {row[0]: row[1] for row in rows}


async def _is_in(reader: Reader, bluff: Bluff, phase: Phase) -> bool:
    return bool(await reader.value("SELECT phase = ? FROM bluffs WHERE id = ?", (phase, bluff.id)))


async def write_meaning(
    database: Database, bluff: Bluff, player: Player, meaning: str, at: float
) -> bool:
    """Replace any earlier one. False once the writing is over."""
    async with database.transaction() as transaction:
        if not await _is_in(transaction, bluff, Phase.WRITING):
            return False
        hands = await read_hands(transaction, bluff.id)
        if sum(bool(hand.meaning) for hand in hands if hand.user_id != player.id) >= MOST_WRITERS:
            raise Refusal(
                tr("This word has all its {most} meanings, but you can vote.", most=MOST_WRITERS)
            )
        await transaction.run(
            "REPLACE INTO bluff_hands (bluff_id, user_id, meaning, written_at) VALUES (?, ?, ?, ?)",
            (bluff.id, player.id, meaning, at),
        )
        await transaction.run(REMEMBER, (bluff.guild_id, *player))
    return True


async def cast_vote(database: Database, bluff: Bluff, player: Player, choice: int) -> bool:
    """Replace any earlier one. False once the vote is over."""
    async with database.transaction() as transaction:
        if not await _is_in(transaction, bluff, Phase.VOTING):
            return False
        await transaction.run(
            "INSERT INTO bluff_hands (bluff_id, user_id, vote) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET vote = excluded.vote",
            (bluff.id, player.id, choice),
        )
        await transaction.run(REMEMBER, (bluff.guild_id, *player))
    return True


async def save_phase(transaction: Transaction, bluff: Bluff) -> None:
    await transaction.run(
        "UPDATE bluffs SET phase = ?, due_at = ?, true_choice = ? WHERE id = ?",
        (bluff.phase, bluff.due_at, bluff.true_choice, bluff.id),
    )


async def save_choices(transaction: Transaction, bluff_id: int, choices: Mapping[int, int]) -> None:
    """Meanings that are not put to the vote are deleted."""
    rows = [(choice, bluff_id, user_id) for user_id, choice in choices.items()]
    await transaction.run_many(f"UPDATE bluff_hands SET choice = ? WHERE {_HAND}", rows)
    sql = "DELETE FROM bluff_hands WHERE bluff_id = ? AND choice IS NULL"
    await transaction.run(sql, (bluff_id,))


async def score_bluff(
    transaction: Transaction, bluff: Bluff, is_helped: Callable[[int], bool]
) -> bool:
    """False if nobody voted. Someone who was helped scores nothing, and their vote is dropped."""
    helped = [h.user_id for h in await read_hands(transaction, bluff.id) if is_helped(h.user_id)]
    sql = f"UPDATE bluff_hands SET vote = NULL WHERE {_HAND}"
    await transaction.run_many(sql, [(bluff.id, user_id) for user_id in helped])
    hands = await read_hands(transaction, bluff.id)
    if not any(hand.vote for hand in hands):
        return False
    scores = [Score(u, n) for u, n in score(hands, bluff.true_choice).items() if u not in helped]
    rows = [(each.points, bluff.id, each.user_id) for each in scores]
    await transaction.run_many(f"UPDATE bluff_hands SET points = ? WHERE {_HAND}", rows)
    if bluff.truth is None and (best := winner(hands)):
        await transaction.run(
            "INSERT OR IGNORE INTO coined_words VALUES (?, ?, ?, ?, ?, ?)",
            (bluff.id, bluff.guild_id, bluff.word, bluff.spelling, best.meaning, best.user_id),
        )
    day = (await read_settings(transaction, bluff.guild_id)).day(bluff.due_at)
    await add_to_totals(transaction, bluff.guild_id, GAME, day, scores)
    # A game is one contest, which each word brings up to date.
    points = await read_points(transaction, bluff)
    results = [Result(each.user_id, points[each.user_id]) for each in scores]
    await record(transaction, Contest(bluff.guild_id, GAME, f"{bluff.set_id} {day}"), day, results)
    return True


async def remove_choice(
    transaction: Transaction, guild_id: int, bluff_id: int, choice: int | None
) -> set[int]:
    """Also from the dictionary. With no `choice`, the one that is there. Gives its writers."""
    entry = "coined_words WHERE guild_id = :guild AND bluff_id = :bluff"
    ours = "bluff_id IN (SELECT id FROM bluffs WHERE id = :bluff AND guild_id = :guild)"
    values = {"guild": guild_id, "bluff": bluff_id, "choice": choice}
    if choice is None:
        values["choice"] = await transaction.value(
            f"SELECT choice FROM bluff_hands WHERE {ours}"
            f" AND user_id = (SELECT user_id FROM {entry})",
            values,
        )
    chosen = f"{ours} AND choice = :choice"
    only = f" AND user_id IN (SELECT user_id FROM bluff_hands WHERE {chosen})" if choice else ""
    rows = await transaction.all(f"DELETE FROM {entry}{only} RETURNING user_id", values)
    rows += await transaction.all(
        f"UPDATE bluff_hands SET meaning = NULL, choice = NULL WHERE {chosen} RETURNING user_id",
        values,
    )
    # The true meaning can go too, or a moderator could find it by trying.
    await transaction.run(
        "UPDATE bluffs SET true_choice = NULL"
        " WHERE id = :bluff AND guild_id = :guild AND true_choice = :choice",
        values,
    )
    return {row["user_id"] for row in rows}


async def coined_words(reader: Reader, guild_id: int, start: str, most: int) -> list[Row]:
    """The word itself first, and then the newest."""
    return await reader.all(
        "SELECT * FROM coined_words WHERE guild_id = :guild AND word BETWEEN :start AND :end"
        " ORDER BY word != :start, bluff_id DESC LIMIT :most",
        {"guild": guild_id, "start": start, "end": f"{start}\U0010ffff", "most": most},
    )


async def author_of(reader: Reader, bluff_id: int) -> int | None:
    """Of its entry in the dictionary."""
    row = await reader.one("SELECT user_id FROM coined_words WHERE bluff_id = ?", (bluff_id,))
    return row["user_id"] if row else None


async def set_message(database: Database, bluff_id: int, message_id: int) -> None:
    await database.write("UPDATE bluffs SET message_id = ? WHERE id = ?", (message_id, bluff_id))


async def set_announced(database: Database, bluff_id: int) -> None:
    sql = "UPDATE bluffs SET announced = 1 WHERE id = ? AND phase = ?"
    await database.write(sql, (bluff_id, Phase.OVER))


async def delete_bluff(database: Database, bluff_id: int) -> None:
    await database.write("DELETE FROM bluffs WHERE id = ?", (bluff_id,))


async def forget_ended(transaction: Transaction, before: float) -> None:
    await transaction.run("DELETE FROM bluffs WHERE phase = ? AND due_at < ?", (Phase.OVER, before))
