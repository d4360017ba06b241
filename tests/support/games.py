"""The services of the games that have a life, by the name of their table."""

from bot.games.puzzle.service import Puzzles
from bot.games.quiz.service import Quizzes
from bot.games.rounds.service import Rounds


def lifecycle(app, kind):
    return {
        "rounds": app.games[Rounds]._engine,
        "lobbies": app.games[Rounds].lobbies,
        "quizzes": app.games[Quizzes],
        "puzzles": app.games[Puzzles],
    }[kind]


def live_round(app, round_id):
    return lifecycle(app, "rounds").find(round_id)
