"""The buttons under a finished round. Each answers privately."""

import discord
from discord.ext import commands

from bot.client import Tumbleword
from bot.games.results import Results, read_results
from bot.storage.rounds import Round
from bot.ui.actions import action
from bot.ui.card import Card
from bot.ui.pages import page_of, paginate
from bot.ui.reply import patiently, private_answer, show
from bot.ui.text import count, veiled
from cogs.boggle.cards import by_length
from cogs.boggle.results_card import results_card, score_line
from core.errors import Refusal


def check_belongs(round_: Round, interaction: discord.Interaction) -> None:
    """If the host starts a new database, old buttons carry the ids of other rounds."""
    if round_.channel_id is None or interaction.guild_id not in (None, round_.guild_id):
        raise Refusal("That round is no longer on record.")


class Review(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot

    @action("results")
    async def results(self, interaction: discord.Interaction, round_id: int) -> None:
        card = await results_card(await self._read(interaction, round_id), self.bot.lexicon)
        await show(interaction, card)

    @action("mine")
    async def my_list(self, interaction: discord.Interaction, round_id: int, page: int) -> None:
        results = await self._read(interaction, round_id)
        mine = next((s for s in results.standings if s.player == interaction.user.id), None)
        if mine is None:
            raise Refusal("You entered no words in that round.")
        groups = [*by_length(mine.scored, results.round.scoring), ("**Struck**", mine.struck)]
        body, buttons = page_of(paginate(groups), page, "mine", round_id)
        await show(interaction, Card(score_line(mine, results.names[mine.player]), body, buttons))

    @action("lists")
    async def all_lists(self, interaction: discord.Interaction, round_id: int, page: int) -> None:
        results = await self._read(interaction, round_id)
        blocked = self.bot.lexicon.blocked
        groups = [
            (
                score_line(standing, results.names[standing.player]),
                veiled(standing.scored, blocked)
                + [f"~~{word}~~" for word in veiled(standing.struck, blocked)],
            )
            for standing in results.standings
        ]
        await show(interaction, Card(*page_of(paginate(groups), page, "lists", round_id)))

    @action("words")
    async def all_words(self, interaction: discord.Interaction, round_id: int, page: int) -> None:
        results = await self._read(interaction, round_id)
        words, scoring = list(results.legal - self.bot.lexicon.blocked), results.round.scoring
        groups = [
            (heading, [f"__{word}__" if word in results.found else word for word in same])
            for heading, same in by_length(words, scoring)
        ]
        heading = (
            f"### {count(len(words), 'word')}, {count(scoring.total(words), 'point')}"
            "\n-# Someone found the underlined ones."
        )
        await show(interaction, Card(heading, *page_of(paginate(groups), page, "words", round_id)))

    async def _read(self, interaction: discord.Interaction, round_id: int) -> Results:
        reading = read_results(self.bot.database, round_id, self.bot.lexicon)
        results = await patiently(interaction, private_answer(interaction), reading)
        check_belongs(results.round, interaction)
        return results
