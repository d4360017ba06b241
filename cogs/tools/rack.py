"""/rack: what can I spell with these?"""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import ABOUT_LANGUAGE, LanguageOption
from bot.chat.commands.places import anywhere
from bot.chat.sending.reply import reply, show
from cogs.tools.rack_buttons import pack, unpack
from cogs.tools.rack_card import file_card, page_card
from core.i18n import mark
from core.language import EN, language_named
from core.tools.rack import Order, Query, TileGame, as_crossword, parse_query
from core.tools.rack.notation import MAX_RACK_TEXT, MAX_TILES
from core.tools.rack.pattern import MAX_PATTERN, MAX_THROUGH
from core.tools.rack.reading import chosen_order

ORDER_CHOICES = [
    Choice(name=mark("Longest first"), value=Order.LENGTH.value),
    Choice(name=mark("Highest score first"), value=Order.SCORE.value),
]
_GAME_CHOICES = [
    Choice(name=mark("Scrabble"), value=TileGame.SCRABBLE.value),
    Choice(name=mark("Words With Friends"), value=TileGame.WWF.value),
]


RackText = Range[str, 1, MAX_RACK_TEXT]
MinLength = Range[int, 2, MAX_TILES]
# Twice the limit, for people who space their letters.
PatternText = Range[str, 1, 2 * MAX_PATTERN]
ThroughText = Range[str, 1, 2 * MAX_THROUGH]


class RackFinder(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._tools = bot.app.tools

    @app_commands.command(
        description=mark("Find words from some letters, or for a crossword; only you see it")
    )
    @anywhere
    @app_commands.describe(
        letters=mark("Up to 40 tiles. ? is a blank (up to 4), [abc] is a cube, 4x4 is the dice"),
        min_length=mark("The shortest word, from 2 to 40; usually 3"),
        exact=mark("Use every tile: anagrams"),
        pattern=mark("The word's shape, like c..ck (. is one letter, * any run); needs no letters"),
        through=mark("Letters on the table to run through, like ck or a..e; up to 15 long"),
        familiar=mark("Leave out obscure words"),
        order=mark("What comes first"),
        game=mark("Whose tile values and seven-tile bonus to use, for English words"),
        language=ABOUT_LANGUAGE,
    )
    @app_commands.choices(order=ORDER_CHOICES, game=_GAME_CHOICES)
    async def rack(
        self,
        interaction: discord.Interaction,
        letters: RackText | None = None,
        pattern: PatternText | None = None,
        through: ThroughText | None = None,
        min_length: MinLength | None = None,
        exact: bool = False,
        familiar: bool = False,
        order: str | None = None,
        game: str | None = None,
        language: LanguageOption | None = None,
    ) -> None:
        language = await self.bot.app.venue_settings.language(asker(interaction), language)
        first = chosen_order(
            Order(order) if order else None, TileGame(game) if game else None, language
        )
        query = parse_query(
            letters or "",
            pattern or "",
            through or "",
            min_length=min_length,
            exact=exact,
            familiar=familiar,
            game=TileGame(game or TileGame.SCRABBLE),
            language=language,
        )
        crossword = "" if pattern else as_crossword(letters or "", language=language)
        await self._show_page(interaction, query, first, 0, crossword)

    @action("rack")
    async def turn_page(
        self, interaction: discord.Interaction, options: str, order: Order, page: int
    ) -> None:
        await self._show_page(
            interaction, await unpack(self._tools, interaction, options), order, page
        )

    @action("rack-order")
    async def reorder(self, interaction: discord.Interaction, options: str, order: Order) -> None:
        await self._show_page(
            interaction, await unpack(self._tools, interaction, options), order, 0
        )

    @action("rack-tier")
    async def refilter(
        self, interaction: discord.Interaction, options: str, order: Order, tier: int
    ) -> None:
        query = replace(await unpack(self._tools, interaction, options), tier=tier)
        await self._show_page(interaction, query, order, 0)

    @action("rack-short")
    async def add_two_letters(
        self, interaction: discord.Interaction, options: str, order: Order
    ) -> None:
        query = replace(await unpack(self._tools, interaction, options), min_length=2)
        await self._show_page(interaction, query, order, None)

    @action("rack-game")
    async def revalue(self, interaction: discord.Interaction, options: str, game: TileGame) -> None:
        query = replace(await unpack(self._tools, interaction, options), game=game)
        await self._show_page(interaction, query, Order.SCORE, 0)

    @action("rack-crossword")
    async def fill_crossword(
        self, interaction: discord.Interaction, pattern: str, code: str = EN.code
    ) -> None:
        query = parse_query("", pattern, language=language_named(code))
        await self._show_page(interaction, query, Order.LENGTH, 0)

    @action("rack-file", defer="private")
    async def send_file(self, interaction: discord.Interaction, options: str, order: Order) -> None:
        query = await unpack(self._tools, interaction, options)
        card = file_card(await self._tools.rack_file(asker(interaction), query, order))
        await reply(interaction, card, private=True)

    async def _show_page(
        self,
        interaction: discord.Interaction,
        query: Query,
        order: Order,
        page: int | None,
        crossword: str = "",
    ) -> None:
        shown = await self._tools.rack_page(asker(interaction), query, order, page)
        await show(interaction, page_card(shown, await pack(self._tools, query), crossword))
