-- One player's result in one contest. Its `points` are NULL until the bot has worked them out.
CREATE TABLE league_results (
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,  -- as in `totals`
    contest   TEXT NOT NULL,  -- a round's id, a daily game's day, or a quiz's or puzzle's id and day
    user_id   INTEGER NOT NULL,
    day       TEXT NOT NULL,
    season    INTEGER NOT NULL,
    is_daily  INTEGER NOT NULL,
    score     REAL NOT NULL,  -- only its order among the contest's matters
    best_word TEXT NOT NULL DEFAULT '',
    points    INTEGER,
    won       INTEGER NOT NULL DEFAULT 0,
    needs_rival INTEGER NOT NULL DEFAULT 0,  -- it earns nothing if it is its contest's only one
    PRIMARY KEY (guild_id, game, contest, user_id)
) WITHOUT ROWID;
CREATE INDEX league_days ON league_results (guild_id, day, user_id);
CREATE INDEX league_players ON league_results (user_id, guild_id, season);
CREATE INDEX league_daily_wins ON league_results (guild_id, day) WHERE won AND is_daily;
CREATE INDEX league_unsettled ON league_results (guild_id) WHERE points IS NULL;

-- What is left of a result whose player deleted their data, so that the others keep their places.
CREATE TABLE league_anonymous_scores (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    contest  TEXT NOT NULL,
    score    REAL NOT NULL,
    players  INTEGER NOT NULL,  -- who had that score. With no rowid, nothing links one's rows
    PRIMARY KEY (guild_id, game, contest, score)
) WITHOUT ROWID;

-- Running sums of each day's best results. User 0 holds a title whose winner deleted their data.
CREATE TABLE league_totals (
    guild_id INTEGER NOT NULL,
    period   TEXT NOT NULL,  -- a week or month as in `totals`, or 'season-1'
    user_id  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, user_id)
) WITHOUT ROWID;
CREATE INDEX league_leaders ON league_totals (guild_id, period, points);
CREATE INDEX league_totals_by_user ON league_totals (user_id, guild_id);

CREATE TABLE match_wins (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX match_wins_by_user ON match_wins (user_id, guild_id);

-- History. `day_in(zone, time)` is the bot's own function.
CREATE TEMP TABLE zones AS SELECT guild_id AS venue, timezone FROM servers;

INSERT INTO league_results
    (guild_id, game, contest, user_id, day, season, is_daily, score, best_word, needs_rival)
SELECT rounds.guild_id, game, coalesce(day, id), user_id,
    coalesce(day, credited_on, day_in(timezone, started_at)), season, day IS NOT NULL,
    iif(mode = 'coop', 0, points), best_word,
    -- A rival who deleted their data has left no standing, yet was one.
    day IS NULL AND coalesce(players, 0) <= (SELECT count(*) FROM standings WHERE round_id = id)
FROM standings JOIN rounds ON id = standings.round_id
LEFT JOIN round_outcomes ON round_outcomes.round_id = id LEFT JOIN zones ON venue = rounds.guild_id
WHERE ranked AND (
    day IS NOT NULL OR coalesce(players, (SELECT count(*) FROM standings WHERE round_id = id)) > 1
);

CREATE TEMP TABLE past AS
SELECT guild_id, 'hunt' AS game, day AS contest, user_id, day, active_at AS at, 1 AS is_daily,
    points AS score
FROM hunters WHERE ranked AND words != ''
UNION ALL
SELECT puzzles.guild_id, iif(day IS NULL, 'puzzle', 'daily_puzzle'),
    coalesce(day, id || ' ' || day_in(timezone, started_at + seconds)), user_id,
    coalesce(day, day_in(timezone, started_at + seconds)), started_at + seconds, day IS NOT NULL,
    points + 1.0 / (2 + seconds)
FROM puzzle_attempts JOIN puzzles ON id = puzzle_id LEFT JOIN zones ON venue = puzzles.guild_id
WHERE outcome = 'solved'
UNION ALL
SELECT guild_id, 'realorfake', coalesce(first_id, id) || ' ' || day_in(timezone, ends_at), user_id,
    day_in(timezone, ends_at), ends_at, 0, word = answer
FROM votes JOIN quizzes ON id = quiz_id LEFT JOIN zones ON venue = guild_id
WHERE scored;

-- Clearing a player left their votes and older solves, but began their count of plays afresh. So
-- only that many of a season's latest are theirs. A hunt says for itself whether it is ranked.
INSERT INTO league_results (guild_id, game, contest, user_id, day, season, is_daily, score)
SELECT guild_id, game, contest, user_id, day, min(season), is_daily, sum(score) FROM (
    SELECT *, row_number() OVER (PARTITION BY guild_id, user_id, game, season ORDER BY at DESC) AS nth
    FROM (
        SELECT *, 1 + (
            SELECT count(*) FROM seasons WHERE seasons.guild_id = past.guild_id AND ended_at < at
        ) AS season FROM past
    )
) AS played
WHERE game = 'hunt' OR nth <= (
    SELECT plays FROM totals
    WHERE guild_id = played.guild_id AND user_id = played.user_id AND game = played.game
    AND period = coalesce((
        SELECT 'season-' || number FROM seasons
        WHERE guild_id = played.guild_id AND number = played.season
    ), 'all')
)
GROUP BY guild_id, game, contest, user_id;

INSERT INTO match_wins
SELECT user_id, guild_id, match_id FROM (
    SELECT user_id, last.guild_id, last.match_id, sum(points) AS points,
        max(sum(points)) OVER a_match AS best, count(*) OVER a_match AS players
    FROM rounds AS last
    JOIN rounds AS played ON played.id = last.match_id OR played.match_id = last.match_id
    JOIN standings ON round_id = played.id AND ranked
    WHERE last.match_round = last.match_length AND last.scored_at IS NOT NULL AND last.mode != 'coop'
    GROUP BY last.match_id, user_id WINDOW a_match AS (PARTITION BY last.match_id)
) WHERE points = best AND points > 0 AND players > 1;

DROP TABLE past;
DROP TABLE zones;
