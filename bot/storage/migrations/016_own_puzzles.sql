-- Who made a puzzle around words of their own. NULL: the bot made it, and it is ranked.
ALTER TABLE puzzles ADD COLUMN user_id INTEGER;

-- Such a puzzle, while only its maker has seen it.
CREATE TABLE puzzle_drafts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id  INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    own_words TEXT NOT NULL,
    body      TEXT NOT NULL,  -- as in puzzles
    made_at   REAL NOT NULL
);
