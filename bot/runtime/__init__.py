"""Time, tasks, worker processes and limits. Nothing here knows of a game."""
