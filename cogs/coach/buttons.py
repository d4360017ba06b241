"""The button under a finished round or daily board."""

import discord
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import reply
from cogs.coach.cards import coach_card


class CoachButton(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self._coach = bot.app.coach

    @action("coach", defer="private")
    async def coach(self, interaction: discord.Interaction, round_id: int) -> None:
        """In a message of its own, so that a private result keeps its buttons."""
        coaching = await self._coach.on_round(asker(interaction), round_id)
        await reply(interaction, await coach_card(coaching), private=True, needs_id=False)
