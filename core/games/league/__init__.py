"""Points, ratings and streaks over many games."""
