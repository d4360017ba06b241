"""The daily board and puzzle, the day's results and its post."""
