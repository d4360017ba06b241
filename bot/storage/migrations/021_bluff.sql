-- One word of a game of Bluff. It is deleted about a week after it ends.
CREATE TABLE bluffs (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    language    TEXT NOT NULL,
    words       INTEGER NOT NULL,  -- how many its game has
    number      INTEGER NOT NULL,
    first_id    INTEGER,  -- of its game's first word, unless it is that
    spelling    TEXT NOT NULL,
    truth       TEXT,  -- the meaning of a real word
    true_choice INTEGER,
    phase       TEXT NOT NULL,
    due_at      REAL NOT NULL,
    message_id  INTEGER,
    announced   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (first_id, number)
);
CREATE UNIQUE INDEX one_bluff_in_a_channel ON bluffs (channel_id) WHERE phase != 'over';

CREATE TABLE bluff_hands (
    bluff_id   INTEGER NOT NULL REFERENCES bluffs ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    meaning    TEXT,
    written_at REAL,
    choice     INTEGER,  -- the meaning's number in the vote
    vote       INTEGER,
    points     INTEGER,
    PRIMARY KEY (bluff_id, user_id)
) WITHOUT ROWID;

-- Each server's own dictionary: made-up words with their winning meanings.
CREATE TABLE coined_words (
    bluff_id INTEGER PRIMARY KEY,  -- it outlasts that row
    guild_id INTEGER NOT NULL,
    word     TEXT NOT NULL,
    spelling TEXT NOT NULL,
    meaning  TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    UNIQUE (guild_id, word)
);
