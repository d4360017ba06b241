"""The public message of each game, and the interaction that can still change it."""

from collections import OrderedDict

import discord

from bot.chat.sending.outbox import CardSource, Outbox, Rank


class GameMessages:
    """Where the bot cannot see the channel, only an interaction's token can edit a message."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._latest: OrderedDict[int, tuple[discord.Interaction, int]] = OrderedDict()

    def note(self, game_id: int, interaction: discord.Interaction, message_id: int | None) -> None:
        """The interaction has just sent or updated that message."""
        while self._latest and next(iter(self._latest.values()))[0].is_expired():
            self._latest.popitem(last=False)
        if message_id:
            self._latest[game_id] = interaction, message_id
            self._latest.move_to_end(game_id)

    def forget(self, game_id: int) -> None:
        self._latest.pop(game_id, None)

    async def edit(
        self,
        game_id: int,
        channel_id: int,
        stored_message_id: int | None,
        card: CardSource,
        *,
        rank: Rank = Rank.REDRAW,
    ) -> None:
        """A full or locked database may not have stored the message's id."""
        through, message_id = self._latest.get(game_id, (None, stored_message_id))
        if message_id:
            await self._outbox.edit(channel_id, message_id, card, rank=rank, through=through)
