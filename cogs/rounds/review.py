"""The buttons under a finished round. Each answers privately."""

from collections import Counter
from typing import Any

import discord
from discord import ui
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards.actions import action, chosen, custom_id
from bot.chat.cards.card import Card
from bot.chat.cards.pages import PAGE_SIZE, page_of, paginate
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import reply, say, show
from bot.games.rounds.finished.results import Results
from bot.games.rounds.service import Rounds
from cogs.rounds.cards import by_length, word_totals
from cogs.rounds.more_card import more_card
from cogs.rounds.results_card import results_card, score_line, word_line
from core.errors import Refusal
from core.games.rounds.modes import Standing
from core.i18n import tr
from core.language import EN, language_named
from core.lexicon.house_words import read_house_words

_MOST_OPTIONS = 25
_LONGEST_LIST = 3500
_LINE_WORDS, _WORD_LETTERS = 8, 7


class Review(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot

    @action("results")
    async def results(self, interaction: discord.Interaction, round_id: int) -> None:
        results = await self._read(interaction, round_id)
        away = results.round.channel_id != interaction.channel_id
        lexicon = results.round.language.lexicon_or_empty
        await show(interaction, await results_card(results, lexicon, away=away))

    @action("more", defer="private")
    async def more(self, interaction: discord.Interaction, round_id: int) -> None:
        await reply(interaction, more_card(await self._read(interaction, round_id)), private=True)

    @action("mine")
    async def my_list(self, interaction: discord.Interaction, round_id: int, page: int) -> None:
        results, who = await self._read(interaction, round_id), asker(interaction)
        mine = next((s for s in results.standings if s.player == who.id), None)
        refused = results.refused.get(who.id, [])
        may_allow = who.manages and who.venue == results.round.venue
        allowing = _allow_menu(results) if may_allow else None
        if not (mine or refused or allowing):
            raise Refusal(tr("You entered no words in that round."))
        spell = results.round.language.lexicon_or_empty.spelling
        groups = [
            *by_length(mine.scored if mine else [], results.round.scoring, spell),
            (
                f"**{tr('No points, as someone else had them too')}**",
                list(map(spell, mine.struck)) if mine else [],
            ),
            (
                f"**{tr('In the tiles, but refused')}**",
                [text.name(spell(word)) for word in refused],
            ),
        ]
        body, buttons = page_of(paginate(groups), page, "mine", round_id)
        heading = score_line(mine, results) if mine else tr("You have no words.")
        await show(interaction, Card(heading, body, buttons, [allowing]))

    @action("allow", defer="private")
    async def allow(self, interaction: discord.Interaction, code: str = EN.code) -> None:
        language = language_named(code)
        [word] = allowed = read_house_words(chosen(interaction), language)
        await self.bot.app.venue_settings.change(
            asker(interaction), {}, allow=allowed, language=language
        )
        shown = text.standing_out(word, language)
        await say(interaction, tr("{word} will score here from the next round on.", word=shown))

    @action("lists")
    async def all_lists(self, interaction: discord.Interaction, round_id: int, page: int) -> None:
        results = await self._read(interaction, round_id)
        pages = _pages_of_players(results.standings)
        page = max(0, min(page, len(pages) - 1))
        lexicon = results.round.language.lexicon_or_empty
        lists = "\n".join(
            f"{score_line(standing, results)}\n"
            + word_line(standing, lexicon, _LONGEST_LIST // len(pages[page]))
            for standing in pages[page]
        )
        # Only the page that is shown gets written.
        body, buttons = page_of([lists] * len(pages), page, "lists", round_id)
        has_struck = any(standing.struck for standing in pages[page])
        key = f"-# ~~{tr('No points, as someone else had them too')}~~" if has_struck else None
        await show(interaction, Card(body, key, buttons))

    @action("words")
    async def all_words(self, interaction: discord.Interaction, round_id: int, page: int) -> None:
        results = await self._read(interaction, round_id)
        words, scoring = list(results.listed), results.round.scoring
        spell = results.round.language.lexicon_or_empty.spelling
        groups = by_length(
            words, scoring, lambda w: f"__{spell(w)}__" if w in results.found else spell(w)
        )
        heading = f"{word_totals(words, scoring)}\n-# {tr('Someone found the underlined ones.')}"
        await show(interaction, Card(heading, *page_of(paginate(groups), page, "words", round_id)))

    async def _read(self, interaction: discord.Interaction, round_id: int) -> Results:
        return await self.bot.app.games[Rounds].archive.results(asker(interaction), round_id)


def _pages_of_players(table: list[Standing]) -> list[list[Standing]]:
    """By an estimate of each list's size, so that a page costs the same however many played."""
    pages: list[list[Standing]] = [[]]
    room = PAGE_SIZE
    for standing in table:
        size = (_LINE_WORDS + len(standing.scored) + len(standing.struck)) * _WORD_LETTERS
        if size > room and pages[-1]:
            pages.append([])
            room = PAGE_SIZE
        pages[-1].append(standing)
        room -= size
    return pages


def _allow_menu(results: Results) -> ui.Select[Any] | None:
    """Everyone's refused words, those that most players tried first."""
    tried = Counter(word for words in results.refused.values() for word in words)
    language = results.round.language
    options = [
        discord.SelectOption(label=language.spelling(word), value=word)
        for word, _ in tried.most_common(_MOST_OPTIONS)
    ]
    allow = custom_id("allow") if language.is_implied else custom_id("allow", language.code)
    hint = tr("Allow a refused word")
    return ui.Select(custom_id=allow, options=options, placeholder=hint) if options else None
