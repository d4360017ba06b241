"""The running tables, held to a plain count of the results that are left."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from random import Random

import pytest

from bot.games.league.results import Contest, Result, record, withdraw
from bot.games.league.tables import read_table
from bot.storage.database import open_database
from core.games.league.periods import Period, month_of, span_of, week_of

FIRST = date(2026, 1, 29)


def plain_table(contests, first, last):
    days = defaultdict(list)
    for (day, is_daily, _), scores in contests.items():
        for player, score in scores.items():
            beaten = sum(other < score for other in scores.values())
            if first <= day <= last:
                days[player, day].append((10 if is_daily else 5) + int(10 * beaten / len(scores)))
    table = Counter()
    for (player, _), points in days.items():
        table[player] += sum(sorted(points)[-3:])
    return table


@pytest.mark.parametrize("seed", range(3))
async def test_tables_stay_true_through_results_changes_and_withdrawals(tmp_path, seed):
    random, contests = Random(seed), defaultdict(dict)
    async with open_database(tmp_path / "db") as database:
        async with database.transaction() as transaction:
            for _ in range(200):
                day, number = FIRST + timedelta(random.randrange(6)), random.randrange(6)
                scores, contest = (
                    contests[day, number < 3, number],
                    Contest(1, str(number), str(day)),
                )
                players = random.sample(range(1, 7), random.randint(1, 3))
                if random.random() < 0.25:
                    await withdraw(transaction, contest, players)
                    for player in players:
                        scores.pop(player, None)
                else:
                    results = [Result(player, random.randrange(4)) for player in players]
                    await record(transaction, contest, day, results, is_daily=number < 3)
                    scores |= {player: score for player, score, _ in results}
        later = FIRST + timedelta(5)
        spans = week_of(FIRST), week_of(later), month_of(FIRST), month_of(later)
        for span in (*spans, span_of(Period.ALL, later, 1)):
            assert await read_table(database, 1, span) == plain_table(
                contests, span.first, span.last
            )
