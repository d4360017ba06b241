"""The Discord client, a front end to the application."""

import logging
import pkgutil
from collections import OrderedDict
from importlib.util import find_spec
from typing import Any

import discord
from discord import app_commands

from bot.app import App
from bot.chat import portal
from bot.chat.askers import note_roster
from bot.chat.audience import Audience
from bot.chat.cards.actions import Actions
from bot.chat.cards.receipts import ShowsReceipts
from bot.chat.commands.sync import sync_commands
from bot.chat.commands.translator import Translator
from bot.chat.internals.gateway import PacedBot
from bot.chat.sending.errors import report
from bot.chat.sending.outbox import Outbox
from bot.chat.sending.reply import defer_if_slow
from bot.games.shared.lifecycle import CATCH_UP
from bot.settings import Settings
from core.errors import Refusal
from core.games.shared.receipt import Receipt
from core.i18n import TRANSLATED, catalogue, mark, speak, tr
from core.venue import Venue

log = logging.getLogger(__name__)

REMEMBERED_EVENTS = 10_000
RESTARTING = mark("I am restarting, so that was not saved: send it again in a few seconds.")


class Tree(app_commands.CommandTree["Tumbleword"]):
    async def interaction_check(self, interaction: discord.Interaction["Tumbleword"]) -> bool:
        return await self.client.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Tumbleword"], error: app_commands.AppCommandError
    ) -> None:
        await report(interaction, error)


class Tumbleword(PacedBot):
    def __init__(self, settings: Settings, app: App) -> None:
        shards: dict[str, Any] = {
            "shard_count": settings.shard_count,
            "shard_ids": settings.shard_ids,
        }
        ours = len(settings.shard_ids or ())
        self.outbox = Outbox(self, share=ours / (settings.shard_count or 1) or 1)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            # A command that also works outside servers says so itself.
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=self.outbox.pacing(),
            **shards,
        )
        self.settings = settings
        self.app = app
        self.background = app.background
        app.listeners.add(CATCH_UP, self.intake.catch_up)
        self.receipts: dict[type[Receipt], ShowsReceipts] = {}
        self._actions = Actions()
        self.audience = Audience(app.venue_settings, self.get_guild)
        self._seen: OrderedDict[int, None] = OrderedDict()

    @property
    def invite_link(self) -> str:
        return portal.invite_link(self.application_id or 0)

    @property
    def hears_dms(self) -> bool:
        """Discord sends direct messages to shard 0 alone."""
        return 0 in (self.settings.shard_ids or [0])

    def serves(self, guild_id: int) -> bool:
        """After a change of shards the database may hold servers that another machine runs."""
        ours, count, venue = self.settings.shard_ids, self.settings.shard_count, Venue(guild_id)
        if not venue.is_server:
            return not venue.is_local
        return not (ours and count) or (guild_id >> 22) % count in ours

    def takes(self, event_id: int) -> bool:
        """Whether the current task should answer an event. If so, shutdown will wait for it."""
        if self.background.closed or event_id in self._seen:  # Discord may deliver one twice.
            return False
        self._seen[event_id] = None
        if len(self._seen) > REMEMBERED_EVENTS:
            self._seen.popitem(last=False)
        self.background.let_finish()
        return True

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether to run its handler."""
        if not self.takes(interaction.id):
            return False
        if interaction.type is not discord.InteractionType.autocomplete:
            defer_if_slow(interaction)
        note_roster(interaction, self.app.roster)
        speak(interaction.locale.value)
        self.audience.note(interaction)
        if self.background.closing:
            await report(interaction, Refusal(tr(RESTARTING)))
            return False
        # A server can install the commands without the bot's user; using them keeps its data.
        sweeper, guild_id = self.app.sweeper, interaction.guild_id or 0
        if sweeper.has_left(guild_id) and interaction.is_guild_integration():
            self.background.spawn(sweeper.welcome_back(guild_id), "keeping a server's data")
        return True

    async def setup_hook(self) -> None:
        await self.tree.set_translator(Translator())
        for name in TRANSLATED:  # Now, so that no entry waits for one.
            catalogue(name)
        for extension in extensions():
            await self.load_extension(extension)
        for cog in self.cogs.values():
            self._actions.register(cog)
            if isinstance(cog, ShowsReceipts):
                self.receipts[cog.receipt_type] = cog
        await self.app.resume()
        # Discord may fail this or make it wait, and rounds in play need only the old commands.
        self.background.spawn(sync_commands(self.tree, self.app.database), "command sync")

    async def on_action(self, interaction: discord.Interaction) -> None:
        if await self.admit(interaction):
            try:
                await self._actions.dispatch(interaction)
            except Exception as error:
                await report(interaction, error)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))

    async def stop_work(self) -> None:
        await self.intake.drain()
        await self.app.close()

    async def close(self) -> None:
        await self.stop_work()
        await super().close()


def extensions() -> list[str]:
    """Every public module in `cogs`, by name, because imports run only the other way."""
    package = find_spec("cogs")
    folders = package.submodule_search_locations if package else []
    names = (module.name for module in pkgutil.iter_modules(folders))
    return [f"cogs.{name}" for name in names if not name.startswith("_")]
