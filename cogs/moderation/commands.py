"""/moderate: void a round, clear or bar a player, or start a new season. Each asks first."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, chosen
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import show
from bot.games.rounds.service import Rounds
from cogs.moderation.cards import (
    bar_question,
    clear_question,
    log_card,
    overview_card,
    player_card,
    season_question,
    void_question,
)
from core.i18n import mark, tr

_LARGEST_ID = 2**53 - 1


class Moderate(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self._moderation = bot.app.moderation
        self._roster = bot.app.roster
        self._voiding = bot.app.games[Rounds].voiding

    @app_commands.command(
        description=mark("Void a round, clear or bar a player, or start a new season")
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.rename(round_id="round")
    @app_commands.describe(
        player=mark("Someone to clear from the table, bar or let back in"),
        round_id=mark("The number of an older round to void, from the foot of its results"),
    )
    async def moderate(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        round_id: Range[int, 1, _LARGEST_ID] | None = None,
    ) -> None:
        if player:
            await show(interaction, await self._player(interaction, player.id, player.display_name))
        elif round_id:
            await show(interaction, await self._ask_to_void(interaction, round_id))
        else:
            await self.overview(interaction)

    @action("moderate")
    async def overview(self, interaction: discord.Interaction) -> None:
        await self._show_overview(interaction)

    @action("ask_void")
    async def ask_to_void(self, interaction: discord.Interaction) -> None:
        await show(interaction, await self._ask_to_void(interaction, int(chosen(interaction))))

    @action("void")
    async def void(self, interaction: discord.Interaction, round_id: int) -> None:
        await self._voiding.void(asker(interaction), round_id)
        await self._show_overview(interaction, tr("Round {number} is void.", number=round_id))

    @action("ask_player")
    async def ask_about_player(
        self, interaction: discord.Interaction, what: str, user_id: int
    ) -> None:
        name, _ = await self._moderation.name_and_bar(asker(interaction), user_id)
        await show(interaction, (bar_question if what == "bar" else clear_question)(user_id, name))

    @action("clear_player")
    async def clear(self, interaction: discord.Interaction, user_id: int) -> None:
        await self._moderation.clear(asker(interaction), user_id)
        await self._show_overview(interaction, tr("Their results are off the table."))

    @action("bar")
    async def bar(self, interaction: discord.Interaction, user_id: int, days: int = 0) -> None:
        await self._roster.bar(asker(interaction), user_id, days)
        await self._show_overview(interaction, tr("They are barred."))

    @action("unbar")
    async def unbar(self, interaction: discord.Interaction, user_id: int) -> None:
        await self._roster.unbar(asker(interaction), user_id)
        await self._show_overview(interaction, tr("They can play again."))

    @action("moderation_log")
    async def show_log(self, interaction: discord.Interaction, page: int) -> None:
        await show(
            interaction, log_card(await self._moderation.log(asker(interaction), page), page)
        )

    @action("ask_season")
    async def ask_for_season(self, interaction: discord.Interaction, ending: int) -> None:
        await show(interaction, season_question(ending))

    @action("season")
    async def new_season(self, interaction: discord.Interaction, ending: int) -> None:
        await self._moderation.new_season(asker(interaction), ending)
        await self._show_overview(interaction, tr("Season {number} has begun.", number=ending + 1))

    async def _show_overview(self, interaction: discord.Interaction, done: str = "") -> None:
        overview = await self._moderation.overview(asker(interaction))
        latest = await self._voiding.latest(asker(interaction))
        await show(interaction, overview_card(overview, latest, done))

    async def _player(self, interaction: discord.Interaction, user_id: int, name: str) -> Card:
        _, is_barred = await self._moderation.name_and_bar(asker(interaction), user_id)
        evidence = await self._voiding.evidence_on(asker(interaction), user_id)
        return player_card(user_id, name, evidence, is_barred=is_barred)

    async def _ask_to_void(self, interaction: discord.Interaction, round_id: int) -> Card:
        voidable = await self._voiding.find(asker(interaction), round_id)
        return void_question(
            voidable, await self._voiding.evidence_in(asker(interaction), round_id)
        )
