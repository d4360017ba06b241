"""/w and direct messages: words that name no game."""

from contextlib import AsyncExitStack, suppress

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.askers import asker, writer_of
from bot.chat.cards import text
from bot.chat.cards.card import Card
from bot.chat.client import RESTARTING, Tumbleword
from bot.chat.commands.places import anywhere
from bot.chat.sending.errors import explain
from bot.chat.sending.outbox import Rank, Undelivered
from bot.games.shared.typed_words import enter_at_hand
from core.errors import Refusal
from core.games.shared.referee import MAX_ENTRY_TEXT
from core.i18n import mark, tr
from core.venue import Asker

NO_SEAT = mark(
    "No round is in play here: start your own with /boggle start, open the hunt with /daily,"
    " or press “Type in DMs” under one in a server."
)


_NO_ROUND = mark(
    "No round is in play in this channel: start one with /boggle start, or join the hunt in /daily."
)


class TypedWords(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot

    @app_commands.command(name="w", description=mark("Enter words in secret"))
    @anywhere
    @app_commands.describe(words=mark("As many as you like, with spaces between"))
    async def w(
        self, interaction: discord.Interaction, words: Range[str, 1, MAX_ENTRY_TEXT]
    ) -> None:
        if (
            receipt := await enter_at_hand(
                self.bot.app.games, asker(interaction), words, with_grace=False
            )
        ) is None:
            raise Refusal(tr(_NO_ROUND))
        await self.bot.receipts[type(receipt)].send_receipt(interaction, receipt)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or not self.bot.takes(message.id):
            return
        who = writer_of(message)
        async with AsyncExitStack() as audience:
            try:
                await audience.enter_async_context(self.bot.audience.for_venue(who.venue.id))
                card = await self._answer(who, message.content)
            except Exception as error:
                card = Card(text.plain(explain(error)))
        with suppress(Undelivered):
            nonce = f"d{message.id:x}"
            await self.bot.outbox.post(message.channel.id, card, nonce, rank=Rank.RECEIPT)

    async def _answer(self, who: Asker, words: str) -> Card:
        if self.bot.background.closing:
            raise Refusal(tr(RESTARTING))
        # A message is typed before it is sent, like the box, so it has the same grace.
        receipt = await enter_at_hand(self.bot.app.games, who, words, with_grace=True)
        if receipt is None:
            raise Refusal(tr(NO_SEAT))
        return await self.bot.receipts[type(receipt)].direct_receipt(who, receipt)


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(TypedWords(bot))
