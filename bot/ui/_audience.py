"""Whose language a message is in: the reader's if it is private, and the venue's if public.

`Tumbleword.admit` speaks the user's language for the whole of an interaction, so only a public
card has to say otherwise, by being built inside `for_everyone` or `for_venue`.
"""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TYPE_CHECKING, cast

import discord

from bot.ui._askers import asker
from core._speech import SOURCE, current_locale, speaking, spoken

if TYPE_CHECKING:
    from bot.client import Tumbleword


@asynccontextmanager
async def for_venue(
    bot: "Tumbleword", venue_id: int, otherwise: str = SOURCE
) -> AsyncIterator[None]:
    """For a message that no interaction asked for, such as results or an answer to a DM."""
    chosen, guild = await bot.app.setups.chosen_language(venue_id), bot.get_guild(venue_id)
    wishes = (
        bot._locales.get(venue_id),
        chosen and chosen.code,
        guild and guild.preferred_locale.value,
    )
    with speaking(next((str(wish) for wish in wishes if wish and spoken(wish)), otherwise)):
        yield


def for_everyone(interaction: discord.Interaction) -> AbstractAsyncContextManager[None]:
    """For a public answer, or a change to a public message."""
    bot = cast("Tumbleword", interaction.client)
    usual = interaction.guild_locale.value if interaction.guild_locale else current_locale()
    return for_venue(bot, asker(interaction).venue.id, usual)
