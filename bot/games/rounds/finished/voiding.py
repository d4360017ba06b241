"""Taking a round or a player off the table, and rating everyone as if they had not been there."""

import asyncio
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from bot.games.league.ratings import mark_stale, replace_skills, stale_servers
from bot.games.league.results import withdraw
from bot.games.league.seasons import current_season
from bot.games.league.totals import take_from_totals
from bot.games.rounds.finished.archive import Archive
from bot.games.rounds.finished.evidence import Evidence, read_evidence
from bot.games.rounds.finished.results import contest_of
from bot.games.rounds.queries import outcomes, rulings
from bot.games.rounds.queries.matches import clear_wins, settle_match
from bot.games.rounds.queries.rulings import Played
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Service, Shared
from bot.games.shared.moderation_log import LogEntry, ModeratorAction, add_to_log
from bot.games.shared.names import read_names
from bot.games.shared.roster import moderated_venue
from bot.storage.database import Reader
from bot.storage.retry import until_saved
from bot.storage.unavailable import DatabaseUnavailable
from core.errors import Refusal
from core.games.league.scores import count_sides, scores_of
from core.games.league.skill import Skill, rate
from core.games.rounds.round import Ruling
from core.i18n import tr
from core.venue import Asker

ROUNDS_OFFERED = 25


class VoidableRound(NamedTuple):
    """A round that could be voided."""

    played: Played
    winner: str
    seconds_ago: float


class Voiding(Service):
    def __init__(self, shared: Shared, archive: Archive) -> None:
        super().__init__(shared)
        self._archive = archive
        self._turns: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def resume(self) -> None:
        for guild_id in await stale_servers(self._database):
            self._rate_again_later(guild_id)

    async def latest(self, asker: Asker) -> list[VoidableRound]:
        guild_id = moderated_venue(asker)
        season = await current_season(self._database, guild_id)
        latest = await rulings.latest_played(self._database, guild_id, season, ROUNDS_OFFERED)
        return [await self._with_winner(each) for each in latest]

    async def find(self, asker: Asker, round_id: int) -> VoidableRound:
        return await self._with_winner(
            await _voidable(self._database, moderated_venue(asker), round_id)
        )

    async def evidence_in(self, asker: Asker, round_id: int) -> list[Evidence]:
        """Of a round's best few players, to be compared."""
        return await read_evidence(self._database, moderated_venue(asker), round_id=round_id)

    async def evidence_on(self, asker: Asker, user_id: int) -> list[Evidence]:
        """Of a player's latest few rounds."""
        return await read_evidence(self._database, moderated_venue(asker), user_id=user_id)

    async def unrank(self, guild_id: int, user_id: int) -> None:
        """Others keep their points and wins, and are rated as if the player had not been there."""
        async with self._turns[guild_id]:
            has_more = True
            while has_more:  # A batch at a time, so that a long history holds up nobody.
                async with self._database.transaction() as transaction:
                    await mark_stale(transaction, guild_id)
                    await clear_wins(transaction, guild_id, user_id)
                    has_more = await rulings.unrank_some(transaction, guild_id, user_id)
            await self._rate_again_soon(guild_id)

    async def void(self, asker: Asker, round_id: int) -> None:
        guild_id = moderated_venue(asker)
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
                await rulings.unrank_round(transaction, round_id)
                await withdraw(transaction, contest_of(round_), [p.player for p in placings])
                await settle_match(transaction, round_)
                if credit.players == 1:
                    await rulings.find_best_again(transaction, round_, placings[0].player)
                await outcomes.save_outcome(transaction, replace(round_, ruling=Ruling.VOID))
                await mark_stale(transaction, guild_id)
                entry = LogEntry(self._clock(), asker.id, ModeratorAction.VOID, round_id)
                await add_to_log(transaction, asker, entry)
            self._archive.forget()
            await self._rate_again_soon(guild_id)

    async def _with_winner(self, played: Played) -> VoidableRound:
        round_, winner = played.round, played.placings[0].player
        names = await read_names(self._database, round_.guild_id, [winner])
        return VoidableRound(played, names[winner], max(0, self._clock() - (round_.scored_at or 0)))

    async def _rate_again_soon(self, guild_id: int) -> None:
        """The ruling itself is saved, so trouble now must not be told as its failure."""
        try:
            await self._rate_again(guild_id)
        except DatabaseUnavailable:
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
            while page := await rulings.played_after(reader, guild_id, season, after):
                after = page[-1].round.scored_at or 0, page[-1].round.id
                await asyncio.to_thread(_replay, page, skills)

        await catch_up(self._database)
        async with self._database.transaction() as transaction:
            await catch_up(transaction)
            await replace_skills(transaction, guild_id, season, skills)


async def _voidable(reader: Reader, guild_id: int, round_id: int) -> Played:
    played = await rulings.read_played(reader, guild_id, round_id)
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
        if round_.is_rated(count_sides(placings)):
            players = [placing.player for placing in placings]
            before = [skills.get(player, Skill()) for player in players]
            after = rate(before, [p.place for p in placings], [p.team for p in placings])
            skills.update(zip(players, after, strict=True))
