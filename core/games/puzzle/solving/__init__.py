"""Finding the boards that fit a puzzle, and proving that there are no more."""
