"""A round's entry box and receipts, and moving it to direct messages."""

from typing import Any

import discord
from discord import ui
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, custom_id, open_form, typed
from bot.chat.cards.card import Card
from bot.chat.cards.times import due
from bot.chat.client import Tumbleword
from bot.chat.sending.delivery import deliver
from bot.chat.sending.receipt_remover import ReceiptRemover
from bot.chat.sending.reply import reply, say, update
from bot.games.rounds.events import ROUND_CLOSED
from bot.games.rounds.playing.live import GRACE_SECONDS
from bot.games.rounds.playing.scene import Scene
from bot.games.rounds.service import Rounds
from cogs.rounds.announcer import Announcer
from cogs.rounds.cards import box_heading, picture, receipt_card, results_button
from cogs.rounds.readers import for_dm_player
from core.errors import Refusal
from core.games.rounds.receipt import RoundReceipt
from core.games.shared.referee import MAX_ENTRY_TEXT
from core.i18n import mark, tr
from core.venue import Asker

_CANNOT_WRITE = {
    40003: mark("Discord says that I am opening direct messages too fast: try again in a moment."),
    50007: mark("Your direct messages are closed to me, so use Enter words or /w instead."),
    50278: mark(
        "I can only write to people who share a server with me, so use Enter words instead."
    ),
}


class WordEntry(commands.Cog):
    receipt_type = RoundReceipt

    def __init__(self, bot: Tumbleword, announcer: Announcer) -> None:
        self.bot = bot
        self._rounds = bot.app.games[Rounds]
        self._announcer = announcer
        self._receipts = ReceiptRemover(bot.background)

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(ROUND_CLOSED, lambda round_: self._receipts.forget(round_.id))

    @action("enter", defer="never")
    async def open_box(self, interaction: discord.Interaction, round_id: int) -> None:
        if (box := self._rounds.open_box(asker(interaction), round_id)) is None:
            await self._say_it_is_over(interaction, round_id)
            return
        field: ui.TextInput[Any] = ui.TextInput(
            custom_id="words",
            style=discord.TextStyle.paragraph,
            placeholder=tr("As many as you like, with spaces between"),
            max_length=MAX_ENTRY_TEXT,
        )
        await open_form(
            interaction,
            tr("Enter words"),
            custom_id("submit", round_id),
            ui.TextDisplay(box_heading(*box)),
            ui.Label(text=tr("Your words"), component=field),
        )

    @action("submit")
    async def submit_box(self, interaction: discord.Interaction, round_id: int) -> None:
        words = typed(interaction)["words"]
        receipt = await self._rounds.enter(asker(interaction), round_id, words, with_grace=True)
        if interaction.message and interaction.message.flags.ephemeral:
            is_only_board = receipt.round.is_attempt or _has_picture(interaction.message)
            board = await picture(receipt.round.board) if is_only_board else None
            await update(interaction, receipt_card(receipt, board))
            self._note(interaction, receipt, interaction.message.id if self._tidies() else None)
        else:
            await self.send_receipt(interaction, receipt)

    @action("dm", defer="private")
    async def move_to_dms(self, interaction: discord.Interaction, round_id: int) -> None:
        async def send(scene: Scene) -> None:
            async with for_dm_player(self.bot, interaction.user.id, scene.round):
                card = await self._announcer.dm_card(scene)
            try:
                write = (await interaction.user.create_dm()).send
                await deliver(card, lambda view, files: write(view=view, files=files), attach=True)
            except discord.HTTPException as error:
                if error.code not in _CANNOT_WRITE:
                    raise
                raise Refusal(tr(_CANNOT_WRITE[error.code])) from None

        if await self._rounds.move_to_dms(asker(interaction), round_id, send):
            await say(interaction, tr("The board is in your direct messages: type words there."))
        else:
            await self._say_it_is_over(interaction, round_id)

    async def send_receipt(self, interaction: discord.Interaction, receipt: RoundReceipt) -> None:
        tidies = self._tidies()
        sent = await reply(interaction, receipt_card(receipt), private=True, needs_id=tidies)
        self._note(interaction, receipt, sent if tidies else None)

    async def direct_receipt(self, who: Asker, receipt: RoundReceipt) -> Card:
        async with for_dm_player(self.bot, who.id, receipt.round):
            return receipt_card(receipt)

    def _tidies(self) -> bool:
        return not self.bot.app.games[Rounds].is_rushed()

    def _note(
        self, interaction: discord.Interaction, receipt: RoundReceipt, message_id: int | None
    ) -> None:
        round_ = receipt.round
        if not self._rounds.is_in_play(round_.id):
            return
        self._announcer.heard(round_, interaction)
        # The daily's own message is its board, so only the receipts of /w make way for each other.
        if message_id and not (round_.is_attempt and interaction.message):
            self._receipts.shown(round_.id, interaction, message_id)

    async def _say_it_is_over(self, interaction: discord.Interaction, round_id: int) -> None:
        round_ = await self._rounds.find(asker(interaction), round_id)
        notice = tr("That round is over.")
        if round_.scored_at is None:
            # Translators: {when} is as in “in 10 seconds, at 16:20:30”.
            notice = tr(
                "Time is up. Results come {when}.", when=due(round_.ends_at + GRACE_SECONDS)
            )
        await reply(interaction, Card(notice, [results_button(round_)]), private=True)


def _has_picture(message: discord.Message) -> bool:
    boxes = (box for box in message.components if isinstance(box, discord.Container))
    return any(isinstance(p, discord.MediaGalleryComponent) for box in boxes for p in box.children)
