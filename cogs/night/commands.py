"""/night and its buttons."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import reply, update
from bot.games.night.events import INVITATION_CHANGED, NightView
from bot.games.night.service import MANAGERS_ONLY, Nights
from cogs.night import cards
from cogs.settings import ChannelOption, may_post, postable
from core.i18n import mark, tr


class NightCommands(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._nights = bot.app.games[Nights]

    @app_commands.command(description=mark("See or plan a game night that runs by itself"))
    @app_commands.describe(
        when=mark("In the server's time zone, such as Friday 20:00 or tomorrow 19:30"),
        weekly=mark("Whether it repeats every week"),
        channel=mark("Where to play, if not here"),
        programme=mark("The games in order, such as: boggle quiz scramble classic race"),
    )
    async def night(
        self,
        interaction: discord.Interaction,
        when: Range[str, 1, 60] | None = None,
        weekly: bool | None = None,
        channel: ChannelOption | None = None,
        programme: Range[str, 1, 120] | None = None,
    ) -> None:
        who = asker(interaction)
        view = await self._nights.coming(who.venue.id)
        if when or channel or programme or weekly is not None:
            who.check_manages(MANAGERS_ONLY)
            channel_id = (
                channel.id if channel else view.night.channel_id if view else who.channel_id
            )
            channel_id = postable(self.bot.get_guild(who.venue.id), channel_id or 0)
            view = await self._nights.plan(who, when, weekly, channel_id, programme)
        card = self._own_card(interaction, view) if view else cards.no_night_card()
        await reply(interaction, card, private=True)

    @action("night_in", defer="update")
    async def come(self, interaction: discord.Interaction, night_id: int) -> None:
        await self._answer(interaction, night_id, is_coming=True)

    @action("night_out", defer="update")
    async def stay_away(self, interaction: discord.Interaction, night_id: int) -> None:
        await self._answer(interaction, night_id, is_coming=False)

    @action("night_next", defer="private")
    async def come_next_time(self, interaction: discord.Interaction) -> None:
        view = await self._nights.answer(asker(interaction), None, is_coming=True)
        self.bot.app.listeners.tell(INVITATION_CHANGED, view.night)
        await reply(interaction, cards.signed_up_card(view), private=True)

    @action("night_cancel")
    async def cancel(self, interaction: discord.Interaction, night_id: int) -> None:
        await self._nights.cancel(asker(interaction), night_id)
        await update(interaction, cards.no_night_card())

    async def _answer(
        self, interaction: discord.Interaction, night_id: int, *, is_coming: bool
    ) -> None:
        view = await self._nights.answer(asker(interaction), night_id, is_coming=is_coming)
        if view.night.has_begun:
            told = tr(
                "It has begun: just play in {channel}.", channel=f"<#{view.night.channel_id}>"
            )
            await reply(interaction, Card(told), private=True)
        elif interaction.message and interaction.message.flags.ephemeral:
            self.bot.app.listeners.tell(INVITATION_CHANGED, view.night)
            await update(interaction, self._own_card(interaction, view))
        else:
            async with self.bot.audience.for_everyone(interaction):
                card = cards.invitation_card(view)
            await update(interaction, card)

    def _own_card(self, interaction: discord.Interaction, view: NightView) -> Card:
        is_open = may_post(self.bot.get_guild(view.night.guild_id), view.night.channel_id)
        return cards.own_card(view, manages=asker(interaction).manages, may_post=is_open)
