"""Logic puzzles: the /puzzle commands, and each player's private grid."""

from bot.client import Tumbleword
from bot.games.puzzles import Puzzles
from cogs.puzzle.commands import PuzzleCommands
from cogs.puzzle.grid import PuzzleGrid, open_grid, puzzles_of

__all__ = ["open_grid", "puzzles_of", "setup"]


async def setup(bot: Tumbleword) -> None:
    puzzles = Puzzles(bot.database, bot.workers, bot.background, bot.clock)
    for cog in (PuzzleGrid(bot, puzzles), PuzzleCommands(bot, puzzles)):
        await bot.add_cog(cog)
