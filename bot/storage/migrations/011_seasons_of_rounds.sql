-- The season in which a round began. Comparing times would go wrong when the clock is set back.
ALTER TABLE rounds ADD COLUMN season INTEGER NOT NULL DEFAULT 1;

-- Until now, a round went on the table of the season in which it was scored.
UPDATE rounds SET season = 1 + (
    SELECT count(*) FROM seasons
    WHERE seasons.guild_id = rounds.guild_id AND ended_at < coalesce(scored_at, started_at)
) WHERE guild_id IN (SELECT guild_id FROM seasons);

CREATE INDEX rounds_by_season ON rounds (guild_id, season, scored_at);
