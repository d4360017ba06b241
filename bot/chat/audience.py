"""Whose language a message is in: the reader's if it is private, and the venue's if public.

`Tumbleword.admit` speaks the user's language for the whole of an interaction, so only a public
card has to say otherwise, by being built inside `for_everyone` or `for_venue`.
"""

from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import TYPE_CHECKING, cast

import discord

from bot.chat.askers import asker, is_barred, is_guest
from core.i18n import SOURCE, current_locale, speaking, spoken
from core.venue import Venue

if TYPE_CHECKING:
    from bot.chat.client import Tumbleword

_MOST_KNOWN = 10_000


class KnownLocales:
    """Of venues that are no server. Discord tells none with a direct message, or for results."""

    def __init__(self) -> None:
        self._by_venue: OrderedDict[int, str] = OrderedDict()

    def get(self, venue_id: int) -> str | None:
        return self._by_venue.get(venue_id)

    def note(self, interaction: discord.Interaction) -> None:
        self._keep(Venue.direct(interaction.user.id), interaction.locale.value)
        if is_guest(interaction):  # The first to speak decides, or a board would keep changing.
            group, usual = asker(interaction).venue, interaction.guild_locale or interaction.locale
            self._keep(group, self.get(group.id) or usual.value)

    def _keep(self, venue: Venue, locale: str) -> None:
        self._by_venue[venue.id] = locale
        self._by_venue.move_to_end(venue.id)
        if len(self._by_venue) > _MOST_KNOWN:
            self._by_venue.popitem(last=False)


@asynccontextmanager
async def for_venue(
    bot: "Tumbleword", venue_id: int, otherwise: str = SOURCE
) -> AsyncIterator[None]:
    """For a message that no interaction asked for, such as results or an answer to a DM."""
    chosen, guild = await bot.app.venue_settings.chosen_language(venue_id), bot.get_guild(venue_id)
    wishes = (
        bot._locales.get(venue_id),
        chosen and chosen.code,
        guild and guild.preferred_locale.value,
    )
    with speaking(
        next((str(request) for request in wishes if request and spoken(request)), otherwise)
    ):
        yield


def for_everyone(interaction: discord.Interaction) -> AbstractAsyncContextManager[None]:
    """For a public answer, or a change to a public message."""
    pressed = interaction.message
    if is_barred(interaction) and (pressed is None or pressed.flags.ephemeral):
        return nullcontext()  # `reply` will make it private.
    bot = cast("Tumbleword", interaction.client)
    usual = interaction.guild_locale.value if interaction.guild_locale else current_locale()
    return for_venue(bot, asker(interaction).venue.id, usual)
