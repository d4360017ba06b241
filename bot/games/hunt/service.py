"""Playing the daily hunt."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import ClassVar

from bot.games.hunt import queries as stored
from bot.games.league.streaks import count_day
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.day_queries import latest_daily
from bot.games.shared.days import lexicon_of
from bot.games.shared.game import Game, OpenEntry
from bot.games.shared.guard import OpenGame
from bot.games.shared.names import REMEMBER
from bot.games.shared.spent_tries import is_spent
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


class Hunts(Game):
    """Nothing is held in memory. A call that names a day gives None once that day is over."""

    tables: ClassVar = {stored.GAME: mark("Daily hunt")}

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return await stored.open_games(self._database, asker, self._clock()) if lookup.found else ()

    async def open_entry(self, asker: Asker, *, with_grace: bool) -> OpenEntry | None:
        """Today's hunt, if they have opened it."""
        now = self._clock()
        daily = await latest_daily(self._database, asker.venue.id, now=now)
        if daily is None or now >= daily.closes_at:
            return None
        active_at = await stored.last_active(self._database, daily, asker.id)
        if active_at is None:
            return None
        return OpenEntry(min(active_at, now), partial(self._enter_today, asker, daily.day))

    async def unrank(self, venue_id: int, user_id: int, today: date) -> None:
        await stored.unrank(self._database, venue_id, user_id)

    async def open_tries(self, reader: Reader, user_id: int) -> Mapping[str, float]:
        return await stored.open_tries(reader, user_id, self._clock())

    async def sweep(self, transaction: Transaction) -> None:
        await stored.forget_old_guesses(transaction, self._clock())

    async def today(self, asker: Asker) -> HuntState:
        """Join the venue's hunt, or come back to it."""
        self._roster.check(asker.venue.id, asker.id)
        hunt = await self._hunt(await self._shared.days.today(asker.venue.id))
        return (await self._move(asker, hunt, lambda progress: progress))[1]

    async def state(self, asker: Asker, day: date) -> HuntState | None:
        if (hunt := await self._open(asker, day)) is None:
            return None
        progress = await stored.read_progress(self._database, hunt, asker.id)
        return replace(HuntState.of(hunt, progress), is_helped=self._is_helped(hunt, asker))

    async def join(self, asker: Asker, day: date) -> HuntState | None:
        """Like `state`, for whoever is shown the board: its secrets then follow them anywhere."""
        if (hunt := await self._open(asker, day)) is None:
            return None
        if await stored.last_active(self._database, hunt, asker.id) is None:
            return (await self._move(asker, hunt, lambda progress: progress))[1]
        return await self.state(asker, day)

    async def enter(self, asker: Asker, day: date, text: str) -> HuntReceipt | None:
        """Returns once the words are committed."""
        if (hunt := await self._open(asker, day)) is None:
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

    async def hint(self, asker: Asker, day: date) -> HuntState | None:
        if (hunt := await self._open(asker, day)) is None:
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

    async def _enter_today(self, asker: Asker, day: date, text: str) -> HuntReceipt:
        if receipt := await self.enter(asker, day, text):
            return receipt
        raise Refusal(tr("That day's hunt is over, so those words were not counted."))

    async def _open(self, asker: Asker, day: date) -> Hunt | None:
        self._roster.check(asker.venue.id, asker.id)
        daily = await self._shared.days.if_open(asker.venue.id, day)
        return await self._hunt(daily) if daily else None

    async def _hunt(self, daily: Daily) -> Hunt:
        """Dealt on first use, under the house rules of that moment."""
        lexicon = lexicon_of(daily.language)
        while (hunt := await stored.read_hunt(self._database, daily)) is None:
            settings = await read_settings(self._database, daily.guild_id)
            house = await read_house_rules(self._database, settings, daily.language)
            dealt = await asyncio.to_thread(
                deal_hunt, daily, lexicon, house, self._shared.new_random()
            )
            await stored.add_hunt(self._database, dealt)
        return hunt

    async def _move(
        self, asker: Asker, hunt: Hunt, move: Callable[[Progress], Progress]
    ) -> tuple[Progress, HuntState]:
        """The progress before it and the state after. One transaction, so moves cannot cross."""
        async with self._database.transaction() as transaction:
            self._roster.check(hunt.guild_id, asker.id)  # A deletion may have begun meanwhile.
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
