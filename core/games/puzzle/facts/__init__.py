"""The mathematics of puzzles: how few words can fix a board."""
