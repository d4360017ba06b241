-- Whether one missed day would be forgiven.
ALTER TABLE streaks ADD COLUMN has_spare INTEGER NOT NULL DEFAULT 0;
UPDATE streaks SET has_spare = current >= 7;

CREATE TABLE server_streaks (
    guild_id  INTEGER PRIMARY KEY,
    last_day  TEXT NOT NULL,
    current   INTEGER NOT NULL,
    best      INTEGER NOT NULL,
    has_spare INTEGER NOT NULL
);
-- Days in a row share a `run`. The bare columns are those of the row with the latest day.
INSERT INTO server_streaks
SELECT guild_id, max(last_day), days, best, days >= 7 FROM (
    SELECT guild_id, max(day) AS last_day, count(*) AS days,
        max(count(*)) OVER (PARTITION BY guild_id) AS best
    FROM (
        SELECT guild_id, day,
            julianday(day) - row_number() OVER (PARTITION BY guild_id ORDER BY day) AS run
        FROM (SELECT DISTINCT guild_id, day FROM league_results WHERE is_daily AND guild_id > 0)
    ) GROUP BY guild_id, run
) GROUP BY guild_id;

-- The posts that are kept up to date.
CREATE TABLE daily_posts (
    guild_id   INTEGER NOT NULL,
    day        TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    changes    INTEGER NOT NULL,  -- how many the message does not show yet
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
CREATE INDEX stale_daily_posts ON daily_posts (guild_id) WHERE changes > 0;

-- Counted here, so that no game, moderator's action, deletion or crash can leave a post behind.
CREATE TRIGGER daily_result_added AFTER INSERT ON league_results WHEN new.is_daily BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild_id = new.guild_id AND day >= new.day;
END;
CREATE TRIGGER daily_result_changed AFTER UPDATE OF score ON league_results WHEN new.is_daily BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild_id = new.guild_id AND day >= new.day;
END;
CREATE TRIGGER result_removed AFTER DELETE ON league_results BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild_id = old.guild_id;
END;
CREATE TRIGGER member_removed AFTER DELETE ON members BEGIN
    UPDATE daily_posts SET changes = changes + 1 WHERE guild_id = old.guild_id;
END;

-- One for each person, so that nobody gets two in a day.
CREATE TABLE reminders (
    user_id       INTEGER PRIMARY KEY,
    guild_id      INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,  -- where they asked, which the reminder leads back to
    dm_channel_id INTEGER NOT NULL,
    read_up_to    INTEGER NOT NULL,  -- no direct message up to this one says that they stopped it
    locale        TEXT NOT NULL,
    due_at        REAL NOT NULL,
    sent_on       TEXT NOT NULL DEFAULT '0001-01-01',
    unanswered    INTEGER NOT NULL DEFAULT 0  -- sent since they last played
);
CREATE INDEX due_reminders ON reminders (due_at);
CREATE INDEX reminders_by_server ON reminders (guild_id);
