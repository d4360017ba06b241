"""Logic puzzles: the /puzzle commands, and each player's private grid."""

from bot.chat.client import Tumbleword
from bot.games.puzzle.service import Puzzles
from cogs.puzzle.commands import PuzzleCommands
from cogs.puzzle.grid import PuzzleGrid


async def setup(bot: Tumbleword) -> None:
    for cog in (PuzzleGrid, PuzzleCommands):
        await bot.add_cog(cog(bot, bot.app.games[Puzzles]))
