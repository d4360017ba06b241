"""League, ratings, seasons and streaks."""
