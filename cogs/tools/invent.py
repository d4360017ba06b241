"""/invent: make up words and names."""

from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands, ui
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, chosen, custom_id, open_form, typed
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import ABOUT_LANGUAGE, LanguageOption
from bot.chat.commands.places import anywhere
from bot.chat.sending.reply import DEFER_PUBLICLY, reply, show
from cogs.tools.invent_card import KINDS, STYLES, blends_card, words_card
from cogs.tools.long_state import restored, shortened
from core.errors import Refusal
from core.i18n import mark, tr
from core.language import EN, Language, language_named
from core.tools.invent import Method, Style, parse_examples
from core.tools.invent.blends.ranking import parse_pair
from core.tools.invent.inventor import MAX_LENGTH, MAX_START, MIN_LENGTH, parse_start
from core.tools.invent.kinds.description import parse_about
from core.tools.invent.kinds.grammar import Kind
from core.tools.invent.request import InventRequest, typed_start

USUAL_COUNT, MAX_COUNT = 8, 25
METHOD_CHOICES = [
    Choice(name=mark("Natural: easy to say"), value=Method.NATURAL.value),
    Choice(name=mark("Trigram: the wilder classic"), value=Method.TRIGRAM.value),
]
_ROOM_FOR_WORDS = 45
_MAX_TYPED = 120
_BEFORE_ABOUT = "/"

Count = Range[int, 1, MAX_COUNT]
StartText = Range[str, 1, 2 * MAX_START]
Length = Range[int, MIN_LENGTH, MAX_LENGTH]
_Examples = Range[str, 1, 500]
_Words = Range[str, 1, _MAX_TYPED]
_Undrawn = Callable[[], Card]
"""A card that waits to learn its readers' language."""


class Invent(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._tools = bot.app.tools

    @app_commands.command(
        description=mark("Make up words or names that are not in the dictionary"),
        extras=DEFER_PUBLICLY,
    )
    @anywhere
    @app_commands.describe(
        kind=mark("What the names are for"),
        about=mark("A few words to build them from: coffee night"),
        blend=mark("Two words to join: spoon fork"),
        style=mark("Playful words, names, or words that could pass for real ones"),
        like=mark("A few examples to sound like: Elowen, Lirael, Nimue"),
        count=mark("How many, from 1 to 25"),
        start=mark("Their first letters, up to 12: “thor” may give “Thorrex”"),
        length=mark("Letters in each, from 3 to 16"),
        method=mark("How they are made"),
        language=ABOUT_LANGUAGE,
    )
    @app_commands.choices(
        method=METHOD_CHOICES,
        style=[Choice(name=name, value=style.value) for style, name in STYLES.items()],
        kind=[Choice(name=name, value=kind.value) for kind, name in KINDS.items()],
    )
    async def invent(
        self,
        interaction: discord.Interaction,
        kind: str | None = None,
        about: _Words | None = None,
        blend: _Words | None = None,
        style: str | None = None,
        like: _Examples | None = None,
        count: Count | None = None,
        start: StartText | None = None,
        length: Length | None = None,
        method: str | None = None,
        language: LanguageOption | None = None,
    ) -> None:
        language = await self.bot.app.venue_settings.language(asker(interaction), language)
        is_bare = not any((kind, about, style, like, count, start, length, method))
        count = count or USUAL_COUNT
        how, named = Method(method or Method.NATURAL), Style(style) if style else None
        if blend:
            if any((kind, about, style, like, start, length, how is Method.TRIGRAM)):
                raise Refusal(tr("A blend takes only a count and a language: leave out the rest."))
            card = await self._blends(interaction, blend, count, language)
        else:
            usual = Style.PLAIN if how is Method.TRIGRAM else Style.NAME if like else Style.FRESH
            tiles = parse_start(start or "", language.alphabet, language)
            request = InventRequest(
                count,
                typed_start(start or "", tiles, language),
                length,
                how,
                named or usual,
                parse_examples(like, language.alphabet, language) if like else (),
                language,
                Kind(kind) if kind else None,
                parse_about(about, language) if about else (),
                is_sampler=is_bare,
            )
            card = await self._words(interaction, request)
        async with self.bot.audience.for_everyone(interaction):
            drawn = card()
        await reply(interaction, drawn, private=False)

    @action("invent")
    async def more(
        self,
        interaction: discord.Interaction,
        count: int,
        start: str,
        length: int,
        method: Method,
        code: str = EN.code,
    ) -> None:
        request = InventRequest(
            count, start, length or None, method, Style.PLAIN, (), language_named(code)
        )
        await self._again(interaction, request)

    @action("invent-mix")
    async def more_of_each(self, interaction: discord.Interaction, code: str = EN.code) -> None:
        request = await self._carried(USUAL_COUNT, "", 0, "", Style.FRESH, code)
        await self._again(interaction, request._replace(is_sampler=True))

    @action("invent-as")
    async def more_in_manner(
        self,
        interaction: discord.Interaction,
        count: int,
        start: str,
        length: int,
        given: str,
        manner: str,
        code: str = EN.code,
    ) -> None:
        request = await self._carried(count, start, length, given, manner, code)
        await self._again(interaction, request)

    @action("invent-style")
    async def change_manner(
        self,
        interaction: discord.Interaction,
        count: int,
        start: str,
        length: int,
        given: str,
        code: str = EN.code,
    ) -> None:
        request = await self._carried(count, start, length, given, chosen(interaction), code)
        await self._again(interaction, request)

    @action("invent-ask", defer="never")
    async def ask_about(
        self,
        interaction: discord.Interaction,
        count: int,
        start: str,
        length: int,
        manner: str,
        code: str = EN.code,
    ) -> None:
        submit = custom_id("invent-of", count, start, length, manner, code)
        await _ask(interaction, submit, tr("A few words to build them from: coffee night"))

    @action("invent-of")
    async def take_about(
        self,
        interaction: discord.Interaction,
        count: int,
        start: str,
        length: int,
        manner: str,
        code: str = EN.code,
    ) -> None:
        manner = Style.FRESH if manner == Style.PLAIN else manner
        request = await self._carried(count, start, length, "", manner, code)
        about = parse_about(typed(interaction)["words"], request.language)
        await self._again(interaction, request._replace(about=about))

    @action("blend-ask", defer="never")
    async def ask_pair(self, interaction: discord.Interaction, code: str = EN.code) -> None:
        await _ask(interaction, custom_id("blend-of", code), tr("Two words to join: spoon fork"))

    @action("blend-of")
    async def take_pair(self, interaction: discord.Interaction, code: str) -> None:
        text = typed(interaction)["words"]
        card = await self._blends(interaction, text, USUAL_COUNT, language_named(code))
        await show(interaction, card())

    @action("blend")
    async def swap(self, interaction: discord.Interaction, pair: str, code: str = EN.code) -> None:
        card = await self._blends(interaction, pair, USUAL_COUNT, language_named(code))
        await show(interaction, card())

    async def _carried(
        self, count: int, start: str, length: int, given: str, manner: str, code: str
    ) -> InventRequest:
        """A manner is a style or a kind."""
        if manner not in {*STYLES, *KINDS}:
            raise Refusal(tr("That menu is out of date: run the command again."))
        like, _, about = (await restored(self._tools, given)).partition(_BEFORE_ABOUT)
        return InventRequest(
            count,
            start,
            length or None,
            Method.NATURAL,
            Style(manner) if manner in STYLES else None,
            tuple(like.split()),
            language_named(code),
            Kind(manner) if manner in KINDS else None,
            tuple(about.split()),
        )

    async def _again(self, interaction: discord.Interaction, request: InventRequest) -> None:
        """Privately, so that the first words stay for everyone and the channel is not flooded."""
        card = await self._words(interaction, request)
        await show(interaction, card())

    async def _words(self, interaction: discord.Interaction, request: InventRequest) -> _Undrawn:
        request.check()
        names = await self._tools.invent(asker(interaction), request)
        given = f"{' '.join(request.like)}{_BEFORE_ABOUT}{' '.join(request.about)}"
        carried = await shortened(self._tools, given.rstrip(_BEFORE_ABOUT), _ROOM_FOR_WORDS)
        return partial(words_card, names, request, carried)

    async def _blends(
        self, interaction: discord.Interaction, text: str, count: int, language: Language
    ) -> _Undrawn:
        first, second = parse_pair(text, language)
        made = await self._tools.blend(asker(interaction), first, second, count, language)
        return partial(blends_card, made, first, second, language)


async def _ask(interaction: discord.Interaction, submit: str, hint: str) -> None:
    field: ui.TextInput[Any] = ui.TextInput(custom_id="words", max_length=_MAX_TYPED)
    label: ui.Label[Any] = ui.Label(text=tr("Your words"), description=hint, component=field)
    await open_form(interaction, tr("Made-up words"), submit, label)
