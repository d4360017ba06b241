-- A venue's own words in every language but English, whose list is `house_words`.
CREATE TABLE language_house_words (
    guild_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    word     TEXT NOT NULL,
    allowed  INTEGER NOT NULL,  -- 0: banned
    PRIMARY KEY (guild_id, language, word)
) WITHOUT ROWID;

-- Boards hold more words in some languages, so each has its own bests.
ALTER TABLE personal_bests RENAME TO english_bests;
CREATE TABLE personal_bests (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    dice     TEXT NOT NULL,
    mode     TEXT NOT NULL,
    seconds  INTEGER NOT NULL,
    language TEXT NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game, dice, mode, seconds, language)
) WITHOUT ROWID;
INSERT INTO personal_bests
    SELECT guild_id, user_id, game, dice, mode, seconds, 'en', points FROM english_bests;
DROP TABLE english_bests;
