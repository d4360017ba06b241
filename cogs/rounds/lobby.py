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
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.lobbies import CLOSED, Closed, request_of
from bot.games.rounds.starting.request import Request
from bot.games.rounds.wording import (
    COMPUTER_NAMES,
    GAME_NAMES,
    MODE_NAMES,
    MODE_RULES,
    TEAM_RULE,
    team_name,
)
from cogs.rounds.announcer import Announcer
from cogs.rounds.readers import usual_language
from core.games.rounds.lobby import Lobby
from core.i18n import mark, tr, trn

T = TypeVar("T")

_NAMES_LIMIT = 600
_JOINED = mark("You are in this channel's lobby: press Start there when everyone has joined.")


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

    async def offer(self, interaction: discord.Interaction, *, may_replace: bool) -> bool:
        """Offer a place in the channel's lobby, if it has one that the asker is not replacing."""
        who = asker(interaction)
        lobby = await self._lobbies.here(who)
        if lobby is None or (may_replace and (who.id in lobby.players or who.moderates)):
            return False
        if who.id in lobby.players:
            card = Card(tr(_JOINED))
        else:
            notice = tr("Players are already gathering here. Join them:")
            join = main_button(tr("Join"), "join_offer", lobby.id)
            card = Card(f"{notice}\n**{await _title(self.bot, lobby)}**", [join])
        await reply(interaction, card, private=True)
        return True

    @action("join_offer", defer="update")
    async def take_offer(self, interaction: discord.Interaction, lobby_id: int) -> None:
        lobby = await self._lobbies.join(asker(interaction), lobby_id)
        await update(interaction, Card(tr(_JOINED)))
        card = await _shown(self.bot, interaction, lobby)
        await self._messages.edit(lobby.id, lobby.channel_id, lobby.message_id, card)

    @action("switch_team", defer="update")
    async def switch_team(self, interaction: discord.Interaction, lobby_id: int) -> None:
        await self._change(interaction, self._lobbies.switch_team(asker(interaction), lobby_id))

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
    if request.against:
        parts.append(tr(COMPUTER_NAMES[request.against]))
    if request.match_length > 1:
        parts.append(trn("{count} round", "{count} rounds", request.match_length))
    return " · ".join(parts)


async def _shown(bot: Tumbleword, interaction: discord.Interaction, lobby: Lobby) -> Card:
    async with bot.audience.for_everyone(interaction):
        return _card(lobby, await _title(bot, lobby))


def _card(lobby: Lobby, title: str) -> Card:
    request = request_of(lobby)
    rules = [tr(MODE_RULES[request.mode])] if request.mode else []
    if request.teams:
        rules.append(tr(TEAM_RULE))
    until = tr(
        "Anyone who has joined can start it, until {time}.", time=clock.time_of_day(lobby.closes_at)
    )
    return Card(
        f"## {tr('Who is in?')}\n{title}",
        _gathered(lobby, request.teams),
        f"-# {' '.join([*rules, until])}",
        [
            main_button(tr("Join"), "join", lobby.id),
            button(tr("Start"), "begin", lobby.id, style=discord.ButtonStyle.success),
            button(tr("Leave"), "leave", lobby.id),
            button(tr("Switch team"), "switch_team", lobby.id) if request.teams else None,
        ],
    )


def _gathered(lobby: Lobby, teams: int) -> str:
    names = {player: text.name(name) for player, name in lobby.players.items()}
    if not names:
        return tr("Nobody yet.")
    if not teams:
        return f"👥 **{len(names)}:** {text.listed(list(names.values()), _NAMES_LIMIT)}"
    lines = []
    for team in range(1, teams + 1):
        members = [name for player, name in names.items() if lobby.team_of[player] == team]
        listed = text.listed(members, _NAMES_LIMIT) or tr("Nobody yet.")
        lines.append(f"**{text.with_colon(team_name(team))}** {listed}")
    return "\n".join(lines)
