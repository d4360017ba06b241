"""The button that gives a player their own link to the touch board."""

import discord
from discord import ui
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards.actions import action
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import reply
from core.errors import Refusal
from core.games.touch_board import GameKind, Target
from core.i18n import mark, tr

_DAILIES = {
    GameKind.DAILY_BOARD: mark("Board"),
    GameKind.DAILY_PUZZLE: mark("Puzzle"),
    GameKind.HUNT: mark("Hunt"),
}


class TouchBoard(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot

    @action("touch", defer="private")
    async def give_link(
        self, interaction: discord.Interaction, kind: GameKind, target: int
    ) -> None:
        """The day's card has one button for its three games."""
        if self.bot.settings.web_url is None:
            raise Refusal(tr("The host has turned the touch board off, so play here in chat."))
        labels: dict[GameKind, str] = (
            _DAILIES if kind is GameKind.DAILY_BOARD else {kind: mark("Open the touch board")}
        )
        await reply(interaction, await self._card(interaction, labels, target), private=True)

    async def _card(
        self, interaction: discord.Interaction, labels: dict[GameKind, str], target: int
    ) -> Card:
        buttons: list[ui.Button[ui.LayoutView]] = []
        for kind, label in labels.items():
            token, link = await self.bot.app.links.issue(asker(interaction), Target(kind, target))
            # After the #, so that no browser sends it to a proxy that keeps logs.
            buttons.append(ui.Button(label=tr(label), url=f"{self.bot.settings.web_url}#{token}"))
        expiry = text.countdown(link.expires_at)
        # Translators: {when} is like "in 3 hours".
        warning = tr("Whoever has your link plays as you. It expires {when}.", when=expiry)
        return Card(buttons, f"-# {warning}")


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(TouchBoard(bot))
