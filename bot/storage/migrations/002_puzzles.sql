-- A grid is its tiles row by row, with spaces between and '.' for an open cell.

-- Puzzles made ahead, so that nobody waits. `body` is JSON, as in `puzzles`.
CREATE TABLE puzzle_stock (
    id    INTEGER PRIMARY KEY,
    size  INTEGER NOT NULL,
    level TEXT NOT NULL,
    body  TEXT NOT NULL
);

CREATE TABLE puzzles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER,  -- NULL: a daily puzzle, which has no post
    message_id INTEGER,
    day        TEXT,  -- of a daily puzzle
    body       TEXT NOT NULL,  -- JSON: size, level, words, tiles, given and solution
    canonical  TEXT NOT NULL,  -- the solution, in the form that all its orientations share
    created_at REAL NOT NULL,
    closes_at  REAL NOT NULL
);
CREATE UNIQUE INDEX one_puzzle_a_day ON puzzles (guild_id, day);
CREATE INDEX puzzles_by_solution ON puzzles (canonical, closes_at);

-- An index from a word to the open puzzles that have it as a clue.
CREATE TABLE puzzle_clues (
    word      TEXT NOT NULL,
    closes_at REAL NOT NULL,
    puzzle_id INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    PRIMARY KEY (word, closes_at, puzzle_id)
) WITHOUT ROWID;
CREATE INDEX clues_of_puzzle ON puzzle_clues (puzzle_id);

CREATE TABLE puzzle_attempts (
    puzzle_id   INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    grid        TEXT NOT NULL,
    started_at  REAL NOT NULL,
    outcome     TEXT NOT NULL,  -- 'playing', 'solved' or 'gave_up'
    seconds     REAL,  -- NULL while playing
    hints       INTEGER NOT NULL,
    points      INTEGER NOT NULL,
    hint_text   TEXT NOT NULL,  -- the last hint, until the next move
    PRIMARY KEY (puzzle_id, user_id)
) WITHOUT ROWID;
CREATE INDEX puzzle_attempts_of_user ON puzzle_attempts (user_id, guild_id);
