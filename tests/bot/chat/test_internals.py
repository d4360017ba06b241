"""The undocumented parts of discord.py that the bot leans on, and that only one folder does."""

import ast
import inspect
from pathlib import Path

import discord
import pytest
from discord import app_commands, gateway, http, shard, ui
from discord.webhook import async_ as webhook

from bot.chat import internals
from bot.chat.internals import installs
from bot.chat.internals.components import JsonView, component_json
from bot.chat.internals.pressed_message import PressedMessage
from tests.support.loopback import payloads

INTERNALS = Path(internals.__file__).parent
ROOT = INTERNALS.parents[2]
DOCUMENTED_MODULES = {"discord", "discord.app_commands", "discord.ext", "discord.ui"}

PARAMETERS = {
    discord.AutoShardedClient.launch_shard: "self gateway shard_id initial",
    discord.AutoShardedClient.launch_shards: "self",
    discord.Client.dispatch: "self event args kwargs",
    discord.Client._schedule_event: "self coro event_name args kwargs",
    gateway.ReconnectWebSocket: "shard_id resume",
    shard.EventItem: "etype shard error",
    http.Route: "method path metadata parameters",
    http.MultipartParameters: "payload multipart files",
    http.HTTPClient.request: "self route files form kwargs",
    http.HTTPClient.get_bot_gateway: "self",
    http.HTTPClient.get_guilds: "self limit before after with_counts",
    http.HTTPClient.bulk_upsert_global_commands: "self application_id payload",
    webhook.AsyncWebhookAdapter.request: "self route session payload multipart proxy proxy_auth"
    " files reason auth_token params",
    webhook.interaction_response_params: "type data",
    app_commands.Command.get_translated_payload: "self tree translator",
    app_commands.Group.get_translated_payload: "self tree translator",
    app_commands.Command.to_dict: "self tree",
    app_commands.Group.to_dict: "self tree",
}
# What no signature shows: where the library itself uses a name that the bot reads or replaces.
USES = [
    (discord.Interaction.__init__, "self._session: ClientSession ="),
    (discord.Interaction._from_data, "self._integration_owners"),
    (discord.InteractionResponse.defer, "session=parent._session"),
    (discord.AutoShardedClient.launch_shards, "await self.launch_shard("),
    (discord.AutoShardedClient.launch_shard, "return await self.launch_shard("),
    (discord.Client.__init__, "VoiceClient.warn_nacl"),
    (discord.Client.__init__, "VoiceClient.warn_dave"),
    (discord.state.ConnectionState.parse_interaction_create, "Interaction(data=data, state=self)"),
    (discord.state.ConnectionState.parse_interaction_create, "._from_interaction(interaction)"),
    (discord.Interaction._from_data, "Message(state=self._state, channel=self.channel, data="),
    (gateway.DiscordWebSocket.from_client, "client._connection.parsers"),
    (http.HTTPClient.get_bot_gateway, "data['shards'], data['url'], data['session_start_limit']"),
    (http.HTTPClient.static_login, "connector=self.connector"),
    (shard.ShardInfo.__init__, "self._parent: Shard ="),
    (shard.Shard.worker, "EventType.resume if e.resume else EventType.identify"),
    (shard.Shard._handle_disconnect, "self._queue_put(EventItem(EventType.reconnect"),
    (webhook.AsyncWebhookAdapter.request, "method, url, data=to_send, headers=headers, params="),
]
UNDOCUMENTED = {
    *("http", "parsers", "launch_shard", "launch_shards", "warn_nacl", "warn_dave"),
    *("to_component_dict", "to_components", "from_component", "get_translated_payload"),
    *("_session", "_connection", "_state", "_cs_response", "_integration_owners"),
    *("_from_interaction", "_from_value", "_schedule_event"),
    *("_parent", "_queue_put", "GUILD", "USER", "PRIVATE_CHANNEL"),
}


@pytest.mark.parametrize("function", PARAMETERS, ids=lambda function: function.__qualname__)
def test_discord_py_takes_the_same_parameters(function):
    assert list(inspect.signature(function).parameters) == PARAMETERS[function].split()


@pytest.mark.parametrize(("function", "code"), USES)
def test_discord_py_still_uses_what_the_bot_hooks(function, code):
    assert code in inspect.getsource(function)


def test_discord_py_numbers_installs_as_discord_does():
    assert (installs.GUILD_INSTALL, installs.USER_INSTALL, installs.OTHER_DMS) == (0, 1, 2)


async def test_discord_py_sends_a_json_view_as_it_is():
    box = {"type": 17, "components": [component_json(ui.TextDisplay("Hi"))]}
    assert box["components"] == [{"type": 10, "content": "Hi"}]
    first = webhook.interaction_message_response_params(type=4, view=JsonView(box)).payload["data"]
    later = http.handle_message_parameters(view=JsonView(box)).payload
    for sent in (first, later):
        assert sent["components"] == [box]
        assert sent["flags"] == discord.MessageFlags(components_v2=True).value


async def test_a_pressed_message_is_read_only_when_needed_and_then_as_any_other():
    state = discord.Client(intents=discord.Intents.none())._connection
    box = {"type": 17, "components": [component_json(ui.TextDisplay("Hi"))]}
    data = payloads.message(5, 6, components=[box], flags=payloads.EPHEMERAL)
    parts = {"state": state, "channel": discord.PartialMessageable(state, 6)}
    bare = PressedMessage(**parts, data={"id": "5", "flags": payloads.EPHEMERAL})
    assert (bare.id, bare.flags.ephemeral) == (5, True)
    lazy, whole = (kind(**parts, data=data) for kind in (PressedMessage, discord.Message))
    assert [each.to_dict() for each in lazy.components] == [whole.components[0].to_dict()]
    assert (lazy.author, lazy.edited_at, lazy.flags) == (whole.author, None, whole.flags)
    assert not hasattr(lazy, "no_such_thing")


def undocumented_uses(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.ImportFrom(module=str(module)):
                modules = [module]
            case ast.Import(names=names):
                modules = [each.name for each in names]
            case ast.Attribute(value=ast.Name(id="self"), attr=name) if name.startswith("_"):
                continue
            case ast.Attribute(attr=name) if name in UNDOCUMENTED:
                yield name
                continue
            case _:
                continue
        for module in set(modules) - DOCUMENTED_MODULES:
            if module.startswith("discord."):
                yield module


def test_only_one_folder_leans_on_them():
    paths = [path for folder in ("bot", "cogs") for path in (ROOT / folder).rglob("*.py")]
    uses = {(path, name) for path in paths for name in undocumented_uses(path)}
    assert {"_session", "discord.http"} <= {name for _, name in uses}
    assert {use for use in uses if use[0].parent != INTERNALS} == set()
