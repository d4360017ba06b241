"""Advice on finished rounds, worked out from what they left on record."""

import asyncio
from dataclasses import dataclass

from cachetools import LRUCache

from bot.games.coach import queries as stored
from bot.games.rounds.finished.results import Results
from bot.games.rounds.queries.rounds import read_round, read_solution
from bot.games.rounds.queries.standings import read_standings
from bot.games.rounds.service import Rounds
from bot.games.shared.game import ERASED, Service, Shared
from bot.runtime.rate_limit import RateLimit
from core.games.coach.habits import LATEST_ROUNDS, Chances, Habit, costliest_habit, count_chances
from core.games.coach.leads import Kind
from core.games.coach.sheet import Sheet
from core.games.coach.tips import Tip, choose_tips
from core.games.rounds.round import Round, RoundKind
from core.venue import Asker

_ROUNDS_KEPT = 200 * LATEST_ROUNDS


@dataclass(frozen=True, slots=True)
class Lesson:
    round: Round
    tips: list[Tip]
    """None, if no featured word was missed."""
    names: dict[int, str]
    has_words: bool


@dataclass(frozen=True, slots=True)
class Coaching:
    lesson: Lesson | None
    secret_until: float | None = None
    """The board that was asked about is still secret, so any lesson is on an earlier daily one."""


class Coach(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._archive = shared.games[Rounds].archive
        self._asking = RateLimit(10, 30)
        self._chances: LRUCache[tuple[int, int], dict[Kind, Chances]] = LRUCache(_ROUNDS_KEPT)
        self._listeners.add(ERASED, lambda _: self._chances.clear())

    async def on_round(self, asker: Asker, round_id: int) -> Coaching:
        """For whoever may see its results. Of a daily board, nothing until its day has closed."""
        self._asking.check(asker.id)
        if (await self._archive.round(asker, round_id)).game is not RoundKind.DAILY:
            results = await self._archive.results(asker, round_id)
        elif until := await stored.secret_until(self._database, round_id, self._clock()):
            return Coaching(await self._last_daily(asker), until)
        else:
            results = await self._archive.read(round_id)
        return Coaching(await asyncio.to_thread(_lesson, results, asker.id))

    async def habit(self, venue_id: int, user_id: int) -> Habit | None:
        latest = await stored.latest_rounds(
            self._database, venue_id, user_id, self._clock(), LATEST_ROUNDS
        )
        rounds = [await self._count(round_id, user_id) for round_id in latest]
        return costliest_habit([chances for chances in rounds if chances])

    async def _last_daily(self, asker: Asker) -> Lesson | None:
        round_id = await stored.last_closed_attempt(
            self._database, asker.venue.id, asker.id, self._clock()
        )
        if round_id is None:
            return None
        return await asyncio.to_thread(_lesson, await self._archive.read(round_id), asker.id)

    async def _count(self, round_id: int, user_id: int) -> dict[Kind, Chances] | None:
        """None for a round that says nothing of their habits."""
        if chances := self._chances.get((round_id, user_id)):
            return chances
        round_ = await read_round(self._database, round_id)
        table = await read_standings(self._database, round_id)
        lexicon = round_.language.lexicon_or_empty
        if not (len(lexicon) and any(each.words for each in table if each.player == user_id)):
            return None
        legal = (await read_solution(self._database, round_id)).legal
        chances = self._chances[round_id, user_id] = await asyncio.to_thread(
            lambda: count_chances(Sheet(round_, table, user_id, legal, lexicon))
        )
        return chances


def _lesson(results: Results, player: int) -> Lesson:
    round_ = results.round
    sheet = Sheet(round_, results.standings, player, results.legal, round_.language.lexicon)
    return Lesson(round_, choose_tips(sheet), results.names, bool(sheet.mine))
