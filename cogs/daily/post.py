"""The daily post, for servers that have chosen a channel for it."""

from functools import partial

from discord.ext import commands

from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.failures import code_of, is_final
from bot.chat.sending.outbox import Rank, Undelivered
from bot.games.daily.posts import POST_DUE, POST_STALE
from bot.games.daily.results import Posted
from bot.games.daily.service import DailyGames
from bot.games.shared.lifecycle import AnnouncementFailed
from cogs.daily.cards import post_card

_TOO_MANY_EDITS = 30046
"""Of messages that are over an hour old. It passes."""


class DailyPost(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._posts = bot.app.games[DailyGames].posts

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(POST_DUE, self._post)
        self.bot.app.listeners.add(POST_STALE, self._redraw)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._posts.watch(lambda guild_id: self.bot.get_guild(guild_id) is not None)

    async def _post(self, guild_id: int) -> None:
        async def card() -> Card | None:
            if (post := await self._posts.compose(guild_id)) is None:
                return None
            # Discord soon forgets a nonce, so shutdown must not come between posting and noting it.
            self.bot.background.let_finish()
            async with self.bot.audience.for_venue(guild_id):
                return post_card(post)

        nonce = f"{guild_id:x}-{(await self._posts.day(guild_id)).toordinal():x}"
        try:
            channel_id = self._posts.channels[guild_id]
            note = partial(self._posts.note_message, guild_id, channel_id)
            await self.bot.outbox.post(channel_id, card, nonce, rank=Rank.SCHEDULED, note_id=note)
        except Undelivered:
            raise AnnouncementFailed("Discord is unreachable") from None

    async def _redraw(self, posted: Posted) -> None:
        post = None

        async def card() -> Card | None:
            nonlocal post
            post = await self._posts.recompose(posted)
            async with self.bot.audience.for_venue(posted.guild_id):
                return post_card(post) if post else None

        failure = await self.bot.outbox.edit(
            posted.channel_id, posted.message_id, card, rank=Rank.SCHEDULED
        )
        if post and not failure:
            await self._posts.redrawn(posted)
        elif failure and is_final(failure) and code_of(failure) != _TOO_MANY_EDITS:
            await self._posts.forget(posted)
