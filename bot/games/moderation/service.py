"""What a server's managers can do about cheating: void, clear, bar, and start a season."""

import asyncio
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from bot.games.hunt.queries import unrank_hunts
from bot.games.league.seasons import current_season
from bot.games.league.totals import take_from_totals
from bot.games.moderation import queries as stored
from bot.games.moderation.queries import Played
from bot.games.rounds.archive import Archive
from bot.games.rounds.queries import outcomes
from bot.games.settings.queries import read_settings
from bot.games.shared.names import read_names
from bot.games.shared.roster import Roster
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.storage.database import Database, Reader
from bot.storage.retry import DatabaseTrouble, until_saved
from core.errors import Refusal
from core.games.league.scores import scores_of
from core.games.league.skill import Skill, rate
from core.games.rounds.round import Ruling
from core.i18n import mark, tr
from core.venue import Asker

ROUNDS_OFFERED = 25


class VoidableRound(NamedTuple):
    """A round that could be voided."""

    played: Played
    winner: str
    seconds_ago: float


class Overview(NamedTuple):
    season: int
    latest: list[VoidableRound]
    barred: dict[int, str]


class Moderation:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        background: Background,
        archive: Archive,
        roster: Roster,
    ) -> None:
        self._database = database
        self._clock = clock
        self._background = background
        self._archive = archive
        self._roster = roster
        self._turns: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def resume(self) -> None:
        for guild_id in await stored.stale_servers(self._database):
            self._rate_again_later(guild_id)

    async def overview(self, asker: Asker) -> Overview:
        guild_id = _managed(asker)
        season = await current_season(self._database, guild_id)
        latest = await stored.latest_played(self._database, guild_id, season, ROUNDS_OFFERED)
        barred = await read_names(self._database, guild_id, self._roster.barred_in(guild_id))
        return Overview(season, [await self._with_winner(each) for each in latest], barred)

    async def voidable(self, asker: Asker, round_id: int) -> VoidableRound:
        return await self._with_winner(await _voidable(self._database, _managed(asker), round_id))

    async def name_and_bar(self, asker: Asker, user_id: int) -> tuple[str, bool]:
        names = await read_names(self._database, _managed(asker), [user_id])
        return names[user_id], user_id in self._roster.barred_in(asker.venue.id)

    async def set_bar(self, asker: Asker, user_id: int, *, barred: bool) -> None:
        await self._roster.set_bar(_managed(asker), user_id, barred=barred)

    async def void(self, asker: Asker, round_id: int) -> None:
        guild_id = _managed(asker)
        async with self._turns[guild_id]:
            async with self._database.transaction() as transaction:
                round_, placings = await _voidable(transaction, guild_id, round_id)
                credit = await outcomes.read_credit(transaction, round_id)
                solo = bool(credit and not round_.is_for_the_table(credit.players))
                if credit is None:  # Scored in format 3, when a round alone went on the table too.
                    day = (await read_settings(transaction, guild_id)).day(round_.started_at)
                    credit = outcomes.Credit(day, len(placings))
                scores = scores_of(placings, is_contest=round_.is_contest(credit.players))
                await take_from_totals(
                    transaction, guild_id, round_.game, credit.day, scores, solo=solo
                )
                await stored.unrank_round(transaction, round_id)
                if credit.players == 1:
                    await stored.find_best_again(transaction, round_, placings[0].player)
                await outcomes.save_outcome(transaction, replace(round_, ruling=Ruling.VOID))
                await stored.mark_stale(transaction, guild_id)
            self._archive.forget()
            await self._rate_again_soon(guild_id)

    async def clear(self, asker: Asker, user_id: int) -> None:
        """Others keep their points and wins, and are rated as if the player had not been there."""
        guild_id = _managed(asker)
        async with self._turns[guild_id]:
            today = (await read_settings(self._database, guild_id)).day(self._clock())
            is_done = False
            while not is_done:  # A batch at a time, so that a long history holds up nobody.
                async with self._database.transaction() as transaction:
                    await stored.mark_stale(transaction, guild_id)
                    if is_done := not await stored.unrank_some(transaction, guild_id, user_id):
                        await unrank_hunts(transaction, guild_id, user_id)
                        await stored.clear_totals(transaction, guild_id, user_id, today)
            await self._rate_again_soon(guild_id)

    async def new_season(self, asker: Asker, ending: int) -> None:
        """`ending` is the season that the asker saw, so that a double press starts only one."""
        guild_id = _managed(asker)
        async with self._turns[guild_id], self._database.transaction() as transaction:
            if ending != await current_season(transaction, guild_id):
                raise Refusal(tr("Season {number} has already ended.", number=ending))
            now = self._clock()
            today = (await read_settings(transaction, guild_id)).day(now)
            await stored.end_season(transaction, guild_id, ending, now, today)

    async def _with_winner(self, played: Played) -> VoidableRound:
        round_, winner = played.round, played.placings[0].player
        names = await read_names(self._database, round_.guild_id, [winner])
        return VoidableRound(played, names[winner], max(0, self._clock() - (round_.scored_at or 0)))

    async def _rate_again_soon(self, guild_id: int) -> None:
        """The ruling itself is saved, so trouble now must not be told as its failure."""
        try:
            await self._rate_again(guild_id)
        except DatabaseTrouble:
            self._rate_again_later(guild_id)

    def _rate_again_later(self, guild_id: int) -> None:
        async def in_turn() -> None:
            async with self._turns[guild_id]:
                await self._rate_again(guild_id)

        self._background.spawn(until_saved(in_turn), f"ratings of server {guild_id}")

    async def _rate_again(self, guild_id: int) -> None:
        """Replay the season's rounds in order. Only the last few are read inside a transaction."""
        skills: dict[int, Skill] = {}
        season = await current_season(self._database, guild_id)
        after: tuple[float, float] = 0, 0

        async def catch_up(reader: Reader) -> None:
            nonlocal after
            while page := await stored.played_after(reader, guild_id, season, after):
                after = page[-1].round.scored_at or 0, page[-1].round.id
                await asyncio.to_thread(_replay, page, skills)

        await catch_up(self._database)
        async with self._database.transaction() as transaction:
            await catch_up(transaction)
            await stored.replace_skills(transaction, guild_id, skills)


def _managed(asker: Asker) -> int:
    asker.check_manages(mark("Only someone with the Manage Server permission can moderate games."))
    return asker.venue.id


async def _voidable(reader: Reader, guild_id: int, round_id: int) -> Played:
    played = await stored.read_played(reader, guild_id, round_id)
    if played is None:
        raise Refusal(
            tr("This server has no finished round with the number {number}.", number=round_id)
        )
    if not played.placings:
        raise Refusal(tr("That round already counts for nobody, so there is nothing to void."))
    if played.round.season != await current_season(reader, guild_id):
        raise Refusal(tr("That round is from a finished season, whose table stays as it is."))
    return played


def _replay(page: list[Played], skills: dict[int, Skill]) -> None:
    for round_, placings in page:
        if round_.is_contest(len(placings)):
            players = [placing.player for placing in placings]
            before = [skills.get(player, Skill()) for player in players]
            skills.update(zip(players, rate(before, [p.place for p in placings]), strict=True))
