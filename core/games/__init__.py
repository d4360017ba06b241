"""The rules of each game, a folder for each."""
