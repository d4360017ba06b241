"""/bluff: write a meaning for a strange word, and vote for another's."""

from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands, ui
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards.actions import action, chosen, custom_id, open_form, typed
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.game_messages import GameMessages
from bot.chat.sending.outbox import Rank, Undelivered
from bot.chat.sending.redraw_throttle import RedrawThrottle
from bot.chat.sending.reply import DEFER_PUBLICLY, reply, say, update
from bot.games.bluff.engine import BLUFF_CHANGED, PHASE_BEGUN
from bot.games.bluff.service import Bluffs
from cogs.bluff import cards
from core.games.bluff.rules import MOST_CHARACTERS, MOST_WORDS, USUAL_WORDS, Bluff, Phase
from core.games.shared.wording import HELPED
from core.i18n import mark, tr

REDRAW_SECONDS = 3


class BluffCommands(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._bluffs = bot.app.games[Bluffs]
        self._messages = GameMessages(bot.outbox)
        self._redraws = RedrawThrottle(bot.background, REDRAW_SECONDS, self._redraw)

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(PHASE_BEGUN, self._announce)
        self.bot.app.listeners.add(BLUFF_CHANGED, self._redraws.changed)

    @app_commands.command(
        description=mark("A party game: make up meanings for strange words"), extras=DEFER_PUBLICLY
    )
    @app_commands.describe(words=mark("How many, with a running score"))
    async def bluff(
        self, interaction: discord.Interaction, words: Range[int, 1, MOST_WORDS] = USUAL_WORDS
    ) -> None:
        await self.start(interaction, words)

    @action("bluff", defer="public")
    async def start(self, interaction: discord.Interaction, words: int) -> None:
        await self._show(interaction, await self._bluffs.start(asker(interaction), words))

    @action("bluff_next", defer="public")
    async def go_on(self, interaction: discord.Interaction, bluff_id: int) -> None:
        await self._show(interaction, await self._bluffs.following(asker(interaction), bluff_id))

    @action("bluff_write", defer="never")
    async def open_box(self, interaction: discord.Interaction, bluff_id: int) -> None:
        who = asker(interaction)
        bluff = await self._bluffs.find(who, bluff_id)
        if bluff.phase is not Phase.WRITING:
            await self._catch_up(interaction, bluff)
            return
        field: ui.TextInput[Any] = ui.TextInput(
            custom_id="meaning",
            default=await self._bluffs.meaning_of(who, bluff),
            style=discord.TextStyle.paragraph,
            max_length=MOST_CHARACTERS,
        )
        await open_form(
            interaction,
            cards.shown(bluff),
            custom_id("bluff_meaning", bluff_id),
            ui.TextDisplay(cards.task(bluff)),
            ui.Label(text=tr("Your meaning"), component=field),
        )
        await self._bluffs.wait_for(who, bluff)

    @action("bluff_meaning", defer="private")
    async def write(self, interaction: discord.Interaction, bluff_id: int) -> None:
        who = asker(interaction)
        bluff = await self._bluffs.find(who, bluff_id)
        meaning = await self._bluffs.write(who, bluff, typed(interaction)["meaning"])
        told = tr("Saved, in secret: {meaning}", meaning=text.plain(meaning))
        await reply(interaction, Card(told), private=True, needs_id=False)

    @action("bluff_vote", defer="update")
    async def vote(self, interaction: discord.Interaction, bluff_id: int, choice: int) -> None:
        who = asker(interaction)
        bluff = await self._bluffs.find(who, bluff_id)
        if await self._bluffs.vote(who, bluff, choice):
            told = tr("Your vote: {word}. You can change it until time is up.", word=choice)
            await say(interaction, tr(HELPED) if self._bluffs.is_helped(bluff, who.id) else told)
        else:
            await self._catch_up(interaction, bluff)

    @action("bluff_moderate", defer="private")
    async def moderate(self, interaction: discord.Interaction, bluff_id: int) -> None:
        listed = await self._bluffs.removable(asker(interaction), bluff_id)
        await reply(interaction, cards.removal_card(bluff_id, listed), private=True)

    @action("bluff_remove")
    async def remove(self, interaction: discord.Interaction, bluff_id: int) -> None:
        await self._bluffs.remove(asker(interaction), bluff_id, int(chosen(interaction)))
        await update(interaction, Card(tr("That meaning has been removed.")))

    @action("bluff_forget", defer="update")
    async def forget(self, interaction: discord.Interaction, bluff_id: int) -> None:
        """Under a word of the server's dictionary in /define."""
        await self._bluffs.remove(asker(interaction), bluff_id)
        async with self.bot.audience.for_everyone(interaction):
            card = Card(tr("That meaning has been removed."))
        await update(interaction, card)

    async def _card(self, bluff_id: int) -> Card | None:
        if (bluff := await self._bluffs.read(bluff_id)) is None:
            return None
        async with self.bot.audience.for_venue(bluff.guild_id):
            return cards.card_of(await self._bluffs.view(bluff))

    async def _catch_up(self, interaction: discord.Interaction, bluff: Bluff) -> None:
        """A button of an earlier phase was pressed, so an edit may have failed."""
        if card := await self._card(bluff.id):
            await update(interaction, card)

    async def _show(self, interaction: discord.Interaction, bluff: Bluff) -> None:
        async def present() -> int | None:
            async with self.bot.audience.for_everyone(interaction):
                card = cards.card_of(await self._bluffs.view(bluff))
            message_id = await reply(interaction, card, private=False)
            self._messages.note(bluff.id, interaction, message_id)
            return message_id

        await self._bluffs.show(bluff.id, present)

    async def _announce(self, bluff_id: int) -> None:
        self._redraws.cancel(bluff_id)
        bluff = await self._bluffs.read(bluff_id)
        if not bluff or not self.bot.serves(bluff.guild_id):
            return
        if bluff.message_id or bluff.phase is not Phase.WRITING:
            await self._redraw(bluff_id, Rank.RESULTS)
        else:
            # The word is then undone, and the last one's button still leads on.
            with suppress(Undelivered):
                await self._bluffs.show(bluff_id, partial(self._post, bluff))

    async def _post(self, bluff: Bluff) -> int:
        posted: list[int] = []
        card, nonce = partial(self._card, bluff.id), f"b{bluff.id} {round(bluff.due_at)}"
        await self.bot.outbox.post(bluff.channel_id, card, nonce, note_id=posted.append)
        if not posted:
            raise Undelivered
        return posted[0]

    async def _redraw(self, bluff_id: int, rank: Rank = Rank.REDRAW) -> None:
        if bluff := await self._bluffs.read(bluff_id):
            card = partial(self._card, bluff_id)
            await self._messages.edit(bluff_id, bluff.channel_id, bluff.message_id, card, rank=rank)
