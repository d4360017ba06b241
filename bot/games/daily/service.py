"""The daily board, and the day's results in all three daily games."""

import asyncio
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import ClassVar

from bot.games.daily import queries as stored
from bot.games.daily.posts import DailyPosts
from bot.games.daily.reminders import Reminders
from bot.games.daily.results import ClosedDay, DayResults, MyDay, Yesterday
from bot.games.hunt.service import Hunts
from bot.games.league.streaks import read_server_record, read_streak
from bot.games.league.tables import read_day
from bot.games.puzzle.service import Puzzles
from bot.games.rounds.playing.engine import AlreadyStarted
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request
from bot.games.rounds.wording import GAME_NAMES
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.game import Game, Pitch, Shared
from bot.games.shared.guard import OpenGame
from bot.games.shared.names import REMEMBER, read_names
from bot.games.shared.spent_tries import is_spent
from bot.storage.database import Reader
from core.board import Board
from core.board.scoring import longest_first
from core.dice import DEFAULT_DICE, dice_set
from core.errors import Refusal
from core.games.daily.puzzle_week import puzzle_kind
from core.games.league.rule import day_total
from core.games.rounds.modes import Mode
from core.games.rounds.round import Round, RoundKind
from core.games.shared.day import Daily, daily_board_key
from core.games.shared.spoilers import Lookup
from core.i18n import mark, tr
from core.solver.single import solve
from core.venue import Asker

BEST_WORDS = 6


class DailyGames(Game):
    """A press says which day it was offered on. If that day is over, it starts nothing."""

    tables: ClassVar = {
        RoundKind.DAILY: GAME_NAMES[RoundKind.DAILY],
        "daily_puzzle": mark("Daily puzzle"),
    }
    pitches: ClassVar = (
        Pitch(
            "daily", mark("Daily games"), mark("three new games a day, to play when it suits you")
        ),
    )
    stores = mark("""\
If you ask for a daily reminder, I keep where and in what language to send it, \
and when I last did, until it stops.""")

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._days = shared.days
        self._rounds, self._puzzles = shared.games[Rounds], shared.games[Puzzles]
        self._hunts = shared.games[Hunts]
        self.posts = DailyPosts(shared, self._results, self._closed_day)
        self.reminders = Reminders(shared)

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return await stored.open_games(self._database, asker, self._clock()) if lookup.found else ()

    async def open_tries(self, reader: Reader, user_id: int) -> Mapping[str, float]:
        return await stored.open_tries(reader, user_id, self._clock())

    async def my_day(self, asker: Asker) -> MyDay:
        daily = await self._days.today(asker.venue.id)
        attempt = await stored.attempt_id(self._database, daily.guild_id, daily.day, asker.id)
        own = self._rounds.private_to(asker)
        earned = await read_day(self._database, daily.guild_id, asker.id, daily.day)
        return MyDay(
            await self._results(daily),
            await read_streak(self._database, daily.guild_id, asker.id, daily.day),
            tried_board=bool(attempt),
            is_playing=bool(own and own.id == attempt),
            words=await self._words_found(daily, asker.id),
            share=await stored.read_share(self._database, attempt),
            league_points=day_total(result.points for result in earned),
            is_reminded=await self.reminders.is_on(daily.guild_id, asker.id),
            next_language=await self._days.next_language(daily.guild_id),
        )

    async def day_at(self, asker: Asker, at: float) -> date:
        return (await read_settings(self._database, asker.venue.id)).day(at)

    async def attempt(self, asker: Asker, day: date) -> Round | None:
        """Their round on that day's board, in play or over, if they have begun it."""
        round_id = await stored.attempt_id(self._database, asker.venue.id, day, asker.id)
        return await self._rounds.find(asker, round_id) if round_id else None

    async def board(self, asker: Asker, day: date) -> Round | None:
        """Their attempt, in play or over. The first call starts its clock: pass it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        if (own := self._rounds.private_to(asker)) and own.day:
            return own
        if not (daily := await self._days.if_open(asker.venue.id, day)):
            return None
        if attempt := await self.attempt(asker, day):
            return attempt
        if await is_spent(self._database, daily_board_key(daily.guild_id, day), asker.id):
            raise Refusal(tr("You had your try at today's board before you deleted your data."))
        await self._database.append({REMEMBER: [(daily.guild_id, *asker.player)]})
        request = Request(
            game=RoundKind.DAILY,
            board=daily.board,
            mode=Mode.CLASSIC,
            seconds=dice_set(DEFAULT_DICE, daily.language).seconds,
            day=str(day),
            language=daily.language,
            rules_of=await stored.first_attempt(self._database, daily),
        )
        try:
            return await self._rounds.start(replace(asker, channel_id=None), request)
        except AlreadyStarted:  # A double tap.
            return await self.attempt(asker, day)

    async def puzzle(self, asker: Asker, day: date) -> int | None:
        """The id of the day's puzzle."""
        self._roster.check(asker.venue.id, asker.id)
        if not (daily := await self._days.if_open(asker.venue.id, day)):
            return None
        return (await self._puzzles.set_for_day(daily, puzzle_kind(daily))).id

    async def yesterday(self, asker: Asker) -> Yesterday:
        daily = await self._days.last_closed(asker.venue.id)
        if daily is None:
            raise Refusal(tr("This is the first daily here, so there is no yesterday yet."))
        if await stored.has_attempts_in_play(self._database, daily):
            raise Refusal(tr("Someone is still playing yesterday's board: try in a few minutes."))
        found, puzzle = await self._words_found(daily, asker.id), await self._puzzles.of_day(daily)
        hunt_board, left = await self._hunts.left_over(daily, asker.id) or (None, set())
        on_hunt_board = await self._featured(daily, hunt_board) if hunt_board else []
        return Yesterday(
            await self._results(daily),
            [word for word in await self._featured(daily, daily.board) if word not in found],
            puzzle.proved.solution if puzzle else None,
            hunt_board,
            [word for word in on_hunt_board if word in left],
            has_word_list=bool(daily.language.lexicon_or_empty),
            attempt=await stored.attempt_id(self._database, daily.guild_id, daily.day, asker.id),
        )

    async def _closed_day(self, daily: Daily) -> ClosedDay | None:
        """None while an attempt that began just before midnight is still running."""
        if await stored.has_attempts_in_play(self._database, daily):
            return None
        best_words = (await self._featured(daily, daily.board))[:BEST_WORDS]
        return ClosedDay(await self._results(daily), best_words)

    async def _results(self, daily: Daily) -> DayResults:
        board, hunt = (
            await stored.board_scores(self._database, daily),
            await self._hunts.table(daily),
        )
        puzzle = await self._puzzles.of_day(daily)
        attempts = await self._puzzles.attempts(puzzle.id) if puzzle else []
        players = [each.user_id for game in (board, attempts, hunt) for each in game]
        names = await read_names(self._database, daily.guild_id, players)
        league = await stored.league_points(self._database, daily)
        streak = (await read_server_record(self._database, daily.guild_id)).on(daily.day)
        return DayResults(daily, board, attempts, names, hunt, league, streak)

    async def _words_found(self, daily: Daily, user_id: int) -> list[str]:
        """Longest first; none until the attempt has been scored."""
        round_id = await stored.attempt_id(self._database, daily.guild_id, daily.day, user_id)
        standings = await self._rounds.archive.standings(round_id) if round_id else []
        return [word for standing in standings for word in standing.words]

    async def _featured(self, daily: Daily, board: Board) -> list[str]:
        """Longest first, without any that the venue has banned by now."""
        if not (lexicon := daily.language.lexicon_or_empty):
            return []
        settings = await read_settings(self._database, daily.guild_id)
        banned = (await read_house_rules(self._database, settings, daily.language)).banned
        words = (await asyncio.to_thread(solve, board, lexicon)).keys() - banned
        return longest_first(filter(lexicon.features, words))
