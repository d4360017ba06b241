"""The daily ritual: one board, one puzzle and one hunt a day for each venue."""

import asyncio
from contextlib import suppress
from datetime import datetime, time, timedelta
from random import SystemRandom
from zoneinfo import ZoneInfo

from bot.games.daily import queries as stored
from bot.games.daily.results import DayResults, NoWordList, Yesterday
from bot.games.hunt.queries import hunt_scores, read_hunt, read_progress
from bot.games.puzzle import queries as puzzles
from bot.games.rounds.dealer import Dealer, Request
from bot.games.rounds.engine import AlreadyStarted
from bot.games.rounds.queries.rounds import read_round
from bot.games.rounds.queries.standings import read_standings
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.names import REMEMBER, read_names
from bot.games.shared.open_games import board_try, first_attempt, is_spent
from bot.runtime.clock import Clock
from bot.storage.database import Database
from core.board import Board
from core.board.scoring import longest_first
from core.dice import DEFAULT_DICE, dice_set
from core.dice.deal import deal
from core.errors import Refusal
from core.games.puzzle.attempt import Kind
from core.games.puzzle.model import Level
from core.games.rounds.modes import Mode
from core.games.rounds.round import Round, RoundKind
from core.games.shared.day import Daily
from core.i18n import tr
from core.language import Language
from core.lexicon import Lexicon
from core.solver import solve
from core.venue import Player

BEST_WORDS = 6
PUZZLE_WEEK: list[Kind] = [
    (3, Level.EASY),
    (3, Level.MEDIUM),
    (4, Level.EASY),
    (3, Level.HARD),
    (4, Level.MEDIUM),
    (5, Level.EASY),
    (4, Level.HARD),
]
"""From Monday to Sunday."""


def puzzle_kind(daily: Daily) -> Kind:
    return PUZZLE_WEEK[daily.day.weekday()]


class Dailies:
    def __init__(
        self,
        database: Database,
        dealer: Dealer,
        lexicon: Lexicon,
        clock: Clock,
    ) -> None:
        self._database = database
        self._dealer = dealer
        self._lexicon = lexicon
        self._clock = clock

    async def today(self, guild_id: int) -> Daily:
        """The open daily, dealt on first use from the system's randomness.

        A day keeps the closing time it was dealt with and days only go forward, so neither a new
        time zone nor a clock set back can reopen one or cut one short.
        """
        now = self._clock()
        latest = await stored.latest_daily(self._database, guild_id, now=now)
        if latest and now < latest.closes_at:
            return latest
        settings = await read_settings(self._database, guild_id)
        day = settings.day(now)
        if latest:
            day = max(day, latest.day + timedelta(days=1))
        midnight = datetime.combine(day + timedelta(days=1), time(), ZoneInfo(settings.timezone))
        lexicon = self.lexicon_of(settings.language)
        dice = dice_set(DEFAULT_DICE, settings.language)
        board = await asyncio.to_thread(deal, dice, lexicon, SystemRandom())
        daily = Daily(guild_id, day, midnight.timestamp(), board, settings.language)
        return await stored.add_daily(self._database, daily)

    async def last_closed(self, guild_id: int) -> Daily | None:
        """It deals nothing, so it needs no word list."""
        now = self._clock()
        latest = await stored.latest_daily(self._database, guild_id, now=now)
        return await self.before(latest) if latest and now < latest.closes_at else latest

    async def next_language(self, guild_id: int) -> Language:
        return (await read_settings(self._database, guild_id)).language

    def lexicon_of(self, language: Language) -> Lexicon:
        try:
            return self._lexicon if language == self._lexicon.language else language.lexicon
        except Refusal as refusal:
            raise NoWordList(str(refusal)) from None

    def has_word_list(self, language: Language) -> bool:
        with suppress(NoWordList):
            return self.lexicon_of(language) is not None
        return False

    async def before(self, daily: Daily) -> Daily | None:
        return await stored.latest_daily(self._database, daily.guild_id, before=daily.day)

    async def attempt(self, guild_id: int, player: Player) -> tuple[Round, bool]:
        """The player's round on today's board, and whether this call started their clock."""
        daily = await self.today(guild_id)
        if await stored.attempt_id(self._database, daily, player.id) is None:
            if await is_spent(self._database, board_try(guild_id, daily.day), player.id):
                raise Refusal(tr("You had your try at today's board before you deleted your data."))
            await self._database.append({REMEMBER: [(guild_id, *player)]})
            request = Request(
                guild_id=guild_id,
                channel_id=None,
                user_id=player.id,
                game=RoundKind.DAILY,
                board=daily.board,
                mode=Mode.CLASSIC,
                seconds=dice_set(DEFAULT_DICE).seconds,
                day=str(daily.day),
                language=daily.language,
                rules_of=await first_attempt(self._database, daily),
            )
            with suppress(AlreadyStarted):  # A double tap.
                return (await self._dealer.start(request)).round, True
        round_id = await stored.attempt_id(self._database, daily, player.id)
        return await read_round(self._database, round_id or 0), False

    async def standings(self, daily: Daily) -> DayResults:
        board = await stored.board_scores(self._database, daily)
        puzzle = await puzzles.read_daily(self._database, daily.guild_id, str(daily.day))
        attempts = await puzzles.read_attempts(self._database, puzzle.id) if puzzle else []
        hunt = await hunt_scores(self._database, daily)
        players = [each.user_id for game in (board, attempts, hunt) for each in game]
        names = await read_names(self._database, daily.guild_id, players)
        return DayResults(daily, board, attempts, names, hunt)

    async def words_found(self, daily: Daily, user_id: int) -> list[str]:
        """Longest first; none until the attempt has been scored."""
        round_id = await stored.attempt_id(self._database, daily, user_id)
        standings = await read_standings(self._database, round_id) if round_id else []
        return [word for standing in standings for word in standing.words]

    async def best_words(self, daily: Daily) -> list[str]:
        """The longest familiar words of a day that has closed."""
        return (await self._featured(daily, daily.board))[:BEST_WORDS]

    async def looking_back(self, daily: Daily, user_id: int) -> Yesterday:
        """On a day that has closed."""
        found = await self.words_found(daily, user_id)
        missed = [word for word in await self._featured(daily, daily.board) if word not in found]
        puzzle = await puzzles.read_daily(self._database, daily.guild_id, str(daily.day))
        hunt, hunt_missed = await read_hunt(self._database, daily), []
        if hunt:
            progress = await read_progress(self._database, hunt, user_id)
            left = set(hunt.targets).difference(progress.words)
            hunt_missed = [word for word in await self._featured(daily, hunt.board) if word in left]
        return Yesterday(
            await self.standings(daily),
            missed,
            puzzle.proved.solution if puzzle else None,
            hunt.board if hunt else None,
            hunt_missed,
            self.has_word_list(daily.language),
        )

    async def _featured(self, daily: Daily, board: Board) -> list[str]:
        """Longest first, without any that the venue has banned by now."""
        if not self.has_word_list(daily.language):
            return []
        lexicon = self.lexicon_of(daily.language)
        settings = await read_settings(self._database, daily.guild_id)
        banned = (await read_house_rules(self._database, settings, daily.language)).banned
        words = (await asyncio.to_thread(solve, board, lexicon)).keys() - banned
        return longest_first(filter(lexicon.features, words))
