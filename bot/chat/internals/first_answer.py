"""The first answer to an interaction, which is most of the work of an entry.

discord.py's own methods have Discord echo every answer, and build a whole Message out of that. At
most its id is needed, so this calls what they call, and stops there. Nor does it touch
`interaction.response`, which would tie every entry into a cycle for the collector to find.
"""

from typing import Any

import discord
from discord import InteractionResponseType as Kind
from discord import ui
from discord.http import MultipartParameters, Route
from discord.utils import MISSING
from discord.webhook.async_ import (
    async_context,
    interaction_message_response_params,
    interaction_response_params,
)

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


async def answer_first(
    interaction: discord.Interaction,
    kind: Kind,
    view: ui.LayoutView,
    files: list[discord.File],
    *,
    private: bool = False,
    needs_id: bool = False,
) -> int:
    """Send a new message or update the pressed one. Returns its id, or 0 if Discord gives none."""
    params = interaction_message_response_params(
        type=kind.value,
        view=view,
        attachments=files,
        flags=discord.MessageFlags(ephemeral=True) if private else MISSING,
        allowed_mentions=interaction.client.allowed_mentions or MISSING,
    )
    echo = await _respond(interaction, params, with_echo=needs_id)
    return int(echo["interaction"].get("response_message_id") or 0) if echo else 0


async def show_form(interaction: discord.Interaction, form: dict[str, Any]) -> None:
    await _respond(interaction, interaction_response_params(Kind.modal.value, form))


def _respond(
    interaction: discord.Interaction, params: MultipartParameters, *, with_echo: bool = False
) -> Any:
    return async_context.get().request(
        Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token),
        interaction._session,
        payload=params.payload,
        multipart=params.multipart,
        files=params.files,
        params={"with_response": "1"} if with_echo else None,
    )
