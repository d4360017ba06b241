"""/settings: a server's defaults, dictionary and daily post."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, Choice, Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards.actions import action, button
from bot.chat.cards.card import Card, TextFile
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import LanguageOption
from bot.chat.commands.places import also_alone
from bot.chat.sending.reply import reply, show
from bot.games.rounds.wording import MODE_NAMES
from bot.games.settings.service import NO_WORDS, SettingsInUse
from bot.games.settings.timezones import find_zone, matching_zones, zone_label
from cogs.rounds.commands import DICE_CHOICES, MODE_CHOICES, Seconds
from core.dice import dice_sets
from core.errors import Refusal
from core.games.rounds.modes import Mode
from core.games.shared.referee import MAX_ENTRY_TEXT, HouseRules
from core.i18n import mark, tr, trc, trn
from core.language import EN, Language, language_named
from core.lexicon.house_words import read_house_file, read_house_words
from core.lexicon.text_file import decoded
from core.venue import Venue

MAX_PENALTY = 5
MAX_UPLOAD_BYTES = 200_000
LIST_LIMIT = 300
POSTABLE_TYPES = [discord.ChannelType.text, discord.ChannelType.news]
CANNOT_POST = mark("I cannot post there: give me View Channel and Send Messages in it first.")
DICTIONARIES = [
    Choice(name=mark("Full: rare words count too"), value="full"),
    Choice(name=mark("Standard: what a desk dictionary holds"), value="standard"),
]


class _TextChannel(app_commands.Transformer):
    """Left unresolved, since discord.py knows no channel of a server that lacks the bot."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return POSTABLE_TYPES

    async def transform(
        self, _: discord.Interaction, value: AppCommandChannel, /
    ) -> AppCommandChannel:
        return value


WordList = Range[str, 1, MAX_ENTRY_TEXT]
ChannelOption = app_commands.Transform[AppCommandChannel, _TextChannel]


class ServerSetup(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._settings = bot.app.venue_settings

    @app_commands.command(description=mark("See or change how this server plays"))
    @also_alone
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        dice=mark("The usual board"),
        seconds=mark("The usual length of a Boggle round"),
        mode=mark("The usual mode"),
        dictionary=mark("Which words count"),
        penalty=mark("Points lost for each non-word or word that is not on the board"),
        vulgar=mark("Whether vulgar words count"),
        daily_channel=mark("Where to post the daily games and yesterday's standings"),
        timezone=mark("Whose midnight starts the day, such as London, PST or UTC+2"),
        allow=mark("Words to accept as well"),
        ban=mark("Words never to accept"),
        remove=mark("Words to take off the allowed or banned list"),
        allow_file=mark("A text file of words to accept"),
        ban_file=mark("A text file of words never to accept"),
        language=mark("The language of the words, and of public messages if I speak it"),
    )
    @app_commands.choices(dice=DICE_CHOICES, mode=MODE_CHOICES, dictionary=DICTIONARIES)
    async def settings(
        self,
        interaction: discord.Interaction,
        dice: str | None = None,
        seconds: Seconds | None = None,
        mode: str | None = None,
        dictionary: str | None = None,
        penalty: Range[int, 0, MAX_PENALTY] | None = None,
        vulgar: bool | None = None,
        daily_channel: ChannelOption | None = None,
        timezone: Range[str, 1, 60] | None = None,
        allow: WordList | None = None,
        ban: WordList | None = None,
        remove: WordList | None = None,
        allow_file: discord.Attachment | None = None,
        ban_file: discord.Attachment | None = None,
        language: LanguageOption | None = None,
    ) -> None:
        who = asker(interaction)
        self._settings.check(who)
        changes = {
            "dice": dice,
            "seconds": seconds,
            "mode": mode and Mode(mode),
            "rare_words": dictionary and dictionary == "full",
            "penalty": penalty,
            "vulgar_words": vulgar,
            "daily_channel_id": daily_channel and postable(daily_channel.guild, daily_channel.id),
            "timezone": timezone and await asyncio.to_thread(find_zone, timezone),
            "chosen_language": language,
        }
        of_words = await self._settings.language(who, language)
        allowed, allow_note = await _uploaded(allow_file, of_words, banning=False)
        banned, ban_note = await _uploaded(ban_file, of_words, banning=True)
        allowed, banned = allowed | _typed(allow, of_words), banned | _typed(ban, of_words)
        given = {name: value for name, value in changes.items() if value is not None}
        removed = _typed(remove, of_words)
        setup = await self._settings.change(who, given, allowed, banned, removed, of_words)
        card = _card(setup, saved=bool(given or allowed or banned or remove))
        await reply(interaction, Card(allow_note, ban_note, *card.parts), private=True)

    @settings.autocomplete("timezone")
    async def suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        zones = await asyncio.to_thread(matching_zones, typed)
        return [Choice(name=zone_label(zone), value=zone) for zone in zones[:25]]

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Its settings may have been swept away while the bot was out of it."""
        self._settings.forget(guild.id)

    @action("unset")
    async def unset(self, interaction: discord.Interaction, setting: str) -> None:
        setup = await self._settings.change(asker(interaction), {setting: None})
        await show(interaction, _card(setup, saved=True))

    @action("clear_words", defer="private")
    async def clear_words(self, interaction: discord.Interaction, code: str = EN.code) -> None:
        """The lists that the button stood under, even if the language has changed since."""
        who, language = asker(interaction), language_named(code)
        old = (await self._settings.read(who, language)).house
        await self._settings.change(who, {}, remove=old.allowed | old.banned, language=language)
        card = _card(await self._settings.read(who), saved=True)
        # A new message with the old lists, so that a slip of the thumb loses nothing.
        await reply(interaction, Card(*card.parts, *_files(old, language)), private=True)


def may_post(guild: discord.Guild | None, channel_id: int) -> bool:
    """Not in a thread, which would be archived by next week."""
    channel = guild.get_channel(channel_id) if guild else None
    return bool(channel and channel.permissions_for(channel.guild.me).send_messages)


def postable(guild: discord.Guild | None, channel_id: int) -> int:
    if guild is None:
        raise Refusal(
            tr(
                "Only my commands are installed here, so I cannot post:"
                " add the bot to this server first."
            )
        )
    if not may_post(guild, channel_id):
        raise Refusal(tr(CANNOT_POST))
    return channel_id


def _typed(words: str | None, language: Language) -> frozenset[str]:
    return read_house_words(words, language) if words else NO_WORDS


async def _uploaded(
    upload: discord.Attachment | None, language: Language, *, banning: bool
) -> tuple[frozenset[str], str | None]:
    """A file's words, and a note of what was left out."""
    if upload is None:
        return NO_WORDS, None
    words, note = await asyncio.to_thread(
        read_house_file, await _text_of(upload), banning=banning, language=language
    )
    if note is None:
        return words, None
    if banning:
        # Translators: {note} is a whole sentence, so it may follow a colon.
        return words, f"⚠️ {tr('In the file to ban, {note}', note=note)}"
    # Translators: {note} is a whole sentence, so it may follow a colon.
    return words, f"⚠️ {tr('In the file to allow, {note}', note=note)}"


async def _text_of(upload: discord.Attachment) -> str:
    if upload.size > MAX_UPLOAD_BYTES:
        raise Refusal(
            tr("That file is over the limit of {most} kB.", most=MAX_UPLOAD_BYTES // 1000)
        )
    refusal = tr("That file is not UTF-8 text: save it as UTF-8, one word a line.")
    return decoded(await upload.read(), refusal)


def _spelt(words: frozenset[str], language: Language) -> list[str]:
    spell = str if language.is_spelt_as_tiles else language.lexicon_or_empty.spelling
    return [spell(word) for word in sorted(words)]


def _files(house: HouseRules, language: Language) -> list[TextFile]:
    lists = {"allowed.txt": house.allowed, "banned.txt": house.banned}
    return [
        TextFile(name, "\n".join(_spelt(words, language))) for name, words in lists.items() if words
    ]


def _language_notes(setup: SettingsInUse) -> list[str]:
    language = setup.settings.language
    notes = [tr("Whoever runs me can add languages with `tumbleword language add`.")]
    if kept := [each.name for each in setup.listed if each != language]:
        notes.append(
            tr("Allowed and banned words are also kept for: {names}.", names=", ".join(kept))
        )
    return notes


def _warning(language: Language) -> str | None:
    try:
        _ = language.lexicon
    except Refusal as missing:
        return f"⚠️ {missing}"
    return None


def _card(setup: SettingsInUse, *, saved: bool) -> Card:
    settings, house, _ = setup
    dice, channel, language = (
        dice_sets()[settings.dice],
        settings.daily_channel_id,
        settings.language,
    )
    lists = _spelt(house.allowed, language), _spelt(house.banned, language)
    allowed, banned = (text.listed(words, LIST_LIMIT) for words in lists)
    # Translators: follows “A wrong guess:”.
    cost = trn("costs {count} point", "costs {count} points", settings.penalty)
    lines = {
        tr("Language"): language.name,
        tr("Board"): tr(dice.label),
        trc("a round's length", "Time"): trn(
            "{count} second", "{count} seconds", settings.seconds or dice.seconds
        ),
        tr("Scoring"): tr(MODE_NAMES[settings.mode]),
        tr("Dictionary"): tr("full, so rare words count too")
        if settings.rare_words
        else tr("standard, without rare words"),
        tr("A wrong guess"): cost if settings.penalty else trc("a wrong guess", "is free"),
        tr("Vulgar words"): trc("vulgar words", "count")
        if settings.vulgar_words
        else trc("vulgar words", "do not count"),
        tr("Daily post"): f"<#{channel}>" if channel else trc("daily post", "off"),
        tr("Time zone"): text.plain(zone_label(settings.timezone)),
        trc("words", "Allowed"): allowed or tr("no extra words"),
        trc("words", "Banned"): f"||{banned}||" if banned else tr("no words"),
    }
    cut_short = any(len(", ".join(words)) > LIST_LIMIT for words in lists)
    how = tr("Change one with an option of `/settings`. It applies to newly started games.")
    code = [] if language.is_implied else [language.code]
    return Card(
        f"## {tr('Settings saved') if saved else tr('Settings')}",
        _warning(language),
        "\n".join(f"**{text.with_colon(name)}** {value}" for name, value in lines.items()),
        *(_files(house, language) if cut_short else ()),
        f"-# {how}\n-# {' '.join(_language_notes(setup))}",
        [
            button(tr("Set up"), "set_up") if Venue(settings.guild_id).is_server else None,
            button(tr("Stop daily post"), "unset", "daily_channel_id") if channel else None,
            button(tr("Reset time"), "unset", "seconds") if settings.seconds else None,
            button(tr("Reset language"), "unset", "chosen_language")
            if settings.chosen_language
            else None,
            button(tr("Clear word lists"), "clear_words", *code) if allowed or banned else None,
        ],
    )


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(ServerSetup(bot))
