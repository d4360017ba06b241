"""Leaderboards, ratings, seasons and streaks."""
