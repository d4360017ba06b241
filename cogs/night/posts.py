"""What a night says in its channel."""

from collections.abc import Callable
from functools import partial
from hashlib import blake2s

from discord.ext import commands

from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.outbox import Rank, Undelivered
from bot.games.night import events
from bot.games.night.events import Closing, NightView
from bot.games.night.service import Nights
from bot.games.shared.lifecycle import AnnouncementFailed
from cogs.night import cards
from core.games.night.night import Night


class NightPosts(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._nights = bot.app.games[Nights]

    async def cog_load(self) -> None:
        listen = self.bot.app.listeners.add
        listen(events.POST_INVITATION, partial(self._post, "invitation", cards.invitation_card))
        listen(events.POST_LOBBY, self._call)
        listen(events.POST_SCORE, partial(self._post, "score", cards.score_card))
        listen(events.POST_WINNER, partial(self._post, "winner", cards.winner_card))
        listen(events.INVITATION_CHANGED, self._edit)
        listen(events.INVITATION_CLOSED, self._edit)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._nights.runner.start(lambda guild_id: self.bot.get_guild(guild_id) is not None)

    async def _call(self, view: NightView) -> int | None:
        guests, most = list(view.guests), cards.MENTIONS_A_MESSAGE
        first, *more = (guests[at : at + most] for at in range(0, len(guests), most))
        if message_id := await self._post("lobby", partial(cards.lobby_card, called=first), view):
            for called in more:
                await self._post(f"call {called[0]}", partial(_call_card, called), view)
        return message_id

    async def _post(
        self, what: str, make: Callable[[NightView], Card], view: NightView
    ) -> int | None:
        night = view.night

        async def card() -> Card:
            # Discord soon forgets a nonce, so shutdown must not come between posting and noting it.
            self.bot.background.let_finish()
            async with self.bot.audience.for_venue(night.guild_id):
                return make(view)

        key = f"{what} {night.id} {night.channel_id} {night.starts_at} {night.played}"
        nonce = blake2s(key.encode(), digest_size=12).hexdigest()
        posted: list[int] = []
        try:
            await self.bot.outbox.post(
                night.channel_id, card, nonce, rank=Rank.SCHEDULED, note_id=posted.append
            )
        except Undelivered:
            raise AnnouncementFailed("Discord is unreachable") from None
        return posted[0] if posted else None

    def _edit(self, night: Night, closing: Closing | None = None) -> None:
        async def card() -> Card | None:
            async with self.bot.audience.for_venue(night.guild_id):
                if closing:
                    return cards.closed_card(night, closing)
                view = await self._nights.coming(night.guild_id)
                if view and view.night.message_id == night.message_id and not view.night.has_begun:
                    return cards.invitation_card(view)
            return None

        if night.message_id:
            edit = self.bot.outbox.edit(
                night.channel_id, night.message_id, card, rank=Rank.SCHEDULED
            )
            self.bot.background.spawn(edit, f"editing the invitation to night {night.id}")


def _call_card(called: list[int], _: NightView) -> Card:
    return cards.call_card(called)
