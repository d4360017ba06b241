"""Playing the daily hunt, or one for practice."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import ClassVar

from bot.games.hunt import practice_queries as practices
from bot.games.hunt import queries as stored
from bot.games.league.streaks import count_day
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.day_queries import latest_daily
from bot.games.shared.days import lexicon_of
from bot.games.shared.game import Game, OpenEntry, Shared
from bot.games.shared.guard import OpenGame
from bot.games.shared.names import REMEMBER
from bot.games.shared.spent_tries import is_spent
from bot.runtime.rate_limit import RateLimit
from bot.storage.database import Reader, Transaction
from core.board import Board
from core.errors import Refusal
from core.games.hunt.rules import (
    MIN_LENGTH,
    Hunt,
    HuntReceipt,
    HuntScore,
    HuntState,
    Progress,
    deal_hunt,
)
from core.games.shared.day import Daily
from core.games.shared.referee import Referee
from core.games.shared.spoilers import Lookup
from core.i18n import mark, tr
from core.venue import Asker

Which = date | int
"""A hunt's day, or the id of the asker's practice hunt."""


class Hunts(Game):
    """Nothing is held in memory. A call that names a day gives None once that day is over."""

    tables: ClassVar = {stored.GAME: mark("Daily hunt")}
    stores = mark("I keep a practice hunt for about a week after you last played it.")

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._dealing = RateLimit(5, 300)

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return await stored.open_games(self._database, asker, self._clock()) if lookup.found else ()

    async def open_entry(self, asker: Asker, *, with_grace: bool) -> OpenEntry | None:
        """Today's hunt or their practice hunt, whichever they had open last."""
        now = self._clock()
        daily = await latest_daily(self._database, asker.venue.id, now=now)
        last: tuple[float, Which] | None = await practices.last_active(self._database, asker)
        if daily and now < daily.closes_at:
            active_at = await stored.last_active(self._database, daily, asker.id)
            if active_at is not None and (last is None or active_at >= last[0]):
                last = active_at, daily.day
        if last is None:
            return None
        return OpenEntry(min(last[0], now), partial(self._enter_open, asker, last[1]))

    async def unrank(self, venue_id: int, user_id: int, today: date) -> None:
        await stored.unrank(self._database, venue_id, user_id)

    async def open_tries(self, reader: Reader, user_id: int) -> Mapping[str, float]:
        return await stored.open_tries(reader, user_id, self._clock())

    async def sweep(self, transaction: Transaction) -> None:
        await stored.forget_old_guesses(transaction, self._clock())
        await practices.forget_idle(transaction, self._clock())

    async def today(self, asker: Asker) -> HuntState:
        """Join the venue's hunt, or come back to it."""
        self._roster.check(asker.venue.id, asker.id)
        hunt = await self._hunt(await self._shared.days.today(asker.venue.id))
        return (await self._move(asker, hunt, lambda progress: progress))[1]

    async def practise(self, asker: Asker) -> HuntState:
        """Come back to their unfinished practice hunt, or else deal them one."""
        self._roster.check(asker.venue.id, asker.id)
        last = await practices.read_practice(self._database, asker)
        if not (last and last.left):
            self._dealing.check(asker.id)
            daily = await self._shared.days.today(asker.venue.id)
            dealt = await self._deal(daily, [(await self._hunt(daily)).board])
            async with self._database.transaction() as transaction:
                self._roster.check(asker.venue.id, asker.id)  # A deletion may have begun meanwhile.
                if await practices.read_practice(transaction, asker) == last:  # No double tap.
                    await practices.add_practice(transaction, dealt, asker.id, self._clock())
        hunt = (await _own_practice(self._database, asker)).hunt
        return (await self._move(asker, hunt, lambda progress: progress))[1]

    async def give_up(self, asker: Asker, practice_id: int) -> tuple[HuntState, list[str]]:
        """End a practice hunt. Gives how it stood, and the targets that were left."""
        async with self._database.transaction() as transaction:
            practice = await _own_practice(transaction, asker, practice_id)
            await practices.delete_practice(transaction, practice.hunt)
        return HuntState.of(*practice), practice.left

    async def state(self, asker: Asker, which: Which) -> HuntState | None:
        if (hunt := await self._open(asker, which)) is None:
            return None
        if hunt.practice:
            return HuntState.of(*await _own_practice(self._database, asker, hunt.practice))
        progress = await stored.read_progress(self._database, hunt, asker.id)
        return replace(HuntState.of(hunt, progress), is_helped=self._is_helped(hunt, asker))

    async def join(self, asker: Asker, day: date) -> HuntState | None:
        """Like `state`, for whoever is shown the board: its secrets then follow them anywhere."""
        if (hunt := await self._open(asker, day)) is None:
            return None
        if await stored.last_active(self._database, hunt, asker.id) is None:
            return (await self._move(asker, hunt, lambda progress: progress))[1]
        return await self.state(asker, day)

    async def enter(self, asker: Asker, which: Which, text: str) -> HuntReceipt | None:
        """Returns once the words are committed."""
        if (hunt := await self._open(asker, which)) is None:
            return None
        lexicon = lexicon_of(hunt.language)
        settings = await read_settings(self._database, hunt.guild_id)
        house = await read_house_rules(self._database, settings, hunt.language)
        referee = Referee(hunt.board, hunt.solution, MIN_LENGTH, lexicon, house)
        is_hushed = partial(self._shared.guard.is_hushed, asker)
        judged = await asyncio.to_thread(referee.judge, text, is_hushed)
        before, state = await self._move(
            asker, hunt, lambda old: old.after_entry(judged.legal, judged.misses)
        )
        return HuntReceipt(
            language=hunt.language,
            verdicts=judged.verdicts(before.words),
            fine=state.fine,
            state=state,
            bonus=[word for word in state.bonus if word not in before.words],
        )

    async def hint(self, asker: Asker, which: Which) -> HuntState | None:
        if (hunt := await self._open(asker, which)) is None:
            return None
        return (await self._move(asker, hunt, partial(Progress.after_hint, hunt=hunt)))[1]

    async def table(self, daily: Daily) -> list[HuntScore]:
        return await stored.hunt_scores(self._database, daily)

    async def left_over(self, daily: Daily, user_id: int) -> tuple[Board, set[str]] | None:
        """Of a day that has closed: its board, and the targets that the player did not find."""
        if (hunt := await stored.read_hunt(self._database, daily)) is None:
            return None
        progress = await stored.read_progress(self._database, hunt, user_id)
        return hunt.board, set(hunt.targets).difference(progress.words)

    async def _enter_open(self, asker: Asker, which: Which, text: str) -> HuntReceipt:
        if receipt := await self.enter(asker, which, text):
            return receipt
        raise Refusal(tr("That day's hunt is over, so those words were not counted."))

    async def _open(self, asker: Asker, which: Which) -> Hunt | None:
        self._roster.check(asker.venue.id, asker.id)
        if not isinstance(which, date):
            return (await _own_practice(self._database, asker, which)).hunt
        daily = await self._shared.days.if_open(asker.venue.id, which)
        return await self._hunt(daily) if daily else None

    async def _hunt(self, daily: Daily) -> Hunt:
        """Dealt on first use."""
        lexicon_of(daily.language)  # Without it, a hunt that was dealt cannot be played either.
        while (hunt := await stored.read_hunt(self._database, daily)) is None:
            await stored.add_hunt(self._database, await self._deal(daily))
        return hunt

    async def _deal(self, daily: Daily, taken: Iterable[Board] = ()) -> Hunt:
        """Under the house rules of this moment, and on no board that anyone is practising on."""
        settings = await read_settings(self._database, daily.guild_id)
        house = await read_house_rules(self._database, settings, daily.language)
        taken = [daily.board, *taken, *await practices.boards_in(self._database, daily.guild_id)]
        lexicon, random = lexicon_of(daily.language), self._shared.new_random()
        return await asyncio.to_thread(deal_hunt, daily, lexicon, house, random, taken)

    async def _move(
        self, asker: Asker, hunt: Hunt, move: Callable[[Progress], Progress]
    ) -> tuple[Progress, HuntState]:
        """The progress before it and the state after. One transaction, so moves cannot cross."""
        async with self._database.transaction() as transaction:
            self._roster.check(hunt.guild_id, asker.id)  # A deletion may have begun meanwhile.
            if hunt.practice:
                before = (await _own_practice(transaction, asker, hunt.practice)).progress
                after = move(before)
                await practices.save_progress(transaction, hunt, after, self._clock())
                return before, HuntState.of(hunt, after)
            if await is_spent(transaction, stored.hunt_key(hunt.guild_id, hunt.day), asker.id):
                raise Refusal(tr("You had your try at today's hunt before you deleted your data."))
            before = await stored.read_progress(transaction, hunt, asker.id)
            after = move(before)
            await transaction.run(REMEMBER, (hunt.guild_id, *asker.player))
            if after.words != before.words:
                await count_day(transaction, hunt.guild_id, asker.id, hunt.day)
            is_helped = self._is_helped(hunt, asker)
            state = await stored.save_progress(
                transaction, hunt, asker.id, after, self._clock(), is_helped=is_helped
            )
        return before, state

    def _is_helped(self, hunt: Hunt, asker: Asker) -> bool:
        return self._shared.guard.has_helped(stored.hunt_key(hunt.guild_id, hunt.day), asker.id)


async def _own_practice(reader: Reader, asker: Asker, practice_id: int = 0) -> practices.Practice:
    """With an id, only if it is still that one."""
    practice = await practices.read_practice(reader, asker)
    if practice is None or practice_id not in (0, practice.hunt.practice):
        raise Refusal(tr("That practice hunt is over."))
    return practice
