"""/invent: make up words."""

from random import Random
from statistics import median_low

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.client import Tumbleword
from bot.ui.actions import action, button, main_button
from bot.ui.card import Card
from bot.ui.cooldown import Cooldown
from bot.ui.reply import patiently, private_answer, reply, show
from cogs.words.anywhere import anywhere
from cogs.words.desk import Desk
from core.invent import Method, inventor
from core.invent.inventor import MAX_LENGTH, MAX_START, MIN_LENGTH

USUAL_COUNT, MAX_COUNT = 8, 25
LENGTH_STEP = 2
METHOD_CHOICES = [
    Choice(name="Natural: could pass for English", value=Method.NATURAL.value),
    Choice(name="Trigram: the wilder classic", value=Method.TRIGRAM.value),
]

Count = Range[int, 1, MAX_COUNT]
StartText = Range[str, 1, 2 * MAX_START]
Length = Range[int, MIN_LENGTH, MAX_LENGTH]


class Invent(commands.Cog):
    def __init__(self, bot: Tumbleword, desk: Desk) -> None:
        self.bot = bot
        self._desk = desk
        self._random = Random()
        self._cooldown = Cooldown(12, 30)

    @app_commands.command(description="Make up words that are not in the dictionary")
    @anywhere
    @app_commands.describe(
        count=f"How many, from 1 to {MAX_COUNT}",
        start=f"Their first letters, up to {MAX_START}: “word” may give “wordant”",
        length=f"Letters in each, from {MIN_LENGTH} to {MAX_LENGTH}",
        method="How they are made",
    )
    @app_commands.choices(method=METHOD_CHOICES)
    async def invent(
        self,
        interaction: discord.Interaction,
        count: Count = USUAL_COUNT,
        start: StartText | None = None,
        length: Length | None = None,
        method: str = Method.NATURAL.value,
    ) -> None:
        self._cooldown.check(interaction)
        work = self._desk.run(lambda: self._card(count, start or "", length, Method(method)))
        await reply(interaction, await patiently(interaction, "public", work), private=False)

    @action("invent")
    async def more(
        self, interaction: discord.Interaction, count: int, start: str, length: int, method: Method
    ) -> None:
        """Privately, so that the first words stay for everyone and the channel is not flooded."""
        self._cooldown.check(interaction)
        work = self._desk.run(lambda: self._card(count, start, length or None, method))
        await show(interaction, await patiently(interaction, private_answer(interaction), work))

    def _card(self, count: int, start: str, length: int | None, method: Method) -> Card:
        maker = inventor(self.bot.lexicon, method)
        start = maker.parse_start(start)
        words = maker.invent(self._random, count, start, length)
        typical = min(median_low(map(len, words)), MAX_LENGTH)
        shorter = max(typical - LENGTH_STEP, MIN_LENGTH, len(start) + 1)
        longer = min(typical + LENGTH_STEP, MAX_LENGTH)
        return Card(
            "### Made-up words" if len(words) > 1 else "### A made-up word",
            "\n".join(words),
            f"-# I could make only {len(words)} that fit." if len(words) < count else None,
            [
                main_button("More", "invent", count, start, length or 0, method),
                *(
                    button(label, "invent", count, start, size, method)
                    for label, size in (("Shorter", shorter), ("Longer", longer))
                    if size != typical
                ),
            ],
        )
