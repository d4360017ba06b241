-- Teams are numbered from 1, and 0 is none.
ALTER TABLE rounds ADD COLUMN teams INTEGER NOT NULL DEFAULT 0;
ALTER TABLE round_players ADD COLUMN team INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lobby_players ADD COLUMN team INTEGER NOT NULL DEFAULT 0;  -- 0: left to the split
ALTER TABLE standings ADD COLUMN team INTEGER NOT NULL DEFAULT 0;

ALTER TABLE rounds ADD COLUMN worth INTEGER NOT NULL DEFAULT 0;  -- of its familiar words, in points
ALTER TABLE standings ADD COLUMN pace REAL;  -- NULL in older rounds, where `share` stands in
ALTER TABLE standings ADD COLUMN par INTEGER;  -- in a handicap round
ALTER TABLE standings ADD COLUMN score INTEGER;  -- what it was placed by; NULL: its points
