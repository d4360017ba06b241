CREATE TABLE dailies (
    guild_id  INTEGER NOT NULL,
    day       TEXT NOT NULL,  -- in the server's time zone when it was dealt
    closes_at REAL NOT NULL,
    board     TEXT NOT NULL,
    canonical TEXT NOT NULL,  -- the form that its rotations and reflections share
    posted    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
CREATE INDEX dailies_by_board ON dailies (canonical);

CREATE TABLE streaks (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    last_day TEXT NOT NULL,
    current  INTEGER NOT NULL,
    best     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE quizzes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    words      TEXT NOT NULL,  -- in the order shown, with spaces between
    answer     TEXT NOT NULL,
    ends_at    REAL NOT NULL,
    message_id INTEGER,
    scored     INTEGER NOT NULL DEFAULT 0,
    revealed   INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX one_quiz_a_channel ON quizzes (channel_id) WHERE NOT scored;
CREATE INDEX quizzes_to_reveal ON quizzes (id) WHERE NOT revealed;

CREATE TABLE votes (
    quiz_id INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    word    TEXT NOT NULL,
    PRIMARY KEY (quiz_id, user_id)
) WITHOUT ROWID;

-- Servers that removed the bot, and whose data is waiting to be deleted.
CREATE TABLE departures (guild_id INTEGER PRIMARY KEY, left_at REAL NOT NULL);
