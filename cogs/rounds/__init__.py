"""Rounds in a channel: starting them, entering words, and their results."""

from bot.chat.client import Tumbleword
from cogs.rounds.announcer import Announcer
from cogs.rounds.commands import Boggle
from cogs.rounds.duel import DuelButtons
from cogs.rounds.entry import WordEntry
from cogs.rounds.lobby import LobbyButtons
from cogs.rounds.review import Review


async def setup(bot: Tumbleword) -> None:
    announcer = Announcer(bot)
    lobbies = LobbyButtons(bot, announcer)
    duels = DuelButtons(bot)
    with_boards = Boggle(bot, announcer, lobbies, duels), WordEntry(bot, announcer), lobbies
    for cog in (announcer, *with_boards, duels, Review(bot)):
        await bot.add_cog(cog)
