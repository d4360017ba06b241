"""A venue's days, which all the daily games share."""

import asyncio
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from bot.games.settings.queries import read_settings
from bot.games.shared.day_queries import add_daily, latest_daily
from bot.runtime.clock import Clock
from bot.storage.database import Database
from core.dice import DEFAULT_DICE, dice_set
from core.dice.deal import deal
from core.errors import Refusal
from core.games.shared.day import Daily
from core.i18n import mark
from core.language import Language
from core.lexicon import Lexicon

DAILY_BOARD_IS_SECRET = mark(
    "That would show the words of the daily board, which stay secret until tomorrow."
)


class NoWordList(Refusal):
    """The pack of the day's language is missing."""


def lexicon_of(language: Language) -> Lexicon:
    try:
        return language.lexicon
    except Refusal as refusal:
        raise NoWordList(str(refusal)) from None


class Days:
    def __init__(self, database: Database, clock: Clock, new_random: Callable[[], Random]) -> None:
        self._database = database
        self._clock = clock
        self._new_random = new_random

    async def today(self, guild_id: int) -> Daily:
        """The open daily, dealt on first use from the system's randomness.

        A day keeps the closing time it was dealt with and days only go forward, so neither a new
        time zone nor a clock set back can reopen one or cut one short.
        """
        now = self._clock()
        latest = await latest_daily(self._database, guild_id, now=now)
        if latest and now < latest.closes_at:
            return latest
        settings = await read_settings(self._database, guild_id)
        day = settings.day(now)
        if latest:
            day = max(day, latest.day + timedelta(days=1))
        midnight = datetime.combine(day + timedelta(days=1), time(), ZoneInfo(settings.timezone))
        lexicon = lexicon_of(settings.language)
        dice = dice_set(DEFAULT_DICE, settings.language)
        board = await asyncio.to_thread(deal, dice, lexicon, self._new_random())
        daily = Daily(guild_id, day, midnight.timestamp(), board, settings.language)
        return await add_daily(self._database, daily)

    async def last_closed(self, guild_id: int) -> Daily | None:
        """It deals nothing, so it needs no word list."""
        now = self._clock()
        latest = await latest_daily(self._database, guild_id, now=now)
        return await self.before(latest) if latest and now < latest.closes_at else latest

    async def before(self, daily: Daily) -> Daily | None:
        return await latest_daily(self._database, daily.guild_id, before=daily.day)

    async def next_language(self, guild_id: int) -> Language:
        return (await read_settings(self._database, guild_id)).language

    async def if_open(self, guild_id: int, day: date) -> Daily | None:
        """None once that day is over."""
        daily = await self.today(guild_id)
        return daily if daily.day == day else None
