"""Gathering players with Join and Start."""

import discord
from discord.ext import commands

from bot.client import Tumbleword
from bot.games._lobbies import Lobby, request_of
from bot.games.dealer import Request
from bot.ui import _clock as clock
from bot.ui import text
from bot.ui._askers import asker
from bot.ui._audience import for_everyone, for_venue
from bot.ui.actions import action, button, main_button
from bot.ui.card import Card
from bot.ui.reply import patiently, reply, update
from cogs.boggle._readers import usual_language
from cogs.boggle.announcer import Announcer
from cogs.boggle.cards import GAME_NAMES, MODE_NAMES, MODE_RULES
from core._speech import tr, trn

_NAMES_LIMIT = 600


async def open_lobby(bot: Tumbleword, interaction: discord.Interaction, request: Request) -> None:
    lobbies = bot.app.lobbies
    lobby = await patiently(interaction, "public", lobbies.open(asker(interaction), request))

    async def present() -> int | None:
        return await reply(interaction, await _shown(bot, interaction, lobby), private=False)

    await lobbies.show(lobby.id, present)


class LobbyButtons(commands.Cog):
    def __init__(self, bot: Tumbleword, announcer: Announcer) -> None:
        self.bot = bot
        self._lobbies = bot.app.lobbies
        self._announcer = announcer

    async def cog_load(self) -> None:
        self._lobbies.announcer = self._lapse

    @action("join")
    async def join(self, interaction: discord.Interaction, lobby_id: int) -> None:
        joining = self._lobbies.join(asker(interaction), lobby_id)
        lobby = await patiently(interaction, "update", joining)
        await update(interaction, await _shown(self.bot, interaction, lobby))

    @action("leave")
    async def leave(self, interaction: discord.Interaction, lobby_id: int) -> None:
        leaving = self._lobbies.leave(asker(interaction), lobby_id)
        lobby = await patiently(interaction, "update", leaving)
        await update(interaction, await _shown(self.bot, interaction, lobby))

    @action("begin")
    async def begin(self, interaction: discord.Interaction, lobby_id: int) -> None:
        who = asker(interaction)
        request = await patiently(interaction, "update", self._lobbies.ready(who, lobby_id))
        round_ = await patiently(interaction, "update", self.bot.app.play.start(who, request))
        await self._announcer.open(interaction, round_, in_place=True)
        await self._lobbies.started(lobby_id)

    async def _lapse(self, lobby_id: int) -> None:
        lobby = await self._lobbies.read(lobby_id)
        if lobby and lobby.message_id and self.bot.serves(lobby.guild_id):
            async with for_venue(self.bot, lobby.guild_id):
                closed = tr("Nobody pressed Start, so this lobby has closed.")
                card = Card(f"**{await _title(self.bot, lobby)}**\n{closed}")
            await self.bot.outbox.edit(lobby.channel_id, lobby.message_id, card)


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
    async with for_everyone(interaction):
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
