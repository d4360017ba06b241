"""Scoring a round, and putting it on the tables."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date

from bot.games.league import ratings
from bot.games.league.results import Result, record
from bot.games.league.seasons import current_season
from bot.games.league.streaks import count_day
from bot.games.league.totals import add_to_totals, raise_best
from bot.games.rounds.finished.results import contest_of, longest_to_show
from bot.games.rounds.queries import outcomes, rounds, standings
from bot.games.rounds.queries.matches import settle_match
from bot.games.settings.queries import read_settings
from bot.games.shared.names import REMEMBER
from bot.storage.database import Database, Reader, Transaction
from core.games.league.periods import season_key
from core.games.league.scores import Format, Placing, count_sides, scores_of
from core.games.league.skill import Skill, rate
from core.games.rounds.modes import Mode, Standing, tally
from core.games.rounds.round import Round, RoundKind
from core.games.shared.misses import excess_guesses, fine
from core.lexicon import FAMILIAR, Lexicon
from core.venue import COMPUTER_ID

_CROWD = 40
"""Rating takes time by the square of the players, so beyond this many it leaves the event loop."""


async def score_round(
    database: Database,
    round_: Round,
    at: float,
    is_helped: Callable[[int], bool],
    attending: Mapping[int, str],
    teams: Mapping[int, int] | None = None,
    pars: Mapping[int, int] | None = None,
) -> None:
    """Score in one transaction, unless it has been scored already. Its entries are committed."""
    lexicon = round_.language.lexicon_or_empty
    table, tried = await _tally(database, round_, is_helped, attending, teams, pars)
    # In a server, a page that is only left open is no rival, or it could be beaten for ever.
    # A duellist chose to play, and must not escape a loss by sending nothing.
    rivals = [s for s in table if s.player in tried or round_.duel_id or not round_.venue.is_server]
    is_half = round_.game is RoundKind.DUEL  # It counts, and is fined, with the other half.
    counted = [
        standing
        for standing in rivals
        if not (standing.is_helped or standing.player == COMPUTER_ID or is_half)
    ]
    placings = [Placing(s.player, s.place, s.points, s.team) for s in counted]
    best_words = {s.player: longest_to_show(s.words, lexicon) or "" for s in table}
    rated = placings if round_.is_rated(count_sides(placings)) else []
    before = await ratings.read_skills(database, round_.guild_id, (p.player for p in rated))
    is_crowd = len(rated) > _CROWD
    after = await asyncio.to_thread(_rate, before, rated) if is_crowd else _rate(before, rated)
    shares = {s.player: _share(s, round_, lexicon) for s in table}
    onlookers = [
        (round_.guild_id, s.player, attending[s.player]) for s in table if s.player not in tried
    ]

    async def save(transaction: Transaction) -> None:
        if not await standings.claim_scoring(transaction, round_.id, at):
            return
        await transaction.run_many(REMEMBER, onlookers)
        await standings.save_standings(
            transaction,
            round_,
            table,
            ranked={p.player for p in placings if round_.ranked},
            shares=shares,
            best_words=best_words,
        )
        if not is_half:
            await outcomes.forget_guesses(transaction, round_.id)
        is_past = round_.season != await current_season(transaction, round_.guild_id)
        credit = await _credit(transaction, round_, placings, is_past=is_past)
        await outcomes.save_outcome(transaction, round_, credit)
        if credit and round_.is_for_the_table(credit.players):
            await _enter_in_league(transaction, round_, credit.day, counted, best_words)
        await settle_match(transaction, round_)
        if rated and is_past:
            season = round_.guild_id, season_key(round_.season)
            past = await ratings.read_past_skills(transaction, *season)
            then = {player: past.get(player, Skill()) for player in before}
            await ratings.save_past_skills(transaction, *season, _rate(then, rated))
        elif rated:
            # A moderator may have changed them since they were read.
            now = await ratings.read_skills(transaction, round_.guild_id, before)
            skills = after if now == before else _rate(now, rated)
            await ratings.save_skills(transaction, round_.guild_id, skills)

    await database.whole_transaction(save)


async def _tally(
    reader: Reader,
    round_: Round,
    is_helped: Callable[[int], bool],
    attending: Iterable[int],
    teams: Mapping[int, int] | None,
    pars: Mapping[int, int] | None,
) -> tuple[list[Standing], set[int]]:
    """The standings, and who sent anything at all."""
    entries = await rounds.read_entries(reader, round_.id)
    found = Counter(player for player, _ in entries)
    misses = {p: m.values() for p, m in (await outcomes.read_misses(reader, round_.id)).items()}
    fines = {player: fine(kinds, found[player], round_.penalty) for player, kinds in misses.items()}
    guessers = {player for player, kinds in misses.items() if excess_guesses(kinds, found[player])}
    tried = {*found, *misses}
    present = sorted(tried.union(attending))
    if present == [COMPUTER_ID]:
        return [], set()
    if round_.against:  # It has a standing even if it found nothing.
        tried.add(COMPUTER_ID)
        present = sorted({*present, COMPUTER_ID})
    helped = set(filter(is_helped, present))
    table = tally(
        entries,
        round_.mode,
        round_.scoring,
        fines,
        guessers,
        helped,
        present,
        teams=teams,
        pars=pars,
    )
    return table, tried


def _rate(skills: dict[int, Skill], placings: Sequence[Placing]) -> dict[int, Skill]:
    if not placings:
        return {}
    rated = rate(
        [skills[p.player] for p in placings],
        [p.place for p in placings],
        [p.team for p in placings],
    )
    return {placing.player: skill for placing, skill in zip(placings, rated, strict=True)}


async def _credit(
    transaction: Transaction, round_: Round, placings: Sequence[Placing], *, is_past: bool
) -> outcomes.Credit | None:
    """`is_past` if its season ended while it was in play."""
    if not (round_.ranked and placings):
        return None
    guild_id, players = round_.guild_id, count_sides(placings)
    day = (await read_settings(transaction, guild_id)).day(round_.started_at)
    scores = scores_of(placings, is_contest=round_.is_contest(players))
    solo = not round_.is_for_the_table(players)
    season = round_.season if is_past and not solo else None  # Rounds alone have no seasons.
    await add_to_totals(
        transaction, guild_id, round_.game, day, scores, solo=solo, finished_season=season
    )
    if round_.day:
        await count_day(transaction, guild_id, round_.started_by, date.fromisoformat(round_.day))
    if players > 1 or round_.teams or round_.against:
        return outcomes.Credit(day, players)
    return outcomes.Credit(
        day, 1, await raise_best(transaction, guild_id, Format.of(round_), scores[0])
    )


def _share(standing: Standing, round_: Round, lexicon: Lexicon) -> float:
    return sum(lexicon.offers(word, FAMILIAR) for word in standing.words) / max(round_.familiar, 1)


async def _enter_in_league(
    transaction: Transaction,
    round_: Round,
    day: date,
    table: Sequence[Standing],
    best_words: Mapping[int, str],
) -> None:
    has_places, spelling = round_.mode is not Mode.COOP, round_.language.spelling
    results = [
        Result(s.player, s.score * has_places, spelling(best_words[s.player])) for s in table
    ]
    day, is_daily = date.fromisoformat(round_.day) if round_.day else day, bool(round_.day)
    await record(
        transaction,
        contest_of(round_),
        day,
        results,
        is_daily=is_daily,
        needs_rival=not round_.is_for_the_table(1),
        season=round_.season,
    )
