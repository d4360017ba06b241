"""/privacy."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, button
from bot.chat.cards.card import Card, TextFile
from bot.chat.client import Tumbleword
from bot.chat.commands.places import anywhere
from bot.chat.sending.reply import reply, update
from bot.games.privacy import service
from bot.games.privacy.sweeper import KEEP_DAYS
from core.errors import Refusal
from core.i18n import mark, tr

MAX_EXPORT_BYTES = 10_000_000

WHAT_IS_STORED = mark("""\
## Your data
Wherever you play, I store your Discord id and display name, the words and votes you \
enter and when, your puzzle progress, and your scores, league points, titles, rating and streak.

If a word tool tells you something about an open game, I keep a hash of that game and your id, \
but not your question, until two days after it closes at most.

I cannot read channels. From direct messages I keep only the words that you enter in a game.

Nothing is shared or sold. A server's data is deleted {days} days after it removes me.""")

CONFIRM = mark("""\
## Delete everything?
Your words, scores, rating and streaks go, in every server and chat. This cannot be undone.
-# Tries at games that are still open stay used, and a moderator's bar stays.""")

CONFIRM_ONE_MACHINE = mark("""\
## Delete everything here?
Your words, scores, rating and streaks go, here and wherever else this machine runs me. \
This cannot be undone.
-# Tries at games that are still open stay used, and a moderator's bar stays.""")

OTHER_MACHINES = mark("""\
I run on several machines, and this reaches only one. For the others, use `/privacy` in each \
server and chat where you have played, or ask the bot's host.""")

WHAT_STAYS = mark("""\
Deleting leaves the boards that you set, the messages that I have posted, and the host's backups. \
A copy that I make for an upgrade or a restore is deleted after {days} days. \
A server's record of who moderated whom keeps your id for a year. \
Your scores stay in the league with no name or id, so that others keep their places.""")


class Privacy(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._is_whole = bot.settings.runs_every_shard

    @app_commands.command(description=mark("See, download or delete what I store about you"))
    @anywhere
    async def privacy(self, interaction: discord.Interaction) -> None:
        await reply(interaction, self._overview(), private=True)

    @action("privacy")
    async def back(self, interaction: discord.Interaction) -> None:
        await update(interaction, self._overview())

    @action("export_me", defer="private")
    async def export(self, interaction: discord.Interaction) -> None:
        exported = await self.bot.app.privacy.export(asker(interaction))
        if len(exported) > MAX_EXPORT_BYTES:
            raise Refusal(
                tr("Your data is too large for a Discord upload: ask the bot's host for it.")
            )
        elsewhere = tr("I may not attach files here: use `/privacy` in a direct message with me.")
        download = TextFile("tumbleword.json", exported, elsewhere)
        heading = self._about(
            tr("Everything that I store about you:"),
            tr("Everything that this machine stores about you:"),
        )
        await reply(interaction, Card(heading, download), private=True)

    @action("ask_delete_me")
    async def ask(self, interaction: discord.Interaction) -> None:
        delete = button(tr("Delete it all"), "delete_me", style=discord.ButtonStyle.danger)
        question = self._about(tr(CONFIRM), tr(CONFIRM_ONE_MACHINE))
        buttons = [delete, button(tr("Keep it"), "privacy")]
        await update(interaction, Card(question, _what_stays(), buttons))

    @action("delete_me")
    async def delete(self, interaction: discord.Interaction) -> None:
        await self.bot.app.privacy.delete(asker(interaction))
        done = self._about(
            tr("Your data has been deleted."), tr("Your data on this machine has been deleted.")
        )
        await update(interaction, Card(done))

    def _overview(self) -> Card:
        buttons = [
            button(tr("Download my data"), "export_me"),
            button(tr("Delete my data"), "ask_delete_me"),
        ]
        stored = tr(WHAT_IS_STORED, days=KEEP_DAYS)
        by_games = " ".join(tr(game.stores) for game in self.bot.app.games if game.stores)
        return Card(self._about(stored, stored), by_games, _what_stays(), buttons)

    def _about(self, everything: str, one_machine: str) -> str:
        return everything if self._is_whole else f"{one_machine}\n\n{tr(OTHER_MACHINES)}"


def _what_stays() -> str:
    return f"-# {tr(WHAT_STAYS, days=service.Privacy.copy_days)}"
