"""The first answer to an interaction, which is most of the work of an entry.

discord.py's own methods go on to build a whole Message out of Discord's echo of it. Only its id
is ever needed, so this calls what they call, and stops there. Nor does it touch
`interaction.response`, which would tie every entry into a cycle for the collector to find.
"""

from typing import Any

import discord
from discord import InteractionResponseType as Kind
from discord import ui
from discord.http import MultipartParameters
from discord.utils import MISSING
from discord.webhook.async_ import (
    async_context,
    interaction_message_response_params,
    interaction_response_params,
)


async def answer_first(
    interaction: discord.Interaction,
    kind: Kind,
    view: ui.LayoutView,
    files: list[discord.File],
    *,
    private: bool = False,
) -> int:
    """Send a new message or update the pressed one. Returns its id, or 0 if Discord gives none."""
    params = interaction_message_response_params(
        type=kind.value,
        view=view,
        attachments=files,
        flags=discord.MessageFlags(ephemeral=True) if private else MISSING,
        allowed_mentions=interaction.client.allowed_mentions or MISSING,
    )
    return await _respond(interaction, params)


async def show_form(interaction: discord.Interaction, form: dict[str, Any]) -> None:
    await _respond(interaction, interaction_response_params(Kind.modal.value, form))


async def _respond(interaction: discord.Interaction, params: MultipartParameters) -> int:
    answered = await async_context.get().create_interaction_response(
        interaction.id, interaction.token, session=interaction._session, params=params
    )
    return int(answered["interaction"].get("response_message_id") or 0)
