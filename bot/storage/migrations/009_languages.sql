-- A language is its code, as in `data/languages`. Whatever has no row here is English.
CREATE TABLE server_languages (guild_id INTEGER PRIMARY KEY, language TEXT NOT NULL);

CREATE TABLE round_languages (
    round_id INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    language TEXT NOT NULL
);
DROP VIEW ruled_rounds;
CREATE VIEW ruled_rounds AS
    SELECT rounds.*, ruling, language FROM rounds
    LEFT JOIN round_outcomes ON round_outcomes.round_id = id
    LEFT JOIN round_languages ON round_languages.round_id = id;

-- Of a day's board and hunt, fixed when the day is dealt.
CREATE TABLE daily_languages (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

ALTER TABLE quizzes ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
