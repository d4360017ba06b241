"""Telling the sweeper which servers have removed the bot, and which are back."""

import discord
from discord.ext import commands

from bot.chat.client import Tumbleword


class Departures(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._sweeper = bot.app.sweeper

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._sweeper.watch(lambda guild_id: bool(self.bot.get_guild(guild_id)), self.bot.serves)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._sweeper.note_departure(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._sweeper.welcome_back(guild.id)
