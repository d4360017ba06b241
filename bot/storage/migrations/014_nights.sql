-- Each server's coming or running game night. It is deleted when it ends.
CREATE TABLE nights (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id   INTEGER NOT NULL UNIQUE,
    channel_id INTEGER NOT NULL,
    programme  TEXT NOT NULL,  -- the names of its games, with spaces between
    local      TEXT NOT NULL,  -- its start by the server's wall clock
    is_weekly  INTEGER NOT NULL,
    starts_at  REAL NOT NULL,
    stage      TEXT NOT NULL,
    due_at     REAL NOT NULL,
    played     INTEGER NOT NULL,
    game_id    INTEGER,  -- of the round or quiz in play
    message_id INTEGER
);

CREATE TABLE night_guests (
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    UNIQUE (night_id, user_id)
);

CREATE TABLE night_scores (
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    number   INTEGER NOT NULL,  -- the game's place in the programme, from 1
    user_id  INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (night_id, number, user_id)
) WITHOUT ROWID;
