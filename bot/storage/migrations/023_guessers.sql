-- Whether they guessed so wildly that their words took nothing from anyone. The guesses themselves
-- are deleted at scoring, so for earlier rounds it is known only where nothing else was fined.
ALTER TABLE standings ADD COLUMN guessed INTEGER NOT NULL DEFAULT 0;
UPDATE standings SET guessed = 1
WHERE fine > 0 AND round_id IN (SELECT id FROM rounds WHERE penalty = 0);
