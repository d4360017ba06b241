"""The daily games: one board, one puzzle and one hunt a day for each venue."""
