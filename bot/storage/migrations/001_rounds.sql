-- Times are seconds since the epoch. Guild 0 is the terminal game.

CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- A row appears when a server first changes a setting.
CREATE TABLE servers (
    guild_id         INTEGER PRIMARY KEY,
    dice             TEXT NOT NULL,
    seconds          INTEGER,  -- NULL: the dice set's own time
    mode             TEXT NOT NULL,
    rare_words       INTEGER NOT NULL,
    vulgar_words     INTEGER NOT NULL,
    penalty          INTEGER NOT NULL,
    timezone         TEXT NOT NULL,
    daily_channel_id INTEGER
);

CREATE TABLE house_words (
    guild_id INTEGER NOT NULL,
    word     TEXT NOT NULL,
    allowed  INTEGER NOT NULL,  -- 0: banned
    PRIMARY KEY (guild_id, word)
) WITHOUT ROWID;

-- The name last seen, for display only.
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE rounds (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id     INTEGER NOT NULL,
    channel_id   INTEGER,  -- NULL: a private round
    started_by   INTEGER NOT NULL,
    game         TEXT NOT NULL,
    mode         TEXT NOT NULL,
    dice         TEXT NOT NULL,
    origin       TEXT NOT NULL,
    tiles        TEXT NOT NULL,  -- row by row, with spaces between
    width        INTEGER NOT NULL,
    hidden_word  TEXT,
    familiar     INTEGER NOT NULL,  -- how many familiar words it holds
    penalty      INTEGER NOT NULL,
    seconds      INTEGER NOT NULL,
    started_at   REAL NOT NULL,
    ends_at      REAL NOT NULL,
    match_id     INTEGER,  -- the id of the match's first round; NULL in that round itself
    match_round  INTEGER NOT NULL,
    match_length INTEGER NOT NULL,
    day          TEXT,  -- of a daily attempt
    message_id   INTEGER,
    scored_at    REAL,
    announced    INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX one_round_a_channel ON rounds (channel_id) WHERE scored_at IS NULL;
CREATE UNIQUE INDEX match_rounds ON rounds (match_id, match_round) WHERE match_id IS NOT NULL;
CREATE UNIQUE INDEX one_attempt_a_day ON rounds (guild_id, day, started_by) WHERE day IS NOT NULL;
CREATE INDEX rounds_of_server ON rounds (guild_id);
CREATE INDEX rounds_to_announce ON rounds (id) WHERE NOT announced AND channel_id IS NOT NULL;

-- Fixed at the start, so that no setting or new word list alters a round.
CREATE TABLE round_words (
    round_id INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    legal    TEXT NOT NULL,
    barred   TEXT NOT NULL  -- on the board, but not allowed by the server's settings
);

CREATE TABLE entries (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    word     TEXT NOT NULL,
    position INTEGER NOT NULL,  -- order of arrival in the round
    struck   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (round_id, user_id, word)
) WITHOUT ROWID;

-- Non-words, kept only in rounds with a penalty.
CREATE TABLE misses (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    word     TEXT NOT NULL,
    PRIMARY KEY (round_id, user_id, word)
) WITHOUT ROWID;

CREATE TABLE standings (
    round_id  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    ranked    INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    fine      INTEGER NOT NULL,  -- points lost to the penalty
    share     REAL NOT NULL,  -- of the board's familiar words
    best_word TEXT NOT NULL,
    PRIMARY KEY (round_id, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_time ON standings (user_id, guild_id, ranked, round_id);
CREATE INDEX standings_by_word ON standings (user_id, guild_id, ranked, length(best_word));

-- Running sums, so that a leaderboard costs the same however much has been played.
CREATE TABLE totals (
    guild_id INTEGER NOT NULL,
    period   TEXT NOT NULL,  -- 'all', a month as '2026-12' or an ISO week as '2026-W52'
    user_id  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    points   INTEGER NOT NULL,
    plays    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, user_id, game)
) WITHOUT ROWID;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    rounds   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- The round that a player's direct messages go to.
CREATE TABLE dm_seats (
    user_id  INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,  -- in the server, which a direct message does not tell
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE
);
CREATE INDEX dm_seats_of_round ON dm_seats (round_id);
