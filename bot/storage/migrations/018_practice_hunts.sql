-- One for each player in a venue. Its columns are those of `hunts` and `hunters`.
CREATE TABLE practice_hunts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- in its buttons, so never used again
    guild_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    day       TEXT NOT NULL,  -- on which it was dealt
    language  TEXT NOT NULL,
    board     TEXT NOT NULL,
    targets   TEXT NOT NULL,
    bonus     TEXT NOT NULL,
    barred    TEXT NOT NULL,
    words     TEXT NOT NULL DEFAULT '',
    guesses   TEXT NOT NULL DEFAULT '',
    hinted    TEXT NOT NULL DEFAULT '',
    active_at REAL NOT NULL,
    UNIQUE (user_id, guild_id)
);
