"""What the Developer Portal's settings mean for this bot, and the step that mends each."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
PERMISSION_NAMES = "View Channels, Send Messages, Send Messages in Threads and Attach Files"


class Remark(NamedTuple):
    subject: str
    status: Literal["note", "problem"]
    detail: str


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def review(application: discord.AppInfo) -> Iterator[Remark]:
    """A problem stops the bot from working. A note may be just what the host wants."""
    if application.interactions_endpoint_url:
        yield Remark(
            "Endpoint",
            "problem",
            "Discord sends commands to a web address instead of this bot: on the General"
            " Information page, clear Interactions Endpoint URL.",
        )
    if application.bot_require_code_grant:
        yield Remark(
            "Code grant",
            "problem",
            "No link can add the bot: on the Bot page, switch off Requires OAuth2 Code Grant.",
        )
    yield from _installing(application)
    if application.bot_public:
        yield Remark(
            "Public",
            "note",
            "Anyone can add this bot to their server. To keep it to yourself, set Install Link to"
            " None on the Installation page, and then switch off Public Bot on the Bot page.",
        )


def _installing(application: discord.AppInfo) -> Iterator[Remark]:
    servers, users = application.guild_integration_config, application.user_integration_config
    if users and not servers:
        yield Remark(
            "Installs",
            "problem",
            "Servers cannot add the bot: on the Installation page, tick Guild Install.",
        )
    defaults = servers and servers.oauth2_install_params
    if defaults and not ("bot" in defaults.scopes and defaults.permissions >= PERMISSIONS):
        yield Remark(
            "Add App",
            "note",
            "The Add App button on the bot's profile does not let it post: on the Installation"
            f" page, under Guild Install, add the bot scope with {PERMISSION_NAMES}.",
        )
    if not users:
        yield Remark(
            "Installs",
            "note",
            "People cannot take the bot into group messages or other servers. To allow that, tick"
            " User Install on the Installation page, and start the bot again.",
        )
