"""What the loopback Discord holds: servers, channels, people, messages and interactions."""

import time
from dataclasses import dataclass, field

from tests.support.loopback import payloads
from tests.support.loopback.payloads import EPHEMERAL, LOADING, snowflake
from tests.support.waiting import until

COMMAND, COMPONENT, SUBMISSION = 2, 3, 5
IN_GUILD, IN_BOT_DM, IN_OTHER_DM = 0, 1, 2


@dataclass(eq=False)
class Guild:
    id: int
    channels: list = field(default_factory=list)
    has_bot: bool = True
    has_commands: bool = True
    """A server can install them without the bot."""
    permissions: int = payloads.EVERYONE.value
    """Those of the bot's role, as the list of its servers gives them."""

    def payload(self):
        return payloads.guild(self.id, [c.payload for c in self.channels if not c.is_thread])


@dataclass(eq=False)
class Channel:
    """Changing a flag sends no event, so the bot's cache is as stale as it can ever be."""

    id: int
    guild: Guild | None
    payload: dict
    messages: dict = field(default_factory=dict)
    installer: object = None
    """Whose own install brings the application here, where the bot is not."""
    may_view: bool = True
    may_send: bool = True
    may_attach: bool = True
    archived: bool = False
    locked: bool = False
    deleted: bool = False

    @property
    def is_thread(self):
        return self.payload["type"] == payloads.THREAD

    @property
    def public(self):
        return [message for message in self.messages.values() if not message.private]

    @property
    def results(self):
        return [message for message in self.public if message.button("More")]

    def add_message(self, flags=0):
        message = Message(snowflake(), self, flags)
        self.messages[message.id] = message
        return message


class User:
    def __init__(self, name, moderator=False):
        self.id, self.name = snowflake(), name
        self.moderator = moderator
        self.may_use_external_apps = True
        self.payload = payloads.user(self.id, name)
        dm_id = snowflake()
        self.dms = Channel(dm_id, None, payloads.dm_channel(dm_id, self.payload))


@dataclass(eq=False, slots=True)
class Message:
    id: int
    channel: Channel = field(repr=False)
    flags: int
    content: str = ""
    components: list = field(default_factory=list)
    files: int = 0
    notification: str = ""
    """What a phone showed when it was posted."""
    opening: str = ""
    """Its first card's first button, or else first line, by which a repeat of it is known."""

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    @property
    def text(self):
        return "\n".join(c["content"] for c in _walk(self.components) if "content" in c)

    @property
    def buttons(self):
        return [c for c in _walk(self.components) if "label" in c and "custom_id" in c]

    @property
    def first_button(self):
        return next((button["custom_id"] for button in self.buttons), None)

    def button(self, label):
        """Its custom id, or None."""
        return next((each["custom_id"] for each in self.buttons if each["label"] == label), None)

    def round_of(self, label):
        """The id of the round that the button is for, or None."""
        custom_id = self.button(label)
        return custom_id and int(custom_id.split(":")[1])

    def delete(self):
        del self.channel.messages[self.id]

    def payload(self):
        return payloads.message(
            self.id, self.channel.id, payloads.BOT, self.content, self.components, self.flags
        )


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))


@dataclass(eq=False, slots=True)
class Interaction:
    kind: int
    user: User
    channel: Channel
    data: dict
    pressed: Message | None = None
    id: int = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    original: Message | None = None
    answers: list = field(default_factory=list)
    """The cards that it was answered with, which leaves out any loading message and edits."""
    modal: dict | None = None
    expired: bool = False
    followups: int = 0

    @property
    def token(self):
        return f"interaction-secret-{self.id}"

    @property
    def forced_flags(self):
        """A server that hides a member's own apps makes every answer to them private."""
        is_external = self.channel.guild and self.channel.installer
        return EPHEMERAL if is_external and not self.user.may_use_external_apps else 0

    async def answer(self):
        return (await until(lambda: self.answers))[0]

    def payload(self):
        channel, permissions = self.channel, payloads.EVERYONE.value
        if not channel.may_attach:
            permissions &= ~payloads.Permissions.attach_files.flag
        payload = {
            "id": str(self.id),
            "application_id": payloads.APPLICATION_ID,
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": str(channel.id),
            "channel": channel.payload,
            "app_permissions": str(permissions),
            "attachment_size_limit": 10 << 20,
            "locale": "en-GB",
        }
        if guild := channel.guild:
            may = (payloads.MODERATOR if self.user.moderator else payloads.MEMBER).value
            if not self.user.may_use_external_apps:
                may &= ~payloads.Permissions.use_external_apps.flag
            member = payloads.member(self.user.payload) | {"permissions": str(may)}
            payload |= {"guild_id": str(guild.id), "member": member, "context": IN_GUILD}
        else:
            context = IN_OTHER_DM if channel.installer else IN_BOT_DM
            payload |= {"user": self.user.payload, "context": context}
        # A command comes from its user's own install, and a press from that of the message.
        owner = self.user if self.kind == COMMAND else channel.installer
        payload["authorizing_integration_owners"] = (
            {payloads.USER_INSTALL: str(owner.id)}
            if channel.installer
            else {payloads.GUILD_INSTALL: str(guild.id if guild else 0)}
        )
        return payload | {"message": self.pressed.payload()} if self.pressed else payload
