"""/privacy, and deleting the data of servers that have removed the bot."""

import asyncio
import json
import logging

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.client import Tumbleword
from bot.storage import erasure
from bot.storage.database import read_database
from bot.storage.retry import until_saved
from bot.ui.actions import action, button
from bot.ui.card import Card, TextFile
from bot.ui.cooldown import Cooldown
from bot.ui.reply import patiently, reply, update
from core.errors import Refusal

log = logging.getLogger(__name__)

KEEP_DAYS = 30
MAX_EXPORT_BYTES = 10_000_000

WHAT_IS_STORED = f"""\
## Your data
For each server you play in, I store your Discord id and display name, the words and votes you \
enter, your puzzle progress, and your scores, rating and streak.

I cannot read channels. From direct messages I keep only the words that you enter in a round.

Nothing is shared or sold. A server's data is deleted {KEEP_DAYS} days after it removes me."""

CONFIRM = """\
## Delete everything?
Your words, scores, rating and streaks go, in every server. This cannot be undone."""


class Privacy(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._scanning = Cooldown(3, 60)

    @app_commands.command(description="See, download or delete what I store about you")
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.allowed_installs(guilds=True, users=True)
    async def privacy(self, interaction: discord.Interaction) -> None:
        await reply(interaction, _overview(), private=True)

    @action("privacy")
    async def back(self, interaction: discord.Interaction) -> None:
        await update(interaction, _overview())

    @action("export_me")
    async def export(self, interaction: discord.Interaction) -> None:
        self._scanning.check(interaction)
        exported = await patiently(interaction, "private", self._export(interaction.user.id))
        if len(exported) > MAX_EXPORT_BYTES:
            raise Refusal("Your data is too large for a Discord upload: ask the bot's host for it.")
        elsewhere = "I may not attach files here: use `/privacy` in a direct message with me."
        download = TextFile("tumbleword.json", exported, elsewhere)
        await reply(interaction, Card("Everything that I store about you:", download), private=True)

    @action("ask_delete_me")
    async def ask(self, interaction: discord.Interaction) -> None:
        delete = button("Delete it all", "delete_me", style=discord.ButtonStyle.danger)
        await update(interaction, Card(CONFIRM, [delete, button("Keep it", "privacy")]))

    @action("delete_me")
    async def delete(self, interaction: discord.Interaction) -> None:
        user_id = interaction.user.id
        for live in self.bot.rounds.in_play():
            if user_id in live.lists or user_id == live.round.started_by:
                raise Refusal("You are in a round: press this again when it has ended.")
        self._scanning.check(interaction)
        await patiently(interaction, "update", erasure.delete_user(self.bot.database, user_id))
        await update(interaction, Card("Your data has been deleted."))

    async def _export(self, user_id: int) -> str:
        # Its own connection, so that scanning every table holds up no game.
        async with read_database(self.bot.settings.database) as reader:
            tables = await erasure.export_user(reader, user_id)
        return await asyncio.to_thread(json.dumps, tables, separators=(",", ":"))


def _overview() -> Card:
    buttons = [button("Download my data", "export_me"), button("Delete my data", "ask_delete_me")]
    return Card(WHAT_IS_STORED, buttons)


class Departures(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._left_at: dict[int, float] = {}

    async def cog_load(self) -> None:
        self._left_at = await erasure.read_departures(self.bot.database)

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.sweep.is_running():
            self.sweep.start()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await until_saved(lambda: self._note_departures({guild.id}))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._welcome_back(guild.id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A server can install the commands without the bot's user; using them keeps its data."""
        if interaction.guild_id in self._left_at and interaction.is_guild_integration():
            await self._welcome_back(interaction.guild_id)

    @tasks.loop(hours=24)
    async def sweep(self) -> None:
        await until_saved(self._sweep)

    async def _sweep(self) -> None:
        present = {guild.id for guild in self.bot.guilds}
        async with read_database(self.bot.settings.database) as reader:
            known = set(filter(self.bot.serves, await erasure.known_servers(reader)))
        await self._note_departures(known - present)  # Those that left while the bot was off.
        for guild_id, left_at in list(self._left_at.items()):
            if self.bot.get_guild(guild_id):
                await self._welcome_back(guild_id)
            elif guild_id in known and self.bot.clock() - left_at >= KEEP_DAYS * 86400:
                await erasure.delete_server(self.bot.database, guild_id)
                self._left_at.pop(guild_id, None)
                log.info("Deleted the data of server %d, which removed the bot", guild_id)

    async def _note_departures(self, guild_ids: set[int]) -> None:
        if new := guild_ids - self._left_at.keys():
            await erasure.add_departures(self.bot.database, new, self.bot.clock())
            self._left_at |= dict.fromkeys(new, self.bot.clock())

    async def _welcome_back(self, guild_id: int) -> None:
        if self._left_at.pop(guild_id, None) is not None:
            await until_saved(lambda: erasure.cancel_departure(self.bot.database, guild_id))


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Privacy(bot))
    await bot.add_cog(Departures(bot))
