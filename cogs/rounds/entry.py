"""The three ways to enter words: the box, /w, and direct messages."""

from contextlib import AsyncExitStack, suppress
from typing import Any

import discord
from discord import app_commands, ui
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.askers import asker, writer_of
from bot.chat.audience import for_venue
from bot.chat.cards import text
from bot.chat.cards.actions import action, custom_id, open_form, typed
from bot.chat.cards.card import Card
from bot.chat.cards.times import due
from bot.chat.client import RESTARTING, Tumbleword
from bot.chat.commands.places import anywhere
from bot.chat.sending.delivery import deliver
from bot.chat.sending.errors import explain
from bot.chat.sending.outbox import Rank, Undelivered
from bot.chat.sending.reply import patiently, private_answer, reply, say, update
from bot.chat.sending.tidying import Tidier
from bot.games.rounds.live import GRACE_SECONDS
from bot.games.rounds.service import Scene
from cogs.hunt import cards as hunt_cards
from cogs.rounds.announcer import Announcer
from cogs.rounds.cards import box_heading, picture, receipt_card, results_button
from cogs.rounds.readers import for_dm_player
from core.errors import Refusal
from core.games.rounds.receipt import RoundReceipt
from core.games.rounds.round import RoundKind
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
_CANNOT_WRITE = {
    40003: mark("Discord says that I am opening direct messages too fast: try again in a moment."),
    50007: mark("Your direct messages are closed to me, so use Enter words or /w instead."),
    50278: mark(
        "I can only write to people who share a server with me, so use Enter words instead."
    ),
}


class WordEntry(commands.Cog):
    def __init__(self, bot: Tumbleword, announcer: Announcer) -> None:
        self.bot = bot
        self._play = bot.app.play
        self._announcer = announcer
        self._receipts = Tidier(bot.background)
        self._hunt_receipts, self._hunt_day = Tidier(bot.background), 0

    async def cog_load(self) -> None:
        self.bot.app.rounds.on_closed.append(lambda round_: self._receipts.forget(round_.id))

    @action("enter")
    async def open_box(self, interaction: discord.Interaction, round_id: int) -> None:
        if (box := self._play.open_box(asker(interaction), round_id)) is None:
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
        words, answer = typed(interaction)["words"], private_answer(interaction)
        entering = self._play.enter(asker(interaction), round_id, words, with_grace=True)
        receipt = await patiently(interaction, answer, entering)
        if answer == "update" and interaction.message:
            is_only_board = receipt.round.game is RoundKind.DAILY or _has_picture(
                interaction.message
            )
            board = await picture(receipt.round.board) if is_only_board else None
            await update(interaction, receipt_card(receipt, board))
            self._note(interaction, receipt, interaction.message.id if self._tidies() else None)
        else:
            await self._send(interaction, receipt)

    @app_commands.command(name="w", description=mark("Enter words in secret"))
    @anywhere
    @app_commands.describe(words=mark("As many as you like, with spaces between"))
    async def w(
        self, interaction: discord.Interaction, words: Range[str, 1, MAX_ENTRY_TEXT]
    ) -> None:
        entering = self._enter_at_hand(asker(interaction), words, _NO_ROUND, with_grace=False)
        answer = await patiently(interaction, "private", entering)
        if isinstance(answer, RoundReceipt):
            await self._send(interaction, answer)
        else:
            self._note_hunt(interaction, await reply(interaction, answer, private=True))

    @action("dm")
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

        moving = self._play.move_to_dms(asker(interaction), round_id, send)
        if await patiently(interaction, "private", moving):
            await say(interaction, tr("The board is in your direct messages: type words there."))
        else:
            await self._say_it_is_over(interaction, round_id)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild or message.author.bot or not self.bot.takes(message.id):
            return
        who = writer_of(message)
        async with AsyncExitStack() as audience:
            try:
                await audience.enter_async_context(for_venue(self.bot, who.venue.id))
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
        answer = await self._enter_at_hand(who, words, NO_SEAT, with_grace=True)
        if isinstance(answer, Card):
            return answer
        async with for_dm_player(self.bot, who.id, answer.round):
            return receipt_card(answer)

    async def _enter_at_hand(
        self, who: Asker, words: str, otherwise: str, *, with_grace: bool
    ) -> RoundReceipt | Card:
        """A round's receipt, or the hunt's card."""
        round_id, hunts = await self._play.round_at_hand(who), self.bot.app.hunts
        rival = await self._play.find(who, round_id) if round_id else None
        if day := await hunts.day_at_hand(who, rival):
            receipt = await hunts.enter(who, day, words)
            return await hunt_cards.receipt_card(receipt, is_alone=who.is_alone)
        if round_id is None:
            raise Refusal(tr(otherwise))
        return await self._play.enter(who, round_id, words, with_grace=with_grace)

    async def _send(self, interaction: discord.Interaction, receipt: RoundReceipt) -> None:
        tidies = self._tidies()
        sent = await reply(interaction, receipt_card(receipt), private=True, needs_id=tidies)
        self._note(interaction, receipt, sent if tidies else None)

    def _tidies(self) -> bool:
        return not self.bot.app.rounds.is_rushed()

    def _note(
        self, interaction: discord.Interaction, receipt: RoundReceipt, message_id: int | None
    ) -> None:
        round_ = receipt.round
        if not self._play.is_in_play(round_.id):
            return
        self._announcer.heard(round_, interaction)
        # The daily's own message is its board, so only the receipts of /w make way for each other.
        if message_id and not (round_.game is RoundKind.DAILY and interaction.message):
            self._receipts.shown(round_.id, interaction, message_id)

    def _note_hunt(self, interaction: discord.Interaction, message_id: int | None) -> None:
        """Hunts never close as rounds do, so their receipts are forgotten when the date changes."""
        if (day := interaction.created_at.toordinal()) != self._hunt_day:
            self._hunt_receipts.forget(self._hunt_day)
            self._hunt_day = day
        if message_id:
            self._hunt_receipts.shown(day, interaction, message_id)

    async def _say_it_is_over(self, interaction: discord.Interaction, round_id: int) -> None:
        round_ = await self._play.find(asker(interaction), round_id)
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
