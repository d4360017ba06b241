"""What the upgrade that adds the league makes of earlier results."""

import sqlite3
from contextlib import closing

from bot.games.league.results import settle_history
from bot.storage.database import open_database
from bot.storage.migrate import APPLICATION_ID, migrations

JANUARY_1, DAY = 1767225600, 86400


async def test_results_that_a_moderator_cleared_stay_cleared(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as old:
        for migration in migrations()[:10]:
            old.executescript(migration)
        old.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 10")
        for quiz in range(6):
            old.execute(
                "INSERT INTO quizzes (id, guild_id, channel_id, words, answer, ends_at, scored)"
                " VALUES (?, 1, 1, 'a b', 'a', ?, 1)",
                (quiz, JANUARY_1 + quiz * DAY),
            )
            old.execute("INSERT INTO votes VALUES (?, 7, 'a')", (quiz,))
        # Two in the first season. In the second, cleared after three, and then one more.
        old.execute("INSERT INTO seasons VALUES (1, 1, ?)", (JANUARY_1 + 1.5 * DAY,))
        old.execute("INSERT INTO totals VALUES (1, 'season-1', 7, 'realorfake', 4, 2, 0)")
        old.execute("INSERT INTO totals VALUES (1, 'all', 7, 'realorfake', 2, 1, 0)")
    async with open_database(tmp_path / "db") as database:
        await settle_history(database)
        rows = await database.all("SELECT day, season, points FROM league_results ORDER BY day")
    assert list(map(tuple, rows)) == [
        ("2026-01-01", 1, 5),
        ("2026-01-02", 1, 5),
        ("2026-01-06", 2, 5),
    ]
