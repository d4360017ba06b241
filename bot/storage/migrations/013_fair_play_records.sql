-- People whom a word tool has helped with an open game: a hash of the game and the person.
CREATE TABLE help_marks (mark TEXT PRIMARY KEY, expires_at REAL NOT NULL) WITHOUT ROWID;
ALTER TABLE standings ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
CREATE INDEX open_dailies ON dailies (closes_at);
CREATE INDEX open_puzzles ON puzzles (closes_at);

-- How far into its round a word came. NULL in rounds from before this was kept.
ALTER TABLE entries ADD COLUMN second INTEGER;

ALTER TABLE bars ADD COLUMN until REAL;  -- NULL: until it is lifted

-- Not `user_id`, so that nobody can take themselves out of the record by deleting their data.
CREATE TABLE moderation_log (
    id           INTEGER PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    at           REAL NOT NULL,
    moderator_id INTEGER NOT NULL,
    action       TEXT NOT NULL,
    subject      INTEGER NOT NULL,  -- a round, a player or a season
    until        REAL
);
CREATE INDEX moderation_log_of_server ON moderation_log (guild_id);
