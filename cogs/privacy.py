"""/privacy."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tumbleword
from bot.games._sweeper import KEEP_DAYS as KEEP_DAYS
from bot.ui._askers import asker
from bot.ui._places import anywhere
from bot.ui.actions import action, button
from bot.ui.card import Card, TextFile
from bot.ui.cooldown import Cooldown
from bot.ui.reply import patiently, reply, update
from cogs.departures import Departures as Departures
from core._speech import mark, tr
from core.errors import Refusal

MAX_EXPORT_BYTES = 10_000_000

WHAT_IS_STORED = mark("""\
## Your data
Wherever you play, I store your Discord id and display name, the words and votes you \
enter, your puzzle progress, and your scores, rating and streak.

I cannot read channels. From direct messages I keep only the words that you enter in a game.

Nothing is shared or sold. A server's data is deleted {days} days after it removes me.""")

CONFIRM = mark("""\
## Delete everything?
Your words, scores, rating and streaks go, in every server and chat. This cannot be undone.
-# Tries at games that are still open stay used, and a moderator's bar stays.""")


class Privacy(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._scanning = Cooldown(3, 60)

    @app_commands.command(description=mark("See, download or delete what I store about you"))
    @anywhere
    async def privacy(self, interaction: discord.Interaction) -> None:
        await reply(interaction, _overview(), private=True)

    @action("privacy")
    async def back(self, interaction: discord.Interaction) -> None:
        await update(interaction, _overview())

    @action("export_me")
    async def export(self, interaction: discord.Interaction) -> None:
        self._scanning.check(interaction)
        exporting = self.bot.app.privacy.export(asker(interaction))
        exported = await patiently(interaction, "private", exporting)
        if len(exported) > MAX_EXPORT_BYTES:
            raise Refusal(
                tr("Your data is too large for a Discord upload: ask the bot's host for it.")
            )
        elsewhere = tr("I may not attach files here: use `/privacy` in a direct message with me.")
        download = TextFile("tumbleword.json", exported, elsewhere)
        await reply(
            interaction, Card(tr("Everything that I store about you:"), download), private=True
        )

    @action("ask_delete_me")
    async def ask(self, interaction: discord.Interaction) -> None:
        delete = button(tr("Delete it all"), "delete_me", style=discord.ButtonStyle.danger)
        await update(interaction, Card(tr(CONFIRM), [delete, button(tr("Keep it"), "privacy")]))

    @action("delete_me")
    async def delete(self, interaction: discord.Interaction) -> None:
        self._scanning.check(interaction)
        await patiently(interaction, "update", self.bot.app.privacy.delete(asker(interaction)))
        await update(interaction, Card(tr("Your data has been deleted.")))


def _overview() -> Card:
    buttons = [
        button(tr("Download my data"), "export_me"),
        button(tr("Delete my data"), "ask_delete_me"),
    ]
    return Card(tr(WHAT_IS_STORED, days=KEEP_DAYS), buttons)


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Privacy(bot))
