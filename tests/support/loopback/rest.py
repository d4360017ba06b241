"""The REST routes that the bot uses, with Discord's rules for each."""

import asyncio
import json
import re
import time
from dataclasses import dataclass

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.faults import json_response
from tests.support.loopback.payloads import COMPONENTS_V2, EPHEMERAL, LOADING

PREFIX = "/api/v10"
MESSAGE, DEFER, DEFER_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
ENTRY_POINT = 4
USER_INSTALL_FOLLOWUPS = 5

_WEBHOOK = r"/webhooks/\d+/interaction-secret-(?P<interaction>\d+)"
_ROUTES = {
    "callback": r"POST /interactions/(?P<interaction>\d+)/interaction-secret-\1/callback",
    "followup": f"POST {_WEBHOOK}",
    "get_original": f"GET {_WEBHOOK}/messages/@original",
    "edit_original": f"PATCH {_WEBHOOK}/messages/@original",
    "delete_original": f"DELETE {_WEBHOOK}/messages/@original",
    "edit_followup": rf"PATCH {_WEBHOOK}/messages/(?P<message>\d+)",
    "post": r"POST /channels/(?P<channel>\d+)/messages",
    "edit": r"PATCH /channels/(?P<channel>\d+)/messages/(?P<message>\d+)",
    "open_dm": "POST /users/@me/channels",
    "login": "GET /users/@me",
    "application": "GET /oauth2/applications/@me",
    "gateway": "GET /gateway/bot",
    "guilds": "GET /users/@me/guilds",
    "commands": r"GET /applications/\d+/commands",
    "sync": r"PUT /applications/\d+/commands",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _ROUTES.items()}


class Refused(Exception):
    """An HTTP status and Discord's error code."""


@dataclass(slots=True)
class Request:
    method: str
    path: str
    json: object
    at: float
    kind: str = "unknown"
    channel: object = None
    interaction: object = None
    message_id: int = 0
    status: int = 0
    wants_echo: bool = False


class Rest:
    def __init__(self, discord):
        self._discord = discord
        self._nonces = {}

    async def handle(self, http):
        try:
            request = self._route(http, await _body(http))
        except (ConnectionError, ValueError):  # The bot was killed while it was sending.
            return web.Response(status=400)
        self._discord.requests.append(request)
        fault = self._discord.take_fault(request)
        response = await fault.respond(http.transport) if fault and not fault.applied else None
        if response is None:
            response = self._apply(request, http.headers.get("Authorization"))
            if fault and fault.applied:
                response = await fault.respond(http.transport) or response
        request.status = response.status
        if self._discord.delay:
            await asyncio.sleep(self._discord.delay)
        return response

    def _route(self, http, body):
        request = Request(http.method, http.path.removeprefix(PREFIX), body, time.monotonic())
        request.wants_echo = http.query.get("with_response") in ("1", "true")
        for kind, pattern in _PATTERNS.items():
            if match := pattern.fullmatch(f"{request.method} {request.path}"):
                ids = {name: int(value) for name, value in match.groupdict().items()}
                request.kind, request.message_id = kind, ids.get("message", 0)
                request.interaction = self._discord.interactions.get(ids.get("interaction"))
                request.channel = self._discord.channels.get(ids.get("channel"))
                if request.interaction:
                    request.channel = request.interaction.channel
                if kind == "edit" and _is_notice(request):
                    request.kind = "fill"
                break
        return request

    def _apply(self, request, authorization):
        try:
            if not request.interaction and authorization != f"Bot {self._discord.token}":
                raise Refused(401, 0)
            body = getattr(self, f"_{request.kind}")(request)
        except Refused as refused:
            status, code = refused.args
            return json_response({"message": "Refused", "code": code}, status)
        # Until it sees these, discord.py sends one request at a time on each route.
        bucket = {
            "X-RateLimit-Bucket": request.kind,
            "X-RateLimit-Limit": "5",
            "X-RateLimit-Remaining": "4",
            "X-RateLimit-Reset-After": "0.1",
        }
        return web.Response(status=204) if body is None else json_response(body, 200, bucket)

    def _unknown(self, request):
        raise Refused(404, 0)

    def _login(self, request):
        return payloads.BOT

    def _application(self, request):
        return self._discord.application | {"integration_types_config": self._discord.installs}

    def _guilds(self, request):
        return [
            {"id": str(guild.id), "name": "Word Nerds", "permissions": str(guild.permissions)}
            for guild in self._discord.guilds
            if guild.has_bot
        ]

    def _gateway(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._discord.gateway_url, "shards": 1, "session_start_limit": limit}

    def _commands(self, request):
        ids = {"id": "1", "application_id": payloads.APPLICATION_ID, "description": ""}
        return [ids | command for command in self._discord.commands]

    def _sync(self, request):
        def entry_points(commands):
            return [command["name"] for command in commands if command["type"] == ENTRY_POINT]

        asked = {str(kind) for each in request.json for kind in each.get("integration_types") or ()}
        if not asked <= self._discord.installs.keys():
            raise Refused(400, 50035)
        if entry_points(self._discord.commands) != entry_points(request.json):
            raise Refused(400, 50240)
        self._discord.commands = request.json
        return self._commands(request)

    def _open_dm(self, request):
        return self._discord.users[int(request.json["recipient_id"])].dms.payload

    def _post(self, request):
        channel, body = _reachable(request.channel), request.json
        if channel.locked:
            raise Refused(403, 160005)
        if not channel.may_send:
            raise Refused(403, 50013 if channel.guild else 50007)
        if body.get("attachments") and not channel.may_attach:
            raise Refused(403, 50013)
        nonce = body.get("nonce")
        if not (body.get("enforce_nonce") and nonce in self._nonces):
            channel.archived = False
            message = self._nonces[nonce] = _write(channel.add_message(), body)
            message.notification = message.content
        return self._nonces[nonce].payload()

    def _edit(self, request):
        channel = _reachable(request.channel)
        if request.message_id not in channel.messages:
            raise Refused(404, 10008)
        if channel.archived:
            raise Refused(400, 50083)
        if request.json.get("attachments") and not channel.may_attach:
            raise Refused(403, 50013)
        return _write(channel.messages[request.message_id], request.json).payload()

    _fill = _edit

    def _callback(self, request):
        interaction, kind = request.interaction, request.json["type"]
        data = request.json.get("data", {})
        if interaction.acknowledged_at:
            raise Refused(400, 40060)
        if interaction.expired or request.at - interaction.sent_at > self._discord.deadline:
            raise Refused(404, 10062)
        interaction.acknowledged_at = request.at
        if kind == MODAL:
            interaction.modal, interaction.answered_at = data, request.at
        elif kind in (MESSAGE, DEFER):
            flags = data.get("flags", 0) & EPHEMERAL | (LOADING if kind == DEFER else 0)
            interaction.original = interaction.channel.add_message(flags | interaction.forced_flags)
        elif kind in (UPDATE, DEFER_UPDATE):
            interaction.original = interaction.pressed
        about = {"id": str(interaction.id), "type": interaction.kind}
        resource = {"type": kind}
        if kind in (MESSAGE, UPDATE):
            resource["message"] = _answer(request, interaction.original, data)
        if interaction.original:
            about["response_message_id"] = str(interaction.original.id)
        return {"interaction": about, "resource": resource} if request.wants_echo else None

    def _followup(self, request):
        interaction = _usable(request.interaction)
        if interaction.original and interaction.original.loading:
            # Discord fills the loading message, and ignores the follow-up's own privacy.
            return _answer(request, interaction.original, request.json)
        if interaction.channel.installer and interaction.followups >= USER_INSTALL_FOLLOWUPS:
            raise Refused(400, 40094)
        interaction.followups += 1
        flags = request.json.get("flags", 0) & EPHEMERAL | interaction.forced_flags
        return _answer(request, interaction.channel.add_message(flags), request.json)

    def _edit_followup(self, request):
        message = _usable(request.interaction).channel.messages.get(request.message_id)
        if message not in request.interaction.answers:
            raise Refused(404, 10008)
        return _answer(request, message, request.json)

    def _get_original(self, request):
        return _original(request.interaction).payload()

    def _edit_original(self, request):
        return _answer(request, _original(request.interaction), request.json)

    def _delete_original(self, request):
        _original(request.interaction).delete()


async def _body(http):
    if not http.can_read_body:
        return None
    raw = await http.read()
    if http.content_type == "multipart/form-data":
        # The JSON is on one line. Parsing the picture after it would only slow the benchmarks.
        raw = raw.partition(b'name="payload_json"\r\n\r\n')[2].partition(b"\r\n")[0]
    return json.loads(raw)


def _is_notice(request):
    """Whether it edits a plain line, which was posted only to be turned into a card."""
    message = request.channel and request.channel.messages.get(request.message_id)
    return bool(message and message.notification and not message.components)


def _existing(channel):
    if channel is None or channel.deleted:
        raise Refused(404, 10003)
    if channel.guild and not (channel.guild.has_commands or channel.installer):
        raise Refused(403, 50001)
    return channel


def _reachable(channel):
    """By the bot itself, which needs more than an answer to an interaction does."""
    is_member = not _existing(channel).guild or channel.guild.has_bot
    if channel.installer or not (is_member and channel.may_view):
        raise Refused(403, 50001)
    return channel


def _usable(interaction):
    if not interaction.acknowledged_at:
        raise Refused(404, 10015)
    if interaction.expired:
        raise Refused(401, 50027)
    if _existing(interaction.channel).locked:
        raise Refused(403, 160005)
    return interaction


def _original(interaction):
    message = _usable(interaction).original
    if message is None or message.id not in message.channel.messages:
        raise Refused(404, 10008)
    return message


def _write(message, body):
    flags = message.flags & ~LOADING | body.get("flags", 0) & COMPONENTS_V2
    content = body.get("content", message.content) or ""
    if flags & COMPONENTS_V2 and content:
        raise Refused(400, 50035)
    message.flags, message.content = flags, content
    message.components = body.get("components", message.components)
    if not (message.opening or message.private):
        message.opening = message.first_button or message.text.partition("\n")[0]
    if "attachments" in body:
        message.files = len(body["attachments"])
    return message


def _answer(request, message, body):
    if _write(message, body).components and message not in request.interaction.answers:
        request.interaction.answers.append(message)
        request.interaction.answered_at = request.interaction.answered_at or request.at
    return message.payload()
