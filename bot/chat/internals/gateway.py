"""A Discord client that paces its connections to the gateway, and what comes through them."""

import asyncio
import logging
from typing import Any

from discord import Interaction, InteractionType, SessionStartLimits, VoiceClient
from discord.ext import commands
from discord.gateway import ReconnectWebSocket
from discord.shard import EventItem, EventType

from bot.chat.intake import Intake
from bot.chat.internals.answer_session import AnswerSession
from bot.chat.internals.pressed_message import PressedMessage
from bot.chat.internals.session_budget import LONGEST_PAUSE_SECONDS, wait_for_a_session
from bot.runtime import retry

log = logging.getLogger(__name__)

_CONNECTING = (EventType.resume, EventType.identify, EventType.reconnect)
_COMMANDS = (InteractionType.application_command, InteractionType.autocomplete)
_UNHEARD = ("socket_event_type", "app_command_completion")
"""Events that come with every entry, and that nothing listens for."""


class GatewayLost(Exception):
    """A connection ended before its greeting. That client cannot go on, but a new one may."""


def silence_voice_warnings() -> None:
    VoiceClient.warn_nacl = VoiceClient.warn_dave = False


class PacedBot(commands.AutoShardedBot):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._launched: set[int] = set()
        self._pausing: set[asyncio.Task[None]] = set()
        self._answering: AnswerSession | None = None
        self.intake = Intake(self._begin)
        self._connection.parsers["INTERACTION_CREATE"] = self.intake.take

    async def connect(self, *, reconnect: bool = True) -> None:
        self._answering = AnswerSession(self.http.connector)
        try:
            await super().connect(reconnect=reconnect)
        except ReconnectWebSocket:
            raise GatewayLost from None

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if event not in _UNHEARD:
            super().dispatch(event, *args, **kwargs)

    async def on_action(self, interaction: Interaction) -> None:
        """A button, a select or a form has been used."""
        raise NotImplementedError

    def _begin(self, data: Any) -> None:
        """discord.py's own parser would also search its views, and give a command a second task."""
        state, message = self._connection, data.pop("message", None)
        interaction: Interaction[Any] = Interaction(data=data, state=state)
        if message:
            channel = interaction.channel
            interaction.message = PressedMessage(state=state, channel=channel, data=message)
        if self._answering:
            interaction._session = self._answering  # type: ignore[assignment]
        if interaction.type in _COMMANDS:
            self.tree._from_interaction(interaction)
        else:
            self._schedule_event(self.on_action, "on_action", interaction)

    async def launch_shards(self) -> None:
        advised, _, limit = await self.http.get_bot_gateway()
        self.shard_count = self.shard_count or advised  # Or discord.py would ask again.
        await wait_for_a_session(self.http, self.shard_count, SessionStartLimits(**limit))
        await super().launch_shards()

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        """Leave retries to `bot.host.serve`: discord.py's recurse until the stack overflows."""
        if shard_id in self._launched:
            raise ReconnectWebSocket(shard_id, resume=False)
        self._launched.add(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)
        self._pause_before_connecting(shard_id)

    def _pause_before_connecting(self, shard_id: int) -> None:
        """A shard asks for each connection through a queue, on most paths with no pause at all."""
        shard = self.shards[shard_id]._parent
        ask = shard._queue_put
        pauses = retry.growing_pauses(0, LONGEST_PAUSE_SECONDS)

        async def ask_later(event: EventItem, pause: float) -> None:
            if pause:
                log.warning(
                    "Shard %d keeps losing Discord; trying again in %.0f s", shard_id, pause
                )
                await retry.sleep(pause)
            if event.type != EventType.resume:
                await wait_for_a_session(self.http, self.shard_count or 1)
            ask(event)

        def ask_in_time(event: EventItem) -> None:
            if event.type in _CONNECTING:
                task = asyncio.create_task(ask_later(event, next(pauses)))
                self._pausing.add(task)
                task.add_done_callback(self._pausing.discard)
            else:
                ask(event)

        shard._queue_put = ask_in_time

    async def close(self) -> None:
        for task in self._pausing:
            task.cancel()
        await super().close()
        if self._answering:
            await self._answering.close()
