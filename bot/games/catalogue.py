"""The list of games. A new one is its own folders, a migration and a line here."""

from bot.games.bluff.service import Bluffs
from bot.games.daily.service import DailyGames
from bot.games.duel.service import Duels
from bot.games.hunt.service import Hunts
from bot.games.night.service import Nights
from bot.games.puzzle.service import Puzzles
from bot.games.quiz.service import Quizzes
from bot.games.rounds.service import Rounds
from bot.games.shared.game import Game

GAMES: tuple[type[Game], ...] = (Rounds, Puzzles, Quizzes, Bluffs, Hunts, Duels, DailyGames, Nights)
"""A game that is made of others comes after them."""
