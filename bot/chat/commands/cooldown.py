"""Per-user cooldowns, shared between a costly command and its buttons."""

import time
from math import ceil

import discord
from discord.ext import commands

from core.errors import Refusal
from core.i18n import trn


class Cooldown:
    def __init__(self, uses: int, seconds: float) -> None:
        self._buckets: commands.CooldownMapping[int] = commands.CooldownMapping(
            commands.Cooldown(uses, seconds), lambda user_id: user_id
        )

    def check(self, interaction: discord.Interaction) -> None:
        now = time.monotonic()  # Or setting the clock back would lock everyone out.
        if wait := self._buckets.update_rate_limit(interaction.user.id, now):
            raise Refusal(
                trn(
                    "That takes some work: try again in {count} second.",
                    "That takes some work: try again in {count} seconds.",
                    ceil(wait),
                )
            )
