"""The hunt's buttons, and its entry box."""

from typing import Any

import discord
from discord import ui
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, custom_id, open_form, typed, with_touch
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.receipt_remover import ReceiptRemover
from bot.chat.sending.reply import reply, show
from bot.games.hunt.service import Hunts
from cogs.hunt import cards
from core.games.hunt.rules import HuntReceipt, HuntState
from core.games.shared.referee import MAX_ENTRY_TEXT
from core.games.touch_board import GameKind
from core.i18n import tr
from core.venue import Asker


class DailyHunt(commands.Cog):
    """A button carries the key of the hunt that it was offered on."""

    receipt_type = HuntReceipt

    def __init__(self, bot: Tumbleword) -> None:
        self._settings = bot.settings
        self._hunts = bot.app.games[Hunts]
        self._receipts, self._day = ReceiptRemover(bot.background), 0

    async def send_receipt(self, interaction: discord.Interaction, receipt: HuntReceipt) -> None:
        card = await self.direct_receipt(asker(interaction), receipt)
        message_id = await reply(interaction, card, private=True)
        # Hunts never close as rounds do, so their receipts are forgotten when the date changes.
        if (day := interaction.created_at.toordinal()) != self._day:
            self._receipts.forget(self._day)
            self._day = day
        if message_id:
            self._receipts.shown(day, interaction, message_id)

    async def direct_receipt(self, who: Asker, receipt: HuntReceipt) -> Card:
        return await cards.receipt_card(receipt, is_alone=who.is_alone)

    @action("hunt")
    async def join(self, interaction: discord.Interaction) -> None:
        await self._show_state(interaction, await self._hunts.today(asker(interaction)))

    @action("hunt_another")
    async def another(self, interaction: discord.Interaction) -> None:
        await self._show_state(interaction, await self._hunts.practise(asker(interaction)))

    @action("hunt_give_up")
    async def give_up(self, interaction: discord.Interaction, practice_id: int) -> None:
        state, left = await self._hunts.give_up(asker(interaction), practice_id)
        await show(interaction, cards.given_up_card(state, left))

    @action("hunt_back")
    async def back(self, interaction: discord.Interaction, key: int) -> None:
        await self._show_state(interaction, await self._state(interaction, key))

    @action("hunt_hint")
    async def hint(self, interaction: discord.Interaction, key: int) -> None:
        await self._show_state(
            interaction, await self._hunts.hint(asker(interaction), cards.which_hunt(key))
        )

    @action("hunt_words")
    async def words(self, interaction: discord.Interaction, key: int) -> None:
        state = await self._state(interaction, key)
        await show(interaction, cards.words_card(state) if state else cards.over_card())

    @action("hunt_enter", defer="never")
    async def open_box(self, interaction: discord.Interaction, key: int) -> None:
        if (state := await self._state(interaction, key)) is None:
            await show(interaction, cards.over_card())
            return
        field: ui.TextInput[Any] = ui.TextInput(
            custom_id="words", style=discord.TextStyle.paragraph, max_length=MAX_ENTRY_TEXT
        )
        await open_form(
            interaction,
            tr("Hunt"),
            custom_id("hunt_submit", key),
            ui.TextDisplay(cards.box_heading(state)),
            ui.Label(text=tr("Your words, with spaces between"), component=field),
        )

    @action("hunt_submit")
    async def submit_box(self, interaction: discord.Interaction, key: int) -> None:
        who, words = asker(interaction), typed(interaction)["words"]
        receipt = await self._hunts.enter(who, cards.which_hunt(key), words)
        await show(interaction, await cards.receipt_card(receipt, is_alone=who.is_alone))

    async def _state(self, interaction: discord.Interaction, key: int) -> HuntState | None:
        return await self._hunts.state(asker(interaction), cards.which_hunt(key))

    async def _show_state(self, interaction: discord.Interaction, state: HuntState | None) -> None:
        if state is None:
            await show(interaction, cards.over_card())
            return
        card = await cards.hunt_card(state, is_alone=asker(interaction).is_alone)
        if not state.practice:
            card = with_touch(card, self._settings, GameKind.HUNT, state.day.toordinal())
        await show(interaction, card)
