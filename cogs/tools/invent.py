"""/invent: make up words and names."""

from statistics import median_low

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, button, chosen, main_button, select
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import ABOUT_LANGUAGE, LanguageOption
from bot.chat.commands.places import anywhere
from bot.chat.sending.reply import DEFER_PUBLICLY, reply, show
from bot.tools.invent import InventRequest
from cogs.tools.long_state import code_of, restored, shortened
from core.errors import Refusal
from core.i18n import mark, tr, trn
from core.language import EN, language_named
from core.tools.invent import Method, Style, parse_examples
from core.tools.invent.inventor import MAX_LENGTH, MAX_START, MIN_LENGTH, check_choices, parse_start

USUAL_COUNT, MAX_COUNT = 8, 25
LENGTH_STEP = 2
METHOD_CHOICES = [
    Choice(name=mark("Natural: easy to say"), value=Method.NATURAL.value),
    Choice(name=mark("Trigram: the wilder classic"), value=Method.TRIGRAM.value),
]
_STYLES = {
    Style.FRESH: mark("Fresh: playful words"),
    Style.NAME: mark("Name: short and sayable"),
    Style.PLAIN: mark("Plain: like real words"),
}
_ROOM_FOR_EXAMPLES = 45

Count = Range[int, 1, MAX_COUNT]
StartText = Range[str, 1, 2 * MAX_START]
Length = Range[int, MIN_LENGTH, MAX_LENGTH]
_Examples = Range[str, 1, 500]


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
        style=[Choice(name=name, value=style.value) for style, name in _STYLES.items()],
    )
    async def invent(
        self,
        interaction: discord.Interaction,
        style: str | None = None,
        like: _Examples | None = None,
        count: Count = USUAL_COUNT,
        start: StartText | None = None,
        length: Length | None = None,
        method: str = Method.NATURAL.value,
        language: LanguageOption | None = None,
    ) -> None:
        language = await self.bot.app.venue_settings.language(asker(interaction), language)
        how, named = Method(method), Style(style) if style else None
        check_choices(how, named, bool(like))
        usual = Style.PLAIN if how is Method.TRIGRAM else Style.NAME if like else Style.FRESH
        examples = parse_examples(like, language.alphabet, language) if like else ()
        start = parse_start(start or "", language.alphabet, language)
        request = InventRequest(count, start, length, how, named or usual, examples, language)
        words, carried = await self._make_up(interaction, request)
        async with self.bot.audience.for_everyone(interaction):
            card = _words_card(words, request, carried)
        await reply(interaction, card, private=False)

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

    @action("invent-as")
    async def more_in_style(
        self,
        interaction: discord.Interaction,
        count: int,
        start: str,
        length: int,
        like: str,
        style: Style,
        code: str = EN.code,
    ) -> None:
        examples, language = (
            tuple((await restored(self._tools, like)).split()),
            language_named(code),
        )
        request = InventRequest(
            count, start, length or None, Method.NATURAL, style, examples, language
        )
        await self._again(interaction, request)

    @action("invent-style")
    async def restyle(
        self,
        interaction: discord.Interaction,
        count: int,
        start: str,
        length: int,
        like: str,
        code: str = EN.code,
    ) -> None:
        if (style := chosen(interaction)) not in _STYLES:
            raise Refusal(tr("That menu is out of date: run the command again."))
        await self.more_in_style(interaction, count, start, length, like, Style(style), code)

    async def _again(self, interaction: discord.Interaction, request: InventRequest) -> None:
        """Privately, so that the first words stay for everyone and the channel is not flooded."""
        words, carried = await self._make_up(interaction, request)
        await show(interaction, _words_card(words, request, carried))

    async def _make_up(
        self, interaction: discord.Interaction, request: InventRequest
    ) -> tuple[list[str], str]:
        """The words, and the examples as a button carries them."""
        words = await self._tools.invent(asker(interaction), request)
        return words, await shortened(self._tools, " ".join(request.like), _ROOM_FOR_EXAMPLES)


def _words_card(words: list[str], request: InventRequest, like: str) -> Card:
    code = code_of(request.language)

    def asking_for(length: int) -> tuple[str, *tuple[object, ...]]:
        if request.method is Method.TRIGRAM:
            return "invent", *(request.wanted, request.start, length, request.method, *code)
        return "invent-as", *(request.wanted, request.start, length, like, request.style, *code)

    typical = min(median_low(map(len, words)), MAX_LENGTH)
    shorter = max(typical - LENGTH_STEP, MIN_LENGTH, len(request.start) + 1)
    longer = min(typical + LENGTH_STEP, MAX_LENGTH)
    styles = {s.value: tr(name) for s, name in _STYLES.items() if not (like and s is Style.PLAIN)}
    asked = request.wanted, request.start, request.length or 0, like, *code
    menu = select("invent-style", *asked, options=styles, current=request.style)
    too_few = trn(
        "I could make only {count} that fits.", "I could make only {count} that fit.", len(words)
    )
    return Card(
        _heading(len(words), request),
        "\n".join(map(str.capitalize, words) if request.style is Style.NAME else words),
        f"-# {too_few}" if len(words) < request.wanted else None,
        [
            # Translators: buttons that ask for more, shorter or longer made-up words.
            main_button(tr("More"), *asking_for(request.length or 0)),
            *(
                button(label, *asking_for(size))
                for label, size in ((tr("Shorter"), shorter), (tr("Longer"), longer))
                if size != typical
            ),
        ],
        [menu] if request.method is Method.NATURAL else None,
    )


def _heading(made: int, request: InventRequest) -> str:
    if request.style is Style.NAME:
        title = tr("Made-up names") if made > 1 else tr("A made-up name")
    else:
        title = tr("Made-up words") if made > 1 else tr("A made-up word")
    notes = [] if request.language.is_default else [request.language.name]
    if request.like:
        notes.append(
            trn(
                "In the manner of {count} example",
                "In the manner of {count} examples",
                len(request.like),
            )
        )
    return f"### {title}\n-# {' · '.join(notes)}" if notes else f"### {title}"
