"""Scoring a round, and reading the outcome back."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.storage import ratings, rounds, standings
from bot.storage.database import Database, Reader, Transaction
from bot.storage.members import read_names
from bot.storage.rounds import Round
from bot.storage.scores import Score, record_scores
from core.errors import Refusal
from core.lexicon import FAMILIAR, Lexicon
from core.modes import Mode, Standing, tally
from core.scoring import longest_first
from core.skill import rate


@dataclass(frozen=True, slots=True)
class Results:
    round: Round
    standings: list[Standing]
    names: dict[int, str]
    legal: frozenset[str]
    found: frozenset[str]
    missed: list[str]
    """Familiar words that nobody found, best first."""
    longest: str | None
    """The longest word found that is fit to show, or else the best one missed."""
    match_totals: dict[int, int]


async def score_round(database: Database, round_: Round, lexicon: Lexicon, at: float) -> None:
    """Score in one transaction, unless it has been scored already."""
    async with database.transaction() as transaction:
        if not await standings.claim_scoring(transaction, round_.id, at):
            return
        misses = await rounds.count_misses(transaction, round_.id) if round_.penalty else {}
        fines = {player: count * round_.penalty for player, count in misses.items()}
        entries = await rounds.read_entries(transaction, round_.id)
        table = tally(entries, round_.mode, round_.scoring, fines)
        await standings.save_standings(
            transaction,
            round_,
            table,
            shares={s.player: _share(s, round_, lexicon) for s in table},
            best_words={s.player: _longest_to_show(s.words, lexicon) or "" for s in table},
        )
        if round_.ranked and table:
            await _rank(transaction, round_, table)


def _share(standing: Standing, round_: Round, lexicon: Lexicon) -> float:
    return sum(lexicon.offers(word, FAMILIAR) for word in standing.words) / max(round_.familiar, 1)


def _longest_to_show(longest_words_first: Sequence[str], lexicon: Lexicon) -> str | None:
    return next((word for word in longest_words_first if word not in lexicon.blocked), None)


async def _rank(transaction: Transaction, round_: Round, table: Sequence[Standing]) -> None:
    contest = len(table) > 1 and round_.mode is not Mode.COOP
    scores = [Score(s.player, s.points, contest and s.place == 1 and s.points > 0) for s in table]
    await record_scores(transaction, round_.guild_id, round_.game, round_.started_at, scores)
    if contest:
        before = await ratings.read_skills(transaction, round_.guild_id, (s.player for s in table))
        after = rate(list(before.values()), [s.place for s in table])
        await ratings.save_skills(
            transaction, round_.guild_id, dict(zip(before, after, strict=True))
        )


async def read_results(reader: Reader, round_id: int, lexicon: Lexicon) -> Results:
    round_ = await rounds.read_round(reader, round_id)
    if round_.scored_at is None:
        raise Refusal("That round is still being played.")
    table = await standings.read_standings(reader, round_id)
    legal = (await rounds.read_solution(reader, round_id)).legal
    totals = await standings.read_match_totals(reader, round_) if round_.match_length > 1 else {}
    found = frozenset(word for standing in table for word in standing.words)
    missed = sorted(
        (word for word in legal - found if lexicon.offers(word, FAMILIAR)),
        key=lambda word: (-len(word), lexicon.tier(word), word),
    )
    return Results(
        round=round_,
        standings=table,
        names=await read_names(reader, round_.guild_id, [*totals, *(s.player for s in table)]),
        legal=legal,
        found=found,
        missed=missed,
        longest=_longest_to_show(longest_first(found) + missed, lexicon),
        match_totals=totals,
    )
