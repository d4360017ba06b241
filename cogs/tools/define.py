"""/define, and the Meanings button under a round's results."""

from functools import partial
from itertools import groupby
from typing import Any

import discord
from discord import app_commands, ui
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, button
from bot.chat.cards.card import Card
from bot.chat.cards.text import name, plain, with_colon
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import ABOUT_LANGUAGE, LanguageOption
from bot.chat.commands.places import anywhere
from bot.chat.sending.reply import defer_as, reply, show
from bot.games.shared.game import OwnWord
from bot.tools.meanings import why_no_meaning
from cogs.tools.long_state import code_of
from core.errors import Refusal
from core.games.shared.wording import say_points
from core.i18n import mark, tr
from core.language import EN, Language, language_named
from core.tools.define.definition import (
    MAX_WORD,
    Definition,
    HouseRuling,
    NoMeaning,
    headword,
    parse_word,
    wiktionary_title,
    wiktionary_url,
)
from core.tools.define.wordnet import Sense, WordNet
from core.tools.invent.decency import is_offensive

MAX_CHOICES = 25
MAX_MEANINGS = 20
_BARRED = {
    HouseRuling.BANNED: mark("Not playable in this server, which has banned it"),
    HouseRuling.VULGAR: mark("Not playable in this server, which plays without vulgar words"),
    HouseRuling.RARE: mark("Not playable in this server, which plays without rare words"),
}
_FAMILIARITIES = {
    # Translators: how well known a word is, from the best known down.
    "common": mark("common word"),
    "familiar": mark("well-known word"),
    "standard": mark("standard word"),
    "rare": mark("rare word"),
}
_PARTS = {
    "noun": mark("noun"),
    "verb": mark("verb"),
    "adjective": mark("adjective"),
    "adverb": mark("adverb"),
}

WordText = Range[str, 1, MAX_WORD]


class Define(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._tools = bot.app.tools

    @app_commands.command(name="define", description=mark("Is it playable, and what does it mean?"))
    @anywhere
    @app_commands.describe(word=mark("One word of up to 45 letters"), language=ABOUT_LANGUAGE)
    async def define_word(
        self,
        interaction: discord.Interaction,
        word: WordText,
        language: LanguageOption | None = None,
    ) -> None:
        lexicon = (await self.bot.app.venue_settings.language(asker(interaction), language)).lexicon
        tiles = parse_word(word, lexicon)
        own = await self._tools.own_word(asker(interaction), tiles)
        if own or lexicon.offers(tiles):
            defer_as(interaction, "public")
        entry = await self._tools.define(asker(interaction), tiles, lexicon.language)
        title = wiktionary_title(word, tiles, lexicon)
        # A typo, a rude word or one that the server bars is the asker's own business.
        if not own and (not entry.playable or tiles in lexicon.blocked):
            await reply(interaction, _definition_card(entry, title), private=True)
            return
        async with self.bot.audience.for_everyone(interaction):
            card = _own_word_card(own, entry) if own else _definition_card(entry, title)
        await reply(interaction, card, private=False)

    @define_word.autocomplete("word")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        who, named = asker(interaction), interaction.namespace.language
        try:
            language = await self.bot.app.venue_settings.language(
                who, named and language_named(named)
            )
            words = await self._tools.complete(who, typed, MAX_CHOICES, language)
        except Refusal:  # The command itself will say what is wrong with the language.
            return []
        return [Choice(name=word, value=word) for word in words]

    @action("define")
    async def take_suggestion(
        self, interaction: discord.Interaction, word: str, code: str = EN.code
    ) -> None:
        lexicon = language_named(code).lexicon
        entry = await self._tools.define(
            asker(interaction), parse_word(word, lexicon), lexicon.language
        )
        await show(interaction, _definition_card(entry, lexicon.spelling(entry.word)))

    @action("meanings", defer="private")
    async def meanings(
        self, interaction: discord.Interaction, listed: str, code: str = EN.code
    ) -> None:
        language = language_named(code)
        words = list(filter(language.lexicon.offers, listed.split(",")))[:MAX_MEANINGS]
        if not words:
            raise Refusal(tr("Those words are no longer in the word list."))
        senses = await self._tools.first_senses(asker(interaction), words, language)
        await reply(
            interaction, _meanings_card(senses, self._tools.wordnet, language), private=True
        )


def _definition_card(entry: Definition, page_title: str) -> Card:
    language = entry.language
    url = wiktionary_url(page_title, language)
    link: ui.Button[Any] | None = ui.Button(label=tr("Wiktionary"), url=url)
    heading = f"## {plain(headword(entry.word, page_title, language))}\n"
    if not language.is_default:
        notes = [language.name]
        if entry.tier and (listed := language.spelling(entry.word)) != page_title:
            notes.append(tr("same tiles as {word}", word=listed))
        heading += f"-# {' · '.join(notes)}\n"
    if entry.playable:
        top = heading + _playable(entry)
    elif entry.ruling:
        top = f"{heading}❌ {tr(_BARRED[entry.ruling])}"
    elif _is_rude(entry):
        top, link = "❌ " + tr("That is not in the word list."), None
    else:
        top = heading + "❌ " + tr("Not in the word list")
    return Card(
        top,
        *(_senses(*kind, list(senses)) for kind, senses in groupby(entry.senses, _kind)),
        "-# " + tr("Meanings from WordNet") if entry.senses else None,
        f"-# {why_no_meaning(entry.no_meaning)}" if entry.no_meaning else None,
        tr("Did you mean:") if entry.suggestions else None,
        [button(language.spelling(w), "define", w, *code_of(language)) for w in entry.suggestions],
        [link],
    )


def _own_word_card(own: OwnWord, entry: Definition) -> Card:
    credit = tr("From this server's dictionary, by {name}", name=name(own.author))
    return Card(
        f"## {plain(headword(own.word, own.spelling, entry.language))}\n📖 {plain(own.meaning)}",
        _playable(entry) if entry.playable else None,
        ui.Section(f"-# {credit}", accessory=button(tr("Remove"), *own.removal)),
    )


def _playable(entry: Definition) -> str:
    kind = _FAMILIARITIES[entry.familiarity] if entry.familiarity else None
    verdict = [tr("Playable"), tr(kind) if kind else tr("this server's own word")]
    boggle = f"{with_colon('Boggle')} {say_points(entry.points)}"
    scores = [boggle if entry.points else tr("Boggle: too short")]
    if entry.language.has_tile_values:
        scores.append(f"{with_colon('Scrabble')} {entry.tile_score}")
    return f"✅ {' · '.join(verdict)}\n{' · '.join(scores)}"


def _is_rude(entry: Definition) -> bool:
    """But not if it is a slip for an innocent word with the same letters in it, like CLASSS."""
    offends = partial(is_offensive, language=entry.language)
    return offends(entry.word) and not any(map(offends, entry.suggestions))


def _kind(sense: Sense) -> tuple[str, str]:
    return sense.lemma, sense.part


def _senses(lemma: str, part: str, senses: list[Sense]) -> str:
    lines = [f"**{plain(lemma)}** · *{tr(_PARTS[part])}*"]
    for sense in senses:
        example = f" *“{plain(sense.example)}”*" if sense.example and sense is senses[0] else ""
        lines.append(f"- {plain(sense.meaning)}{example}")
    return "\n".join(lines)


def _meanings_card(
    senses: dict[str, list[Sense]], wordnet: WordNet | None, language: Language
) -> Card:
    lines = []
    for word in senses:
        url = wiktionary_url(language.spelling(word), language)
        line = f"**[{headword(word, language.spelling(word), language)}]({url})**"
        for sense in senses[word]:
            line += f" · *{tr(_PARTS[sense.part])}*"
            if word not in (sense.lemma, f"{sense.lemma}s"):
                # Translators: the word that another is a form of: GEESE is from goose.
                line += " " + tr("from {word}", word=plain(sense.lemma))
            line += f"\n{plain(sense.short)}"
        if wordnet and language.has_meanings and not senses[word]:
            line += f" · [{tr('look it up')}]({url})"
        lines.append(line)
    if not language.has_meanings:
        source = why_no_meaning(NoMeaning.NOT_ENGLISH)
    else:
        source = tr("Meanings from WordNet.") if wordnet else why_no_meaning(NoMeaning.NO_WORDNET)
    advice = tr("Tap a word to open Wiktionary.")
    return Card("### " + tr("Meanings"), *lines, f"-# {source} {advice}")
