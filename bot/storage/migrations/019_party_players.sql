-- Which browser is which player at parties. A party's member with no row here dates from when a
-- name was the player, and goes to the first new browser that gives that name.
CREATE TABLE party_players (
    user_id  INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    browser  TEXT UNIQUE  -- a hash of its key; NULL once that browser has become someone else
);

ALTER TABLE rooms ADD COLUMN leader_id INTEGER;  -- NULL until the lead is handed over
