"""Logic puzzles: Boggle in reverse. From a list of words, rebuild the only board that holds them.

clue      a word that must be traceable on the board
given     a cell whose tile is shown from the start
grid      a tile or OPEN for each cell: a board that may be partly filled
partners  two tiles that are side by side in a clue, and so must touch
unique    every board that fits is a rotation or reflection of one board

`encoding`, `solver`, `generator` and `confirmation` load pysat: the bot leaves them to workers.
"""
