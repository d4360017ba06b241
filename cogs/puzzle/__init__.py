"""Logic puzzles: the /puzzle commands, and each player's private grid."""

from bot.chat.client import Tumbleword
from cogs.puzzle.commands import PuzzleCommands
from cogs.puzzle.grid import PuzzleGrid, open_grid, puzzles_of

__all__ = ["open_grid", "puzzles_of", "setup"]


async def setup(bot: Tumbleword) -> None:
    for cog in (PuzzleGrid, PuzzleCommands):
        await bot.add_cog(cog(bot, bot.app.puzzles))
