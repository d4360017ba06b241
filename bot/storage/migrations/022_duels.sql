CREATE TABLE duels (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    made_at    REAL NOT NULL,
    closes_at  REAL NOT NULL,
    announced  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX open_duels ON duels (id) WHERE NOT announced;

CREATE TABLE duellists (
    duel_id  INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    seat     INTEGER NOT NULL,  -- 0: the challenger; 1: whoever was named, or accepted
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (duel_id, seat)
) WITHOUT ROWID;
CREATE INDEX duels_of_player ON duellists (user_id);

-- Of each player's private attempt, and of the round in which the two are then scored together.
ALTER TABLE rounds ADD COLUMN duel_id INTEGER;
CREATE UNIQUE INDEX duel_rounds ON rounds (duel_id, game, started_by) WHERE duel_id IS NOT NULL;
