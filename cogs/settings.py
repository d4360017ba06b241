"""/settings: a server's defaults, dictionary and daily post."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.client import Tumbleword
from bot.games._setups import NO_WORDS as NO_WORDS
from bot.games._setups import Setup
from bot.timezones import find_zone, matching_zones, zone_label
from bot.ui import text
from bot.ui._askers import asker
from bot.ui._places import also_alone
from bot.ui.actions import action, button
from bot.ui.card import Card, TextFile
from bot.ui.reply import patiently, private_answer, reply, show
from cogs.boggle.cards import MODE_NAMES
from cogs.boggle.commands import DICE_CHOICES, MODE_CHOICES, Seconds
from core.dice import dice_sets
from core.errors import Refusal
from core.house_words import read_house_file, read_house_words
from core.modes import Mode
from core.referee import MAX_ENTRY_TEXT, HouseRules

MAX_PENALTY = 5
MAX_UPLOAD_BYTES = 200_000
LIST_LIMIT = 300
DICTIONARIES = [
    Choice(name="Full: rare words count too", value="full"),
    Choice(name="Standard: what a desk dictionary holds", value="standard"),
]

WordList = Range[str, 1, MAX_ENTRY_TEXT]


class ServerSetup(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._setups = bot.app.setups

    @app_commands.command(description="See or change how this server plays")
    @also_alone
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        dice="The usual board",
        seconds="The usual length of a Boggle round",
        mode="The usual mode",
        dictionary="Which words count",
        penalty="Points lost for each non-word or word that is not on the board",
        vulgar="Whether vulgar words count",
        daily_channel="Where to post the daily games and yesterday's standings",
        timezone="Whose midnight starts the day, such as London, PST or UTC+2",
        allow="Words to accept as well",
        ban="Words never to accept",
        remove="Words to take off the allowed or banned list",
        allow_file="A text file of words to accept",
        ban_file="A text file of words never to accept",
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
        daily_channel: discord.TextChannel | None = None,
        timezone: Range[str, 1, 60] | None = None,
        allow: WordList | None = None,
        ban: WordList | None = None,
        remove: WordList | None = None,
        allow_file: discord.Attachment | None = None,
        ban_file: discord.Attachment | None = None,
    ) -> None:
        who = asker(interaction)
        self._setups.check(who)

        async def apply() -> Card:
            changes = {
                "dice": dice,
                "seconds": seconds,
                "mode": mode and Mode(mode),
                "rare_words": dictionary and dictionary == "full",
                "penalty": penalty,
                "vulgar_words": vulgar,
                "daily_channel_id": daily_channel and _postable(daily_channel),
                "timezone": timezone and await asyncio.to_thread(find_zone, timezone),
            }
            allowed, allow_note = await _uploaded(allow_file, banning=False)
            banned, ban_note = await _uploaded(ban_file, banning=True)
            allowed, banned = allowed | _typed(allow), banned | _typed(ban)
            given = {name: value for name, value in changes.items() if value is not None}
            setup = await self._setups.change(who, given, allowed, banned, _typed(remove))
            card = _card(setup, saved=bool(given or allowed or banned or remove))
            return Card(allow_note, ban_note, *card.parts)

        await reply(interaction, await patiently(interaction, "private", apply()), private=True)

    @settings.autocomplete("timezone")
    async def suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        zones = await asyncio.to_thread(matching_zones, typed)
        return [Choice(name=zone_label(zone), value=zone) for zone in zones[:25]]

    @action("unset")
    async def unset(self, interaction: discord.Interaction, setting: str) -> None:
        changing = self._setups.change(asker(interaction), {setting: None})
        setup = await patiently(interaction, private_answer(interaction), changing)
        await show(interaction, _card(setup, saved=True))

    @action("clear_words")
    async def clear_words(self, interaction: discord.Interaction) -> None:
        who = asker(interaction)
        old = (await self._setups.read(who)).house
        clearing = self._setups.change(who, {}, remove=old.allowed | old.banned)
        card = _card(await patiently(interaction, "private", clearing), saved=True)
        # A new message with the old lists, so that a slip of the thumb loses nothing.
        await reply(interaction, Card(*card.parts, *_files(old)), private=True)


def _postable(channel: discord.TextChannel) -> int:
    if not channel.permissions_for(channel.guild.me).send_messages:
        raise Refusal("I cannot post there: give me View Channel and Send Messages in it first.")
    return channel.id


def _typed(words: str | None) -> frozenset[str]:
    return read_house_words(words) if words else NO_WORDS


async def _uploaded(
    upload: discord.Attachment | None, *, banning: bool
) -> tuple[frozenset[str], str | None]:
    """A file's words, and a note of what was left out."""
    if upload is None:
        return NO_WORDS, None
    words, note = await asyncio.to_thread(read_house_file, await _text_of(upload), banning=banning)
    return words, note and f"⚠️ In the file to {'ban' if banning else 'allow'}, {note}"


async def _text_of(upload: discord.Attachment) -> str:
    if upload.size > MAX_UPLOAD_BYTES:
        raise Refusal(f"That file is over the limit of {MAX_UPLOAD_BYTES // 1000} kB.")
    try:
        return (await upload.read()).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("That file is not UTF-8 text: save it as UTF-8, one word a line.") from None


def _files(house: HouseRules) -> list[TextFile]:
    lists = {"allowed.txt": house.allowed, "banned.txt": house.banned}
    return [TextFile(name, "\n".join(sorted(words))) for name, words in lists.items() if words]


def _card(setup: Setup, *, saved: bool) -> Card:
    settings, house, _ = setup
    dice, channel = dice_sets()[settings.dice], settings.daily_channel_id
    penalty = f"costs {text.count(settings.penalty, 'point')}" if settings.penalty else "is free"
    lists = sorted(house.allowed), sorted(house.banned)
    allowed, banned = (text.listed(words, LIST_LIMIT) for words in lists)
    lines = {
        "Board": dice.label,
        "Time": text.count(settings.seconds or dice.seconds, "second"),
        "Mode": MODE_NAMES[settings.mode],
        "Dictionary": "full" if settings.rare_words else "standard",
        "A wrong guess": penalty,
        "Vulgar words": "count" if settings.vulgar_words else "do not count",
        "Daily post": f"<#{channel}>" if channel else "off",
        "Time zone": text.plain(zone_label(settings.timezone)),
        "Allowed": allowed or "no extra words",
        "Banned": f"||{banned}||" if banned else "no words",
    }
    cut_short = any(len(", ".join(words)) > LIST_LIMIT for words in lists)
    return Card(
        "## Settings saved" if saved else "## Settings",
        "\n".join(f"**{name}:** {value}" for name, value in lines.items()),
        *(_files(house) if cut_short else ()),
        "-# Change one with an option of `/settings`. It applies to newly started games.",
        [
            button("Stop daily post", "unset", "daily_channel_id") if channel else None,
            button("Reset time", "unset", "seconds") if settings.seconds else None,
            button("Clear word lists", "clear_words") if allowed or banned else None,
        ],
    )


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(ServerSetup(bot))
