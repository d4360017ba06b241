-- The level of a round's computer opponent, whose entries and standing have the user id -1.
ALTER TABLE rounds ADD COLUMN against TEXT;

-- Fixed at the start, so that neither a restart nor anyone's words can alter it.
CREATE TABLE computer_plans (
    round_id INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    par      INTEGER NOT NULL,
    finds    TEXT NOT NULL  -- JSON: pairs of a second and a word
);
