"""The loopback Discord, as a test sees it: set the scene, act as a player, break things."""

import math
import secrets
from contextlib import asynccontextmanager

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.faults import Fault
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.model import (
    COMMAND,
    COMPONENT,
    SUBMISSION,
    Channel,
    Guild,
    Interaction,
    User,
)
from tests.support.loopback.openapi import violations
from tests.support.loopback.payloads import snowflake
from tests.support.loopback.rest import Rest
from tests.support.waiting import until

HOST = "127.0.0.1"


class Discord:
    def __init__(self, delay):
        self.token = f"loopback.token.{secrets.token_hex(16)}"
        self.delay = delay
        """Seconds before each REST response, standing in for the network."""
        self.deadline = math.inf
        """Seconds allowed for a first answer. Discord's are 3, which a busy machine could miss."""
        self.port = None
        self.gateway = Gateway(self)
        self.guilds, self.channels, self.users, self.interactions = [], {}, {}, {}
        self.installs = {payloads.GUILD_INSTALL: payloads.install("applications.commands")}
        """A new application's: no user installs, and no `bot` scope behind Add App."""
        self.application = dict(payloads.APPLICATION)
        self.commands = []
        self.requests = []
        self.faults = []

    @property
    def gateway_url(self):
        return f"ws://{HOST}:{self.port}/"

    def add_guild(self):
        """Successive servers fall on successive shards."""
        guild = Guild((10**11 + len(self.guilds)) << 22)
        self.guilds.append(guild)
        self.gateway.dispatch(guild, "GUILD_CREATE", guild.payload())
        return guild

    def add_channel(self, guild=None, thread_of=None):
        guild, channel_id = guild or self.add_guild(), snowflake()
        payload = payloads.channel(channel_id, guild.id, thread_of and thread_of.id)
        channel = self.channels[channel_id] = Channel(channel_id, guild, payload)
        guild.channels.append(channel)
        self.gateway.dispatch(guild, "THREAD_CREATE" if thread_of else "CHANNEL_CREATE", payload)
        return channel

    def add_group_dm(self, installer, *others):
        """The application comes only as the first person's own install."""
        channel_id = snowflake()
        payload = payloads.group_dm(channel_id, [who.payload for who in (installer, *others)])
        self.channels[channel_id] = Channel(channel_id, None, payload, installer=installer)
        return self.channels[channel_id]

    def add_friends_dm(self, installer, friend):
        """The same, in the direct messages between two people."""
        channel = self.add_group_dm(installer, friend)
        channel.payload = payloads.dm_channel(channel.id, friend.payload)
        return channel

    def add_foreign_channel(self, installer):
        """The same, in a server that the bot has never joined."""
        guild, channel_id = (
            Guild(snowflake(), has_bot=False, has_commands=not installer),
            snowflake(),
        )
        payload = payloads.channel(channel_id, guild.id)
        self.channels[channel_id] = Channel(channel_id, guild, payload, installer=installer)
        return self.channels[channel_id]

    def add_commands_only_channel(self):
        """In a server that installed the commands, but not the bot."""
        return self.add_foreign_channel(installer=None)

    def add_user(self, name, *, moderator=False):
        user = User(name, moderator)
        self.users[user.id], self.channels[user.dms.id] = user, user.dms
        return user

    def delete_channel(self, channel):
        channel.deleted = True
        self.gateway.dispatch(channel.guild, "CHANNEL_DELETE", channel.payload)

    def remove_bot(self, guild):
        guild.has_bot = guild.has_commands = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def invite_bot(self, guild):
        guild.has_bot = guild.has_commands = True
        joined = guild.payload()
        del joined["unavailable"]  # Which is how a join differs from the end of an outage.
        self.gateway.dispatch(guild, "GUILD_CREATE", joined)

    def slash(self, user, channel, line, /, **options):
        return self.deliver(Interaction(COMMAND, user, channel, payloads.command(line, options)))

    def press(self, user, message, label):
        data = {"custom_id": message.button(label), "component_type": 2}
        assert data["custom_id"], f"No {label} button under: {message.text}"
        return self.deliver(Interaction(COMPONENT, user, message.channel, data, message))

    def submit(self, press, **fields):
        """Send the modal that a press opened."""
        data = payloads.submission(press.modal["custom_id"], fields)
        return self.deliver(Interaction(SUBMISSION, press.user, press.channel, data, press.pressed))

    async def open_box(self, user, message):
        press = self.press(user, message, "Enter words")
        await until(lambda: press.modal)
        return press

    def deliver(self, interaction):
        self.interactions[interaction.id] = interaction
        guild = interaction.channel.guild
        self.gateway.dispatch(guild, "INTERACTION_CREATE", interaction.payload())
        return interaction

    def send_dm(self, user, text, times=1):
        message = payloads.message(snowflake(), user.dms.id, user.payload, text)
        for _ in range(times):
            self.gateway.dispatch(None, "MESSAGE_CREATE", message)

    def fail(self, kind, channel, respond, times=1, *, applied=False):
        """Give the next requests of a kind (see `rest.py`) one of the answers in `faults.py`."""
        self.faults.append(Fault(kind, channel, respond, times, applied))
        return respond

    def take_fault(self, request):
        for fault in self.faults:
            if fault.times and (fault.kind, fault.channel) == (request.kind, request.channel):
                fault.times -= 1
                return fault
        return None

    def sent(self, kind, channel=None):
        return [r for r in self.requests if r.kind == kind and channel in (None, r.channel)]

    def busiest_second(self):
        """The most requests in any one second that count toward Discord's global limit."""
        times = sorted(request.at for request in self.requests if not request.interaction)
        most = first = 0
        for last, at in enumerate(times):
            while times[first] <= at - 1:
                first += 1
            most = max(most, last - first + 1)
        return most


@asynccontextmanager
async def loopback_discord(delay=0.0):
    discord = Discord(delay)
    rest = Rest(discord)

    def handle(request):
        return (discord.gateway if request.path == "/" else rest).handle(request)

    runner = web.ServerRunner(web.Server(handle, access_log=None), shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0, backlog=1024).start()
        discord.port = runner.addresses[0][1]
        yield discord
    finally:
        await runner.cleanup()


@asynccontextmanager
async def checked_discord():
    async with loopback_discord() as discord:
        yield discord
    assert not discord.sent("unknown")
    assert not violations(discord.requests)
