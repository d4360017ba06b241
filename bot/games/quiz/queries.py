"""Real-or-fake quizzes and their secret votes."""

from collections.abc import Callable

from bot.games.league.results import Contest, Result, record
from bot.games.league.totals import add_to_totals
from bot.games.settings.queries import read_settings
from bot.games.shared.names import REMEMBER
from bot.storage.database import Database, Reader, Row
from core.errors import Refusal
from core.games.league.scores import Score
from core.games.quiz.question import Question
from core.games.quiz.rules import POINTS
from core.games.quiz.turns import Quiz, Turn
from core.i18n import tr
from core.language import Language
from core.venue import Player

GAME = "realorfake"
_SET = "quizzes WHERE (id = :set OR first_id = :set)"


def _quiz(row: Row) -> Quiz:
    return Quiz(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        question=Question(tuple(row["words"].split()), row["answer"]),
        ends_at=row["ends_at"],
        message_id=row["message_id"],
        turn=Turn(row["number"], row["questions"], row["first_id"]),
        language=Language(row["language"]),
    )


async def add_quiz(
    database: Database,
    guild_id: int,
    channel_id: int,
    question: Question,
    ends_at: float,
    turn: Turn,
    language: Language,
) -> Quiz | None:
    """None if the channel has one running, or that turn has been had."""
    words = " ".join(question.words)
    rows = await database.write(
        "INSERT INTO quizzes (guild_id, channel_id, words, answer, ends_at, number, questions,"
        " first_id, language) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING RETURNING *",
        (guild_id, channel_id, words, question.answer, ends_at, *turn, language.code),
    )
    return _quiz(rows[0]) if rows else None


async def read_quiz(reader: Reader, quiz_id: int) -> Quiz:
    row = await reader.one("SELECT * FROM quizzes WHERE id = ?", (quiz_id,))
    if row is None:
        raise Refusal(tr("That quiz is no longer on record."))
    return _quiz(row)


async def read_set(reader: Reader, set_id: int) -> list[Quiz]:
    """The questions that have been asked so far."""
    return [_quiz(row) for row in await reader.all(f"SELECT * FROM {_SET}", {"set": set_id})]


async def count_right_votes(reader: Reader, quiz: Quiz) -> dict[int, int]:
    """For everyone who has voted in its set, up to and including it."""
    rows = await reader.all(
        f"SELECT user_id, sum(word = answer) FROM votes JOIN {_SET}"
        " AND id = quiz_id AND id <= :last GROUP BY user_id",
        {"set": quiz.set_id, "last": quiz.id},
    )
    return {row[0]: row[1] for row in rows}


async def unrevealed_quizzes(reader: Reader) -> list[Quiz]:
    return [_quiz(row) for row in await reader.all("SELECT * FROM quizzes WHERE NOT revealed")]


async def set_message(database: Database, quiz_id: int, message_id: int | None) -> None:
    await database.write("UPDATE quizzes SET message_id = ? WHERE id = ?", (message_id, quiz_id))


async def delete_quiz(database: Database, quiz_id: int) -> None:
    await database.write("DELETE FROM quizzes WHERE id = ?", (quiz_id,))


async def set_revealed(database: Database, quiz_id: int) -> None:
    await database.write("UPDATE quizzes SET revealed = 1 WHERE id = ?", (quiz_id,))


async def cast_vote(database: Database, quiz: Quiz, player: Player, word: str) -> bool:
    """Replace any earlier vote. False once the quiz has been scored."""
    async with database.transaction() as transaction:
        counted = await transaction.all(
            "REPLACE INTO votes SELECT id, ?, ? FROM quizzes WHERE id = ? AND NOT scored"
            " RETURNING 1",
            (player.id, word, quiz.id),
        )
        await transaction.run(REMEMBER, (quiz.guild_id, *player))
    return bool(counted)


async def read_votes(reader: Reader, quiz_id: int) -> dict[int, str]:
    rows = await reader.all("SELECT user_id, word FROM votes WHERE quiz_id = ?", (quiz_id,))
    return {row["user_id"]: row["word"] for row in rows}


async def score_quiz(database: Database, quiz: Quiz, is_helped: Callable[[int], bool]) -> None:
    """Once, however often it is called. The vote of someone who was helped is dropped."""
    async with database.transaction() as transaction:
        if await transaction.all(
            "UPDATE quizzes SET scored = 1 WHERE id = ? AND NOT scored RETURNING 1", (quiz.id,)
        ):
            helped = filter(is_helped, await read_votes(transaction, quiz.id))
            await transaction.run_many(
                "DELETE FROM votes WHERE quiz_id = ? AND user_id = ?",
                [(quiz.id, user) for user in helped],
            )
            votes = await read_votes(transaction, quiz.id)
            answer = quiz.question.answer
            scores = [Score(user, POINTS * (word == answer)) for user, word in votes.items()]
            day = (await read_settings(transaction, quiz.guild_id)).day(quiz.ends_at)
            await add_to_totals(transaction, quiz.guild_id, GAME, day, scores)
            # A set is one contest, which each question brings up to date.
            right = await count_right_votes(transaction, quiz)
            contest = Contest(quiz.guild_id, GAME, f"{quiz.set_id} {day}")
            await record(transaction, contest, day, [Result(user, right[user]) for user in votes])
