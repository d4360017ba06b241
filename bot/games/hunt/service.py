"""Playing the daily hunt. Every front end comes in here, saying who asks and where."""

import asyncio
from collections.abc import Callable
from datetime import date
from functools import partial
from random import SystemRandom

from bot.games.daily.dailies import Dailies
from bot.games.daily.queries import attempt_id, latest_daily
from bot.games.hunt import queries as stored
from bot.games.league.streaks import count_day
from bot.games.rounds.queries.rounds import read_round
from bot.games.rounds.service import LATE_SECONDS
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.guard import Secrets
from bot.games.shared.names import REMEMBER
from bot.games.shared.open_games import hunt_try, is_spent
from bot.games.shared.roster import Roster
from bot.runtime.clock import Clock
from bot.storage.database import Database
from core.errors import Refusal
from core.games.hunt.rules import MIN_LENGTH, Hunt, HuntReceipt, HuntState, Progress, deal_hunt
from core.games.rounds.round import Round
from core.games.shared.day import Daily
from core.games.shared.referee import Referee
from core.games.shared.spoilers import hints_at
from core.i18n import tr
from core.venue import Asker


class Hunts:
    """Nothing is held in memory. A call that names a day gives None once that day is over."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        dailies: Dailies,
        secrets: Secrets,
        roster: Roster,
    ) -> None:
        self._database = database
        self._clock = clock
        self._dailies = dailies
        self._secrets = secrets
        self._roster = roster

    async def today(self, asker: Asker) -> HuntState:
        """Join the venue's hunt, or come back to it."""
        self._roster.check(asker.venue.id, asker.id)
        hunt = await self._hunt(await self._dailies.today(asker.venue.id))
        return (await self._move(asker, hunt, lambda progress: progress))[1]

    async def state(self, asker: Asker, day: date) -> HuntState | None:
        if (hunt := await self._open(asker, day)) is None:
            return None
        return HuntState.of(hunt, await stored.read_progress(self._database, hunt, asker.id))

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
        lexicon = self._dailies.lexicon_of(hunt.language)
        settings = await read_settings(self._database, hunt.guild_id)
        house = await read_house_rules(self._database, settings, hunt.language)
        referee = Referee(hunt.board, hunt.solution, MIN_LENGTH, lexicon, house)
        is_hushed = partial(hints_at, choices=self._secrets.quiz_choices(asker))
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

    async def day_at_hand(self, asker: Asker, rival: Round | None = None) -> date | None:
        """The day of the hunt that words go to if they name no game: one that the asker has opened.

        Not while a `rival` round or their daily board is in play, nor just after it, unless they
        have gone back to the hunt: a late list would be fined here as guesses.
        """
        if rival and rival.scored_at is None:  # As for nearly every entry: so nothing is read.
            return None
        now = self._clock()
        daily = await latest_daily(self._database, asker.venue.id, now=now)
        if daily is None or now >= daily.closes_at:
            return None
        if (active_at := await stored.last_active(self._database, daily, asker.id)) is None:
            return None
        attempt = await attempt_id(self._database, daily, asker.id)
        for round_ in (rival, await read_round(self._database, attempt) if attempt else None):
            if round_ and (
                round_.scored_at is None
                or max(active_at, now - LATE_SECONDS) < round_.scored_at <= now
            ):
                return None
        return daily.day

    async def _open(self, asker: Asker, day: date) -> Hunt | None:
        self._roster.check(asker.venue.id, asker.id)
        daily = await self._dailies.today(asker.venue.id)
        return await self._hunt(daily) if daily.day == day else None

    async def _hunt(self, daily: Daily) -> Hunt:
        """Dealt on first use, under the house rules of that moment."""
        lexicon = self._dailies.lexicon_of(daily.language)
        while (hunt := await stored.read_hunt(self._database, daily)) is None:
            settings = await read_settings(self._database, daily.guild_id)
            house = await read_house_rules(self._database, settings, daily.language)
            dealt = await asyncio.to_thread(deal_hunt, daily, lexicon, house, SystemRandom())
            await stored.add_hunt(self._database, dealt)
        return hunt

    async def _move(
        self, asker: Asker, hunt: Hunt, move: Callable[[Progress], Progress]
    ) -> tuple[Progress, HuntState]:
        """The progress before it and the state after. One transaction, so moves cannot cross."""
        async with self._database.transaction() as transaction:
            self._roster.check(hunt.guild_id, asker.id)  # A deletion may have begun meanwhile.
            if await is_spent(transaction, hunt_try(hunt.guild_id, hunt.day), asker.id):
                raise Refusal(tr("You had your try at today's hunt before you deleted your data."))
            before = await stored.read_progress(transaction, hunt, asker.id)
            after = move(before)
            await transaction.run(REMEMBER, (hunt.guild_id, *asker.player))
            if after.words != before.words:
                await count_day(transaction, hunt.guild_id, asker.id, hunt.day)
            state = await stored.save_progress(transaction, hunt, asker.id, after, self._clock())
        return before, state
