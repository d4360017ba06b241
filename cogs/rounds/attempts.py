"""Showing one player their private attempt: its board, the last half minute, and its result."""

import logging
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.chat.askers import asker
from bot.chat.cards.actions import with_touch
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.failures import UNREACHABLE, brief
from bot.chat.sending.reply import reply, show
from bot.games.rounds.events import ROUND_ENDING, ROUND_SCORED
from bot.games.rounds.finished.results import Results
from bot.games.rounds.service import Rounds
from cogs.rounds.board_card import TYPE_HERE, WARNING
from cogs.rounds.cards import board_card
from core.errors import Refusal
from core.games.rounds.round import Round
from core.games.touch_board import GameKind
from core.i18n import speaking, tr

log = logging.getLogger(__name__)


class Attempts:
    def __init__(self, bot: Tumbleword, result_card: Callable[[Results], Card]) -> None:
        self._bot, self._rounds = bot, bot.app.games[Rounds]
        self._result_card = result_card
        self._waiting: dict[int, discord.Interaction] = {}
        bot.app.listeners.add(ROUND_SCORED, self._on_scored)
        bot.app.listeners.add(ROUND_ENDING, self._on_warning)

    async def play(self, interaction: discord.Interaction, round_: Round) -> None:
        """Its result's buttons need its venue, so it is not moved to direct messages."""
        if not self._rounds.is_in_play(round_.id):
            await self.show_result(interaction, round_.id)
            return
        await self._rounds.show(round_, lambda: self._show_board(interaction, round_))
        if self._rounds.is_in_play(round_.id):
            self._waiting[round_.id] = interaction

    async def finish(self, interaction: discord.Interaction, round_id: int) -> None:
        self._waiting.pop(round_id, None)
        try:
            if not await self._rounds.finish_attempt(asker(interaction), round_id):
                raise Refusal(
                    tr("Your words are saved, and your result follows once they are scored.")
                )
        finally:
            if (own := self._rounds.private_to(asker(interaction))) and own.id == round_id:
                self._waiting[round_id] = interaction
        await self.show_result(interaction, round_id)

    async def show_result(self, interaction: discord.Interaction, round_id: int) -> None:
        await show(interaction, await self._result(interaction, round_id))

    async def _show_board(self, interaction: discord.Interaction, round_: Round) -> None:
        note = tr(TYPE_HERE) if asker(interaction).is_alone else ""
        card = await board_card(round_, offer_dm=False, note=note)
        await show(interaction, with_touch(card, self._bot.settings, GameKind.MATCH, round_.id))

    async def _result(self, interaction: discord.Interaction, round_id: int) -> Card:
        return self._result_card(await self._rounds.archive.attempt(asker(interaction), round_id))

    def _on_warning(self, round_: Round) -> None:
        async def warn(interaction: discord.Interaction) -> None:
            with suppress(*UNREACHABLE), speaking(interaction.locale.value):
                await reply(interaction, Card(tr(WARNING)), private=True)

        if interaction := self._waiting.get(round_.id):
            self._bot.background.spawn(warn(interaction), "an attempt's warning")

    def _on_scored(self, round_: Round) -> None:
        if interaction := self._waiting.pop(round_.id, None):
            sending = self._send_result(interaction, round_.id)
            self._bot.background.spawn(sending, "an attempt's result")

    async def _send_result(self, interaction: discord.Interaction, round_id: int) -> None:
        """If this fails, or the bot restarts first, the button that began it shows the result."""
        try:
            with speaking(interaction.locale.value):
                await reply(interaction, await self._result(interaction, round_id), private=True)
        except UNREACHABLE as error:
            log.warning("An attempt's result was not delivered: %s", brief(error))
