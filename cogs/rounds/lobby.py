"""Gathering players with Join and Start."""

from collections.abc import Awaitable
from typing import TypeVar

import discord
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards import times as clock
from bot.chat.cards.actions import action, button, main_button
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.game_messages import GameMessages
from bot.chat.sending.reply import reply, update
from bot.games.rounds.events import LOBBY_LAPSED
from bot.games.rounds.lobbies import CLOSED, Closed, request_of
from bot.games.rounds.request import Request
from bot.games.rounds.service import Rounds
from bot.games.rounds.wording import GAME_NAMES, MODE_NAMES, MODE_RULES
from cogs.rounds.announcer import Announcer
from cogs.rounds.readers import usual_language
from core.games.rounds.lobby import Lobby
from core.i18n import tr, trn

T = TypeVar("T")

_NAMES_LIMIT = 600


class LobbyButtons(commands.Cog):
    def __init__(self, bot: Tumbleword, announcer: Announcer) -> None:
        self.bot = bot
        self._lobbies = bot.app.games[Rounds].lobbies
        self._announcer = announcer
        self._messages = GameMessages(bot.outbox)

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(LOBBY_LAPSED, self._lapse)

    async def open(self, interaction: discord.Interaction, request: Request) -> None:
        lobby = await self._lobbies.open(asker(interaction), request)

        async def present() -> int | None:
            card = await _shown(self.bot, interaction, lobby)
            message_id = await reply(interaction, card, private=False)
            self._messages.note(lobby.id, interaction, message_id)
            return message_id

        await self._lobbies.show(lobby.id, present)

    @action("join", defer="update")
    async def join(self, interaction: discord.Interaction, lobby_id: int) -> None:
        await self._change(interaction, self._lobbies.join(asker(interaction), lobby_id))

    @action("leave", defer="update")
    async def leave(self, interaction: discord.Interaction, lobby_id: int) -> None:
        await self._change(interaction, self._lobbies.leave(asker(interaction), lobby_id))

    @action("begin", defer="update")
    async def begin(self, interaction: discord.Interaction, lobby_id: int) -> None:
        who = asker(interaction)
        request = await self._if_open(interaction, self._lobbies.ready(who, lobby_id))
        round_ = await self.bot.app.games[Rounds].start(who, request)
        await self._announcer.open(interaction, round_, in_place=True)
        await self._lobbies.started(lobby_id)
        self._messages.forget(lobby_id)

    async def _change(self, interaction: discord.Interaction, change: Awaitable[Lobby]) -> None:
        lobby = await self._if_open(interaction, change)
        await update(interaction, await _shown(self.bot, interaction, lobby))
        if interaction.message:
            self._messages.note(lobby.id, interaction, interaction.message.id)

    async def _if_open(self, interaction: discord.Interaction, step: Awaitable[T]) -> T:
        """A press takes away dead buttons that no edit could reach, as after a restart."""
        try:
            return await step
        except Closed:
            # With a round in play, the message may have just become its board.
            if not self.bot.app.games[Rounds].in_channel(interaction.channel_id):
                async with self.bot.audience.for_everyone(interaction):
                    card = Card(text.plain(tr(CLOSED)))
                await update(interaction, card)
            raise

    async def _lapse(self, lobby_id: int) -> None:
        lobby = await self._lobbies.read(lobby_id)
        if lobby and self.bot.serves(lobby.guild_id):
            async with self.bot.audience.for_venue(lobby.guild_id):
                closed = tr("Nobody pressed Start, so this lobby has closed.")
                card = Card(f"**{await _title(self.bot, lobby)}**\n{closed}")
            await self._messages.edit(lobby_id, lobby.channel_id, lobby.message_id, card)
        self._messages.forget(lobby_id)


async def _title(bot: Tumbleword, lobby: Lobby) -> str:
    request, usual = request_of(lobby), await usual_language(bot, lobby.guild_id)
    parts = [tr(GAME_NAMES[request.game])]
    if request.language and request.language != usual:
        parts.append(request.language.name)
    if request.mode:
        parts.append(tr(MODE_NAMES[request.mode]))
    if request.match_length > 1:
        parts.append(trn("{count} round", "{count} rounds", request.match_length))
    return " · ".join(parts)


async def _shown(bot: Tumbleword, interaction: discord.Interaction, lobby: Lobby) -> Card:
    async with bot.audience.for_everyone(interaction):
        return _card(lobby, await _title(bot, lobby))


def _card(lobby: Lobby, title: str) -> Card:
    names, mode = [text.name(name) for name in lobby.players.values()], request_of(lobby).mode
    until = tr(
        "Anyone who has joined can start it, until {time}.", time=clock.time_of_day(lobby.closes_at)
    )
    return Card(
        f"## {tr('Who is in?')}\n{title}",
        f"👥 **{len(names)}:** {text.listed(names, _NAMES_LIMIT)}" if names else tr("Nobody yet."),
        f"-# {tr(MODE_RULES[mode]) + ' ' if mode else ''}{until}",
        [
            main_button(tr("Join"), "join", lobby.id),
            button(tr("Start"), "begin", lobby.id, style=discord.ButtonStyle.success),
            button(tr("Leave"), "leave", lobby.id),
        ],
    )
