"""Making puzzles, and grading them."""
